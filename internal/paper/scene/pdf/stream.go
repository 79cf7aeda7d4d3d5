package pdf

import (
	"math"
	"slices"
	"strconv"

	"coffret/internal/paper/scene"
)

// unitsPerMM makes coordinates whole numbers, which are short and quick to write.
const unitsPerMM = 100

// stream is PDF operators. It sets a colour, a width or a font only when that changes.
type stream struct {
	bytes []byte
	pen   pen
}

// pen is the graphics state. In its zero value nothing is known.
type pen struct {
	fill, stroke     scene.Colour
	filled, stroking bool
	width            float64
	font             *usedFont
	em               float64
}

func (s *stream) op(operator string) { s.bytes = append(append(s.bytes, operator...), '\n') }

// integer writes a whole number; what is too large for a reader, or no number at all, becomes 0.
func (s *stream) integer(x float64) {
	if !(math.Abs(x) < math.MaxInt32) {
		x = 0
	}
	n := int64(math.Round(x))
	if n < 0 {
		s.bytes, n = append(s.bytes, '-'), -n
	}
	digit := func(place int64) byte { return '0' + byte(n/place%10) }
	switch { // Nearly all of a page is short numbers, which strconv takes twice as long over.
	case n < 10:
		s.bytes = append(s.bytes, digit(1), ' ')
	case n < 100:
		s.bytes = append(s.bytes, digit(10), digit(1), ' ')
	case n < 1000:
		s.bytes = append(s.bytes, digit(100), digit(10), digit(1), ' ')
	case n < 10000:
		s.bytes = append(s.bytes, digit(1000), digit(100), digit(10), digit(1), ' ')
	default:
		s.bytes = append(strconv.AppendInt(s.bytes, n, 10), ' ')
	}
}

func (s *stream) decimals(digits int, numbers ...float64) {
	for _, x := range numbers {
		scale := math.Pow10(digits)
		x = math.Round(x*scale) / scale
		if x == math.Trunc(x) || math.IsNaN(x) {
			s.integer(x)
		} else {
			s.bytes = append(strconv.AppendFloat(s.bytes, x, 'f', -1, 64), ' ')
		}
	}
}

func (s *stream) point(p scene.Point) {
	s.integer(p.X * unitsPerMM)
	s.integer(p.Y * unitsPerMM)
}

func (s *stream) path(path scene.Path, m scene.Matrix) {
	for _, segment := range path {
		if segment.Verb == scene.Cubic {
			s.point(m.Apply(segment.C1))
			s.point(m.Apply(segment.C2))
		}
		if segment.Verb != scene.Close {
			s.point(m.Apply(segment.To))
		}
		s.bytes = append(s.bytes, "mlch"[segment.Verb], ' ')
	}
}

func (s *stream) colour(c scene.Colour, grey, rgb string) {
	if c.R == c.G && c.G == c.B { // A printer then uses its black ink alone.
		s.decimals(3, float64(c.R)/255)
		s.op(grey)
		return
	}
	s.decimals(3, float64(c.R)/255, float64(c.G)/255, float64(c.B)/255)
	s.op(rgb)
}

func (s *stream) setFill(c scene.Colour) {
	if !s.pen.filled || s.pen.fill != c {
		s.pen.fill, s.pen.filled = c, true
		s.colour(c, "g", "rg")
	}
}

func (s *stream) setStroke(c scene.Colour, width float64) {
	if !s.pen.stroking || s.pen.stroke != c {
		s.colour(c, "G", "RG")
	}
	if !s.pen.stroking || s.pen.width != width {
		s.decimals(1, max(width, 0)*unitsPerMM)
		s.op("w")
	}
	s.pen.stroke, s.pen.width, s.pen.stroking = c, width, true
}

// setDash reports whether there is a pattern, which the caller then has to undo.
func (s *stream) setDash(pattern []float64, scale float64) bool {
	if len(pattern) == 0 || slices.Max(pattern)*scale*unitsPerMM < 1 {
		return false
	}
	s.bytes = append(s.bytes, '[')
	for _, length := range pattern {
		s.decimals(1, max(length, 0)*scale*unitsPerMM)
	}
	s.op("] 0 d")
	return true
}

func (s *stream) setFont(font *usedFont, em float64) {
	if s.pen.font != font || s.pen.em != em {
		s.pen.font, s.pen.em = font, em
		s.bytes = append(append(s.bytes, font.resource...), ' ')
		s.decimals(2, em*unitsPerMM)
		s.op("Tf")
	}
}

// character writes two bytes of a string.
func (s *stream) character(r rune) {
	for _, b := range [2]byte{byte(r >> 8), byte(r)} {
		switch b {
		case '(', ')', '\\':
			s.bytes = append(s.bytes, '\\', b)
		case '\r':
			s.bytes = append(s.bytes, '\\', 'r')
		default:
			s.bytes = append(s.bytes, b)
		}
	}
}
