package kit

import (
	"slices"
	"strings"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/paint"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// leastOf gives the narrowest cells and cards of each size, in millimetres.
var leastOf = map[catalog.Size]struct{ cell, card float64 }{
	catalog.Compact: {cell: 16},
	catalog.Large:   {cell: 25, card: 45},
}

// SetSize reads the name of a size, or the length of the board's longer side. Empty leaves it to the game.
func (o *Order) SetSize(text string) (err error) {
	named := catalog.Size(strings.ToLower(strings.TrimSpace(text)))
	if _, known := leastOf[named]; known || text == "" {
		o.Named = named
	} else if o.Size, err = sheet.ParseLength(text); err != nil {
		return lang.M("kit.size", lang.Str("text", text))
	}
	return nil
}

// hasNamedSize reports whether the kit is large or compact, and not made to measure.
func (o *Order) hasNamedSize() bool { return o.Cell == 0 && o.Size == 0 }

// cardScale keeps cards in step with the mat that they lie on, which small paper shrinks too.
func (k *Kit) cardScale() float64 {
	if i := slices.IndexFunc(k.extras, func(e paint.Extra) bool { return e.Mat }); i >= 0 && k.game.Compact < 100 {
		return k.extras[i].Scale
	}
	return k.matScale()
}

// matScale is how large the mats are where the paper allows, as a share of what is described.
func (k *Kit) matScale() float64 {
	if k.Named == catalog.Compact {
		return float64(k.game.Compact) / 100
	}
	return 1
}

// Offer is the same kit in its other size.
type Offer struct {
	Size   catalog.Size
	Sheets int
	Width  float64 // Of its cells, or of its cards if it has no board.
}

// otherSize designs and packs the kit in its other size, but paints neither its board nor its pages.
// It is nil if that size is no different, or if the kit is part of a larger file.
func (k *Kit) otherSize(front frontPage) *Offer {
	if !k.hasNamedSize() || k.Binding.Before > 0 {
		return nil
	}
	other := *k
	other.Named, other.joins = k.Named.Other(), map[float64]join{} // It may crop its scene otherwise.
	if other.matScale() != k.matScale() && other.paintExtras() != nil || k.game.Board == nil && other.width() == k.width() {
		return nil
	}
	cell, err := other.chooseCell()
	if err != nil {
		return nil
	}
	other.design(cell)
	if other.makeRoom(); other.width() == k.width() || other.boardIsTooLarge() {
		return nil
	}
	if k.game.Board != nil {
		other.board.Tiling = other.joined(other.cell).Tiling
		other.board.scene = scene.New(k.painter.BoardSize(other.cell))
	}
	front.other = &Offer{} // Its first page has an offer too, which takes the same room whatever it says.
	material, rulePages := other.arrange(front)
	sheets := other.contentsOf(material, front, rulePages()).sheets
	if sheets > sheet.MaxSheets {
		return nil
	}
	return &Offer{other.Named, sheets, other.width()}
}

// width is what the size decides: that of the cells, or else of the cards.
func (k *Kit) width() float64 {
	if k.game.Board != nil {
		return k.cell
	}
	for _, l := range k.printedLots() {
		if l.Form == catalog.Card {
			return k.sizeOf(l, 0)
		}
	}
	return 0
}
