package hosts

import (
	"cmp"
	"slices"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
)

// escapeDC stands in where a hold names no DC of its own.
const escapeDC = 13

// An Affliction is some conditions on a piece, from one source.
type Affliction struct {
	On         int              `json:"on"`
	By         int              `json:"by"`
	Name       string           `json:"name"`
	Conditions fifth.Conditions `json:"conditions"`
	Rounds     int              `json:"rounds,omitempty"` // of its victim's turns; 0 for no limit
	Save       fifth.Save       `json:"save,omitzero"`
	Repeats    bool             `json:"repeats,omitempty"` // the save, at the end of each turn
	Magical    bool             `json:"magical,omitempty"`
	Focused    bool             `json:"focused,omitempty"` // it ends with its maker's concentration
}

func conditionNames(conditions fifth.Conditions) game.Text {
	return game.JoinEach(conditions.Names(), game.Name)
}

func (b battle) afflict(a Affliction) {
	p := &b.Pieces[a.On]
	b.Afflictions = slices.DeleteFunc(b.Afflictions, func(old Affliction) bool {
		return old.On == a.On && old.By == a.By && old.Name == a.Name && old.Conditions == a.Conditions
	})
	b.Afflictions = append(b.Afflictions, a)
	p.Conditions |= a.Conditions
	if b.Narrating() {
		e := b.Say("%s: now %s, from %s.", b.name(a.On), conditionNames(a.Conditions), game.Name(a.Name))
		if a.Rounds > 0 {
			e.Detail("For %s", game.Count(a.Rounds, "%d round", "%d rounds"))
		}
	}
	if !p.able() {
		b.loseFocus(a.On)
		b.release(a.On)
	}
}

// lift ends the afflictions that match.
func (b battle) lift(match func(*Affliction) bool) {
	for i := 0; i < len(b.Afflictions); {
		if !match(&b.Afflictions[i]) {
			i++
			continue
		}
		on := b.Afflictions[i].On
		b.Afflictions = slices.Delete(b.Afflictions, i, i+1)
		p := &b.Pieces[on]
		was := p.Conditions
		p.Conditions = 0
		for j := range b.Afflictions {
			if b.Afflictions[j].On == on {
				p.Conditions |= b.Afflictions[j].Conditions
			}
		}
		if was != p.Conditions && p.OnField() && b.Narrating() {
			b.Say("%s: no longer %s.", b.name(on), conditionNames(was&^p.Conditions))
		}
	}
}

// cure ends whatever gives a piece any of some conditions.
func (b battle) cure(piece int, conditions fifth.Conditions) {
	b.lift(func(a *Affliction) bool { return a.On == piece && a.Conditions&conditions != 0 })
}

// release frees those whom a piece was grappling, and clears it if it has left the field.
func (b battle) release(piece int) {
	gone := !b.Pieces[piece].OnField()
	b.lift(func(a *Affliction) bool {
		return a.By == piece && a.Conditions.Has(fifth.Grappled) || gone && a.On == piece
	})
}

// wearOff counts down a piece's afflictions at the end of its turn, and repeats its saves.
func (b battle) wearOff(piece int) {
	b.lift(func(a *Affliction) bool {
		if a.On != piece {
			return false
		}
		if a.Rounds > 0 {
			if a.Rounds--; a.Rounds == 0 {
				return true
			}
		}
		if !a.Repeats {
			return false
		}
		o := b.attempt(piece, b.effectSave(piece, &a.Save, a.Magical))
		if b.Narrating() {
			o.explain(b.Say("%s saved again against %s: %s.", b.name(piece), game.Name(a.Name), o.verdict()))
		}
		return o.Holds()
	})
}

func (o *outcome) verdict() game.Text {
	if o.Holds() {
		return game.T("a success")
	}
	return game.T("a failure")
}

// escape is an action to break free of every grapple and restraint.
func (b battle) escape(piece int) {
	k, dc := b.kit(piece), 0
	for i := range b.Afflictions {
		if a := &b.Afflictions[i]; a.On == piece && a.Conditions&held != 0 {
			dc = max(dc, a.Save.DC)
		}
	}
	o := b.attempt(piece, b.abilityCheck(piece, "%s: escape", max(k.Skill("athletics"), k.Skill("acrobatics")), cmp.Or(dc, escapeDC)))
	if b.Narrating() {
		o.explain(b.Say("%s tried to escape: %s.", b.name(piece), o.verdict()))
	}
	if o.Holds() {
		b.cure(piece, held)
		b.Turn.Move = b.speed(piece)
	}
}

func (s *State) charmedBy(piece, charmer int) bool {
	return s.Pieces[piece].Conditions.Has(fifth.Charmed) && slices.ContainsFunc(s.Afflictions, func(a Affliction) bool {
		return a.On == piece && a.By == charmer && a.Conditions.Has(fifth.Charmed)
	})
}

// keepFocus is the concentration check, whose DC comes from one unmultiplied hit.
func (b battle) keepFocus(piece int, w Wound) {
	p := &b.Pieces[piece]
	if p.Focus.Rounds == 0 && p.Casting.Rounds == 0 {
		return
	}
	o := b.attempt(piece, b.savingThrow(piece, "%s: concentration", fifth.Constitution, max(10, w.Single/2)))
	if b.Narrating() {
		o.explain(b.Say("%s tried to keep concentrating: %s.", b.name(piece), o.verdict()))
	}
	if !o.Holds() {
		p.Casting = Spellwork{}
		b.loseFocus(piece)
	}
}

func (b battle) loseFocus(piece int) {
	p := &b.Pieces[piece]
	if p.Focus.Rounds == 0 {
		return
	}
	if b.Narrating() {
		b.Say("%s: %s ended.", b.name(piece), game.Name(b.deed(piece, p.Focus.Deed).Name))
	}
	p.Focus = Spellwork{}
	b.lift(func(a *Affliction) bool { return a.By == piece && a.Focused })
}
