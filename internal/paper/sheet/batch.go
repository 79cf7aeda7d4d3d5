package sheet

import (
	"cmp"
	"slices"

	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
)

const (
	bleed         = 1.5
	markLength    = 2.5 // How far cut and fold lines run past a block.
	leafEdge      = 2   // The same for a leaf: six large cards then fit along a sheet of A4.
	captionHeight = 3.5
	shareWidth    = 10 // Of what a split batch adds to its caption.
	looseGap      = 2
	stripGap      = 2*bleed + 1
)

var captionType = scene.Type{Font: scene.Bold, Size: 7.5}

// Batch is pieces of one size that belong together.
type Batch struct {
	Part    string // What the sheet's footer calls them.
	Caption string
	// Optional pieces only fill the holes that others leave on new sheets.
	Optional bool
	Beside   []*Batch // What an optional note explains: it goes only on their sheets, and upright.
	Fronts   []*scene.Scene
	Backs    []*scene.Scene // For printing on both sides; otherwise nil.
	// Panels divide each piece from top to bottom, with a fold between two of them. Such pieces touch and share their cuts.
	// Without panels, pieces lie apart and bring their own lines.
	Panels     []Panel
	BackGround scene.Role // Lies behind the Backs.
	// Strips are rows that are folded whole before they are cut up. They lie apart, and are as long as a sheet allows.
	Strips bool
	// Leaves are the backs of the pieces, one for each. A block has them above its fronts, and is folded once before it is cut up.
	Leaves []*scene.Scene
	// Each is how many pieces a front holds at most, and Total how many they all hold. Both are 0 where a front is one piece.
	Each, Total int
	Palette     *scene.Palette // Its own colours, on a sheet that several games share.
}

// Panel is one flat part of a piece.
type Panel struct {
	H      float64
	Ground scene.Role // Runs past the cuts; empty for none.
}

// Pieces is how many the batch makes.
func (b *Batch) Pieces() int { return cmp.Or(b.Total, len(b.Fronts)) }

// Repeat makes the batch one for several copies of a game.
func (b *Batch) Repeat(copies int) {
	b.Fronts, b.Total = slices.Repeat(b.Fronts, copies), b.Total*copies
	if b.Leaves != nil {
		b.Leaves = slices.Repeat(b.Leaves, copies)
	}
	if b.twoSided() {
		b.Backs = slices.Repeat(b.Backs, copies)
	}
}

// Rows is how many the batch takes across a sheet's room.
func (b *Batch) Rows(room scene.Box) int {
	around, _, between := b.spacing()
	columns := max(1, int((room.W-2*around+between)/(b.Fronts[0].W+between)))
	return (len(b.Fronts) + columns - 1) / columns
}

// stripLength is how many pieces make a strip: an even share of the fewest strips. It is 0 where rows may be of any length.
func (b *Batch) stripLength(room scene.Box) int {
	if !b.Strips || b.fit(0, 0, room.W, room.H).count == 0 {
		return 0
	}
	rows := b.Rows(room)
	return (len(b.Fronts) + rows - 1) / rows
}

// betweenRows is the space from one row to the next.
func (b *Batch) betweenRows() float64 {
	if b.Strips {
		return stripGap
	}
	_, _, between := b.spacing()
	return between
}

// plies is how many times its own height a row takes.
func (b *Batch) plies() float64 {
	if b.Leaves != nil {
		return 2
	}
	return 1
}

func (b *Batch) twoSided() bool { return b.Backs != nil }

// spacing is the space round a block of the batch, above it for the caption, and between its pieces.
func (b *Batch) spacing() (around, above, between float64) {
	if b.Caption != "" {
		above = captionHeight
	}
	if b.Panels == nil {
		return 0, above * 1.2, looseGap
	}
	if b.Leaves != nil {
		return leafEdge, above, 0
	}
	return markLength, above, 0
}

// block is some pieces of a batch, in rows.
type block struct {
	batch                 *Batch
	first, count, columns int
}

// fit is the block that holds the most of a batch's pieces from the first on, in a space of w by h.
// Its rows have the length of a strip, unless that is 0.
func (b *Batch) fit(first, strip int, w, h float64) block {
	const slack = 1e-6
	around, above, between := b.spacing()
	piece := b.Fronts[first]
	columns := int((w - 2*around + between + slack) / (piece.W + between))
	rows := int((h - 2*around - above + b.betweenRows() + slack) / (piece.H*b.plies() + b.betweenRows()))
	strip = min(strip, len(b.Fronts)-first)
	if columns < max(1, strip) || rows < 1 {
		return block{}
	}
	if strip > 0 {
		return block{b, first, min(strip*rows, len(b.Fronts)-first), strip}
	}
	count := min(columns*rows, len(b.Fronts)-first)
	rows = (count + columns - 1) / columns
	return block{b, first, count, (count + rows - 1) / rows}
}

// Fits reports whether a piece of the batch has room on a sheet.
func (b *Batch) Fits(room scene.Box) bool {
	return b.fit(0, 0, room.W, room.H).count > 0 || b.fit(0, 0, room.H, room.W).count > 0
}

func (b block) rows() int { return (b.count + b.columns - 1) / b.columns }

// cell is where the block's piece i lies.
func (b block) cell(i int) scene.Box {
	around, above, between := b.batch.spacing()
	piece := b.batch.Fronts[b.first]
	above += (b.batch.plies() - 1) * float64(b.rows()) * piece.H
	return scene.Box{
		X: around + float64(i%b.columns)*(piece.W+between), Y: around + above + float64(i/b.columns)*(piece.H+b.batch.betweenRows()),
		W: piece.W, H: piece.H,
	}
}

// row is the box round the pieces of one row.
func (b block) row(row int) scene.Box {
	box := b.cell(row * b.columns)
	box.W = b.cell(min((row+1)*b.columns, b.count)-1).Right() - box.X
	return box
}

// caption says how many of its pieces a block holds, where a batch is split and there is room to say so.
func (b block) caption(width float64, l *lang.Language) string {
	if b.batch.Caption == "" || b.batch.Optional || b.count == len(b.batch.Fronts) {
		return b.batch.Caption
	}
	each := max(b.batch.Each, 1)
	whole := b.batch.Caption + " " + l.Say("sheet.share", lang.Int("n", min(b.count*each, b.batch.Pieces()-b.first*each)))
	if captionType.Fitting(whole, width).Size >= scene.SmallestType {
		return whole
	}
	return b.batch.Caption
}

// size is the block's own, widened for the width of its caption as far as a limit.
func (b block) size(limit, caption float64) (w, h float64) {
	around, _, _ := b.batch.spacing()
	if b.count < len(b.batch.Fronts) && caption > 0 {
		caption += shareWidth
	}
	return max(b.row(0).Right()+around, min(limit, around+caption)), b.row(b.rows()-1).Bottom() + around
}
