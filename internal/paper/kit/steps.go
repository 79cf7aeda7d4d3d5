package kit

import (
	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// step is one job of assembly: the key of its instruction.
type step string

const (
	cutBoard      step = "kit.step-board"
	joinTiles     step = "kit.step-tiles"
	cutApart      step = "kit.step-cut"
	cutDuplex     step = "kit.step-duplex"
	cutMatches    step = "kit.step-matches"
	cutCards      step = "kit.step-cards"
	cutMats       step = "kit.step-mats"
	cutDeck       step = "questions.step"
	foldOver      step = "kit.step-fold-over"
	wrapCard      step = "kit.step-thick"
	glueCaps      step = "kit.step-caps"
	lineCaps      step = "kit.step-caps-both"
	foldStand     step = "kit.step-stand"
	rollCone      step = "kit.step-cone"
	foldCube      step = "kit.step-cube"
	foldPyramid   step = "kit.step-pyramid"
	pierceSpinner step = "kit.step-spinner"
	wrapBand      step = "kit.step-band"
	pinchCup      step = "sowing.step"
	foldLeaf      step = "kit.step-leaf"
	foldCasket    step = "kit.step-casket"
	foldTray      step = "kit.step-tray"
	foldEnvelope  step = "kit.step-envelope"
	rollSleeve    step = "kit.step-sleeve"
)

// instruction says how a step goes.
func (k *Kit) instruction(of step, strips int) string {
	if of == cutBoard && k.aidName != "" {
		return k.say("kit.step-aid", lang.Str("name", lang.Capital(k.aidName)))
	}
	figures, cubes := k.longestStrip(of), k.piecesOf(foldCube)
	if strips > k.strips[of] { // In a box, the step serves other games too.
		figures, cubes = figures+strips, cubes+strips
	}
	dice, plain := k.realDice()
	return k.say(string(of), lang.Int("n", k.board.Count()), lang.Bool("mat", k.game.Board == nil), lang.Int("strips", strips),
		lang.Int("figures", figures), lang.Int("cubes", cubes), lang.Bool("others", len(k.pieces) > len(k.made[of])),
		lang.Bool("plain", plain), lang.Str("dice", k.text.Lang.And(dice)))
}

// piecesOf is how many pieces a step makes for one game.
func (k *Kit) piecesOf(of step) (pieces int) {
	for _, batch := range k.made[of] {
		pieces += batch.Pieces() / k.Copies
	}
	return pieces
}

// longestStrip is the most pieces that a step makes of one batch.
func (k *Kit) longestStrip(of step) (pieces int) {
	for _, batch := range k.made[of] {
		pieces = max(pieces, batch.Pieces())
	}
	return pieces
}

// keeperSteps make what keeps the pieces, by the key of its name. Its own sheet shows how.
var keeperSteps = []struct {
	name string
	step
}{{"kit.casket-name", foldCasket}, {"kit.tray-name", foldTray}, {"kit.envelope-name", foldEnvelope}, {"kit.sleeve-name", rollSleeve}}

// sketchSize is the height of a step's drawing.
const sketchSize = 10

// stages name the pictures that show a step, from the flat sheet to the finished thing.
var stages = map[step][]string{
	cutBoard:      {"fold-board-1"},
	cutApart:      {"scissors"},
	cutDuplex:     {"scissors"},
	cutMatches:    {"scissors"},
	cutCards:      {"scissors"},
	cutMats:       {"scissors"},
	cutDeck:       {"scissors"},
	foldOver:      {"fold-over-1", "fold-over-2", "fold-over-3"},
	wrapCard:      {"fold-disc-1", "fold-disc-2", "fold-disc-3"},
	glueCaps:      {"fold-cap-1", "fold-cap-2"},
	lineCaps:      {"fold-cap-1", "fold-cap-2"},
	foldStand:     {"fold-pawn-1", "fold-pawn-2", "fold-pawn-3"},
	rollCone:      {"fold-hat-1", "fold-hat-2", "fold-hat-3"},
	foldCube:      {"fold-cube-1", "fold-cube-2", "fold-cube-3"},
	foldPyramid:   {"fold-pyramid-1", "fold-pyramid-2", "pyramid-marked"},
	pierceSpinner: {"fold-spinner-1", "fold-spinner-2"},
	wrapBand:      {"fold-band-1", "fold-band-2"},
	pinchCup:      {"fold-cup-1", "fold-cup-2"},
	foldLeaf:      {"fold-over-1", "fold-over-2", "fold-over-3"},
	foldCasket:    {"fold-casket-1", "fold-casket-2", "fold-casket-3"},
	foldTray:      {"fold-tray-1", "fold-tray-2"},
	foldEnvelope:  {"fold-envelope-1", "fold-envelope-2", "fold-envelope-3"},
	rollSleeve:    {"sticks"},
}

// sketch draws how a step goes.
func (k *Kit) sketch(of step) *scene.Scene {
	if of != joinTiles {
		return k.comic(stages[of])
	}
	s := scene.New(sketchSize, sketchSize)
	s.Fit(k.board.Chart(-1, sketchSize, sketchSize), s.Box())
	return s
}

// comic is pictures in a row.
func (k *Kit) comic(names []string) *scene.Scene {
	const size, gap = 8.8, 0.6
	s := scene.New((size+gap)*float64(len(names))-gap, sketchSize)
	for i, name := range names {
		s.Fit(k.look.Picture(name, k.painter.Livery()), scene.Box{X: (size + gap) * float64(i), W: size, H: sketchSize})
	}
	return s
}

// withCut is a scene with a line to cut round it.
func withCut(s *scene.Scene) *scene.Scene {
	outlined := scene.New(s.W, s.H)
	outlined.Place(s, scene.Identity)
	outlined.Draw(scene.Rect(s.Box()), sheet.CutLine)
	return outlined
}
