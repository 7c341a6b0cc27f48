// Package portrait gives creatures and characters an emoji for their tokens.
package portrait

import (
	"slices"
	"strings"

	"houserules/internal/base/words"
)

// emblems pairs an emoji with words of a creature's name. The first match wins.
var emblems = [][2]string{
	{"💀", "skeleton"}, {"☠️", "lich"}, {"🧌", "troll"}, {"🐛", "crawler"}, {"🦠", "ooze"},
	{"⚔️", "fighter"}, {"🧟", "zombie ghoul ghast"}, {"⚰️", "wight mummy"}, {"👻", "ghost specter wraith shadow"},
	{"🧛", "vampire"}, {"⚔️", "veteran gladiator"}, {"🐉", "dragon wyvern hydra"}, {"🦎", "kobold lizard lizardfolk basilisk"},
	{"👺", "goblin hobgoblin"}, {"👹", "orc oni ogre"}, {"🐻", "bugbear bear owlbear werebear"}, {"🐕", "gnoll hyena jackal mastiff dog hound"},
	{"🐺", "wolf worg werewolf"}, {"🐎", "centaur horse warhorse pony nightmare pegasus"}, {"🦄", "unicorn"},
	{"🦅", "eagle griffon hippogriff hawk roc vulture harpy"}, {"🕷️", "spider ettercap drider"}, {"🐍", "snake naga medusa"},
	{"🐀", "rat rats wererat"}, {"🦇", "bat bats stirge"}, {"🐗", "boar wereboar"}, {"🐘", "elephant mammoth"}, {"🐂", "minotaur gorgon"},
	{"🦁", "lion tiger panther manticore chimera"}, {"🐊", "crocodile"}, {"🦈", "shark sahuagin"}, {"🦂", "scorpion"}, {"🦍", "ape baboon"},
	{"🛡️", "guard"}, {"⚜️", "knight"}, {"👑", "noble"}, {"🪓", "berserker duergar barbarian"}, {"🏹", "scout archer"}, {"🔨", "thug"},
	{"🗡️", "bandit spy assassin rogue"}, {"🧙", "mage archmage hag wizard"}, {"☀️", "priest cleric"}, {"🙏", "acolyte"}, {"🕯️", "cultist cult"},
	{"🌿", "druid dryad"}, {"🌾", "commoner"}, {"🪶", "tribal"}, {"🧝", "drow elf"}, {"⛏️", "gnome dwarf"},
	{"🔥", "fire magma magmin salamander azer efreeti"}, {"❄️", "frost ice"}, {"🌊", "water merfolk merrow"},
	{"😇", "angel"}, {"😈", "demon devil imp"}, {"👻", "spirit"}, {"🦅", "bird drake"}, {"🐈", "cat"}, {"🦖", "dinosaur"}, {"🐛", "wurm insect"},
	{"🗿", "golem thopter"}, {"🧱", "wall"}, {"🌳", "treefolk"}, {"🐟", "fish serpent"}, {"🧞", "djinn"}, {"🪄", "shaman artificer"},
	{"⚔️", "warrior soldier"}, {"🗡️", "thief"}, {"🍀", "halfling"},
}

var typeEmblems = map[string]string{
	"aberration": "👁️", "beast": "🐾", "celestial": "😇", "construct": "🗿", "dragon": "🐉", "elemental": "🌪️", "fey": "🧚",
	"fiend": "😈", "giant": "🧌", "monstrosity": "🦑", "ooze": "🦠", "plant": "🌳", "swarm": "🐝", "undead": "💀",
}

// Of picks an emoji by a creature's name, or else by its type. It is empty if neither is known.
func Of(name, kind string) string {
	parts := strings.Fields(words.Fold(name))
	for _, pair := range emblems {
		for word := range strings.FieldsSeq(pair[1]) {
			if slices.Contains(parts, word) {
				return pair[0]
			}
		}
	}
	return typeEmblems[kind]
}
