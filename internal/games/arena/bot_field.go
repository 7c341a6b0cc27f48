package arena

import (
	"houserules/internal/base/grid"
	"houserules/internal/content/dcc"
	"houserules/internal/content/magic"
	"houserules/internal/engine/game"
)

// A field is the board as it matters to the piece that is taking orders.
type field struct {
	errand
	pull    cents               // the worth of each step towards the goal
	away    *[Size * Size]uint8 // steps from the goal
	side    int
	ring    int
	notable Squares // those worth weighing

	foes     [MaxPlayers + 2]foe // the rival characters, and some creatures beside it
	threats  [2 * MaxPlayers]threat
	nFoes    int
	nThreats int

	offence, position cents // of the square that it is on
}

// cents are hundredths of the bot's worth. Whole numbers let a field weigh squares with few branches.
type cents int

func inCents(worth float64) cents { return cents(100 * worth) }

func (c cents) only(fact bool) cents { return c * cents(game.OneIf(fact)) }

// A box is the places from which a piece would overlap another.
type box struct{ left, right, top, bottom int }

func boxOf(o *Piece, side int) box {
	x, y := corner(o.footprint())
	before, after := side>>1, o.Side-1+(side-1)>>1
	return box{x - before, x + after, y - before, y + after}
}

func (b *box) gap(at grid.Cell) int { return max(b.left-at.X, at.X-b.right, b.top-at.Y, at.Y-b.bottom) }

// A foe is an enemy that the piece might attack, or be shot by.
type foe struct {
	box
	piece   *Piece
	sight   *Squares
	attacks [Size]int32 // the worth of the piece's best, by the gap
	parting cents       // its free attack
	volley  cents       // in its sight
	ambush  cents       // out of its sight
}

// A threat is an enemy that could reach the piece and strike it next turn.
type threat struct {
	box
	rush int
	blow cents
}

// A timing says when a piece should make its best march.
type timing int

const (
	never timing = iota
	afterActing
	beforeActing
)

// bestMarch compares moving and then acting with acting and then moving, since a piece cannot act in mid-move.
func (t *thought) bestMarch() (best game.Move, when timing) {
	if !t.restless() {
		return best, never
	}
	var f field
	t.survey(&f)
	most, safest := f.offence+f.position, f.position
	places := t.explore(t.piece, t.stepsLeft(t.piece), false)
	places.keep(&f.notable)
	for at := range places.all {
		offence, position := f.weigh(at)
		if safest = max(safest, position); offence+position > most {
			best, most, when = moveOf(March, 0, Board.Index(at)), offence+position, beforeActing
		}
	}
	if when != never && t.piece.Spent.Walked == 0 && t.task.Step == MainStep && f.offence > 0 && f.offence+safest >= most {
		return best, afterActing
	}
	return best, when
}

// restless reports whether a piece has a march to think about. Once it has walked it is where it meant
// to be, unless that was only to touch a font. So is a creature that has its quarry in reach.
func (t *thought) restless() bool {
	p := t.piece
	switch {
	case p == nil || !t.mayMarch(t.task, p):
		return false
	case p.Spent.Walked > 0 && p.Spent.Dashes == 0 && (!p.isPC() || fontAt(t.Fonts, p.At) == nil):
		return false
	case p.isPC():
		return t.Players[t.seat].Burn == 0
	case !within(p.footprint(), t.Closed):
		return true
	}
	quarry := t.quarry(p)
	return p.fights() && (quarry == nil || !t.reaches(p, quarry))
}

// survey fills in a field.
func (t *thought) survey(f *field) {
	p := t.piece
	f.errand, f.side, f.ring = t.errand(), p.Side, t.Closed
	f.away, f.pull = &t.rules.board.walk[Board.Index(f.goal)], inCents(t.pull(&f.errand))
	own, steps, ac := t.prowess(p), t.stepsLeft(p), t.ac(p)
	f.sample(p.At, steps)
	for i := range t.Pieces {
		o := &t.Pieces[i]
		if !p.opposes(o) {
			continue
		}
		gap := p.gap(o)
		if f.nFoes < len(f.foes) && (gap <= 1 || o.isPC() && (p.isPC() || gap <= steps+1 || own.missile.short > 0)) {
			foe := &f.foes[f.nFoes]
			foe.piece, foe.box, f.nFoes = o, boxOf(o, p.Side), f.nFoes+1
			foe.sight = &t.rules.board.sight[Board.Index(Board.Nearest(o.footprint(), p.At))]
			f.notable.addNear(o.footprint(), 1, p.Side)
			t.covet(foe, &own)
			t.fear(foe, ac)
		}
		if !t.dreads(o) || f.nThreats == len(f.threats) {
			continue
		}
		// One that reaches all the squares, or none, makes no difference between them.
		if rush := t.speed(o) + 1; gap-steps <= rush && gap+steps > rush {
			weight, melee := creatureFear, t.prowess(o).melee
			if o.isPC() {
				weight = meleeFear
			}
			f.threats[f.nThreats] = threat{boxOf(o, p.Side), rush, inCents(weight * melee.count * t.suffer(&melee, ac))}
			f.nThreats++
		}
	}
	f.offence, f.position = f.weigh(p.At)
}

