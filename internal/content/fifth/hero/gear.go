package hero

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/base/dice"
	"houserules/internal/base/lists"
	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

type weight uint8

const (
	light weight = iota
	medium
	heavy
)

type armour struct {
	name     string
	ac       int
	weight   weight
	strength int // that it takes to move freely in it
	metal    bool
}

// The longer names come before those that they contain.
var armours = []armour{
	{"padded", 11, light, 0, false}, {"studded leather", 12, light, 0, false}, {"leather", 11, light, 0, false},
	{"hide", 12, medium, 0, false}, {"chain shirt", 13, medium, 0, true}, {"scale mail", 14, medium, 0, true},
	{"breastplate", 14, medium, 0, true}, {"half plate", 15, medium, 0, true},
	{"ring mail", 14, heavy, 0, true}, {"chain mail", 16, heavy, 13, true}, {"splint", 17, heavy, 15, true}, {"plate", 18, heavy, 15, true},
}

func (a *armour) dexterity(modifier int) int {
	return [...]int{light: modifier, medium: min(2, modifier), heavy: 0}[a.weight]
}

// ArmourNames lists the SRD's armour.
func ArmourNames() []string {
	return append(lists.Map(armours, func(a armour) string { return a.name }), "shield", "none")
}

// An outfit is what is worn.
type outfit struct {
	body           *armour
	bonus, shield  int
	magic, unknown []string
}

func (o *outfit) bare() bool { return o.body == nil && o.shield == 0 }

func (o *outfit) heavy() bool { return o.body != nil && o.body.weight == heavy }

// IsHeavy reports whether a name is that of heavy armour.
func IsHeavy(armour string) bool { return new(wear([]string{armour})).heavy() }

var plus = words.Pattern(`\+ ?([1-3])\b`)

// enchanted takes the bonus out of "+1 longsword", "Longsword, +1" or "longsword (+1)".
func enchanted(name string) (bare string, bonus int) {
	if match := plus().FindStringSubmatch(name); match != nil {
		bonus, _ = strconv.Atoi(match[1])
	}
	return strings.Trim(plus().ReplaceAllString(name, ""), " ,()"), bonus
}

func squash(name string) string { return strings.ReplaceAll(words.Fold(name), " ", "") }

func wear(names []string) (o outfit) {
	for _, name := range names {
		bare, bonus := enchanted(name)
		said := squash(bare)
		at := slices.IndexFunc(armours, func(a armour) bool { return strings.Contains(said, squash(a.name)) })
		if at >= 0 {
			o.body, o.bonus, said = &armours[at], bonus, strings.Replace(said, squash(armours[at].name), "", 1)
		} else if strings.Contains(said, "shield") {
			o.shield, said = 2+bonus, strings.Replace(said, "shield", "", 1)
		}
		switch said = strings.NewReplacer("armour", "", "armor", "", "mail", "", "full", "", "wooden", "", "none", "").Replace(said); said {
		case "":
		case "adamantine", "mithral":
			o.magic = append(o.magic, said+" armor")
		default:
			o.magic, o.unknown = append(o.magic, bare), append(o.unknown, bare)
		}
	}
	return o
}

const unarmed = "Unarmed Strike"

var fist = fifth.Weapon{Name: unarmed, Damage: fifth.Damage{Dice: dice.Formula{Bonus: 1}, Type: fifth.Bludgeoning}, Reach: 5}

// An arm is a weapon's name, taken apart.
type arm struct {
	fifth.Weapon
	known bool
	bonus int
	magic string // the rest of its name, such as "Flame Tongue"
}

func parseWeapon(name string) (a arm) {
	name, a.bonus = enchanted(name)
	if a.Weapon, a.known = fifth.FindWeapon(name); a.known {
		return a
	}
	said := " " + words.Fold(name) + " "
	if a.magic = strings.TrimSpace(said); a.magic == words.Fold(unarmed) || a.magic == "unarmed" {
		return arm{Weapon: fist, known: true, bonus: a.bonus}
	}
	for _, w := range fifth.Weapons() {
		if own := " " + words.Fold(w.Name) + " "; strings.Contains(said, own) && len(w.Name) > len(a.Name) {
			a.Weapon, a.known = w, true
			if rest := strings.TrimSpace(strings.Replace(said, own, " ", 1)); strings.HasPrefix(rest, "of ") {
				a.magic = strings.TrimSpace(said) // "Mace of Smiting" is all one name
			} else {
				a.magic = rest
			}
		}
	}
	if _, kind, ok := strings.Cut(a.magic, "sword of "); ok {
		a.magic = "sword of " + kind
	}
	return a
}

