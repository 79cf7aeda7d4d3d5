package paint

import (
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// fill is the colour of a cell.
func (s *surface) fill(cell int) scene.Role {
	c := s.board.Cells[cell]
	mark, marked := s.mark(cell, board.Start, board.Home, board.Safe, board.Spot, board.Goal, board.Sign)
	switch owned := mark.Side != board.Neutral; {
	case !marked || s.chequered() || c.Inlay != "":
	case mark.Kind == board.Safe && s.look.Ink == art.Mono:
		return scene.Dark
	case mark.Kind == board.Safe:
		return scene.Grey
	case mark.Kind == board.Goal && s.style == board.PointsStyle:
	case owned && mark.Kind == board.Start && s.style == board.TrackStyle && (!s.diagram || s.staged()):
		return s.sideHue(mark.Side)
	case owned && mark.Kind != board.Sign:
		return s.sideHue(mark.Side).Pale()
	case mark.Kind == board.Start:
		return scene.Green
	case mark.Kind == board.Goal:
		return scene.Blue
	case mark.Kind == board.Spot:
		return scene.Pink.Pale()
	case s.numbered:
		return s.signTint(mark.Picture)
	}
	switch g := s.board.Layout.Grid; {
	case g != nil && g.Dark(c.Column, c.Row):
		return s.dark()
	case c.Inlay != "" && s.style == board.SquaresStyle && (!s.diagram || s.staged()):
		return scene.Frame
	case s.board.Layout.Spiral != nil && c.Inlay == "" && cell%2 == 1:
		return scene.Brown.Pale()
	case s.paved() || c.Inlay != "":
		return scene.Paper
	case s.numbered && s.style == board.SquaresStyle:
		return s.rungTint(cell)
	}
	return scene.Light
}

// rungTint colours the squares that lead up or down, and chequers the others.
func (p *plan) rungTint(cell int) scene.Role {
	switch mark, leads := p.mark(cell, connectors...); {
	case leads && mark.Kind == board.Ladder:
		return scene.Green.Pale()
	case leads:
		return scene.Red.Pale()
	case cell%2 == 1:
		return scene.Yellow.Pale()
	}
	return scene.Light
}

func (p *plan) chequered() bool {
	return p.board.Layout.Grid != nil && p.board.Layout.Grid.Chequer != "none"
}

// signTint gives all squares with one picture one colour, and the next picture another.
func (p *Painter) signTint(picture string) scene.Role {
	tints := [...]scene.Role{scene.Pink, scene.Blue, scene.Green, scene.Yellow, scene.Orange, scene.Purple, scene.Grey, scene.Brown}
	seen := map[string]bool{}
	for _, mark := range p.game.Profile.Marks {
		if mark.Kind == board.Sign {
			if mark.Picture == picture {
				break
			}
			seen[mark.Picture] = true
		}
	}
	return tints[len(seen)%len(tints)].Pale()
}

// motif is the picture on a cell, and its hue; "" for none. A diagram leaves out the symbols that could pass for pieces,
// unless it shows the scene.
func (s *surface) motif(cell int) (string, scene.Role) {
	for _, mark := range s.marks[cell] {
		if mark.Picture == "" || mark.Kind == board.Ladder || mark.Kind == board.Snake || mark.Kind == board.Arrow {
			continue
		}
		if mark.Side == board.Neutral {
			return mark.Picture, ""
		}
		return mark.Picture, s.sideHue(mark.Side)
	}
	if mark, ok := s.mark(cell, board.Start, board.Home, board.Goal); ok && mark.Number == 0 && mark.Side != board.Neutral && s.style != board.PointsStyle && (!s.diagram || s.staged() && !s.covered[cell]) && !s.sceneDraws(art.CampsFixture) {
		if s.fill(cell) == s.sideHue(mark.Side) {
			return s.symbol(mark.Side), scene.White
		}
		return s.symbol(mark.Side), s.sideHue(mark.Side)
	}
	if _, ok := s.mark(cell, board.Spot); ok && !s.diagram {
		return s.spotPicture()
	}
	if wheel := s.board.Layout.Wheel; wheel != nil && s.board.Name(cell) == wheel.Hub && !s.diagram {
		return s.look.Theme.Corner.Text, ""
	}
	return "", ""
}

// spotPicture is the picture of the neutral piece that begins on the board.
func (p *Painter) spotPicture() (string, scene.Role) {
	for _, stock := range p.game.Profile.Stock {
		if piece := p.piece(stock.Kind); stock.Side == board.Neutral && piece.Form != catalog.Die && piece.Picture.Text != "" {
			return piece.Picture.Text, ""
		}
	}
	return "", ""
}

// caption is the few signs that say what a cell does.
func (s *surface) caption(cell int) string {
	for _, mark := range s.marks[cell] {
		if mark.Caption != nil {
			return s.text.Say(mark.Caption)
		}
	}
	if mark, ok := s.mark(cell, connectors...); ok && s.leads(mark) { // Where several cross, the eye loses its way.
		return "→ " + s.board.Name(mark.To)
	}
	return ""
}

// decorate draws a cell's inlay or picture, clear of its name above and its caption below.
func (s *surface) decorate(cell int) {
	centre := s.centre(cell)
	if inlay := s.board.Cells[cell].Inlay; inlay != "" {
		// A diagram without the scene keeps only the inlays of tagged cells, which mean something, so that pieces stand out.
		if s.diagram && !s.staged() && len(s.board.Cells[cell].Tags) == 0 {
			return
		}
		size := s.unit * 0.93
		if s.style != board.SquaresStyle {
			size = s.radius(cell) * s.unit * 1.5
		}
		s.picture(s.Scene, inlay, "", square(centre, size))
		return
	}
	picture, hue := s.motif(cell)
	var size, drop float64
	switch radius := s.radius(cell); {
	case radius > 0.6:
		size = radius * 1.15
	case s.style == board.PointsStyle:
		size = max(radius*1.6, 0.5)
	case s.style == board.SquaresStyle && s.axes.whole:
		size = 0.62
		if slices.Contains(symbols[:], picture) {
			size = 0.36
		}
	case s.diagram && s.unit < 2*roomForNames:
		size, drop = 0.62, 0.14
	case s.caption(cell) != "" && s.board.Layout.Spiral != nil:
		size = 0.72 * s.headroom(cell)
	case s.caption(cell) != "":
		size = 0.6
	case s.numbered:
		size, drop = 0.72, 0.12
	default:
		size, drop = 0.56, 0.12
	}
	sight, _, dressed := s.landmark(cell)
	if dressed {
		s.Place(sight.Turned, at(centre, s.unit, s.bearing(cell).Angle()))
		s.Place(sight.Before, at(centre, s.unit, 0))
	}
	if picture == "" || s.pavedOver(cell) || sight.Pictured() {
		return
	}
	if _, goal := s.mark(cell, board.Goal); goal && s.staged() && s.tiled() && s.look.Stage.Goal.W > 0 {
		s.Fit(s.look.Prop(picture, hue, s.look.Stage.Goal.W), scaled(s.look.Stage.Goal, s.unit))
		return
	}
	if _, start := s.mark(cell, board.Start); start && s.numbered && s.tiled() && s.look.Stage.Corners { // Beside its number, above its sign.
		centre, size, drop = centre.Add(scene.Pt(s.unit*0.2, 0)), 0.52, -0.14
	}
	if _, mark, paved := s.paving(cell); paved && mark.Side != board.Neutral && s.view.unnamed {
		size, drop = 0.44, 0
	}
	drawing, across := s.look.Picture(picture, hue), size*s.unit
	upright := slices.ContainsFunc(s.marks[cell], func(m board.Mark) bool { return m.Upright })
	if s.numbered && !upright && cell > 0 && cell+1 < len(s.marks) && s.place(cell+1).X < s.place(cell-1).X {
		across = -across // Pictures look to the right, and so along the way.
	}
	s.Place(drawing, scene.Translate(-drawing.W/2, -drawing.H/2).Then(scene.Scale(across/drawing.W, size*s.unit/drawing.H)).
		Then(scene.Translate(centre.X, centre.Y+drop*s.unit)))
}

func (p *Painter) hasSafeSquares() bool {
	return slices.ContainsFunc(p.game.Profile.Marks, func(mark board.Mark) bool { return mark.Kind == board.Safe })
}
