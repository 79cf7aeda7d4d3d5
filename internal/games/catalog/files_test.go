package catalog_test

import (
	"slices"
	"testing"

	"coffret/internal/builtin"
)

func TestAListOfFilesIsTheCallersToChange(t *testing.T) {
	files := builtin.Catalog().Files
	first := files.List("layouts/themes")
	want := slices.Clone(first)
	clear(first)
	if got := files.List("layouts/themes"); len(got) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
