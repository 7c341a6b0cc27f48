package acceptance

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/jsonschema-go/jsonschema"
	"github.com/rogpeppe/go-internal/testscript"

	"houserules/internal/app/catalogue"
	"houserules/internal/base/testenv"
)

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir: filepath.Join("testdata", "scripts"),
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("HOUSERULES_DATA", filepath.Join(env.WorkDir, "data"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// refused runs the program, and expects the exit code for bad input.
			"refused": func(ts *testscript.TestScript, _ bool, args []string) {
				if err := ts.Exec("houserules", args...); err == nil || err.Error() != "exit status 2" || ts.ReadFile("stdout") != "" {
					ts.Fatalf("got %v, want exit status 2 and no output", err)
				}
			},
		},
	})
}

func TestEveryStarterFileFitsTheSchemaAndPlays(t *testing.T) {
	t.Parallel()
	var schema jsonschema.Schema
	published, err := os.ReadFile(filepath.Join(testenv.Root(), "docs", "setup.schema.json"))
	must(t, err)
	must(t, json.Unmarshal(published, &schema))
	resolved, err := schema.Resolve(nil)
	must(t, err)
	for _, entry := range catalogue.All() {
		folder := t.TempDir()
		starter, path := run(t, folder, "new", entry.ID), filepath.Join(folder, "setup.yaml")
		must(t, os.WriteFile(path, []byte(starter), 0o600))
		var outcome struct {
			Over    bool
			Metrics map[string]float64
		}
		must(t, json.Unmarshal([]byte(run(t, folder, "play", path, "--bots", "heuristic", "--seed", "1", "--json")), &outcome))
		if !outcome.Over || len(outcome.Metrics) == 0 {
			t.Errorf("%s ends with %+v", entry.ID, outcome)
		}
		for text, valid := range map[string]bool{starter: true, starter + "\nunheard_of: 1\n": false} {
			var setup any
			asJSON, err := yaml.YAMLToJSON([]byte(text))
			must(t, err)
			must(t, json.Unmarshal(asJSON, &setup))
			if err := resolved.Validate(setup); (err == nil) != valid {
				t.Errorf("%s: the schema gives %v", entry.ID, err)
			}
		}
	}
}

func TestEveryCommandHasHelpWithAnExample(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for line := range strings.Lines(run(t, folder, "__complete", "")) {
		if name, _, described := strings.Cut(line, "\t"); described && name != "help" && name != "completion" {
			if help := run(t, folder, name, "--help"); !strings.Contains(help, "Examples:\n  houserules "+name) {
				t.Errorf("the help of %s has no example", name)
			}
		}
	}
}
