package paint

import (
	"cmp"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/spec"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// PieceSize is the width of a piece that fits cells of a given width: a disc's diameter, the base of a pawn or a hat.
func (p *Painter) PieceSize(kind string, cell float64) float64 {
	const handy = 18 // What stands is large enough at this width, and then leaves room for others on its cell.
	const ample = 22 // So is a disc at this one, which leaves room for fingers.
	const leastHeld = 13
	switch form := p.piece(kind).Form; {
	case p.piece(kind).Share > 0:
		return max(cell*float64(p.piece(kind).Share)/100, min(cell*0.8, leastHeld))
	case form == catalog.Cup || form == catalog.Trough:
		return cell * pitWidth
	case form == catalog.Card:
		return cell * 0.94
	case form == catalog.Pawn && p.hasSafeSquares(): // Pawns gather there, so two must fit, if fingers can still hold them.
		return max(cell*0.55, min(cell*0.8, leastHeld))
	case form == catalog.Pawn || form == catalog.Block:
		return max(min(cell*0.8, handy), cell*0.6)
	case form == catalog.Hat:
		const rolled = 19.5 // A cone of this width is easy to roll, and sixteen fit on a sheet.
		return max(min(cell*0.86, rolled), cell*0.6)
	case p.style == board.PointsStyle:
		return cell * 0.86
	}
	return max(min(cell*0.9, ample), cell*0.8)
}

// Face is what is printed on a piece, in a square: a card or a block fills it, and any other form has a round face.
// A card without a label shows its back, unless it has looks. A match or a band is a strip of that length.
func (p *Painter) Face(kind string, side int, label string, size float64) *scene.Scene {
	piece, hue := p.piece(kind), p.Hue(kind, side)
	switch piece.Form {
	case catalog.Die:
		return p.Die(pipsOf(label), hue, size)
	case catalog.Match:
		return matchFace(size)
	case catalog.Band:
		return p.band(kind, label, size, girth)
	}
	s := scene.New(size, size)
	line := lineFor(size)
	described, _ := p.side(side)
	subject := cmp.Or(label, piece.Picture.Text, described.Picture.Text)
	shown := board.Piece{Kind: kind, Side: side, Label: label}
	if photo := p.photoOn(shown); photo != "" && piece.Form != catalog.Card && piece.Form != catalog.Block {
		p.cameo(s, shown, photo)
		return s
	}
	if face, drawn := p.faceOf(kind, side); drawn && subject == described.Picture.Text {
		switch piece.Form {
		case catalog.Disc, catalog.Token:
			p.wholeFace(s, face, hue)
			return s
		case catalog.Card:
			p.fillCard(s, face)
			return s
		}
	}
	switch piece.Form {
	case catalog.Card:
		p.card(s, subject, hue)
	case catalog.Block:
		s.Draw(scene.RoundRect(s.Box().Inset(line/2), size*0.12), outlined(hue, line))
		p.subject(s, cmp.Or(subject, p.symbol(side)), hue, hue, s.Box().Inset(size*0.1))
	default:
		p.disc(s, subject, side, hue, piece.Badge.Text)
	}
	return s
}

// wholeFace fills a piece with its picture. The saver ink thins its lines, which are most of what a sheet of faces costs.
func (p *Painter) wholeFace(s *scene.Scene, picture string, hue scene.Role) {
	const saverPen = 0.35
	if p.look.Ink == art.Saver {
		s.Fit(p.look.Penned(picture, hue, saverPen), s.Box())
	} else {
		p.picture(s, picture, hue, s.Box())
	}
}

// facesOf are the pictures that have been drawn for the whole of a piece: its side's, or else its kind's.
func (p *Painter) facesOf(kind string, side int) []spec.Word {
	described, _ := p.side(side)
	if faces, _ := described.Faces.Get(kind); len(faces) > 0 {
		return faces
	}
	return p.piece(kind).Looks
}

// faceOf names the one whose turn it is.
func (p *Painter) faceOf(kind string, side int) (name string, drawn bool) {
	faces := p.facesOf(kind, side)
	if len(faces) == 0 {
		return "", false
	}
	return faces[p.turn%len(faces)].Text, true
}

// InTurn is a painter for each of the faces that take turns on a piece. There is always one.
func (p *Painter) InTurn(kind string, side int) []*Painter {
	painters := []*Painter{p}
	for len(painters) < len(p.facesOf(kind, side)) {
		next := *p
		next.turn = len(painters)
		painters = append(painters, &next)
	}
	return painters
}

// subject draws a picture, or writes a label that is no picture's name.
func (p *Painter) subject(s *scene.Scene, name string, hue, ground scene.Role, box scene.Box) {
	if name == "" || p.look.Check(name) == nil {
		p.picture(s, name, hue, box)
	} else if t, ok := fitted(sized(scene.Display, box.H*0.85, p.inkOn(ground)), name, box.W); ok {
		s.Label(box.Centre(), name, t)
	}
}

// disc has a rim in the side's colour, and inside it a picture or the side's symbol. A badge sits on top of either.
// A picture that all sides share keeps the symbol below it, clear of its feet.
func (p *Painter) disc(s *scene.Scene, subject string, side int, hue scene.Role, badge string) {
	size, centre := s.W, s.Box().Centre()
	line, saver := lineFor(size), p.look.Ink == art.Saver
	if saver { // Lines are most of what a sheet of discs costs.
		line /= 2
	}
	rim := hue
	if saver && subject != "" && hue != scene.White { // Pale pictures alone would not tell the sides apart.
		rim = art.Solid(hue)
	}
	s.Draw(scene.Circle(centre, (size-line)/2), outlined(rim, line))
	if badge != "" && (subject == "" || !saver) {
		s.Draw(scene.Star(centre, size*0.48, size*0.39, 16), outlined(scene.Yellow, line/2))
	}
	ring := func(radius float64, style scene.Style) {
		if saver {
			style = scene.Style{Fill: art.Wash(style.Fill)}
		}
		s.Draw(scene.Circle(centre, radius), style)
	}
	described, owned := p.side(side)
	shared := owned && (subject != described.Picture.Text || p.sidesShare(subject))
	inner := square(centre, size*0.74)
	if subject != "" {
		ring(size*0.4, outlined(hue.Pale(), line/2))
		if shared {
			inner = square(centre.Sub(scene.Pt(0, size*0.09)), size*0.58)
		}
		if badge != "" {
			inner = square(centre.Add(scene.Pt(0, size*0.13)), size*0.56)
		}
		p.subject(s, subject, hue, hue.Pale(), inner)
		p.picture(s, badge, scene.Yellow, square(centre.Add(scene.Pt(0, -size*0.17)), size*0.58))
		if shared {
			seal := centre.Add(scene.Pt(0, size*0.34))
			s.Draw(scene.Circle(seal, size*0.14), outlined(hue, line/2))
			p.emblem(s, p.symbol(side), hue, square(seal, size*0.2))
		}
		return
	}
	ring(size*0.38, scene.Style{Fill: hue, Stroke: p.inkOn(hue), Width: line * 0.5})
	if badge == "" {
		p.emblem(s, cmp.Or(p.symbol(side), "star"), hue, square(centre, size*0.46))
		return
	}
	p.picture(s, badge, scene.Yellow, square(centre.Add(scene.Pt(0, -size*0.08)), size*0.52))
	p.emblem(s, p.symbol(side), hue, square(centre.Add(scene.Pt(0, size*0.24)), size*0.2))
}

// emblem draws a side's symbol so that it stands out on the side's colour. On white it is hollow, to keep the piece light.
func (p *Painter) emblem(s *scene.Scene, symbol string, ground scene.Role, box scene.Box) {
	switch {
	case ground == scene.White:
		p.picture(s, symbol, scene.Ink, box)
		p.picture(s, symbol, scene.Paper, box.Inset(box.W*0.1))
	case ground == scene.Yellow && p.look.Ink == art.Colour:
		p.picture(s, symbol, scene.Brown.Deep(), box)
	case p.look.Ink == art.Colour:
		p.picture(s, symbol, scene.Paper, box)
	default:
		p.picture(s, symbol, ground, box)
	}
}

func (p *Painter) card(s *scene.Scene, subject string, hue scene.Role) {
	size := s.W
	line := lineFor(size * 0.6)
	if subject == "" {
		s.Draw(scene.RoundRect(s.Box().Inset(line/2), size*0.08), outlined(scene.Frame.Pale(), line))
		s.Stroke(scene.RoundRect(s.Box().Inset(size*0.1), size*0.05), scene.Frame, line)
		s.Fill(scene.Star(s.Box().Centre(), size*0.28, size*0.12, 8), scene.Frame)
		return
	}
	if setting := p.look.CardScene(subject); setting != "" {
		p.fillCard(s, setting)
		return
	}
	s.Draw(scene.RoundRect(s.Box().Inset(size*0.05), size*0.08), scene.Style{Fill: scene.Paper, Stroke: scene.Frame, Width: line * 1.5})
	if p.look.IsPhoto(subject) {
		window := scene.RoundRect(s.Box().Inset(size*0.05), size*0.08)
		p.fillWith(s, subject, "", window)
		s.Stroke(window, scene.Frame, line*1.5)
		return
	}
	if hue == scene.White { // A card of no side shows its picture in its own colours.
		hue = ""
	}
	margin := size * 0.13
	if p.look.LeastWidth(subject) > 0 {
		margin = size * (1 - textShare) / 2
	}
	p.subject(s, subject, hue, scene.Paper, s.Box().Inset(margin))
}

// cardPen is the width of the outlines on a card, as a share of their width in a picture.
const cardPen = 0.55

// fillCard draws a picture from edge to edge of a card's frame.
func (p *Painter) fillCard(s *scene.Scene, picture string) {
	size := s.W
	window, view := s.Box().Inset(size*0.045), scene.New(size, size)
	view.Fit(p.look.Penned(picture, "", cardPen), window)
	s.Clip(view, scene.RoundRect(window, size*0.08))
	s.Stroke(scene.RoundRect(window, size*0.08), scene.Ink, size*0.013)
}

// textShare is how much of a card's width its text takes. Any text is legible on a card of the usual size.
const textShare = 0.76

// legibleCard is the least width of a card that has a label, or 0 if it has no text.
func (p *Painter) legibleCard(label string) float64 { return p.look.LeastWidth(label) / textShare }

// Symbol is the shape that tells a piece's side without colour, drawn to stand out on the piece's hue.
// A piece of no side shows its badge, or a crown.
func (p *Painter) Symbol(kind string, side int, size float64) *scene.Scene {
	s := scene.New(size, size)
	p.emblem(s, cmp.Or(p.symbol(side), p.piece(kind).Badge.Text, "crown"), p.Hue(kind, side), s.Box())
	return s
}

// sidesShare reports whether several sides have a picture, as partners may.
func (p *Painter) sidesShare(picture string) bool {
	count := 0
	for _, side := range p.game.Sides {
		if picture != "" && side.Picture.Text == picture {
			count++
		}
	}
	return count > 1
}
