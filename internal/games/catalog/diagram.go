package catalog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"coffret/internal/games/board"
	"coffret/internal/games/referee"
	"coffret/internal/ground/lang"
	"coffret/internal/ground/spec"
)

// Example is a few turns from a position.
type Example struct {
	spec.Pos
	Position string   `yaml:"position" doc:"Where it begins; the usual start unless given."`
	Turns    []string `yaml:"turns" doc:"Turns as a record writes them, without names. A turn that begins with 2: is the second player's."`
	Players  int      `yaml:"players" min:"1" max:"40" doc:"How many play; the fewest unless given."`
	Options  string   `yaml:"options" doc:"The options that it needs, as in a record."`
}

// Diagram is an example that illustrates a rule.
type Diagram struct {
	Example
	Rule      spec.Word   `yaml:"rule,required" doc:"The paragraph that it stands beside: a rule, a tell, tip, variants or differs. It is left out where that rule is not in force."`
	Show      string      `yaml:"show" default:"last" enum:"last,moves,position,turns" doc:"The last turn as an arrow, every legal move after the turns, the position reached, or the turns as a worked example."`
	Picks     string      `yaml:"picks" default:"squares" enum:"squares,boxes,rows,covers,calls,pieces" doc:"How a worked example draws what a dice player picks: as numbered squares, as boxes in which the throw is written, as rows that multiply it, as numbers that tokens cover, as a call, or as the pieces that the throw takes."`
	Throw     string      `yaml:"throw" doc:"The throw whose moves are shown."`
	Forbidden bool        `yaml:"forbidden" doc:"The last turn breaks the rule."`
	Crop      []spec.Word `yaml:"crop" doc:"Cells that bound the part of the board to draw; all of it unless given."`
	Strip     bool        `yaml:"strip" doc:"A crop that is one row of cells is drawn without the rows beside it, as wide as a column."`
	Names     bool        `yaml:"names" doc:"Writes the names or numbers on the cells, for a caption that refers to them. The numbers of a race's squares always show, and so do coordinates in your own diagrams."`
	Among     *[2]int     `yaml:"among" min:"1" max:"8" doc:"In a game of cards without a board, the columns and rows of cards that lie face down round those that are shown."`
	Mat       spec.Word   `yaml:"mat" doc:"A mat among the extras, which is drawn in place of the position."`
	Scene     spec.Word   `yaml:"scene" doc:"A picture in place of that mat's scene, to show it in the middle of a game."`
	Area      *[4]float64 `yaml:"area" min:"0" max:"400" doc:"The part of that mat to draw: x, y, width and height, in millimetres. All of it unless given. Without a mat, it is the part of the scene to draw in place of the position."`
	When      string      `yaml:"when" doc:"The options under which it is shown, such as king=flying."`
}

// Pictured reports whether it shows a mat or a scene, and not the position.
func (d Diagram) Pictured() bool { return d.Mat.Text != "" || d.Scene.Text != "" && d.Area != nil }

// leastArea is the least width and height of a close-up of a mat, in millimetres.
const leastArea = 20

// Figure is a diagram that the referee has replayed.
type Figure struct {
	Diagram
	ID      string
	Game    *Game          // With the diagram's players and options.
	State   referee.State  // What is drawn.
	Moves   []referee.Move // Its arrows.
	Fault   *referee.Fault // Of a forbidden turn.
	Refused referee.Turn   // That turn.
	Steps   []referee.Step
	Cells   []int // Those of Crop.
}

// addFamilyDiagrams adds those that the rules draw for themselves, unless the description has its own of the same name.
func (g *Game) addFamilyDiagrams() {
	for _, d := range g.Profile.Diagrams {
		if _, written := g.Diagrams.Get(d.ID); !written {
			example := Example{Pos: g.Pos, Position: d.Position, Turns: []string{d.Turn}}
			diagram := Diagram{Example: example, Rule: spec.Word{Text: d.Rule}, Show: "last", Crop: []spec.Word{{Text: d.Crop}}}
			g.Diagrams = append(g.Diagrams, spec.Entry[Diagram]{Pos: g.Pos, Key: d.ID, Value: diagram})
		}
	}
}

