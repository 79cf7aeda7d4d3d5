package kit

import (
	"math"

	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
	"coffret/internal/paper/typeset"
)

// nameplate is a square with the game's emblem above its title, in its colours.
func (k *Kit) nameplate(side float64) *scene.Scene {
	s, unit := k.painter.Plaque(side), side/66
	k.number(s, scene.Box{X: 1, Y: 1, W: 16 * unit, H: 16 * unit})
	name := typeset.Title(k.text.Title, 1)
	name.Align = scene.Centre
	label := scene.Box{X: 4 * unit, Y: 47 * unit, W: 58 * unit, H: 15 * unit}
	measure := typeset.Measure{Width: label.W - 2, Size: max(15*unit, scene.SmallestType)}
	title := typeset.Stack(measure, name)
	if names := k.text.Names(); names != nil { // The label grows upwards, as far as the emblem bears it.
		roll := &typeset.Paragraph{Text: typeset.Literal(k.text.Lang.And(names), typeset.Plain), Align: scene.Centre, Scale: max(0.62, scene.SmallestType/measure.Size)}
		if both := typeset.Stack(measure, name, roll); both.H < 28*unit {
			height := max(label.H, both.H+2*unit)
			title, label.Y, label.H = both, label.Bottom()-height, height
		}
	}
	if title.H < label.H {
		s.Draw(scene.RoundRect(label, 4*unit), scene.Style{Fill: scene.Paper, Stroke: scene.Ink, Width: 0.3})
		s.Place(title, scene.Translate(label.X+1, label.Centre().Y-title.H/2))
	}
	return s
}

// wallTab is the width of the tabs that join walls of some height.
func wallTab(high float64) float64 { return min(high*0.42, 8) }

// walls draws four round a floor of w by h, which starts at one wall's height from the corner. Each has a tab on its left,
// for the next one. The rim of the lowest is left uncut where a lid hangs on it.
func (k *Kit) walls(s *scene.Scene, w, h, high float64, hinged bool) {
	tab := wallTab(high)
	for i := range 4 {
		floor, depth := w, h
		if i%2 == 1 {
			floor, depth = h, w
		}
		wall := scene.New(floor, high)
		wall.Place(k.painter.Frieze(i, floor, high), scene.Identity)
		sheet.DrawGlue(wall, scene.Box{X: -tab, Y: 3, W: tab, H: high - 6})
		folds := scene.Polyline(scene.Point{}, scene.Pt(0, high), scene.Pt(floor, high))
		cuts := scene.Polyline(scene.Pt(0, high), scene.Pt(-tab, high*0.8), scene.Pt(-tab, high*0.2), scene.Point{})
		if hinged && i == 2 {
			folds, cuts = folds.MoveTo(scene.Point{}).LineTo(scene.Pt(floor, 0)), cuts.MoveTo(scene.Pt(floor, 0))
		} else {
			cuts = cuts.LineTo(scene.Pt(floor, 0))
		}
		sheet.DrawFolds(wall, folds)
		wall.Draw(cuts.LineTo(scene.Pt(floor, high)), sheet.CutLine)
		s.Place(wall, scene.Translate(-floor/2, -depth/2-high).Then(scene.Rotate(90*float64(i))).Then(scene.Translate(w/2+high, h/2+high)))
	}
}

// tray is open, and shows its pictures inside. How to fold it is drawn in the corners that are cut away.
// Its floor has the area of a square with the given side, and is stretched by a factor.
func (k *Kit) tray(side, stretch float64) *scene.Scene {
	w, h, high := side*stretch, side/stretch, max(side/4, 13)
	s := scene.New(w+2*high, h+2*high)
	s.Fill(scene.Rect(s.Box().Inset(high)), art.Wash(k.painter.Livery()))
	s.Place(k.nameplate(h), scene.Translate((s.W-h)/2, high))
	k.walls(s, w, h, high, false)
	corner := min(high-wallTab(high)-0.5, sketchSize)
	s.Fit(k.look.Picture("fold-tray-1", k.painter.Livery()), scene.Box{W: corner, H: corner})
	s.Fit(k.look.Picture("fold-tray-2", k.painter.Livery()), scene.Box{X: s.W - corner, W: corner, H: corner})
	return s
}

