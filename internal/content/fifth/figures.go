package fifth

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
)

// Damage is dice of one damage type.
type Damage struct {
	Dice dice.Formula `json:"dice"`
	Type DamageType   `json:"type"`
}

// Damages are written "2d6+3 slashing plus 1d6 fire".
type Damages []Damage

// Mean is the exact average.
func (d Damages) Mean() (mean float64) {
	for _, part := range d {
		mean += part.Dice.Mean()
	}
	return mean
}

func (d Damages) String() string {
	var parts []string
	for _, part := range d {
		parts = append(parts, strings.TrimSuffix(fmt.Sprint(part.Dice, " ", part.Type), " untyped"))
	}
	return strings.Join(parts, " plus ")
}

func (d Damages) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

var damagePattern = words.Pattern(`^(.*\d)\s*([a-z]*)(?: damage)?$`)

func (d *Damages) UnmarshalText(text []byte) (err error) {
	if *d = nil; len(text) == 0 {
		return nil // as a net has
	}
	for phrase := range strings.SplitSeq(strings.ToLower(string(text)), " plus ") {
		match := damagePattern().FindStringSubmatch(strings.TrimSpace(phrase))
		if match == nil {
			return fmt.Errorf("%.60q is not damage: write it like 2d6+3 slashing plus 1d6 fire", text)
		}
		var part Damage
		if part.Dice, err = dice.ParseFormula(match[1]); err == nil && match[2] != "" {
			err = part.Type.UnmarshalText([]byte(match[2]))
		}
		if err != nil {
			return err
		}
		*d = append(*d, part)
	}
	return nil
}

// A Change is what a modifier does to a roll or a figure: a word, a signed
// amount such as "+2" or "-1d4", or "at least 16".
type Change struct {
	Kind ChangeKind
	By   dice.Formula
}

// A ChangeKind is the word of a Change.
type ChangeKind uint8

// The kinds of change.
const (
	Unchanged ChangeKind = iota
	Plus
	Minus
	AtLeast
	Advantage
	Disadvantage
	NoAdvantage
	Succeed
	Fail
	Again
	Critical
	Half
	Double
	None
	Most // the dice show their highest
)

var changeWords = []string{"", "+", "-", "at least ", "advantage", "disadvantage", "no advantage", "succeed", "fail", "again", "critical", "half", "double", "none", "most"}

// By is the change that adds a number, or takes it off.
func By(n int) Change {
	if n < 0 {
		return Change{Minus, dice.Formula{Bonus: -n}}
	}
	return Change{Plus, dice.Formula{Bonus: n}}
}

// Mean is what the change adds, on average.
func (c Change) Mean() float64 {
	switch c.Kind {
	case Plus:
		return c.By.Mean()
	case Minus:
		return -c.By.Mean()
	}
	return 0
}

func (c Change) String() string {
	if c.Kind == Again && c.By.Bonus > 0 {
		return fmt.Sprint("again ", c.By.Bonus)
	}
	if c.Kind == Unchanged || c.Kind > AtLeast {
		return changeWords[c.Kind]
	}
	return changeWords[c.Kind] + c.By.String()
}

func (c Change) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c *Change) UnmarshalText(text []byte) (err error) {
	said := strings.ToLower(words.Line(string(text)))
	if kind := slices.Index(changeWords, said); kind > int(AtLeast) {
		*c = Change{Kind: ChangeKind(kind)}
		return nil
	}
	if n, _ := strconv.Atoi(strings.TrimPrefix(said, "again ")); n > 0 && strings.HasPrefix(said, "again ") {
		*c = Change{Again, dice.Formula{Bonus: n}}
		return nil
	}
	c.Kind = Plus // YAML drops the sign of +2
	for kind := Plus; kind <= AtLeast; kind++ {
		if amount, ok := strings.CutPrefix(said, changeWords[kind]); ok {
			c.Kind, said = kind, amount
		}
	}
	if c.By, err = dice.ParseFormula(said); err != nil {
		return fmt.Errorf("%.40q is not a change: write +2, -1d4, at least 16, %s", text, words.List(changeWords[Advantage:], "or"))
	}
	return nil
}

// A Duration is a number of rounds, or ends at the edge of a turn. The zero value is unsaid.
type Duration struct {
	Until  Ending
	Rounds int
	// Rolled is the dice for a number of rounds, whose average Rounds then is.
	Rolled dice.Formula
}

// An Ending is the moment at which a Duration runs out.
type Ending uint8

// The endings. "My" turn is the maker's, and "its" the bearer's.
const (
	AfterRounds Ending = iota
	Forever
	Instant // the roll or the damage that triggered it
	ThisTurn
	MyNextStart
	MyNextEnd
	ItsNextStart
	ItsNextEnd
)

var (
	endings = []string{"", "until ended", "an instant", "this turn",
		"until the start of my next turn", "until the end of my next turn", "until the start of its next turn", "until the end of its next turn"}
	spans = []struct {
		name   string
		rounds int
	}{{"day", 14400}, {"hour", 600}, {"minute", 10}, {"round", 1}}
)

// MaxRounds bounds a duration. It is over a month.
const MaxRounds = 500_000

func (d Duration) String() string {
	if d.Rolled.Count > 0 {
		return d.Rolled.String() + " rounds"
	}
	for _, span := range spans {
		if n := d.Rounds / span.rounds; n == 1 && d.Rounds == span.rounds {
			return "1 " + span.name
		} else if n > 0 && d.Rounds%span.rounds == 0 {
			return fmt.Sprint(n, " ", span.name, "s")
		}
	}
	return endings[d.Until]
}

func (d Duration) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

func (d *Duration) UnmarshalText(text []byte) error {
	said := strings.ToLower(words.Line(string(text)))
	if until := slices.Index(endings, said); until > 0 {
		*d = Duration{Until: Ending(until)}
		return nil
	}
	count, unit, _ := strings.Cut(said, " ")
	if rolled, _ := dice.ParseFormula(count); rolled.Count > 0 && strings.TrimSuffix(unit, "s") == "round" {
		*d = Duration{Rounds: min(max(1, int(rolled.Mean())), MaxRounds), Rolled: rolled}
		return nil
	}
	n, _ := strconv.Atoi(count)
	for _, span := range spans {
		if n > 0 && strings.TrimSuffix(unit, "s") == span.name {
			*d = Duration{Rounds: min(min(n, MaxRounds)*span.rounds, MaxRounds)}
			return nil
		}
	}
	return fmt.Errorf("%.60q is not a duration: write 3 rounds, 1 minute, %s", text, words.List(endings[1:], "or"))
}