// Figures replays the diagrams that apply. Those that do not hold are left out, and reported in the error.
func (g *Game) Figures() ([]Figure, error) { return g.FiguresOf(g.Diagrams) }

// FiguresOf is Figures for some of the game's diagrams.
func (g *Game) FiguresOf(diagrams spec.Map[Diagram]) (figures []Figure, err error) {
	for _, entry := range diagrams {
		diagram := entry.Value
		when, fault := ParseSettings(diagram.When)
		_, inForce := g.Rule(diagram.Rule.Text)
		if fault == nil && (!inForce && !g.Tells(diagram.Rule.Text) || slices.ContainsFunc(when, func(s Setting) bool { return !slices.Contains(g.Settings, s) })) {
			continue
		}
		figure := Figure{Diagram: diagram, ID: entry.Key}
		inherited := g.Catalog.Files.own != nil && !g.Catalog.Files.IsOwn(diagram.Pos)
		if inherited && diagram.Rule.Text == DiffersID && g.Catalog.IsOwn(g.Original()) {
			continue // It goes with its game's differences, which are not inherited.
		}
		if inherited || g.Catalog.Files.own == nil {
			figure.Diagram = g.adapt(diagram)
		}
		if g.Board != nil && diagram.Mat.Text == "" && g.outgrows(diagram) {
			figure.Scene = spec.Word{}
		}
		if fault == nil {
			fault = figure.replay(g)
		}
		if fault == nil && inherited && !figure.asInAncestor(g, diagram) {
			fault = lang.M("catalog.diagram-differs")
		}
		if fault != nil {
			err = errors.Join(err, diagram.Wrap(fault))
			continue
		}
		figures = append(figures, figure)
	}
	return figures, err
}

// outgrows reports whether a diagram's picture is built in, and the user has changed what it shows: the turns, the rules or the board.
func (g *Game) outgrows(d Diagram) bool {
	own := g.Catalog.Files.IsOwn
	changed := func(node *spec.Node) bool { return node != nil && own(node.Pos) }
	return !own(d.Scene.Pos) && (own(d.Pos) || changed(g.Rules) || changed(g.Layout))
}

func (f *Figure) replay(g *Game) error {
	if extra, _ := g.Extras.Get(f.Mat.Text); f.Mat.Text != "" && extra.Mat == nil {
		return f.Mat.Unknown("spec.unknown-value", f.Mat.Text, g.Extras.Keys())
	}
	if f.Area != nil && min(f.Area[2], f.Area[3]) < leastArea {
		return lang.M("catalog.diagram-area", lang.Int("mm", leastArea))
	}
	game, verdict, err := g.Try(f.Example)
	if err != nil {
		return err
	}
	f.Game, f.State, f.Steps = game, verdict.State, verdict.Steps
	if err := f.judge(verdict); err != nil {
		return err
	}
	if game.Board != nil {
		if f.Cells, err = game.Board.Select(f.Crop...); err != nil {
			return err
		}
	}
	switch last := len(f.Steps) - 1; {
	case f.Forbidden:
		if legal := f.legalMoves(); len(legal) == 1 { // What had to be played instead.
			f.Moves = legal
		}
	case f.Show == "moves":
		f.Moves = f.legalMoves()
	case f.Show == "last" && last == 0:
		f.Moves = []referee.Move{f.Steps[0].Move}
		f.State, err = game.Referee.Start(f.Position)
	case f.Show == "last" && last > 0:
		f.Moves, f.State = []referee.Move{f.Steps[last].Move}, f.Steps[last-1].After
	}
	return err
}

