package sheet

import (
	"slices"
	"strconv"

	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/seam"
)

const (
	tabWidth  = 8
	seamBleed = 0.8 // How far the picture runs past a seam, so that a crooked cut shows no white.
)

// Tiling is how a board is divided among sheets.
type Tiling struct {
	frame
	xs, ys []float64 // The edges of the tiles, from 0 to the board's side.

	down, across []seam.Seam // What Around has made of those edges; nil before.
	obstacles    []seam.Obstacle
}

// Tile divides a board among the fewest sheets. Seams fall on the given lines, wherever one is within a sheet's reach.
// It stops counting past MaxSheets.
func Tile(w, h float64, seamsX, seamsY []float64, paper Paper) Tiling {
	return Tilings(w, h, seamsX, seamsY, paper)[0]
}

// Tilings are all the ways to lay the paper and its footer that take as few sheets as Tile.
func Tilings(w, h float64, seamsX, seamsY []float64, paper Paper) (best []Tiling) {
	for _, f := range []frame{footerBelow(paper, Margin), footerBelow(paper.Turned(), Margin), footerBeside(paper.Turned()), footerBeside(paper)} {
		t := Tiling{frame: f, xs: divide(w, seamsX, f.area.W-2*seamBleed), ys: divide(h, seamsY, f.area.H-2*seamBleed)}
		if best == nil || t.Count() < best[0].Count() {
			best = []Tiling{t}
		} else if t.Count() == best[0].Count() {
			best = append(best, t)
		}
	}
	return best
}

// Count is the number of tiles.
func (t Tiling) Count() int { return max(t.columns(), 0) * t.rows() }

// Stacked reports whether the tiles lie one below another.
func (t Tiling) Stacked() bool { return t.columns() == 1 }

func (t Tiling) columns() int { return len(t.xs) - 1 }
func (t Tiling) rows() int    { return len(t.ys) - 1 }

// divide cuts a length into the fewest parts, as even as the seams allow.
func divide(length float64, seams []float64, span float64) []float64 {
	edges, forced := stride(length, seams, span)
	for low, high := 2.0*tabWidth, span; len(edges) > 2 && high-low > 0.5; {
		middle := (low + high) / 2
		if even, f := stride(length, seams, middle); len(even) == len(edges) && f == forced && len(even) <= MaxSheets {
			edges, high = even, middle
		} else {
			low = middle
		}
	}
	return edges
}

// stride makes each part as long as it can be. It counts the edges that had to fall between seams.
func stride(length float64, seams []float64, span float64) (edges []float64, forced int) {
	edges = []float64{0}
	for at := 0.0; length-at > span && len(edges) <= MaxSheets; {
		from, reach := at, at+span-tabWidth
		for _, seam := range seams {
			if seam <= reach {
				at = max(at, seam)
			}
		}
		if at == from {
			at, forced = reach, forced+1
		}
		edges = append(edges, at)
	}
	return append(edges, length), forced
}

// Sheets draws the tiles. Each has a tab on the right and below, on which its neighbours are glued.
func (t Tiling) Sheets(board *scene.Scene, l *lang.Language) []*Sheet {
	sheets, words := make([]*Sheet, t.Count()), []scene.Box(nil)
	if len(sheets) > 1 {
		words = wordsOf(board)
	}
	for i := range sheets {
		tile := t.drawTile(board, words, i, l)
		s := &Sheet{frame: t.frame, tile: scene.New(t.paper.W, t.paper.H), room: t.area, Label: l.Say("sheet.board")}
		corner := scene.Pt(t.area.X+seamBleed, t.area.Y+seamBleed)
		spare := scene.Pt(t.area.W-tile.W-2*seamBleed, t.area.H-tile.H-2*seamBleed)
		if spare.X > spare.Y {
			corner.Y, s.spacing.X = corner.Y+spare.Y/2, spare.X/2
			s.room.X, s.room.W = t.area.Right()-spare.X+gutter, spare.X-gutter
		} else {
			corner.X, s.spacing.Y = corner.X+spare.X/2, spare.Y/2
			s.room.Y, s.room.H = t.area.Bottom()-spare.Y+gutter, spare.Y-gutter
		}
		s.tile.Place(tile, scene.Translate(corner.X, corner.Y))
		if len(sheets) > 1 {
			s.chart = t.Chart(i, 24, footerHeight-0.4)
			s.Label = l.Say("sheet.tile", lang.Int("n", i+1), lang.Int("of", len(sheets)),
				lang.Int("row", i/t.columns()+1), lang.Int("column", i%t.columns()+1))
		}
		sheets[i] = s
	}
	return sheets
}

