package kit

import (
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"coffret/internal/builtin"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/art"
	"coffret/internal/paper/rules"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/scene/svg"
	"coffret/internal/paper/sheet"
	"coffret/internal/tests/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func rulesOf(id string, l *lang.Language) *rules.Rules {
	game := must(builtin.Catalog().Open(id, catalog.Choice{Most: true}))
	return rules.Of(game, must(game.Text(l)), must(art.ForGame(game, "", "")))
}

func newKit(id string, order Order) (*Kit, error) {
	if order.Printer.Paper.W == 0 {
		order.Printer.Paper = sheet.A4
	}
	return New(rulesOf(id, lang.English()), order)
}

func mustKit(t *testing.T, id string, order Order) *Kit {
	t.Helper()
	k, err := newKit(id, order)
	if err != nil {
		t.Fatal(err)
	}
	return k
}

// lines are the paths of a layer, where they lie on the page.
func lines(s *scene.Scene, layer scene.Layer) (paths []scene.Path) {
	for item, m := range s.All() {
		if shape, ok := item.(scene.Shape); ok && shape.Style.Layer == layer {
			paths = append(paths, shape.Path.Transform(m))
		}
	}
	return paths
}

func TestCompactChristmasKitTakesThreeSheets(t *testing.T) {
	for _, l := range lang.All() {
		for _, paper := range []sheet.Paper{sheet.A4, sheet.Letter} {
			for _, finish := range []Finish{"", Flat} {
				k := must(New(rulesOf("draughts-christmas", l), Order{Printer: sheet.Printer{Paper: paper}, Named: catalog.Compact, Finish: finish}))
				out := must(k.All())
				if out.Sheets != 3 || k.board.Count() != 1 || out.Cell < 16 {
					t.Errorf("%s on %s, %q: %d sheets, cells of %v mm", l.Code, paper.Name, finish, out.Sheets, out.Cell)
				}
			}
		}
	}
}

// couldGrow reports whether the widest cells that the board's sheets allow are wider, and would cost the pieces no sheet.
func couldGrow(k *Kit) bool {
	if k.tile(k.cell+0.11).Count() > k.board.Count() || k.board.Count() > 1 && k.tile(k.cell*1.15).Count() > k.board.Count() { // Seams may take an eighth.
		return false
	}
	widest := *k
	widest.design(must(k.chooseCell()))
	return widest.pieceSheets() <= k.pieceSheets()
}

func TestBoardsThatNearlyFitSaveTheirSheet(t *testing.T) {
	for _, paper := range []sheet.Paper{sheet.A4, sheet.Letter} {
		order := Order{Printer: sheet.Printer{Paper: paper}}
		for _, id := range []string{"hats", "barricade", "goose", "pachisi", "halma", "wolf-and-sheep"} {
			order := order
			if id == "hats" || id == "barricade" { // Their large boards take four.
				order.Named = catalog.Compact
			}
			if id == "pachisi" { // So does its own, but not for a class.
				order.Copies = 2
			}
			if n := mustKit(t, id, order).board.Count(); n != 2 {
				t.Errorf("%s on %s: the board takes %d sheets", id, paper.Name, n)
			}
		}
		order.Finish = Flat
		pages := must(mustKit(t, "morris", order).All()).Pages
		if len(pages) > 3 || strings.Contains(prose(pages...), " here)") {
			t.Errorf("morris on %s: %d sheets, or a side's pieces are parted", paper.Name, len(pages))
		}
	}
}

func TestEveryKitIsPlayable(t *testing.T) {
	for i, id := range builtin.Catalog().IDs() {
		k := mustKit(t, id, Order{Printer: sheet.Printer{Paper: sheet.Papers[i%len(sheet.Papers)]}})
		least := leastOf[k.Named].cell
		if k.game.LargeCell > 0 && k.tile(k.game.LargeCell).Count() <= 4 {
			least = k.game.LargeCell
		}
		if b := k.game.Board; b != nil && b.Layout.Pits != nil {
			least = 44 // A hand must reach into a pit.
		}
		if b := k.game.Board; b != nil && b.Layout.Cross != nil {
			least /= math.Sqrt(max(b.Layout.Cross.Breadth, 1)) // An oblong square needs the area of a plain one.
		}
		if k.game.Board != nil && k.game.Age > 5 && k.board.Count()*2 <= k.tile(least).Count() {
			least *= 0.939 // What halves the sheets may cost 6%.
		}
		if k.game.Board != nil && k.game.Age > 5 && k.board.Count() <= 4 && k.tile(least).Count() > 4 {
			least = min(least, 21) // Keeping to four sheets may cost more.
		}
		if k.game.Board != nil && (k.cell < least || k.board.Count() != k.tile(least).Count() || couldGrow(k)) {
			t.Errorf("%s: cells of %v mm on %d sheets are not the largest on the fewest", id, k.cell, k.board.Count())
		}
		out, printed := must(k.All()), map[*scene.Scene]int{}
		for _, page := range out.Pages {
			for item, m := range page.Scene.All() {
				switch item := item.(type) {
				case scene.Group:
					printed[item.Scene]++
				case scene.Text:
					if size := item.Type.Size * m.Factor(); size < scene.SmallestType-0.01 {
						t.Errorf("%s on %s: %q is set in %.1f points", id, k.Printer.Paper.Name, item.Text, size)
					}
				}
			}
		}
		for _, batch := range slices.Concat(k.pieces, k.batchesOf(k.extras)) {
			for _, piece := range batch.Fronts {
				if printed[piece]--; printed[piece] < 0 && !batch.Optional {
					t.Fatalf("%s: some of the %s %q are missing", id, batch.Part, batch.Caption)
				}
			}
		}
	}
}

