package initiative

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"houserules/internal/base/lists"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/content/party"
	"houserules/internal/engine/game"
)

// Forms implements game.Editable. The game master's let them play for anyone and
// move things on, and unlike the referee's edits they are not announced.
func (s *State) Forms(seat game.Seat) (forms []game.Form) {
	switch {
	case s.Phase == Ended || seat == game.Nobody:
		return nil
	case seat == game.Newcomer:
		return party.JoinForms(s.Party, s.rules.Absent, s.join)
	case seat == game.Referee:
		return s.edits()
	}
	for i := range s.Combatants {
		if c := &s.Combatants[i]; s.Phase == Declaring && c.declares() && (c.Seat == seat || seat == GM) {
			forms = append(forms, s.declareForm(i))
		}
	}
	forms = slices.Concat(forms, s.effectForms(seat), s.harmForms(seat), s.conditionForms(), s.deedForms(seat))
	if seat == GM {
		forms = append(forms, s.masterForms()...)
	}
	return forms
}

// who is a choice among the combatants that a test picks.
func (s *State) who(label string, keep func(*Combatant) bool) game.Field {
	f := game.Field{Name: "who", Label: label, Kind: game.OneOf}
	for i := range s.Combatants {
		if c := &s.Combatants[i]; keep(c) {
			f.Choices = append(f.Choices, game.Choice{Value: strconv.Itoa(i), Label: c.Name})
		}
	}
	return f
}

// DeclareForm is the ID of the form for a combatant's whole declaration.
func DeclareForm(combatant int) string { return fmt.Sprint("declare-", combatant) }

// declareForm is for all that a tap cannot say, and for changing one's mind before the roll.
func (s *State) declareForm(i int) game.Form {
	c := &s.Combatants[i]
	action := game.Field{Name: "action", Label: "Action", Kind: game.OneOf}
	bonus := game.Field{Name: "bonus", Label: "Bonus action", Kind: game.OneOf, Optional: true}
	for with, act := range c.Acts() {
		choice := game.Choice{Value: strconv.Itoa(with), Label: act.Name}
		if !act.Bonus {
			action.Choices = append(action.Choices, choice)
		}
		if act.Bonus || act.Spell && act.Common {
			bonus.Choices = append(bonus.Choices, choice)
		}
	}
	extra := game.Field{Name: "extra", Label: "Second action", Help: "As from Action Surge.", Kind: game.OneOf, Choices: action.Choices, Optional: true, Advanced: c.Declared.Extra.Name == ""}
	slot := game.Field{Name: "slot", Label: "Slot level", Help: "For a spell cast with a higher slot.", Kind: game.Number, Min: 1, Max: 9, Optional: true}
	d := &c.Declared
	for f, act := range map[*game.Field]Act{&action: d.Action, &bonus: d.Bonus, &extra: d.Extra} {
		if at := slices.IndexFunc(f.Choices, func(c game.Choice) bool { return c.Label == act.Name || c.Label == spellName(act) }); at >= 0 {
			f.Default = f.Choices[at].Value
		}
		if act.Spell && act.Name != spellName(act) {
			slot.Default = strconv.Itoa(act.Level)
		}
	}
	declare := s.does(func(w *world, v game.Values) error { return w.submitDeclaration(c, v) })
	return game.Form{ID: DeclareForm(i), Do: declare, Title: game.T("Declare for %s", c.Name), Place: game.OnBoard, Fields: []game.Field{
		action, bonus, slot,
		{Name: "target", Label: "Target", Kind: game.Line, Default: d.Target, Optional: !s.rules.LockTargets, Advanced: !s.rules.LockTargets && d.Target == ""},
		{Name: "speed", Label: "Improvised: the game master's rating", Kind: game.OneOf, Default: strconv.Itoa(d.Action.Speed), Advanced: d.Action.Speed == 0, Choices: []game.Choice{
			{Value: "5", Label: "very fast, +5"}, {Value: "2", Label: "fast, +2"}, {Value: "0", Label: "ordinary"},
			{Value: "-2", Label: "slow, −2"}, {Value: "-5", Label: "very slow, −5"},
		}},
		extra,
		{Name: "ready", Label: "Ready it, to use on a trigger", Kind: game.Switch, Default: map[bool]string{true: "yes"}[d.Ready], Advanced: !d.Ready},
	}}
}

// does makes a form's action, after which the fight goes on.
func (s *State) does(change func(*world, game.Values) error) game.Action {
	return func(v game.Values, env *game.Env) error {
		return s.during(env, func(w *world) error {
			defer w.Fight.Reopen()
			return change(w, v)
		})
	}
}

// creatures is a choice among those that a test picks, the monsters first.
func (s *State) creatures(name, label string, kind game.Kind, keep func(who int) bool) game.Field {
	f := game.Field{Name: name, Label: label, Kind: kind}
	for _, monsters := range []bool{true, false} {
		for who := range s.Creatures {
			if p := &s.Creatures[who]; s.hides(who) == monsters && keep(who) {
				f.Choices = append(f.Choices, game.Choice{Value: p.id(), Label: p.Name})
			}
		}
	}
	return f
}

