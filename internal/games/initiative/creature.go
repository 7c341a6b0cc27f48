package initiative

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/brew"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/engine/game"
)

const nobody = resolve.Nobody

// A Creature is a character or one monster. It has the number of its fighter in the Fight.
type Creature struct {
	Name   string `json:"name"`
	Of     int    `json:"of"`               // its combatant
	Letter int    `json:"letter,omitempty"` // within that, from 0

	HP        int  `json:"hp"`
	MaxHP     int  `json:"max_hp"`
	Temporary int  `json:"temporary,omitempty"`
	Corrected int  `json:"corrected,omitempty"` // the part of MaxHP that was added by hand
	Fate      Fate `json:"fate,omitempty"`
	resolve.DeathSaves

	// These count creatures from 1.
	Engages int `json:"engages,omitempty"` // whom it last attacked in melee
	Master  int `json:"master,omitempty"`  // on whose side it has been put

	Summoned bool   `json:"summoned,omitempty"`
	Spoke    string `json:"spoke,omitempty"` // the last spell that it cast this round
}

// A Fate is how a creature stands.
type Fate string

// The fates.
const (
	Fighting Fate = ""
	Dying    Fate = "dying"
	Stable   Fate = "stable" // down, but making no death saves
	Away     Fate = "away"
	Dead     Fate = "dead"
	Vanished Fate = "vanished"
)

// Monster is how moves and forms name one creature of a combatant.
func Monster(combatant, letter int) string { return fmt.Sprintf("%d.%d", combatant, letter) }

func (p *Creature) id() string { return Monster(p.Of, p.Letter) }

func (p *Creature) lost() bool { return p.Fate == Dead || p.Fate == Vanished }

// health is all that players are told of a monster's hit points.
func (p *Creature) health() string {
	switch {
	case p.HP == 0 || p.Fate == Stable:
		return "down"
	case p.HP*2 <= p.MaxHP:
		return "bloodied"
	}
	return "healthy"
}

func (s *State) combatantOf(who int) *Combatant { return &s.Combatants[s.Creatures[who].Of] }

func (s *State) seatOf(who int) game.Seat { return s.combatantOf(who).Seat }

func (s *State) name(who int) game.Text { return game.Name(s.Creatures[who].Name) }

func (s *State) isCharacter(who int) bool { return s.combatantOf(who).Kind == "" }

// hides reports whether a creature's figures are the game master's alone.
func (s *State) hides(who int) bool { return who != nobody && s.seatOf(who) == GM }

// opposes reports whether a creature fights against the party.
func (s *State) opposes(who int) bool { return s.hides(cmp.Or(s.Creatures[who].Master, 1+who) - 1) }

func (s *State) foes(a, b int) bool { return s.opposes(a) != s.opposes(b) }

func (s *State) life(who int) resolve.Life {
	switch fate := s.Creatures[who].Fate; {
	case fate == Dead:
		return resolve.Dead
	case fate == Vanished || s.combatantOf(who).Gone:
		return resolve.Gone
	case fate == Away:
		return resolve.Away
	case fate == Fighting:
		return resolve.Up
	}
	return resolve.Down
}

func (s *State) present(who int) bool { return s.life(who) <= resolve.Down }

func (s *State) able(who int) bool { return s.life(who) == resolve.Up && !s.Fight.Incapacitated(who) }

// leader is the creature whose means a combatant declares by. The lair has none.
func (s *State) leader(c *Combatant) int {
	return c.Members[max(0, slices.IndexFunc(c.Members, s.able))]
}

// beaten reports whether the monsters, or else the party, came and have nobody left who could fight on.
func (s *State) beaten(monsters bool) (came bool) {
	for who := range s.Creatures {
		if s.hides(who) != monsters {
			continue
		}
		if life := s.life(who); life == resolve.Up || life == resolve.Away || life == resolve.Down && s.Fight.Has(who, fifth.Undying) {
			return false
		}
		came = true
	}
	return came
}

