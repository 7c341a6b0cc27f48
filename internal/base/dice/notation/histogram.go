package notation

import (
	"fmt"
	"strconv"
)

// A Bar is one bar of a histogram: the totals from Low to High.
type Bar struct {
	Low, High       int
	Chance, AtLeast float64
}

// Histogram fits the distribution into so many bars. If that is too few for one
// each, it leaves out a ten-thousandth at either end, and then groups totals.
func (d Distribution) Histogram(most int) []Bar {
	const tail = 1e-4
	within := func(s span) (n int) {
		for total := range d.All() {
			if s.has(total) {
				n++
			}
		}
		return n
	}
	shown, width := span{d.Min, d.Min + len(d.Chances) - 1}, 1
	if within(shown) > most {
		shown = span{d.Quantile(tail), d.Quantile(1 - tail)}
	}
	if within(shown) > most {
		width = (shown.count() + most - 1) / most
	}
	var bars []Bar
	for total, chance := range d.All() {
		if !shown.has(total) {
			continue
		}
		if len(bars) == 0 || total > bars[len(bars)-1].High {
			low := total - (total-shown.low)%width
			bars = append(bars, Bar{Low: low, High: min(shown.high, low+width-1), AtLeast: d.AtLeast(low)})
		}
		bars[len(bars)-1].Chance += chance
	}
	return bars
}

// Omits reports whether a histogram leaves out any totals.
func (d Distribution) Omits(bars []Bar) bool {
	for total := range d.All() {
		if total < bars[0].Low || total > bars[len(bars)-1].High {
			return true
		}
	}
	return false
}

// Label names the bar's totals.
func (b Bar) Label() string {
	if b.Low == b.High {
		return strconv.Itoa(b.Low)
	}
	return fmt.Sprintf("%d to %d", b.Low, b.High)
}

// Percent writes a chance to two places, and never rounds one to impossible or certain.
func Percent(chance float64) string {
	switch text := fmt.Sprintf("%.2f%%", 100*chance); {
	case text == "0.00%" && chance > 0:
		return "<0.01%"
	case text == "100.00%" && chance < 1:
		return ">99.99%"
	default:
		return text
	}
}
