package prose

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"houserules/internal/content/fifth"
)

// A clause is a wording, and what it adds to the ability that is being read.
type clause struct {
	wording string
	act     action
}

// An action carries out a clause. If the clause makes no sense there, it calls fail.
type action func(d *draft, got *captures)

type compiledGrammar struct {
	phrases map[string]*phrase
	numbers map[string]int // of the words in patterns
	// clauses make up a sentence, and an aside is a whole one that does not matter in a fight.
	clauses, flavour, asides index[action]
	routines                 index[routineAction]
}

var grammar = sync.OnceValue(func() *compiledGrammar {
	g := &compiledGrammar{phrases: map[string]*phrase{}, numbers: map[string]int{}}
	for _, word := range standIns {
		g.number(word)
	}
	wordings := map[string]string{}
	for _, table := range []map[string]string{figurePhrases, creaturePhrases, rollPhrases, clausePhrases, cessationPhrases, reliefPhrases, defencePhrases, routinePhrases,
		provisoPhrases, visitPhrases, allyPhrases} {
		maps.Copy(wordings, table)
	}
	for name := range wordings {
		g.phrases[name] = new(phrase)
	}
	for name, t := range terminals {
		g.phrases[name] = &phrase{terminal: t}
	}
	for name, lines := range wordings {
		for line := range strings.Lines(strings.TrimSpace(lines)) {
			wording, meaning, ok := strings.Cut(line, "=>")
			if !ok {
				meaning = "$0" // its own words
			}
			g.phrases[name].wordings.add(g.compile(wording), strings.TrimSpace(meaning))
		}
	}
	clauses := slices.Concat(triggerClauses, visitClauses, allyClauses, shapeClauses, surfaceClauses, gazeClauses, songClauses, spaceClauses, jointClauses, provisoClauses,
		lateSaveClauses, rollClauses, holdClauses, endingClauses, reliefClauses, cessationClauses, outcomeClauses, lastingClauses, defenceClauses, areaClauses, aimClauses)
	for to, clauses := range map[*index[action]][]clause{&g.clauses: clauses, &g.flavour: flavourClauses, &g.asides: slices.Concat(distantClauses, disguiseClauses, asideClauses)} {
		for _, c := range clauses {
			to.add(g.compile(c.wording), c.act)
		}
	}
	for _, c := range routineClauses {
		g.routines.add(g.compile(c.wording), c.act)
	}
	for _, ph := range g.phrases {
		if ph.read == nil {
			ph.wordings.build(g)
		}
	}
	for _, x := range []*index[action]{&g.clauses, &g.flavour, &g.asides} {
		x.build(g)
	}
	g.routines.build(g)
	return g
})

// Limits on what the grammar tries. More is left to the referee.
const (
	maxSentences = 40
	maxTokens    = 120
	maxAttempts  = 40
)

// A use is a clause as one sentence uses it.
type use struct {
	act action
	got captures
	// The sentence, and the part of it that the clause covers.
	text       string
	tokens     []string
	start, end int
}

// words are those that the clause covers.
func (u *use) words() []string { return u.tokens[u.start:u.end] }

// A reading is an entry that is being read, sentence by sentence.
type reading struct {
	start    func() *draft
	draft    *draft
	accepted [][]*use
	unread   []string
	sound    int // how many clauses made sense, of those that were last tried
}

// replay starts again from the sentences that were accepted.
func (r *reading) replay() {
	r.draft = r.start()
	for _, uses := range r.accepted {
		r.draft.sentence(uses)
	}
}

// try accepts a way of reading a sentence if it makes sense.
func (r *reading) try(uses []*use) bool {
	if r.draft.sentence(uses) {
		r.accepted = append(r.accepted, slices.Clone(uses))
		return true
	}
	r.sound = r.draft.sound
	r.replay()
	return false
}

