package paint

import (
	"math"
	"slices"

	"coffret/internal/art"
	"coffret/internal/scene"
)

// frame is the measures of what surrounds a board: a strip for coordinates, then a band of ornaments.
type frame struct {
	outer, field scene.Box
	band, strip  float64
	crest        float64 // How far the title rises above the band.
}

const (
	usualCell     = 16.0
	narrowestBand = 6.5
)

// sheetSides are what both A4 and Letter can print. The band narrows if that saves a sheet at the usual cell.
var sheetSides = [...]float64{194, 265}

// frame grows more slowly than the cells, so that a large board spends its paper on them.
func (p *Painter) frame(cell float64) frame {
	k := max(math.Sqrt(cell/usualCell), 0.7)
	f := frame{band: 11 * k, crest: 3 * k}
	if p.axes.rows != nil && p.style != track {
		f.strip = 5 * k
	}
	for _, side := range sheetSides {
		if spare := (side-min(p.area.W, p.area.H)*usualCell)/2 - f.strip/k; spare > narrowestBand {
			f.band = min(f.band, spare*k)
		}
	}
	f.crest += 11*k - f.band
	edge := f.band + f.strip
	f.field = scene.Box{X: edge, Y: edge + f.crest, W: p.area.W * cell, H: p.area.H * cell}
	f.outer = scene.Box{W: f.field.Right() + edge, H: f.field.Bottom() + edge}
	return f
}

// rim is the outer edge of the band.
func (f frame) rim() scene.Box { return f.field.Inset(-f.band - f.strip) }

// trim is the width of the patterned edge of the band.
func (f frame) trim() float64 { return f.band * 0.2 }

func (p *Painter) border(s *scene.Scene, f frame) {
	const line = 0.35
	rim := f.rim().Inset(line / 2)
	edge := scene.RoundRect(rim, f.band*0.45)
	s.Add(scene.Group{Scene: p.trim(rim, f.trim()), Transform: scene.Identity, Clip: edge})
	s.Stroke(edge, scene.Ink, line)
	s.Draw(scene.RoundRect(rim.Inset(f.trim()), f.band*0.3), outlined(scene.Frame, line/2))
	if f.strip > 0 {
		s.Draw(scene.RoundRect(f.field.Inset(-f.strip), f.strip/3), outlined(scene.Light, line))
	}
	p.garland(s, f)
}

// trim runs the theme's pattern round the inside of a box.
func (p *Painter) trim(box scene.Box, width float64) *scene.Scene {
	// A motif is one length of the pattern: x runs along the edge and y inwards, both from 0 to 1.
	ground, role, length := scene.Accent, scene.Frame, 1.5
	var motif scene.Path
	switch p.look.Theme.Pattern {
	case art.Stripes:
		ground, role, length = scene.Paper, scene.Red, 2.6
		motif = scene.Polygon(scene.Pt(0, 1), scene.Pt(0.4, 0), scene.Pt(0.9, 0), scene.Pt(0.5, 1))
	case art.Zigzag:
		motif = scene.Polygon(scene.Pt(0, 1), scene.Pt(0.5, 0.1), scene.Pt(1, 1))
	case art.Scallops:
		length, motif = 1.8, scene.Path{}.MoveTo(scene.Pt(0, 1)).CubicTo(scene.Pt(0, 0), scene.Pt(1, 0), scene.Pt(1, 1)).Close()
	case art.Dots:
		motif = scene.Ellipse(scene.Pt(0.5, 0.5), 0.24/length, 0.24)
	}
	var pattern scene.Path
	posts := corners(box)
	for i, from := range posts {
		side := posts[(i+1)%len(posts)].Sub(from)
		count := math.Round(side.Len() / (length * width))
		for n := range int(count) {
			pattern = append(pattern, motif.Transform(scene.Translate(float64(n), 0).Then(scene.Scale(side.Len()/count, width)).Then(at(from, 1, side.Angle())))...)
		}
	}
	s := scene.New(0, 0)
	s.Fill(scene.Rect(box), ground)
	s.Fill(pattern, role)
	return s
}

// garland sets the theme's ornaments along the band, alike from either end of a side, and leaves room for the title.
func (p *Painter) garland(s *scene.Scene, f frame) {
	ornaments, room := p.look.Theme.Ornaments, f.band-f.trim()
	posts := corners(f.rim().Inset(f.trim() + room/2))
	plaque, _ := p.plaque(f)
	for i, from := range posts {
		to := posts[(i+1)%len(posts)]
		steps := 2 * max(1, int(math.Round(distance(from, to)/(room*3.5))))
		for step := range steps {
			place, gap := from.Lerp(to, float64(step)/float64(steps)), from.Lerp(to, (float64(step)+0.5)/float64(steps))
			if step > 0 && len(ornaments) > 0 && !holds(plaque.Inset(-room*0.4), place) {
				turn := min(step, steps-step) - 1
				p.ornament(s, ornaments[turn%len(ornaments)].Text, square(place, room*0.82))
			}
			if step > 0 && step < steps-1 && !holds(plaque.Inset(-room*0.2), gap) {
				s.Fill(scene.Star(gap, room*0.17, room*0.055, 4), art.Solid(scene.OnFrame))
			}
		}
	}
	if corner := p.look.Theme.Corner.Text; corner != "" {
		radius := f.band*0.56 + f.strip*0.22
		for _, centre := range corners(f.rim().Inset(radius + 0.2)) {
			p.medallion(s, corner, centre, radius, 0.35)
		}
	}
}

// medallion sets a picture in a gilded ring.
func (p *Painter) medallion(s *scene.Scene, picture string, centre scene.Point, radius, line float64) {
	s.Draw(scene.Circle(centre, radius), outlined(scene.Accent, line))
	s.Draw(scene.Circle(centre, radius*0.88), outlined(scene.Light, line/2))
	p.picture(s, picture, "", square(centre, radius*1.36))
}

// ornament gilds the plain shapes, and leaves other pictures their own colours.
func (p *Painter) ornament(s *scene.Scene, name string, box scene.Box) {
	if slices.Contains(symbols[:], name) {
		p.picture(s, name, scene.Accent, box.Inset(box.W*0.08))
		return
	}
	p.picture(s, name, "", box)
}

// plaque is the place of the title, and its type.
func (p *Painter) plaque(f frame) (scene.Box, scene.Type) {
	height := (f.band + f.crest) * 0.93
	t := sized(scene.Display, height*0.62, scene.Heading).Fitting(p.text.Title, f.outer.W-2*f.band-2.2*height)
	t.Size = max(t.Size, MinType)
	width := min(t.Width(p.text.Title)+1.2*height, f.outer.W-2)
	return scene.Box{X: (f.outer.W - width) / 2, Y: 0.3, W: width, H: height}, t
}

func (p *Painter) title(s *scene.Scene, f frame) {
	box, t := p.plaque(f)
	if t.Width(p.text.Title) > box.W {
		return
	}
	s.Draw(scene.RoundRect(box, box.H/2), outlined(scene.Accent, 0.4))
	s.Draw(scene.RoundRect(box.Inset(box.H*0.09), box.H/2), outlined(scene.Paper, 0.2))
	s.Label(box.Centre(), p.text.Title, t)
}
