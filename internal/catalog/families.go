package catalog

import (
	"coffret/internal/referee"
	"coffret/internal/referee/chase"
	"coffret/internal/referee/circuit"
	"coffret/internal/referee/dice"
	"coffret/internal/referee/draughts"
	"coffret/internal/referee/flipping"
	"coffret/internal/referee/hopping"
	"coffret/internal/referee/hunt"
	"coffret/internal/referee/lines"
	"coffret/internal/referee/matches"
	"coffret/internal/referee/mills"
	"coffret/internal/referee/pairs"
	"coffret/internal/referee/pickup"
	"coffret/internal/referee/roadblock"
	"coffret/internal/referee/route"
	"coffret/internal/referee/trail"
)

// Families are the kinds of rules that a description can name.
var Families = []referee.Family{
	dice.Family,
	draughts.Family,
	trail.Family,
	flipping.Family,
	hopping.Family,
	hunt.Family,
	lines.Family,
	mills.Family,
	pairs.Family,
	chase.Family,
	circuit.Family,
	roadblock.Family,
	route.Family,
	pickup.Family,
	matches.Family,
}
