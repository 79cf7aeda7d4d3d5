package paint

import (
	"cmp"

	"coffret/internal/games/board"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// Character is the upright face of a pawn, w by h: its figure from head to foot, on a plinth with its side's colour and symbol.
func (p *Painter) Character(kind string, side int, label string, w, h float64) *scene.Scene {
	s := scene.New(w, h)
	s.Fill(scene.Rect(s.Box()), art.Wash(p.Hue(kind, side)))
	p.portray(s, board.Piece{Kind: kind, Side: side, Label: label}, s.Box())
	return s
}

// standee is a pawn in a diagram: the face that the kit prints, in a square.
func (p *Painter) standee(s *scene.Scene, piece board.Piece, box scene.Box) {
	card, line := scene.Around(box.Centre(), box.W*0.8, box.H), lineFor(box.W)
	outline := scene.RoundRect(card, box.W*0.2)
	s.Stroke(outline, scene.Paper, line*3)
	s.Draw(outline, outlined(p.Hue(piece.Kind, piece.Side), line))
	p.portray(s, piece, card)
}

// portray draws a pawn's figure in a pale arch, and its symbol below, on a box of its side's colour.
func (p *Painter) portray(s *scene.Scene, piece board.Piece, box scene.Box) {
	look, hue := p.piece(piece.Kind), p.Hue(piece.Kind, piece.Side)
	described, _ := p.side(piece.Side)
	rim, plinth := box.W*0.05, box.H*0.2
	niche := scene.Box{X: box.X + rim, Y: box.Y + rim, W: box.W - 2*rim, H: box.H - plinth - rim}
	radius := niche.W / 2
	arch := scene.Path{}.Arc(scene.Pt(niche.Centre().X, niche.Y+radius), radius, 180, 360).
		LineTo(scene.Pt(niche.Right(), niche.Bottom())).LineTo(scene.Pt(niche.X, niche.Bottom())).Close()
	s.Fill(arch, hue.Pale())
	badge := look.Badge.Text
	if photo := p.photoOn(piece); photo != "" {
		p.fillWith(s, photo, hue, arch)
		badge = p.badgeOn(piece, photo)
	} else if name := cmp.Or(piece.Label, look.Picture.Text, described.Picture.Text, "pawn"); p.look.Check(name) == nil {
		if len(look.Looks) > 0 && look.Looks[0].Text == name { // A variant with other characters has no use for them.
			name = look.Looks[p.turn%len(look.Looks)].Text
		}
		standIn(s, p.look.Picture(name, hue), niche.Inset(rim/2))
	} else {
		p.subject(s, name, hue, hue.Pale(), square(niche.Centre(), niche.W))
	}
	p.picture(s, badge, scene.Yellow, square(scene.Pt(box.X+box.W*0.2, box.Y+box.W*0.2), box.W*0.36))
	p.emblem(s, p.symbol(piece.Side), hue, square(scene.Pt(box.Centre().X, box.Bottom()-plinth/2), plinth*0.85))
}

// standIn draws a picture without its margins, as large as a box allows, with its feet on the box's floor.
func standIn(s, picture *scene.Scene, box scene.Box) {
	const least = 10 // Of a picture's width or height: a dot is not blown up.
	ink, drawn := inked(picture)
	if !drawn {
		return
	}
	scale := min(box.W/max(ink.W, least), box.H/max(ink.H, least))
	s.Place(picture, scene.Translate(-ink.Centre().X, -ink.Bottom()).Then(at(scene.Pt(box.Centre().X, box.Bottom()), scale, 0)))
}

// inked is the box round the shapes of a scene, if it has any.
func inked(s *scene.Scene) (all scene.Box, drawn bool) {
	for _, item := range s.Items {
		box, shows := scene.Box{}, false
		switch item := item.(type) {
		case scene.Shape:
			box, shows = item.Path.Bounds().Inset(-item.Style.Width/2), true
		case scene.Image:
			box, shows = item.Box, true
		case scene.Group:
			if item.Clip == nil { // What is clipped lies within a shape that is counted.
				box, shows = inked(item.Scene)
				box = box.Transform(item.Transform)
			}
		}
		if shows && drawn {
			all = all.Union(box)
		} else if shows {
			all, drawn = box, true
		}
	}
	return all, drawn
}

// HatFront is what a side has drawn for half a hat, with its badge or its symbol. The tip is in the middle of its top edge.
// It is nil if there is no such picture, or if the hat has one of its own or a photo.
func (p *Painter) HatFront(kind string, side int, label string) *scene.Scene {
	described, _ := p.side(side)
	face, drawn := p.faceOf(kind, side)
	if !drawn || label != "" || p.piece(kind).Picture.Text != "" || p.photoOn(board.Piece{Kind: kind, Side: side}) != "" {
		return nil
	}
	s, hue := scene.New(art.Size, art.Size), p.Hue(kind, side)
	p.picture(s, face, hue, s.Box())
	if mark := square(scene.Pt(art.Size/2, 36), 15); described.Picture.Text == "" {
		p.emblem(s, p.symbol(side), hue, mark)
	} else {
		s.Draw(scene.Circle(mark.Centre(), mark.W*0.6), outlined(scene.Paper, 0.7))
		p.subject(s, described.Picture.Text, hue, scene.Paper, mark)
	}
	return s
}

// dressedHat is a hat as it stands when it is made, in a square.
func (p *Painter) dressedHat(s, front *scene.Scene, hue scene.Role, box scene.Box) {
	const half, collar = 26, 0.87 // Degrees from its middle to its edge, and the share of its height above the collar.
	tip := scene.Pt(box.Centre().X, box.Y)
	cone := scene.Path{}.MoveTo(tip).Arc(tip, box.H, 90-half, 90+half).Close()
	s.Stroke(cone, scene.Paper, lineFor(box.W)*3)
	s.Fill(cone, art.Wash(hue))
	within := scene.New(0, 0)
	within.Fit(front, box)
	s.Clip(within, cone)
	s.Stroke(scene.Path{}.Arc(tip, box.H*collar, 90-half, 90+half), hue.Deep(), box.H*0.015)
	s.Stroke(cone, scene.Ink, lineFor(box.W))
}

// Wearer is who looks out from under a hat, in a square: the hat's picture or its side's, or else a smiling face.
func (p *Painter) Wearer(kind string, side int, label string, size float64) *scene.Scene {
	s, hue := scene.New(size, size), p.Hue(kind, side)
	described, _ := p.side(side)
	name := cmp.Or(label, p.piece(kind).Picture.Text, described.Picture.Text)
	if photo := p.photoOn(board.Piece{Kind: kind, Side: side, Label: label}); photo != "" {
		window := scene.Circle(s.Box().Centre(), size*0.54)
		p.fillWith(s, photo, hue, window)
		s.Stroke(window, scene.Ink, lineFor(size)/2)
		return s
	}
	if name == "" {
		p.picture(s, "hat-face", hue, s.Box())
		return s
	}
	s.Draw(scene.Circle(s.Box().Centre(), size*0.49), outlined(scene.Paper, lineFor(size)))
	p.subject(s, name, hue, scene.Paper, s.Box().Inset(size*0.09))
	return s
}
