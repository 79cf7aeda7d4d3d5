package kit

import (
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
	"coffret/internal/paper/typeset"
)

// howTo repeats each step that assembles pieces, where there is room beside those pieces. There it needs no number.
func (k *Kit) howTo() (batches []*sheet.Batch) {
	for _, s := range k.steps {
		if made := k.made[s]; made != nil {
			n := k.stepNote(s, 1, 1, k.strips[s])
			n.picture = k.demonstration(s)
			batches = append(batches, &sheet.Batch{Optional: true, Beside: made, Fronts: []*scene.Scene{closeUp(n, s)}})
		}
	}
	return batches
}

// closeUp is a note with large pictures above its text, narrow enough to lie beside the pieces.
func closeUp(n note, of step) *scene.Scene {
	const gap = 1.5
	width, highest := 54.0, 19.0
	if of == rollCone { // There are many to glue, and their wheels leave room.
		width, highest = 104, 30
	}
	high := min(width*n.picture.H/n.picture.W, highest)
	text := typeset.Stack(typeset.Measure{Width: width, Size: introType}, &typeset.Paragraph{Text: n.text})
	s := scene.New(width, high+gap+text.H)
	s.Fit(n.picture, scene.Box{W: width, H: high})
	s.Place(text, scene.Translate(0, high+gap))
	return s
}
