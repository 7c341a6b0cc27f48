// Package odds is the page that gives the exact odds of a dice expression.
package odds

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"houserules/internal/base/dice"
	"houserules/internal/base/dice/notation"
	"houserules/internal/ui"
)

// Tool is the page.
var Tool = ui.Tool{Slug: "odds", Name: "Dice odds", Help: "Roll any dice, or see the exact chance of every total.", Page: page}

var examples = []string{"2d6+3", "4d6kh3", "2d20kh1", "2d6ro<2", "3d6!", "4dF", "8d6"}

const mostBars = 60

// An answer is all that the page shows.
type answer struct {
	text, target string
	err          error

	roll *notation.Roll
	odds notation.Distribution
	bars []notation.Bar
}

func page(v *ui.Visit) templ.Component {
	a := answer{text: examples[0], target: v.Form.Get("target")}
	if v.Form.Has("dice") {
		a.text = v.Form.Get("dice")
	}
	if i := slices.IndexFunc(v.Actions, func(action string) bool { return slices.Contains(examples, action) }); i >= 0 {
		a.text = v.Actions[i]
	}
	if strings.TrimSpace(a.text) != "" {
		a.err = a.work(slices.Contains(v.Actions, "roll"))
	}
	return show(a)
}

func (a *answer) work(roll bool) error {
	e, err := notation.Parse(a.text)
	if err != nil {
		return err
	}
	if roll {
		a.roll = new(e.Roll((&dice.Generator{Seed: dice.NewSeed()}).Roll))
	}
	if a.odds, err = e.Odds(); err != nil {
		return err
	}
	a.bars = a.odds.Histogram(mostBars)
	return nil
}

func (a *answer) aim() (int, bool) {
	target, err := strconv.Atoi(strings.TrimSpace(a.target))
	return target, err == nil
}

func (a *answer) reaches(b notation.Bar) bool {
	target, ok := a.aim()
	return ok && b.Low >= target
}

func (a *answer) tallest() float64 {
	return slices.MaxFunc(a.bars, func(x, y notation.Bar) int { return cmp.Compare(x.Chance, y.Chance) }).Chance
}
