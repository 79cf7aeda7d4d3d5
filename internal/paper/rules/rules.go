// Package rules gathers what there is to say about one game.
// It is set on pages, written as HTML, or wrapped for a terminal.
package rules

import (
	"fmt"
	"strconv"
	"strings"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/games/diagram"
	"coffret/internal/games/referee"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/art"
	"coffret/internal/paper/paint"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/typeset"
)

// Rules is one game's complete rules, in reading order. It never changes, so goroutines share it.
type Rules struct {
	Game     *catalog.Game
	Text     *catalog.Text
	Look     *art.Look
	Painter  *paint.Painter
	Facts    []Fact
	Sections []Section // The family's page.
	Asides   []Section // What only the referee needs.

	notation bool // See WithNotation.
	saysHow  bool // The game's own text says how it differs.
}

// Fact is the number of players, the age or the duration.
type Fact struct {
	Icon  string
	Short string // Beside the icon, or under a column's head.
	Long  string // Without the icon.
}

// Of gathers a game's rules. Diagrams that do not hold under its options are left out.
func Of(game *catalog.Game, text *catalog.Text, look *art.Look) *Rules {
	return gather(&Rules{Game: game, Text: text, Look: look, Painter: paint.New(game, text, look).Plain()})
}

// WithNotation is the same rules for those who write games down: pictures name their cells, and a leaflet has the asides.
func (r *Rules) WithNotation() *Rules {
	return gather(&Rules{Game: r.Game, Text: r.Text, Look: r.Look, Painter: paint.New(r.Game, r.Text, r.Look), notation: true})
}

func (r *Rules) say(key string, args ...lang.Arg) string { return r.Text.Lang.Say(key, args...) }

// Anchor names the paragraph of a game's rule, in PDF and in HTML. A game's own anchor is its id.
func Anchor(game, rule string) string { return game + "--" + rule }

func (r *Rules) summary() typeset.Text { return typeset.Parse(r.Text.Summary) }

func (r *Rules) facts() []Fact {
	g := r.Game
	players := strconv.Itoa(g.Players.Min)
	if g.Players.More {
		players += "+"
	} else if listed := g.Players.Listed(); listed != nil {
		players = strings.Join(listed, ", ")
	} else if g.Players.Max > g.Players.Min {
		players += "–" + strconv.Itoa(g.Players.Max)
	}
	age, minutes := lang.Int("n", g.Age), lang.Int("n", g.Minutes)
	return []Fact{
		{"players", players, r.say("rules.players-long", lang.Bool("more", g.Players.More), lang.Int("min", g.Players.Min), lang.Str("range", players), lang.Int("n", g.Players.Limit()))},
		{"age", strconv.Itoa(g.Age) + "+", r.say("rules.age-long", age)},
		{"duration", r.say("rules.minutes-short", minutes), r.say("rules.minutes-long", minutes)},
	}
}

// illustrate adds the tables and the diagrams of one paragraph to a part.
func (r *Rules) illustrate(part *Part, id string, figures []catalog.Figure) {
	for _, table := range r.Game.Profile.Tables {
		if table.Rule == id {
			part.Tables = append(part.Tables, r.table(table))
		}
	}
	for _, figure := range figures {
		switch {
		case figure.Rule.Text != id:
		case figure.Show == "turns":
			part.Tables = append(part.Tables, r.example(figure))
		case figure.Game.Board != nil || r.Painter.Figure(figure, UsualFigure) != nil:
			part.Figures = append(part.Figures, r.figure(figure))
		}
	}
}

func (r *Rules) figure(source catalog.Figure) Figure {
	figure := Figure{
		Caption: typeset.Parse(r.Text.Caption(source.ID)),
		Cells:   r.Painter.Span(source),
		CloseUp: len(source.Cells) > 0 && !source.Pictured(),
		Strip:   source.Strip,
		Stacks:  r.Painter.ShowsStacks(source),
		subject: subjectOf(source),
		Draw:    func(width float64) *scene.Scene { return r.Painter.Figure(source, width) },
	}
	if figure.Cells.W > 0 && !figure.Stacks { // The view from the side does not grow with the width.
		figure.Height = func(width float64) float64 { return r.Painter.Height(source, width) }
	}
	if source.Game.Board != nil && (source.Show == "position" || figure.Stacks || source.Pictured()) && !source.Forbidden { // Characters cannot show arrows.
		reached := source.State
		if len(source.Steps) > 0 {
			reached = source.Steps[len(source.Steps)-1].After
		}
		figure.Lines = func() []string { return diagram.Lines(source.Game, r.Text, reached.Position(), nil) }
	}
	return figure
}

// subjectOf is the moves that a diagram shows, or else its position.
func subjectOf(figure catalog.Figure) string {
	var paths []string
	for _, move := range figure.Moves {
		for _, cell := range move.Path {
			if b := figure.Game.Board; b != nil && cell != board.Off { // Names stay the same on a larger board.
				paths = append(paths, b.Cells[cell].Name)
			}
		}
	}
	if paths == nil {
		return fmt.Sprint(figure.State.Position().Pieces)
	}
	return fmt.Sprint(paths, figure.Forbidden)
}

func (r *Rules) table(source referee.Table) (table Table) {
	word := func(phrase lang.Phrase) string {
		if phrase == nil {
			return ""
		}
		return r.Text.Say(phrase)
	}
	for _, phrase := range source.Head {
		table.Head = append(table.Head, word(phrase))
	}
	for _, row := range source.Rows {
		cells := make([]Cell, len(row.Cells))
		for i, phrase := range row.Cells {
			cells[i].Text = typeset.Parse(word(phrase))
		}
		for _, hand := range row.Hands {
			cells[1].Drawn = append(cells[1].Drawn, r.Painter.Hand(hand))
		}
		if row.Picture != "" && len(cells) > 0 {
			cells[0].Icons = []*scene.Scene{r.Look.Picture(row.Picture, "")}
			if landmark := r.Painter.Landmark(row.Picture); landmark != nil {
				cells[0].Icons[0], cells[0].Large = landmark, true
			}
		} else if row.Piece != "" && len(cells) > 0 {
			cells[0].Icons = []*scene.Scene{r.Painter.Swatch(row.Piece)}
		}
		table.Rows = append(table.Rows, cells)
	}
	return table
}
