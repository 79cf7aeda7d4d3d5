package pdf

import "coffret/internal/scene"

// extent is a box that holds all of an item's ink.
func (c *content) extent(item scene.Item) scene.Box {
	switch item := item.(type) {
	case scene.Shape:
		return item.Path.Bounds().Inset(-item.Style.Width / 2)
	case scene.Text:
		width, em := item.Type.Width(item.Text), item.Type.Em()
		return scene.Box{X: item.At.X - width*float64(item.Type.Align), Y: item.At.Y - em, W: width, H: 1.3 * em}
	case scene.Group:
		if len(item.Clip) > 0 {
			return item.Clip.Bounds()
		}
		if item.Scene != nil {
			return mapBox(c.sceneExtent(item.Scene), item.Transform)
		}
	}
	return scene.Box{}
}

// sceneExtent may be larger than the scene's own box: pieces have bleed.
func (c *content) sceneExtent(s *scene.Scene) scene.Box {
	box, known := c.extents[s]
	if !known {
		box = s.Box()
		for _, item := range s.Items {
			box = union(box, c.extent(item))
		}
		c.extents[s] = box
	}
	return box
}

func mapBox(b scene.Box, m scene.Matrix) scene.Box {
	corner := func(x, y float64) scene.Box {
		p := m.Apply(scene.Pt(x, y))
		return scene.Box{X: p.X, Y: p.Y}
	}
	return union(union(corner(b.X, b.Y), corner(b.Right(), b.Y)), union(corner(b.X, b.Bottom()), corner(b.Right(), b.Bottom())))
}

func union(a, b scene.Box) scene.Box {
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return scene.Box{X: x, Y: y, W: max(a.Right(), b.Right()) - x, H: max(a.Bottom(), b.Bottom()) - y}
}

// intersection has a negative width or height when the boxes are apart.
func intersection(a, b scene.Box) scene.Box {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return scene.Box{X: x, Y: y, W: min(a.Right(), b.Right()) - x, H: min(a.Bottom(), b.Bottom()) - y}
}

func touches(a, b scene.Box) bool {
	shared := intersection(a, b)
	return shared.W >= 0 && shared.H >= 0
}

func holds(outer, inner scene.Box) bool {
	return inner.X >= outer.X && inner.Y >= outer.Y && inner.Right() <= outer.Right() && inner.Bottom() <= outer.Bottom()
}
