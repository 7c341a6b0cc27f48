package hosts

import (
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/game"
	"houserules/internal/games/hosts/mob"
	"houserules/internal/games/hosts/plan"
	"houserules/internal/grid"
)

// edits are the referee's forms.
func (s *State) edits() []game.Form {
	who := s.pieceField("piece", "Who")
	anyone := who
	anyone.Choices = s.pieceChoices(func(p *Piece) bool { return p.Fate != Merged })
	number := func(name, label string, least, most int) game.Field {
		return game.Field{Name: name, Label: label, Kind: game.Number, Min: least, Max: most, Optional: true}
	}
	at := game.Field{Name: "at", Label: "Space", Kind: game.Line, Help: "Such as C7.", Optional: !s.mapped()}
	forms := []game.Form{
		{ID: NumbersForm, Title: game.T("Change numbers"), Help: game.T("What is left empty stays as it is."), Fields: []game.Field{
			who, number("alive", "Survivors", 1, plan.MaxCount), number("start", "Starting size", 1, plan.MaxCount),
			number("hp", "Hit points of each", 1, plan.MaxHP), number("tally", "Damage tally", 0, plan.MaxHP),
			number("temporary", "Temporary hit points", 0, plan.MaxCount),
		}},
		{ID: "condition", Title: game.T("Set a condition"), Fields: []game.Field{
			who, {Name: "condition", Label: "Condition", Kind: game.OneOf, Choices: game.Terms(fifth.Blinded, fifth.Unconscious)},
			{Name: "has", Label: "It has the condition", Kind: game.Switch, Default: "yes"}, number("rounds", "For how many rounds", 1, plan.MaxRounds),
		}},
		{ID: "status", Title: game.T("Break, remove or bring back"), Fields: []game.Field{
			anyone, {Name: "status", Label: "It is now", Kind: game.OneOf, Choices: game.Choices("steady", "broken", "fled", "dead")},
		}},
		{ID: "arrive", Title: game.T("Bring on another"), Help: game.T("A fresh piece like one that is in the battle. It acts last."), Fields: []game.Field{
			anyone, number("count", "Creatures", 1, plan.MaxCount), at,
		}},
	}
	if s.mapped() {
		forms = append(forms, game.Form{ID: PlaceForm, Title: game.T("Move a piece"), Fields: []game.Field{who, at}})
	}
	if s.Round == 0 {
		return forms
	}
	return append(forms,
		game.Form{ID: HarmForm, Title: game.T("Damage or heal"), Help: game.T("The whole amount, after multipliers and resistances."), Fields: []game.Field{
			who, number("damage", "Damage", 1, 100*plan.MaxCount), number("healing", "Healing", 1, 100*plan.MaxCount),
		}},
		game.Form{ID: "initiative", Title: game.T("Change initiative"), Fields: []game.Field{
			who, {Name: "initiative", Label: "Initiative", Kind: game.Number, Min: -10, Max: 50},
		}})
}

func (b battle) edit(form string, v game.Values) error {
	piece := chosen(v, "piece")
	if t := b.question(); t != nil {
		// The edit may overtake the question, so it is put afresh.
		b.push(b.pop())
		b.Ticked = b.Ticked[:0]
	}
	b.scratch.searched = false
	switch form {
	case NumbersForm:
		return b.editNumbers(piece, v)
	case "condition":
		b.editCondition(piece, v)
	case "status":
		return b.editStatus(piece, v.Text("status"))
	case "arrive":
		return b.arrive(piece, v)
	case PlaceForm:
		if b.Pieces[piece].Appointed() {
			b.leave(piece)
		}
		return b.setDown(piece, v.Text("at"))
	case HarmForm:
		b.wound(none, piece, Wound{Amount: v.Int("damage"), Single: v.Int("damage")})
		b.heal(piece, v.Int("healing"))
	default:
		b.editInitiative(piece, v.Int("initiative"))
	}
	return nil
}

