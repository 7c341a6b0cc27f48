package magic

import (
	"strconv"
	"strings"
)

// A Color is one of the five colours of mana, or none.
type Color uint8

// The colours.
const (
	White Color = iota
	Blue
	Black
	Red
	Green
	Colorless
)

const colorLetters = "WUBRGC"

func (c Color) String() string {
	return [...]string{"white", "blue", "black", "red", "green", "colourless"}[c]
}

// Letter is the colour's symbol in a cost.
func (c Color) Letter() string { return colorLetters[c : c+1] }

// Land is the basic land of a colour.
func (c Color) Land() string {
	return [...]string{"Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"}[c]
}

// Colors is a set of colours.
type Colors uint8

// Has reports whether the colour is in the set.
func (s Colors) Has(c Color) bool { return s&(1<<c) != 0 }

// ColorsIn is the colours whose letters a text holds.
func ColorsIn(text string) (s Colors) {
	for c := range Colorless {
		if strings.Contains(text, c.Letter()) {
			s |= 1 << c
		}
	}
	return s
}

// Mana is an amount of each colour.
type Mana [Colorless + 1]int

// Total counts all the mana.
func (m Mana) Total() (total int) {
	for _, n := range m {
		total += n
	}
	return total
}

// A Cost is a mana cost.
type Cost struct {
	Generic int
	Colored Mana
	Hybrid  []Colors // symbols that either of two colours pays
}

// Value is the converted mana cost.
func (c *Cost) Value() int { return c.Generic + c.Colored.Total() + len(c.Hybrid) }

// Symbols splits a cost such as "{2}{G/W}" into its symbols. As people type
// it, "2GG" does as well.
func Symbols(cost string) (symbols []string) {
	cost = strings.ToUpper(cost)
	if strings.Contains(cost, "{") {
		return strings.FieldsFunc(cost, func(r rune) bool { return r == '{' || r == '}' || r == ' ' })
	}
	letters := strings.TrimLeft(cost, "0123456789")
	if digits := cost[:len(cost)-len(letters)]; digits != "" {
		symbols = append(symbols, digits)
	}
	return append(symbols, strings.Split(strings.ReplaceAll(letters, " ", ""), "")...)
}

// ParseCost reads a cost. If it is not exact, the cost holds one way to pay:
// X is 0, a Phyrexian symbol is its colour, {2/W} is 2, and any other is 1.
func ParseCost(text string) (cost Cost, exact bool) {
	exact = true
	for _, symbol := range Symbols(text) {
		first, second, split := strings.Cut(symbol, "/")
		n, err := strconv.ParseUint(first, 10, 20)
		color := strings.Index(colorLetters, first)
		switch {
		case err == nil:
			cost.Generic, exact = cost.Generic+int(n), exact && !split
		case len(first) == 1 && color >= 0 && len(second) == 1 && ColorsIn(second) != 0:
			cost.Hybrid = append(cost.Hybrid, 1<<color|ColorsIn(second))
		case len(first) == 1 && color >= 0:
			cost.Colored[color]++
			exact = exact && !split
		case first == "X" || first == "Y" || first == "Z":
			exact = false
		default:
			cost.Generic, exact = cost.Generic+1, false
		}
	}
	return cost, exact
}
