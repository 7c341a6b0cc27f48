package prose

import (
	"slices"

	"houserules/internal/content/fifth"
)

// all is the action that does several in turn.
func all(actions ...action) action {
	return func(d *draft, got *captures) {
		for _, act := range actions {
			if !d.failed {
				act(d, got)
			}
		}
	}
}

// with is an action with its first capture made from a template.
func with(first string, act action) action {
	return func(d *draft, got *captures) { act(d, &captures{1: got.fill(first)}) }
}

// provided is the action that only checks that its clause makes sense.
func provided(holds func(d *draft) bool) action {
	return func(d *draft, _ *captures) { d.need(holds(d)) }
}

// without is the action that checks that the sentence has none of some words.
func without(sets ...wordSet) action {
	return func(d *draft, _ *captures) {
		for _, set := range sets {
			d.need(!hasAny(d.use.tokens, set))
		}
	}
}

// only is the action that checks that a sentence has no words of the rules but some.
func only(allowed wordSet) action {
	return provided(func(d *draft) bool {
		return !slices.ContainsFunc(d.use.tokens, func(token string) bool { return !allowed[token] && (!isHarmless(token) || hasHook([]string{token})) })
	})
}

// nothing is the action of words that add nothing to the clause before them.
func nothing(d *draft, _ *captures) { d.made, d.joining = d.last, d.joined }

func subject(whom fifth.Whom) action {
	return func(d *draft, _ *captures) { d.subject = whom }
}

var (
	onSelf   = subject(fifth.Self)
	onTarget = subject(fifth.Target)
	bySelf   = provided(func(d *draft) bool { return d.subject == fifth.Self })
	byTarget = provided(func(d *draft) bool { return d.subject == fifth.Target })
	opening  = provided(func(d *draft) bool { return !d.begun() })
	ongoing  = provided(func(d *draft) bool { return d.lasting != nil })
)
