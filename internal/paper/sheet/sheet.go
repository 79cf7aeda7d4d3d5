package sheet

import (
	"slices"

	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
)

// MaxSheets is the most sheets that one document may take.
const MaxSheets = 400

const (
	footerHeight = 8.5
	footerGap    = 1.5
	gutter       = 3 // Between things that are cut apart.
)

// The lines to cut and to fold along.
var (
	CutLine  = scene.Style{Stroke: scene.Ink, Width: 0.13, Layer: scene.Cut}
	foldLine = scene.Style{Stroke: scene.Muted, Width: 0.25, Dash: []float64{1.2, 1}, Layer: scene.Fold}
)

// DrawFolds draws dashes on a thread of bare paper, so that they show on any colour and over any outline.
func DrawFolds(s *scene.Scene, folds scene.Path) {
	s.Stroke(folds, scene.Paper, 2*foldLine.Width)
	s.Draw(folds, foldLine)
}

// DrawCuts draws lines to cut on a thread of bare paper, so that they show on dark colours.
func DrawCuts(s *scene.Scene, cuts scene.Path) {
	s.Stroke(cuts, scene.Paper, 3.5*CutLine.Width)
	s.Draw(cuts, CutLine)
}

// frame divides a paper into the area to fill and the footer.
type frame struct {
	paper       Paper
	area        scene.Box
	footer      scene.Matrix
	footerWidth float64
}

func footerBelow(paper Paper, margin float64) frame {
	area := scene.Box{W: paper.W, H: paper.H}.Inset(margin)
	footer := scene.Translate(area.X, area.Bottom()-footerHeight)
	area.H -= footerHeight + footerGap
	return frame{paper, area, footer, area.W}
}

func footerBeside(paper Paper) frame {
	area := paper.Printable()
	footer := scene.Rotate(-90).Then(scene.Translate(area.Right()-footerHeight, area.Bottom()))
	area.W -= footerHeight + footerGap
	return frame{paper, area, footer, area.H}
}

// Sheet is one sheet of paper, while it is being filled.
type Sheet struct {
	frame
	room   scene.Box // The part that Pack may fill.
	blocks []placed
	Tag    *scene.Scene // Opens the footer, on both sides. Optional.

	// On a sheet of the board:
	tile    *scene.Scene
	Label   string       // What the footer calls its tile.
	spacing scene.Point  // Moves the tile to the middle, when nothing is packed beside it.
	chart   *scene.Scene // The assembly map.
}

// Strip is a band along the foot of some other page, to be packed like a sheet and then cut off.
func Strip(w, h float64) *Sheet {
	f := footerBelow(Paper{W: w, H: h}, 0)
	return &Sheet{frame: f, room: f.area}
}

// Parts names what the sheet holds, with a name for its tile if it has one.
func (s *Sheet) Parts(tile string) (parts []string) {
	if s.tile != nil {
		parts = append(parts, tile)
	}
	for _, b := range s.blocks {
		if !b.batch.Optional && !slices.Contains(parts, b.batch.Part) {
			parts = append(parts, b.batch.Part)
		}
	}
	return parts
}

// Spares names the parts of which the sheet holds copies that are not needed.
func (s *Sheet) Spares() (parts []string) {
	for _, b := range s.blocks {
		if b.batch.Optional {
			parts = append(parts, b.batch.Part)
		}
	}
	return parts
}

// Holds reports whether some of a batch lies on the sheet.
func (s *Sheet) Holds(batch *Batch) bool {
	return slices.ContainsFunc(s.blocks, func(b placed) bool { return b.batch == batch })
}

// TwoSided reports whether the sheet has a Back.
func (s *Sheet) TwoSided() bool {
	return slices.ContainsFunc(s.blocks, func(b placed) bool { return b.batch.twoSided() })
}

// Front is the finished page, with a footer that names the game.
func (s *Sheet) Front(game string, l *lang.Language) *scene.Scene {
	page := scene.New(s.paper.W, s.paper.H)
	switch {
	case s.tile != nil && s.blocks != nil:
		page.Place(s.tile, scene.Identity)
	case s.tile != nil:
		page.Place(s.tile, scene.Translate(s.spacing.X, s.spacing.Y))
	}
	for _, b := range s.blocks {
		page.Add(scene.Group{Scene: b.front(l), Transform: b.matrix(), Palette: b.batch.Palette})
	}
	parts := s.Parts(s.Label)
	for _, spare := range s.Spares() {
		if spare != "" && !slices.Contains(parts, spare) {
			parts = append(parts, spare)
		}
	}
	page.Place(s.drawFooter(game, l.And(parts), uses(page, scene.Cut), uses(page, scene.Fold), l), s.footer)
	return page
}

// Back is the other side of a TwoSided sheet that is flipped on its long edge, moved against a printer's drift.
func (s *Sheet) Back(game string, drift scene.Point, l *lang.Language) *scene.Scene {
	page := scene.New(s.paper.W, s.paper.H)
	mirror := func(width float64) scene.Matrix { return scene.Scale(-1, 1).Then(scene.Translate(width, 0)) }
	behind := mirror(page.W).Then(scene.Translate(drift.X, drift.Y))
	for _, b := range s.blocks {
		if b.batch.twoSided() {
			back := b.back()
			page.Add(scene.Group{Scene: back, Transform: mirror(back.W).Then(b.matrix()).Then(behind), Palette: b.batch.Palette})
		}
	}
	page.Place(s.drawFooter(game, l.Say("sheet.backs"), false, false, l), s.footer)
	return page
}

func uses(s *scene.Scene, layer scene.Layer) bool {
	return slices.ContainsFunc(s.Items, func(item scene.Item) bool {
		switch item := item.(type) {
		case scene.Shape:
			return item.Style.Layer == layer
		case scene.Group:
			return item.Clip == nil && uses(item.Scene, layer)
		}
		return false
	})
}
