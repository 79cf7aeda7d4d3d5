package paint

import (
	"math"
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/games/referee"
	"coffret/internal/ground/spec"
	"coffret/internal/paper/scene"
)

// View is a position, and what a diagram says about it.
type View struct {
	Position      board.Position
	Moves         []referee.Move // Drawn as arrows; the pieces that they take are marked.
	Forbidden     []int          // The path of a move that is crossed out.
	ForbiddenWalk []int          // Its Walk, if it has one.
	Refusal       bool           // The Moves are offered in place of one that was refused, so nothing of theirs is crossed out.
	Highlight     []int
	Crop          []int // Cells that bound the part to draw; all of the board when empty.
	ForScreen     bool  // The cells' names are large enough for a phone.
	NoNumbers     bool  // Squares that have both a number and coordinates go without the number.

	unnamed bool // Cells go without their names, unless they are the squares of a race.
	strip   bool // Its crop is not made higher.
	noAxes  bool // It has no coordinates either.
}

// cited is the cells that a view points out, or leads an arrow over.
func (p *Painter) cited(v View) map[int]bool {
	cells := slices.Concat(p.way(v.refused()), v.Highlight)
	for _, move := range v.Moves {
		cells = append(cells, p.way(move)...)
	}
	cited := map[int]bool{}
	for _, cell := range cells {
		cited[cell] = true
	}
	return cited
}

// Figure draws a diagram of the rules. It is nil for one that is a table of turns, or that has nothing to show.
func (p *Painter) Figure(f catalog.Figure, width float64) *scene.Scene {
	if f.Show == "turns" || f.State == nil {
		return nil
	}
	p = p.of(f)
	if extra, _ := p.game.Extras.Get(f.Mat.Text); extra.Mat != nil {
		mat := *extra.Mat
		if f.Scene.Text != "" {
			mat.Scene = []spec.Word{f.Scene}
		}
		if a := f.Area; a != nil {
			return p.closeUp(mat, scene.Box{X: a[0], Y: a[1], W: a[2], H: a[3]}, width)
		}
		return p.Mat(mat, width)
	}
	if a := f.Area; a != nil && f.Pictured() {
		sheet := catalog.Mat{Size: [2]float64{a[0] + a[2], a[1] + a[3]}, Scene: []spec.Word{f.Scene}}
		return p.closeUp(sheet, scene.Box{X: a[0], Y: a[1], W: a[2], H: a[3]}, width)
	}
	if f.Among != nil && p.board == nil {
		if table := p.laidOut(f.State.Position().Pieces, f.Among[0], f.Among[1], width); table != nil {
			return table
		}
	}
	s := p.Position(p.viewOf(f), width)
	if side := p.fromTheSide(f, width); side != nil {
		s.Place(side, scene.Translate(0, s.H))
		s.H += side.H
	}
	return s
}

// Span is the part of the board that a diagram shows, in cell widths. It is empty without a board, or for a picture.
func (p *Painter) Span(f catalog.Figure) scene.Box {
	p = p.of(f)
	if p.board == nil || f.State == nil || f.Pictured() {
		return scene.Box{}
	}
	view := p.viewOf(f)
	span := p.window(p.framed(view), f.Strip)
	span.H += p.jetty(view)
	return span
}

// Height is that of a Figure which has a Span. It costs far less than drawing it.
func (p *Painter) Height(f catalog.Figure, width float64) float64 {
	p = p.of(f)
	if f.Pictured() {
		return p.Figure(f, width).H
	}
	view := p.viewOf(f)
	height := p.layOut(view, width).height
	if tray := p.tray(view.Position, width); tray != nil {
		height += tray.H
	}
	if side := p.fromTheSide(f, width); side != nil {
		height += side.H
	}
	return height
}

// of is the painter of a diagram's game, which may have other players or options.
func (p *Painter) of(f catalog.Figure) *Painter {
	if f.Game == nil || f.Game == p.game {
		return p
	}
	other := New(f.Game, p.text, p.look)
	other.plain = p.plain
	return other
}

// viewOf leaves the counters and the pieces in hand out of a close-up.
func (p *Painter) viewOf(f catalog.Figure) View {
	view := View{Position: f.State.Position(), Moves: f.Moves, Crop: f.Cells, unnamed: !f.Names, strip: f.Strip}
	view.noAxes = p.plain && !f.Names && !p.game.Catalog.Files.IsOwn(f.Pos) // A user's caption may rely on them.
	if f.Fault != nil {
		if view.Forbidden, view.ForbiddenWalk = f.Fault.Path, f.Fault.Walk; f.Moves == nil {
			view.Highlight = f.Fault.Cells
		}
	}
	for _, move := range f.Moves { // A piece that is moved aside shows at both ends of its arrow.
		if i := slices.IndexFunc(view.Position.Pieces, func(piece board.Piece) bool { return move.Sent != nil && piece.Cell == move.Sent[0] }); i >= 0 {
			sent := view.Position.Pieces[i]
			sent.Cell = move.Sent[1]
			view.Position.Pieces = append(slices.Clip(view.Position.Pieces), sent)
		}
	}
	if len(f.Cells) > 0 {
		view.Position.Counters = nil
		view.Position.Pieces = slices.DeleteFunc(slices.Clone(view.Position.Pieces), func(piece board.Piece) bool { return piece.Cell == board.Off })
	}
	return view
}

