package conformance

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"coffret/internal/catalog"
	"coffret/internal/testenv"
)

// readLayers lists the packages of internal/ as the manual's table does, which must have them all.
func readLayers(t *testing.T, root fs.FS) (layers []string) {
	page, pageErr := fs.ReadFile(root, "docs/architecture.md")
	folders, err := fs.ReadDir(root, "internal")
	if pageErr != nil || err != nil {
		t.Fatal(pageErr, err)
	}
	_, section, _ := strings.Cut(string(page), "\n## Packages\n")
	section, _, _ = strings.Cut(section, "\n## ")
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z]+)` \\|").FindAllStringSubmatch(section, -1) {
		layers = append(layers, row[1])
	}
	same := func(layer string, folder fs.DirEntry) bool { return layer == folder.Name() }
	if !slices.EqualFunc(slices.Sorted(slices.Values(layers)), folders, same) {
		t.Fatalf("the manual lists %v, and there are %v", layers, folders)
	}
	return layers
}

// TestImportsRunOneWay wants each package to import only earlier ones, and its own.
func TestImportsRunOneWay(t *testing.T) {
	root := os.DirFS(testenv.Root(t))
	layers := readLayers(t, root)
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
