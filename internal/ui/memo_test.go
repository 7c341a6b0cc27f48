package ui

import (
	"strings"
	"testing"

	"github.com/a-h/templ"
)

func TestAMemoDrawsEachKeyOnceUntilItIsFull(t *testing.T) {
	var memo Memo[int]
	draw := func(key int, children string) string {
		var page strings.Builder
		if err := memo.Draw(key).Render(templ.WithChildren(t.Context(), templ.Raw(children)), &page); err != nil {
			t.Fatal(err)
		}
		return page.String()
	}
	if got := draw(1, "a") + draw(2, "b") + draw(1, "c"); got != "aba" {
		t.Errorf("it drew %q", got)
	}
	if draw(3, strings.Repeat("x", memoBytes)); draw(1, "d") != "d" {
		t.Error("a full memo kept its old drawings")
	}
}
