package paint

import (
	"cmp"
	"math"
	"strconv"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// A stack shows at most this many pieces, and then says how many it has.
const visibleInStack = 4

// A coloured hat under this width, in millimetres, is clearer without its symbol.
const smallestMarked = 3.2

// A hat under this width, in millimetres, is clearer as a plain cone.
const smallestDressed = 4

// A hat under this width, in millimetres, shows its symbol in place of who wears it.
const smallestWorn = 9

// figurine draws a piece as it looks in play, in a square.
func (p *Painter) figurine(s *scene.Scene, piece board.Piece, box scene.Box) {
	hue, look := p.Hue(piece.Kind, piece.Side), p.piece(piece.Kind)
	style, place := outlined(hue, lineFor(box.W*1.3)), at(box.Centre(), box.W, 0)
	badge := square(place.Apply(scene.Pt(0, 0.2)), box.W*0.36)
	symbol := cmp.Or(look.Badge.Text, p.symbol(piece.Side), look.Picture.Text)
	if box.W < smallestMarked && p.look.Ink == art.Colour {
		symbol = ""
	}
	switch look.Form {
	case catalog.Pawn:
		p.standee(s, piece, box)
	case catalog.Hat:
		if front := p.HatFront(piece.Kind, piece.Side, piece.Label); front != nil && box.W >= smallestDressed {
			p.dressedHat(s, front, hue, box)
			break
		}
		cone := scene.Path{}.MoveTo(scene.Pt(0, -0.5)).LineTo(scene.Pt(0.43, 0.34)).QuadTo(scene.Pt(0, 0.6), scene.Pt(-0.43, 0.34)).Close()
		s.Draw(cone.Transform(place), style)
		if described, _ := p.side(piece.Side); described.Picture.Text != "" && box.W >= smallestWorn {
			s.Fit(p.Wearer(piece.Kind, piece.Side, piece.Label, box.W*0.44), square(badge.Centre(), box.W*0.44))
		} else {
			p.emblem(s, symbol, hue, badge)
		}
	case catalog.Match:
		p.picture(s, cmp.Or(look.Picture.Text, "match"), hue, box)
	case catalog.Band:
		p.picture(s, cmp.Or(look.Picture.Text, "sticks"), hue, box)
	case catalog.Bean:
		bean(s, box.Centre(), box.W*0.8, -30, hue)
	case catalog.Cup:
		s.Fit(p.Hollow(box.W, box.W), box)
	case catalog.Trough:
		s.Fit(p.Hollow(box.W, box.W/2), box)
	case catalog.Disc:
		p.counter(s, piece, box)
	default:
		s.Fit(p.Face(piece.Kind, piece.Side, piece.Label, box.W), box)
	}
}

// counter is a disc seen from afar: it has no rings, so that its picture, and above all its badge, can be large.
func (p *Painter) counter(s *scene.Scene, piece board.Piece, box scene.Box) {
	const fromAfar = 12
	look, hue := p.piece(piece.Kind), p.Hue(piece.Kind, piece.Side)
	side, owned := p.side(piece.Side)
	detailed := len(side.Faces) > 0
	if p.photoOn(piece) != "" { // From afar a photo is a blur, and the side's colour says more.
		detailed, side.Picture.Text = box.W > fromAfar*0.7, ""
	}
	onPoint := p.style == board.PointsStyle // Such pieces are few, and wear no crown that must stand out.
	if box.W > fromAfar || detailed && (onPoint || box.W > fromAfar/2 || side.Picture.Text != "") || !owned || piece.Label != "" || look.Picture.Text != "" {
		s.Fit(p.Face(piece.Kind, piece.Side, piece.Label, box.W), box)
		return
	}
	centre, size := box.Centre(), box.W
	part := func(drop, share float64) scene.Box { return square(centre.Add(scene.Pt(0, drop*size)), share*size) }
	s.Draw(scene.Circle(centre, size*0.49), outlined(hue, lineFor(size*1.3)))
	switch picture, badge := side.Picture.Text, look.Badge.Text; {
	case picture != "" && badge != "":
		p.picture(s, picture, hue, part(0.11, 0.76))
		p.picture(s, badge, scene.Yellow, part(-0.3, 0.66))
	case picture != "":
		p.picture(s, picture, hue, part(0, 0.82))
	case badge != "":
		p.picture(s, badge, scene.Yellow, part(-0.04, 0.8))
	default:
		p.emblem(s, p.symbol(piece.Side), hue, part(0, 0.5))
	}
}

// hasOwnFace reports whether a piece is a disc that its side has drawn whole.
func (p *Painter) hasOwnFace(piece board.Piece) bool {
	_, drawn := p.faceOf(piece.Kind, piece.Side)
	return drawn && piece.Label == "" && p.piece(piece.Kind).Form == catalog.Disc
}

// asCast is the painter of a pawn in a diagram, where neighbours show its looks in turn.
func (p *Painter) asCast(piece board.Piece) *Painter {
	if p.piece(piece.Kind).Form != catalog.Pawn {
		return p
	}
	painters := p.InTurn(piece.Kind, piece.Side)
	return painters[max(piece.Cell, 0)%len(painters)]
}

// stack draws pieces on one another, from the bottom, so that the edge of each shows.
func (p *Painter) stack(s *scene.Scene, pieces []board.Piece, box scene.Box) {
	visible := pieces[max(0, len(pieces)-visibleInStack):]
	rise := box.W * min(0.32, 0.6/float64(len(visible)))
	size := box.W - rise*float64(len(visible)-1)*0.65
	for i, piece := range visible {
		lift := (float64(i) - float64(len(visible)-1)/2) * rise
		p.asCast(piece).figurine(s, piece, square(box.Centre().Sub(scene.Pt(0, lift)), size))
	}
	if len(pieces) > len(visible) {
		tag(s, scene.Pt(box.Right()-box.W*0.15, box.Bottom()-box.W*0.12), "×"+strconv.Itoa(len(pieces)), sized(scene.Bold, box.W*0.25, scene.Ink))
	}
}

// tag writes on a small white plate.
func tag(s *scene.Scene, centre scene.Point, text string, t scene.Type) {
	plate := tagBox(centre, text, t)
	s.Draw(scene.RoundRect(plate, plate.H*0.4), outlined(scene.Paper, clamp(t.Em()*0.05, 0.1, 0.3)))
	s.Label(centre, text, t)
}

func tagBox(centre scene.Point, text string, t scene.Type) scene.Box {
	return scene.Around(centre, max(t.Width(text)+t.Em()*0.35, t.Em()*0.95), t.Em()*0.95)
}

// groups splits pieces by a key, in the order in which each key first appears.
func groups[K comparable](pieces []board.Piece, key func(board.Piece) K) (list [][]board.Piece) {
	index := map[K]int{}
	for _, piece := range pieces {
		i, seen := index[key(piece)]
		if !seen {
			i = len(list)
			index[key(piece)], list = i, append(list, nil)
		}
		list[i] = append(list[i], piece)
	}
	return list
}

// pieces draws those that are on cells in the window. Several piles on one cell stand side by side.
func (s *surface) pieces(all []board.Piece) {
	if s.style == board.PitsStyle {
		s.seeds(all)
		return
	}
	for _, onCell := range groups(all, func(piece board.Piece) int { return piece.Cell }) {
		cell := onCell[0].Cell
		if s.onBoard([]int{cell}) == nil || !s.window.Inset(-s.unit*max(0.4, s.board.Cells[cell].W/2)).Holds(s.centre(cell)) {
			continue
		}
		if s.board.Cells[cell].IsYard() {
			s.lodge(cell, onCell)
			continue
		}
		piles := groups(onCell, func(piece board.Piece) int { return piece.Pile })
		across := math.Ceil(math.Sqrt(float64(len(piles))))
		down := math.Ceil(float64(len(piles)) / across)
		room := s.unit * 0.9
		size := room * 1.4 / (across + 0.4)
		for i, pile := range piles {
			offset := scene.Pt(math.Mod(float64(i), across)-(across-1)/2, math.Floor(float64(i)/across)-(down-1)/2)
			s.stack(s.Scene, pile, square(s.centre(cell).Add(offset.Mul(room*1.1/across)), size))
		}
	}
}
