package paint

import "coffret/internal/paper/scene"

// HasPoster reports whether the game has a cover of its own. A user's emblem means another cast than a built-in cover shows.
func (p *Painter) HasPoster() bool {
	files := p.game.Catalog.Files
	return p.game.Cover.Text != "" && (files.IsOwn(p.game.Cover.Pos) || !files.IsOwn(p.game.Emblem.Pos))
}

// Poster is the game's cover at a width, with its title and any players' names across the top.
func (p *Painter) Poster(w float64) *scene.Scene {
	artwork := p.artwork()
	scale := w / artwork.W
	h := artwork.H * scale
	s := scene.New(w, h)
	s.Add(scene.Group{Scene: artwork, Transform: scene.Scale(scale, scale), Clip: scene.Rect(s.Box())})
	sign := scene.Box{X: w * 0.06, Y: h * 0.03, W: w * 0.88, H: h * 0.21}
	if roll := p.roll(); roll != "" {
		if t, ok := fitted(sized(scene.Bold, h*0.045, scene.Ink), roll, sign.W-h*0.03); ok {
			sign.H -= h * 0.04
			tag(s, scene.Pt(w/2, sign.Bottom()+t.Em()*0.7), roll, t)
		}
	}
	drawLogo(s, p.text.Title, sign)
	return s
}

// drawLogo letters a title with a white rim, which shows on any scene. It takes two lines where they can be much larger.
func drawLogo(s *scene.Scene, title string, sign scene.Box) {
	lines := []string{title}
	t := sized(scene.Display, sign.H*0.72, scene.Heading).Fitting(title, sign.W)
	if first, second, ok := halves(title); ok {
		if two := sized(scene.Display, sign.H*0.5, scene.Heading).Fitting(first, sign.W).Fitting(second, sign.W); two.Size > 1.3*t.Size {
			lines, t = []string{first, second}, two
		}
	}
	if t.Size < scene.SmallestType {
		return
	}
	words, em := scene.New(0, 0), t.Em()
	for i, line := range lines {
		words.Label(sign.Centre().Add(scene.Pt(0, em*(float64(i)-float64(len(lines)-1)/2))), line, t)
	}
	var letters scene.Path
	for text := range words.Texts() {
		letters = append(letters, text.Outline()...)
		letters = append(letters, scene.Rect(text.Box(em*0.5, 0).Inset(em*0.1))...) // It leaves no specks between them.
	}
	s.Stroke(letters, scene.Ink, em*0.3+2*lineFor(em))
	s.Draw(letters, scene.Style{Fill: scene.Paper, Stroke: scene.Paper, Width: em * 0.3})
	s.Place(words, scene.Identity)
}
