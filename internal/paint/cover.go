package paint

import (
	"cmp"

	"coffret/internal/scene"
)

// Cover is the game's picture for a gallery, in a square: its board set up for play, or else its emblem. It has no text.
func (p *Painter) Cover(size float64) *scene.Scene {
	s := scene.New(size, size)
	line := lineFor(size / 3)
	s.Draw(scene.RoundRect(s.Box().Inset(line/2), size*0.06), outlined(scene.Frame, line))
	inner := s.Box().Inset(size * 0.06)
	if p.board == nil {
		s.Draw(scene.Star(inner.Centre(), size*0.45, size*0.41, 24), outlined(scene.Light, line))
		p.picture(s, cmp.Or(p.game.Emblem.Text, "die"), scene.Red, square(inner.Centre(), size*0.56))
		return s
	}
	unit := min(inner.W/p.area.W, inner.H/p.area.H)
	box := scene.Around(inner.Centre(), p.area.W*unit, p.area.H*unit)
	field := p.surface(unit, p.area)
	field.field()
	if start, err := p.game.Referee.Start(""); err == nil {
		field.pieces(start.Position().Pieces)
	}
	s.Place(field.Scene, scene.Translate(box.X-p.area.X*unit, box.Y-p.area.Y*unit))
	s.Stroke(scene.Rect(box), scene.Ink, line)
	return s
}
