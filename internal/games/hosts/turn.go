package hosts

import (
	"cmp"
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
)

// rollInitiative makes one plain roll for each unit and individual. Ties go to
// the higher Dexterity, and then to the side that wins a toss.
func (b battle) rollInitiative() {
	rolls := b.scratch.rolls[:0]
	for i := range b.Pieces {
		rolls = append(rolls, b.d20Roll(i, "%s: initiative", b.Pieces[i].Edge))
		b.Order = append(b.Order, i)
	}
	b.scratch.rolls = rolls
	faces := b.RollAll(rolls)
	for i := range b.Pieces {
		p := &b.Pieces[i]
		p.Initiative = p.Edge.Keep(faces[:rolls[i].Count]) + b.kit(i).Scores.Modifier(fifth.Dexterity)
		p.Edge, faces = mob.Level, faces[rolls[i].Count:]
	}
	toss := b.Draw(0, 2)
	slices.SortStableFunc(b.Order, func(x, y int) int {
		p, q := &b.Pieces[x], &b.Pieces[y]
		return cmp.Or(q.Initiative-p.Initiative,
			b.kit(y).Scores[fifth.Dexterity]-b.kit(x).Scores[fifth.Dexterity], (p.Side^toss)-(q.Side^toss))
	})
	b.openRound()
}

func (b battle) openRound() {
	b.Round++
	b.Turn.Index = 0
	if b.Narrating() {
		b.Say("Round %d", b.Round).In(game.Heading)
	}
}

func (b battle) nextTurn() {
	if b.Turn.Index == len(b.Order)-1 && b.outOfTime() {
		return
	}
	b.Turn = Turn{Index: b.Turn.Index + 1, Made: b.Turn.Made[:0]}
	if b.Turn.Index == len(b.Order) {
		b.openRound()
	}
}

// openTurn does what happens at the start of a piece's turn.
func (b battle) openTurn() {
	i := b.active()
	p := &b.Pieces[i]
	if !p.OnField() {
		b.Turn.Phase = closed
		return
	}
	b.Turn.Phase = acting
	p.Reacted, p.Dodging, p.Legendary = false, false, 0
	if p.Fate == Dying {
		b.deathSave(i)
	}
	if !p.fighting() {
		return
	}
	b.regenerate(i)
	b.recharge(i)
	b.openingMorale(i)
	b.Turn.Move = b.speed(i)
	if p.Conditions.Has(fifth.Prone) && b.Turn.Move > 0 && p.able() {
		b.Turn.Move -= b.Turn.Move / 2
		b.cure(i, fifth.SetOf(fifth.Prone))
	}
	if !p.able() && b.Narrating() {
		b.Say("%s could not act: %s.", b.name(i), conditionNames(p.Conditions&unable))
	}
}

// regenerate heals the tally only, and so raises nobody.
func (b battle) regenerate(i int) {
	p := &b.Pieces[i]
	healed := min(b.kit(i).Traits.Regeneration.HP, p.Tally)
	if healed > 0 && !p.Seared {
		p.Tally -= healed
		if b.Narrating() {
			b.Say("%s regenerated %d.", b.name(i), healed)
		}
	}
	p.Seared = false
}

func (b battle) recharge(i int) {
	p := &b.Pieces[i]
	for n, l := range b.kit(i).limits {
		spent := &p.Spent[maxSlot+1+n]
		if l.Recharge == 0 || *spent == 0 {
			continue
		}
		if b.Sum(game.Roll{Owner: b.owner(i), Count: 1, Sides: 6, Why: "%s: recharge", Who: p.Name}) >= l.Recharge {
			*spent = 0
			if b.Narrating() {
				b.Say("%s recharged %s.", b.name(i), game.Name(l.name))
			}
		}
	}
}

// closeTurn runs down durations, and lets legendary creatures act.
func (b battle) closeTurn() {
	i := b.active()
	p := &b.Pieces[i]
	b.Turn.Phase = closed
	b.wearOff(i)
	if p.Focus.Rounds == 1 {
		b.loseFocus(i)
	} else if p.Focus.Rounds > 0 {
		p.Focus.Rounds--
	}
	if p.Casting.Rounds > 0 && !b.Turn.Sustained {
		p.Casting = Spellwork{}
		b.report(plain, "%s broke off a long casting.", i)
	}
	for _, other := range slices.Backward(b.Order) {
		if other != i && !b.Pieces[other].Unit && b.kit(other).Legendary.Actions > 0 {
			b.push(Task{Kind: legendary, By: other})
		}
	}
}
