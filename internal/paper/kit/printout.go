package kit

import (
	"slices"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/paint"
	"coffret/internal/paper/rules"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// Printout is pages to print.
type Printout struct {
	scene.Document
	Sheets int          // Fewer than the pages, where some are printed on both sides.
	Cell   float64      // The width of the board's cells; 0 without a board.
	Whole  *scene.Scene // A board or its pieces as one drawing at true size, for SVG; nil for a whole kit.

	Size  catalog.Size // That of a whole kit, if it has an Other.
	Other *Offer
}

// LeftOff says what the board's sign has no room for, in a game of the user's.
func (k *Kit) LeftOff() []lang.Phrase {
	if k.game.Board == nil || k.board.scene == nil || !k.game.Catalog.IsOwn(k.game.ID) {
		return nil
	}
	return k.painter.LeftOff(k.board.scene)
}

// Board is the board alone, in tiles. Where each player has a card to play on instead, it is those cards.
func (k *Kit) Board() (*Printout, error) {
	if k.boardIsTooLarge() {
		return nil, k.tooLarge()
	}
	whole := k.board.scene
	sheets, packed := k.boards()
	if whole == nil {
		mats := slices.DeleteFunc(slices.Clone(k.extras), func(extra paint.Extra) bool { return !extra.Mat })
		if len(mats) == 0 {
			return nil, &NoPartError{lang.M("kit.no-board", k.game.Titled(), lang.Str("id", k.game.Original()))}
		}
		whole, packed = mats[0].Scene, k.batchesOf(mats)
	}
	sheets = append(sheets, sheet.Pack(packed, nil, k.Printer)...)
	if err := k.checkSheets(0, len(sheets)); err != nil {
		return nil, err
	}
	out := k.printout(k.partTitle("sheet.board"), nil, sheets, nil)
	out.Whole = withCut(whole)
	return out, nil
}

// Pieces is the pieces alone. Its drawing has the pages one below another.
func (k *Kit) Pieces() (*Printout, error) {
	if len(k.pieces) == 0 && k.Finish.changes(k.game) {
		return nil, &NoPartError{lang.M("kit.own-only", k.game.Titled())}
	}
	if len(k.pieces) == 0 && k.OwnDice && TakesDice(k.game) {
		return nil, &NoPartError{lang.M("kit.own-dice-only", k.game.Titled())}
	}
	if len(k.pieces) == 0 {
		return nil, &NoPartError{lang.M("kit.no-pieces", k.game.Titled(), lang.Str("id", k.game.Original()))}
	}
	storage := k.storage(roomy)
	for _, batch := range storage { // Whoever replaces lost pieces has it already.
		batch.Optional = true
	}
	sheets := sheet.Pack(slices.Concat(k.pieces, k.howTo(), storage), nil, k.Printer)
	if err := k.checkSheets(0, len(sheets)); err != nil {
		return nil, err
	}
	out := k.printout(k.partTitle("kit.pieces"), nil, sheets, nil)
	out.Whole = out.Scroll()
	return out, nil
}

func (k *Kit) partTitle(key string) string {
	return k.say("kit.title", lang.Str("game", k.text.Title), lang.Str("part", k.say(key)))
}

// All is the whole kit: any cover and the rules, with what to print, then the board, the pieces and the extras of each set, then any answers.
func (k *Kit) All() (*Printout, error) {
	if k.boardIsTooLarge() {
		return nil, k.tooLarge()
	}
	leaflet, answers := rules.NewLeaflet(k.rules, k.Printer.Sheet()), k.rules.Answers(k.Printer.Sheet())
	front := frontPage{leaflet: leaflet, answers: len(answers)}
	front.other = k.otherSize(front)
	material, _ := k.arrange(front)
	pages := leaflet.Pages(k.insertFor(material, front))
	pages = append(k.coverPages(k.contentsOf(material, front, len(pages))), pages...)
	if err := k.checkSheets(len(pages)+len(answers), len(material.sheets)); err != nil {
		return nil, err
	}
	out := k.printout(k.text.Title, pages, material.sheets, answers)
	out.Size, out.Other = k.Named, front.other
	return out, nil
}

// printout finishes sheets and puts them, for every set, between some pages.
func (k *Kit) printout(title string, first []scene.Page, sheets []*sheet.Sheet, last []scene.Page) *Printout {
	out := &Printout{Sheets: len(first) + k.sets*len(sheets) + len(last)}
	k.bindSets(sheets)
	var pages []scene.Page
	if k.game.Board != nil {
		out.Cell = k.cell
	}
	l, previous := k.text.Lang, ""
	for _, s := range sheets {
		s.Tag = k.marks.tag
		own := k.pagesOf(s, k.text.Title)
		if holds := lang.Capital(l.And(s.Parts(k.boardName()))); holds != previous {
			own[0].Bookmarks, previous = []scene.Bookmark{{Title: holds}}, holds
		}
		pages = append(pages, own...)
	}
	pages = slices.Concat(k.oneSided(first...), k.everySet(pages), k.oneSided(last...))
	sheet.Number(pages, k.Binding.Before, l)
	for i := range pages {
		pages[i].Scene = k.Printer.Correct(pages[i].Scene)
	}
	out.Document = scene.Document{Title: title, Language: l.Code, Pages: pages}
	if k.Binding.TwoSided {
		out.Flip = scene.LongEdge
	}
	return out
}

// pagesOf finishes a sheet under a title.
func (k *Kit) pagesOf(s *sheet.Sheet, title string) []scene.Page {
	front := scene.Page{Scene: s.Front(title, k.text.Lang), Palette: k.look.Palette}
	if s.TwoSided() {
		return []scene.Page{front, {Scene: s.Back(title, k.Printer.Drift, k.text.Lang), Palette: k.look.Palette}}
	}
	return k.oneSided(front)
}

// oneSided is the pages of sheets that have nothing on their backs.
func (k *Kit) oneSided(fronts ...scene.Page) (pages []scene.Page) {
	for _, front := range fronts {
		if pages = append(pages, front); k.Binding.TwoSided {
			pages = append(pages, front.Blank())
		}
	}
	return pages
}
