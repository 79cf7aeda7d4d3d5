package app

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"coffret/internal/builtin"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/kit"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/scene/pdf"
	"coffret/internal/paper/sheet"
	"coffret/internal/tests/testenv"
)

var onA4 = PrintJob{Style: Style{Paper: sheet.A4}}

func printerIn(code string) *App {
	l, _ := lang.Get(code)
	return &App{Catalog: builtin.Catalog(), Lang: l}
}

func TestKitsPrintWell(t *testing.T) {
	printcheck := testenv.Shared(t, "tools/printcheck")
	testenv.Program(t, "pdftoppm")
	testenv.Program(t, "qpdf")
	faulty := sheet.Printer{Gauge: scene.Pt(94, 103), Drift: scene.Pt(-6, 6)}
	for _, c := range []struct {
		game, language, paper, ink string
		order                      kit.Order
	}{
		{game: "draughts-christmas", language: "fr", paper: "a4"},
		{game: "draughts-christmas", language: "en", paper: "letter", order: kit.Order{Cell: 20, MoveSheet: true}},
		{game: "draughts-christmas", language: "de", paper: "a4", ink: "saver"},
		{game: "goose", language: "en", paper: "letter", order: kit.Order{Size: 500, Printer: faulty}},
		{game: "goose", language: "fr", paper: "a4"},
		{game: "memory", language: "es", paper: "a4", ink: "saver"},
		{game: "hats-golden", language: "en", paper: "a5", ink: "mono"},
		{game: "lottery", language: "de", paper: "a4", order: kit.Order{Copies: 2}},
		{game: "draughts", language: "es", paper: "letter", ink: "mono", order: kit.Order{Duplex: true, Printer: faulty}},
		{language: "de", paper: "a5", order: kit.Order{Printer: faulty}}, // The calibration sheet.
	} {
		t.Run(fmt.Sprint(cmp.Or(c.game, "calibration"), "-", c.language), func(t *testing.T) {
			t.Parallel()
			a := printerIn(c.language)
			paper, _ := sheet.ParsePaper(c.paper)
			c.order.Printer.Paper = paper
			out, err := a.Calibration(c.order.Printer)
			if c.game != "" {
				out, err = a.Kit(t.Context(), c.game, PrintJob{Style: Style{Paper: paper, Ink: c.ink}, Order: c.order})
			}
			if err != nil {
				t.Fatal(err)
			}
			file := filepath.Join(t.TempDir(), "kit.pdf")
			if err := (Disk{}).WriteFile(t.Context(), file, out.WritePDF); err != nil {
				t.Fatal(err)
			}
			limits := map[string][]string{"saver": {"--max-ink", "12"}, "mono": {"--grey"}}[c.ink]
			if faults, err := exec.Command(printcheck, append(limits, "--upright", "--paper", c.paper, file)...).CombinedOutput(); err != nil {
				t.Errorf("%v\n%s", err, faults)
			}
		})
	}
}

func TestCoversPrintWellAndSpareInk(t *testing.T) {
	printcheck := testenv.Shared(t, "tools/printcheck")
	testenv.Program(t, "pdftoppm")
	testenv.Program(t, "qpdf")
	a := printerIn("en")
	doc, err := a.Rulebook(t.Context(), a.Catalog.IDs(), PrintJob{Style: Style{Paper: sheet.A4, Ink: "saver"}})
	if err != nil {
		t.Fatal(err)
	}
	doc.Pages = []scene.Page{doc.Pages[0], doc.Pages[len(doc.Pages)-1]}
	file := filepath.Join(t.TempDir(), "covers.pdf")
	if err := (Disk{}).WriteFile(t.Context(), file, func(w io.Writer) error { return pdf.Write(w, doc) }); err != nil {
		t.Fatal(err)
	}
	if faults, err := exec.Command(printcheck, "--max-ink", "12", file).CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, faults)
	}
}

