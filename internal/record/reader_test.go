package record

import "testing"

// FuzzSkim holds the search for a game's end to the reading of the game: if they differed, moves would be lost.
func FuzzSkim(f *testing.F) {
	f.Add("[A \"b\"] 1. 32-28 1- 7 {c} (1-0) 01-01 1 – 0 32-28")
	f.Add("1. F5 D6 2. c3 34-30 [A \"b\"]")
	f.Fuzz(func(t *testing.T, text string) {
		skimmed, _ := pdn.read(text, &Game{skimming: true})
		if read, _ := pdn.read(text, new(Game)); read != skimmed || read == 0 && text != "" {
			t.Errorf("%d bytes are skimmed and %d read", skimmed, read)
		}
	})
}
