package paint

import (
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// signposts paints the arrows that show the way, and the two ends of each side's route.
func (s *surface) signposts() {
	if len(s.cited) > 1 || len(s.view.Crop) > 0 && len(s.covered) > 0 { // They would blur a diagram's own arrows and pieces.
		return
	}
	for _, mark := range s.game.Profile.Marks {
		if mark.Kind == board.Arrow && s.leads(mark) {
			hue := scene.Accent
			if mark.Side != board.Neutral {
				hue = s.sideHue(mark.Side)
			}
			s.signpost(s.centre(mark.Cell), s.centre(mark.To), hue)
		}
	}
	for _, gate := range s.gates() {
		hue, centre := s.sideHue(gate.Side), gate.at.Mul(s.unit)
		if gate.Kind == board.Goal {
			s.Draw(scene.Circle(centre, s.unit*0.27), outlined(scene.Light, s.line()))
			s.picture(s.Scene, "flag", hue, square(centre, s.unit*0.4))
			continue
		}
		switch described, _ := s.side(gate.Side); {
		case s.diagram:
		case len(described.Faces) > 0 && len(described.Faces[0].Value) > 0:
			s.picture(s.Scene, described.Faces[0].Value[0].Text, hue, square(centre, s.unit*0.56))
		default:
			s.Draw(scene.Circle(centre, s.unit*0.27), outlined(hue, s.line()))
			s.emblem(s.Scene, s.symbol(gate.Side), hue, square(centre, s.unit*0.32))
		}
		s.signpost(s.centre(gate.Cell).Add(scene.Polar(s.unit, centre.Sub(s.centre(gate.Cell)).Angle())), s.centre(gate.Cell), hue)
	}
}

// leads reports whether a mark has a far end.
func (p *plan) leads(mark board.Mark) bool {
	return mark.To != mark.Cell && p.onBoard([]int{mark.To}) != nil
}

// signpost is a small arrow on the edge of a cell.
func (s *surface) signpost(from, to scene.Point, hue scene.Role) {
	arrow := scene.Polygon(scene.Pt(1, 0), scene.Pt(0, 0.9), scene.Pt(0, 0.38), scene.Pt(-0.9, 0.38), scene.Pt(-0.9, -0.38), scene.Pt(0, -0.38), scene.Pt(0, -0.9))
	size := s.unit * 0.15
	if s.diagram {
		size = s.unit * 0.22
	}
	arrow = arrow.Transform(at(toward(from, to, s.unit/2), size, to.Sub(from).Angle()))
	s.Stroke(arrow, scene.Paper, s.line()*3)
	s.Draw(arrow, outlined(hue, s.line()))
}

// gate is the start or the goal of a route, shown on the ground beside a cell that an inlay fills.
type gate struct {
	board.Mark
	at scene.Point // In cell widths.
}

func (p *Painter) gates() (gates []gate) {
	for _, end := range p.game.Profile.Marks {
		if p.board.Cells[end.Cell].Inlay == "" || end.Side == board.Neutral {
			continue
		}
		for _, step := range p.game.Profile.Marks {
			if step.Kind != board.Arrow || !p.leads(step) {
				continue
			}
			var inner int
			switch {
			case end.Kind == board.Start && step.Cell == end.Cell:
				inner = step.To
			case end.Kind == board.Goal && step.To == end.Cell:
				inner = step.Cell
			default:
				continue
			}
			at := toward(p.place(end.Cell), p.place(inner), -1)
			if p.area.Holds(at) && !slices.ContainsFunc(p.places, func(cell int) bool { return distance(p.place(cell), at) < 0.9 }) {
				gates = append(gates, gate{end, at})
			}
			break
		}
	}
	return gates
}

// pointers show the way from each numbered square to the next: a notch along a row, and an arrow where the way turns up.
func (s *surface) pointers() {
	if s.diagram && s.unit < roomForTags {
		return
	}
	notch := scene.Polygon(scene.Pt(0, -1), scene.Pt(1.2, 0), scene.Pt(0, 1))
	var notches scene.Path
	for _, cell := range s.shown() {
		if !slices.Contains(s.board.Links[cell], cell+1) {
			continue
		}
		from, to := s.centre(cell), s.centre(cell+1)
		if from.X == to.X {
			aside := scene.Pt(0.32, 0.16).Mul(s.unit) // Clear of the number below, and of a caption above.
			s.signpost(from.Add(aside), to.Add(aside), scene.Accent)
			continue
		}
		notches = notches.Stamp(notch, at(from.Lerp(to, 0.5).Add(scene.Pt(0, s.unit*0.1)), s.unit*0.09, to.Sub(from).Angle()))
	}
	s.Fill(notches, art.Solid(scene.Frame))
}
