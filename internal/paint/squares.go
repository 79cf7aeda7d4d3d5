package paint

import (
	"math"
	"slices"

	"coffret/internal/art"
	"coffret/internal/board"
	"coffret/internal/scene"
)

func (s *surface) squares() {
	if g := s.board.Layout.Grid; g != nil {
		s.grid(g)
		return
	}
	s.scenery()
	for _, cell := range s.shown() {
		s.Draw(scene.Rect(square(s.centre(cell), s.unit)), outlined(s.fill(cell), s.line()*0.6))
	}
	if s.numbered {
		s.walls()
	}
}

// grid paints every square, whether or not it is played on.
func (s *surface) grid(g *board.Grid) {
	whole := scene.Box{W: float64(g.Columns) * s.unit, H: float64(g.Rows) * s.unit}
	s.Fill(scene.Rect(whole), scene.Light)
	var dark, rules scene.Path
	for i := range g.Columns * g.Rows {
		if column, row := i%g.Columns, i/g.Columns; g.Dark(column, row) {
			dark = append(dark, scene.Rect(square(scene.Pt(g.Centre(column, row)).Mul(s.unit), s.unit))...)
		}
	}
	s.Fill(dark, scene.Dark)
	for _, cell := range s.shown() {
		fill, box := s.fill(cell), square(s.centre(cell), s.unit)
		switch {
		case fill != scene.Light && fill != scene.Dark:
			s.Fill(scene.Rect(box), fill)
		case g.Chequer == "none":
			s.Fill(scene.RoundRect(box.Inset(s.unit*0.06), s.unit*0.13), art.Wash(scene.Dark.Pale()))
		case fill == scene.Dark && !s.diagram && s.look.Ink == art.Colour:
			s.Stroke(scene.Circle(box.Centre(), s.unit*0.3), scene.Dark.Deep(), s.line()*0.4)
		}
	}
	for x := s.unit; x < whole.W-s.unit/2; x += s.unit {
		rules = rules.MoveTo(scene.Pt(x, 0)).LineTo(scene.Pt(x, whole.H))
	}
	for y := s.unit; y < whole.H-s.unit/2; y += s.unit {
		rules = rules.MoveTo(scene.Pt(0, y)).LineTo(scene.Pt(whole.W, y))
	}
	s.Stroke(rules, scene.Dark.Deep(), s.line()*0.7)
	if g.Chequer == "none" {
		s.bearings(g)
	}
}

// bearings are the four dots that help the eye on a plain grid.
func (s *surface) bearings(g *board.Grid) {
	const smallest = 6
	if short := min(g.Columns, g.Rows); short >= smallest {
		inner := scene.Box{W: float64(g.Columns), H: float64(g.Rows)}.Inset(math.Round(float64(short)/4 + 0.1))
		for _, corner := range corners(inner) {
			dot(s.Scene, corner.Mul(s.unit), s.unit*0.07, scene.Dark.Deep())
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
