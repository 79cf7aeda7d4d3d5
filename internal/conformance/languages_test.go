package conformance

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"coffret"
	"coffret/internal/catalog"
	"coffret/internal/lang"
	"coffret/internal/testenv"
)

// A name in curly brackets is a placeholder, unless it is the text of a case such as `other {black}`.
var placeholder = regexp.MustCompile(`(?:(?:select|plural),|\})\s*[\w=-]+ \{|\{\^?([a-z][\w-]*)[,}]`)

func placeholders(template string) (names []string) {
	for _, match := range placeholder.FindAllStringSubmatch(template, -1) {
		names = append(names, match[1])
	}
	return names
}

func TestMessagesMatchInEveryLanguage(t *testing.T) {
	files, _ := fs.Glob(coffret.Data, "catalog/messages/*/*.yaml")
	for _, file := range files {
		area := strings.TrimSuffix(path.Base(file), ".yaml")
		l, _ := lang.Get(path.Base(path.Dir(file)))
		if len(l.Area(area)) == 0 {
			t.Errorf("%s is empty, or is not a mapping of texts", file)
		}
		for key, template := range l.Area(area) {
			for _, other := range lang.All() {
				if !other.Has(area + "." + key) {
					t.Errorf("%s.%s is in %s but not in %s", area, key, l.Code, other.Code)
				}
			}
			english := lang.English().Area(area)[key]
			for _, name := range placeholders(template) {
				if !strings.Contains(english, name) {
					t.Errorf("%s, %s: English has no placeholder {%s}", file, key, name)
				}
			}
		}
	}
}

var quotedKey = regexp.MustCompile(`["']([a-z][a-z-]*\.[a-z0-9-]*)["']`)

// TestMessagesAreUsed looks for each key in the program: whole, or as a start such as "chapters." that is added to.
func TestMessagesAreUsed(t *testing.T) {
	named, root := map[string]bool{}, os.DirFS(testenv.Root(t))
	for _, folder := range []string{"cmd", "internal"} {
		err := fs.WalkDir(root, folder, func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || strings.HasSuffix(name, "_test.go") || strings.Contains(name, "testdata") {
				return err
			}
			source, err := fs.ReadFile(root, name)
			for _, match := range quotedKey.FindAllSubmatch(source, -1) {
				named[string(match[1])] = true
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	files, _ := fs.Glob(coffret.Data, "catalog/messages/en/*.yaml")
	for _, file := range files {
		area := strings.TrimSuffix(path.Base(file), ".yaml")
		for key := range lang.English().Area(area) {
			used := area == "keywords" || strings.HasPrefix(area, "help") && slices.Contains([]string{"use", "short", "long", "examples"}, key)
			whole := area + "." + key
			for i, r := range whole {
				used = used || (r == '.' || r == '-') && named[whole[:i+1]]
			}
			if !used && !named[whole] {
				t.Errorf("nothing says %s", whole)
			}
		}
	}
}

// textKeys lists the paragraphs of a text file as "group.id". Words are left out: languages need different ones.
func textKeys(t *testing.T, file string) (keys []string) {
	var groups struct{ Rules, Notes, Options, Captions map[string]*string }
	data, err := fs.ReadFile(coffret.Data, file)
	if err == nil {
		err = yaml.Unmarshal(data, &groups)
	}
	if err != nil {
		t.Errorf("%s: %v", file, err)
	}
	for group, texts := range map[string]map[string]*string{"rules": groups.Rules, "notes": groups.Notes, "options": groups.Options, "captions": groups.Captions} {
		for id, text := range texts {
			if text != nil {
				keys = append(keys, group+"."+id)
			}
		}
	}
	slices.Sort(keys)
	return keys
}

func TestGamesHaveNoUnusedOrUntranslatedText(t *testing.T) {
	used := map[string]map[string]bool{} // By game: what it or a variant of it uses.
	for _, id := range catalog.Builtin().IDs() {
		game := open(t, id, catalog.Choice{})
		keys := map[string]bool{}
		for _, variant := range variants(t, game) {
			for _, rule := range variant.Profile.Rules {
				keys["rules."+rule.ID] = true
			}
		}
		for group, ids := range map[string][]string{"options.": game.Options.Keys(), "captions.": game.Diagrams.Keys()} {
			for _, id := range ids {
				keys[group+id] = true
			}
		}
		for _, ancestor := range game.Lineage {
			if used[ancestor] == nil {
				used[ancestor] = map[string]bool{}
			}
			maps.Copy(used[ancestor], keys)
		}
	}
	files, _ := fs.Glob(coffret.Data, "catalog/families/*/en.yaml")
	for id := range used {
		files = append(files, "catalog/"+id+"/en.yaml")
	}
	for _, file := range files {
		english := textKeys(t, file)
		for _, code := range lang.Codes() {
			if keys := textKeys(t, path.Join(path.Dir(file), code+".yaml")); !slices.Equal(keys, english) {
				t.Errorf("%s: %s lacks %v, and has %v besides", path.Dir(file), code, lacking(keys, english), lacking(english, keys))
			}
		}
		// A family's text may serve only users' games.
		for _, key := range english {
			if !strings.Contains(file, "families/") && !used[path.Base(path.Dir(file))][key] && !strings.HasPrefix(key, "notes.") {
				t.Errorf("%s: no game uses %s", file, key)
			}
		}
	}
}
