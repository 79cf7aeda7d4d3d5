package paint

import (
	"cmp"
	"slices"

	"coffret/internal/games/catalog"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// The border of a mat, which is that of a board.
const (
	matBand  = 9.0
	matCrest = 5.0
)

// Players' cards lie cardGap apart, and shrink to leastSqueeze if a sheet then holds two rows of them.
const cardGap, leastSqueeze = 3, 0.92

// matPen is the width of the outlines in a mat's scene, as a share of their width in a picture.
const matPen = 0.16

// ownHue stands for the colour of the player whose mat it is.
const ownHue = "side"

// MatName is what a kit calls a mat.
func (p *Painter) MatName(mat catalog.Mat) string { return (&draftsman{Painter: p}).matName(mat) }

func (d *draftsman) matName(mat catalog.Mat) string {
	switch {
	case mat.Name.Text != "":
		return d.fill(mat.Name)
	case slices.ContainsFunc(mat.Parts, func(part catalog.MatPart) bool { return part.Grid }):
		return d.say("extras.grids")
	case mat.IsAid():
		return d.say("extras.guide")
	case mat.Card:
		return d.say("extras.card")
	case mat.PerPlayer && d.game.Seats > 1:
		return d.say("extras.mats")
	}
	return d.say("extras.mat")
}

// mat is drawn as large as described, times the painter's scale, or as the paper allows upright or turned.
func (d *draftsman) mat(mat catalog.Mat, w, h float64) Extra {
	extra := Extra{Title: d.matName(mat), Mat: true, Aid: mat.IsAid(), Card: mat.Card || mat.PerPlayer, Light: mat.Card, Copies: 1}
	sides, ends := 2*matBand, 2*matBand+matCrest
	if mat.Card {
		sides, ends = 2*cardMargin, 2*cardMargin+cardTitle
	}
	if len(mat.Scene) > 0 {
		sides, ends = 0, 0
	}
	for _, name := range mat.Scene {
		d.fail(name.Wrap(d.look.Check(name.Text)))
	}
	if mat.Players > 0 {
		extra.Copies = max(1, (d.game.Seats+mat.Players-1)/mat.Players)
	}
	if mat.PerPlayer {
		extra.Copies, extra.Spares = d.game.Seats, d.game.Seats
	}
	if len(mat.Scene) > 1 { // Each has a scene of its own, so a spare would be a stray twin.
		extra.Spares = 0
	}
	fit := func(w, h float64) float64 { return min(d.scale, (w-sides-0.01)/mat.Size[0], (h-ends-0.01)/mat.Size[1]) }
	k := max(fit(w, h), fit(h, w))
	half := fit(w, (h-cardGap)/2)
	if d.scale < 1 {
		half = max(half, fit((h-cardGap)/2, w))
	}
	if mat.PerPlayer && half > leastSqueeze*d.scale { // Two cards to a sheet are worth a little size.
		k = half
	}
	extra.Scene, extra.Scale = d.framedMat(mat, k), k
	switch named := d.roll() != ""; {
	case named && mat.PerPlayer: // Each has a player's name.
		extra.Scene = d.forSeat(0).framedMat(mat, k)
		for seat := 1; seat < extra.Copies; seat++ {
			extra.others = append(extra.others, d.forSeat(seat).framedMat(mat, k))
		}
	case named && mat.Names != nil:
		for nth := 1; nth < extra.Copies; nth++ {
			extra.others = append(extra.others, (&draftsman{Painter: d.Painter, nth: nth}).framedMat(mat, k))
		}
	case len(mat.Scene) > 1 || slices.ContainsFunc(mat.Parts, func(part catalog.MatPart) bool { return slices.Contains(part.Hue, ownHue) }):
		for seat := 1; seat < min(extra.Copies+extra.Spares, len(gay)); seat++ {
			extra.others = append(extra.others, (&draftsman{Painter: d.Painter, seat: seat}).framedMat(mat, k))
		}
	}
	return extra
}

func (d *draftsman) framedMat(mat catalog.Mat, k float64) *scene.Scene {
	if len(mat.Scene) > 0 {
		return d.scenic(mat, k)
	}
	surround := d.bordered
	if mat.Card {
		surround = d.card
	}
	s, field := surround(mat.Size[0]*k, mat.Size[1]*k)
	d.field(s, mat, field, k)
	return s
}

// scenic is a mat whose scene runs out to the cut.
func (d *draftsman) scenic(mat catalog.Mat, k float64) *scene.Scene {
	s := scene.New(mat.Size[0]*k, mat.Size[1]*k)
	d.field(s, mat, s.Box(), k)
	at := mat.Title
	f := frame{outer: s.Box(), sign: scene.Around(scene.Pt(at[0]*k, at[1]*k), at[2]*k, at[3]*k)}
	if f.sign.H > 0 && f.sign.W > 2*f.sign.H {
		d.title(s, f)
	}
	rim(s, f)
	return s
}

// Mat is a mat without its border, for the rules.
func (p *Painter) Mat(mat catalog.Mat, width float64) *scene.Scene {
	const line = 0.3
	margin := 0.0
	if mat.Card && len(mat.Scene) == 0 { // Its parts may reach its edge.
		margin = width * 0.03
	}
	k := (width - 2*margin) / mat.Size[0]
	s := scene.New(width, mat.Size[1]*k+2*margin)
	s.Draw(scene.RoundRect(s.Box().Inset(line/2), 1), outlined(scene.Light, line))
	(&draftsman{Painter: p}).field(s, mat, s.Box().Inset(margin), k)
	if len(mat.Scene) > 0 { // It has covered the outline.
		s.Stroke(scene.RoundRect(s.Box().Inset(line/2), 1), scene.Ink, line)
	}
	return s
}

// closeUp is an area of a mat, for the rules.
func (p *Painter) closeUp(mat catalog.Mat, area scene.Box, width float64) *scene.Scene {
	const line, corner = 0.3, 2
	k := width / area.W
	s, whole := scene.New(width, area.H*k), scene.New(width, area.H*k)
	edge := scene.RoundRect(s.Box().Inset(line/2), corner)
	(&draftsman{Painter: p}).field(whole, mat, scene.Box{X: -area.X * k, Y: -area.Y * k, W: mat.Size[0] * k, H: mat.Size[1] * k}, k)
	s.Fill(edge, scene.Light)
	s.Clip(whole, edge)
	s.Stroke(edge, scene.Ink, line)
	return s
}

// field draws a mat's scene, if it has one, and its parts.
func (d *draftsman) field(s *scene.Scene, mat catalog.Mat, field scene.Box, k float64) {
	if len(mat.Scene) > 0 {
		picture, backdrop := mat.Scene[d.seat%len(mat.Scene)].Text, scene.New(s.W, s.H)
		backdrop.Place(d.look.Backdrop(picture, gay[d.seat], matPen), scene.Scale(k, k).Then(scene.Translate(field.X, field.Y)))
		s.Clip(backdrop, scene.Rect(field.Inset(0.2)))
	}
	d.parts(s, mat.Parts, field, k)
	for i, at := range mat.Names {
		box := scene.Box{X: field.X + at[0]*k, Y: field.Y + at[1]*k, W: at[2] * k, H: at[3] * k}
		if name := d.game.PersonAt(d.nth*len(mat.Names) + i).Name; name != "" && box.H >= lowestName {
			writeName(s, name, box)
		}
	}
}

// parts draws within a field, at a scale.
func (d *draftsman) parts(s *scene.Scene, parts []catalog.MatPart, field scene.Box, k float64) {
	content := scene.New(s.W, s.H)
	for _, part := range parts {
		if at := part.At; at[2] > 0 && at[3] > 0 {
			d.part(content, part, scene.Box{X: field.X + at[0]*k, Y: field.Y + at[1]*k, W: at[2] * k, H: at[3] * k})
		}
	}
	s.Clip(content, scene.Rect(field.Inset(0.2)))
}

func (d *draftsman) bordered(w, h float64) (*scene.Scene, scene.Box) {
	f := frame{band: matBand, crest: matCrest, field: scene.Box{X: matBand, Y: matBand + matCrest, W: w, H: h}}
	f.outer = scene.Box{W: f.field.Right() + matBand, H: f.field.Bottom() + matBand}
	s := scene.New(f.outer.W, f.outer.H)
	d.border(s, f)
	s.Draw(scene.RoundRect(f.field, 3), outlined(scene.Light, 0.35))
	d.title(s, f)
	return s, f.field
}

func (d *draftsman) part(s *scene.Scene, part catalog.MatPart, box scene.Box) {
	hue := d.hueOf(part, 0)
	if part.Squares.Text != "" {
		d.numbered(s, part, box)
	} else if part.Panel != "" {
		place(s, part.Panel, box, cmp.Or(hue, scene.Yellow))
		box = box.Inset(min(box.W, box.H) * 0.14)
	}
	for i := range part.Repeat {
		spot := box
		if part.Repeat > 1 {
			spot = square(slice(box, i, part.Repeat).Centre(), box.H)
		}
		d.draw(s, part.Picture, hue, spot)
	}
	for i, face := range part.Dice {
		cell := slice(box, i, len(part.Dice))
		side := min(cell.H, cell.W*0.92)
		s.Fit(d.Die(face, hue, side), square(cell.Centre(), side))
	}
	if part.Grid {
		d.ruled(s, box)
	}
	if part.Combinations {
		d.ranking(s, box)
	}
	if part.Sticks {
		d.values(s, box)
	}
	role := scene.Heading
	if hue != "" {
		role = scene.Ink
	}
	// On a very small drawing, words that would spill out of their box are better left out.
	if text := d.fill(part.Text); sized(scene.Display, 0, role).Width(text) <= box.W {
		caption(s, text, box, box.H, role)
	}
}

func (d *draftsman) hueOf(part catalog.MatPart, i int) scene.Role {
	if len(part.Hue) == 0 {
		return ""
	}
	if hue := part.Hue[i%len(part.Hue)]; hue != ownHue {
		return scene.Role(hue)
	}
	return gay[d.seat]
}

// place is where tokens lie: a pale ground in a rim of its hue.
func place(s *scene.Scene, shape string, box scene.Box, hue scene.Role) {
	least := min(box.W, box.H)
	outline := func(box scene.Box) scene.Path {
		if shape == "round" {
			return scene.RoundRect(box, min(box.W, box.H)/2)
		}
		return scene.RoundRect(box, min(min(box.W, box.H)*0.16, 5))
	}
	s.Draw(outline(box), outlined(hue, min(lineFor(least), 0.5)))
	s.Fill(outline(box.Inset(min(least*0.07, 2.4))), art.Wash(hue.Pale()))
}
