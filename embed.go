// Package coffret holds the data that the program is built with: the games, their rules, layouts and fonts.
package coffret

import "embed"

// Data is the four data folders as one file system.
//
//go:embed catalog rules layouts fonts
var Data embed.FS
