// Package pdf writes documents as PDF. gofpdf makes the container and cuts the font subsets. The pages' content and the
// fonts' objects are written here and put into its file, because gofpdf cannot kern, and is slow at both.
package pdf

import (
	"bytes"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"time"
	"unicode/utf16"

	"github.com/jung-kurt/gofpdf"

	"coffret/internal/ground/pace"
	"coffret/internal/paper/scene"
)

// fixedDate stands for the time of writing, so that the same document gives the same bytes.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Write writes a document at true size, with the glyphs that it uses embedded and all its pages the same way up.
func Write(w io.Writer, doc scene.Document) error {
	doc = upright(doc)
	frame := newFrame(doc)
	content, deflater := newContent(), newDeflater()
	content.photos = sync.OnceValue(func() map[scene.Raster]string { return embedPhotos(frame, doc) })
	pages := make([][]byte, len(doc.Pages))
	for i, page := range doc.Pages {
		pace.Yield()
		pages[i] = deflater.stream("", content.page(page))
	}
	var written bytes.Buffer
	if err := frame.Output(&written); err != nil {
		return err
	}
	file, err := takeApart(written.Bytes())
	if err != nil {
		return err
	}
	for i, page := range pages {
		file.bodies[contentRef(i)] = page
	}
	fonts, err := content.fonts.embed(file, deflater)
	if err != nil {
		return err
	}
	file.insert(resourcesRef, "/Font <<", fonts)
	file.insert(resourcesRef, "/XObject <<", content.embedForms(file, deflater, fonts))
	file.insert(file.catalog, "/Type /Catalog", catalogKeys(doc))
	return file.write(w)
}

// newFrame is a document's file with its links and bookmarks, and nothing on its pages.
func newFrame(doc scene.Document) *gofpdf.Fpdf {
	file := gofpdf.New("P", "mm", "A4", "")
	file.SetCompression(false)
	file.SetCatalogSort(true)
	file.SetCreationDate(fixedDate)
	file.SetModificationDate(fixedDate)
	file.SetTitle(textString(doc.Title), false)
	file.SetCreator("Coffret", false)
	depth := -1
	for _, page := range doc.Pages {
		file.AddPageFormat("P", gofpdf.SizeType{Wd: page.Scene.W, Ht: page.Scene.H})
		for _, link := range page.Links {
			if link.Page >= 0 && link.Page < len(doc.Pages) {
				id := file.AddLink()
				file.SetLink(id, link.Y, link.Page+1)
				file.Link(link.Area.X, link.Area.Y, link.Area.W, link.Area.H, id)
			}
		}
		for _, mark := range page.Bookmarks {
			depth = max(0, min(mark.Level, depth+1)) // An outline cannot skip a level.
			// gofpdf measures every bookmark on the last page.
			file.Bookmark(textString(mark.Title), depth, mark.Y+doc.Pages[len(doc.Pages)-1].Scene.H-page.Scene.H)
		}
	}
	return file
}

// textString is text as PDF wants it outside pages: UTF-16 with a byte-order mark.
func textString(text string) string {
	encoded := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(text)) {
		encoded = append(encoded, byte(unit>>8), byte(unit))
	}
	return string(encoded)
}

// plainName is text that needs no escape, as a name or as a string.
var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w-]{1,127}$`) })

var duplexKeys = [...]string{scene.LongEdge: " /Duplex /DuplexFlipLongEdge", scene.ShortEdge: " /Duplex /DuplexFlipShortEdge"}

// catalogKeys are those that gofpdf has no call for.
func catalogKeys(doc scene.Document) string {
	var keys strings.Builder
	keys.WriteString("/ViewerPreferences << /PrintScaling /None /DisplayDocTitle true" + duplexKeys[doc.Flip] + " >>\n")
	if plainName().MatchString(doc.Language) {
		keys.WriteString("/Lang (" + doc.Language + ")\n")
	}
	keys.WriteString("/Dests <<\n")
	named := map[string]bool{}
	for i, page := range doc.Pages {
		for _, anchor := range page.Anchors {
			if plainName().MatchString(anchor.Name) && !named[anchor.Name] {
				named[anchor.Name] = true
				fmt.Fprintf(&keys, "/%s [%v /XYZ 0 %.0f null]\n", anchor.Name, pageRef(i), (page.Scene.H-anchor.Y)/scene.PointSize)
			}
		}
	}
	return keys.String() + ">>\n"
}
