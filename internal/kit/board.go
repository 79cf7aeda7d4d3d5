package kit

import (
	"math"
	"sort"

	"coffret/internal/lang"
	"coffret/internal/scene"
	"coffret/internal/sheet"
)

// The widths of cells, in millimetres.
const (
	smallestCell = 10   // Below it, fingers cannot play.
	usualCell    = 16   // The least that is chosen by default.
	largestCell  = 2000 // Bounds the searches.
)

// tiled is a painted board with its division among sheets.
type tiled struct {
	sheet.Tiling
	scene *scene.Scene
}

func (k *Kit) tile(cell float64) tiled {
	b := k.painter.Board(cell)
	return tiled{sheet.Tile(b.Scene.W, b.Scene.H, b.SeamsX, b.SeamsY, k.Printer.Sheet()), b.Scene}
}

// within reports whether the board takes no more than some sheets. It paints the board only if its seams can decide.
func (k *Kit) within(cell float64, sheets int) bool {
	w, h := k.painter.BoardSize(cell)
	least := sheet.Tile(w, h, nil, nil, k.Printer.Sheet()).Count()
	return least <= sheets && (least == 1 || k.tile(cell).Count() <= sheets)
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

// chooseCell is the width of the cells: the one asked for, or else the widest on the fewest sheets that give usual cells.
// Without a board it is zero, unless it was asked for: it then sizes the pieces.
func (k *Kit) chooseCell() (float64, error) {
	switch {
	case k.game.Board == nil && k.Cell > 0:
		return min(max(k.Cell, smallestCell), largestCell), nil
	case k.game.Board == nil:
		return 0, nil
	case k.Cell == 0 && k.Size == 0:
		fewest := k.tile(usualCell).Count()
		return largest(usualCell, 0.1, func(cell float64) bool { return k.within(cell, fewest) }), nil
	case k.Size == 0 && k.Cell < smallestCell, k.Cell == 0 && k.Size < k.longerSide(smallestCell):
		return 0, lang.M("kit.too-small", lang.Str("game", k.game.ID), lang.Int("cell", smallestCell),
			lang.Int("size", int(math.Ceil(k.longerSide(smallestCell)/10))))
	case k.Size == 0:
		return min(k.Cell, largestCell), nil
	}
	low, high := float64(smallestCell), float64(largestCell)
	for high-low > 1e-9 {
		if middle := (low + high) / 2; k.longerSide(middle) <= k.Size {
			low = middle
		} else {
			high = middle
		}
	}
	return low, nil
}

// tooLarge refuses an order, and names the largest size that passes a test.
func (k *Kit) tooLarge(passes func(cell float64) bool) error {
	if k.game.Board == nil || !passes(smallestCell) {
		return lang.M("kit.too-many", lang.Str("game", k.game.ID), lang.Int("max", sheet.MaxSheets))
	}
	cell := largest(smallestCell, 5, passes)
	size := math.Floor(k.longerSide(cell) / 10)
	return lang.M("kit.too-large", lang.Str("game", k.game.ID), lang.Int("max", sheet.MaxSheets), lang.Int("cell", int(cell)), lang.Int("size", int(size)))
}
