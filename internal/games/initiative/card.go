package initiative

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/content/verse"
	"houserules/internal/engine/game"
)

// A CreatureView is what a seat knows of a character or a monster.
type CreatureView struct {
	ID        string `json:"id"` // as moves and forms name it
	Name      string `json:"name"`
	Combatant int    `json:"combatant"`
	Health    string `json:"health"` // healthy, bloodied or down
	Fate      Fate   `json:"fate,omitempty"`
	Acting    bool   `json:"acting,omitempty"`
	Marks     []Mark `json:"marks,omitempty"`

	// Figures are the game master's alone, if it is a monster.
	*Figures

	// These are for its own seat, and the game master.
	Deeds  []DeedView      `json:"deeds,omitempty"`
	Verses []verse.Verse   `json:"verses,omitempty"` // for the spells that it has declared, or has just cast
	Block  *fifth.Creature `json:"-"`
}

// Figures are a creature's numbers.
type Figures struct {
	HP        int  `json:"hp"`
	MaxHP     int  `json:"max_hp"`
	Temporary int  `json:"temporary_hp,omitempty"`
	ShapeHP   int  `json:"shape_hp,omitempty"` // of a borrowed shape, which go first
	AC        int  `json:"ac"`
	StandIn   bool `json:"stand_in,omitempty"` // a character's AC and hit points were never given
	resolve.DeathSaves
	Reacted bool            `json:"reacted,omitempty"`
	Stocks  []resolve.Stock `json:"stocks,omitempty"`
}

// A DeedView is one way to use an ability.
type DeedView struct {
	Key    string         `json:"key"` // as moves and forms name it
	Name   string         `json:"name"`
	Spent  bool           `json:"spent,omitempty"`
	Choice resolve.Choice `json:"-"`
}

// A Mark is a condition, or something else that lasts.
type Mark struct {
	ID            string `json:"id"` // as forms name it
	Name          string `json:"name"`
	From          string `json:"from,omitempty"`
	Until         string `json:"until,omitempty"`
	Concentration bool   `json:"concentration,omitempty"`
}

func (s *State) showCreatures(v *View, seat game.Seat) {
	for who := range s.Creatures {
		if v.Creatures = append(v.Creatures, s.card(who, seat)); s.Phase == Ended && s.hides(who) && v.Creatures[who].Health == "down" && !s.Creatures[who].Summoned {
			v.XP += XP(s.book.Kits[s.Fight.Fighters[who].Kit].CR)
		}
	}
	for i := range s.Fight.Lasting {
		if l := &s.Fight.Lasting[i]; l.Kind == resolve.Zone {
			v.Zones = append(v.Zones, s.mark(l))
		}
	}
	if s.beaten(true) {
		v.Beaten = "monsters"
	} else if s.beaten(false) {
		v.Beaten = "party"
	}
	if who := s.actor(); who != nobody && s.Phase != Ended && s.keeps(seat)(who) {
		ask, _ := s.asked()
		c := s.combatantOf(who)
		v.Choosing = &Choosing{who, ask.Kind, s.Fight.Index(who, s.Aim.Intent), s.Aim.Picks, c.Edge, c.Charging}
	}
}

func (s *State) card(who int, seat game.Seat) CreatureView {
	p := &s.Creatures[who]
	v := CreatureView{
		ID: p.id(), Name: p.Name, Combatant: p.Of, Health: p.health(), Fate: p.Fate, Marks: s.marks(who),
		Acting: s.Phase == Counting && who == s.Progress.Who && s.Progress.Stage != closing,
	}
	if seat == GM || !s.hides(who) {
		v.Figures = &Figures{
			HP: p.HP, MaxHP: p.MaxHP, Temporary: p.Temporary, AC: s.Fight.AC(who), StandIn: s.standsIn(who), DeathSaves: p.DeathSaves,
			Reacted: s.Fight.Fighters[who].Reacted, Stocks: s.Fight.Stocks(who),
		}
		if shape := s.Fight.Shape(who); shape != nil {
			v.ShapeHP = shape.HP
		}
	}
	if !s.keeps(seat)(who) {
		return v
	}
	v.Block = s.Fight.Kit(who).Creature
	for i, c := range s.Fight.Choices(who) {
		v.Deeds = append(v.Deeds, DeedView{s.Fight.Key(who, i), c.Deed.Name, !s.affords(who, c), c})
	}
	if !s.hides(who) {
		v.Verses = s.declaredVerses(who)
		if spoken, ok := s.verse(who, p.Spoke); ok && !slices.Contains(v.Verses, spoken) {
			v.Verses = append(v.Verses, spoken)
		}
	}
	return v
}

func (s *State) standsIn(who int) bool {
	if !s.isCharacter(who) || s.Creatures[who].Corrected != 0 {
		return false
	}
	c := &s.Party[s.seatOf(who)-1]
	return c.File == nil && c.Classes == nil && c.HP+c.MaxHP == 0
}

// affords reports whether a creature could use a choice that it had not declared.
func (s *State) affords(who int, c resolve.Choice) bool {
	if c.Takes() == fifth.LegendaryAction {
		return s.Fight.Ready(who, c, fifth.LegendaryAction)
	}
	return s.Fight.Affords(who, c)
}

// exhaustionMark starts the ID of a creature's exhaustion, which is no Lasting.
const exhaustionMark = "exhaustion-"

func (s *State) marks(who int) (marks []Mark) {
	for i := range s.Fight.Lasting {
		if l := &s.Fight.Lasting[i]; l.On == who && (l.Kind == resolve.Effect || l.Kind == resolve.Inside || l.Kind == resolve.Concentration) {
			marks = append(marks, s.mark(l))
		}
	}
	if level := s.Fight.Fighters[who].Exhaustion; level > 0 {
		marks = append(marks, Mark{ID: exhaustionMark + s.Creatures[who].id(), Name: "exhaustion " + strconv.Itoa(level)})
	}
	return marks
}

func (s *State) mark(l *resolve.Lasting) Mark {
	m := Mark{ID: strconv.Itoa(l.ID), Name: cmp.Or(l.Conditions.String(), l.Name()), Concentration: l.Kind == resolve.Concentration}
	switch {
	case l.Maker != nobody && (l.Maker != l.On || l.Kind == resolve.Zone):
		m.From = s.Creatures[l.Maker].Name + "'s " + l.Name()
	case m.Name != l.Name():
		m.From = l.Name()
	}
	var until []string
	switch c := l.Clock; {
	case c.Left == 1 && c.Whose == nobody:
		until = append(until, "until the next turn starts")
	case c.Left == 1:
		until = append(until, "until "+s.Creatures[c.Whose].Name+"'s turn "+map[bool]string{false: "starts", true: "ends"}[c.AtEnd])
	case c.Left > longestTracked:
		until = append(until, strconv.Itoa(c.Left/10)+" minutes left")
	case c.Left > 1:
		until = append(until, strconv.Itoa(c.Left)+" rounds left")
	}
	if save, when := l.SavesAgain(); when != 0 {
		moment := "when it " + strings.ReplaceAll(words.List(when.Names(), "or"), "_turn", " its turn")
		until = append(until, words.List(save.Names(), "or")+" save "+strings.ReplaceAll(moment, "it damaged", "it is damaged"))
	}
	m.Until = strings.Join(until, "; ")
	return m
}
