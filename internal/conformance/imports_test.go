package conformance

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"coffret/internal/catalog"
	"coffret/internal/testenv"
)

// layers lists the packages of internal/ in the order that data flows. Each imports only earlier ones, and its own.
var layers = strings.Fields(`testenv input lang spec scene figure board solve referee simulate record catalog art check
	typeset paint sheet book kit lint schema starter app web conformance`)

func TestImportsRunOneWay(t *testing.T) {
	root := os.DirFS(testenv.Root(t))
	layer := func(name string) int { return slices.Index(layers, strings.Split(name, "/")[1]) }
	err := fs.WalkDir(root, "internal", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, _ := fs.ReadFile(root, name)
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, imported := range file.Imports {
			other, ours := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), "coffret/")
			if ours && (layer(other) < 0 || layer(other) > layer(name)) {
				t.Errorf("%s imports %s", name, other)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestNoCodeKnowsAGame(t *testing.T) {
	literals := readProgram(t).literals
	for _, id := range catalog.Builtin().IDs() {
		// An id without a hyphen may also be a plain word: a family, a picture, a keyword.
		if strings.Contains(id, "-") && literals[id] {
			t.Errorf("the Go source names %s", id)
		}
	}
}
