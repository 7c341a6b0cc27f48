package crawl

import (
	"houserules/internal/base/grid"
	"houserules/internal/engine/game"
)

func (b *adventurer) reason(state game.State, _ game.Seat, m game.Move) game.Text {
	b.look(state.(*State))
	switch {
	case m.Verb == Use:
		return game.T("It will hardly do more good later than it does now.")
	case m.Verb == Share && b.pending().Kind == fire:
		return game.T("Shared out, the fire is less likely to kill.")
	case b.pending() != nil && b.pending().Kind == fire:
		return game.T("You can bear it, and spare the others.")
	case b.pending() != nil || b.rules.companion:
	case m.Verb == Heal:
		return game.T("Wounds do not mend by themselves.")
	case m.Verb == Walk:
		return b.whyGo(Board.Cell(int(m.Target)))
	case m.Verb == OpenDoor:
		return game.T("The party is gathered, and you would last longest in the doorway.")
	case m.Verb == OpenChest:
		return game.T("Better weapons are found in chests, and most finds are worth the risk.")
	case m.Verb == Search:
		return game.T("Once its traps are found, nobody has to roll for moving here.")
	case m.Verb == EndTurn && b.stand.held:
		return game.T("Wait for the monsters to come to the door, one at a time.")
	case m.Verb == EndTurn && b.waitsOn(b.Newest):
		return game.T("Any move there may spring a trap, so wait until it has been searched.")
	case m.Verb == EndTurn:
		return game.T("No other square is better, and there is nothing to do from this one.")
	case m.Verb == Give:
		return game.T("It is of more use to them than to you.")
	}
	return game.Text{}
}

func (b *adventurer) whyGo(to grid.Cell) game.Text {
	switch {
	case b.stand.held && to == b.stand.At:
		return game.T("In the doorway, only one monster can get at you.")
	case b.stand.held && b.post(to) > 0:
		return game.T("From there you can shoot through the door, out of reach.")
	case b.fighting && b.bestBlow(to) > b.blowHere:
		return game.T("You have a better attack from there.")
	case b.fighting && b.exposure(to) < b.exposureHere:
		return game.T("Fewer monsters can reach you there.")
	case b.door:
		return game.T("The party is gathering at the next door.")
	}
	return game.T("It brings you nearer to what is left to do here.")
}
