package referee

import (
	"reflect"

	"coffret/internal/board"
	"coffret/internal/lang"
	"coffret/internal/spec"
)

// Family is a kind of rules: Go code that many games set up through YAML keys.
type Family struct {
	Name  string
	Keys  reflect.Type // The struct that its YAML is read into.
	Build func(Setup) (Rules, error)
}

// NewFamily declares a family whose YAML is a K.
func NewFamily[K any](name string, build func(K, Setup) (Rules, error)) Family {
	return Family{name, reflect.TypeFor[K](), func(setup Setup) (Rules, error) {
		keys, err := spec.Decode[K](setup.Source)
		if err != nil {
			return nil, err
		}
		return build(keys, setup)
	}}
}

// Setup is what a family builds one game from.
type Setup struct {
	Source  *spec.Node   // The rules, with options applied. Source.At gives a key's place for an error.
	Board   *board.Board // Nil when the game has no layout.
	Players int
	Sides   []string // The names of the game's sides; a piece's Side is an index into them.
}

// Rules are one game's rules, for a number of players. They never change, so goroutines share them.
type Rules interface {
	// Start is the state at a written position, or the usual start for "".
	Start(position string) (State, error)
	Profile() Profile
}

// Surveyor is rules that can tell which cells play never comes to, so that a description can be checked.
type Surveyor interface {
	Unreachable() []int
}

// Profile is what the rest of the program knows of a game's rules.
type Profile struct {
	Rules       []Rule        // The paragraphs in force, in reading order. The common ones may be left out.
	Facts       []lang.Arg    // The numbers and choices that the paragraphs name.
	Stock       []board.Stock // All that the kit must hold, without spares.
	Marks       []board.Mark
	Tables      []Table
	Puzzles     []Puzzle // The legal moves are then answers, which verdicts for people keep to themselves.
	SeatSides   []int    // Each seat's side; nil when seat i has side i.
	Chance      bool     // Dice, hidden cards or skill of hand decide, so there is no perft.
	Throws      bool     // A turn begins with a throw, which Moves needs.
	ManyPerLine bool     // Turns hold no spaces, and a line may have several.
}

// Section is a part of a game's rules.
type Section string

// The sections, in reading order.
const (
	Aim      Section = "aim"
	SetUp    Section = "setup"
	Play     Section = "play"
	End      Section = "end"
	Notation Section = "notation"
)

// Rule is a paragraph. Its first sentence states the rule, and verdicts quote it.
type Rule struct {
	ID      string
	Section Section
	Refuses bool // A Fault can name it.
}

// Table is a table that follows a paragraph.
type Table struct {
	Rule string
	Head []lang.Phrase
	Rows []Row
}

// Row is a row of a Table, with an optional picture before it.
type Row struct {
	Picture string
	Piece   string // A kind of band, whose pattern is the picture.
	Cells   []lang.Phrase
}

// The rules that Replay enforces in every game.
const (
	RuleTurnOrder = "turn-order"
	RuleGameOver  = "game-over"
	RuleClaim     = "claim"
	RuleResult    = "result"
)

// CommonRules are the paragraphs that Replay adds to a game that begins in this state.
func CommonRules(start State) []Rule {
	rules := []Rule{{RuleTurnOrder, Play, true}, {RuleGameOver, End, true}}
	if claimable(start, 0) != nil {
		rules = append(rules, Rule{RuleClaim, Notation, true})
	}
	return append(rules, Rule{RuleResult, Notation, true})
}
