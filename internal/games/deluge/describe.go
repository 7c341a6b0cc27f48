package deluge

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"houserules/internal/engine/game"
	"houserules/internal/games/deluge/catalog"
)

func placeName(p Place) game.Text {
	return game.Name([places]string{"home", "the frontier", "the reserves", "the dead", "the buried"}[p])
}

func iconName(icon catalog.Icon) game.Text { return game.Name(icon.String()) }

func (s *State) terrainName(p Place) game.Text { return game.Name(s.terrain(p).Name) }

func (s *State) faceName(p Place, face int) game.Text {
	if face == Captured {
		return game.T("captured")
	}
	return iconName(s.terrain(p).Actions[face-1])
}

func (s *State) unitNames(units Set) game.Text {
	return game.JoinEach(slices.Collect(units.All()), func(u int) game.Text { return game.Name(s.unit(u).Name) })
}

func (s *State) dragonNames(who Set) game.Text {
	return game.JoinEach(slices.Collect(who.All()), func(d int) game.Text { return game.Name(s.rules.Dragons[d].Name) })
}

func (s *State) dragonID(d int) string { return catalog.Slug(s.rules.Dragons[d].Name) }

func offer(label game.Text, id ...string) game.Offer {
	return game.Offer{ID: strings.Join(id, ":"), Label: label}
}

// Describe implements game.State. The advised move is the bar's main button, unless a shortcut makes it.
func (s *State) Describe(seat game.Seat, m game.Move) game.Offer {
	o := s.describe(m)
	if s.Totalling && (m.Verb == Maneuver || m.Verb == Act) {
		o.Place = game.OnBoard // behind the keypad
	} else if m.Verb != Throw && m == s.advisedMove(seat) && s.shortcuts() == nil {
		if o.Place = game.Primary; s.task().Step == retreat && Place(m.Target) == Reserves {
			o.Note = game.T("to join the other terrain next turn")
		}
	}
	return o
}

func (s *State) describe(m game.Move) (o game.Offer) {
	switch {
	case m.Verb == Accept:
		return s.describeAdvice()
	case m.Verb == Decline:
		return offer(game.T(steps[s.task().Step].decline), "done")
	case m.Verb == Cast:
		return s.describeCast(castOf(m))
	case m.Verb <= Reroll:
		o = s.describeUnitMove(m)
		o.Place = game.OnBoard
		return o
	case m.Verb <= Slay:
		return s.describeReaction(m)
	case m.Verb <= Throw:
		return s.describeMarch(m)
	case m.Verb == Advance:
		return offer(game.T("Replenish the dragons"), "replenish")
	case m.Verb == Record:
		if o = offer(game.T("Record turn %d", s.Number), "record"); s.Faces == (Faces{Captured, Captured}) {
			o.Confirm = game.T("End the game as a victory?")
		}
		return o
	case m.Verb == Concede:
		return game.Offer{ID: "lost", Label: game.T("The dragons won"), Confirm: game.T("End the game as a defeat?")}
	}
	o = offer(game.T("Face %d at %s", m.Target, placeName(Place(m.With))), "face", Place(m.With).String(), fmt.Sprint(m.Target))
	o.Place = game.OnBoard
	return o
}

func (s *State) describeAdvice() game.Offer {
	var parts []game.Text
	var lost Set
	var sent [Reserves + 1]int
	s.advised(func(before *State, m game.Move) {
		parts, lost = append(parts, before.describe(m).Label), lost|when(m.Verb == Lose, only(m.Piece))
		if m.Verb == Send {
			sent[m.Target]++
		}
	})
	if lost != 0 {
		return offer(game.T("Lose %s", s.unitNames(lost)), "accept")
	}
	if len(parts) == 1 {
		return offer(parts[0], "accept")
	}
	if to := slices.Index(sent[:], len(parts)); to >= 0 {
		return offer(game.T("Send %d units to %s", len(parts), placeName(Place(to))), "accept")
	}
	o := offer(game.T("Take the advice"), "accept")
	o.Note = game.Join(parts)
	return o
}

func (s *State) describeUnitMove(m game.Move) game.Offer {
	name, id, to := s.unitNames(only(m.Piece)), s.unit(int(m.Piece)).id, Place(m.Target)
	other, otherID := s.unitNames(only(m.With)), s.unit(int(m.With)).id
	switch m.Verb {
	case Lose:
		return offer(game.T("Lose %s", name), "lose", id)
	case StandIn:
		return offer(game.T("Swap %s for %s", name, other), "swap", id, otherID)
	case Promote:
		return offer(game.T("Promote %s to %s", name, other), "promote", id, otherID)
	case Recruit:
		return offer(game.T("Bring back %s", name), "recruit", id)
	case Unbury:
		return offer(game.T("Unbury %s", name), "unbury", id)
	case Reroll:
		return offer(game.T("Reroll %s", name), "reroll", id)
	}
	return offer(game.T("%s to %s", name, placeName(to)), "send", id, to.String())
}

