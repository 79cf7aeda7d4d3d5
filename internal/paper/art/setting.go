package art

import (
	"errors"
	"math"
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/ground/lang"
	"coffret/internal/ground/spec"
	"coffret/internal/paper/scene"
)

// Setting is the `scene` of a layout: one picture round the cells, behind them and over them.
type Setting struct {
	spec.Pos
	Stretch bool        `yaml:"stretch" doc:"It grows or shrinks to fit any board of the proportions of cells, so its lengths are in any unit."`
	Facing  bool        `yaml:"facing" doc:"The title is written again for the player opposite, turned about the centre of the cells."`
	Named   bool        `yaml:"named" doc:"The board has each cell's name beside it, for a puzzle whose solution cites them."`
	InRules bool        `yaml:"in-rules" doc:"The diagrams of the rules show it too, as far as it lies among the cells."`
	Light   []spec.Word `yaml:"light" doc:"Pictures that take turns to fill the light squares of a grid."`
	Dark    []spec.Word `yaml:"dark" doc:"Pictures that take turns to fill its dark squares, over their colour."`

	Themes    spec.Map[*spec.Node] `yaml:"themes" doc:"For another theme, the keys of the scene that differ in it."`
	Tiles     []spec.Word          `yaml:"tiles" doc:"Colours that take turns on the plain squares of a zigzag, which becomes a winding path, or on the dark squares of a chequered board, which become rounded patches, row by row from the bottom. The scene shows between them."`
	Stretches []Stretch            `yaml:"stretches" doc:"The landscapes that the tiles of a zigzag or a spiral, or the stones of a track, lead through, in their order."`
	Corners   bool                 `yaml:"corners" doc:"Every tile of a zigzag has its number in the top left corner, at one size, which leaves room for larger creatures. The turns are round, a few arrows point along each row, and the ends of ladders and snakes are marked."`
	Goal      *[3]float64          `yaml:"goal" min:"0" max:"300" doc:"Where the picture of a zigzag's goal goes, if not on its tile: x and y of its centre, and its size."`
	Landmarks []Landmark           `yaml:"landmarks" doc:"Drawings that take the place of the small pictures on the special squares of a spiral."`
	Routes    [][][2]float64       `yaml:"routes" min:"0" max:"300" doc:"The courses of ladders and snakes, each a list of [x, y] from the top left corner of the cells. One is followed if it begins on the square of a foot or a head, and ends on the square that this leads to."`

	Size  [2]float64  `yaml:"size,required" min:"10" max:"300" doc:"Its width and its height. All lengths of a scene are in tenths of a cell, from its top left corner."`
	Cells [4]float64  `yaml:"cells,required" min:"0" max:"300" doc:"Where the cells lie: x and y of their top left corner, their width and their height. A board of another size goes without the scene."`
	Title [4]float64  `yaml:"title,required" min:"0" max:"300" doc:"Where the title goes: x and y of its centre, its greatest width and its height."`
	Theme spec.Word   `yaml:"theme" doc:"The theme that it is drawn for; unless given, the game's own."`
	Back  []Shape     `yaml:"back" doc:"What lies behind the cells, from the back to the front: the shapes of a picture."`
	Front []Shape     `yaml:"front" doc:"What lies over the cells."`
	Along []spec.Word `yaml:"along" doc:"Small, pale pictures that take turns on the plain squares of a spiral, or on the light squares of a chequered board."`

	Whole [][4]float64 `yaml:"whole" min:"0" max:"300" doc:"What the seams of a large board should miss, such as a face: x and y of the top left corner of each, its width and its height."`

	Places [][2]float64 `yaml:"places" min:"0" max:"300" doc:"Where pieces stand in the yards of a scene that draws their places itself: x and y of the centre of each."`

	Draws  []Fixture `yaml:"draws" enum:"road,lanes,yards,places,ruling,camps,tiles" doc:"What the scene draws for itself, so that it is left out: the road, the bands under the home lanes, the yards, the places of the pieces in them, the tiles of a chequered board, the ruling and stars of a grid, or the colours and symbols of the camps on it."`
	Road   *Road     `yaml:"road" doc:"The band under the stones of a track; unless given, it is narrow and brown. The tiles of a zigzag have one only if it is given."`
	Paving Paving    `yaml:"paving" doc:"Pictures that stand for the stones of a track. Those of a list take turns, and their role side is the colour of the square's owner."`
}

const (
	tenths     = 10    // A scene's lengths in one cell.
	settingPen = 0.065 // A scene's outlines, as a share of their width in a picture.
)

// Stage is a scene that is ready to paint. Its lengths are in cell widths, from the top left corner of the cells.
type Stage struct {
	Borrowed    bool // It was drawn for another theme.
	Facing      bool
	Named       bool
	InRules     bool
	Light, Dark []spec.Word

	Tiles     []scene.Role
	Routes    [][]scene.Point
	Stretches []Stretch
	Sights    []Sight
	Corners   bool
	Goal      scene.Box // Empty if the goal's picture stays on its tile.

	Area, Title scene.Box
	Back, Front *scene.Scene
	Along       []spec.Word
	Places      []scene.Point
	Draws       []Fixture
	Road        *Road
	Paving      Paving

	Figures, Whole []scene.Box // For seams to miss: the pictures that it uses, and what it wants whole.
}

