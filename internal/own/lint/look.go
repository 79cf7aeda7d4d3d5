package lint

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/ground/spec"
	"coffret/internal/paper/art"
	"coffret/internal/paper/kit"
	"coffret/internal/paper/paint"
	"coffret/internal/paper/rules"
	"coffret/internal/paper/sheet"
)

// fileName is a label that was meant as a picture, and not as a word to print.
var fileName = regexp.MustCompile(`(?i)\.(jpe?g|png|gif|svg|webp|heic|bmp|tiff?|avif|pdf|ya?ml)$`)

// kinds lists the kinds of piece that a game's kit holds.
func kinds(game *catalog.Game) (kinds []string) {
	for _, stock := range game.Profile.Stock {
		if !slices.Contains(kinds, stock.Kind) {
			kinds = append(kinds, stock.Kind)
		}
	}
	return kinds
}

func (in *inspection) checkPieces() {
	g := in.game
	written, _ := in.original.Source(in.id)
	for _, kind := range kinds(g) {
		if _, described := g.Pieces.Get(kind); !described && written.Get("pieces").Get(kind) == nil {
			in.warn(in.place("pieces", "rules").Fail("lint.no-piece", lang.Str("name", kind)))
		}
	}
	backs := append(g.Pieces.Keys(), "opponent")
	for _, piece := range g.Pieces {
		if back := piece.Value.Back; back.Text != "" && !slices.Contains(backs, strings.ToLower(back.Text)) {
			in.report(back.Unknown("spec.unknown-value", back.Text, backs))
		}
	}
}

// checkLook reports the theme, the hues and the pictures that do not exist, then makes the kit.
func (in *inspection) checkLook(texts []*catalog.Text) {
	g := in.game
	look, err := art.ForGame(g, "", "")
	if err != nil {
		in.report(err)
		if look, err = art.WithPictures(g); err != nil {
			return
		}
	}
	for _, name := range slices.Concat(in.pictures(), ownPictures(g)) {
		if name.Text != "" {
			in.report(cmp.Or(name.Pos, in.mention(name.Text, g.Rules, g.Layout), in.place("rules")).Wrap(look.Check(name.Text)))
		}
	}
	var hues []spec.Word
	for _, side := range g.Sides {
		hues = append(hues, side.Colour)
	}
	for _, piece := range g.Pieces {
		hues = append(hues, piece.Value.Colour)
	}
	for _, hue := range hues {
		if hue.Text != "" {
			in.report(art.CheckHue(hue))
		}
	}
	for _, text := range texts {
		if text.Paragraphs != nil {
			in.report(paint.New(g, text, look).CheckExtras())
		}
	}
	if in.isOwn() && !in.brief && !slices.ContainsFunc(in.findings, func(f Finding) bool { return !f.Warning }) {
		in.report(explained(in.print(texts[0].Lang, look), in.place("layout", "rules"), "lint.unprintable"))
	}
}

func ownPictures(g *catalog.Game) (names []spec.Word) {
	for _, picture := range g.Pictures {
		if picture.Value.Kind != spec.Null {
			names = append(names, spec.Word{Pos: picture.Pos, Text: picture.Key})
		}
	}
	return names
}

// pictures lists those that the game names. The ones that come from its rules have no place.
func (in *inspection) pictures() []spec.Word {
	g := in.game
	names := []spec.Word{g.Emblem, g.Cover}
	for _, side := range g.Sides {
		names = append(names, side.Symbol, side.Picture)
		for _, face := range side.Faces {
			names = append(names, face.Value...)
		}
	}
	for _, diagram := range g.Diagrams {
		names = append(names, diagram.Value.Scene)
	}
	for _, person := range g.People {
		names = append(names, person.Photo)
	}
	for _, piece := range g.Pieces {
		if _, err := strconv.Atoi(piece.Value.Picture.Text); err != nil { // A number is written, as on a coin.
			names = append(names, piece.Value.Picture)
		}
		names = slices.Concat(append(names, piece.Value.Badge), piece.Value.Looks, piece.Value.Sets)
	}
	if g.Board != nil {
		names = append(names, g.Board.Layout.Scenery...)
		for _, inlay := range g.Board.Layout.Inlays {
			names = append(names, spec.Word{Pos: inlay.Pos, Text: inlay.Key})
		}
	}
	for _, mark := range g.Profile.Marks {
		if name := (spec.Word{Text: mark.Picture}); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if deck := g.Profile.Deck; deck != nil {
		for _, question := range deck.Questions {
			names = append(names, spec.Word{Text: question.Ask.Picture}, spec.Word{Text: question.Answer.Picture})
		}
	}
	for _, stock := range g.Profile.Stock {
		if g.Piece(stock.Kind).Form == catalog.Card && (catalog.ValidID.MatchString(stock.Label) || fileName.MatchString(stock.Label)) {
			names = append(names, spec.Word{Text: stock.Label})
		}
	}
	return names
}

func (in *inspection) print(l *lang.Language, look *art.Look) error {
	game, err := in.games.Open(in.id, catalog.Choice{Most: true})
	if err != nil {
		return err
	}
	text, _ := game.Text(l) // It has been checked.
	material, err := kit.New(rules.Of(game, text, look), kit.Order{Printer: sheet.Printer{Paper: sheet.A4}})
	if err == nil {
		_, err = material.All()
	}
	return err
}
