package book

import (
	"sort"

	"coffret/internal/scene"
	"coffret/internal/sheet"
	"coffret/internal/typeset"
)

// smallestBody is the least size of the rules' text, in points.
const smallestBody = 9

// underHeading is the space between a page's heading and its text, in millimetres.
const underHeading = 3.5

// grid is where text goes on a paper.
type grid struct {
	paper sheet.Paper
	area  scene.Box
}

func (g grid) columns() int {
	switch {
	case g.area.W < 155:
		return 1
	case g.area.W < 235:
		return 2
	}
	return 3
}

// zoom is how much larger than on A4 things may be.
func (g grid) zoom() float64 { return max(1, g.area.W/215) }

// frame leaves room above and below the text of the first page.
func (g grid) frame(above, below float64) typeset.Frame {
	return typeset.Frame{Columns: g.columns(), Gutter: 6.5 * g.zoom(), Area: func(page int) scene.Box {
		area := g.area
		if page == 0 {
			area.Y, area.H = area.Y+above, area.H-above-below
		}
		return area
	}}
}

// ladder is the ways to set a game, from the tightest up: type and pictures grow together.
type ladder struct{ least, most float64 }

const ladderSteps = 16

func (l ladder) measure(step int, width float64) typeset.Measure {
	size := l.least + (l.most-l.least)*float64(step)/ladderSteps
	// Pictures grow by few steps, because each new width has to be drawn.
	pictures := 0.8 + 0.25*float64(int((size-smallestBody+0.6)/1.2))
	return typeset.Measure{Width: width, Size: size, Pictures: pictures}
}

// fewest is the least number of pages that blocks can take.
func (l ladder) fewest(frame typeset.Frame, blocks []typeset.Block) int {
	return frame.Pages(typeset.Galley(l.measure(0, frame.ColumnWidth()), blocks...))
}

// fill sets blocks as large as a number of pages allows.
func (l ladder) fill(frame typeset.Frame, blocks []typeset.Block, pages int) [][]typeset.Placed {
	galley := func(step int) []typeset.Slice { return typeset.Galley(l.measure(step, frame.ColumnWidth()), blocks...) }
	step := sort.Search(ladderSteps, func(step int) bool { return frame.Pages(galley(step+1)) > pages })
	return frame.Flow(galley(step))
}
