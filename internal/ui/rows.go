package ui

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/engine/game"
)

// Do carries out each of the visit's actions, which are written "verb:what".
func (v *Visit) Do(act func(verb, what string) error) error {
	var problems []error
	for _, action := range v.Actions {
		verb, what, _ := strings.Cut(action, ":")
		problems = append(problems, act(verb, what))
	}
	return errors.Join(problems...)
}

// Fill checks the fields that were drawn with a prefix, and gives their values.
func (v *Visit) Fill(prefix string, fields []game.Field) (game.Values, error) {
	return game.Fill(fields, Read(v.Form, prefix, fields))
}

// Row starts the names of the inputs in one row of a list.
func Row(list string, i int) string { return list + "." + strconv.Itoa(i) + "." }

// RemoveRow takes out the row that an action numbers, and reports whether there was one.
func RemoveRow[T any](rows *[]T, number string) bool {
	i, err := strconv.Atoi(number)
	if err != nil || i < 0 || i >= len(*rows) {
		return false
	}
	*rows = slices.Delete(*rows, i, i+1)
	return true
}
