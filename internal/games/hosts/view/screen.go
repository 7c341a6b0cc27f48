// Package view draws Lord of Hosts: the map, the screen for a battle with no
// map, the set-up editor, the calculators and the after-action report.
package view

import (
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
	Sequels:   []ui.Sequel{{ID: "battle", Label: "A battle", Icon: icon.Things.Of("banner"), Order: 2}},
	Material:  ui.Meadow,
	Cover:     [3]icon.Name{icon.Things.Of("banner"), icon.Creature("cavalry"), icon.Creature("orc")},
	Assets:    assets,
	Board:     func(s *ui.Scene) templ.Component { return board(newScene(s)) },
	Tray:      func(s *ui.Scene) templ.Component { return tray(newScene(s)) },
	Tip:       func(s *ui.Scene) game.Text { return newScene(s).tip() },
	Score:     score,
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
	own     []game.Offer         // spells, powers, commands and manoeuvres
	on      map[int][]game.Offer // by the piece that they are aimed at
	odds    map[game.Move]hosts.Shot

	aiming bool           // a spell or a power has been chosen, and needs a target
	picked int            // the piece being looked at, or none
	aim    *hosts.AimView // the area being previewed
}

func newScene(s *ui.Scene) *scene {
	sc := &scene{Scene: s, v: s.View.(*hosts.View), on: map[int][]game.Offer{}, odds: map[game.Move]hosts.Shot{}, picked: none}
	sc.aiming = slices.ContainsFunc(s.Offers, func(o game.Offer) bool {
		return o.Move.Verb == hosts.Aim || o.Move.Verb == hosts.Target || o.Move.Verb == hosts.Tick
	})
	for _, o := range s.Offers {
		if sc.aiming && o.Move.Verb == hosts.Use && sc.v.Uses[o.Move].Higher {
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
	for _, shot := range sc.v.Shots {
		sc.odds[shot.Move] = shot
	}
	pick := strings.TrimSuffix(s.Pick, moreKey)
	if n, err := strconv.Atoi(strings.TrimPrefix(pick, "piece:")); err == nil && 1 <= n && n <= len(sc.v.Pieces) {
		sc.picked = n - 1
	}
	if i := slices.IndexFunc(sc.aims, func(o game.Offer) bool { return o.ID == pick }); i >= 0 || len(sc.aims) == 1 {
		sc.aim = sc.preview(sc.aims[max(0, i)])
	}
	return sc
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

// upcoming is the next pieces to act.
func (s *scene) upcoming() []int {
	const shown = 20
	at := max(0, slices.Index(s.v.Order, s.v.Active))
	order := slices.Concat(s.v.Order[at:], s.v.Order[:at])
	order = slices.DeleteFunc(order, func(i int) bool { return !s.v.Pieces[i].OnField() })
	return order[:min(shown, len(order))]
}

// best is the most damaging move on a piece, which a tap on it plays.
func (s *scene) best(piece int) (best game.Offer, ok bool) {
	for _, o := range s.on[piece] {
		if odds, aimed := s.odds[o.Move]; aimed && (!ok || odds.Damage > s.odds[best.Move].Damage) {
			best, ok = o, true
		}
	}
	return best, ok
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

// portrait gives a seat's picture to the first of its commanders.
func (s *scene) portrait(piece int) ui.Portrait {
	p := &s.v.Pieces[piece]
	look := portrait(p)
	if picture := s.Pictures[p.Seat]; picture != "" && piece == slices.IndexFunc(s.v.Pieces, func(q hosts.PieceView) bool { return !q.Unit && !q.Work && q.Seat == p.Seat }) {
		look.Picture = picture
	}
	return look
}

func (s *scene) advised(o game.Offer) bool { return o.ID == s.Hint }

func (s *scene) offered(verb game.Verb) bool {
	return slices.ContainsFunc(s.Offers, func(o game.Offer) bool { return o.Move.Verb == verb })
}

func (s *scene) tip() game.Text {
	switch mapped := s.v.Map != nil; {
	case s.offered(hosts.Begin) && mapped:
		return game.T("Break every enemy unit and fell their commanders. Tap any piece to look at it.")
	case s.offered(hosts.Begin):
		return game.T("Move the miniatures on your table, and say here who attacks whom.")
	case s.offered(hosts.Redirect):
		return game.T("A commander and their unit may take an attack for each other.")
	case s.offered(hosts.Absorb):
		return game.T("Damage that a commander takes is spared their unit.")
	case s.offered(hosts.React):
		return game.T("To be asked less or more, set standing orders under Reactions in the menu.")
	case s.offered(hosts.Flee):
		return game.T("A broken unit can only run, until its commander rallies it.")
	case s.offered(hosts.Tick) && !s.offered(hosts.Target):
		return game.T("Look at your table, tick each piece that this touches, and press Done.")
	case s.offered(hosts.Aim):
		return game.T("Tap a marked space to see whom the area catches, and again to let fly.")
	case s.offered(hosts.Target) && s.shortlist() != nil:
		return game.T("Choose who it falls on.")
	case s.offered(hosts.Incite):
		return game.T("Give one order, then act: Incite helps attacks, Prepare saves and Rally morale, and Spur moves the unit.")
	case s.offered(hosts.Attack) && mapped:
		return game.T("Tap a ringed enemy to attack. Its badge is the losses to expect.")
	case s.offered(hosts.March):
		return game.T("Tap a dotted space to march there. An amber diamond provokes an attack.")
	}
	return game.Text{}
}

// strength is how many of a side's creatures are still in the fight, and how many began it.
func strength(v *hosts.View, side int) (standing, mustered int) {
	for i := range v.Pieces {
		if p := &v.Pieces[i]; p.Side == side && !p.Work {
			if mustered += p.Alive + p.Lost; status(p) == "" {
				standing += p.Alive
			}
		}
	}
	return standing, mustered
}

// standard is the portrait of a side: that of its first piece.
func standard(v *hosts.View, side int) ui.Portrait {
	return portrait(&v.Pieces[slices.IndexFunc(v.Pieces, func(p hosts.PieceView) bool { return p.Side == side })])
}

func score(s *ui.Scene) (lines []ui.Score) {
	v := s.View.(*hosts.View)
	for side, name := range v.Sides {
		standing, mustered := strength(v, side)
		lines = append(lines, ui.Score{Portrait: standard(v, side), Name: game.Name(name), Value: game.T("%d of %d stand", standing, mustered), Won: side == v.Winner})
	}
	return lines
}
