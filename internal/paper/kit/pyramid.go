package kit

import (
	"slices"

	"coffret/internal/games/catalog"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// isPyramid is false for a die that a variant has given other faces than a pyramid can show.
func (l lot) isPyramid() bool {
	return l.Form == catalog.Die && l.Pyramid && slices.Equal(slices.Sorted(slices.Values(l.Faces)), []int{0, 1})
}

// pyramidNet is a strip of four triangles, with edges of a size. Its six corners zigzag from left to right,
// and corners i and i+4 meet in one tip.
func pyramidNet(size float64, hue scene.Role) *scene.Scene {
	const rise, tipShare = 0.866, 0.36
	tab := size * 0.22
	net := scene.New(2.5*size+tab, rise*size+2*tab)
	var corners [6]scene.Point
	for i := range corners {
		corners[i] = scene.Pt(float64(i)*size/2, tab+float64(1-i%2)*rise*size)
	}
	var folds scene.Path
	for i := range 4 {
		face := corners[i : i+3]
		net.Fill(scene.Polygon(face...), art.Wash(hue))
		for j, corner := range face {
			if marked := (i+j)%4 < 2; marked {
				tip := scene.Polygon(corner, corner.Lerp(face[(j+1)%3], tipShare), corner.Lerp(face[(j+2)%3], tipShare))
				net.Draw(tip, scene.Style{Fill: art.Solid(scene.Yellow), Stroke: scene.Ink, Width: 0.2})
			}
		}
		if i > 0 {
			folds = folds.MoveTo(face[0]).LineTo(face[1])
		}
	}
	rim := []int{0, 1, 3, 5, 4, 2} // Clockwise.
	tabs := []int{1, 3, 5}         // One of each two edges that meet.
	var outline scene.Path
	for i, corner := range rim {
		from, to := corners[corner], corners[rim[(i+1)%len(rim)]]
		outline = outline.LineTo(from)
		if slices.Contains(tabs, i) {
			edge := scene.Rotate(to.Sub(from).Angle()).Then(scene.Translate(from.X, from.Y))
			outline = outline.LineTo(edge.Apply(scene.Pt(1.2*tab, -tab))).LineTo(edge.Apply(scene.Pt(size-1.2*tab, -tab)))
			sheet.DrawGlue(net, scene.Box{X: 1.6 * tab, Y: -tab * 0.9, W: size - 3.2*tab, H: tab * 0.8}.Transform(edge))
			folds = folds.MoveTo(from).LineTo(to)
		}
	}
	sheet.DrawFolds(net, folds)
	net.Draw(outline.Close(), sheet.CutLine)
	return net
}