func (t Tiling) drawTile(board *scene.Scene, words []scene.Box, i int, l *lang.Language) *scene.Scene {
	shape := t.shapeOf(i)
	part, home := shape.box, scene.Translate(-shape.box.X, -shape.box.Y)
	column, row := i%t.columns(), i/t.columns()
	right, below := column < t.columns()-1, row < t.rows()-1
	tile, shown := scene.New(part.W, part.H), shape.shown().Transform(home)
	if t.Count() == 1 {
		shown = scene.Rect(tile.Box().Inset(-seamBleed))
	}
	tile.Add(scene.Group{Scene: board, Transform: home, Clip: shown})
	if t.Count() > 1 {
		tile.Add(scene.Group{Scene: t.seamMarks(i), Transform: home, Clip: shown})
	}

	// A tile is cut along the seams on its left and at its top. Its other sides are straight, and lie under its neighbours.
	rim := moved(shape.rim, home)
	topRight, bottomRight, bottomLeft := scene.Pt(part.W, rim[len(rim)-1].Y), scene.Pt(part.W, part.H), rim[0]
	outline := scene.Polyline(rim...)
	free := func(b scene.Box) bool {
		b.X, b.Y = b.X+part.X, b.Y+part.Y
		return !slices.ContainsFunc(words, b.Overlaps)
	}
	if right {
		tile.W += tabWidth
		outline = drawTab(tile, outline, bottomRight, topRight, l.Say("sheet.tab", lang.Int("n", i+2)), free)
	}
	outline = outline.LineTo(bottomRight)
	if below {
		tile.H += tabWidth
		outline = drawTab(tile, outline, bottomLeft, bottomRight, l.Say("sheet.tab", lang.Int("n", i+1+t.columns())), free)
	}
	tile.Draw(outline.Close(), CutLine)
	return tile
}

// drawTab labels the tab of the edge from a to b, and leads the outline round it from b's end.
// The label keeps clear of words that the seam cuts, since a PDF's text would hold both in one place.
func drawTab(tile *scene.Scene, outline scene.Path, a, b scene.Point, label string, free func(scene.Box) bool) scene.Path {
	length := b.Sub(a).Len()
	along := scene.Rotate(b.Sub(a).Angle()).Then(scene.Translate(a.X, a.Y))
	slope := min(tabWidth/2, length/3)
	words := scene.New(length, tabWidth)
	if t := smallPrint.Fitting(label, length-2*slope); t.Size >= scene.SmallestType {
		centre, width := scene.Pt(length/2, (tabWidth+seamBleed)/2), t.Width(label)
		for _, shift := range []float64{0, -0.25, 0.25, -0.5, 0.5} {
			at := scene.Pt(length/2+shift*(length-2*slope-width), centre.Y)
			if free(scene.Around(at, width, t.Em()).Transform(along)) {
				centre = at
				break
			}
		}
		words.Label(centre, label, t)
	}
	tile.Place(words, along)
	return outline.LineTo(along.Apply(scene.Pt(length-slope, tabWidth))).LineTo(along.Apply(scene.Pt(slope, tabWidth)))
}

// wordsOf lists the boxes of a scene's lines of text.
func wordsOf(s *scene.Scene) (boxes []scene.Box) {
	for text, m := range s.Texts() {
		em := text.Type.Em()
		boxes = append(boxes, text.Box(1.1*em, 0.6*em).Transform(m))
	}
	return boxes
}

// Chart is the assembly map, no larger than w by h. It marks one tile, or none for -1.
func (t Tiling) Chart(marked int, w, h float64) *scene.Scene {
	number := scene.Type{Size: scene.SmallestType}
	cell := min(w/float64(t.columns()), h/float64(t.rows()), 6)
	chart := scene.New(cell*float64(t.columns()), cell*float64(t.rows()))
	for i := range t.Count() {
		box := scene.Box{X: cell * float64(i%t.columns()), Y: cell * float64(i/t.columns()), W: cell, H: cell}
		numbered := number.Width(strconv.Itoa(t.Count())) < cell-0.2 && cell > 2
		style := scene.Style{Stroke: scene.Muted, Width: min(0.15, cell/8)}
		switch {
		case i == marked && numbered:
			style = scene.Style{Fill: scene.Accent, Stroke: scene.Ink, Width: 0.4}
		case i == marked:
			chart.Stroke(scene.Polyline(box.Centre(), box.Centre().Add(scene.Pt(0.01, 0))), scene.Ink, cell)
		}
		chart.Draw(scene.Rect(box), style)
		if numbered {
			chart.Label(box.Centre(), strconv.Itoa(i+1), number)
		}
	}
	return chart
}
