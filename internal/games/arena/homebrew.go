package arena

import (
	"cmp"
	"slices"
	"strings"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/magic"
	"houserules/internal/content/magic/oracle"
	"houserules/internal/content/magic/plain"
	"houserules/internal/engine/game"
)

// An OwnCard is a house rule's card, which joins every deck.
type OwnCard struct {
	magic.Face
	Copies int `json:"copies,omitempty" jsonschema:"In each deck. Left out, it is 1, or as many as of the card whose name it has."`
}

func (c OwnCard) card() magic.Card { return magic.Card{Face: c.Face} }

// read gives the card's script, and if it is a creature its stat block by the author's numbers.
func (c OwnCard) read(glossary oracle.Glossary) (magic.Script, *StatBlock) {
	card := c.card()
	script := glossary.Read(&card)
	return script, AuthorsConverter().show(&card, &script).Block
}

const maxCopies = 100

var additions = []game.Addition{{
	Key: "cards", Label: "Card", Help: "Written as Magic writes them. It joins every deck.",
	New:      func() any { return new(OwnCard) },
	Existing: func() []any { return lists.Map(Starter(), func(c magic.Card) any { return OwnCard{Face: c.Face} }) },
	Explain: func(thing any, with game.Homebrew) ([]game.Text, error) {
		return thing.(*OwnCard).explain(glossaryOf(with))
	},
	Try: func(thing any, with game.Homebrew) []game.Text { return thing.(*OwnCard).figures(glossaryOf(with)) },
}, {
	Key: "keywords", Label: "Keyword", Help: "A word for some rules text, which any card may then use.",
	New: func() any { return new(oracle.Keyword) },
	Existing: func() []any {
		return []any{
			oracle.Keyword{Name: "Bushido", Text: "Whenever this creature blocks or becomes blocked, it gets +N/+N until end of turn."},
			oracle.Keyword{Name: "Prowess", Text: "Whenever you cast a noncreature spell, this creature gets +1/+1 until end of turn."},
		}
	},
	Explain: func(thing any, _ game.Homebrew) ([]game.Text, error) { return explainKeyword(*thing.(*oracle.Keyword)) },
}}

func ownCards(h game.Homebrew) []OwnCard {
	return lists.Map(game.Brewed[*OwnCard](h, "cards"), func(c *OwnCard) OwnCard { return *c })
}

func glossaryOf(h game.Homebrew) oracle.Glossary {
	return lists.Map(game.Brewed[*oracle.Keyword](h, "keywords"), func(k *oracle.Keyword) oracle.Keyword { return *k })
}

// withOwn adds cards to a deck, each in place of any of its name.
func withOwn(deck []magic.Copies, own []OwnCard) []magic.Copies {
	for _, c := range own {
		at := slices.IndexFunc(deck, func(had magic.Copies) bool { return words.Fold(had.Card.Name) == words.Fold(c.Name) })
		if at < 0 {
			at, deck = len(deck), append(deck, magic.Copies{Count: 1})
		}
		deck[at].Card, deck[at].Count = new(c.card()), cmp.Or(c.Copies, deck[at].Count)
	}
	return deck
}

func (c *OwnCard) explain(glossary oracle.Glossary) (lines []game.Text, _ error) {
	script, block := c.read(glossary)
	_, exact := magic.ParseCost(c.Cost)
	_, unfixed := c.Figures()
	switch {
	case c.Copies < 0 || c.Copies > maxCopies:
		return nil, game.Faultf("copies", "a deck takes at most %d copies", maxCopies)
	case !exact:
		return nil, game.Faultf("cost", "a cost is written like {2}{G}")
	case script.Is&^(magic.Legendary|magic.Token) == 0 && !c.Is("creature") || c.Is("land"):
		return nil, game.Faultf("type", "a card is %s%s", words.List(cardTypes, "or"), words.Suggest(words.Before(c.Type, " "), cardTypes))
	case c.Is("creature") && !script.Is.Has(magic.Creature) && unfixed != nil:
		return nil, &game.Fault{Path: "power", Err: unfixed}
	}
	if _, err := script.Outline(); err != nil {
		return nil, &game.Fault{Path: "text", Err: err}
	}
	if block != nil {
		lines = append(lines, block.Line())
	}
	lines = append(lines, lists.Map(plain.Card(&script), game.Name)...)
	for _, text := range script.Manual {
		lines = append(lines, game.T("Not automated: %s", text+glossary.Suggest(text)))
	}
	return lines, nil
}

var cardTypes = []string{"Creature", "Instant", "Sorcery", "Enchantment", "Artifact", "Planeswalker"}

// figures are a creature's.
func (c *OwnCard) figures(glossary oracle.Glossary) (lines []game.Text) {
	_, block := c.read(glossary)
	if block == nil {
		return nil
	}
	lines = append(lines, game.T("It has %.1f hit points on average.", block.HitDice.Mean()))
	for _, ac := range []int{10, 13, 16} {
		if w := (swing{die: 20, bonus: block.AttackBonus}); block.Damage.Count > 0 {
			lines = append(lines, game.T("It hits AC %d %d%% of the time, for %.1f before its abilities.", ac, percent(w.chance(ac)), block.Damage.Mean()))
		}
	}
	return lines
}

var keywordName = words.Pattern(`^[A-Za-z]{2,20}( [A-Za-z]{2,20}){0,2}$`)

func explainKeyword(k oracle.Keyword) ([]game.Text, error) {
	const example = 2
	script := k.Read(example)
	switch {
	case !keywordName().MatchString(k.Name):
		return nil, game.Faultf("name", "a keyword is one to three words of the letters A to Z")
	case magic.KeywordNamed(strings.ToLower(k.Name)) != 0:
		return nil, game.Faultf("name", "%s is part of the arena's rules: choose another name", k.Name)
	case strings.TrimSpace(k.Text) == "":
		return nil, game.Faultf("text", "a keyword needs rules text")
	case !script.Automated():
		return nil, game.Faultf("text", "%.200q is not rules text that the arena understands%s", script.Manual[0], oracle.Glossary(nil).Suggest(script.Manual[0]))
	}
	lines := lists.Map(plain.Card(&script), game.Name)
	if k.Numbered() {
		lines = slices.Insert(lines, 0, game.T("A card gives its number. With %s %d:", k.Name, example))
	}
	return lines, nil
}
