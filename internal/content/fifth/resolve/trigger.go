package resolve

import (
	"slices"

	"houserules/internal/content/fifth"
)

// maxChain is how many triggers may follow from one another, so that two that answer each other stop.
const maxChain = 8

// An Order is a fighter's standing answer when one of its abilities is triggered.
type Order struct {
	Who    int    `json:"who"`
	Name   string `json:"name"`
	Answer Answer `json:"answer"`
}

// An Answer is a standing order.
type Answer string

// The answers. With none, it is used when it would change the result, and its player is asked if it spends something.
const (
	Usual  Answer = ""
	Ask    Answer = "ask"
	Always Answer = "always"
	Never  Answer = "never"
)

// OpportunityAttack is the name under which that reaction has its Order.
const OpportunityAttack = "Opportunity attack"

// Answer is a fighter's standing order for an ability.
func (f *Fight) Answer(who int, name string) Answer {
	if i := slices.IndexFunc(f.Orders, func(o Order) bool { return o.Who == who && o.Name == name }); i >= 0 {
		return f.Orders[i].Answer
	}
	return Usual
}

// SetAnswer gives a standing order.
func (f *Fight) SetAnswer(who int, name string, answer Answer) {
	f.Orders = slices.DeleteFunc(f.Orders, func(o Order) bool { return o.Who == who && o.Name == name })
	if answer != Usual {
		f.Orders = append(f.Orders, Order{who, name, answer})
	}
}

// optional reports whether a triggered deed is its user's to decline.
func (d *Deed) optional() bool {
	return d.Takes != fifth.Nothing || d.slotted || d.limited() && (d.origin == d || d.Guards)
}

// Reactions names all that a fighter can have a standing order for.
func (f *Fight) Reactions(who int) (names []string) {
	if f.Kit(who).Opportunity != nil {
		names = append(names, OpportunityAttack)
	}
	for _, c := range f.sheet(who).triggers {
		if c.Deed.optional() && c.Deed.root.then != nil && f.world.Allows(who, c.Deed) && !slices.Contains(names, c.Deed.Family) {
			names = append(names, c.Deed.Family)
		}
	}
	return names
}

// fire offers every deed that an event triggers. They are done before what is on the agenda.
func (f *Fight) fire(event fifth.Event, who, other int, seen *Happening) {
	place := len(f.Agenda)
	if f.chain >= maxChain {
		return
	}
	if f.sheet(who).when.Has(event) {
		f.trigger(event, who, other, false, seen)
	}
	if f.book.watched.Has(event) {
		for watcher := range f.Fighters {
			if f.sheet(watcher).watches.Has(event) && f.present(watcher) {
				f.trigger(event, watcher, who, true, seen)
			}
		}
	}
	f.answering(place, place)
}

// answering has all that was offered from one place in the agenda answer the step at another, counted from 1.
func (f *Fight) answering(step, from int) {
	for i := from; i < len(f.Agenda); i++ {
		f.Agenda[i].Answers = step
	}
}

// trigger offers those of one fighter's deeds that answer its own event, or else one that it watches another have.
func (f *Fight) trigger(event fifth.Event, user, other int, watching bool, seen *Happening) {
	for _, c := range slices.Backward(f.sheet(user).triggers) {
		d := c.Deed
		switch {
		case !d.When.Has(event), event == fifth.Enters, d.root.then == nil && d.As == nil:
		case watching != (d.Of != fifth.Usual), watching && !f.among(d.Of, user, other):
		case watching && (d.optional() && !f.able(user) || c.Source == 0 && f.world.Life(user) != Up): // a stomach needs nobody awake
		default:
			f.offer(c, f.lasting(c.Source), user, other, seen)
		}
	}
}

