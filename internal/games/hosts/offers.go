package hosts

import (
	"math"
	"slices"
	"strconv"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

type wording struct {
	id, label, note string
	place           game.Place
}

var verbs = [...]wording{
	Begin:     {"begin", "Roll initiative", "", game.Primary},
	End:       {"end", "End turn", "", game.Primary},
	March:     {id: "move", place: game.OnBoard},
	Attack:    {id: "attack", place: game.OnBoard},
	Use:       {id: "use", place: game.OnBoard},
	Target:    {id: "at", place: game.OnBoard},
	Aim:       {id: "aim", place: game.OnBoard},
	Dash:      {"dash", "Dash", "", game.OnBoard},
	Disengage: {"disengage", "Disengage", "", game.OnBoard},
	Dodge:     {"dodge", "Dodge", "", game.OnBoard},
	Surge:     {"surge", "Aggressive", "move again, towards the enemy", game.OnBoard},
	Slip:      {"slip", "Nimble Escape", "disengage as a bonus action", game.OnBoard},
	Escape:    {"escape", "Escape", "", game.InBar},
	Reinforce: {id: "reinforce", place: game.OnBoard},
	Flee:      {"flee", "Keep running", "", game.Primary},
	Quit:      {"fled", "It has left the table", "", game.InBar},
	Incite:    {"incite", "Incite", "advantage on attacks and checks", game.OnBoard},
	Prepare:   {"prepare", "Prepare", "advantage on saves", game.OnBoard},
	Rally:     {"rally", "Rally", "advantage on morale", game.OnBoard},
	Spur:      {"spur", "Spur", "the unit may move now", game.OnBoard},
	Join:      {id: "join", place: game.OnBoard},
	Leave:     {"leave", "Leave the unit", "", game.OnBoard},
	Pass:      {"pass", "No", "", game.InBar},
	Redirect:  {id: "redirect", place: game.InBar},
	Absorb:    {id: "take", place: game.InBar},
	Succeed:   {id: "succeed", place: game.InBar},
	Tick:      {id: "tick", place: game.OnBoard},
	Done:      {"done", "Done", "", game.Primary},
}

// Describe implements game.State. Pieces are numbered from 1 in IDs.
func (s *State) Describe(_ game.Seat, m game.Move) game.Offer {
	words, piece, target := verbs[m.Verb], int(m.Piece), int(m.Target)
	o := game.Offer{ID: words.id, Label: game.Name(words.label), Note: game.Name(words.note), Place: words.place}
	number := ":" + strconv.Itoa(target+1)
	switch m.Verb {
	case March:
		c := s.rules.Field.Cell(target)
		o.ID, o.Label = o.ID+":"+c.String(), game.T("Move to %s", c)
	case End:
		if !s.Turn.Acted { // or the brightest button would waste the turn
			o.Place = game.InBar
		}
	case Attack, Use, Target, Aim:
		s.describeDeed(m, &o)
	case Reinforce:
		o.ID, o.Label = o.ID+number, game.T("Reinforce %s", s.name(target))
		o.Note = game.T("merge into one unit of %d", s.Pieces[piece].Alive+s.Pieces[target].Alive)
	case Join:
		o.ID, o.Label = o.ID+number, game.T("Take command of %s", s.name(target))
	case Incite, Prepare, Rally, Spur:
		t := s.commandCheck(piece)
		o.Note = game.T("%d%%: %s", percent(t.reasons.edge().Chance(t.dc-t.bonus)), o.Note)
	case Tick:
		if o.ID, o.Label = o.ID+number, s.name(target); slices.Contains(s.Ticked, target) {
			o.Note = game.T("ticked")
		}
	case Absorb:
		o.ID, o.Label = o.ID+":"+strconv.Itoa(target), game.T("Take %d", target)
		o.Note = game.Count(max(0, s.Pieces[piece].Left()-max(0, target-s.Pieces[piece].Temporary)), "%d hit point left", "%d hit points left")
	case Redirect:
		o.Label = game.T("Redirect to %s", s.name(s.Pieces[s.question().On].With))
	case Succeed:
		o.Label = s.name(piece)
	case Pass:
		o.Label = s.refusal(s.question())
	}
	return o
}

func percent(chance float64) int { return int(math.Round(100 * chance)) }

func (s *State) describeDeed(m game.Move, o *game.Offer) {
	piece, deed, target := int(m.Piece), int(m.With), int(m.Target)
	d := s.deed(piece, deed)
	name := game.Name(d.Name)
	switch m.Verb {
	case Use:
		o.ID, o.Label, o.Note = o.ID+":"+d.id, name, s.summary(piece, deed)
	case Aim:
		c := s.rules.Field.Cell(target)
		var effects []game.Text
		for _, on := range s.caught(piece, d, c, nil) {
			// Friends come first, since a narrow screen cuts the note short.
			if odds := s.Odds(piece, on, deed).Text(); s.harmsFriend(piece, on, d) {
				effects = slices.Insert(effects, 0, game.T("your own %s: %s", s.name(on), odds))
			} else {
				effects = append(effects, game.T("%s: %s", s.name(on), odds))
			}
		}
		o.ID, o.Label, o.Note = o.ID+":"+c.String(), game.T("%s at %s", name, c), game.Join(effects)
	default:
		if m.Verb == Attack {
			o.ID += ":" + d.id
		}
		o.ID += ":" + strconv.Itoa(target+1)
		o.Label, o.Note = game.T("%s at %s", name, s.name(target)), s.Odds(piece, target, deed).Text()
	}
}

// summary says in a few words what a deed does, and how often it still can.
func (s *State) summary(piece, deed int) game.Text {
	p, k, d := &s.Pieces[piece], s.kit(piece), s.deed(piece, deed)
	var parts []game.Text
	add := func(holds bool, format string, args ...any) {
		if holds {
			parts = append(parts, game.T(format, args...))
		}
	}
	add(d.Attack, "%+d to hit", d.ToHit)
	add(d.hasArea(), "%d ft %s", d.Area.Size, game.Name(d.Area.Shape.String()))
	add(d.Ranged && d.LongRange > d.Range, "%d/%d ft", d.Range, d.LongRange)
	for _, damage := range slices.Concat(d.Hit, d.Effect.Damage) {
		add(true, "%s %s", damage.Dice, game.Name(damage.Type.String()))
	}
	add(d.Effect.Conditions != 0, "%s", conditionNames(d.Effect.Conditions))
	add(d.Healing.Mean() > 0, "heals %s", d.Healing)
	add(d.TemporaryHP.Mean() > 0, "%s temporary hit points", d.TemporaryHP)
	add(d.Timing == fifth.BonusAction, "bonus action")
	add(d.Timing == fifth.LegendaryAction, "legendary")
	switch {
	case s.sustains(piece, deed):
		add(true, "still in effect")
	case d.slot > 0:
		add(true, "level %d: %d left", d.slot, k.uses(d.limit)-int(p.Spent[d.limit]))
	case d.limit > 0:
		add(true, "%d left", k.uses(d.limit)-int(p.Spent[d.limit]))
	}
	return game.Join(parts)
}

// refusal is the label of Pass.
func (s *State) refusal(t *Task) game.Text {
	switch t.Kind {
	case declaring:
		return game.T("Leave it on %s", s.name(t.On))
	case wounding:
		return game.T("Take none")
	case aiming:
		return game.T("Cancel")
	case succeeding:
		return s.name(s.Pieces[t.On].With)
	case rejoining:
		return game.T("Stay independent")
	default:
		return game.T("Pass")
	}
}

// Decision implements game.State.
func (s *State) Decision(game.Seat) game.Decision {
	turn := 1 + turnCount(s)
	if s.Round == 0 {
		return game.Decision{Turn: turn, Prompt: game.T("The armies are drawn up."), Hold: true}
	}
	if t := s.question(); t != nil {
		return game.Decision{Turn: turn, Prompt: s.prompt(t)}
	}
	piece := s.active()
	p, name := &s.Pieces[piece], s.name(piece)
	switch {
	case p.Broken:
		return game.Decision{Turn: turn, Prompt: game.T("%s: broken, and must run.", name)}
	case s.mapped() && s.Turn.Move > 0 && s.speed(piece) > 0:
		return game.Decision{Turn: turn, Prompt: game.T("%s: %s of movement left.", name, game.Count(s.Turn.Move, "%d space", "%d spaces")), Hold: s.Turn.Manual}
	default:
		return game.Decision{Turn: turn, Prompt: game.T("%s: your turn.", name), Hold: s.Turn.Manual}
	}
}

func (s *State) prompt(t *Task) game.Text {
	name := s.name(t.Asks)
	switch t.Kind {
	case declaring:
		attack := game.T("%s is the target of %s, with %s.", s.name(t.On), s.name(t.By), game.Name(s.deed(t.By, t.Deed).Name))
		if s.lethal(*t, t.Asks) {
			return game.T("%s It could drop %s.", attack, name)
		}
		return attack
	case wounding:
		return game.T("%s: how much of the %d damage to %s do you take?", name, t.Wound.Amount, s.name(t.On))
	case aiming:
		if d := s.deed(t.By, t.Deed); d.hasArea() && !s.mapped() {
			return game.T("%s: tick who is caught by %s.", name, game.Name(d.Name))
		}
		return game.T("%s: aim %s.", name, game.Name(s.deed(t.By, t.Deed).Name))
	case spurring:
		return game.T("%s: spurred, and may move up to %s.", name, game.Count(s.speed(t.By), "%d space", "%d spaces"))
	case legendary:
		return game.T("%s: take a legendary action? %d left.", name, s.kit(t.By).Legendary.Actions-s.Pieces[t.By].Legendary)
	case rejoining:
		return game.T("%s has no unit. Join an adjacent one?", name)
	case succeeding:
		return game.T("Who stays in command of %s?", s.name(t.On))
	default:
		return game.T("Tick the units that saw the loss of %s.", name)
	}
}
