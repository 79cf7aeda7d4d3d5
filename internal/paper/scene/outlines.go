package scene

// Outline is the shape of a line of text.
func (t Text) Outline() (path Path) {
	em, x := t.Type.Em(), t.Box(0, 0).X
	for _, g := range t.Type.Font.Set(t.Text) {
		path = path.Stamp(g.Outline(), Scale(em, em).Then(Translate(x, t.At.Y)))
		x += (g.Width + g.Kern) * em
	}
	return path
}

// Lettered is the scene with its text as shapes, for a picture of it that is too small or too slanted to be read.
// What has no text is not copied.
func (s *Scene) Lettered() *Scene {
	out := s
	for i, item := range s.Items {
		var drawn Item
		switch item := item.(type) {
		case Text:
			drawn = Shape{item.Outline(), Style{Fill: Ink}}
			if item.Type.Role == Paper {
				drawn = Shape{item.Outline(), Style{Fill: Paper}}
			}
		case Group:
			if inner := item.Scene; inner != nil {
				if item.Scene = inner.Lettered(); item.Scene != inner {
					drawn = item
				}
			}
		}
		if drawn == nil {
			continue
		}
		if out == s {
			out = &Scene{W: s.W, H: s.H, Items: append([]Item(nil), s.Items...)}
		}
		out.Items[i] = drawn
	}
	return out
}
