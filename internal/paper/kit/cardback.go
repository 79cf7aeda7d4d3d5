package kit

import (
	"math"

	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// cardBack is a close pattern of rings from edge to edge. It hides a face that the light shows through the paper,
// even in pale inks, and no crooked cut makes one card's back differ from another's.
func (k *Kit) cardBack(size float64) *scene.Scene {
	const usualPitch = 8
	across := 2 * math.Ceil(size/usualPitch/2)
	pitch, pattern := size/across, scene.New(size, size)
	var rings, beads scene.Path
	for row := 0.0; row <= across; row++ {
		for column := 0.0; column <= across; column++ {
			at := scene.Pt(column, row).Mul(pitch)
			rings = append(rings, scene.Circle(at, pitch/math.Sqrt2)...)
			beads = append(beads, scene.Star(at, pitch*0.2, pitch*0.14, 2)...)
		}
	}
	back := scene.New(size, size)
	centre := back.Box().Centre()
	var petals, heart scene.Role // In pale inks, a filled flower would be a window in the pattern.
	if k.look.Ink == art.Colour {
		petals, heart = scene.Accent, scene.Red
		pattern.Fill(scene.Rect(pattern.Box()), scene.Frame.Pale())
		pattern.Stroke(rings, scene.Frame, 0.4)
		pattern.Fill(beads, scene.Frame)
	} else {
		pattern.Stroke(rings, scene.Frame, 0.14)
	}
	back.Clip(pattern, scene.Rect(back.Box()))
	drawRosette(back, centre, petals, heart)
	k.number(back, scene.Around(centre, max(size*0.34, 6), max(size*0.34, 6)))
	return back
}

// drawRosette draws the flower in the middle of a card's back.
func drawRosette(back *scene.Scene, centre scene.Point, petals, heart scene.Role) {
	const count = 12
	size := back.W
	petal := scene.Path{}.MoveTo(scene.Pt(0.1, 0)).QuadTo(scene.Pt(0.22, -0.11), scene.Pt(0.32, 0)).QuadTo(scene.Pt(0.22, 0.11), scene.Pt(0.1, 0)).Close()
	for i, fill := range []scene.Role{heart, petals} {
		var ring scene.Path
		for n := range count {
			turn := scene.Rotate((float64(n) + float64(1-i)/2) * 360 / count)
			ring = ring.Stamp(petal, turn.Then(scene.Scale(size, size)).Then(scene.Translate(centre.X, centre.Y)))
		}
		back.Draw(ring, scene.Style{Fill: fill, Stroke: scene.Frame.Deep(), Width: 0.25})
	}
	back.Draw(scene.Circle(centre, size*0.15), scene.Style{Fill: heart, Stroke: scene.Frame.Deep(), Width: 0.25})
	back.Draw(scene.Star(centre, size*0.12, size*0.055, 8), scene.Style{Fill: petals, Stroke: scene.Frame.Deep(), Width: 0.2})
}
