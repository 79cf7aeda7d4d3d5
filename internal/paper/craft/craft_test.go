package craft

import (
	"slices"
	"testing"

	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

func pawns(count int, hue scene.Role) *sheet.Batch {
	pawn := scene.New(10, 40)
	pawn.Fill(scene.Rect(pawn.Box()), hue)
	pawn.Label(scene.Pt(5, 25), "Sam", scene.Type{Size: 8})
	return &sheet.Batch{Fronts: slices.Repeat([]*scene.Scene{pawn}, count), Panels: []sheet.Panel{{H: 5}, {H: 15}, {H: 15}, {H: 5}}}
}

func TestTheStripIsOfThePiecesThatComeInOne(t *testing.T) {
	bench := Bench{Glue: scene.New(1, 1), Scissors: scene.New(1, 1)}
	comic := bench.Stands([]*sheet.Batch{pawns(1, scene.Red), pawns(4, scene.Blue)})
	var hues [3][]scene.Role // Of each third of the comic.
	for item, m := range comic.All() {
		switch item := item.(type) {
		case scene.Text:
			t.Errorf("%q is still text", item.Text)
		case scene.Shape:
			third := min(2, int(3*m.Apply(scene.Pt(5, 25)).X/comic.W))
			if hue := item.Style.Fill; (hue == scene.Red || hue == scene.Blue) && !slices.Contains(hues[third], hue) {
				hues[third] = append(hues[third], hue)
			}
		}
	}
	if !slices.Equal(hues[0], []scene.Role{scene.Blue}) || len(hues[2]) != 2 {
		t.Errorf("the pictures show %v; the strip should be blue, and both should stand at the end", hues)
	}
}
