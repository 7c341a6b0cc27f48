package room

import (
	"encoding/json"
	"strings"
	"testing"

	"houserules/internal/games/crawl"
)

func run(args string) (string, error) {
	var out strings.Builder
	command := Commands()[0]
	command.SetArgs(strings.Fields(args))
	command.SetOut(&out)
	command.SetErr(&out)
	err := command.Execute()
	return out.String(), err
}

func TestRoom(t *testing.T) {
	out, err := run("--squares 26 --level 1 --json")
	var room crawl.Room
	if err != nil || json.Unmarshal([]byte(out), &room) != nil || len(room.Monsters) != 3 || room.Chests != 2 || room.Monsters[0].Level != 1 {
		t.Errorf("got %s, %v", out, err)
	}
	if out, _ := run("--squares 9"); !strings.Contains(out, "Monsters   1: ") || !strings.Contains(out, "Chests     0") {
		t.Errorf("got %s", out)
	}
	for _, bad := range []string{"", "--squares 122", "--squares -1", "--squares 9 --level 4"} {
		if _, err := run(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
