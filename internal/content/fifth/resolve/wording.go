package resolve

import (
	"cmp"

	"houserules/internal/content/fifth"
)

// A wording is one way to describe a deed. A book keeps those that it has
// written, since every drawing of a page asks for them all.
type wording struct {
	deed  *Deed
	brief bool
	takes fifth.Timing
	slot  int
}

// Describe says in full what a deed does.
func (f *Fight) Describe(d *Deed) string { return f.book.say(wording{deed: d}) }

func (b *Book) brief(c Choice) string { return b.say(wording{c.Deed, true, c.Takes(), c.Slot}) }

func (b *Book) say(w wording) string {
	text, found := b.said.Load(w)
	if !found {
		text, _ = b.said.LoadOrStore(w, w.write())
	}
	return text.(string)
}

func (w wording) write() string {
	said := w.deed.Ability
	if !w.brief {
		return cmp.Or(said.Describe(), said.Text)
	}
	said.Takes = w.takes
	return said.Brief(w.deed.Figures(w.slot))
}
