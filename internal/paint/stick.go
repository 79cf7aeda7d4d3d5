package paint

import "coffret/internal/scene"

// matchFace is a match that lies on a strip, with its head to the right.
func matchFace(length float64) *scene.Scene {
	s := scene.New(length, length*0.14)
	line, middle := lineFor(length/3), s.H/2
	s.Draw(scene.Rect(scene.Box{X: length * 0.03, Y: middle - length*0.032, W: length * 0.86, H: length * 0.064}), outlined(scene.Orange.Pale(), line))
	s.Draw(scene.Ellipse(scene.Pt(length*0.9, middle), length*0.072, length*0.048), outlined(scene.Red, line))
	return s
}

// bandFace goes once round a skewer, from top to bottom.
func bandFace(length float64, hue scene.Role) *scene.Scene {
	const girth = 10
	s := scene.New(length, girth)
	s.Fill(scene.Rect(s.Box()), hue)
	return s
}
