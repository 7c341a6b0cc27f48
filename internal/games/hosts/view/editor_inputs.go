package view

import (
	"cmp"
	"fmt"
	"strconv"

	"houserules/internal/engine/game"
	"houserules/internal/games/hosts/plan"
)

// key names a piece of the plan, and starts the names of its inputs.
func key(side int, list string, i int) string { return fmt.Sprintf("%d.%s.%d", side, list, i) }

// readInputs copies the page's inputs into the battle.
func (e *editor) readInputs() (err error) {
	text := func(name string, into *string) {
		if e.Form.Has(name) {
			*into = e.Form.Get(name)
		}
	}
	number := func(name string, into *int) {
		typed := strconv.Itoa(*into)
		text(name, &typed)
		if n, bad := strconv.Atoi(cmp.Or(typed, "0")); bad != nil {
			err = game.Refuse("“%.20s” is not a whole number", typed)
		} else {
			*into = n
		}
	}
	b := e.battle
	text("name", &b.Name)
	number("scale", &b.Scale)
	number("round_limit", &b.RoundLimit)
	for side := range b.Sides {
		army := &b.Sides[side]
		was := army.Name
		if text(fmt.Sprint(side, ".name"), &army.Name); b.Hold != nil && b.Hold.Side == was {
			b.Hold.Side = army.Name
		}
		for i := range army.Commanders {
			c, k := &army.Commanders[i], key(side, "commander", i)
			text(k+".name", &c.Name)
			text(k+".leads", &c.Leads)
			number(k+".hp", &c.HP)
			if sent := e.Form[k+".seat"]; len(sent) > 0 {
				c.OwnSeat = sent[len(sent)-1] == "yes"
			}
		}
		names := army.UnitNames()
		for i := range army.Units {
			u, k := &army.Units[i], key(side, "unit", i)
			text(k+".name", &u.Name)
			number(k+".count", &u.Count)
			number(k+".hp", &u.HP)
		}
		army.NameUnits(e.bestiary)
		army.Follow(names)
	}
	width, height := b.Map.Width, b.Map.Height
	number("width", &width)
	number("height", &height)
	return cmp.Or(err, e.resize(width, height))
}

func (e *editor) resize(width, height int) error {
	m := &e.battle.Map
	switch {
	case width == m.Width && height == m.Height:
	case min(width, height) < plan.MinSide || max(width, height) > plan.MaxSide:
		return game.Refuse("Each side of the map must be from %d to %d spaces", plan.MinSide, plan.MaxSide)
	default:
		m.Resize(width, height)
	}
	return nil
}
