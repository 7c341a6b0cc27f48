package web_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/jsonschema-go/jsonschema"

	"houserules/internal/app/catalogue"
	"houserules/internal/app/web"
	"houserules/internal/app/web/webtest"
	"houserules/internal/base/testenv"
)

type response struct {
	Ref     string `json:"$ref"`
	Content map[string]struct{ Schema *jsonschema.Schema }
}

type openAPI struct {
	Paths      map[string]map[string]json.RawMessage
	Components struct {
		Responses map[string]response
		Schemas   map[string]*jsonschema.Schema
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// forbidExtras makes a schema refuse any field that it does not describe.
func forbidExtras(s *jsonschema.Schema) {
	if s.Items != nil {
		forbidExtras(s.Items)
	}
	for _, property := range s.Properties {
		forbidExtras(property)
		s.AdditionalProperties = &jsonschema.Schema{Not: &jsonschema.Schema{}}
	}
}

func readOpenAPI(t *testing.T) (spec openAPI) {
	source, err := os.ReadFile(filepath.Join(testenv.Root(), "docs", "openapi.yaml"))
	must(t, err)
	data, err := yaml.YAMLToJSON([]byte(strings.ReplaceAll(string(source), "#/components/schemas/", "#/$defs/")))
	must(t, err)
	must(t, json.Unmarshal(data, &spec))
	for _, schema := range spec.Components.Schemas {
		forbidExtras(schema)
	}
	return spec
}

func (spec openAPI) check(t *testing.T, method, path string, status int, body []byte) {
	t.Helper()
	var operation struct{ Responses map[string]response }
	must(t, json.Unmarshal(spec.Paths[path][strings.ToLower(method)], &operation))
	described, ok := operation.Responses[strconv.Itoa(status)]
	if !ok {
		described = spec.Components.Responses[filepath.Base(operation.Responses["default"].Ref)]
	}
	if len(described.Content) == 0 && len(body) > 0 {
		t.Errorf("%s %s answers %s", method, path, body)
	}
	for _, content := range described.Content {
		var value any
		must(t, json.Unmarshal(body, &value))
		content.Schema.Defs = spec.Components.Schemas
		schema, err := content.Schema.Resolve(nil)
		must(t, err)
		if err := schema.Validate(value); err != nil {
			t.Errorf("%s %s: %v", method, path, err)
		}
	}
}

func TestTheOpenAPIFileDescribesTheServer(t *testing.T) {
	spec, s := readOpenAPI(t), webtest.Serve(t, catalogue.All())
	table, tried := s.Create("{game: montage, own_dice: yes}"), map[string]bool{}
	gm, player := table.Seats[0].Token, table.Seats[1].Token
	call := func(want int, token, route string, body any) (answer webtest.Answer) {
		t.Helper()
		method, path, _ := strings.Cut(route, " ")
		status, data, err := s.Try(token, method, strings.Replace(path, "{table}", table.ID, 1), body)
		if tried[route] = true; err != nil || status != want {
			t.Fatalf("%s: %d %s, %v", route, status, data, err)
		}
		spec.check(t, method, path, status, data)
		_ = json.Unmarshal(data, &answer)
		return answer
	}
	const at = " /api/tables/{table}"
	for _, entry := range catalogue.All() {
		made := s.Create("game: " + entry.ID)
		for _, token := range []string{webtest.HostToken, made.Seats[0].Token} {
			status, data, err := s.Try(token, "GET", made.Path(), nil)
			must(t, err)
			spec.check(t, "GET", at[1:], status, data)
		}
	}
	call(201, webtest.HostToken, "POST /api/tables", "game: montage")
	call(422, webtest.HostToken, "POST /api/tables", "game: chess")
	call(200, gm, "POST"+at+"/moves", map[string]any{"decision": call(200, gm, "GET"+at, nil).Decision, "move": "navigate:1"})
	call(200, gm, "POST"+at+"/forms", map[string]any{"form": "story-1", "values": map[string]any{"weather": "Rain"}})
	waiting := call(200, player, "POST"+at+"/moves", map[string]any{"decision": call(200, player, "GET"+at, nil).Decision, "move": "roll"})
	call(200, player, "POST"+at+"/rolls", map[string]any{waiting.Rolls[0].ID: "12"})
	call(200, webtest.HostToken, "POST"+at+"/edits", map[string]any{"form": "dc", "values": map[string]any{"dc": 10}})
	for _, action := range []string{"/undo", "/resume", "/finish"} {
		call(403, gm, "POST"+at+action, nil)
		call(200, webtest.HostToken, "POST"+at+action, nil)
	}
	next, err := s.Events(t.Context(), table, gm)
	must(t, err)
	event, err := next()
	must(t, err)
	spec.check(t, "GET", at[1:]+"/events", 200, event)
	call(204, webtest.HostToken, "DELETE"+at, nil)
	call(404, gm, "GET"+at+"/events", nil)

	var described []string
	for path, operations := range spec.Paths {
		for method := range operations {
			if method != "parameters" {
				described = append(described, strings.ToUpper(method)+" "+path)
			}
		}
	}
	slices.Sort(described)
	if served := web.APIRoutes(); !slices.Equal(described, served) || !slices.Equal(slices.Sorted(maps.Keys(tried)), served) {
		t.Errorf("the server has %q, the file %q, and this test %v", served, described, tried)
	}
}
