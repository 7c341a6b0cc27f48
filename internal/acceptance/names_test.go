package acceptance

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
)

func TestAMonstersNameIsOnlyText(t *testing.T) {
	t.Parallel()
	const script, formula = "<script>alert(1)</script>", "=1+1"
	cook, err := os.ReadFile(filepath.Join("testdata", "manual", "cook.txt"))
	must(t, err)
	file := filepath.Join(t.TempDir(), "monsters.txt")
	named := func(name string) string { return strings.NewReplacer("Camp Cook", name).Replace(string(cook)) }
	must(t, os.WriteFile(file, []byte(named(script)+"\n"+named(formula)), 0o600))

	host := webtest.Serve(t, catalogue.All()).Host(webtest.Laptop).Go("/tools/library").Upload("[name=upload]", file)
	onlyText := func() {
		t.Helper()
		if host.AwaitText("#main", script).AwaitText("#main", formula).Has("#main script") {
			t.Errorf("%s holds a script", webtest.Eval[string](host, "location.pathname"))
		}
	}
	onlyText()
	host.Start("initiative", "{game: initiative, monsters: [{monster: '"+script+"'}, {monster: '"+formula+"'}]}")
	onlyText()
	host.Start("hosts", "{game: hosts, sides: [{units: [{monster: '"+script+"', count: 1}]}, {units: [{monster: '"+formula+"'}]}]}")
	onlyText()
	host.Tap("[data-panel=menu]").Tap("[data-post=finish]").Await("#result").Tap("[data-panel=menu]").Tap("[data-panel=history]")
	onlyText()
	for _, download := range []string{"files/report.md", "files/setup.json", "export"} {
		text := webtest.Eval[string](host, "fetch(location.pathname + '/' + %s).then(r => r.text())", download)
		if strings.Contains(text, "<script>") || !strings.Contains(text, "alert(1)") {
			t.Errorf("%s is %.300s", download, text)
		}
	}
}
