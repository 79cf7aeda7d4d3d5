package kit

import (
	"strings"
	"testing"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

func TestOnlyOneLargeKitHasACover(t *testing.T) {
	a5 := sheet.Printer{Paper: sheet.Paper{Name: "A5", W: 148, H: 210}}
	for _, c := range []struct {
		id    string
		order Order
		cover bool
	}{
		{"goose", Order{}, true},
		{"goose", Order{Size: 600}, true},
		{"goose", Order{Printer: sheet.Printer{Paper: sheet.Letter}}, true},
		{"hats-golden", Order{}, true},
		{"goose", Order{Named: catalog.Compact}, false},
		{"goose", Order{Copies: 2}, false},
		{"goose", Order{Printer: a5}, false},
		{"draughts", Order{Named: catalog.Large}, false},
	} {
		first := prose(must(mustKit(t, c.id, c.order).All()).Pages[0])
		if strings.Contains(first, "cover p.") != c.cover || strings.Contains(first, "Aim") == c.cover || !strings.Contains(first, "minutes to make") {
			t.Errorf("%s with %+v begins: %s", c.id, c.order, first)
		}
	}
}

func TestACoverListsThePagesAndOffersTheOtherSize(t *testing.T) {
	out := must(mustKit(t, "goose", Order{}).All())
	first := strings.ReplaceAll(prose(out.Pages[0]), "\u00a0", " ")
	for _, want := range []string{"Game of the goose", "Print 5 sheets", "rules p. 2", "board p. 3–4", "compact, on 3 sheets", "Cut out the box"} {
		if !strings.Contains(first, want) {
			t.Errorf("the cover lacks %q: %s", want, first)
		}
	}
	if compact := must(mustKit(t, "goose", Order{Named: catalog.Compact}).All()); compact.Other.Sheets != out.Sheets {
		t.Errorf("the compact kit offers %d sheets, and the large one has %d", compact.Other.Sheets, out.Sheets)
	}
}

func TestACoverFitsItsPaperAndHasNothingToCut(t *testing.T) {
	for _, l := range lang.All() {
		for _, id := range []string{"hats", "ur", "memory"} {
			k := must(New(rulesOf(id, l), Order{Printer: sheet.Printer{Paper: sheet.Letter}}))
			cover := must(k.All()).Pages[0].Scene
			for text, m := range cover.Texts() {
				if box := text.Box(text.Type.CapHeight(), 0).Transform(m); !cover.Box().Inset(6).Contains(box) || text.Type.Size*m.Factor() < 8 {
					t.Errorf("%s in %s: %q lies at %v, in %.1f pt", id, l.Code, text.Text, box, text.Type.Size*m.Factor())
				}
			}
			if n := len(lines(cover, scene.Cut)) + len(lines(cover, scene.Fold)); n > 0 {
				t.Errorf("%s in %s: the cover has %d lines to cut or fold", id, l.Code, n)
			}
		}
	}
}
