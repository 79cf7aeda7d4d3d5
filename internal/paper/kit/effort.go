package kit

import (
	"time"

	"coffret/internal/paper/sheet"
)

// What an adult with scissors and a glue stick is taken to need. A long cut, fold or seam runs across a sheet.
const (
	snip     = 3 * time.Second
	fold     = 4 * time.Second
	tab      = 15 * time.Second
	longCut  = 15 * time.Second
	longFold = 15 * time.Second
	longSeam = 30 * time.Second
)

// effort is what a step takes for each thing that it makes, and for each row of them.
type effort struct{ each, row time.Duration }

var efforts = map[step]effort{
	cutApart:      {snip, 2 * longCut},
	cutDuplex:     {snip, 2 * longCut},
	cutMatches:    {snip, 2 * longCut},
	foldOver:      {snip, 2*longCut + longFold + longSeam},
	foldLeaf:      {snip, longCut + (longCut+longFold)/2 + longSeam}, // Two rows or more share a fold.
	wrapCard:      {2 * snip, 3*longCut + 2*longFold + longSeam},
	foldStand:     {2*snip + fold, 2*longCut + 3*longFold + longSeam},
	wrapBand:      {snip + 3*fold + tab, 2 * longCut},
	pinchCup:      {snip + 8*fold + 2*tab, 2 * longCut},
	rollCone:      {each: 5*snip + 4*fold + tab},
	foldCube:      {each: 26*snip + 12*fold + 7*tab},
	foldPyramid:   {each: 12*snip + 6*fold + 3*tab},
	pierceSpinner: {each: 8*snip + tab},
	glueCaps:      {each: 6*snip + tab},
	lineCaps:      {each: 2 * (6*snip + tab)},
}

// storageEffort is that of a tray, the longest to make of what keeps the pieces.
const storageEffort = 4*longCut + 12*snip + 8*fold + 4*tab

// effortOf is how long a batch takes to make.
func (k *Kit) effortOf(batch sheet.Batch, assembly step) time.Duration {
	e := efforts[assembly]
	return time.Duration(batch.Pieces())*e.each + time.Duration(batch.Rows(k.Printer.Room()))*e.row
}

// minutes is how long one set takes to make, to the nearest five; 0 if there is nothing to make.
func (k *Kit) minutes() int {
	if k.steps == nil {
		return 0
	}
	total := k.piecesEffort + 4*longCut*time.Duration(k.board.Count())
	if k.takes(joinTiles) {
		total += longSeam * time.Duration(k.board.Count())
	}
	if len(k.pieces) > 0 {
		total += storageEffort
	}
	for _, extra := range k.extras {
		total += time.Duration(extra.Copies) * 2 * longCut // Neighbours share their cuts.
		total += time.Duration(len(extra.Deck)) * (snip + longCut/2)
	}
	total += total / 8 // For reading the steps, and for glue to take.
	return max(5, int(total.Round(5*time.Minute).Minutes()))
}
