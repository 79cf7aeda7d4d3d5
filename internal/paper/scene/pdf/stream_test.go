package pdf

import (
	"math"
	"testing"
)

func TestIntegers(t *testing.T) {
	var s stream
	for _, x := range []float64{-0.4, 9, 9.5, -99, 100, 999, -1000, 9999, 10000, -1234567, math.NaN(), 1e10} {
		s.integer(x)
	}
	if got, want := string(s.bytes), "0 9 10 -99 100 999 -1000 9999 10000 -1234567 0 0 "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
