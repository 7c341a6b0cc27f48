package oracle

import (
	"slices"

	"houserules/internal/content/magic"
)

// sentences reads to the end of the paragraph, or to a restriction on its use. They follow some steps, which they may reword.
func (p *parser) sentences(before steps) steps {
	all, last := slices.Clone(before), 0
	for read := false; !read || !p.done() && !p.sees("activate only|no") && !p.sees("this ability triggers") && !p.sees("•"); read = true {
		start := len(all)
		if all = p.sentence(all, last); all == nil {
			return nil
		}
		if len(all) > start {
			last = start
		}
	}
	return all
}

func (p *parser) stop() bool { return p.eat(".") || p.done() }

// sentence adds one to some steps, of which those from last on were the sentence before.
func (p *parser) sentence(all steps, last int) steps {
	p.until = magic.ForGood
	if !p.defineX() {
		return nil
	}
	ended := func(list steps) steps {
		if p.try(func() bool { return p.eat(",? where x is") && p.quantity(new(magic.Amount)) }); !p.stop() {
			return nil
		}
		return list
	}
	return p.either(
		func() steps { return ended(p.rider(slices.Clone(all))) },
		func() steps { return ended(p.branch(slices.Clone(all))) },
		func() steps { return ended(p.replacement(all, last)) },
		func() steps {
			continues := p.sees("it|that|those|they|untap|exile|sacrifice") && len(all) > 0 && p.it == them && hasBranch(&all[len(all)-1])
			more := ended(p.statement())
			if more != nil && continues && more[0].To == them {
				all = slices.Clone(all)
				all[len(all)-1].Then = slices.Concat(all[len(all)-1].Then, more)
				return all
			}
			// "When that creature dies this turn" must be waiting when the damage lands.
			if len(more) == 1 && len(all) > 0 && more[0].Change != nil && more[0].Change.Yours && all[len(all)-1].To == more[0].To {
				return slices.Insert(slices.Clone(all), len(all)-1, more[0])
			}
			// So must "whenever a creature dies this turn", since in Magic it dies only once the card is done.
			if len(more) == 1 && more[0].To == you && more[0].Change != nil && more[0].Until != magic.ForGood &&
				slices.ContainsFunc(more[0].Change.Abilities, func(a magic.Ability) bool { return a.When == magic.Dies }) {
				return slices.Concat(more, all)
			}
			return when(more != nil, slices.Concat(all, more)...)
		},
		func() steps { return p.modes(all) },
	)
}

func hasBranch(step *magic.Step) bool { return step.Do == magic.May || step.Do == magic.Try }

// defineX looks ahead for "where X is". The sentence is read once without it, for its pronouns.
func (p *parser) defineX() bool {
	where := -1
	for at := p.at; at+2 < len(p.tokens) && !fits(p.tokens[at].word, `.|"`); at++ {
		if p.tokens[at].word == "where" && p.tokens[at+1].word == "x" && p.tokens[at+2].word == "is" {
			where = at
		}
	}
	if where < 0 {
		return true
	}
	var x magic.Amount
	saved := p.scope
	p.x, p.hasX = nil, true
	subject := p.it
	list := p.statement()
	several := len(list) > 0 && list[len(list)-1].To.Each != nil
	if p.it == them && !several { // tokens, which are not yet made when X is needed
		p.it = subject
	}
	p.at = where + 3
	ok := p.quantity(&x) && (!several || x.From.Who != magic.Them)
	p.scope = saved
	p.x = &x
	return ok
}

// statement reads clauses with any condition before or after them.
func (p *parser) statement() steps {
	p.eat("then")
	var test *magic.Test
	p.try(func() bool {
		if p.static && p.eat("during your turn ,") {
			test = yourTurn
		} else if p.eatAny("if", "as long as") {
			test = onlyIf(true, p.condition())
			test = onlyIf(p.eat(","), test)
		}
		return test != nil
	})
	earlier := len(p.targets)
	list := p.clauses()
	if list == nil {
		return nil
	}
	if after := p.proviso(); after != nil {
		test = both(test, after)
	}
	if ofKicker(test) { // alone among conditions, it is settled before the targets are chosen
		p.targets = slices.Clone(p.targets)
		for i := earlier; i < len(p.targets); i++ {
			p.targets[i].If = test
		}
	}
	return p.guarded(test, list)
}

