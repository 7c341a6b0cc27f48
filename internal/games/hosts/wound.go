package hosts

import (
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/mob"
)

func (w *world) Harm(wound resolve.Wound) {
	w.push(Task{Kind: wounding, By: wound.By, On: wound.On, Wound: wound})
}

// wound applies damage to the tally, and all that follows from the losses.
func (b battle) wound(w resolve.Wound) {
	by, on := w.By, w.On
	p := &b.Pieces[on]
	if w.Amount == 0 || !p.OnField() {
		return
	}
	if p.down() {
		b.woundFallen(w)
		return
	}
	before, amount := p.Ranks, b.Fight.Shield(w)
	blow := p.Take(amount)
	spared := b.spare(&blow, w)
	cost := amount
	if p.Unit {
		cost = blow.Killed()
	}
	if p.Stung += cost; !p.Work {
		b.credit(by, on, w.Amount-blow.Excess, blow.Killed())
	}
	if b.Narrating() && amount > 0 {
		b.sayWound(on, amount, before, blow, spared)
	}
	if cost > 0 {
		b.Cue(on, -cost)
	}
	if blow.Killed() > 0 && p.Unit {
		b.Fight.Died(on, by, blow.Killed())
	}
	withered := b.Fight.Wounded(w, blow.Killed())
	switch p = &b.Pieces[on]; {
	case !p.fighting():
	case p.Alive == 0 && p.Work:
		b.breach(by, on)
	case p.Alive == 0 && p.Unit:
		b.destroy(by, on)
	case p.Alive == 0 && (blow.Excess >= p.HP && !b.Fight.Has(on, fifth.Undying) || w.Slays || b.Fight.Conjured(on)), withered && !p.Unit:
		b.kill(by, on)
	case p.Alive == 0:
		b.fall(by, on)
	case p.Unit && b.thinned(p) && !p.Halved:
		p.Halved = true
		b.Shaken = append(b.Shaken, Scare{Unit: on, Cause: halved, By: by})
	}
}

func (b battle) credit(by, on, damage, killed int) {
	if b.Pieces[on].Lost += killed; killed > 0 {
		b.Bloodshed = b.Round
	}
	if by != none && b.foes(by, on) {
		b.Pieces[by].Dealt += damage
		b.Pieces[by].Slain += killed
	}
}

// spare leaves some of the fallen at 1 hit point, as Death Ward and Undead Fortitude do.
func (b battle) spare(blow *mob.Blow, w resolve.Wound) int {
	if blow.Fallen == 0 {
		return 0
	}
	p := &b.Pieces[w.On]
	saved := b.Fight.Endure(w, blow.Fallen, !p.Unit && blow.Excess >= p.HP)
	if !p.Unit && saved > 0 {
		p.Alive, p.Tally, blow.Fallen = 1, p.HP-1, 0
		return 1
	}
	return p.Spare(blow, saved)
}

func (b battle) sayWound(on, amount int, before mob.Ranks, blow mob.Blow, spared int) {
	p := &b.Pieces[on]
	var e *game.Entry
	if p.Unit {
		e = b.Say("%s took %d damage: %d died, %d left.", b.name(on), amount, blow.Killed(), p.Alive)
	} else {
		e = b.Say("%s took %d damage: %d of %d hit points left.", b.name(on), amount, p.Left(), p.HP)
	}
	if p.Unit && p.Alive > 0 && blow.Killed()*4 >= before.Alive {
		e.In(game.Bad)
	}
	if blow.Buffered > 0 {
		e.Detail("Temporary hit points took %d.", blow.Buffered)
	}
	if blow.Frail > 0 {
		e.Detail("%d at 1 hit point died first.", blow.Frail)
	}
	if p.Unit {
		added := amount - blow.Buffered - blow.Frail
		e.Detail("Tally %d + %d = %d, at %d hit points each: %d carried over", before.Tally, added, before.Tally+added, p.HP, p.Tally)
	}
	if spared > 0 {
		e.Detail("%d stayed standing at 1 hit point.", spared)
	}
}

