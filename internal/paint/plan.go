package paint

import (
	"coffret/internal/board"
	"coffret/internal/scene"
)

// The styles of a layout.
const (
	squares = "squares"
	points  = "points"
	track   = "track"
)

// plan is what a board's layout and marks come to, at any size.
type plan struct {
	board *board.Board
	style string
	axes  axes
	area  scene.Box      // The cells and the ground round them, in cell widths.
	marks [][]board.Mark // By cell.
}

func planOf(b *board.Board, marks []board.Mark) plan {
	p := plan{board: b, style: b.Layout.Style, axes: axesOf(b), area: scene.Box{W: b.W, H: b.H}, marks: make([][]board.Mark, len(b.Cells))}
	if p.style != squares && b.Layout.Grid == nil && !p.axes.whole {
		p.area = p.area.Inset(-0.12)
	}
	for _, mark := range marks {
		p.marks[mark.Cell] = append(p.marks[mark.Cell], mark)
	}
	return p
}

// mark finds a cell's mark of some kind.
func (p *plan) mark(cell int, kind board.MarkKind) (board.Mark, bool) {
	for _, mark := range p.marks[cell] {
		if mark.Kind == kind {
			return mark, true
		}
	}
	return board.Mark{}, false
}

func (p *plan) place(cell int) scene.Point {
	return scene.Pt(p.board.Cells[cell].X, p.board.Cells[cell].Y)
}

// onBoard leaves out the places that are no cells, such as the hand.
func (p *plan) onBoard(places []int) (cells []int) {
	for _, cell := range places {
		if cell >= 0 && cell < len(p.marks) {
			cells = append(cells, cell)
		}
	}
	return cells
}
