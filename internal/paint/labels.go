package paint

import (
	"strings"

	"coffret/internal/art"
	"coffret/internal/scene"
)

// The least width of a cell, in millimetres, at which a piece can bear the name of its cell.
const roomForTag = 7

// labels names the cells that coordinates do not, and writes the captions. They come last, so that nothing hides them.
func (s *surface) labels() {
	for _, cell := range s.shown() {
		if !holds(s.window.Inset(s.unit*0.4), s.centre(cell)) {
			continue
		}
		switch {
		case s.board.Cells[cell].Number > 0:
			s.cornerNumber(cell)
		case s.axes.whole && (s.style != track || s.diagram):
		case s.style == squares:
			s.cornerName(cell)
		default:
			s.roundName(cell)
		}
		s.writeCaption(cell)
	}
}

// inCorner is the centre of a label that lies in the top left corner of a square.
func (s *surface) inCorner(cell int, w, h float64) scene.Point {
	inset := clamp(s.unit*0.045, 0.2, 1.5) - s.unit/2
	return s.centre(cell).Add(scene.Pt(inset+w/2, inset+h/2))
}

// cornerNumber writes the small second name of a square. A small diagram numbers only the squares that it talks about.
func (s *surface) cornerNumber(cell int) {
	name, t := s.board.Name(cell), sized(scene.Bold, s.unit*0.165, s.inkOn(s.fill(cell)))
	where := s.inCorner(cell, t.Width(name), t.CapHeight())
	clearOfPiece := distance(where.Add(scene.Pt(t.Width(name), t.CapHeight()).Mul(0.5)), s.centre(cell)) > s.unit*0.4
	switch {
	case s.unnumbered || s.diagram && (s.unit < roomForTag && !s.cited[cell] || s.unit < 4):
	case (!s.covered[cell] || clearOfPiece) && !s.cited[cell] && s.marks[cell] == nil:
		s.Label(where, name, t)
	default:
		// The plate leans out over the idle squares, away from the piece.
		t.Role = scene.Ink
		s.tagInside(where.Sub(scene.Pt(0.35, 0.35)), name, t)
	}
}

// tagInside writes on a plate, moved if need be so that the window does not cut it.
func (s *surface) tagInside(centre scene.Point, text string, t scene.Type) {
	plate := tagBox(centre, text, t)
	room := scene.Around(s.window.Centre(), s.window.W-plate.W-0.4, s.window.H-plate.H-0.4)
	tag(s.Scene, scene.Pt(clamp(centre.X, room.X, room.Right()), clamp(centre.Y, room.Y, room.Bottom())), text, t)
}

func (s *surface) cornerTag(cell int, name string, t scene.Type) {
	if plate := tagBox(scene.Point{}, name, t); plate.W < s.unit*0.92 {
		tag(s.Scene, s.inCorner(cell, plate.W, plate.H), name, t)
	}
}

func (s *surface) cornerName(cell int) {
	name, t := s.board.Name(cell), sized(scene.Display, s.unit*0.25, scene.Ink)
	if s.unit >= roomForTag || s.cited[cell] {
		s.cornerTag(cell, name, t)
	} else if _, busy := s.mark(cell, connectors...); !s.covered[cell] && t.Width(name) < s.unit*0.9 && (s.unit > 4.5 || busy || cell%5 == 0) {
		where := s.inCorner(cell, t.Width(name), t.CapHeight())
		s.Fill(scene.Rect(scene.Around(where, t.Width(name)+0.2, t.CapHeight()+0.3)), art.Wash(s.fill(cell)))
		s.Label(where, name, t)
	}
}

// roundName writes in the middle of a plain cell, and at the top of one that holds a picture or a piece.
func (s *surface) roundName(cell int) {
	name, centre, radius := s.board.Name(cell), s.centre(cell), s.radius(cell)*s.unit
	picture, _ := s.motif(cell)
	if s.diagram && s.axes.rows != nil && s.unit < 4.5 {
		return
	}
	if picture == "" && s.board.Cells[cell].Inlay == "" && !s.covered[cell] && !s.cited[cell] {
		t := sized(scene.Bold, radius*0.6, s.inkOn(s.fill(cell)))
		if s.numbered {
			t = sized(scene.Display, s.unit*0.44, scene.Heading)
		}
		if t.Width(name) > radius*2 && s.axes.rows != nil {
			name = strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz")
		}
		if t.Width(name) <= radius*2.1 || !s.diagram {
			s.Label(centre, name, t)
		}
		return
	}
	t := sized(scene.Bold, s.unit*0.19, scene.Ink)
	top := centre.Sub(scene.Pt(0, max(radius-s.unit*0.1, s.unit*0.3)))
	switch {
	case s.covered[cell] || s.cited[cell]:
		top = centre.Add(scene.Pt(-s.unit*0.3, -s.unit*0.36))
	case s.board.Layout.Spiral != nil:
		top.Y -= s.unit * 0.05
	}
	if s.unit >= roomForTag || s.cited[cell] && s.unit > 3.5 || !s.diagram {
		s.tagInside(top, name, t)
	}
}

func (s *surface) writeCaption(cell int) {
	caption := s.caption(cell)
	if caption == "" || s.diagram {
		return
	}
	t, ok := fitted(sized(scene.Bold, s.unit*0.17, scene.Ink), caption, s.unit*0.8)
	if !ok {
		return
	}
	where := s.centre(cell).Add(scene.Pt(0, max(s.radius(cell)-0.08, 0.36)*s.unit))
	if s.board.Layout.Spiral != nil {
		where.Y += s.unit * 0.04
	}
	if s.style == squares {
		plate := tagBox(where, caption, t)
		where = s.centre(cell).Add(scene.Pt(s.unit*0.46-plate.W/2, s.unit*0.46-plate.H/2))
		s.Draw(scene.RoundRect(scene.Around(where, plate.W, plate.H), plate.H/2), outlined(scene.Yellow, s.line()/2))
	}
	s.Label(where, caption, t)
}
