package ui

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"houserules/internal/engine/game"
)

// FieldPrefix starts the input names of a game.Form, apart from the shell's own.
const FieldPrefix = "f."

// Read takes the values of fields drawn with a prefix from a sent form. Those
// that were not sent are left out, so that game.Fill gives them their defaults.
func Read(form url.Values, prefix string, fields []game.Field) game.Values {
	values := game.Values{}
	for _, f := range fields {
		// Boxes send nothing when clear, so each group starts with a hidden value.
		switch sent := form[prefix+f.Name]; {
		case len(sent) == 0:
		case f.Kind == game.AnyOf:
			values[f.Name] = strings.Trim(strings.Join(sent, ","), ",")
		default:
			values[f.Name] = sent[len(sent)-1]
		}
	}
	return values
}

func withPresent(form game.Form, filled game.Values) game.Values {
	values := game.Values{}
	maps.Copy(values, form.Present(filled))
	maps.Copy(values, filled)
	return values
}

func valueOf(f *game.Field, values game.Values) string {
	if value, ok := values[f.Name]; ok {
		return value
	}
	return f.Initial()
}

// segmented reports whether a field's choices fit side by side on a phone.
func segmented(f *game.Field) bool {
	letters := 0
	for _, choice := range f.Choices {
		letters += len(choice.Title()) + 3
	}
	return f.Kind == game.OneOf && !f.Optional && len(f.Choices) > 1 && letters <= 42
}

func listed(list, value string) bool { return slices.Contains(strings.Split(list, ","), value) }

func hasAdvanced(fields []game.Field) bool {
	return slices.ContainsFunc(fields, func(f game.Field) bool { return f.Advanced })
}

// mistake is what is wrong with a value that has been typed.
func mistake(f *game.Field, value string) (err error) {
	if value != "" && value != f.Default {
		_, err = f.Check(value)
	}
	return err
}

func hidesMistake(fields []game.Field, values game.Values) bool {
	return slices.ContainsFunc(fields, func(f game.Field) bool { return f.Advanced && mistake(&f, values[f.Name]) != nil })
}
