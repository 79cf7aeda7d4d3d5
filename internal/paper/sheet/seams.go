package sheet

import (
	"math"
	"slices"
	"strconv"

	"coffret/internal/paper/scene"
	"coffret/internal/paper/seam"
)

// Around moves and bends the seams, within the slack of the sheets, so that they cut the least of some obstacles.
// It gives what they still cost; see seam.Find.
func (t Tiling) Around(obstacles []seam.Obstacle) (_ Tiling, cost float64) {
	w, h := t.xs[t.columns()], t.ys[t.rows()]
	t.obstacles = obstacles
	anyWill := func(seam.Seam) bool { return true }
	t.down, cost = route(t.xs, t.area.W-2*seamBleed, h, obstacles, anyWill)
	crossesOnce := func(across seam.Seam) bool {
		return !slices.ContainsFunc(t.down, func(down seam.Seam) bool { _, once := down.Crossing(across); return !once })
	}
	var more float64
	t.across, more = route(t.ys, t.area.H-2*seamBleed, w, seam.Transform(obstacles, seam.Swap), crossesOnce)
	return t, cost + more
}

// route finds a seam near each inner edge, such that every tile still fits its span with its tab.
func route(edges []float64, span, height float64, obstacles []seam.Obstacle, suits func(seam.Seam) bool) (seams []seam.Seam, total float64) {
	const furthest = 0.3 // Of a tile's width, so that seams never meet.
	seams = straight(edges, height)
	for i := 1; i < len(edges)-1; i++ {
		start, _ := seams[i-1].Reach()
		at, end := edges[i], edges[i+1]
		if i < len(edges)-2 {
			end += tabWidth
		}
		course := seam.Course{Best: at, Height: height}
		course.Left = min(at, max(end-span, at-furthest*(at-edges[i-1])))
		course.Right = max(at, min(start+span-tabWidth, at+furthest*(edges[i+1]-at)))
		found, cost := seam.Find(course, obstacles)
		if !suits(found) {
			course.Left, course.Right = at, at
			found, cost = seam.Find(course, obstacles)
		}
		seams[i], total = found, total+cost
	}
	return seams, total
}

func straight(edges []float64, height float64) (seams []seam.Seam) {
	for _, at := range edges {
		seams = append(seams, seam.Straight(at, height))
	}
	return seams
}

// Seams are the lines that part the board, down it and across it, as the corners of each.
func (t Tiling) Seams() (lines [][]scene.Point) {
	down, across := t.grid()
	for _, s := range down[1:t.columns()] {
		lines = append(lines, s)
	}
	for _, s := range across[1:t.rows()] {
		lines = append(lines, moved(s, seam.Swap))
	}
	return lines
}

// grid is the seams, with the board's own edges first and last.
func (t Tiling) grid() (down, across []seam.Seam) {
	if t.down == nil {
		return straight(t.xs, t.ys[t.rows()]), straight(t.ys, t.xs[t.columns()])
	}
	return t.down, t.across
}

// Cuts are where seams part a band of the board from top to bottom, from left to right. One that slants there gives both its ends.
func (t Tiling) Cuts(band scene.Box) (cuts []float64) {
	down, _ := t.grid()
	for _, s := range down[1:t.columns()] {
		left, right := s.Between(band.Y, band.Bottom()).Reach()
		cuts = append(cuts, left, right)
	}
	return slices.CompactFunc(cuts, func(a, b float64) bool { return math.Abs(a-b) < 0.5 })
}

// shape is a tile on the board.
type shape struct {
	box                      scene.Box
	top, right, bottom, left []scene.Point // What it shows lies within these. Each runs to the right, or down.
	rim                      []scene.Point // The box's left and top sides as they are cut, along the seams, clockwise.
}

// shapeOf is the shape of a tile. Tiles are counted from 0, in reading order.
func (t Tiling) shapeOf(i int) (s shape) {
	column, row := i%t.columns(), i/t.columns()
	down, across := t.grid()
	corner := func(c, r int) scene.Point { at, _ := down[column+c].Crossing(across[row+r]); return at }
	topLeft, topRight, bottomLeft, bottomRight := corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)
	s.left, s.right = down[column].Between(topLeft.Y, bottomLeft.Y), down[column+1].Between(topRight.Y, bottomRight.Y)
	s.top = moved(across[row].Between(topLeft.X, topRight.X), seam.Swap)
	s.bottom = moved(across[row+1].Between(bottomLeft.X, bottomRight.X), seam.Swap)
	box := scene.Polyline(slices.Concat(s.top, s.right, s.bottom, s.left)...).Bounds()
	s.rim = slices.Concat(backward(down[column].Between(topLeft.Y, box.Bottom())), moved(across[row].Between(topLeft.X, box.Right()), seam.Swap)[1:])
	s.box = box.Union(scene.Polyline(s.rim...).Bounds())
	return s
}

// shown is the outline of the picture, which runs a little past each side.
func (s shape) shown() scene.Path {
	const b = seamBleed
	return scene.Polygon(slices.Concat(moved(s.top, scene.Translate(0, -b)), moved(s.right, scene.Translate(b, 0)),
		backward(moved(s.bottom, scene.Translate(0, b))), backward(moved(s.left, scene.Translate(-b, 0))))...)
}

func moved(points []scene.Point, m scene.Matrix) (out []scene.Point) {
	for _, p := range points {
		out = append(out, m.Apply(p))
	}
	return out
}

func backward(points []scene.Point) []scene.Point {
	points = slices.Clone(points)
	slices.Reverse(points)
	return points
}

// Assembled is the whole board in small, with its seams and the numbers of its parts.
func (t Tiling) Assembled(board *scene.Scene, height float64) *scene.Scene {
	const mostNumbered = 9
	scale := height / board.H
	s, shrink := scene.New(board.W*scale, height), scene.Scale(scale, scale)
	s.Add(scene.Group{Scene: board.Depicted(), Transform: shrink, Clip: scene.Rect(s.Box())})
	s.Stroke(scene.Rect(s.Box()), scene.Ink, 0.25)
	for _, line := range t.Seams() {
		s.Stroke(scene.Polyline(line...).Transform(shrink), scene.Paper, 0.6)
	}
	for i := 0; i < t.Count() && t.Count() > 1 && t.Count() <= mostNumbered; i++ {
		centre := shrink.Apply(t.shapeOf(i).box.Centre())
		s.Draw(scene.Circle(centre, 2.1), scene.Style{Fill: scene.Paper, Stroke: scene.Ink, Width: 0.2})
		s.Label(centre, strconv.Itoa(i+1), scene.Type{Font: scene.Bold, Size: 10})
	}
	return s
}