// Position draws a view at a given width. Without a board it shows the pieces and counters, and is nil if there are none.
func (p *Painter) Position(view View, width float64) *scene.Scene {
	if view.Position.Spread != nil {
		return view.spread(width)
	}
	if heap := p.heap(view.Position.Pieces, width); heap != nil && p.board == nil {
		return heap
	}
	tray := p.tray(view.Position, width)
	if p.board == nil {
		return tray
	}
	l := p.layOut(view, width)
	s, origin := scene.New(width, l.height), l.origin()
	field := p.surface(l.unit, l.window)
	field.diagram, field.cited, field.view = true, p.cited(view), view
	standing := view.Position.Pieces
	if l.jetty > 0 {
		standing = nil
	}
	field.cover(standing)
	field.field()
	field.highlight(view.Highlight)
	arrows := field.arrows(view)
	field.shafts(arrows)
	field.pieces(standing)
	field.taken(view)
	field.heads(arrows)
	field.labels()
	if l.jetty > 0 {
		field.queue(view.Position.Pieces, l.jetty)
	}
	s.Add(scene.Group{Scene: field.Scene, Transform: scene.Translate(origin.X, origin.Y), Clip: scene.Rect(l.box)})
	p.edges(s, l.box, l.window)
	if l.strip > 0 {
		p.axes.write(s, l.box, origin, l.unit, l.strip, false)
	}
	if tray != nil {
		s.Place(tray, scene.Translate(0, s.H))
		s.H += tray.H
	}
	return s
}

// diagramLayout is where the board lies in a diagram.
type diagramLayout struct {
	window scene.Box // The part of the board, in cell widths.
	box    scene.Box // Its place.
	unit   float64   // The width of a cell.
	strip  float64   // The room for coordinates.
	jetty  float64   // The part of the window below the board, where pieces wait.
	height float64
}

// origin is where the corner of the layout lies, which may be outside the diagram.
func (l diagramLayout) origin() scene.Point {
	return scene.Pt(l.box.X-l.window.X*l.unit, l.box.Y-l.window.Y*l.unit)
}

func (p *Painter) layOut(view View, width float64) diagramLayout {
	const edge = 0.3
	l := diagramLayout{window: p.window(p.framed(view), view.strip), jetty: p.jetty(view)}
	l.window.H += l.jetty
	if p.axes.whole && !view.noAxes || p.axes.rows != nil && !view.unnamed {
		l.strip = clamp(width*0.05, 3.2, 5)
		if view.ForScreen {
			l.strip = width * 0.05
		}
	}
	l.unit = (width - l.strip - 2*edge) / l.window.W
	l.box = scene.Box{X: l.strip + edge, Y: edge, W: l.window.W * l.unit, H: l.window.H * l.unit}
	l.height = l.box.Bottom() + edge
	if p.axes.columns != nil {
		l.height += l.strip
	}
	return l
}

// framed lists the cells that must show: those of the crop and, where it cannot be read off a grid, the whole of each move.
func (p *Painter) framed(view View) []int {
	cells := p.onBoard(view.Crop)
	if cells == nil || p.board.Layout.Grid != nil && len(view.Moves) > 1 {
		return cells
	}
	cells = append(cells, p.way(view.refused())...)
	for _, move := range view.Moves {
		cells = append(cells, p.way(move)...)
	}
	return cells
}

// window is the part of the board that shows some cells, in cell widths. It is never much taller than wide, nor a sliver
// unless it is meant as a strip.
func (p *Painter) window(crop []int, strip bool) scene.Box {
	if len(crop) == 0 || p.style == board.PitsStyle { // A sowing may go anywhere.
		return p.pictured()
	}
	outline := make(scene.Path, 0, 2*len(crop))
	for _, cell := range crop {
		box := p.extent(cell)
		outline = outline.MoveTo(scene.Pt(box.X, box.Y)).LineTo(scene.Pt(box.Right(), box.Bottom()))
	}
	w := outline.Bounds().Inset(p.area.X)
	if lack := math.Ceil(max(3, w.H*0.75) - w.W); lack > 0 {
		w.X, w.W = w.X-math.Floor(lack/2), w.W+lack
	}
	if lack := max(2.6, w.W*0.4) - w.H; lack > 0 && !strip {
		if p.style == board.SquaresStyle {
			lack = 2 * math.Ceil(lack/2)
		}
		w.Y, w.H = w.Y-lack/2, w.H+lack
	}
	w.W, w.H = min(w.W, p.area.W), min(w.H, p.area.H)
	w.X, w.Y = clamp(w.X, p.area.X, p.area.Right()-w.W), clamp(w.Y, p.area.Y, p.area.Bottom()-w.H)
	return w
}

// edges outlines a diagram: firmly where the board ends, and with dashes where it goes on.
func (p *Painter) edges(s *scene.Scene, box, window scene.Box) {
	shown, whole, ends := window.Corners(), p.pictured().Union(window).Corners(), box.Corners()
	for i, from := range ends {
		gap := math.Abs(shown[i].Y - whole[i].Y)
		if i%2 == 1 {
			gap = math.Abs(shown[i].X - whole[i].X)
		}
		style := scene.Style{Stroke: scene.Ink, Width: 0.5}
		if gap > 0.01 {
			style = scene.Style{Stroke: scene.Muted, Width: 0.25, Dash: []float64{0.8, 0.8}}
		}
		s.Draw(scene.Polyline(from, ends[(i+1)%len(ends)]), style)
	}
}

func (s *surface) highlight(cells []int) {
	for _, cell := range s.onBoard(cells) {
		shape := scene.Circle(s.centre(cell), s.unit*0.56)
		if s.style == board.SquaresStyle {
			shape = scene.Rect(square(s.centre(cell), s.unit*0.96))
		}
		if s.board.Cells[cell].Inlay != "" && s.board.Cells[cell].Tags != nil { // Its picture is what matters.
			s.band(shape, scene.Highlight, s.unit*0.07)
			continue
		}
		s.Draw(shape, outlined(scene.Highlight, s.line()*1.6))
	}
}