// offer puts a triggered deed on the agenda, if its tests hold.
func (f *Fight) offer(c Choice, from *Lasting, user, other int, seen *Happening) {
	d := c.Deed
	t := Task{Step: Ref{d.root}, By: user, On: other, Cast: Cast{Maker: user, Slot: c.Slot}, Source: c.Source, Seen: *seen, Chain: f.chain + 1}
	if other == Nobody {
		t.On = user
	}
	if d.When.Has(fifth.Heals) {
		t.Slot = seen.Slot
	}
	// It is done by those whom the event befell, or else by all who bear it.
	makers := max(1, f.world.Body(user).Count)
	if from != nil {
		if t.Cast = from.Cast; from.Count > 0 && (from.Partial || t.On == user) {
			makers = from.Count
		}
	}
	if t.Times = makers; seen.Times > 0 && d.Of == fifth.Usual {
		if t.Times = seen.Times; d.optional() || from != nil && from.Partial {
			t.Times = min(seen.Times, makers)
		}
	} else if t.On != user && !d.HasArea() {
		t.Times = min(makers, f.world.Makers(user, t.On, d))
	}
	s := t.scene()
	switch {
	case !f.hold(d.If, &s):
	case from != nil && from.Kind == Inside && (f.sheet(user).has&shut != 0 || f.withdrawn(f.lasting(from.Zone))):
	case !d.HasArea() && (!f.hold(d.Only, &s) || t.On != user && !f.among(d.Affects, user, t.On)):
	case !d.HasArea() && t.On != user && d.Span() > 0 && (!f.world.Within(user, t.On, d.Span()) || !f.Reaches(user, t.On)):
	case d.Of != fifth.Usual && f.inured(user, t.On, d):
	default:
		f.push(&t, offered)
	}
}

// Question is the triggered deed that waits for its player's word, if there is one.
func (f *Fight) Question() *Task {
	if last := len(f.Agenda) - 1; last >= 0 && f.Agenda[last].Stage == asking {
		return &f.Agenda[last]
	}
	return nil
}

// Reopen puts a Question afresh, since something may have overtaken it.
func (f *Fight) Reopen() {
	if t := f.Question(); t != nil {
		t.Stage = offered
	}
}

// Reply is the way to take up a triggered deed with a slot, if there is one.
// One that takes no slot is asked for with any.
func (f *Fight) Reply(t *Task, slot int) (c Choice, ok bool) {
	d := t.Step.n.deed
	c = Choice{Deed: d, Via: d, Slot: t.Slot, Source: t.Source}
	if d.root.then == nil {
		at := slices.IndexFunc(f.Kit(t.By).deeds, func(other *Deed) bool { return other.usable() && slices.ContainsFunc(d.As, other.answersTo) })
		if at < 0 {
			return c, false
		}
		c.Deed = f.Kit(t.By).deeds[at]
	}
	if c.Deed.slotted {
		c.Slot = slot
	}
	return c, c.Slot >= c.Deed.level && f.hasTime(t.By, c) && f.hasMeans(t.By, c)
}

// LeastSlot is the lowest with which a triggered deed can be taken up.
func (f *Fight) LeastSlot(t *Task) (slot int, ok bool) {
	for slot := range fifth.MaxSlot + 1 {
		if c, ok := f.Reply(t, slot); ok || !c.Deed.slotted {
			return slot, ok
		}
	}
	return 0, false
}

// consider carries out a triggered deed, drops it, or asks its player.
func (f *Fight) consider(t *Task) {
	d := t.Step.n.deed
	slot, ok := f.LeastSlot(t)
	if !ok || f.overtaken(t) || !f.sways(t) || f.lacksAFriend(t) || d.optional() && f.moot(t) {
		return
	}
	if !d.optional() {
		f.take(t, slot)
		return
	}
	c, _ := f.Reply(t, slot)
	switch answer := f.Answer(t.By, d.Family); {
	case answer == Never, f.world.Life(t.By) != Up:
	case answer == Ask:
		f.push(t, asking)
	case !f.telling(t, c):
	case answer == Always || !c.Spends():
		f.take(t, slot)
	default:
		f.push(t, asking)
	}
}

// overtaken reports whether what granted a triggered deed has ended since, or what it answers has come to nothing.
func (f *Fight) overtaken(t *Task) bool {
	when, other := t.Step.n.deed.When, f.answered(t)
	last := when.Has(fifth.Dies) || when.Has(fifth.Damaged) && f.world.Life(t.By) == Dead // it outlives what death has ended
	switch {
	case t.Source != 0 && f.lasting(t.Source) == nil && !last:
		return true
	case other == nil:
		return false
	case other.Stage == void:
		return when&(1<<fifth.Casts|1<<fifth.Targeted) != 0 && !f.casting(other.Casting)
	}
	return other.Stage == rolled && other.Roll.Attack && other.Roll.Passed == 0 && when.Has(fifth.Hit)
}