// sample notes the fonts and the goal. Open ground is much alike, so every
// other square of every other row stands for it, the farthest among them.
func (f *field) sample(from grid.Cell, steps int) {
	const everyOther = 0x555555
	f.notable = f.fonts
	f.notable.put(f.goal)
	for y := (from.Y + steps) % 2; y < Size; y += 2 {
		f.notable[y] |= everyOther << ((from.X + steps) % 2)
	}
}

// covet fills in what the piece could do to a foe this turn.
func (t *thought) covet(f *foe, own *prowess) {
	p, o := t.piece, f.piece
	offer := func(nearest, farthest int, worth float64) {
		for gap, c := nearest, int32(inCents(worth)); gap <= min(farthest, Size-1); gap++ {
			f.attacks[gap] = max(f.attacks[gap], c)
		}
	}
	if t.mayAttack(p) && t.mayStrike(p, o) {
		ac, extra := t.ac(o)-t.luckEdge(o), critDamage*float64(game.OneIf(t.backstabs(p, o)))
		offer(1, 1, own.melee.count*own.melee.chance(ac)*t.harm(o, own.melee.damage+extra))
		if shot := &own.missile; shot.short > 0 {
			hit := shot.count * t.harm(o, shot.damage+extra)
			for band, penalty := range [...]int{0, 2, 3} {
				offer(max(2, band*shot.short+1), (band+1)*shot.short, hit*shot.chance(ac+penalty))
			}
		}
	}
	if bolt := t.sheet(t.seat).bolt; bolt != nil && p.isPC() && o.isPC() && !p.is(Mute) && t.actionsLeft(p) > 0 {
		worth, _ := t.bestBurn(bolt, o)
		offer(1, bolt.carry, worth)
	}
}

// suffer is the harm to expect from one attack on the piece.
func (t *thought) suffer(b *blow, ac int) float64 { return b.chance(ac) * t.harm(t.piece, b.damage) }

// dreads reports whether a character has an enemy's next turn to fear. A creature is there to be spent.
func (t *thought) dreads(o *Piece) bool {
	return t.piece.isPC() && o.fights() && (t.Round < t.rules.rounds || t.place(o.Seat) > t.place(t.seat))
}

// fear fills in a foe's free attack, and what it means to end the turn in its sight or out of it.
func (t *thought) fear(f *foe, ac int) {
	p, o, theirs := t.piece, f.piece, t.prowess(f.piece)
	if p.gap(o) <= 1 && o.armed() && o.Swung != t.Turns && !p.has(magic.Flying) {
		f.parting = inCents(partingFear * t.suffer(&theirs.melee, ac))
	}
	if !o.isPC() || !t.dreads(o) {
		return
	}
	if theirs.missile.short > 0 {
		f.volley = inCents(rangedFear * t.suffer(&theirs.missile, ac))
	}
	if bolt := t.sheet(o.Seat).bolt; bolt != nil && !t.shieldedFrom(bolt.spell, p) {
		f.volley = max(f.volley, inCents(rangedFear*t.harm(p, bolt.damage)))
	}
	f.ambush = inCents(ambushWorth).only(t.sheet(t.seat).Class == dcc.Thief && t.Round < t.rules.rounds)
}

// weigh is the worth of the best attack from a square, and of ending the turn on it.
func (f *field) weigh(at grid.Cell) (offence, position cents) {
	position = -f.pull*cents(f.away[Board.Index(at)]) - f.dread(at)
	if f.fonts.Has(at) {
		position += inCents(f.land(at))
	}
	if f.ring > 0 && !within(grid.Footprint{At: at, Side: f.side}, f.ring) {
		position -= inCents(6)
	}
	for i := range f.foes[:f.nFoes] {
		o := &f.foes[i]
		gap, seen := max(1, o.gap(at)), o.sight.Has(at)
		offence = max(offence, cents(o.attacks[gap]).only(seen))
		position += o.ambush - (o.ambush + o.volley).only(seen) - o.parting.only(gap > 1)
	}
	return offence, position
}

// dread is the cost of the blows that could fall on a square next turn.
func (f *field) dread(at grid.Cell) (sum cents) {
	for i := range f.threats[:f.nThreats] {
		o := &f.threats[i]
		sum += o.blow.only(o.gap(at) <= o.rush)
	}
	return sum
}
