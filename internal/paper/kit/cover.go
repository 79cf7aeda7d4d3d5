package kit

import (
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/art"
	"coffret/internal/paper/page"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
	"coffret/internal/paper/typeset"
)

// coverWidth is that of the cover's text on A4. It is enlarged for larger papers.
const coverWidth = 190

// giftBand is the height of the band under the picture.
const giftBand = 19

// hasCover reports whether the kit opens on a page of its own, with the game's picture over the making of it.
// A compact kit and a class have no sheet to spare, and a small paper has no room.
func (k *Kit) hasCover() bool {
	const narrowest, lowest = 200, 270
	paper := k.Printer.Paper
	return k.painter.HasPoster() && k.Named == catalog.Large && k.games() == 1 && paper.W >= narrowest && paper.H >= lowest
}

// coverPages are none, or the one that comes before the rules.
func (k *Kit) coverPages(c contents) []scene.Page {
	if !k.hasCover() {
		return nil
	}
	const gap = 4
	paper := k.Printer.Sheet()
	room := scene.Box{W: paper.W, H: paper.H}.Inset(sheet.Margin + 2)
	zoom := max(1, min(room.W/coverWidth, room.H/280))
	making := k.making(c, coverWidth, room.H/zoom-coverWidth*art.CoverHeight/art.Size-giftBand-gap)
	card := k.giftCard(coverWidth, room.H/zoom-making.H-gap)
	all := scene.New(coverWidth, card.H+gap+making.H)
	all.Place(card, scene.Identity)
	all.Place(making, scene.Translate(0, card.H+gap))
	s := scene.New(paper.W, paper.H)
	s.Fit(all, scene.Around(room.Centre(), all.W*min(zoom, room.W/all.W), all.H*zoom))
	return []scene.Page{{Scene: s, Palette: k.look.Palette, Bookmarks: []scene.Bookmark{{Title: lang.Capital(k.say("kit.cover"))}}}}
}

// giftCard is the game's picture above a band with its summary, who can play, and a tag to fill in. It is at most so high.
func (k *Kit) giftCard(width, highest float64) *scene.Scene {
	const band, pad, tagWidth, radius = giftBand, 3, 52, 4
	poster := k.painter.Poster(width)
	shown := min(poster.H, highest-band)
	s := scene.New(width, shown+band)
	edge := scene.RoundRect(s.Box(), radius)
	within := scene.New(s.W, s.H)
	within.Place(poster, scene.Identity) // Where the steps need the room, the band covers its foot.
	within.Draw(scene.Rect(scene.Box{X: -1, Y: shown, W: width + 2, H: band + 1}), scene.Style{Fill: scene.Panel, Stroke: k.painter.Livery(), Width: 0.8})
	s.Clip(within, edge)
	s.Stroke(edge, k.painter.Livery(), 1.2)

	summary := &typeset.Paragraph{Text: typeset.Parse(page.Shortened(k.text.Summary, 130)), Font: scene.Italic}
	facts := k.facts()
	words := typeset.Stack(typeset.Measure{Width: width - tagWidth - facts.W - 5*pad, Size: 11}, summary)
	middle := shown + band/2
	s.Place(facts, scene.Translate(pad, middle-facts.H/2))
	s.Place(words, scene.Translate(facts.W+2.5*pad, middle-words.H/2))
	s.Place(k.giftTag(tagWidth, band-pad-1), scene.Translate(width-tagWidth-pad, shown+pad/2+0.5))
	return s
}

// facts are the number of players, their age and the length of a game, each under its icon.
func (k *Kit) facts() *scene.Scene {
	const icon, gap = 8, 2.5
	s, t := scene.New(0, icon+4.5), scene.Type{Font: scene.Bold, Size: page.SmallestBody}
	for _, fact := range k.rules.Facts {
		width := max(icon, t.Width(fact.Short))
		s.Fit(k.look.Picture(fact.Icon, ""), scene.Box{X: s.W + gap/2, W: width, H: icon})
		s.Label(scene.Pt(s.W+(gap+width)/2, icon+2.6), fact.Short, t)
		s.W += width + gap
	}
	return s
}

func (k *Kit) giftTag(w, h float64) *scene.Scene {
	const point = 6
	s := scene.New(w, h)
	outline := scene.Polygon(scene.Pt(0, h/2), scene.Pt(point, 0), scene.Pt(w, 0), scene.Pt(w, h), scene.Pt(point, h))
	s.Draw(outline, scene.Style{Fill: scene.Paper, Stroke: k.painter.Livery(), Width: 0.4})
	s.Stroke(scene.Circle(scene.Pt(point*0.75, h/2), 1), k.painter.Livery(), 0.4)
	t := scene.Type{Font: scene.Display, Size: page.SmallestBody, Role: scene.Heading}
	for i, key := range []string{"kit.gift-for", "kit.gift-from"} {
		word, y := k.say(key), h*(0.4+0.43*float64(i))
		s.Write(scene.Pt(point+1.5, y), word, t)
		s.Stroke(scene.Polyline(scene.Pt(point+2.5+t.Width(word), y), scene.Pt(w-2, y)), scene.Faint, 0.25)
	}
	return s
}
