package crawl

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/box"
	"houserules/internal/engine/game"
)

func additions() []game.Addition {
	cards := func(kind, label string, explain func(*components, string) []game.Text) game.Addition {
		return Box().Addition(kind, label, func(id string, cards []box.Card) []game.Text {
			var b components
			_ = b.read(cards) // they have been checked
			return explain(&b, id)
		})
	}
	return []game.Addition{
		cards("heroes", "Hero", (*components).explainHero), cards("monsters", "Monster", (*components).explainMonster),
		cards("items", "Item", (*components).explainItem), questAddition,
		cards("dice", "Die", func(*components, string) []game.Text {
			return []game.Text{game.T("It takes the place of the die of that name.")}
		}),
		cards("tiles", "Tile", (*components).explainTile),
	}
}

// Cards are the box's, with the library's corrections, then a house rule's cards, then a setup's own.
func Cards(shelf game.Shelf, homebrew game.Homebrew, own box.Corrections) ([]box.Card, error) {
	all := Box().Brewed(homebrew)
	all.Add(own)
	return Box().Open(shelf, all)
}

func (b *components) explainHero(id string) (says []game.Text) {
	c, _ := lists.Find(b.classes, func(c class) bool { return c.id == id })
	says = append(says, game.T("Moves %d, has armour %d and carries %d items.", c.move, c.ac, c.carry))
	for level, kit := range c.kit {
		items := game.JoinEach(kit, func(it *item) game.Text { return game.Name(it.name) })
		if kit == nil {
			items = game.T("nothing")
		}
		says = append(says, game.T("At level %d: %d HP, %d SP, and starts with %s.", level+1, c.hp[level], c.sp[level], items))
	}
	for i, ability := range abilityChoices {
		if c.can(1 << i) {
			says = append(says, game.Name(ability.Label))
		}
	}
	return says
}

// harms says what each of some pools does on average.
func harms(melee, ranged, power *pool) (says []game.Text) {
	for i, p := range []*pool{melee, ranged, power} {
		against := func(armour int) string {
			_, mean := p.odds(1, armour)
			return fmt.Sprintf("%.1f", mean)
		}
		if p.any() {
			way := game.Name([]string{"Melee", "Ranged", "Power attack"}[i])
			says = append(says, game.T("%s: on average %s damage against armour 1, %s against 2 and %s against 3.", way, against(1), against(2), against(3)))
		}
	}
	return says
}

func (b *components) explainMonster(id string) []game.Text {
	m, _ := lists.Find(b.species, func(m species) bool { return m.id == id })
	says := []game.Text{game.T("%d of the cards of level %d. Moves %d, with armour %d and %d HP.", m.cards, m.level, m.move, m.ac, m.hp)}
	return slices.Concat(says, m.notes(), harms(&m.melee, &m.ranged, &pool{}))
}

func (b *components) explainItem(id string) []game.Text {
	it := b.item(id)
	where := game.T("%s: %d in the chests, from level %d.", game.Name(kindChoices[it.kind].Label), it.copies, it.level)
	switch it.deck {
	case "basic":
		where = game.T("For any hero who lists it.")
	case "special":
		where = game.T("One of the special items.")
	}
	return slices.Concat([]game.Text{where}, it.notes(), harms(&it.melee, &it.ranged, &it.power))
}

func (b *components) explainTile(id string) (says []game.Text) {
	f := b.faces[slices.IndexFunc(box.Of(Box().Cards(), "tiles"), func(c box.Card) bool { return c.ID == id })]
	squares := make([]int, len(f.zones))
	for _, area := range f.area {
		squares[area]++
	}
	return []game.Text{game.T("Its areas have %s squares.", strings.Join(lists.Map(squares, func(n int) string { return fmt.Sprint(n) }), ", "))}
}

