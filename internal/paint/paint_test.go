package paint

import (
	"math"
	"os"
	"slices"
	"strconv"
	"testing"

	"coffret/internal/art"
	"coffret/internal/board"
	"coffret/internal/catalog"
	"coffret/internal/lang"
	"coffret/internal/referee"
	"coffret/internal/scene"
)

const tolerance = 0.01

func painterIn(t testing.TB, c *catalog.Catalog, id, ink string) *Painter {
	t.Helper()
	game, err := c.Open(id, catalog.Choice{Most: true})
	if err != nil {
		t.Fatal(err)
	}
	text, _ := game.Text(lang.English()) // Missing paragraphs are the conformance tests' concern.
	look, err := art.ForGame(game, "", ink)
	if err != nil {
		t.Fatal(err)
	}
	return New(game, text, look)
}

var painters = map[string]*Painter{}

// eachGame tests the catalog, and the boards of other shapes and sizes in testdata.
func eachGame(t *testing.T, test func(*testing.T, *Painter)) {
	c, err := catalog.With(os.DirFS("testdata/games"), "testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, id := range c.IDs() {
		t.Run(id, func(t *testing.T) {
			if painters[id] == nil {
				painters[id] = painterIn(t, c, id, art.Colour)
			}
			test(t, painters[id])
		})
	}
}

// word is a text as it lies on the page.
type word struct {
	text string
	box  scene.Box
	size float64
}

// page is a scene without its groups.
type page struct {
	words  []word
	shapes []scene.Shape
	loose  []scene.Box // The bounds of the shapes that nothing clips.
}

func flatten(s *scene.Scene) *page {
	p := &page{}
	p.add(s, scene.Identity, false)
	return p
}

func (p *page) add(s *scene.Scene, m scene.Matrix, clipped bool) {
	for _, item := range s.Items {
		switch item := item.(type) {
		case scene.Group:
			p.add(item.Scene, item.Transform.Then(m), clipped || item.Clip != nil)
		case scene.Shape:
			item.Path = item.Path.Transform(m)
			if p.shapes = append(p.shapes, item); !clipped {
				p.loose = append(p.loose, anchors(item.Path).Bounds())
			}
		case scene.Text:
			w, h := item.Type.Width(item.Text), item.Type.CapHeight()
			box := scene.Rect(scene.Box{X: item.At.X - w*float64(item.Type.Align), Y: item.At.Y - h, W: w, H: h})
			p.words = append(p.words, word{item.Text, box.Transform(m).Bounds(), item.Type.Size * m.Factor()})
		}
	}
}

// anchors drops a path's control points, which lie off it.
func anchors(path scene.Path) (line scene.Path) {
	for _, segment := range path {
		line = line.LineTo(segment.To)
	}
	return line
}

func within(outer, inner scene.Box) bool {
	outer = outer.Inset(-tolerance)
	return holds(outer, corners(inner)[0]) && holds(outer, corners(inner)[2])
}

// checkPrintable wants everything inside the scene, in known roles, and no text small or on top of another.
func checkPrintable(t *testing.T, p *Painter, what string, s *scene.Scene) *page {
	t.Helper()
	flat := flatten(s)
	for _, box := range flat.loose {
		if !within(s.Box(), box) {
			t.Fatalf("%s: a shape at %.1f leaves the scene of %.1f by %.1f", what, box, s.W, s.H)
		}
	}
	for _, shape := range flat.shapes {
		for _, role := range []scene.Role{shape.Style.Fill, shape.Style.Stroke} {
			if _, known := p.look.Palette.Swatches[role]; role != "" && !known {
				t.Fatalf("%s: the palette has no role %q", what, role)
			}
		}
		if box := shape.Path.Bounds(); math.IsNaN(box.X + box.Y + box.W + box.H) {
			t.Fatalf("%s: a shape has no place", what)
		}
	}
	for i, w := range flat.words {
		if w.size < MinType-tolerance || !within(s.Box(), w.box) {
			t.Fatalf("%s: %q is %.1f pt at %.1f, in a scene of %.1f by %.1f", what, w.text, w.size, w.box, s.W, s.H)
		}
		for _, other := range flat.words[:i] {
			if overlap(w.box, other.box) {
				t.Fatalf("%s: %q overprints %q", what, w.text, other.text)
			}
		}
	}
	return flat
}

// checkLabelled wants each cell's name on it, or its letter in line with it and its number in line with it.
func checkLabelled(t *testing.T, what string, b *board.Board, flat *page, origin scene.Point, unit float64) {
	t.Helper()
	for i, cell := range b.Cells {
		centre := origin.Add(scene.Pt(cell.X, cell.Y).Mul(unit))
		written := func(text string, across, down float64) bool {
			return slices.ContainsFunc(flat.words, func(w word) bool {
				return w.text == text && holds(scene.Around(centre, across*unit, down*unit), w.box.Centre())
			})
		}
		reach := 1.0
		if cell.Has("goal") {
			reach = 2.2
		}
		if !cell.IsYard() && !written(b.Name(i), reach, reach) && (cell.Number > 0 || !written(cell.Name[:1], 0.1, 999) || !written(cell.Name[1:], 999, 0.1)) {
			t.Fatalf("%s: cell %s has no label", what, b.Name(i))
		}
	}
}

// fieldOrigin finds where the board's corner lies: the last group of a scene that holds cells is placed there.
func fieldOrigin(s *scene.Scene) (origin scene.Point) {
	for _, item := range s.Items {
		if group, ok := item.(scene.Group); ok && group.Scene.W == 0 {
			origin = group.Transform.Apply(scene.Point{})
		}
	}
	return origin
}

