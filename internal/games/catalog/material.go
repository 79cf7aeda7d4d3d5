package catalog

import (
	"cmp"

	"coffret/internal/ground/spec"
)

// Side is a colour or a camp.
type Side struct {
	spec.Pos
	Name    string    `yaml:"name,required,short" doc:"Its id, and the word that names it."`
	Colour  spec.Word `yaml:"colour" doc:"A hue of the palette; the name, unless given."`
	Symbol  spec.Word `yaml:"symbol" doc:"The plain shape that tells it from the others without colour."`
	Picture spec.Word `yaml:"picture" doc:"The picture on its pieces."`

	Faces spec.Map[[]spec.Word] `yaml:"faces" doc:"For a kind of disc, a picture that is its whole face, in place of the rim, the symbol and the badge. Several take turns on the printed pieces, and diagrams show the first. For a kind of hat, what each half of the cone shows: its tip is at [50, 0], and its collar begins 83 below."`
}

// Form is what is cut and folded to make a piece.
type Form string

// The forms of a piece.
const (
	Disc  Form = "disc"
	Pawn  Form = "pawn"
	Hat   Form = "hat"
	Block Form = "block"
	Token Form = "token"
	Card  Form = "card"
	Die   Form = "die"
	Band  Form = "band"
	Match Form = "match"

	Bean   Form = "bean" // Players bring these, so none is printed.
	Cup    Form = "cup"
	Trough Form = "trough"
)

// Words lists the forms.
func (Form) Words() []string {
	return spec.Words(Disc, Pawn, Hat, Block, Token, Card, Die, Band, Match, Bean, Cup, Trough)
}

// Piece is the look of one kind of piece. The rules say how many there are.
type Piece struct {
	spec.Pos
	Form    Form        `yaml:"form,short" default:"disc" doc:"What is cut and folded."`
	Picture spec.Word   `yaml:"picture" doc:"Its picture, in place of the side's, or a number to write on it."`
	Badge   spec.Word   `yaml:"badge" doc:"A small picture added to it, such as a crown."`
	Colour  spec.Word   `yaml:"colour" doc:"Its hue, when it belongs to no side."`
	Pattern string      `yaml:"pattern" default:"plain" enum:"plain,spiral,rings,diamonds,zigzag,dots" doc:"What tells a band from the others without colour."`
	Rings   int         `yaml:"rings" min:"1" max:"9" doc:"How many coloured rings mark a plain band. They are quicker to draw on a skewer than a pattern."`
	Back    spec.Word   `yaml:"back" doc:"What its other face shows: another kind of piece, or opponent for the other side's colour."`
	Size    float64     `yaml:"size" min:"0" max:"120" doc:"Its width in millimetres. Unless given, it follows the board's cells, or is the usual one of its form."`
	Share   int         `yaml:"share" min:"30" max:"100" doc:"Its width in hundredths of a cell, in place of the usual share for its form. On small cells it takes more, so that fingers can hold it."`
	Flat    bool        `yaml:"flat" doc:"It is flat unless another finish is asked for, as suits pieces that are many and never stack."`
	Most    int         `yaml:"most" min:"1" max:"999" doc:"The most that a kit prints for a side, where a game seldom uses all that the rules allow."`
	Least   int         `yaml:"least" min:"1" max:"999" doc:"The fewest that a kit prints for a side, where its sheets teach another game that takes more."`
	Count   int         `yaml:"count" min:"1" max:"400" doc:"In a game without rules, how many belong to nobody. Without count or each, players have one disc, pawn or hat each, and share one of anything else."`
	Each    int         `yaml:"each" min:"1" max:"100" doc:"In a game without rules, how many each player has."`
	Spares  *int        `yaml:"spares" min:"0" max:"20" doc:"How many a kit prints for a side beyond those needed, in place of the usual one or two."`
	Markers int         `yaml:"markers" min:"1" max:"6" doc:"How many each player gets, in a colour of their own, to keep score on a mat. The rules do not count them."`
	Looks   []spec.Word `yaml:"looks" doc:"For a disc, a token or a card without a label, pictures that are its whole face, and take turns on the printed pieces. A side's faces come first. For a pawn whose picture is the first of them, the figures that take turns."`
	Sets    []spec.Word `yaml:"sets" doc:"For cards with looks, the pictures on their backs. Each marks an equal share of the looks, in order."`
	Pyramid bool        `yaml:"pyramid" doc:"A die is a pyramid with two of its four tips marked, which count 1. It suits the faces 0 and 1."`
	Faces   []int       `yaml:"faces" min:"0" max:"99" doc:"The faces of a die; those of the rules unless given."`
}

// Printed is how many a kit holds, of a number that the rules allow.
func (p Piece) Printed(allowed int) int { return max(p.Needed(allowed), p.Least) }

// Needed is how many of them this game takes.
func (p Piece) Needed(allowed int) int { return min(allowed, cmp.Or(p.Most, allowed)) }

// Piece is the look of a kind of piece. A kind that the description leaves out is a plain disc.
func (g *Game) Piece(kind string) Piece {
	piece, _ := g.Pieces.Get(kind)
	piece.Form = cmp.Or(piece.Form, Disc)
	return piece
}
