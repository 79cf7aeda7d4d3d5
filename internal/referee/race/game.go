package race

import (
	"slices"

	"coffret/internal/board"
	"coffret/internal/lang"
	"coffret/internal/referee"
)

// Umpire is one family's rules for a game in which a throw moves one of several pieces.
type Umpire interface {
	// Candidates adds to a move's beginning every way in which it might go on, but for its Place. Make sorts out the legal ones.
	Candidates(t *Table, throw int, from Move, pile Pile) []Move
	// Make finishes a move whose pile has been lifted. After a fault the table is thrown away.
	Make(t *Table, throw int, m Move, pile Pile) (Effect, *referee.Fault)
	// Throws is how many tries a seat has as its go begins; 0 if it is skipped.
	Throws(t *Table, seat int) int
	Outcome(t *Table) referee.Outcome
	Scores(t *Table) []int
	// Admits reports whether a written position may add this pile to the table.
	Admits(t *Table, pile Pile) bool
}

// Effect is what a move did besides moving.
type Effect struct {
	Taken []int // The cells where it took something.
	Again bool  // The player throws again.
}

// Kinds names a game's pieces. Only Plain is required.
type Kinds struct{ Plain, Special, Neutral string }

// Game is the part of the rules that such families share. Each embeds it, and is its Umpire.
type Game struct {
	*Seating
	Umpire   Umpire
	Board    *board.Board
	Dice     Dice
	Notation Notation
	Kinds    Kinds
	Pieces   int    // Per side.
	Opening  []Pile // What stands on the board at first; the other pieces wait.
	Spot     string // The picture where a neutral piece begins.

	FreePass     bool // A player may always pass, before the throw or after.
	OptionalExit bool // Nobody has to bring out a waiting piece.
}

// Start is the state at a written position, or the usual start for "".
func (g *Game) Start(position string) (referee.State, error) {
	t, err := g.readPosition(position)
	if err != nil {
		return nil, err
	}
	s := &state{game: g, table: t, outcome: g.Umpire.Outcome(t)}
	s.beginGo(t.Seat)
	return s, nil
}

func (g *Game) neutrals() int {
	return (&Table{Piles: g.Opening}).Count(func(pile Pile) bool { return pile.Side() == board.Neutral })
}

// Door is the square that a side's yard opens on.
func (g *Game) Door(side int) int { return g.Board.Links[g.Yards[side]][0] }

// Waits reports whether a cell is a yard or the hand.
func (g *Game) Waits(cell int) bool { return cell == board.Off || g.Board.Cells[cell].IsYard() }

// SendBack returns pieces to their yards.
func (g *Game) SendBack(t *Table, pieces ...Piece) {
	for _, piece := range pieces {
		t.Put(Single(g.Yards[piece.Side], piece))
	}
}

// Enemy tells the sides that are not friends of one.
func (g *Game) Enemy(side int) func(other int) bool {
	return func(other int) bool { return !g.Friends(side, other) }
}

// Leave takes up a piece from a side's yard, where the place is Waiting or Gold.
func (g *Game) Leave(t *Table, side, place int) (pile Pile, ok bool) {
	i := t.Find(g.Yards[side], Piece{side, place == Gold})
	if i < 0 {
		return pile, false
	}
	return t.Lift(i), true
}

// try plays a move on a copy of the table. It gives the move in standard form.
func (g *Game) try(t *Table, throw int, m Move) (*Table, Move, Effect, *referee.Fault) {
	t = t.Copy()
	pile, fault := g.lift(t, &m)
	if fault != nil {
		return nil, m, Effect{}, fault
	}
	effect, fault := g.Umpire.Make(t, throw, m, pile)
	return t, m, effect, fault
}

func (g *Game) lift(t *Table, m *Move) (Pile, *referee.Fault) {
	if m.From < 0 {
		if pile, ok := g.Leave(t, m.Side, m.From); ok {
			return pile, nil
		}
		return Pile{}, referee.Breaks(RuleOwnPiece).Because("race.none-waiting", lang.Bool("gold", m.From == Gold))
	}
	own := g.movable(t, m.From)
	if len(own) == 0 || m.Nth > len(own) {
		return Pile{}, referee.Breaks(RuleOwnPiece, m.From).Because(g.whyNone(t, m.From, own), lang.Str("cell", g.name(m.From)), lang.Int("n", len(own)))
	}
	if m.Nth == len(own) {
		m.Nth = 0
	}
	pile := t.Lift(own[(m.Nth+len(own)-1)%len(own)])
	m.Side = pile.Side()
	return pile, nil
}

// movable is the indexes of the piles on a cell that the player to move may move.
func (g *Game) movable(t *Table, cell int) (indexes []int) {
	for i, pile := range t.Piles {
		if pile.Cell == cell && g.Commands(t.Seat, pile.Side()) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (g *Game) whyNone(t *Table, cell int, own []int) string {
	holdsOwn := func(pile Pile) bool {
		return pile.Cell == cell && slices.ContainsFunc(pile.Under(), func(p Piece) bool { return g.Commands(t.Seat, p.Side) })
	}
	switch {
	case len(own) > 0:
		return "race.fewer"
	case t.On(cell) < 0:
		return "race.empty"
	case t.Count(holdsOwn) > 0:
		return "race.prisoner"
	}
	return "race.not-yours"
}

// candidates lists the moves that might be legal. Of equal piles that arrived one after the other, it moves the later.
func (g *Game) candidates(t *Table, throw int) (moves []Move) {
	for i, pile := range t.Piles {
		if !g.Commands(t.Seat, pile.Side()) {
			continue
		}
		from, later := Move{From: pile.Cell, Side: pile.Side()}, Table{Piles: t.Piles[i+1:]}
		if g.Waits(pile.Cell) {
			if pile.Cell != g.Yards[pile.Side()] || later.Find(pile.Cell, pile.Top()) >= 0 {
				continue
			}
			if from.From = Waiting; pile.Top().Special {
				from.From = Gold
			}
		} else if next := later.On(pile.Cell); next >= 0 {
			if slices.Equal(later.Piles[next].Pieces, pile.Pieces) {
				continue
			}
			from.Nth = slices.Index(g.movable(t, pile.Cell), i) + 1
		}
		moves = append(moves, g.Umpire.Candidates(t, throw, from, pile)...)
	}
	return moves
}

// legal lists the moves that a throw allows.
func (g *Game) legal(t *Table, throw int) (moves []Move) {
	for _, m := range g.candidates(t, throw) {
		for m.Place = range g.placings(m) {
			if _, m, _, fault := g.try(t, throw, m); fault == nil {
				moves = append(moves, m)
			}
		}
	}
	return moves
}

// placings is the number of cells to try for a candidate's Place.
func (g *Game) placings(m Move) int {
	if m.Places {
		return len(g.Board.Cells)
	}
	return 1
}

// mayPass reports whether a player with these legal moves is free to make none.
func (g *Game) mayPass(legal []Move) bool {
	return g.FreePass || !slices.ContainsFunc(legal, func(m Move) bool { return m.From != Waiting || !g.OptionalExit })
}

// example is a turn that could open the game.
func (g *Game) example() string {
	t, _ := g.readPosition("") // The usual start is always sound.
	totals := g.Dice.Totals()
	for _, total := range totals {
		if moves := g.legal(t, total); len(moves) > 0 {
			return g.write(Throw{total}, moves[0])
		}
	}
	return Throw{totals[0]}.String()
}