// readSentences gives the abilities that an entry describes. A sentence counts only if clauses
// cover every word of it. Any other is left to the referee, with those that may depend on it.
func (o *owner) readSentences(text string, start func() *draft) (abilities []fifth.Ability, unread []string) {
	r, stopped := reading{start: start, draft: start()}, false
	o.said, o.whole = append(o.said[:0], tokenise(strings.ToLower(o.heading.title))...), text
	for i, s := range o.sentences(text) {
		o.text = s.text
		understood := !stopped && i < maxSentences && len(s.tokens) <= maxTokens && r.read(o, s)
		if o.said = append(o.said, s.literal...); understood {
			continue
		}
		r.unread = append(r.unread, s.text)
		stopped = stopped || r.draft.begun() && slices.Contains(s.tokens, "save") && !r.draft.partial || !r.draft.begun() && hasAny(s.tokens, gateWords)
		r.accepted = append(r.accepted, []*use{{act: lost}})
		r.draft.sentence([]*use{{act: lost}})
		if hasAny(s.tokens, limitWords) && !r.draft.strikes() {
			r.accepted, stopped = nil, true
			r.replay()
		}
	}
	for {
		if abilities, ok := r.draft.finish(); ok || len(r.accepted) == 0 {
			return abilities, r.unread
		}
		r.accepted, r.unread = r.accepted[:len(r.accepted)-1], []string{strings.Trim(text, " .,")}
		r.replay()
		r.draft.lost = true
	}
}

func lost(d *draft, _ *captures) { d.lost = true }

// read takes a sentence as it stands, or else reworded. Failing that it reports false, having kept the first part if the rest only adds to that.
func (r *reading) read(o *owner, s sentence) bool {
	if hasPrefix(s.tokens, []string{"in", "addition"}) && r.readApart(o, s.tokens[2:]) {
		return true
	}
	ok, opening := r.readAs(o.newMatcher(s.tokens))
	if ok || slices.ContainsFunc(o.rewordings(s, r.draft.begun()), func(other []string) bool {
		ok, _ := r.readAs(o.newMatcher(other))
		return ok
	}) || r.readHalves(o, s.tokens) || r.readApart(o, s.tokens) {
		return true
	}
	if opening != nil && !hasAny(s.tokens[opening[len(opening)-1].end:], provisoWords) {
		r.try(append(opening, &use{act: func(d *draft, _ *captures) { d.partial = true }}))
	}
	return false
}

// readApart takes a sentence of a trait as another ability, if it makes no mention of what came before.
func (r *reading) readApart(o *owner, tokens []string) bool {
	d, kept := r.draft, len(r.accepted)
	brief := d.lasting == nil || d.lasting.Effect.Name != "" && d.lasting.On == fifth.Self // as a Disengage is
	if d.section != Traits || d.lost || !d.begun() || len(tokens) == 0 || refersBack(tokens) || !brief && d.Takes != fifth.Unsaid || d.When == 0 && d.Takes == fifth.Unsaid && !d.aimed() {
		return false
	}
	if r.try([]*use{{act: anotherAbility}}) {
		if ok, _ := r.readAs(o.newMatcher(tokens)); ok && r.draft.begun() {
			return true
		}
	}
	r.accepted = r.accepted[:kept]
	r.replay()
	return false
}

// refersBack reports whether a sentence opens with somebody already spoken of, or points at an earlier one.
func refersBack(tokens []string) bool {
	return tokens[0] == "target" || tokens[0] == "it" || tokens[0] == "creature" && len(tokens) > 1 && !slices.Contains([]string{"that", "within", "grappled", "grappling"}, tokens[1]) ||
		ConditionsIn(tokens[0]) != 0 || hasAny(tokens, pointers)
}

var pointers = newWordSet("this these those such affected otherwise instead success fail")

func anotherAbility(d *draft, _ *captures) {
	d.newPlan()
	d.subject = fifth.Self
}

