package scene

import (
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/text/unicode/norm"
)

// StandIn is drawn for a character that no font has.
const StandIn = '□'

// Glyph is one character of a set line. Lengths are in ems.
type Glyph struct {
	Rune  rune // What is drawn: always a character that Font has, below U+10000.
	Font  Font // That of the line, unless it lacks the character.
	index sfnt.GlyphIndex
	Width float64 // The font's own advance.
	Kern  float64 // Added to the advance.
}

// find is the glyph for a character, in the font or else in the nearest that has it. It is zero for an invisible one.
func (f Font) find(r rune) Glyph {
	switch {
	case r == '\u202f':
		g := f.find(' ')
		g.Kern = -g.Width / 3
		return g
	case r != ' ' && unicode.IsSpace(r):
		return f.find(' ')
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return Glyph{}
	}
	nearest := Regular
	if f == Display {
		nearest = Bold
	}
	for _, other := range [...]Font{f, nearest, Regular, Bold, Italic, Display} {
		if g, ok := other.own(r); ok {
			return g
		}
	}
	return f.find(StandIn)
}

func (f Font) own(r rune) (Glyph, bool) {
	// The title font has a few Greek letters, as symbols, and its Devanagari is illegible unless it is shaped.
	if unicode.IsControl(r) || r > 0xffff || f == Display && r > unicode.MaxLatin1 && unicode.In(r, unicode.Greek, unicode.Devanagari) {
		return Glyph{}, false
	}
	file := f.face().font
	index, _ := file.GlyphIndex(nil, r)
	advance, _ := file.GlyphAdvance(nil, index, perEm, font.HintingNone)
	return Glyph{Rune: r, Font: f, index: index, Width: ems(advance)}, index != 0
}

// GlyphIndex is the number of a character's glyph in the font's file, or 0 if it has none.
func (f Font) GlyphIndex(r rune) uint16 {
	c := f.face()
	c.mu.Lock()
	defer c.mu.Unlock()
	index, _ := c.font.GlyphIndex(&c.buffer, r)
	return uint16(index)
}

// composed joins letters and their combining accents, which begin with one of two bytes.
func composed(text string) string {
	if strings.IndexByte(text, 0xcc) < 0 && strings.IndexByte(text, 0xcd) < 0 {
		return text
	}
	return norm.NFC.String(text)
}

// middle is how far the middle of the glyph's ink lies from its origin.
func (g Glyph) middle() float64 { return g.Outline().Bounds().Centre().X }

// Outline is the shape of the glyph, in ems from its origin on the baseline.
func (g Glyph) Outline() (p Path) {
	segments, _ := g.Font.face().font.LoadGlyph(nil, g.index, perEm, nil)
	for _, s := range segments {
		at := func(i int) Point { return Pt(ems(s.Args[i].X), ems(s.Args[i].Y)) }
		switch s.Op {
		case sfnt.SegmentOpMoveTo:
			p = p.Close().MoveTo(at(0))
		case sfnt.SegmentOpLineTo:
			p = p.LineTo(at(0))
		case sfnt.SegmentOpQuadTo:
			p = p.QuadTo(at(0), at(1))
		case sfnt.SegmentOpCubeTo:
			p = p.CubicTo(at(0), at(1), at(2))
		}
	}
	return p.Close()
}
