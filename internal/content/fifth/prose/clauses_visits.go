package prose

import (
	"cmp"
	"strconv"
	"strings"

	"houserules/internal/content/fifth"
)

// In these meanings ";" parts the visits. Each is an event, a colon and a haunt, which may be a distance.
var visitPhrases = map[string]string{
	"visits": "{visit} => $1 \n {visit} or [that|when it] {visits} => $1;$2",
	"visit": `
		starts [its turn] [{haunt}] => starts_turn:$1
		ends its turn [{haunt}] => ends_turn:$1
		(enters|moves [into|to]|comes) [space] [{haunt}] [for (first|1st) time] [(on|during|in) [its] turn] => moves:$1`,
	"haunt": `
		[in space] within {n} ft [of (SELF|it)] => $1
		in {n} ft emanation originating from (SELF|it) => $1
		[within] (SELF's|its) {arm} => $1
		[in] (SELF's|its) space|in same space as (SELF|it) => space
		grappled by (SELF|it) => held
		there|it =>
		[in|within|inside] [that|this|its|SELF's] [affected] (area [of effect]|<word> [area|space|<same>]) => area`,
}

// visitClauses are about those who come near SELF, or stay in its area.
var visitClauses = []clause{
	{"[any|each|all] {who} [and] that {visits} {qualifiers}", visits},
	{"(<when>|^ first time) {who} {visits} {qualifiers} [and {facts}]", visits},
}

func visits(d *draft, got *captures) {
	var events []string
	haunt := ""
	for visit := range strings.SplitSeq(got[2], ";") {
		event, where, _ := strings.Cut(visit, ":")
		events, haunt = append(events, event), cmp.Or(haunt, where)
	}
	who, when := got.fill("$1 and $3"), strings.Join(events, "|")
	standing := d.section == Traits && d.Takes == fifth.Unsaid || d.Takes == fifth.Reaction && d.When == 0
	if haunt == "" && strings.Contains(strings.Join(d.use.words(), " "), " there") {
		haunt = "area"
	}
	if d.Area.Size == 0 && d.about != "" && haunt == "area" {
		d.shape("sphere " + d.about)
	}
	switch {
	case !standing && (haunt == "area" || Number(haunt) > 0 && d.Lasts != fifth.Duration{}):
		if haunt != "area" {
			d.shape("sphere " + haunt)
		}
		if d.need(got[4] == "") {
			lingering(d, who, strings.Replace(when, "moves", "enters", 1), haunt != "area")
		}
		return
	case haunt == "area":
		d.need(d.Area.Shape == fifth.Sphere && d.Range == 0)
		haunt, d.Area = strconv.Itoa(d.Area.Size), fifth.Area{}
	case haunt == "space":
		who, haunt = who+" and enemy", "5"
	case haunt == "held":
		who, haunt = who+" and by me grappled", strconv.Itoa(d.longestReach())
	case when == "moves":
		who = strings.ReplaceAll(who, "not within 5", "") + " and enemy" // where it came from
	}
	if near(d, &captures{1: who, 2: when, 3: haunt, 5: got[4]}); strings.Contains(when, "moves") && d.Takes != fifth.Reaction {
		d.Uses.PerTurn = 1
	}
}

// lingering has the rest of the entry befall those who stay in the area.
func lingering(d *draft, who, when string, follows bool) {
	if zone(d, nil); d.failed {
		return
	}
	trigger := fifth.Ability{If: asBearer(d.must(who)), Uses: fifth.Usage{PerTurn: 1}}
	d.fill(`{"when": ["$1"]}`, &captures{1: when}, &trigger)
	d.lasting.follows = d.lasting.follows || follows
	p := d.grant(d.lasting, trigger)
	d.base, d.lasting, d.save, d.made, d.joining = &p.root, nil, nil, outcome{}, true
}
