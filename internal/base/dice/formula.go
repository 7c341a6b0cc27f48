package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Limits on a Formula, well above anything printed in a stat block.
const (
	MaxFormulaDice  = 1000
	MaxFormulaSides = 1000
	MaxFormulaBonus = 1_000_000
)

// A Formula is the dice of a stat block, such as 2d6+3: like dice and a bonus.
// With no dice it is a flat number.
type Formula struct {
	Count, Sides, Bonus int
}

var formulaPattern = regexp.MustCompile(`^(?:(\d*)d(\d+)(?:\s*([+-])\s*(\d+))?|(-?)(\d+))$`)

// ParseFormula reads "2d6+3", "d8", "1d4 - 1" or "7".
func ParseFormula(text string) (Formula, error) {
	parts := formulaPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return Formula{}, fmt.Errorf("%q is not dice: write them like 2d6+3", text)
	}
	// Atoi gives 0 for an absent part, and saturates on one too long.
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	f := Formula{Count: number(parts[1]), Sides: number(parts[2]), Bonus: number(parts[3] + parts[4] + parts[5] + parts[6])}
	if rolled := parts[2] != ""; rolled && parts[1] == "" {
		f.Count = 1
	}
	switch {
	case parts[2] != "" && (f.Count < 1 || f.Count > MaxFormulaDice):
		return Formula{}, fmt.Errorf("%q must have from 1 to %d dice", text, MaxFormulaDice)
	case parts[2] != "" && (f.Sides < 1 || f.Sides > MaxFormulaSides):
		return Formula{}, fmt.Errorf("%q must have dice of 1 to %d sides", text, MaxFormulaSides)
	case f.Bonus < -MaxFormulaBonus || f.Bonus > MaxFormulaBonus:
		return Formula{}, fmt.Errorf("%q adds more than the limit of %d", text, MaxFormulaBonus)
	}
	return f, nil
}

// Mean is the exact average: 3d6 is 10.5.
func (f Formula) Mean() float64 {
	return float64(f.Count*(f.Sides+1))/2 + float64(f.Bonus)
}

func (f Formula) String() string {
	switch {
	case f.Count == 0:
		return strconv.Itoa(f.Bonus)
	case f.Bonus == 0:
		return fmt.Sprintf("%dd%d", f.Count, f.Sides)
	default:
		return fmt.Sprintf("%dd%d%+d", f.Count, f.Sides, f.Bonus)
	}
}

// MarshalText writes the formula as it is printed, so that saves stay readable.
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText is ParseFormula.
func (f *Formula) UnmarshalText(text []byte) (err error) {
	*f, err = ParseFormula(string(text))
	return err
}
