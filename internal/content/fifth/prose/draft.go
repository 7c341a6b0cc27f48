package prose

import (
	"cmp"
	"slices"

	"houserules/internal/content/fifth"
)

// A plan is an ability whose steps are still nodes.
type plan struct {
	fifth.Ability
	root  node
	spent bool // it ends the effect that granted it
	late  bool // its tests wait until what is triggered before it is done
}

// A node is a step that later clauses can still add to.
type node struct {
	fifth.Step
	then      []*node
	otherwise *node
	// What lasts: its modifiers, the abilities that it grants, and whether it is a zone's.
	modifiers     []fifth.Modifier
	grants        []*plan
	zone, follows bool
	ground        fifth.Set[fifth.Obstacle]
	// staged is whether something that it grants ends it, and repeated whether it is such a save.
	staged, repeated bool
	label            string // the word for its effect, if that is all that was said of it
	mark             bool   // its effect is only there to be tested
	rival            *node  // the effect that it takes the place of
}

// A draft is what the clauses so far say of one entry, and what the next may refer to.
type draft struct {
	*owner
	name     string
	section  Section
	recharge int

	plans []*plan // a trait may have several triggers
	*plan         // the last of them
	base  *node   // where a new sentence's outcomes go: the top, or a hit
	// The roll, the damage and the effect that were last spoken of.
	save, harm, lasting *node
	calls               []*fifth.Summon
	shapes              []*fifth.Effect
	die                 *node   // a plain one
	branch              outcome // the last proviso that opened a sentence
	spells              []fifth.KnownSpell
	areas               []fifth.Ability // that it can choose among
	extras              []fifth.Ability // that go with it, and are whole
	other               fifth.Damages   // what an attack deals instead, at times
	room                string          // how many it can grapple
	about               string          // how many feet round it the flavour reaches

	progress
	subject fifth.Whom
	// idle is whether there was an aside, and gated whether that had a proviso.
	idle, gated bool
	glossed     string // the first sentence that was taken for flavour, though it might be a rule
	// lost is whether a sentence was not understood, and partial whether the start of it was.
	lost, partial bool
	failed        bool
	acted         bool // whether the last sentence added a step
	onFailure     bool // whether the last sentence was about a failed save, and nothing else
	headed        bool // whether a heading, "Failure:", holds for the sentences that follow
	midSentence   bool // whether what comes first goes on from an attack's damage
	// attached is whether it clings to its target, and shifting whether it takes a shape that may have other figures.
	attached, shifting bool
	// label is a word for a state, such as "bombarded", whose meaning a later sentence owes.
	label    string
	owed     bool
	unerring bool // whether it is an attack that needs no roll
	averted  bool // whether its gaze can be avoided
	sung     bool // whether what lasts must be kept up
	shared   bool // whether SELF has what its aura gives
	// distant is whether a sentence was about the days after, and the others whether that held a save or an illness's onset.
	distant, distantSave, incubating bool
	// straight is whether its move is, and overran whether that passes through others. Then it comes lastly.
	straight, overran bool
	lastly            *node
	enfolded          *node // one who is engulfed, but is not said to be shut in
}

// A progress is how far one sentence has got.
type progress struct {
	at      *node // where outcomes go
	open    *node // the effect that more can be added to
	lasts   fifth.Duration
	scoped  bool    // whether the sentence has said when it applies
	void    bool    // whether that is never
	use     *use    // the clause
	made    outcome // by this clause
	last    outcome // by the one before
	joined  bool    // whether the one before was a conjunction
	joining bool
	// meanwhile is whether it speaks of what lasts, and strays counts the outcomes in it that have not said when they happen.
	meanwhile  bool
	strays     int
	triggerEnd int     // where the clause that says when ends
	stranger   bool    // whether its subject is words that were passed over
	picked     bool    // whether it has named the targets
	fresh      []*node // what it has added
	outer      *plan   // the ability, while the sentence describes one that it grants
	sound      int     // how many of its clauses have made sense
}

// An outcome is what one clause added.
type outcome struct {
	node, parent *node
	modifiers    int // at the end of the node's
}

// A heading is what an entry's name says.
type heading struct {
	written, title string
	recharge       int
}

func (o *owner) newDraft(e Entry) *draft {
	if h := &o.heading; h.written != e.Name { // an entry is started many times
		*h = heading{e.Name, Title(e.Name), readUsage(e.Name).Recharge}
	}
	d := &draft{owner: o, name: o.heading.title, section: e.Section, recharge: o.heading.recharge}
	d.newPlan()
	d.subject = fifth.Self
	d.Takes = timings[e.Section]
	return d
}

func (d *draft) newPlan() {
	d.plan = new(plan)
	d.plans, d.base, d.at = append(d.plans, d.plan), &d.root, &d.root
	d.save, d.harm, d.lasting, d.headed = nil, nil, nil, false
}

// sentence carries out the clauses of one, and reports whether they made sense.
func (d *draft) sentence(uses []*use) bool {
	d.progress = progress{at: d.base}
	for _, u := range uses {
		d.use, d.last, d.made, d.joined, d.joining = u, d.made, outcome{}, d.joining, false
		d.stranger = d.stranger && (u.tokens == nil || !selfWords[u.tokens[u.start]])
		got := u.got // an action may change it
		if u.act(d, &got); d.failed {
			return false
		}
		d.sound++
	}
	if d.midSentence = false; d.outer != nil {
		d.plan = d.outer
	}
	d.onFailure = d.save != nil && d.at == d.save && d.save.otherwise == nil && !d.save.Half && !slices.Contains(d.fresh, d.save)
	if d.acted = d.fresh != nil; !d.begun() { // "it wards an ally for 1 minute" leaves the rest to later sentences
		d.Lasts = cmp.Or(d.lasts, d.Lasts)
	}
	return d.need(d.strays == 0 && (d.at.If == nil || d.at.Save != 0 || d.at.then != nil || d.at == d.base))
}

