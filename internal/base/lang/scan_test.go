package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A string is a message if it is written where one of these takes it.
var (
	messageParameters = []string{"format", "why", "one", "many", "label", "help"}
	messageFields     = []string{"Label", "Help", "Why", "Tagline", "Players", "Credit"}
	namedForPeople    = []string{"Game", "Tool"} // types whose Name is shown, and functions that make them
	inEnglish         = []string{"Faultf"}       // mistakes in files, whose keys are English too
)

// source is parsed Go, with templ's output standing for its templates.
type source struct {
	files map[string]*ast.File
	takes map[string][]int // which arguments of a function are messages
}

func parse(t *testing.T, folders ...string) source {
	t.Helper()
	s := source{map[string]*ast.File{}, map[string][]int{}}
	for _, folder := range folders {
		if err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && entry.IsDir() && strings.HasSuffix(path, "test") {
				return fs.SkipDir
			}
			if err == nil && strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				s.files[filepath.ToSlash(path)], err = parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
			}
			return err
		}); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range s.files {
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && !slices.Contains(inEnglish, f.Name.Name) {
				s.learn(f)
			}
		}
	}
	return s
}

func (s source) learn(f *ast.FuncDecl) {
	function, place := f.Name.Name, 0
	for _, group := range f.Type.Params.List {
		for _, parameter := range group.Names {
			isName := parameter.Name == "name" && (function == "Name" || slices.Contains(namedForPeople, function))
			if isName || slices.Contains(messageParameters, parameter.Name) {
				s.takes[function] = append(s.takes[function], place)
			}
			place++
		}
	}
}

func (s source) messagesIn(folders ...string) (messages []string) {
	for path, file := range s.files {
		if !slices.ContainsFunc(folders, func(folder string) bool { return strings.HasPrefix(path, folder+"/") }) {
			continue
		}
		for node := range ast.Preorder(file) {
			for _, value := range s.messagesAt(node) {
				if text, ok := constant(value); ok {
					messages = append(messages, text)
				}
			}
		}
	}
	return messages
}

func (s source) messagesAt(node ast.Node) (values []ast.Expr) {
	switch node := node.(type) {
	case *ast.CallExpr:
		for _, place := range s.takes[lastName(node.Fun)] {
			if place < len(node.Args) {
				values = append(values, node.Args[place])
			}
		}
	case *ast.CompositeLit:
		for _, element := range node.Elts {
			if pair, ok := element.(*ast.KeyValueExpr); ok {
				key := lastName(pair.Key)
				if slices.Contains(messageFields, key) || key == "Name" && slices.Contains(namedForPeople, lastName(node.Type)) {
					values = append(values, pair.Value)
				}
			}
		}
	}
	return values
}

func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.Ident:
		return e.Name
	case *ast.SelectorExpr:
		return e.Sel.Name
	}
	return ""
}

// constant reads a string literal, or several added together.
func constant(e ast.Expr) (string, bool) {
	switch e := e.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := constant(e.X)
		right, rightOK := constant(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}