// readHalves takes a trait's "it does this, and it does that" as two sentences, if neither half could limit the other.
func (r *reading) readHalves(o *owner, tokens []string) bool {
	kept := len(r.accepted)
	for at := 1; at+2 < len(tokens) && r.draft.section == Traits && !r.draft.begun() && r.draft.When == 0; at++ {
		first, second := tokens[:at], tokens[at+1:]
		if tokens[at] != "and" || second[0] != self && second[0] != "it" || hasAny(first, gateWords) || placeWords[first[0]] {
			continue
		}
		if ok, _ := r.readAs(o.newMatcher(first)); ok && r.draft.When == 0 && r.draft.subject == fifth.Self {
			if ok, _ = r.readAs(o.newMatcher(second)); ok && r.draft.When == 0 && r.draft.Takes == fifth.Unsaid {
				return true
			}
		}
		r.accepted = r.accepted[:kept]
		r.replay()
	}
	return false
}

// readAs looks for clauses that cover a sentence, with flavour only if they must, or else takes it as an aside.
// If it fails, it gives the longest start that it found.
func (r *reading) readAs(m *matcher) (ok bool, opening []*use) {
	aside := func() bool {
		return slices.ContainsFunc(m.uses(&grammar().asides, 0, len(m.tokens)), func(u *use) bool { return r.try([]*use{u}) })
	}
	s := search{reading: r, matcher: m, clauses: make([][]*use, len(m.tokens))}
	if (r.draft.distantSave && speaksOfASave(m.tokens) || r.draft.incubating && hasAny(m.tokens, illnessWords)) && aside() || s.cover(noFlavour) {
		return true, nil
	}
	if r.draft.section == Traits && aside() {
		return true, nil
	}
	if !r.draft.begun() && (s.cover(plainFlavour) || hasAny(m.tokens, weightyWords) && s.cover(anyFlavour)) {
		if d := r.draft; !d.begun() && d.When == 0 && !hasAny(m.tokens, gateWords) {
			aside() // flavour may be all that there is to it
		}
		return true, nil
	}
	return r.draft.section != Traits && aside(), s.opening
}

// A search tries the ways of covering one sentence with clauses.
type search struct {
	*reading
	*matcher
	path     []*use
	opening  []*use // the longest start that stops before an "and"
	barren   []bool // the places from which no clauses reach the end
	attempts int
	flavour  licence
	clauses  [][]*use // those that match, by place
}

// A licence is how much a search may pass over.
type licence uint8

const (
	noFlavour licence = iota
	plainFlavour
	anyFlavour
)

func (s *search) cover(flavour licence) bool {
	s.flavour, s.attempts, s.barren = flavour, 0, make([]bool, len(s.tokens)+1)
	return s.from(0)
}

func (s *search) from(at int) bool {
	if at == len(s.tokens) {
		s.attempts++
		return s.try(s.path)
	}
	if s.tokens[at] == "and" && at > 0 && (s.opening == nil || at > s.opening[len(s.opening)-1].end) {
		s.opening = slices.Clone(s.path)
	}
	before := s.attempts
	if s.clauses[at] == nil {
		s.clauses[at] = s.uses(&grammar().clauses, at, at+1)
	}
	uses := s.clauses[at]
	if s.flavour != noFlavour {
		passed := slices.DeleteFunc(s.uses(&grammar().flavour, at, at+1), func(u *use) bool { return s.flavour == plainFlavour && u.glosses() })
		uses = slices.Concat(uses, passed)
		slices.SortStableFunc(uses, longestFirst)
	}
	for _, u := range uses {
		s.path, s.sound = append(s.path, u), maxTokens
		if !s.barren[u.end] && s.attempts < maxAttempts && s.from(u.end) {
			return true
		}
		if s.path = s.path[:len(s.path)-1]; s.sound < len(s.path) {
			return false // an earlier clause made no sense, whatever follows it
		}
	}
	s.barren[at] = s.attempts == before
	return false
}

// uses lists the clauses that match from one place at least to another, longest first.
func (m *matcher) uses(clauses *index[action], at, least int) (all []*use) {
	m.whole = least == len(m.tokens)
	each(m, clauses, at, func(act action, found *match) {
		if found.end > at && found.end >= least {
			all = append(all, &use{act, found.got, m.text, m.tokens, at, found.end})
		}
	})
	slices.SortStableFunc(all, longestFirst)
	return all
}

func longestFirst(a, b *use) int { return b.end - a.end }
