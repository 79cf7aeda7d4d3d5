package sheet

import "coffret/internal/scene"

// crop is a scene without the items that m maps wholly outside a box. A clip alone would leave
// the whole board in every tile, and its text for searches to find.
func crop(s *scene.Scene, m scene.Matrix, box scene.Box) *scene.Scene {
	kept := scene.New(s.W, s.H)
	shows := func(bounds scene.Box) bool {
		b := scene.Rect(bounds).Transform(m).Bounds()
		return b.X < box.Right() && box.X < b.Right() && b.Y < box.Bottom() && box.Y < b.Bottom()
	}
	for _, item := range s.Items {
		switch item := item.(type) {
		case scene.Shape:
			if shows(item.Path.Bounds().Inset(-item.Style.Width - 0.1)) {
				kept.Add(item)
			}
		case scene.Text:
			width, em := item.Type.Width(item.Text), item.Type.Em()
			if shows(scene.Box{X: item.At.X - width*float64(item.Type.Align), Y: item.At.Y - em, W: width, H: 1.3 * em}) {
				kept.Add(item)
			}
		case scene.Group:
			inner := crop(item.Scene, item.Transform.Then(m), box)
			if len(inner.Items) == 0 {
				continue
			}
			if !whole(item.Scene, inner) {
				item.Scene = inner
			}
			kept.Add(item)
		}
	}
	return kept
}

// whole reports whether cropping took nothing from a scene, which can then stay shared.
func whole(s, cropped *scene.Scene) bool {
	if len(s.Items) != len(cropped.Items) {
		return false
	}
	for i, item := range s.Items {
		if group, ok := item.(scene.Group); ok && group.Scene != cropped.Items[i].(scene.Group).Scene {
			return false
		}
	}
	return true
}
