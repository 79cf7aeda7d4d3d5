package pdf

import (
	"encoding/binary"
	"slices"

	"coffret/internal/paper/scene"
)

// narrowed is a copy of a font's file whose character map has only some characters, which are in order.
// gofpdf would otherwise index thousands before it cuts. The old map stays if the new one would not fit its place.
func narrowed(f scene.Font, characters []rune) []byte {
	file, table := f.Bytes(), characterMap(f, characters)
	const header, entry = 12, 16
	for e := range slices.Chunk(file[header:header+entry*int(binary.BigEndian.Uint16(file[4:]))], entry) {
		if string(e[:4]) == "cmap" && len(table) <= int(binary.BigEndian.Uint32(e[12:])) {
			copy(file[binary.BigEndian.Uint32(e[8:]):], table)
		}
	}
	return file
}

// characterMap is a TrueType cmap of format 4, with a segment for each character. It lacks the hints for a binary search,
// which gofpdf skips.
func characterMap(f scene.Font, characters []rune) (table []byte) {
	var codes, deltas []uint16
	for _, r := range characters {
		codes, deltas = append(codes, uint16(r)), append(deltas, f.GlyphIndex(r)-uint16(r))
	}
	codes, deltas = append(codes, 0xffff), append(deltas, 1) // The segment that ends every such table.
	n := uint16(len(codes))
	const windows, unicode, offset, format = 3, 1, 12, 4
	head := []uint16{0, 1, windows, unicode, 0, offset, format, 16 + 8*n, 0, 2 * n, 0, 0, 0}
	for _, word := range slices.Concat(head, codes, []uint16{0}, codes, deltas, make([]uint16, n)) {
		table = binary.BigEndian.AppendUint16(table, word)
	}
	return table
}
