package kit

import (
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/art"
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
	cutDeck       step = "questions.step"
	foldOver      step = "kit.step-fold-over"
	wrapCard      step = "kit.step-thick"
	glueCaps      step = "kit.step-caps"
	lineCaps      step = "kit.step-caps-both"
	foldStand     step = "kit.step-stand"
	rollCone      step = "kit.step-cone"
	foldCube      step = "kit.step-cube"
	pierceSpinner step = "kit.step-spinner"
	wrapBand      step = "kit.step-band"
	pinchCup      step = "sowing.step"
	foldLeaf      step = "kit.step-leaf"
	foldCasket    step = "kit.step-casket"
	foldTray      step = "kit.step-tray"
)

// instruction says how a step goes.
func (k *Kit) instruction(of step, strips int) string {
	if of == cutBoard && k.aidName != "" {
		return k.say("kit.step-aid", lang.Str("name", lang.Capital(k.aidName)))
	}
	dice, plain := k.realDice()
	return k.say(string(of), lang.Int("n", k.board.Count()), lang.Bool("mat", k.game.Board == nil), lang.Int("strips", strips),
		lang.Int("cubes", k.countOf(catalog.Die)), lang.Bool("plain", plain), lang.Str("dice", k.text.Lang.And(dice)))
}

// sketchSize is the height of a step's drawing.
const sketchSize = 10

// stages name the pictures that show a step, from the flat sheet to the finished thing.
var stages = map[step][]string{
	cutApart:      {"scissors"},
	cutDuplex:     {"scissors"},
	cutMatches:    {"scissors"},
	cutCards:      {"scissors"},
	cutDeck:       {"scissors"},
	foldOver:      {"fold-over-1", "fold-over-2", "fold-over-3"},
	wrapCard:      {"fold-disc-1", "fold-disc-2", "fold-disc-3"},
	glueCaps:      {"fold-cap-1", "fold-cap-2"},
	lineCaps:      {"fold-cap-1", "fold-cap-2"},
	foldStand:     {"fold-pawn-1", "fold-pawn-2", "fold-pawn-3"},
	rollCone:      {"fold-hat-1", "fold-hat-2", "fold-hat-3"},
	foldCube:      {"fold-cube-1", "fold-cube-2", "fold-cube-3"},
	pierceSpinner: {"fold-spinner-1", "fold-spinner-2"},
	wrapBand:      {"fold-band-1", "fold-band-2"},
	pinchCup:      {"fold-cup-1", "fold-cup-2"},
	foldLeaf:      {"fold-over-1", "fold-over-2", "fold-over-3"},
	foldCasket:    {"fold-casket-1", "fold-casket-2", "fold-casket-3"},
	foldTray:      {"fold-tray-1", "fold-tray-2"},
}

// sketch draws how a step goes.
func (k *Kit) sketch(of step) *scene.Scene {
	s := scene.New(sketchSize, sketchSize)
	switch of {
	case cutBoard:
		s.Draw(scene.Rect(s.Box().Inset(0.6)), scene.Style{Fill: scene.Frame, Stroke: scene.Ink, Width: 0.22})
		s.Draw(scene.Rect(s.Box().Inset(1.7)), scene.Style{Fill: scene.Paper, Stroke: scene.Ink, Width: 0.22})
		for i := 0; i < 9; i += 2 {
			s.Fill(scene.Rect(scene.Box{X: 1.7 + 2.2*float64(i%3), Y: 1.7 + 2.2*float64(i/3), W: 2.2, H: 2.2}), art.Wash(scene.Dark))
		}
	case joinTiles:
		s.Fit(k.board.Chart(-1, sketchSize, sketchSize), s.Box())
	default:
		return k.comic(stages[of])
	}
	return s
}

// comic is pictures in a row.
func (k *Kit) comic(names []string) *scene.Scene {
	const size, gap = 8.8, 0.6
	s := scene.New((size+gap)*float64(len(names))-gap, sketchSize)
	for i, name := range names {
		s.Fit(k.look.Picture(name, ""), scene.Box{X: (size + gap) * float64(i), W: size, H: sketchSize})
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
