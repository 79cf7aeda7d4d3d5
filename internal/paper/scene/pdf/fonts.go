package pdf

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"

	"coffret/internal/paper/scene"
)

// fonts notes the characters to embed of each face. It is nil for one that is not used.
type fonts [scene.Display + 1]*usedFont

type usedFont struct {
	font     scene.Font
	resource string // Its name in content streams.
	latin    [0x100]bool
	others   map[rune]bool
}

func (f *fonts) use(font scene.Font) *usedFont {
	if f[font] == nil {
		f[font] = &usedFont{font: font, resource: "/F" + strconv.Itoa(int(font)), others: map[rune]bool{}}
	}
	return f[font]
}

func (u *usedFont) note(r rune) {
	if int(r) < len(u.latin) {
		u.latin[r] = true
	} else {
		u.others[r] = true
	}
}

// characters is each one that was drawn, in order.
func (u *usedFont) characters() (runes []rune) {
	for r, drawn := range u.latin {
		if drawn {
			runes = append(runes, rune(r))
		}
	}
	return append(runes, slices.Sorted(maps.Keys(u.others))...)
}

// embed adds the fonts to a file, and gives their entries for a dictionary of resources.
// gofpdf would take 5 ms over each, most of it on tables of all 65,536 characters.
func (f *fonts) embed(file *objects, d *deflater) (entries string, err error) {
	for _, used := range f {
		if used == nil {
			continue
		}
		cut, err := newSubset(used.font, used.characters())
		if err != nil {
			return "", err
		}
		entries += fmt.Sprintf("%s %v\n", used.resource, embedSubset(file, d, cut))
	}
	return entries, nil
}

// embedSubset adds a font in which the code of a character is its number in Unicode.
func embedSubset(file *objects, d *deflater, s *subset) ref {
	name := subsetTag(s.font.Name()+string(s.characters)) + "+" + s.font.Name()
	program := file.add(d.stream(fmt.Sprintf("/Length1 %d ", len(s.file)), s.file))
	descriptor := file.addf("<</Type /FontDescriptor /FontName /%s %s /FontFile2 %v>>", name, s.description(), program)
	glyphs := file.addf("<</Type /Font /Subtype /CIDFontType2 /BaseFont /%s\n"+
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (Identity) /Supplement 0>>\n/FontDescriptor %v /CIDToGIDMap %v\n/W [%s]>>",
		name, descriptor, file.add(d.stream("", glyphMap(s))), widths(s))
	return file.addf("<</Type /Font /Subtype /Type0 /BaseFont /%s /Encoding /Identity-H /DescendantFonts [%v] /ToUnicode %v>>",
		name, glyphs, file.add(d.stream("", toUnicode(s.characters))))
}

func glyphMap(s *subset) []byte {
	table := make([]byte, 2*(slices.Max(s.characters)+1))
	for _, r := range s.characters {
		binary.BigEndian.PutUint16(table[2*r:], uint16(s.glyph(r)))
	}
	return table
}

func widths(s *subset) (list []byte) {
	for _, r := range s.characters {
		list = fmt.Appendf(list, "%d[%d]", r, s.width(r))
	}
	return list
}

// toUnicode maps codes to themselves. A range may not cross from one first byte to the next.
func toUnicode(characters []rune) []byte {
	cmap := []byte("/CIDInit /ProcSet findresource begin\n12 dict begin\nbegincmap\n" +
		"/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def\n/CMapName /Adobe-Identity-UCS def\n/CMapType 2 def\n" +
		"1 begincodespacerange\n<0000> <FFFF>\nendcodespacerange\n")
	for i, r := range characters {
		if i == 0 || r>>8 != characters[i-1]>>8 {
			cmap = fmt.Appendf(cmap, "1 beginbfrange\n<%02[1]X00> <%02[1]XFF> <%02[1]X00>\nendbfrange\n", r>>8)
		}
	}
	return append(cmap, "endcmap\nCMapName currentdict /CMap defineresource pop\nend\nend"...)
}

// subsetTag is six capitals that follow from a subset's contents, so that a program that joins files
// does not take one subset for another.
func subsetTag(contents string) string {
	var tag [6]byte
	sum := crc32.ChecksumIEEE([]byte(contents))
	for i := range tag {
		tag[i], sum = 'A'+byte(sum%26), sum/26
	}
	return string(tag[:])
}
