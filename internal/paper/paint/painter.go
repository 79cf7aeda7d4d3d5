// Package paint draws a game's board, pieces and positions as scenes. It is driven by the layout, the marks and the
// description alone. All lengths are in millimetres.
package paint

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// Painter draws one game in one look. It never changes, so goroutines share it.
type Painter struct {
	game    *catalog.Game
	text    *catalog.Text
	look    *art.Look
	plain   bool                // See Plain.
	signed  bool                // Its title is one player's name; see forSeat.
	turn    int                 // See InTurn.
	scale   float64             // See Scaled.
	crop    scene.Point         // See Cropped.
	courses func() []course     // Of the ladders and snakes; traced when first needed.
	artwork func() *scene.Scene // Of the game's cover; drawn when first needed.
	plan                        // Empty when the game has no board.
}

// New makes the painter of a game.
func New(game *catalog.Game, text *catalog.Text, look *art.Look) *Painter {
	p := &Painter{game: game, text: text, look: look, scale: 1}
	p.courses = sync.OnceValue(p.trace)
	p.artwork = sync.OnceValue(func() *scene.Scene { return look.Cover(game.Cover.Text) })
	if game.Board != nil {
		p.plan = planOf(game.Board, game.Profile.Marks)
	}
	return p
}

// Plain is the same painter for families: it leaves out the names that only serve to write a game down.
// The numbers of a race's squares stay, since play needs them.
func (p *Painter) Plain() *Painter {
	plain := *p
	plain.plain = true
	return &plain
}

// Scaled is the same painter, whose mats have a share of the size that is described.
func (p *Painter) Scaled(share float64) *Painter {
	scaled := *p
	scaled.scale = share
	return &scaled
}

// The shapes that tell sides apart when their description names none.
var symbols = [...]string{"circle", "square", "triangle", "diamond", "star", "heart", "cross", "moon"}

// gay are hues that stand well side by side.
var gay = [...]scene.Role{scene.Red, scene.Blue, scene.Yellow, scene.Green, scene.Orange, scene.Purple, scene.Pink, scene.Brown}

func (p *Painter) side(side int) (catalog.Side, bool) {
	described, marks := p.game.MarkerSide(side)
	if side >= 0 && side < len(p.game.Sides) {
		described = p.game.Sides[side]
	} else if !marks {
		return catalog.Side{}, false
	}
	if len(p.look.Theme.Pawns) > 0 && p.hasPlainPawns(side) {
		described.Picture.Text = p.look.Pawn(described)
	}
	return described, true
}

// hasPlainPawns reports whether all that a side plays with is pawns without a picture, which a theme may make characters.
func (p *Painter) hasPlainPawns(side int) bool {
	return !slices.ContainsFunc(p.game.Profile.Stock, func(stock board.Stock) bool {
		piece := p.piece(stock.Kind)
		return stock.Side == side && (piece.Form != catalog.Pawn || piece.Picture.Text != "")
	})
}

func (p *Painter) piece(kind string) catalog.Piece { return p.game.Piece(kind) }

// Hue is the colour of a piece.
func (p *Painter) Hue(kind string, side int) scene.Role {
	hue := p.describedHue(kind, side)
	if p.look.Ink != art.Mono || len(p.game.Sides) != 2 || side == board.Neutral || hue == scene.White || hue == scene.Black {
		return hue
	}
	// Without colour, two sides are best told apart as light and dark.
	if other := p.describedHue("", 1-side); other == scene.White || other != scene.Black && side == p.darkerSide() {
		return scene.Black
	}
	return scene.White
}

// darkerSide is that of two whose colour is the darker, or the second if they are alike.
func (p *Painter) darkerSide() int {
	if p.look.Theme.Darker(p.describedHue("", 0), p.describedHue("", 1)) {
		return 0
	}
	return 1
}

// Greyed gives the dark side and the light one, if the ink has replaced a colour that one of them is named after.
func (p *Painter) Greyed() (dark, light int, ok bool) {
	for i, side := range p.game.Sides {
		named := scene.Role(strings.ToLower(side.Name))
		ok = ok || named == p.describedHue("", i) && named != p.sideHue(i)
	}
	if ok && p.sideHue(0) == scene.Black {
		return 0, 1, true
	}
	return 1, 0, ok
}

func (p *Painter) describedHue(kind string, side int) scene.Role {
	piece := p.piece(kind)
	described, _ := p.side(side)
	for _, name := range []string{piece.Colour.Text, described.Colour.Text, described.Name} {
		hue := scene.Role(strings.ToLower(name))
		if _, known := p.look.Palette.Swatches[hue.Pale()]; known && (name != described.Name || slices.Contains(art.Hues, hue)) {
			return hue
		}
	}
	switch {
	case side > board.Neutral:
		return gay[side%len(gay)]
	case piece.Form == catalog.Token:
		return scene.Yellow
	}
	return scene.White
}

func (p *Painter) sideHue(side int) scene.Role { return p.Hue("", side) }

// symbol is the shape of a side; "" for none.
func (p *Painter) symbol(side int) string {
	if side < 0 {
		return ""
	}
	described, _ := p.side(side)
	return cmp.Or(described.Symbol.Text, symbols[side%len(symbols)])
}

// Emblem names the picture on the game's cards and posters.
func (p *Painter) Emblem() string { return cmp.Or(p.game.Emblem.Text, "die") }

// picture draws a picture, or nothing for "".
func (p *Painter) picture(s *scene.Scene, name string, hue scene.Role, box scene.Box) {
	if name != "" {
		s.Fit(p.look.Picture(name, hue), box)
	}
}