var (
	martial   = strings.Split("Battleaxe,Blowgun,Flail,Glaive,Greataxe,Greatsword,Halberd,Hand Crossbow,Heavy Crossbow,Lance,Longbow,Longsword,Maul,Morningstar,Pike,Rapier,Scimitar,Trident,War Pick,Warhammer,Whip", ",")
	masteries = map[string]string{
		"cleave": "Greataxe,Halberd", "graze": "Glaive,Greatsword", "nick": "Dagger,Light Hammer,Scimitar,Sickle", "push": "Greatclub,Heavy Crossbow,Pike,Warhammer",
		"sap": "Flail,Longsword,Mace,Morningstar,Spear,War Pick", "slow": "Club,Javelin,Light Crossbow,Longbow,Sling,Whip",
		"topple": "Battleaxe,Lance,Maul,Quarterstaff,Trident", "vex": "Blowgun,Dart,Hand Crossbow,Handaxe,Rapier,Shortbow,Shortsword",
	}
)

// MasteryOf is the mastery property of one of the SRD's weapons.
func MasteryOf(weapon string) string {
	for mastery, names := range masteries {
		if slices.Contains(strings.Split(names, ","), weapon) {
			return mastery
		}
	}
	return ""
}

// forMonks reports whether a weapon is a shortsword, or a simple one for one hand in melee. The 2024 rules take any that is simple or light.
func (b *builder) forMonks(w fifth.Weapon) bool {
	if b.edition() == 2024 {
		return w.Reach > 0 && (w.Has(fifth.Light) || !slices.Contains(martial, w.Name))
	}
	return w.Reach > 0 && !w.Has(fifth.TwoHanded|fifth.Heavy) && !slices.Contains(martial, w.Name)
}

func (b *builder) feature(name string) *feature {
	if at := slices.IndexFunc(b.features, func(f feature) bool { return key(f.Name) == key(name) }); at >= 0 {
		return &b.features[at]
	}
	return nil
}

// weapons are the file's and those that are listed. A monk always has a fist.
func (b *builder) weapons() (weapons []Weapon) {
	names := b.Weapons
	if b.File != nil {
		weapons = slices.Clone(b.File.Weapons)
	}
	for i, w := range weapons {
		// A file may keep a flame tongue's fire for when it is lit.
		if magic := b.feature(parseWeapon(w.Name).magic); magic != nil && magic.Weapon != nil && len(w.Damage) == 1 {
			weapons[i].Damage = slices.Concat(w.Damage, magic.Weapon.Damage)
		}
	}
	if b.feature("Martial Arts") != nil && !slices.ContainsFunc(slices.Concat(names, lists.Map(weapons, func(w Weapon) string { return w.Name })), func(name string) bool { return parseWeapon(name).Name == unarmed }) {
		names = append(slices.Clip(names), unarmed)
	}
	for _, name := range names {
		if w, ok := b.wield(name); ok {
			weapons = append(weapons, w)
		}
	}
	for i := range weapons {
		w := &weapons[i]
		if w.ToHit = b.corrected("to hit "+w.Name, w.ToHit); len(w.Damage) > 0 {
			w.Damage = slices.Clone(w.Damage)
			w.Damage[0].Dice.Bonus = b.corrected("damage "+w.Name, Figure{Value: w.Damage[0].Dice.Bonus}).Value
		}
	}
	return weapons
}

