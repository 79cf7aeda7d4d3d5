package paint

import (
	"slices"
	"testing"

	"coffret/internal/builtin"
	"coffret/internal/games/board"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

func eachBoard(t *testing.T, test func(*testing.T, *Painter)) {
	eachGame(t, func(t *testing.T, p *Painter) {
		if p.board != nil {
			test(t, p)
		} else if p.BoardSpots(16) != nil || p.PositionSpots(View{}, 100) != nil {
			t.Error("a game without a board has cells")
		}
	})
}

// checkSpots wants each cell inside the scene, apart from the others, and found at and round its centre.
func checkSpots(t *testing.T, p *Painter, s *scene.Scene, spots Spots) {
	t.Helper()
	for i, spot := range spots {
		name, short := p.board.Name(spot.Cell), min(spot.Box.W, spot.Box.H)
		if !within(s.Box(), spot.Box) || !spot.Box.Inset(-tolerance).Holds(spot.Centre) {
			t.Fatalf("%s lies at %.1f round %.1f, in a scene of %.1f by %.1f", name, spot.Box, spot.Centre, s.W, s.H)
		}
		if slices.ContainsFunc(spots[:i], func(other Spot) bool { return distance(other.Centre, spot.Centre) < 1 }) {
			t.Fatalf("%s shares its centre", name)
		}
		for angle := 0.0; angle < 360; angle += 45 {
			for _, reach := range []float64{0, 0.35 * short} {
				point := spot.Centre.Add(scene.Polar(reach, angle))
				if cell, ok := spots.At(point); spot.Box.Holds(point) && (!ok || cell != spot.Cell) {
					t.Fatalf("%.1f mm from the centre of %s lies cell %d", reach, name, cell)
				}
			}
		}
	}
	if cell, ok := spots.At(scene.Point{}); ok {
		t.Errorf("cell %d is in the corner of the scene", cell)
	}
}

func TestEveryCellCanBeFound(t *testing.T) {
	eachBoard(t, func(t *testing.T, p *Painter) {
		printed, shown := p.BoardSpots(16), p.PositionSpots(View{}, 130)
		if len(printed) != len(p.board.Cells) || len(shown) != len(p.board.Cells) {
			t.Fatalf("of %d cells, %d are printed and %d shown", len(p.board.Cells), len(printed), len(shown))
		}
		checkSpots(t, p, p.Board(16), printed)
		checkSpots(t, p, p.Position(View{}, 130), shown)
	})
}

func TestPrintedNamesLieInTheirSpots(t *testing.T) {
	eachBoard(t, func(t *testing.T, p *Painter) {
		words := flatten(p.Board(20)).words
		for _, spot := range p.BoardSpots(20) {
			cell, name := p.board.Cells[spot.Cell], p.board.Name(spot.Cell)
			written := func(text string, box scene.Box) bool {
				return slices.ContainsFunc(words, func(w word) bool { return w.text == text && box.Holds(w.box.Centre()) })
			}
			if cell.IsYard() || written(name, spot.Box) {
				continue
			}
			if !written(name[:1], scene.Around(spot.Centre, 2, 9999)) || !written(name[1:], scene.Around(spot.Centre, 9999, 2)) {
				t.Fatalf("%s is not written at %.1f, nor are its coordinates in line with it", name, spot.Box)
			}
		}
	})
}

func TestAPieceIsPaintedWithinItsSpot(t *testing.T) {
	eachBoard(t, func(t *testing.T, p *Painter) {
		const width = 30 // Too small for names, which a piece would move.
		stock, last := p.game.Profile.Stock[0], len(p.board.Cells)-1
		for _, crop := range [][]int{nil, {last}} {
			empty := View{Crop: crop, unnamed: true}
			spots, ground := p.PositionSpots(empty, width), map[scene.Box]bool{}
			for _, shape := range flatten(p.Position(empty, width)).shapes {
				ground[anchors(shape.Path).Bounds()] = true
			}
			if !slices.ContainsFunc(spots, func(spot Spot) bool { return spot.Cell == last }) {
				t.Fatalf("cropped to %v, the last cell is missing", crop)
			}
			for i, spot := range spots {
				if spot.Cell != last && (crop != nil || i%23 != 0 && !p.board.Cells[spot.Cell].IsYard()) {
					continue
				}
				view, added := empty, 0
				view.Position.Pieces = []board.Piece{{Cell: spot.Cell, Side: stock.Side, Kind: stock.Kind, Label: stock.Label}}
				for _, shape := range flatten(p.Position(view, width)).shapes {
					if box := anchors(shape.Path).Bounds(); !ground[box] {
						if added++; !within(spot.Box, box) {
							t.Fatalf("the piece on %s reaches %.2f, out of %.2f", p.board.Name(spot.Cell), box, spot.Box)
						}
					}
				}
				if added == 0 {
					t.Fatalf("nothing is painted on %s", p.board.Name(spot.Cell))
				}
			}
		}
	})
}

func TestAnIdleSquareIsNoCell(t *testing.T) {
	p := painterIn(t, builtin.Catalog(), "draughts", art.Colour)
	spots := p.BoardSpots(20)
	a1, _ := p.board.Find("a1")
	b2, _ := p.board.Find("b2")
	if _, ok := spots.At(spots[a1].Centre.Add(scene.Pt(20, 0))); ok {
		t.Error("b1 is a cell")
	}
	if cell, _ := spots.At(spots[a1].Centre.Add(scene.Pt(11, -11))); cell != b2 || spots[a1].Round {
		t.Errorf("past the corner of a1 lies cell %d; round: %v", cell, spots[a1].Round)
	}
}

func TestASceneThatDrawsPlacesSaysWhereTheyAre(t *testing.T) {
	eachBoard(t, func(t *testing.T, p *Painter) {
		s := p.surface(16, p.area)
		if !s.sceneDraws(art.PlacesFixture) {
			return
		}
		s.berthed = p.look.Stage.Places
		for _, yard := range p.board.Tagged("yard") {
			if places := len(s.scenePlaces(yard)); places != max(4, s.berths(s.owner(yard))) {
				t.Errorf("%s has %d places", p.board.Name(yard), places)
			}
		}
	})
}

func TestADiagramWithTheSceneLodgesPawnsInItsPlaces(t *testing.T) {
	p := painterIn(t, builtin.Catalog(), "pachisi", art.Colour)
	for unnamed, want := range map[bool]int{true: 4, false: 0} { // A diagram with names goes without the scene.
		s := p.surface(16, p.area)
		s.diagram, s.view.unnamed = true, unnamed
		for _, yard := range p.board.Tagged("yard") {
			if places := len(s.scenePlaces(yard)); places != want {
				t.Errorf("unnamed %v: %s has %d of the scene's places, want %d", unnamed, p.board.Name(yard), places, want)
			}
		}
	}
}
