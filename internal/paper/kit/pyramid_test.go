package kit

import (
	"testing"

	"coffret/internal/paper/art"
	"coffret/internal/paper/rules"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

func TestTheRaceOfUrHasFourPyramids(t *testing.T) {
	for id, cubes := range map[string]int{"ur": 1, "ur-race": 0} {
		k := mustKit(t, id, Order{})
		if k.piecesOf(foldPyramid) != 4 || k.piecesOf(foldCube) != cubes {
			t.Errorf("%s has %d pyramids and %d cubes", id, k.piecesOf(foldPyramid), k.piecesOf(foldCube))
		}
	}
}

func TestAPyramidIsMarkedAsOftenAsNot(t *testing.T) {
	// Three faces meet in each of four tips, so two marked tips take six of the twelve corners.
	marks := 0
	for item := range pyramidNet(26, scene.Blue).All() {
		if shape, ok := item.(scene.Shape); ok && shape.Style.Fill == art.Solid(scene.Yellow) {
			marks++
		}
	}
	if marks != 6 {
		t.Errorf("%d corners are marked", marks)
	}
}

func TestTheEasierGameComesBeforeTheRules(t *testing.T) {
	k := mustKit(t, "ur", Order{})
	front := frontPage{leaflet: rules.NewLeaflet(k.rules, sheet.A4)}
	material, rulePages := k.arrange(front)
	c := k.contentsOf(material, front, rulePages())
	if race, hunt := Runs(c.pages["the classic race"]), Runs(c.pages["rules"]); race != "2" || hunt != "4" {
		t.Errorf("the race is on page %s, and the rules on %s", race, hunt)
	}
	if out := must(k.All()); out.Sheets != c.sheets || len(out.Pages) != c.sheets {
		t.Errorf("%d sheets are announced, and %d printed", c.sheets, len(out.Pages))
	}
}
