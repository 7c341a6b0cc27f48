package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// licences are told apart by a phrase of each, the more particular first.
var licences = [][2]string{
	{"Apache License", "Apache-2.0"},
	{"Mozilla Public License", "MPL-2.0"},
	{"Permission is hereby granted, free of charge", "MIT"},
	{"endorse or promote", "BSD-3-Clause"},
	{"Redistribution and use", "BSD-2-Clause"},
}

// modulesTable lists the modules that are built into the program on any system.
func modulesTable() (string, error) {
	var rows []string
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", "houserules/cmd/houserules")
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=0"), os.Stderr
		out, err := list.Output()
		if err != nil {
			return "", err
		}
		for line := range strings.Lines(string(out)) {
			module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
			names, err := licencesIn(folder)
			if err != nil {
				return "", err
			}
			rows = append(rows, fmt.Sprintf("| `%s` | %s |\n", module, names))
		}
	}
	slices.Sort(rows)
	return "| Module | Licence |\n|---|---|\n" + strings.Join(slices.Compact(rows), ""), nil
}

func licencesIn(folder string) (string, error) {
	files, _ := filepath.Glob(filepath.Join(folder, "[Ll][Ii][Cc][Ee][Nn]*"))
	copying, _ := filepath.Glob(filepath.Join(folder, "COPYING*"))
	if files = append(files, copying...); len(files) == 0 {
		return "", fmt.Errorf("%s has no licence", folder)
	}
	data, err := os.ReadFile(slices.MinFunc(files, func(a, b string) int { return len(a) - len(b) }))
	text := strings.Join(strings.Fields(string(data)), " ")
	var names []string
	for _, licence := range licences {
		if strings.Contains(text, licence[0]) && (licence[1] != "BSD-2-Clause" || !slices.Contains(names, "BSD-3-Clause")) {
			names = append(names, licence[1])
		}
	}
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("the licence in %s is not one that we know", folder)
	}
	return strings.Join(names, ", "), err
}