// ofKicker reports whether a test asks if the card itself was kicked.
func ofKicker(test *magic.Test) bool {
	return test != nil && test.Value.From.Who == magic.Self && test.Value.From.Each != nil && test.Value.From.Each.State == magic.Kicked
}

// proviso reads a condition that follows.
func (p *parser) proviso() (test *magic.Test) {
	p.try(func() bool {
		switch {
		case p.static && p.eat("during your turn"):
			test = yourTurn
		case p.static && p.eat("during turns other than yours"):
			test = negate(yourTurn)
		case p.eat("if"), p.static && p.eat("as long as"):
			test = p.condition()
		case p.eat("unless"):
			test = negate(p.condition())
		}
		return test != nil
	})
	return test
}

// guarded puts some steps under a test, which is made once for them all.
func (p *parser) guarded(test *magic.Test, list steps) steps {
	switch {
	case test == nil:
		return list
	case p.static, len(list) == 1 && list[0].Else == nil:
		for i := range list {
			list[i].If = both(list[i].If, test)
		}
		return list
	}
	return one(magic.Step{Do: magic.Group, If: test, Then: list})
}

// clauses reads what is done, joined by "and" and "then".
func (p *parser) clauses() steps {
	if !p.static {
		p.try(func() bool { return p.duration(&p.until) && p.eat(",") })
	}
	p.doer = magic.Aim{}
	all := p.clause()
	for all != nil {
		more := p.either(func() steps {
			if !p.eatAny(", and? then", ",? and then?", ",") {
				return nil
			}
			return p.either(p.clause, func() steps { return p.sameSubject(all) })
		})
		if more == nil {
			break
		}
		all = append(all, more...)
	}
	return all
}

// sameSubject reads a second verb for what a step changed: "gets +1/+1 and deals 2 damage to you".
func (p *parser) sameSubject(before steps) steps {
	if len(before) == 0 {
		return nil
	}
	switch last := before[len(before)-1]; {
	case last.To.Each != nil:
		return nil
	case last.Do == magic.Alter:
		return p.predicateOf([]magic.Aim{last.To})
	case last.Do == magic.Damage:
		return p.predicateOf([]magic.Aim{last.By})
	}
	return nil
}

// modes reads "Choose one —" and its bullets.
func (p *parser) modes(all steps) steps {
	step := magic.Step{Do: magic.Choose}
	switch {
	case p.static || !p.eat("choose"):
		return nil
	case p.eat("one or both|more"):
		step.Amount, step.UpTo = magic.N(magic.MaxModes), true
	case !p.howMany(&step.Amount, &step.UpTo) || !step.Amount.Fixed():
		return nil
	}
	if !p.eat("—") {
		return nil
	}
	outer := p.scope
	for p.eat("•") && len(step.Modes) < magic.MaxModes {
		at := p.at
		p.scope = outer
		p.at, p.targets = at, nil
		p.label()
		list := p.sentences(nil)
		if list == nil {
			return nil
		}
		step.Modes = append(step.Modes, magic.Ability{Targets: p.targets, Do: list})
	}
	p.targets, step.Amount.N = nil, min(step.Amount.N, len(step.Modes))
	return when(len(step.Modes) > 1 && p.done() && len(outer.targets) == 0, append(slices.Clone(all), step)...)
}

// choice is a step that picks one of some lists of steps, which share the ability's targets.
func choice(lists ...steps) magic.Step {
	step := magic.Step{Do: magic.Choose, Amount: magic.N(1)}
	for _, list := range lists {
		step.Modes = append(step.Modes, magic.Ability{Do: list})
	}
	return step
}
