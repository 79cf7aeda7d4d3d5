package paint

import (
	"testing"

	"coffret/internal/builtin"
	"coffret/internal/games/board"
	"coffret/internal/paper/art"
)

func TestEveryTurnHasAnArrowAlongTheNextRow(t *testing.T) {
	p := painterIn(t, builtin.Catalog(), "snakes", art.Colour)
	s := p.surface(25, p.area)
	obstacles := s.obstacles()
	for cell := range len(p.board.Cells) - 2 {
		if p.place(cell).Y == p.place(cell+1).Y {
			continue
		}
		arrow := s.turnArrow(cell, obstacles)
		if len(arrow) == 0 || (arrow.Bounds().Centre().X > arrow[0].To.X) != (p.place(cell+2).X > p.place(cell+1).X) {
			t.Errorf("no arrow leads from %d to %d", cell, cell+2)
		}
	}
}

func TestTheLastTileBearsTheGamesWordForIt(t *testing.T) {
	for text := range painterIn(t, builtin.Catalog(), "snakes", art.Colour).Board(25).Texts() {
		if text.Text == "Finish" {
			return
		}
	}
	t.Error("the goal has no sign")
}

func TestOnlyACrowdOnTheStartWaitsOnTheJetty(t *testing.T) {
	p := painterIn(t, builtin.Catalog(), "snakes", art.Colour)
	for name, c := range map[string]struct {
		pieces []board.Piece
		crop   []int
		want   bool
	}{
		"a crowd":         {make([]board.Piece, 6), []int{0, 6}, true},
		"a pair":          {make([]board.Piece, 2), []int{0, 6}, false},
		"one has left":    {[]board.Piece{{}, {}, {Cell: 4}}, []int{0, 6}, false},
		"a narrow crop":   {make([]board.Piece, 6), []int{0, 2}, false},
		"the whole board": {make([]board.Piece, 6), nil, false},
	} {
		if got := p.jetty(View{Position: board.Position{Pieces: c.pieces}, Crop: c.crop, unnamed: true}) > 0; got != c.want {
			t.Errorf("%s: on the jetty: %t", name, got)
		}
	}
}

func TestAnArrowRunsBesideALadder(t *testing.T) {
	p := painterIn(t, builtin.Catalog(), "snakes", art.Colour)
	s := p.surface(1, p.area)
	for _, c := range p.courses() {
		if middle := s.arrow([]int{c.Cell, c.To}, 0.1).middle; c.Kind == board.Ladder && distance(middle, c.points[len(c.points)/2]) < 2*c.reach(0) {
			t.Errorf("the arrow hides the ladder from %d", c.Cell)
		}
	}
}

func TestANumberStepsAsideForALadder(t *testing.T) {
	p := painterIn(t, builtin.Catalog(), "snakes", art.Colour)
	s := p.surface(25, p.area)
	// A ladder crosses the top left corners of 4 and 57, and passes far from 2.
	for cell, moved := range map[int]bool{2: false, 4: true, 57: true} {
		if plate, _ := s.cornerPlate(cell); plate.Centre().X > s.centre(cell).X != moved {
			t.Errorf("the number %d lies at %v", cell, plate)
		}
	}
}
