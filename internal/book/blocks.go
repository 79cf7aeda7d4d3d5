package book

import (
	"slices"

	"coffret/internal/board"
	"coffret/internal/scene"
	"coffret/internal/typeset"
)

// usualFigure is the width of a drawing without a board, in millimetres.
const usualFigure = 56

// cellsAcross is the width of the part of a board that some cells span, or 0 without a board.
func cellsAcross(b *board.Board, cells []int) float64 {
	if b == nil {
		return 0
	}
	if len(cells) == 0 {
		return b.W
	}
	var outline scene.Path
	for _, cell := range cells {
		outline = outline.LineTo(scene.Pt(b.Cells[cell].X, b.Cells[cell].Y))
	}
	span := outline.Bounds()
	return min(b.W, max(3, span.W+1, 0.75*(span.H+1)))
}

// widths are the width that a figure would like, and the least at which its pieces can be told apart.
func (f Figure) widths() (wanted, least float64) {
	if f.Cells == 0 {
		return usualFigure, usualFigure * 0.7
	}
	return 14 + 3.4*f.Cells, 9 + 2.9*f.Cells
}

// sectionBlocks is sections for pages. Rules get anchors within a game's. Where entry finds
// all the games that a part names, their entries stand in its place.
func sectionBlocks(game string, sections []Section, entry func(Related) typeset.Block) (blocks []typeset.Block) {
	for _, section := range sections {
		blocks = append(blocks, typeset.Head(section.Title))
		for _, part := range section.Parts {
			var entries []typeset.Block
			for _, related := range part.Games {
				entries = append(entries, entry(related))
			}
			if len(entries) == 0 || slices.Contains(entries, nil) {
				entries = part.blocks(game)
			}
			blocks = append(blocks, entries...)
		}
	}
	return blocks
}

func noEntry(Related) typeset.Block { return nil }

func (part Part) blocks(game string) []typeset.Block {
	illustrated := typeset.Illustrated{Text: &typeset.Paragraph{Text: part.Text}}
	if part.Item {
		illustrated.Text.Marker = typeset.Bullet
	}
	for _, f := range part.Figures {
		wanted, least := f.widths()
		illustrated.Figures = append(illustrated.Figures, &typeset.Figure{Draw: f.Draw, Width: wanted, Least: least, Caption: f.Caption})
	}
	blocks := []typeset.Block{illustrated}
	if part.Rule != "" {
		blocks[0] = typeset.Anchored{Block: illustrated, Name: Anchor(game, part.Rule)}
	}
	for _, table := range part.Tables {
		blocks = append(blocks, table.block())
	}
	return blocks
}

func (t Table) block() typeset.Table {
	set := typeset.Table{Caption: t.Caption}
	for _, title := range t.Head {
		set.Head = append(set.Head, &typeset.Cell{Paragraph: typeset.Paragraph{Text: typeset.Literal(title, typeset.Strong), Role: scene.Heading}})
	}
	for _, row := range t.Rows {
		var cells []*typeset.Cell
		for _, cell := range row {
			cells = append(cells, &typeset.Cell{Paragraph: typeset.Paragraph{Text: cell.Text}, Icons: cell.Icons})
		}
		set.Rows = append(set.Rows, typeset.Row{Cells: cells})
	}
	return set
}
