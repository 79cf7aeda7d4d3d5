package kit

import (
	"coffret/internal/paper/scene"
	"coffret/internal/paper/typeset"
)

const (
	introType = 9
	introPad  = 2.5
	introGap  = 4
)

// panel frames notes, above some lines that take its whole width. Their height does not depend on what they say.
func panel(notes []note, width float64, lines ...string) *scene.Scene {
	const lineHeight = 4
	body := inColumns(width-2*introPad, introType, notes)
	for _, line := range lines {
		style := scene.Type{Size: introType, Role: scene.Heading, Align: scene.Centre}.Fitting(line, body.W)
		body.H += lineHeight
		body.Write(scene.Pt(body.W/2, body.H), line, style)
	}
	s := scene.New(width, body.H+2*introPad)
	s.Draw(scene.RoundRect(s.Box().Inset(0.1), 2.5), scene.Style{Fill: scene.Panel, Stroke: scene.Faint, Width: 0.2})
	s.Place(body, scene.Translate(introPad, introPad))
	return s
}

// note is a few lines beside a small picture.
type note struct {
	picture *scene.Scene
	text    typeset.Text
	size    float64
}

// inColumns sets notes in two columns that are as even as can be.
func inColumns(width, typeSize float64, notes []note) *scene.Scene {
	const between, beside = 1.2, 1.5
	column := (width - introGap) / 2
	if len(notes) == 1 {
		column = width
	}
	drawn, total := make([]*scene.Scene, len(notes)), 0.0
	for i, n := range notes {
		wide := n.size * n.picture.W / n.picture.H // A step may take several pictures in a row.
		indent := max(wide, sketchSize) + beside
		text := typeset.Stack(typeset.Measure{Width: column - indent, Size: typeSize}, &typeset.Paragraph{Text: n.text})
		drawn[i] = scene.New(column, max(text.H, n.size)+between)
		drawn[i].Fit(n.picture, scene.Around(scene.Pt((indent-beside)/2, (drawn[i].H-between)/2), wide, n.size))
		drawn[i].Place(text, scene.Translate(indent, (drawn[i].H-between-text.H)/2))
		total += drawn[i].H
	}
	all, at := scene.New(width, 0), scene.Point{}
	for i, d := range drawn {
		if i > 0 && at.X == 0 && at.Y+d.H/2 > total/2 {
			at = scene.Pt(column+introGap, 0)
		}
		all.Place(d, scene.Translate(at.X, at.Y))
		at.Y += d.H
		all.H = max(all.H, at.Y-between)
	}
	return all
}
