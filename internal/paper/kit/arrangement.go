package kit

import (
	"slices"
	"sort"
	"sync"

	"coffret/internal/paper/art"
	"coffret/internal/paper/rules"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// arrangement is the material, packed.
type arrangement struct {
	strip  *sheet.Sheet // Under the rules; may be nil.
	sheets []*sheet.Sheet
}

// frontPage is what the first page needs besides the material.
type frontPage struct {
	leaflet *rules.Leaflet
	answers int // How many pages they take.
	other   *Offer
}

// arrange packs all the material of a set. It counts the pages that the rules then take only if it is asked to.
func (k *Kit) arrange(front frontPage) (_ arrangement, rulePages func() int) {
	boards, packed := k.boards()
	batches := slices.Concat(packed, k.pieces, k.batchesOf(k.extras), k.ruleCards())
	if k.game.Board != nil && len(k.pieces) > 0 { // Whoever holds the scissors seldom has the first page.
		batches = append(batches, k.howTo()...)
	}
	plain := k.packWithStorage(batches, boards)
	batches = append(batches, k.storage(snug)...)
	k.bindSets(plain.sheets)
	rulePages = sync.OnceValue(func() int { return front.leaflet.Count(k.insertFor(plain, front)) })

	// A strip under the rules may save a sheet, unless it pushes them onto another page. Class sets leave the rules to the teacher.
	const least, step, mostOfPage = 25, 2, 0.42
	withStrip := func(i int) arrangement {
		return k.pack(batches, boards, sheet.Strip(front.leaflet.Width(), float64(least+i*step)))
	}
	saves := func(a arrangement) bool { return len(a.sheets) < len(plain.sheets) && !k.strays(a) }
	if tallest := int(k.Printer.Paper.H*mostOfPage-least) / step; k.sets == 1 && !k.hasCover() && saves(withStrip(tallest)) {
		lowest := sort.Search(tallest, func(i int) bool { return saves(withStrip(i)) })
		for _, i := range []int{lowest + 2, lowest} { // A little more height lets pieces stand upright under their caption.
			if shared := withStrip(i); saves(shared) && front.leaflet.Count(k.insertFor(shared, front)) == rulePages() {
				return shared, rulePages
			}
		}
	}
	return plain, rulePages
}

func (k *Kit) pack(batches []*sheet.Batch, boards []*sheet.Sheet, strip *sheet.Sheet) arrangement {
	sheets := copies(boards, 1)
	existing := slices.Clone(sheets)
	if strip != nil {
		existing = append(existing, strip)
	}
	return arrangement{strip, append(sheets, sheet.Pack(batches, existing, k.Printer)...)}
}

// packWithStorage adds what keeps the pieces: the best keeper of those that take the fewest sheets and part the fewest pieces.
func (k *Kit) packWithStorage(batches []*sheet.Batch, boards []*sheet.Sheet) (best arrangement) {
	cost := func(a arrangement) []int { return []int{len(a.sheets), sheet.Scattered(a.sheets)} }
	bare := cost(k.pack(batches, boards, nil))
	for i, kind := range keepers {
		if k.hasCover() && !kind.lid && k.look.Ink != art.Saver { // A present comes in a box.
			break
		}
		with := k.pack(slices.Concat(batches, k.storage(kind)), boards, nil)
		if i == 0 || slices.Compare(cost(with), cost(best)) < 0 {
			best = with
		}
		if slices.Compare(cost(best), bare) <= 0 {
			break
		}
	}
	return best
}

// strays reports whether the strip parts some pieces from their like, or holds those that move on a board.
func (k *Kit) strays(a arrangement) bool {
	return slices.ContainsFunc(k.pieces, func(batch *sheet.Batch) bool {
		holds := func(s *sheet.Sheet) bool { return slices.Contains(s.Parts(""), batch.Part) }
		moved := k.game.Board != nil && batch.Part == k.say("kit.pieces")
		return holds(a.strip) && (moved || slices.ContainsFunc(a.sheets, holds))
	})
}

// insertFor is nil for a kit whose cover has the introduction.
func (k *Kit) insertFor(a arrangement, front frontPage) rules.Insert {
	if k.hasCover() {
		return nil
	}
	return func(width float64, pages int) *scene.Scene { return k.insert(a, k.contentsOf(a, front, pages), width) }
}

// insert is the foot of the first page: the introduction, and under it any strip to cut off.
func (k *Kit) insert(a arrangement, c contents, width float64) *scene.Scene {
	intro := k.intro(c, width)
	if a.strip == nil {
		return intro
	}
	const gap = 3
	strip := a.strip.Front(k.text.Title, k.text.Lang)
	foot := scene.New(width, intro.H+2*gap+strip.H)
	foot.Place(intro, scene.Identity)
	foot.Draw(scene.Polyline(scene.Pt(0, intro.H+gap), scene.Pt(width, intro.H+gap)), sheet.CutLine)
	foot.Place(strip, scene.Translate(0, intro.H+2*gap))
	return foot
}
