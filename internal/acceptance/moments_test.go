package acceptance

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web/webtest"
	"houserules/internal/base/dice"
	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
)

// corrected is what has been changed on purpose since it was recorded, as
// patterns of the differences that unlike reports.
var corrected = regexp.MustCompile(`^(` + strings.Join([]string{
	// Labels that did not say whether a figure is set or added to.
	`arena\.edits\.give\.fields\.\w+\.label `, `hosts\.edits\.numbers\.fields\.hp\.label `,
	// Other permanents can be removed too.
	`arena\.edits\.remove\.(label|title) is Remove from play, `,
	// An ability is put in the arena's terms, and not quoted.
	`arena\.moves\.ability:[\d:]+\.label is .*, and was Use “`, `arena\.prompt is [\w ]+: .*, and was [\w ]+: (When|At) `,
	// Cards are clearer about their one tap, a search and regeneration.
	`arena\.(view\.[\w.]+\.plays_as\.\d+|moves\.[\w:-]+\.label|prompt) is .*([Tt]ap this card for the round|search your deck|[Ss]hield .*, so that).*, and was `,
	// The form showed the first commander's standing orders for every commander.
	`hosts\.forms\.orders\.fields\.(piece\.choices\.\d+\.label|\w+\.default) `,
	// The game master is told who was called last, and an effect opens on its maker.
	`initiative\.forms\.(go-on\.label|effect\.fields\.who\.default) `,
	// A declaration opens with what was declared, and unfolds the fields in use.
	`initiative\.forms\.declare-\d+\.fields\.\w+\.(advanced|default) `,
	// Damage can be dealt to characters too, a kept encounter can be added, and the lair cannot be down.
	`initiative\.forms\.(hurt\.fields\.monster\.label|reinforce\.fields\.monster\.help) `, `initiative\.view\.combatants\.2\.state is <nil>, and was down$`,
	// An area's preview now warns of friends first.
	`hosts\.moves\.aim:\w+\.note is your own `,
	// What a piece has spent and is casting is now kept by the fight. The moves on offer and the marks show it.
	`hosts\.view\.pieces\.\d+\.(spent|reacted|legendary|resisted|focus|casting|seared|warded) is <nil>, `,
	// Aggressive and Nimble Escape are abilities like any other: use:aggressive and use:nimble-escape.
	`hosts\.moves\.(surge|slip) is <nil>, `,
	// A spell that deals no damage is not described by its damage.
	`hosts\.moves\.at:\d+\.note is no effect, and was no damage$`,
	// An option with nobody to aim at is not aimed at its maker.
	`hosts\.prompt is Maud: choose how to use Conjure Animals\., and was Maud: aim (A|Two|Four|Eight) [\w ]+\.$`,
}, "|") + `)`)

// amplified is what the note of a spell now says besides: its targets, what it leaves behind, and the concentration that it ends.
var amplified = regexp.MustCompile(`\d+ targets, |may stay at 1 hit point, |(Moonbeam|Spirit Guardians|Vampiric Touch), |, ends .*`)

// unaimed finds the label of an option that was aimed at its maker, as it is and as it was.
var unaimed = regexp.MustCompile(`^hosts\.moves\.at:\d+\.label is ((?:A|Two|Four|Eight) [\w ]+), and was (.+) at Maud$`)

func deliberate(game, difference string) bool {
	if labels := unaimed.FindStringSubmatch(game + difference); labels != nil {
		return labels[1] == labels[2]
	}
	_, change, _ := strings.Cut(difference, ".note is ")
	now, was, noted := strings.Cut(change, ", and was ")
	return corrected.MatchString(game+difference) || noted && game == "hosts" && amplified.ReplaceAllString(now, "") == was
}

// TestRecordedMomentsLookTheSameAndPlayOn must pass in every later version with
// the recordings unchanged.
func TestRecordedMomentsLookTheSameAndPlayOn(t *testing.T) {
	t.Parallel()
	for _, entry := range catalogue.All() {
		t.Run(entry.ID, func(t *testing.T) {
			t.Parallel()
			server, told := webtest.Serve(t, catalogue.All()), map[string]bool{}
			for _, data := range recordedIn(t, entry.ID) {
				var recordings []recording
				must(t, json.Unmarshal(data, &recordings))
				for _, r := range recordings {
					r.check(t, server, entry.Game, told)
				}
			}
		})
	}
}

func recordedIn(t *testing.T, folder string) (files [][]byte) {
	paths, err := filepath.Glob(filepath.Join("testdata", "play", folder, "*.zst"))
	if must(t, err); len(paths) == 0 {
		t.Fatalf("nothing of %s is recorded", folder)
	}
	unpacker, err := zstd.NewReader(nil)
	must(t, err)
	defer unpacker.Close()
	for _, path := range paths {
		data, err := unpacker.DecodeAll(read(t, path), nil)
		must(t, err)
		files = append(files, data)
	}
	return files
}

