package rules

import (
	"cmp"
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/typeset"
)

// material is one paragraph. It says for how many players it counts, if that matters.
func (r *Rules) material() []Part {
	other := r.atAnotherTable()
	things := r.things(other)
	if things == "" {
		return nil
	}
	sentence := r.say("rules.things", lang.Str("things", things))
	if (other == nil || things != other.things(r)) && !r.stocksOtherTables() {
		sentence = r.say("rules.things-for", lang.Int("n", r.Game.Seats), lang.Str("things", things))
	}
	return []Part{Says(typeset.Parse(lang.Capital(sentence)))}
}

// stocksOtherTables reports whether the pieces are more than this table uses, because fewer players would need them.
func (r *Rules) stocksOtherTables() bool {
	if !r.Game.Profile.Uneven {
		return false
	}
	exact, err := r.Game.Reopened(r.Game.Seats, nil)
	return err == nil && !slices.Equal(exact.Profile.Stock, r.Game.Profile.Stock)
}

// atAnotherTable is the game for another number of players: itself if it takes no other, and nil if that does not open.
func (r *Rules) atAnotherTable() *Rules {
	g := r.Game
	seats := g.Players.Min
	if seats == g.Seats {
		seats = g.Players.Max
	}
	return r.atTable(seats)
}

func (r *Rules) atTable(seats int) *Rules {
	if seats == r.Game.Seats {
		return r
	}
	other, err := r.Game.Reopened(seats, nil)
	if err != nil {
		return nil
	}
	return &Rules{Game: other, Text: r.Text}
}

// needs keeps apart what is counted for each, so that no list reads "1 die and 6 tokens for each player".
type needs struct{ shared, perPlayer, perColour []string }

// things are the board, the pieces, and what players must find themselves.
func (r *Rules) things(other *Rules) string {
	var list needs
	if r.Game.Board != nil {
		list.shared = append(list.shared, r.say("rules.board"))
	}
	r.addExtras(&list)
	r.addSidesPieces(&list)
	r.addSharedPieces(&list, other)
	if _, marks := r.Game.MarkerSide(0); marks {
		list.perPlayer = append(list.perPlayer, r.pieces(0)...)
	}
	for _, need := range r.Game.Needs {
		list.shared = append(list.shared, r.Text.Say(lang.M(need.Text)))
	}
	things := r.Text.Lang.And(list.shared)
	addEach := func(own []string, player bool) {
		each := r.say("rules.each-side", lang.And("things", own), lang.Bool("player", player))
		if own != nil && things != "" {
			things = r.say("rules.plus", lang.Str("shared", things), lang.Str("own", each))
		} else if own != nil {
			things = each
		}
	}
	addEach(list.perColour, false)
	addEach(list.perPlayer, true)
	return things
}

// addSidesPieces says what each side has, and says it once if all have the same.
func (r *Rules) addSidesPieces(list *needs) {
	var first, things []string
	same := true
	for side := range r.Game.Sides {
		own := r.pieces(side)
		if len(own) == 0 {
			continue
		}
		if first == nil {
			first = own
		}
		same = same && slices.Equal(first, own)
		if slices.ContainsFunc(r.kinds(side), func(kind string) bool { return r.Game.SharesKind(side, kind) }) {
			things = append(things, r.say("rules.of-side", lang.And("things", own), lang.Str("side", cmp.Or(r.Text.PersonOf(side).Name, r.Text.Side(side)))))
		} else {
			things = append(things, r.Text.Lang.And(own))
		}
	}
	switch {
	case len(things) < 2 || !same:
		list.shared = append(list.shared, things...)
	case len(things) == r.Game.Seats:
		list.perPlayer = append(list.perPlayer, first...)
	default:
		list.perColour = first
	}
}

// addSharedPieces counts the pieces of no side. Those that grow in step with the players are counted for each player.
func (r *Rules) addSharedPieces(list *needs, other *Rules) {
	for _, kind := range r.kinds(board.Neutral) {
		if r.Game.Piece(kind).Form == catalog.Band && len(r.Game.Needs) > 0 {
			continue // Bands only mark the sticks, which the needs count.
		}
		each := r.perPlayer(kind, other)
		if each > 0 {
			list.perPlayer = append(list.perPlayer, r.Text.Count(kind, each))
		}
		if rest := r.count(board.Neutral, kind) - each*r.Game.Seats; rest > 0 {
			list.shared = append(list.shared, r.Text.Count(kind, rest))
		}
	}
}

// perPlayer is how many pieces of a kind each player adds, or 0 if they do not grow evenly.
func (r *Rules) perPlayer(kind string, other *Rules) int {
	if other == nil || other == r {
		return 0
	}
	count, seats := r.count(board.Neutral, kind), r.Game.Seats
	each := (other.count(board.Neutral, kind) - count) / (other.Game.Seats - seats)
	fits := func(table *Rules) bool {
		return table != nil && table.count(board.Neutral, kind) == count+each*(table.Game.Seats-seats)
	}
	if each <= 0 || count < each*seats || !fits(other) {
		return 0
	}
	if count == each*seats+1 && each > 1 { // "1 match, plus 2 matches each" reads worse than their total.
		return 0
	}
	// Any two tables lie on a line, so a remainder must hold at them all.
	for n := r.Game.Players.Min; count > each*seats && n <= r.Game.Players.Max; n++ {
		if !fits(r.atTable(n)) {
			return 0
		}
	}
	return each
}

// pieces counts a side's pieces by kind.
func (r *Rules) pieces(side int) (things []string) {
	for _, kind := range r.kinds(side) {
		things = append(things, r.Text.Count(kind, r.count(side, kind)))
	}
	return things
}

func (r *Rules) kinds(side int) (kinds []string) {
	for _, stock := range r.Game.Profile.Stock {
		if stock.Side == side && stock.Count > 0 && !slices.Contains(kinds, stock.Kind) {
			kinds = append(kinds, stock.Kind)
		}
	}
	return kinds
}

func (r *Rules) count(side int, kind string) (count int) {
	for _, stock := range r.Game.Profile.Stock {
		if stock.Side == side && stock.Kind == kind {
			count += stock.Count
		}
	}
	return r.Game.Piece(kind).Needed(count)
}
