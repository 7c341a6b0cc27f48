package fifth

import (
	"strings"
	"sync"

	"houserules/internal/base/dice"
	"houserules/internal/base/words"
)

// A Weapon is a row of the SRD's table of weapons.
type Weapon struct {
	Name                    string
	Damage                  Damage
	Reach, Range, LongRange int
	Properties              WeaponProperty
}

// WeaponProperty is a set of a weapon's properties.
type WeaponProperty uint8

// The properties that rules ask about.
const (
	Light WeaponProperty = 1 << iota
	Finesse
	Heavy
	TwoHanded
	Loading
	Versatile // in two hands its die is a size larger
)

// Has reports whether the weapon has any of the properties.
func (w Weapon) Has(properties WeaponProperty) bool { return w.Properties&properties != 0 }

func hit(count, sides int, kind DamageType) Damage {
	return Damage{dice.Formula{Count: count, Sides: sides}, kind}
}

var weapons = []Weapon{
	{"Battleaxe", hit(1, 8, Slashing), 5, 0, 0, Versatile},
	{"Blowgun", Damage{dice.Formula{Bonus: 1}, Piercing}, 0, 25, 100, Loading},
	{"Club", hit(1, 4, Bludgeoning), 5, 0, 0, Light},
	{"Dagger", hit(1, 4, Piercing), 5, 20, 60, Light | Finesse},
	{"Dart", hit(1, 4, Piercing), 0, 20, 60, Finesse},
	{"Flail", hit(1, 8, Bludgeoning), 5, 0, 0, 0},
	{"Glaive", hit(1, 10, Slashing), 10, 0, 0, Heavy | TwoHanded},
	{"Greataxe", hit(1, 12, Slashing), 5, 0, 0, Heavy | TwoHanded},
	{"Greatclub", hit(1, 8, Bludgeoning), 5, 0, 0, TwoHanded},
	{"Greatsword", hit(2, 6, Slashing), 5, 0, 0, Heavy | TwoHanded},
	{"Halberd", hit(1, 10, Slashing), 10, 0, 0, Heavy | TwoHanded},
	{"Hand Crossbow", hit(1, 6, Piercing), 0, 30, 120, Light | Loading},
	{"Handaxe", hit(1, 6, Slashing), 5, 20, 60, Light},
	{"Heavy Crossbow", hit(1, 10, Piercing), 0, 100, 400, Heavy | Loading | TwoHanded},
	{"Javelin", hit(1, 6, Piercing), 5, 30, 120, 0},
	{"Lance", hit(1, 12, Piercing), 10, 0, 0, 0},
	{"Light Crossbow", hit(1, 8, Piercing), 0, 80, 320, Loading | TwoHanded},
	{"Light Hammer", hit(1, 4, Bludgeoning), 5, 20, 60, Light},
	{"Longbow", hit(1, 8, Piercing), 0, 150, 600, Heavy | TwoHanded},
	{"Longsword", hit(1, 8, Slashing), 5, 0, 0, Versatile},
	{"Mace", hit(1, 6, Bludgeoning), 5, 0, 0, 0},
	{"Maul", hit(2, 6, Bludgeoning), 5, 0, 0, Heavy | TwoHanded},
	{"Morningstar", hit(1, 8, Piercing), 5, 0, 0, 0},
	{"Pike", hit(1, 10, Piercing), 10, 0, 0, Heavy | TwoHanded},
	{"Quarterstaff", hit(1, 6, Bludgeoning), 5, 0, 0, Versatile},
	{"Rapier", hit(1, 8, Piercing), 5, 0, 0, Finesse},
	{"Scimitar", hit(1, 6, Slashing), 5, 0, 0, Light | Finesse},
	{"Shortbow", hit(1, 6, Piercing), 0, 80, 320, TwoHanded},
	{"Shortsword", hit(1, 6, Piercing), 5, 0, 0, Light | Finesse},
	{"Sickle", hit(1, 4, Slashing), 5, 0, 0, Light},
	{"Sling", hit(1, 4, Bludgeoning), 0, 30, 120, 0},
	{"Spear", hit(1, 6, Piercing), 5, 20, 60, Versatile},
	{"Trident", hit(1, 6, Piercing), 5, 20, 60, Versatile},
	{"War Pick", hit(1, 8, Piercing), 5, 0, 0, 0},
	{"Warhammer", hit(1, 8, Bludgeoning), 5, 0, 0, Versatile},
	{"Whip", hit(1, 4, Slashing), 10, 0, 0, Finesse},
}

// FindWeapon looks a weapon up by name, whatever its case and spacing. It also
// takes the name of a creature's attack.
func FindWeapon(name string) (Weapon, bool) {
	if kind, weight, ok := strings.Cut(name, ","); ok { // "Crossbow, light"
		name = weight + kind
	}
	weapon, found := weaponsByKey()[weaponKey(name)]
	return weapon, found
}

func weaponKey(name string) string { return strings.ReplaceAll(words.Fold(name), " ", "") }

var weaponsByKey = sync.OnceValue(func() map[string]Weapon {
	all := map[string]Weapon{}
	for _, weapon := range weapons {
		all[weaponKey(weapon.Name)] = weapon
	}
	return all
})

// Weapons is the SRD's table. The slice is shared: do not change it.
func Weapons() []Weapon { return weapons }
