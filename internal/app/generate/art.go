package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"houserules/internal/ui/icon"
)

// copyFonts copies the weights that the style sheets use.
func copyFonts(root string) (err error) {
	for family, weights := range map[string][]string{"alegreya": {"700"}, "source-sans-3": {"400", "700"}} {
		files := []string{"LICENSE"}
		for _, weight := range weights {
			files = append(files, "files/"+family+"-latin-"+weight+"-normal.woff2")
		}
		to := filepath.Join(root, "third_party", "fonts", family)
		for _, file := range files {
			data, failed := os.ReadFile(filepath.Join(root, "node_modules", "@fontsource", family, file))
			if err = errors.Join(failed, os.MkdirAll(to, 0o755)); err != nil {
				return err
			}
			if err := os.WriteFile(filepath.Join(to, filepath.Base(file)), data, 0o644); err != nil {
				return err
			}
		}
	}
	return nil
}

// copyIcons copies each icon that some table names.
func copyIcons(root string) error {
	var set struct {
		Icons map[icon.Name]struct{ Body string }
	}
	data, err := os.ReadFile(filepath.Join(root, "node_modules", "@iconify-json", "game-icons", "icons.json"))
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &set); err != nil {
		return err
	}
	var lines []string
	if err := filepath.WalkDir(filepath.Join(root, "internal"), func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".icons" {
			return err
		}
		table, err := os.ReadFile(path)
		for _, name := range icon.Read(string(table)).Icons() {
			_, shape, found := strings.Cut(set.Icons[name].Body, ` d="`)
			if !found {
				return fmt.Errorf("%s: there is no icon %q", path, name)
			}
			lines = append(lines, string(name)+"\t"+strings.TrimSuffix(shape, `"/>`)+"\n")
		}
		return err
	}); err != nil {
		return err
	}
	slices.Sort(lines)
	return os.WriteFile(filepath.Join(root, "third_party", "game-icons", "paths.tsv"), []byte(strings.Join(slices.Compact(lines), "")), 0o644)
}
