package prose

import (
	"cmp"
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// Limits on what a multiattack expands to.
const (
	maxRoutines      = 8
	maxRoutineLength = 20
)

// In these meanings ";" parts routines, and "&" the parts of one. A part is a count, a kind of attack, and the names to choose from.
var routinePhrases = map[string]string{
	"routines": "{routine} => $1 \n {routine} (or [it|SELF] [can]|in ~ form it [instead]) {routines} => $1;$2",
	"routine": `
		[makes] [either] <n> {reach} attacks [either] {parts} => 0:$1:&$2
		{part} and [makes] <n> {reach} attacks {parts} => $1&0:$2:&$3
		{parts} => $1
		attacks with its {choices} and {parts} => 1::$1&$2
		attacks with its {choices} and [with] [its] {choices} => 1::$1&1::$2
		([makes] {n} {reach} attacks|attacks {n} times) [but] (only|no more than) 1 of (which|them|those attacks) can be [with] [its] {ability} [attack] => $1$3:$2:&-1::$4
		[makes] {n} {reach} attacks but [it] can [only] (use|make) [its] {ability} [attack] [only] once => $1:$2:&-1::$3
		[makes] {n} {reach} attacks but can (use|make) [its] {ability} and [its] {ability} [attacks] only once each => $1:$2:&-1::$3|$4
		[makes] {n} {reach} attacks (neither|none) of which can be [with] [its] {ability} [attack] => $1:$2:&-2::$3
		[makes] {n} {reach} attacks each [1] with different weapon => $1:different:
		[makes] {n} {reach} attacks [with its <ability>] 1 of (which|them) can be [with] [its] {ability} [attack] => $1:$2:&-1::$3
		[makes] 2 {ability} attacks 2 {ability} attacks or 1 of each => 2::$1;2::$2;1::$1&1::$2
		[makes] {n} {ability} or {n} {ability} attacks => $1::$2;$3::$4`,
	"parts": "{part} => $1 \n {part} [and] [if it can] [it] [can] {parts} => $1&$2",
	"part": `
		[makes] [either|up to] {n} {choices} [attacks] [with its <word>] [in any combination] => $1::$2
		[makes] {n} [other] [{reach} attacks] [either] (with|using|to|of) [either] [its|it is] [<word>] {choices} [attacks] [in any combination] => $1:$2:$3
		[makes] [any] {n} [other] {reach} attacks => $1:$2:
		[makes] {n} [other] {reach} attacks using {ability} and {ability} in any combination => $1:$2:$3|$4
		[makes] {n} [attacks] with [its] {reach} weapon => $1:$2:
		[makes] {n} (use|uses) of {choices} => $1::$2
		[attacks] {times} with [its] {choices} => $1::$2
		attacks with its {choices} {times} => $2::$1
		attacks {times} => $1::
		[uses] [its] {choices} {times} => $2::$1
		uses [its] {choices} 1 (extra|more) time => 1::$1
		uses [either] [its] {choices} [action|ability|attack] [if (it can|able|available|it is available|it is able)] => 1::$1
		[makes] [single|either] {choices} attack => 1::$1
		(can use|use of) [its] {choices} [once] => 1::$1
		{ability} $|^ {choices} => 1::$1$2
		([makes] {n} {reach} attacks|attacks {n} times) (using|in|with) any combination of [its] {any of} [attacks] => $1$3:$2:$4
		throws {n} {choices} => $1:ranged:$2
		[uses spellcasting to] casts [1] [of its] spell [with casting time of 1 action]|uses its [innate] spellcasting => 1::any spell`,
	"reach":  "{melee} [weapon|spell] => $1 \n [melee or ranged] [weapon] =>",
	"melee":  "melee|ranged",
	"any of": "{ability} => $1 \n {ability} [and|or] {any of} => $1|$2",
	"times":  "once => 1 \n twice => 2 \n thrice => 3 \n {n} times => $1",
	// What another ability may replace is a count, which is 0 for any number, and the names to choose from.
	"replaced": `
		[its|any] {n} [of [its|those|these|above]] [other] <reach> attacks => $1:
		(any|each) [of (its|those|these)] <reach> attack => 0:
		[its|all] {n} [of its] {choices} [attacks] => $1:$2
		using its {choices} => 1:$1
		(any|each) {choices} [attack] => 0:$1
		[its] {choices} [attack] => 1:$1
		<reach> attack => 1:
		[its] {n} (use|uses) of [its] {choices} => $1:$2
		{n} [of (them|these|those)] => $1:
		either attack => 1:`,
	"stand in": `
		{at will} => $1
		[1] [use of] [its] spellcasting|[casting|cast] [1] spell => any spell
		[1|single] [use of] [its|b] {choices} [attack|action|ability] => $1
		[1] [use of] [b] spellcasting to cast {spell} [level <n> version] => $1
		[1] [use of] spellcasting or {stand in} => any spell|$1
		[1] [use of] {choices} or spellcasting => $1|any spell
		[1] [use of] ({ability}|spellcasting to cast {spell} [level <n> version]) or {stand in} => $1$2|$3`,
}

type routineAction func(m *multiattack, got *captures) bool

var routineClauses = []struct {
	wording string
	act     routineAction
}{
	{"[alternatively|or] [(in|while in) ~ [<type>] form|as <sizes> creature] [SELF|it|creature|monster] [can] {routines} [(each|per) (round|turn)|in any order|depending on what form it is in] $", (*multiattack).add},
	{"[SELF|it] [can] {routines} [each] (against|at|on) [<n>] different (target|creatures) $", func(m *multiattack, got *captures) bool { return m.add(got) && m.spread() }},
	{"(SELF|it) can not (make|use|direct) (both|these) attacks against same (target|creature) $", func(m *multiattack, _ *captures) bool { return m.spread() }},
	{"in place of {replaced} (SELF|it) can [use|make] {stand in} $", func(m *multiattack, got *captures) bool { return m.replace(got[1], got[2]) }},
	{"[SELF|it] [can] {routines} each of which it can replace with {stand in} $", func(m *multiattack, got *captures) bool { return m.add(got) && m.replace("0:", got[2]) }},
	{"[SELF|it] [can] {routines} and [it] can replace {replaced} with {stand in} $", func(m *multiattack, got *captures) bool { return m.add(got) && m.replace(got[2], got[3]) }},
	{"in ~ form it can attack like ~ [<type>] or {routines} $", (*multiattack).add},
	{"in ~ form it can attack like ~ [<type>] $", func(m *multiattack, _ *captures) bool { return m.routines != nil }},
	{"[(when|if) ... is available|while flying|when SELF uses multiattack] [SELF|it] can [instead] [use|make|cast] {stand in} (in place of|instead of) {replaced} [if [it is|it has ~] available] $", func(m *multiattack, got *captures) bool { return m.replace(got[2], got[1]) }},
	{"[SELF|it] can [use|make] {stand in} (before|after|before or after) [making] [these|its] attacks $", func(m *multiattack, got *captures) bool { return m.extend(&captures{1: "1::" + got[1]}) }},
	{"[SELF|it] can substitute {stand in} for {replaced} $", func(m *multiattack, got *captures) bool { return m.replace(got[2], got[1]) }},
	{"[SELF|it] can [choose to] replace {replaced} with {stand in} [if [it is] available] $", func(m *multiattack, got *captures) bool { return m.replace(got[1], got[2]) }},
	{"if <me> (is grappling (creature|target)|has (creature|target) grappled) (SELF|it) can replace {replaced} with {stand in} $", func(m *multiattack, got *captures) bool {
		a := m.Find(got[2])
		return a != nil && a.Only.Ask(fifth.HeldByMe) && m.replace(got[1], got[2])
	}},
	{"if it has ~ drawn (SELF|it) can {routines} $", (*multiattack).extend},
	{"if <me> (is grappling (creature|target)|has (creature|target) grappled) (SELF|it) can {routines} $", (*multiattack).extendOnHeld},
	{"(SELF|it) can {routines} if it has (target|creature) grappled $", (*multiattack).extendOnHeld},
}

// A multiattack is what has been read of one.
type multiattack struct {
	*owner
	opener   fifth.Routine // such as Frightful Presence, which comes before any routine
	routines []fifth.Routine
	apart    bool // whether no two attacks may be on one target
	// alternative is whether the sentence offers a choice, and so adds nothing to the routines before it.
	alternative bool
}

func (m *multiattack) spread() bool {
	m.apart = m.routines != nil && !slices.ContainsFunc(m.routines, func(r fifth.Routine) bool { return len(r) != 2 })
	return m.apart
}

var apart = lazily(`name: Multiattack, always: [{cannot: attack, if: under my attacked once}], when: [strikes, misses], if: self on its turn,
	do: [{effect: {name: Attacked once, lasts: this turn}}]`)

// readMultiattack gives the routines in plain text, and the sentences that say anything else.
func (o *owner) readMultiattack(text string) (routines []fifth.Routine, rules []fifth.Ability, rest []string) {
	m := &multiattack{owner: o}
	for _, s := range o.sentences(breakdownPattern().ReplaceAllString(text, "attacks: $1")) {
		read := func(tokens []string) bool { return m.read(o.newMatcher(tokens)) }
		if len(s.tokens) > maxTokens || !read(s.tokens) && !slices.ContainsFunc(o.rewordings(s, true), read) {
			rest = append(rest, s.text)
		}
	}
	if o.grabber != "" && m.replace("1:"+o.grabber, grab) {
		m.replace("1:"+o.grabber, grab)
	}
	for _, routine := range m.routines {
		routine = slices.Concat(m.opener, routine)
		known := slices.ContainsFunc(routines, func(r fifth.Routine) bool { return slices.Equal(r, routine) })
		if len(routine) > 1 && len(routine) <= maxRoutineLength && !known && len(routines) < maxRoutines {
			routines = append(routines, routine)
		}
	}
	if routines == nil {
		return nil, nil, []string{text}
	}
	if m.apart {
		rules = make([]fifth.Ability, 1)
		new(draft).fill(apart(), &captures{}, &rules[0])
	}
	return routines, rules, rest
}

func (m *multiattack) read(s *matcher) (ok bool) {
	m.alternative = slices.ContainsFunc(s.tokens, func(token string) bool { return token == "alternatively" || token == "or" || token == "form" })
	each(s, &grammar().routines, 0, func(act routineAction, found *match) { ok = ok || act(m, &found.got) })
	return ok
}

func (m *multiattack) add(got *captures) bool {
	var all []fifth.Routine
	kind := ""
	for text := range strings.SplitSeq(got[1], ";") {
		routines := m.expand(text, &kind)
		if routines == nil {
			return false
		}
		if len(all) > 0 && len(routines[0]) == 1 && strings.Contains(words.Before(got[1], ";"), "&") { // "a claw and a bite or a tail"
			last := all[len(all)-1]
			routines = []fifth.Routine{slices.Concat(last[:len(last)-1], routines[0])}
		}
		all = append(all, routines...)
	}
	switch single := len(all) == 1 && len(all[0]) == 1; {
	case single && m.routines == nil:
		m.opener = append(m.opener, all[0]...)
	case single && !m.alternative:
		for i := range m.routines {
			m.routines[i] = slices.Concat(m.routines[i], all[0])
		}
	default:
		m.routines = append(m.routines, all...)
	}
	return true
}

// expand gives a routine for each choice in each part. A part with a count of 0 only says what kind the others are.
func (m *multiattack) expand(text string, kind *string) []fifth.Routine {
	routines := []fifth.Routine{nil}
	for part := range strings.SplitSeq(text, "&") {
		fields := strings.SplitN(part, ":", 3)
		if len(fields) < 3 || Number(fields[0]) > maxRoutineLength {
			return nil
		}
		count, names := Number(fields[0]), strings.Split(fields[2], "|")
		switch {
		case count == 0:
			*kind = fields[1]
			continue
		case count < 0: // -1 for only once, and -2 for never
			all := m.withOnlyOne(len(routines[0]), names)
			if count == -2 {
				return all[max(0, len(all)-1):]
			}
			return all
		case fields[1] == "different":
			best := m.ranked("melee")
			return []fifth.Routine{best[:min(len(best), count)]}
		case fields[2] == "":
			names = m.strongest(fields[1])
		}
		var longer []fifth.Routine
		for _, name := range names {
			if name = m.wielded(name, cmp.Or(fields[1], *kind)); name == "" {
				return nil
			}
			for _, routine := range routines[:min(len(routines), maxRoutines)] {
				longer = append(longer, slices.Concat(routine, slices.Repeat(fifth.Routine{name}, count)))
			}
		}
		if routines = longer; routines == nil {
			return nil
		}
	}
	return routines
}

// wielded is an ability's name in a routine, which says how a weapon that can be thrown is used. It is empty if there is none.
func (m *multiattack) wielded(name, kind string) string {
	switch a := m.Find(name); {
	case a == nil && name != fifth.AnySpell:
		return ""
	case a == nil || a.Reach == 0 || a.Range == 0 || kind == "":
		return name
	case kind == "ranged":
		return name + fifth.WhenThrown
	}
	return name + fifth.InMelee
}

// withOnlyOne fills a routine with the strongest attack, and puts in each of some others once or not at all.
func (m *multiattack) withOnlyOne(length int, only []string) []fifth.Routine {
	others := slices.DeleteFunc(m.ranked("melee"), func(name string) bool { return slices.Contains(only, name) })
	if len(others) == 0 || length <= len(only) {
		return nil
	}
	routines := []fifth.Routine{nil}
	for _, name := range only {
		for _, r := range routines {
			routines = append(routines, append(slices.Clone(r), name))
		}
	}
	for i, r := range routines {
		routines[i] = append(slices.Repeat(others[:1], length-len(r)), r...)
	}
	slices.Reverse(routines)
	return routines
}

// strongest stands in where the text names no attack.
func (m *multiattack) strongest(kind string) (names []string) {
	for _, each := range []string{"melee", "ranged"} {
		if best := m.ranked(each); len(best) > 0 && (kind == "" || kind == each) {
			names = append(names, best[0])
		}
	}
	return slices.Compact(names)
}

// ranked lists the melee or the ranged attacks that can be made at will, strongest first.
func (m *multiattack) ranked(kind string) (names []string) {
	strongest := func(a, b *fifth.Ability) int { return cmp.Compare(b.Do[0].Damage.Mean(), a.Do[0].Damage.Mean()) }
	for _, a := range slices.SortedStableFunc(slices.Values(m.Attacks()), strongest) {
		fits := kind == "ranged" && a.Range > 0 || kind == "melee" && (a.Reach > 0 || a.Range == 0)
		if fits && a.Uses == (fifth.Usage{}) && a.Takes == fifth.Unsaid && !a.Only.Ask(fifth.HeldByMe) {
			names = append(names, a.Name)
		}
	}
	return names
}

// extend adds to the first routine.
func (m *multiattack) extend(got *captures) bool {
	more := m.expand(got[1], new(""))
	if len(more) != 1 || m.routines == nil {
		return false
	}
	m.routines[0] = slices.Concat(m.routines[0], more[0])
	return true
}

// extendOnHeld adds what can only be done to one whom it holds.
func (m *multiattack) extendOnHeld(got *captures) bool {
	a := m.Find(got[1][strings.LastIndexByte(got[1], ':')+1:])
	return a != nil && a.Only.Ask(fifth.HeldByMe) && m.extend(got)
}

// replace adds the routines in which others stand in for some attacks.
func (m *multiattack) replace(replaced, by string) (ok bool) {
	figure, names, _ := strings.Cut(replaced, ":")
	count := Number(figure)
	for _, routine := range m.routines[:min(len(m.routines), maxRoutines)] {
		for standIn := range strings.SplitSeq(by, "|") {
			if _, spell := fifth.FindSpell(standIn); !spell && standIn != fifth.AnySpell && m.Find(standIn) == nil {
				return false
			}
			for _, use := range slices.Compact(slices.Clone(routine)) {
				a, at := m.InRoutine(use), slices.Index(routine, use)
				run := len(routine) - len(slices.DeleteFunc(slices.Clone(routine), func(other string) bool { return other == use }))
				if a == nil || names != "" && !slices.Contains(strings.Split(names, "|"), a.Name) || names == "" && a.Attack() == nil || run < count || at+max(1, count) > len(routine) {
					continue
				}
				m.routines, ok = append(m.routines, slices.Concat(routine[:at], []string{standIn}, routine[at+max(1, count):])), true
			}
			if count == 0 && names == "" {
				m.routines = append(m.routines, slices.Repeat(fifth.Routine{standIn}, len(routine)))
			}
		}
	}
	return ok
}
