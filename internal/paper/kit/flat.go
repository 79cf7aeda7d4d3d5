package kit

import (
	"cmp"
	"slices"

	"coffret/internal/paper/paint"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// face is what one side of a flat piece shows.
type face struct {
	draw   func(label string) *scene.Scene
	ground scene.Role
}

// faces are the two sides of a disc, each round on a square tile. Without a back of its own, it has its front twice.
func (k *Kit) faces(l lot, size float64) (front, back face) {
	named := k.finishOf(l) != Caps // A round cut would go through the name.
	round := func(kind string, side int) face {
		return face{func(label string) *scene.Scene { return k.painter.DiscTile(kind, side, label, size, named) }, k.ground(kind, side)}
	}
	front = round(l.kind, l.side)
	if l.Back.Text == "" {
		return front, front
	}
	return front, round(k.backOf(l))
}

// backOf is the kind and the side that a lot shows when it is turned over.
func (k *Kit) backOf(l lot) (kind string, side int) {
	if l.Back.Text == "opponent" {
		return l.kind, (l.side + 1) % max(len(k.game.Sides), 1)
	}
	return cmp.Or(l.Back.Text, l.kind), l.side
}

// discs are square tiles, so that straight cuts part them.
func (k *Kit) discs(l lot, size float64) (sheet.Batch, step) {
	front, back := k.faces(l, size)
	if l.Back.Text == "" {
		return sheet.Batch{Fronts: l.each(front.draw), Panels: []sheet.Panel{{H: size, Ground: front.ground}}}, cutApart
	}
	return k.twoSided(l, size, front, back)
}

// twoSided pieces have their back above their front, to fold over, unless they are printed on both sides of the sheet.
// Both faces are upright, since a piece that lies flat has no top.
func (k *Kit) twoSided(l lot, size float64, front, back face) (sheet.Batch, step) {
	if k.Duplex {
		panels := []sheet.Panel{{H: size, Ground: front.ground}}
		return sheet.Batch{Fronts: l.each(front.draw), Backs: l.each(back.draw), Panels: panels, BackGround: back.ground}, cutDuplex
	}
	pieces := l.each(func(label string) *scene.Scene {
		piece := scene.New(size, 2*size)
		piece.Place(back.draw(label), scene.Identity)
		piece.Place(front.draw(label), scene.Translate(0, size))
		return piece
	})
	return sheet.Batch{Fronts: pieces, Panels: []sheet.Panel{{H: size, Ground: back.ground}, {H: size, Ground: front.ground}}}, foldOver
}

// cards all have the same back, unless they hide nothing.
func (k *Kit) cards(l lot, size float64) (sheet.Batch, step) {
	front := func(label string) *scene.Scene {
		if label != "" || l.Picture.Text != "" || l.Looks != nil {
			return k.painter.Face(l.kind, l.side, k.look.Card(label), size)
		}
		return k.spareCard(size)
	}
	return k.deck(l.each(front), k.cardBack(l, size))
}

// cardBack has the number of its class set in the middle, or in a corner where the middle says whose card it is.
func (k *Kit) cardBack(l lot, size float64) *scene.Scene {
	if l.Looks != nil && l.labels[0] == "" {
		back := k.painter.OpenBack(l.kind, size)
		k.number(back, paint.SetPlace(back))
		return back
	}
	back := k.painter.CardBack(size)
	k.number(back, scene.Around(back.Box().Centre(), max(size*0.34, 6), max(size*0.34, 6)))
	return back
}

// spareCard is an empty frame, to draw in.
func (k *Kit) spareCard(size float64) *scene.Scene {
	s, hint := scene.New(size, size), k.say("kit.spare-card")
	s.Stroke(scene.RoundRect(s.Box().Inset(size*0.045), size*0.08), scene.Ink, size*0.013)
	if t := (scene.Type{Size: 8, Role: scene.Muted}).Fitting(hint, size*0.8); t.Size >= scene.SmallestType {
		s.Label(scene.Pt(size/2, size*0.87), hint, t)
	}
	return s
}

// deck has its backs beside its fronts, to fold a whole sheet at once, unless it is printed on both sides.
func (k *Kit) deck(fronts []*scene.Scene, back *scene.Scene) (sheet.Batch, step) {
	batch := sheet.Batch{Part: k.say("kit.cards"), Fronts: fronts, Panels: []sheet.Panel{{H: back.H}}}
	if k.Duplex {
		batch.Backs = slices.Repeat([]*scene.Scene{back}, len(fronts))
		return batch, cutDuplex
	}
	batch.Leaves = slices.Repeat([]*scene.Scene{back}, len(fronts))
	return batch, foldLeaf
}

// cardSize is the largest that takes no more sheets than the least size does.
func (k *Kit) cardSize(count int, least float64) float64 {
	const most = 50
	least = max(least, leastOf[k.Named].card)
	sheets := func(size float64) int {
		blank := scene.New(size, size)
		batch, _ := k.deck(slices.Repeat([]*scene.Scene{blank}, count), blank)
		batch.Caption = k.say("kit.cards")
		return len(sheet.Pack([]*sheet.Batch{&batch}, nil, k.Printer))
	}
	fewest := sheets(least)
	return largest(least, 1, func(size float64) bool { return size <= most && sheets(size) <= fewest })
}

// bands go round a skewer from top to bottom. The blank end is rolled in first, and the face covers it.
func (k *Kit) bands(l lot, size float64) (sheet.Batch, step) {
	const lap = 5
	pieces := l.each(func(label string) *scene.Scene {
		look := k.painter.Face(l.kind, l.side, label, size)
		band := scene.New(look.W, look.H+lap)
		band.Place(look, scene.Identity)
		sheet.DrawGlue(band, scene.Box{Y: look.H, W: look.W, H: lap})
		return band
	})
	return sheet.Batch{Part: k.say("kit.bands"), Fronts: pieces, Panels: []sheet.Panel{{H: pieces[0].H}}}, wrapBand
}

// matches are paper strips that stand in for real ones.
func (k *Kit) matches(l lot, size float64) (sheet.Batch, step) {
	pieces := l.each(func(label string) *scene.Scene { return k.painter.Face(l.kind, l.side, label, size) })
	return sheet.Batch{Fronts: pieces, Panels: []sheet.Panel{{H: pieces[0].H}}}, cutMatches
}
