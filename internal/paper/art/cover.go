package art

import (
	"strings"

	"coffret/internal/ground/spec"
	"coffret/internal/paper/scene"
)

// CoverHeight is that of a cover, which is Size wide.
const CoverHeight = 70

const coverPen = 0.1 // A cover's outlines, as a share of their width in a picture.

// Cover is a picture drawn as a scene is: with one weight of line, and in a guest theme with that theme's props and repaints,
// unless the theme has a costume for it.
func (l *Look) Cover(name string) *scene.Scene {
	cover := scene.New(Size, CoverHeight)
	if redressed := l.redressed(name); redressed != nil {
		cover.Place(redressed, scene.Identity)
	} else {
		cover.Place(l.Penned(name, "", coverPen), scene.Identity)
	}
	return cover
}

// redressed is nil for a cover that stays as it was drawn.
func (l *Look) redressed(name string) *scene.Scene {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.guest || l.costume(name) != name {
		return nil
	}
	node, err := l.source(strings.ToLower(name))
	if err != nil {
		return nil
	}
	picture, err := spec.Decode[Picture](node)
	if err != nil {
		return nil
	}
	l.redress(picture.Shapes)
	d, err := l.compile(picture, nil)
	if err != nil {
		return nil
	}
	return brush{l, d.side, coverPen}.paint(d)
}
