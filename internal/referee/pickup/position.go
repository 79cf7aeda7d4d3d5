package pickup

import (
	"slices"
	"strconv"
	"strings"

	"coffret/internal/board"
	"coffret/internal/referee"
)

// The lists of a position.
const (
	roundList = iota
	scoresList
	leftList
	helpersList
)

// read sets up a position such as `2:R3:S160,152:L20,3,3:H1`: who plays, the round, the scores,
// the sticks left and the players who have a helper.
func (s *state) read(position string) bool {
	mover, rest, _ := strings.Cut(position, ":")
	fen, err := board.ParseFEN("?:"+rest, []string{roundList: "r", scoresList: "s", leftList: "l", helpersList: "h"})
	seat, notNumber := strconv.Atoi(strings.TrimSpace(mover))
	if err != nil || notNumber != nil {
		return false
	}
	var lists [helpersList + 1][]int
	for _, group := range fen.Groups {
		for _, item := range group.Items {
			number, err := strconv.ParseUint(item, 10, 30)
			if err != nil {
				return false
			}
			lists[group.Key] = append(lists[group.Key], int(number))
		}
	}
	outside := func(most int) func(int) bool { return func(n int) bool { return n < 1 || n > most } }
	if len(lists[roundList]) > 1 || slices.ContainsFunc(lists[roundList], outside(s.rounds)) || len(lists[scoresList]) > s.players ||
		outside(s.players)(seat) || slices.ContainsFunc(lists[helpersList], outside(s.players)) {
		return false
	}
	for _, round := range lists[roundList] {
		s.round = round - 1
	}
	for _, helped := range lists[helpersList] {
		s.helped |= referee.SeatsOf(helped - 1)
	}
	s.turn = seat - 1
	copy(s.scores, lists[scoresList])
	return lists[leftList] == nil || s.leave(lists[leftList])
}

func (s *state) leave(sticks []int) bool {
	s.left, s.picking = [maxKinds]int{}, true
	for _, points := range sticks {
		i := s.worth(points)
		if i < 0 || s.left[i] == s.kinds[i].Count {
			return false
		}
		s.left[i]++
	}
	return true
}
