// Package initiative is Speed Factor initiative as the Dungeon Master Pastor
// runs it for big tables: everyone declares at once, rolls afresh each round,
// and acts as their number is called. It runs the fight too, with package resolve.
package initiative

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/brew"
	"houserules/internal/content/fifth/hero"
	"houserules/internal/content/fifth/resolve"
	"houserules/internal/content/party"
	"houserules/internal/content/verse"
	"houserules/internal/engine/game"
)

// Game is Speed Factor initiative.
var Game = &game.Game{
	ID: "initiative", Name: "Speed Factor initiative", Players: "A game master and 1-12 players",
	Tagline: "Keep a crowded table's fight moving: all declare at once, then count down.",
	Credit:  "The Dungeon Master's Guide's variant, as the Dungeon Master Pastor runs it.",
	Secrets: true,
	Options: slices.Concat([]game.Field{
		{
			Name: "timer", Label: "Seconds to declare", Kind: game.Number, Max: 3600, Default: "60",
			Help: "When they are up the table names who is late, and the game master may go on. 0 is no timer.",
		},
		{Name: "surprised", Label: "Surprised", Kind: game.OneOf, Choices: game.Choices("nobody", "party", "monsters"), Help: "Who loses their first turn."},
		{Name: "lair", Label: "Lair actions", Kind: game.Switch, Help: "The lair acts on count 20, after anyone else on 20."},
		verse.Option,
		{
			Name: "fallback", Label: "Way out", Kind: game.OneOf, Choices: game.Choices("dodge", "dodge_if_impossible", "dash", "none"), Advanced: true,
			Help: "What may replace a declared action. Whether one has become impossible is for the table to judge.",
		},
		{Name: "lock_targets", Label: "Declare targets too", Kind: game.Switch, Advanced: true, Help: "Weapons and spells are declared with their target."},
		{Name: "stacking", Label: "Several modifiers", Kind: game.OneOf, Choices: game.Choices("add", "worst"), Advanced: true, Help: "With worst, only the slowest modifier of what is declared counts, beside size and Dexterity."},
		{
			Name: "durations", Label: "Until your next turn", Kind: game.OneOf, Choices: game.Choices("next_turn", "fixed_count"), Advanced: true,
			Help: "Such an effect ends on that turn wherever it falls, or next round on the count where it began.",
		},
		{Name: "monster_rolls", Label: "Monsters' rolls", Kind: game.OneOf, Choices: game.Choices("shared", "each"), Advanced: true, Help: "Like monsters that declare the same share one roll, or each has its own."},
		{Name: "bot_rounds", Label: "Rounds for bots", Kind: game.Number, Min: 1, Max: 1000, Default: "5", Advanced: true, Help: "A bot as game master ends the fight after this many, or once a side is beaten."},
	}, ModifierOptions()),
	NewContent: func() any { return &Content{} },
	Example:    example,
	Additions:  brew.Additions(),
	Belongings: map[string]func() any{EncounterKind: func() any { return new(Encounter) }},
	Prepare:    prepare,
	NewRules:   func() game.Rules { return &Rules{} },
	Migrations: []game.Migration{{State: numberEffects}, {Rules: listGroups, State: giveBodies}},
}

// Limits on a fight.
const (
	MaxCombatants = 100
	MaxGroup      = 50
	MaxEffects    = 100
	maxLibrary    = 1000 // of the host's own monsters that can arrive late
)

// Content is who fights.
type Content struct {
	Party     hero.Party `json:"party,omitempty"`
	PartyName string     `json:"party_name,omitempty" jsonschema:"A kept party: it fights if none is listed, and newcomers are saved to it."`
	Encounter string     `json:"encounter,omitempty" jsonschema:"A kept encounter, whose monsters join any that are listed."`
	Monsters  []Group    `json:"monsters,omitempty"`
}

// A Group is like monsters who declare together.
type Group struct {
	Monster string `json:"monster"`
	Count   int    `json:"count,omitempty"`
	Name    string `json:"name,omitempty"`
}

func (g Group) size() int { return cmp.Or(g.Count, 1) }

