package pdf

import (
	"fmt"
	"math"
	"strconv"

	"coffret/internal/paper/scene"
)

// smallestForm is in bytes. What is smaller is not worth an object of its own.
const smallestForm = 8 << 10

// sight is a scene, seen in one way. The boards of class sets are one sight.
type sight struct {
	scene *scene.Scene
	view
}

// form is a drawing that the file holds once.
type form struct {
	resource string    // Its name in content streams.
	box      scene.Box // Where it lies, in the stream's units.
	content  []byte
}

// share draws a scene in place the first time. If it is large, it is a form from its second time on.
// A form holds neither photos nor other forms, which its resources would have to list.
func (c *content) share(s *scene.Scene, v view) {
	if v.whole {
		v.visible = scene.Box{}
	}
	key := sight{s, v}
	f, large := c.forms[key]
	if !large || c.inForm {
		start, named := len(c.bytes), c.named
		c.scene(s, v)
		if !large && len(c.bytes)-start > smallestForm && c.named == named {
			c.forms[key] = nil
		}
		return
	}
	if f == nil {
		f = c.makeForm(s, v)
		c.forms[key], c.made = f, append(c.made, f)
	}
	c.named++
	c.move(f.box.X, f.box.Y)
	c.op(f.resource + " Do")
}

func (c *content) makeForm(s *scene.Scene, v view) *form {
	const slack = 5 // For rounding, and for the lines that a palette thickens.
	ink := c.extents.OfScene(s).Transform(v.Matrix).Inset(-slack)
	box := scene.Box{X: math.Floor(ink.X) * unitsPerMM, Y: math.Floor(ink.Y) * unitsPerMM, W: ink.W * unitsPerMM, H: ink.H * unitsPerMM}
	page := c.stream
	c.stream, c.inForm = stream{}, true
	c.move(-box.X, -box.Y)
	c.scene(s, v)
	f := &form{resource: "/X" + strconv.Itoa(len(c.made)), box: box, content: c.bytes}
	c.stream, c.inForm = page, false
	return f
}

// move shifts the origin, in the stream's units.
func (s *stream) move(x, y float64) {
	s.bytes = append(s.bytes, "1 0 0 1 "...)
	s.integer(x)
	s.integer(y)
	s.op("cm")
}

// embedForms adds the forms to a file, and gives their entries for a dictionary of resources. It is given those of the fonts.
func (c *content) embedForms(file *objects, d *deflater, fonts string) (entries string) {
	for _, f := range c.made {
		keys := fmt.Sprintf("/Type /XObject /Subtype /Form /BBox [0 0 %.2f %.2f]\n/Resources <</Font <<%s>>>>\n", f.box.W, f.box.H, fonts)
		entries += fmt.Sprintf("%s %v\n", f.resource, file.add(d.stream(keys, f.content)))
	}
	return entries
}
