// Command generate rewrites the files that are derived from the code: each
// game's table of options, the JSON Schema of setup files, the list of
// third-party modules, and the copies of icons and fonts.
package main

//go:generate go tool templ generate -path ../.. -log-level warn
//go:generate go run . ../../..

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"houserules/internal/app/catalogue"
	"houserules/internal/engine/game"
	"houserules/internal/engine/setup"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate TOP-FOLDER")
	}
	if err := errors.Join(copyFonts(os.Args[1]), copyIcons(os.Args[1]), generate(filepath.Join(os.Args[1], "docs"))); err != nil {
		log.Fatal(err)
	}
}

func generate(docs string) error {
	var all []*game.Game
	for _, entry := range catalogue.All() {
		all = append(all, entry.Game)
		if err := fillIn(filepath.Join(docs, "games", entry.ID+".md"), "options", setup.OptionsTable(entry.Game)); err != nil {
			return err
		}
	}
	modules, err := modulesTable()
	if err != nil {
		return err
	}
	if err := fillIn(filepath.Join(docs, "..", "THIRD_PARTY.md"), "modules", modules); err != nil {
		return err
	}
	schema, err := setup.Schema(all)
	if err != nil {
		return err
	}
	data, err := json.MarshalIndent(schema, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(docs, "setup.schema.json"), append(data, '\n'), 0o644)
}

// fillIn replaces what lies between two comments in a Markdown file.
func fillIn(path, part, text string) error {
	start, end := "<!-- "+part+" -->", "<!-- /"+part+" -->"
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(page), start)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return fmt.Errorf("%s needs the lines %s and %s", path, start, end)
	}
	return os.WriteFile(path, []byte(before+start+"\n\n"+text+"\n"+end+after), 0o644)
}
