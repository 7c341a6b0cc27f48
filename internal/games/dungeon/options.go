package dungeon

import (
	"cmp"
	"strconv"

	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon/board"
)

func choice(value, label string) game.Choice { return game.Choice{Value: value, Label: label} }

func ruling(name, label, help string, choices ...game.Choice) game.Field {
	return game.Field{Name: name, Label: label, Help: help, Kind: game.OneOf, Choices: choices, Advanced: true}
}

func ability(name, label, help string) game.Field {
	return game.Field{Name: name, Label: label, Help: help, Kind: game.Switch, Default: "yes", Advanced: true}
}

func allowance(name, label, help string) game.Field {
	return game.Field{Name: name, Label: label, Help: help, Kind: game.Switch, Advanced: true}
}

func figure(name, label, help string, least, most, initial int) game.Field {
	return game.Field{Name: name, Label: label, Help: help, Kind: game.Number, Min: least, Max: most, Default: strconv.Itoa(initial), Advanced: true}
}

const mostGoal = 200_000

// printedGoals are in the order of the classes.
var printedGoals = [classes]int{10_000, 10_000, 20_000, 30_000}

var printed = game.Values{
	"goal": "by_class", "action_points": "no", "sneak": "no", "protection": "no", "hold_monster": "no", "lance_of_faith": "no",
}

// balanced was found by simulation: see docs/games/dungeon.md.
var balanced = game.Values{"sneak_on": "4", "rogue_bonus": "1", "cleric_bonus": "1", "most_action_points": "5"}

var options = []game.Field{
	{Name: "rules", Label: "Rules", Kind: game.OneOf, Help: "The Dungeon Master Pastor's house rules, the game as printed, or our own tuning of the house rules.", Choices: []game.Choice{
		choice("house", "House"), {Value: "printed", Label: "Printed", Implies: printed}, {Value: "balanced", Label: "Balanced (ours)", Implies: balanced},
	}},
	{
		Name: "goal", Label: "Gold to win", Kind: game.Number, Min: 250, Max: mostGoal, Default: "30000", Choices: game.Choices("by_class"),
		Help: "One sum for all, or by_class for the printed 10,000 (Rogue, Cleric), 20,000 (Fighter) and 30,000 (Wizard).",
	},
	{Name: "solo", Label: "Solo variant", Kind: game.OneOf, Help: "For one hero: find one treasure, race a limit, or be stalked by a level 6 monster.", Choices: []game.Choice{
		choice("none", "None"), choice(string(TreasureHunt), "Treasure Hunt"), choice(string(Timed), "Timed"), choice(string(Hunted), "Become the Hunted"),
	}},
	figure("hunt_level", "Treasure Hunt's level", "The level of the treasure to find.", 1, board.Levels, 1),
	figure("turn_limit", "Timed game's turns", "Our stand-in for the printed 30 minutes.", 1, mostRounds, 60),

	ability("action_points", "Fighter: Action Points", "Spend one of three to attack again after a miss. Doubles restore one."),
	ability("sneak", "Rogue: Sneak", "Enter unseen on 3 to 6 and look at the cards. The next three need it."),
	ability("steal", "Rogue: Steal", "Swap a treasure for one in the room."),
	ability("sneak_attack", "Rogue: Sneak Attack", "Roll twice and keep the higher total."),
	ability("pass_through", "Rogue: Pass Through", "Walk on without a fight."),
	ability("protection", "Cleric: Protection", "A monster's blow is one step milder."),
	ability("hold_monster", "Cleric: Hold Monster", "A spell: attack at +2, with no strike back."),
	ability("lance_of_faith", "Cleric: Lance of Faith", "A spell that works as Lightning Bolt does."),

	figure("rogue_bonus", "Rogue's bonus", "Ours: added to the Rogue's weapon attacks.", -3, 5, 0),
	figure("cleric_bonus", "Cleric's bonus", "Ours: added to the Cleric's weapon attacks.", -3, 5, 0),
	figure("fighter_bonus", "Fighter's bonus", "Ours: added to the Fighter's weapon attacks.", -3, 5, 0),
	figure("wizard_bonus", "Wizard's bonus", "Ours: added to the Wizard's weapon attacks.", -3, 5, 0),
	figure("sneak_on", "Sneak succeeds from", "The least roll of one die on which a Rogue is unseen.", 1, 6, 3),
	figure("most_action_points", "Action Points", "How many a Fighter starts with and can hold.", 1, 9, 3),
	figure("cleric_spells", "Cleric's spells", "Added to one die for the number of spells.", 0, 12, 6),
	figure("wizard_spells", "Wizard's spells", "Added to one die for the number of spells.", 0, 12, 6),

	allowance("monster_doubles", "Monster's doubles count", "Doubles on a strike back also restore an Action Point."),
	ruling("point_returns", "An Action Point returns", "At once, a missed double can pay for that turn's extra attack.", choice("at_once", "At once"), choice("after_turn", "After the turn")),
	ruling("failed_sneak", "After a failed Sneak", "Who rolls first.", choice("fight", "The Rogue"), choice("ambush", "The monster, and the turn ends")),
	allowance("free_steal", "Steal with nothing to give", "A Rogue with no treasure may take a card without leaving one."),
	allowance("steal_once", "One Steal in each space", "Otherwise a Rogue may step out, sneak back and steal again."),
	allowance("pass_onward", "Pass Through by another exit", "A sneaking Rogue may not leave the way it came."),
	allowance("lurk", "A sneaking Rogue may wait", "Otherwise it must steal, pass through or attack."),
	allowance("sneak_past_traps", "Sneak leaves traps unsprung", "A trap then stays hidden, as a monster does."),
	ruling("lance_column", "Lance of Faith rolls against", "Which number on the monster's card.", choice("lightning", "Lightning Bolt's"), choice("cleric", "The Cleric's")),
	allowance("hold_beats_dash", "Hold counts as a sword", "A held monster with a dash can be hit on 13 without a Magic Sword."),
	allowance("long_hold", "Hold lasts a round", "The monster strikes nobody until the Cleric's next turn."),
	ruling("spell_supply", "Spell cards", "Casters share the box's 24 cards, of which 15 suit a Cleric.", choice("shared", "One supply"), choice("unlimited", "Unlimited")),
	ruling("regain", "Spells regained", "Which cards a caster may take back in the Great Hall.", choice("any", "Any mix"), choice("same", "The starting mix")),
	ruling("slide", "A Slide leads to", "Which of the level 4 chambers.", choice("chosen", "The player's choice"), choice("random", "One at random")),
	ruling("second_sword", "A second Magic Sword", "What happens when one is already in use.", choice("spare", "Is a spare"), choice("reroll", "Is rolled for, keeping the better")),
	ruling("waiting_monsters", "Waiting monsters", "The box has 12 slots. With 12, a monster that finds none free is discarded as the turn ends.", choice("unlimited", "Any number"), choice("12", "At most 12")),
	ruling("crushed", "A Crushed player takes", "The box has two heroes of each class. If none is unused, the class stays.", choice("same_class", "The same class"), choice("unused_hero", "An unused hero")),
}

