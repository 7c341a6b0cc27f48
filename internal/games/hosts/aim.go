package hosts

import (
	"slices"

	"houserules/internal/base/grid"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
)

func (s *State) choice(piece, choice int) resolve.Choice { return s.Fight.Choices(piece)[choice] }

// canTarget reports whether a choice can be used on a piece from where its maker stands.
func (s *State) canTarget(by, on int, c resolve.Choice) bool {
	d := c.Deed
	if d.OnSelf() {
		return by == on && s.Fight.Affects(by, on, c)
	}
	if !s.meantFor(by, on, d) {
		return false
	}
	if z := s.Fight.Origin(c); z != nil {
		return s.near(z, on, s.rules.span(d)) && s.Fight.Suits(by, on, c)
	}
	from, to := s.place(by), s.place(on)
	if s.mapped() && s.rules.Field.Gap(from, to) > s.rules.span(d) || s.Pieces[on].Work && (d.Helps || !d.Attack && !d.HasArea() && d.Spell == nil) {
		return false
	}
	missile := d.Weapon && d.Ranged
	return s.Fight.Suits(by, on, c) && (!s.mapped() || s.clear(from, to)) && (!missile || !s.screened(by, on, windy)) && !s.outOfReach(by, on, d)
}

// meantFor is a quick first test of a target, which most pieces fail.
func (s *State) meantFor(by, on int, d *resolve.Deed) bool {
	return d.Affects != fifth.Usual || d.Helps != s.foes(by, on) && s.Pieces[on].OnField()
}

// canStrike is canTarget for a weapon, by its place among the choices. One that could be wielded is not thrown.
func (s *State) canStrike(by, on, choice int) bool {
	c := s.choice(by, choice)
	if !s.foes(by, on) || !s.canTarget(by, on, c) {
		return false
	}
	if choice == 0 || !c.Deed.Ranged || !s.mapped() {
		return true
	}
	held := s.choice(by, choice-1)
	return held.Deed.Ranged || held.Deed.Family != c.Deed.Family || !s.canTarget(by, on, held) || !s.Fight.Ready(by, held, s.moment())
}

func (s *State) hasTarget(by int, c resolve.Choice) bool {
	if c.Deed.OnSelf() {
		return s.canTarget(by, by, c)
	}
	return c.Deed.HasArea() && c.Deed.Lingers() || s.anyPiece(func(on int) bool { return s.canTarget(by, on, c) })
}

// canPick is canTarget for one who may have picked some targets already.
func (s *State) canPick(by, on int, c resolve.Choice) bool {
	if len(s.Ticked) > 0 && (!c.Deed.Rays && slices.Contains(s.Ticked, on) || c.Deed.Spread > 0 && s.gap(s.Ticked[0], on) > s.rules.spaces(c.Deed.Spread)) {
		return false
	}
	return s.canTarget(by, on, c)
}

// soaks reports whether a piece can take all the targets that a choice has left.
func (s *State) soaks(on int, c resolve.Choice) bool { return c.Deed.Rays || s.Pieces[on].Unit }

// share is how many of a choice's remaining targets would fall on a piece.
func (s *State) share(on int, c resolve.Choice) int {
	switch left := max(1, c.Picks()-len(s.Ticked)); {
	case c.Deed.HasArea() || !s.soaks(on, c):
		return 1
	case c.Deed.Rays:
		return left
	default:
		return min(left, s.Pieces[on].Start)
	}
}

// moment is the kind of time that a piece has: its turn's, or what it is being asked about.
func (s *State) moment() fifth.Timing {
	for _, t := range slices.Backward(s.Agenda) {
		switch t.Kind {
		case legendary:
			return fifth.LegendaryAction
		case lurking:
			return fifth.LairAction
		}
	}
	return fifth.Action
}

func (s *State) hasDeed(piece int, moment fifth.Timing) bool {
	return slices.ContainsFunc(s.Fight.Choices(piece), func(c resolve.Choice) bool { return s.Fight.Ready(piece, c, moment) && s.hasTarget(piece, c) })
}

// alternative reports whether a choice is another slot or option of the one being aimed, and has a target.
func (s *State) alternative(piece int, aimed, other resolve.Choice) bool {
	return s.variant(piece, aimed, other) && (other.Deed == aimed.Deed || s.hasTarget(piece, other))
}

// variant is alternative, whatever the targets.
func (s *State) variant(piece int, aimed, other resolve.Choice) bool {
	switch {
	case other == aimed || !other.Akin(aimed):
		return false
	case other.Deed == aimed.Deed:
		return other.Slot > aimed.Slot && s.Fight.Ready(piece, other, s.moment()) && aimed.Deed.Grows()
	case other.Deed.Family == aimed.Deed.Family:
		return other.Slot == aimed.Slot && s.Fight.Ready(piece, other, s.moment())
	}
	lower := func(c resolve.Choice) bool {
		return c.Deed == other.Deed && c.Via == other.Via && c.Slot < other.Slot && s.Fight.Ready(piece, c, s.moment())
	}
	return s.Fight.Ready(piece, other, s.moment()) && !slices.ContainsFunc(s.Fight.Choices(piece), lower)
}

// choose begins a spell or a power. One that takes a minute or more uses the
// action of each of its rounds, and is aimed on the last.
func (b battle) choose(piece int, c resolve.Choice) {
	switch {
	case b.Fight.Work(piece, c):
	case c.Deed.OnSelf() && !slices.ContainsFunc(b.Fight.Choices(piece), func(other resolve.Choice) bool { return b.alternative(piece, c, other) }):
		b.useOn(piece, c, piece)
	default:
		b.push(Task{Kind: aiming, By: piece, Intent: c.Intent()})
	}
}

func (b battle) useOn(piece int, c resolve.Choice, target int) {
	b.use(piece, c, append(b.scratch.picks[:0], resolve.Pick{Who: target, Share: b.share(target, c)}), b.Pieces[target].At)
}

// pick adds a target, and reports whether there are more to choose.
func (s *State) pick(by, on int, c resolve.Choice, rest bool) bool {
	for n := s.share(on, c); n > 0; n-- {
		if s.Ticked = append(s.Ticked, on); !rest {
			break
		}
	}
	return len(s.Ticked) < c.Picks() && s.anyPiece(func(other int) bool { return s.canPick(by, other, c) })
}

// picks is some pieces as targets, with a share for each time that one is listed.
func (s *State) picks(pieces []int) []resolve.Pick {
	picks := s.scratch.picks[:0]
	for _, who := range pieces {
		if at := slices.IndexFunc(picks, func(p resolve.Pick) bool { return p.Who == who }); at >= 0 {
			picks[at].Share++
		} else {
			picks = append(picks, resolve.Pick{Who: who, Share: 1})
		}
	}
	return picks
}

func (b battle) use(piece int, c resolve.Choice, picks []resolve.Pick, at grid.Cell) {
	if takes := c.Via.Takes; takes == fifth.LegendaryAction || takes == fifth.LairAction {
		b.pop() // the question whether to take one
	}
	for i := range b.Pieces {
		b.Pieces[i].Stung = 0
	}
	b.scratch.picks, b.Ticked = picks, b.Ticked[:0]
	b.Fight.Use(piece, c, picks, b.placed(piece, at))
}
