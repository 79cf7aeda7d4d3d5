package paint

import (
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"slices"

	"coffret/internal/art"
	"coffret/internal/board"
	"coffret/internal/referee"
	"coffret/internal/scene"
)

// Cover is the game's picture for a gallery, in a square: its board in play, or else its emblem among its pieces.
// It has no title and no labels.
func (p *Painter) Cover(size float64) *scene.Scene {
	s := scene.New(size, size)
	line := lineFor(size / 3)
	rim := s.Box().Inset(line / 2)
	edge := scene.RoundRect(rim, size*0.06)
	s.Add(scene.Group{Scene: p.trim(rim, size*0.025), Transform: scene.Identity, Clip: edge})
	s.Stroke(edge, scene.Ink, line)
	s.Draw(scene.RoundRect(rim.Inset(size*0.025), size*0.04), outlined(scene.Frame, line/2))
	inner := s.Box().Inset(size * 0.06)
	if p.board == nil {
		p.poster(s, inner, line)
		return s
	}

	// A long board shows its left end, and the emblem tells variants on one board apart.
	window := p.area
	if window.W > window.H*1.2 {
		window.W = min(window.W, window.H*1.5)
	}
	unit := min(inner.W/window.W, inner.H/window.H)
	box := scene.Around(inner.Centre(), window.W*unit, window.H*unit)
	field := p.surface(unit, window)
	field.field()
	field.pieces(p.opening().Pieces)
	s.Add(scene.Group{Scene: field.Scene, Transform: scene.Translate(box.X-window.X*unit, box.Y-window.Y*unit), Clip: scene.Rect(box)})
	s.Stroke(scene.Rect(box), scene.Ink, line)
	if emblem := p.game.Emblem.Text; emblem != "" {
		p.medallion(s, emblem, scene.Pt(size*0.82, size*0.82), size*0.16, line)
	}
	return s
}

// opening is the start, or a few turns later where the board begins nearly empty.
func (p *Painter) opening() board.Position {
	const few, turns = 5, 14
	state, err := p.game.Referee.Start("")
	if err != nil {
		return board.Position{}
	}
	if laid := slices.DeleteFunc(state.Position().Pieces, func(piece board.Piece) bool { return piece.Cell == board.Off }); len(laid) < few {
		rng := rand.New(rand.NewPCG(1, 1))
		for turn := 0; turn < turns && !state.Outcome().Over; turn++ {
			if next, fault := referee.After(state, state.Random(rng)); fault == nil {
				state = next
			}
		}
	}
	return state.Position()
}

// poster sets the emblem before rays of a hue that its name picks, with a piece or two of the game.
func (p *Painter) poster(s *scene.Scene, box scene.Box, line float64) {
	const rays = 12
	emblem := cmp.Or(p.game.Emblem.Text, "die")
	hue := gay[crc32.ChecksumIEEE([]byte(emblem))%uint32(len(gay)-1)]
	centre := box.Centre().Sub(scene.Pt(0, box.H*0.04))
	glow := scene.New(0, 0)
	glow.Fill(scene.Rect(box), art.Wash(hue))
	for ray := range rays {
		angle := 360.0 / rays * float64(ray)
		glow.Fill(scene.Polygon(centre, centre.Add(scene.Polar(box.W, angle-7.5)), centre.Add(scene.Polar(box.W, angle+7.5))), art.Wash(hue.Pale()))
	}
	s.Add(scene.Group{Scene: glow, Transform: scene.Identity, Clip: scene.Rect(box)})
	s.Stroke(scene.Rect(box), scene.Ink, line)
	p.medallion(s, emblem, centre, box.W*0.37, line)
	stock := p.game.Profile.Stock
	if len(stock) == 0 {
		return
	}
	for i, item := range []board.Stock{stock[0], stock[len(stock)-1]} {
		side, size := float64(2*i-1), box.W*0.22
		prop := scene.New(size, size)
		if p.piece(item.Kind).Form == "die" {
			prop = p.Die(5-2*i, p.Hue(item.Kind, item.Side), size)
		} else {
			p.figurine(prop, board.Piece{Kind: item.Kind, Side: item.Side, Label: item.Label}, prop.Box())
		}
		s.Place(prop, scene.Translate(-size/2, -size/2).Then(at(box.Centre().Add(scene.Pt(side*0.33, 0.33).Mul(box.W)), 1, side*14)))
	}
}
