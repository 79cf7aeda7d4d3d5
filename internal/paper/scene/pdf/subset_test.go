package pdf

import (
	"bytes"
	"testing"

	"github.com/jung-kurt/gofpdf"

	"coffret/internal/paper/scene"
)

func TestASubsetKeepsEveryCharacterAndItsWidth(t *testing.T) {
	for font := range scene.Display + 1 {
		var characters []rune
		want := map[rune]int{}
		for r := range rune(0x10000) {
			if line := font.Set(string(r)); len(line) == 1 && line[0].Rune == r && line[0].Font == font {
				characters, want[r] = append(characters, r), int(line[0].Width*1000+0.5)
			}
		}
		for _, some := range [][]rune{characters, characters[:150], {' '}, {'é'}} {
			cut, err := newSubset(font, some)
			if err != nil {
				t.Fatal(err)
			}
			if !bytes.Equal(cut.file, gofpdf.UTF8CutFont(font.Bytes(), string(some))) {
				t.Errorf("%s: narrowing changed the subset of %d characters", font.Name(), len(some))
			}
			for _, r := range some {
				if cut.glyph(r) == 0 || cut.width(r) != want[r] {
					t.Fatalf("%s: %q is glyph %d, %d wide and not %d", font.Name(), r, cut.glyph(r), cut.width(r), want[r])
				}
			}
		}
	}
}
