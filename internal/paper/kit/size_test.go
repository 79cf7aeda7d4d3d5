package kit

import (
	"fmt"
	"strings"
	"testing"

	"coffret/internal/builtin"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/sheet"
)

func TestEachSizeOffersTheOtherWithItsTrueSheets(t *testing.T) {
	for i, id := range builtin.Catalog().IDs() {
		if len(rulesOf(id, lang.English()).Game.Lineage) > 1 { // Variants have their parent's material.
			continue
		}
		r, order := rulesOf(id, lang.All()[i%4]), Order{Printer: sheet.Printer{Paper: sheet.Papers[i/4%2]}, Copies: 1 + i%3/2}
		kits, outs := map[catalog.Size]*Kit{}, map[catalog.Size]*Printout{}
		for size := range leastOf {
			order.Named = size
			kits[size] = must(New(r, order))
			outs[size] = must(kits[size].All())
		}
		for size, out := range outs {
			width := kits[size.Other()].width()
			want := Offer{size.Other(), outs[size.Other()].Sheets, width}
			if differs := width != kits[size].width(); differs != (out.Other != nil) || differs && *out.Other != want {
				t.Errorf("%s, %s: the offer is %+v, and the other kit %+v", id, size, out.Other, want)
			}
		}
	}
}

func TestSmallHandsGetLargeCellsAndCards(t *testing.T) {
	for id, least := range map[string]float64{"goose": 25, "snakes": 25, "memory": 45} {
		k := mustKit(t, id, Order{})
		out := must(k.All())
		want := fmt.Sprintf("also comes compact, on %d sheets", must(mustKit(t, id, Order{Named: catalog.Compact}).All()).Sheets)
		if k.width() < least || !strings.Contains(prose(out.Pages[0]), want) {
			t.Errorf("%s has a width of %v mm, or does not say %q", id, k.width(), want)
		}
	}
	if out := must(mustKit(t, "goose", Order{Size: 400}).All()); out.Other != nil {
		t.Error("a board made to measure offers another size")
	}
}

func TestSetSize(t *testing.T) {
	for text, want := range map[string]Order{"": {}, "Large": {Named: catalog.Large}, "compact": {Named: catalog.Compact}, "40cm": {Size: 400}} {
		var got Order
		if err := got.SetSize(text); err != nil || got != want {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
	if err := new(Order).SetSize("huge"); err == nil || !strings.Contains(err.Error(), "large, compact") {
		t.Errorf("an unknown size gives %v", err)
	}
}

func TestTheFirstPageSaysWhatTheKitHolds(t *testing.T) {
	for id, want := range map[string]bool{"airship": true, "draughts": false, "memory": false} {
		first := prose(must(mustKit(t, id, Order{}).All()).Pages[0])
		if strings.Contains(first, "choose the number of players") != want || strings.Contains(first, "--") || strings.Contains(first, "Try these too") {
			t.Errorf("%s: %s", id, first)
		}
	}
	var c contents
	c.add(2, "cards")
	c.addSpares(3, []string{"cards", "cards", "score sheet"})
	if got := fmt.Sprint(c.pages); got != "map[cards:[2 3]]" {
		t.Errorf("spare cards are listed as %s", got)
	}
}

func TestOnlyOlderChildrenGiveUpWidthForFourSheets(t *testing.T) {
	for _, id := range []string{"hats", "barricade"} {
		if k := mustKit(t, id, Order{}); k.cell < 21 || k.board.Count() != 4 {
			t.Errorf("%s has cells of %v mm on %d sheets", id, k.cell, k.board.Count())
		}
	}
	if k := mustKit(t, "snakes", Order{Printer: sheet.Printer{Paper: sheet.Paper{Name: "A5", W: 148, H: 210}}}); k.cell < 25 {
		t.Errorf("snakes, for age %d, has cells of %v mm", k.game.Age, k.cell)
	}
}

func TestAVariantsKitNeedsNoOtherGame(t *testing.T) {
	first := prose(must(mustKit(t, "pachisi-hats", Order{Named: catalog.Compact}).All()).Pages[0])
	if strings.Contains(first, "Play as in") || !strings.Contains(first, "frees the red hat beneath") {
		t.Errorf("the first page says %q", first)
	}
}

func TestTheTwoPawnsOfABlockadeStandSideBySide(t *testing.T) {
	for _, paper := range []sheet.Paper{sheet.A4, sheet.Letter} {
		k := mustKit(t, "pachisi", Order{Printer: sheet.Printer{Paper: paper}})
		if pawn := k.pieces[0].Fronts[0].W; 2*pawn > k.cell || pawn < 16 || k.board.Count() > 4 {
			t.Errorf("on %s, pawns of %v mm stand on cells of %v mm, on %d sheets", paper.Name, pawn, k.cell, k.board.Count())
		}
	}
	if class := mustKit(t, "pachisi", Order{Copies: 7}); class.board.Count() > 2 {
		t.Errorf("each board of a class takes %d sheets", class.board.Count())
	}
}
