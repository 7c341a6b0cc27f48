package abridge

import (
	"fmt"
	"strings"
	"testing"
)

var filler = strings.Repeat("x", smallest)

func TestOnlyWhatChangedIsSentAgain(t *testing.T) {
	draw := func(second string) string {
		return `<div id="main"><input id="name" value="` + filler + `"><svg id="map"><g class="a" id="a&amp;b"><g>` + filler + `</g><path/></g>` +
			`<g id="second"><title>&lt;/g&gt;</title>` + second + filler + `</g></svg><p id="short">Hi</p></div>`
	}
	first, receipt := Page([]byte(draw("1")), "")
	if string(first) != draw("1") {
		t.Errorf("with no receipt, the page is %s", first)
	}
	want := strings.Replace(draw("2"), `<g class="a" id="a&amp;b"><g>`+filler+`</g><path/></g>`, `<g id="a&amp;b" data-same></g>`, 1)
	second, receipt := Page([]byte(draw("2")), receipt)
	if string(second) != want {
		t.Errorf("got  %s\nwant %s", second, want)
	}
	if third, _ := Page([]byte(draw("2")), receipt); string(third) != `<div id="main" data-same></div>` {
		t.Errorf("an unchanged page is %s", third)
	}
	if back, _ := Page([]byte(draw("1")), receipt); !strings.Contains(string(back), "1"+filler) || !strings.Contains(string(back), "data-same") {
		t.Errorf("a receipt should cover what was left out, and not what has gone: %s", back)
	}
}

func TestAGarbledReceiptGetsTheWholePage(t *testing.T) {
	page := `<p id="p">` + filler + `</p>`
	for _, receipt := range []string{"?", "AAAA", strings.Repeat("A", 1001)} {
		if got, _ := Page([]byte(page), receipt); string(got) != page {
			t.Errorf("with %.8q, the page is %s", receipt, got)
		}
	}
}

func TestAReceiptFitsInAHeader(t *testing.T) {
	var page []byte
	for i := range 2 * maxDigests {
		page = fmt.Appendf(page, `<p id="p%d">%s</p>`, i, filler)
	}
	_, receipt := Page(page, "")
	again, _ := Page(page, receipt)
	if left := strings.Count(string(again), "data-same"); len(receipt) > 16<<10 || left != maxDigests {
		t.Errorf("a receipt of %d bytes left out %d elements", len(receipt), left)
	}
}
