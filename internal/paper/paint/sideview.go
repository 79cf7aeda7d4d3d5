package paint

import (
	"cmp"
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/paper/scene"
)

// sideView is the crowded cells of a diagram as a child sees them with their chin on the table.
// It has one moment, or two where a move is shown: before it, and after.
type sideView []moment

// moment is what stands on each of a few cells, from left to right.
type moment []piles

// piles stand side by side on one cell. Each lists its pieces from the bottom.
type piles [][]board.Piece

// The shares of a piece's width by which it raises the next one.
const hatRise, discRise, tiltedRise = 0.36, 0.38, 0.26

// ShowsStacks reports whether a diagram has a view from the side under its board.
func (p *Painter) ShowsStacks(f catalog.Figure) bool { return p.of(f).sideViewOf(f) != nil }

// sideViewOf is nil unless pieces share a cell, in a close-up of a position or on the way of the one move shown.
func (p *Painter) sideViewOf(f catalog.Figure) (view sideView) {
	const mostPieces = 12 // More would be too small to tell apart.
	if p.board == nil || f.State == nil || f.Pictured() || f.Strip || p.style == board.PitsStyle {
		return nil
	}
	before := f.State.Position().Pieces
	switch {
	case f.Fault != nil:
		view = sideView{p.standing(before, slices.Concat(f.Fault.Path, f.Fault.Walk))}
	case f.Show == "last" && len(f.Moves) == 1:
		cells := slices.Concat(f.Moves[0].Path, f.Moves[0].Taken)
		if slices.ContainsFunc(p.onBoard(cells), func(cell int) bool { return p.board.Cells[cell].IsYard() }) {
			return nil // The pieces that stay there would seem to vanish.
		}
		view = sideView{p.standing(before, cells), p.standing(f.Steps[len(f.Steps)-1].After.Position().Pieces, cells)}
	case f.Show == "position" && len(f.Cells) > 0 && p.jetty(p.viewOf(f)) == 0:
		var cells []int
		for _, piece := range before {
			if piece.Cell != board.Off && p.window(p.onBoard(f.Cells), false).Holds(p.extent(piece.Cell).Centre()) {
				cells = append(cells, piece.Cell)
			}
		}
		view = sideView{p.standing(before, cells)}
	}
	crowded := slices.ContainsFunc(slices.Concat(view...), func(cell piles) bool { return len(slices.Concat(cell...)) > 1 })
	if !crowded || len(slices.Concat(slices.Concat(view[0]...)...)) > mostPieces {
		return nil
	}
	return view
}

// standing is what stands on some cells, in their order across the board. Yards, where pieces only wait, are left out.
func (p *Painter) standing(pieces []board.Piece, cells []int) (m moment) {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return cell == board.Off || p.board.Cells[cell].IsYard() })
	slices.SortFunc(cells, func(a, b int) int { return cmp.Or(cmp.Compare(p.extent(a).X, p.extent(b).X), a-b) })
	for _, cell := range slices.Compact(cells) {
		here := slices.DeleteFunc(slices.Clone(pieces), func(piece board.Piece) bool { return piece.Cell != cell })
		m = append(m, groups(here, func(piece board.Piece) int { return piece.Pile }))
	}
	return m
}

// overlapped is how far apart the piles of one cell stand, as a share of a piece's width.
const overlapped = 0.62

// span is the width of every cell, in pieces. They are all alike, or a crowded one would pass for two.
func (view sideView) span() float64 {
	most := 1
	for _, cell := range slices.Concat(view...) {
		most = max(most, len(cell))
	}
	return 1 + overlapped*float64(most-1)
}