// remove takes a piece off the field.
func (b battle) remove(piece int, fate Fate) {
	p := &b.Pieces[piece]
	p.Fate = fate
	if other := p.With; other != none {
		b.part(piece)
		if p.Unit {
			b.push(Task{Kind: rejoining, By: other})
		}
	}
	b.Fight.Fell(piece)
}

func (b battle) destroy(by, unit int) {
	b.alarm(unit, friendDied)
	b.remove(unit, Dead)
	b.record(Destroyed, unit, by)
	b.report(game.Bad, "%s: destroyed.", unit)
}

// Heal takes healing off the tally. Mending, as by regeneration, raises nobody.
func (w *world) Heal(on, amount int, mending bool) {
	p := &w.Pieces[on]
	if mending && !p.down() {
		amount = min(amount, p.Tally)
	}
	if amount <= 0 || !p.OnField() {
		return
	}
	if p.down() {
		w.raise(on)
		p.Tally = p.HP
	}
	raised := p.Heal(amount)
	p.Lost = max(0, p.Lost-raised)
	switch {
	case !w.Narrating():
	case mending:
		w.Say("%s regenerated %d.", w.name(on), amount)
	case p.Unit:
		w.Say("%s healed %d: %d back on their feet, %d in all.", w.name(on), amount, raised, p.Alive).In(game.Good)
		if raised > 0 {
			w.Cue(on, raised)
		}
	default:
		w.Say("%s healed %d: %d of %d hit points.", w.name(on), amount, p.Left(), p.HP).In(game.Good)
		w.Cue(on, amount)
	}
}

// raise brings an individual back with 1 hit point, lying where it fell.
func (b battle) raise(piece int) {
	p := &b.Pieces[piece]
	p.Fate, p.Alive, p.Tally, p.Successes, p.Failures, p.Lost = Fighting, 1, p.HP-1, 0, 0, max(0, p.Lost-1)
	b.Fight.Topple(piece)
}

// Bolster gives temporary hit points, which never add up.
func (w *world) Bolster(on int, each float64, creatures int) {
	p := &w.Pieces[on]
	if creatures == 0 {
		p.Temporary = 0
		return
	}
	if p.Temporary = max(p.Temporary, mob.Multiply(each, creatures)); w.Narrating() {
		w.Say("%s: %d temporary hit points.", w.name(on), p.Temporary).In(game.Good).Detail("%d × %v", creatures, each)
	}
}

func (w *world) Swell(on, by int) {
	p := &w.Pieces[on]
	if p.HP = max(1, p.HP+by); p.down() && by > 0 {
		w.Heal(on, by, false)
	}
	p.Tally = max(1-p.HP, min(p.Tally, p.HP-1))
}

func (w *world) Befall(by, on int, fate fifth.Fate) {
	switch p := &w.Pieces[on]; {
	case fate == fifth.Revived && p.Unit && p.fighting():
		w.Heal(on, p.HP, false)
	case fate == fifth.Revived && p.Fate == Dead && !p.Unit && !p.Work:
		w.raise(on)
		w.report(game.Good, "%s is alive again.", on)
	case fate == fifth.Revived, !p.OnField() && p.Fate != Away:
	case fate == fifth.Stabilised:
		if p.Fate == Dying {
			w.stabilise(on)
		}
	case fate == fifth.Gone:
		w.remove(on, Vanished)
		w.report(plain, "%s is gone.", on)
	case p.Unit || p.Work:
		w.wound(resolve.Wound{By: by, On: on, Amount: p.Left() + p.Temporary})
	case fate == fifth.Killed || p.fighting():
		w.credit(by, on, p.Left(), p.Alive)
		if p.Alive, p.Tally = 0, 0; fate == fifth.Killed {
			w.kill(by, on)
		} else {
			w.fall(by, on)
		}
	}
}
