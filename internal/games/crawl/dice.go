package crawl

import (
	"slices"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/content/box"
	"houserules/internal/engine/game"
)

// The dice. The first four show swords.
const (
	yellow = iota
	orange
	red
	purple
	specialDie
	searchDie
	disableDie
	turnDie

	colours = 4
	letters = "YORP"
	maxPool = 8
)

// The values of faces that show no number.
const (
	star      = 1
	explosion = 1
	hand      = 3
)

var (
	swordFaces = []game.Choice{
		{Value: "0", Label: "blank"}, {Value: "1", Label: "1 sword"}, {Value: "2", Label: "2 swords"},
		{Value: "3", Label: "3 swords"}, {Value: "4", Label: "4 swords"},
	}
	// dieKinds lists what each die can show. A face's value is its place in the list.
	dieKinds = [...]struct {
		id    string
		faces []game.Choice
	}{
		{"yellow", swordFaces}, {"orange", swordFaces}, {"red", swordFaces}, {"purple", swordFaces},
		{"special", []game.Choice{{Value: "0", Label: "blank"}, {Value: "star", Label: "star"}}},
		{"search", []game.Choice{{Value: "0", Label: "blank"}, {Value: "1", Label: "1 eye"}, {Value: "2", Label: "2 eyes"}, {Value: "hand", Label: "hand"}}},
		{"disable", []game.Choice{{Value: "0", Label: "disabled"}, {Value: "explosion", Label: "explosion"}}},
		{"turn", []game.Choice{{Value: "0", Label: "blank"}, {Value: "1", Label: "1 skull"}, {Value: "2", Label: "2 skulls"}, {Value: "3", Label: "3 skulls"}}},
	}
)

type die struct {
	dice.Die
	values [6]int
	mean   float64
}

type diceSet [len(dieKinds)]die

func (set *diceSet) read(cards []box.Card) error {
	for i, kind := range dieKinds {
		at := slices.IndexFunc(cards, func(c box.Card) bool { return c.ID == kind.id })
		if at < 0 {
			return game.Faultf("box.dice", "the %s die is missing", kind.id)
		}
		c, d := &cards[at], &set[i]
		faces := fields(strings.ToLower(c.Values.Text("faces")))
		if len(faces) != len(d.values) {
			return c.Mistaken("faces", "a die has 6 faces, not %d", len(faces))
		}
		*d = die{Die: dice.Die{Name: c.Name(), Style: kind.id}}
		for side, typed := range faces {
			value := placeOf(kind.faces, typed)
			if value < 0 {
				allowed := game.JoinEach(kind.faces, func(face game.Choice) game.Text { return game.Name(face.Value) })
				return c.Mistaken("faces", "a face is one of %s, not %.20q", allowed, typed)
			}
			d.values[side], d.Faces = value, append(d.Faces, kind.faces[value].Label)
			d.mean += float64(value) / 6
		}
	}
	return nil
}

// A pool is the dice of one attack.
type pool struct {
	count  [colours]int
	chance []float64 // of each total of swords
}

func (p *pool) any() bool { return p.chance != nil }

func (set *diceSet) readPools(c *box.Card, names []string, pools ...*pool) error {
	for i, name := range names {
		typed := strings.ToUpper(strings.Join(fields(c.Values.Text(name)), ""))
		if strings.Trim(typed, letters) != "" || len(typed) > maxPool {
			return c.Mistaken(name, "write up to %d of the letters Y, O, R and P, not %.20q", maxPool, typed)
		}
		*pools[i] = set.pool(typed)
	}
	return nil
}

// pool works out the odds of dice given by their letters.
func (set *diceSet) pool(typed string) pool {
	if typed == "" {
		return pool{}
	}
	p := pool{chance: []float64{1}}
	for _, letter := range typed {
		colour := strings.IndexRune(letters, letter)
		p.count[colour]++
		next := make([]float64, len(p.chance)+slices.Max(set[colour].values[:]))
		for total, chance := range p.chance {
			for _, swords := range set[colour].values {
				next[total+swords] += chance / 6
			}
		}
		p.chance = next
	}
	return p
}

// odds is the chance of doing any damage, and the mean damage, when the swords
// are multiplied and then the armour left after bonuses is taken off.
func (p *pool) odds(times, armour int) (hit, mean float64) {
	for swords, chance := range p.chance {
		if damage := swords*times - armour; damage > 0 {
			hit, mean = hit+chance, mean+chance*float64(damage)
		}
	}
	return hit, mean
}

// letters writes the pool as its card does.
func (p *pool) letters() string {
	var all strings.Builder
	for colour, n := range p.count {
		all.WriteString(strings.Repeat(letters[colour:colour+1], n))
	}
	return all.String()
}

// throw rolls one die for a seat, and returns the value of its face.
func (set *diceSet) throw(env *game.Env, which int, owner game.Seat, why, who string) int {
	d := &set[which]
	return d.values[env.Roll(game.Roll{Owner: owner, Count: 1, Die: &d.Die, Why: why, Who: who})[0]-1]
}

// A Swing is an attack's dice as they fell.
type Swing struct {
	Swords int `json:"swords"`
	// Worst is the colour of the die that fell furthest below its mean, and
	// Showing its swords. Worst is -1 if a re-roll would not help.
	Worst   int `json:"worst"`
	Showing int `json:"showing"`
}

// swing rolls a pool, with the special die if a star would matter.
func (set *diceSet) swing(env *game.Env, p *pool, withSpecial bool, owner game.Seat, who string) (swing Swing, starred bool) {
	var rolls [colours + 1]game.Roll
	n := 0
	for which := range rolls {
		count := 0
		if which < colours {
			count = p.count[which]
		} else if withSpecial {
			count = 1
		}
		if count > 0 {
			rolls[n] = game.Roll{Owner: owner, Count: count, Die: &set[which].Die, Why: "%s attacks", Who: who}
			n++
		}
	}
	faces, shortfall := env.RollAll(rolls[:n]), 0.0
	swing.Worst = -1
	for colour, count := range p.count {
		for _, face := range faces[:count] {
			swords := set[colour].values[face-1]
			swing.Swords += swords
			if below := set[colour].mean - float64(swords); below > shortfall {
				swing.Worst, swing.Showing, shortfall = colour, swords, below
			}
		}
		faces = faces[count:]
	}
	return swing, withSpecial && set[specialDie].values[faces[0]-1] == star
}

// again re-rolls the worst die of a swing.
func (set *diceSet) again(env *game.Env, swing *Swing, owner game.Seat, who string) {
	swords := set.throw(env, swing.Worst, owner, "%s rolls a die again", who)
	swing.Swords += swords - swing.Showing
	if swing.Showing = swords; float64(swords) >= set[swing.Worst].mean {
		swing.Worst = -1
	}
}
