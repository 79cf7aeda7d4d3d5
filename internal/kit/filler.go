package kit

import (
	"cmp"
	"slices"

	"coffret/internal/art"
	"coffret/internal/scene"
	"coffret/internal/sheet"
	"coffret/internal/typeset"
)

// howTo repeats how to assemble the pieces, for sheets that are printed without the rules.
func (k *Kit) howTo() []*sheet.Batch {
	steps := slices.DeleteFunc(slices.Clone(k.steps), func(s step) bool { return s == cutBoard || s == joinTiles })
	return []*sheet.Batch{{Optional: true, Fronts: []*scene.Scene{panel(k.stepNotes(steps), k.Printer.Room().W)}}}
}

// envelope keeps small flat pieces together. It is printed only where it takes no more paper.
func (k *Kit) envelope() []*sheet.Batch {
	const lid, wide, high, tab, largestPiece = 16, 66, 66, 9, 30
	flat := func(b *sheet.Batch) bool {
		return len(b.Panels) > 0 && len(b.Panels) <= 2 && b.Fronts[0].W <= largestPiece
	}
	if !slices.ContainsFunc(k.pieces, flat) {
		return nil
	}
	front := scene.Box{X: lid, Y: tab, W: wide, H: high}
	s := scene.New(lid+2*wide-4, high+2*tab)
	s.Fill(scene.Rect(scene.Box{X: lid, Y: tab, W: s.W - lid, H: high}), art.Wash(scene.Panel))
	s.Fill(scene.Polygon(scene.Pt(0, front.Y+5), scene.Pt(lid, front.Y), scene.Pt(lid, front.Bottom()), scene.Pt(0, front.Bottom()-5)), art.Wash(scene.Frame))
	s.Draw(scene.RoundRect(front.Inset(3), 4), scene.Style{Fill: scene.Paper, Stroke: scene.Frame, Width: 1})
	s.Fit(k.look.Picture(cmp.Or(k.game.Emblem.Text, "die"), ""), scene.Around(scene.Pt(front.Centre().X, front.Y+25), 34, 34))
	name := &typeset.Paragraph{Text: typeset.Literal(k.text.Title, typeset.Plain), Font: scene.Display, Role: scene.Heading, Align: scene.Centre}
	if title := typeset.Stack(typeset.Measure{Width: wide - 12, Size: 14}, name); title.H < 18 {
		s.Place(title, scene.Translate(front.X+6, front.Y+52-title.H/2))
	}
	ornaments := k.look.Theme.Ornaments
	for i := 0; i < 9 && len(ornaments) > 0; i++ {
		at := scene.Pt(front.Right()+12+19*float64(i%3), front.Y+13+20*float64(i/3))
		s.Fit(k.look.Picture(ornaments[i%len(ornaments)].Text, ""), scene.Around(at, 11, 11))
	}
	drawGlue(s, scene.Box{X: front.X + 4, W: wide - 8, H: tab})
	drawGlue(s, scene.Box{X: front.X + 4, Y: front.Bottom(), W: wide - 8, H: tab})
	s.Draw(scene.Rect(front), sheet.FoldLine)
	s.Draw(scene.Polygon(
		scene.Pt(0, front.Y+5), scene.Pt(lid, front.Y), scene.Pt(lid+6, 0), scene.Pt(front.Right()-6, 0), scene.Pt(front.Right(), front.Y),
		scene.Pt(s.W, front.Y), scene.Pt(s.W, front.Bottom()), scene.Pt(front.Right(), front.Bottom()), scene.Pt(front.Right()-6, s.H),
		scene.Pt(lid+6, s.H), scene.Pt(lid, front.Bottom()), scene.Pt(0, front.Bottom()-5),
	), sheet.CutLine)
	return []*sheet.Batch{{Optional: true, Caption: k.say("kit.envelope"), Fronts: slices.Repeat([]*scene.Scene{s}, k.Copies)}}
}
