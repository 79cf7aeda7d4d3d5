package paint

import (
	"testing"

	"coffret/internal/builtin"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

func TestAVariantKeepsTheCoverUntilItHasAnotherEmblem(t *testing.T) {
	for keys, want := range map[string]bool{
		"":                                 true,
		"cover: null\n":                    false,
		"emblem: cat\n":                    false,
		"emblem: cat\ncover: cover-hats\n": true,
	} {
		if p := painterOf(t, "extends: goose\n"+keys); p.HasPoster() != want {
			t.Errorf("with %q, it has a cover: %v", keys, !want)
		}
	}
}

func TestTurnedCardsLieAmongTheOthers(t *testing.T) {
	p := painterIn(t, builtin.Catalog(), "memory", art.Colour)
	figures, err := p.game.Figures()
	if err != nil || len(figures) == 0 {
		t.Fatal(figures, err)
	}
	for _, figure := range figures {
		s := p.Figure(figure, 60)
		places := map[scene.Matrix]bool{}
		for _, item := range s.Items {
			if card, ok := item.(scene.Group); ok {
				places[card.Transform] = true
			}
		}
		if len(places) != 4*3+2 {
			t.Errorf("%s shows %d cards", figure.ID, len(places))
		}
	}
}