const example = `# Leave the party out to use the one that is kept. Only a name is needed.
party:
  - {name: Rogue, size: small, dex: 18, weapons: [Dagger, Shortbow]}
  - {name: Fighter, dex: 14, weapons: [Greatsword, Heavy Crossbow]}
  - {name: Wizard, level: 5, dex: 12, spells: [Fire Bolt, Misty Step, Fireball]}

# Monsters from the SRD or the library. A group declares and rolls as one.
monsters:
  - {monster: Ogre}
  - {monster: Goblin, count: 6}

# An encounter that you have kept can take their place, or join them.
# encounter: Goblin ambush
`

// Rules are a table's rulings, and who starts the fight.
type Rules struct {
	Timer       int        `json:"timer"`
	Surprised   string     `json:"surprised"`
	Lair        bool       `json:"lair,omitempty"`
	Verses      bool       `json:"verses,omitempty"`
	OwnVerses   verse.Book `json:"own_verses,omitempty"`
	Fallback    string     `json:"fallback"`
	LockTargets bool       `json:"lock_targets,omitempty"`
	FixedCount  bool       `json:"fixed_count,omitempty"`
	RollEach    bool       `json:"roll_each,omitempty"`
	BotRounds   int        `json:"bot_rounds"`
	Modifiers   Modifiers  `json:"modifiers"`

	Party     hero.Party `json:"party"`
	PartyName string     `json:"party_name,omitempty"` // empty if the party is not a kept one
	Sample    bool       `json:"sample,omitempty"`     // the party only stands in, and bots play it
	Listed    bool       `json:"listed,omitempty"`     // the party is the setup's own, and only newcomers go home
	Monsters  []Group    `json:"monsters"`
	Title     string     `json:"title,omitempty"`  // the encounter's name
	Unused    []string   `json:"unused,omitempty"` // what house rules add that nobody here has

	// Blocks are the party's stat blocks, then the monsters', then all that those summon or become.
	Blocks []fifth.Creature `json:"blocks,omitempty"`
	// These are for those who arrive late.
	Library    []fifth.Creature `json:"library,omitempty"`
	Encounters []Encounter      `json:"encounters,omitempty"`
	Absent     hero.Party       `json:"absent,omitempty"`
	Spells     []fifth.Ability  `json:"spells,omitempty"` // those of the library that the absent know
	Homebrew   brew.Things      `json:"homebrew,omitempty"`

	book   *resolve.Book
	sheets func() []hero.Sheet // of the party
}

func prepare(setup game.Setup) (_ game.Rules, err error) {
	c, o := setup.Content.(*Content), setup.Options
	r := &Rules{
		Timer: o.Int("timer"), Surprised: o.Text("surprised"), Lair: o.Yes("lair"), Verses: o.Yes("verses"), Fallback: o.Text("fallback"),
		LockTargets: o.Yes("lock_targets"), FixedCount: o.Text("durations") == "fixed_count", RollEach: o.Text("monster_rolls") == "each",
		BotRounds: o.Int("bot_rounds"), Modifiers: ReadModifiers(o), Party: c.Party, PartyName: c.PartyName,
		Listed: len(c.Party) > 0, Homebrew: brew.Of(setup.Homebrew),
	}
	r.Modifiers.WorstOnly = o.Text("stacking") == "worst"
	if !r.Listed {
		company, err := party.Tonight(setup.Shelf, c.PartyName)
		if err != nil {
			return nil, err
		}
		r.Party, r.Absent, r.PartyName, r.Sample = company.Here, company.Absent, company.Campaign, company.Sample
	}
	if r.Verses {
		if r.OwnVerses, err = verse.OpenBook(setup.Shelf); err != nil {
			return nil, err
		}
	}
	if err := party.Check(r.Party); err != nil {
		return nil, err
	}
	return r, r.muster(c, setup.Shelf)
}

var sampleMonsters = []Group{{Monster: "Ogre"}, {Monster: "Goblin", Count: 6}}

