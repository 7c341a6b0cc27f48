package sim

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"
)

// upperTail leaves 2.5% at each end of an interval.
const upperTail = 0.975

// An Interval is an estimate with its 95% confidence interval.
type Interval struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Wilson is the score interval for a rate seen in n games. Unlike the normal
// approximation it holds near 0 and 1.
func Wilson(rate, n float64) Interval {
	z := distuv.UnitNormal.Quantile(upperTail)
	centre, half, scale := rate+z*z/(2*n), z*math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n)), 1+z*z/n
	// The bounds keep rounding from pushing an end past the rate, 0 or 1.
	return Interval{Mean: rate, Low: min(rate, max(0, (centre-half)/scale)), High: max(rate, min(1, (centre+half)/scale))}
}

// moments sums values from the first, which keeps the variance accurate without
// a division for each.
type moments struct {
	n, origin, sum, squares float64
}

func (m *moments) add(value float64) {
	if m.n == 0 {
		m.origin = value
	}
	d := value - m.origin
	m.n++
	m.sum += d
	m.squares += d * d
}

// interval is Student's. One value has no spread, so its interval has no width.
func (m *moments) interval() Interval {
	mean, half := (m.origin*m.n+m.sum)/m.n, 0.0
	if m.n > 1 {
		variance := max(0, m.squares-m.sum*m.sum/m.n) / (m.n - 1)
		half = distuv.StudentsT{Sigma: 1, Nu: min(m.n-1, 1e6)}.Quantile(upperTail) * math.Sqrt(variance/m.n)
	}
	return Interval{Mean: mean, Low: mean - half, High: mean + half}
}

// A sample is one game's value of a measure.
type sample struct {
	value float64
	game  int
}

// histogramBins keeps whole numbers apart while they span less than it.
const histogramBins = 1024

// A histogram counts values in a fixed number of bins, which widen to fit. Each
// bin remembers a game, so that a median one can be named.
type histogram struct {
	least, most sample
	scale       float64 // bins to a unit: a power of two
	origin      float64 // the number of the first bin
	bins        []bin
}

type bin struct {
	count   int
	example sample
}

// reach makes room for a sample that is the first, or lies beyond all others.
func (h *histogram) reach(s sample) {
	switch {
	case h.bins == nil:
		h.least, h.most, h.scale = s, s, histogramBins
	case s.value < h.least.value:
		h.least = s
	default:
		h.most = s
	}
	h.refit()
}

func (h *histogram) count(s sample, n int) {
	b := &h.bins[int(math.Floor(s.value*h.scale)-h.origin)]
	if b.count == 0 {
		b.example = s
	}
	b.count += n
}

// refit moves and widens the bins if they do not reach from least to most.
func (h *histogram) refit() {
	place := func(s sample) float64 { return math.Floor(s.value * h.scale) }
	if h.bins != nil && place(h.least) >= h.origin && place(h.most) < h.origin+histogramBins {
		return
	}
	for place(h.most)-place(h.least) >= histogramBins {
		h.scale /= 2
	}
	old := h.bins
	h.origin, h.bins = place(h.least), make([]bin, histogramBins)
	for _, b := range old {
		if b.count > 0 {
			h.count(b.example, b.count)
		}
	}
}

func (h *histogram) median(n int) sample {
	below := 0
	for _, b := range h.bins {
		if below += b.count; 2*below >= n {
			return b.example
		}
	}
	return h.most
}

func (h *histogram) list() []Bin {
	var bins []Bin
	for i, b := range h.bins {
		if b.count > 0 {
			bins = append(bins, Bin{From: (h.origin + float64(i)) / h.scale, Games: b.count})
		}
	}
	return bins
}