// sways reports whether there are enough who use a deed to change or stop the roll or the spell of a crowd.
func (f *Fight) sways(t *Task) bool {
	other := f.answered(t)
	if other == nil || !slices.ContainsFunc(t.Step.n.then, func(n *node) bool { return n.Alter.Kind != fifth.Unchanged || n.Dispel || n.Intercepts }) {
		return true
	}
	roller := other.On
	if other.Step.n.Attack != fifth.NoAttack || roller == Nobody {
		roller = other.By
	}
	if l := f.lasting(t.Source); roller == t.By {
		return l == nil || !l.Partial
	}
	return f.world.Grips(roller, t.Times, false)
}

// lacksAFriend reports whether a triggered deed needs one at hand, and has none.
func (f *Fight) lacksAFriend(t *Task) bool {
	return slices.ContainsFunc(t.Step.n.then, func(n *node) bool {
		return n.On == fifth.Friend && f.subject(&Task{Step: Ref{n}, By: t.By}) == Nobody
	})
}

// moot reports whether a triggered deed's tests have left it no step to do.
func (f *Fight) moot(t *Task) bool {
	steps, s := t.Step.n.then, t.scene()
	return steps != nil && !t.Step.n.deed.HasArea() && !t.Step.n.deed.slotted && !slices.ContainsFunc(steps, func(n *node) bool { return n.orElse != nil || f.hold(n.If, &s) })
}

// casting reports whether a spell has anything left to do.
func (f *Fight) casting(number int) bool {
	return slices.ContainsFunc(f.Agenda, func(t Task) bool { return t.Casting == number && t.Stage != void })
}

// Take answers the Question with yes, and Decline with no.
func (f *Fight) Take(slot int) {
	t := *f.Question()
	f.Agenda = f.Agenda[:len(f.Agenda)-1]
	f.take(&t, slot)
}

// Decline is described with Take.
func (f *Fight) Decline() { f.Question().Stage = void }

func (f *Fight) take(t *Task, slot int) {
	c, _ := f.Reply(t, slot)
	f.pay(t.By, c)
	if t.Slot = c.Slot; c.Deed != c.Via {
		t.Seen, t.Times = Happening{}, 0
	}
	if c.Deed.FromZone && t.On == t.By {
		if t.On = f.prey(t.By, c); t.On == Nobody {
			return
		}
	}
	makers, first := t.Times, len(f.Agenda)
	f.launch(t, c, f.victims(t, c, t.On))
	for i := first; i < len(f.Agenda) && c.Deed.HasArea(); i++ {
		if step := &f.Agenda[i]; step.Stage == opening {
			step.Times = makers * f.each(step)
		}
	}
}

// telling reports whether a triggered deed could change anything.
func (f *Fight) telling(t *Task, c Choice) bool {
	other := f.answered(t)
	if other == nil || !other.open() {
		return true
	}
	best, swings := f.swing(c.Deed.root.then, other.Roll)
	return !swings || best.Passed != other.Roll.Passed || best.Holds != other.Roll.Holds
}

// swing is a roll as some steps could at best change it, if changing it is what they are for.
func (f *Fight) swing(steps []*node, o Outcome) (best Outcome, swings bool) {
	for _, n := range steps {
		most := n.Alter.By.Count*n.Alter.By.Sides + n.Alter.By.Bonus
		switch n.Alter.Kind {
		case fifth.Succeed, fifth.Fail:
			return o.decided(n.Alter.Kind == fifth.Succeed), true
		case fifth.Again:
			return o.decided(!o.Holds), true
		case fifth.Plus:
			o.Bonus, swings = o.Bonus+most, true
		case fifth.Minus:
			o.Bonus, swings = o.Bonus-most, true
		}
		if n.effect != nil && n.effect.AC.Kind == fifth.Plus && o.Attack {
			o.DC, swings = o.DC+int(n.effect.AC.Mean()), true
		}
	}
	if o.Face > 0 && swings {
		o = f.world.Judge(o)
	}
	return o, swings
}
