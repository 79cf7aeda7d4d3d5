package paint

import (
	"coffret/internal/board"
	"coffret/internal/scene"
)

// surface is a board being painted at one size. The board's top left corner is at the origin.
type surface struct {
	*Painter
	*scene.Scene
	unit    float64   // The width of a cell.
	window  scene.Box // The part that will show.
	diagram bool      // It is a diagram, with less decoration than a board to play on.
	covered map[int]bool
}

func (p *Painter) surface(unit float64, window scene.Box) *surface {
	return &surface{Painter: p, Scene: scene.New(0, 0), unit: unit, window: scaled(window, unit)}
}

func scaled(b scene.Box, k float64) scene.Box {
	return scene.Box{X: b.X * k, Y: b.Y * k, W: b.W * k, H: b.H * k}
}

func (s *surface) centre(cell int) scene.Point { return s.place(cell).Mul(s.unit) }

func (s *surface) line() float64 { return lineFor(s.unit * 0.8) }

// shown lists the cells in the window.
func (s *surface) shown() (cells []int) {
	for cell := range s.board.Cells {
		if holds(s.window, s.centre(cell)) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// field paints all of the board but its labels.
func (s *surface) field() {
	s.Fill(scene.Rect(s.window), scene.Ground)
	switch s.style {
	case points:
		s.points()
	case track:
		s.track()
	default:
		s.squares()
	}
}

// fill is the colour of a cell.
func (s *surface) fill(cell int) scene.Role {
	for _, mark := range s.marks[cell] {
		switch {
		case mark.Side != board.Neutral && (mark.Kind == board.Home || mark.Kind == board.Start || mark.Kind == board.Goal):
			return s.sideHue(mark.Side).Pale()
		case mark.Kind == board.Safe:
			return scene.Grey.Pale()
		}
	}
	if c, g := s.board.Cells[cell], s.board.Layout.Grid; g != nil && g.Dark(c.Column, c.Row) {
		return scene.Dark
	}
	return scene.Light
}

func (s *surface) squares() {
	if g := s.board.Layout.Grid; g != nil {
		s.Fill(scene.Rect(s.window), scene.Light)
	}
	for _, cell := range s.shown() {
		s.Draw(scene.Rect(square(s.centre(cell), s.unit)), outlined(s.fill(cell), s.line()*0.6))
	}
}

func (s *surface) links() (path scene.Path) {
	for from, links := range s.board.Links {
		for _, to := range links {
			if from < to {
				path = path.MoveTo(s.centre(from)).LineTo(s.centre(to))
			}
		}
	}
	return path
}

func (s *surface) points() {
	s.Stroke(s.links(), scene.Ink, s.line()*1.5)
	for _, cell := range s.shown() {
		s.Draw(scene.Circle(s.centre(cell), s.unit*0.22), outlined(s.fill(cell), s.line()))
	}
}

func (s *surface) track() {
	s.Stroke(s.links(), scene.Ink, s.line()*1.5)
	for _, cell := range s.shown() {
		s.Draw(scene.Circle(s.centre(cell), s.unit*0.45), outlined(s.fill(cell), s.line()))
	}
}

// labels names the cells that the coordinates do not.
func (s *surface) labels() {
	for _, cell := range s.shown() {
		if s.axes.whole && s.board.Cells[cell].Number == 0 {
			continue
		}
		name, t := s.board.Name(cell), sized(scene.Bold, s.unit*0.16, s.inkOn(s.fill(cell)))
		if t.Width(name) > s.unit*0.5 {
			continue
		}
		where := s.centre(cell)
		if s.style == squares {
			where = where.Add(scene.Pt(t.Width(name)/2-s.unit*0.45, t.CapHeight()/2-s.unit*0.45))
		}
		s.Label(where, name, t)
	}
}
