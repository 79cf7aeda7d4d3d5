package pdf

import (
	"bytes"
	"errors"
	"slices"
	"testing"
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
