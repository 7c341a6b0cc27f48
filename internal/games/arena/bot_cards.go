package arena

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// tieBreak keeps the order of the cards from deciding between two that are worth the same.
func (t *thought) tieBreak(card int) float64 { return 1e-4 * t.lot(t.seat, card) }

// play values a card from the hand. A permanent is always worth having.
func (t *thought) play(card, target int) float64 {
	c, r := t.card(card), newRun(t.seat, none, card)
	if c.spell == nil && len(c.Abilities) == 0 && !c.Stands() {
		return -1 // no bot can apply it by hand
	}
	worth := t.tieBreak(card)
	if c.spell != nil {
		if c.Cost.X > 0 {
			cost, _ := t.terms(t.seat, card)
			r.X = (t.Players[t.seat].Lands.Total() + t.Players[t.seat].Pool.Total() - cost.Value()) / c.Cost.X
		}
		worth += t.aimedWorth(&r, c.spell, target)
		for i := range c.spell.Pay {
			if step := &c.spell.Pay[i]; step.Do != magic.May && step.Do != magic.Pay {
				worth += t.step(&r, step)
			}
		}
	}
	if c.Permanent() {
		return worth + t.permanent(&r, c)
	}
	if c.quick && target != none && t.Pieces[target].isPC() && game.Seat(target) != t.seat && t.future() > 0 {
		worth -= patience
	}
	return worth - cardWorth*float64(game.OneIf(t.Round < t.rules.rounds)) - 0.1
}

func (t *thought) summon(card int, at grid.Cell) float64 {
	if t.valued != card { // every square of a card is offered in a row
		t.valued, t.valuation, t.goal = card, t.play(card, none), centre
		if quarry := t.quarry(t.pc(t.seat)); quarry != nil {
			t.goal = quarry.At
		}
	}
	away := 0.02 * float64(t.rules.board.distance(t.goal, at))
	if t.card(card).Loyalty > 0 {
		return t.valuation + away
	}
	return t.valuation - away
}

// permanent is the worth of having a card in play, apart from what it is cast on.
func (t *thought) permanent(r *Run, c *card) float64 {
	body, worth := c.Body, float64(2*c.Loyalty)
	for i := range c.Abilities {
		switch a := &c.Abilities[i]; {
		case a.When == magic.Cast:
		case a.When == magic.Always || a.When == magic.Entering:
			for j := range a.Do {
				worth += t.standing(r, &a.Do[j], &body)
			}
		case a.When.Has(magic.Enters) && a.Who.Is(magic.Self):
			if gain := t.aimedWorth(r, a, none); gain > 0 || !a.Optional {
				worth += gain
			}
		default:
			worth++
		}
	}
	if !c.Is.Has(magic.Creature) {
		return worth
	}
	if body.Toughness < 1 {
		return -1
	}
	return worth + float64(2*body.Power+body.Toughness) + 1
}

// standing is the worth of a step that holds from a card's arrival. It adds to the card's body what falls on that.
func (t *thought) standing(r *Run, step *magic.Step, body *magic.Body) float64 {
	switch own := step.To.Is(magic.Self); {
	case own && step.Do == magic.Put && step.Counter == magic.Growth:
		n := t.count(r, &step.Amount)
		*body = body.Plus(magic.Body{Power: n, Toughness: n})
	case own && step.Change != nil:
		boost, base := t.figuresOf(r, step.Change)
		*body = body.Plus(boost).Plus(base)
	case step.Do == magic.May && len(step.First) > 0 && step.First[0].To.Pick != nil: // such as to arrive as a copy
		body.Toughness += game.OneIf(t.pickable(r, &step.First[0]) > 0)
	case step.Change != nil && step.To.Who != magic.Bearer:
		return 1 + t.step(r, step)
	}
	return 0
}

