package hosts

import "houserules/internal/engine/game"

const deathSavesNeeded = 3

// fall drops an individual to 0 hit points.
func (b battle) fall(by, piece int) {
	p := &b.Pieces[piece]
	b.loseFocus(piece)
	p.Fate, p.Casting = Dying, Spellwork{}
	b.release(piece)
	b.record(Fell, piece, by)
	b.report(game.Bad, "%s fell, and is dying.", piece)
}

// kill ends an individual. A unit whose commander is killed checks morale.
func (b battle) kill(by, piece int) {
	if unit := b.Pieces[piece].With; unit != none {
		b.Shaken = append(b.Shaken, Scare{Unit: unit, Cause: commanderKilled, By: piece})
	}
	b.remove(piece, Dead)
	b.record(Killed, piece, by)
	b.report(game.Bad, "%s is dead.", piece)
}

// deathSave is the one save that a dying commander makes in a round, however long that is.
func (b battle) deathSave(piece int) {
	p := &b.Pieces[piece]
	switch face := b.d20(piece, "%s: death save", p.grant()); {
	case face == 20:
		b.heal(piece, 1)
		return
	case face >= 10:
		p.Successes++
	case face == 1:
		p.Failures += 2
	default:
		p.Failures++
	}
	b.countDeathSaves(none, piece)
}

func (b battle) woundFallen(by, piece int, w Wound) {
	p := &b.Pieces[piece]
	p.Fate = Dying
	if p.Failures++; w.Critical {
		p.Failures++
	}
	if w.Amount >= p.HP {
		p.Failures = deathSavesNeeded
	}
	b.countDeathSaves(by, piece)
}

func (b battle) countDeathSaves(by, piece int) {
	p := &b.Pieces[piece]
	if b.Narrating() {
		b.Say("%s's death saves: %d made, %d failed.", b.name(piece), p.Successes, min(p.Failures, deathSavesNeeded))
	}
	switch {
	case p.Failures >= deathSavesNeeded:
		b.kill(by, piece)
	case p.Successes >= deathSavesNeeded:
		p.Fate, p.Successes, p.Failures = Stable, 0, 0
		b.report(plain, "%s is stable.", piece)
	}
}
