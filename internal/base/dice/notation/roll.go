package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Roll is an expression as it fell.
type Roll struct {
	Total int     `json:"total"`
	Dice  []Throw `json:"dice"`

	// Working is the expression with its dice filled in: "[6! 3 (1)] + 2". Dice
	// that do not count are in round brackets.
	Working string `json:"working"`
}

// A Throw is one die as it fell.
type Throw struct {
	Sides    int  `json:"sides"`
	Face     int  `json:"face"` // -1, 0 or 1 on a Fate die
	Fate     bool `json:"fate,omitempty"`
	Ignored  bool `json:"ignored,omitempty"` // dropped or rerolled
	Exploded bool `json:"exploded,omitempty"`
}

func (t Throw) String() string {
	text := strconv.Itoa(t.Face)
	if t.Exploded {
		text += "!"
	}
	if t.Ignored {
		return "(" + text + ")"
	}
	return text
}

// Roll throws the dice. The function gives a number from 1 to sides.
func (e *Expression) Roll(die func(sides int) int) Roll {
	r := &roller{die: die, dice: []Throw{}}
	total := r.sum(e.root)
	return Roll{Total: total, Dice: r.dice, Working: r.working.String()}
}

type roller struct {
	die     func(sides int) int
	dice    []Throw
	working strings.Builder
}

func (r *roller) sum(s *sum) int {
	total := r.product(s.First)
	for _, a := range s.Rest {
		r.working.WriteString(" " + a.Sign + " ")
		if term := r.product(a.Term); a.Sign == "+" {
			total += term
		} else {
			total -= term
		}
	}
	return total
}

func (r *roller) product(p *product) int {
	total := 1
	for i, f := range p.Factors {
		if i > 0 {
			r.working.WriteString(" × ")
		}
		if f.Negative {
			r.working.WriteString("-")
			total = -total
		}
		total *= r.factor(f)
	}
	return total
}

func (r *roller) factor(f *factor) int {
	switch {
	case f.pool != nil:
		return r.pool(f.pool)
	case f.Group != nil:
		r.working.WriteString("(")
		defer r.working.WriteString(")")
		return r.sum(f.Group)
	}
	r.working.WriteString(strconv.Itoa(f.constant))
	return f.constant
}

// A counter is what is kept or dropped as one: a die with its rerolls, and its
// explosions if they compound. From and to are places among the roller's dice.
type counter struct{ value, from, to int }

func (r *roller) pool(p *pool) int {
	first := len(r.dice)
	var counters []counter
	for range p.count {
		for fresh, more := true, true; more; fresh = !p.compound {
			if fresh {
				counters = append(counters, counter{from: len(r.dice)})
			}
			face, c := r.settle(p), &counters[len(counters)-1]
			c.value, c.to, more = c.value+face, len(r.dice), p.explode.has(face)
		}
	}
	slices.SortStableFunc(counters, func(a, b counter) int { return cmp.Compare(a.value, b.value) })
	if p.keepsHigh() {
		slices.Reverse(counters)
	}
	total := 0
	from, to := p.kept(len(counters))
	for _, c := range counters[from:to] {
		total += c.value
	}
	for _, c := range slices.Concat(counters[:from], counters[to:]) {
		for i := c.from; i < c.to; i++ {
			r.dice[i].Ignored = true
		}
	}
	fmt.Fprint(&r.working, r.dice[first:])
	return total
}

// settle throws one die until a face stands.
func (r *roller) settle(p *pool) int {
	for first := true; ; first = false {
		t := Throw{Sides: p.faces.count(), Fate: p.faces.low < 0}
		t.Face = p.faces.low - 1 + r.die(t.Sides)
		t.Ignored = p.rerolls(t.Face) && (first || !p.rerollOnce)
		t.Exploded = !t.Ignored && p.explode.has(t.Face)
		if r.dice = append(r.dice, t); !t.Ignored {
			return t.Face
		}
	}
}
