// Package kit makes all the sheets of one game: its rules, its board, its pieces and its extras.
package kit

import (
	"cmp"
	"slices"
	"time"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/art"
	"coffret/internal/paper/paint"
	"coffret/internal/paper/rules"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// MaxCopies is the most sets that one kit may hold.
const MaxCopies = 40

// Order says how a game is to be printed.
type Order struct {
	Printer   sheet.Printer
	Cell      float64      // The width of a cell, in millimetres; 0 to have it chosen.
	Size      float64      // The board's longer side, in place of Cell.
	Named     catalog.Size // The size that is chosen without Cell and Size; empty for the game's own.
	Copies    int          // 1 when it is 0.
	Pooled    bool         // The copies share their sheets, and are not numbered sets.
	Finish    Finish       // How the pieces are made; empty for what suits the game.
	OwnDice   bool         // The players have dice, so only those that no real die replaces are printed.
	Duplex    bool         // Two-sided pieces are printed on both sides, and not folded over.
	Notation  bool         // The rules have the referee's paragraphs, and the board its cells' names.
	MoveSheet bool         // It implies Notation.
	Binding   Binding
}

// Binding is a kit's place in a larger file. It is zero for a kit that stands alone.
type Binding struct {
	Before   int  // How many pages come before it.
	TwoSided bool // The whole file is printed on both sides, so a sheet without a back gets a blank one.
}

// Kit is a game's material, designed but not yet on pages.
type Kit struct {
	Order
	rules   *rules.Rules
	game    *catalog.Game
	text    *catalog.Text
	look    *art.Look
	painter *paint.Painter
	lots    []lot

	sets  int   // How often the material is printed. Copies is how many it holds itself, so one of the two is 1.
	marks marks // Those of the first set, if there are several.

	aidName string // Of a mat that takes the board's place, though it only helps.

	cell   float64
	board  tiled            // Zero for a game with neither a board nor a mat in its place.
	joins  map[float64]join // By the width of the cells.
	pieces []*sheet.Batch
	extras []paint.Extra
	steps  []step

	strips       map[step]int            // How many rows each step makes, for one game.
	made         map[step][]*sheet.Batch // The pieces that each step makes.
	piecesEffort time.Duration           // How long the pieces of one game take to make.
}

// New designs a game's material. It refuses cells that are too small; what takes too many sheets is refused when it is printed.
func New(r *rules.Rules, order Order) (*Kit, error) {
	order.Copies = cmp.Or(order.Copies, 1)
	switch {
	case order.Copies < 1 || order.Copies > MaxCopies:
		return nil, lang.M("kit.copies", lang.Int("max", MaxCopies))
	case order.Cell != 0 && (order.Size != 0 || order.Named != ""):
		return nil, &SizeAndCellError{lang.M("kit.size-or-cell")}
	}
	order.Named = cmp.Or(order.Named, r.Game.UsualSize())
	if order.Notation || order.MoveSheet {
		r = r.WithNotation()
	}
	k := &Kit{Order: order, rules: r, game: r.Game, text: r.Text, look: r.Look, painter: r.Painter, lots: lots(r.Game), sets: 1, joins: map[float64]join{}}
	if k.Copies > 1 && !k.Pooled {
		k.sets, k.Copies, k.marks = k.Copies, 1, k.marksOf(1)
	}
	cell, err := k.chooseCell()
	if err != nil {
		return nil, err
	}
	if err := k.paintExtras(); err != nil {
		return nil, err
	}
	k.design(cell)
	if k.hasNamedSize() {
		k.makeRoom()
	}
	if k.game.Board != nil && !k.boardIsTooLarge() {
		k.paintBoard()
	}
	k.numberBoard()
	return k, nil
}

// games is how many tables can play at once.
func (k *Kit) games() int { return k.sets * k.Copies }

// boardIsTooLarge leaves it to checkSheets to refuse class sets of the usual size, since it can say how many would do.
func (k *Kit) boardIsTooLarge() bool {
	if k.hasNamedSize() {
		return k.board.Count()*k.Copies > sheet.MaxSheets
	}
	return k.board.Count()*k.games() > sheet.MaxSheets
}

// design makes the material for a width of cell. It may be only a trial, so the board is divided but not yet painted.
func (k *Kit) design(cell float64) {
	k.cell, k.steps = cell, nil
	if k.game.Board != nil {
		k.board.Tiling = k.tile(cell)
	}
	if k.board.Count() == 1 {
		k.steps = []step{cutBoard}
	} else if k.board.Count() > 1 {
		k.steps = []step{joinTiles}
	}
	k.designPieces(cell)
	if i := slices.IndexFunc(k.extras, isPlayersCard); i >= 0 && k.extras[i].Light {
		k.steps = append(k.steps, cutCards)
	} else if i >= 0 {
		k.steps = append(k.steps, cutMats)
	}
	if k.game.Profile.Deck != nil {
		k.steps = append(k.steps, cutDeck)
	}
}

func isPlayersCard(extra paint.Extra) bool { return extra.Mat && extra.Copies > 1 }

func (k *Kit) say(key string, args ...lang.Arg) string { return k.text.Lang.Say(key, args...) }

// boards are the sheets of every copy of the board. A mat, or copies of a small board, may be packed like pieces instead.
func (k *Kit) boards() (sheets []*sheet.Sheet, packed []*sheet.Batch) {
	if k.board.scene == nil {
		return nil, nil
	}
	batch := &sheet.Batch{Part: k.boardName(), Fronts: slices.Repeat([]*scene.Scene{withCut(k.board.scene)}, k.Copies)}
	room := k.Printer.Room()
	smallMat := k.game.Board == nil && k.board.scene.W <= room.W && k.board.scene.H <= room.H
	if smallMat || k.Copies > 1 && len(sheet.Pack([]*sheet.Batch{batch}, nil, k.Printer)) < k.Copies {
		return nil, []*sheet.Batch{batch}
	}
	if sheets = k.board.Sheets(k.board.scene, k.text.Lang); len(sheets) == 1 {
		sheets[0].Label = k.boardName()
	}
	return copies(sheets, k.Copies), nil
}

// boardName is what the rules call that which is played on.
func (k *Kit) boardName() string {
	if k.game.Board == nil {
		return cmp.Or(k.aidName, k.say("extras.mat"))
	}
	return k.say("sheet.board")
}

// copies repeats sheets, so that each can be packed in its own way.
func copies(sheets []*sheet.Sheet, n int) []*sheet.Sheet {
	all := slices.Repeat(sheets, n)
	for i, s := range all {
		all[i] = new(*s)
	}
	return all
}
