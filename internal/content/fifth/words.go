package fifth

// Timing is the part of a round that an ability takes.
type Timing uint8

// The timings. Unsaid is an action, or nothing for an ability with a trigger.
const (
	Unsaid Timing = iota
	Action
	BonusAction
	Reaction
	LegendaryAction
	LairAction
	Nothing
)

var timings = newVocabulary[Timing]("a timing", "unsaid,action,bonus_action,reaction,legendary_action,lair_action,nothing")

// An Event is something that a creature does or suffers.
type Event uint8

// The events. Those of an attack come in this order, each with the other party as the target.
const (
	FightStarts Event = iota
	StartsTurn
	EndsTurn
	Enters // the zone that granted the ability, by moving into it
	Moves  // once for each move that it makes
	Casts  // before the spell does anything
	Harms  // it uses anything but a weapon on an enemy
	Attacks
	Attacked // before the roll
	Misses   // the roll can still be altered
	Hit      // the roll can still be altered, and AC raised
	Hits     // before the damage
	Struck   // after a hit's damage
	Strikes  // and the attacker's side of that; a miss has neither
	Missed
	FailsSave // the roll can still be altered
	Saves     // it has made a saving throw, either way
	Checks    // it has made an ability check, which can still be altered
	Hurt      // damage is about to be dealt to it
	Damaged   // and has been
	Exposed   // to damage, even if it was immune
	Kills     // or drops to 0 hit points
	Dies
	Expires  // the effect that granted the ability has ended
	Targeted // an enemy picks it out with what is neither an attack nor an area
	Treads   // on each 5 feet of the zone that granted the ability
	Healed   // by anything but its own regeneration
	Heals    // it has given another hit points
	Compels  // another has made a save against it
	WouldHit // its attack roll is enough, and can still be changed
)

var events = newVocabulary[Event]("an event", "fight_starts,starts_turn,ends_turn,enters,moves,casts,harms,attacks,attacked,"+
	"misses,hit,hits,struck,strikes,missed,fails_save,saves,checks,hurt,damaged,exposed,kills,dies,expires,targeted,treads,healed,heals,compels,would_hit")

// Whose picks creatures by their side.
type Whose uint8

// The sides. Allies include the creature itself, and Others and Friends do not.
const (
	Usual Whose = iota
	Enemies
	Allies
	Friends
	Others
	Anyone
	TheDead // allies
)

var sides = newVocabulary[Whose]("a side", "usual,enemies,allies,friends,others,anyone,the_dead")

// Whom is one of the parties to an ability.
type Whom uint8

// The parties. The Maker is whoever made the effect that granted the ability, or else its user.
const (
	Target Whom = iota
	Self
	Maker
	Nearest  // the nearest other creature in reach, of either side
	Zones    // those that the area touches, for End and Dispel; If then asks about what made each
	Summoned // what its ability has just summoned
	Friend   // the nearest in reach
)

var parties = newVocabulary[Whom]("a party", "target,self,maker,nearest,zones,summoned,friend")

// AttackKind says what an attack is made with. It is melee if it is made with a Reach.
type AttackKind uint8

// The kinds of attack.
const (
	NoAttack AttackKind = iota
	WeaponAttack
	SpellAttack
)

var attackKinds = newVocabulary[AttackKind]("a kind of attack", "none,weapon,spell")

// Inuring says when a save makes its maker immune.
type Inuring uint8

// The times.
const (
	NeverInures Inuring = iota
	OnSuccess
	EitherWay
)

var inurings = newVocabulary[Inuring]("a time to inure", "never,on_success,either_way")

// A WoundKind is something that damage does besides.
type WoundKind uint8

// The kinds of wound.
const (
	Withers    WoundKind = iota // the last part of it comes off the target's maximum
	Drains                      // the last part of it heals the user
	DrainsHalf                  // half of the last part does
	Spares                      // it leaves at least 1 hit point
	Feeds                       // the last part of it gives the user temporary hit points
	Slays                       // one whom it drops is dead
	Once                        // of several who are drained, only the worst hurt heals the user
	Wholly                      // all of it counts for these, and not only the last part
)

var woundKinds = newVocabulary[WoundKind]("a kind of wound", "withers,drains,drains_half,spares,feeds,slays,once,wholly")

// A Fate is what a step does to a life outright.
type Fate uint8

// The fates.
const (
	NoFate Fate = iota
	Killed
	Dropped // to 0 hit points
	Stabilised
	Revived // with 1 hit point
	Gone    // out of the fight for good, alive
)

var fates = newVocabulary[Fate]("a fate", "none,killed,dropped,stabilised,revived,gone")

