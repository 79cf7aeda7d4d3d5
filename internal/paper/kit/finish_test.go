package kit

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"coffret/internal/builtin"
	"coffret/internal/games/catalog"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

func TestThickDiscsCloseAndStack(t *testing.T) {
	for _, cell := range []float64{10, 17, 40} {
		batch := mustKit(t, "draughts", Order{Cell: cell}).pieces[0]
		if len(batch.Panels) != 3 {
			t.Fatalf("the strip has the panels %v", batch.Panels)
		}
		strip := batch.Fronts[0]
		top, edge, bottom := batch.Panels[0].H, batch.Panels[1].H, batch.Panels[2].H
		if top != bottom || top != strip.W || top > cell || math.Abs(top+edge+bottom-strip.H) > 1e-9 {
			t.Errorf("on %v mm, %v is no square piece that fits its cell", cell, batch.Panels)
		}
		if edge < 3 || edge > 4 {
			t.Errorf("on %v mm, an edge of %v does not suit corrugated cardboard, which is 3 to 4 mm thick", cell, edge)
		}
		var faces []float64
		for _, item := range strip.Items {
			if group, ok := item.(scene.Group); ok {
				faces = append(faces, group.Transform.Apply(scene.Point{}).Y)
			}
		}
		if len(faces) != 2 || faces[0] != 0 || math.Abs(faces[1]+bottom-strip.H) > 1e-9 {
			t.Errorf("on %v mm, the faces begin at %v of %v", cell, faces, batch.Panels)
		}
	}
}

func TestEachFinishSaysWhatToDoAndToBring(t *testing.T) {
	for _, c := range []struct {
		id    string
		order Order
		steps []step
		needs string
	}{
		{"draughts", Order{}, []step{cutBoard, wrapCard}, "cardboard from a parcel"},
		{"draughts", Order{Duplex: true}, []step{cutBoard, cutDuplex}, "glue"},
		{"draughts", Order{Copies: 2}, []step{cutBoard, foldOver}, "glue"},
		{"wolf-and-sheep", Order{Named: catalog.Compact, Copies: 2}, []step{cutBoard, foldStand}, "glue"},
		{"draughts", Order{Finish: Flat}, []step{cutBoard, foldOver}, "glue"},
		{"draughts", Order{Finish: Caps}, []step{joinTiles, lineCaps}, "24 bottle tops of 26 mm"},
		{"morris", Order{Finish: Caps, Copies: 2}, []step{joinTiles, glueCaps}, "36 bottle tops of 26 mm"},
		{"reversi", Order{Finish: None}, []step{cutBoard}, "your own pieces (mark one face of each)"},
		{"pachisi", Order{Named: catalog.Compact, Finish: Thick}, []step{cutBoard, foldStand, foldCube}, "glue"},
		{"pachisi", Order{Named: catalog.Compact, Finish: Flat}, []step{cutBoard, cutApart, foldCube}, "glue"},
		{"pachisi-hats", Order{Named: catalog.Compact, Finish: None}, []step{cutBoard, foldCube}, "your own pieces that stack"},
		{"memory", Order{Finish: None}, []step{foldLeaf}, "glue"},
	} {
		k := mustKit(t, c.id, c.order)
		if needs := k.needs(); !slices.Equal(k.steps, c.steps) || needs[len(needs)-1] != c.needs {
			t.Errorf("%s with %+v: the steps are %v, and it needs %q", c.id, c.order, k.steps, needs)
		}
		if _, err := k.All(); err != nil {
			t.Errorf("%s with %+v: %v", c.id, c.order, err)
		}
	}
}

func TestASquareFaceIsCutRoundForABottleTop(t *testing.T) {
	piece := mustKit(t, "ur", Order{Finish: Caps}).pieces[0].Fronts[0]
	if face, ok := piece.Items[0].(scene.Group); !ok || !slices.Equal(face.Clip, lines(piece, scene.Cut)[0]) {
		t.Error("the face is not held within its line to cut")
	}
}

