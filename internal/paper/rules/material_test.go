package rules_test

import (
	"slices"
	"strings"
	"testing"

	"coffret/internal/paper/rules"
	"coffret/internal/tests/pagetest"
)

func TestMaterialCountsForEachPlayer(t *testing.T) {
	for id, want := range map[string]string{
		"eleven":         "The mat, a score sheet, 2 dice and a pencil, plus 5 tokens of 1, 1 token of 5 and 1 token of 10 for each player.",
		"cover-up":       "The mat, a score sheet, 2 dice, 9 tokens and",
		"sixteen":        "For 6 players: the mat, a score sheet, 1 die, 13 matches and a pencil.",
		"hundred-one":    "The mat and 1 die, plus 1 pawn for each player.",
		"mikado":         "The mat, a score sheet, 31 wooden skewers",
		"cows-tail":      "1 die, plus a mat and 6 bow cards for each player.",
		"goose":          "The board and 2 dice, plus 1 pawn for each player.",
		"wolf-and-sheep": "The board, 1 wolf and 4 sheep.",
	} {
		sections := pagetest.Book(t, "en", id).Games[0].Sections
		material := sections[slices.IndexFunc(sections, func(s rules.Section) bool { return s.Topic == rules.Material })]
		if got := strings.ReplaceAll(material.Parts[0].Text(false).String(), "\u00a0", " "); !strings.HasPrefix(got, want) {
			t.Errorf("%s needs %q, not %q", id, got, want)
		}
	}
}
