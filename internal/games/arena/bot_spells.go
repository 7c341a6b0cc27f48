package arena

import (
	"cmp"

	"houserules/internal/base/dice"
	"houserules/internal/content/dcc"
	"houserules/internal/engine/game"
)

// A knack is one of the rules' spells as a character casts it.
type knack struct {
	spell   int
	hostile bool
	carry   int     // its range, in squares
	damage  float64 // the mean of a casting with no spellburn, failures included
	rows    []row
}

// A row is a result of a spell, with the means of its dice.
type row struct {
	*dcc.Result
	to                     int     // the highest check that gives it
	each, damage, duration float64 // the damage is of all its missiles
	healing                float64 // of the caster
	hinders                float64 // 1 if the victim loses whole turns
}

// outcomes are the worth of each of a knack's rows.
type outcomes [dcc.MaxResults]float64

func knackOf(index int, spell *dcc.Spell, c *dcc.Character) knack {
	const longest = 3 // rounds; a character seldom lives longer
	k := knack{spell: index, hostile: spell.Aim == "" || spell.Aim == "enemy", carry: cmp.Or(spell.Range/5, Size)}
	var damages outcomes
	for i := range spell.Results {
		result := &spell.Results[i]
		r := row{Result: result, to: 2 * dcc.MaxCheck, each: result.Damage.At(c.Level).Mean(), duration: longest}
		for _, later := range spell.Results[i:] {
			if later.From > r.From {
				r.to = min(r.to, later.From-1)
			}
		}
		if r.damage = r.each; r.Spread == "missiles" || r.Spread == "single" {
			r.damage *= max(1, r.Targets.At(c.Level).Mean())
		}
		r.healing = d(min(r.HitDice, max(1, c.Level)), c.HitDie()).Mean() + r.Healing.At(c.Level).Mean()
		if !r.Rounds.IsZero() {
			r.duration = min(longest, r.Rounds.At(c.Level).Mean())
		}
		if r.Condition == "out" || r.Condition == "stunned" {
			r.hinders = 1
		} else if r.Condition != "" || r.Boon.Attack < 0 || r.Boon.AC < 0 {
			r.hinders = 0.4
		}
		k.rows, damages[i] = append(k.rows, r), r.damage
	}
	k.damage = k.expect(&damages, c.SpellCheck, 2, 20, 0)
	return k
}

// expect is the mean worth of a check with some bonus, on a die that must show at least so much.
func (k *knack) expect(worths *outcomes, bonus, least, die int, failure float64) float64 {
	sum := -failure * float64(min(die, max(least, k.rows[0].From-bonus)-1))
	for i := range k.rows {
		if faces := min(die, k.rows[i].to-bonus) - max(least, k.rows[i].From-bonus) + 1; faces > 0 {
			sum += float64(faces) * worths[i]
		}
	}
	return sum / float64(die)
}

// outcomes values each result of a spell on a piece.
func (t *thought) outcomes(k *knack, o *Piece) (worths outcomes) {
	if o.Seat == t.seat {
		for i := range k.rows {
			worths[i] = t.help(k, &k.rows[i], o)
		}
		return worths
	}
	if t.shieldedFrom(k.spell, o) {
		return worths
	}
	feet, life, others := 5*t.pc(t.seat).gap(o), float64(o.life()), -1.0
	for i := range k.rows {
		r := &k.rows[i]
		if r.Range > 0 && feet > r.Range || r.MaxHD > 0 && t.hitDice(o) > r.MaxHD {
			continue
		}
		worths[i] = t.bane(k, r, o)
		if left := r.damage - life - r.each/2; r.Spread == "missiles" && left > 0 {
			if others < 0 {
				others = t.lifeInSight(k, o)
			}
			worths[i] += spillWorth * atMost(others, left)
		}
	}
	return worths
}

// lifeInSight is what it would take to kill the other rival characters that a spell could be turned on.
func (t *thought) lifeInSight(k *knack, first *Piece) (life float64) {
	const wasted = 4
	for seat := range t.Players {
		if o := &t.Pieces[seat]; o != first && t.mayInvoke(t.pc(t.seat), k.spell, o) && !t.shieldedFrom(k.spell, o) {
			life += float64(o.life()) + wasted
		}
	}
	return life
}

// bane is the worth of a result on an enemy.
func (t *thought) bane(k *knack, r *row, o *Piece) (worth float64) {
	lands, damage := 1.0, r.damage
	if r.Save != "" {
		lands = likely(float64(cmp.Or(r.DC, r.From+1)-1-t.saveBonus(o, r.Save)) / 20)
		if r.OnSave != "damage" {
			damage *= lands + (1-lands)/2*float64(game.OneIf(r.OnSave == "half"))
		}
	}
	if damage > 0 {
		worth = t.harm(o, damage)
	}
	if r.hinders == 0 || !o.armed() || t.charmOf(o, k.spell) != none {
		return worth
	}
	if condition, ok := conditionNamed(r.Condition); ok && o.is(condition) {
		return worth
	}
	blow := t.prowess(o).melee
	return worth + hinderWorth*lands*r.hinders*r.duration*blow.damage*blow.count/float64(1+game.OneIf(!o.isPC()))
}

