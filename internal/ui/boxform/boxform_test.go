package boxform

import (
	"net/url"
	"strings"
	"testing"

	"houserules/internal/content/box"
	"houserules/internal/engine/game"
	"houserules/internal/engine/shelf"
	"houserules/internal/storage/sqlite"
	"houserules/internal/ui"
)

func TestCorrecting(t *testing.T) {
	b := &box.Box{
		Game: "sample",
		Kinds: []box.Kind{{Name: "monsters", Most: 9, Fields: []game.Field{
			{Name: "name", Label: "Name", Kind: game.Line}, {Name: "hp", Label: "Hit points", Kind: game.Number, Min: 1, Max: 9},
		}}},
		Cards: box.Shipped([]byte("monsters: {rat: {name: Rat, hp: 2, stand_in: hp}}")),
		Check: func([]box.Card) error { return nil },
	}
	s, err := sqlite.InMemory(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	keep := shelf.New(s)
	edit := func(id, name, hp string) url.Values {
		return url.Values{"open.monsters": {id}, "monsters." + id + ".name": {name}, "monsters." + id + ".hp": {hp}}
	}
	file := func(text string) []ui.File { return []ui.File{{Name: "mine.yaml", Data: []byte(text)}} }
	for _, step := range []struct {
		visit       ui.Visit
		says, cards string // a stand-in has a question mark
	}{
		{ui.Visit{Form: edit("rat", "Rat", "2"), Actions: []string{"save"}, Library: keep}, "Saved.", "Rat 2?"},
		{ui.Visit{Form: edit("rat", "Rat", "2"), Actions: []string{"confirm"}, Library: keep}, "corrected", "Rat 2"},
		{ui.Visit{Form: edit("rat", "Rat", "10"), Actions: []string{"save"}, Library: keep}, "1 to 9", "Rat 2"},
		{ui.Visit{Form: edit("rat", "Rat", "3"), Actions: []string{"save"}}, "Only the host", "Rat 2"},
		{ui.Visit{Form: edit(newCard, "Big Bat", "4"), Actions: []string{"save"}, Library: keep}, "open:big_bat", "Rat 2, Big Bat 4"},
		{ui.Visit{Form: edit(newCard, "rat", "4"), Actions: []string{"save"}, Library: keep}, "already", "Rat 2, Big Bat 4"},
		{ui.Visit{Files: file("monsters: {rat: {hp: 5}, big_bat: {hp: 0}}"), Library: keep}, "mine.yaml: Big Bat, hp", "Rat 2, Big Bat 4"},
		{ui.Visit{Files: file("monsters: {big_bat: {hp: 6}}"), Library: keep}, "Saved.", "Rat 2, Big Bat 6"},
		{ui.Visit{Form: edit("rat", "Rat", "2"), Actions: []string{"reset"}, Library: keep}, "stand-in", "Rat 2?, Big Bat 6"},
	} {
		var page strings.Builder
		step.visit.Shelf, step.visit.Context = keep.Read, t.Context()
		if err := Tool(b.Game, "Cards", func() *box.Box { return b }).Page(&step.visit).Render(t.Context(), &page); err != nil {
			t.Fatal(err)
		}
		cards, err := b.Open(keep.Read, nil)
		var got []string
		for _, c := range cards {
			got = append(got, c.Name()+" "+c.Values["hp"]+strings.Repeat("?", len(c.StandIn)))
		}
		if err != nil || strings.Join(got, ", ") != step.cards || !strings.Contains(page.String(), step.says) {
			t.Fatalf("want %q and %q, got %q, %v and\n%s", step.cards, step.says, got, err, &page)
		}
	}
}
