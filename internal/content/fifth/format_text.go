package fifth

import (
	"fmt"
	"slices"
	"strings"

	"houserules/internal/words"
)

// lore is a part of a page that is not the stat block.
const lore section = 255

var headings = map[string]section{
	"traits": traits, "special traits": traits, "actions": actions, "action": actions, "attacks": actions,
	"bonus actions": bonusActions, "bonus action": bonusActions, "reactions": reactions, "reaction": reactions,
	"legendary actions": legendaryActions, "lair actions": otherActions, "mythic actions": otherActions,
	"villain actions": otherActions, "description": lore, "regional effects": lore,
}

var (
	entryPattern  = words.Pattern(`^([^.:!()]{1,60}(?:\([^)]*\) ?)*)([.:!])(?: |$)`)
	scoreLine     = words.Pattern(`^(?:s ?tr(?:ength)?|d ?ex(?:terity)?|c ?on(?:stitution)?|i ?nt(?:elligence)?|w ?is(?:dom)?|c ?ha(?:risma)?|score|mod(?:ifier)?|save|stat|ability|[\d+\-().,:/ ])+$`)
	scoreToken    = words.Pattern(`s ?tr|d ?ex|c ?on|i ?nt|w ?is|c ?ha|\([^)]*\)|[+-]?\d+`)
	inlinePattern = words.Pattern(`(?i)\b(hp|hit points|speed):? (\d.*)`)
)

// A page is the state of reading one stat block line by line.
type page struct {
	block
	section   section
	inBody    bool
	decorated bool    // whether its entries have names in bold
	field     *string // the field that a wrapped line continues
	scoreText []string
	paragraph []string // the lines of the last entry
}

func fromText(lines []line) block {
	p := &page{section: traits}
	p.name = strings.TrimPrefix(lines[0].text, "title: ") // of an Obsidian admonition
	for i := 1; i < len(lines) && len(p.entries) <= MaxEntries; i++ {
		l, previous := lines[i], lines[i-1]
		if section, ok := headings[strings.ToLower(strings.TrimRight(l.text, ":"))]; ok && !endsAWrappedLine(l, previous) {
			p.endEntry()
			p.section, p.inBody = section, true
		} else if p.inBody && (l.heading || previous.quoted && !l.quoted && l.lead == "" && p.paragraph != nil && lines[0].quoted) {
			p.endEntry()
			p.section = lore
		} else if (p.inBody || !p.readHead(l)) && p.section != lore {
			p.readBody(l, previous)
		}
	}
	p.endEntry()
	p.readScores()
	return p.block
}

// endsAWrappedLine tells the last word of "nonmagical attacks" from a heading.
func endsAWrappedLine(l, previous line) bool {
	return !l.heading && !l.spaced && l.text[0] >= 'a' && previous.label != "cr" && !strings.HasSuffix(previous.text, ".")
}

// readHead takes a line of the fields above the traits, if it is one.
func (p *page) readHead(l line) bool {
	fields := map[string]*string{
		"ac": &p.ac, "hp": &p.hp, "speed": &p.speed, "cr": &p.cr, "saves": &p.saves, "skills": &p.skills,
		"resistances": &p.resistances, "immunities": &p.immunities, "vulnerabilities": &p.vulnerabilities,
	}
	lower := strings.ToLower(l.text)
	switch {
	case l.label != "" && (p.cr == "" || !isEntry(l)):
		if p.field = fields[l.label]; p.field != nil && len(*p.field) < maxField {
			*p.field = strings.TrimPrefix(*p.field+"; "+l.value, "; ")
		}
		for rest := l.value; l.label == "ac" || l.label == "hp"; { // several fields on one line
			match := inlinePattern().FindStringSubmatch(rest)
			if match == nil || len(rest) > maxField {
				break
			}
			*fields[readLine(match[1]).label], rest = match[2], match[2]
		}
	case p.kind == "" && p.hp == "" && typeLinePattern().MatchString(l.text):
		p.kind = l.text
	case p.field != nil && *p.field == "":
		*p.field = l.text
	case scoreLine().MatchString(lower) && (p.field == nil || !strings.HasSuffix(*p.field, "+")):
		p.scoreText, p.field = append(p.scoreText, lower), nil
	case p.hp != "" && isEntry(l):
		return false
	case p.field != nil && !l.spaced && len(*p.field) < maxField:
		*p.field = joinLines([]string{*p.field, l.text})
	}
	p.hitDice = p.hp
	return true
}

// maxField is far longer than any field of a real stat block.
const maxField = 2000

