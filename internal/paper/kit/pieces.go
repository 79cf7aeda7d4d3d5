package kit

import (
	"cmp"
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// lot is the stock of one kind and one side.
type lot struct {
	catalog.Piece
	kind   string
	side   int
	labels []string // One per piece.
}

// form is one way to make a piece out of paper.
type form struct {
	usual   float64 // Its size where no cell decides.
	onCells bool    // It stands on the board, so it follows the cells.
	design  designer
}

// designer draws the pieces of one set, and gives the step that assembles them.
type designer func(k *Kit, l lot, size float64) (sheet.Batch, step)

// smallestPiece is the least width that a description can ask for.
const smallestPiece = 8

var forms = map[catalog.Form]form{
	catalog.Disc:  {20, true, (*Kit).discs},
	catalog.Pawn:  {16, true, (*Kit).pawns},
	catalog.Hat:   {17, true, (*Kit).hats},
	catalog.Block: {16, true, (*Kit).blocks},
	catalog.Token: {17, false, (*Kit).discs},
	catalog.Card:  {32, false, (*Kit).cards},
	catalog.Die:   {18, false, (*Kit).dice},
	catalog.Band:  {45, false, (*Kit).bands},
	catalog.Match: {45, false, (*Kit).matches},

	catalog.Bean:   {usual: 12},
	catalog.Cup:    {40, true, (*Kit).cups},
	catalog.Trough: {40, true, (*Kit).cups},
}

// lots gathers the stock. A kind that is the back of another needs no paper of its own.
func lots(game *catalog.Game) (all []lot) {
	onBack := func(stock board.Stock) bool {
		return slices.ContainsFunc(game.Profile.Stock, func(front board.Stock) bool {
			piece, _ := game.Pieces.Get(front.Kind)
			own, _ := game.Pieces.Get(stock.Kind)
			return piece.Back.Text == stock.Kind && own.Back.Text == "" && front.Side == stock.Side && front.Count >= stock.Count
		})
	}
	for _, stock := range game.Profile.Stock {
		if stock.Count < 1 || onBack(stock) {
			continue
		}
		i := slices.IndexFunc(all, func(l lot) bool { return l.kind == stock.Kind && l.side == stock.Side })
		if i < 0 {
			i, all = len(all), append(all, lot{Piece: game.Piece(stock.Kind), kind: stock.Kind, side: stock.Side})
		}
		all[i].labels = append(all[i].labels, slices.Repeat([]string{stock.Label}, all[i].Printed(stock.Count))...)
	}
	return all
}

// spares is how many pieces are printed beyond those needed.
func (l lot) spares() int {
	switch {
	case l.Spares != nil:
		return *l.Spares
	case l.Form == catalog.Card:
		return 2
	case l.Form != catalog.Disc && l.Form != catalog.Token && l.Form != catalog.Match, l.labels[0] != "":
		return 0 // What stands up is slower to make, and harder to lose.
	case len(l.labels) < 8:
		return 1
	}
	return 2 - len(l.labels)%2 // An even number fills two rows.
}

// designPieces makes a batch of each lot, for all copies, and adds the steps that assemble them.
func (k *Kit) designPieces(cell float64) {
	k.pieces, k.piecesEffort, k.strips, k.made = nil, 0, map[step]int{}, map[step][]*sheet.Batch{}
	for _, together := range k.sharingStrips(k.printedLots()) {
		batch, assembly := k.designLots(together, k.sizeOf(together[0], cell))
		k.piecesEffort += k.effortOf(batch, assembly)
		k.strips[assembly] += batch.Rows(k.Printer.Room())
		batch.Repeat(k.Copies)
		k.pieces, k.made[assembly] = append(k.pieces, &batch), append(k.made[assembly], &batch)
		if !k.takes(assembly) {
			k.steps = append(k.steps, assembly)
		}
	}
}

// sharingStrips gathers the lots that are made as one: discs with a face for each side, and the pawns of one kind
// where each side has few.
func (k *Kit) sharingStrips(all []lot) (groups [][]lot) {
	const few = 6
	for i, l := range all {
		stands := l.Form == catalog.Pawn && !k.Finish.affects(l)
		switch alike := i > 0 && l.kind == all[i-1].kind; {
		case alike && l.Back.Text == "opponent" && len(k.game.Sides) == 2: // Either side's is the other's, turned over.
			first := &groups[len(groups)-1][0]
			first.labels = slices.Concat(first.labels, l.labels)
		case alike && stands && max(len(l.labels), len(all[i-1].labels)) <= few:
			groups[len(groups)-1] = append(groups[len(groups)-1], l)
		default:
			groups = append(groups, []lot{l})
		}
	}
	return groups
}

// designLots makes one batch of lots of one kind, with their spares.
func (k *Kit) designLots(together []lot, size float64) (batch sheet.Batch, assembly step) {
	whole := together[0]
	for i, l := range together {
		one, how := k.designLot(l, size)
		if i == 0 {
			batch, assembly = one, how
			continue
		}
		batch.Fronts, whole.labels, whole.side = append(batch.Fronts, one.Fronts...), slices.Concat(whole.labels, l.labels), board.Neutral
	}
	batch.Caption, batch.Part = k.caption(whole), cmp.Or(batch.Part, k.say("kit.pieces"))
	return batch, assembly
}

func (k *Kit) designLot(l lot, size float64) (sheet.Batch, step) {
	design := k.designerOf(l)
	l.labels = slices.Concat(l.labels, make([]string, l.spares()))
	batch, assembly := design(k, l, size)
	for !batch.Fits(k.Printer.Room()) { // A giant board gets the largest pieces that a sheet holds.
		size *= 0.95
		batch, assembly = design(k, l, size)
	}
	painters := k.painter.InTurn(l.kind, l.side)
	for turn := 1; turn < len(painters); turn++ {
		other := *k
		other.painter = painters[turn]
		varied, _ := design(&other, l, size)
		for i := turn; i < len(batch.Fronts); i += len(painters) {
			if batch.Fronts[i] = varied.Fronts[i]; batch.Backs != nil {
				batch.Backs[i] = varied.Backs[i]
			}
			if batch.Leaves != nil {
				batch.Leaves[i] = varied.Leaves[i]
			}
		}
	}
	return batch, assembly
}

// sizeOf is the width of a lot's pieces, beside a board with cells of some width or, for 0, without one.
func (k *Kit) sizeOf(l lot, cell float64) float64 {
	switch f := forms[l.Form]; {
	case k.Finish == Caps && Caps.affects(l):
		return capFace
	case l.Form == catalog.Card && k.game.Board == nil && cell > 0: // The cards are the cells.
		return cell
	case l.Form == catalog.Card && l.Size > 0:
		return max(l.Size*k.cardScale(), smallestPiece)
	case l.Size > 0:
		return max(l.Size, smallestPiece)
	case l.Form == catalog.Card:
		return k.cardSize(len(l.labels), f.usual)
	case f.onCells && cell > 0:
		return k.painter.PieceSize(l.kind, cell)
	default:
		return f.usual
	}
}

func (k *Kit) caption(l lot) string {
	side := ""
	if k.game.SharesKind(l.side, l.kind) && l.Back.Text != "opponent" && l.side != board.Neutral && l.side < len(k.game.Sides) {
		side = k.text.Owner(l.side)
	}
	return k.say("kit.caption", lang.Bool("sided", side != ""), lang.Str("side", side), lang.Int("copies", k.Copies),
		lang.Str("pieces", k.text.Count(l.kind, len(l.labels))), lang.Int("spares", l.spares()*k.Copies))
}

// each draws a lot's pieces. Those with one label share a drawing.
func (l lot) each(draw func(label string) *scene.Scene) []*scene.Scene {
	drawn := map[string]*scene.Scene{}
	pieces := make([]*scene.Scene, len(l.labels))
	for i, label := range l.labels {
		if drawn[label] == nil {
			drawn[label] = draw(label)
		}
		pieces[i] = drawn[label]
	}
	return pieces
}

// ground is the colour round a face, which runs past the cuts. It is pale, except where that would turn a dark side light.
func (k *Kit) ground(kind string, side int) scene.Role {
	switch hue := k.painter.Hue(kind, side); {
	case hue == scene.White || k.look.Ink != art.Colour:
		return ""
	case hue == scene.Black:
		return art.Wash(scene.Grey)
	default:
		return art.Wash(hue.Pale())
	}
}

// upsideDown maps a scene's area onto a box, turned half round.
func upsideDown(box scene.Box) scene.Matrix {
	return scene.Rotate(180).Then(scene.Translate(box.Right(), box.Bottom()))
}
