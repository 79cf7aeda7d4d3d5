package paint

import (
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// Livery is the colour of what keeps a game's pieces: that of its theme's frame, or in the classic theme that of its poster.
func (p *Painter) Livery() scene.Role {
	if p.look.IsClassic() {
		return p.posterHue()
	}
	return scene.Frame
}

// Plaque is a square with the game's emblem in a medal. Its lowest third is left for a title.
func (p *Painter) Plaque(side float64) *scene.Scene {
	s, hue := scene.New(side, side), p.Livery()
	medal := scene.Pt(side/2, side*0.37)
	s.Fill(scene.Rect(s.Box()), art.Wash(hue))
	s.Fill(scene.Star(medal, side*0.35, side*0.3, 20), art.Wash(hue.Pale()))
	s.Draw(scene.Circle(medal, side*0.275), outlined(scene.Paper, lineFor(side/5)))
	if p.look.IsPhoto(p.Emblem()) {
		p.fillWith(s, p.Emblem(), "", scene.Circle(medal, side*0.26))
	} else {
		p.picture(s, p.Emblem(), "", square(medal, side*0.44))
	}
	for _, x := range []float64{0.1, 0.9} {
		for _, y := range []float64{0.1, 0.61} {
			s.Fill(scene.Star(scene.Pt(side*x, side*y), side*0.05, side*0.018, 4), art.Wash(hue.Pale()))
		}
	}
	return s
}

// Frieze is a band of w by h on which the game's pieces parade. Each number starts the parade at another place.
func (p *Painter) Frieze(number int, w, h float64) *scene.Scene {
	s, hue, cast := scene.New(w, h), p.Livery(), p.cast()
	rim := min(h*0.14, 3)
	s.Fill(scene.Rect(s.Box()), art.Wash(hue))
	s.Fill(scene.Rect(scene.Box{Y: rim, W: w, H: h - 2*rim}), art.Wash(hue.Pale()))
	size := min(h*0.62, 16, w*0.4)
	count := max(1, int(w/(size*1.3)))
	for i := 0; i < count && len(cast) > 0; i++ {
		n := number*count + i
		item, centre := cast[n%len(cast)], scene.Pt(w*(float64(i)+0.5)/float64(count), h/2)
		pips := n%6 + 1
		if faces := p.piece(item.Kind).Faces; len(faces) > 0 {
			pips = faces[n%len(faces)]
		}
		painters := p.InTurn(item.Kind, item.Side)
		painters[n/len(cast)%len(painters)].prop(s, item, pips, at(centre, 1, float64(n%2*12-6)), size)
	}
	return s
}

// cast is one of each piece. Dice take part only where there is nothing else.
func (p *Painter) cast() []board.Stock {
	all := slices.DeleteFunc(slices.Clone(p.game.Profile.Stock), func(item board.Stock) bool { return item.Count < 1 })
	others := slices.DeleteFunc(slices.Clone(all), func(item board.Stock) bool { return p.piece(item.Kind).Form == catalog.Die })
	if len(others) == 0 {
		return all
	}
	for i := range others {
		others[i].Label = p.look.Card(others[i].Label)
	}
	return others
}