// wield works out an attack with a weapon, in which a character is taken to be proficient.
func (b *builder) wield(name string) (Weapon, bool) {
	a := parseWeapon(name)
	var extra fifth.Damages
	magic := b.feature(a.magic)
	if magic != nil && magic.Weapon != nil {
		if !a.known {
			a.Weapon, a.known = fifth.FindWeapon(magic.Weapon.Base)
		}
		a.bonus, extra = max(a.bonus, magic.Weapon.Bonus), magic.Weapon.Damage
	}
	if !a.known {
		return Weapon{}, false
	}
	stat, die := fifth.Strength, b.most(func(f *figures) int { return f.MartialDie })
	artful := die > 0 && b.worn.bare() && b.forMonks(a.Weapon)
	if a.Reach == 0 && !a.Has(fifth.Finesse) || (a.Has(fifth.Finesse) || artful) && b.modifier(fifth.Dexterity) > b.modifier(fifth.Strength) {
		stat = fifth.Dexterity
	}
	if d := &a.Damage.Dice; artful && d.Count*d.Sides < die {
		*d = dice.Formula{Count: 1, Sides: die}
	}
	w := Weapon{
		Name: a.Name, Base: a.Name, Modifier: b.modifier(stat), Reach: a.Reach, Range: a.Range, LongRange: a.LongRange, Magical: a.bonus > 0 || magic != nil,
		ToHit: Figure{}.Add(b.term(stat)).Add("proficiency", b.proficiency).Add("magic", a.bonus),
	}
	if a.bonus > 0 || a.magic != "" {
		w.Name = title(name)
	}
	if a.Damage.Dice.Bonus += w.Modifier + a.bonus; a.Reach == 0 {
		w.ToHit = b.sum(w.ToHit, func(f *figures) int { return f.RangedHit })
	} else if !a.Has(fifth.TwoHanded) && a.Name != unarmed {
		a.Damage.Dice.Bonus += b.most(func(f *figures) int { return f.OneHanded })
	}
	if w.Damage = append(fifth.Damages{a.Damage}, extra...); b.masters(a.Name) {
		w.Mastery = MasteryOf(a.Name)
	}
	return w, true
}

// masters takes every weapon to be mastered, unless some are named as in "Weapon Mastery (maul and dart)".
func (b *builder) masters(weapon string) bool {
	named := b.chosen("weapon mastery")
	return b.feature("Weapon Mastery") != nil && (named == nil || slices.ContainsFunc(named, func(name string) bool { return parseWeapon(name).Name == weapon }))
}

// attack writes a weapon in the vocabulary.
func (b *builder) attack(w Weapon) fifth.Ability {
	a := fifth.Ability{Name: w.Name, Magical: w.Magical, Aim: fifth.Aim{Reach: w.Reach, Range: w.Range, LongRange: w.LongRange}}
	base := parseWeapon(cmp.Or(w.Base, w.Name))
	a.Magical = a.Magical || base.Name == unarmed && slices.ContainsFunc(b.features, func(f feature) bool { return f.Figures.MagicFists })
	either := base.Has(fifth.Finesse) || b.forMonks(base.Weapon) && b.feature("Martial Arts") != nil
	nimble := base.Reach == 0 && !either || either && b.modifier(fifth.Dexterity) > b.modifier(fifth.Strength)
	for name, holds := range map[string]bool{
		"light_weapon": base.Has(fifth.Light) && base.Reach > 0, "by_strength": base.known && !nimble, "by_dexterity": base.known && nimble,
		"finesse": base.Has(fifth.Finesse), "two_handed": base.Has(fifth.TwoHanded) && base.Reach > 0, "monk": base.known && b.forMonks(base.Weapon),
	} {
		if holds && b.Classes != nil {
			a.Tags = a.Tags.With(tag(name))
		}
	}
	hit := fifth.Step{Attack: fifth.WeaponAttack, ToHit: new(w.ToHit.Value), Damage: w.Damage}
	if magic := b.feature(parseWeapon(w.Name).magic); magic != nil && magic.Weapon != nil {
		hit.Then = slices.Clone(magic.Weapon.Then)
	}
	a.Do = []fifth.Step{b.mastered(w, hit)}
	return a
}

