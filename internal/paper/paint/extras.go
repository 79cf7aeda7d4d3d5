package paint

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/ground/spec"
	"coffret/internal/paper/scene"
)

// Extra is a sheet that a game needs besides its board and pieces: a score sheet, a mat or a card.
type Extra struct {
	Title  string
	Scene  *scene.Scene
	Mat    bool    // It is played on, and not written on.
	Card   bool    // A mat that is no board: a reminder, or one for each player.
	Light  bool    // It is described as a card, and is called one.
	Aid    bool    // A mat that only helps, and that goes by its Title.
	Scale  float64 // Of a mat: its share of the size that is described.
	Copies int     // How many one set needs; may be 0.
	Spares int     // How many more are welcome where they take no more paper.

	Deck  []*scene.Scene // Cards of one size, which share their cuts. Scene is the first.
	Asked bool           // It is the deck of questions, or their answers.

	others []*scene.Scene // The next players' copies, where each has its own colour.
}

// Prints gives n copies, in the players' colours by turns if they differ.
func (e Extra) Prints(n int) []*scene.Scene {
	looks := append([]*scene.Scene{e.Scene}, e.others...)
	return slices.Repeat(looks, n/len(looks)+1)[:n]
}

// WithoutFirst is the copies that are left when one is taken.
func (e Extra) WithoutFirst() Extra {
	looks := e.Prints(len(e.others) + 2)[1:]
	e.Scene, e.others, e.Copies = looks[0], looks[1:], e.Copies-1
	return e
}

// Extras paints the game's extras, each to fit a width and a height. CheckExtras says what could not be drawn.
func (p *Painter) Extras(w, h float64) []Extra {
	extras, _ := p.extras(w, h)
	return extras
}

// CheckExtras reports the placeholders, numbers and pictures of the extras that are at fault.
func (p *Painter) CheckExtras() error {
	const anyRoom = 200
	_, err := p.extras(anyRoom, anyRoom)
	return err
}

func (p *Painter) extras(w, h float64) (extras []Extra, err error) {
	d := &draftsman{Painter: p}
	for _, entry := range p.game.Extras {
		switch extra := entry.Value; {
		case (extra.Sheet == nil) == (extra.Mat == nil):
			d.fail(entry.Fail("extras.one-kind"))
		case extra.Mat != nil && extra.Mat.Parts == nil && len(extra.Mat.Scene) == 0:
			d.fail(entry.Fail("spec.missing", lang.Str("name", "parts")))
		case extra.Mat != nil:
			extras = append(extras, d.mat(*extra.Mat, w, h))
		default:
			extras = append(extras, d.namedPad(*extra.Sheet, w, h)...)
		}
	}
	return slices.Concat(extras, p.puzzleCards(w, h), d.questions(w, h), d.answerKey(w, h)), d.err
}

// draftsman draws extras, and goes on after a fault in their description.
type draftsman struct {
	*Painter
	seat int // Whose mat is being drawn.
	nth  int // Which copy of a score sheet or a mat, where the players need several.
	err  error
}

func (d *draftsman) fail(err error) { d.err = errors.Join(d.err, err) }

func (d *draftsman) say(key string, args ...lang.Arg) string { return d.text.Lang.Say(key, args...) }

func (d *draftsman) fill(template spec.Word, args ...lang.Arg) string {
	text, err := d.text.Fill(template, args...)
	d.fail(err)
	return text
}

// maxNumbers bounds the squares of a mat.
const maxNumbers = 1000

// numbers reads a template that gives "2, 4, 6" or "1..9". A range may run downwards.
func (d *draftsman) numbers(template spec.Word) (numbers []int) {
	for item := range strings.FieldsSeq(strings.ReplaceAll(d.fill(template), ",", " ")) {
		first, last, _ := strings.Cut(item, "..")
		from, err := strconv.ParseInt(first, 10, 32)
		to, otherErr := strconv.ParseInt(cmp.Or(last, first), 10, 32)
		if err != nil || otherErr != nil || int64(len(numbers))+max(to-from, from-to) >= maxNumbers {
			d.fail(template.Fail("extras.numbers", lang.Str("text", item), lang.Int("limit", maxNumbers)))
			return nil
		}
		for n := from; n != to; n += int64(cmp.Compare(to, from)) {
			numbers = append(numbers, int(n))
		}
		numbers = append(numbers, int(to))
	}
	return numbers
}

// draw fits a picture that the description names.
func (d *draftsman) draw(s *scene.Scene, name spec.Word, hue scene.Role, box scene.Box) {
	if name.Text != "" {
		d.fail(name.Wrap(d.look.Check(name.Text)))
		d.picture(s, name.Text, hue, box)
	}
}

// caption centres a line in a box, as large as the box allows up to an em.
func caption(s *scene.Scene, text string, box scene.Box, em float64, role scene.Role) {
	t := sized(scene.Display, min(em, box.H), role).Fitting(text, box.W)
	t.Size = max(t.Size, scene.SmallestType)
	s.Label(box.Centre(), text, t)
}

// The measures of a card.
const (
	cardTrim   = 2.2
	cardMargin = 5.0
	cardTitle  = 12.0
)

// card is a light sheet round a field: the theme's pattern, the emblem and the title. It gives the field's box.
func (d *draftsman) card(w, h float64) (*scene.Scene, scene.Box) {
	s := d.blankCard(w+2*cardMargin, h+2*cardMargin+cardTitle)
	const icon = cardTitle - 1.5
	middle := cardMargin + cardTitle/2 - 1.2
	t := sized(scene.Display, 7, scene.Heading).Fitting(d.text.Title, w-2*icon-6)
	t.Size = max(t.Size, scene.SmallestType)
	s.Label(scene.Pt(s.W/2, middle), d.text.Title, t)
	reach := min(t.Width(d.text.Title)/2+icon/2+3, (w-icon)/2)
	d.picture(s, d.Emblem(), "", square(scene.Pt(s.W/2-reach, middle), icon))
	d.picture(s, d.companion(), "", square(scene.Pt(s.W/2+reach, middle), icon*0.85))
	for i, ornament := range d.look.Theme.Ornaments {
		if far := reach + float64(i+1)*(icon+2); far+icon/2 < w/2 {
			d.ornament(s, ornament.Text, square(scene.Pt(s.W/2-far, middle), icon*0.55))
			d.ornament(s, ornament.Text, square(scene.Pt(s.W/2+far, middle), icon*0.55))
		}
	}
	return s, scene.Box{X: cardMargin, Y: cardMargin + cardTitle, W: w, H: h}
}

// companion faces the emblem across a title: a die, or the emblem again in a game without dice.
func (p *Painter) companion() string {
	if slices.ContainsFunc(p.game.Profile.Stock, func(stock board.Stock) bool { return p.piece(stock.Kind).Form == catalog.Die }) {
		return "die"
	}
	return p.Emblem()
}

// slice is the i-th of n boxes that share a box from left to right.
func slice(box scene.Box, i, n int) scene.Box {
	box.W /= float64(n)
	box.X += box.W * float64(i)
	return box
}

// blankCard is paper within a trim of the theme's pattern.
func (p *Painter) blankCard(w, h float64) *scene.Scene {
	const line, corner = 0.3, 4
	s := scene.New(w, h)
	rim := s.Box().Inset(line / 2)
	edge := scene.RoundRect(rim, corner)
	s.Clip(p.trim(rim, cardTrim), edge)
	s.Stroke(edge, scene.Ink, line)
	s.Draw(scene.RoundRect(rim.Inset(cardTrim), corner-cardTrim/2), outlined(scene.Paper, line/2))
	return s
}
