package paint

import (
	"slices"

	"coffret/internal/scene"
)

// moves draws what a view says of moves: their arrows, the pieces that they take, and a forbidden one.
func (s *surface) moves(view View) {
	weight := clamp(s.unit*0.11, 0.5, 1.5)
	if len(view.Moves) > 3 {
		weight *= 0.7
	}
	var taken []int
	for _, move := range view.Moves {
		s.route(s.onBoard(move.Path), scene.Allowed, weight)
		taken = append(taken, s.onBoard(move.Taken)...)
	}
	slices.Sort(taken)
	for _, cell := range slices.Compact(taken) {
		s.markTaken(s.centre(cell))
	}
	if path := s.onBoard(view.Forbidden); len(path) > 0 {
		s.forbid(s.route(path, scene.Forbidden, weight))
	}
}

// route draws a move through some cells, and returns a point on its last leg.
func (s *surface) route(cells []int, role scene.Role, weight float64) scene.Point {
	var points []scene.Point
	for _, cell := range slices.Compact(cells) {
		points = append(points, s.centre(cell))
	}
	if len(points) == 0 {
		return scene.Point{}
	}
	last := len(points) - 1
	end := points[last]
	if last == 0 {
		haloed(s.Scene, scene.Circle(end, s.unit*0.3), scene.Style{Stroke: role, Width: weight})
		return end
	}
	before := points[last-1]
	// On a track, a straight arrow would hide the squares that it counts.
	control := before.Lerp(end, 0.5)
	if s.style == track {
		control = control.Add(scene.Polar(min(distance(before, end)*0.3, s.unit*0.9), end.Sub(before).Angle()-90))
	}
	path := scene.Polyline(points[:last]...)
	if last == 1 {
		path[0].To = toward(before, control, s.unit*0.26)
	} else {
		path[0].To = toward(points[0], points[1], s.unit*0.26)
	}
	head := weight * 3.2
	style := scene.Style{Stroke: role, Width: weight}
	tip := toward(end, control, -s.unit*0.08)
	shaft, point := path.QuadTo(control, toward(tip, control, head*0.8)), arrowHead(tip, end.Sub(control).Angle(), head)
	s.Stroke(shaft, scene.Paper, weight*1.8)
	s.Stroke(point, scene.Paper, weight*1.4)
	s.Draw(shaft, style)
	s.Draw(point, scene.Style{Fill: role, Stroke: role, Width: weight * 0.6})
	for _, stop := range points[1:last] {
		dot(s.Scene, stop, weight*1.15, role)
	}
	return before.Lerp(control, 0.45).Lerp(control.Lerp(end, 0.45), 0.45)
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

// markTaken rings a piece that is taken or turned. The cross is kept for what is forbidden.
func (s *surface) markTaken(centre scene.Point) {
	weight := clamp(s.unit*0.07, 0.35, 1)
	haloed(s.Scene, scene.Circle(centre, s.unit*0.45), scene.Style{Stroke: scene.Allowed, Width: weight, Dash: []float64{weight, weight * 2}})
}

func (s *surface) forbid(centre scene.Point) {
	radius := clamp(s.unit*0.24, 1.3, 3.2)
	s.Draw(scene.Circle(centre, radius), scene.Style{Fill: scene.Paper, Stroke: scene.Forbidden, Width: radius * 0.18})
	s.Stroke(saltire(centre, radius*0.42), scene.Forbidden, radius*0.3)
}
