package diamonds

import (
	"slices"

	"houserules/internal/engine/game"
)

const dealerSeat game.Seat = 1

// State is a game in progress.
type State struct {
	rules  *Rules
	threat int32 // of the monsters not yet faced

	Deck   Deck              `json:"deck"`
	Room   Room              `json:"room"`
	Laid   [largestRoom]Card `json:"laid"` // the room as it was dealt, so that cards keep their places
	Heroes [2]Hero           `json:"heroes"`
	Turn   game.Seat         `json:"turn"`

	Rooms    int  `json:"rooms"` // dealt so far
	Faced    int  `json:"faced"` // cards resolved so far
	LastCard Card `json:"last_card"`
	Touched  bool `json:"touched"` // a card of this room has been faced
	Fled     bool `json:"fled"`    // no room has been finished since the last flight
	Flights  int  `json:"flights"` // since a card was last faced
	Undealt  bool `json:"undealt"` // the dealer owes a room
	Ended    bool `json:"ended"`

	HP   []int32 `json:"hp,omitempty"` // of each character in an escape
	Owed int32   `json:"owed"`         // hit points that the party has yet to share out; damage is negative
}

func (s *State) Start(env *game.Env) {
	r, hp := s.rules, s.HP[:0]
	*s = State{}
	s.rules, s.HP, s.threat, s.Deck.Blind = r, hp, r.wholeThreat, r.length
	s.Deck.Unseen = r.pack
	for i := range r.heroes {
		s.Heroes[i].Health = r.full
	}
	if r.escape {
		for _, c := range r.Party {
			s.HP = append(s.HP, int32(c.HP))
		}
		s.Heroes[0].Health = s.pool()
	}
	s.nextRoom(env)
}

// Rebuild implements game.Rebuilder.
func (s *State) Rebuild() {
	s.threat = 0
	for _, c := range slices.Concat(s.Room.Cards(), s.Deck.Unseen.Cards(), s.Deck.Fled.Cards()) {
		s.threat += s.rules.faces[c].threat
	}
}

func (s *State) Seats() []game.SeatInfo { return s.rules.seats }

func (s *State) Owes() game.Seats {
	switch {
	case s.Ended:
		return 0
	case s.Undealt:
		return game.Only(dealerSeat)
	case s.rules.led && s.Owed == 0:
		return game.Only(s.leader())
	}
	return game.Only(s.Turn)
}

func (s *State) Apply(_ game.Seat, move game.Move, env *game.Env) {
	switch move.Verb {
	case take, takeBare:
		c, bare, hero := Card(move.Piece), move.Verb == takeBare, &s.Heroes[s.Turn]
		if env.Narrating() {
			s.sayFaced(c, bare, env)
		}
		s.Room = s.Room.without(c)
		s.Faced++
		s.threat -= s.rules.faces[c.place()].threat
		s.LastCard, s.Touched, s.Flights = c, true, 0
		if *hero = s.rules.meet(*hero, c, bare); s.rules.escape {
			s.spread(env)
		}
	case flee:
		s.flee(env)
		return
	case deal:
		s.deal(env)
		return
	case share:
		s.share(env)
	case assign:
		s.assign(int(move.Piece), move.Target, env)
	}
	s.moveOn(env)
}

// moveOn passes the turn after a card, and ends the room or the game.
func (s *State) moveOn(env *game.Env) {
	if s.Owed != 0 {
		return
	}
	if s.rules.heroes > 1 && s.Heroes[1-s.Turn].alive() {
		s.Turn = 1 - s.Turn
	}
	switch {
	case !s.Heroes[s.Turn].alive() || s.Room == 0 && s.Deck.Len() == 0:
		s.Ended = true
	case s.Room.at(s.carried()) == 0:
		s.Fled = false
		s.nextRoom(env)
	}
}

// carried is how many of this room's cards will stay for the next.
func (s *State) carried() int {
	if s.rules.carry && s.Deck.Len() > 0 {
		return 1
	}
	return 0
}

func (s *State) cardsLeft() int { return s.Room.Len() + s.Deck.Len() }

func (s *State) flee(env *game.Env) {
	if env.Narrating() {
		env.Say("%s flees from %s.", s.name(s.Turn), listCards(s.Room.Cards()))
	}
	s.Deck.bury(s.Room, s.rules.fled)
	s.Room, s.Fled = 0, true
	s.Flights++
	s.nextRoom(env)
}

func (s *State) nextRoom(env *game.Env) {
	if s.Undealt = s.rules.dealer; !s.Undealt {
		s.deal(env)
	}
}

func (s *State) deal(env *game.Env) {
	r := s.rules
	if r.eachSuit && s.Rooms == 0 {
		for suit := range min(Jokers, Suit(r.roomSize), Suit(s.Deck.Blind)) {
			s.Room = s.Room.with(s.Deck.drawLow(suit, env))
		}
	}
	s.Room = s.Deck.fill(s.Room, r.roomSize, r.fled, env)
	for place := range s.Laid {
		s.Laid[place] = s.Room.at(place)
	}
	if lead := game.Seat(s.Rooms & 1); s.Heroes[lead].alive() {
		s.Turn = lead
	}
	if r.potions == OneARoom {
		s.Heroes[0].Sated, s.Heroes[1].Sated = false, false
	}
	s.Rooms++
	s.Touched, s.Undealt = false, false
	if env.Narrating() {
		env.Say("Room %d: %s", s.Rooms, listCards(s.Room.Cards())).In(game.Heading)
	}
}

func (s *State) CopyFrom(other game.State) {
	hp := s.HP[:0]
	*s = *other.(*State)
	s.HP = append(hp, s.HP...)
}
