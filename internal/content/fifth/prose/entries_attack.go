package prose

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
	"houserules/internal/content/fifth"
)

// readAttack reads an entry that rolls to hit, if it is one. The grammar reads what the hit does besides its damage.
func (o *owner) readAttack(e Entry, text string) ([]fifth.Ability, bool) {
	if e.Section == Traits || IsSpellcasting(e) || IsMultiattack(e) {
		return nil, false
	}
	plain, either := withoutChoice(o.withoutShillelagh(text))
	r, ok := ReadAttack(aimIn(e.Name) + plain)
	if !ok {
		return nil, false
	}
	if !r.Placed {
		r.borrowDistances(e.Name)
	}
	edges := o.readEdge(&r)
	only, understood := o.readTargets(&r)
	if e.Section == Reactions || e.Section != Actions && !understood {
		return described(e, nil, []string{strings.TrimRight(text, ".")}), true // it waits on something that only the referee can see
	}
	hit := fifth.Step{Attack: fifth.WeaponAttack, ToHit: &r.ToHit, Edge: edges, Damage: r.Damage, ThrownDamage: r.ThrownDamage, BloodiedDamage: r.BloodiedDamage}
	if either != 0 {
		hit.Either, r.guessed = either, r.guessed || len(r.Damage) == 0 || !either.Has(r.Damage[len(r.Damage)-1].Type)
	}
	if r.Only = only; r.Spell {
		hit.Attack = fifth.SpellAttack
	}
	abilities, unread := o.readSentences(spellOutSave(r.Rest), func() *draft {
		d := o.newDraft(e)
		d.Aim, d.Magical = r.Aim, r.Magical || r.Spell
		d.base = d.add(hit)
		d.harm, d.other, d.subject, d.midSentence = d.base, r.other, fifth.Target, !strings.HasPrefix(strings.TrimSpace(r.Rest), ".")
		return d
	})
	if abilities == nil { // past the limits of an ability
		return described(e, nil, []string{"all of it"}), true
	}
	if r.guessed || !r.Placed || !understood {
		unread = []string{strings.TrimRight(text, ".")}
	}
	return described(e, abilities, unread), true
}

var shillelagh = words.Pattern(` \(\+\d+(?: to hit)? with shillelagh\)|,? or \d+ \([^)]*\) bludgeoning damage with shillelagh(?: or if wielded with two hands)?`)

// withoutShillelagh leaves out the figures of that spell, which brings an attack of its own.
func (o *owner) withoutShillelagh(text string) string {
	if !slices.ContainsFunc(o.Spellcasting.Spells, func(known fifth.KnownSpell) bool { return known.Name == "Shillelagh" }) {
		return text
	}
	return shillelagh().ReplaceAllString(text, "")
}

var (
	anyType    = `(?:` + strings.Join(fifth.DamageNames.Names[1:], "|") + `)`
	typeChoice = words.Pattern(`\) (` + anyType + `)(?: damage)?((?:,? ` + anyType + `)*,? or ` + anyType + `)(?: damage)?(?: \([a-z' -]*choice\)(?: damage)?|(?:\. [a-z' -]* chooses the (?:damage )?type[a-z ]*)?\.?$)`)
)

// withoutChoice leaves the first of some types of damage that the attacker chooses among, and gives them all.
func withoutChoice(text string) (string, fifth.DamageTypes) {
	if !strings.Contains(text, " or ") || !words.ContainsAny(text, "choice)", " chooses the ") && DamageTypesIn(text[strings.LastIndex(text, " or "):]) == 0 {
		return text, 0
	}
	at := typeChoice().FindStringSubmatchIndex(text)
	if at == nil || words.ContainsAny(text[:at[0]], "dc ", " if ") {
		return text, 0
	}
	return text[:at[3]] + " damage" + text[at[1]:], DamageTypesIn(text[at[2]:at[5]])
}

// aimIn is the part of a name such as "Sling (range 30/120)" that belongs to its attack.
func aimIn(name string) string {
	_, aside, _ := strings.Cut(name, "(")
	if aside = Plain(words.Before(aside, ")")); aside == "" || !IsPlainAim(aside) || !words.ContainsAny(aside, "melee", "range", "reach", "ft") {
		return ""
	}
	return aside + ", "
}

// readEdge takes a remark such as "(with advantage if the target is prone)" out of an attack's aim.
func (o *owner) readEdge(r *Reading) []fifth.Edge {
	remark := edgeRemark().FindStringSubmatch(r.Lead)
	if remark == nil {
		return nil
	}
	e, ok := fifth.Edge{}, false
	if e.If, ok = o.readTests("facts", remark[2]); !ok {
		e.If, ok = o.readTests("qualifier", remark[2])
	}
	if !ok || e.Roll.UnmarshalText([]byte(remark[1])) != nil {
		return nil
	}
	r.Lead = strings.Replace(r.Lead, remark[0], "", 1)
	r.Proviso = !IsPlainAim(r.Lead)
	return []fifth.Edge{e}
}

var edgeRemark = words.Pattern(`\((?:with )?((?:dis)?advantage) (?:if )?([^)]*)\)`)

var severalTargets = words.Pattern(` (?:one or|up to) (two|three|four) (?:creatures|targets)(?: (?:no more than|within) (\d+) ft (?:apart|of each other))?`)

// readTargets reads whom an attack can be made on, and reports whether that is all that its aim says besides its figures.
func (o *owner) readTargets(r *Reading) (only fifth.Tests, ok bool) {
	if !r.Proviso {
		return nil, true
	}
	if several := severalTargets().FindStringSubmatch(r.Lead); several != nil && IsPlainAim(strings.Replace(r.Lead, several[0], " ", 1)) {
		r.Targets, r.Spread = Number(tokenise(several[1])[0]), Number(several[2])
		return nil, true
	}
	if figures, targets, _ := strings.Cut(strings.Replace(r.Lead, " 1 creature", " one creature", 1), " one "); IsPlainAim(figures) && strings.Count(figures, "to hit") <= 1 {
		only, ok = o.readTests("victim", targets)
	}
	if only.Ask(fifth.Within) {
		return nil, false
	}
	return only, ok
}

// readTests reads plain text that is all one phrase about creatures.
func (o *owner) readTests(phrase, text string) (fifth.Tests, bool) {
	tokens := o.markSelf(tokenise(withoutConditionNouns(text)))
	if len(tokens) == 0 || len(tokens) > maxTokens {
		return nil, false
	}
	m := o.newMatcher(tokens)
	if readings := m.meanings(grammar().phrases[phrase], 0); len(readings) > 0 && readings[0].end == len(tokens) {
		d := o.newDraft(Entry{})
		d.subject = fifth.Target
		if tests := d.must(strings.ReplaceAll(readings[0].text, "underfoot", "")); !d.failed && !d.void {
			return tests, true
		}
	}
	return nil, false
}
