package pdf

import (
	"bytes"
	"errors"
	"slices"
	"testing"

	"coffret/internal/paper/scene"
)

func TestAFileComesApartAsItWasPutTogether(t *testing.T) {
	// A photo's bytes may spell anything.
	file := &objects{bodies: [][]byte{nil}}
	for _, body := range []string{"<<>>", "a\nendobj\n3 0 obj\nb", "\nxref\n0000000009 00000 n \n", "", "<</Type /Catalog>>"} {
		file.add([]byte(body))
	}
	var written bytes.Buffer
	if err := file.write(&written); err != nil {
		t.Fatal(err)
	}
	again, err := takeApart(written.Bytes())
	if err != nil || !slices.EqualFunc(again.bodies, file.bodies, bytes.Equal) || again.catalog != 5 {
		t.Errorf("got %+v, %v", again, err)
	}
	if _, err := takeApart([]byte("%PDF-1.7\n")); !errors.Is(err, errTable) {
		t.Errorf("a file without a table gave %v", err)
	}
}

func TestASubsetKeepsEveryCharacterAndItsWidth(t *testing.T) {
	for font := range scene.Display + 1 {
		var characters []rune
		want := map[rune]int{}
		for r := range rune(0x10000) {
			if line := font.Set(string(r)); len(line) == 1 && line[0].Rune == r && line[0].Font == font {
				characters, want[r] = append(characters, r), int(line[0].Width*1000+0.5)
			}
		}
		for _, some := range [][]rune{characters, {' '}, {'é'}} {
			cut, err := newSubset(font, some)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range some {
				if cut.glyph(r) == 0 || cut.width(r) != want[r] {
					t.Fatalf("%s: %q is glyph %d, %d wide and not %d", font.Name(), r, cut.glyph(r), cut.width(r), want[r])
				}
			}
		}
	}
}
