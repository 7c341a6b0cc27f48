// Package page is the library as the host sees it: add files or pasted text,
// check what was understood against the original, and correct it.
package page

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"houserules/internal/content/fifth"
	"houserules/internal/content/magic"
	"houserules/internal/game"
	"houserules/internal/library"
	"houserules/internal/web/ui"
	"houserules/internal/words"
)

// Tool is the library page.
var Tool = ui.Tool{
	Slug: "library", Name: "Library", Help: "Your own monsters, cards and decks, for every game to draw on.",
	Page: draw, HostOnly: true,
}

// mostListed is how many things of one kind are listed before a search is needed.
const mostListed = 60

// A correctable is a kept thing as a form.
type correctable interface {
	// Fields have the present values as their defaults.
	Fields() []game.Field
	// Correct returns the thing with the fields' new values, and its name.
	Correct(game.Values) (name string, thing any, err error)
	// Summary shows the rest of what was understood.
	Summary() templ.Component
}

// openers has the kinds that can be corrected. The rest can only be discarded.
var openers = map[string]func(json.RawMessage) (correctable, error){
	fifth.MonsterKind: openMonster,
	magic.CardKind:    openCard,
}

// A browse is one visit to the library.
type browse struct {
	*ui.Visit
	kind, name string // what is open
	paste      string
	search     string
	problems   []error
	notice     game.Text

	sections []section
	thing    correctable
	original library.Original
}

type section struct {
	kind  string
	names []string
	more  int
}

func draw(v *ui.Visit) templ.Component {
	b := &browse{Visit: v, kind: v.Form.Get("kind"), name: v.Form.Get("name"), paste: v.Form.Get("paste"), search: v.Form.Get("search")}
	b.show(v.Uploaded)
	for _, action := range v.Actions {
		b.fail(b.act(action))
	}
	b.fail(b.list())
	b.fail(b.open())
	return page(b)
}

func (b *browse) fail(err error) {
	if err != nil {
		b.problems = append(b.problems, err)
	}
}

// show opens the first of what has just been added.
func (b *browse) show(added []game.Kept) {
	if len(added) > 0 {
		b.kind, b.name, b.search = added[0].Kind, added[0].Name, ""
	}
}

func (b *browse) act(action string) error {
	switch verb, rest, _ := strings.Cut(action, ":"); verb {
	case "paste":
		return b.readPaste()
	case "open":
		b.kind, b.name, _ = strings.Cut(rest, ":")
	case "correct":
		return b.correct()
	case "discard":
		name := b.name
		b.name, b.notice = "", game.T("%s is no longer in the library.", name)
		return b.discard(name)
	}
	return nil
}

func (b *browse) discard(name string) error {
	return cmp.Or(b.Discard(b.kind, name), b.Discard(library.OriginalKind(b.kind), name))
}

func (b *browse) readPaste() error {
	var batch library.Batch
	if err := batch.Read("the pasted text", strings.NewReader(b.paste)); err != nil {
		return err
	}
	if err := b.Keep(slices.Concat(batch.Kept, batch.Originals)...); err != nil {
		return err
	}
	if b.problems = append(b.problems, batch.Problems...); len(batch.Problems) == 0 {
		b.paste = ""
	}
	b.notice = game.T("Added to the library: %d.", len(batch.Kept))
	b.show(batch.Kept)
	return nil
}

func (b *browse) find(kind string) (game.Kept, bool, error) {
	kept, err := b.Shelf(kind)
	at := slices.IndexFunc(kept, func(k game.Kept) bool { return k.Name == b.name })
	if at < 0 {
		return game.Kept{}, false, err
	}
	return kept[at], true, nil
}

func (b *browse) open() error {
	b.thing, b.original = nil, library.Original{}
	kept, found, err := b.find(b.kind)
	if !found {
		b.name = ""
		return err
	}
	if opener := openers[b.kind]; opener != nil {
		if b.thing, err = opener(kept.Data); err != nil {
			return err
		}
	}
	if kept, found, err = b.find(library.OriginalKind(b.kind)); !found {
		return err
	}
	return game.DecodeStrictly(kept.Data, &b.original)
}

// prefix differs for each thing, so that half-typed values never carry over to another.
func (b *browse) prefix() string { return ui.FieldPrefix + b.name + "." }

func (b *browse) correct() error {
	if err := b.open(); b.thing == nil {
		return err
	}
	values, err := game.Fill(b.thing.Fields(), ui.Read(b.Form, b.prefix(), b.thing.Fields()))
	if err != nil {
		return err
	}
	name, thing, err := b.thing.Correct(values)
	if err != nil {
		return err
	}
	corrected, err := game.Keep(b.kind, name, thing)
	if err != nil {
		return err
	}
	original, err := game.Keep(library.OriginalKind(b.kind), name, b.original)
	if err != nil {
		return err
	}
	b.notice = game.T("%s is corrected.", name)
	if words.Fold(name) != words.Fold(b.name) {
		b.notice = game.T("%s is kept as a copy of %s.", name, b.name)
	}
	b.name = name
	return b.Keep(corrected, original)
}

func (b *browse) list() error {
	kinds, err := b.Kinds()
	if err != nil {
		return err
	}
	search := words.Fold(b.search)
	for _, kind := range kinds {
		if strings.HasSuffix(kind, library.OriginalKind("")) {
			continue
		}
		kept, err := b.Shelf(kind)
		if err != nil {
			return err
		}
		var names []string
		for _, k := range kept {
			if strings.Contains(words.Fold(k.Name), search) {
				names = append(names, k.Name)
			}
		}
		slices.Sort(names)
		if len(names) > 0 {
			b.sections = append(b.sections, section{kind, names[:min(len(names), mostListed)], max(0, len(names)-mostListed)})
		}
	}
	return nil
}
