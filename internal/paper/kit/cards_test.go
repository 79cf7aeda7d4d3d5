package kit

import (
	"slices"
	"testing"

	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

func TestSmallChildrenGetLargeCardsOnBarePaper(t *testing.T) {
	for _, paper := range []sheet.Paper{sheet.A4, {W: 215.9, H: 279.4}} {
		for _, duplex := range []bool{false, true} {
			cards := mustKit(t, "memory", Order{Printer: sheet.Printer{Paper: paper}, Duplex: duplex}).pieces[0]
			if width := cards.Fronts[0].W; width < 45 {
				t.Errorf("on %v, a card is %.0f mm wide", paper, width)
			}
			if cards.BackGround != "" || cards.Panels[0].Ground != "" {
				t.Errorf("on %v, the backs are flooded with ink", paper)
			}
		}
	}
}

func TestEveryPairHasItsScene(t *testing.T) {
	k := mustKit(t, "memory", Order{Printer: sheet.Printer{Paper: sheet.A4}})
	for _, theme := range []string{"", "christmas"} {
		look, err := art.ForGame(k.game, theme, "")
		if err != nil {
			t.Fatal(err)
		}
		for _, stock := range k.game.Profile.Stock {
			if picture := look.Card(stock.Label); look.CardScene(picture) == "" {
				t.Errorf("in the theme %q, %s has no scene", theme, picture)
			}
		}
	}
}

func TestSparesMakeSevenASide(t *testing.T) {
	for _, side := range mustKit(t, "ur", Order{Printer: sheet.Printer{Paper: sheet.A4}}).pieces[:2] {
		if len(side.Fronts) != 7 {
			t.Errorf("%s: %d pieces are printed", side.Caption, len(side.Fronts))
		}
	}
}

func TestASheetOfCardsFoldsOnceAndNoLineMarksTheirBacks(t *testing.T) {
	k := mustKit(t, "memory", Order{})
	sheets := sheet.Pack(k.pieces, nil, k.Printer)
	if len(sheets) != 6 { // 68 cards, twelve to a sheet.
		t.Errorf("the cards take %d sheets", len(sheets))
	}
	for i, s := range sheets {
		page := s.Front("", k.text.Lang)
		folds, cuts := lines(page, scene.Fold), lines(page, scene.Cut)
		if len(folds) != 1 || len(folds[0]) != 2 || len(cuts) != 1 {
			t.Fatalf("sheet %d has the folds %v", i+1, folds)
		}
		if fold, cut := folds[0].Bounds(), cuts[0].Bounds(); cut.Inset(0.01).Holds(fold.Centre()) {
			t.Errorf("sheet %d has cuts within %v, on both sides of the fold at %v", i+1, cut, fold)
		}
	}
}

func TestFacesTakeTurnsOnThePieces(t *testing.T) {
	for id, faces := range map[string]int{"draughts-christmas": 4, "cows-tail": 6} {
		pieces := mustKit(t, id, Order{}).made[wrapCard][0].Fronts
		for i, piece := range pieces {
			if first := slices.Index(pieces, piece); first != i%faces {
				t.Errorf("%s: piece %d looks like piece %d", id, i, first)
			}
		}
	}
}
