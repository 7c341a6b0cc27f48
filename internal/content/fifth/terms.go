package fifth

import (
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"

	"houserules/internal/base/words"
)

// A Vocabulary names the values of an enumeration, in order.
type Vocabulary[T ~uint8] struct {
	kind  string
	Names []string
}

func newVocabulary[T ~uint8](kind, names string) Vocabulary[T] {
	return Vocabulary[T]{kind, strings.Split(names, ",")}
}

// Find looks up a word that is already in lower case.
func (v Vocabulary[T]) Find(word string) (T, bool) {
	i := slices.Index(v.Names, word)
	return T(max(i, 0)), i >= 0
}

func (v Vocabulary[T]) parse(text []byte, into *T) error {
	value, ok := v.Find(strings.ToLower(strings.TrimSpace(string(text))))
	if !ok {
		return fmt.Errorf("%q is not %s: use %s", text, v.kind, words.List(v.Names, "or"))
	}
	*into = value
	return nil
}

// Size is how much room a creature takes.
type Size uint8

// The sizes, smallest first.
const (
	Tiny Size = iota
	Small
	Medium
	Large
	Huge
	Gargantuan
)

// SizeNames names the sizes.
var SizeNames = newVocabulary[Size]("a size", "tiny,small,medium,large,huge,gargantuan")

// Squares is the side of the creature's space in 5 ft squares, at least 1.
func (s Size) Squares() int { return max(1, int(s)-1) }

// Ability is one of the six ability scores.
type Ability uint8

// The abilities, in the order of a stat block.
const (
	Strength Ability = iota
	Dexterity
	Constitution
	Intelligence
	Wisdom
	Charisma
)

// AbilityNames names the abilities.
var AbilityNames = newVocabulary[Ability]("an ability", "strength,dexterity,constitution,intelligence,wisdom,charisma")

// DamageType is a kind of damage.
type DamageType uint8

// The damage types. Nothing resists Untyped.
const (
	Untyped DamageType = iota
	Acid
	Bludgeoning
	Cold
	Fire
	Force
	Lightning
	Necrotic
	Piercing
	Poison
	Psychic
	Radiant
	Slashing
	Thunder
)

// DamageNames names the types of damage.
var DamageNames = newVocabulary[DamageType]("a damage type",
	"untyped,acid,bludgeoning,cold,fire,force,lightning,necrotic,piercing,poison,psychic,radiant,slashing,thunder")

// Condition is one of the SRD's conditions.
type Condition uint8

// The conditions.
const (
	Blinded Condition = iota
	Charmed
	Deafened
	Exhaustion
	Frightened
	Grappled
	Incapacitated
	Invisible
	Paralyzed
	Petrified
	Poisoned
	Prone
	Restrained
	Stunned
	Unconscious
)

// ConditionNames names the conditions.
var ConditionNames = newVocabulary[Condition]("a condition",
	"blinded,charmed,deafened,exhaustion,frightened,grappled,incapacitated,invisible,paralyzed,petrified,poisoned,prone,restrained,stunned,unconscious")

// Shape is the form of an area of effect.
type Shape uint8

// The shapes. NoShape belongs to an effect that picks its targets.
const (
	NoShape Shape = iota
	Cone
	Cube
	Cylinder
	Line
	Sphere
)

// ShapeNames names the shapes.
var ShapeNames = newVocabulary[Shape]("a shape", "none,cone,cube,cylinder,line,sphere")

// Timing is the part of a turn that an action uses.
type Timing uint8

// The timings.
const (
	Action Timing = iota
	BonusAction
	Reaction
	LegendaryAction
)

var timings = newVocabulary[Timing]("a timing", "action,bonus_action,reaction,legendary_action")

func (s Size) String() string { return SizeNames.Names[s] }

// MarshalText writes the name in lower case.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name in any case.
func (s *Size) UnmarshalText(text []byte) error { return SizeNames.parse(text, s) }

func (a Ability) String() string { return AbilityNames.Names[a] }

// MarshalText writes the name in lower case.
func (a Ability) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads the name in any case.
func (a *Ability) UnmarshalText(text []byte) error { return AbilityNames.parse(text, a) }

func (d DamageType) String() string { return DamageNames.Names[d] }

// MarshalText writes the name in lower case.
func (d DamageType) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the name in any case.
func (d *DamageType) UnmarshalText(text []byte) error { return DamageNames.parse(text, d) }

func (c Condition) String() string { return ConditionNames.Names[c] }

// MarshalText writes the name in lower case.
func (c Condition) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the name in any case.
func (c *Condition) UnmarshalText(text []byte) error { return ConditionNames.parse(text, c) }

func (s Shape) String() string { return ShapeNames.Names[s] }

// MarshalText writes the name in lower case.
func (s Shape) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the name in any case.
func (s *Shape) UnmarshalText(text []byte) error { return ShapeNames.parse(text, s) }

func (t Timing) String() string { return timings.Names[t] }

// MarshalText writes the name in lower case.
func (t Timing) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads the name in any case.
func (t *Timing) UnmarshalText(text []byte) error { return timings.parse(text, t) }

// A Set holds values of a small enumeration as bits. In JSON it is a list.
type Set[T ~uint8] uint16

// Conditions is a set of conditions.
type Conditions = Set[Condition]

// DamageTypes is a set of types of damage.
type DamageTypes = Set[DamageType]

// SetOf is the set of the given values.
func SetOf[T ~uint8](values ...T) (s Set[T]) {
	for _, value := range values {
		s = s.With(value)
	}
	return s
}

// Has reports whether the value is in the set.
func (s Set[T]) Has(value T) bool { return s&(1<<value) != 0 }

// With is the set with the value added.
func (s Set[T]) With(value T) Set[T] { return s | 1<<value }

// Without is the set with the value taken out.
func (s Set[T]) Without(value T) Set[T] { return s &^ (1 << value) }

// All yields the members in order.
func (s Set[T]) All() iter.Seq[T] {
	return func(yield func(T) bool) {
		for value := T(0); s>>value != 0; value++ {
			if s.Has(value) && !yield(value) {
				return
			}
		}
	}
}

// Names lists the members' names.
func (s Set[T]) Names() []string {
	names := []string{}
	for value := range s.All() {
		names = append(names, fmt.Sprint(value))
	}
	return names
}

func (s Set[T]) String() string { return strings.Join(s.Names(), ", ") }

// MarshalJSON writes a list of names.
func (s Set[T]) MarshalJSON() ([]byte, error) { return json.Marshal(s.Names()) }

// UnmarshalJSON reads a list of names.
func (s *Set[T]) UnmarshalJSON(data []byte) error {
	var values []T
	err := json.Unmarshal(data, &values)
	*s = SetOf(values...)
	return err
}
