package prose

import (
	"slices"
	"strings"
)

// Words are numbered, so that most patterns can be ruled out without trying them.
const maxWords = 2048

// standIns are the first words: each stands for all of its kind that no pattern has.
var standIns = []string{"zzzed", "999", "9d9", "+99", "<harm>"}

// number gives a word of a pattern its number.
func (g *compiledGrammar) number(word string) int {
	if _, ok := g.numbers[word]; !ok {
		g.numbers[word] = len(g.numbers)
	}
	return g.numbers[word]
}

// numberOf is that of a sentence's token.
func (g *compiledGrammar) numberOf(token string) int {
	switch n, ok := g.numbers[token]; {
	case ok:
		return n
	case isLetter(token[0]) && !hasDice(token):
		return 0
	case token[0] == '<':
		return 4
	case token[0] == '+' || token[0] == '-':
		return 3
	case strings.Contains(token, "d"):
		return 2
	}
	return 1
}

type wordBits [maxWords / 64]uint64

func (b *wordBits) add(word int)      { b[word/64] |= 1 << (word % 64) }
func (b *wordBits) has(word int) bool { return b[word/64]&(1<<(word%64)) != 0 }

// An index finds the patterns that can start with a word. Each has a value.
type index[T any] struct {
	all     []indexed[T]
	byFirst [][]*indexed[T]
}

type indexed[T any] struct {
	pattern pattern
	value   T
	needs   []int // words that it cannot do without
}

func (x *index[T]) add(p pattern, value T) {
	x.all = append(x.all, indexed[T]{pattern: p, value: value})
}

// build must wait until every pattern is compiled. Its last list is for the end of a sentence.
func (x *index[T]) build(g *compiledGrammar) {
	x.byFirst = make([][]*indexed[T], len(g.numbers)+1)
	for i := range x.all {
		entry, first := &x.all[i], new(wordBits)
		empty := g.first(entry.pattern, first)
		for word := range x.byFirst {
			if empty || first.has(word) {
				x.byFirst[word] = append(x.byFirst[word], entry)
			}
		}
		g.prepare(entry.pattern)
		entry.needs = entry.pattern.needs()
	}
}

// needs lists the words that every match has.
func (p pattern) needs() (words []int) {
	for _, e := range p {
		switch e.kind {
		case 0:
			words = append(words, e.word)
		case '(':
			common := e.choices[0].needs()
			for _, choice := range e.choices[1:] {
				others := choice.needs()
				common = slices.DeleteFunc(common, func(word int) bool { return !slices.Contains(others, word) })
			}
			words = append(words, common...)
		}
	}
	return words
}

// prepare notes what each group and phrase can start with.
func (g *compiledGrammar) prepare(p pattern) {
	for i := range p {
		e, first := &p[i], new(wordBits)
		for _, choice := range e.choices {
			g.prepare(choice)
		}
		if group := *e; e.kind != 0 && (e.choices != nil || e.phrase != nil) {
			if group.kind == '[' {
				group.kind = '('
			}
			if !g.first(pattern{group}, first) {
				e.first = first
			}
		}
	}
}

// first notes the words that a pattern can start with, and reports whether it can match none.
func (g *compiledGrammar) first(p pattern, words *wordBits) (empty bool) {
	for _, e := range p {
		empty = e.kind != 0 && e.kind != '(' && e.phrase == nil
		for _, choice := range e.choices {
			empty = g.first(choice, words) || empty
		}
		var more *starts
		switch {
		case e.kind == 0:
			words.add(e.word)
		case e.kind == '~':
			more = g.starts(g.phrases["word"])
			words.add(g.numbers[self])
		case e.kind == '.':
			more = g.starts(g.phrases["calm"])
		case e.phrase != nil:
			more = g.starts(e.phrase)
			empty = more.empty
		}
		for i := 0; more != nil && i < len(words); i++ {
			words[i] |= more.words[i]
		}
		if !empty {
			return false
		}
	}
	return true
}

// starts is what a phrase can start with.
type starts struct {
	words wordBits
	empty bool
}

func (g *compiledGrammar) starts(ph *phrase) *starts {
	if ph.starts != nil {
		return ph.starts
	}
	ph.starts = new(starts)
	for _, wording := range ph.wordings.all {
		ph.starts.empty = g.first(wording.pattern, &ph.starts.words) || ph.starts.empty
	}
	for word, n := range g.numbers {
		if ph.read != nil && (ph.is == nil || ph.is(word)) {
			ph.starts.words.add(n)
		}
	}
	return ph.starts
}
