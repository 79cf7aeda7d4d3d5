package paint

import (
	"cmp"
	"math"
	"slices"

	"coffret/internal/board"
	"coffret/internal/scene"
)

// owner is the side whose yard a cell is.
func (p *plan) owner(yard int) int {
	if home, ok := p.mark(yard, board.Home); ok {
		return home.Side
	}
	return slices.Index(p.board.Tagged("yard"), yard)
}

// berths is how many pieces a side has, and so how many places its yard shows.
func (p *Painter) berths(side int) (count int) {
	const usual, most = 4, 12
	for _, stock := range p.game.Profile.Stock {
		if stock.Side == side || stock.Side == 0 && side >= p.game.Seats {
			count = max(count, stock.Count)
		}
	}
	return min(cmp.Or(count, usual), most)
}

func (s *surface) yardBox(yard int) scene.Box { return scaled(s.extent(yard), s.unit) }

// slots lays out squares in a yard, in centred rows and as large as they can be.
func (s *surface) slots(yard, count int) (slots []scene.Box) {
	box := s.yardBox(yard)
	box = box.Inset(min(box.W, box.H) * 0.11)
	across, size := 1, 0.0
	for n := 1; n <= count; n++ {
		if fit := min(box.W/float64(n), box.H/math.Ceil(float64(count)/float64(n))); fit > size+1e-9 {
			across, size = n, fit
		}
	}
	rows := (count + across - 1) / across
	for i := range count {
		inRow := min(across, count-i/across*across)
		offset := scene.Pt((float64(i%across)-float64(inRow-1)/2)*box.W/float64(across), (float64(i/across)-float64(rows-1)/2)*box.H/float64(rows))
		slots = append(slots, square(box.Centre().Add(offset), min(size*0.96, s.unit*0.92)))
	}
	return slots
}

// yards paints each camp in its side's colour, with a marked place for every piece.
func (s *surface) yards() {
	for _, yard := range s.board.Tagged("yard") {
		side, box := s.owner(yard), s.yardBox(yard)
		hue, short := s.sideHue(side), min(box.W, box.H)
		s.Draw(scene.RoundRect(box, short*0.3), outlined(hue, s.line()*1.2))
		s.Draw(scene.RoundRect(box.Inset(short*0.06), short*0.24), outlined(hue.Pale(), s.line()*0.6))
		slots := s.slots(yard, s.berths(side))
		for _, slot := range slots {
			s.Draw(scene.Circle(slot.Centre(), slot.W*0.48), outlined(scene.Paper, s.line()*0.7))
			if !s.diagram {
				s.picture(s.Scene, s.symbol(side), hue, slot.Inset(slot.W*0.24))
			}
		}
		room := short
		for _, slot := range slots {
			room = min(room, distance(slot.Centre(), box.Centre())-slot.W/2)
		}
		if home, ok := s.mark(yard, board.Home); ok && room > s.unit*0.3 && !s.diagram {
			s.picture(s.Scene, home.Picture, hue, square(box.Centre(), room*2))
		}
	}
}

// lodge draws the pieces in a yard, one to a place.
func (s *surface) lodge(yard int, pieces []board.Piece) {
	for i, slot := range s.slots(yard, max(len(pieces), s.berths(s.owner(yard))))[:len(pieces)] {
		s.figurine(s.Scene, pieces[i], slot)
	}
}
