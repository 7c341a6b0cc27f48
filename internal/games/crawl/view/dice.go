package view

import (
	"strconv"
	"strings"

	"houserules/internal/engine/game"
	"houserules/internal/ui"
)

// marks reads a face's label, such as "2 swords", as how many of which drawing.
func marks(label string) (count int, drawing string) {
	number, word, counted := strings.Cut(label, " ")
	if count, _ = strconv.Atoi(number); !counted {
		count, word = 1, label
	}
	return count, drawings[strings.TrimSuffix(word, "s")]
}

// drawings fill a box from -10 to 10.
var drawings = map[string]string{
	"sword":     "M0-11l2.6 3.5v10.5h3.4v2.4h-4.6v5.6h-2.8v-5.6h-4.6v-2.4h3.4v-10.5z",
	"star":      "M0-10l2.9 6.5 7.1.7-5.3 4.8 1.5 7-6.2-3.6-6.2 3.6 1.5-7-5.3-4.8 7.1-.7z",
	"eye":       "M-10 0q10-12 20 0-10 12-20 0zM0-4a4 4 0 100 8 4 4 0 000-8zM0-2a2 2 0 100 4 2 2 0 000-4z",
	"hand":      "M-4 10l-6-9 2-1.5 3 3v-10h2.4v7h.8v-9.5h2.4v9.5h.8v-8.5h2.4v8.5h.8v-6h2.4v11l-2 5.5z",
	"skull":     "M0-9c-11 0-11 12-5 13v5h10v-5c6-1 6-13-5-13zM-3.5-3.5a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6zM3.5-3.5a2.3 2.3 0 100 4.6 2.3 2.3 0 000-4.6z",
	"explosion": "M0-11l2.5 6 6.5-3-3 6.5 5 2.5-6 2 2 7-6-4-3.5 5-1-6.5-7 1 4.5-5-4-5.5 6.5 1z",
	"disabled":  "M-9 1l3-3 4 4 8-9 3 3-11 12z",
}

// markAt lays out the marks on a face: swords side by side, the rest as pips are.
func markAt(i, count int, label string) string {
	if strings.Contains(label, "sword") {
		return ui.At(16+(float64(i)-float64(count-1)/2)*26/float64(count+1)*1.2, 16) + " scale(" + ui.N(1.1-0.13*float64(count)) + ")"
	}
	place := [][][2]float64{{{16, 16}}, {{10.5, 10.5}, {21.5, 21.5}}, {{16, 9.5}, {9.5, 22}, {22.5, 22}}}[count-1][i]
	return ui.At(place[0], place[1]) + " scale(" + ui.N(min(1, 1.3/float64(min(count, 2)))) + ")"
}

var dieNames = map[rune]game.Choice{
	'Y': {Value: "yellow", Label: "Yellow die"}, 'O': {Value: "orange", Label: "Orange die"},
	'R': {Value: "red", Label: "Red die"}, 'P': {Value: "purple", Label: "Purple die"},
}
