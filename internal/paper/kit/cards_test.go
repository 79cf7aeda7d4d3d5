package kit

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"coffret/internal/games/catalog"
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
	for _, c := range []struct {
		id           string
		how          step
		batch, faces int
	}{{"draughts-christmas", wrapCard, 0, 4}, {"cows-tail", foldLeaf, 0, 24}, {"wolf-and-sheep", foldStand, 1, 4}} {
		pieces := mustKit(t, c.id, Order{}).made[c.how][c.batch].Fronts
		for i, piece := range pieces {
			if first := slices.IndexFunc(pieces, alike(piece)); first != i%c.faces {
				t.Errorf("%s: piece %d looks like piece %d", c.id, i, first)
			}
		}
	}
}

func alike(a *scene.Scene) func(*scene.Scene) bool {
	return func(b *scene.Scene) bool { return reflect.DeepEqual(a, b) }
}

func TestEachSetOfCardsHasItsOwnBack(t *testing.T) {
	const perCow, cows = 6, 4
	for name, order := range map[string]Order{"folded": {}, "pooled": {Copies: 2, Pooled: true}, "duplex": {Duplex: true}} {
		k := mustKit(t, "cows-tail", order)
		cards := k.pieces[len(k.pieces)-1]
		backs := slices.Concat(cards.Leaves, cards.Backs)
		if len(backs) != perCow*cows*k.Copies {
			t.Fatalf("%s: %d backs", name, len(backs))
		}
		for i, back := range backs {
			if first := slices.IndexFunc(backs, alike(back)); first != i/perCow%cows*perCow {
				t.Errorf("%s: card %d has the back of card %d", name, i, first)
			}
		}
	}
}

func TestCompactMatsShrinkWithTheirCards(t *testing.T) {
	large, compact := mustKit(t, "cows-tail", Order{}), mustKit(t, "cows-tail", Order{Named: catalog.Compact})
	if mat, card := large.extras[0].Scene.W, large.width(); mat != 192 || card != 48 {
		t.Errorf("a large mat of %v mm has cards of %v mm", mat, card)
	}
	if mat, card := compact.extras[0].Scene.W, compact.width(); math.Abs(mat-192*0.67) > 0.01 || math.Abs(card-48*0.67) > 0.01 {
		t.Errorf("a compact mat of %v mm has cards of %v mm", mat, card)
	}
	small := mustKit(t, "cows-tail", Order{Printer: sheet.Printer{Paper: sheet.Paper{W: 148, H: 210}}})
	if mat, card := small.extras[0].Scene.W, small.width(); mat > 148 || math.Abs(mat/card-4) > 0.01 {
		t.Errorf("on A5, a mat of %v mm has cards of %v mm", mat, card)
	}
}
