package pairs

import (
	"strconv"
	"strings"

	"coffret/internal/board"
	"coffret/internal/input"
)

// The lists of a position.
const (
	scoresList = iota
	takenList
	facesList
)

// read sets up a position such as `2:S1,0:T3,7:F12=cat`: who plays, the scores, the places emptied and the faces seen.
func (s *state) read(position string) bool {
	mover, lists, _ := strings.Cut(position, ":")
	fen, err := board.ParseFEN("?:"+lists, []string{scoresList: "s", takenList: "t", facesList: "f"})
	seat, ok := number(strings.TrimSpace(mover), 1, len(s.scores))
	if err != nil || !ok {
		return false
	}
	var items [facesList + 1][]string
	for _, group := range fen.Groups {
		items[group.Key] = append(items[group.Key], group.Items...)
	}
	s.turn = seat - 1
	return s.readTaken(items[scoresList], items[takenList]) && s.readFaces(items[facesList])
}

func (s *state) readTaken(scores, taken []string) (ok bool) {
	if len(scores) > len(s.scores) {
		return false
	}
	for seat, item := range scores {
		if s.scores[seat], ok = number(item, 0, s.unseen); !ok {
			return false
		}
		s.unseen -= s.scores[seat]
	}
	for _, item := range taken {
		place, ok := number(item, 1, len(s.cards))
		if !ok {
			return false
		}
		s.cards[place-1].gone = true
	}
	return len(s.table()) == 2*s.unseen
}

func (s *state) readFaces(faces []string) bool {
	for _, item := range faces {
		written, picture, _ := strings.Cut(input.Fold(item), "=")
		place, ok := number(written, 1, len(s.cards))
		if !ok || picture == "" || strings.ContainsFunc(picture, separates) || s.show(sight{place - 1, picture, picture}) != nil {
			return false
		}
	}
	return true
}

func number(text string, least, most int) (int, bool) {
	n, err := strconv.Atoi(text)
	return n, err == nil && least <= n && n <= most
}
