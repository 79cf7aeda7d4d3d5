package sheet

import (
	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
)

// placed is a block on a sheet.
type placed struct {
	block
	box    scene.Box
	turned bool
}

func (p placed) matrix() scene.Matrix {
	if p.turned {
		return scene.Rotate(-90).Then(scene.Translate(p.box.X, p.box.Bottom()))
	}
	return scene.Translate(p.box.X, p.box.Y)
}

func (p placed) canvas() *scene.Scene {
	if p.turned {
		return scene.New(p.box.H, p.box.W)
	}
	return scene.New(p.box.W, p.box.H)
}

// flipped reports whether a row is upside down, so that each cut between rows has one colour on both sides.
func (p placed) flipped(row int) bool {
	panels := p.batch.Panels
	return row%2 == 1 && len(panels) == 2 && panels[0].Ground != panels[1].Ground
}

func (p placed) front(l *lang.Language) *scene.Scene {
	s := p.canvas()
	around, _, _ := p.batch.spacing()
	width := s.W - around + 0.01
	writeWithin(s, scene.Pt(around, captionType.Em()*0.75), p.caption(width, l), captionType, width)
	folds := p.drawGrounds(s)
	for i, piece := range p.batch.Fronts[p.first : p.first+p.count] {
		cell := p.cell(i)
		if p.flipped(i / p.columns) {
			s.Place(piece, scene.Rotate(180).Then(scene.Translate(cell.Right(), cell.Bottom())))
		} else {
			s.Place(piece, scene.Translate(cell.X, cell.Y))
		}
	}
	if p.batch.Leaves != nil {
		folds = p.drawLeaf(s)
	}
	if p.batch.Panels != nil {
		DrawFolds(s, folds)
		DrawCuts(s, p.cuts())
	}
	return s
}

// drawLeaf draws the backs above the fronts, and gives the fold between them. They have no lines and run on past the cuts,
// so that a crooked fold marks no card.
func (p placed) drawLeaf(s *scene.Scene) scene.Path {
	top, leaves := p.row(0), p.batch.Leaves[p.first:p.first+p.count]
	back := leaves[0]
	beyond := back.Depicted() // Only its edge shows.
	backs, height := scene.New(0, 0), float64(p.rows())*back.H
	for row := range p.rows() + 1 {
		for column := -1; column <= p.columns; column++ {
			tile := beyond
			if row < p.rows() && column >= 0 && column < p.columns {
				tile = leaves[min(row*p.columns+column, p.count-1)]
			}
			// The fold turns it the right way up.
			backs.Place(tile, scene.Rotate(180).Then(scene.Translate(top.X+float64(column+1)*back.W, top.Y-float64(row)*back.H)))
		}
	}
	s.Clip(backs, scene.Rect(scene.Box{X: top.X - bleed, Y: top.Y - height - bleed, W: top.W + 2*bleed, H: height + bleed}))
	fold := scene.Polyline(scene.Pt(top.X-leafEdge, top.Y), scene.Pt(top.Right()+leafEdge, top.Y))
	s.Stroke(scene.Polyline(scene.Pt(top.X-bleed, top.Y), scene.Pt(top.Right()+bleed, top.Y)), scene.Paper, 0.9)
	return fold
}

// drawGrounds paints the panels row by row, each row over the bleed of the one before, and gives the folds between them.
func (p placed) drawGrounds(s *scene.Scene) (folds scene.Path) {
	for row := range p.rows() {
		box := p.row(row)
		y := box.Y
		for i, panel := range p.batch.Panels {
			if p.flipped(row) {
				panel = p.batch.Panels[1-i]
			}
			top, bottom := y, y+panel.H
			if i > 0 {
				folds = folds.MoveTo(scene.Pt(box.X-markLength, y)).LineTo(scene.Pt(box.Right()+markLength, y))
			} else if row == 0 || p.batch.Strips {
				top -= bleed
			}
			y = bottom
			if i == len(p.batch.Panels)-1 {
				bottom += bleed
			}
			if panel.Ground != "" {
				s.Fill(scene.Rect(scene.Box{X: box.X - bleed, Y: top, W: box.W + 2*bleed, H: bottom - top}), panel.Ground)
			}
		}
	}
	return folds
}

// cuts run from end to end and a little past, so that each strip keeps its lines after the first cut.
func (p placed) cuts() (path scene.Path) {
	past, _, _ := p.batch.spacing()
	line := func(x0, y0, x1, y1 float64) { path = path.MoveTo(scene.Pt(x0, y0)).LineTo(scene.Pt(x1, y1)) }
	if p.batch.Strips {
		for row := range p.rows() {
			box := p.row(row)
			line(box.X-past, box.Y, box.Right()+past, box.Y)
			line(box.X-past, box.Bottom(), box.Right()+past, box.Bottom())
			line(box.X, box.Y, box.X, box.Bottom())
		}
		for i := range p.count {
			cell := p.cell(i)
			line(cell.Right(), cell.Y, cell.Right(), cell.Bottom())
		}
		return path
	}
	top := p.row(0)
	start := top.Y // A leaf is folded there.
	if p.batch.Leaves == nil {
		start -= past
		line(top.X-past, top.Y, top.Right()+past, top.Y)
	}
	for row := range p.rows() {
		box := p.row(row)
		line(box.X-past, box.Bottom(), box.Right()+past, box.Bottom())
	}
	line(top.X, start, top.X, p.row(p.rows()-1).Bottom()+past)
	for column := range p.columns {
		last := p.cell(column + (p.count-1-column)/p.columns*p.columns)
		line(last.Right(), start, last.Right(), last.Bottom()+past)
	}
	return path
}

// back is the block as it is seen from behind. It has no lines: they would show any drift.
func (p placed) back() *scene.Scene {
	s := p.canvas()
	behind := func(box scene.Box) scene.Box { box.X = s.W - box.Right(); return box }
	for row := 0; row < p.rows() && p.batch.BackGround != ""; row++ {
		s.Fill(scene.Rect(behind(p.row(row)).Inset(-markLength)), p.batch.BackGround)
	}
	for i, piece := range p.batch.Backs[p.first : p.first+p.count] {
		cell := behind(p.cell(i))
		s.Place(piece, scene.Translate(cell.X, cell.Y))
	}
	return s
}
