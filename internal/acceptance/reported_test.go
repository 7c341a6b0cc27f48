package acceptance

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"houserules/internal/base/testenv"
)

// TestReportedFiles runs each folder's case.json: a command, and a pattern for its JSON.
func TestReportedFiles(t *testing.T) {
	t.Parallel()
	cases, err := filepath.Glob(filepath.Join(testenv.Sample(t, "reported"), "*", "case.json"))
	if err != nil || len(cases) == 0 {
		t.Fatalf("there are no cases: %v", err)
	}
	for _, path := range cases {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			var c struct {
				What   string
				Args   []string
				Expect any
			}
			data, err := os.ReadFile(path)
			must(t, err)
			must(t, json.Unmarshal(data, &c))
			cmd := command(t, t.TempDir(), append(c.Args, "--json")...)
			cmd.Dir = filepath.Dir(path)
			stdout, stderr, code := try(t, cmd)
			var got any
			if code != 0 || json.Unmarshal([]byte(stdout), &got) != nil || !matches(c.Expect, got) {
				t.Errorf("%s\nwant %v\ngot exit code %d: %s%s", c.What, c.Expect, code, stdout, stderr)
			}
		})
	}
}

// matches compares objects on the pattern's keys, and lists element by element.
func matches(pattern, got any) bool {
	switch pattern := pattern.(type) {
	case map[string]any:
		object, ok := got.(map[string]any)
		for key, value := range pattern {
			ok = ok && matches(value, object[key])
		}
		return ok
	case []any:
		list, ok := got.([]any)
		return ok && slices.EqualFunc(pattern, list, matches)
	}
	return pattern == got
}
