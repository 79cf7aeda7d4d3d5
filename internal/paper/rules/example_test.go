package rules_test

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"coffret/internal/app"
	"coffret/internal/builtin"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/rules"
	"coffret/internal/paper/typeset"
	"coffret/internal/tests/pagetest"
)

// exampleOf is the rows of a user's worked example. Each picture of a turn is a □.
func exampleOf(t *testing.T, parent, keys string) (rows []string) {
	t.Helper()
	description := "extends: " + parent + "\ndiagrams: {mine: {show: turns, " + keys + "}}\ntext: {en: {title: Mine, captions: {mine: Look.}}}"
	games, err := builtin.With(fstest.MapFS{"mine.yaml": {Data: []byte(description)}}, "own")
	if err != nil {
		t.Fatal(err)
	}
	r, err := (&app.App{Catalog: games, Lang: lang.English()}).Rules("mine", catalog.Choice{}, app.Style{})
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range familyParts(r) {
		for _, table := range part.Tables {
			for _, row := range table.Rows {
				var cells []string
				for _, cell := range row {
					cells = append(cells, cell.Text.String()+strings.Repeat("□", len(cell.Drawn)))
				}
				if table.Caption.String() == "Look." {
					rows = append(rows, strings.ReplaceAll(strings.Join(cells, "|"), "\u00a0", " "))
				}
			}
		}
	}
	return rows
}

func familyParts(r *rules.Rules) (parts []rules.Part) {
	for _, section := range r.Sections {
		parts = append(parts, section.Parts...)
	}
	return parts
}

func TestWorkedExample(t *testing.T) {
	for _, c := range []struct {
		parent, keys string
		want         []string
	}{
		// Two red dice, then two black: (6 + 2) − (3 + 1) = 4.
		{"red-and-black", "rule: scoring, turns: [6+2+3+1]", []string{"Anna|throws 6, 2, 3 and 1□|4"}},
		{"chicago", "rule: scoring, turns: [6+6+2 (1) 4+1 (1+1) 6 = 260]", []string{
			"Anna|throws 6, 6 and 2, then turns a 6 into a 1, then keeps 1, then throws 4 and 1, then keeps 1 and 1, then throws 6□□□|260"}},
		{"six-rows", "rule: scoring, picks: rows, turns: [3@4]", []string{"Anna|throws 3, then chooses 4□|12"}},
		{"merry-seven", "rule: scoring, turns: [2@5 1@7]", []string{
			"|At the start|20|20", "Anna|puts 2 tokens on the 5, then puts 1 token on the 7□□|17|"}},
		{"max", "rule: doubt, turns: [4+1 62, doubt]", []string{"Anna|throws 4 and 1, then calls “62”□|0|", "Ben|calls “Doubt”□|1|0"}},
		{"wicked-three", "rule: three, forbidden: true, turns: [3 6]", []string{"Not allowed|throws 3, then throws 6□□"}},
	} {
		if got := exampleOf(t, c.parent, c.keys); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.parent, got, c.want)
		}
	}
}

func TestNoFamilyPageHoldsNotation(t *testing.T) {
	for _, code := range lang.Codes() {
		for _, r := range pagetest.Book(t, code).Games {
			for _, part := range familyParts(r) {
				text := part.Text(false)
				for _, figure := range part.Figures {
					text = append(text, figure.Caption...)
				}
				for _, table := range part.Tables {
					text = append(text, table.Caption...)
					for _, cell := range slices.Concat(table.Rows...) {
						text = append(text, cell.Text...)
					}
				}
				for _, run := range text {
					if run.Voice == typeset.Notation {
						t.Errorf("%s, %s: %q", r.Game.ID, code, run.Text)
					}
				}
			}
		}
	}
}

func TestStacksAreSeenFromTheSide(t *testing.T) {
	want := map[string]int{"ur": 0, "hats": 1, "hats-golden": 2, "pachisi-hats": 1, "pachisi": 0, "draughts": 0}
	for _, r := range pagetest.Book(t, "en", "ur", "hats", "hats-golden", "pachisi-hats", "pachisi", "draughts").Games {
		got := 0
		for _, part := range familyParts(r) {
			for _, figure := range part.Figures {
				if figure.Stacks {
					got++
				}
			}
		}
		if got != want[r.Game.ID] {
			t.Errorf("%s: %d views from the side, want %d", r.Game.ID, got, want[r.Game.ID])
		}
	}
}
