package sheet

import (
	"slices"

	"coffret/internal/paper/scene"
	"coffret/internal/paper/seam"
)

// The radii of the marks that align tiles. One in the border must stand out from its pattern; one among the cells must hide little.
const borderMark, innerMark = 2.4, 1.4

// seamMarks has a target across each seam of a tile, in the board's coordinates: in the border, or else near each end.
// Its halves meet when two tiles are in line.
func (t Tiling) seamMarks(i int) *scene.Scene {
	marks := scene.New(t.xs[t.columns()], t.ys[t.rows()])
	inside := marks.Box().Inset(0.01)
	shape := t.shapeOf(i)
	for _, side := range [][]scene.Point{shape.top, shape.right, shape.bottom, shape.left} {
		if !inside.Holds(side[0].Lerp(side[1], 0.5)) {
			continue
		}
		for _, from := range [][]scene.Point{side, backward(side)} {
			radius := borderMark
			if inside.Holds(from[0]) && !inside.Holds(from[len(from)-1]) { // The one in the border is enough.
				continue
			}
			if inside.Holds(from[0]) {
				radius = innerMark
			}
			at, radius := t.markPlace(from[0], from[1], radius)
			drawTarget(marks, at, radius)
		}
	}
	return marks
}

// markPlace is the first place along the end of a seam where a mark hides no cell. Failing that, a small one lies at the very end.
func (t Tiling) markPlace(end, towards scene.Point, radius float64) (scene.Point, float64) {
	const step, furthest = 5, 40
	length := towards.Sub(end).Len()
	along := func(distance float64) scene.Point { return end.Lerp(towards, min(distance/length, 0.7)) }
	for distance := float64(step); distance <= furthest; distance += step {
		at := along(distance)
		hides := func(o seam.Obstacle) bool {
			return o.Weight >= 1 && scene.Polygon(o.Outline...).Bounds().Inset(-radius/2).Holds(at)
		}
		if !slices.ContainsFunc(t.obstacles, hides) {
			return at, radius
		}
	}
	return along(innerMark), innerMark
}

// drawTarget draws a ring and a cross on a rimmed disc of bare paper, which shows on any scene. They are lines, which every ink keeps dark.
func drawTarget(s *scene.Scene, at scene.Point, radius float64) {
	s.Draw(scene.Circle(at, radius), scene.Style{Fill: scene.Paper, Stroke: scene.Ink, Width: radius * 0.1})
	target := scene.Circle(at, radius*0.55)
	for _, arm := range []scene.Point{{X: radius * 0.85}, {Y: radius * 0.85}} {
		target = target.MoveTo(at.Sub(arm)).LineTo(at.Add(arm))
	}
	s.Stroke(target, scene.Ink, radius*0.16)
}
