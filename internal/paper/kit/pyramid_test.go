package kit

import (
	"testing"

	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

func TestTheRaceOfUrHasFourPyramids(t *testing.T) {
	if k := mustKit(t, "ur-race", Order{}); k.piecesOf(foldPyramid) != 4 || k.takes(foldCube) {
		t.Errorf("it has %d pyramids, and the steps %v", k.piecesOf(foldPyramid), k.steps)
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
