package diamonds

import (
	"fmt"

	"houserules/internal/engine/game"
)

func (s *State) name(seat game.Seat) game.Text { return game.Name(s.rules.seats[seat].Label) }

func listCards(cards []Card) game.Text {
	return game.JoinEach(cards, func(c Card) game.Text { return game.Name(c.String()) })
}

// Decision implements game.State. Even a last card waits to be tapped.
func (s *State) Decision(game.Seat) game.Decision {
	var prompt game.Text
	switch {
	case s.Undealt:
		prompt = game.T("Deal room %d", s.Rooms+1)
	case s.Owed < 0:
		prompt = game.T("Who takes %d hp of damage?", -s.Owed)
	case s.Owed > 0:
		prompt = game.T("Who gets %d hp of healing?", s.Owed)
	default:
		prompt = game.Count(s.Room.Len()-s.carried(), "Face %d more card", "Face %d cards, in any order")
	}
	return game.Decision{Prompt: prompt, Turn: 1 + s.Rooms, Hold: true}
}

func (s *State) Describe(_ game.Seat, move game.Move) game.Offer {
	switch move.Verb {
	case flee:
		return game.Offer{ID: "flee", Label: game.T("Flee the room")}
	case deal:
		return game.Offer{ID: "deal", Label: game.T("Deal"), Place: game.Primary}
	case share:
		return game.Offer{ID: "share", Label: game.T("Share it evenly"), Place: game.Primary}
	case assign:
		return game.Offer{
			ID:    fmt.Sprintf("assign:%d:%d", move.Piece+1, max(move.Target, -move.Target)),
			Label: game.T("%s %+d hp", s.rules.Party[move.Piece].Name, move.Target),
			Place: game.OnBoard,
		}
	}
	c, bare := Card(move.Piece), move.Verb == takeBare
	offer := game.Offer{ID: moveID(c, bare), Place: game.OnBoard}
	switch e := s.rules.effect(s.Heroes[s.Turn], c, bare); s.rules.faces[c].role {
	case Weapon:
		offer.Label, offer.Note = game.T("Take up %s", c), game.T("blocks %d", s.rules.faces[c].value)
	case Potion:
		offer.Label, offer.Note = game.T("Drink %s", c), e.Note()
	case Monster:
		offer.Label, offer.Note = game.T("Fight %s", c), e.Note()
		if bare {
			offer.Label = game.T("Fight %s bare-handed", c)
		}
	}
	return offer
}

func moveID(c Card, bare bool) string {
	if bare {
		return "bare:" + c.Code()
	}
	return "take:" + c.Code()
}

// Note says in a few words what a fight or a potion would do.
func (e Effect) Note() game.Text {
	switch {
	case e.Wasted:
		return game.T("wasted")
	case e.Fatal:
		return game.T("costs %d, which is fatal", -e.Change)
	case e.Breaks:
		return game.T("costs %d and breaks your weapon", -e.Change)
	case e.Change < 0:
		return game.T("costs %d", -e.Change)
	case e.Blocked > 0:
		return game.T("costs nothing")
	}
	return game.T("heals %d", e.Change)
}

// sayFaced logs a card with its arithmetic.
func (s *State) sayFaced(c Card, bare bool, env *game.Env) {
	r, who, before := s.rules, s.name(s.Turn), s.Heroes[s.Turn]
	e, f := r.effect(before, c, bare), r.faces[c]
	health := max(0, int(before.Health)+e.Change)
	switch {
	case f.role == Weapon:
		env.Say("%s takes up %s, which blocks %d.", who, c, f.value)
	case e.Wasted && r.potions == OneARoom:
		env.Say("%s wastes %s: only the first heart of a room heals.", who, c)
	case e.Wasted:
		env.Say("%s wastes %s: a heart straight after a heart does nothing.", who, c)
	case f.role == Potion:
		entry := env.Say("%s drinks %s and heals %d, to %d.", who, c, e.Change, health).In(game.Good)
		if r.escape {
			entry.Detail("%d points × %d hp ÷ %d, rounded down, is %d hp", f.value, r.full, r.points, r.healing(f.value))
		}
	default:
		s.explainFight(env.Say("%s fights %s and loses %d, leaving %d.", who, c, -e.Change, health), before, c, e)
	}
	if f.role == Monster || e.Change != 0 {
		env.Cue(int(s.Turn), e.Change)
	}
	if e.Fatal {
		env.Say("%s falls.", who).In(game.Bad)
	}
}

func (s *State) explainFight(entry *game.Entry, before Hero, c Card, e Effect) {
	r, strength := s.rules, int(s.rules.faces[c].value)
	switch {
	case e.Breaks:
		entry.In(game.Bad).Detail("%s breaks: %d is not below the %d that it last fought", before.Weapon, strength, r.faces[before.Slain].value)
	case e.Blocked > 0:
		entry.Detail("monster %d − weapon %d", strength, e.Blocked)
	default:
		entry.Detail("bare-handed against %d", strength)
	}
	if r.escape && e.Change < 0 {
		entry.Detail("%d points × %d hp ÷ %d, rounded up, is %d hp", strength-e.Blocked, r.full, r.points, -e.Change)
	}
}
