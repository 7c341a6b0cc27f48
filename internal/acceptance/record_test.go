package acceptance

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"houserules/internal/app/web/webtest"
	"houserules/internal/engine/game"
	"houserules/internal/engine/record"
	"houserules/internal/storage/sqlite"
)

var recordTo = flag.String("record", "", "play the setups of testdata/play/GAME/NAME.yaml, and add NAME.zst: give GAME/NAME")

// A recording is some moments of one table.
type recording struct {
	Header, Origin json.RawMessage
	Steps          []recordedStep
}

// A recordedStep is a step of an export, unpacked so that a whole recording
// compresses well. A step that is only another's parent shows nothing.
type recordedStep struct {
	Step     map[string]json.RawMessage
	Position json.RawMessage
	Shown    []map[string]any // to the host, and then to each seat
}

// TestRecord uses a build from outside, so any release can be recorded. Of the
// library it keeps the whole database, and of a game some moments.
func TestRecord(t *testing.T) {
	if *recordTo == "" {
		t.Skip("there is no -record")
	}
	path := filepath.Join("testdata", "play", *recordTo)
	r := &recorder{process: serve(t, t.TempDir()), tried: map[string]int{}, seen: map[string]bool{}}
	r.stock()
	var recordings []recording
	for i, setup := range strings.Split(string(read(t, path+".yaml")), "\n---\n") {
		r.chance = rand.New(rand.NewPCG(uint64(i), 0))
		recordings = append(recordings, r.record(setup))
	}
	data, err := json.Marshal(recordings)
	must(t, err)
	if filepath.Dir(*recordTo) == "library" {
		must(t, r.cmd.Process.Signal(os.Interrupt))
		must(t, r.cmd.Wait())
		data = read(t, filepath.Join(r.data, sqlite.FileName))
	}
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	must(t, err)
	file, err := os.OpenFile(path+".zst", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	must(t, err)
	_, err = file.Write(packer.EncodeAll(data, nil))
	must(t, cmp.Or(err, file.Close()))
	t.Log("reached:", slices.Sorted(maps.Keys(r.seen)))
}

func read(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

type recorder struct {
	*process
	chance *rand.Rand
	tried  map[string]int  // how often each kind of move has been made
	seen   map[string]bool // the traits of the moments kept
}

// stock fills the library through the host's pages. Each line of pages.txt is
// an address, its form, and any file to send as INPUT=NAME.
func (r *recorder) stock() {
	folder := filepath.Join("testdata", "play", "library")
	for line := range strings.Lines(string(read(r.T, filepath.Join(folder, "pages.txt")))) {
		parts := strings.Split(strings.TrimSpace(line), " | ")
		values, err := url.ParseQuery(parts[1])
		must(r.T, err)
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		for name := range values {
			must(r.T, form.WriteField(name, values.Get(name)))
		}
		for _, upload := range parts[2:] {
			input, name, _ := strings.Cut(upload, "=")
			file, err := form.CreateFormFile(input, name)
			must(r.T, err)
			_, err = file.Write(read(r.T, filepath.Join(folder, name)))
			must(r.T, err)
		}
		must(r.T, form.Close())
		request, err := http.NewRequestWithContext(r.T.Context(), http.MethodPost, r.URL+parts[0], &body)
		must(r.T, err)
		request.Header = http.Header{"Cookie": {"houserules_host=" + webtest.HostToken}, "Content-Type": {form.FormDataContentType()}}
		response, err := http.DefaultClient.Do(request)
		must(r.T, err)
		if must(r.T, response.Body.Close()); response.StatusCode != http.StatusOK {
			r.T.Fatalf("%s: %s", line, response.Status)
		}
	}
}

var staging = regexp.MustCompile(`(?m)^# (edit|move) (\S+) ?(.*)$`)

// stage follows a setup's comments, "# edit FORM VALUES" and "# move ID", to a position that chance seldom finds.
func (r *recorder) stage(setup string, table webtest.Table) {
	for _, line := range staging.FindAllStringSubmatch(setup, -1) {
		if line[1] == "edit" {
			webtest.Call[any](r.Server, webtest.HostToken, http.MethodPost, table.Path()+"/edits", map[string]any{"form": line[2], "values": json.RawMessage(line[3])})
			continue
		}
		token := table.Seats[0].Token
		webtest.Call[any](r.Server, token, http.MethodPost, table.Path()+"/moves", map[string]any{"decision": r.Look(table, token).Decision, "move": line[2]})
	}
}

// record plays a table for a while and has bots finish it.
func (r *recorder) record(setup string) recording {
	table, shown := r.Create(setup), map[int][]map[string]any{}
	tokens := []string{webtest.HostToken}
	for _, seat := range table.Seats {
		tokens = append(tokens, seat.Token)
	}
	r.stage(setup, table)
	const turns = 500
	for turn := 0; ; turn++ {
		var sights []map[string]any
		for _, token := range tokens {
			sights = append(sights, webtest.Call[map[string]any](r.Server, token, http.MethodGet, table.Path(), nil))
		}
		if version := sights[0]["version"].(float64); version != sights[len(tokens)-1]["version"] {
			continue // a clock ran out, or a bot moved
		} else if shown[int(version)] = sights; sights[0]["over"] == true {
			break
		}
		if turn > turns+20 {
			r.T.Fatalf("the bots cannot finish %s: %v", setup, sights[0]["log"])
		}
		seat, call, body := 0, "/finish", any(nil)
		if turn < turns {
			seat, call, body = r.choose(recast[[]sight](r.T, sights))
		} else if turn > turns {
			call = "/resume"
		}
		_, _, err := r.Try(tokens[seat], http.MethodPost, table.Path()+call, body) // a form may well be refused
		must(r.T, err)
	}
	return r.sift(table, shown)
}

// recast reads one value's JSON as another type.
func recast[T any](t testing.TB, from any) (to T) {
	data, err := json.Marshal(from)
	must(t, err)
	must(t, json.Unmarshal(data, &to))
	return to
}

// A sight is what the recorder reads of an answer.
type sight struct {
	webtest.Answer
	Rolls []struct {
		ID           string
		Count, Sides int
	}
	Forms, Edits []struct {
		ID     string
		Fields []game.Field
	}
}

var (
	givesUp = regexp.MustCompile(`^(concede|give_up|finish:|lost$|won$|yield)`)
	details = regexp.MustCompile(`[A-Z]+[0-9]+|[0-9]+`)
)

// choose favours the kinds of move least tried, with an edit, a form or an undo now and then.
func (r *recorder) choose(sights []sight) (seat int, call string, body any) {
	luck, options := r.chance.IntN(50), map[string][]func(){}
	offer := func(id string, who int, path string, with any) {
		if kind := details.ReplaceAllString(id, ""); !givesUp.MatchString(id) {
			options[kind] = append(options[kind], func() { seat, call, body = who, path, with })
		}
	}
	for who, s := range sights {
		for _, roll := range s.Rolls {
			faces := strings.Repeat(fmt.Sprint(1+r.chance.IntN(roll.Sides), " "), roll.Count)
			offer("roll", who, "/rolls", map[string]string{roll.ID: []string{faces, "auto"}[luck%2]})
		}
		for _, move := range s.Moves {
			if move.Label != "End the fight" {
				offer(move.ID, who, "/moves", map[string]any{"decision": s.Decision, "move": move.ID})
			}
		}
		for _, form := range slices.Concat(s.Forms, s.Edits) {
			if luck < 6 {
				offer(form.ID, who, []string{"/edits", "/forms"}[min(who, 1)], map[string]any{"form": form.ID, "values": r.fill(form.Fields)})
			}
		}
	}
	if luck == 6 || len(options) == 0 {
		return 0, []string{"/undo", "/resume"}[luck%2], nil
	}
	best, least := "", math.Inf(1)
	for _, kind := range slices.Sorted(maps.Keys(options)) {
		if wait := r.chance.ExpFloat64() * float64(1+r.tried[kind]); wait < least {
			best, least = kind, wait
		}
	}
	r.tried[best]++
	options[best][r.chance.IntN(len(options[best]))]()
	return seat, call, body
}

func (r *recorder) fill(fields []game.Field) game.Values {
	values := game.Values{}
	for _, f := range fields {
		switch {
		case len(f.Choices) > 0:
			values[f.Name] = f.Choices[r.chance.IntN(len(f.Choices))].Value
		case f.Kind == game.Switch:
			values[f.Name] = []string{"yes", "no"}[r.chance.IntN(2)]
		case f.Default != "":
		case f.Kind == game.Number:
			values[f.Name] = strconv.Itoa(min(f.Max, max(f.Min, 1+r.chance.IntN(15))))
		case f.Kind == game.Dice:
			values[f.Name] = "2d6"
		case !f.Optional:
			values[f.Name] = "Fog"
		}
	}
	return values
}

// sift keeps the end, and the moments that show something new.
func (r *recorder) sift(table webtest.Table, shown map[int][]map[string]any) recording {
	var export struct {
		Header, Origin json.RawMessage
		Steps          []map[string]json.RawMessage
	}
	must(r.T, json.Unmarshal([]byte(run(r.T, r.data, "saves", "export", table.ID)), &export))
	kept := map[int]recordedStep{}
	unpacked := func(version int) recordedStep {
		step := recordedStep{Step: maps.Clone(export.Steps[version-1])}
		must(r.T, recast[record.Packed](r.T, step.Step["position"]).Unpack(&step.Position))
		delete(step.Step, "position")
		return step
	}
	for _, version := range slices.Sorted(maps.Keys(shown)) {
		summary, known := recast[record.Summary](r.T, export.Steps[version-1]), len(r.seen)
		if summary.Kind == record.Note {
			continue
		}
		step := unpacked(version)
		r.notice("", recast[any](r.T, step.Position))
		r.notice("", map[string]any{"kind": string(summary.Kind)})
		if len(r.seen) == known && shown[version][0]["over"] != true {
			continue
		}
		for _, s := range shown[version] {
			s["log"] = slices.DeleteFunc(s["log"].([]any), func(line any) bool { return line.(map[string]any)["version"] != float64(version) })
		}
		step.Shown = shown[version]
		if kept[version] = step; summary.Kind == record.Edit && kept[summary.Parent].Step == nil {
			kept[summary.Parent] = unpacked(summary.Parent)
		}
	}
	result := recording{Header: export.Header, Origin: export.Origin}
	for _, version := range slices.Sorted(maps.Keys(kept)) {
		result.Steps = append(result.Steps, kept[version])
	}
	return result
}

var telling = regexp.MustCompile(`\.(kind|step|phase|stage|fate|ending|outcome|deed|spell|style)$`)

// notice lists a position's traits: the fields in use, and the values of those that say what is going on.
func (r *recorder) notice(path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, field := range value {
			if key != "log" && key != "values" && key != "prompt" && key != "why" && key != "chance" {
				r.notice(path+"."+details.ReplaceAllString(key, ""), field)
			}
		}
	case []any:
		for _, item := range value {
			r.notice(path, item)
		}
	default:
		if telling.MatchString(path) {
			r.seen[fmt.Sprint(path, "=", value)] = true
		} else if value != 0.0 && value != false {
			r.seen[path] = true
		}
	}
}
