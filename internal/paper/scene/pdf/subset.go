package pdf

import (
	"fmt"

	"github.com/jung-kurt/gofpdf"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"coffret/internal/paper/scene"
)

// perEm is the size at which metrics are thousandths of an em, as PDF wants them.
const perEm = fixed.Int26_6(1000 << 6)

// subset is a font that is cut down to some characters.
type subset struct {
	font       scene.Font
	characters []rune // In order.
	file       []byte
	parsed     *sfnt.Font
	buffer     sfnt.Buffer
}

func newSubset(f scene.Font, characters []rune) (*subset, error) {
	file := gofpdf.UTF8CutFont(narrowed(f, characters), string(characters))
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, fmt.Errorf("the subset of %s: %w", f.Name(), err)
	}
	return &subset{font: f, characters: characters, file: file, parsed: parsed}, nil
}

func (s *subset) glyph(r rune) sfnt.GlyphIndex {
	index, _ := s.parsed.GlyphIndex(&s.buffer, r) // Parse has checked the tables that are read here and below.
	return index
}

func (s *subset) width(r rune) int {
	advance, _ := s.parsed.GlyphAdvance(&s.buffer, s.glyph(r), perEm, font.HintingNone)
	return advance.Round()
}

// description is the keys of a font descriptor that tell what the face is like.
func (s *subset) description() string {
	const symbolic, italic, forceBold = 1 << 2, 1 << 6, 1 << 18
	flags, stem := symbolic, 87
	switch s.font {
	case scene.Italic:
		flags |= italic
	case scene.Bold, scene.Display:
		flags, stem = flags|forceBold, 165
	case scene.Regular:
	}
	m, _ := s.parsed.Metrics(&s.buffer, perEm, font.HintingNone)
	box, _ := s.parsed.Bounds(&s.buffer, perEm, font.HintingNone) // Its y runs down.
	return fmt.Sprintf("/Flags %d /FontBBox [%d %d %d %d] /ItalicAngle %.0f /Ascent %d /Descent %d /CapHeight %d /StemV %d",
		flags, box.Min.X.Round(), -box.Max.Y.Round(), box.Max.X.Round(), -box.Min.Y.Round(), s.parsed.PostTable().ItalicAngle,
		m.Ascent.Round(), -m.Descent.Round(), max(m.CapHeight, -m.CapHeight).Round(), stem)
}