// use values an ability of a piece, less its price.
func (t *thought) use(r Run, a *magic.Ability, target int) float64 {
	for i := range a.Pay {
		if a.Pay[i].Mana.X > 0 {
			r.X = t.mostX(&r, &a.Pay[i], t.seat) / 2
		}
	}
	return t.steps(&r, a.Pay) + t.aimedWorth(&r, a, target) - 0.05
}

// aimedWorth is the worth of an ability's steps with a first target, and the best of any that are still to be chosen.
func (t *thought) aimedWorth(r *Run, a *magic.Ability, first int) float64 {
	aimed := *r
	if a.Targets != nil {
		aimed.Targets = [magic.MaxTargets]Crowd{only(first)}
	}
	if first == none && upFront(a) && a.Targets[0].UpTo && t.task.Kind != forking && !a.When.Has(magic.Enters) {
		return t.bestFrom(&aimed, a, 1)
	}
	return t.bestFrom(&aimed, a, game.OneIf(first != none))
}

func (t *thought) bestFrom(r *Run, a *magic.Ability, slot int) float64 {
	if slot >= len(a.Targets) {
		return t.steps(r, a.Do)
	}
	if !t.holds(r, a.Targets[slot].If) {
		return t.bestFrom(r, a, slot+1)
	}
	best, found := 0.0, false
	for i := range t.Pieces {
		if r.Targets[0].has(i) || !t.targetable(r, &a.Targets[slot].Filter, &t.Pieces[i]) {
			continue
		}
		r.Targets[slot] = only(i)
		// Only the next target is searched for, since each more would multiply the work.
		if worth := t.bestFrom(r, a, slot+1+len(a.Targets)*game.OneIf(slot > 0)); !found || worth > best {
			best, found = worth, true
		}
	}
	if r.Targets[slot] = (Crowd{}); !found || a.Targets[slot].UpTo && best < 0 {
		return t.steps(r, a.Do) * float64(game.OneIf(a.Targets[slot].UpTo))
	}
	return best
}

func (t *thought) steps(r *Run, steps []magic.Step) (worth float64) {
	for i := range steps {
		worth += t.step(r, &steps[i])
	}
	return worth
}

func (t *thought) step(r *Run, step *magic.Step) (worth float64) {
	if !t.holds(r, step.If) {
		return t.steps(r, step.Else) * float64(game.OneIf(step.First == nil))
	}
	switch step.Do {
	case magic.Group:
		return t.steps(r, step.Then)
	case magic.Flip:
		return (t.steps(r, step.Then) + t.steps(r, step.Else)) / 2
	case magic.May, magic.Try:
		return t.offer(r, step)
	case magic.Choose:
		for i := range step.Modes {
			worth = max(worth, t.aimedWorth(r, &step.Modes[i], none))
		}
		return worth
	default:
	}
	on, n := t.aimed(r, &step.To), t.count(r, &step.Amount)
	if step.To.Pick != nil || step.Split {
		return t.picks(r, step, n)
	}
	if step.Do.ForPlayers() {
		on = t.controllers(on)
	} else if step.To.Each != nil {
		r.Them = on
	}
	for piece := range on.all {
		if p := &t.Pieces[piece]; !p.Gated {
			worth += t.effect(r, step, p, n)
		}
	}
	if step.Do == magic.Damage || step.Do == magic.Drain {
		r.Much = n * on.size()
	}
	return worth
}

// offer is the better of two courses for whoever chooses.
func (t *thought) offer(r *Run, step *magic.Step) float64 {
	chooser := t.controllers(t.aimed(r, &step.To)).first()
	if chooser == none {
		return 0
	}
	asked := *r
	asked.Chooser = game.Seat(chooser)
	taken, refused := t.steps(&asked, step.First)+t.steps(&asked, step.Then), t.steps(&asked, step.Else)
	switch {
	case step.Do == magic.Try:
		return taken
	case asked.Chooser == t.seat:
		return max(taken, refused)
	}
	return (taken + 2*refused) / 3 // a rival can seldom pay
}

