package hosts

import (
	"cmp"
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
)

// lairInitiative is the count on which lair actions come, losing ties.
const lairInitiative = 20

// rollInitiative makes one plain roll for each unit and individual. Ties go to
// the higher Dexterity, and then to the side that wins a toss.
func (b battle) rollInitiative() {
	rolls := b.scratch.rolls[:0]
	for i := range b.Pieces {
		if p := &b.Pieces[i]; !p.Work {
			t := b.Fight.Initiative(i)
			p.Initiative, p.Edge = t.Bonus, t.Edge()
			rolls, b.Order = append(rolls, t.D20(b.owner(i), p.Name)), append(b.Order, i)
		}
	}
	b.scratch.rolls = rolls
	faces := b.RollAll(rolls)
	for n, i := range b.Order {
		p := &b.Pieces[i]
		p.Initiative += p.Edge.Keep(faces[:rolls[n].Count])
		p.Edge, faces = resolve.Level, faces[rolls[n].Count:]
	}
	toss := b.Draw(0, 2)
	slices.SortStableFunc(b.Order, func(x, y int) int {
		p, q := &b.Pieces[x], &b.Pieces[y]
		return cmp.Or(q.Initiative-p.Initiative,
			b.kit(y).Scores[fifth.Dexterity]-b.kit(x).Scores[fifth.Dexterity], (p.Side^toss)-(q.Side^toss))
	})
	b.openBattle()
}

func (b battle) openBattle() {
	b.openRound()
	b.Fight.Start()
	b.wakeLairs(lairInitiative)
}

func (b battle) openRound() {
	b.Round++
	b.Turn.Index, b.Fight.Round = 0, b.Round
	if b.Narrating() {
		b.Say("Round %d", b.Round).In(game.Heading)
	}
}

func (b battle) nextTurn() {
	if b.Turn.Index == len(b.Order)-1 && b.outOfTime() {
		return
	}
	before := b.Pieces[b.active()].Initiative
	if b.Turn = (Turn{Index: b.Turn.Index + 1}); b.Turn.Index == len(b.Order) {
		b.openRound()
		before = lairInitiative
	}
	b.wakeLairs(before)
}

// wakeLairs offers lair actions, if the count has just passed theirs.
func (b battle) wakeLairs(before int) {
	if before < lairInitiative || b.Pieces[b.active()].Initiative >= lairInitiative {
		return
	}
	for _, piece := range slices.Backward(b.Order) {
		if b.Pieces[piece].Lair {
			b.push(Task{Kind: lurking, By: piece})
		}
	}
}

// openTurn lets abilities answer the start of a piece's turn.
func (b battle) openTurn() {
	b.Turn.Phase, b.Pieces[b.active()].Dodging = stirring, false
	b.Fight.OpenTurn(b.active())
}

// readyTurn is the rest of a turn's start.
func (b battle) readyTurn() {
	i := b.active()
	p := &b.Pieces[i]
	if b.Turn.Phase = acting; p.Fate == Dying {
		b.deathSave(i)
	}
	if !p.fighting() {
		return
	}
	b.openingMorale(i)
	speed := b.speed(i)
	if b.Turn.Move, b.Turn.Pace = speed, 1+speed; b.Fight.Rise() {
		b.Turn.Move -= speed / 2
	}
	if !b.able(i) && b.Narrating() {
		b.Say("%s could not act: %s.", b.name(i), conditionNames(b.Fight.Unable(i)))
	}
}

// keepPace gives or takes the movement that a change of speed in mid-turn does.
func (s *State) keepPace() {
	pace := 1 + s.speed(s.active())
	if t := &s.Turn; pace == 1 {
		t.Move = 0
	} else if t.Pace > 0 {
		t.Move = max(0, t.Move+pace-t.Pace)
	}
	s.Turn.Pace = pace
	// One who is felled on the way stands again, if it has the movement.
	if half := (pace - 1) / 2; s.Turn.Move >= half && len(s.Fight.Agenda) == 0 && s.Fight.Stand() {
		s.Turn.Move -= half
	}
}

func (b battle) endTurn() {
	b.Turn.Phase = ending
	b.Fight.EndTurn()
}

// closeTurn runs down durations, and lets legendary creatures act.
func (b battle) closeTurn() {
	b.Turn.Phase = closed
	if b.Fight.CloseTurn(); !b.rules.legends || !b.Pieces[b.active()].OnField() {
		return
	}
	for _, other := range slices.Backward(b.Order) {
		if other != b.active() && !b.Pieces[other].Unit && b.kit(other).LegendaryActions > 0 {
			b.push(Task{Kind: legendary, By: other})
		}
	}
}

func conditionNames(conditions fifth.Conditions) game.Text {
	return game.JoinEach(conditions.Names(), game.Name)
}