func checkBoard(t *testing.T, p *Painter, cell float64) {
	t.Helper()
	what, b := "cells of "+strconv.Itoa(int(cell)), p.Board(cell)
	if w, h := p.BoardSize(cell); w != b.Scene.W || h != b.Scene.H {
		t.Errorf("%s: the board is %g by %g, and was announced as %g by %g", what, b.Scene.W, b.Scene.H, w, h)
	}
	flat := checkPrintable(t, p, what, b.Scene)
	checkLabelled(t, what, p.board, flat, fieldOrigin(b.Scene), cell)
	for _, seams := range [][]float64{b.SeamsX, b.SeamsY} {
		if len(seams) < 2 || !slices.IsSorted(seams) {
			t.Errorf("%s: the seams are %.1f", what, seams)
		}
	}
}

func TestBoardsAreLabelledAndPrintable(t *testing.T) {
	eachGame(t, func(t *testing.T, p *Painter) {
		if p.board == nil {
			return
		}
		for _, cell := range []float64{10, 16, 45} {
			checkBoard(t, p, cell)
		}
	})
}

func TestFiguresFacesAndCoversArePrintable(t *testing.T) {
	eachGame(t, func(t *testing.T, p *Painter) {
		figures, _ := p.game.Figures()
		for _, figure := range figures {
			for _, width := range []float64{35, 80} {
				s := p.Figure(figure, width)
				switch {
				case s == nil && figure.Show != "turns" && figure.Game.Board != nil:
					t.Errorf("%s is not drawn", figure.ID)
				case s != nil && (figure.Show == "turns" || s.W != width):
					t.Errorf("%s, which shows %s, is drawn %g wide", figure.ID, figure.Show, s.W)
				case s != nil:
					checkPrintable(t, p, figure.ID, s)
				}
			}
		}
		for _, stock := range p.game.Profile.Stock {
			checkPrintable(t, p, stock.Kind, p.Face(stock.Kind, stock.Side, stock.Label, 14))
		}
		checkPrintable(t, p, "cover", p.Cover(30))
	})
}

func TestAFullWidthPositionNamesEveryCell(t *testing.T) {
	eachGame(t, func(t *testing.T, p *Painter) {
		start, err := p.game.Referee.Start("")
		if err != nil || p.board == nil {
			return
		}
		const width = 180
		s := p.Position(View{Position: start.Position()}, width)
		origin := fieldOrigin(s)
		unit := (width - origin.X) / p.area.Right()
		checkLabelled(t, "position", p.board, checkPrintable(t, p, "position", s), origin, unit-0.3/p.area.Right())
	})
}

func TestPlacesOffTheBoardAreIgnored(t *testing.T) {
	eachGame(t, func(t *testing.T, p *Painter) {
		odd := []int{board.Off, 0, 0, board.MaxCells}
		view := View{Moves: []referee.Move{{Path: odd, Taken: odd}, {}}, Forbidden: odd, Highlight: odd, Crop: odd}
		view.Position.Pieces = []board.Piece{{Cell: board.Off, Side: 99, Kind: "unknown"}, {Side: board.Neutral}}
		checkPrintable(t, p, "position", p.Position(view, 60))
	})
}

func TestSquaresMeasureTheCellAndSeamsFollowThem(t *testing.T) {
	const cell = 20
	b := painterIn(t, catalog.Builtin(), "draughts-christmas", art.Colour).Board(cell)
	onSeam := func(seams []float64, at float64) bool {
		return slices.ContainsFunc(seams, func(seam float64) bool { return math.Abs(seam-at) < tolerance })
	}
	count := 0
	for _, shape := range flatten(b.Scene).shapes {
		if shape.Style.Fill != scene.Dark {
			continue
		}
		for outline := range slices.Chunk(shape.Path, len(scene.Rect(scene.Box{}))) {
			box := outline.Bounds()
			if count++; math.Abs(box.W-cell) > tolerance || math.Abs(box.H-cell) > tolerance || !onSeam(b.SeamsX, box.X) || !onSeam(b.SeamsY, box.Y) {
				t.Errorf("a square lies at %.2f, with seams at %.2f and %.2f", box, b.SeamsX, b.SeamsY)
			}
		}
	}
	if count != 50 || len(b.SeamsX) != 11 || len(b.SeamsY) != 11 {
		t.Errorf("%d dark squares, %d and %d seams", count, len(b.SeamsX), len(b.SeamsY))
	}
}

func TestTenSquaresOf16mmFitOneSheet(t *testing.T) {
	if w, h := painterIn(t, catalog.Builtin(), "draughts-christmas", art.Colour).BoardSize(16); w > 194 || h > 240 {
		t.Errorf("the board is %g by %g", w, h)
	}
}

func TestDiceShowTheirPips(t *testing.T) {
	p := painterIn(t, catalog.Builtin(), "draughts", art.Mono)
	for face := range 7 {
		if pips := len(flatten(p.Die(face, scene.Red, 20)).shapes) - 1; pips != face {
			t.Errorf("face %d has %d pips", face, pips)
		}
	}
	if words := flatten(p.Die(12, "", 20)).words; len(words) != 1 || words[0].text != "12" {
		t.Errorf("face 12 says %v", words)
	}
}

func BenchmarkBoards(b *testing.B) {
	for _, id := range []string{"draughts-christmas", "halma", "goose", "snakes", "hats", "barricade"} {
		b.Run(id, func(b *testing.B) {
			p := painterIn(b, catalog.Builtin(), id, art.Colour)
			for b.Loop() {
				p.Board(16)
			}
		})
	}
}
