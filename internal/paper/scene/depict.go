package scene

import "slices"

// Outline is the shape of a line of text.
func (t Text) Outline() (path Path) {
	em, x := t.Type.Em(), t.Box(0, 0).X
	for _, g := range t.Type.Font.Set(t.Text) {
		path = path.Stamp(g.Outline(), Scale(em, em).Then(Translate(x, t.At.Y)))
		x += (g.Width + g.Kern) * em
	}
	return path
}

// Depicted is the scene as a picture of itself, which may be too small or too slanted to read: its text is shapes,
// and its lines are only printed, never cut or folded. What needs no change is not copied.
func (s *Scene) Depicted() *Scene {
	out := s
	for i, item := range s.Items {
		drawn, changed := depicted(item)
		if !changed {
			continue
		}
		if out == s {
			out = &Scene{W: s.W, H: s.H, Items: slices.Clone(s.Items)}
		}
		out.Items[i] = drawn
	}
	return out
}

func depicted(item Item) (_ Item, changed bool) {
	switch item := item.(type) {
	case Text:
		if role := item.Type.Role; role == Paper || role == Heading { // No ink thins an area of these.
			return Shape{item.Outline(), Style{Fill: role}}, true
		}
		return Shape{item.Outline(), Style{Fill: Ink}}, true
	case Shape:
		if item.Style.Layer != Print {
			item.Style.Layer = Print
			return item, true
		}
	case Group:
		if inner := item.Scene; inner != nil {
			if item.Scene = inner.Depicted(); item.Scene != inner {
				return item, true
			}
		}
	}
	return nil, false
}
