package arena

import (
	"cmp"
	"math"
	"slices"

	"houserules/internal/content/dcc"
	"houserules/internal/engine/game"
)

// A Tally counts what a match has seen, for all the players together.
type Tally struct {
	Collected int `json:"collected"`
	Spent     int `json:"spent"`
	GivenUp   int `json:"given_up"`
	Refills   int `json:"refills"`
	Summons   int `json:"summons"`
	Slain     int `json:"slain"`
}

// A Credit is what one card has done for one seat.
type Credit struct {
	Blame
	Casts  int `json:"casts"`
	Damage int `json:"damage"`
	Kills  int `json:"kills"`
}

func (s *State) credit(to Blame) *Credit {
	at := slices.IndexFunc(s.Credits, func(c Credit) bool { return c.Blame == to })
	if at < 0 {
		at, s.Credits = len(s.Credits), append(s.Credits, Credit{Blame: to})
	}
	return &s.Credits[at]
}

// fromCentre breaks ties. The dead rank last.
func (s *State) fromCentre(seat game.Seat) int {
	if !s.pc(seat).alive() {
		return Size
	}
	return Board.Distance(s.pc(seat).At, centre)
}

// rank is negative if the first seat is ahead.
func (s *State) rank(a, b game.Seat) int {
	return cmp.Or(s.score(b)-s.score(a), s.fromCentre(a)-s.fromCentre(b))
}

func (s *State) leaders() game.Seats {
	leaders := game.Only(0)
	for seat := game.Seat(1); int(seat) < len(s.Players); seat++ {
		if rank := s.rank(seat, leaders.First()); rank < 0 {
			leaders = game.Only(seat)
		} else if rank == 0 {
			leaders |= game.Only(seat)
		}
	}
	return leaders
}

// share is a seat's part of the win.
func (s *State) share(seat game.Seat) float64 {
	leaders := s.leaders()
	return float64(game.OneIf(leaders.Has(seat))) / float64(leaders.Count())
}

// Standing implements game.State. It shares the win out by each seat's
// prospects, which count for less as more rounds remain.
func (s *State) Standing(seat game.Seat) float64 {
	if len(s.Agenda) == 0 {
		return s.share(seat)
	}
	left := float64(s.rules.rounds-s.Round) + 0.5
	spread := 0.2 + 0.75*math.Sqrt(left)
	own, total := s.prospects(seat, left), 0.0
	for other := range game.Seat(len(s.Players)) {
		total += math.Exp((s.prospects(other, left) - own) / spread)
	}
	return 1 / total
}

// prospects is the score that a seat can expect, apart from what all can.
func (s *State) prospects(seat game.Seat, roundsLeft float64) float64 {
	player, pc := &s.Players[seat], s.pc(seat)
	boons := s.boons(pc)
	strength := 0.2*float64(min(player.Lands.Total()+player.Tapped.Total(), 6)) + 0.1*float64(min(len(s.Hands[seat]), 6)) +
		0.04*float64(player.Scores.Luck) + 0.08*float64(boons.AC+boons.Saves)
	// The sturdy score more in every round, and spellburn can be turned into kills up to the last.
	gifts := 0.04*float64(min(pc.MaxHP, 30))*min(roundsLeft, 12) + 0.17*float64(s.burnable(seat)*game.OneIf(s.sheet(seat).bolt != nil))
	for i := range s.Pieces {
		if p := &s.Pieces[i]; p.serves(seat) {
			strength += 0.1*float64(game.OneIf(p.fights())) + 0.2*float64(max(0, p.now.Power))*math.Sqrt(float64(p.HP)/float64(p.MaxHP))
		}
	}
	peril := 0.0
	switch {
	case pc.alive():
		peril = 0.9*(1-min(1.5, float64(pc.life())/float64(pc.MaxHP))) + 0.5*float64(game.OneIf(pc.is(Out) || pc.is(Dying)))
	case s.rules.elimination:
		peril = roundsLeft / 2
	}
	return float64(s.score(seat)) + gifts + strength*min(1, roundsLeft/4) - peril - float64(s.fromCentre(seat))/(30+30*roundsLeft)
}

func (s *State) Result() game.Text {
	leaders, level := slices.Collect(s.leaders().All()), 0
	last, score := len(leaders)-1, s.score(leaders[0])
	for i := range s.Players {
		level += game.OneIf(s.score(game.Seat(i)) == score)
	}
	switch points := game.Count(score, "%d point", "%d points"); {
	case last > 0:
		return game.T("%s and %s share the win, with %s.", game.JoinEach(leaders[:last], s.seatName), s.seatName(leaders[last]), points)
	case level > 1:
		return game.T("%s wins with %s, by standing nearest the centre.", s.seatName(leaders[0]), points)
	default:
		return game.T("%s wins with %s.", s.seatName(leaders[0]), points)
	}
}

// measuredCards is how many cards have measures: all of them, unless there are too many to read.
func (r *Rules) measuredCards() int {
	const most = 100
	return len(r.Cards) * game.OneIf(len(r.Cards) <= most)
}

func (r *Rules) Measures() (measures []game.Measure) {
	add := func(name, help string) { measures = append(measures, game.Measure{Name: name, Help: help}) }
	for _, seat := range r.seats {
		add("win."+seat.Name, seat.Label+"'s share of the win")
	}
	add("rounds", "Rounds played")
	add("kills", "Characters killed by a rival")
	add("card_kills", "Those killed by a creature or a spell card")
	add("top_score", "The winning score")
	add("mana_collected", "Lands taken from fonts")
	add("mana_spent", "Mana paid, from any source")
	add("cards_given_up", "Spell cards given up for mana")
	add("fonts_refilled", "Fonts that refilled")
	add("summons", "Creatures summoned")
	add("creatures_slain", "Creatures that died")
	for _, class := range dcc.Classes {
		add("class_played."+string(class), "Seats that played the class")
		add("class_wins."+string(class), "Their share of the win; divide by class_played")
		add("class_score."+string(class), "Their total score; divide by class_played")
	}
	for _, c := range r.cards[:r.measuredCards()] {
		add("card_casts."+c.slug, "Times that the card was cast")
		add("card_wins."+c.slug, "Those casts that were the winner's; divide by card_casts")
		add("card_damage."+c.slug, "Damage that it dealt to enemies")
		add("card_kills."+c.slug, "Characters that it killed")
	}
	return measures
}

func (s *State) Measure(values []float64) {
	clear(values)
	const general, perClass, perCard = 10, 3, 4
	classes := values[len(s.Players)+general:]
	cards := classes[perClass*len(dcc.Classes):]
	kills, cardKills := 0, 0
	for seat := range game.Seat(len(s.Players)) {
		values[seat], kills = s.share(seat), kills+s.Players[seat].Kills
		if class := slices.Index(dcc.Classes, s.sheet(seat).Class); class >= 0 {
			accumulate(classes[perClass*class:], 1, values[seat], float64(s.score(seat)))
		}
	}
	for _, c := range s.Credits {
		if cardKills += c.Kills; c.Card < s.rules.measuredCards() {
			accumulate(cards[perCard*c.Card:], float64(c.Casts), float64(c.Casts)*values[c.Seat], float64(c.Damage), float64(c.Kills))
		}
	}
	t, top := &s.Tally, s.score(s.leaders().First())
	for i, n := range [general]int{s.Round, kills, cardKills, top, t.Collected, t.Spent, t.GivenUp, t.Refills, t.Summons, t.Slain} {
		values[len(s.Players)+i] = float64(n)
	}
}

func accumulate(sums []float64, values ...float64) {
	for i, value := range values {
		sums[i] += value
	}
}
