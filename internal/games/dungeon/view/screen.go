// Package view draws DUNGEON!: the board, the heroes' stashes and the cards of an encounter.
package view

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon"
	"houserules/internal/games/dungeon/board"
	"houserules/internal/ui"
	"houserules/internal/ui/boxform"
	"houserules/internal/ui/icon"
	"houserules/internal/ui/portrait"
)

//go:embed view.css
var assets embed.FS

// Screen is how the game is drawn.
var Screen = &ui.Screen{
	Material: ui.Parchment,
	Cover:    [3]icon.Name{icon.Things.Of("map"), icon.Creature("rogue"), icon.Things.Of("chest")},
	Assets:   assets,
	Board:    func(s *ui.Scene) templ.Component { return table(scene{s, s.View.(*dungeon.View)}) },
	Terminal: func(view any) string { return terminal(view.(*dungeon.View)) },
	Editor:   editParty,
	Tools:    []ui.Tool{boxform.Tool(dungeon.Game.ID, "DUNGEON!'s cards", dungeon.Box)},
	Pace:     800 * time.Millisecond,
}

// A scene is a ui.Scene with its view unpacked.
type scene struct {
	*ui.Scene
	v *dungeon.View
}

func (s scene) offers(match func(game.Move) bool) (found []game.Offer) {
	for _, offer := range s.Offers {
		if offer.Place == game.OnBoard && match(offer.Move) {
			found = append(found, offer)
		}
	}
	return found
}

// about is what can be done to or in a space.
func (s scene) about(space board.Space) []game.Offer {
	return s.offers(func(m game.Move) bool { return m.Verb != dungeon.Steal && board.Space(m.Target) == space })
}

// thefts are the ways to steal a card, the cheapest swap first.
func (s scene) thefts(card dungeon.Card) []game.Offer {
	found := s.offers(func(m game.Move) bool { return m.Verb == dungeon.Steal && dungeon.Card(m.With) == card })
	rank := func(o game.Offer) int {
		return slices.IndexFunc(s.v.Heroes[s.v.Up].Hoard.Known, func(p dungeon.Piece) bool { return p.Card == dungeon.Card(o.Move.Piece) })
	}
	slices.SortFunc(found, func(a, b game.Offer) int { return rank(b) - rank(a) })
	return found
}

// lair is what waits in a space, if anything does.
func (s scene) lair(space board.Space) *dungeon.LairView {
	switch {
	case s.v.Hunter != nil && s.v.Hunter.Space == space:
		return s.v.Hunter
	case space < board.Sites && s.v.Lairs[space].Left > 0:
		return &s.v.Lairs[space]
	}
	return nil
}

// A target is a space that answers a tap.
type target struct {
	space   board.Space
	offers  []game.Offer
	class   string
	advised bool
}

func (s scene) targets() (found []target) {
	for space := range board.Space(board.Spaces) {
		t := target{space: space, offers: s.about(space), class: "idle"}
		for _, offer := range slices.Backward(t.offers) {
			t.advised = t.advised || offer.ID == s.Hint
			switch verb := offer.Move.Verb; {
			case verb == dungeon.Search:
				t.class = "search"
			case verb == dungeon.Walk && s.lair(space) == nil:
				t.class = "walk"
			case verb != dungeon.Scry:
				t.class = "enter"
			}
		}
		if l := s.lair(space); len(t.offers) > 0 || l != nil && occupied(l) {
			found = append(found, t)
		}
	}
	return found
}

func occupied(l *dungeon.LairView) bool { return l.Monster != nil || l.FaceDown || cards(l.Hoard) > 0 }

func cards(h dungeon.Hoard) int { return len(h.Known) + h.Hidden }

// press plays a plain walk or search at once, and otherwise opens the space's choices.
func (t target) press(ctx context.Context) templ.Attributes {
	if len(t.offers) == 1 && t.offers[0].Move.Verb <= dungeon.Search {
		return ui.Tap(ctx, t.offers[0])
	}
	return ui.Pick(spaceKey(t.space), ui.Say(ctx, dungeon.SpaceName(t.space)))
}

// inset keeps an outline clear of the walls. A plain square is tappable to its edge.
func (t target) inset() float64 {
	if t.space >= board.Sites && t.class == "walk" && !t.advised {
		return 1
	}
	return 5.5
}

func spaceKey(space board.Space) string { return fmt.Sprint("space-", space) }
func heroKey(seat int) string           { return fmt.Sprint("hero-", seat) }

// pickedSpace is the one that the viewer has tapped, or that a hint for a spell or a look is about.
func (s scene) pickedSpace() (board.Space, bool) {
	for space := range board.Space(board.Spaces) {
		if s.Pick == spaceKey(space) {
			return space, true
		}
	}
	for _, offer := range s.Offers {
		if verb := offer.Move.Verb; s.Pick == "" && offer.ID == s.Hint && dungeon.Sense <= verb && verb <= dungeon.Scry {
			return board.Space(offer.Move.Target), true
		}
	}
	if s.Pick == "" && s.v.Phase == dungeon.Sensing && s.Seat == s.v.Up {
		return s.v.Foe.Space, true
	}
	return 0, false
}

