package paint

import (
	"math"
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/paper/scene"
)

// connectors are the marks that carry a piece far away.
var connectors = []board.MarkKind{board.Ladder, board.Snake}

// course is the middle line of a ladder or a snake, in cell widths, as points at even steps.
type course struct {
	board.Mark
	serial int // Among those of its kind.
	points []scene.Point
}

// courseStep is about the distance between the points of a course, in cell widths.
const courseStep = 0.07

// trace lists the ladders, then the snakes.
func (p *Painter) trace() (all []course) {
	for _, kind := range connectors {
		first := len(all)
		for _, mark := range p.game.Profile.Marks {
			if serial := len(all) - first; mark.Kind == kind && p.leads(mark) {
				all = append(all, course{mark, serial, evenly(curveThrough(p.bends(mark, serial)))})
			}
		}
	}
	return all
}

// bends are those of the scene's route between a mark's squares. Without one, a ladder is straight and a snake sways.
func (p *Painter) bends(mark board.Mark, serial int) []scene.Point {
	if p.look.Stage != nil {
		for _, route := range p.look.Stage.Routes {
			if len(route) > 1 && p.extent(mark.Cell).Holds(route[0]) && p.extent(mark.To).Holds(route[len(route)-1]) {
				return route
			}
		}
	}
	from, to := p.clearFoothold(mark.Cell), p.clearFoothold(mark.To)
	if mark.Kind == board.Snake && from == p.foothold(mark.Cell) {
		from = p.place(mark.Cell).Add(scene.Pt(0.17, 0)) // The face lies between the name and the caption.
	}
	bends := []scene.Point{from}
	if mark.Kind == board.Snake {
		count := max(2, int(math.Round(distance(from, to)/0.95)))
		for i := range count {
			sway := scene.Polar(0.24, to.Sub(from).Angle()+90+180*float64(i+serial))
			bends = append(bends, from.Lerp(to, (float64(i)+0.5)/float64(count)).Add(sway))
		}
	}
	return append(bends, to)
}

// foothold is the middle of the part of a cell that its name leaves free.
func (p *plan) foothold(cell int) scene.Point { return p.place(cell).Add(scene.Pt(0.08, 0.14)) }

// clearFoothold is the foothold or else, if another square's ladder passes there, the place furthest from it that the square allows.
func (p *Painter) clearFoothold(cell int) scene.Point {
	const enough = 0.62 // From the middle of a ladder.
	best, most := p.foothold(cell), 0.0
	for _, shift := range []scene.Point{{}, {Y: 0.14}, {X: -0.26, Y: 0.14}, {X: 0.19, Y: 0.1}} {
		place, room := p.foothold(cell).Add(shift), enough
		for _, mark := range p.game.Profile.Marks {
			if mark.Kind == board.Ladder && p.leads(mark) && mark.Cell != cell && mark.To != cell {
				foot, top := p.foothold(mark.Cell), p.foothold(mark.To)
				rail, reach := top.Sub(foot), place.Sub(foot)
				share := clamp((reach.X*rail.X+reach.Y*rail.Y)/(rail.X*rail.X+rail.Y*rail.Y), 0, 1)
				room = min(room, distance(place, foot.Lerp(top, share)))
			}
		}
		if room > most {
			best, most = place, room
		}
	}
	return best
}

// curveThrough is a smooth line through some bends, as many close points.
func curveThrough(bends []scene.Point) []scene.Point {
	const pieces = 16
	curve := []scene.Point{bends[0]}
	handle := func(i int, length float64) scene.Point {
		return bends[i].Add(scene.Polar(length, bends[min(i+1, len(bends)-1)].Sub(bends[max(i-1, 0)]).Angle()))
	}
	for i, d := range bends[1:] {
		a := bends[i]
		b, c := handle(i, distance(a, d)*0.36), handle(i+1, -distance(a, d)*0.36)
		for piece := range pieces {
			t := float64(piece+1) / pieces
			middle := b.Lerp(c, t)
			curve = append(curve, a.Lerp(b, t).Lerp(middle, t).Lerp(middle.Lerp(c.Lerp(d, t), t), t))
		}
	}
	return curve
}

// evenly walks a line in equal steps, from end to end.
func evenly(line []scene.Point) []scene.Point {
	walked := make([]float64, len(line))
	for i := range line[1:] {
		walked[i+1] = walked[i] + max(distance(line[i], line[i+1]), 1e-9)
	}
	length := walked[len(line)-1]
	steps := max(2, int(length/courseStep))
	points := make([]scene.Point, steps+1)
	for step := range points {
		reach := length * float64(step) / float64(steps)
		i, _ := slices.BinarySearch(walked, reach)
		i = max(1, min(i, len(line)-1))
		points[step] = line[i-1].Lerp(line[i], (reach-walked[i-1])/(walked[i]-walked[i-1]))
	}
	return points
}

// heading is the direction of the course at one of its points, in degrees.
func (c course) heading(i int) float64 {
	return c.points[min(i+1, len(c.points)-1)].Sub(c.points[max(i-1, 0)]).Angle()
}

// beside is the place at a distance to the right of one of its points.
func (c course) beside(i int, offset float64) scene.Point {
	return c.points[i].Add(scene.Polar(offset, c.heading(i)+90))
}

// reach is half the width of what is drawn at one of its points. A snake tapers to its tail.
func (c course) reach(i int) float64 {
	if c.Kind == board.Ladder {
		return 0.165
	}
	const taper = 13 // Steps.
	left := min(1, float64(len(c.points)-1-i)/taper)
	return 0.025 + 0.175*math.Sin(left*math.Pi/2)
}