func TestKitsComeInOrderWithTheSameBytes(t *testing.T) {
	a := printerIn("en")
	all := a.Catalog.IDs()
	var ids, names []string
	for i := 0; i < len(all); i += 7 {
		ids = append(ids, all[i])
	}
	err := a.Kits(t.Context(), ids, onA4, func(out *Printout) error {
		var first, second bytes.Buffer
		again, err := a.Kit(t.Context(), out.Name, onA4)
		if err = cmp.Or(err, out.WritePDF(&first)); err == nil {
			err = again.WritePDF(&second)
		}
		if !bytes.Equal(first.Bytes(), second.Bytes()) {
			t.Errorf("%s differs from itself", out.Name)
		}
		return err
	}, func(out *Printout) { names = append(names, out.Name) })
	if err != nil || !slices.Equal(names, ids) {
		t.Errorf("got %v, %v", names, err)
	}
}

func TestKitsStopAtTheFirstFailure(t *testing.T) {
	a, full := printerIn("en"), errors.New("full")
	var done []string
	err := a.Kits(t.Context(), []string{"draughts", "dama", "checkers"}, onA4, func(out *Printout) error {
		if out.Name == "dama" {
			return full
		}
		return nil
	}, func(out *Printout) { done = append(done, out.Name) })
	if !errors.Is(err, full) || strings.Join(done, " ") != "draughts" {
		t.Errorf("got %v, %v", done, err)
	}
	gone, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := a.Kit(gone, "draughts", onA4); !errors.Is(err, context.Canceled) {
		t.Errorf("after the visitor left: %v", err)
	}
}

func TestACellMeasuresWhatWasAsked(t *testing.T) {
	job := PrintJob{Style: Style{Paper: sheet.A4}, Order: kit.Order{Cell: 20}}
	out, err := printerIn("en").Board(t.Context(), "draughts-christmas", job)
	if err != nil {
		t.Fatal(err)
	}
	// A strip across the first sheet, at ten pixels to the millimetre, a little above its middle.
	y := fmt.Sprint(int(out.Pages[0].Scene.H*5) - 50)
	strip := testenv.Picture(t, out.WritePDF, "pdftoppm", "-png", "-singlefile", "-r", "254", "-y", y, "-H", "1", "-")
	red := func(x int) bool {
		r, g, _, _ := strip.At(x, 0).RGBA()
		return r > 0xa000 && g < 0x6000
	}
	var starts []int // Of the red squares.
	for x, run := 0, 0; x < strip.Bounds().Dx(); x++ {
		if run++; !red(x) {
			run = 0
		} else if run == 150 {
			starts = append(starts, x)
		}
	}
	if len(starts) < 2 {
		t.Fatalf("red squares start at %v", starts)
	}
	if cell := float64(starts[len(starts)-1]-starts[0]) / float64(len(starts)-1) / 20; math.Abs(cell-20) > 0.05 {
		t.Errorf("a cell measures %v mm", cell)
	}
}

func TestPDFAndSVGLookAlike(t *testing.T) {
	out, err := printerIn("fr").Board(t.Context(), "draughts-christmas", onA4)
	if err != nil {
		t.Fatal(err)
	}
	whole := scene.Document{Pages: []scene.Page{{Scene: out.Whole, Palette: out.Pages[0].Palette}}}
	var pictures [2]image.Image
	pictures[0] = testenv.Picture(t, func(w io.Writer) error { return pdf.Write(w, whole) }, "pdftocairo", "-png", "-singlefile", "-r", "100", "-", "-")
	pictures[1] = testenv.Picture(t, out.WriteSVG, "rsvg-convert", "--dpi-x=100", "--dpi-y=100")
	gap := pictures[0].Bounds().Size().Sub(pictures[1].Bounds().Size())
	if unlike := testenv.Unlike(pictures[0], pictures[1]); unlike > 0.01 || max(gap.X, -gap.X, gap.Y, -gap.Y) > 1 {
		t.Errorf("%.2f%% differs, and the sizes by %v pixels", 100*unlike, gap)
	}
}

func discard(out *Printout) error { return out.WritePDF(io.Discard) }

func BenchmarkKit(b *testing.B) {
	a := printerIn("fr")
	for _, id := range []string{"draughts-christmas", "goose", "halma", "hats-golden", "pachisi-teams", "snakes", "memory", "cows-tail", "windows"} {
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				if err := a.Kits(b.Context(), []string{id}, onA4, discard, func(*Printout) {}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkAllKits(b *testing.B) {
	a := printerIn("fr")
	for b.Loop() {
		if err := a.Kits(b.Context(), a.Catalog.IDs(), onA4, discard, func(*Printout) {}); err != nil {
			b.Fatal(err)
		}
	}
}
