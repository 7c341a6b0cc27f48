package game

// A Figure is one thing about a piece or a player that a form can change.
type Figure struct {
	Format string // with one verb, such as "initiative %d"
	Value  any    // a number or a string
}

// SayChanges tells everyone which figures differ between two lists of the same
// ones, and what each was. Call it only while Narrating.
func (e *Env) SayChanges(who Text, before, after []Figure) {
	changed := false
	for i, now := range after {
		if was := before[i].Value; was != now.Value {
			changed = true
			e.Say("%s: %s, was %v.", who, T(now.Format, now.Value), was)
		}
	}
	if !changed {
		e.Say("%s: nothing changed.", who)
	}
}