// mastered adds a weapon's mastery property to its attack.
func (b *builder) mastered(w Weapon, hit fifth.Step) fifth.Step {
	if len(w.Damage) == 0 {
		return hit
	}
	name, next := title(w.Mastery), fifth.Duration{Until: fifth.MyNextStart}
	then := func(s fifth.Step) { hit.Then = append(hit.Then, s) }
	switch w.Mastery {
	case "graze":
		hit.Else = []fifth.Step{{Damage: fifth.Damages{{Dice: dice.Formula{Bonus: max(0, w.Modifier)}, Type: w.Damage[0].Type}}}}
	case "push":
		then(fifth.Step{If: fifth.If("up to large"), Move: fifth.Move{Way: fifth.Pushed, Feet: 10}})
	case "sap":
		then(fifth.Step{Effect: &fifth.Effect{Name: name, Modifier: fifth.Modifier{Attacks: fifth.Change{Kind: fifth.Disadvantage}}, Lasts: next, Ends: fifth.SetOf(fifth.Attacks)}})
	case "slow":
		then(fifth.Step{Effect: &fifth.Effect{Name: "Slowed", Modifier: fifth.Modifier{Speed: fifth.By(-10)}, Lasts: next}})
	case "topple":
		then(fifth.Step{Save: fifth.SetOf(fifth.Constitution), DC: 8 + b.proficiency + w.Modifier, Effect: fifth.Usually(fifth.Prone)})
	case "vex":
		vexed := fifth.Modifier{If: fifth.If("the maker"), Attacked: fifth.Change{Kind: fifth.Advantage}}
		spent := fifth.Ability{Name: name, When: fifth.SetOf(fifth.Missed, fifth.Struck), If: vexed.If, Do: []fifth.Step{{On: fifth.Self, End: []string{fifth.This}}}}
		then(fifth.Step{Effect: &fifth.Effect{Name: name, Modifier: vexed, Grants: []fifth.Ability{spent}, Lasts: fifth.Duration{Until: fifth.MyNextEnd}}})
	case "cleave":
		second := fifth.Ability{
			Name: name, Takes: fifth.Nothing, Magical: w.Magical, Aim: fifth.Aim{Reach: w.Reach, Only: fifth.If("beside the last target")},
			Do: []fifth.Step{{Attack: fifth.WeaponAttack, ToHit: hit.ToHit, Damage: w.unaided()}},
		}
		chance := &fifth.Effect{Name: name, Grants: []fifth.Ability{second}, Lasts: fifth.Duration{Until: fifth.ThisTurn}, Ends: fifth.SetOf(fifth.Attacks)}
		then(fifth.Step{On: fifth.Self, Effect: chance})
	}
	return hit
}

// unaided is the weapon's damage without its wielder's score, unless that takes away.
func (w Weapon) unaided() fifth.Damages {
	damage := slices.Clone(w.Damage)
	damage[0].Dice.Bonus -= max(0, w.Modifier)
	return damage
}

// twoHanded is a versatile weapon in both hands, if one is free and the die is then larger. Dueling does better with one.
func (b *builder) twoHanded(w Weapon) (fifth.Ability, bool) {
	base := parseWeapon(cmp.Or(w.Base, w.Name))
	sides := base.Damage.Dice.Sides + 2
	if !base.Has(fifth.Versatile) || b.Classes == nil || b.worn.shield > 0 || b.feature("Dueling") != nil ||
		len(w.Damage) == 0 || w.Damage[0].Dice.Count != 1 || w.Damage[0].Dice.Sides >= sides {
		return fifth.Ability{}, false
	}
	w.Damage = slices.Clone(w.Damage)
	w.Damage[0].Dice.Sides = sides
	a := b.attack(w)
	a.Name, a.Range, a.LongRange, a.Tags = w.Name+" (two hands)", 0, 0, a.Tags.With(tag("two_handed"))
	return a, true
}

func tag(name string) (t fifth.Tag) {
	_ = t.UnmarshalText([]byte(name)) // the names are constants
	return t
}

// offHand is the attack that a second light weapon gives.
func (b *builder) offHand(weapons []Weapon) (fifth.Ability, bool) {
	pair := lists.Filter(weapons, func(w Weapon) bool {
		return w.Reach > 0 && len(w.Damage) > 0 && parseWeapon(cmp.Or(w.Base, w.Name)).Has(fifth.Light)
	})
	styled := slices.ContainsFunc(b.features, func(f feature) bool { return f.Figures.OffHandModifier })
	duels := b.feature("Dueling") != nil && !styled // its bonus is for one who holds no other weapon
	if len(pair) < 2 || b.Classes == nil || b.worn.shield > 0 || duels {
		return fifth.Ability{}, false
	}
	w := pair[1]
	if !styled {
		w.Damage = w.unaided()
	}
	a := b.attack(w)
	a.Name, a.Takes, a.If, a.Range, a.LongRange = w.Name+" (off hand)", fifth.BonusAction, fifth.If("self has attacked with light_weapon"), 0, 0
	if pair[0].Mastery == "nick" || w.Mastery == "nick" {
		a.Takes = fifth.Nothing
	}
	return a, true
}
