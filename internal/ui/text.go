package ui

import (
	"context"
	"errors"
	"math"
	"strconv"

	"golang.org/x/text/message"

	"houserules/internal/engine/game"
)

type printerKey struct{}

// WithPrinter sets the reader's language for everything drawn with the context. English, which is quicker, needs none.
func WithPrinter(ctx context.Context, p *message.Printer) context.Context {
	return context.WithValue(ctx, printerKey{}, p)
}

// Say renders a text in the reader's language.
func Say(ctx context.Context, text game.Text) string {
	if p, ok := ctx.Value(printerKey{}).(*message.Printer); ok {
		return text.Render(p)
	}
	return text.English()
}

// T renders a constant format, as in game.T.
func T(ctx context.Context, format string, args ...any) string {
	return Say(ctx, game.T(format, args...))
}

// Name renders a word or name, as in game.Name.
func Name(ctx context.Context, name string) string { return Say(ctx, game.Name(name)) }

// Explain renders an error, translated if it is a game.Refusal.
func Explain(ctx context.Context, err error) string {
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		return Say(ctx, refusal.Text)
	}
	return err.Error()
}

// N writes a coordinate for an attribute, to two decimal places at most.
func N[Number ~int | ~int8 | ~int16 | ~int32 | ~float64](n Number) string {
	return strconv.FormatFloat(math.Round(float64(n)*100)/100, 'f', -1, 64)
}

// At is the transform that puts a piece at a point.
func At(x, y float64) string { return "translate(" + N(x) + " " + N(y) + ")" }

// Percent writes a chance, and never rounds one to impossible or certain.
func Percent(chance float64) string {
	switch percent := math.Round(chance * 100); {
	case percent == 0 && chance > 0:
		return "<1%"
	case percent == 100 && chance < 1:
		return ">99%"
	default:
		return N(percent) + "%"
	}
}
