package paint

import (
	"math"

	"coffret/internal/games/board"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// CardBack is a close pattern of rings from edge to edge. It hides a face that the light shows through the paper,
// even in pale inks, and no crooked cut makes one card's back differ from another's.
func (p *Painter) CardBack(size float64) *scene.Scene {
	const usualPitch = 8
	const overlap = 0.2 // So that no hairline shows between two backs.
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
	if p.look.Ink == art.Colour {
		petals, heart = scene.Accent, scene.Red
		pattern.Fill(scene.Rect(pattern.Box().Inset(-overlap)), scene.Frame.Pale())
		pattern.Stroke(rings, scene.Frame, 0.4)
		pattern.Fill(beads, scene.Frame)
	} else {
		pattern.Stroke(rings, scene.Frame, 0.14)
	}
	back.Clip(pattern, scene.Rect(back.Box().Inset(-overlap)))
	drawRosette(back, centre, petals, heart)
	return back
}

// OpenBack is the back of a card that hides nothing: the picture of its set, or else the game's emblem, on little ink.
func (p *Painter) OpenBack(kind string, size float64) *scene.Scene {
	picture := p.Emblem()
	if piece := p.piece(kind); len(piece.Sets) > 0 && len(piece.Looks) > 0 {
		picture = piece.Sets[p.turn%len(piece.Looks)*len(piece.Sets)/len(piece.Looks)].Text
	}
	back := scene.New(size, size)
	centre := back.Box().Centre()
	back.Fill(scene.Star(centre, size*0.42, size*0.37, 20), art.Wash(scene.Frame.Pale()))
	back.Fit(p.look.Penned(picture, "", cardPen), square(centre, size*0.66))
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

// laidOut is rows of cards that lie face down, with some that are turned over, far apart and larger. It is nil without room for them.
func (p *Painter) laidOut(turned []board.Piece, columns, rows int, width float64) *scene.Scene {
	const usualCard, lifted = 32, 1.22
	count := columns * rows
	if count < len(turned)+3 {
		return nil
	}
	pitch := width / (float64(columns) + lifted - 1)
	s, back := scene.New(width, pitch*(float64(rows)+lifted-1)), p.CardBack(usualCard)
	centre := func(place int) scene.Point {
		return scene.Pt(float64(place%columns)+lifted/2, float64(place/columns)+lifted/2).Mul(pitch)
	}
	for place := range count {
		card := square(centre(place), pitch*0.86)
		s.Fit(back, card)
		s.Stroke(scene.Rect(card), scene.Frame.Deep(), lineFor(card.W))
	}
	for i, card := range turned {
		size := max(pitch*lifted*0.94, p.legibleCard(card.Label))
		face := scene.New(size, size)
		face.Draw(scene.RoundRect(face.Box(), size*0.08), outlined(scene.Paper, lineFor(size)/2))
		p.figurine(face, card, face.Box())
		place := 1 + i*(count-3)/max(len(turned)-1, 1)
		s.Place(face, scene.Translate(-size/2, -size/2).Then(at(centre(place), 1, float64(i%2*8-4))))
	}
	return s
}