// lidOf is the top of a box, with the area of a square: the kit's whole cover, or else its nameplate.
func (k *Kit) lidOf(side float64) *scene.Scene {
	if !k.hasCover() {
		return k.nameplate(side)
	}
	stretch := math.Sqrt(float64(art.Size) / art.CoverHeight)
	return k.painter.Poster(side * stretch)
}

// casket is a tray turned inside out, with a lid that tucks in. How to fold it is drawn on its underside.
func (k *Kit) casket(side float64) *scene.Scene {
	const tuck = 12
	top := k.lidOf(side)
	high := max(side/3, 20) // It closes over a die.
	lid := scene.Box{X: high, Y: top.H + 2*high, W: top.W, H: top.H}
	s := scene.New(lid.W+2*high, lid.Bottom()+tuck)
	left, right := scene.Pt(lid.X, lid.Bottom()), scene.Pt(lid.Right(), lid.Bottom())
	flap := scene.Polyline(left).QuadTo(scene.Pt(left.X+1, s.H), scene.Pt(left.X+tuck, s.H)).
		LineTo(scene.Pt(right.X-tuck, s.H)).QuadTo(scene.Pt(right.X-1, s.H), right)
	s.Fill(flap, art.Wash(k.painter.Livery()))
	s.Place(top, scene.Translate(lid.X, lid.Y))
	k.walls(s, lid.W, lid.H, high, true)
	sheet.DrawFolds(s, scene.Polyline(left, right))
	s.Draw(flap.LineTo(scene.Pt(lid.Right(), lid.Y)).MoveTo(left).LineTo(scene.Pt(lid.X, lid.Y)), sheet.CutLine)
	s.Fit(k.demonstration(foldCasket), scene.Box{X: high, Y: high, W: lid.W, H: lid.H}.Inset(side*0.1))
	return s
}

func (k *Kit) envelope(side float64) *scene.Scene {
	const tab, shorter = sketchSize + 1, 4
	lid := side / 4
	front := scene.Box{X: lid, Y: tab, W: side, H: side}
	s := scene.New(lid+2*side-shorter, side+2*tab)
	s.Fill(scene.Polygon(scene.Pt(0, front.Y+5), scene.Pt(lid, front.Y), scene.Pt(lid, front.Bottom()), scene.Pt(0, front.Bottom()-5)), art.Wash(k.painter.Livery()))
	s.Place(k.nameplate(side), scene.Translate(front.X, front.Y))
	for row := range 2 {
		s.Place(k.painter.Frieze(row, side-shorter, side/2), scene.Translate(front.Right(), front.Y+float64(row)*side/2))
	}
	how := k.comic(stages[foldEnvelope])
	s.Place(how, scene.Translate(s.W-how.W, 0))
	sheet.DrawGlue(s, scene.Box{X: front.X + 4, W: side - 8, H: tab})
	sheet.DrawGlue(s, scene.Box{X: front.X + 4, Y: front.Bottom(), W: side - 8, H: tab})
	sheet.DrawFolds(s, scene.Rect(front))
	s.Draw(scene.Polygon(
		scene.Pt(0, front.Y+5), scene.Pt(lid, front.Y), scene.Pt(lid+6, 0), scene.Pt(front.Right()-6, 0), scene.Pt(front.Right(), front.Y),
		scene.Pt(s.W, front.Y), scene.Pt(s.W, front.Bottom()), scene.Pt(front.Right(), front.Bottom()), scene.Pt(front.Right()-6, s.H),
		scene.Pt(lid+6, s.H), scene.Pt(lid, front.Bottom()), scene.Pt(0, front.Bottom()-5),
	), sheet.CutLine)
	return s
}

// sleeve is a band to roll round a bundle of skewers, and to slide off it.
func (k *Kit) sleeve(side float64) *scene.Scene {
	const tab = 12
	s := scene.New(side*1.65+tab, side*0.77)
	band := scene.Box{W: s.W - tab, H: s.H}
	s.Fill(scene.Rect(band), art.Wash(k.painter.Livery()))
	s.Place(k.nameplate(s.H), scene.Translate((band.W-s.H)/2, 0))
	sheet.DrawGlue(s, scene.Box{X: band.W, W: tab, H: s.H})
	return withCut(s)
}
