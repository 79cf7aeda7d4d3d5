package kit

import (
	"strings"
	"testing"

	"coffret/internal/games/catalog"
)

func TestTheFirstPageNamesTheRealDice(t *testing.T) {
	for id, want := range map[string]string{
		"goose":   "2 dice",
		"lottery": "2 red dice and 2 black dice",
		"ur-race": "4 coins (heads count 1)",
	} {
		k := mustKit(t, id, Order{OwnDice: true})
		if needs := k.text.Lang.And(k.needs()); k.takes(foldCube) || !strings.Contains(strings.ReplaceAll(needs, " and ", ", "), strings.ReplaceAll(want, " and ", ", ")) {
			t.Errorf("%s has the steps %v, and needs %s", id, k.steps, needs)
		}
		if note := mustKit(t, id, Order{}).instruction(foldCube, 0); strings.Contains(note, want) != (id == "lottery") {
			t.Errorf("%s, with paper dice, says %q", id, note)
		}
	}
}

func TestARealDieIsReadAsFewerFaces(t *testing.T) {
	if got := mustKit(t, "goose", Order{}).reading([]int{0, 1}); got != "read 1–3 as 0, read 4–6 as 1" {
		t.Error(got)
	}
}

func TestASpinnerIsPrintedAllTheSame(t *testing.T) {
	k := mustKit(t, "goose", Order{OwnDice: true})
	if k.designerOf(lot{Piece: catalog.Piece{Form: catalog.Die, Faces: []int{1, 2, 3, 4}}}) == nil {
		t.Error("no real die has four even faces, yet none is printed")
	}
}
