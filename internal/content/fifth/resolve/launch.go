package resolve

import (
	"slices"

	"houserules/internal/base/dice"
	"houserules/internal/content/fifth"
)

// Use pays for a choice and sets it going, on some targets or at a place.
func (f *Fight) Use(by int, c Choice, picks []Pick, at Place) {
	f.pay(by, c)
	t := Task{By: by, Cast: Cast{Maker: by, Slot: c.Slot, Extended: c.Via.Amends.Extended}, Source: c.Source, Place: at}
	if l := f.lasting(c.Source); l != nil && c.Deed == c.Via {
		t.Casting, t.Maker = l.Casting, l.Maker
	}
	if f.launch(&t, c, picks); c.Via != c.Deed {
		// What it is by way of comes first, and an instant lasts for all of it.
		f.follow(Task{By: by, On: by, Cast: Cast{Casting: f.number(), Maker: by, Slot: c.Slot}, Answers: 1}, c.Via.root.then)
	}
}

// Opportune makes a fighter's opportunity attack.
func (f *Fight) Opportune(by, on int) {
	d := f.Kit(by).Opportunity
	if p := &f.Fighters[by]; f.hasExtraReaction(by) {
		p.Seized++
	} else {
		p.Reacted = true
	}
	t := Task{By: by, Cast: Cast{Maker: by}, Seen: Happening{Opportunity: true}}
	f.launch(&t, Choice{Deed: d, Via: d}, f.pick(on))
}

// Threatens reports whether a fighter could make an opportunity attack on another that left its reach.
func (f *Fight) Threatens(by, on int) bool {
	d := f.Kit(by).Opportunity
	return d != nil && (f.CanReact(by) || f.hasExtraReaction(by)) && !f.Has(on, fifth.Elusive) && f.Sees(by, on) && f.Reaches(by, on) &&
		!f.Imposes(on, by, fifth.Charmed) && !f.forbids(by, on, fifth.Attack, d) && !f.forbids(by, on, fifth.Seize, d) &&
		!f.Has(by, fifth.Swallowed) && f.Affects(by, on, Choice{Deed: d, Via: d}) && f.hold(d.If, &scene{self: by, target: by, maker: by})
}

func (f *Fight) pick(who int) []Pick {
	f.picks = append(f.picks[:0], Pick{who, 1})
	return f.picks
}

// launch puts a deed's steps on the agenda, each for all of its targets.
func (f *Fight) launch(t *Task, c Choice, picks []Pick) {
	d, by := c.Deed, t.By
	if f.line = 0; t.Casting == 0 || d.Concentration {
		t.Casting = f.number()
	}
	if t.Area = t.Area || d.HasArea(); t.Seen.Of.n == nil {
		t.Seen.Of, t.Seen.Slot, t.Seen.Magical = Ref{d.root}, t.Slot, d.Magical
	}
	if f.narrating() {
		f.sayDeed(t, c, picks)
	}
	if d.Manual != "" && by == f.Turn.Who {
		f.Turn.Manual = true
	}
	if d.Spell != nil {
		f.lapse(fifth.Casts, by)
		f.Fighters[by].Casting, f.Fighters[by].CastingLeft = Ref{}, 0
	}
	if !d.Helps && !d.Weapon && d.When == 0 {
		f.lapse(fifth.Harms, by)
	}
	t.Step = Ref{d.root}
	if _, concentration := d.lasts(t.Slot); concentration {
		f.LoseFocus(by)
		f.leave(t, Concentration, by, fifth.Duration{})
	}
	if d.Single {
		f.Lift(func(l *Lasting) bool {
			return l.Maker == by && l.Deed().Family == d.Family && l.Casting != t.Casting && l.Kind != Inured
		})
	}
	f.order(d, picks)
	for _, n := range slices.Backward(d.root.then) {
		t.Step = Ref{n}
		if n.once() {
			t.On, t.Share = by, 1
			if len(picks) > 0 && n.On == fifth.Target && n.Zone == nil && n.Summon == nil {
				t.On = picks[0].Who
			}
			f.push(t, opening)
			continue
		}
		for i, p := range slices.Backward(picks) {
			t.On, t.Share, t.Rank = p.Who, p.Share, f.rank(by, picks, i)
			if n.Attack == fifth.NoAttack && (!d.Rays || n.Save == 0 || f.world.Body(p.Who).Crowd) {
				f.push(t, opening)
				continue
			}
			for t.Share = 1; p.Share > 0; p.Share-- {
				f.push(t, opening)
			}
		}
	}
	if t.Step, t.On = (Ref{d.root}), Nobody; !d.Helps && !d.Attack && !d.HasArea() && d.When == 0 {
		f.single(t, picks)
	}
	if d.Spell != nil {
		f.push(t, casting)
	}
	if !d.Helps && !d.Weapon && d.When == 0 && len(picks) > 0 {
		f.fire(fifth.Harms, by, picks[0].Who, &t.Seen)
	}
}

// rank is a target's Rank, or 0 for an enemy or the user.
func (f *Fight) rank(by int, picks []Pick, at int) (rank int) {
	ally := func(who int) bool { return who != by && !f.world.Foes(by, who) }
	if !ally(picks[at].Who) {
		return 0
	}
	crowd := f.world.Body(picks[at].Who).Crowd
	for i, p := range picks {
		if b := f.world.Body(p.Who); ally(p.Who) && (b.Crowd == crowd && i <= at || crowd && !b.Crowd) {
			rank += max(1, b.Count)
		}
	}
	return rank
}

// single lets those whom a deed picks out answer it, before its steps.
func (f *Fight) single(t *Task, picks []Pick) {
	for _, p := range picks {
		if s := f.sheet(p.Who); (s.when | s.ends).Has(fifth.Targeted) && f.world.Foes(t.By, p.Who) {
			f.push(t, void)
			f.fire(fifth.Targeted, p.Who, t.By, &t.Seen)
			f.lapse(fifth.Targeted, p.Who)
		}
	}
}

// order puts the weakest targets first for a deed that shares out hit points, and remembers them for one that makes a zone.
func (f *Fight) order(d *Deed, picks []Pick) {
	if slices.ContainsFunc(d.root.then, func(n *node) bool { return n.Pool != dice.Formula{} }) {
		each := func(p Pick) int { b := f.world.Body(p.Who); return b.Left / max(1, b.Count) }
		slices.SortStableFunc(picks, func(a, b Pick) int { return each(a) - each(b) })
	}
	if d.Lingers() {
		f.Aimed = f.Aimed[:0]
		for _, p := range picks {
			f.Aimed = append(f.Aimed, p.Who)
		}
	}
}
