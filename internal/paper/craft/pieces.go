package craft

import (
	"cmp"

	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// Stands shows batches whose panels are a foot, two walls and a foot.
func (b Bench) Stands(batches []*sheet.Batch) *scene.Scene {
	const wall, foot = 2, 3
	largest, other := bySize(batches)
	s := sampleOf(largest)
	tent := scene.New(wide, high)
	ridge := slant{scene.Pt(5, 2), scene.Pt(21, 0), scene.Pt(1.5, 13)}
	glued(tent, ridge)
	ridge.down = scene.Pt(-3.5, 15)
	lay(tent, ridge, s.faces(wall)...)
	lay(tent, ridge.next(scene.Pt(-1, 4.5)), s.faces(foot)...)
	tent.Fit(b.Glue, scene.Box{X: 19, Y: 15, W: 11, H: 11})

	ready := scene.New(wide, high)
	stand := func(s sample, piece int, x, ground, width float64) {
		height := min(width*s.panels[wall].H/s.pieces[piece].W, 20)
		face, spread := upright(scene.Box{X: x, Y: ground - height, W: width, H: height}), scene.Pt(-2.6, 3.4)
		lay(ready, face.next(spread.Mul(-1)), s.faces(foot)[piece])
		lay(ready, face, s.faces(wall)[piece])
		lay(ready, face.next(spread), s.faces(foot)[piece])
	}
	stand(sampleOf(other), 2, 16, 18, 9.5)
	stand(s, 0, 3, 21.5, 10.5)
	return Comic(s.flat(), tent, ready)
}

// Slabs shows batches whose panels are a back, a spine and a front, to be glued round cardboard.
func (b Bench) Slabs(batches []*sheet.Batch) *scene.Scene {
	const spine, front = 1, 2
	largest, other := bySize(batches)
	s := sampleOf(largest)
	slab := func(picture *scene.Scene, s sample, top slant, thick float64) {
		edge := scene.Pt(0, thick)
		plain(picture, slant{top.corner.Add(top.across), top.down, edge}, scene.Brown.Pale())
		plain(picture, top.next(edge), cmp.Or(s.panels[spine].Ground, scene.Paper))
	}
	wrapped := scene.New(wide, high)
	card := slant{scene.Pt(7, 5), scene.Pt(20.5, 0), scene.Pt(-6.5, 14)}
	plain(wrapped, card, scene.Brown)
	slab(wrapped, s, card, 2.4)
	lay(wrapped, slant{card.corner.Add(card.down.Mul(0.5)), card.across, card.down.Mul(0.5)}, s.faces(front)...)
	wrapped.Fit(b.Glue, scene.Box{X: 15, Y: -0.5, W: 11, H: 11})

	ready := scene.New(wide, high)
	piece := func(s sample, x, y float64) {
		top := slant{scene.Pt(x, y), scene.Pt(12, 0), scene.Pt(-3, 9)}
		slab(ready, s, top, 2.4)
		lay(ready, top, s.faces(front)[0])
	}
	stacked := sampleOf(other)
	piece(stacked, 15.8, 9.4)
	piece(stacked, 15.8, 7)
	piece(s, 3.2, 14)
	ready.Fit(b.Scissors, scene.Box{X: 1, Y: 1, W: 11, H: 11})
	return Comic(s.flat(), wrapped, ready)
}

// Cards shows batches that are folded as one leaf.
func (b Bench) Cards(batches []*sheet.Batch) *scene.Scene {
	const side = 6.2
	faces, back := sampleOf(batches[0]).faces(0), batches[0].Leaves[0].Depicted()
	backs := []*scene.Scene{back, back, back}
	rows := func(picture *scene.Scene, at slant, faces ...[]*scene.Scene) {
		for _, row := range faces {
			lay(picture, at, row...)
			at = at.next(at.down)
		}
	}
	flat := scene.New(wide, high)
	top := upright(scene.Box{X: (wide - 3*side) / 2, Y: high/2 - 2*side, W: 3 * side, H: side})
	rows(flat, top, backs, backs, faces, faces)
	crease(flat, scene.Pt(top.corner.X, high/2), top.across)

	tent := scene.New(wide, high)
	glued(tent, slant{scene.Pt(6, 3), scene.Pt(20, 0), scene.Pt(1.5, 13)})
	rows(tent, slant{scene.Pt(6, 3), scene.Pt(20, 0), scene.Pt(-2.7, 7.5)}, faces, faces)
	tent.Fit(b.Glue, scene.Box{X: 19, Y: 15, W: 11, H: 11})

	ready := scene.New(wide, high)
	lay(ready, slant{scene.Pt(14.5, 4), scene.Polar(13, 10), scene.Polar(13, 100)}, back)
	lay(ready, slant{scene.Pt(1, 12), scene.Polar(13, -8), scene.Polar(13, 82)}, faces[0])
	ready.Fit(b.Scissors, scene.Box{X: 1, Y: 0, W: 10, H: 10})
	return Comic(flat, tent, ready)
}

// Hats shows a wheel; one of its quarters, which lies about the origin, folded flat at some degrees; and a stack of hats, from the top.
func (b Bench) Hats(wheel, quarter *scene.Scene, fold float64, standing []*scene.Scene) *scene.Scene {
	flat := scene.New(wide, high)
	flat.Fit(wheel.Depicted(), flat.Box())
	flat.Fit(b.Scissors, scene.Box{X: 19, Y: 16, W: 10, H: 10})

	const radius = 24.5
	one, tip := scene.New(wide, high), scene.Pt(wide/2+1, 0.5)
	scale, from := radius/quarter.W, 90-(90-fold)/2
	shown := scene.Path{}.MoveTo(tip).Arc(tip, radius, from, from+90-fold).Close()
	place := scene.Scale(scale, scale).Then(scene.Rotate(from - fold)).Then(scene.Translate(tip.X, tip.Y))
	one.Fill(shown, scene.Paper)
	one.Add(scene.Group{Scene: quarter.Depicted(), Transform: place, Clip: shown})
	one.Stroke(shown, scene.Ink, line)
	one.Fit(b.Glue, scene.Box{X: -1, Y: 2, W: 11, H: 11})

	ready := scene.New(wide, high)
	for i := len(standing) - 1; i >= 0; i-- {
		ready.Fit(standing[i].Depicted(), scene.Box{X: 4, Y: 6 - 3*float64(len(standing)-1-i), W: 20, H: 20})
	}
	return Comic(flat, one, ready)
}

// Box is a closed box with a picture on its lid.
func Box(lid *scene.Scene, hue scene.Role) *scene.Scene {
	s := scene.New(1.3*wide, high)
	top, edge := slant{scene.Pt(7, 2), scene.Pt(29, 0), scene.Pt(-6.5, 16)}, scene.Pt(0, 6)
	plain(s, slant{top.corner.Add(top.across), top.down, edge}, hue.Deep())
	plain(s, top.next(edge), hue)
	lay(s, top, lid)
	return s
}

// Cube shows its top, its left face and its right one.
func Cube(faces [3]*scene.Scene) *scene.Scene {
	s := scene.New(high, high)
	left, right, down := scene.Pt(-10.5, -5.5), scene.Pt(10.5, -5.5), scene.Pt(0, 12.5)
	near := scene.Pt(high/2, 12.2)
	lay(s, slant{near.Add(left), right, left.Mul(-1)}, faces[0])
	lay(s, slant{near.Add(left), left.Mul(-1), down}, faces[1])
	lay(s, slant{near, right, down}, faces[2])
	return s
}
