// Package figure is the geometry of matches laid end to end on a lattice: their names, the outlines that they make,
// and their drawings in text.
package figure

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// maxCoordinate is the greatest coordinate of a point, either way.
const maxCoordinate = 120

// Point is where matches meet; X runs to the right and Y down.
type Point struct{ X, Y int }

// Add is p moved n times by a step.
func (p Point) Add(step Point, n int) Point { return Point{p.X + n*step.X, p.Y + n*step.Y} }

// Short reports whether two digits name the point.
func (p Point) Short() bool { return min(p.X, p.Y) >= 0 && max(p.X, p.Y) <= MaxSide }

// String is two digits where they are enough, and else (x,y).
func (p Point) String() string {
	if p.Short() {
		return fmt.Sprintf("%d%d", p.X, p.Y)
	}
	return fmt.Sprintf("(%d,%d)", p.X, p.Y)
}

// The steps from a match's first end to its second.
var (
	down     = Point{0, 1}
	rising   = Point{1, -1}
	right    = Point{1, 0}
	allSteps = [...]Point{down, rising, right}
)

// Match is the place of one match. It is a number, so that it can stand where other games have a cell.
type Match = int

// span is the base in which a match packs its coordinates. It is more than twice maxCoordinate.
const span = 256

func matchFrom(p Point, step int) Match {
	return ((p.X+span/2)*span+p.Y+span/2)*len(allSteps) + step
}

// Ends are the points of a match, in the order in which they are written.
func Ends(m Match) [2]Point {
	at := m / len(allSteps)
	first := Point{at/span - span/2, at%span - span/2}
	return [2]Point{first, first.Add(allSteps[m%len(allSteps)], 1)}
}

// Names writes matches, such as "10-20 22-32".
func Names(matches ...Match) string {
	names := make([]string, len(matches))
	for i, m := range matches {
		ends := Ends(m)
		names[i] = ends[0].String() + "-" + ends[1].String()
	}
	return strings.Join(names, " ")
}

// Lattice is the pattern of points that matches lie on.
type Lattice uint8

// The lattices. On the triangular one, each row lies half a match to the right of the row above.
const (
	Square Lattice = iota
	Triangular
)

// Between is the match that joins two points, if they are neighbours.
func (l Lattice) Between(a, b Point) (Match, bool) {
	if max(a.X, a.Y, b.X, b.Y, -a.X, -a.Y, -b.X, -b.Y) > maxCoordinate {
		return 0, false
	}
	for i, step := range allSteps {
		switch {
		case step == rising && l == Square:
		case a.Add(step, 1) == b:
			return matchFrom(a, i), true
		case b.Add(step, 1) == a:
			return matchFrom(b, i), true
		}
	}
	return 0, false
}

// Place is where a point is drawn, in lengths of a match.
func (l Lattice) Place(p Point) (x, y float64) {
	if l == Square {
		return float64(p.X), float64(p.Y)
	}
	return float64(p.X) + float64(p.Y)/2, float64(p.Y) * math.Sqrt(3) / 2
}

// Figure is matches on a lattice.
type Figure struct {
	Lattice Lattice
	Matches []Match // In rising order.
}

// Has reports whether a match lies at a place.
func (f Figure) Has(m Match) bool {
	_, found := slices.BinarySearch(f.Matches, m)
	return found
}

// Toggled is the figure with some places changed: a match is lifted where one lies, and laid where none does.
func (f Figure) Toggled(places ...Match) Figure {
	matches := slices.DeleteFunc(slices.Concat(f.Matches, places), func(m Match) bool { return f.Has(m) && slices.Contains(places, m) })
	slices.Sort(matches)
	return Figure{f.Lattice, slices.Compact(matches)}
}

// Bounds are the least and the greatest coordinates of the figure's points.
func (f Figure) Bounds() (low, high Point) {
	low, high = Point{maxCoordinate, maxCoordinate}, Point{-maxCoordinate, -maxCoordinate}
	for _, m := range f.Matches {
		for _, p := range Ends(m) {
			low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
		}
	}
	return low, high
}

// Pieces are the parts that do not touch one another, the largest first.
func (f Figure) Pieces() (pieces [][]Match) {
	for rest := slices.Clone(f.Matches); len(rest) > 0; {
		var piece []Match
		reached := append(make([]Point, 0, 64), Ends(rest[0])[0])
		for size := -1; size < len(piece); {
			size = len(piece)
			rest = slices.DeleteFunc(rest, func(m Match) bool {
				ends := Ends(m)
				from, to := slices.Contains(reached, ends[0]), slices.Contains(reached, ends[1])
				switch {
				case !from && !to:
					return false
				case !from:
					reached = append(reached, ends[0])
				case !to:
					reached = append(reached, ends[1])
				}
				piece = append(piece, m)
				return true
			})
		}
		slices.Sort(piece)
		pieces = append(pieces, piece)
	}
	slices.SortStableFunc(pieces, func(a, b []Match) int { return len(b) - len(a) })
	return pieces
}

// Likeness is the same for all figures that differ only by a shift, a turn or a mirror.
func (f Figure) Likeness() string {
	turns, turn := 4, func(p Point) Point { return Point{-p.Y, p.X} }
	if f.Lattice == Triangular {
		turns, turn = 6, func(p Point) Point { return Point{-p.Y, p.X + p.Y} }
	}
	var images [][]Match
	for _, image := range []Figure{f, f.mapped(func(p Point) Point { return Point{p.Y, p.X} })} {
		for range turns {
			image = image.mapped(turn)
			low, _ := image.Bounds()
			images = append(images, image.mapped(func(p Point) Point { return p.Add(low, -1) }).Matches)
		}
	}
	return Names(slices.MinFunc(images, slices.Compare)...)
}

func (f Figure) mapped(to func(Point) Point) Figure {
	matches := make([]Match, len(f.Matches))
	for i, m := range f.Matches {
		ends := Ends(m)
		matches[i], _ = f.Lattice.Between(to(ends[0]), to(ends[1])) // Neighbours stay neighbours.
	}
	slices.Sort(matches)
	return Figure{f.Lattice, matches}
}
