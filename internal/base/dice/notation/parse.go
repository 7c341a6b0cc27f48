// Package notation reads dice expressions in Roll20's notation, rolls them, and
// works out their exact odds.
package notation

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// Limits on an expression.
const (
	MaxLength = 500           // characters
	MaxDice   = 10_000        // thrown on average, counting rerolls and explosions
	MaxNumber = 1_000_000_000 // of sides, or as a constant
	MaxTotal  = 1e15
)

// An Expression is checked dice notation, such as 4d6kh3+2.
type Expression struct {
	text string
	root *sum
}

func (e *Expression) String() string { return e.text }

type sum struct {
	First *product  `parser:"'+'? @@"`
	Rest  []*addend `parser:"@@*"`
}

type addend struct {
	Sign string   `parser:"@('+' | '-')"`
	Term *product `parser:"@@"`
}

type product struct {
	Factors []*factor `parser:"@@ (('*' | 'x') @@)*"`
}

type factor struct {
	Negative bool    `parser:"@'-'?"`
	Dice     *string `parser:"( @Dice"`
	Number   *string `parser:"| @Number"`
	Group    *sum    `parser:"| '(' @@ ')' )"`

	pool     *pool
	constant int
}

// Dice are one token, so that "2d6 d8" is a mistake and not 2d6 less its lowest 8.
var expressionParser = participle.MustBuild[sum](
	participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
		{Name: "Dice", Pattern: `\d*d[\da-wyz_%!<>=]*`},
		{Name: "Number", Pattern: `\d{1,3}(?:,\d{3})+\b|\d+`},
		{Name: "Operator", Pattern: `[-+*x()]`},
		{Name: "Blank", Pattern: `[\s\p{Zs}]+|\[[^\[\]\pC]*\]`}, // or a label, as in 2d6[fire]
	})),
	participle.Elide("Blank"),
)

var typography = strings.NewReplacer("−", "-", "–", "-", "×", "*", "✕", "*", "✖", "*", "·", "*", "⋅", "*", "∗", "*")

// Parse reads an expression. Case, spaces between terms and a leading /roll do not matter.
func Parse(text string) (*Expression, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, fmt.Errorf("the expression is longer than the limit of %d characters", MaxLength)
	}
	text = typography.Replace(strings.ToLower(strings.TrimSpace(text)))
	for _, command := range []string{"/roll ", "/r "} {
		text = strings.TrimPrefix(text, command)
	}
	root, err := expressionParser.ParseString("", text)
	if err != nil {
		return nil, fmt.Errorf("%q is not dice: %s; write them like 2d6+3 or 4d6kh3", text, misread(text, err))
	}
	size, err := root.check()
	switch {
	case err != nil:
		return nil, err
	case size.dice > MaxDice:
		return nil, fmt.Errorf("%s throws about %.0f dice, and the limit is %d", text, size.dice, MaxDice)
	}
	return &Expression{text: strings.Join(strings.Fields(text), " "), root: root}, nil
}

// misread says where a parser gave up.
func misread(text string, err error) string {
	if fault, ok := errors.AsType[participle.Error](err); ok && fault.Position().Offset < len(text) {
		return fmt.Sprintf("cannot read %q", text[fault.Position().Offset:])
	}
	return "it ends too soon"
}

// A size bounds part of an expression.
type size struct {
	dice      float64
	magnitude float64
}

func (s size) within() (size, error) {
	if s.magnitude > MaxTotal {
		return s, fmt.Errorf("the total could pass the limit of %.0f", MaxTotal)
	}
	return s, nil
}

// check reads the numbers and dice of an expression, and measures it.
func (s *sum) check() (size, error) {
	whole, err := s.First.check()
	for _, a := range s.Rest {
		if err != nil {
			break
		}
		var part size
		part, err = a.Term.check()
		whole = size{whole.dice + part.dice, whole.magnitude + part.magnitude}
	}
	if err != nil {
		return whole, err
	}
	return whole.within()
}

func (p *product) check() (size, error) {
	whole := size{magnitude: 1}
	for _, f := range p.Factors {
		part, err := f.check()
		if err != nil {
			return whole, err
		}
		whole = size{whole.dice + part.dice, whole.magnitude * max(1, part.magnitude)}
	}
	return whole.within()
}

func (f *factor) check() (_ size, err error) {
	switch {
	case f.Group != nil:
		return f.Group.check()
	case f.Number != nil:
		f.constant, err = number(strings.ReplaceAll(*f.Number, ",", ""))
		return size{magnitude: float64(f.constant)}, err
	}
	if f.pool, err = parsePool(*f.Dice); err != nil {
		return size{}, fmt.Errorf("%s: %w", *f.Dice, err)
	}
	return f.pool.size(), nil
}
