package pdf

import (
	"bytes"
	"math"

	"coffret/internal/paper/scene"
)

// content turns scenes into content streams. What lies wholly outside a clip is left out,
// so a tile holds only its own part of a board.
type content struct {
	stream
	fonts   fonts
	photos  func() map[scene.Raster]string // Their names. Most documents have none, and never ask.
	extents scene.Extents
	// A picture is written once at each size, from its own origin. Its copies are the same bytes,
	// which cost nothing to make and next to nothing once compressed.
	drawn map[picture][]byte
	parts scene.Path // See inView.

	forms  map[sight]*form // Nil for a large sight that has come only once.
	made   []*form
	inForm bool
	named  int // How many photos and forms have been drawn. No form may hold them, so no picture that does is kept.
}

// largestKept is in bytes. What is larger seldom comes again, and is made of pictures that are kept.
const largestKept = 8 << 10

type picture struct {
	scene   *scene.Scene
	palette *scene.Palette
	linear  scene.Matrix
}

// view is how a scene is seen: mapped into the stream's coordinates, within a box of them unless it is whole.
type view struct {
	scene.Matrix
	palette *scene.Palette
	visible scene.Box
	whole   bool
}

func newContent() *content {
	return &content{extents: scene.Extents{}, drawn: map[picture][]byte{}, forms: map[sight]*form{}}
}

// page is good until the next call.
func (c *content) page(page scene.Page) []byte {
	const scale = 1 / scene.PointSize / unitsPerMM
	c.stream = stream{bytes: c.bytes[:0]}
	c.op("q")
	c.decimals(9, scale, 0, 0, -scale, 0, page.Scene.H/scene.PointSize)
	c.op("cm 1 J 1 j")
	palette := page.Palette
	if palette == nil {
		palette = &scene.Palette{}
	}
	c.items(page.Scene, view{Matrix: scene.Identity, palette: palette, visible: page.Scene.Box()})
	c.op("Q")
	return c.bytes
}

func (c *content) items(s *scene.Scene, v view) {
	for _, item := range s.Items {
		own := v
		if !v.whole {
			ink := c.extents.Of(item).Transform(v.Matrix)
			if !v.visible.Touches(ink) {
				continue
			}
			own.whole = v.visible.Contains(ink)
		}
		switch item := item.(type) {
		case scene.Shape:
			c.shape(item, own)
		case scene.Text:
			c.text(item, own)
		case scene.Image:
			c.image(item, own)
		case scene.Group:
			c.group(item, v)
		}
	}
}

func (c *content) group(g scene.Group, v view) {
	if g.Scene == nil {
		return
	}
	outer := c.pen
	c.op("q")
	if len(g.Clip) > 0 {
		c.path(g.Clip, v.Matrix)
		c.op("W n")
		clip := g.Clip.Bounds().Transform(v.Matrix)
		if !v.whole {
			clip = clip.Intersection(v.visible)
		}
		v.visible, v.whole = clip, false
	}
	v.Matrix = g.Transform.Then(v.Matrix)
	if g.Palette != nil {
		v.palette = g.Palette
	}
	c.share(g.Scene, v)
	c.op("Q")
	c.pen = outer
}

func (c *content) scene(s *scene.Scene, v view) {
	if v.whole || v.visible.Contains(c.extents.OfScene(s).Transform(v.Matrix)) {
		c.picture(s, v)
	} else {
		c.items(s, v)
	}
}

func (c *content) picture(s *scene.Scene, v view) {
	c.move(v.E*unitsPerMM, v.F*unitsPerMM)
	v.E, v.F, v.whole = 0, 0, true
	key := picture{s, v.palette, v.Matrix}
	if drawn, ok := c.drawn[key]; ok {
		c.bytes = append(c.bytes, drawn...)
		return
	}
	start, named := len(c.bytes), c.named
	c.pen = pen{} // A copy may follow any state.
	c.items(s, v)
	if len(c.bytes)-start <= largestKept && c.named == named {
		c.drawn[key] = bytes.Clone(c.bytes[start:])
	}
}

