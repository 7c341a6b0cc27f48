package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/engine/bot"
	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
	"houserules/internal/ui"
)

// Whoever is at the terminal is the host.
var host = table.Who{Host: true}

// mostListed is how many moves are listed before the rest wait for "all".
const mostListed = 24

var errQuit = errors.New("quit")

// A terminal plays one table by lines of text.
type terminal struct {
	ctx    context.Context
	table  *table.Table
	screen *ui.Screen
	lines  <-chan string
	out    io.Writer

	told    int // the last version whose log has been printed
	pending int // entries already printed of a move that waits for dice
}

func newTerminal(ctx context.Context, t *table.Table, screen *ui.Screen, in io.Reader, out io.Writer) *terminal {
	// Reading blocks, so it is done aside, where Ctrl-C need not wait for it.
	lines := make(chan string)
	go func() {
		defer close(lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			select {
			case lines <- scanner.Text():
			case <-ctx.Done():
				return
			}
		}
	}()
	return &terminal{ctx: ctx, table: t, screen: screen, lines: lines, out: out}
}

func (t *terminal) printf(format string, args ...any) {
	fmt.Fprint(t.out, words.Printable(fmt.Sprintf(format, args...)))
}

func (t *terminal) ask(prompt string) (string, error) {
	t.printf("%s ", prompt)
	select {
	case line, ok := <-t.lines:
		if line = strings.TrimSpace(line); ok && line != "quit" {
			return line, nil
		}
	case <-t.ctx.Done():
	}
	t.printf("\n")
	return "", errQuit
}

// play goes on until the game ends or the player leaves, and returns the last sight of it.
func (t *terminal) play() (*table.Sight, error) {
	for {
		t.table.Settle(t.ctx)
		sight, err := t.table.Look(host, table.AnySeat)
		if err != nil {
			return nil, err
		}
		if err := t.tell(sight); err != nil {
			return nil, err
		}
		switch {
		case sight.Trouble != nil:
			return nil, sight.Trouble
		case sight.Over:
			t.printf("\n%s\n%s\nSeed %d.\n", t.screen.Terminal(sight.View), sight.Result.English(), sight.Seed)
			return sight, nil
		case t.ctx.Err() != nil:
			err = errQuit
		case len(sight.Asks) > 0:
			err = t.throw(sight.Asks[0])
		case sight.Decision != "":
			err = t.decide(sight)
		default:
			err = t.table.Resume(host) // an undo left only bots to move
		}
		if code := table.CodeOf(err); code == table.Illegal || code == table.Stale {
			t.printf("%v\n", err)
		} else if errors.Is(err, errQuit) {
			return sight, nil
		} else if err != nil {
			return nil, err
		}
	}
}

// tell prints what is new in the log.
func (t *terminal) tell(sight *table.Sight) error {
	if t.out == io.Discard {
		return nil
	}
	lines, err := t.table.WholeLog(context.WithoutCancel(t.ctx), host, sight.Seat, t.told)
	waiting := slices.DeleteFunc(slices.Clone(sight.Log), func(line table.Line) bool { return line.Version != 0 })
	lines = append(lines, waiting...)
	for _, line := range lines[min(t.pending, len(lines)):] {
		t.printEntry(*line.Entry)
	}
	t.told, t.pending = sight.Version, len(waiting)
	return err
}

func (t *terminal) printEntry(entry game.Entry) {
	text := entry.Text.English()
	switch {
	case len(entry.Dice) > 0:
		t.printf("  %s [%s]\n", text, describeDice(entry))
	case entry.Tone == game.Heading:
		t.printf("\n== %s ==\n", text)
	case entry.Tone == game.Manual:
		t.printf("%s (not automated)\n", text)
	default:
		t.printf("%s\n", text)
	}
	for _, detail := range entry.Details {
		t.printf("    %s\n", detail.English())
	}
}

func describeDice(entry game.Entry) string {
	faces := lists.Map(entry.Dice, func(face game.Face) string { return cmp.Or(face.Label, strconv.Itoa(face.Value)) })
	switch entry.Thrown {
	case game.TypedTotal:
		return fmt.Sprintf("total %d, real dice", entry.Sum())
	case game.Typed:
		faces = append(faces, "real dice")
	case game.Generated:
	}
	return strings.Join(faces, ", ")
}

