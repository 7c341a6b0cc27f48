package notation

import (
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// A Distribution is the chance of each total. If dice explode, it stops where
// what is left is too unlikely to change a float64 sum.
type Distribution struct {
	Min     int
	Chances []float64 // of Min, Min+1 and so on
}

// All yields each total that can come up, in order, with its chance.
func (d Distribution) All() iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		for i, chance := range d.Chances {
			if chance > 0 && !yield(d.Min+i, chance) {
				return
			}
		}
	}
}

// Mean is the average total.
func (d Distribution) Mean() float64 {
	above := 0.0
	for total, chance := range d.All() {
		above += float64(total-d.Min) * chance
	}
	return float64(d.Min) + above
}

// Deviation is the standard deviation.
func (d Distribution) Deviation() float64 {
	mean, variance := d.Mean(), 0.0
	for total, chance := range d.All() {
		off := float64(total) - mean
		variance += off * off * chance
	}
	return math.Sqrt(variance)
}

// AtLeast is the chance of a total or more.
func (d Distribution) AtLeast(total int) float64 {
	if total <= d.Min {
		return 1
	}
	return min(1, floats.Sum(d.Chances[min(uint(total-d.Min), uint(len(d.Chances))):]))
}

// Quantile is the lowest total that a share of rolls do not exceed.
func (d Distribution) Quantile(share float64) int {
	const rounding = 1e-12
	below, last := 0.0, d.Min
	for total, chance := range d.All() {
		if below, last = below+chance, total; below >= share-rounding {
			break
		}
	}
	return last
}

func blank(totals span) Distribution {
	return Distribution{Min: totals.low, Chances: make([]float64, totals.count())}
}

// mix adds in another distribution, shifted and weighted.
func (d Distribution) mix(other Distribution, shift int, weight float64) {
	if weight > 0 {
		floats.AddScaled(d.Chances[other.Min+shift-d.Min:][:len(other.Chances)], weight, other.Chances)
	}
}

func (d Distribution) plus(e Distribution) Distribution {
	if len(e.Chances) > len(d.Chances) {
		d, e = e, d
	}
	sum := Distribution{Min: d.Min + e.Min, Chances: make([]float64, len(d.Chances)+len(e.Chances)-1)}
	for total, chance := range e.All() {
		sum.mix(d, total, chance)
	}
	return sum
}

func (d Distribution) negated() Distribution {
	chances := slices.Clone(d.Chances)
	slices.Reverse(chances)
	return Distribution{Min: 1 - d.Min - len(chances), Chances: chances}
}

// highest is the sum of the best keep of count dice, less the best skip. It goes
// down the faces, tracking how many dice have shown a higher one and their sum. Once keep dice
// are placed the others do not matter, so it never lists whole rolls.
func (d Distribution) highest(count, skip, keep int) Distribution {
	summed := func(placed int) int { return max(0, placed-skip) }
	top := d.Min + len(d.Chances) - 1
	result := blank(span{summed(keep) * d.Min, summed(keep) * top})
	placed := make([]Distribution, keep)
	for j := range placed {
		placed[j] = blank(span{summed(j) * d.Min, summed(j) * top})
	}
	placed[0].Chances[0] = 1
	upTo := floats.CumSum(make([]float64, len(d.Chances)), d.Chances)
	ways := newBinomial(count)
	for face := top; face >= d.Min; face-- {
		i := face - d.Min
		if d.Chances[i] == 0 {
			continue
		}
		for j := keep - 1; j >= 0; j-- {
			// No sum of j higher faces is below j × face.
			higher := Distribution{Min: summed(j) * face, Chances: placed[j].Chances[summed(j)*i:]}
			showing := ways.chances(count-j, d.Chances[i]/upTo[i])
			result.mix(higher, (summed(keep)-summed(j))*face, floats.Sum(showing[keep-j:]))
			for n := 1; n < keep-j; n++ {
				placed[j+n].mix(higher, (summed(j+n)-summed(j))*face, showing[n])
			}
			floats.Scale(showing[0], higher.Chances)
		}
	}
	return result
}

// A binomial gives the chances of each number of successes.
type binomial struct {
	logFactorial, scratch []float64
}

func newBinomial(most int) binomial {
	b := binomial{make([]float64, most+1), make([]float64, most+1)}
	for n := range b.logFactorial {
		b.logFactorial[n], _ = math.Lgamma(float64(n + 1))
	}
	return b
}

// chances is valid until the next call.
func (b binomial) chances(tries int, chance float64) []float64 {
	each := b.scratch[:tries+1]
	if chance >= 1 {
		clear(each)
		each[tries] = 1
		return each
	}
	hit, miss, f := math.Log(chance), math.Log1p(-chance), b.logFactorial
	for n := range each {
		each[n] = math.Exp(f[tries] - f[n] - f[tries-n] + float64(n)*hit + float64(tries-n)*miss)
	}
	return each
}