// need fails the sentence unless something holds.
func (d *draft) need(holds bool) bool {
	d.failed = d.failed || !holds
	return !d.failed
}

// begun reports whether the ability does anything yet.
func (d *draft) begun() bool { return len(d.root.then) > 0 || d.As != nil || d.Options != nil }

// aimed reports whether it has said how far it reaches.
func (d *draft) aimed() bool { return d.Reach+d.Range+d.Area.Size > 0 }

// strikes reports whether it opens with an attack, or with a save against damage.
func (d *draft) strikes() bool {
	return d.base.Attack != fifth.NoAttack || d.save != nil && d.harm != nil && d.When == 0
}

// add puts a step where the sentence has got to. After a sentence that was not understood, none can be trusted.
func (d *draft) add(step fifth.Step) *node {
	n := &node{Step: step}
	d.need(!d.gated && (!d.lost || !d.begun() || d.scoped && d.at != d.base))
	d.at.then, d.made, d.fresh = append(d.at.then, n), outcome{node: n, parent: d.at}, append(d.fresh, n)
	return n
}

// befall adds something that happens at once to the subject.
func (d *draft) befall(step fifth.Step) *node {
	if d.headed && !d.scoped && !d.meanwhile && d.at == d.base && d.subject == fifth.Target {
		d.at, d.scoped = d.save, true
	}
	// After a save, a sentence must say on which side of it it falls, or on which later turns.
	if placed := d.scoped || d.meanwhile || d.subject == fifth.Self || d.save == nil || d.at != d.base || d.base.Attack != fifth.NoAttack && d.lasting == nil; !placed {
		d.open, d.meanwhile = d.lasting, d.need(d.lasting != nil && d.lasting.On == fifth.Target && step.Damage != nil)
	}
	if step.On = d.subject; d.meanwhile {
		d.strays++
	}
	return d.add(step)
}

// effect is the one that the sentence is adding to.
func (d *draft) effect() *node {
	switch {
	case d.open != nil && d.open.On == d.subject:
	case !d.scoped && d.at == d.base && d.lasting != nil && d.lasting.On == d.subject && d.lasts == (fifth.Duration{}) && (d.save != nil || d.subject == fifth.Self):
		d.open = d.lasting
	case d.meanwhile && d.subject == fifth.Self && d.lasting != nil && d.lasting.On == fifth.Target && !d.lasting.zone:
		return d.meantime()
	default:
		d.open = d.befall(fifth.Step{Effect: &fifth.Effect{Lasts: d.lasts}})
	}
	d.need(!d.stranger || d.subject != fifth.Self)
	d.lasting, d.made.node = d.open, d.open
	return d.open
}

// meantime is an effect on SELF, for as long as the one last spoken of lasts on its target.
func (d *draft) meantime() *node {
	theirs := d.lasting
	own := &node{Step: fifth.Step{On: fifth.Self, Effect: &fifth.Effect{Name: "Keeping up " + d.name, While: d.must("self and keeping " + cmp.Or(theirs.Effect.Name, d.name))}}}
	theirs.then, d.made.node = append(theirs.then, own), own
	return own
}

// grant gives the bearer of an effect an ability, which the rest of the sentence describes.
func (d *draft) grant(to *node, a fifth.Ability) *plan {
	p := &plan{Ability: a}
	to.grants, d.at, d.open, d.scoped = append(to.grants, p), &p.root, nil, true
	d.meanwhile, d.strays = false, 0
	return p
}

func (d *draft) extend(n *node, more *fifth.Effect) {
	if first := d.lesser(n); first != nil && more.SavesAgain != 0 {
		// The save that ends the lesser effect ends the worse one with it.
		first.Effect.Name = cmp.Or(first.Effect.Name, "Struck by "+d.name)
		n.Effect.Name, n.Effect.While = d.name+": "+n.Effect.Conditions.String(), append(n.Effect.While, d.must("self and under my "+first.Effect.Name)...)
		n = first
	}
	e := n.Effect
	d.owed = d.owed && (d.sung || more.Conditions == 0 && isZero(more.Modifier))
	e.Conditions, e.Tags, e.Ends, e.SavesAgain = e.Conditions|more.Conditions, e.Tags|more.Tags, e.Ends|more.Ends, e.SavesAgain|more.SavesAgain
	e.While, e.Grants, e.Stacks = append(e.While, more.While...), append(e.Grants, more.Grants...), e.Stacks || more.Stacks
	if more.Escape != nil {
		e.Escape = more.Escape
	}
	if more.Lasts != (fifth.Duration{}) {
		e.Lasts = more.Lasts
	}
	for _, m := range more.Modifiers() {
		if !isZero(*m) {
			n.modifiers, d.made.node = append(n.modifiers, *m), n
			d.made.modifiers++
		}
	}
}

// find is the first of a node's descendants of which something holds.
func (n *node) find(holds func(*node) bool) *node {
	for _, child := range n.then {
		if holds(child) {
			return child
		}
		if found := child.find(holds); found != nil {
			return found
		}
	}
	if n.otherwise != nil {
		return n.otherwise.find(holds)
	}
	return nil
}

func (n *node) remove(child *node) {
	n.then = slices.DeleteFunc(n.then, func(other *node) bool { return other == child })
}