func TestBottleTopsFitTheirCells(t *testing.T) {
	k := mustKit(t, "draughts", Order{Finish: Caps})
	cuts := lines(k.pieces[0].Fronts[0], scene.Cut)
	if width := cuts[0].Bounds().W; len(cuts) != 2 || width >= 26 || width < 23 || k.cell < 32 {
		t.Errorf("%d faces of %v mm, on cells of %v mm", len(cuts), width, k.cell)
	}
	var refusal *CellError
	if _, err := newKit("draughts", Order{Finish: Caps, Cell: 20}); !errors.As(err, &refusal) || refusal.Cell != 26 {
		t.Errorf("cells of 20 mm give %v", err)
	}
}

func TestNoPiecesAreLeftToPrint(t *testing.T) {
	if _, err := mustKit(t, "draughts", Order{Finish: None}).Pieces(); err == nil || !strings.Contains(err.Error(), "--pieces none") {
		t.Error(err)
	}
}

func TestUsualKitsSuitSmallHandsAndShortEvenings(t *testing.T) {
	const aboutHalfAnHour = 30
	for _, id := range builtin.Catalog().IDs() {
		k := mustKit(t, id, Order{})
		if minutes := k.minutes(); minutes < 5 || minutes > aboutHalfAnHour {
			t.Errorf("%s takes %d minutes to make", id, minutes)
		}
		for _, l := range k.printedLots() {
			moved := l.Form == catalog.Disc || l.Form == catalog.Token || l.Form == catalog.Pawn
			if _, how := k.designLot(l, 20); moved && k.game.Age <= 6 && how != wrapCard && how != foldStand {
				t.Errorf("%s, for age %d, has flat slips: %s", id, k.game.Age, k.caption(l))
			}
		}
	}
}

func TestTheFirstPageSaysHowLong(t *testing.T) {
	k := mustKit(t, "draughts-christmas", Order{})
	if text := strings.Join(texts(must(k.All()).Pages[0]), " "); !strings.Contains(text, "minutes to make") {
		t.Errorf("the first page reads %q", text)
	}
	if none, caps := mustKit(t, "draughts-christmas", Order{Finish: None}), mustKit(t, "draughts-christmas", Order{Finish: Caps}); none.minutes() >= k.minutes() || k.minutes() >= caps.minutes() {
		t.Errorf("a board alone takes %d minutes, with thick pieces %d, and with 80 round faces %d", none.minutes(), k.minutes(), caps.minutes())
	}
}

func TestADescriptionCanSpareTheCutting(t *testing.T) {
	if k := mustKit(t, "reversi", Order{}); k.finishOf(lots(k.game)[0]) == Thick {
		t.Error("Reversi's 64 discs are thick")
	}
	if n := mustKit(t, "gomoku-freestyle", Order{}).countOf(catalog.Disc); n != 60 {
		t.Errorf("freestyle gomoku has %d discs, want 30 a side", n)
	}
}

func TestSmallHandsGetNoFlatSlipsInClassSetsOrOnLetter(t *testing.T) {
	for _, id := range builtin.Catalog().IDs() {
		for _, order := range []Order{{Copies: 12}, {Copies: 12, Pooled: true}, {Printer: sheet.Printer{Paper: sheet.Letter}}} {
			k := mustKit(t, id, order)
			if k.game.Age > 6 {
				break
			}
			if k.game.Age <= 5 && k.game.Board != nil && k.cell < 25 {
				t.Errorf("%s, for age %d, has cells of %v mm with %+v", id, k.game.Age, k.cell, order)
			}
			for _, l := range k.printedLots() {
				moved := l.Form == catalog.Disc || l.Form == catalog.Token || l.Form == catalog.Pawn
				if _, how := k.designLot(l, 20); moved && how != wrapCard && how != foldStand {
					t.Errorf("%s, for age %d, has flat slips with %+v: %s", id, k.game.Age, order, k.caption(l))
				}
			}
		}
	}
}
