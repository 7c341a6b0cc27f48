package game

// A Figure is one thing about a piece or a player that a form can change.
type Figure struct {
	Format string // with one verb, such as "initiative %d"
	Value  any    // a number or a string
}

// SayChanges makes an edit, and tells everyone which figures it changed
// and what each was.
func (e *Env) SayChanges(who Text, figures func() []Figure, edit func() error) error {
	before, changed := figures(), false
	if err := edit(); err != nil || !e.Narrating() {
		return err
	}
	for i, now := range figures() {
		if was := before[i].Value; was != now.Value {
			changed = true
			e.Say("%s: %s, was %v.", who, T(now.Format, now.Value), was)
		}
	}
	if !changed {
		e.Say("%s: nothing changed.", who)
	}
	return nil
}
