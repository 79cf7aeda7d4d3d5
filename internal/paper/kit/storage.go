package kit

import (
	"math"
	"slices"

	"coffret/internal/games/catalog"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// keeper is a way to keep the pieces.
type keeper struct {
	least float64 // Its least side, in millimetres.
	lid   bool
	tight bool // It is as small as will still close.
	long  bool // A long tray fits under the pieces where a square one does not.
}

// The usual keeper, then those that may save a sheet.
var (
	roomy   = keeper{least: 60, lid: true}
	snug    = keeper{least: 38}
	keepers = []keeper{roomy, {least: snug.least, lid: true}, {least: snug.least, lid: true, tight: true}, snug, {least: snug.least, long: true}}
)

// bulk is the room that the pieces of one game take once they are made, in cubic millimetres, and the longest of them.
func (k *Kit) bulk() (volume, longest float64) {
	for _, l := range k.printedLots() {
		size := k.sizeOf(l, k.cell)
		volume, longest = volume+k.bulkOf(l, size), max(longest, size)
	}
	return volume, longest
}

func (k *Kit) bulkOf(l lot, size float64) float64 {
	depth := 0.6 // Two layers of thick paper.
	switch finish := k.finishOf(l); {
	case finish == Flat && finish.affects(l):
	case finish == Caps && finish.affects(l):
		depth = 2 * spine
	case finish.affects(l):
		depth = spine * 1.25 // Some cardboard is thicker.
	case l.Form == catalog.Pawn: // Its base is spread, and its neighbours lie partly within it.
		depth = size * 1.2
	case l.Form == catalog.Block, l.Form == catalog.Hat: // Hats are tall, but they nest.
		depth = size * 0.8
	case l.Form == catalog.Match: // It is far from square.
		depth = 0.1
	case l.Form == catalog.Die:
		depth = size
	}
	return float64(len(l.labels)+l.spares()) * size * size * depth
}

// storage is somewhere to keep the pieces, as large as they need: a sleeve round skewers, a box or a tray for what stands
// up or makes a pile, or else an envelope. A class set has an envelope, which takes less paper.
// The pieces of a giant board have nothing, as no sheet would hold them.
func (k *Kit) storage(kind keeper) []*sheet.Batch {
	const (
		trayFill, envelopeFill = 0.22, 0.05 // The share of a cube of their side that they hold loosely.
		mostStretched          = 1.5
		tallestPile            = 15
	)
	if len(k.pieces) == 0 {
		return nil
	}
	volume, longest := k.bulk()
	least := kind.least
	draw, name, how, side := k.envelope, "kit.envelope-name", "kit.envelope", math.Cbrt(volume/envelopeFill)
	switch {
	case k.takes(wrapBand):
		draw, name, how, side, least = k.sleeve, "kit.sleeve-name", "kit.sleeve", 0, roomy.least
	case k.sets == 1 && (k.takes(wrapCard, glueCaps, lineCaps, foldStand, rollCone, foldCube, foldPyramid) || side > 1.5*roomy.least):
		name, how, side = "kit.tray-name", "kit.tray", math.Cbrt(volume/trayFill)
		draw = func(side float64) *scene.Scene {
			if kind.long && !k.takes(foldOver, foldLeaf, cutDuplex) {
				return k.tray(side, max(1, min(mostStretched, side/(1.1*longest))))
			}
			return k.tray(side, 1)
		}
		if volume > longest*longest*tallestPile && k.takes(foldOver, foldLeaf, cutDuplex) {
			side = max(side, 2.1*longest) // A deck lies in four piles.
		}
		if kind.lid {
			draw, name, how = k.casket, "kit.casket-name", "kit.casket"
		}
	}
	side = max(side, longest*1.3, least)
	mostSqueezed := 0.7
	if kind.lid { // It must still close.
		mostSqueezed = 0.83
	}
	loosest := 1.0
	if kind.tight && side*0.86 >= longest*1.3 && !k.takes(foldLeaf, cutDuplex) {
		loosest = 0.86
	}
	for squeeze := loosest; squeeze > mostSqueezed; squeeze -= 0.04 {
		batch := &sheet.Batch{Part: k.say(name), Caption: k.say(how), Fronts: slices.Repeat([]*scene.Scene{draw(side * squeeze)}, k.Copies)}
		if batch.Fits(k.Printer.Room()) {
			return []*sheet.Batch{batch}
		}
	}
	if kind.lid {
		return k.storage(keeper{least: kind.least})
	}
	return nil
}