func TestPiecesFollowCellsAndCopies(t *testing.T) {
	k := mustKit(t, "draughts-christmas", Order{Cell: 30, Copies: 3, Pooled: true})
	if len(k.pieces) != 2 {
		t.Fatalf("%d batches", len(k.pieces))
	}
	for _, batch := range k.pieces {
		if width := batch.Fronts[0].W; len(batch.Fronts) <= 60 || width > 30 || width < 24 {
			t.Errorf("%d pieces of %v mm", len(batch.Fronts), width)
		}
	}
	if out := must(k.Board()); out.Sheets != 3*k.board.Count() {
		t.Errorf("three boards take %d sheets", out.Sheets)
	}
	if board := must(mustKit(t, "draughts", Order{Size: 400}).Board()).Whole; math.Abs(max(board.W, board.H)-400) > 0.001 {
		t.Errorf("a board of 40 cm is %v by %v mm", board.W, board.H)
	}
}

func TestRefusalsNameASizeThatWorks(t *testing.T) {
	for _, order := range []Order{{Cell: 3}, {Size: 40}, {Cell: 1e9}, {Size: 20_000}, {Cell: 200, Copies: 20}} {
		k, err := newKit("draughts-christmas", order)
		if err == nil {
			_, err = k.All()
		}
		var refusal *CellError
		if !errors.As(err, &refusal) {
			t.Fatalf("%+v gives %v", order, err)
		}
		if want := fmt.Sprintf("--cell %dmm", refusal.Cell); !strings.Contains(refusal.Error(), want) {
			t.Errorf("%q does not advise %s", refusal, want)
		}
		for _, advised := range []Order{{Cell: float64(refusal.Cell), Copies: order.Copies}, {Size: 10 * float64(refusal.Size), Copies: order.Copies}} {
			if _, err := mustKit(t, "draughts-christmas", advised).All(); err != nil {
				t.Errorf("after %q: %v", refusal, err)
			}
		}
	}
}

// The tiles are cut from their pages and glued as a user would: each over the tabs of those before it.
func TestTilesJoinIntoTheBoard(t *testing.T) {
	for id, order := range map[string]Order{
		"draughts-christmas": {Cell: 31},
		"airship":            {Size: 480},
		"goose":              {Size: 500},
		"hats":               {Named: catalog.Large},
		"halma":              {Size: 450, Printer: sheet.Printer{Paper: sheet.Letter}},
	} {
		k := mustKit(t, id, order)
		out := must(k.Board())
		joined := scene.New(out.Whole.W, out.Whole.H)
		for _, page := range out.Pages {
			for item, m := range page.Scene.All() {
				if group, ok := item.(scene.Group); ok && group.Scene == k.board.scene {
					corner := group.Transform.Then(m).Apply(scene.Point{})
					move, outline := scene.Translate(-corner.X, -corner.Y), lines(page.Scene, scene.Cut)[0].Transform
					joined.Fill(outline(move), scene.Paper)
					joined.Add(scene.Group{Scene: page.Scene, Transform: move, Clip: outline(move)})
				}
			}
		}
		render := func(s *scene.Scene) image.Image {
			write := func(w io.Writer) error { return svg.Write(w, id, s, out.Pages[0].Palette) }
			return testenv.Picture(t, write, "rsvg-convert", "--dpi-x=40", "--dpi-y=40")
		}
		if unlike := testenv.Unlike(render(joined), render(out.Whole)); len(out.Pages) < 4 || unlike > 0.001 {
			t.Errorf("%s: %.2f%% of %d tiles differs", id, 100*unlike, len(out.Pages))
		}
	}
}

func TestAShortGameSharesItsRulesWithTheDie(t *testing.T) {
	game := must(builtin.Catalog().Open("cows-tail", catalog.Choice{Options: []catalog.Setting{{Name: "partial", Value: "yes"}}})) // Without its bows.
	order := Order{Named: catalog.Compact, Printer: sheet.Printer{Paper: sheet.A4}}
	k := must(New(rules.Of(game, must(game.Text(lang.English())), must(art.ForGame(game, "", ""))), order))
	k.extras = nil
	if out := must(k.All()); out.Sheets != 1 || len(lines(out.Pages[0].Scene, scene.Fold)) == 0 {
		t.Errorf("short rules and a die take %d sheets", out.Sheets)
	}
}

func TestRuns(t *testing.T) {
	if got := Runs([]int{1, 3, 4, 5, 7}); got != "1, 3–5, 7" {
		t.Error(got)
	}
}

func TestWarningsFollowThePieces(t *testing.T) {
	for id, want := range map[string][2]bool{"mikado": {true, false}, "matchsticks": {false, true}, "goose": {}} {
		warnings := strings.Join(mustKit(t, id, Order{}).warnings(), " ")
		if got := [2]bool{strings.Contains(warnings, "Skewers"), strings.Contains(warnings, "matches")}; got != want {
			t.Errorf("%s: %q", id, warnings)
		}
	}
}
