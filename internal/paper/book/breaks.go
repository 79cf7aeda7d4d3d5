package book

import (
	"cmp"
	"slices"

	"coffret/internal/paper/page"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/typeset"
)

// betweenArticles is the space above an article that shares a page, in millimetres.
const betweenArticles = 7

// pictureSizes are the rungs by which diagrams are enlarged. Pages are broken with the first two, and filled with the others.
var pictureSizes = [...]float64{0.6, 0.9, 1.05, 1.2, 1.4, 1.7}

const breakingRungs = 2

// What makes one way of breaking pages worse than another. A hole costs the square of its share of the page.
const (
	costOfSmallPictures = 0.1
	costOfLowStart      = 0.04 // A complete game begins below another.
	costOfTurning       = 0.42 // A game lies on more pages than it needs.
	costOfScrap         = 0.25 // A game's first or last page has only a few lines of it.
	costOfBarePage      = 1.2  // A page has only the end of a game, and is about half empty, or more.
	scrap               = 32   // Millimetres.
)

// galleys is an article that is set once for each size of its pictures.
type galleys struct {
	*article
	banner *scene.Scene
	at     func(rung int) []typeset.Slice
}

func (v *volume) galleys(a *article) *galleys {
	blocks, width := v.blocks(a), v.Frame(0, 0).ColumnWidth()
	var set [len(pictureSizes)][]typeset.Slice
	at := func(rung int) []typeset.Slice {
		if set[rung] == nil {
			set[rung] = typeset.Galley(typeset.Measure{Width: width, Size: v.textSize(), Pictures: pictureSizes[rung] * v.Zoom(), Roomy: true}, blocks...)
		}
		return set[rung]
	}
	for rung := range breakingRungs { // Articles are made in parallel, but broken in turn.
		at(rung)
	}
	return &galleys{a, a.Banner(v.Area.W), at}
}

// spot is an article at a height on a page, measured from the top of the grid's area.
type spot struct {
	*galleys
	rung   int
	top    float64
	depths []typeset.Depth // Of its text on each page.
}

func (v *volume) frame(g *galleys, top float64) typeset.Frame {
	return v.Frame(top+g.banner.H+page.UnderHeading, 0)
}

func (v *volume) spot(g *galleys, rung int, top float64) spot {
	return spot{g, rung, top, v.frame(g, top).Depths(g.at(rung))}
}

// depth is that of the text on the last page.
func (s spot) depth() float64 { return s.depths[len(s.depths)-1].Longest }

// bottom is where the article ends on its last page.
func (s spot) bottom() float64 {
	if len(s.depths) > 1 {
		return s.depth()
	}
	return s.top + s.banner.H + page.UnderHeading + s.depth()
}

// starts reports whether enough of the article stands under its banner.
func (s spot) starts() bool {
	const fewLines = 20 // Millimetres.
	return s.top == 0 || len(s.depths) == 1 || s.depths[0].Longest > fewLines
}

func (v *volume) hole(height float64) float64 { return height * height / (v.Area.H * v.Area.H) }

// holes is the cost of the room that an article's columns leave: at the foot of a page, or beside a longer one.
func (v *volume) holes(s spot) (cost float64) {
	frame := v.frame(s.galleys, s.top)
	for i, d := range s.depths {
		room := d.Longest
		if i < len(s.depths)-1 {
			room = frame.Area(i).H
		}
		cost += v.hole(room - (d.Longest+d.Shortest)/2)
	}
	return cost
}

// cost is how bad a spot is for an article that needs so many pages.
func (v *volume) cost(s spot, needs int) float64 {
	cost := v.holes(s) + costOfTurning*float64(len(s.depths)-needs)/float64(needs)
	if s.rung == 0 {
		cost += costOfSmallPictures
	}
	if s.top > 0 && s.parent == nil {
		cost += costOfLowStart
	}
	if len(s.depths) > 1 && min(s.depth(), s.depths[0].Longest) < scrap {
		cost += costOfScrap
	}
	return cost
}

// layout is a way to place a chapter's articles up to one of them.
type layout struct {
	spot
	cost   float64
	before *layout
}

// runs finds the cheapest places for a chapter's articles. Each run begins a page.
func (v *volume) runs(articles []*galleys) (runs [][]spot) {
	var open []*layout
	for _, g := range articles {
		open = v.extended(open, g)
	}
	var run []spot
	for l, _ := v.closed(open); l != nil; l = l.before {
		if run = slices.Insert(run, 0, l.spot); l.top == 0 {
			runs, run = slices.Insert(runs, 0, run), nil
		}
	}
	return runs
}

// closed is the best layout after which the page stays empty, and what it costs then.
func (v *volume) closed(open []*layout) (best *layout, cost float64) {
	for _, l := range open {
		c := l.cost + v.hole(v.Area.H-l.bottom())
		if len(l.depths) > 1 && l.bottom() < 0.6*v.Area.H {
			c += costOfBarePage
		}
		if len(l.depths) > 1 && l.bottom() < scrap {
			c += costOfBarePage // Worse still: it has only a few lines.
		}
		if best == nil || c < cost {
			best, cost = l, c
		}
	}
	return best, cost
}

// extended is the ways to add an article, on a new page or below the last one. Of those that end alike, the cheapest is kept.
func (v *volume) extended(open []*layout, g *galleys) (next []*layout) {
	best, cost := v.closed(open)
	needs := len(v.spot(g, 0, 0).depths)
	for rung := range breakingRungs {
		s := v.spot(g, rung, 0)
		next = append(next, &layout{s, cost + v.cost(s, needs), best})
		for _, l := range open {
			if s := v.spot(g, rung, l.bottom()+betweenArticles); s.starts() && s.bottom() <= v.Area.H {
				next = append(next, &layout{s, l.cost + v.cost(s, needs), l})
			}
		}
	}
	const alike = 5 // Millimetres.
	end := func(l *layout) int { return int(l.bottom() / alike) }
	slices.SortStableFunc(next, func(a, b *layout) int { return cmp.Or(end(a)-end(b), cmp.Compare(a.cost, b.cost)) })
	return slices.CompactFunc(next, func(a, b *layout) bool { return end(a) == end(b) })
}