// asInAncestor reports whether the turns of a built-in diagram do in a user's game what they do in the built-in game
// that it comes from. If they do not, the caption is no longer true.
func (f *Figure) asInAncestor(g *Game, original Diagram) bool {
	own := slices.IndexFunc(g.layers, g.Catalog.IsOwn)
	if own < 1 || len(f.Steps) == 0 {
		return true
	}
	ancestor, err := g.Catalog.Base().Open(g.layers[own-1], Choice{})
	if err != nil {
		return true
	}
	ancestor, verdict, err := ancestor.Try(ancestor.adapt(original).Example)
	return err != nil || slices.EqualFunc(f.Steps, verdict.Steps, func(a, b referee.Step) bool {
		return slices.Equal(f.Game.effects(a), ancestor.effects(b))
	})
}

// effects are where a turn led, what it took, and whether it ended the game.
func (g *Game) effects(step referee.Step) []string {
	effects := []string{strconv.FormatBool(step.After.Outcome().Over)}
	if g.Board == nil {
		return append(effects, fmt.Sprint(step.After.Scores()))
	}
	names := func(cells []int) (names []string) {
		for _, cell := range cells {
			if cell != board.Off {
				names = append(names, g.mirror(g.Board.Cells[cell].Name))
			}
		}
		return names
	}
	return slices.Concat(effects, names(step.Move.Path), slices.Sorted(slices.Values(names(step.Move.Taken))))
}

func (f *Figure) judge(verdict referee.Verdict) error {
	if len(verdict.Offences) == 0 {
		if f.Forbidden {
			return lang.M("catalog.diagram-legal")
		}
		return nil
	}
	offence := verdict.Offences[0]
	anyRule := f.Rule.Text == DiffersID // What differs may be any rule.
	if !f.Forbidden || offence.Rule != f.Rule.Text && !anyRule || offence.Ply != len(f.Turns) {
		return lang.M("catalog.diagram-illegal", lang.Str("turn", offence.Turn.Written), lang.Str("rule", cmp.Or(offence.Rule, "notation")))
	}
	f.Fault, f.Refused = offence.Fault, offence.Turn
	return nil
}

// legalMoves are those of the figure's state, for its throw.
func (f *Figure) legalMoves() []referee.Move {
	moves, _ := referee.Turns(f.State, referee.Plain(f.Throw)) // A bad throw allows nothing.
	return moves
}

// Try replays an example, in the game that its players and options make of this one.
func (g *Game) Try(example Example) (*Game, referee.Verdict, error) {
	options, err := ParseSettings(example.Options)
	if err == nil && (options != nil || g.Seats != cmp.Or(example.Players, g.Players.Min)) {
		g, err = g.Reopened(example.Players, options)
	}
	if err != nil {
		return nil, referee.Verdict{}, err
	}
	start, err := g.Referee.Start(example.Position)
	if err != nil {
		return nil, referee.Verdict{}, err
	}
	var record referee.Record
	for seat := range g.Seats {
		record.Players = append(record.Players, strconv.Itoa(seat+1))
	}
	for i, text := range example.Turns {
		seat := referee.Anyone
		if name, rest, named := strings.Cut(text, ": "); named && slices.Contains(record.Players, name) {
			seat, text = slices.Index(record.Players, name), rest
		}
		record.Turns = referee.ReadLine(record.Turns, text, seat, i+1, g.Profile.ManyPerLine)
	}
	return g, referee.Trace(start, record), nil
}

// Reopened is the game for another number of players (0 for the fewest), with further options.
// Its diagrams mostly ask for the same one, so each is opened once.
func (g *Game) Reopened(players int, options []Setting) (*Game, error) {
	if options == nil || g.NamedSeats() > 0 {
		players = cmp.Or(players, g.Players.Min)
	}
	open, _ := g.reopened.LoadOrStore(fmt.Sprint(players, options), sync.OnceValues(func() (*Game, error) {
		return g.Catalog.Open(g.ID, Choice{Players: players, Options: slices.Concat(g.Chosen, options)})
	}))
	return open.(func() (*Game, error))()
}
