package arena

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/magic"
	"houserules/internal/content/magic/oracle"
	"houserules/internal/engine/game"
)

// Automation is how much of a deck plays by itself, counting copies.
type Automation struct {
	Cards, Automated int
	Manual           []string // the names of the rest
}

// Automation reads one of the decks that the content could name, with the cards and keywords of the house rules.
func (c *Content) Automation(deck string, shelf game.Shelf, homebrew game.Homebrew) (a Automation, _ error) {
	r := &Rules{}
	at, err := newDecker(r, c.Cards, shelf, homebrew).deck(deck)
	if err != nil {
		return a, err
	}
	for _, copies := range r.Decks[at] {
		if a.Cards += copies.Count; r.Scripts[copies.Card].Automated() {
			a.Automated += copies.Count
		} else {
			a.Manual = append(a.Manual, r.Cards[copies.Card].Name)
		}
	}
	return a, nil
}

// A decker copies decks into the rules, with each card once.
type decker struct {
	rules    *Rules
	shelf    game.Shelf
	own      func() ([]magic.Card, error) // read only if a deck needs them
	house    []OwnCard
	glossary oracle.Glossary
	decks    map[string]int
	indexes  map[string]int
}

func newDecker(r *Rules, written []magic.Card, shelf game.Shelf, homebrew game.Homebrew) *decker {
	own := sync.OnceValues(func() ([]magic.Card, error) {
		cards, err := game.Take[magic.Card](shelf, magic.CardKind)
		return append(cards, written...), err
	})
	return &decker{r, shelf, own, ownCards(homebrew), glossaryOf(homebrew), map[string]int{}, map[string]int{}}
}

// deck returns a place in Rules.Decks. Lands are left out, since fonts give them.
func (d *decker) deck(name string) (int, error) {
	if at, ok := d.decks[name]; ok {
		return at, nil
	}
	copies, err := d.copies(name)
	if err != nil {
		return 0, err
	}
	var deck []Copies
	for _, c := range withOwn(copies, d.house) {
		if c.Card.Extra || c.Card.Is("land") {
			continue
		}
		at, ok := d.indexes[c.Card.Printed()]
		if !ok {
			at = len(d.rules.Cards)
			d.indexes[c.Card.Printed()], d.rules.Cards = at, append(d.rules.Cards, *c.Card)
			if at < MaxCards {
				d.rules.Scripts = append(d.rules.Scripts, d.glossary.Read(c.Card))
			}
		}
		deck = append(deck, Copies{at, c.Count})
	}
	switch {
	case len(deck) == 0:
		return 0, errors.New("the deck has no cards other than lands and tokens: add a card file from Scryfall or MTGJSON")
	case len(d.rules.Cards) > MaxCards:
		return 0, fmt.Errorf("the decks have more than the limit of %d different cards: choose a decklist", MaxCards)
	}
	d.decks[name], d.rules.Decks = len(d.rules.Decks), append(d.rules.Decks, deck)
	return d.decks[name], nil
}

func (d *decker) copies(name string) ([]magic.Copies, error) {
	if name == StarterDeck {
		return magic.Distinct(Starter()), nil
	}
	own, err := d.own()
	if err != nil || name == AllCards {
		return magic.Distinct(own), err
	}
	list, err := d.list(name)
	if err != nil {
		return nil, err
	}
	copies, missing := list.Resolve(magic.NewIndex(slices.Concat(Starter(), own, lists.Map(d.house, OwnCard.card))))
	if missing = slices.DeleteFunc(missing, isBasicLand); len(missing) > 0 {
		const named = 8
		return nil, fmt.Errorf("no card file has %d of the deck's cards, such as %s: add one from Scryfall or MTGJSON",
			len(missing), words.List(missing[:min(named, len(missing))], "and"))
	}
	return copies, nil
}

func isBasicLand(name string) bool {
	for color := range magic.Colorless + 1 {
		if words.Fold(name) == words.Fold(color.Land()) {
			return true
		}
	}
	return false
}

func (d *decker) list(name string) (magic.Deck, error) {
	kept, err := game.Take[magic.Deck](d.shelf, magic.DeckKind)
	if err != nil {
		return magic.Deck{}, err
	}
	names := []string{StarterDeck, AllCards}
	for _, deck := range slices.Backward(kept) {
		if names = append(names, deck.Name); words.Fold(deck.Name) == words.Fold(name) {
			return deck, nil
		}
	}
	deck, problems, err := magic.ReadDeck("the decklist", []byte(name))
	if errors.Is(err, magic.ErrNoDeck) && !strings.Contains(name, "\n") {
		return deck, fmt.Errorf("the library has no deck %.40q%s", name, words.Suggest(name, names))
	}
	return deck, cmp.Or(err, errors.Join(problems...))
}
