package catalog

import "coffret/internal/ground/spec"

// Chapters are the groups of games, in the order of the book.
var Chapters = []string{"draughts", "board", "races", "dice", "puzzles", "world"}

// TabledChapter is the chapter whose games differ so little that a whole book compares them in a table.
const TabledChapter = "world"

// Description is a game's YAML, with what it inherits.
type Description struct {
	spec.Pos
	Extends     spec.Word `yaml:"extends" doc:"The game that this one differs from. Mappings merge, lists replace and null removes."`
	Edition     bool      `yaml:"edition" doc:"It is the game that it extends, in other dress: it keeps that game's title, summary, tip and story, and tells of no differences. Never inherited."`
	StandsAlone bool      `yaml:"stands-alone" doc:"It keeps a card of its own in the gallery, where built-in variants fold under their first ancestor. Never inherited."`
	Billing
	Theme     spec.Word `yaml:"theme" default:"classic" doc:"The theme that dresses the game unless another is asked for."`
	Emblem    spec.Word `yaml:"emblem" doc:"The picture that stands for the game, beside its title."`
	Cover     spec.Word `yaml:"cover" doc:"A picture 100 wide and 70 high for the first page of the large kit and the lid of its box. A game of yours that names an emblem does not inherit a built-in one."`
	Size      Size      `yaml:"size" enum:"large,compact" doc:"The size of the kit unless another is asked for. Large has cards of 45 mm or more and cells of 25 mm or more, or from age 6 of 21 mm where that keeps the board to four sheets. It is the default for age 5 or under."`
	LargeCell float64   `yaml:"large-cell" min:"25" max:"60" doc:"Wider cells for the large kit, in millimetres, where pieces must stand side by side. One set has them if its board then takes four sheets or fewer."`
	Compact   int       `yaml:"compact-scale" default:"100" min:"40" max:"100" doc:"In the compact kit, the size of the mats, and of the cards that lie on them, in hundredths of the size that is described."`

	Rules  *spec.Node `yaml:"rules" doc:"The name of a file in rules/, or keys that are laid over the inherited rules. With family or extends among them, nothing is inherited from the parent game. Without this key the game has no referee, and its text tells how to play."`
	Layout *spec.Node `yaml:"layout" doc:"The name of a file in layouts/, or keys that are laid over the inherited layout. With extends among them, nothing is inherited from the parent game."`

	Sides  []Side          `yaml:"sides" doc:"The colours or camps that players take."`
	People []Person        `yaml:"people" doc:"Who plays, in the order of the seats. With names, that many play unless another number is asked for."`
	Pieces spec.Map[Piece] `yaml:"pieces" doc:"The look of each kind of piece that the rules use."`
	Needs  []spec.Word     `yaml:"needs" doc:"What players need besides the kit, each one of the game's words."`

	Pictures spec.Map[*spec.Node] `yaml:"pictures" doc:"The game's own pictures by name, each written like a file of layouts/pictures/."`
	Extras   spec.Map[Extra]      `yaml:"extras" doc:"The score sheets and mats of the kit, by name."`

	Options       spec.Map[Option]     `yaml:"options" doc:"What players can choose with --option."`
	Formats       Formats              `yaml:"formats" doc:"The record files that mean this game. Never inherited."`
	Page          Outline              `yaml:"page" doc:"The order of the rules on the page. An item is one printed paragraph: ids with spaces between, and + before a tell. A list replaces the inherited one, and takes its ids out of the others."`
	DiffersCovers []string             `yaml:"differs-covers" doc:"The rules, tells and notes whose changes the text's differs tells. Beside its parent, a book prints every other that is not the parent's. Never inherited."`
	Diagrams      spec.Map[Diagram]    `yaml:"diagrams" doc:"Examples for the rules, which the referee replays."`
	Text          spec.Map[*spec.Node] `yaml:"text" doc:"The game's text by language, in place of the files LANG.yaml."`
}

// Size is one of the two sizes in which every kit comes.
type Size string

// The sizes.
const (
	Large   Size = "large"
	Compact Size = "compact"
)

// Other is the size that this one is not.
func (s Size) Other() Size {
	if s == Large {
		return Compact
	}
	return Large
}

// SmallHands is the age up to which a game needs to be Large.
const SmallHands = 5

// UsualSize is the size that the description gives, or else the one that suits its age.
func (d *Description) UsualSize() Size {
	switch {
	case d.Size != "":
		return d.Size
	case d.Age <= SmallHands:
		return Large
	}
	return Compact
}

// Billing is the keys that help people to choose a game.
type Billing struct {
	Chapter string  `yaml:"chapter" default:"board" enum:"draughts,board,races,dice,puzzles,world" doc:"Where the game stands in the list and the book."`
	Players Players `yaml:"players,required" doc:"How many can play."`
	Age     int     `yaml:"age" default:"6" min:"1" max:"99" doc:"The least age, in years."`
	Minutes int     `yaml:"minutes" default:"15" min:"1" max:"999" doc:"How long a game takes."`
}

// Players is the number of players.
type Players struct {
	Min  int  `yaml:"min,required,short" min:"1" max:"40" doc:"The fewest."`
	Max  int  `yaml:"max" min:"1" max:"40" doc:"The most; the same as min unless given."`
	More bool `yaml:"more" doc:"Any number can play, up to 40; max is then what a kit prints for."`
	Solo bool `yaml:"solo" doc:"One player may also practise alone, though the game is listed from min."`

	Except []int `yaml:"except" min:"2" max:"39" doc:"Numbers between min and max that cannot play, such as 5 on a star."`
}

// Formats says which record files mean a game.
type Formats struct {
	GameTypes   []int        `yaml:"game-types" doc:"PDN GameType numbers. The first is the one written."`
	Variants    []string     `yaml:"variants" doc:"Values of the PDN tag Variant."`
	CaptureSign string       `yaml:"capture-sign" default:"x" enum:"x,:,-" doc:"What PDN writes between the squares of a capture for this GameType. All are always read."`
	Files       []string     `yaml:"files" doc:"Kinds of file that name no game and are taken to be this one."`
	OtherGames  []string     `yaml:"other-games" doc:"Words by which a Variant names a game, even one that the catalog lacks. An unknown Variant without any is taken for an opening."`
	Rules       []NamedRules `yaml:"rules" doc:"The values of SGF's RU that this game can referee. Any other is unsupported."`
}

// NamedRules is a set of rules as record files call it.
type NamedRules struct {
	Names   []string `yaml:"names,required" doc:"What the files call these rules."`
	Options string   `yaml:"options" doc:"The options that they mean, as in a record."`
}
