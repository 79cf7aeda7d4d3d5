package paint

import (
	"math"
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

func (s *surface) squares() {
	if s.tiled() {
		s.tiles()
		return
	}
	if g := s.board.Layout.Grid; g != nil {
		s.grid(g)
		return
	}
	s.scenery()
	for _, cell := range s.shown() {
		fill := s.fill(cell)
		if s.staged() && s.marks[cell] == nil && s.numbered && cell%2 == 1 { // The scene shows through.
			fill = ""
		}
		s.Draw(scene.Rect(square(s.centre(cell), s.unit)), outlined(fill, s.line()*0.6))
	}
	if s.numbered {
		s.walls()
		s.pointers()
	}
}

// grid paints every square, whether or not it is played on.
func (s *surface) grid(g *board.Grid) {
	whole := scene.Box{W: float64(g.Columns) * s.unit, H: float64(g.Rows) * s.unit}
	ground, ruling := scene.Light, scene.Dark.Deep()
	if !s.chequered() {
		ground, ruling = art.Wash(s.tint), s.tint.Deep()
	} else if s.dark() != scene.Dark {
		ruling = scene.Dark
	}
	if !s.staged() {
		s.Fill(scene.Rect(whole), ground)
	}
	var dark, rules scene.Path
	var idle []scene.Point
	for i := range g.Columns * g.Rows {
		column, row := i%g.Columns, i/g.Columns
		centre := scene.Pt(g.Centre(column, row)).Mul(s.unit)
		if g.Dark(column, row) {
			dark = append(dark, scene.Rect(square(centre, s.unit))...)
		} else if cell, played := s.board.At(column, row); s.chequered() && (!played || s.marks[cell] == nil) {
			idle = append(idle, centre)
		}
	}
	if s.staged() {
		s.strew(idle, 0.44, 0.16)
	} else {
		s.watermarks(idle)
	}
	s.Fill(dark, s.dark())
	s.veneer(g)
	for _, cell := range s.shown() {
		fill, box := s.fill(cell), square(s.centre(cell), s.unit)
		switch {
		case s.sceneDraws(art.CampsFixture):
		case s.chequered():
			s.bracket(cell, box)
		case fill != scene.Light && fill != scene.Dark:
			s.Fill(scene.Rect(box), fill)
		case !s.staged():
			s.Fill(scene.RoundRect(box.Inset(s.unit*0.045), s.unit*0.16), art.Wash(s.tint.Pale()))
		}
	}
	if s.sceneDraws(art.RulingFixture) {
		return
	}
	for x := s.unit; x < whole.W-s.unit/2; x += s.unit {
		rules = rules.MoveTo(scene.Pt(x, 0)).LineTo(scene.Pt(x, whole.H))
	}
	for y := s.unit; y < whole.H-s.unit/2; y += s.unit {
		rules = rules.MoveTo(scene.Pt(0, y)).LineTo(scene.Pt(whole.W, y))
	}
	s.Stroke(rules, ruling, s.line()*0.7)
	if starless := s.dressed() && slices.Contains(s.look.Stage.Draws, art.RulingFixture); !s.chequered() && !starless {
		s.bearings(g)
	}
}

// veneer fills the squares with the scene's pictures for them. Their turns shift from row to row, so that no stripes form.
func (s *surface) veneer(g *board.Grid) {
	if !s.staged() {
		return
	}
	for i := range g.Columns * g.Rows {
		column, row, names := i%g.Columns, i/g.Columns, s.look.Stage.Light
		if g.Dark(column, row) {
			names = s.look.Stage.Dark
		}
		if len(names) > 0 {
			centre := scene.Pt(g.Centre(column, row)).Mul(s.unit)
			s.picture(s.Scene, names[(column/2+row*3)%len(names)].Text, "", square(centre, s.unit))
		}
	}
}

// dark is the colour of dark squares. A diagram's are paler, so that pieces and arrows stand out.
func (s *surface) dark() scene.Role {
	if s.diagram && s.look.Ink == art.Colour {
		return scene.Dark.Pale()
	}
	return scene.Dark
}

// bracket frames a chequered square that belongs to a side, since its colour cannot say so.
func (s *surface) bracket(cell int, box scene.Box) {
	if mark, ok := s.mark(cell, board.Start, board.Home, board.Goal); ok {
		s.band(scene.RoundRect(box.Inset(s.unit*0.07), s.unit*0.1), s.sideHue(mark.Side), s.unit*0.06)
	}
}

// watermarks puts a faint ornament on the light squares.
func (s *surface) watermarks(centres []scene.Point) {
	if s.diagram || s.look.Ink != art.Colour || len(s.look.Theme.Ornaments) == 0 {
		return
	}
	faint := &scene.Palette{Swatches: map[scene.Role]scene.Swatch{}}
	for role := range s.look.Palette.Swatches {
		faint.Swatches[role] = s.look.Palette.Swatches[art.Wash(scene.Accent.Pale())]
	}
	marks := scene.New(s.unit, s.unit)
	for _, centre := range centres {
		s.picture(marks, s.look.Theme.Ornaments[0].Text, "", square(centre, s.unit*0.5))
	}
	s.Add(scene.Group{Scene: marks, Transform: scene.Identity, Palette: faint})
}

// bearings are the four stars that help the eye on a plain grid.
func (s *surface) bearings(g *board.Grid) {
	const smallest = 6
	if short := min(g.Columns, g.Rows); short >= smallest {
		inner := scene.Box{W: float64(g.Columns), H: float64(g.Rows)}.Inset(math.Round(float64(short)/4 + 0.1))
		for _, corner := range inner.Corners() {
			s.Draw(scene.Star(corner.Mul(s.unit), s.unit*0.2, s.unit*0.08, 4), outlined(scene.Accent, s.line()*0.6))
		}
	}
}

// walls part the squares that touch without following one another, so that the way shows.
func (s *surface) walls() {
	var path scene.Path
	for _, a := range s.places {
		for _, b := range s.places {
			step := s.place(b).Sub(s.place(a))
			if a < b && math.Abs(step.Len()-1) < 0.01 && !slices.Contains(s.board.Links[a], b) {
				middle, half := s.centre(a).Lerp(s.centre(b), 0.5), scene.Polar(s.unit/2, step.Angle()+90)
				path = path.MoveTo(middle.Sub(half)).LineTo(middle.Add(half))
			}
		}
	}
	s.Stroke(path, scene.Frame, s.line()*2.6)
}
