package stones

import (
	"strconv"
	"strings"

	"coffret/internal/board"
	"coffret/internal/lang"
	"coffret/internal/referee"
	"coffret/internal/spec"
)

// MaxPlayers is the most seats in these families.
const MaxPlayers = 8

// Require checks that a game has a board, a number of players that its family can seat, and a side for each.
func Require(setup referee.Setup, fewest, most int) error {
	switch {
	case setup.Board == nil:
		return lang.M("stones.no-board")
	case setup.Players < fewest || setup.Players > most:
		return lang.M("stones.players", lang.Bool("fixed", fewest == most), lang.Int("min", fewest), lang.Int("max", most))
	case len(setup.Sides) < setup.Players:
		return lang.M("stones.sides", lang.Int("n", setup.Players))
	}
	return nil
}

// Side names a side in a paragraph: by the game's word for it, or else as it is written.
type Side string

// In words the side.
func (s Side) In(l *lang.Language) string {
	if l.Has(string(s)) {
		return l.Say(string(s))
	}
	return lang.Capital(string(s))
}

// SideFacts offer the first two sides to a text, with their letters in a position.
func SideFacts(sides []string) (facts []lang.Arg) {
	for i, name := range []string{"first", "second"} {
		side := sides[min(i, len(sides)-1)]
		key := strings.ToUpper(side[:min(1, len(side))])
		if i > 0 && strings.HasPrefix(strings.ToUpper(sides[0]), key) || key >= "\x80" {
			key = side
		}
		facts = append(facts, lang.Sub(name, Side(side)), lang.Str(name+"-key", key))
	}
	return facts
}

// Unstated is the hand of a side whose list does not give one.
const Unstated = -1

// Written is a position that was read.
type Written struct {
	ToMove int
	Cells  Cells
	Hands  []int // By seat.
}

// Read reads a position such as `W:Wa1,d1,+7:Bg7,+8`. An item is a cell, a range, a tag or, if maxHand allows, the pieces in hand.
func Read(b *board.Board, text string, sides []string, maxHand int) (Written, error) {
	fen, err := board.ParseFEN(text, sides)
	if err != nil {
		return Written{}, err
	}
	w := Written{ToMove: max(fen.ToMove, 0), Cells: NewCells(b)}
	for range sides {
		w.Hands = append(w.Hands, Unstated)
	}
	for _, group := range fen.Groups {
		for _, item := range group.Items {
			if err := w.add(b, group.Key, item, maxHand); err != nil {
				return Written{}, err
			}
		}
	}
	return w, nil
}

func (w *Written) add(b *board.Board, seat int, item string, maxHand int) (err error) {
	if strings.HasPrefix(item, "+") && maxHand > 0 {
		if w.Hands[seat], err = strconv.Atoi(item); err != nil || w.Hands[seat] > maxHand {
			return lang.M("stones.hand", lang.Str("item", item), lang.Int("max", maxHand))
		}
		return nil
	}
	cells, err := b.Select(spec.Word{Text: item})
	if err != nil {
		return lang.M("board.no-cell", lang.Str("name", item))
	}
	for _, cell := range cells {
		if !w.Cells.Holds(cell, Empty) {
			return b.Taken(cell)
		}
		w.Cells.Put(seat, cell)
	}
	return nil
}
