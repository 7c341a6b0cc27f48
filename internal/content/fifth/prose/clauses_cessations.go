package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/internal/content/fifth"
)

// In these meanings ";" parts the ways in which an effect ends. Each is a party, a colon, a kind and its figures.
var cessationPhrases = map[string]string{
	"lasting thing": `
		<affliction>|it|these effects|both effects|<ability>|these benefits
		[this] [ongoing] (<word> [<word>]|invisibility|<ailment>|[<kind>] damage) [condition|effect]`,
	"cessations": "{cessation} => $1 \n {cessation} [or] [if|when|until] {cessations} => $1;$2",
	"cessation": `
		{sufferer of} {mishap} => $1:$2
		after {span} => :lasts $1
		<helper> <acts> <waking> => :woken
		<helper> [<acts>] (shakes|slaps) <it> (awake|out of ~) => :woken
		<helper> <acts> <ridding> ~ => :helped
		<helper> <acts> [<freeing> (with|by)] (make|succeed on) [successful] {check} [to <freeing>] => :escape $1
		(its|SELF's) concentration (ends|is broken) [<concentrating>] => self:concentration
		SELF or [any of|1 of] its (allies|companions) (harms|damages|attacks|does anything harmful to) <it> => target:ends damaged
		[it is] (cleared|dispersed) by <gust>|<gust> (disperses|dissipates|clears) (it|<word>) => :dispersed
		<helper> spends <n> minutes ... => :never
		[this] grapple ends => target:while grappled
		[<it>|<affliction>] [is] (cured|removed|lifted|ended|dispelled|affected|targeted|subject) (by|with|of) {remedies} => :cured $1`,
	"gust":        "~ (wind|current) [of <word> or greater speed] [[at least] <n> [plus] miles per hour]",
	"sufferer of": "SELF => self \n it => it \n <target>|<sufferer> => target \n =>",
	"mishap": `
		(takes|suffers) [any] damage => ends damaged
		(takes|suffers) [any] {kinds} [damage] => harmed $1
		(takes|suffers) (at least {harm}|{harm} or more) => burnt $1$2
		receives [any] magical healing|is healed|regains [any|at least 1] hp => ends healed
		attacks|makes attack [roll] => ends attacks
		casts spell => ends casts
		uses [its] <choices> [ability|action] => ends attacks|harms
		is attacked => ends attacked
		is hit [by attack] => ends struck
		(is|moves) [ever] (more than {n} ft|{n} ft plus) [away] from SELF => far $1$2
		(ends|starts) its turn (more than {n} ft|{n} ft plus) [away] from SELF => far $1$2
		can (no longer|not) see SELF => blind
		is <elsewhere>|(starts|ends) its turn <elsewhere> => never
		deals damage => ends attacks|harms
		forces creature to make save => ends harms
		moves => ends moves
		takes action [or reaction] => ends attacks|casts|harms
		dies|is (killed|slain|destroyed)|(drops|is reduced) to 0 hp => while not down
		(is|becomes) incapacitated => while not incapacitated
		(falls|is) unconscious => while not unconscious or down
		(is|becomes) bloodied => while not bloodied
		is no longer {ailment} => while $1
		escapes [grapple] => while grappled
		(enters|is in|(starts|ends) its turn in) [area of] bright light => while in shadow
		(loses concentration|stops concentrating) [<concentrating>] => concentration
		[chooses to] (dismisses|ends|removes) (it|[this] effect|<word>) [as [bonus|free] action|no action required] => dismissed
		(uses|takes) [its] bonus action to (end|dismiss) (it|[this] effect) => dismissed
		(uses|takes) (this (action|reaction|bonus action|trait|ability|legendary action)|[its] <own name>) again => again
		is on different plane [of existence] [(than|from) <it>] => never
		(finishes|completes|takes) <rest> => never
		is (submerged|immersed) in water => while not in water`,
	"remedies": "[magic such as] [casting] {spells} [spell] [or [by] [other] [similar|more powerful] (magic|spell|effect|means)] [or with <word> ~|or with SELF ~] => $1",
}

// cessationClauses list the ways in which the effect last spoken of ends, in any number and order.
var cessationClauses = []clause{
	{"^ <lasting thing> ends [early] [(for|on) <it>] [if|when|once] {cessations} $", ceases},
	{"^ (if|when) {cessations} (<lasting thing> ends [early]|<it> wakes [up] [and <lasting thing> ends]) $", ceases},
	{"^ <it> (wakes [up]|awakens) (if|when) {cessations} $", ceases},
	{"^ <word> (melts|crumbles|dissolves|shatters|falls away|burns away) (if|when) {cessations} [freeing <it>] $", ceases},
	{"^ [alternatively] <it> (is|can be) freed (if|when) {cessations} $", ceases},
	{"^ [otherwise] <lasting thing> (lasts|persists) until {cessations} $", ceases},
	{"^ [otherwise] [<lasting thing>] (lasts|persists|remains|lingers) [on ground] [for] [up to] {span} [[or] (until|unless) {cessations}] $", all(lastsFor, func(d *draft, got *captures) {
		if got[2] != "" {
			ceases(d, &captures{1: got[2]})
		}
	})},
	{"^ <lasting thing> (dissipates|disappears|fades|vanishes|disperses|melts) after {span} $", lastsFor},
	{"^ <sufferer> that {mishap} (ceases to be|is no longer) <suffering> $", with("target:$1", ceases)},
	{"^ <sufferer> (is freed|freed) (if|when) {cessations} $", ceases},
	{"[or] (until|unless) {cessations} $", all(provided(func(d *draft) bool {
		if d.last.node == nil && !d.begun() {
			d.Lasts = d.lasts
		}
		return d.last.node == d.lasting && (d.use.tokens[d.use.start] != "unless" || d.speaksOfAZone())
	}), ceases)},
	{"^ <lasting thing> can [only] be (removed|ended|cured|lifted|reversed|neutralized) [early|only] (by|with|through) {remedies} $", cured},
	{"^ {remedies} [can] (ends|removes|cures|lifts|reverses) <lasting thing> [early] $", cured},
	{"^ (SELF|it) can (emerge [from its <word>]|end (this effect|effect|it|<word>) [early]|(return|revert) to its (true|normal) form) as bonus action [on its turn] $", func(d *draft, _ *captures) {
		if d.need(d.lasting != nil && d.lasting.On == fifth.Self) {
			ceases(d, &captures{1: "self:dismissed"})
		}
	}},
	{"^ until it emerges", all(opening, onSelf, join, func(d *draft, _ *captures) { d.lasts.Until = fifth.Forever })},
	{"^ while in its shell", all(meanwhile, join)},
}

