package paint

import "coffret/internal/scene"

// Extra is a sheet that a game needs besides its board and pieces: a score sheet, a mat or a card.
type Extra struct {
	Title string
	Scene *scene.Scene
}

// Extras paints the game's extras, each to fit a width and a height.
func (p *Painter) Extras(w, h float64) []Extra { return nil }
