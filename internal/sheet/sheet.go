package sheet

import (
	"slices"

	"coffret/internal/lang"
	"coffret/internal/scene"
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
	CutLine  = scene.Style{Stroke: scene.Muted, Width: 0.15, Layer: scene.Cut}
	FoldLine = scene.Style{Stroke: scene.Muted, Width: 0.25, Dash: []float64{1.2, 1}, Layer: scene.Fold}
)

// frame divides a paper into the area to fill and the footer.
type frame struct {
	paper       Paper
	area        scene.Box
	footer      scene.Matrix
	footerWidth float64
}

func footerBelow(paper Paper) frame {
	area := paper.Printable()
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

// Area is what an upright sheet has left above its footer.
func (p Paper) Area() scene.Box { return footerBelow(p).area }

// Sheet is one sheet of paper, while it is being filled.
type Sheet struct {
	// Parts name what it holds, for its footer.
	Parts []string
	// Room is the part that Pack may fill.
	Room scene.Box

	frame
	base    *scene.Scene // What it held before packing.
	spacing scene.Point  // Moves the base to the middle, when nothing is packed beside it.
	chart   *scene.Scene // The assembly map, on a tile.
	blocks  []placed
}

// Blank is an empty upright sheet.
func Blank(paper Paper) *Sheet {
	f := footerBelow(paper)
	return &Sheet{frame: f, Room: f.area}
}

// Under is the sheet of a page that is blank from a height downward.
func Under(page *scene.Scene, y float64) *Sheet {
	s := Blank(Paper{W: page.W, H: page.H})
	s.base = page
	s.Room.Y, s.Room.H = y+gutter, s.area.Bottom()-y-gutter
	return s
}

// Packed reports whether Pack put anything on the sheet.
func (s *Sheet) Packed() bool { return len(s.blocks) > 0 }

// TwoSided reports whether the sheet has a Back.
func (s *Sheet) TwoSided() bool {
	return slices.ContainsFunc(s.blocks, func(b placed) bool { return b.batch.twoSided() })
}

// Front is the finished page, with a footer that names the game.
func (s *Sheet) Front(game string, l *lang.Language) *scene.Scene {
	page := scene.New(s.paper.W, s.paper.H)
	switch {
	case s.base != nil && s.Packed():
		page.Place(s.base, scene.Identity)
	case s.base != nil:
		page.Place(s.base, scene.Translate(s.spacing.X, s.spacing.Y))
	}
	centring := s.centring()
	for _, b := range s.blocks {
		page.Place(b.front(), b.matrix().Then(centring))
	}
	page.Place(s.drawFooter(game, l.And(s.Parts), uses(page, scene.Cut), uses(page, scene.Fold), l), s.footer)
	return page
}

// Back is the other side of a TwoSided sheet that is flipped on its long edge, moved against a printer's drift.
func (s *Sheet) Back(game string, drift scene.Point, l *lang.Language) *scene.Scene {
	page := scene.New(s.paper.W, s.paper.H)
	mirror := func(width float64) scene.Matrix { return scene.Scale(-1, 1).Then(scene.Translate(width, 0)) }
	behind := s.centring().Then(mirror(page.W)).Then(scene.Translate(drift.X, drift.Y))
	for _, b := range s.blocks {
		if b.batch.twoSided() {
			back := b.back()
			page.Place(back, mirror(back.W).Then(b.matrix()).Then(behind))
		}
	}
	page.Place(s.drawFooter(game, l.Say("sheet.backs"), false, false, l), s.footer)
	return page
}

// centring moves what was packed to the middle of its room, from left to right.
func (s *Sheet) centring() scene.Matrix {
	right := s.Room.X
	for _, b := range s.blocks {
		right = max(right, b.box.Right())
	}
	return scene.Translate((s.Room.Right()-right)/2, 0)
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
