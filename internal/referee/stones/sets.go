package stones

import "math/bits"

// Set packs a seat's cells into bits, on a board of at most 64.
func (c Cells) Set(seat int) (set uint64) {
	for cell := range c {
		if c.Holds(cell, seat) {
			set |= 1 << cell
		}
	}
	return set
}

// Members lists the cells of a set.
func Members(set uint64) (cells []int) {
	for ; set != 0; set &= set - 1 {
		cells = append(cells, bits.TrailingZeros64(set))
	}
	return cells
}
