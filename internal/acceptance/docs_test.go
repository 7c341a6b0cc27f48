package acceptance

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/internal/base/testenv"
)

var (
	shellBlock  = regexp.MustCompile("(?s)```sh\n(.*?)```")
	inlineCall  = regexp.MustCompile("`(houserules [^`]+)`")
	placeholder = regexp.MustCompile(`[ =][A-Z]{3,}\b`)
	sampleSize  = regexp.MustCompile(`-n \d+|--precision \S+|--check=\d+`)
	searchBot   = regexp.MustCompile(`search(:\d+)?`)
	link        = regexp.MustCompile(`\]\(([^):#]+)[^):]*\)`)
	goTest      = regexp.MustCompile("go test (\\./[^ `]+)[^`\n]*?-(?:run|bench) ([A-Z]\\w+)")
)

// manual reads every page, by its path.
func manual(t *testing.T) map[string]string {
	root := testenv.Root()
	paths := []string{filepath.Join(root, "README.md"), filepath.Join(root, "THIRD_PARTY.md")}
	must(t, filepath.WalkDir(filepath.Join(root, "docs"), func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".md" {
			paths = append(paths, path)
		}
		return err
	}))
	pages := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		must(t, err)
		pages[path] = string(text)
	}
	return pages
}

// commandsIn leaves out lines that only show a command's form, with words in capitals.
func commandsIn(page string) (commands []string) {
	for _, block := range shellBlock.FindAllStringSubmatch(page, -1) {
		commands = slices.AppendSeq(commands, strings.Lines(strings.ReplaceAll(block[1], "\\\n", " ")))
	}
	for _, call := range inlineCall.FindAllStringSubmatch(page, -1) {
		commands = append(commands, strings.Join(strings.Fields(call[1]), " "))
	}
	return slices.DeleteFunc(commands, func(line string) bool {
		return !strings.HasPrefix(line, "houserules ") && !strings.HasPrefix(line, "echo ") || placeholder.MatchString(line)
	})
}

// TestTheManualsCommandsRun cuts each study down to a few games, and gives each
// page a folder with the files that the manual takes its reader to have.
func TestTheManualsCommandsRun(t *testing.T) {
	t.Parallel()
	shell, err := exec.LookPath("sh")
	if err != nil {
		testenv.Missing(t, "a POSIX shell")
	}
	total := 0
	for path, page := range manual(t) {
		folder := t.TempDir()
		must(t, os.CopyFS(folder, os.DirFS(filepath.Join("testdata", "manual"))))
		must(t, os.WriteFile(filepath.Join(folder, "battle.yaml"), []byte(run(t, folder, "new", "hosts")), 0o600))
		for _, line := range commandsIn(page) {
			if total++; strings.HasPrefix(line, "houserules sim ") {
				line = strings.Replace(sampleSize.ReplaceAllString(searchBot.ReplaceAllString(line, "search:2"), ""), " sim ", " sim -n 2 ", 1)
			}
			if strings.HasPrefix(line, "houserules serve ") { // which would never end, so only its flags are checked
				line = strings.TrimSpace(line) + " --help"
			}
			cmd := exec.CommandContext(t.Context(), shell, "-c", line)
			cmd.Dir = folder
			cmd.Env = append(os.Environ(), "HOUSERULES_DATA=data", fmt.Sprint("PATH=", filepath.Dir(binary), string(os.PathListSeparator), os.Getenv("PATH")))
			if _, stderr, code := try(t, cmd); code != 0 {
				t.Errorf("%s: %s\n%s", filepath.Base(path), line, stderr)
			}
		}
	}
	if t.Logf("%d commands", total); total < 20 {
		t.Error("too few commands were found")
	}
}

func TestTheManualsLinksAndTestsExist(t *testing.T) {
	t.Parallel()
	for path, page := range manual(t) {
		for _, match := range link.FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), match[1])); err != nil {
				t.Errorf("%s: %v", filepath.Base(path), err)
			}
		}
		for _, match := range goTest.FindAllStringSubmatch(page, -1) {
			folder := filepath.Join(testenv.Root(), strings.TrimSuffix(match[1], "..."))
			files, _ := filepath.Glob(filepath.Join(folder, "*_test.go"))
			nested, _ := filepath.Glob(filepath.Join(folder, "*", "*_test.go"))
			if !slices.ContainsFunc(append(files, nested...), func(file string) bool {
				source, _ := os.ReadFile(file)
				return regexp.MustCompile(`func (Test|Benchmark)\w*` + match[2]).Match(source)
			}) {
				t.Errorf("%s: %s finds nothing to run", filepath.Base(path), match[0])
			}
		}
	}
}
