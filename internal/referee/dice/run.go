package dice

import (
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/vm"

	"coffret/internal/lang"
	"coffret/internal/referee"
)

// The bounds of one turn.
const (
	maxWords = 10_000
	maxWork  = 200_000 // Steps taken and formulas evaluated.
)

// action is a compiled step.
type action func(*run)

// run is one turn as it is played. The first fault sticks, and later actions do nothing.
type run struct {
	*state
	seat int // Whose variables the formulas mean.

	words  []word
	read   int
	author author // Writes the words as they are needed; nil when the line is given.

	dice, thrown, chosen  []int
	tries                 int
	again, endRound, done bool

	fault   *referee.Fault
	err     error // Set with the fault when the description itself fails.
	work    int
	machine vm.VM
	env     map[string]value
}

func (s *state) begin(seat int, a author) *run { return &run{state: s, seat: seat, author: a} }

// errShape stands for an unreadable line until it is explained.
var errShape = new(referee.Fault)

func (r *run) refuse(rule, detail string, args ...lang.Arg) {
	if r.fault == nil {
		if r.fault = referee.Breaks(rule); detail != "" {
			r.fault.Because(detail, args...)
		}
	}
}

func (r *run) unreadable() {
	if r.fault == nil {
		r.fault = errShape
	}
}

// broken stops the turn if the description has failed, as by dividing by zero.
func (r *run) broken(err error) {
	if err != nil && r.fault == nil {
		r.err = err
		r.refuse("", "dice.broken", lang.Cause("cause", err))
	}
}

// spend counts work, and reports whether the turn may go on.
func (r *run) spend(work int) bool {
	if r.work += work; r.work > maxWork || len(r.words) > maxWords {
		r.broken(lang.M("dice.endless", lang.Int("words", maxWords), lang.Int("steps", maxWork)))
	}
	return r.fault == nil
}

// forEach takes an action on behalf of some players.
func (r *run) forEach(seats referee.Seats, act action) {
	own := r.seat
	for r.seat = 0; r.seat < r.players && r.fault == nil; r.seat++ {
		if seats.Has(r.seat) {
			act(r)
		}
	}
	r.seat = own
}

// shape is the kind of a word.
type shape uint8

const (
	endOfLine shape = iota
	numbers         // 3+4, or a lone number
	place           // @6
	brackets        // (6+1)
	keyword         // pass
)

type word struct {
	shape   shape
	text    string
	numbers []int
}

// vocabulary is what a game's lines may hold besides numbers.
type vocabulary struct {
	shapes   [keyword]bool
	keywords []string
}

func (v vocabulary) lacks(w word) bool {
	if w.shape == keyword {
		return !slices.Contains(v.keywords, w.text)
	}
	return w.shape != numbers && !v.shapes[w.shape]
}

var wordForms = regexp.MustCompile(`^ ?(?:(\d+(?:\+\d+)*)|(@\d+)|(\([\d+, ]*\))|(\pL+))`)

// split reads a line; it is nil if that holds anything but words.
func split(text string) (words []word) {
	for text != "" {
		match := wordForms.FindStringSubmatch(text)
		if match == nil {
			return nil
		}
		text = text[len(match[0]):]
		kind := 1 + slices.IndexFunc(match[1:], func(group string) bool { return group != "" })
		w := word{shape: shape(kind), text: match[kind]}
		for digits := range strings.FieldsFuncSeq(w.text, func(c rune) bool { return c < '0' || c > '9' }) {
			number, err := strconv.Atoi(digits)
			if err != nil || number > maxNumber {
				return nil
			}
			w.numbers = append(w.numbers, number)
		}
		if w.shape == brackets {
			w.text = "(" + referee.Join(w.numbers, "+") + ")"
		}
		words = append(words, w)
	}
	return words
}

func (r *run) peek() word {
	if r.read == len(r.words) {
		return word{}
	}
	return r.words[r.read]
}

func (r *run) take() word {
	w := r.peek()
	r.read = min(r.read+1, len(r.words))
	return w
}

// says takes the next word if it is this keyword.
func (r *run) says(text string) bool {
	said := r.peek().text == text
	if said {
		r.take()
	}
	return said
}

// write adds what an author has chosen to the line.
func (r *run) write(text string) { r.words = append(r.words, split(text)...) }

// goesOn reports whether another throw follows.
func (r *run) goesOn() bool {
	if r.author != nil {
		return r.author.throwsAgain()
	}
	return r.peek().shape == numbers || r.peek().shape == brackets
}

// finishLine refuses what is left on the line. A lone throw that changed nothing may be followed by pass.
func (r *run) finishLine(before *state) {
	if read := r.read; read > 0 && r.says(referee.Pass) && (read > 1 || !reflect.DeepEqual(r.cells, before.cells)) {
		r.refuse(referee.RuleTurnOrder, "referee.no-pass")
	}
	switch left := r.peek().shape; {
	case left == numbers:
		r.refuse(ruleThrow, "dice.too-many")
	case left == place && r.hasStakes:
		r.refuse(ruleStake, "dice.no-stake")
	case left != endOfLine:
		r.unreadable()
	}
}

// text is the line in standard form. A place is tied to its number where a line has several such pairs.
func (r *run) text() string {
	var text strings.Builder
	pairs := len(r.words)%2 == 0 && (len(r.words) > 2 || r.hasStakes)
	for i, w := range r.words {
		pairs = pairs && (w.shape == place) == (i%2 == 1)
	}
	for i, w := range r.words {
		if i > 0 && (!pairs || i%2 == 0) {
			text.WriteByte(' ')
		}
		text.WriteString(w.text)
	}
	return text.String()
}
