package paint

import (
	"math"
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/paper/scene"
)

// cornerPlate is where a tile's number lies if the scene wants it in the corner, and its type.
func (s *surface) cornerPlate(cell int) (scene.Box, scene.Type) {
	t := sized(scene.Display, s.unit*0.28, scene.Ink)
	corner := s.centre(cell).Sub(scene.Pt(0.41, 0.4).Mul(s.unit))
	leftOrAbove := func(other int) bool {
		return other >= 0 && other < len(s.board.Cells) && (s.place(other).X < s.place(cell).X || s.place(other).Y < s.place(cell).Y)
	}
	if cell > 0 && !leftOrAbove(cell-1) && !leftOrAbove(cell+1) { // That corner is rounded off.
		corner = corner.Add(scene.Pt(0.1, 0.03).Mul(s.unit))
	}
	return s.besideLadders(scene.Box{X: corner.X, Y: corner.Y, W: max(t.Width(s.board.Name(cell))+s.unit*0.09, s.unit*0.3), H: s.unit * 0.27}, cell), t
}

// besideLadders is a number's plate where it is or, if a ladder runs under it, in the first other corner of its tile that is free.
func (s *surface) besideLadders(plate scene.Box, cell int) scene.Box {
	free := func(box scene.Box) bool {
		for _, c := range s.courses() {
			for i, point := range c.points {
				if c.Kind == board.Ladder && box.Inset(-c.reach(i)*s.unit*0.6).Holds(point.Mul(s.unit)) {
					return false
				}
			}
		}
		return true
	}
	if free(plate) || s.marks[cell] != nil {
		return plate
	}
	far := s.centre(cell).Add(scene.Pt(0.43, 0.4).Mul(s.unit)).Sub(scene.Pt(plate.W, plate.H))
	for _, corner := range []scene.Point{{X: far.X, Y: plate.Y}, {X: plate.X, Y: far.Y}, far} {
		if moved := (scene.Box{X: corner.X, Y: corner.Y, W: plate.W, H: plate.H}); free(moved) {
			return moved
		}
	}
	return plate
}

// cornerTile writes a tile's number in its corner, on the colour of any ladder or snake that ends there.
// Below it goes the caption or, on one free tile in three, a creature.
func (s *surface) cornerTile(cell int, coils []obstacle) {
	const creature = 0.68 // Its size, in cell widths.
	plate, t := s.cornerPlate(cell)
	along := s.look.Stage.StretchAt(cell).Along
	room := square(s.centre(cell).Add(scene.Pt(0.12, 0.1).Mul(s.unit)), s.unit*creature)
	if s.inhabited(cell) && !s.cited[cell] && intrusion(coils, room.Inset(s.unit*0.05)) == 0 {
		s.Fit(s.look.Prop(along[cell/3%len(along)].Text, "", creature), room)
	}
	style := outlined(scene.Paper, s.line()/2)
	for _, c := range s.courses() {
		if c.To == cell && c.Kind == board.Ladder {
			style = outlined(scene.Yellow, s.line()/2)
		} else if c.To == cell {
			style = outlined(scene.Pink, s.line()/2)
		}
	}
	s.Draw(scene.RoundRect(plate, plate.H/2), style)
	s.Label(plate.Centre(), s.board.Name(cell), t)
	if _, goal := s.mark(cell, board.Goal); goal && s.text.Lang.Has(goalWord) {
		s.footSign(cell, s.text.Lang.Say(goalWord))
	}
	if !s.captioned(cell) {
		return
	}
	taken := slices.Clip(coils)
	for _, x := range []float64{plate.X + plate.H/2, plate.Right() - plate.H/2} {
		taken = append(taken, obstacle{scene.Pt(x, plate.Centre().Y), plate.H / 2, 4 * vital})
	}
	_, start := s.mark(cell, board.Start)
	_, priced := s.mark(cell, connectors...)
	switch picture, _ := s.motif(cell); {
	case start:
		s.footSign(cell, s.caption(cell))
	case picture != "":
		s.writeCaption(cell)
	case priced:
		s.price(cell, taken)
	default:
		s.tileCaption(cell, s.centre(cell).Add(scene.Pt(0, s.unit*0.3)), taken)
	}
}

// inhabited reports whether a tile may have a creature: one plain tile in three does, but for the bends.
func (s *surface) inhabited(cell int) bool {
	return cell%3 == 1 && len(s.look.Stage.StretchAt(cell).Along) > 0 && s.marks[cell] == nil && s.straight(cell)
}

// goalWord is the word that a game may give for the sign on its last tile.
const goalWord = "sign-goal"

// footSign writes a caption across the foot of a tile.
func (s *surface) footSign(cell int, caption string) {
	if t, ok := fitted(sized(scene.Display, s.unit*0.3, scene.Ink), caption, s.unit*0.76); ok {
		plate := scene.Around(s.centre(cell).Add(scene.Pt(0, s.unit*0.33)), s.unit*0.88, s.unit*0.33)
		s.Draw(scene.RoundRect(plate, plate.H*0.3), outlined(scene.Yellow, s.line()*0.7))
		s.Label(plate.Centre(), caption, t)
	}
}

