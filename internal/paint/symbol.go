package paint

import (
	"cmp"

	"coffret/internal/scene"
)

// Symbol is the shape that tells a piece's side without colour, drawn to stand out on the piece's hue.
// A piece of no side shows its badge, or a crown.
func (p *Painter) Symbol(kind string, side int, size float64) *scene.Scene {
	s := scene.New(size, size)
	p.emblem(s, cmp.Or(p.symbol(side), p.piece(kind).Badge.Text, "crown"), p.Hue(kind, side), s.Box())
	return s
}
