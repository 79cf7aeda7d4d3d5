package kit

import (
	"slices"
	"strconv"

	"coffret/internal/paper/craft"
	"coffret/internal/paper/page"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/typeset"
)

// pictured is a step with its demonstration.
type pictured struct {
	number, text string
	picture      *scene.Scene
}

// making is the introduction at full size: what it takes, then each step in pictures, which shrink to keep it to a height.
func (k *Kit) making(c contents, width, highest float64) *scene.Scene {
	const smallest = 16
	var steps []pictured
	for i, s := range k.allSteps(c) {
		steps = append(steps, pictured{strconv.Itoa(i + 1), k.instruction(s, k.strips[s]), k.showStep(s)})
	}
	making := k.makingWith(c, steps, width, craft.Height)
	if rows := max(1, (len(steps)+1)/2); making.H > highest {
		return k.makingWith(c, steps, width, max(smallest, craft.Height-(making.H-highest)/float64(rows)))
	}
	return making
}

func (k *Kit) makingWith(c contents, steps []pictured, width, high float64) *scene.Scene {
	const gap = 2.5
	s := scene.New(width, 0)
	add := func(part *scene.Scene) {
		s.Place(part, scene.Translate(0, s.H))
		s.H += part.H + gap
	}
	add(inColumns(width, page.SmallestBody, k.preparations(c)))
	across := 2
	if len(steps) <= 2 {
		across = 1
	}
	for row := range slices.Chunk(steps, across) {
		add(stepTiles(row, width, high))
	}
	var lines []typeset.Block
	for _, line := range k.alternatives(c.other) {
		lines = append(lines, &typeset.Paragraph{Text: typeset.Literal(line, typeset.Plain), Role: scene.Heading, Align: scene.Centre})
	}
	add(typeset.Stack(typeset.Measure{Width: width, Size: introType}, lines...))
	s.H -= gap
	return s
}

// stepTiles sets one step with its words beside its pictures, or two side by side with their words below.
func stepTiles(steps []pictured, width, high float64) *scene.Scene {
	const gap, pad, badge = 3, 2.2, 3.6
	wide := (width+gap)/float64(len(steps)) - gap
	row := scene.New(width, 0)
	content := scene.New(0, 0)
	for i, s := range steps {
		pictures := scene.Box{X: (wide+gap)*float64(i) + pad, Y: pad, W: wide - 2*pad, H: high}
		words := scene.Box{X: pictures.X, Y: high + 1.7*pad, W: pictures.W}
		if len(steps) == 1 {
			pictures.W, pictures.H = wide*0.58, high*1.2
			words = scene.Box{X: pictures.Right() + 2*pad, W: wide - pictures.W - 4*pad}
		}
		text := typeset.Stack(typeset.Measure{Width: words.W - pad - 2*badge, Size: page.SmallestBody}, typeset.Para(s.text))
		if words.H = max(text.H, 2*badge); len(steps) == 1 {
			words.Y = max(pad, pictures.Centre().Y-words.H/2)
		}
		content.Fit(s.picture, pictures)
		content.Place(text, scene.Translate(words.X+pad+2*badge, words.Centre().Y-text.H/2))
		centre := scene.Pt(words.X+badge, words.Y+badge)
		content.Fill(scene.Circle(centre, badge), scene.Heading)
		content.Label(centre, s.number, scene.Type{Font: scene.Display, Size: 14, Role: scene.Paper})
		row.H = max(row.H, max(words.Bottom(), pictures.Bottom())+pad*0.7)
	}
	for i := range steps {
		row.Draw(scene.RoundRect(scene.Box{X: (wide + gap) * float64(i), W: wide, H: row.H}, 2.5), scene.Style{Fill: scene.Panel, Stroke: scene.Faint, Width: 0.2})
	}
	row.Place(content, scene.Identity)
	return row
}
