package prose

import "houserules/internal/content/fifth"

// areaClauses leave the area in place.
var areaClauses = []clause{
	{"[and] [its|that|this] (area|space) [within <n> ft of (it|SELF)] is lightly obscured [to all [creatures] except SELF|by ~]|lightly obscuring area", nothing},
	{"[that|this|its] (area|cloud|cube|sphere|<same>) [affected by <word>] (is|becomes) heavily obscured [area]|area (within|inside) <same> is heavily obscured|[that] heavily (obscures|obscuring) [that|its] area", fogs},
	{"^ area within {n} ft of (that point|SELF|it) (is|becomes) heavily obscured", all(round, fogs)},
	{"^ [this] (difficult terrain|area) does not (cost SELF extra movement|affect SELF)", all(provided((*draft).speaksOfAZone), sets("affects: others"))},
	{"[that|this] (area|ground [in [that|this] area]) (is|becomes) [<word>] difficult terrain|(making|turning) [that|its|this] area [into] difficult terrain [for creatures moving through it]", all(zone, roughens)},
	{"[that] (lasts|remains|persists|lingers) {duration} [or until ~]", all(provided(func(d *draft) bool { return d.Area.Size > 0 && !d.begun() }), zone, lingers)},
	{"[that] moves with (it|SELF)", all(provided(func(d *draft) bool { return d.Area.Size > 0 && !d.begun() }), zone, travels)},
	{"[this effect|<same>] moves with (it|SELF)", all(provided((*draft).speaksOfAZone), travels)},
	{"[its|that|this] area is [filled with] magical darkness", darkens},
	{"^ magical darkness (spreads|extends) from {point} [to] fills {area}", all(sets("range: #1"), func(d *draft, got *captures) { d.shape(got[2]) }, darkens)},
	{"^ [magical] darkness (extends|fills|spreads) ~ {area} ~", all(func(d *draft, got *captures) { d.shape(got[1]) }, darkens)},
	{"[creates] {area} of magical darkness ~", all(func(d *draft, got *captures) { d.shape(got[1]) }, darkens)},
	{"(ground|area) within {n} ft [of (SELF|it|that point)] [<word> [over] and] (is|becomes) [<word>] difficult [terrain]", all(round, zone, roughens)},
	{"^ its ~ (makes|turns) ground within {n} ft of it [into] difficult terrain for creatures other than (SELF|itself) $", all(round, zone, roughens, sets("affects: others"))},
	{"^ ground in {area} (around|originating from) SELF is [<word>] difficult terrain", all(func(d *draft, got *captures) { d.shape(got[1]) }, zone, roughens)},
	{"^ (<same>|it) [is nonmagical and] can be dispersed by <gust> $", all(provided(func(d *draft) bool { return d.findZone() != nil }), sets("tags: gas"))},
	{"^ <same> [of <word>] (does not move with SELF|remains in place) $", provided(func(d *draft) bool { return d.speaksOfAZone() && !d.lasting.follows })},
	{"(although|or until) ~ [can] disperses ~", nothing},
	{"^ ~ wind ~ [speed] [at least <n> miles per hour] [can] disperses ~ $|unless [it is] dispersed by ~ (wind|current) $", all(provided((*draft).speaksOfAZone), sets("tags: gas"))},
}

func round(d *draft, got *captures) { d.shape("sphere " + got[1]) }

var (
	fogs    = all(zone, bears("has: fogged"), veils)
	darkens = all(zone, bears("has: darkened"), sets("tags: darkness"), veils)
)

func veils(d *draft, _ *captures) { d.lasting.ground = d.lasting.ground.With(fifth.Opaque) }

func travels(d *draft, _ *captures) { d.lasting.follows = true }

func roughens(d *draft, _ *captures) { d.lasting.ground = d.lasting.ground.With(fifth.Difficult) }

// speaksOfAZone reports whether the effect last spoken of is an area's.
func (d *draft) speaksOfAZone() bool { return d.lasting != nil && d.lasting.zone }

func (d *draft) findZone() *node { return d.root.find(func(n *node) bool { return n.zone }) }

// zone has the sentence describe the area itself.
func zone(d *draft, _ *captures) {
	if !d.need(d.Area.Size > 0) {
		return
	}
	n := d.findZone()
	if n == nil {
		n = d.add(fifth.Step{Effect: new(fifth.Effect)})
	}
	n.zone, d.open, d.lasting, d.subject, d.made = true, n, n, fifth.Target, outcome{node: n}
}

func lingers(d *draft, got *captures) { d.lasting.Effect.Lasts, d.made = d.duration(got[1]), outcome{} }
