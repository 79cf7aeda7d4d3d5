package race

import (
	"slices"

	"coffret/internal/board"
)

// Walk lists, for each number of steps up to a limit, the cells that can be reached without turning back.
// It enters no yard, and does not go on from a cell that halts it.
func Walk(b *board.Board, from, steps int, halts func(cell int) bool) [][]int {
	type step struct{ cell, from int }
	reached := make([][]int, steps+1)
	reached[0] = []int{from}
	front, next := []step{{from, board.Off}}, []step(nil)
	// Two ways into a cell leave every way out open, so a walk never grows past twice the board.
	ways, first := make([]uint8, len(b.Cells)), make([]int16, len(b.Cells))
	for n := 1; n <= steps; n++ {
		clear(ways)
		for _, here := range front {
			if n > 1 && halts != nil && halts(here.cell) {
				continue
			}
			for _, cell := range b.Links[here.cell] {
				if cell == here.from || b.Cells[cell].IsYard() || ways[cell] == 2 || ways[cell] == 1 && int(first[cell]) == here.cell {
					continue
				}
				if ways[cell]++; ways[cell] == 1 {
					reached[n], first[cell] = append(reached[n], cell), int16(here.cell)
				}
				next = append(next, step{cell, here.cell})
			}
		}
		front, next = next, front[:0]
	}
	return reached
}

// Unreachable lists the cells that no links join to the first side's yard.
func (g *Game) Unreachable() []int {
	if g.Yards[0] == board.Off {
		return nil
	}
	apart := Cells(slices.Repeat([]bool{true}, len(g.Board.Cells)))
	for queue := []int{g.Yards[0]}; len(queue) > 0; queue = queue[1:] {
		if cell := queue[0]; apart[cell] {
			apart[cell], queue = false, append(queue, g.Board.Links[cell]...)
		}
	}
	return apart.List()
}