// learn adds a stat block that the rules did not begin with, and gives its number.
func (s *State) learn(block fifth.Creature) (kit int, _ error) {
	kit = len(s.book.Kits)
	blocks, err := resolve.Complete(slices.Concat(s.rules.Blocks, s.Blocks, []fifth.Creature{block}), s.rules.bestiary())
	if err != nil {
		return 0, err
	}
	book, err := s.book.With(blocks[kit:])
	if err != nil {
		return 0, err
	}
	s.Blocks = slices.Concat(s.Blocks, blocks[kit:])
	s.open(book)
	return kit, nil
}

// monsterKit finds a monster's stat block, in the fight or else in the bestiary.
func (s *State) monsterKit(name string) (int, error) {
	known := func(name string) int {
		return slices.IndexFunc(s.book.Kits, func(k resolve.Kit) bool {
			return k.Name == name && !slices.ContainsFunc(s.Combatants, func(c Combatant) bool {
				return c.Seat != GM && c.Kind == "" && s.Fight.Fighters[c.Members[0]].Kit == k.Number
			})
		})
	}
	if kit := known(name); kit >= 0 {
		return kit, nil
	}
	block, err := s.rules.bestiary().Find(name)
	if err != nil {
		return 0, err
	}
	if kit := known(block.Name); kit >= 0 {
		return kit, nil
	}
	return s.learn(s.rules.brewer().Endow(block, brew.Bearer{}))
}

// enter adds a combatant, and so many creatures of one stat block.
func (s *State) enter(c Combatant, kit, count, hp int) {
	for letter := range count {
		p := Creature{Name: c.Name, Of: len(s.Combatants), Letter: letter, HP: hp, MaxHP: hp}
		if count > 1 {
			p.Name = lettered(c.Name, letter)
		}
		c.Members, s.Creatures = append(c.Members, len(s.Creatures)), append(s.Creatures, p)
		s.Fight.Join(kit)
	}
	s.Combatants = append(s.Combatants, c)
	s.equip(&s.Combatants[len(s.Combatants)-1])
}

func lettered(name string, letter int) string {
	return fmt.Sprintf("%s %c", name, 'A'+rune(letter%26)) + []string{"", "′"}[letter/26]
}

// seat brings in a character, as its last game left it.
func (s *State) seat(c hero.Character, sheet hero.Sheet) (err error) {
	kit, who := len(s.Party), len(s.Creatures)
	if kit >= len(s.rules.Party) || s.rules.Blocks == nil {
		if kit, err = s.learn(s.rules.brewer().Endow(fifth.Spellbook(s.rules.Spells).Teach(sheet.Creature), brew.Bearer{Character: &c})); err != nil {
			return err
		}
	}
	s.Party = append(s.Party, c)
	profile := s.rules.Modifiers.characterProfile(&sheet, s.book.Kits[kit].Creature)
	s.enter(Combatant{Name: c.Name, Seat: game.Seat(len(s.Party)), Profile: profile, Gone: c.Dead}, kit, 1, sheet.HP.Value)
	s.Fight.Arrive(who, c.Wear())
	switch p := &s.Creatures[who]; {
	case c.Dead:
		p.HP, p.Fate = 0, Dead
	case sheet.HPNow == 0:
		p.HP, p.Fate = 0, Stable
	default:
		p.HP, p.Temporary = sheet.HPNow, c.Temporary
	}
	return nil
}

// addGroup adds one combatant, or one for each monster if they roll apart.
func (s *State) addGroup(g Group, others int) error {
	groups, size, err := s.rules.divide(g, others)
	if err != nil {
		return err
	}
	kit, err := s.monsterKit(g.Monster)
	if err != nil {
		return err
	}
	block := s.book.Kits[kit].Creature
	for range groups {
		s.enter(Combatant{Name: s.unusedName(cmp.Or(g.Name, block.Name)), Profile: s.rules.Modifiers.monsterProfile(block)}, kit, size, block.HP)
	}
	return nil
}

func (s *State) unusedName(name string) string {
	free := name
	for n := 2; slices.ContainsFunc(s.Combatants, func(c Combatant) bool { return c.Name == free }); n++ {
		free = name + " " + strconv.Itoa(n)
	}
	return free
}
