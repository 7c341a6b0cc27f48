package game

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"houserules/internal/base/lists"
)

// A Text is a message with its values, to be rendered in a reader's language.
// The English wording is its own key, so a saved Text renders for ever.
type Text struct {
	Format string
	Args   []any // each an int, a float64, a string or a Text
}

// T makes a Text from a constant format in the manner of fmt.Sprintf. Strings
// are shown as they are, and a Text or Name is translated in its turn. Write a
// float with %v, since a whole one comes back from a save as an int.
func T(format string, args ...any) Text {
	text := Text{Format: format}
	for _, arg := range args {
		text.Args = append(text.Args, plain(arg))
	}
	return text
}

// plain reduces a value to one of the kinds that a save can hold.
func plain(arg any) any {
	switch arg := arg.(type) {
	case Text:
		return arg
	case fmt.Stringer:
		return arg.String()
	}
	switch v := reflect.ValueOf(arg); {
	case v.CanInt():
		return int(v.Int())
	case v.CanUint():
		return int(v.Uint())
	case v.CanFloat():
		return v.Float()
	default:
		return fmt.Sprint(arg)
	}
}

// Name is a word or name to be translated if the reader's language has it. It
// is never read as a format, so it is safe for users' text.
func Name(name string) Text { return Text{Format: strings.ReplaceAll(name, "%", "%%")} }

// Count chooses between two formats that each hold one %d.
func Count(n int, one, many string) Text {
	if n == 1 {
		return T(one, n)
	}
	return T(many, n)
}

// Join lists texts with commas.
func Join(texts []Text) Text {
	switch len(texts) {
	case 0:
		return Text{}
	case 1:
		return texts[0]
	}
	half := len(texts) / 2
	return T("%s, %s", Join(texts[:half]), Join(texts[half:]))
}

// JoinEach lists the text of each item, with commas.
func JoinEach[E any](items []E, text func(E) Text) Text { return Join(lists.Map(items, text)) }

// IsZero reports whether there is nothing to say.
func (t Text) IsZero() bool { return t.Format == "" }

// Render writes the text in the printer's language.
func (t Text) Render(p *message.Printer) string {
	args := make([]any, len(t.Args))
	for i, arg := range t.Args {
		if inner, ok := arg.(Text); ok {
			arg = inner.Render(p)
		}
		args[i] = arg
	}
	return p.Sprintf(t.Format, args...)
}

// English renders the text as it was written.
func (t Text) English() string {
	if len(t.Args) == 0 && !strings.Contains(t.Format, "%") {
		return t.Format
	}
	// A printer is several times slower than fmt, and differs only in grouping digits.
	args, grouped := make([]any, 0, 8), false
	for _, arg := range t.Args {
		switch value := arg.(type) {
		case Text:
			arg = value.English()
		case int:
			grouped = grouped || value <= -1000 || value >= 1000
		case float64:
			grouped = true
		}
		args = append(args, arg)
	}
	if grouped {
		return message.NewPrinter(language.English).Sprintf(t.Format, slices.Clone(args)...) // so that args need not be on the heap
	}
	return fmt.Sprintf(t.Format, args...)
}

// MarshalJSON writes the format and then its values, as one array.
func (t Text) MarshalJSON() ([]byte, error) {
	return json.Marshal(append([]any{t.Format}, t.Args...))
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (t *Text) UnmarshalJSON(data []byte) (err error) {
	var parts []any
	if err := json.Unmarshal(data, &parts); err != nil {
		return err
	}
	*t, err = textOf(parts)
	return err
}

func textOf(parts []any) (Text, error) {
	if len(parts) == 0 {
		return Text{}, nil
	}
	format, ok := parts[0].(string)
	if !ok {
		return Text{}, fmt.Errorf("a message starts with %v, not with its words", parts[0])
	}
	text := Text{Format: format}
	for _, part := range parts[1:] {
		switch value := part.(type) {
		case float64:
			if whole := int(value); float64(whole) == value {
				part = whole
			}
		case []any:
			inner, err := textOf(value)
			if err != nil {
				return Text{}, err
			}
			part = inner
		}
		text.Args = append(text.Args, part)
	}
	return text, nil
}

// A Refusal is an error for the player, in words that can be translated.
type Refusal struct {
	Text Text
}

// Refuse returns a Refusal, with a format as in T.
func Refuse(format string, args ...any) error { return &Refusal{T(format, args...)} }

func (r *Refusal) Error() string { return r.Text.English() }
