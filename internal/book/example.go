package book

import (
	"slices"
	"strconv"

	"coffret/internal/catalog"
	"coffret/internal/lang"
	"coffret/internal/referee"
	"coffret/internal/typeset"
)

// mostScoreColumns is how many players can each have a column. With more, a row shows only its player's score.
const mostScoreColumns = 3

// example is a worked example: each turn that the referee replayed, with the scores after it.
func (r *Rules) example(figure catalog.Figure) Table {
	names := r.names(figure.Game)
	table := Table{Caption: typeset.Parse(r.Text.Caption(figure.ID)), Head: []string{r.say("book.who"), r.say("book.turn")}}
	var scores []int
	if start, err := figure.Game.Referee.Start(figure.Position); err == nil {
		scores = slices.Clone(start.Scores())
	}
	ownColumns := len(scores) > 1 && len(scores) <= mostScoreColumns
	if ownColumns {
		table.Head = append(table.Head, names...)
	} else if scores != nil {
		table.Head = append(table.Head, r.say("book.score"))
	}
	for _, step := range figure.Steps {
		seat := step.Turn.Seat
		row := []Cell{{Text: typeset.Literal(names[seat], typeset.Plain)}, r.turn(step.Turn)}
		after := step.After.Scores()
		for i, score := range after {
			voice := typeset.Plain
			if i >= len(scores) || score != scores[i] {
				voice = typeset.Strong
			}
			if ownColumns || i == seat {
				row = append(row, Cell{Text: typeset.Literal(signed(score), voice)})
			}
		}
		table.Rows, scores = append(table.Rows, row), after
	}
	if figure.Fault != nil {
		refused := typeset.Literal(figure.Turns[len(figure.Turns)-1], typeset.Notation)
		table.Rows = append(table.Rows, []Cell{{Text: typeset.Literal(r.say("book.refused"), typeset.Strong)}, {Text: refused}})
	}
	return table
}

func signed(n int) string {
	if n < 0 {
		return "−" + strconv.Itoa(-n)
	}
	return strconv.Itoa(n)
}

// names calls the players of an example by their sides, or else by first names.
func (r *Rules) names(game *catalog.Game) []string {
	firstNames := []string{r.say("book.first"), r.say("book.second"), r.say("book.third"), r.say("book.fourth")}
	names := make([]string, game.Seats)
	for seat := range names {
		switch side := game.SideOf(seat); {
		case side >= 0 && side < len(r.Game.Sides):
			names[seat] = r.Text.Side(side)
		case len(names) <= len(firstNames):
			names[seat] = firstNames[seat]
		default:
			names[seat] = r.say("catalog.player", lang.Int("n", seat+1))
		}
	}
	return names
}

func (r *Rules) turn(turn referee.Turn) Cell {
	return Cell{Text: typeset.Literal(referee.Spell(turn.Text, r.Text.Lang), typeset.Notation)}
}