func (r recording) check(t *testing.T, server *webtest.Server, g *game.Game, told map[string]bool) {
	origin := recast[record.Origin](t, r.Origin)
	rules, err := g.DecodeRules(origin.Version, origin.Rules)
	must(t, err)
	for at, moment := range r.Steps {
		if moment.Shown == nil {
			continue
		}
		table, step := r.reopen(t, server, at)
		for i, was := range moment.Shown {
			token := webtest.HostToken
			if i > 0 {
				token = strconv.Itoa(i - 1)
			}
			now := webtest.Call[any](server, token, http.MethodGet, table.Path(), nil)
			for _, difference := range unlike("", was, now) {
				path, _, _ := strings.Cut(difference, " is ")
				if path = details.ReplaceAllString(path, ""); !told[path] && !deliberate(g.ID, difference) {
					told[path] = true
					t.Errorf("seed %d, step %d, seat %v: %.300s", origin.Seed, step.Version, was["seat"], difference)
				}
			}
		}
		if step.Kind == record.Edit {
			webtest.Call[any](server, webtest.HostToken, http.MethodPost, table.Path()+"/undo", nil)
		}
		for rolls := server.Look(table, webtest.HostToken).Rolls; len(rolls) > 0; {
			rolls = webtest.Call[webtest.Answer](server, webtest.HostToken, http.MethodPost, table.Path()+"/rolls", map[string]string{rolls[0].ID: "auto"}).Rolls
		}
		saved := recast[struct {
			Version int
			State   json.RawMessage
			Waiting *struct {
				Action struct {
					ID   string
					Seat int
					Form bool
				}
			}
		}](t, moment.Position)
		if w := saved.Waiting; w != nil && !w.Action.Form {
			if log := logOf(server.Look(table, strconv.Itoa(w.Action.Seat))); strings.Contains(fmt.Sprint(log), "could not be made: “"+w.Action.ID+"”") {
				t.Errorf("seed %d, step %d: the waiting move %s was dropped", origin.Seed, step.Version, w.Action.ID)
			}
		}
		data, err := g.MigrateState(game.Saved{Version: origin.Version, Data: origin.Rules}, game.Saved{Version: saved.Version, Data: saved.State})
		must(t, err)
		state, err := game.DecodeState(rules, data)
		must(t, err)
		playOut(t, rules, state)
	}
}

// reopen stores a moment as a table whose seats' tokens are their numbers. Where
// the moment refers to earlier steps, notes stand in for those that were not kept.
func (r recording) reopen(t *testing.T, server *webtest.Server, at int) (webtest.Table, record.Step) {
	header := recast[record.Header](t, r.Header)
	header.ID, header.Scripted, header.Over = fmt.Sprint(header.ID, at), true, r.Steps[at].Shown[0]["over"] == true
	for i := range header.Seats {
		holder := sha256.Sum256([]byte(strconv.Itoa(i)))
		header.Seats[i].Bot, header.Seats[i].Holder = "", hex.EncodeToString(holder[:16])
	}
	step := r.Steps[at].packed(t)
	steps := []record.Step{step}
	if steps[0].Version, steps[0].Parent = 1, 0; step.Waiting || step.Kind == record.Edit {
		steps = make([]record.Step, step.Version)
		for i := range steps {
			steps[i].Summary = record.Summary{Version: i + 1, Kind: record.Note}
		}
		for _, earlier := range r.Steps[max(0, at-2) : at+1] {
			kept := earlier.packed(t)
			steps[kept.Version-1] = kept
		}
	}
	must(t, server.Store.Create(header, recast[record.Origin](t, r.Origin), steps))
	return webtest.Table{ID: header.ID}, step
}

func (s recordedStep) packed(t *testing.T) record.Step {
	step, err := recast[record.Step](t, s.Step), error(nil)
	step.Position, err = record.Pack(s.Position)
	must(t, err)
	return step
}

func playOut(t *testing.T, rules game.Rules, s game.State) {
	bot, env, chance := rules.Heuristic(), new(game.Env), new(dice.Stream)
	env.Reseed(1)
	var moves []game.Move
	for made := 0; !game.Over(s); made++ {
		if made > 100_000 {
			t.Fatal("the bots cannot finish")
		}
		seat := s.Owes().First()
		moves = s.Moves(seat, moves[:0])
		s.Apply(seat, bot.Choose(s, seat, moves, chance), env)
	}
}

// keyed lists may gain items, and these fields tell their items apart.
var keyed = map[string]string{"moves": "id", "forms": "id", "edits": "id", "fields": "name", "choices": "value"}

// unlike lists all that was shown and has changed or gone. What is new is welcome.
func unlike(path string, was, now any) (differences []string) {
	switch was := was.(type) {
	case map[string]any:
		if now, ok := now.(map[string]any); ok {
			for name, field := range was {
				if key := keyed[name]; key != "" && !strings.HasPrefix(path, ".view") {
					field, now[name] = byKey(field, key), byKey(now[name], key)
				}
				if name == "marks" { // in any order
					field, now[name] = byKey(field, ""), byKey(now[name], "")
				}
				if name == "log" && path == "" {
					lines, _ := now[name].([]any)
					now[name] = lines[max(0, len(lines)-len(field.([]any))):]
				}
				if name != "version" {
					differences = append(differences, unlike(path+"."+name, field, now[name])...)
				}
			}
			return differences
		}
	case []any:
		if now, ok := now.([]any); ok && len(now) == len(was) {
			for i := range was {
				differences = append(differences, unlike(fmt.Sprint(path, ".", i), was[i], now[i])...)
			}
			return differences
		}
	}
	if reflect.DeepEqual(was, now) {
		return nil
	}
	return []string{fmt.Sprintf("%s is %v, and was %v", path, now, was)}
}

func byKey(list any, key string) map[string]any {
	items, _ := list.([]any)
	found := map[string]any{}
	for _, item := range items {
		name := item
		if fields, ok := item.(map[string]any); ok {
			name = fields[key]
		}
		found[fmt.Sprint(name)] = item
	}
	return found
}
