// Package view draws Lord of Hosts: the map, the screen for a battle with no
// map, the set-up editor, the calculators and the after-action report.
package view

import (
	"cmp"
	"embed"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
	"houserules/internal/games/hosts"
	"houserules/internal/ui"
	"houserules/internal/ui/icon"
)

//go:embed view.css
var assets embed.FS

// Screen is how the game is drawn.
var Screen = &ui.Screen{
	Material:  ui.Meadow,
	Cover:     [3]icon.Name{icon.Things.Of("banner"), icon.Creature("cavalry"), icon.Creature("orc")},
	Assets:    assets,
	Board:     func(s *ui.Scene) templ.Component { return board(newScene(s)) },
	Terminal:  func(view any) string { return terminal(view.(*hosts.View)) },
	Editor:    edit,
	Tools:     []ui.Tool{{Slug: "mob", Name: "Mass combat calculator", Help: "One unit's attack or one area, with the arithmetic.", Page: calculate}},
	Downloads: []ui.Download{{File: "report.md", Label: "After-action report", Write: writeReport}},
	Pace:      550 * time.Millisecond,
}

const none = -1

// A scene is a ui.Scene with its offers sorted by where they are drawn.
type scene struct {
	*ui.Scene
	v *hosts.View

	marches []game.Offer
	aims    []game.Offer
	own     []game.Offer         // spells, powers and commands
	on      map[int][]game.Offer // by the piece that they are aimed at
	odds    map[game.Move]hosts.Odds

	aiming bool           // a spell or a power has been chosen, and needs a target
	picked int            // the piece being looked at, or none
	aim    *hosts.AimView // the area being previewed
}

func newScene(s *ui.Scene) *scene {
	sc := &scene{Scene: s, v: s.View.(*hosts.View), on: map[int][]game.Offer{}, odds: map[game.Move]hosts.Odds{}, picked: none}
	sc.aiming = slices.ContainsFunc(s.Offers, func(o game.Offer) bool {
		return o.Move.Verb == hosts.Aim || o.Move.Verb == hosts.Target || o.Move.Verb == hosts.Tick
	})
	for _, o := range s.Offers {
		if sc.aiming && o.Move.Verb == hosts.Use {
			o.Label = game.T("Use a higher slot")
		}
		switch o.Move.Verb {
		case hosts.March:
			sc.marches = append(sc.marches, o)
		case hosts.Aim:
			sc.aims = append(sc.aims, o)
		case hosts.Attack, hosts.Target, hosts.Reinforce, hosts.Join, hosts.Tick:
			sc.on[int(o.Move.Target)] = append(sc.on[int(o.Move.Target)], o)
		default:
			if o.Place == game.OnBoard {
				sc.own = append(sc.own, o)
			}
		}
	}
	// A commander's own bonus actions come before a long list of spells.
	slices.SortStableFunc(sc.own, func(a, b game.Offer) int { return cmp.Compare(rank(a), rank(b)) })
	for _, shot := range sc.v.Shots {
		sc.odds[shot.Move] = shot.Odds
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(s.Pick, "piece:")); err == nil && 1 <= n && n <= len(sc.v.Pieces) {
		sc.picked = n - 1
	}
	if i := slices.IndexFunc(sc.aims, func(o game.Offer) bool { return o.ID == s.Pick }); i >= 0 || len(sc.aims) == 1 {
		sc.aim = sc.preview(sc.aims[max(0, i)])
	}
	return sc
}

func rank(o game.Offer) int {
	return slices.Index([]game.Verb{hosts.Use, hosts.Leave}, o.Move.Verb)
}

func number(piece int) string  { return strconv.Itoa(piece + 1) }
func pickKey(piece int) string { return "piece:" + number(piece) }

func (s *scene) preview(o game.Offer) *hosts.AimView {
	return &s.v.Aims[slices.IndexFunc(s.v.Aims, func(a hosts.AimView) bool { return a.Move == o.Move })]
}

// shown is the piece whose card is open: the one picked, or else the one deciding.
func (s *scene) shown() int {
	if s.picked != none {
		return s.picked
	}
	return s.v.Actor
}

// upcoming is the next pieces to act, and how many more follow them.
func (s *scene) upcoming() (next []int, more int) {
	const shown = 30
	at := max(0, slices.Index(s.v.Order, s.v.Active))
	order := slices.Concat(s.v.Order[at:], s.v.Order[:at])
	if len(order) == 0 {
		for i := range s.v.Pieces {
			order = append(order, i)
		}
	}
	order = slices.DeleteFunc(order, func(i int) bool { return !s.v.Pieces[i].OnField() })
	return order[:min(shown, len(order))], max(0, len(order)-shown)
}

// quick is the one move that a tap on a piece plays. A piece with several, or
// one that cannot be taken back lightly, opens its card instead.
func (s *scene) quick(piece int) (game.Offer, bool) {
	offers := s.on[piece]
	if len(offers) != 1 || s.v.Pieces[piece].Appointed() {
		return game.Offer{}, false
	}
	_, aimed := s.odds[offers[0].Move]
	return offers[0], aimed
}