func cured(d *draft, got *captures) { ceases(d, &captures{1: ":cured " + got[1]}) }

func ceases(d *draft, got *captures) {
	n := d.lasting
	if n == nil && d.Lasts != (fifth.Duration{}) || n != nil && n.zone {
		d.endsAll(got[1])
		return
	}
	if !d.need(n != nil) {
		return
	}
	bearer, party := "target", ""
	if n.On == fifth.Self {
		bearer = "self"
	}
	for item := range strings.SplitSeq(got[1], ";") {
		named, how, _ := strings.Cut(item, ":")
		if named != "" && named != "it" {
			party = named
		}
		kind, figures, _ := strings.Cut(how, " ")
		// Of these, "it" could as well be the maker.
		d.need(party != "" || bearer == "self" || kind != "dismissed" && !strings.HasPrefix(how, "while not"))
		d.cease(kind, figures, cmp.Or(party, bearer) == bearer)
	}
	if e := n.Effect; !d.ends(e, &d.Ability) {
		e.Lasts.Until = fifth.Forever
	}
	d.made = outcome{}
}

// endsAll reads the ways in which SELF's doings end all that the ability makes. It never needs to dismiss that.
func (d *draft) endsAll(cessations string) {
	for item := range strings.SplitSeq(cessations, ";") {
		switch party, how, _ := strings.Cut(item, ":"); how {
		case "", "never", "dismissed":
		case "again":
			d.Single = true
		case "concentration":
			d.Concentration = true
		case "dispersed":
			sets("tags: gas")(d, &captures{})
		default:
			d.Bound = d.need(how == "while not down" && party == "self")
		}
	}
	d.made = outcome{}
}

// cease adds one way for an effect to end, which is its bearer's doing or else its maker's.
func (d *draft) cease(kind, figures string, byBearer bool) {
	n, got := d.lasting, &captures{1: figures}
	switch kind {
	case "lasts":
		lastsFor(d, got)
	case "ends":
		d.need(byBearer)
		endsOn(d, got)
	case "harmed":
		d.need(byBearer)
		endsOnHarm(d, &captures{1: wordTests(figures)})
	case "burnt":
		least, kind, _ := strings.Cut(figures, " ")
		d.need(byBearer && !strings.Contains(least, "d"))
		endsOnHarm(d, &captures{1: strings.TrimPrefix(kind+" and not damage up to "+strconv.Itoa(Number(least)-1), " and ")})
	case "while":
		party := "maker "
		if byBearer {
			party = "self "
		}
		n.Effect.While = append(n.Effect.While, fifth.If(party+figures)...)
	case "far":
		d.need(n.On == fifth.Target && byBearer)
		n.Effect.While = append(n.Effect.While, fifth.If("maker within "+figures)...)
	case "blind":
		d.need(n.On == fifth.Target && byBearer)
		n.Effect.While = append(n.Effect.While, fifth.If("maker seen")...)
	case "woken":
		asleep(d, got)
		fallthrough
	case "helped":
		d.lasting.Effect.Escape = cmp.Or(d.lasting.Effect.Escape, new(fifth.Escape))
	case "escape":
		escapes(d, got)
	case "concentration":
		d.Concentration = d.need(byBearer == (n.On == fifth.Self))
	case "again":
		d.Single = true
	case "dispersed":
		d.failed = true
	case "cured":
		d.need(slices.ContainsFunc(strings.Split(figures, "|"), lifts))
		n.Effect.CuredBy = slices.Concat(n.Effect.CuredBy, strings.Split(figures, "|"))
	case "dismissed":
		if d.need(byBearer == (n.On == fifth.Self)) && byBearer {
			dismissible(d, &captures{1: d.name})
		}
	}
}

// lifts reports whether a spell can end anything, or else is the referee's to apply.
func lifts(name string) (ends bool) {
	spell, _ := fifth.FindSpell(name)
	spell.Walk(func(_ *fifth.Ability, s *fifth.Step) { ends = ends || s.End != nil || s.Dispel })
	return ends || !spell.Automated()
}

var (
	endsOn      = amends("ends: [$1]")
	endsOnHarm  = amends("grants: [{when: damaged, if: $1, do: [{on: self, end: [this]}]}]")
	dismissible = amends("grants: [{name: End $1, takes: bonus_action, do: [{end: [this]}]}]")
)