// readScores pairs abilities with scores in the order that each appears, which
// suits rows, columns and lists alike. Where a score directly follows its
// ability, the next two numbers are the modifier and the save.
func (p *page) readScores() {
	var waiting []Ability
	var last Ability
	bonuses, inRows := 0, false
	for _, token := range scoreToken().FindAllString(strings.Join(p.scoreText, " "), 100) {
		ability, named := findAbility(strings.ReplaceAll(token, " ", ""))
		switch {
		case named:
			waiting = append(waiting, ability)
			inRows = inRows || len(waiting) > 1
		case token[0] == '(':
		case len(waiting) > 0 && token[0] != '+' && token[0] != '-':
			last, waiting, bonuses = waiting[0], waiting[1:], 0
			p.scores[last] = token
		case !inRows:
			if bonuses++; bonuses == 2 {
				p.saves += ", " + last.String() + " " + token
			}
		}
	}
	if row := strings.Fields(p.saves); len(row) == len(p.scores) && scoreLine().MatchString(p.saves) && strings.ContainsAny(row[0], "0123456789") {
		p.saves = ""
		for ability, save := range row {
			p.saves += abilities.names[ability] + " " + save + ", "
		}
	}
}

// entryName is the name that starts a trait or an action, if the line has one.
func entryName(l line) string {
	name := l.lead
	if match := entryPattern().FindStringSubmatch(l.text); match != nil && (name == "" || strings.HasPrefix(l.text, name+" (")) {
		if name = match[1]; !isTitle(before(name, "(")) && !isAttack(l.text[len(match[0]):]) ||
			match[2] == ":" && l.lead == "" && !isAttack(l.text[len(match[0]):]) && name != "Multiattack" {
			return ""
		}
	}
	lower := strings.ToLower(name) + ":"
	if isAttack(lower) && strings.Contains(lower, " attack") && !strings.Contains(l.text, ". Melee") && !strings.Contains(l.text, ". Ranged") ||
		startsWithAny(lower, "hit:", "failure", "success", "trigger:", "response:", "legendary action uses") ||
		strings.Contains(lower, "saving throw") || spellHeading().MatchString(lower) && !strings.Contains(lower, "/day)") {
		return ""
	}
	return name
}

func isEntry(l line) bool {
	name := entryName(l)
	return name != "" && (l.label == "" || strings.HasSuffix(name, ".") || strings.HasPrefix(l.text, name+". ") && !strings.ContainsAny(name, "0123456789"))
}

func isAttack(text string) bool {
	text = strings.ToLower(text[:min(len(text), len("melee or ranged weapon attack"))])
	return startsWithAny(text, "melee ", "ranged ") && strings.Contains(text, "attack")
}

func isTitle(text string) bool {
	fields := strings.Fields(text)
	for i, word := range fields {
		small := i > 0 && slices.Contains(smallWords, word)
		if !small && (word[0] >= 'a' && word[0] <= 'z' || i == 0 && word[0] < 'A') {
			return false
		}
	}
	return len(fields) > 0 && len(fields) <= 7
}

func (p *page) readBody(l, previous line) {
	p.inBody = true
	name := entryName(l)
	rest := strings.TrimLeft(strings.TrimPrefix(l.text, name), ".:! ")
	listing := p.paragraph != nil && isSpellcasting(p.entries[len(p.entries)-1])
	// A wrapped line can look like an entry, but not after an unfinished sentence.
	wrapped := !l.spaced && p.paragraph != nil && !listing && !strings.ContainsAny(previous.text[len(previous.text)-1:], `.:!)"`)
	switch {
	case name != "" && (l.lead != "" || isAttack(rest) || !p.decorated && !wrapped):
		p.endEntry()
		p.decorated = p.decorated || l.lead != ""
		p.add(p.section, strings.TrimRight(name, ".:, "), "")
		p.paragraph = []string{rest}
	case p.paragraph == nil && p.section == legendaryActions && len(p.legendaryIntroduction) < maxField:
		p.legendaryIntroduction += " " + l.text
	case p.paragraph == nil && p.section == otherActions:
		p.add(p.section, "Lair or mythic actions", "")
		p.paragraph = []string{l.text}
	case p.paragraph == nil && (len(p.entries) == 0 || p.entries[len(p.entries)-1].section != p.section):
		p.add(p.section, fmt.Sprintf("%.60s", before(l.text, ". ", ": ")), "") // a name that is not in title case
		p.paragraph = []string{l.text}
	case p.paragraph == nil || l.text == "}}":
		p.endEntry()
	case l.spaced && !p.decorated && isAttack(p.paragraph[0]) && strings.HasSuffix(previous.text, "damage."):
		p.endEntry() // lore with no heading
	default:
		p.paragraph = append(p.paragraph, l.text)
	}
}

func (p *page) endEntry() {
	if p.paragraph != nil {
		p.entries[len(p.entries)-1].text, p.paragraph = joinLines(p.paragraph), nil
	}
}

// joinLines undoes wrapping, and the hyphens that it put into words.
func joinLines(lines []string) string {
	var text strings.Builder
	isLetter := func(c byte) bool { return c >= 'a' && c <= 'z' }
	for i, l := range lines {
		stem, broken := strings.CutSuffix(l, "-")
		switch {
		case !broken || stem == "" || i+1 == len(lines):
			text.WriteString(l + " ")
		case isLetter(stem[len(stem)-1]) && isLetter(lines[i+1][0]) && !strings.HasSuffix(stem, "foot"):
			text.WriteString(stem)
		default:
			text.WriteString(l)
		}
	}
	return strings.TrimSpace(text.String())
}

// smallWords keep their lower case in a title.
var smallWords = strings.Fields("a an and at by for from in into of on or the to with")
