package catalog

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"coffret/internal/spec"
)

// ValidID matches the ids of games, and the names of rules, layouts, themes and pictures.
var ValidID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// Files is the built-in data, with a user's folder laid over it.
type Files struct {
	builtin, own fs.FS
	ownName      string
	parsed       sync.Map // File name to a function that gives its node.
}

// Load parses a file once. A missing file gives an error that is fs.ErrNotExist.
func (f *Files) Load(name string) (*spec.Node, error) {
	parse, ok := f.parsed.Load(name)
	if !ok {
		parse, _ = f.parsed.LoadOrStore(name, sync.OnceValues(func() (*spec.Node, error) { return f.parse(name) }))
	}
	return parse.(func() (*spec.Node, error))()
}

func (f *Files) parse(name string) (*spec.Node, error) {
	if f.own != nil {
		file, err := f.own.Open(name)
		if err == nil {
			defer file.Close()
			return spec.Parse(path.Join(f.ownName, name), file)
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return nil, spec.Pos{File: path.Join(f.ownName, name)}.Wrap(err)
		}
	}
	return spec.Load(f.builtin, name)
}

// List names the YAML files of a folder, without their ending.
func (f *Files) List(folder string) []string {
	names := append(yamlNames(f.builtin, folder), yamlNames(f.own, folder)...)
	slices.Sort(names)
	return slices.Compact(names)
}

func yamlNames(fsys fs.FS, folder string) (names []string) {
	for _, entry := range readDir(fsys, folder) {
		if name, ok := strings.CutSuffix(entry.Name(), ".yaml"); ok && ValidID.MatchString(name) {
			names = append(names, name)
		}
	}
	return names
}

func readDir(fsys fs.FS, folder string) []fs.DirEntry {
	if fsys == nil {
		return nil
	}
	entries, _ := fs.ReadDir(fsys, folder) // A folder that is not there holds nothing.
	return entries
}

// gameFile finds a game's description: a folder under catalog/, or in a user's folder also ID/game.yaml or ID.yaml.
func (f *Files) gameFile(id string) (name string, ok bool) {
	if name, ok = findGame(f.own, id); ok {
		return name, true
	}
	return findGame(f.builtin, id)
}

func findGame(fsys fs.FS, id string) (name string, ok bool) {
	if fsys == nil || !ValidID.MatchString(id) {
		return "", false
	}
	for _, name := range []string{"catalog/" + id + "/game.yaml", id + "/game.yaml", id + ".yaml"} {
		if _, err := fs.Stat(fsys, name); err == nil {
			return name, true
		}
	}
	return "", false
}

func gameIDs(fsys fs.FS) (ids []string) {
	for _, entry := range append(readDir(fsys, "catalog"), readDir(fsys, ".")...) {
		id := strings.TrimSuffix(entry.Name(), ".yaml")
		if _, ok := findGame(fsys, id); ok {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}
