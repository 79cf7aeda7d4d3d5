package sheet

import (
	"slices"
	"testing"

	"coffret/internal/paper/scene"
	"coffret/internal/paper/seam"
)

func every(step, length float64) (seams []float64) {
	for at := 10.0; at < length; at += step {
		seams = append(seams, at)
	}
	return seams
}

func TestTileCounts(t *testing.T) {
	for _, c := range []struct {
		w, h  float64
		paper Paper
		want  int
	}{
		{190, 190, A4, 1}, {280, 180, A4, 1}, {180, 280, A4, 1}, {270, 194, A4, 1}, {220, 220, A4, 2}, {220, 220, Papers[2], 1},
		{360, 360, A4, 4}, {400, 400, A4, 6}, {400, 400, Papers[2], 2}, {500, 180, A4, 2}, {200, 200, Letter, 1},
	} {
		if got := Tile(c.w, c.h, every(20, c.w), every(20, c.h), c.paper).Count(); got != c.want {
			t.Errorf("%v by %v takes %d sheets of %s, want %d", c.w, c.h, got, c.paper.Name, c.want)
		}
	}
	if got := Tile(1e12, 1e12, nil, nil, A4).Count(); got <= MaxSheets {
		t.Errorf("a boundless board takes %d sheets", got)
	}
}

func TestSeamsFollowCellsAndTilesAreEven(t *testing.T) {
	seams := every(30, 320)
	tiling := Tile(320, 320, seams, seams, A4)
	if want := []float64{0, 160, 320}; !slices.Equal(tiling.xs, want) || !slices.Equal(tiling.ys, want) {
		t.Errorf("the tiles' edges are %v and %v", tiling.xs, tiling.ys)
	}
	// Cells wider than the paper have to be cut through.
	wide := Tile(820, 100, every(400, 820), nil, A4)
	for i := range wide.Count() {
		if part := wide.shapeOf(i).box; part.W > wide.area.W {
			t.Errorf("tile %d is %v wide", i, part.W)
		}
	}
}

func TestSeamMarksComeInPairsAndAreLargeInTheBorder(t *testing.T) {
	seams := every(30, 320)
	tiling, halves := Tile(320, 320, seams, seams, A4), map[scene.Box]int{}
	for i := range tiling.Count() {
		for _, item := range tiling.seamMarks(i).Items {
			if disc := item.(scene.Shape); disc.Style.Fill == scene.Paper {
				halves[disc.Path.Bounds()]++
			}
		}
	}
	if len(halves) != 4 {
		t.Errorf("four seams have %d marks", len(halves))
	}
	for mark, tiles := range halves {
		inBorder := !(scene.Box{W: 320, H: 320}).Inset(10).Holds(mark.Centre())
		if tiles != 2 || inBorder != (mark.W > 4) {
			t.Errorf("the mark %v is on %d tiles", mark, tiles)
		}
	}
}

func TestSeamMarksKeepOffTheCells(t *testing.T) {
	for _, cells := range []scene.Box{{X: 3, Y: 80, W: 20, H: 20}, {X: 3, Y: 80, W: 200, H: 20}} {
		tiling := Tiling{obstacles: []seam.Obstacle{seam.Box(cells, 1)}}
		at, radius := tiling.markPlace(scene.Pt(0, 100), scene.Pt(206, 100), borderMark)
		if at.Y != 100 || at.X < radius || at.X+radius > cells.X && at.X-radius/2 < cells.Right() {
			t.Errorf("beside %v, a mark of radius %v lies at %v", cells, radius, at)
		}
	}
}
