package referee

import (
	"coffret/internal/lang"
	"coffret/internal/solve"
)

// Puzzle is one card of a set of puzzles: a figure of matches, or a riddle.
type Puzzle struct {
	solve.Puzzle // Zero for a riddle.
	Task         lang.Phrase
	Riddle       *Riddle
	InPlay       bool // A record is about this one.
	// Solutions searches once. It fails if there is none, or if the search is too long. Nil for a riddle.
	Solutions func() ([]solve.Solution, error)
}

// Riddle is a puzzle that no lattice holds, so that its answer is drawn and told.
type Riddle struct {
	Answer  lang.Phrase
	Matches [][4]float64 // From back to front: x and y of each foot, then of each head.
}
