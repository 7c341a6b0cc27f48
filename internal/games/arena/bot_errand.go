package arena

import (
	"math"

	"houserules/internal/base/grid"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// An errand is where a piece is going, and the fonts that are worth a visit on the way.
type errand struct {
	goal   grid.Cell
	quarry *Piece // who is at the goal, if anyone
	fonts  Squares
	lands  [magic.Colorless]float64 // the worth of one of each colour
	board  []Font
}

// errand sends a character to the font or the fight that is worth most for the walk, and a creature after a rival.
func (t *thought) errand() errand {
	p := t.piece
	e := errand{goal: centre, quarry: t.quarry(p), board: t.Fonts}
	last := t.Round == t.rules.rounds
	if e.quarry != nil && p.isPC() && (last || !within(e.quarry.footprint(), t.Closed)) {
		e.quarry = nil
	}
	most := math.Inf(-1)
	if e.quarry != nil {
		e.goal, most = e.quarry.At, t.zeal()-detour*float64(t.rules.board.distance(p.At, e.quarry.At))
	}
	if !p.isPC() {
		return e
	}
	e.lands = t.landWorths()
	away := &t.rules.board.walk[Board.Index(p.At)]
	for i := range t.Fonts {
		f := &t.Fonts[i]
		if !f.Full || t.Closed > 0 && !within(square(f.At), t.Closed) {
			continue
		}
		e.fonts.put(f.At)
		if worth := e.lands[f.Color] - detour*float64(away[Board.Index(f.At)]); worth > most && !last {
			e.goal, e.quarry, most = f.At, nil, worth
		}
	}
	return e
}

// zeal is how much a character gains by being at close quarters, which for an archer or a wizard is little.
func (t *thought) zeal() float64 {
	sheet := t.sheet(t.seat)
	afar := sheet.missile.damage * atMost(1, float64(sheet.missile.short)/12)
	if sheet.bolt != nil {
		afar = atLeast(afar, sheet.bolt.damage)
	}
	return 1.4 + (sheet.melee.damage*sheet.melee.count-afar)/3
}

// landWorths are higher for the colours that the hand lacks.
func (t *thought) landWorths() (worths [magic.Colorless]float64) {
	lands := &t.Players[t.seat].Lands
	var lacking magic.Mana
	for _, card := range t.Hands[t.seat] {
		for color, n := range &t.card(card).Cost.Colored {
			lacking[color] += game.OneIf(n > lands[color])
		}
	}
	spare := fontWorth * atMost(1, 3/float64(1+lands.Total())) * atMost(1, t.future()/3)
	for color := range worths {
		worths[color] = spare + lackingWorth*[...]float64{0, 1, 1.4}[min(lacking[color], 2)]
	}
	return worths
}

func (e *errand) land(at grid.Cell) float64 {
	if f := fontAt(e.board, at); f != nil {
		return e.lands[f.Color]
	}
	return 0
}

// dash is worth the ground that it gains, and most if that brings a font within reach.
func (t *thought) dash() float64 {
	p := t.piece
	if !p.isPC() && (!p.fights() || t.most > 0) || t.most > fontWorth || t.Players[t.seat].Burn > 0 || t.prey(p) != nil {
		return -1
	}
	e := t.errand()
	short := t.rules.board.distance(p.At, e.goal) - t.stepsLeft(p) - p.Side*game.OneIf(e.quarry != nil)
	switch speed := t.speed(p); {
	case short <= 0:
		return -0.01
	case !e.fonts.Has(e.goal):
		return fightDash * float64(min(short, speed))
	case short <= speed:
		return 0.6 * e.land(e.goal)
	default:
		return fontDash * float64(speed)
	}
}

// pull is the worth of a step on an errand.
func (t *thought) pull(e *errand) float64 {
	switch {
	case e.quarry == nil:
		return fontPull
	case t.piece.isPC():
		return zealPull * atLeast(0.5, t.zeal()-0.6)
	}
	return huntPull
}
