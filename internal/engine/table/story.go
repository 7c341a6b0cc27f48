package table

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
)

// A Story is how a finished game went for one seat.
type Story struct {
	Course []uint8 // its standing after each step, in hundredths
	Turns  []TurningPoint
}

// A TurningPoint is one of the steps that moved that standing most, of those that the log tells of.
type TurningPoint struct {
	At    int // in the Course
	Swing int // its size, either way
	Text  game.Text
}

const turningPoints = 3

// Story is empty until the game is over, since a standing can give secrets away.
// A spectator is told the first seat's.
func (t *Table) Story(ctx context.Context, who Who, seat game.Seat) (story Story, err error) {
	err = t.locked(func() (err error) {
		if err := t.admit(who, seat); err != nil || !t.header.Over {
			return err
		}
		var told bool
		if story, told = t.stories[seat]; !told {
			if story, err = t.readStory(ctx, seat); err == nil {
				t.stories[seat] = story
			}
		}
		return err
	})
	return story, err
}

func (t *Table) readStory(ctx context.Context, seat game.Seat) (story Story, _ error) {
	summaries, err := t.store.Summaries(ctx, t.id)
	if err != nil {
		return story, err
	}
	led, whose, swings := line(summaries, t.at), int(max(seat, 0)), map[int]TurningPoint{}
	for _, s := range summaries {
		if !led[s.Version] || s.Kind == record.Undo || whose >= len(s.Standings) {
			continue
		}
		if n := len(story.Course); n > 0 && s.Standings[whose] != story.Course[n-1] {
			was, now := story.Course[n-1], s.Standings[whose]
			swings[s.Version] = TurningPoint{At: n, Swing: int(max(was, now) - min(was, now))}
		}
		story.Course = append(story.Course, s.Standings[whose])
	}
	largest := slices.SortedFunc(maps.Keys(swings), func(a, b int) int { return cmp.Or(swings[b].Swing-swings[a].Swing, b-a) })
	steps, err := t.store.Steps(ctx, t.id, largest[:min(len(largest), 4*turningPoints)]...)
	for _, step := range steps {
		if told := Highlights(appendLines(nil, gistOf(step), seat), 1); len(told) > 0 {
			story.Turns = append(story.Turns, TurningPoint{swings[step.Version].At, swings[step.Version].Swing, told[0].Text})
		}
	}
	slices.SortStableFunc(story.Turns, func(a, b TurningPoint) int { return b.Swing - a.Swing })
	story.Turns = story.Turns[:min(len(story.Turns), turningPoints)]
	slices.SortFunc(story.Turns, func(a, b TurningPoint) int { return a.At - b.At })
	return story, err
}

// Highlights picks the lines most worth telling, and keeps them in order.
func Highlights(lines []Line, most int) []Line {
	worth := func(l Line) int { return map[game.Tone]int{game.Bad: 3, game.Good: 1}[l.Tone] + 2*min(len(l.Cues), 1) }
	inOrder := func(a, b Line) int { return cmp.Or(a.Version-b.Version, a.Place-b.Place) }
	told := slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return len(l.Dice) > 0 || l.Tone == game.Heading || l.Tone == game.Aside })
	slices.SortFunc(told, func(a, b Line) int { return cmp.Or(worth(b)-worth(a), inOrder(b, a)) })
	return slices.SortedFunc(slices.Values(told[:min(len(told), most)]), inOrder)
}
