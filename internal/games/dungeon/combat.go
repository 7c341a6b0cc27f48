package dungeon

import (
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon/board"
)

const (
	holdBonus  = 2
	dashNumber = 13 // what a Magic Sword needs where the card has a dash
)

// A blow is one way of rolling to kill.
type blow struct {
	column              int
	sword, talent, hold int  // bonuses
	cutsDash            bool // a dash counts as dashNumber
	twice               bool // the higher of two rolls counts
}

func (b blow) bonus() int { return b.sword + b.talent + b.hold }

// number is what the blow must total, or 0 if it cannot hurt the monster.
func (b blow) number(m *Monster) int {
	if m.ToHit[b.column] == 0 && b.cutsDash {
		return dashNumber
	}
	return m.ToHit[b.column]
}

// atLeast is the chance that two dice total each number or more.
var atLeast = [...]float64{1, 1, 1, 35. / 36, 33. / 36, 30. / 36, 26. / 36, 21. / 36, 15. / 36, 10. / 36, 6. / 36, 3. / 36, 1. / 36, 0}

func (b blow) chance(m *Monster) float64 {
	number := b.number(m)
	if number == 0 {
		return 0
	}
	p := atLeast[min(max(number-b.bonus(), 0), len(atLeast)-1)]
	if b.twice {
		return p * (2 - p)
	}
	return p
}

// meanChance is the blow's chance against a level's monster cards, traps aside.
func (r *Rules) meanChance(b blow, level int) float64 {
	sum, count := 0.0, 0.0
	for c := r.monsterSpan[level].first; c < r.monsterSpan[level].end; c++ {
		if m := &r.monsters[c]; m.Trap == "" {
			sum, count = sum+b.chance(m), count+1
		}
	}
	return sum / count
}

func (r *Rules) weapon(class Class, sword int, sneaking bool) blow {
	return blow{column: int(class), sword: sword, talent: r.bonus[class], cutsDash: sword > 0, twice: sneaking && r.sneakAttack}
}

func (s *State) weapon(seat game.Seat, sneaking bool) blow {
	return s.rules.weapon(s.classOf(seat), s.Heroes[seat].Sword, sneaking)
}

func (r *Rules) spell(verb game.Verb, class Class, sword int) blow {
	switch {
	case verb == Hold:
		b := r.weapon(class, sword, false)
		b.hold, b.cutsDash = holdBonus, b.cutsDash || r.holdBeatsDash
		return b
	case verb == Fireball:
		return blow{column: fireballColumn}
	case class == Cleric:
		return blow{column: r.lanceColumn}
	}
	return blow{column: lightningColumn}
}

// twoDice rolls for a hero. A Fighter's doubles restore an Action Point.
func (s *State) twoDice(seat game.Seat, why string, env *game.Env) int {
	roll := s.roll(seat, 2, why)
	roll.Total = !s.hasPoints(seat)
	faces := env.Roll(roll)
	s.doubles(seat, faces, env)
	return faces[0] + faces[1]
}

func (s *State) hasPoints(seat game.Seat) bool {
	return s.classOf(seat) == Fighter && s.rules.points > 0
}

func (s *State) doubles(seat game.Seat, faces []int, env *game.Env) {
	h := &s.Heroes[seat]
	switch {
	case faces[0] != faces[1] || !s.hasPoints(seat):
	case s.rules.latePoints && seat == s.Up:
		s.Turn.Earned++
	case h.Points < s.rules.points:
		if h.Points++; env.Narrating() {
			env.Say("Doubles: %s regains an Action Point.", s.name(seat))
		}
	}
}

// strike rolls a blow at the foe, and reports whether it killed.
func (s *State) strike(b blow, env *game.Env) bool {
	monster := &s.rules.monsters[s.foe().Monster]
	number := b.number(monster)
	if number == 0 {
		if env.Narrating() {
			env.Say("%s cannot hurt the %s that way.", s.name(s.Up), game.Name(monster.Name)).Detail("Its card shows a dash.")
			env.Cue(s.Turn.Foe.piece(), 0)
		}
		return false
	}
	roll := s.twoDice(s.Up, "%s attacks", env)
	if b.twice {
		roll = max(roll, s.twoDice(s.Up, "%s rolls again for Sneak Attack", env))
	}
	killed := roll+b.bonus() >= number
	if env.Narrating() {
		s.tellBlow(b, monster, roll, killed, env)
	}
	return killed
}

