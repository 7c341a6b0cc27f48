package hosts

import (
	"math"
	"slices"
	"strconv"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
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
	React:     {"react", "Opportunity attack", "", game.Primary},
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
		if s.Fight.CanAct() { // or the brightest button would waste the turn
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
		o.Note = game.T("%d%%: %s", percent(s.Fight.Chances(s.commandCheck(piece, m.Verb)).Holds), o.Note)
	case Escape:
		if o.Note = game.Name(s.Fight.Bond(piece, target)); target != piece {
			o.ID, o.Label = o.ID+number, game.T("Help %s", s.name(target))
		}
	case React:
		s.describeReaction(target, &o)
	case Tick:
		if o.ID, o.Label = o.ID+number, s.name(target); s.question().Kind == aiming && !s.choice(piece, int(m.With)).Deed.HasArea() {
			o.Label = game.T("One at %s, and choose more", s.name(target))
		} else if slices.Contains(s.Ticked, target) {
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

func (s *State) describeReaction(slot int, o *game.Offer) {
	if s.question().Kind != reacting {
		return
	}
	t := s.Fight.Question()
	c, _ := s.Fight.Reply(t, slot)
	o.Label, o.Note = game.Name(c.Via.Name), s.Fight.Summary(t.By, c)
	if least, _ := s.Fight.LeastSlot(t); slot > least {
		o.ID, o.Place = o.ID+"@"+strconv.Itoa(slot), game.InBar
		o.Label, o.Note = game.T("Level %d", slot), game.T("%d left", s.Fight.Slots(t.By, slot))
	}
}

// odds forecasts a choice from where its maker stands.
func (s *State) odds(by, on int, c resolve.Choice) resolve.Odds {
	return s.Fight.Forecast(by, c, resolve.Pick{Who: on, Share: s.share(on, c)}, false)
}

// title is a choice's name, with that of what it stands for if that is more than its timing.
func title(c resolve.Choice) game.Text {
	if c.Via != c.Deed && c.Via.Takes != fifth.LegendaryAction {
		return game.T("%s: %s", game.Name(c.Via.Name), game.Name(c.Deed.Name))
	}
	return game.Name(c.Deed.Name)
}

func (s *State) describeDeed(m game.Move, o *game.Offer) {
	piece, target := int(m.Piece), int(m.Target)
	c := s.choice(piece, int(m.With))
	name := title(c)
	switch m.Verb {
	case Use:
		o.ID, o.Label, o.Note = o.ID+":"+s.Fight.Key(piece, int(m.With)), name, s.Fight.Summary(piece, c)
		if t := s.question(); c.Group() != c.Deed.Name && (t == nil || t.Kind != aiming) {
			o.Label = game.Name(c.Group()) // its options come next
		}
	case Aim:
		cell := s.rules.Field.Cell(target)
		var effects []game.Text
		for _, on := range s.caught(piece, c, cell, nil) {
			// Friends come first, since a narrow screen cuts the note short.
			switch odds := s.odds(piece, on, c).Text(); {
			case odds.IsZero():
				effects = append(effects, s.name(on))
			case s.harmsFriend(piece, on, c):
				effects = slices.Insert(effects, 0, game.T("your own %s: %s", s.name(on), odds))
			default:
				effects = append(effects, game.T("%s: %s", s.name(on), odds))
			}
		}
		o.ID, o.Label, o.Note = o.ID+":"+cell.String(), game.T("%s at %s", name, cell), game.Join(effects)
	default:
		if m.Verb == Attack {
			o.ID += ":" + s.Fight.Key(piece, int(m.With))
		}
		o.ID += ":" + strconv.Itoa(target+1)
		o.Label, o.Note = game.T("%s at %s", name, s.name(target)), s.odds(piece, target, c).Text()
		if c.Deed.OnSelf() { // it is one of some options, and has nobody to aim at
			o.Label, o.Note = name, s.Fight.Summary(piece, c)
		}
	}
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
	case reacting, provoking:
		return game.T("No")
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
		return game.Decision{Turn: turn, Prompt: game.T("%s: %s of movement left.", name, game.Count(s.Turn.Move, "%d space", "%d spaces")), Hold: s.Fight.Turn.Manual}
	default:
		return game.Decision{Turn: turn, Prompt: game.T("%s: your turn.", name), Hold: s.Fight.Turn.Manual}
	}
}

func (s *State) prompt(t *Task) game.Text {
	name := s.name(t.Asks)
	switch t.Kind {
	case declaring:
		attack := game.T("%s is the target of %s, with %s.", s.name(t.On), s.name(t.By), game.Name(s.Fight.Declared().Step.Deed().Name))
		if s.lethal(t.Asks) {
			return game.T("%s It could drop %s.", attack, name)
		}
		return attack
	case wounding:
		return game.T("%s: how much of the %d damage to %s do you take?", name, t.Wound.Amount, s.name(t.On))
	case aiming:
		switch d := t.Intent.Deed.Deed(); {
		case d.HasArea() && !s.mapped():
			return game.T("%s: tick who is caught by %s.", name, game.Name(d.Name))
		case d.OnSelf():
			return game.T("%s: choose how to use %s.", name, game.Name(d.Family))
		case len(s.Ticked) > 0:
			return game.T("%s: %s is on %s. Choose another target.", name, game.Name(d.Name), game.JoinEach(s.Ticked, s.name))
		default:
			return game.T("%s: aim %s.", name, game.Name(d.Name))
		}
	case reacting:
		return s.Fight.Prompt()
	case provoking:
		return game.T("%s is moving away from %s.", s.name(t.On), name)
	case striding:
		return game.T("%s may move up to %s.", name, game.Count(t.Count, "%d space", "%d spaces"))
	case teleporting:
		return game.T("%s may teleport up to %s.", name, game.Count(t.Count, "%d space", "%d spaces"))
	case lurking:
		return game.T("%s: take a lair action?", name)
	case spurring:
		return game.T("%s: spurred, and may move up to %s.", name, game.Count(s.speed(t.By), "%d space", "%d spaces"))
	case legendary:
		return game.T("%s: take a legendary action? %d left.", name, s.kit(t.By).LegendaryActions-s.Fight.Fighters[t.By].Legendary)
	case rejoining:
		return game.T("%s has no unit. Join an adjacent one?", name)
	case succeeding:
		return game.T("Who stays in command of %s?", s.name(t.On))
	default:
		return game.T("Tick the units that saw the loss of %s.", name)
	}
}
