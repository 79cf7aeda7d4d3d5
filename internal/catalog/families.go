package catalog

import (
	"coffret/internal/referee"
	"coffret/internal/referee/draughts"
)

// Families are the kinds of rules that a description can name.
var Families = []referee.Family{
	// One per line.
	draughts.Family,
}