// help is the worth of a result on the caster.
func (t *thought) help(k *knack, r *row, o *Piece) (worth float64) {
	if wounds := float64(o.MaxHP - o.HP); r.healing > 0 {
		worth = atMost(wounds, r.healing) * healWorth * (1 + 1.8*wounds/float64(o.MaxHP))
	}
	if r.Cures > 0 {
		_, curable := o.curable(r.Cures)
		worth += 4 * float64(game.OneIf(curable))
	}
	each := wardWorth * float64(r.Boon.AC+3*game.OneIf(r.Boon.StopsMissiles))
	if r.Boon.Touch == (dice.Formula{}) {
		each += blessWorth * float64(r.Boon.Attack+2*r.Boon.Damage)
	}
	if each > 0 && t.charmOf(o, k.spell) == none {
		worth += each * atMost(r.duration, t.future())
	}
	return worth
}

// failure is what a failed check would cost: a wizard or an elf must then burn a point for each casting.
func (t *thought) failure(k *knack) float64 {
	switch sheet := t.sheet(t.seat); {
	case !sheet.Class.Arcane():
		return 0.3 // a wider range of disapproval
	case k == sheet.bolt && t.Players[t.seat].Lost>>k.spell&1 == 0:
		return lossPrice * t.future()
	}
	return 0
}

// casting is the worth of a spell with some more points of spellburn.
func (t *thought) casting(k *knack, worths *outcomes, points int) float64 {
	player, bonus := &t.Players[t.seat], t.spellBonus(t.seat, k.spell)+points
	if player.Burn+points >= certainBurn {
		return k.expect(worths, bonus+19+t.sheet(t.seat).Level, 1, 1, 0)
	}
	return k.expect(worths, bonus, 2+player.Disapproval, t.actionDie(t.piece), t.failure(k))
}

func (t *thought) invoke(k *knack, o *Piece) float64 {
	if !o.isPC() && (o.Seat == t.seat || t.harm(o, float64(o.life())) < t.most) {
		return 0
	}
	worths := t.outcomes(k, o)
	return t.casting(k, &worths, 0)
}

// burnable is how many points of spellburn a seat has left.
func (s *State) burnable(seat game.Seat) int {
	scores := &s.Players[seat].Scores
	return (max(1, scores.Strength) + max(1, scores.Agility) + max(1, scores.Stamina) - 3) * game.OneIf(s.sheet(seat).Class.Arcane())
}

// bestBurn is the worth of a spell, less the price of the further spellburn that suits it best.
// Points are cheaper as the match runs out, but some are kept for bringing back a lost spell.
func (t *thought) bestBurn(k *knack, o *Piece) (most float64, points int) {
	worths, player, left := t.outcomes(k, o), &t.Players[t.seat], t.burnable(t.seat)
	if player.Lost>>k.spell&1 == 0 || player.Burn > 0 {
		most = t.casting(k, &worths, 0)
	}
	price, free := burnPrice*t.future(), float64(left)-t.future()
	for _, total := range [...]int{1, 4, 7, 10, 13, 16, certainBurn} {
		more := min(total-player.Burn, left)
		if more < 1 {
			continue
		}
		kept := atLeast(0, float64(more)-atLeast(0, free))
		if worth := t.casting(k, &worths, more) - price*float64(more) - reservedFee*kept - 0.01; worth > most {
			most, points = worth, more
		}
		if more == left {
			break
		}
	}
	return most, points
}

// A burn is a casting that wants more spellburn.
type burn struct {
	*knack
	points int
	worth  float64
}

// burns yields the castings on a rival character that want more spellburn.
func (t *thought) burns(yield func(burn) bool) {
	spells := t.sheet(t.seat).spells
	for i := range spells {
		for seat := 0; seat < len(t.Players) && spells[i].hostile; seat++ {
			if k, o := &spells[i], &t.Pieces[seat]; t.mayInvoke(t.piece, k.spell, o) {
				if worth, points := t.bestBurn(k, o); points > 0 && !yield(burn{k, points, worth}) {
					return
				}
			}
		}
	}
}

// burnPlan is the best of those, and has no knack if there is none.
func (t *thought) burnPlan() (best burn) {
	for b := range t.burns {
		if b.worth > best.worth {
			best = b
		}
	}
	return best
}

// burnsOn reports whether a character who has begun to spellburn wants another point.
func (t *thought) burnsOn() bool {
	if p := t.piece; !p.isPC() || t.Players[t.seat].Burn == 0 || !p.able() || p.is(Mute) || t.actionsLeft(p) == 0 {
		return false
	}
	for range t.burns {
		return true
	}
	return false
}

// fuel is the score to spellburn: Stamina first, and Agility last, since that is armour class and aim.
func (t *thought) fuel() int {
	const strength, agility, stamina = 0, 1, 2
	switch scores := &t.Players[t.seat].Scores; {
	case scores.Stamina > 1:
		return stamina
	case scores.Strength > 1:
		return strength
	}
	return agility
}

func (t *thought) spellburn(ability int) float64 {
	if ability != t.fuel() {
		return -1
	}
	return t.burnPlan().worth
}
