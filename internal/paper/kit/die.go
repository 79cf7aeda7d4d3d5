package kit

import (
	"math"
	"slices"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// netSquares are the columns and rows of a cube's faces, laid flat as a cross. Squares i and 5-i end up opposite each other.
var netSquares = [6]scene.Point{{X: 1, Y: 0}, {X: 0, Y: 1}, {X: 1, Y: 1}, {X: 3, Y: 1}, {X: 2, Y: 1}, {X: 1, Y: 2}}

// netRim runs clockwise round the cross, one edge at a time.
var netRim = []scene.Point{
	{X: 0, Y: 1}, {X: 1, Y: 1}, {X: 1, Y: 0}, {X: 2, Y: 0}, {X: 2, Y: 1}, {X: 3, Y: 1}, {X: 4, Y: 1},
	{X: 4, Y: 2}, {X: 3, Y: 2}, {X: 2, Y: 2}, {X: 2, Y: 3}, {X: 1, Y: 3}, {X: 1, Y: 2}, {X: 0, Y: 2},
}

// netTabs are the edges of the rim that have a tab: one of each two that meet.
var netTabs = []int{0, 4, 5, 6, 7, 8, 12}

// cubeFaces shares faces out over a cube, the lowest opposite the highest. It fails where they could not be equally likely.
func cubeFaces(faces []int) (cube []int, ok bool) {
	if len(faces) == 0 {
		faces = []int{1, 2, 3, 4, 5, 6}
	}
	if 6%len(faces) != 0 {
		return nil, false
	}
	return slices.Sorted(slices.Values(slices.Repeat(faces, 6/len(faces)))), true
}

func (k *Kit) dice(l lot, size float64) (sheet.Batch, step) {
	hue := k.painter.Hue(l.kind, l.side)
	draw := func(face int, size float64) *scene.Scene { return k.painter.Die(face, hue, size) }
	var die *scene.Scene
	assembly := foldCube
	if cube, ok := cubeFaces(l.Faces); l.isPyramid() {
		die, assembly = pyramidNet(size, hue), foldPyramid
	} else if ok {
		die = cubeNet(cube, size, art.Wash(hue), draw)
	} else {
		die, assembly = spinner(l.Faces, size, draw), pierceSpinner
	}
	return sheet.Batch{Part: k.say("kit.dice", lang.Int("n", k.countOf(catalog.Die))), Fronts: slices.Repeat([]*scene.Scene{die}, len(l.labels))}, assembly
}

func cubeNet(faces []int, size float64, ground scene.Role, draw func(face int, size float64) *scene.Scene) *scene.Scene {
	tab := size * 0.33
	net := scene.New(4*size+tab, 3*size)
	for i, square := range netSquares {
		box := scene.Box{X: square.X * size, Y: square.Y * size, W: size, H: size}
		net.Fill(scene.Rect(box), ground)
		net.Fit(draw(faces[i], size*0.9), box.Inset(size*0.05))
	}
	var outline, folds scene.Path
	fold := func(a, b scene.Point) { folds = folds.MoveTo(a.Mul(size)).LineTo(b.Mul(size)) }
	for i, from := range netRim {
		to := netRim[(i+1)%len(netRim)]
		outline = outline.LineTo(from.Mul(size))
		if slices.Contains(netTabs, i) {
			edge := scene.Rotate(to.Sub(from).Angle()).Then(scene.Translate(from.X*size, from.Y*size))
			outline = outline.LineTo(edge.Apply(scene.Pt(tab, -tab))).LineTo(edge.Apply(scene.Pt(size-tab, -tab)))
			sheet.DrawGlue(net, scene.Box{X: tab / 2, Y: -tab, W: size - tab, H: tab}.Transform(edge))
			fold(from, to)
		}
	}
	for i, a := range netSquares {
		for _, b := range netSquares[:i] {
			if gap := a.Sub(b); gap.Len() == 1 {
				corner := scene.Pt(max(a.X, b.X), max(a.Y, b.Y))
				fold(corner, corner.Add(scene.Pt(math.Abs(gap.Y), math.Abs(gap.X))))
			}
		}
	}
	sheet.DrawFolds(net, folds)
	net.Draw(outline.Close(), sheet.CutLine)
	return net
}

// spinner stands in for a die whose faces no cube can share out: a polygon to spin on a toothpick.
func spinner(faces []int, size float64, draw func(face int, size float64) *scene.Scene) *scene.Scene {
	for len(faces) < 5 {
		faces = append(faces[:len(faces):len(faces)], faces...)
	}
	sweep := 360 / float64(len(faces))
	radius := size * max(1.3, float64(len(faces))/8)
	top := scene.New(2*radius, 2*radius)
	centre, mark := top.Box().Centre(), radius*min(0.4, math.Tan(sweep*math.Pi/360))
	var rim scene.Path
	for i, value := range faces {
		corner := centre.Add(scene.Polar(radius, 90+(float64(i)-0.5)*sweep))
		rim = rim.LineTo(corner)
		top.Stroke(scene.Polyline(centre, corner), scene.Faint, 0.2)
		foot := radius*math.Cos(sweep*math.Pi/360) - mark*1.1
		top.Place(draw(value, mark), scene.Translate(-mark/2, foot).Then(scene.Rotate(float64(i)*sweep)).Then(scene.Translate(centre.X, centre.Y)))
	}
	top.Fill(scene.Circle(centre, 0.6), scene.Ink)
	top.Draw(rim.Close(), sheet.CutLine)
	return top
}
