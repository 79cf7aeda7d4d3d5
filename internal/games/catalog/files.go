package catalog

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"coffret/internal/ground/lang"
	"coffret/internal/ground/spec"
)

// ValidID matches the ids of games, and the names of rules, layouts, themes and pictures.
var ValidID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,63}$`)

// MaxID is the most characters in an id, as ValidID has it.
const MaxID = 64

// LongID is the fault of a name that is too long to be an id.
var LongID = lang.M("catalog.long-id", lang.Int("limit", MaxID))

// Files is the built-in data, with a user's folder laid over it.
type Files struct {
	// Derived keeps what other packages work out from the files, under keys of their own types.
	Derived sync.Map

	builtin, own *folder
	read         func(name string) (*spec.Node, error)
	parsed       sync.Map // File name to a function that gives its node.
	listed       sync.Map // Folder to what List gives.
	reserved     func() reserved
	ownNames     func() map[string]string // See readOwnNames.
}

// reading is the same files, read in another way.
func (f *Files) reading(read func(name string) (*spec.Node, error)) *Files {
	return &Files{builtin: f.builtin, own: f.own, read: read, reserved: f.reserved, ownNames: f.ownNames}
}

// Load parses a file once. A missing file gives an error that is fs.ErrNotExist.
func (f *Files) Load(name string) (*spec.Node, error) {
	parse, ok := f.parsed.Load(name)
	if !ok {
		parse, _ = f.parsed.LoadOrStore(name, sync.OnceValues(func() (*spec.Node, error) { return f.read(name) }))
	}
	return parse.(func() (*spec.Node, error))()
}

// loadOwn reads a user's file, or else the built-in one. The files of one game all come from the same place.
func (f *Files) loadOwn(name string, base *Catalog) (*spec.Node, error) {
	real, ok := f.own.find(name)
	id, inCatalog := gameOfFile(name)
	switch own := inCatalog && f.isOwnGame(id); {
	case own && !ok:
		return nil, fs.ErrNotExist
	case !ok || inCatalog && !own && base.Has(id):
		return base.Files.Load(name)
	}
	top := spec.Pos{File: path.Join(f.own.name, real), Line: 1, Column: 1}
	// A link that leaves the folder has no Stat, and opening a pipe would wait for ever.
	if info, err := fs.Stat(f.own.FS, real); err != nil || !info.Mode().IsRegular() {
		return nil, top.Fail("catalog.not-a-file")
	}
	file, err := f.own.Open(real)
	if err != nil {
		return nil, top.Wrap(errors.Unwrap(err))
	}
	defer file.Close()
	return spec.Parse(top.File, file)
}

// gameOfFile is the id in a name of the form catalog/ID/FILE.
func gameOfFile(name string) (id string, ok bool) {
	rest, ok := strings.CutPrefix(name, "catalog/")
	id, _, _ = strings.Cut(rest, "/")
	return id, ok && strings.Count(rest, "/") == 1
}

// List names the YAML files of a folder, without their ending.
func (f *Files) List(folder string) []string {
	names, ok := f.listed.Load(folder)
	if !ok {
		names, _ = f.listed.LoadOrStore(folder, f.list(folder))
	}
	return slices.Clone(names.([]string))
}

func (f *Files) list(folder string) (names []string) {
	for _, file := range append(f.builtin.list(folder), f.own.list(folder)...) {
		if name, ok := strings.CutSuffix(file, ".yaml"); ok && ValidID.MatchString(name) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// OwnPath is the place of the user's file that Load reads for a name, if there is one.
func (f *Files) OwnPath(name string) (string, bool) {
	real, ok := f.own.find(name)
	if !ok {
		return "", false
	}
	return path.Join(f.own.name, real), true
}

// IsOwn reports whether a place lies in the user's folder.
func (f *Files) IsOwn(pos spec.Pos) bool {
	if f.own == nil {
		return false
	}
	real := strings.TrimPrefix(pos.File, strings.TrimSuffix(f.own.name, "/")+"/")
	own, ok := f.OwnPath(PlainName(real))
	return ok && own == pos.File
}

// GameFile is the name of a game's description. A hidden game has one only by its marked id.
func (f *Files) GameFile(id string) (name string, ok bool) {
	if f.isOwnGame(id) {
		return f.own.game(id)
	}
	if _, hidden := f.hider(id); hidden {
		return "", false
	}
	return f.builtin.game(id)
}