func (s scene) pickedHero() (int, bool) {
	for seat := range s.v.Heroes {
		if s.Pick == heroKey(seat) {
			return seat, true
		}
	}
	return 0, false
}

// column is the number on a monster's card that matters most to the viewer.
func (s scene) column() int { return int(s.v.Heroes[s.v.Up].Class) }

// found reports whether the viewer, or for a spectator the hero who is up, can use a secret door freely.
func (s scene) found(door board.Door) bool {
	seat := s.Seat
	if seat < 0 {
		seat = s.v.Up
	}
	h := &s.v.Heroes[seat]
	return h.Doors&door.Secret != 0 || slices.ContainsFunc(h.Hoard.Known, func(p dungeon.Piece) bool { return p.Magic == dungeon.SecretDoor })
}

func (s scene) rolled() (faces []game.Face) {
	for _, entry := range s.Latest {
		faces = append(faces, entry.Dice...)
	}
	return faces[max(0, len(faces)-6):]
}

// brief drops the name of the space from an offer, for a panel that is about that space.
func brief(offer game.Offer) game.Offer {
	switch verb := offer.Move.Verb; {
	case verb == dungeon.Walk:
		offer.Label, offer.Place = game.T("Go in"), game.Primary
	case verb == dungeon.Search:
		offer.Label = game.T("Search for the secret door")
	case dungeon.Fireball <= verb && verb <= dungeon.Hold:
		offer.Label = offer.Label.Args[0].(game.Text)
	}
	return offer
}

// byTheirNotes relabels offers that only their notes tell apart.
func byTheirNotes(offers []game.Offer) []game.Offer {
	for i, offer := range offers {
		if !offer.Note.IsZero() {
			offers[i].Label, offers[i].Note = offer.Note, game.Text{}
		}
	}
	return offers
}

var columnNames = [...]string{"Rogue", "Cleric", "Fighter", "Wizard", "Fireball", "Lightning"}

var columnFaces = [...]string{"🗡️", "☀️", "⚔️", "🧙", "🔥", "⚡"}

func spellFace(class dungeon.Class, card dungeon.SpellCard) string {
	if class == dungeon.Cleric {
		return [...]string{dungeon.LightningCard: "✨", dungeon.TeleportCard: "✋"}[card]
	}
	return [...]string{"🔥", "⚡", "🌀"}[card]
}

// faces are for the words that package portrait does not know. The first match wins.
var faces = [][2]string{
	{"cage", "⛓️"}, {"slide", "🕳️"}, {"slime", "🦠"}, {"pudding", "🦠"}, {"cube", "🧊"}, {"worm", "🐛"}, {"witch", "🧙‍♀️"},
	{"flayer", "🦑"}, {"gargoyle", "🗿"}, {"dracolich", "☠️"}, {"hill giant", "🧌"},
	{"sack", "💰"}, {"cup", "🏆"}, {"ring", "💍"}, {"coffer", "🧰"}, {"idol", "🗿"}, {"necklace", "📿"},
	{"sword", "🗡️"}, {"door", "🗝️"}, {"medallion", "🧿"}, {"crystal", "🔮"},
}

func faceOf(name, otherwise string) string {
	for _, pair := range faces {
		if strings.Contains(strings.ToLower(name), pair[0]) {
			return pair[1]
		}
	}
	return otherwise
}

func monsterFace(m *dungeon.Monster) string {
	return faceOf(m.Name, cmp.Or(portrait.Of(m.Name, ""), "👁️"))
}

func toHit(number int) string {
	if number == 0 {
		return "–"
	}
	return fmt.Sprint(number)
}

func levelClass(level int) string { return fmt.Sprint("level-", level) }

// wealth is a hoard's gold as far as the viewer knows it.
func wealth(h dungeon.Hoard) game.Text {
	switch {
	case h.Hidden == 0:
		return game.T("%d gp", h.Gold)
	case h.Gold == 0:
		return game.Count(h.Hidden, "%d hidden", "%d hidden")
	}
	return game.T("%d + %d hidden", h.Gold, h.Hidden)
}

func aim(v *dungeon.View) game.Text {
	switch v.Variant {
	case dungeon.TreasureHunt:
		return game.T("Find %s on level %d. Crushed %d of 2 times.", v.Quarry.Title(), v.Quarry.Level, v.Heroes[0].Crushed)
	case dungeon.Timed:
		return game.T("Turn %d of %d", v.Round, v.TurnLimit)
	case dungeon.Hunted:
		return game.T("You are hunted. If it Crushes you, you lose.")
	}
	return game.Text{}
}

// aim is the solo game's, or else what the viewer's hero must do to win the race.
func (s scene) aim() game.Text {
	if s.v.Variant != "" || s.Seat < 0 || s.Over {
		return aim(s.v)
	}
	h := &s.v.Heroes[s.Seat]
	if h.Hoard.Gold >= h.Goal {
		return game.T("You have enough: get back to the Great Hall!")
	}
	return game.T("Be first back in the Great Hall with %d gp.", h.Goal)
}
