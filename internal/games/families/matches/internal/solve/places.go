package solve

// placeSet is a set of indexes into a search's places. All the sets of a search have the same length.
type placeSet []uint64

func newPlaceSet(places int) placeSet { return make(placeSet, (places+63)/64) }

func (s placeSet) flip(place int) { s[place/64] ^= 1 << (place % 64) }

func (s placeSet) meets(other placeSet) bool {
	for i, word := range s {
		if word&other[i] != 0 {
			return true
		}
	}
	return false
}
