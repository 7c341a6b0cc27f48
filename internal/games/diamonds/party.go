package diamonds

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/content/party"
	"houserules/internal/engine/game"
)

// MaxParty is the most characters in an escape.
const MaxParty = 24

const maxHP = 9999

// Content is the part of a setup that is not options.
type Content struct {
	Party []Member `json:"party,omitempty" jsonschema:"The characters whose hit points a megadungeon escape stakes"`
}

// A Member is a character as the other games take one, except that 0 hit points
// are not the same as none given. Either hp or max_hp stands for both.
type Member struct {
	hero.Character
	HP *int `json:"hp,omitempty"`
}

// A Character is one of an escaping party.
type Character struct {
	Name  string `json:"name"`
	HP    int    `json:"hp"`
	MaxHP int    `json:"max_hp"`
}

const example = `# The party of a megadungeon escape (mode: escape), with hit points now and when unhurt.
party:
  - {name: Fighter, hp: 36, max_hp: 44}
  - {name: Cleric, hp: 30, max_hp: 38}
  - {name: Rogue, hp: 33, max_hp: 33}
  - {name: Wizard, hp: 19, max_hp: 27}
`

// Sample escapes when a setup names no party and none is kept.
func Sample() []Member {
	return []Member{member("Fighter", 36, 44), member("Cleric", 30, 38), member("Rogue", 33, 33), member("Wizard", 19, 27)}
}

func member(name string, hp, most int) Member {
	return Member{Character: hero.Character{Name: name, MaxHP: most}, HP: &hp}
}

// party is those who are listed, or else tonight's, with their campaign.
func (c *Content) party(shelf game.Shelf) (characters []Character, campaign string, err error) {
	members := c.Party
	if len(members) == 0 {
		company, err := party.Tonight(shelf, "")
		if err != nil {
			return nil, "", err
		}
		if campaign = company.Campaign; company.Sample {
			members, company.Here = Sample(), nil
		}
		for _, c := range company.Here {
			sheet := c.Sheet()
			members = append(members, member(c.Name, sheet.HPNow, sheet.HP.Value))
		}
	}
	for _, m := range members {
		hp := *cmp.Or(m.HP, &m.MaxHP)
		characters = append(characters, Character{Name: words.Line(m.Name), HP: hp, MaxHP: cmp.Or(m.MaxHP, hp)})
	}
	_, err = fullStrength(characters)
	return characters, campaign, err
}

// Results implements game.Keeper.
func (s *State) Results() []game.Result {
	r := s.rules
	if r.Campaign == "" {
		return nil
	}
	if !s.Ended {
		return party.Results(r.Campaign, nil, nil)
	}
	end := &party.Ending{Title: "The megadungeon escape", Result: s.Result(), Story: []game.Text{game.T("They faced %d cards in %d rooms.", s.Faced, s.Rooms)}}
	for i, c := range r.Party {
		end.Changes = append(end.Changes, party.Wounds(c.Name, c.HP, int(s.HP[i]), c.MaxHP))
	}
	return party.Results(r.Campaign, nil, end)
}

// Again implements game.Keeper. Nobody joins an escape.
func (s *State) Again(any) {}

// leader is the seat of the character who chooses in this room. Those who can stand take turns.
func (s *State) leader() game.Seat {
	at := (s.Rooms - 1) % len(s.HP)
	for s.HP[at] == 0 {
		at = (at + 1) % len(s.HP)
	}
	return game.Seat(1 + at)
}

// fullStrength checks a party and adds up its maximum hit points.
func fullStrength(party []Character) (int32, error) {
	if len(party) > MaxParty {
		return 0, game.Faultf("party", "a party has at most %d characters, not %d", MaxParty, len(party))
	}
	var full, now int
	for i, c := range party {
		path := fmt.Sprintf("party[%d]", i)
		switch {
		case c.Name == "" || len(c.Name) > game.MaxLine:
			return 0, game.Faultf(path, "a character needs a name of up to %d letters", game.MaxLine)
		case slices.ContainsFunc(party[:i], func(other Character) bool { return other.Name == c.Name }):
			return 0, game.Faultf(path+".name", "two characters are called %s", c.Name)
		case c.MaxHP < 1 || c.MaxHP > maxHP:
			return 0, game.Faultf(path, "%s needs a max_hp from 1 to %d", c.Name, maxHP)
		case c.HP < 0 || c.HP > c.MaxHP:
			return 0, game.Faultf(path+".hp", "%s has %d hit points, which is not from 0 to their max_hp of %d", c.Name, c.HP, c.MaxHP)
		}
		full, now = full+c.MaxHP, now+c.HP
	}
	if now == 0 {
		return 0, game.Faultf("party", "someone in the party needs a hit point")
	}
	return int32(full), nil
}

func (s *State) pool() int32 {
	var sum int32
	for _, hp := range s.HP {
		sum += hp
	}
	return sum
}

// spread passes a change in the party's health on to its characters, or leaves
// it owed if the players allocate and there is anything to choose.
func (s *State) spread(env *game.Env) {
	party := &s.Heroes[0]
	party.Health = max(0, party.Health)
	s.Owed = party.Health - s.pool()
	if !s.rules.allocate || len(s.HP) == 1 || party.Health == 0 || party.Health == s.rules.full {
		s.share(env)
	}
}

// share deals out what is owed a hit point at a time: damage to whoever has the
// highest fraction of their maximum, and healing to the lowest.
func (s *State) share(env *game.Env) {
	var before [MaxParty]int32
	copy(before[:], s.HP)
	party, step := s.rules.Party, int32(cmp.Compare(s.Owed, 0))
	for ; s.Owed != 0; s.Owed -= step {
		next := 0
		for i, hp := range s.HP {
			if lead := int(hp)*party[next].MaxHP - int(s.HP[next])*party[i].MaxHP; lead*int(step) < 0 {
				next = i
			}
		}
		s.HP[next] += step
	}
	if step != 0 && env.Narrating() {
		var changes []game.Text
		for i, hp := range s.HP {
			if hp != before[i] {
				changes = append(changes, s.change(i, before[i]))
			}
		}
		env.Say("%s.", game.Join(changes))
	}
}

func (s *State) assign(who int, hp int32, env *game.Env) {
	s.HP[who] += hp
	s.Owed -= hp
	if env.Narrating() {
		env.Say("%s.", s.change(who, s.HP[who]-hp))
	}
}

func (s *State) change(who int, from int32) game.Text {
	return game.T("%s %d → %d hp", s.rules.Party[who].Name, from, s.HP[who])
}

// allocations offers each character 1, 5 or as much as they can take.
func (s *State) allocations(moves []game.Move) []game.Move {
	moves = append(moves, game.Move{Verb: share})
	for i, hp := range s.HP {
		step, most := int32(-1), min(-s.Owed, hp)
		if s.Owed > 0 {
			step, most = 1, min(s.Owed, int32(s.rules.Party[i].MaxHP)-hp)
		}
		for _, amount := range [...]int32{1, 5} {
			if amount < most {
				moves = append(moves, game.Move{Verb: assign, Piece: int16(i), Target: step * amount})
			}
		}
		if most > 0 {
			moves = append(moves, game.Move{Verb: assign, Piece: int16(i), Target: step * most})
		}
	}
	return moves
}
