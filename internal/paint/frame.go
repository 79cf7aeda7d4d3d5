package paint

import (
	"math"

	"coffret/internal/scene"
)

// frame is the measures of what surrounds a board: a strip for coordinates, then a band of ornaments.
type frame struct {
	outer, field scene.Box
	band, strip  float64
	crest        float64 // How far the title rises above the band.
}

// frame grows more slowly than the cells, so that a large board spends its paper on them.
func (p *Painter) frame(cell float64) frame {
	k := max(math.Sqrt(cell/16), 0.7)
	f := frame{band: 8.5 * k, crest: 3 * k}
	if p.axes.rows != nil && p.style != track {
		f.band, f.strip = 11*k, 5*k
	}
	edge := f.band + f.strip
	f.field = scene.Box{X: edge, Y: edge + f.crest, W: p.area.W * cell, H: p.area.H * cell}
	f.outer = scene.Box{W: f.field.Right() + edge, H: f.field.Bottom() + edge}
	return f
}

// rim is the outer edge of the band.
func (f frame) rim() scene.Box { return f.field.Inset(-f.band - f.strip) }

func (p *Painter) border(s *scene.Scene, f frame) {
	const line = 0.4
	s.Draw(scene.RoundRect(f.rim().Inset(line/2), f.band/2), outlined(scene.Frame, line))
	if f.strip > 0 {
		s.Draw(scene.RoundRect(f.field.Inset(-f.strip), f.strip/3), outlined(scene.Light, line))
	}
	p.garland(s, f)
}

// garland sets the theme's ornaments along the band, alike on opposite sides, and leaves room for the title.
func (p *Painter) garland(s *scene.Scene, f frame) {
	ornaments := p.look.Theme.Ornaments
	posts := corners(f.rim().Inset(f.band / 2))
	plaque, _ := p.plaque(f)
	size := f.band * 0.74
	for i, from := range posts {
		to := posts[(i+1)%len(posts)]
		steps := 2 * max(1, int(math.Round(distance(from, to)/(f.band*2.9))))
		for step := range steps {
			place, gap := from.Lerp(to, float64(step)/float64(steps)), from.Lerp(to, (float64(step)+0.5)/float64(steps))
			if !holds(plaque.Inset(-size/2), place) {
				p.picture(s, ornaments[min(step, steps-step)%len(ornaments)].Text, scene.Accent, square(place, size))
			}
			s.Fill(scene.Star(gap, f.band*0.13, f.band*0.045, 4), scene.OnFrame)
		}
	}
}

// plaque is the place of the title, and its type.
func (p *Painter) plaque(f frame) (scene.Box, scene.Type) {
	height := f.band + f.crest - 1.2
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