func (t *terminal) throw(ask table.Ask) error {
	if ask.Die != nil {
		for i, face := range ask.Die.Faces {
			t.printf("  %d: %s", i+1, face)
		}
		t.printf("\n")
	}
	typed, err := t.ask(fmt.Sprintf("Roll %s. %s (Enter rolls for you):", ask.Dice().English(), ask.Why.English()))
	if err != nil {
		return err
	}
	if typed == "undo" {
		t.pending = 0
		return t.table.Undo(t.ctx, host)
	}
	return t.table.Throw(host, map[string]string{ask.ID: cmp.Or(typed, table.RollForMe)})
}

func (t *terminal) list(sight *table.Sight, most int) {
	for i, offer := range sight.Offers[:min(most, len(sight.Offers))] {
		t.printf("%3d  %s", i+1, offer.Label.English())
		if !offer.Note.IsZero() {
			t.printf(": %s", offer.Note.English())
		}
		t.printf("  [%s]\n", offer.ID)
	}
	if len(sight.Offers) > most {
		t.printf("     and %d more: type all\n", len(sight.Offers)-most)
	}
	for _, form := range sight.Forms {
		t.printf("     %s  [%s]\n", form.Title.English(), form.ID)
	}
}

func (t *terminal) decide(sight *table.Sight) error {
	// Moves that a page draws on the board can be hundreds, so they come last.
	slices.SortStableFunc(sight.Offers, func(a, b game.Offer) int { return cmp.Compare(crowded(sight, a), crowded(sight, b)) })
	t.printf("\n%s\n%s\n", t.screen.Terminal(sight.View), sight.Prompt.English())
	t.list(sight, mostListed)
	for {
		typed, err := t.ask(sight.Seats[sight.Seat].Label + ">")
		if err != nil {
			return err
		}
		if done, err := t.obey(sight, typed); done {
			return err
		}
	}
}

// crowded is 1 for a move with too many of its kind to list, and otherwise 0.
func crowded(sight *table.Sight, offer game.Offer) int {
	like := 0
	for _, other := range sight.Offers {
		if other.Move.Verb == offer.Move.Verb {
			if like++; like > mostListed/2 {
				return 1
			}
		}
	}
	return 0
}

// obey reports false if the line changed nothing, so that the board need not be drawn again.
func (t *terminal) obey(sight *table.Sight, typed string) (bool, error) {
	for i, offer := range sight.Offers {
		if strings.EqualFold(typed, offer.ID) || typed == strconv.Itoa(i+1) {
			return true, t.table.Move(host, sight.Seat, sight.Decision, offer.ID)
		}
	}
	named := func(f game.Form) bool { return strings.EqualFold(strings.TrimPrefix(typed, "edit "), f.ID) }
	if at := slices.IndexFunc(sight.Edits, named); at >= 0 && strings.HasPrefix(typed, "edit ") {
		return true, t.fill(game.Referee, sight.Edits[at])
	}
	if at := slices.IndexFunc(sight.Forms, named); at >= 0 {
		return true, t.fill(sight.Seat, sight.Forms[at])
	}
	switch typed {
	case "undo":
		return true, t.table.Undo(t.ctx, host)
	case "all":
		t.list(sight, len(sight.Offers))
	case "edit":
		for _, form := range sight.Edits {
			t.printf("     %s  [edit %s]\n", form.Title.English(), form.ID)
		}
	case "hint":
		move, err := t.table.Hint(host, sight.Seat, bot.Search)
		if err != nil {
			return true, err
		}
		reasons, err := t.table.Reason(host, sight.Seat, move)
		t.printf("The bot would choose %s.\n%s\n", move, words.Line(strings.Join(lists.Map(reasons, game.Text.English), " ")))
		return false, err
	default:
		t.printf("%q is not one of your moves. Type a number or a name in brackets, or: all, hint, undo, edit, quit.\n", typed)
	}
	return false, nil
}

func (t *terminal) fill(seat game.Seat, form game.Form) error {
	values := game.Values{}
	for _, f := range form.Fields {
		for _, choice := range f.Choices {
			if choice.Label != "" {
				t.printf("     %s  [%s]\n", choice.Label, choice.Value)
			}
		}
		typed, err := t.ask(fmt.Sprintf("%s (%s) [%s]:", f.Label, f.Allowed(), f.Initial()))
		if err != nil {
			return err
		}
		values[f.Name] = cmp.Or(typed, f.Initial())
	}
	return t.table.Submit(host, seat, table.Seen{}, form.ID, values)
}