// muster copies in the library, and finds the stat blocks of all who begin the fight.
func (r *Rules) muster(c *Content, shelf game.Shelf) (err error) {
	spells, err := game.Take[fifth.Ability](shelf, fifth.SpellKind)
	kept, failed := game.Take[fifth.Creature](shelf, fifth.MonsterKind)
	if err = cmp.Or(err, failed); err != nil {
		return err
	}
	teach, brewer := fifth.Spellbook(spells).Teach, r.brewer()
	for _, c := range r.Absent {
		for _, known := range teach(c.Creature()).Spellcasting.Spells {
			if known.Own != nil {
				r.Spells = append(r.Spells, *known.Own)
			}
		}
	}
	r.Library = lists.Map(kept[max(0, len(kept)-maxLibrary):], teach)
	if r.Encounters, err = game.Take[Encounter](shelf, EncounterKind); err != nil {
		return err
	}
	groups := c.Monsters
	if c.Encounter != "" {
		e, err := findEncounter(r.Encounters, c.Encounter)
		if err != nil {
			return &game.Fault{Path: "encounter", Err: err}
		}
		groups, r.Title = slices.Concat(groups, e.Monsters), e.Name
	} else if len(groups) == 0 && r.Sample {
		groups = sampleMonsters
		if kept, err = game.Take[fifth.Creature](shelf.Brought(), fifth.MonsterKind); err != nil {
			return err
		}
	}
	bestiary, combatants := fifth.NewBestiary(kept...), 0
	r.Blocks = lists.Map(r.Party, func(c hero.Character) fifth.Creature {
		return brewer.Endow(teach(c.Creature()), brew.Bearer{Character: &c})
	})
	for i, g := range groups {
		path, key := fmt.Sprintf("monsters[%d]", i), ".monster"
		if i >= len(c.Monsters) {
			path, key = "encounter", ""
		}
		block, err := bestiary.Find(g.Monster)
		if err != nil {
			return &game.Fault{Path: path + key, Err: err}
		}
		more, _, err := r.divide(g, combatants)
		if err != nil {
			return &game.Fault{Path: path, Err: err}
		}
		if g.Monster = block.Name; !slices.ContainsFunc(r.Monsters, func(other Group) bool { return other.Monster == g.Monster }) {
			r.Blocks = append(r.Blocks, brewer.Endow(teach(block), brew.Bearer{}))
		}
		r.Monsters, combatants = append(r.Monsters, g), combatants+more
	}
	r.Unused = brewer.Unused()
	r.Blocks, err = resolve.Complete(r.Blocks, bestiary)
	return err
}

// divide is how many combatants a group makes, and of what size, if they fit beside some others.
func (r *Rules) divide(g Group, others int) (groups, size int, _ error) {
	if groups, size = 1, g.size(); size < 1 || size > MaxGroup {
		return 0, 0, game.Refuse("A group has from 1 to %d monsters.", MaxGroup)
	}
	if r.RollEach {
		groups, size = size, 1
	}
	if others+groups > MaxCombatants {
		return 0, 0, game.Refuse("A fight has at most %d combatants.", MaxCombatants)
	}
	return groups, size, nil
}

func (r *Rules) bestiary() *fifth.Bestiary { return fifth.NewBestiary(r.Library...) }

func (r *Rules) brewer() *brew.Brewer { return &brew.Brewer{Things: r.Homebrew} }

// Compile implements game.Rules.
func (r *Rules) Compile() (err error) {
	if err := party.Check(r.Party); err != nil {
		return err
	}
	r.sheets = sync.OnceValue(func() []hero.Sheet { return lists.Map(r.Party, hero.Character.Sheet) })
	r.book, err = resolve.NewBook(r.Blocks)
	return err
}

// NewState implements game.Rules.
func (r *Rules) NewState() game.State { return &State{rules: r} }

// Measures implements game.Rules.
func (r *Rules) Measures() []game.Measure {
	return []game.Measure{
		{Name: "party_first", Help: "the share of rounds that a player opened"},
		{Name: "roll_offs", Help: "dice thrown to break ties, in a round"},
		{Name: "rounds", Help: "rounds rolled for"},
		{Name: "win", Help: "the monsters were beaten, and the party was not", Rate: true},
		{Name: "party_hp", Help: "the share of its hit points that the party ended with"},
		{Name: "deaths", Help: "characters who died"},
	}
}

// Heuristic implements game.Rules.
func (r *Rules) Heuristic() game.Bot { return brawler{} }

// Extras implements game.Extended.
func (r *Rules) Extras() game.Extras {
	left := []string{"Distance and cover: any creature can reach any other"}
	for i := range r.Blocks {
		if manual := r.Blocks[i].Manual(); len(manual) > 0 {
			left = append(left, r.Blocks[i].Name+": "+words.List(lists.Map(manual, func(f fifth.Feature) string { return f.Name }), "and"))
		}
	}
	extras := game.Extras{Title: r.Title, NotSimulated: append(left, r.Unused...)}
	if len(r.Monsters) == 0 {
		extras.Pointless = "the fight has no monsters, so add some"
	}
	return extras
}
