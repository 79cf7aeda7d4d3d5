package scene

import (
	"io"
	"io/fs"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"coffret"
)

// PointSize is the length of a typographic point, in millimetres.
const PointSize = 25.4 / 72

// SmallestType is the least size of any printed text, in points.
const SmallestType = 6

// Font is one of the embedded faces.
type Font uint8

// The faces: three for text and one for titles.
const (
	Regular Font = iota
	Bold
	Italic
	Display
)

var fontFiles = [...]string{"SourceSans3-Regular", "SourceSans3-Bold", "SourceSans3-Italic", "Baloo2-Bold"}

// Metrics are asked for at this size, which makes them thousandths of an em.
const perEm = fixed.Int26_6(1000 << 6)

type face struct {
	load      sync.Once
	font      *sfnt.Font
	capHeight float64

	mu      sync.Mutex
	buffer  sfnt.Buffer
	latin   [0x100]Glyph // Nearly all text, which is spared the map.
	glyphs  map[rune]Glyph
	kerning map[uint32]float64 // By the characters of two glyphs.
}

var faces [len(fontFiles)]face

// Name is the font's file name, without its ending.
func (f Font) Name() string { return fontFiles[f] }

func (f Font) path() string { return "fonts/" + f.Name() + ".ttf" }

// Bytes is a fresh copy of the TrueType file.
func (f Font) Bytes() []byte {
	data, _ := fs.ReadFile(coffret.Data, f.path()) // Embedded, and read by every test that draws.
	return data
}

func (f Font) face() *face {
	c := &faces[f]
	c.load.Do(func() {
		file, _ := coffret.Data.Open(f.path())
		c.font, _ = sfnt.ParseReaderAt(file.(io.ReaderAt)) // In place, since little of it is needed.
		metrics, _ := c.font.Metrics(&c.buffer, perEm, font.HintingNone)
		c.capHeight = ems(max(metrics.CapHeight, -metrics.CapHeight))
		c.glyphs, c.kerning = map[rune]Glyph{}, map[uint32]float64{}
	})
	return c
}

func ems(length fixed.Int26_6) float64 { return float64(length) / float64(perEm) }

// Set kerns a line. Accents join their letters, what is invisible is dropped, and a character that no font has becomes StandIn.
func (f Font) Set(text string) []Glyph { return f.set(make([]Glyph, 0, len(text)), text) }

// set is Set into an empty line.
func (f Font) set(line []Glyph, text string) []Glyph {
	c := f.face()
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, r := range composed(text) {
		g := c.glyph(f, r)
		if g.Rune == 0 {
			continue
		}
		switch last := len(line) - 1; {
		case last < 0:
		case g.Width == 0: // An accent for which there is no ready letter.
			back := line[last].Width + line[last].Kern - line[last].middle() + g.middle()
			line[last].Kern -= back
			g.Kern = back
		default:
			line[last].Kern += c.kern(line[last], g)
		}
		line = append(line, g)
	}
	return line
}

func (c *face) glyph(f Font, r rune) Glyph {
	if int(r) < len(c.latin) {
		if c.latin[r].Rune == 0 {
			c.latin[r] = f.find(r)
		}
		return c.latin[r]
	}
	g, ok := c.glyphs[r]
	if !ok {
		g = f.find(r)
		c.glyphs[r] = g
	}
	return g
}

func (c *face) kern(left, right Glyph) float64 {
	if left.Font != right.Font {
		return 0
	}
	pair := uint32(left.Rune)<<16 | uint32(right.Rune)
	kern, ok := c.kerning[pair]
	if !ok {
		length, _ := left.Font.face().font.Kern(&c.buffer, left.index, right.index, perEm, font.HintingNone) // No pair, no kerning.
		kern = ems(length)
		c.kerning[pair] = kern
	}
	return kern
}

// Em is the type's size in millimetres.
func (t Type) Em() float64 { return t.Size * PointSize }

// CapHeight is the height of a capital letter, in millimetres.
func (t Type) CapHeight() float64 { return t.Font.face().capHeight * t.Em() }

// Width is the length of a line, in millimetres.
func (t Type) Width(text string) float64 {
	var word [32]Glyph // Measuring a word then allocates nothing.
	width := 0.0
	for _, g := range t.Font.set(word[:0], text) {
		width += g.Width + g.Kern
	}
	return width * t.Em()
}

// Fitting is the type made smaller, if need be, so that text takes no more than a width.
func (t Type) Fitting(text string, width float64) Type {
	if natural := t.Width(text); natural > width {
		t.Size *= width / natural
	}
	return t
}
