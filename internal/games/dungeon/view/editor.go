package view

import (
	"maps"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"houserules/internal/base/words"
	"houserules/internal/engine/game"
	"houserules/internal/games/dungeon"
	"houserules/internal/ui"
)

const partyPrefix = "party."

// editParty asks how many there are of each class, or for a solo variant which one.
func editParty(d *ui.Draft) (templ.Component, error) {
	content := d.Content.(*dungeon.Content)
	if solo := d.Options["solo"]; solo != "" && solo != "none" {
		fields := []game.Field{{Name: "class", Label: "Class", Kind: game.OneOf}}
		for class, id := range dungeon.ClassIDs {
			fields[0].Choices = append(fields[0].Choices, game.Choice{Value: id, Label: columnNames[class]})
		}
		values := game.Values{"class": words.Fold(content.Party(solo)[0])}
		maps.Copy(values, ui.Read(d.Form, partyPrefix, fields))
		content.Heroes = []string{values["class"]}
		return partyEditor(fields, values), nil
	}
	var fields []game.Field
	for class, id := range dungeon.ClassIDs {
		fields = append(fields, game.Field{Name: id, Label: columnNames[class], Kind: game.OneOf, Choices: game.Choices("0", "1", "2")})
	}
	if sent := ui.Read(d.Form, partyPrefix, fields); len(sent) == len(fields) && !maps.Equal(sent, census(content)) {
		content.Heroes = nil
		for _, id := range dungeon.ClassIDs {
			content.Heroes = append(content.Heroes, slices.Repeat([]string{id}, min(max(sent.Int(id), 0), 2))...)
		}
	}
	return partyEditor(fields, census(content)), nil
}

// census counts the heroes of each class, as far as the form can show.
func census(content *dungeon.Content) game.Values {
	counts, values := map[string]int{}, game.Values{}
	for _, name := range content.Party("") {
		counts[words.Fold(name)]++
	}
	for _, id := range dungeon.ClassIDs {
		values[id] = strconv.Itoa(min(counts[id], 2))
	}
	return values
}