// creature reads one of that field's choices.
func (s *State) creature(id string) int {
	var of, letter int
	_, _ = fmt.Sscanf(id, "%d.%d", &of, &letter)
	who, _ := lists.Find(s.Combatants[of].Members, func(who int) bool { return s.Creatures[who].Letter == letter })
	return who
}

// keeps picks the creatures whose figures a seat keeps: its own, or for the game master all.
func (s *State) keeps(seat game.Seat) func(int) bool {
	return func(who int) bool { return seat == GM || s.seatOf(who) == seat }
}

// offered leaves out the forms that have nothing to choose from.
func offered(forms ...game.Form) []game.Form {
	return slices.DeleteFunc(forms, func(form game.Form) bool {
		return slices.ContainsFunc(form.Fields, func(f game.Field) bool { return f.Kind == game.OneOf && f.Choices == nil && !f.Optional })
	})
}

func (w *world) submitDeclaration(c *Combatant, v game.Values) error {
	act := func(field string) Act {
		if v.Text(field) == "" {
			return Act{}
		}
		return c.act(v.Int(field))
	}
	d := Declaration{Action: act("action"), Bonus: act("bonus"), Extra: act("extra"), Ready: v.Yes("ready"), Target: v.Text("target")}
	if d.Action.Speed = v.Int("speed"); v.Text("slot") != "" {
		// The slot is the action's, unless only the bonus action can use one.
		spell := &d.Action
		if !spell.Spell || spell.Level == 0 && d.Bonus.Level > 0 {
			spell = &d.Bonus
		}
		if !spell.Spell || v.Int("slot") < spell.Level {
			return game.Refuse("A slot is for a spell, of its level or higher.")
		}
		*spell = spell.atLevel(v.Int("slot"))
	}
	d.Action, d.Bonus, d.Extra = w.withSlot(c, d.Action), w.withSlot(c, d.Bonus), w.withSlot(c, d.Extra)
	w.declare(c, d)
	return nil
}

func (s *State) effectForms(seat game.Seat) []game.Form {
	by := s.who("Timed by", func(c *Combatant) bool { return !c.Gone })
	if len(by.Choices) == 0 {
		return nil
	}
	if own := slices.IndexFunc(s.Combatants, func(c Combatant) bool { return c.Seat == seat && !c.Gone }); seat != GM && own >= 0 {
		by.Default = strconv.Itoa(own)
	} else if s.Phase == Counting {
		by.Default = strconv.Itoa(s.Acting)
	}
	forms := []game.Form{{ID: "effect", Do: s.timeEffect, Title: game.T("Time an effect"), Place: game.OnBoard, Fields: []game.Field{
		{Name: "name", Label: "What", Kind: game.Line}, by,
		{Name: "until", Label: "Until their next turn", Kind: game.OneOf, Choices: game.Choices("starts", "ends")},
		{Name: "rounds", Label: "Or for this many rounds", Help: "A minute is 10.", Kind: game.Number, Min: 1, Max: 600, Optional: true},
	}}}
	which := game.Field{Name: "effect", Label: "Which", Kind: game.OneOf}
	for _, e := range s.Effects {
		which.Choices = append(which.Choices, game.Choice{Value: strconv.Itoa(e.ID), Label: s.Combatants[e.By].Name + ": " + e.Name})
	}
	if len(which.Choices) > 0 {
		forms = append(forms, game.Form{ID: "dispel", Do: s.dispel, Title: game.T("End it now"), Fields: []game.Field{which}, Place: game.OnBoard})
	}
	return forms
}

func (s *State) timeEffect(v game.Values, env *game.Env) error {
	e := Effect{Name: v.Text("name"), By: v.Int("who")}
	if rounds := v.Int("rounds"); rounds > 0 {
		e.Round = s.Round + rounds
		s.add(e)
	} else {
		e.AtEnd = v.Text("until") == "ends"
		s.untilNextTurn(e)
	}
	env.Say("%s lasts %s.", e.Name, s.until(&s.Effects[len(s.Effects)-1]))
	return nil
}

func (s *State) dispel(v game.Values, env *game.Env) error {
	s.end(env, func(e *Effect) bool { return e.ID == v.Int("effect") })
	return nil
}

func (s *State) join(c hero.Character, env *game.Env) {
	if err := s.seat(c, c.Sheet()); err != nil {
		env.Say("%s cannot join: %s.", c.Name, err.Error())
		return
	}
	s.sayArrival(c.Name, env)
}

func (s *State) sayArrival(name string, env *game.Env) {
	env.Say("%s joins the fight in round %d.", name, cmp.Or(map[Phase]int{Counting: s.Round + 1}[s.Phase], s.Round))
}