// A Quest is a mission that a house rule adds.
type Quest struct {
	Name   string   `json:"name"`
	Goal   Mission  `json:"goal" jsonschema:"What wins it."`
	Story  string   `json:"story,omitempty"`
	Depth  int      `json:"depth,omitempty" jsonschema:"Areas to open, if not the table's number."`
	Chief  string   `json:"chief,omitempty" jsonschema:"The monster to slay, if not the level's usual one."`
	Guards []string `json:"guards,omitempty" jsonschema:"Monsters that wait in the goal, besides those that the dice put there."`
	Rounds int      `json:"rounds,omitempty" jsonschema:"It is lost after this many."`
}

// Choices lists the goals.
func (Mission) Choices() []string {
	return lists.Map(missionChoices, func(c game.Choice) string { return c.Value })
}

// Called implements game.Named.
func (q *Quest) Called() string { return q.Name }

// QuestKind is the key under which house rules list them.
const QuestKind = "missions"

const mostGuards = 12

var questAddition = game.Addition{
	Key: QuestKind, Label: "Mission", Help: "A goal with its own story, depth, guards and time limit.",
	New: func() any { return new(Quest) },
	Existing: func() []any {
		return lists.Map(missionChoices, func(c game.Choice) any {
			return Quest{Name: c.Label, Goal: Mission(c.Value), Story: Mission(c.Value).Story().English()}
		})
	},
	Explain: func(thing any, with game.Homebrew) ([]game.Text, error) {
		var b components
		cards, err := Box().Correct(Box().Brewed(with))
		if err != nil { // that card has its own line
			cards, _ = Box().Correct(nil)
		}
		_ = b.read(cards)
		return thing.(*Quest).explain(&b)
	},
}

func (b *components) findSpecies(path, name string) (int, error) {
	if at := slices.IndexFunc(b.species, func(m species) bool { return m.id == box.ID(name) || box.ID(m.name) == box.ID(name) }); at >= 0 {
		return at, nil
	}
	return 0, game.Faultf(path, "there is no monster %.40q%s", name, words.Suggest(name, lists.Map(b.species, func(m species) string { return m.name })))
}

// cast checks the mission, and finds its guards' species.
func (q *Quest) cast(b *components) (guards []int, err error) {
	goal := game.Field{Label: "The goal", Kind: game.OneOf, Choices: missionChoices}
	value, err := goal.Check(string(q.Goal))
	switch {
	case err != nil:
		return nil, game.Faultf("goal", "%s%s", err.Error(), words.Suggest(string(q.Goal), q.Goal.Choices()))
	case q.Depth < 0 || q.Depth > maxDepth:
		return nil, game.Faultf("depth", "the depth is from 1 to %d", maxDepth)
	case q.Rounds < 0 || q.Rounds > maxRounds:
		return nil, game.Faultf("rounds", "a mission lasts from 1 to %d rounds", maxRounds)
	case len(q.Guards) > mostGuards:
		return nil, game.Faultf("guards", "a mission has at most %d guards", mostGuards)
	case len(q.Story) > game.MaxParagraph:
		return nil, game.Faultf("story", "a story has at most %d letters", game.MaxParagraph)
	case q.Chief != "" && Mission(value) != Slay:
		return nil, game.Faultf("chief", "only a mission to slay has a chief")
	case q.Chief != "":
		_, err = b.findSpecies("chief", q.Chief)
	}
	q.Goal = Mission(value)
	for i, name := range q.Guards {
		kind, unknown := b.findSpecies(fmt.Sprintf("guards[%d]", i), name)
		guards, err = append(guards, kind), cmp.Or(err, unknown)
	}
	return guards, err
}

func (q *Quest) explain(b *components) ([]game.Text, error) {
	guards, err := q.cast(b)
	if err != nil {
		return nil, err
	}
	says := []game.Text{q.Goal.Title()}
	if q.Depth > 0 {
		says = append(says, game.T("The goal is area %d.", q.Depth+1))
	}
	if q.Chief != "" {
		says = append(says, game.T("The chief is: %s.", game.Name(q.Chief)))
	}
	if guards != nil {
		says = append(says, game.T("On guard there: %s.", game.JoinEach(guards, func(kind int) game.Text { return game.Name(b.species[kind].name) })))
	}
	if q.Rounds > 0 {
		says = append(says, game.T("It is lost after round %d.", q.Rounds))
	}
	return says, nil
}
