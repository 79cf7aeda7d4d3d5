// Package board compiles a layout into cells, names, links and lines, and holds the positions that are drawn on them.
package board

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"coffret/internal/lang"
	"coffret/internal/spec"
)

// MaxCells is the most cells that a board may have.
const MaxCells = 10_000

// Cell is a square or a point that a piece can stand on.
type Cell struct {
	Name        string
	Number      int     // A second name, as in draughts; 0 for none.
	X, Y        float64 // The centre, in cell widths from the board's top left corner.
	W, H        float64 // The size of a yard; 0 for any other cell.
	Column, Row int     // On a grid, from 0 at the square a1.
	Tags        []string
	Inlay       string // A picture that decorates it.
}

// Has reports whether the cell bears a tag.
func (c Cell) Has(tag string) bool { return slices.Contains(c.Tags, tag) }

// Board is a compiled layout. Cells are known everywhere by their index in Cells.
type Board struct {
	Layout Layout
	W, H   float64 // In cell widths, without any border.
	Cells  []Cell
	Links  [][]int // Each cell's neighbours.
	Lines  [][]int // Runs of cells, in order.
	names  map[string]int
}

// Find looks up a cell by its name or number, in any letter case.
func (b *Board) Find(name string) (cell int, ok bool) {
	if cell, ok = b.names[name]; !ok {
		cell, ok = b.names[strings.ToLower(name)]
	}
	return cell, ok
}

// Name is how a cell is written: its number if it has one.
func (b *Board) Name(cell int) string {
	if number := b.Cells[cell].Number; number > 0 {
		return strconv.Itoa(number)
	}
	return b.Cells[cell].Name
}

// Names writes several cells.
func (b *Board) Names(cells []int) (names []string) {
	for _, cell := range cells {
		names = append(names, b.Name(cell))
	}
	return names
}

// Tagged lists the cells that bear a tag.
func (b *Board) Tagged(tag string) (cells []int) {
	for i, cell := range b.Cells {
		if cell.Has(tag) {
			cells = append(cells, i)
		}
	}
	return cells
}

// Cell finds the cell that a description names.
func (b *Board) Cell(word spec.Word) (int, error) {
	if cell, ok := b.Find(word.Text); ok {
		return cell, nil
	}
	return 0, b.missing(word)
}

// Select finds the cells that a description lists. Each word holds names, tags and ranges, between spaces.
// The range `a1..h3` is a rectangle on a grid, and elsewhere runs in the order of the cells.
func (b *Board) Select(words ...spec.Word) (cells []int, err error) {
	const mostFaults = 20
	faults := 0
	for _, word := range words {
		for name := range strings.FieldsSeq(word.Text) {
			found, fault := b.selectOne(spec.Word{Pos: word.Pos, Text: name})
			if cells, err = append(cells, found...), errors.Join(err, fault); len(cells) > 2*MaxCells {
				return nil, word.Fail("board.too-many", lang.Int("limit", MaxCells))
			}
			if fault != nil {
				if faults++; faults == mostFaults {
					return nil, err
				}
			}
		}
	}
	return cells, err
}

func (b *Board) selectOne(word spec.Word) ([]int, error) {
	if cell, ok := b.Find(word.Text); ok {
		return []int{cell}, nil
	}
	if tagged := b.Tagged(strings.ToLower(word.Text)); tagged != nil {
		return tagged, nil
	}
	first, last, isRange := strings.Cut(word.Text, "..")
	if isRange && b.Layout.Grid != nil {
		if cells, ok := b.rectangle(first, last); ok {
			return cells, nil
		}
	}
	from, foundFirst := b.Find(first)
	to, foundLast := b.Find(last)
	if foundFirst && last != "" {
		word.Text = last
	} else if first != "" && isRange && !foundFirst {
		word.Text = first
	}
	if !foundFirst || !foundLast {
		return nil, b.missing(word)
	}
	var cells []int
	for cell := min(from, to); cell <= max(from, to); cell++ {
		cells = append(cells, cell)
	}
	if from > to {
		slices.Reverse(cells)
	}
	return cells, nil
}

// add appends a cell, and refuses a name that is taken.
func (b *Board) add(at spec.Pos, cell Cell) error {
	name := strings.ToLower(cell.Name)
	if _, taken := b.names[name]; taken {
		return at.Fail("board.twice", lang.Str("name", cell.Name))
	}
	if len(b.Cells) == MaxCells {
		return at.Fail("board.too-many", lang.Int("limit", MaxCells))
	}
	b.names[name] = len(b.Cells)
	if cell.Number > 0 {
		b.names[strconv.Itoa(cell.Number)] = len(b.Cells)
	}
	b.Cells, b.Links = append(b.Cells, cell), append(b.Links, nil)
	b.W, b.H = max(b.W, cell.X+0.5), max(b.H, cell.Y+0.5)
	return nil
}

// link makes each cell of a run the neighbour of the next.
func (b *Board) link(run ...int) {
	for i := 1; i < len(run); i++ {
		if from, to := run[i-1], run[i]; from != to && !slices.Contains(b.Links[from], to) {
			b.Links[from], b.Links[to] = append(b.Links[from], to), append(b.Links[to], from)
		}
	}
}