func (s *State) describeReaction(m game.Move) (o game.Offer) {
	switch to := Place(m.Target); m.Verb {
	case SendAll:
		o = offer(game.T("%s to %s", game.Name(armyNames[m.With]), placeName(to)), "send_all", Place(m.With).String(), to.String())
		o.Place = game.OnBoard
	case Slip:
		o = offer(game.T("Go to %s", placeName(to)), "go", to.String())
	case Confront:
		o = offer(game.T("Roll the dragons at %s", placeName(to)), "dragons", to.String())
		if o.Note = s.dragonNames(s.Sky.At[to]); s.rules.feud(s.Sky.At[to]) {
			o.Note = game.T("they fight each other")
		}
	case Aim:
		o = offer(s.dragonNames(only(m.With)), "aim", s.dragonID(int(m.With)))
	case Leave:
		o = offer(s.dragonNames(only(m.Piece)), "first", s.dragonID(int(m.Piece)))
	default:
		kill, id := Set(m.Target), []string{"slay"}
		for d := range kill.All() {
			id = append(id, s.dragonID(d))
		}
		if o = offer(game.T("Slay the %s", s.dragonNames(kill)), id...); kill == 0 {
			o = offer(game.T("All on saves"), "save")
		}
		o.Note = game.T("no damage gets through")
		if through := s.through(kill); through > 0 {
			o.Note = game.T("%d damage gets through, killing %d health", through, s.rules.toll(s.Units[s.Roll.Army], through))
		}
	}
	return o
}

func (s *State) describeMarch(m game.Move) (o game.Offer) {
	switch p := Place(m.Target); m.Verb {
	case Maneuver:
		o = offer(game.T("%s: maneuver", shortName(p)), "maneuver", p.String())
		if o.Note = game.T("%s to succeed", s.chanceText(p, catalog.Maneuver)); s.Sky.At[p] == 0 {
			o.Note = game.T("unopposed")
		}
		if s.captured(p) {
			o.Note = game.T("would give up the eighth face")
		}
	case TurnTo:
		at, face := Place(m.With), int(m.Target)
		if o = offer(game.T("Up to %d", face), "up"); face < s.Faces[at] {
			o = offer(game.T("Down to %d", face), "down")
		}
		o.Note = s.faceName(at, face)
	case Act:
		o = s.describeAction(p, catalog.Icon(m.With), int(m.Piece))
	default:
		o = offer(game.T("Roll die by die instead"), "roll")
	}
	return o
}

func shortName(p Place) game.Text {
	return game.Name([armies]string{"Home", "Frontier", "Reserves"}[p])
}

func (s *State) describeAction(p Place, action catalog.Icon, d int) game.Offer {
	if action == catalog.Magic {
		o := offer(game.T("%s: magic", shortName(p)), "magic", p.String())
		o.Note = game.Count(int(math.Round(s.average(p, action))), "about %d result", "about %d results")
		return o
	}
	o := offer(game.T("%s: %s", shortName(p), iconName(action)), action.String(), p.String(), s.dragonID(d))
	o.Note = game.T("%s to kill %s", s.chanceText(p, action), s.dragonNames(only(d)))
	return o
}

func (s *State) castLabel(c casting) game.Text {
	name := game.Name(spells[c.spell].name)
	switch c.spell {
	case resurrectDead:
		return game.T("Resurrect %s", s.unitNames(only(c.piece)))
	case summonDragon:
		return game.T("Summon the %s to %s", s.dragonNames(only(c.piece)), placeName(c.place))
	case path, rally:
		return game.T("%s: %s to %s", name, s.unitNames(only(c.piece)), placeName(c.place))
	case mirage:
		return game.T("%s on %s", name, s.unitNames(only(c.piece)))
	case acceleratedGrowth:
		return name
	}
	return game.T("%s at %s", name, placeName(c.place))
}

func (s *State) describeCast(c casting) game.Offer {
	id := []string{catalog.Slug(spells[c.spell].name)}
	switch c.spell {
	case summonDragon:
		id = append(id, s.dragonID(c.piece), c.place.String())
	case resurrectDead:
		id = append(id, s.unit(c.piece).id, c.element.String())
	case path, rally, mirage:
		id = append(id, s.unit(c.piece).id)
	default:
		id = append(id, c.place.String())
	}
	o := offer(s.castLabel(c), id...)
	o.Place, o.Note = game.OnBoard, game.T("%d %s", s.price(c), game.Name(c.element.String()))
	if species := spells[c.spell].species; species != anyone {
		o.Note = game.T("%d from %s", s.price(c), game.Name(species.String()))
	}
	if s.idle(c) {
		o.Note = game.T("%s; expires before it can help", o.Note)
	}
	return o
}
