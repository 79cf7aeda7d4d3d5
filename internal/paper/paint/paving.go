package paint

import (
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/ground/spec"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// sceneDraws reports whether the scene has its own drawing of a fixture.
func (s *surface) sceneDraws(fixture art.Fixture) bool {
	return s.staged() && slices.Contains(s.look.Stage.Draws, fixture)
}

// paving is the scene's picture for a stone, and the mark that chose it.
func (s *surface) paving(cell int) (picture spec.Word, mark board.Mark, ok bool) {
	if !s.dressed() || s.style != board.TrackStyle || s.board.Layout.Spiral != nil {
		return picture, mark, false
	}
	mark, marked := s.mark(cell, board.Start, board.Home, board.Safe, board.Spot, board.Goal)
	pictures := s.look.Stage.Paving.Plain
	if stretch := s.look.Stage.StretchAt(cell); len(stretch.Tiles) > 0 {
		pictures = stretch.Tiles
	}
	if marked {
		pictures = s.look.Stage.Paving.For(mark.Kind)
	} else {
		mark.Side = board.Neutral
	}
	if len(pictures) == 0 {
		return picture, mark, false
	}
	return pictures[cell%len(pictures)], mark, true
}

// pave draws a stone as the scene's picture, if it has one.
func (s *surface) pave(cell int) bool {
	picture, mark, ok := s.paving(cell)
	if !ok {
		return false
	}
	var hue scene.Role
	if mark.Side != board.Neutral {
		hue = s.sideHue(mark.Side)
	}
	box := scaled(s.extent(cell), s.unit)
	if s.slabbed() {
		box = square(s.centre(cell), s.unit)
	}
	if span := s.board.Cells[cell].Span; span > 1 { // Its outlines do not grow with it.
		s.Fit(s.look.Prop(picture.Text, hue, span), box)
	} else {
		s.Fit(s.look.Paved(picture, hue), box)
	}
	return true
}

// pavedOver reports whether the scene's picture for a stone stands for its motif too.
func (s *surface) pavedOver(cell int) bool {
	_, mark, ok := s.paving(cell)
	return ok && mark.Side == board.Neutral && (mark.Kind == board.Spot || mark.Kind == board.Goal)
}
