package shelf

import (
	"slices"

	"houserules/internal/engine/game"
)

// resultsKind holds, for each table, the changes that its results made.
const resultsKind = "results"

// Hand brings the shelf up to date with a table that goes from one position's
// results to another's. Save must write the given things together with the
// table's own step. It is also told the names of any that have changed too much
// for a result to be taken back.
func (s *Shelf) Hand(table string, before, after []game.Result, save func(kept []game.Kept, movedOn []string) error) error {
	lost, earned := without(before, after), without(after, before)
	if len(lost)+len(earned) == 0 {
		return save(nil, nil)
	}
	var movedOn []string
	return s.editWith(func(kept ...game.Kept) error { return save(kept, movedOn) }, func(e *edit) {
		made := map[string]change{}
		e.recall(resultsKind, table, &made)
		for _, r := range slices.Backward(lost) {
			// There is no record if the result changed nothing, or was earned before an import.
			if c, ok := made[r.Key]; ok {
				if name := e.takeBack([]change{c}); name != "" {
					movedOn = append(movedOn, name)
					continue
				}
			}
			delete(made, r.Key)
		}
		for _, r := range earned {
			if _, stands := made[r.Key]; stands {
				continue
			}
			if c := e.apply(r); !same(c.Was.Data, c.Now.Data) {
				e.put(c.Now)
				made[r.Key] = c
			}
		}
		e.note(resultsKind, table, made)
	})
}

func (e *edit) apply(r game.Result) change {
	present := e.get(r.Kind, r.Name)
	was, now, err := r.Apply(present)
	e.fail(err)
	return change{Was: was, Now: now, Fresh: present.Data == nil}
}

func without(all, some []game.Result) []game.Result {
	return slices.DeleteFunc(slices.Clone(all), func(r game.Result) bool {
		return slices.ContainsFunc(some, func(other game.Result) bool { return other.Key == r.Key })
	})
}

// Forget drops the record of a table that is deleted. Its results stand.
func (s *Shelf) Forget(table string) error {
	return s.edit(func(e *edit) { e.note(resultsKind, table, nil) })
}
