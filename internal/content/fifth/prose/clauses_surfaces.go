package prose

import "houserules/internal/content/fifth"

// surfaceClauses are hides that hold or spoil what strikes them. As in the SRD's table, humanoids
// and giants are taken to wield weapons, and all others to strike with their bodies.
var surfaceClauses = []clause{
	{"^ [SELF] adheres to anything that touches it $", when("struck", "melee and close and not humanoid or giant", onTarget)},
	{"^ [{sizes}] creature [that is] adhered [to (SELF|it)]", all(provided(func(d *draft) bool { return d.When == fifth.SetOf(fifth.Struck) && !d.begun() }), onTarget, with("target and $1", proviso))},

	{"^ [while {facts}] [any] [nonmagical] [metal] weapon [made of metal [or wood]] that hits SELF corrodes [after dealing damage] [taking <corrosion>] $",
		when("struck", "$1 and target and melee and weapon and not magical and humanoid or giant", all(onTarget, corrodes))},
	{"^ after dealing damage weapon [takes] <corrosion> $|^ if [its|this] penalty (drops to|reaches) <signed> [weapon is] destroyed $", provided(func(d *draft) bool {
		return d.lasting != nil && d.lasting.Effect.Name == corroded
	})},
	{"^ [nonmagical] [metal] armor worn by <target> corrodes taking permanent {signed} penalty to its ac [protection] per hit $", all(hitting, onTarget, bears("ac: $1, if: self in armour and self in metal, stacks: true"))},
	{"^ ... ammunition ... destroyed after dealing damage $", afterwards},
}

const corroded = "Corroded Weapon"

var rusts = bears("damage_dealt: '-1', if: melee and weapon, stacks: true, lasts: until ended")

func corrodes(d *draft, got *captures) {
	rusts(d, got)
	d.lasting.Effect.Name = corroded
}
