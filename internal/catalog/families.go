package catalog

import (
	"coffret/internal/referee"
	"coffret/internal/referee/draughts"
	"coffret/internal/referee/trail"
)

// Families are the kinds of rules that a description can name.
var Families = []referee.Family{
	// One per line.
	draughts.Family,
	trail.Family,
}