// A Variant is a way to play alone.
type Variant string

// The solo variants.
const (
	TreasureHunt Variant = "treasure_hunt"
	Timed        Variant = "timed"
	Hunted       Variant = "hunted"
)

// rulings are the options in the form that the rules read.
type rulings struct {
	variant              Variant
	huntLevel, lastRound int
	goal, bonus, spells  [classes]int
	casts                [classes][spellCards]bool

	points, sneakOn                                     int // 0 if the ability is off
	steal, sneakAttack, passThrough, protection         bool
	monsterDoubles, latePoints, ambush                  bool
	freeSteal, stealOnce, passOnward, lurk, dodgeTraps  bool
	holdBeatsDash, longHold                             bool
	endlessSpells, sameSpells, randomSlide, rerollSword bool
	fewSlots, unusedHero                                bool
	lanceColumn                                         int
}

func rulingsOf(o game.Values) rulings {
	r := rulings{
		huntLevel: o.Int("hunt_level"), lastRound: mostRounds, lanceColumn: lightningColumn,
		steal: o.Yes("steal"), sneakAttack: o.Yes("sneak_attack"), passThrough: o.Yes("pass_through"), protection: o.Yes("protection"),
		monsterDoubles: o.Yes("monster_doubles"), latePoints: o.Text("point_returns") == "after_turn", ambush: o.Text("failed_sneak") == "ambush",
		freeSteal: o.Yes("free_steal"), stealOnce: o.Yes("steal_once"), passOnward: o.Yes("pass_onward"), lurk: o.Yes("lurk"), dodgeTraps: o.Yes("sneak_past_traps"),
		holdBeatsDash: o.Yes("hold_beats_dash"), longHold: o.Yes("long_hold"),
		endlessSpells: o.Text("spell_supply") == "unlimited", sameSpells: o.Text("regain") == "same",
		randomSlide: o.Text("slide") == "random", rerollSword: o.Text("second_sword") == "reroll",
		fewSlots: o.Text("waiting_monsters") == "12", unusedHero: o.Text("crushed") == "unused_hero",
	}
	if solo := o.Text("solo"); solo != "none" {
		r.variant = Variant(solo)
	}
	if r.variant == Timed {
		r.lastRound = o.Int("turn_limit")
	}
	for class := range classes {
		r.goal[class], r.bonus[class] = cmp.Or(o.Int("goal"), printedGoals[class]), o.Int(class.ID()+"_bonus")
	}
	if o.Yes("action_points") {
		r.points = o.Int("most_action_points")
	}
	if o.Yes("sneak") {
		r.sneakOn = o.Int("sneak_on")
	}
	if o.Text("lance_column") == "cleric" {
		r.lanceColumn = int(Cleric)
	}
	r.spells[Cleric], r.spells[Wizard] = o.Int("cleric_spells"), o.Int("wizard_spells")
	r.casts[Wizard] = [spellCards]bool{true, true, true}
	r.casts[Cleric] = [spellCards]bool{LightningCard: o.Yes("lance_of_faith"), TeleportCard: o.Yes("hold_monster")}
	return r
}
