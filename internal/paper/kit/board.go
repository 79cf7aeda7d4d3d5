package kit

import (
	"math"
	"slices"
	"sort"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// The widths of cells, in millimetres.
const (
	smallestCell = 10 // Below it, fingers cannot play.
	largestCell  = 2000
)

// tiled is a board with its division among sheets.
type tiled struct {
	sheet.Tiling
	scene *scene.Scene
}

// tile divides the board among sheets.
func (k *Kit) tile(cell float64) sheet.Tiling {
	w, h := k.painter.BoardSize(cell)
	xs, ys := k.painter.Seams(cell)
	return sheet.Tile(w, h, xs, ys, k.Printer.Sheet())
}

// largest is the widest cell that passes a test, in steps from one that is taken to pass.
func largest(from, step float64, passes func(cell float64) bool) float64 {
	cell := func(steps int) float64 { return math.Round((from+float64(steps)*step)*100) / 100 }
	reach := 1
	for cell(reach) < largestCell && passes(cell(reach)) {
		reach *= 4
	}
	known := reach / 4
	return cell(known + sort.Search(reach-known-1, func(i int) bool { return !passes(cell(known + i + 1)) }))
}

func (k *Kit) longerSide(cell float64) float64 { return math.Max(k.painter.BoardSize(cell)) }

// chooseCell is the width of the cells: the one asked for, or else the widest on the fewest sheets that give those of its size.
// Without a board it is zero, unless it was asked for: it then sizes the pieces.
func (k *Kit) chooseCell() (float64, error) {
	smallest := k.narrowestCell()
	switch {
	case k.game.Board == nil && k.Cell == 0:
		return 0, nil
	case k.Cell == 0 && k.Size == 0 && k.capsOnBoard():
		return capCell, nil
	case k.Cell == 0 && k.Size == 0:
		least := k.fitPaper()
		fewest := k.tile(least).Count()
		return k.spareSeams(largest(least, 0.1, func(cell float64) bool { return k.tile(cell).Count() <= fewest }), least), nil
	case k.Size == 0 && k.Cell < smallest, k.Cell == 0 && k.Size < k.longerSide(smallest):
		refusal := k.refusal("kit.too-small", smallest, math.Ceil)
		refusal.TooSmall = true
		return 0, refusal
	case k.Cell > largestCell, k.Size > k.longerSide(largestCell) && k.game.Board != nil:
		k.cell = largestCell
		return 0, k.tooLarge()
	case k.Size == 0:
		return k.Cell, nil
	}
	low, high := smallest, float64(largestCell)
	for high-low > 1e-9 {
		if middle := (low + high) / 2; k.longerSide(middle) <= k.Size {
			low = middle
		} else {
			high = middle
		}
	}
	return low, nil
}

// leastCell is the narrowest cell of the kit's size. Oblong squares make up in breadth for some of their depth,
// and older children give up a little width to keep a board to four sheets.
func (k *Kit) leastCell() float64 {
	const smallHands, roomyCell, fewSheets = 5, 21, 4
	if k.game.Board.Layout.Pits != nil {
		return leastPit[k.Named]
	}
	least := leastOf[k.Named].cell
	if wide := k.game.LargeCell; wide > 0 && k.Named == catalog.Large && k.games() == 1 && k.tile(wide).Count() <= fewSheets {
		return wide
	}
	if cross := k.game.Board.Layout.Cross; cross != nil && cross.Breadth > 1 {
		return max(k.narrowestCell(), least/math.Sqrt(cross.Breadth))
	}
	if k.game.Age > smallHands && least > roomyCell && k.tile(least).Count() > fewSheets && k.tile(roomyCell).Count() <= fewSheets {
		return roomyCell
	}
	return least
}

// makeRoom narrows the generous cells of a board on one sheet a little, if its pieces then take a sheet less.
func (k *Kit) makeRoom() {
	const generous, mostGiven, step = 18, 0.15, 0.5
	least := max(generous, leastOf[k.Named].cell, math.Ceil(k.cell*(1-mostGiven)))
	if k.cell <= least || k.board.Count() != 1 || k.capsOnBoard() {
		return
	}
	sheets := func(cell float64) int {
		trial := *k
		trial.design(cell)
		return trial.pieceSheets()
	}
	if now := k.pieceSheets(); now > 0 && sheets(least) < now {
		k.design(largest(least, step, func(cell float64) bool { return cell < k.cell && sheets(cell) < now }))
	}
}

// pieceSheets is how many sheets the pieces add to those of one board.
func (k *Kit) pieceSheets() int {
	unpainted := scene.New(0, 0)
	return len(sheet.Pack(k.pieces, k.board.Sheets(unpainted, k.text.Lang), k.Printer))
}

// tooLarge refuses an order that takes too many sheets, and names a size at which the whole kit would not.
func (k *Kit) tooLarge() error {
	const rulePages = 10
	cards := k.ruleCards()
	fits := func(cell float64) bool {
		trial := *k
		trial.design(cell)
		loose := sheet.Pack(slices.Concat(trial.pieces, k.batchesOf(k.extras), cards, trial.storage(roomy)), nil, k.Printer)
		return cell <= largestCell && rulePages+k.sets*(trial.board.Count()*k.Copies+len(loose)) <= sheet.MaxSheets
	}
	smallest := k.narrowestCell()
	if k.cell == 0 || !fits(smallest) {
		return &TooManyError{lang.M("kit.too-many", k.game.Titled(), lang.Int("max", sheet.MaxSheets))}
	}
	if fits(largestCell) {
		return k.refusal("kit.too-wide", largestCell, math.Floor)
	}
	return k.refusal("kit.too-large", largest(smallest, 5, fits), math.Floor)
}

// refusal is a message that advises a cell, and the size of its board rounded to centimetres.
func (k *Kit) refusal(key string, cell float64, round func(float64) float64) *CellError {
	e := &CellError{Cell: int(cell), Size: int(round(k.longerSide(cell) / 10))}
	e.Msg = lang.M(key, k.game.Titled(), lang.Int("max", sheet.MaxSheets), lang.Int("cell", e.Cell), lang.Int("size", e.Size))
	return e
}