// fromTheSide draws a diagram's view from the side, if it has one.
func (p *Painter) fromTheSide(f catalog.Figure, width float64) *scene.Scene {
	const top, pad, arrow, foot = 1.2, 0.8, 4.0, 4.6
	view := p.sideViewOf(f)
	if view == nil {
		return nil
	}
	moments := float64(len(view))
	span := view.span()
	across := span * float64(len(view[0]))
	panel := (width - arrow*(moments-1)) / moments
	pitch := min((panel-2*pad)/across, 11)
	size, high := pitch*0.9, 0.0
	for _, pile := range slices.Concat(slices.Concat(view...)...) {
		high = max(high, p.pile(scene.New(0, 0), pile, scene.Point{}, size))
	}
	s := scene.New(width, top+pad+high+foot)
	for i, m := range view {
		box := scene.Box{X: float64(i) * (panel + arrow), Y: top, W: panel, H: s.H - top}
		s.Fill(scene.RoundRect(box, 1.2), scene.Panel)
		ground := scene.Box{X: box.Centre().X - across*pitch/2, Y: s.H - foot, H: 0.8}
		for _, cell := range m {
			ground.X, ground.W = ground.Right(), span*pitch
			s.Draw(scene.Rect(scene.Around(ground.Centre(), ground.W-pitch*(span*0.2-0.12), ground.H)), outlined(scene.Light, 0.2))
			for k, pile := range cell {
				p.pile(s, pile, scene.Pt(ground.Centre().X+(float64(k)-float64(len(cell)-1)/2)*size*overlapped, ground.Y), size)
			}
		}
		label := p.text.Lang.Say("rules.from-the-side")
		if len(view) > 1 {
			label = [...]string{p.text.Lang.Say("rules.before"), p.text.Lang.Say("rules.after")}[i]
		}
		s.Label(scene.Pt(box.Centre().X, s.H-1.9), label, scene.Type{Font: scene.Italic, Size: 8, Role: scene.Ink})
		if i > 0 {
			pointer(s, scene.Pt(box.X-arrow+0.4, box.Centre().Y), scene.Pt(box.X-0.3, box.Centre().Y), 1.7)
		}
	}
	return s
}

// pile draws pieces on one another from the ground up, and returns how high they reach.
func (p *Painter) pile(s *scene.Scene, pieces []board.Piece, ground scene.Point, size float64) (high float64) {
	lift := 0.0
	for i, piece := range pieces {
		look, hue := p.piece(piece.Kind), p.Hue(piece.Kind, piece.Side)
		if look.Form != catalog.Disc {
			p.figurine(s, piece, square(ground.Sub(scene.Pt(0, lift+size*0.47)), size))
			lift, high = lift+size*hatRise, lift+size
			continue
		}
		if p.hasOwnFace(piece) {
			high = lift + p.tilted(s, piece, ground.Sub(scene.Pt(0, lift)), size)
			lift += size * tiltedRise
			continue
		}
		edge := scene.Around(ground.Sub(scene.Pt(0, lift+size*discRise/2)), size, size*discRise)
		s.Draw(scene.RoundRect(edge, size*0.1), outlined(hue, lineFor(size*1.3)))
		p.emblem(s, p.symbol(piece.Side), hue, square(edge.Centre(), edge.H*0.7))
		lift += edge.H
		if high = lift; look.Badge.Text != "" && i == len(pieces)-1 {
			p.picture(s, look.Badge.Text, scene.Yellow, square(ground.Sub(scene.Pt(0, lift+size*0.25)), size*0.5))
			high += size * 0.5
		}
	}
	return high
}

// tilted draws a disc from a little above, so that its face shows, and returns how high it reaches.
func (p *Painter) tilted(s *scene.Scene, piece board.Piece, ground scene.Point, size float64) float64 {
	const squash, bulge = 0.6, 2.0 / 3 // Control points this far down, in heights of the face, make a half ellipse.
	depth, rise := size*squash, size*tiltedRise
	left, right := ground.Add(scene.Pt(-size*0.485, -depth/2)), ground.Add(scene.Pt(size*0.485, -depth/2))
	up, down := scene.Pt(0, -rise), scene.Pt(0, depth*bulge)
	edge := scene.Polyline(left.Add(up), left).CubicTo(left.Add(down), right.Add(down), right).LineTo(right.Add(up)).Close()
	face := p.Face(piece.Kind, piece.Side, "", size)
	if hasCorners(face) {
		edge = scene.Rect(scene.Box{X: ground.X - size/2, Y: ground.Y - rise, W: size, H: rise})
	}
	s.Draw(edge, outlined(p.Hue(piece.Kind, piece.Side), lineFor(size)))
	s.Place(face, scene.Scale(1, squash).Then(scene.Translate(ground.X-size/2, ground.Y-depth-rise)))
	return depth + rise
}

// hasCorners reports whether a face is drawn as a square tile, rather than round.
func hasCorners(face *scene.Scene) bool {
	for item, m := range face.All() {
		if shape, ok := item.(scene.Shape); ok {
			return slices.ContainsFunc(shape.Path, func(s scene.Segment) bool {
				return s.Verb == scene.Line && distance(m.Apply(s.To), scene.Pt(face.W, face.H)) < face.W*0.1
			})
		}
	}
	return false
}
