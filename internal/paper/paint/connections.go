package paint

import (
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

// headSize is the width of the picture of a snake's head, in cell widths.
const headSize = 0.84

// connections paints the ladders, and the snakes over them.
func (s *surface) connections() {
	marked := s.tiled() && s.look.Stage.Corners
	for _, c := range s.courses() {
		end := c.points[len(c.points)-1].Mul(s.unit)
		if c.Kind == board.Ladder {
			s.ladder(c)
			if marked {
				s.Draw(scene.Star(end, s.unit*landingSize*1.1, s.unit*landingSize*0.6, 5), outlined(scene.Yellow, s.line()*0.8))
			}
			continue
		}
		if marked {
			s.Draw(scene.Circle(end, s.unit*landingSize*0.9), outlined(scene.Pink, s.line()*0.7))
			s.Draw(scene.Circle(end, s.unit*landingSize*0.55), outlined(scene.Paper, s.line()*0.35))
		}
		s.snake(c)
	}
}

// landingSize is about the radius of the star on a ladder's top and of the ring under a snake's tail, in cell widths.
const landingSize = 0.23

// hue follows from the serial number, so that neighbours can be told apart.
func (c course) hue() scene.Role {
	if c.Kind == board.Ladder {
		return [...]scene.Role{scene.Brown, scene.Red}[c.serial%2]
	}
	return [...]scene.Role{scene.Orange, scene.Purple, scene.Red, scene.Blue, scene.Green, scene.Pink, scene.Yellow}[c.serial%7]
}

func (s *surface) ladder(c course) {
	const rail, pitch = 0.075, 3 // A rung comes every so many points.
	half := c.reach(0) - rail/2
	last := len(c.points) - 1
	first := (last%pitch + pitch) / 2 % pitch // It leaves both ends alike.
	var left, right, middle, rungs scene.Path
	for i := range c.points {
		end := i == 0 || i == last
		if !end && i%pitch != first {
			continue
		}
		a, b := c.beside(i, -half), c.beside(i, half)
		left, right = left.LineTo(a), right.LineTo(b)
		if !end {
			middle, rungs = middle.LineTo(c.points[i]), rungs.MoveTo(a).LineTo(b)
		}
	}
	size := scene.Scale(s.unit, s.unit)
	// A number that lies under a ladder does not show between its rungs.
	if !s.tiled() || !s.look.Stage.Corners {
		s.Stroke(middle.Transform(size), art.Wash(scene.Light), s.unit*half*1.6)
	}
	s.band(rungs.Transform(size), c.hue(), s.unit*0.06)
	s.band(append(left, right...).Transform(size), c.hue(), s.unit*rail)
}

// band draws a line as an area with an outline.
func (s *surface) band(path scene.Path, role scene.Role, width float64) {
	s.Stroke(path, scene.Ink, width+s.line()*1.4)
	s.Stroke(path, art.Wash(role), width)
}

// snake winds from its head, which stays upright, to its tail.
func (s *surface) snake(c course) {
	size := scene.Scale(s.unit, s.unit)
	body := c.strip(-1, 1).Transform(size)
	s.Fill(body, c.hue())
	if s.look.Ink == art.Colour {
		s.Fill(c.strip(0.45, 1).Transform(size), c.hue().Deep())
	}
	markings := scene.Yellow
	if c.hue() == scene.Yellow {
		markings = scene.Red
	} else if c.serial%2 == 1 {
		markings = scene.White
	}
	s.Draw(c.skin().Transform(size), outlined(markings, s.line()*0.35))
	s.Stroke(body, scene.Ink, s.line()*0.9)
	face := [...]string{"snake-face-cheeky", "snake-face-smiling", "snake-face-winking"}[c.serial%3]
	head := scene.New(0, 0)
	s.picture(head, face, c.hue(), square(scene.Point{}, s.unit*headSize))
	facing := scene.Identity
	if c.points[min(6, len(c.points)-1)].X < c.points[0].X-0.1 { // It looks away from its body.
		facing = scene.Scale(-1, 1)
	}
	neck := c.points[0].Mul(s.unit)
	s.Place(head, facing.Then(scene.Translate(neck.X, neck.Y)))
}

// strip is the part of a snake between two lines along it, where -1 is its left edge and 1 its right.
func (c course) strip(from, to float64) scene.Path {
	var left, right []scene.Point
	for i := range c.points {
		left, right = append(left, c.beside(i, from*c.reach(i))), append(right, c.beside(i, to*c.reach(i)))
	}
	slices.Reverse(right)
	return scene.Polygon(append(left, right...)...)
}

// skin is a snake's bands, spots or diamonds.
func (c course) skin() (marks scene.Path) {
	const pitch = 4
	for i := pitch; i < len(c.points)-2; i += pitch {
		switch place := at(c.points[i], c.reach(i), c.heading(i)); c.serial % 3 {
		case 0:
			marks = append(marks, scene.Polygon(
				c.beside(i, -c.reach(i)), c.beside(i+1, -c.reach(i+1)), c.beside(i+1, c.reach(i+1)), c.beside(i, c.reach(i)))...)
		case 1:
			marks = marks.Stamp(scene.Circle(scene.Pt(0, float64(i/pitch%2)*0.5-0.25), 0.45), place)
		default:
			marks = marks.Stamp(scene.Star(scene.Point{}, 0.75, 0.5, 4), place)
		}
	}
	return marks
}
