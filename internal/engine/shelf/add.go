package shelf

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"

	"houserules/internal/engine/game"
)

// A thing is something kept, with its original if it was read from a file.
type thing struct{ kept, source game.Kept }

// things pairs each of a list with the original of the same kind and name.
// Those that share a name are paired in order.
func things(list []game.Kept) (all []thing) {
	type place struct{ kind, name string }
	sources := map[place][]game.Kept{}
	for _, k := range list {
		if at := (place{k.Kind, k.Name}); isOriginal(k) {
			sources[at] = append(sources[at], k)
		}
	}
	for _, k := range slices.DeleteFunc(slices.Clone(list), isOriginal) {
		at := place{OriginalKind(k.Kind), k.Name}
		t := thing{k, game.Kept{Kind: at.kind, Name: at.name}}
		if len(sources[at]) > 0 {
			t.source, sources[at] = sources[at][0], sources[at][1:]
		}
		all = append(all, t)
	}
	return all
}

// sourceText leaves out the file's name and the line, which change nothing.
func sourceText(source game.Kept) string {
	var original struct{ Text string }
	_ = json.Unmarshal(source.Data, &original) // there may be none
	return original.Text
}

// holds reports whether the shelf has a thing already, perhaps since corrected.
func (e *edit) holds(t thing) bool {
	kept, text := e.get(t.kept.Kind, t.kept.Name).Data, sourceText(t.source)
	return same(kept, t.kept.Data) || kept != nil && text != "" && text == sourceText(e.get(t.source.Kind, t.source.Name))
}

func (e *edit) place(t thing) {
	e.put(t.kept)
	e.put(t.source)
}

// beside places a thing under the first numbered name that is free or already its own.
func (e *edit) beside(t thing) game.Kept {
	numbered := t
	for n := 2; !e.holds(numbered); n++ {
		if e.get(t.kept.Kind, numbered.kept.Name).Data == nil {
			e.place(numbered)
			break
		}
		numbered = t.numbered(n)
	}
	return numbered.kept
}

func (t thing) numbered(n int) thing {
	suffix := ""
	if t.kept.Kind == game.PictureKind {
		suffix = path.Ext(t.kept.Name)
	}
	name := fmt.Sprint(strings.TrimSuffix(t.kept.Name, suffix), " ", n, suffix)
	if fields, ok := parse(t.kept.Data).(map[string]any); ok && fields["name"] != nil {
		fields["name"] = name
		t.kept.Data, _ = json.Marshal(fields) // it was JSON a moment ago
	}
	t.kept.Name, t.source.Name = name, name
	return t
}

// Added is what became of things that were offered to the shelf.
type Added struct {
	New  []game.Kept
	Held []game.Kept // the shelf had them already, and keeps any corrections
}

// Add keeps new things, with their originals. Those whose names are taken are
// set aside as a Clash. Two that arrive together with one name are both kept.
func (s *Shelf) Add(list ...game.Kept) (added Added, err error) {
	err = s.edit(func(e *edit) {
		var clashes []change
		arrived := map[[2]string]bool{}
		for _, t := range things(list) {
			name := [2]string{t.kept.Kind, t.kept.Key()}
			switch taken := e.get(t.kept.Kind, t.kept.Name); {
			case e.holds(t):
				added.Held = append(added.Held, taken)
			case taken.Data == nil:
				e.place(t)
				added.New = append(added.New, t.kept)
			case arrived[name]:
				added.New = append(added.New, e.beside(t))
			default:
				clashes = append(clashes, change{Now: t.kept}, change{Now: t.source})
			}
			arrived[name] = true
		}
		e.setAside(Clash, "", clashes)
	})
	return added, err
}

// AddBeside keeps a thing that is wanted at once, numbering its name if that is taken.
func (s *Shelf) AddBeside(k game.Kept) (kept game.Kept, err error) {
	err = s.edit(func(e *edit) { kept = e.beside(things([]game.Kept{k})[0]) })
	return kept, err
}
