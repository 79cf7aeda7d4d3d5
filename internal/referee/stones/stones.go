// Package stones holds what the families with one plain piece per cell share: occupancy, names, positions and rays.
package stones

import (
	"regexp"
	"slices"
	"strings"

	"coffret/internal/board"
	"coffret/internal/lang"
	"coffret/internal/referee"
)

// Empty marks a cell without a piece.
const Empty = -1

// Cells holds the seat whose piece stands on each cell, or Empty.
type Cells []int8

// NewCells is an empty board.
func NewCells(b *board.Board) Cells { return slices.Repeat(Cells{Empty}, len(b.Cells)) }

// Holds reports whether a cell has a seat's piece, or is Empty.
func (c Cells) Holds(cell, seat int) bool { return int(c[cell]) == seat }

// Put gives cells to a seat, or makes them Empty.
func (c Cells) Put(seat int, cells ...int) {
	for _, cell := range cells {
		c[cell] = int8(seat)
	}
}

// Of lists the cells of a seat, or the Empty ones.
func (c Cells) Of(seat int) (cells []int) {
	for cell := range c {
		if c.Holds(cell, seat) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Run counts the cells of a seat with which a ray begins.
func (c Cells) Run(ray []int, seat int) (length int) {
	for length < len(ray) && c.Holds(ray[length], seat) {
		length++
	}
	return length
}

// Position draws every piece as one kind, with its seat as its side.
func (c Cells) Position(kind string) (position board.Position) {
	for cell, seat := range c {
		if seat != Empty {
			position.Pieces = append(position.Pieces, board.Piece{Cell: cell, Side: int(seat), Kind: kind})
		}
	}
	return position
}

// cellShape also fits what a reader makes of coordinates that lie before a or after z.
var cellShape = regexp.MustCompile(`^([a-z]{1,2}|[\x60{-~])-?\d+$`)

// Locate finds the cells that a turn names. A name off the board breaks the rule; any other word is unreadable.
func Locate(b *board.Board, rule string, example func() string, names ...string) (cells []int, fault *referee.Fault) {
	for _, name := range names {
		cell, ok := b.Find(name)
		switch {
		case ok:
			cells = append(cells, cell)
		case !cellShape.MatchString(name):
			return nil, referee.Unreadable(example())
		case fault == nil:
			fault = referee.Breaks(rule).Because("board.no-cell", lang.Str("name", name))
		}
	}
	return cells, fault
}

// FirstMove gives Locate a legal turn of a state as its example.
func FirstMove(state referee.Mover) func() string {
	return func() string {
		if moves, _ := state.Moves(""); len(moves) > 0 {
			return moves[0]
		}
		return referee.Pass
	}
}

// Along is the move that follows a path and takes nothing.
func Along(b *board.Board, path []int) referee.Move {
	return referee.Move{Text: strings.Join(b.Names(path), "-"), Path: path}
}

// OutOfReach is the fault of a move that the piece cannot make.
func OutOfReach(b *board.Board, rule string, from, to int) *referee.Fault {
	return referee.Breaks(rule, from, to).Because("stones.out-of-reach", lang.Str("from", b.Name(from)), lang.Str("to", b.Name(to)))
}

// Occupied is the fault of going where a piece stands.
func Occupied(b *board.Board, rule string, cell int) *referee.Fault {
	return referee.Breaks(rule, cell).Because("stones.occupied", lang.Str("cell", b.Name(cell)))
}

// NotOwn is the fault of moving from a cell that holds no piece of the mover's.
func NotOwn(b *board.Board, rule string, cell int) *referee.Fault {
	return referee.Breaks(rule, cell).Because("stones.not-own", lang.Str("cell", b.Name(cell)))
}
