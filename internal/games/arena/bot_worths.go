package arena

// What the bot takes things to be worth, where a sure kill of a rival character is about 22. The
// figures come from matches between bots that each had them a little different, and all classes share them.

// Harm.
const (
	killWorth     = 15
	woundWorth    = 0.3  // each hit point
	softenWorth   = 5.5  // all of a character's hit points, by the square of the share taken
	creatureWorth = 0.33 // of a creature's power, as a target
)

// Cards and mana.
const (
	cardWorth    = 2.5
	landWorth    = 1.0
	patience     = 5   // an instant is kept for the last blow on a character
	fontWorth    = 4   // while there are few lands in hand
	lackingWorth = 2.8 // more, for a colour that a card needs
)

// Ground: what it is worth to be a square nearer to a goal, and to dash a square.
const (
	detour    = 1.0 // when choosing the goal
	fontPull  = 0.16
	huntPull  = 0.075 // a creature's
	zealPull  = 0.022 // a character's, for each point of zeal
	fontDash  = 0.15
	fightDash = 0.23
)

// Fear: the share of an enemy's attack that the bot expects to draw, since there are others to attack.
const (
	partingFear  = 1.3
	creatureFear = 0.4
	meleeFear    = 0.2
	rangedFear   = 0.06
	ambushWorth  = 0.9 // to a thief, of each rival who cannot see them
)

// Luck and spells. The prices are for each round that is left, so nothing is saved in the last.
const (
	luckPrice   = 0.1
	burnPrice   = 0.6
	lossPrice   = 0.33 // of a wizard's or an elf's best spell
	reservedFee = 3    // on a point of spellburn that would bring back a lost spell in a later round
	spillWorth  = 2.2  // each hit point that spare missiles take from other rivals
	hinderWorth = 0.22 // each point of damage that an enemy loses the turn to deal
	healWorth   = 0.45 // each hit point, and nearly three times that at death's door
	wardWorth   = 0.35 // a point of armour class, for a round
	blessWorth  = 0.18 // a point on attack rolls, for a round
)
