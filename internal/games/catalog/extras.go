package catalog

import (
	"slices"

	"coffret/internal/ground/lang"
	"coffret/internal/ground/spec"
)

// Extra is a score sheet or a mat. Its texts may hold placeholders, such as {rounds} or one of the game's words.
type Extra struct {
	spec.Pos
	Sheet *ScoreSheet `yaml:"sheet" doc:"A score sheet, with a column for each player."`
	Mat   *Mat        `yaml:"mat" doc:"A mat or a card, drawn from its parts."`
}

// ScoreSheet is a table to write in.
type ScoreSheet struct {
	Rows    []ScoreRow  `yaml:"rows,required" doc:"Its rows, from the top."`
	Columns []spec.Word `yaml:"columns" doc:"The headings of columns that come before the players'."`
	Banner  []MatPart   `yaml:"banner" doc:"Parts drawn above the table, as on a mat 180 wide."`
	Games   int         `yaml:"games" default:"1" min:"1" max:"10" doc:"The most games that stand side by side in a player's column. It holds as many as leave room to write."`
	Total   bool        `yaml:"total" default:"true" doc:"It ends with a row for the totals."`
	Scene   *SheetScene `yaml:"scene" doc:"One picture round the table, in place of the border. The banner's parts are then drawn on it, in its millimetres."`
}

// SheetScene is the picture that a score sheet's table lies in. It shrinks if the paper is too small.
type SheetScene struct {
	Picture spec.Word  `yaml:"picture,required" doc:"The picture, whose numbers are millimetres from the sheet's top left corner."`
	Size    [2]float64 `yaml:"size,required" min:"60" max:"300" doc:"The sheet's width and height."`
	Title   [4]float64 `yaml:"title,required" min:"0" max:"300" doc:"Where the title goes: x and y of its centre, its greatest width and its height."`
	Table   [4]float64 `yaml:"table,required" min:"0" max:"300" doc:"The table's box: x and y of its top left corner, its width and its height. Rows stretch to fill it, and those that find no room go on to a plain sheet."`
}

// ScoreRow is one row of a score sheet, or several alike.
type ScoreRow struct {
	Label        spec.Word `yaml:"label,short" doc:"Its heading, in which {n} counts the repeats. Repeated rows are rounds unless it is given."`
	Repeat       spec.Word `yaml:"repeat" doc:"How many such rows there are: a number, or a placeholder such as {rounds}."`
	Combinations bool      `yaml:"combinations" doc:"It stands for a row for each of the rules' combinations, with its dice and points, and for those of their bonus."`
	Picture      spec.Word `yaml:"picture" doc:"A picture before the heading."`
	Dice         []int     `yaml:"dice" min:"0" max:"99" doc:"Faces of dice before the heading."`
	Hue          string    `yaml:"hue" enum:"red,orange,yellow,green,blue,purple,pink,brown,grey" doc:"Tints the heading."`
	Boxes        int       `yaml:"boxes" min:"0" max:"12" doc:"Small boxes in each player's cell, to tick or to write a digit in."`
	Height       float64   `yaml:"height" default:"9" min:"6" max:"60" doc:"Its height, in millimetres."`
}

// Mat is a drawing to play on. It shrinks if the paper is too small.
type Mat struct {
	Name      spec.Word    `yaml:"name" doc:"What the kit calls a sheet that helps but is not played on, in lower case and without an article. The rules do not list it among what is needed."`
	Size      [2]float64   `yaml:"size,required" min:"20" max:"400" doc:"Its width and height inside the border, in millimetres."`
	Card      bool         `yaml:"card" doc:"It has a light border and a small title, in place of a board's."`
	PerPlayer bool         `yaml:"per-player" doc:"Each player gets one."`
	Players   int          `yaml:"players" min:"1" max:"40" doc:"How many players have a place on a shared mat. More players get more mats."`
	Names     [][4]float64 `yaml:"names" min:"0" max:"400" doc:"The boxes in which the names of the game's people are written, seat by seat: x, y, width and height. Further copies go on with the next seats."`
	Scene     []spec.Word  `yaml:"scene" doc:"A picture in millimetres that fills the mat, in place of its border. Players' mats take several in turn."`
	Title     [4]float64   `yaml:"title" min:"0" max:"400" doc:"Where the title goes on a scene: x and y of its centre, its greatest width and its height."`
	Parts     []MatPart    `yaml:"parts" doc:"What is drawn, from the back to the front. A mat without a scene needs some."`
}

// IsAid reports whether play can do without the mat: it has a name of its own, grids for pencils, or sticks to mark.
func (m *Mat) IsAid() bool {
	return m.Name.Text != "" || slices.ContainsFunc(m.Parts, func(part MatPart) bool { return part.Grid || part.Sticks })
}

// MatPart is a box on a mat. Its panel is drawn first, then what it holds.
type MatPart struct {
	At           [4]float64   `yaml:"at,required" min:"-400" max:"800" doc:"Its box: x and y of the top left corner, the width and the height, in millimetres."`
	Panel        string       `yaml:"panel" enum:"box,round" doc:"The shape of a tinted place behind it, or of its squares."`
	Hue          []string     `yaml:"hue" enum:"red,orange,yellow,green,blue,purple,pink,brown,grey,white,black,side" doc:"Its colour; squares take several in turn. With side, each player's mat has a colour of its own."`
	Picture      spec.Word    `yaml:"picture" doc:"A picture, as large as the box allows."`
	Repeat       int          `yaml:"repeat" default:"1" min:"1" max:"40" doc:"How many of the picture stand side by side, each as high as the box."`
	Dice         []int        `yaml:"dice" min:"0" max:"99" doc:"Faces of dice, side by side."`
	Grid         bool         `yaml:"grid" doc:"The game's grid of squares, empty, to play on with pencils."`
	Combinations bool         `yaml:"combinations" doc:"The rules' combinations from the top down, each with its dice and its worth."`
	Sticks       bool         `yaml:"sticks" doc:"A stick of each kind that has a band, with its points and number. In a tall box they lie one below another, with bands of true size."`
	Text         spec.Word    `yaml:"text" doc:"One line of text, as large as the box allows."`
	Squares      spec.Word    `yaml:"squares" doc:"The numbers of squares that fill the box, such as 2, 4, 6 or 1..9 or a placeholder for a list."`
	Columns      int          `yaml:"columns" min:"1" max:"40" doc:"How many squares make a row; all of them unless given."`
	Winding      bool         `yaml:"winding" doc:"The squares form a path that turns at the end of each row."`
	Way          [][2]float64 `yaml:"way" min:"-400" max:"800" doc:"Points, each [x, y] from the box's corner. The squares are then as large as the box, and their centres lie evenly along the line through the points."`
	Tile         spec.Word    `yaml:"tile" doc:"A picture that each square is drawn as, in the square's colour; none leaves only its number."`
	Marked       spec.Word    `yaml:"marked" doc:"The numbers of the squares that stand out."`
	Mark         string       `yaml:"mark" default:"red" enum:"red,orange,yellow,green,blue,purple,pink,brown,grey" doc:"The colour of those squares."`
}

// Fill words a template with the game's facts and words.
func (t *Text) Fill(template spec.Word, args ...lang.Arg) (string, error) {
	if err := t.lengths.check(template); err != nil {
		return "", err
	}
	return t.format(template, slices.Concat(t.facts, args))
}
