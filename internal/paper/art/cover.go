package art

import (
	"cmp"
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
	cover.Place(l.Backdrop(name, "", coverPen), scene.Identity)
	return cover
}

// Backdrop is Penned for a whole scene, which takes the repaints and props of another theme than its game's.
func (l *Look) Backdrop(name string, hue scene.Role, pen float64) *scene.Scene {
	if redressed := l.redressed(name, hue, pen); redressed != nil {
		return redressed
	}
	return l.Penned(name, hue, pen)
}

// redressed is nil for a picture that stays as it was drawn.
func (l *Look) redressed(name string, hue scene.Role, pen float64) *scene.Scene {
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
	return brush{l, cmp.Or(hue, d.side), pen}.paint(d)
}
