package acceptance

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestReadersReportWhatTheyRead(t *testing.T) {
	t.Parallel()
	var bulk bytes.Buffer
	packer := gzip.NewWriter(&bulk)
	_, err := packer.Write([]byte(`{"object":"card","name":"Owl","type_line":"Land"}` + "\n" + `{"object":"card","name":"Elk","type_line":"Land"}` + "\n"))
	must(t, errors.Join(err, packer.Close()))
	for command, c := range map[string]struct{ file, want string }{
		"party": {"Name;AC;HP\nUlla;16;0/31\n", `[{"name": "Ulla", "ac": 16, "hp": 31, "hp_now": 0}]`},
		"cards": {bulk.String(), `[{"name": "Owl"}, {"name": "Elk"}]`},
		"monsters": {
			"Heron\nSmall beast\nAC 12\nHP 9\nSTR 8 DEX 14 CON 10 INT 2 WIS 12 CHA 6\nSaving Throws Wis +3\nSkills Stealth +4",
			`[{"saves": {"wisdom": 3, "dexterity": 2}, "skills": {"stealth": 4}}]`,
		},
	} {
		path := filepath.Join(t.TempDir(), "file")
		must(t, os.WriteFile(path, []byte(c.file), 0o600))
		stdout := run(t, t.TempDir(), command, path, "--json")
		var want, got any
		must(t, errors.Join(json.Unmarshal([]byte(c.want), &want), json.Unmarshal([]byte(stdout), &got)))
		if !matches(want, got) {
			t.Errorf("%s gives %s, want %s", command, stdout, c.want)
		}
	}
}

func TestNamesReachReportsOnOneLine(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "journey.yaml")
	must(t, os.WriteFile(path, []byte(`game: montage
regions: [{name: "Grey\a\nMoor", navigation_dc: 10}]
legs: [[Grey Moor], [Grey Moor], [Grey Moor]]
party: [{name: "Ulla\e\r\nReed"}]
`), 0o600))
	log := run(t, t.TempDir(), "play", path, "--bots", "heuristic", "--seed", "1")
	if strings.ContainsAny(log, "\a\x1b\r") || !strings.Contains(log, "Grey Moor") || !strings.Contains(log, "Ulla Reed") {
		t.Errorf("the log is %q", log)
	}
}
