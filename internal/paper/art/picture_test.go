package art

import (
	"fmt"
	"reflect"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"coffret/internal/builtin"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/spec"
	"coffret/internal/paper/scene"
)

// withFiles lays files over the built-in ones; the arguments are names and contents in turn.
func withFiles(t *testing.T, files ...string) *catalog.Catalog {
	t.Helper()
	folder := fstest.MapFS{}
	for i := 0; i < len(files); i += 2 {
		folder[files[i]] = &fstest.MapFile{Data: []byte(files[i+1])}
	}
	c, err := builtin.With(folder, "mine")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func mustDress(t *testing.T, c *catalog.Catalog, theme, ink string) *Look {
	t.Helper()
	look, err := Dress(c.Files, theme, ink)
	if err != nil {
		t.Fatal(err)
	}
	return look
}

// shapes flattens a scene, less what is clipped.
func shapes(s *scene.Scene, m scene.Matrix) (all []scene.Shape) {
	for _, item := range s.Items {
		switch item := item.(type) {
		case scene.Shape:
			item.Path, item.Style.Width = item.Path.Transform(m), item.Style.Width*m.Factor()
			all = append(all, item)
		case scene.Group:
			if item.Clip == nil {
				all = append(all, shapes(item.Scene, item.Transform.Then(m))...)
			}
		}
	}
	return all
}

// trace is points along a path, curves included.
func trace(path scene.Path) (points []scene.Point) {
	for i, s := range path {
		for t := 0.1; s.Verb == scene.Cubic && t < 1; t += 0.1 {
			a, b, c := path[i-1].To.Lerp(s.C1, t), s.C1.Lerp(s.C2, t), s.C2.Lerp(s.To, t)
			points = append(points, a.Lerp(b, t).Lerp(b.Lerp(c, t), t))
		}
		points = append(points, s.To)
	}
	return points
}

// strips are the ends of a scene. They run out to the board's edge, which cuts them, and never stand in a box.
var strips = map[string]bool{"brass-half": true, "carved-half": true, "marquetry-half": true, "elves-workshop": true, "reindeer-stable": true, "tea-garden": true}

func TestEveryPictureFillsItsBox(t *testing.T) {
	look := mustDress(t, builtin.Catalog(), "", "")
	for _, name := range look.Pictures() {
		if err := look.Check(name); err != nil {
			t.Error(err)
			continue
		}
		if strips[name] {
			continue
		}
		var edges []scene.Point
		for _, shape := range shapes(look.Picture(name, scene.Blue.Pale()), scene.Identity) {
			for _, role := range []scene.Role{shape.Style.Fill, shape.Style.Stroke} {
				if _, ok := look.Palette.Swatches[role]; !ok && role != "" {
					t.Errorf("%s uses the role %q, which has no colour", name, role)
				}
			}
			var pen scene.Point
			if shape.Style.Stroke != "" {
				pen = scene.Pt(1, 1).Mul(shape.Style.Width / 2)
			}
			for _, point := range trace(shape.Path) {
				edges = append(edges, point.Sub(pen), point.Add(pen))
			}
		}
		if strings.HasPrefix(name, "cover-") { // A cover runs past its edges.
			continue
		}
		const rim = lineWeight/2 + 0.01 // A tile that fills its box shares its outline with the next.
		if b := scene.Polyline(edges...).Bounds(); min(b.X, b.Y) < -rim || max(b.Right(), b.Bottom()) > Size+rim || max(b.W, b.H) < 0.7*Size {
			t.Errorf("%s takes %+.1f", name, b)
		}
	}
}

func TestShapesArePlacedAndColoured(t *testing.T) {
	look := mustDress(t, withFiles(t,
		"layouts/pictures/dot.yaml", "side: green\nshapes: {rect: [0, 0, 100, 50], fill: side-deep}",
		"layouts/pictures/ears.yaml", "- {rect: [10, 20, 30, 10], fill: side, mirror: true}",
		"layouts/pictures/turned.yaml", "- {rect: [10, 20, 30, 10], fill: red, rotate: 90}",
		"layouts/pictures/round.yaml", "- {rect: [10, 20, 30, 10], fill: red, repeat: 2}",
		"layouts/pictures/small.yaml", "- {use: dot, at: [70, 30, 20], fill: side}",
	), "", "")
	for _, c := range []struct {
		name string
		hue  scene.Role
		want string
	}{
		{"dot", "", "green-deep {0 0 100 50} "},
		{"DOT", scene.Blue.Pale(), "blue-deep {0 0 100 50} "},
		{"ears", scene.Pink, "pink {10 20 30 10} pink {60 20 30 10} "},
		{"turned", "", "red {20 10 10 30} "},
		{"round", "", "red {10 20 30 10} red {60 70 30 10} "},
		{"small", scene.Yellow, "yellow-deep {60 20 20 10} "},
	} {
		got := ""
		for _, shape := range shapes(look.Picture(c.name, c.hue), scene.Identity) {
			got += fmt.Sprintf("%s %.0f ", shape.Style.Fill, shape.Path.Bounds())
		}
		if got != c.want {
			t.Errorf("%s is %q, want %q", c.name, got, c.want)
		}
	}
}

func TestFaultsHavePlaces(t *testing.T) {
	for source, want := range map[string]string{
		"- {circle: [1, 2]}":                        "1:12: A list of 3",
		"- {circle: [1, 2, 0]}":                     "1:3: A radius",
		"- {circle: [1, 2, 999]}":                   "1:19: 999 is too large",
		"- {fill: red}":                             "1:3: A shape needs exactly one",
		"- {circle: [1, 2, 3], line: [1, 2, 3, 4]}": "1:3: A shape needs exactly one",
		"- {polygon: []}":                           "1:3: At least 3 points",
		"- {line: [1, 2, 3, 4, 5]}":                 "1:3: At least 2 points",
		"- {circle: [1, 2, 3], fill: gren}":         "1:29: The palette has no colour “gren”. Did you mean “green”?",
		"- {path: M1 1 X2}":                         "1:10: The path cannot be read at “X2”",
		"- {use: raindeer}":                         "1:9: There is no picture “raindeer”. Did you mean “reindeer”?",
		"- {use: ../themes/classic}":                "1:9: There is no picture",
		"- {use: bad}":                              "1:9: A picture cannot use itself",
		"- {use: sun, repeat: 48, mirror: true}\n- {use: sun, repeat: 48}": "The picture has more than",
		"": "1:1: A picture needs `shapes`",
	} {
		look := mustDress(t, withFiles(t, "layouts/pictures/bad.yaml", source), "", "")
		if err := look.Check("bad"); err == nil || !strings.HasPrefix(err.Error(), "mine/layouts/pictures/bad.yaml:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", source, err, want)
		}
		if len(look.Picture("bad", "").Items) == 0 {
			t.Errorf("%q gets no placeholder", source)
		}
	}
}

