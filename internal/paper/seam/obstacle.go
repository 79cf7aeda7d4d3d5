package seam

import (
	"math"

	"coffret/internal/paper/scene"
)

// Obstacle is something on a board that a seam should miss.
type Obstacle struct {
	Outline []scene.Point // Convex. A seam may run along it, and bend at its corners.
	Weight  float64       // How much it matters; 1 for a plain cell.
}

// Box is a rectangular obstacle.
func Box(box scene.Box, weight float64) Obstacle {
	corners := box.Corners()
	return Obstacle{corners[:], weight}
}

// Disc is a round obstacle, as the octagon just round it.
func Disc(centre scene.Point, radius, weight float64) Obstacle {
	o := Obstacle{make([]scene.Point, 8), weight}
	for i := range o.Outline {
		o.Outline[i] = centre.Add(scene.Polar(radius*1.12, 22.5+45*float64(i)))
	}
	return o
}

// Transform gives obstacles in other coordinates.
func Transform(obstacles []Obstacle, m scene.Matrix) []Obstacle {
	moved := make([]Obstacle, len(obstacles))
	for i, o := range obstacles {
		moved[i] = Obstacle{make([]scene.Point, len(o.Outline)), o.Weight}
		for j, p := range o.Outline {
			moved[i].Outline[j] = m.Apply(p)
		}
	}
	return moved
}

// The shares of an obstacle's width that must not be cut, and that hold its number or its face.
const bodyShare, coreShare = 0.95, 0.6

// target is an obstacle that is ready to be measured against many lines.
type target struct {
	Obstacle
	box    scene.Box
	centre scene.Point
	radius float64       // Of a circle round its body.
	sides  []scene.Point // A point p is inside if, for all of them, (p - centre) · side <= 1.
}

func targetOf(o Obstacle) target {
	outline := make(scene.Path, 0, 8) // Up to an octagon, it is spared the heap.
	for _, p := range o.Outline {
		outline = outline.LineTo(p)
	}
	t := target{Obstacle: o, box: outline.Bounds(), sides: make([]scene.Point, 0, len(o.Outline))}
	for _, p := range o.Outline {
		t.centre = t.centre.Add(p.Mul(1 / float64(len(o.Outline))))
	}
	for i, p := range o.Outline {
		t.radius = max(t.radius, p.Sub(t.centre).Len()*bodyShare)
		edge := o.Outline[(i+1)%len(o.Outline)].Sub(p)
		normal := scene.Pt(edge.Y, -edge.X)
		if reach := dot(normal, p.Sub(t.centre)); reach != 0 {
			t.sides = append(t.sides, normal.Mul(1/reach))
		}
	}
	return t
}

func dot(a, b scene.Point) float64 { return a.X*b.X + a.Y*b.Y }

// buried reports whether a point lies deep in a cell, or in something that matters as much. It is no place for a bend.
func buried(p scene.Point, targets []target) bool {
	const deep = 0.8
	for i := range targets {
		if t := &targets[i]; t.Weight >= 1 && t.box.Holds(p) && t.within(p, p, deep) > 0 {
			return true
		}
	}
	return false
}

// near is a quick test that the line from a down to b, of some length, may touch the target.
func (t *target) near(a, b scene.Point, length float64) bool {
	return a.Y < t.box.Y+t.box.H && math.Abs((b.X-a.X)*(t.centre.Y-a.Y)-(b.Y-a.Y)*(t.centre.X-a.X)) < t.radius*length
}

// harm is the share of the line from a down to b that cuts the target, weighted. Its core counts three times.
func (t *target) harm(a, b scene.Point) float64 {
	body := t.within(a, b, bodyShare)
	if body == 0 {
		return 0
	}
	return t.Weight * (body + 2*t.within(a, b, coreShare))
}

// within is the share of a line that lies in the target, shrunk about its centre.
func (t *target) within(a, b scene.Point, scale float64) float64 {
	enter, leave, from, along := 0.0, 1.0, a.Sub(t.centre), b.Sub(a)
	for _, side := range t.sides {
		switch room, speed := scale-dot(from, side), dot(along, side); {
		case speed > 0:
			leave = min(leave, room/speed)
		case speed < 0:
			enter = max(enter, room/speed)
		case room < 0:
			return 0
		}
		if leave <= enter {
			return 0
		}
	}
	return leave - enter
}
