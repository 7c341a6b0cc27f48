package ui

import (
	"context"
	"maps"
	"net/url"

	"github.com/a-h/templ"

	"houserules/internal/engine/game"
)

// pressable makes any element, SVG included, a button for keyboards and screen readers.
func pressable(attribute, value, label string) templ.Attributes {
	return templ.Attributes{attribute: value, "role": "button", "tabindex": "0", "aria-label": label}
}

// Tap makes an element play a move.
func Tap(ctx context.Context, offer game.Offer) templ.Attributes {
	label := Say(ctx, offer.Label)
	if !offer.Note.IsZero() {
		label += ": " + Say(ctx, offer.Note)
	}
	attributes := pressable("data-move", offer.ID, label)
	maps.Copy(attributes, askFirst(ctx, offer))
	return attributes
}

func askFirst(ctx context.Context, offer game.Offer) templ.Attributes {
	if offer.Confirm.IsZero() {
		return nil
	}
	return templ.Attributes{"data-confirm": Say(ctx, offer.Confirm)}
}

// Pick makes an element select something. An empty key selects nothing, as does Escape.
func Pick(key, label string) templ.Attributes { return pressable("data-pick", key, label) }

// Do makes an element send an action to an Editor or a Tool.
func Do(action, label string) templ.Attributes { return pressable("data-do", action, label) }

// Stepper marks a Tap or Do that is meant to be pressed in quick succession, such
// as a minus. On any other, a second press within half a second is an accident.
func Stepper(attributes templ.Attributes) templ.Attributes {
	attributes["data-stepper"] = true
	return attributes
}

// Pointed makes a Tap, Pick or Do element of an SVG add ":X,Y" to its value:
// the point pressed, in the element's coordinates. One shape can then stand for
// thousands of squares.
func Pointed(attributes templ.Attributes) templ.Attributes {
	attributes["data-pointed"] = true
	return attributes
}

// Paint is a Pointed Do that is sent for every point of a stroke.
func Paint(action, label string) templ.Attributes {
	attributes := Pointed(Do(action, label))
	attributes["data-paint"] = true
	return attributes
}

// Open makes an element open one of Scene.Forms, with some values filled in.
func Open(ctx context.Context, form game.Form, filled game.Values) templ.Attributes {
	return open(ctx, "form", form, filled)
}

// OpenEdit is Open for one of Scene.Edits.
func OpenEdit(ctx context.Context, form game.Form, filled game.Values) templ.Attributes {
	return open(ctx, "edit", form, filled)
}

func open(ctx context.Context, panel string, form game.Form, filled game.Values) templ.Attributes {
	query := url.Values{"form": {form.ID}}
	for name, value := range filled {
		query.Set(FieldPrefix+name, value)
	}
	return pressable("data-panel", panel+"?"+query.Encode(), Say(ctx, form.Title))
}

// ByItsText leaves an element to be named by the text in it, as one that shows
// more than its label must be for voice control to find it.
func ByItsText(attributes templ.Attributes) templ.Attributes {
	delete(attributes, "aria-label")
	return attributes
}
