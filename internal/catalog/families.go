package catalog

import (
	"coffret/internal/referee"
)

// Families are the kinds of rules that a description can name.
var Families = []referee.Family{
	// One per line.
}
