package diamonds

import "houserules/internal/engine/game"

func (r *Rules) Measures() []game.Measure {
	cards := game.Measure{Name: "cards", Help: "cards faced, counting a fatal one"}
	if r.mode == Versus {
		return []game.Measure{
			{Name: "win.player1", Help: "player 1 wins", Rate: true},
			{Name: "win.player2", Help: "player 2 wins", Rate: true},
			cards,
		}
	}
	measures := []game.Measure{
		{Name: "win", Help: "the dungeon is cleared with nobody lost", Rate: true},
		{Name: "score", Help: "health after a win; below zero after a loss"},
		cards,
	}
	if r.mode == Coop {
		measures = append(measures, game.Measure{Name: "partial", Help: "only one player gets out", Rate: true})
	}
	for _, c := range r.Party {
		measures = append(measures, game.Measure{Name: "hp." + c.Name, Help: "hit points at the end"})
	}
	return measures
}

func (s *State) Measure(values []float64) {
	values[2] = float64(s.Faced)
	if s.rules.mode == Versus {
		values[0], values[1] = oneIf(s.victor() == 0), oneIf(s.victor() == 1)
		return
	}
	values[0], values[1] = oneIf(s.survivors() == s.rules.heroes), float64(s.score())
	if s.rules.mode == Coop {
		values[3] = oneIf(s.survivors() == 1)
	}
	for i, hp := range s.HP {
		values[3+i] = float64(hp)
	}
}

func oneIf(fact bool) float64 { return float64(game.OneIf(fact)) }

func (s *State) survivors() int {
	return game.OneIf(s.Heroes[0].alive()) + game.OneIf(s.Heroes[1].alive())
}

// victor is who is winning a versus game: Nobody if they are level.
func (s *State) victor() game.Seat {
	switch first, second := s.Heroes[0].Health, s.Heroes[1].Health; {
	case s.survivors() == 0:
		return s.Turn // the turn stays with whoever fell last
	case first > second:
		return 0
	case second > first:
		return 1
	}
	return game.Nobody
}

func (s *State) score() int {
	r := s.rules
	switch {
	case r.ruleset == Scoundrel && r.heroes == 1 && !r.escape:
		return s.scoundrelScore()
	case s.survivors() == 0:
		return -s.cardsLeft()
	}
	return int(max(0, s.Heroes[0].Health) + max(0, s.Heroes[1].Health))
}

func (s *State) scoundrelScore() int {
	r, score := s.rules, s.Heroes[0].Health
	if last := r.faces[s.LastCard]; score == r.full && last.role == Potion {
		return int(score + last.value)
	}
	return int(score - s.threat)
}

func (s *State) Result() game.Text {
	left := game.Count(s.cardsLeft(), "%d card", "%d cards")
	switch mode, out := s.rules.mode, s.survivors(); {
	case mode == Versus && s.victor() == game.Nobody:
		return game.T("A draw: both get out with %d health.", s.Heroes[0].Health)
	case mode == Versus && out == 0:
		return game.T("%s wins by falling last.", s.name(s.victor()))
	case mode == Versus:
		return game.T("%s wins, with %d health.", s.name(s.victor()), s.Heroes[s.victor()].Health)
	case mode == Escape && out == 0:
		return game.T("The party is overwhelmed with %s to go. The game master decides its fate.", left)
	case mode == Escape:
		return game.T("The party escapes: %s.", s.partyReport())
	case out == 0:
		return game.T("Slain with %s to go. Score %d.", left, s.score())
	case out < s.rules.heroes:
		return game.T("A partial win: only %s gets out. Score %d.", s.name(s.victor()), s.score())
	}
	return game.T("Out of the dungeon alive! Score %d.", s.score())
}

func (s *State) partyReport() game.Text {
	each := make([]game.Text, len(s.HP))
	for i, c := range s.rules.Party {
		each[i] = game.T("%s %d/%d hp", c.Name, s.HP[i], c.MaxHP)
	}
	return game.Join(each)
}
