package read

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"houserules/internal/content/fifth"
	"houserules/internal/content/fifth/prose"

	"github.com/tidwall/gjson"
)

// bases finds the record that another in the same 5etools file is a copy of.
type bases func(name string) []gjson.Result

func newBases(records []gjson.Result) bases {
	index := sync.OnceValue(func() map[string][]gjson.Result {
		index := map[string][]gjson.Result{}
		for _, record := range records {
			if name := strings.ToLower(record.Get("name").Str); len(record.Raw) <= maxBaseBytes && len(index[name]) < maxCopies {
				index[name] = append(index[name], record)
			}
		}
		return index
	})
	return func(name string) []gjson.Result { return index()[strings.ToLower(name)] }
}

// These bound the work of a chain of copies, which may be a loop.
const (
	maxCopies    = 8
	maxBaseBytes = 128 << 10
	maxChanges   = 50
)

// A copying is what is left over once a chain of copies is resolved.
type copying struct {
	amendment          // if the chain ends at a creature of the SRD
	skipped   []string // the kinds of change that could not be applied
}

// find is the record that a copy starts from, which is empty for a creature of the SRD.
func (named bases) find(name, book string, depth int, c *copying) (object, error) {
	candidates := named(name)
	i := slices.IndexFunc(candidates, func(r gjson.Result) bool { return book == "" || strings.EqualFold(r.Get("source").Str, book) })
	switch {
	case i >= 0 && depth <= maxCopies:
		return named.resolve(candidates[i].Map(), depth+1, c)
	case strings.EqualFold(book, "MM") && slices.ContainsFunc(fifth.SRD(), func(known fifth.Creature) bool { return strings.EqualFold(known.Name, name) }):
		c.base = name
		return object{}, nil
	}
	return nil, fmt.Errorf("it is a copy of %q, whose figures are neither in this file nor in the SRD 5.1", name)
}

// resolve fills in what a copy leaves to its base, and applies its changes to lists.
func (named bases) resolve(o object, depth int, c *copying) (object, error) {
	if !o.has("_copy") {
		return o, nil
	}
	base, err := named.find(o["_copy"].Get("name").Str, o["_copy"].Get("source").Str, depth, c)
	if err != nil {
		return nil, err
	}
	c.ownActions = c.ownActions || o.has("action")
	maps.Copy(base, o)
	count := 0
	for key, changes := range o["_copy"].Get("_mod").ForEach {
		for _, change := range changes.Array() {
			if count++; count > maxChanges {
				return nil, fmt.Errorf("it makes more than the limit of %d changes to a copy", maxChanges)
			}
			if list, ok := changeList(items(base[key.Str]), change); ok {
				base[key.Str], c.dropped = list, append(c.dropped, removedBy(change)...)
			} else if with := change.Get("with").Str; change.Get("mode").Str != "replaceTxt" || strings.ContainsAny(with, "0123456789") {
				c.skipped = append(c.skipped, cmp.Or(change.Get("mode").Str, key.Str))
			}
		}
	}
	if o["_copy"].Get("_templates").Exists() || o["_copy"].Get("_trait").Exists() {
		c.skipped = append(c.skipped, "a template")
	}
	return base, nil
}

func removedBy(change gjson.Result) (names []string) {
	for _, name := range append(change.Get("names").Array(), change.Get("replace").Array()...) {
		names = append(names, name.Str)
	}
	return names[:min(len(names), prose.MaxEntries)]
}

func changeList(list []gjson.Result, change gjson.Result) (gjson.Result, bool) {
	added := change.Get("items").Array()
	gone := removedBy(change)
	isGone := func(item gjson.Result) bool { return slices.Contains(gone, item.Get("name").Str) }
	switch change.Get("mode").Str {
	case "appendArr", "appendIfNotExistsArr", "insertArr", "replaceArr", "replaceOrAppendArr":
		list = append(slices.DeleteFunc(list, isGone), added...)
	case "prependArr":
		list = append(added, list...)
	case "removeArr":
		list = slices.DeleteFunc(list, isGone)
	default:
		return gjson.Result{}, false
	}
	raws := make([]string, min(len(list), prose.MaxEntries+1))
	for i := range raws {
		raws[i] = list[i].Raw
	}
	return gjson.Parse("[" + strings.Join(raws, ",") + "]"), true
}