func (c *content) shape(shape scene.Shape, v view) {
	scale := v.Factor()
	paint := v.palette.Paint(shape.Style, scale)
	if !v.whole {
		shape.Path = c.inView(shape.Path, paint.Width, v)
	}
	if len(shape.Path) == 0 || paint.Fill == nil && paint.Stroke == nil {
		return
	}
	operator := "S"
	if paint.Fill != nil {
		c.setFill(*paint.Fill)
		operator = "f"
		if paint.Stroke != nil {
			operator = "B"
		}
		if shape.Style.EvenOdd {
			operator += "*"
		}
	}
	if paint.Stroke != nil {
		c.setStroke(*paint.Stroke, paint.Width)
	}
	dashed := paint.Stroke != nil && c.setDash(shape.Style.Dash, scale)
	c.path(shape.Path, v.Matrix)
	c.op(operator)
	if dashed {
		c.op("[] 0 d")
	}
}

// inView drops the parts of a path that a clip hides: one path may hold the pattern of a whole border.
// What it gives is good until the next call.
func (c *content) inView(path scene.Path, lineWidth float64, v view) scene.Path {
	const slack = 1 // For rounding, and for a reader that thickens fine lines.
	near := v.visible.Inset(-lineWidth/2 - slack)
	c.parts = c.parts[:0]
	for part := range path.Parts() {
		if near.Touches(part.Bounds().Transform(v.Matrix)) {
			c.parts = append(c.parts, part...)
		}
	}
	return c.parts
}

func (c *content) text(text scene.Text, v view) {
	glyphs := text.Type.Font.Set(text.Text)
	scale := v.Factor()
	if len(glyphs) == 0 || !(scale*text.Type.Size > 0) {
		return
	}
	width := 0.0
	for _, g := range glyphs {
		width += (g.Width + g.Kern) * text.Type.Em()
	}
	start := scene.Pt(text.At.X-width*float64(text.Type.Align), text.At.Y)
	glyphs, start = v.shown(glyphs, start, text.Type.Em())
	if len(glyphs) == 0 {
		return
	}
	font := c.fonts.use(glyphs[0].Font)
	c.setFill(v.palette.Text(text.Type.Role))
	c.bytes = append(c.bytes, "BT "...)
	c.setFont(font, text.Type.Em()*scale)
	c.decimals(5, v.A/scale, v.B/scale, -v.C/scale, -v.D/scale)
	c.point(v.Apply(start))
	c.bytes = append(c.bytes, "Tm[("...)
	for i, g := range glyphs {
		if i > 0 && g.Font != glyphs[i-1].Font {
			font = c.fonts.use(g.Font)
			c.op(")]TJ")
			c.setFont(font, text.Type.Em()*scale)
			c.bytes = append(c.bytes, "[("...)
		}
		font.note(g.Rune)
		c.character(g.Rune)
		if kern := math.Round(-1000 * g.Kern); kern != 0 && i < len(glyphs)-1 {
			c.bytes = append(c.bytes, ')')
			c.integer(kern)
			c.bytes[len(c.bytes)-1] = '('
		}
	}
	c.op(")]TJ ET")
}

// shown drops the ends of a line that a clip hides, which a search would still find under whatever is printed there.
func (v view) shown(glyphs []scene.Glyph, start scene.Point, em float64) ([]scene.Glyph, scene.Point) {
	if v.whole {
		return glyphs, start
	}
	first, end, x := 0, 0, start.X
	for i, g := range glyphs {
		ink := scene.Box{X: x - scene.Overhang*em, Y: start.Y - em, W: (g.Width + 2*scene.Overhang) * em, H: (1 + scene.Descent) * em}
		if v.visible.Touches(ink.Transform(v.Matrix)) {
			if end == 0 {
				first, start.X = i, x
			}
			end = i + 1
		}
		x += (g.Width + g.Kern) * em
	}
	return glyphs[first:end], start
}
