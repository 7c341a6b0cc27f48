package web

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/engine/game"
	"houserules/internal/engine/table"
)

// mostKeys is as many as a keypad can have and leave the board in view.
const mostKeys = 30

// nextThrow is the rolls to put to a player now. Numbered dice come one roll at
// a time, each with its keypad; a game's own dice come by the handful.
func nextThrow(asks []table.Ask) []table.Ask {
	n := 1
	for asks[0].Die != nil && n < len(asks) && asks[n].Die != nil {
		n++
	}
	return asks[:n]
}

// keysFor is every number that a lone roll can give, unless they are too many.
func keysFor(asks []table.Ask) (keys []int) {
	ask, dice := asks[0], 1
	if ask.Total {
		dice = ask.Count
	}
	if len(asks) > 1 || ask.Die != nil || dice*ask.Sides-dice >= mostKeys {
		return nil
	}
	for n := dice; n <= dice*ask.Sides; n++ {
		keys = append(keys, n)
	}
	return keys
}

// distinctFaces leaves out a die's repeats, which nobody could tell apart.
func distinctFaces(ask table.Ask) (faces []game.Face) {
	for i, label := range ask.Die.Faces {
		if slices.Index(ask.Die.Faces, label) == i {
			faces = append(faces, (&game.Roll{Die: ask.Die}).Face(i+1))
		}
	}
	return faces
}

func howToThrow(ask table.Ask) game.Text {
	switch {
	case ask.Die != nil:
		return game.T("Roll, and tap what each die shows.")
	case ask.Count == 1:
		return game.T("Roll %s.", ask.Dice())
	case ask.Total:
		return game.T("Roll %s, and give the total.", ask.Dice())
	}
	return game.T("Roll %s, and give each die.", ask.Dice())
}

// typedDice reads inputs named roll.ID, or roll.ID.N for the faces of each die.
// Those left empty go on waiting, unless the form says to roll the rest.
func typedDice(form url.Values) map[string]string {
	typed := map[string]string{}
	for _, id := range form["ask"] {
		faces := form["roll."+id]
		for n := range len(form) {
			faces = append(faces, form["roll."+id+"."+strconv.Itoa(n)]...)
		}
		if text := strings.TrimSpace(strings.Join(faces, " ")); text != "" {
			typed[id] = text
		} else if form.Has("rest") {
			typed[id] = table.RollForMe
		}
	}
	return typed
}

// peopleHere is the seats that this device plays, and has not left to a bot.
func peopleHere(sight *table.Sight) (seats []game.Seat) {
	for i, seat := range sight.Seats {
		if seat.Mine && seat.Player == "" {
			seats = append(seats, game.Seat(i))
		}
	}
	return seats
}

// setOwnDice switches every seat that a device plays, since they share its dice.
func setOwnDice(c *call, t *table.Table, own bool) error {
	sight, err := t.Look(c.who, table.AnySeat)
	if err != nil {
		return err
	}
	for _, seat := range peopleHere(sight) {
		if sight.Seats[seat].OwnDice == own {
			continue
		}
		if err := t.SetOwnDice(c.who, seat, own); err != nil {
			return err
		}
	}
	return nil
}
