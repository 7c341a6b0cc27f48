package view

import (
	"cmp"
	_ "embed"
	"slices"
	"strings"

	"houserules/internal/base/lists"
	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts"
	"houserules/internal/ui/icon"
)

//go:embed hosts.icons
var ownIcons string

var icons = icon.Read(ownIcons)

// moreKey ends a pick that opens the whole tray.
const moreKey = "+"

func (s *scene) opened() bool { return strings.HasSuffix(s.Pick, moreKey) }

// A choice is a move as a button in the tray.
type choice struct {
	game.Offer
	preview bool // a tap only shows where it would fall
	spare   bool // a phone has no room for it until the tray is opened
}

// slim reports whether its icon and one word say enough.
func (c choice) slim() bool {
	return slices.Contains([]game.Verb{hosts.Incite, hosts.Prepare, hosts.Rally, hosts.Spur, hosts.Dash, hosts.Disengage, hosts.Dodge}, c.Move.Verb)
}

// art is that of the weapon or spell, or else of the kind of move.
func art(o game.Offer) icon.Name {
	kind, rest, _ := strings.Cut(o.ID, ":")
	return cmp.Or(icon.Things.Of(rest), icons.Of(rest, kind))
}

// choices are the moves in a piece's tray, the likeliest first.
func (s *scene) choices(piece int) (all []choice) {
	const row = 4 // slim buttons, beside More
	room, listed := row, map[string]bool{}
	for _, o := range s.favourites(piece) {
		listed[o.ID] = true
	}
	for _, o := range s.likely(piece) {
		c, width := choice{Offer: o, preview: o.Move.Verb == hosts.Aim && o.Place != game.Primary}, 2
		if listed[o.ID] || s.shelved(piece, o) {
			continue
		}
		if c.slim() {
			width = 1
		}
		if c.spare = width > room; !c.spare {
			room -= width
		}
		all, listed[o.ID] = append(all, c), true
	}
	return all
}

// favourites are the two best deeds of a commander who has more to choose from than weapons.
func (s *scene) favourites(piece int) []game.Offer {
	if piece != s.v.Actor || s.v.Pieces[piece].Unit || s.aiming || s.opened() || len(s.v.Uses) == 0 {
		return nil
	}
	worth := func(o game.Offer) float64 { return s.v.Uses[o.Move].Worth + s.odds[o.Move].Worth }
	byWorth := func(a, b game.Offer) int { return cmp.Compare(worth(b), worth(a)) }
	blows := slices.SortedStableFunc(slices.Values(lists.Filter(s.Offers, func(o game.Offer) bool { return o.Move.Verb == hosts.Attack })), byWorth)
	all := slices.Concat(blows[:min(1, len(blows))], lists.Filter(s.own, func(o game.Offer) bool { return o.Move.Verb == hosts.Use }))
	all = slices.DeleteFunc(all, func(o game.Offer) bool { return worth(o) <= 0 })
	slices.SortStableFunc(all, byWorth)
	return all[:min(2, len(all))]
}

// shelved reports whether a move is a spell that the opened tray lists by level.
func (s *scene) shelved(piece int, o game.Offer) bool {
	return piece == s.v.Actor && s.opened() && !s.aiming && s.v.Uses[o.Move].Spell
}

// spellbook is the shelved spells, by level.
func (s *scene) spellbook(piece int) (levels [fifth.MaxSlot + 1][]choice) {
	for _, o := range s.own {
		if level := s.v.Uses[o.Move].Level; s.shelved(piece, o) {
			levels[level] = append(levels[level], choice{Offer: o})
		}
	}
	return levels
}

func (s *scene) likely(piece int) []game.Offer {
	own := func(verbs ...game.Verb) []game.Offer {
		return slices.DeleteFunc(slices.Clone(s.Offers), func(o game.Offer) bool { return !slices.Contains(verbs, o.Move.Verb) })
	}
	switch p := &s.v.Pieces[piece]; {
	case piece != s.v.Actor && s.v.Map == nil:
		return s.on[piece]
	case piece != s.v.Actor && p.Unit:
		return slices.Concat(s.on[piece], s.stepsUnder(piece), s.on[p.With])
	case piece != s.v.Actor:
		return slices.Concat(s.on[piece], s.stepsUnder(piece))
	case s.v.Map == nil: // the rosters have the rest
		return slices.Concat(own(orders...), s.own)
	}
	var chosen []game.Offer
	if s.aim != nil && len(s.aim.Friends) == 0 {
		o, _ := s.Offer(s.aim.Move)
		o.Place = game.Primary
		chosen = append(chosen, o)
	}
	targets := s.shortlist()
	first := targets[:min(1, len(targets))]
	if s.aiming {
		first = slices.Concat(targets, s.on[piece])
	} else if s.offered(hosts.Use) && s.v.Pieces[piece].Casts {
		first = nil // spells come before a dagger
	}
	return slices.Concat(chosen, s.bestAims(), own(orders...), first, s.own, own(hosts.Join, hosts.Reinforce), targets, s.on[piece], s.buriedHint())
}

// buriedHint is the advised move, if it is on or under a piece, since a tap there may play another.
func (s *scene) buriedHint() []game.Offer {
	if s.Hint == "" {
		return nil
	}
	for piece, on := range s.on {
		if all := slices.Concat(on, s.stepsUnder(piece)); slices.ContainsFunc(all, s.advised) {
			return all[slices.IndexFunc(all, s.advised):][:1]
		}
	}
	return nil
}

var orders = []game.Verb{hosts.Incite, hosts.Prepare, hosts.Rally, hosts.Spur}

// shortlist is the best move on each of the best few targets, which a phone
// may have off its screen. A commander with a unit is seldom worth attacking.
func (s *scene) shortlist() []game.Offer {
	const most = 4
	var offers []game.Offer
	for i := range s.v.Pieces {
		if o, ok := s.best(i); ok && i != s.v.Actor && (!s.v.Pieces[i].Appointed() || o.Move.Verb == hosts.Target) {
			offers = append(offers, o)
		}
	}
	worth := func(o game.Offer) float64 {
		odds := s.odds[o.Move]
		if s.v.Pieces[o.Move.Target].Work {
			return odds.Damage / 10 // those who can strike back come first
		}
		return odds.Damage + odds.Healing + odds.Grips
	}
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
	offers := slices.DeleteFunc(slices.Clone(s.aims), func(o game.Offer) bool {
		_, catches := worth[o.Move]
		return !catches && !s.advised(o) || s.aim != nil && o.Move == s.aim.Move
	})
	slices.SortStableFunc(offers, func(a, b game.Offer) int { return worth[b.Move] - worth[a.Move] })
	return offers[:min(most, len(offers))]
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

// reactionsFor is the form for reactions, opened on a piece's last, if the viewer plays it.
func (s *scene) reactionsFor(piece int) (game.Form, game.Values, bool) {
	form, ok := s.Form(hosts.ReactionsForm)
	for i := 0; ok && i < len(form.Fields[0].Choices); i++ {
		if c := form.Fields[0].Choices[len(form.Fields[0].Choices)-1-i]; strings.HasPrefix(c.Value, number(piece)+":") {
			return form, game.Values{"reaction": c.Value}, true
		}
	}
	return form, nil, false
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