// stage checks a board's scene. It is nil if there is none, or if it was drawn for other cells.
func (l *Look) stage(b *board.Board, gameTheme string) (*Stage, error) {
	if b == nil || b.Layout.Scene == nil || b.Layout.Scene.Kind == spec.Null {
		return nil, nil
	}
	set, borrowed, err := l.setting(b.Layout.Scene, gameTheme)
	if err != nil {
		return nil, err
	}
	cells := scene.Box{X: set.Cells[0], Y: set.Cells[1], W: set.Cells[2], H: set.Cells[3]}
	whole := scene.Box{W: set.Size[0], H: set.Size[1]}
	title := scene.Around(scene.Pt(set.Title[0], set.Title[1]), set.Title[2], set.Title[3])
	if !whole.Contains(cells) || !whole.Contains(title) || title.W <= 2*title.H || title.H < 1 {
		return nil, set.Fail("art.scene-room", lang.Int("width", int(math.Round(b.W*tenths))), lang.Int("height", int(math.Round(b.H*tenths))))
	}
	unit := float64(tenths)
	if set.Stretch && cells.W >= 1 {
		unit = cells.W / b.W
	}
	toCells := scene.Translate(-cells.X, -cells.Y).Then(scene.Scale(1/unit, 1/unit))
	back, backFault := l.layer(set.Back, toCells)
	front, frontFault := l.layer(set.Front, toCells)
	sights, sightFault := l.sights(set.Landmarks)
	err = errors.Join(backFault, frontFault, sightFault, l.checkTrack(set))
	for _, name := range slices.Concat(set.Along, set.Light, set.Dark) {
		err = errors.Join(err, name.Wrap(l.Check(name.Text)))
	}
	for _, stretch := range set.Stretches {
		names := slices.Concat(stretch.Tiles, stretch.Along)
		for _, entry := range stretch.Scenes {
			names = append(names, entry.Value)
		}
		if stretch.Ground.Text != "" {
			names = append(names, stretch.Ground)
		}
		for _, name := range names {
			err = errors.Join(err, name.Wrap(l.Check(name.Text)))
		}
	}
	for _, tile := range set.Tiles {
		err = errors.Join(err, checkRole(tile))
	}
	if err != nil || math.Abs(cells.W-b.W*unit) > 1 || math.Abs(cells.H-b.H*unit) > 1 {
		return nil, err
	}
	return &Stage{
		Area: whole.Transform(toCells), Title: title.Transform(toCells), Back: back, Front: front, Along: set.Along,
		Figures: set.figures(toCells), Whole: set.whole(toCells), Places: set.places(toCells),
		Draws: set.Draws, Road: set.Road, Paving: set.Paving,
		Borrowed: borrowed, Facing: set.Facing, Named: set.Named, Light: set.Light, Dark: set.Dark,
		Tiles: set.tiles(), Routes: set.routes(), Stretches: set.Stretches, Sights: sights, InRules: set.InRules,
		Corners: set.Corners, Goal: set.goal(toCells),
	}, nil
}

func (set *Setting) goal(toCells scene.Matrix) scene.Box {
	if set.Goal == nil {
		return scene.Box{}
	}
	return scene.Around(scene.Pt(set.Goal[0], set.Goal[1]), set.Goal[2], set.Goal[2]).Transform(toCells)
}

func (set *Setting) places(toCells scene.Matrix) (points []scene.Point) {
	for _, at := range set.Places {
		points = append(points, scene.Around(scene.Pt(at[0], at[1]), 1, 1).Transform(toCells).Centre())
	}
	return points
}

// figures are the places of the pictures that a scene uses. The smallest and the largest are left out: a seam
// hardly harms the one, and cannot miss the other.
func (set *Setting) figures(toCells scene.Matrix) (boxes []scene.Box) {
	for _, shape := range slices.Concat(set.Back, set.Front) {
		for _, m := range shape.copies(scene.Rect(shape.place())) {
			if box := shape.place().Transform(m.Then(toCells)); shape.At != nil && box.W >= 0.7 && box.W <= 5 {
				boxes = append(boxes, box)
			}
		}
	}
	return boxes
}

func (set *Setting) whole(toCells scene.Matrix) (boxes []scene.Box) {
	for _, n := range set.Whole {
		boxes = append(boxes, scene.Box{X: n[0], Y: n[1], W: n[2], H: n[3]}.Transform(toCells))
	}
	return boxes
}

// layer draws shapes with one weight of line, whatever the size of the pictures among them.
func (l *Look) layer(shapes []Shape, place scene.Matrix) (*scene.Scene, error) {
	if len(shapes) == 0 {
		return scene.New(0, 0), nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	d, err := l.compile(Picture{Shapes: append([]Shape{}, shapes...), Side: spec.Word{Text: string(scene.Red)}}, nil) // Unlike a picture, a layer may be left out.
	if err != nil {
		return nil, err
	}
	s := scene.New(0, 0)
	s.Place(brush{l, d.side, settingPen}.paint(d), place)
	return s, nil
}

func (set Setting) tiles() (tiles []scene.Role) {
	for _, tile := range set.Tiles {
		tiles = append(tiles, roleOf(tile))
	}
	return tiles
}

func (set Setting) routes() [][]scene.Point {
	routes := make([][]scene.Point, len(set.Routes))
	for i, route := range set.Routes {
		for _, bend := range route {
			routes[i] = append(routes[i], scene.Pt(bend[0]/tenths, bend[1]/tenths))
		}
	}
	return routes
}