// best is the most damaging move on a piece.
func (s *scene) best(piece int) (best game.Offer, ok bool) {
	for _, o := range s.on[piece] {
		if odds, aimed := s.odds[o.Move]; aimed && (!ok || odds.Damage > s.odds[best.Move].Damage) {
			best, ok = o, true
		}
	}
	return best, ok
}

// shortlist is the best move on each of the best few targets, which a phone
// may have off its screen. A commander with a unit is seldom worth attacking.
func (s *scene) shortlist() []game.Offer {
	const most = 5
	var offers []game.Offer
	for i := range s.v.Pieces {
		if o, ok := s.best(i); ok && i != s.v.Actor && (!s.v.Pieces[i].Appointed() || o.Move.Verb == hosts.Target) {
			offers = append(offers, o)
		}
	}
	worth := func(o game.Offer) float64 { return s.odds[o.Move].Damage + s.odds[o.Move].Healing }
	slices.SortStableFunc(offers, func(a, b game.Offer) int { return cmp.Compare(worth(b), worth(a)) })
	return offers[:min(most, len(offers))]
}

// bestAims is the few other places where an area would catch the most enemies
// and the fewest friends, since they too may be off the screen.
func (s *scene) bestAims() []game.Offer {
	const most = 4
	worth := map[game.Move]int{}
	for _, aim := range s.v.Aims {
		for _, i := range aim.Caught {
			if s.v.Pieces[i].Side == s.v.Pieces[s.v.Actor].Side {
				worth[aim.Move]--
			} else {
				worth[aim.Move]++
			}
		}
	}
	offers := slices.DeleteFunc(slices.Clone(s.aims), func(o game.Offer) bool { return s.aim != nil && o.Move == s.aim.Move })
	slices.SortStableFunc(offers, func(a, b game.Offer) int { return worth[b.Move] - worth[a.Move] })
	return offers[:min(most, len(offers))]
}

// firstSide is the army to list first: the one with more to press.
func (s *scene) firstSide() int {
	var offers [2]int
	for piece, on := range s.on {
		offers[s.v.Pieces[piece].Side] += len(on)
	}
	if offers[1] > offers[0] {
		return 1
	}
	return 0
}

// tableID changes with the card on show when there is no map, which scrolls back up to it.
func (s *scene) tableID() string {
	if s.v.Map != nil {
		return "lh-table"
	}
	return "lh-table-" + number(s.shown())
}

// stepUnder is the move, if any, into a space that a piece's token covers.
func (s *scene) stepUnder(piece int) []game.Offer {
	p := &s.v.Pieces[piece]
	for i, o := range s.marches {
		if piece != s.v.Actor && s.v.Map.Cell(int(o.Move.Target)) == p.At {
			return s.marches[i : i+1]
		}
	}
	return nil
}

func (s *scene) hinted(piece int) bool {
	return slices.ContainsFunc(s.on[piece], func(o game.Offer) bool { return o.ID == s.Hint })
}

// edits are the referee's forms that a piece's card opens.
func (s *scene) edits() []game.Form {
	return slices.DeleteFunc(slices.Clone(s.Edits), func(f game.Form) bool {
		return f.ID != hosts.HarmForm && f.ID != hosts.NumbersForm
	})
}

// ordersFor is the standing orders form, if the viewer plays this commander.
func (s *scene) ordersFor(piece int) (game.Form, game.Values, bool) {
	form, ok := s.Form(hosts.OrdersForm)
	p := &s.v.Pieces[piece]
	values := game.Values{"piece": number(piece), "shelter": string(p.Shelter), "protect": string(p.Protect)}
	return form, values, ok && !p.Unit && p.Seat == s.Seat && p.OnField()
}

// friendlyFire is the area being previewed, if it would harm the caster's own
// side. It is cast only from a button that says so.
func (s *scene) friendlyFire() (game.Offer, bool) {
	if s.aim == nil || len(s.aim.Friends) == 0 {
		return game.Offer{}, false
	}
	var names []game.Text
	for _, friend := range s.aim.Friends {
		names = append(names, game.Name(s.v.Pieces[friend].Name))
	}
	offer, ok := s.Offer(s.aim.Move)
	offer.Label = game.T("Hit your own %s too: %s", game.Join(names), offer.Label)
	return offer, ok
}

// health is what a piece has left and its most: creatures, or an individual's hit points.
func health(p *hosts.PieceView) (left, most int) {
	if p.Unit {
		return p.Alive, p.Start
	}
	return p.Left(), p.HP
}

// status is a word for a piece that is not simply fighting.
func status(p *hosts.PieceView) string {
	switch {
	case p.Fate == hosts.Dead && p.Unit:
		return "destroyed"
	case p.Fate != hosts.Fighting:
		return string(p.Fate)
	case p.Broken:
		return "broken"
	}
	return ""
}

func sideClass(side int) string { return "side-" + strconv.Itoa(side) }
