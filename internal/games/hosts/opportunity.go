package hosts

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/fifth/resolve"
)

// firstProvocation is the place along a path from which the next step provokes
// an attack, or the path's end.
func (s *State) firstProvocation(piece int, path []grid.Cell) int {
	first := len(path) - 1
	f, width := s.rules.Field, s.Pieces[piece].Width
	for foe := range s.Pieces {
		if !s.foes(piece, foe) || !s.steady(foe) {
			continue
		}
		theirs, reach, within := s.place(foe), s.reach(foe), false
		for step := 0; step <= first; step++ {
			gap := f.Gap(grid.Footprint{At: path[step], Side: width}, theirs)
			if within && gap > reach {
				if s.threatens(foe, piece) {
					first = step - 1
				}
				break
			}
			// It cannot come within reach in fewer steps than it is short by.
			within, step = gap <= reach, step+max(0, gap-reach-1)
		}
	}
	return first
}

// reach is the gap at which a piece makes opportunity attacks, or -1 if it makes none.
func (s *State) reach(piece int) int { return s.rules.bearings[s.kit(piece).Number].reach }

func (s *State) leavesReach(piece, foe int, from, to grid.Cell) bool {
	f, width, theirs, reach := s.rules.Field, s.Pieces[piece].Width, s.place(foe), s.reach(foe)
	return f.Gap(grid.Footprint{At: from, Side: width}, theirs) <= reach && f.Gap(grid.Footprint{At: to, Side: width}, theirs) > reach
}

// threatens reports whether a piece would make an opportunity attack on another.
func (s *State) threatens(foe, piece int) bool {
	return s.steady(foe) && s.Pieces[foe].Forbore != s.now() && s.Fight.Threatens(foe, piece) &&
		s.Fight.Answer(foe, resolve.OpportunityAttack) != resolve.Never && !s.outOfReach(foe, piece, s.kit(foe).Opportunity)
}

func (b battle) provoke(piece int, from, to grid.Cell) {
	for foe := range b.Pieces {
		if b.foes(piece, foe) && b.threatens(foe, piece) && b.leavesReach(piece, foe, from, to) {
			b.push(Task{Kind: provoking, By: foe, On: piece})
		}
	}
}

func (b battle) offerOpportunity(t Task) {
	switch {
	case !b.threatens(t.By, t.On) || !b.Pieces[t.On].OnField():
	case b.Fight.Answer(t.By, resolve.OpportunityAttack) == resolve.Ask:
		b.ask(t, t.By)
	default:
		b.takeOpportunity(t, true)
	}
}

func (b battle) takeOpportunity(t Task, yes bool) {
	if b.Pieces[t.By].Forbore = b.now(); yes {
		b.report(plain, "%s provoked an opportunity attack from %s.", t.On, t.By)
		b.Fight.Opportune(t.By, t.On)
	}
}
