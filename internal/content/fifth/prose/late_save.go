package prose

import (
	"strings"

	"houserules/internal/base/words"
)

// lateSave is a save that is named after the damage that it halves or avoids.
const lateSave = `(?:,? or (?:takes? )?(half)[a-z ]*? a successful (dc \d+ [a-z]+) sav(?:ing throw|e)` +
	`|,? unless (?:it|they|the target) (?:succeeds? on|makes?) a(?: successful)? (dc \d+ [a-z]+) sav(?:ing throw|e)` +
	`|[.;,] a successful (dc \d+ [a-z]+) sav(?:ing throw|e) (?:(halves) [a-z ]*?damage|reduces [a-z ]*?damage (?:by|to) (half)|negates [a-z ]*?damage))`

var (
	shortSave    = words.Pattern(`(?:^[ +,]*(?:and )?)?([^.:]*)\((dc \d+ [a-z]+)(?: save)?,? (?:for )?(half|negates|not )([^)]*)\)`)
	damageToSave = words.Pattern(`(?:takes?|plus|and) (?:an additional |an extra )?(\d[^.]*? damage)` + lateSave)
	// savedDamage matches what follows damage that a save bears on.
	savedDamage = words.Pattern(`^(?:,? \(?(?:dc \d+ [a-z]+|[a-z]+(?: save)? dc \d+)(?: sav(?:e|ing throw))?,? (?:for )?(?:half|negates)|` + lateSave + `)`)
)

// spellOutSave moves a save before its damage, from "7 (2d6) fire (dc 12 dex
// half)" or "takes 7 (2d6) fire damage, or half on a successful dc 12 dex save".
func spellOutSave(text string) string {
	if words.ContainsAny(text, "successful dc ", " unless ") {
		if at := damageToSave().FindStringSubmatchIndex(text); at != nil {
			// A save that names one type of damage has no bearing on those before it.
			if named := DamageTypesIn(text[at[3]:at[1]]); named != 0 && DamageTypesIn(text[at[2]:at[3]])&^named != 0 {
				return text[:at[2]] + spellOutSave(text[at[2]:])
			}
			spelled := string(damageToSave().ExpandString(nil, "$3$4$5 save or $1", text, at))
			if max(at[4], at[12], at[14]) >= 0 {
				spelled += "; half damage"
			}
			text = text[:at[0]] + spelled + text[at[1]:]
		}
	}
	if !strings.Contains(text, "(dc ") {
		return text
	}
	return shortSave().ReplaceAllStringFunc(text, func(found string) string {
		part := shortSave().FindStringSubmatch(found)
		outcomes, save, half := part[1], part[2]+" save", part[3] == "half"
		switch triggered := words.StartsWithAny(strings.TrimSpace(outcomes), "if ", "when "); {
		case half && strings.Contains(part[4], " and ") && !words.ContainsAny(part[4], " not", "n'", " no "), strings.ContainsAny(part[4], "0123456789"):
			return found // a success brings something of its own
		case triggered && half:
			return outcomes + " or half with a successful " + save
		case triggered:
			return outcomes + " unless it succeeds on " + save
		case half:
			return " " + save + " or " + outcomes + "; half damage"
		}
		return " " + save + " or " + outcomes + "; negates damage"
	})
}
