package notation

import (
	"fmt"
	"math"
)

// Limits on working out odds. Both are checked before any work is done.
const (
	MaxTotals = 2_000_000     // from the lowest possible to the highest
	MaxSteps  = 2_000_000_000 // multiplications, or their like in time
)

// stepsAPlan is the cost of a plan that has next to nothing to do.
const stepsAPlan = 100_000

// negligible is the chance of the explosions that are left out of a pool.
const negligible = 1e-17

// A plan is a calculation not yet made, with its cost. Plans combine as the
// expression does, so one that is too large is refused before it starts.
type plan struct {
	totals  span
	steps   float64
	refusal string
	run     func() Distribution
}

// Odds works out the chance of every total.
func (e *Expression) Odds() (Distribution, error) {
	p := e.root.plan()
	if p.refusal != "" {
		return Distribution{}, fmt.Errorf("no exact odds for %s: %s", e, p.refusal)
	}
	return p.run(), nil
}

// planned adds the cost of a calculation's parts to its own, and checks the limits.
func planned(low, high, steps float64, run func() Distribution, parts ...plan) plan {
	p := plan{steps: steps + high - low, run: run}
	for _, part := range parts {
		if part.refusal != "" {
			return part
		}
		p.steps += part.steps
	}
	switch {
	case high-low >= MaxTotals:
		p.refusal = fmt.Sprintf("it spans at least %.0f totals, and the limit is %d", high-low+1, MaxTotals)
	case p.steps > MaxSteps:
		p.refusal = fmt.Sprintf("it would take at least %.0f steps, and the limit is %d", p.steps, MaxSteps)
	default:
		p.totals = span{int(low), int(high)}
	}
	return p
}

func (p plan) bounds() (low, high, width float64) {
	return float64(p.totals.low), float64(p.totals.high), float64(p.totals.count())
}

func constant(n int) plan {
	return plan{totals: span{n, n}, run: func() Distribution { return Distribution{Min: n, Chances: []float64{1}} }}
}

func (p plan) negated() plan {
	low, high, _ := p.bounds()
	return planned(-high, -low, 0, func() Distribution { return p.run().negated() }, p)
}

func (p plan) plus(q plan) plan {
	pLow, pHigh, pWidth := p.bounds()
	qLow, qHigh, qWidth := q.bounds()
	return planned(pLow+qLow, pHigh+qHigh, pWidth*qWidth, func() Distribution { return p.run().plus(q.run()) }, p, q)
}

func (p plan) times(q plan) plan {
	const scattered = 4 // a product's steps jump about in memory
	a, b, pWidth := p.bounds()
	c, d, qWidth := q.bounds()
	low, high := min(a*c, a*d, b*c, b*d), max(a*c, a*d, b*c, b*d)
	return planned(low, high, scattered*pWidth*qWidth, func() Distribution {
		product, right := blank(span{int(low), int(high)}), q.run()
		for x, xChance := range p.run().All() {
			for y, yChance := range right.All() {
				product.Chances[x*y-product.Min] += xChance * yChance
			}
		}
		return product
	}, p, q)
}

// best is the sum of the highest or lowest keep of count dice like this one,
// less the first skip of those.
func (p plan) best(count, skip, keep int, highest bool) plan {
	const exponential = 30 // steps in one call of math.Exp
	low, high, width := p.bounds()
	k := float64(keep)
	switch {
	case keep == skip:
		return constant(0)
	case keep-skip == count:
		return planned(k*low, k*high, k*(k-1)/2*width*width, func() Distribution {
			die := p.run()
			sum := die
			for range count - 1 {
				sum = sum.plus(die)
			}
			return sum
		}, p)
	case !highest:
		return p.negated().best(count, skip, keep, true).negated()
	}
	steps := width * k * (exponential*float64(count+1) + (k-1)*(k+7)*width/12)
	return planned(float64(keep-skip)*low, float64(keep-skip)*high, steps, func() Distribution { return p.run().highest(count, skip, keep) }, p)
}

func (s *sum) plan() plan {
	whole := s.First.plan()
	for _, a := range s.Rest {
		term := a.Term.plan()
		if a.Sign == "-" {
			term = term.negated()
		}
		whole = whole.plus(term)
	}
	return whole
}

