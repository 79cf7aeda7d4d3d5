package app

import "coffret/internal/sheet"

// Style is how a document looks on paper.
type Style struct {
	Paper sheet.Paper
	Theme string // Empty for each game's own.
	Ink   string // colour, saver or mono.
}
