package board

import (
	"errors"
	"math"
	"strconv"

	"coffret/internal/spec"
)

// Wheel is a ring of squares, numbered clockwise from 0 at the top left, with spokes that meet on a hub.
// A yard lies outside the ring where each spoke begins.
type Wheel struct {
	spec.Pos
	Spokes []string `yaml:"spokes,required" doc:"A letter for each of 3 to 6 spokes. It names the spoke's yard, and with a number its squares from the ring inwards."`
	Arc    int      `yaml:"arc,required" min:"4" max:"40" doc:"Steps along the ring from one spoke to the next."`
	Spoke  int      `yaml:"spoke,required" min:"1" max:"20" doc:"Squares on a spoke, between the ring and the hub."`
	Hub    string   `yaml:"hub" default:"X" doc:"The name of the square in the middle."`
}

func (b *Board) addWheel() error {
	w := b.Layout.Wheel
	if w == nil {
		return nil
	}
	if len(w.Spokes) < 3 || len(w.Spokes) > 6 {
		return w.Fail("board.spokes")
	}
	const yardWidth, yardGap = 2.9, 0.6
	count := w.Arc * len(w.Spokes)
	radius := max(0.5/math.Sin(math.Pi/float64(count)), float64(w.Spoke+1))
	yardRadius := radius + yardGap + yardWidth/2
	angle := func(square int) float64 { return math.Pi * (2*float64(square)/float64(count) - 0.25) }
	half := radius + 0.5
	for i := range w.Spokes {
		sin, cos := math.Sincos(angle(i * w.Arc))
		half = max(half, yardRadius*max(math.Abs(sin), math.Abs(cos))+yardWidth/2)
	}
	at := func(name string, square int, distance float64) Cell {
		sin, cos := math.Sincos(angle(square))
		return Cell{Name: name, X: half + distance*sin, Y: half - distance*cos}
	}
	ring := make([]Cell, count)
	for i := range ring {
		ring[i] = at(strconv.Itoa(i), i, radius)
		ring[i].Tags = []string{"ring"}
	}
	first, err := b.addRing(ring)
	hub := len(b.Cells)
	err = errors.Join(err, b.add(w.Pos, at(w.Hub, 0, 0)))
	for i := 0; i < len(w.Spokes) && err == nil; i++ {
		spoke := make([]Cell, w.Spoke)
		for j := range spoke {
			spoke[j] = at(w.Spokes[i]+strconv.Itoa(j+1), i*w.Arc, radius*float64(w.Spoke-j)/float64(w.Spoke+1))
		}
		if err = b.addRun(first+i*w.Arc, spoke); err == nil {
			b.link(len(b.Cells)-1, hub)
			yard := at(w.Spokes[i], i*w.Arc, yardRadius)
			yard.W, yard.H = yardWidth, yardWidth
			err = b.addYard(w.Pos, yard, first+i*w.Arc)
		}
	}
	b.W, b.H = 2*half, 2*half
	return err
}
