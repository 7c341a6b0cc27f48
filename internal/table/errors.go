package table

import (
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"

	"houserules/internal/game"
)

// A Code is the kind of an Error, for a front door to turn into its own terms.
type Code string

// The reasons for which a table refuses. In each case nothing has changed.
const (
	NotFound  Code = "not-found"
	Forbidden Code = "forbidden"
	Stale     Code = "stale"   // the question was already answered
	Illegal   Code = "illegal" // not among the moves, or a bad value
	Unsaved   Code = "unsaved" // the disk refused
	Broken    Code = "broken"  // a bug in the rules, or a damaged save
)

// An Error is a refusal with its kind.
type Error struct {
	Code Code
	Err  error
}

func (e *Error) Error() string { return e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// CodeOf is the kind of an error, or "" if it is not a table's.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}

func refuse(code Code, format string, args ...any) error {
	return &Error{code, game.Refuse(format, args...)}
}

func hostOnly() error { return refuse(Forbidden, "Only the host can do that.") }
func notYours() error { return refuse(Forbidden, "That is not your seat.") }
func noTable() error  { return refuse(NotFound, "There is no such table.") }

func unsaved(err error) error {
	return refuse(Unsaved, "That could not be saved, so nothing has changed. Check that the host's disk has room and can be written to. (%s)", err.Error())
}

// contain, when deferred, turns a panic in a game's rules into an error, so
// that one table's bug cannot stop the others.
func contain(err *error) {
	if cause := recover(); cause != nil {
		slog.Error("a game's rules failed", "cause", cause, "stack", string(debug.Stack()))
		*err = refuse(Broken, "The rules hit a bug, so the table stays as it was. (%s)", fmt.Sprint(cause))
	}
}
