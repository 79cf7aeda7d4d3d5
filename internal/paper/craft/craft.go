// Package craft shows how paper pieces are made, in three pictures of the pieces themselves: flat, half made, and ready.
package craft

import (
	"slices"

	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// Height is that of a comic.
const Height = high

// The size of one picture, and the weight of its lines.
const (
	wide, high = 28, 26
	line       = 0.25
)

// Bench holds the pictures of the tools.
type Bench struct{ Glue, Scissors *scene.Scene }

// Comic sets pictures in a row, with an arrow from each to the next.
func Comic(pictures ...*scene.Scene) *scene.Scene {
	const gap = 4.5
	s := scene.New(-gap, high)
	for i, picture := range pictures {
		box := scene.Box{X: s.W + gap, W: min(high*picture.W/picture.H, 1.6*wide), H: high}
		s.Fit(picture, box)
		if i > 0 {
			tip := scene.Pt(box.X-gap*0.25, high/2)
			s.Stroke(scene.Polyline(tip.Add(scene.Pt(-1.6, -2)), tip, tip.Add(scene.Pt(-1.6, 2))), scene.Muted, 0.7)
		}
		s.W = box.Right()
	}
	return s
}

// slant is a parallelogram: a corner, and the two edges that leave it.
type slant struct{ corner, across, down scene.Point }

func upright(box scene.Box) slant {
	return slant{scene.Pt(box.X, box.Y), scene.Pt(box.W, 0), scene.Pt(0, box.H)}
}

// next is the parallelogram that hangs on this one's lower edge.
func (at slant) next(down scene.Point) slant { return slant{at.corner.Add(at.down), at.across, down} }

func (at slant) outline() scene.Path {
	far := at.corner.Add(at.across)
	return scene.Polygon(at.corner, far, far.Add(at.down), at.corner.Add(at.down))
}

// onto maps a scene's area onto the parallelogram.
func (at slant) onto(s *scene.Scene) scene.Matrix {
	return scene.Matrix{A: at.across.X / s.W, B: at.across.Y / s.W, C: at.down.X / s.H, D: at.down.Y / s.H, E: at.corner.X, F: at.corner.Y}
}

// lay draws faces side by side on a parallelogram.
func lay(s *scene.Scene, at slant, faces ...*scene.Scene) {
	at.across = at.across.Mul(1 / float64(len(faces)))
	for _, face := range faces {
		s.Fill(at.outline(), scene.Paper)
		s.Add(scene.Group{Scene: face, Transform: at.onto(face), Clip: at.outline()})
		s.Stroke(at.outline(), scene.Ink, line)
		at.corner = at.corner.Add(at.across)
	}
}

func plain(s *scene.Scene, at slant, role scene.Role) {
	s.Draw(at.outline(), scene.Style{Fill: role, Stroke: scene.Ink, Width: line})
}

// glued draws the blank side of some paper, with glue on it.
func glued(s *scene.Scene, at slant) {
	plain(s, at, scene.Paper)
	dots := scene.New(at.across.Len(), at.down.Len())
	sheet.DrawGlue(dots, dots.Box())
	s.Place(dots, at.onto(dots))
}

// crease dashes a fold, a little past both its ends. It is only a picture of one, so no machine scores it.
func crease(s *scene.Scene, from, across scene.Point) {
	beyond := across.Mul(2 / across.Len())
	path := scene.Polyline(from.Sub(beyond), from.Add(across).Add(beyond))
	s.Stroke(path, scene.Paper, 2*line)
	s.Draw(path, scene.Style{Stroke: scene.Ink, Width: 1.4 * line, Dash: []float64{1, 0.9}})
}

// bySize gives the batch with the most pieces, and the last of the others if there are any.
func bySize(batches []*sheet.Batch) (largest, other *sheet.Batch) {
	largest = slices.MaxFunc(batches, func(a, b *sheet.Batch) int { return len(a.Fronts) - len(b.Fronts) })
	if other = batches[len(batches)-1]; other == largest {
		other = batches[0]
	}
	return largest, other
}

// sample is three pieces of a batch, from its start to its end, so that they differ if any do.
type sample struct {
	pieces []*scene.Scene
	panels []sheet.Panel
}

func sampleOf(batch *sheet.Batch) sample {
	const shown = 3
	fronts := batch.Fronts
	s := sample{panels: batch.Panels}
	for i := range shown {
		s.pieces = append(s.pieces, fronts[i*len(fronts)/shown].Depicted())
	}
	return s
}

// faces are one panel of each piece.
func (s sample) faces(panel int) (faces []*scene.Scene) {
	top := 0.0
	for _, above := range s.panels[:panel] {
		top += above.H
	}
	for _, piece := range s.pieces {
		face := scene.New(piece.W, s.panels[panel].H)
		face.Fill(scene.Rect(face.Box()), s.panels[panel].Ground)
		face.Place(piece, scene.Translate(0, -top))
		faces = append(faces, face)
	}
	return faces
}

// flat is the pieces as a strip on the sheet, with its folds.
func (s sample) flat() *scene.Scene {
	picture, piece := scene.New(wide, high), s.pieces[0]
	scale := min((wide-4)/(piece.W*float64(len(s.pieces))), (high-1)/piece.H)
	box := scene.Around(picture.Box().Centre(), piece.W*float64(len(s.pieces))*scale, piece.H*scale)
	at := upright(scene.Box{X: box.X, Y: box.Y, W: box.W})
	var folds []scene.Point
	for i, panel := range s.panels {
		at = at.next(scene.Pt(0, panel.H*scale))
		lay(picture, at, s.faces(i)...)
		folds = append(folds, at.corner)
	}
	for _, from := range folds[1:] {
		crease(picture, from, at.across)
	}
	return picture
}
