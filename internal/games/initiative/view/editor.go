package view

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"houserules/internal/content/fifth"
	"houserules/internal/engine/game"
	"houserules/internal/games/initiative"
	"houserules/internal/ui"
	"houserules/internal/ui/roster"
)

const mostFound = 8

func countInput(i int) string { return ui.Row("group", i) + "count" }

func edit(d *ui.Draft) (templ.Component, error) {
	c := d.Content.(*initiative.Content)
	members := templ.Component(templ.NopComponent)
	if len(c.Party) == 0 { // a setup file's own party stays as it is
		c.PartyName, members = roster.Edit(&d.Visit, c.PartyName)
	}
	for i := range c.Monsters {
		if count, err := strconv.Atoi(d.Form.Get(countInput(i))); err == nil {
			c.Monsters[i].Count = count
		}
		c.Monsters[i].Count = cmp.Or(c.Monsters[i].Count, 1)
	}
	search := d.Form.Get("monster.search")
	refused := d.Do(func(verb, what string) error {
		switch verb {
		case "group.remove":
			ui.RemoveRow(&c.Monsters, what)
		case "group.add":
			c.Monsters, search = append(c.Monsters, initiative.Group{Monster: what, Count: 1}), ""
		}
		return nil
	})
	var found []fifth.Creature
	kept, err := game.Take[fifth.Creature](d.Shelf, fifth.MonsterKind)
	if strings.TrimSpace(search) != "" {
		found = fifth.NewBestiary(kept...).Search(search)
	}
	return editor(c, search, found[:min(len(found), mostFound)], members), cmp.Or(refused, err)
}
