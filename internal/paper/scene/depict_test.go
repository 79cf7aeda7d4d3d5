package scene

import "testing"

func TestADepictionHasNoTextAndNothingToCut(t *testing.T) {
	plain, tag, whole := New(10, 10), New(10, 10), New(10, 10)
	plain.Fill(Rect(plain.Box()), Ink)
	tag.Label(Pt(5, 5), "H", Type{Size: 12})
	tag.Draw(Rect(tag.Box()), Style{Stroke: Ink, Layer: Cut})
	whole.Place(plain, Identity)
	whole.Place(tag, Identity)

	depiction := whole.Depicted()
	for item := range depiction.All() {
		if shape, ok := item.(Shape); ok && shape.Style.Layer != Print {
			t.Errorf("it has a line on layer %d", shape.Style.Layer)
		}
	}
	if letter := depiction.Items[1].(Group).Scene.Items[0].(Shape).Path.Bounds(); letter.Centre().Sub(Pt(5, 5)).Len() > 0.1 {
		t.Errorf("the letter lies at %v", letter)
	}
	if _, kept := tag.Items[0].(Text); !kept || depiction.Items[0].(Group).Scene != plain {
		t.Error("the original has changed, or what has no text was copied")
	}
}
