package resolve

import (
	"math"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

func (f *Fight) weaken(t *Task) {
	stat := t.Step.n.Score
	lost, score := &f.Fighters[t.On].Weakened[stat], min(f.scored(t.On, stat).Scores[stat], math.MaxInt8)
	if score == 0 {
		return // a wall has none to lose
	}
	*lost = int8(min(score, int(*lost)+max(0, f.throw(t.By, "%s: points drained", t.Step.n.Weakens))))
	if f.narrating() {
		f.env.Tell(f.audience(t.On), "%s: %s %d.", f.name(t.On), game.Name(stat.String()), score-int(*lost))
	}
	if int(*lost) == score {
		f.world.Befall(t.Maker, t.On, fifth.Killed)
	}
}

// weakness is what a weakened score takes off a roll that is made with it.
func (f *Fight) weakness(who int, stats fifth.Stats) (less int) {
	if lost := &f.Fighters[who].Weakened; *lost != [6]int8{} {
		for stat := range stats.All() {
			score := f.scored(who, stat).Scores[stat]
			less += score/2 - max(0, score-int(lost[stat]))/2
		}
	}
	return less
}

// dullness is what a weakened mind takes off a spell's DC and its roll to hit. A caster is taken to use its best mental score.
func (f *Fight) dullness(who int, d *Deed) int {
	if who == Nobody || d.origin.Spell == nil || f.Fighters[who].Weakened == [6]int8{} {
		return 0
	}
	mental := fifth.SetOf(fifth.Intelligence, fifth.Wisdom, fifth.Charisma)
	return f.weakness(who, fifth.SetOf(best(mental, f.sheet(who).mind.Scores)))
}