func (s *State) tellBlow(b blow, monster *Monster, roll int, killed bool, env *game.Env) {
	var entry *game.Entry
	if killed {
		entry = env.Say("%s slays the %s.", s.name(s.Up), game.Name(monster.Name)).In(game.Good)
		env.Cue(s.Turn.Foe.piece(), -1)
	} else {
		entry = env.Say("%s misses the %s.", s.name(s.Up), game.Name(monster.Name))
		env.Cue(s.Turn.Foe.piece(), 0)
	}
	terms := []game.Text{game.T("Rolled %d", roll)}
	if b.sword != 0 {
		terms = append(terms, game.T("%+d for the sword", b.sword))
	}
	if b.hold != 0 {
		terms = append(terms, game.T("%+d for Hold Monster", b.hold))
	}
	if b.talent != 0 {
		terms = append(terms, game.T("%+d for the class", b.talent))
	}
	if len(terms) == 1 {
		entry.Detail("Rolled %d against %d.", roll, b.number(monster))
		return
	}
	entry.Detail("%s: %d against %d.", game.Join(terms), roll+b.bonus(), b.number(monster))
}

func (s *State) attack(b blow, env *game.Env) {
	switch {
	case !s.meet(env):
	case s.strike(b, env):
		s.loot(env)
		s.endTurn(env)
	case s.hero().Points > 0 && !s.Turn.Spent && b.number(&s.rules.monsters[s.foe().Monster]) != 0:
		s.Phase = Missed
	default:
		s.strikeBack(env)
	}
}

func (s *State) again(env *game.Env) {
	s.Turn.Spent = true
	if s.hero().Points--; env.Narrating() {
		env.Say("%s spends an Action Point.", s.name(s.Up))
	}
	s.attack(s.weapon(s.Up, false), env)
}

// A wound is a result of a monster's striking back.
type wound int

const (
	unhurt wound = iota
	stunned
	hurt
	seriouslyHurt
	crushed
)

var (
	wounds     = [...]wound{6: stunned, 7: stunned, 8: hurt, 9: hurt, 10: hurt, 11: seriouslyHurt, 12: crushed}
	woundNames = [...]string{"a miss", "Stunned", "Hurt", "Seriously Hurt", "Crushed"}
)

func (r *Rules) protects(class Class) bool { return class == Cleric && r.protection }

func (s *State) held() bool {
	return slices.ContainsFunc(s.Heroes, func(h Hero) bool { return h.Holding == s.Turn.Foe })
}

func (s *State) strikeBack(env *game.Env) {
	monster := s.rules.monsters[s.foe().Monster].Name
	if s.held() {
		if env.Narrating() {
			env.Say("The %s is held, and cannot strike back.", game.Name(monster))
		}
		s.endTurn(env)
		return
	}
	counts := s.rules.monsterDoubles && s.hasPoints(s.Up)
	faces := env.Roll(game.Roll{Owner: s.Up, Count: 2, Sides: 6, Why: "The %s strikes back", Who: monster, Total: !counts})
	rolled := wounds[faces[0]+faces[1]]
	if counts {
		s.doubles(s.Up, faces, env)
	}
	suffered := rolled
	if s.rules.protects(s.class()) {
		suffered = max(rolled-1, unhurt)
	}
	if s.counts(rolled, suffered) {
		s.hero().Crushed++
	}
	if env.Narrating() {
		s.tellWound(monster, rolled, suffered, env)
	}
	s.suffer(suffered, env)
}

func (s *State) tellWound(monster string, rolled, suffered wound, env *game.Env) {
	var entry *game.Entry
	if suffered == unhurt {
		entry = env.Say("The %s misses %s.", game.Name(monster), s.name(s.Up))
		env.Cue(int(s.Up), 0)
	} else {
		entry = env.Say("%s is %s.", s.name(s.Up), game.Name(woundNames[suffered])).In(game.Bad)
	}
	if rolled != suffered {
		entry.Detail("Protection turns %s into %s.", game.Name(woundNames[rolled]), game.Name(woundNames[suffered]))
	}
	switch suffered {
	case hurt:
		entry.Detail("Drop a treasure, go back a space and lose a turn.")
	case seriouslyHurt:
		entry.Detail("Drop half your treasures and go to the Great Hall.")
	case crushed:
		entry.Detail("Drop everything and start again in the Great Hall.")
	case unhurt, stunned:
	}
}

func (s *State) suffer(w wound, env *game.Env) {
	switch h := s.hero(); w {
	case unhurt:
	case stunned:
		s.drop(1, env)
	case hurt:
		s.drop(1, env)
		s.jump(s.retreat())
		h.Lost++
	case seriouslyHurt:
		s.drop((h.cards+1)/2, env)
		s.jump(board.Hall)
	case crushed:
		s.drop(h.cards, env)
		if s.restart(s.class()); !s.slain() {
			s.replace(env)
			return
		}
	}
	s.endTurn(env)
}
