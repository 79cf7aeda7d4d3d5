package paint

import (
	"slices"

	"coffret/internal/scene"
)

// arrow is a move as it is drawn. Its shaft passes under the pieces, and its head lies over them.
type arrow struct {
	shaft, head scene.Path
	stops       []scene.Point
	middle      scene.Point // Of its last leg.
	role        scene.Role
	weight      float64
}

// arrows are those of a view, with the forbidden one last.
func (s *surface) arrows(view View) (arrows []arrow) {
	weight := clamp(s.unit*0.11, 0.55, 1.5)
	add := func(path []int, role scene.Role, weight float64) {
		if cells := slices.Compact(s.onBoard(path)); cells != nil {
			a := s.arrow(cells, weight)
			a.role, a.weight = role, weight
			arrows = append(arrows, a)
		}
	}
	for _, move := range view.Moves {
		add(move.Path, scene.Allowed, weight*clamp(3/float64(len(view.Moves)), 0.8, 1))
	}
	add(view.Forbidden, scene.Forbidden, weight)
	return arrows
}

// arrow runs through some cells. A single cell is a placement, and gets a ring.
func (s *surface) arrow(cells []int, weight float64) arrow {
	var stops []scene.Point
	for _, cell := range cells {
		stops = append(stops, s.centre(cell))
	}
	last := len(stops) - 1
	end := stops[last]
	if last == 0 {
		radius := s.unit * 0.27
		if s.covered[cells[0]] {
			radius = s.unit * 0.46
		}
		return arrow{shaft: scene.Circle(end, radius), middle: end}
	}
	before := stops[last-1]
	control := before.Lerp(end, 0.5)
	if s.style == track || s.numbered || s.board.Layout.Plan != nil || s.style == points && !s.inLine(cells[last-1], cells[last]) {
		// A straight arrow would hide the squares that it counts, or pass for a line of the board.
		bow := scene.Polar(min(distance(before, end)*0.35, s.unit*1.3), end.Sub(before).Angle()-90)
		if control.Add(bow).Sub(s.window.Centre()).Len() > control.Sub(bow).Sub(s.window.Centre()).Len() {
			bow = bow.Mul(-1)
		}
		control = control.Add(bow)
	}
	head, tip := weight*2.8, toward(end, control, -s.unit*0.08)
	if s.covered[cells[last]] || s.style == track {
		tip = toward(end, control, s.unit*0.2)
	}
	return arrow{
		shaft:  scene.Polyline(stops[:last]...).QuadTo(control, toward(tip, control, min(head*0.7, distance(tip, control)))),
		head:   arrowHead(tip, end.Sub(control).Angle(), head),
		stops:  stops[1:last],
		middle: before.Lerp(control, 0.55).Lerp(control.Lerp(end, 0.55), 0.55),
	}
}

// inLine reports whether a link or a line of the board joins two cells.
func (p *plan) inLine(a, b int) bool {
	return slices.Contains(p.board.Links[a], b) ||
		slices.ContainsFunc(p.board.Lines, func(line []int) bool { return slices.Contains(line, a) && slices.Contains(line, b) })
}

// shafts draws all the white edges first, so that arrows along one line do not cut each other.
func (s *surface) shafts(arrows []arrow) {
	for _, a := range arrows {
		s.Stroke(a.shaft, scene.Paper, a.weight*1.8)
		s.Stroke(a.head, scene.Paper, a.weight*1.3)
	}
	for _, a := range arrows {
		s.Stroke(a.shaft, a.role, a.weight)
	}
}

func (s *surface) heads(arrows []arrow) {
	for _, a := range arrows {
		s.Draw(a.head, scene.Style{Fill: a.role, Stroke: a.role, Width: a.weight * 0.5})
		for _, stop := range a.stops {
			dot(s.Scene, stop, a.weight*1.15, a.role)
		}
		if a.role == scene.Forbidden {
			s.forbid(a.middle)
		}
	}
}

func arrowHead(tip scene.Point, degrees, length float64) scene.Path {
	return scene.Polygon(scene.Pt(0, 0), scene.Pt(-1, 0.5), scene.Pt(-0.85, 0), scene.Pt(-1, -0.5)).Transform(at(tip, length, degrees))
}

// haloed draws a line with a white edge, so that it shows on anything.
func haloed(s *scene.Scene, path scene.Path, style scene.Style) {
	s.Stroke(path, scene.Paper, style.Width*1.8)
	s.Draw(path, style)
}

func saltire(centre scene.Point, reach float64) scene.Path {
	c := corners(square(centre, 2*reach))
	return scene.Polyline(c[0], c[2]).MoveTo(c[1]).LineTo(c[3])
}

// taken crosses out the pieces that the moves take, and rings those that they turn over.
func (s *surface) taken(view View) {
	weight, taken := clamp(s.unit*0.06, 0.3, 0.9), map[int]bool{}
	for _, move := range view.Moves {
		for _, cell := range s.onBoard(move.Taken) {
			taken[cell] = true
		}
	}
	for _, piece := range view.Position.Pieces {
		switch {
		case !taken[piece.Cell]:
		case s.piece(piece.Kind).Back.Text == "opponent":
			haloed(s.Scene, scene.Circle(s.centre(piece.Cell), s.unit*0.43), scene.Style{Stroke: scene.Allowed, Width: weight, Dash: []float64{weight, weight * 2.2}})
		default:
			centre := s.centre(piece.Cell).Add(scene.Pt(0.26, -0.26).Mul(s.unit))
			haloed(s.Scene, saltire(centre, s.unit*0.15), scene.Style{Stroke: scene.Ink, Width: weight * 1.5})
		}
		delete(taken, piece.Cell)
	}
}

func (s *surface) forbid(centre scene.Point) {
	radius := clamp(s.unit*0.22, 1.2, 3.2)
	s.Draw(scene.Circle(centre, radius), scene.Style{Fill: scene.Paper, Stroke: scene.Forbidden, Width: radius * 0.18})
	s.Stroke(saltire(centre, radius*0.42), scene.Forbidden, radius*0.3)
}
