package race

import (
	"coffret/internal/board"
	"coffret/internal/lang"
	"coffret/internal/referee"
	"coffret/internal/spec"
)

// Paragraph is a rule of play, which a game has or lacks.
type Paragraph struct {
	ID      string
	InForce bool
	Refuses bool
}

// Tells is a paragraph that no fault names.
func Tells(id string, inForce bool) Paragraph { return Paragraph{id, inForce, false} }

// Refuses is a paragraph that a fault can name.
func Refuses(id string, inForce bool) Paragraph { return Paragraph{id, inForce, true} }

// Rules puts the paragraphs in force between those that every race begins and ends with.
func Rules(play ...Paragraph) []referee.Rule {
	rules := []referee.Rule{
		{ID: "aim", Section: referee.Aim},
		{ID: "setup", Section: referee.SetUp},
		{ID: referee.RuleTurnOrder, Section: referee.Play, Refuses: true},
		{ID: RuleThrow, Section: referee.Play, Refuses: true},
	}
	for _, paragraph := range play {
		if paragraph.InForce {
			rules = append(rules, referee.Rule{ID: paragraph.ID, Section: referee.Play, Refuses: paragraph.Refuses})
		}
	}
	return append(rules,
		referee.Rule{ID: "end", Section: referee.End},
		referee.Rule{ID: "notation", Section: referee.Notation},
		referee.Rule{ID: "position", Section: referee.Notation})
}

// Cells is a set of a board's cells.
type Cells []bool

// SelectSquares finds the cells that a key lists, none of which may be a yard.
func SelectSquares(b *board.Board, words ...spec.Word) (Cells, error) {
	set := make(Cells, len(b.Cells))
	cells, err := b.Select(words...)
	for _, cell := range cells {
		if set[cell] = true; b.Cells[cell].IsYard() {
			return set, words[0].Fail("race.is-yard", lang.Str("name", b.Name(cell)))
		}
	}
	return set, err
}

// List is the cells in order.
func (c Cells) List() (cells []int) {
	for cell, member := range c {
		if member {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Marks gives each cell a mark that belongs to no side.
func (c Cells) Marks(kind board.MarkKind, picture string) (marks []board.Mark) {
	for _, cell := range c.List() {
		marks = append(marks, board.Mark{Cell: cell, Kind: kind, Side: board.Neutral, Picture: picture})
	}
	return marks
}
