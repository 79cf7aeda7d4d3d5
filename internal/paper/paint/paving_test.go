package paint

import (
	"math"
	"testing"
	"testing/fstest"

	"coffret/internal/builtin"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// shapesIn counts the shapes of a role: filled, or stroked in a given width.
func shapesIn(s *scene.Scene, role scene.Role, width float64) (count int) {
	for _, item := range s.Items {
		switch item := item.(type) {
		case scene.Shape:
			if item.Style.Fill == role || item.Style.Stroke == art.Wash(role) && math.Abs(item.Style.Width-width) < tolerance {
				count++
			}
		case scene.Group:
			count += shapesIn(item.Scene, role, width)
		}
	}
	return count
}

func TestASceneDressesItsTrack(t *testing.T) {
	const cell, stream = 20, "road: {width: 11, fill: purple}"
	for _, c := range []struct {
		keys string
		role scene.Role
		want int
	}{
		{"paving: {plain: [slab]}", scene.Purple, 40 - 4}, // The ring, less the starts.
		{"paving: {plain: [slab, circle]}", scene.Purple, 40/2 - 4},
		{"paving: {home: [slab]}", scene.Purple, 0}, // Each takes its owner's colour.
		{stream, scene.Purple, 1},
		{stream + ", draws: [road]", scene.Purple, 0},
		{"draws: []", scene.Red.Pale(), 4 + 1}, // The lane, and the yard's floor.
		{"draws: [yards]", scene.Red.Pale(), 4},
		{"draws: [lanes]", scene.Paper, 4 * 4},
		{"draws: [places]", scene.Paper, 0},
	} {
		files := fstest.MapFS{
			"catalog/mine/game.yaml":     {Data: []byte("{extends: pachisi, rules: {safe: null}, layout: mine}")},
			"layouts/pictures/slab.yaml": {Data: []byte("{side: purple, shapes: [{rect: [0, 0, 100, 100], fill: side}]}")},
			"layouts/mine.yaml": {Data: []byte(`{style: track, cross: {arms: [A, B, C, D]},
  scene: {size: [110, 120], cells: [0, 10, 110, 110], title: [55, 5, 50, 8], paving: {plain: [circle]}}}`)},
		}
		files["catalog/dressed/game.yaml"] = &fstest.MapFile{Data: []byte("{extends: mine, layout: {scene: {" + c.keys + "}}}")}
		games, err := builtin.With(files, "mine")
		if err != nil {
			t.Fatal(err)
		}
		p := painterIn(t, games, "dressed", "")
		field := p.surface(cell, p.area)
		field.field()
		if got := shapesIn(field.Scene, c.role, 1.1*cell); got != c.want {
			t.Errorf("%s: %d shapes are %s, want %d", c.keys, got, c.role, c.want)
		}
	}
}

func TestPawnsThatGatherLeaveRoomForOneAnother(t *testing.T) {
	gathering, lone := painterIn(t, builtin.Catalog(), "parchis", ""), painterIn(t, builtin.Catalog(), "barricade", "")
	for _, cell := range []float64{25, 60} {
		if got, full := gathering.PieceSize("pawn", cell), lone.PieceSize("pawn", cell); got > 0.56*cell || got >= full {
			t.Errorf("on cells of %g, pawns that gather are %g wide, and others %g", cell, got, full)
		}
	}
	if got := gathering.PieceSize("pawn", 17); got < 12 {
		t.Errorf("a pawn of %g mm is hard to hold", got)
	}
}

func TestAPieceMaySayItsShareOfACell(t *testing.T) {
	p := painterIn(t, builtin.Catalog(), "pachisi", "")
	for cell, want := range map[float64]float64{32: 16, 50: 25, 17: 13} {
		if got := p.PieceSize("pawn", cell); got != want {
			t.Errorf("on cells of %g a pawn is %g wide, want %g", cell, got, want)
		}
	}
}
