package prose

import (
	"slices"
	"strings"

	"houserules/internal/content/fifth"
)

var (
	// hookWords are those on which a rule of a fight could hang.
	hookWords = newWordSet(conditionText, strings.Join(fifth.DamageNames.Names, " "), strings.Join(fifth.StatNames.Names, " "), `
		damage hp save dc attack attacker hit miss advantage disadvantage ac speed reaction initiative action turn round bonus penalty roll reroll d20 score
		immune immunity resistance resistant resist vulnerable vulnerability unaffected affected affect ignore ignores benefit suffer
		teleport push pull thrown throw hurl summon conjure call animate create spawn split duplicate rise control command obey charm frighten
		cover curse cursed grapple grappling grab obscured terrain provoke regain heal restore swallow swallowed engulf engulfed attach attached
		invisibility possess possessed turned stable concentration reflect reflected redirect following recharge blindsight truesight slot dispel banish
		spell cast cantrip spellcaster spellcasting magic magical statistic size madness berserk rage polymorph transform
		move movement fly walk swim dash disengage dodge charge reach mount mounted rider ride darkness fog smoke cloud
		percent chance blind nearsighted target must weapon armor shield trait feature ability except instead use die dies killed slain destroyed explode`)
)

// hasHook reports whether a sentence has a word or a figure that rules could use.
func hasHook(tokens []string) bool {
	return slices.ContainsFunc(tokens, func(token string) bool {
		stem := strings.TrimSuffix(strings.TrimSuffix(token, "ing"), "ed")
		return hookWords[token] || hookWords[stem] || hookWords[stem+"e"] || isHarm(token) || token[0] == '+' || token[0] == '-'
	})
}

// isLore reports whether an entry is a paragraph about the creature, whose first words were taken for a name.
func (o *owner) isLore(e Entry, text string) bool {
	name := Plain(e.Name)
	if IsTitle(Title(e.Name)) || strings.Count(name, " ") < 3 || strings.Contains(name, "(") {
		return false
	}
	return !slices.ContainsFunc(o.sentences(name+". "+text), func(s sentence) bool {
		return slices.ContainsFunc(s.tokens, func(token string) bool { return !isLetter(token[0]) || loreBreakers[token] })
	})
}

// loreBreakers are words that only rules use.
var loreBreakers = newWordSet(conditionText, "damage hp save dc advantage disadvantage ac speed reaction action turn round must immune resistance target roll")

// isScenery reports whether words say only how something looks or feels. They may name those in the fight, and types of damage.
func isScenery(tokens []string) bool {
	for i, token := range tokens {
		priced := i+1 < len(tokens) && tokens[i+1] == "gp"
		if !isLetter(token[0]) && token != "1" && !priced || gateWords[token] || deedWords[token] || hasHook(tokens[i:i+1]) && token != "target" && token != "magical" && DamageTypesIn(token) == 0 {
			return false
		}
	}
	return true
}

// deedWords have no place in scenery.
var deedWords = newWordSet(`can not no never end last remain persist effect drop lose gain flee stop stuck hold held trapped age sleep speak see unable
	cumulative stack forced compelled every each per half double twice extra minute hour`)

// tail is the rest of a sentence, if it only says how what came before looks: "as vines wrap round it", "screaming".
func tail(_ *owner, tokens []string) (int, string) {
	length := len(tokens)
	if length > 2 && tokens[length-1] == "damage" && (tokens[length-2] == "half" || tokens[length-2] == "negate") {
		length -= 2 // as a terse save was spelt out
	}
	if (tailWords[tokens[0]] || strings.HasSuffix(tokens[0], "ing")) && length > 1 && isScenery(tokens[:length]) {
		return length, ""
	}
	return 0, ""
}

var tailWords = newWordSet("as by with from in inside into its")
