package arena

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/dcc"
	"houserules/internal/engine/game"
)

// reason says what a move is for. Search may have chosen it, so this does not suppose that the heuristic would.
func (*gladiator) reason(state game.State, seat game.Seat, move game.Move) game.Text {
	t := think(state.(*State), seat)
	switch with, target := int(move.With), int(move.Target); move.Verb {
	case March:
		return t.whyMarch(Board.Cell(target))
	case Dash:
		return t.whither(new(t.errand()))
	case Stand:
		return game.T("The prone attack on a smaller die, and are easier to hit in melee.")
	case PickUp:
		return game.T("Your weapon is worth the action that it takes.")
	case Attack:
		return t.whyAttack(&t.Pieces[target], Style(with))
	case Invoke:
		return t.whyInvoke(t.sheet(seat).knack(with), &t.Pieces[target])
	case Spellburn:
		return t.whySpellburn()
	case BurnLuck:
		return game.T("Luck that is left at the end scores nothing, and this could save the roll.")
	case Summon:
		return game.T("Mana in hand scores nothing, and a creature's kills count as yours.")
	case Cast, Activate, Choose:
		if target != none && t.Pieces[target].isPC() && t.pc(seat).opposes(&t.Pieces[target]) {
			return t.lastBlow(&t.Pieces[target])
		} else if move.Verb != Choose {
			return game.T("It does more now than its price would do later.")
		}
	case Discard, GiveUp:
		return game.T("The rest of your hand is of more use.")
	case Hold, Release:
		return game.T("No attack, font or safer square is worth another order.")
	case Pass:
		return game.T("What this would spend is worth more later.")
	}
	return game.Text{}
}

func (t *thought) lastBlow(o *Piece) game.Text {
	return game.T("Only the last blow scores, and %s has %s left.", t.name(o), hitPoints(o.life()))
}

func (t *thought) whyAttack(o *Piece, style Style) game.Text {
	switch w, _ := t.swingAt(t.piece, o, style, t.actionDie(t.piece)); {
	case w.backstab:
		return game.T("%s is off guard, so this is a backstab, and any hit is critical.", t.name(o))
	case style == Bash:
		return game.T("A shield bash costs no action.")
	case style == TwoWeapons:
		return game.T("Two weapons give two chances to hit, though on smaller dice.")
	case !o.isPC():
		return game.T("It scores nothing, but %s would go on fighting for its owner.", t.name(o))
	case lethal(w.mean(), float64(o.life())) > 0.25:
		return t.lastBlow(o)
	default:
		return game.T("A hit takes about %.0f of the %s that %s has, which sets up a kill.", w.mean(), hitPoints(o.life()), t.name(o))
	}
}

func (t *thought) whyInvoke(k *knack, o *Piece) game.Text {
	switch best := &k.rows[len(k.rows)-1]; {
	case o.Seat == t.seat && best.healing > 0:
		return game.T("%s is down to %s, and a death gives a rival the points.", t.name(o), hitPoints(o.life()))
	case o.Seat == t.seat && best.Cures > 0:
		return game.T("%s fights badly until that is cured.", t.name(o))
	case o.Seat == t.seat:
		return game.T("One action now helps in the rounds to come.")
	case k.damage == 0:
		return game.T("It may keep %s out of the fight.", t.name(o))
	default:
		return game.T("The spell needs no attack roll, and %s has %s left.", t.name(o), hitPoints(o.life()))
	}
}

func (t *thought) whySpellburn() game.Text {
	switch plan, player := t.burnPlan(), &t.Players[t.seat]; {
	case plan.knack == nil:
		return game.T("Each point adds 1 to your next spell check.")
	case player.Burn == 0 && plan.points == 1 && player.Lost>>plan.spell&1 != 0:
		return game.T("One point brings back %s for a casting.", game.Name(t.spell(plan.spell).Name))
	case player.Burn+plan.points >= certainBurn:
		return game.T("Burn %d in all, and %s is cast as if on a natural 20.", certainBurn, game.Name(t.spell(plan.spell).Name))
	default:
		return game.T("Burn %d in all, for a far stronger %s.", player.Burn+plan.points, game.Name(t.spell(plan.spell).Name))
	}
}

func (t *thought) whyMarch(to grid.Cell) game.Text {
	var f field
	t.survey(&f)
	offence, _ := f.weigh(to)
	var prey, dodged *Piece
	for i := range f.foes[:f.nFoes] {
		if o := &f.foes[i]; o.sight.Has(to) && cents(o.attacks[max(1, o.gap(to))]) == offence {
			prey = o.piece
		} else if !o.sight.Has(to) && o.volley+o.ambush > 0 {
			dodged = o.piece
		}
	}
	switch p := t.piece; {
	case !within(p.footprint(), t.Closed) && within(p.on(to), t.Closed):
		return game.T("Anyone outside the ring is hurt at the end of the round.")
	case f.fonts.Has(to):
		return game.T("That font gives %s mana.", game.Name(fontAt(t.Fonts, to).Color.String()))
	case offence > f.offence:
		return game.T("It is a better place from which to attack %s.", t.name(prey))
	case dodged != nil && t.sheet(t.seat).Class == dcc.Thief:
		return game.T("%s cannot see that square, which sets up a backstab.", t.name(dodged))
	case f.away[Board.Index(to)] < f.away[Board.Index(p.At)] && f.dread(to) >= f.dread(p.At):
		return t.whither(&f.errand)
	case f.dread(to) < f.dread(p.At):
		return game.T("Less can reach you there before your next turn.")
	case dodged != nil:
		return game.T("%s cannot see that square.", t.name(dodged))
	}
	return game.Text{}
}

func (t *thought) whither(e *errand) game.Text {
	switch {
	case e.quarry != nil:
		return game.T("It closes on %s, who has %s left.", t.name(e.quarry), hitPoints(e.quarry.life()))
	case e.fonts.Has(e.goal):
		return game.T("It is on the way to the font at %s.", e.goal)
	}
	return game.T("Nearness to the centre breaks a tie.")
}