// price writes what a ladder costs or a snake pays on a coin, which is small enough to lie within the tile.
func (s *surface) price(cell int, taken []obstacle) {
	caption, radius := s.caption(cell), s.unit*0.18
	t, ok := fitted(sized(scene.Bold, s.unit*0.23, scene.Ink), caption, radius*1.7)
	if !ok {
		s.tileCaption(cell, s.centre(cell), taken)
		return
	}
	where, _ := s.clearest(cell, square(scene.Point{}, 2*radius), s.centre(cell).Add(scene.Pt(0, s.unit*0.3)), 1-2*tileGap, taken)
	s.Draw(scene.Circle(where, radius), outlined(scene.Accent, s.line()*0.6))
	s.Fill(scene.Circle(where, radius*0.8), scene.Yellow.Pale())
	s.Label(where, caption, t)
}

// rowArrows point along each row: round its bend, and then every few squares where there is room.
// None points up, where it would pass for part of a ladder.
func (s *surface) rowArrows(obstacles [][]obstacle) {
	const apart = 4 // Squares.
	if s.diagram && s.unit < roomForNumbers {
		return
	}
	busy := func(cell int, where scene.Point) bool {
		_, pictured := s.look.Stage.StretchAt(cell).Scenes.Get(s.board.Name(cell))
		pictured = pictured || s.inhabited(cell) && where.X > s.centre(cell).X // A creature keeps to the right.
		return pictured || cell > 0 && s.marks[cell] != nil || s.cited[cell] || intrusion(obstacles[cell], square(where, s.unit*0.34)) > 0
	}
	var darts scene.Path
	for cell, due := 0, 0; cell+1 < len(s.board.Cells); cell++ {
		from, to := s.centre(cell), s.centre(cell+1)
		where := from.Lerp(to, 0.5).Add(scene.Pt(0, s.unit*0.06))
		if from.Y != to.Y {
			due = cell
			if turn := s.turnArrow(cell, obstacles); turn != nil {
				darts, due = append(darts, turn...), cell+apart-1
			}
		} else if cell >= due && !busy(cell, where) && !busy(cell+1, where) && s.window.Holds(where) {
			darts, due = darts.Stamp(dart(), at(where, s.unit*0.13, to.Sub(from).Angle())), cell+apart
		}
	}
	s.Stroke(darts, scene.Paper, s.line()*2.5)
	s.Draw(darts, outlined(scene.Red, s.line()*0.5))
}

// turnArrow rises from the last tile of a row and bends along the next, where it is least in the way.
// It leaves the room to a caption.
func (s *surface) turnArrow(cell int, obstacles [][]obstacle) scene.Path {
	edge := s.centre(cell).Lerp(s.centre(cell+1), 0.5)
	if cell+2 >= len(s.board.Cells) || !s.window.Holds(edge) || s.cited[cell] || s.cited[cell+1] || s.captioned(cell+1) {
		return nil
	}
	way := math.Copysign(1, s.centre(cell+2).X-edge.X)
	arrow := scene.Polyline(scene.Pt(-0.06, 0.12), scene.Pt(-0.06, -0.1)).QuadTo(scene.Pt(-0.06, -0.32), scene.Pt(0.14, -0.32)).
		LineTo(scene.Pt(0.14, -0.41)).LineTo(scene.Pt(0.33, -0.26)).LineTo(scene.Pt(0.14, -0.11)).LineTo(scene.Pt(0.14, -0.2)).
		QuadTo(scene.Pt(0.06, -0.2), scene.Pt(0.06, -0.1)).LineTo(scene.Pt(0.06, 0.12)).Close().Transform(scene.Scale(way*s.unit, s.unit))
	plate, _ := s.cornerPlate(cell)
	number := obstacle{scene.Pt(plate.Right()-plate.H/2, plate.Centre().Y), plate.H / 2, 4 * vital}
	taken := slices.Concat(obstacles[cell+1], []obstacle{number})
	best, least := edge, math.Inf(1)
	for _, aside := range []float64{0.22, 0.32, 0.12, 0.02, -0.08} {
		foot := edge.Add(scene.Pt(aside*s.unit, 0))
		cost := intrusion(taken, square(foot.Add(scene.Pt(0, 0.04*s.unit)), s.unit*0.16)) +
			intrusion(taken, square(foot.Add(scene.Pt(way*0.13, -0.26).Mul(s.unit)), s.unit*0.34))
		if cost < least {
			best, least = foot, cost
		}
	}
	return arrow.Transform(scene.Translate(best.X, best.Y))
}

// jetty is the depth, in cell widths, of the scene below the first row, if a view's pieces wait there. They do when
// a close-up shows a crowd on the start and has a square for each to stand below.
func (p *Painter) jetty(view View) float64 {
	const crowd, room = 3, 0.5
	stage, pieces := p.look.Stage, view.Position.Pieces
	if stage == nil || !stage.Corners || !stage.InRules || !view.unnamed || !slices.Contains(view.Crop, 0) || len(pieces) < crowd {
		return 0
	}
	window, depth := p.window(p.framed(view), view.strip), stage.Area.Bottom()-p.area.Bottom()
	for i, piece := range pieces {
		if piece.Cell != 0 || i+1 >= len(p.board.Cells) || p.place(i+1).Y != p.place(0).Y || !window.Holds(p.place(i+1)) || depth < room {
			return 0
		}
	}
	return depth
}

// queue stands the pieces on the jetty, below squares 1, 2 and so on.
func (s *surface) queue(pieces []board.Piece, depth float64) {
	for i, piece := range pieces {
		s.figurine(s.Scene, piece, square(scene.Pt(s.place(i+1).X, s.area.Bottom()+depth*0.4).Mul(s.unit), min(depth, 0.9)*s.unit))
	}
}