// A Way is how something moves.
type Way uint8

// The ways. Away and towards are reckoned from the ability's maker.
const (
	Stays      Way = iota
	Pushed         // away, provoking nobody
	Pulled         // towards
	Flees          // away, on its own feet
	Approaches     // towards
	Wanders        // at random
	Freely         // where its player likes
	AtAnEnemy      // likewise, but no further from the enemy
	Teleports      // likewise, over anything
	ZoneToAim      // the casting's zone goes where this ability is aimed
	ZoneDrifts     // it moves away
	Follows        // to the maker's side, over anything
	Swaps          // with the maker
)

var ways = newVocabulary[Way]("a way to move", "stays,pushed,pulled,flees,approaches,wanders,freely,at_an_enemy,teleports,zone_to_aim,zone_drifts,follows,swaps")

// An Obstacle is what a zone does to the ground.
type Obstacle uint8

// The obstacles. Those to movement hinder only whom the ability affects.
const (
	Difficult Obstacle = iota
	Mire               // four feet of movement for each one
	Impassable
	Opaque
	Solid    // nothing can be aimed through it
	Covering // three-quarters cover, through it
	Windy    // no weapon can be shot through it
)

var obstacles = newVocabulary[Obstacle]("an obstacle", "difficult,mire,impassable,opaque,solid,covering,windy")

// A Limit is something that a creature cannot do.
type Limit uint8

// The limits.
const (
	Act      Limit = iota
	ActTwice       // take both an action and a bonus action
	TakeBonus
	React
	Walk // or move at all, by itself
	Stand
	Attack
	Multiattack // make more than one attack in a turn
	Cast
	Speak // and so cast a spell with a verbal component
	Teleport
	BeMoved
	BeSlowed
	Hide // gain anything by being invisible
	Concentrate
	Echolocate // use its own blindsight
	Seize      // an opportunity to attack
	Use        // any ability of which the modifier's tests hold
)

var limits = newVocabulary[Limit]("a limit", "act,act_twice,take_bonus,react,move,stand,attack,multiattack,cast,speak,teleport,be_moved,be_slowed,hide,concentrate,echolocate,seize,use")

// A Knack is a state of a creature that rules ask about by name.
type Knack uint8

// The knacks.
const (
	Evasion      Knack = iota // a Dexterity save for half damage gives none, and a failure half
	Elusive                   // it provokes no opportunity attacks
	Reactive                  // it has a reaction in every turn
	MagicWeapons              // its weapon attacks are magical
	SureFooted                // ground never slows it
	Phasing                   // it passes through creatures and walls
	SeesInvisible
	SeesInDarkness // magical darkness too
	Truesight      // both of those, and illusions fail
	Blindsight     // it needs no eyes
	Fogged         // it can neither see nor be seen
	Darkened       // likewise, but for those who see in darkness
	Sealed         // nothing reaches it, and it reaches nothing
	Swallowed      // it goes where the maker does, and only they can reach each other
	Absent         // it is off the field, and takes no turns
	Obeying        // it fights for the maker
	Suppressed     // magic that lasts on it does nothing
	Unarmoured     // its AC is 10 plus Dexterity, and no more
	Undying        // no damage kills it: at 0 hit points it is only down
	Climbs         // as fast as it walks
	Potent         // a save against its cantrips still takes half of the damage
	Subtle         // nobody can answer its casting
	Hardened       // no hit on it is critical
	BeastSpells    // it casts in a shape that keeps its features, but with no materials unless it is Subtle
	Unerring       // a target that it cannot see gives its attacks no disadvantage
	SeesInFog
	Avoidance // Evasion, for a save of any kind
	WalksOnWater
	PointBlank // an enemy beside it does not hinder its shots
	Ridden     // the effect's maker goes where it goes
)

var knacks = newVocabulary[Knack]("a knack", "evasion,elusive,reactive,magic_weapons,sure_footed,phasing,sees_invisible,sees_in_darkness,"+
	"truesight,blindsight,fogged,darkened,sealed,swallowed,absent,obeying,suppressed,unarmoured,undying,climbs,potent,subtle,hardened,beast_spells,unerring,sees_in_fog,"+
	"avoidance,walks_on_water,point_blank,ridden")

// A Tag is a kind of ability or effect that others single out.
type Tag uint8

var tags = newVocabulary[Tag]("a tag", "curse,disease,poison,sleep,turning,shapechange,possession,gaze,sound,wind,gas,light,darkness,web,illusion,death,emotion,force,finesse,two_handed,monk,"+
	"light_weapon,by_strength,by_dexterity")