func (b battle) editNumbers(piece int, v game.Values) error {
	p := &b.Pieces[piece]
	if p.down() {
		return game.Refuse("%s is at 0 hit points: heal them first", b.name(piece))
	}
	for name, field := range map[string]*int{"alive": &p.Alive, "start": &p.Start, "hp": &p.HP, "tally": &p.Tally, "temporary": &p.Temporary} {
		if v.Text(name) != "" {
			*field = v.Int(name)
		}
	}
	switch {
	case !p.Unit && p.Start != 1:
		return game.Refuse("%s is an individual", b.name(piece))
	case p.Alive > p.Start:
		return game.Refuse("%s cannot have more survivors than its starting size, %d", b.name(piece), p.Start)
	case p.Tally >= p.HP:
		return game.Refuse("The tally must be less than one creature's hit points, %d", p.HP)
	}
	p.Frail, p.Warded, p.Halved = min(p.Frail, p.Alive-1), min(p.Warded, p.Alive), p.BelowHalf()
	p.Tally = max(p.Tally, 1-p.HP)
	if b.Narrating() {
		b.Say("%s: now %d of %d, at %d hit points each, with a tally of %d.", b.name(piece), p.Alive, p.Start, p.HP, p.Tally)
	}
	return nil
}

func (b battle) editCondition(piece int, v game.Values) {
	condition := fifth.SetOf(game.Term[fifth.Condition](v, "condition"))
	if v.Yes("has") {
		b.afflict(Affliction{On: piece, By: none, Name: "the referee", Conditions: condition, Rounds: v.Int("rounds")})
	} else {
		b.cure(piece, condition)
	}
}

func (b battle) editStatus(piece int, status string) error {
	p := &b.Pieces[piece]
	switch status {
	case "fled", "dead":
		if Fate(status) == Dead {
			p.Lost, p.Alive, p.Frail, p.Tally = p.Lost+p.Alive, 0, 0, 0
		}
		b.remove(piece, Fate(status))
	default:
		if status == "broken" && !p.Unit {
			return game.Refuse("A commander is never broken")
		}
		if !p.OnField() && b.mapped() && !vacant(b.rules.Field, b.Pieces, piece, p.At) {
			return game.Refuse("Another unit is on %s, where %s was", p.At, b.name(piece))
		}
		if p.Alive == 0 {
			p.Alive, p.Tally, p.Lost = 1, p.HP-1, max(0, p.Lost-1)
		}
		p.Fate, p.Broken, p.Running, p.Successes, p.Failures = Fighting, status == "broken", 0, 0, 0
	}
	if b.Narrating() {
		b.Say("%s: now %s.", b.name(piece), game.Name(status))
	}
	return nil
}

func (b battle) arrive(like int, v game.Values) error {
	model := &b.Pieces[like]
	if len(b.Pieces) == plan.MaxPieces {
		return game.Refuse("A battle has at most %d units and commanders", plan.MaxPieces)
	}
	p := Piece{
		Name: freshName(b.Pieces, model.Name), Block: model.Block, Side: model.Side, Seat: model.Seat, Unit: model.Unit,
		Width: 1, With: none, Ranks: mob.Muster(model.Start, model.HP), Shelter: model.Shelter, Protect: model.Protect,
	}
	if p.Unit {
		if v.Text("count") != "" {
			p.Ranks = mob.Muster(v.Int("count"), model.HP)
		}
		p.Width = b.rules.Scale.Side(b.kit(like).Size.Squares(), p.Start)
	}
	piece := len(b.Pieces)
	if b.Round > 0 {
		p.Initiative = b.Pieces[b.Order[len(b.Order)-1]].Initiative
		b.Order = append(b.Order, piece)
	}
	if b.Pieces = append(b.Pieces, p); b.Narrating() {
		b.Say("%s joined the battle.", b.name(piece))
	}
	if !b.mapped() {
		return nil
	}
	return b.setDown(piece, v.Text("at"))
}

func (b battle) setDown(piece int, space string) error {
	at, err := grid.ParseCell(space)
	if err != nil {
		return game.Refuse("“%.20s” is not a space: write its column and row, like C7", space)
	}
	if !vacant(b.rules.Field, b.Pieces, piece, at) {
		return game.Refuse("%s has no room at %s", b.name(piece), at)
	}
	if b.put(piece, at); b.Narrating() {
		b.Say("%s: put at %s.", b.name(piece), at)
	}
	return nil
}

// editInitiative moves a piece in the order. The turn stays with whoever has it.
func (b battle) editInitiative(piece, initiative int) {
	active := b.active()
	b.Pieces[piece].Initiative = initiative
	slices.SortStableFunc(b.Order, func(x, y int) int { return b.Pieces[y].Initiative - b.Pieces[x].Initiative })
	b.Turn.Index = slices.Index(b.Order, active)
	if b.Narrating() {
		b.Say("%s: initiative %d.", b.name(piece), initiative)
	}
}