// picks is the worth of a step whose pieces are chosen, each by the one who would choose it.
func (t *thought) picks(r *Run, step *magic.Step, n int) (worth float64) {
	times, fresh := max(1, n), *r
	if fresh.Picked = (Crowd{}); !step.Split {
		times = t.count(r, step.To.Pick)
	}
	for chooser := range t.choosers(r, step).all {
		best, chosen, sign := 0.0, none, float64(2*game.OneIf(game.Seat(chooser) == t.seat)-1)
		for i := range t.Pieces {
			if !t.mayPick(fresh, step, game.Seat(chooser), &t.Pieces[i]) {
				continue
			}
			if each := t.effect(r, step, &t.Pieces[i], n); chosen == none || sign*each > sign*best {
				best, chosen = each, i
			}
		}
		if r.Them, r.Paid = only(chosen), only(chosen); !step.Split {
			best *= float64(times)
		}
		worth += best
	}
	return worth
}

// answer values a move that answers a question of the present run.
func (t *thought) answer(move game.Move) float64 {
	r := *t.run()
	if t.task.Kind == targeting {
		a := t.running(&r)
		without := t.steps(&r, a.Do)
		r.Targets[t.task.At].add(int(move.Target))
		return t.bestFrom(&r, a, t.task.At+1) - without
	}
	switch step := t.stepOf(t.task); t.task.Kind {
	case picking:
		if step.Split {
			return t.effect(&r, step, &t.Pieces[move.Target], t.task.Count)
		}
		return t.effect(&r, step, &t.Pieces[move.Target], t.count(&r, &step.Amount))
	case offering:
		r.Chooser = t.seat
		return t.steps(&r, step.First) + t.steps(&r, step.Then) - t.steps(&r, step.Else)
	case forking:
		return t.aimedWorth(&r, &step.Modes[move.With], none)
	case naming:
		return t.colorWorth(step, magic.Color(move.With))
	case sizing:
		r.X = int(move.Target)
		cost := t.priceOf(&r, step, r.X)
		return 2*float64(r.X) - t.expense(&cost)
	default:
		return t.cardChoice(move)
	}
}

// cardChoice values taking or discarding a card.
func (t *thought) cardChoice(move game.Move) float64 {
	holder, card := t.seat, chosenCard(move)
	if t.task.Kind == shedding {
		holder = game.Seat(t.task.Piece)
	}
	worth := 9 - float64(t.Players[holder].Lands[move.With])
	if card >= 0 {
		worth = max(0.1, float64(t.worth(holder, t.Hands[holder], card))) + t.tieBreak(card)
	}
	if move.Verb == Discard && holder == t.seat {
		return -worth
	}
	return worth
}

// colorWorth favours the mana that the hand lacks, or for protection the colour of the enemies.
func (t *thought) colorWorth(step *magic.Step, color magic.Color) (worth float64) {
	player := &t.Players[t.seat]
	for i := 0; i < len(t.Pieces) && step.Do == magic.NameColor; i++ {
		if p := &t.Pieces[i]; p.inPlay() && p.Seat != t.seat && p.now.colors.Has(color) {
			worth += 1 + 9*float64(game.OneIf(t.threat != nil && t.threat.Piece == i))
		}
	}
	for _, card := range t.Hands[t.seat] {
		worth += float64(game.OneIf(t.card(card).Cost.Colored[color] > player.Lands[color]+player.Pool[color])) * (1 + t.tieBreak(card))
	}
	return worth
}

// expense is what paying some mana would take from the bot.
func (t *thought) expense(cost *magic.Cost) float64 {
	pay, _ := t.propose(t.seat, cost, none)
	land := landWorth
	if t.rules.landsStay || t.Round == t.rules.rounds {
		land /= 5
	}
	return land*float64(pay.lands.Total()) + cardWorth*float64(pay.cards)
}

func (t *thought) pointWorth() float64 { return float64(t.rules.pointDie+1) / 2 }