func (p *product) plan() plan {
	whole := p.Factors[0].plan()
	for _, f := range p.Factors[1:] {
		whole = whole.times(f.plan())
	}
	return whole
}

func (f *factor) plan() plan {
	p := constant(f.constant)
	switch {
	case f.pool != nil:
		p = f.pool.plan()
	case f.Group != nil:
		p = f.Group.plan()
	}
	if f.Negative {
		return p.negated()
	}
	return p
}

func (p *pool) plan() plan {
	from, to := p.kept(p.count)
	switch {
	case p.count == 0:
		return constant(0)
	case p.chance(p.explode) == 0:
		return p.die(p.faces, noFaces).best(p.count, from, to, p.keepsHigh())
	case p.picks != nil && !p.compound:
		return p.growing()
	}
	return p.compounded().best(p.count, from, to, p.keepsHigh())
}

// die is one die after its rerolls, given that it shows one of some faces and
// none of some others.
func (p *pool) die(faces, except span) plan {
	const stepsAFace = 20
	switch {
	case except.has(faces.low):
		faces.low = except.high + 1
	case except.has(faces.high):
		faces.high = except.low - 1
	}
	steps := float64(faces.count()) * float64(stepsAFace*(1+len(p.reroll)))
	return planned(float64(faces.low), float64(faces.high), steps, func() Distribution {
		d, given := blank(faces), p.chance(faces)-p.chance(except.and(faces))
		for face := faces.low; face <= faces.high; face++ {
			if !except.has(face) {
				d.Chances[face-d.Min] = p.chance(span{face, face}) / given
			}
		}
		return d
	})
}

// compounded is one die with all its explosions added to it.
func (p *pool) compounded() plan {
	again := p.chance(p.explode)
	depth := math.Ceil(math.Log(negligible/float64(p.count)) / math.Log(again))
	last, more := p.die(p.faces, p.explode), p.die(p.explode, noFaces)
	low, high, width := last.bounds()
	moreLow, moreHigh, moreWidth := more.bounds()
	low, high = low+min(0, depth*moreLow), high+max(0, depth*moreHigh)
	return planned(low, high, depth*(width+depth*(moreWidth-1))*(moreWidth+1), func() Distribution {
		whole, run, step := blank(span{int(low), int(high)}), last.run(), more.run()
		for n := range int(depth) {
			whole.mix(run, 0, (1-again)*math.Pow(again, float64(n)))
			run = run.plus(step)
		}
		return whole
	}, last, more)
}

// growing keeps from a pool that gains a die with each explosion. Such a pool
// ends with count dice that did not explode and some number that did. The two
// sets do not interleave, so each number of explosions is two plain keeps.
func (p *pool) growing() plan {
	atTop := p.explode.high == p.faces.high
	if !atTop && p.explode.low != p.faces.low {
		return plan{refusal: "dice that are kept or dropped must explode on their highest or lowest faces"}
	}
	if len(p.picks) > 1 {
		return plan{refusal: "dice that explode can be kept or dropped only once"}
	}
	again, n := p.chance(p.explode), float64(p.count)
	last, more := p.die(p.faces, p.explode), p.die(p.explode, noFaces)
	var (
		cases   []plan
		weights []float64
		steps   float64
	)
	low, high, logWeight := math.Inf(1), math.Inf(-1), n*math.Log1p(-again)
	for extra := 0; float64(extra) <= n*again/(1-again) || math.Exp(logWeight) > negligible*(1-again); extra++ {
		_, keep := p.kept(p.count + extra)
		exploded := max(0, keep-p.count)
		if atTop == p.keepsHigh() {
			exploded = min(keep, extra)
		}
		c := more.best(extra, 0, exploded, p.keepsHigh()).plus(last.best(p.count, 0, keep-exploded, p.keepsHigh()))
		low, high = min(low, float64(c.totals.low)), max(high, float64(c.totals.high))
		if soFar := planned(low, high, steps, nil, c); soFar.refusal != "" {
			return soFar
		}
		cases, weights, steps = append(cases, c), append(weights, math.Exp(logWeight)), steps+c.steps+stepsAPlan
		logWeight += math.Log(again * (n + float64(extra)) / float64(extra+1))
	}
	return planned(low, high, steps, func() Distribution {
		whole := blank(span{int(low), int(high)})
		for i, c := range cases {
			whole.mix(c.run(), 0, weights[i])
		}
		return whole
	})
}