func TestNestingIsBoundedWhateverWasReadBefore(t *testing.T) {
	files := []string{"layouts/pictures/p0.yaml", "- {circle: [50, 50, 9]}"}
	for i := range 20 {
		files = append(files, fmt.Sprintf("layouts/pictures/p%d.yaml", i+1), fmt.Sprintf("- {use: p%d}", i))
	}
	c := withFiles(t, files...)
	warm := mustDress(t, c, "", "")
	for i := range 21 {
		for _, look := range []*Look{warm, mustDress(t, c, "", "")} {
			if err := look.Check(fmt.Sprint("p", i)); (err == nil) != (i <= maxNesting) {
				t.Errorf("%d deep: %v", i, err)
			}
		}
	}
}

func TestAGameBringsItsPicturesAndTheme(t *testing.T) {
	forGame := func(source, theme string) (*Look, error) {
		node, _ := spec.Parse("game.yaml", strings.NewReader("players: 2\nrules: none\n"+source))
		description, err := spec.Decode[catalog.Description](node)
		if err != nil {
			t.Fatal(err)
		}
		return ForGame(&catalog.Game{Description: description, Lineage: []string{"kite"}, Catalog: builtin.Catalog()}, theme, "")
	}
	const source = "theme: garden\npictures: {cat: [{rect: [1, 2, 3, 4]}]}"
	for asked, want := range map[string]string{"": "garden", "Antique": "antique"} {
		look, err := forGame(source, asked)
		if err != nil || look.Theme.Name != want || len(shapes(look.Picture("cat", ""), scene.Identity)) != 1 {
			t.Errorf("theme %q: %v", asked, err)
		}
	}
	for source, place := range map[string]string{"theme: gardn": "game.yaml:3:8: ", "pictures: {kite: [{use: nothing}]}": "game.yaml:3:25: "} {
		if _, err := forGame(source, ""); err == nil || !strings.HasPrefix(err.Error(), place) {
			t.Errorf("%q gives %v, want a fault at %s", source, err, place)
		}
	}
}

func TestALookIsShared(t *testing.T) {
	look, want := mustDress(t, builtin.Catalog(), "", ""), mustDress(t, builtin.Catalog(), "", "").Picture("goose-back", scene.Red)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			got := look.Picture("goose-back", scene.Red)
			if !reflect.DeepEqual(got, want) {
				t.Error("the picture changed")
			}
			got.Fill(scene.Rect(got.Box()), scene.Ink)
		})
	}
	group.Wait()
}
