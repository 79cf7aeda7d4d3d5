package table

import (
	"strconv"

	"coffret/internal/games/catalog"
	"coffret/internal/games/referee"
)

// Card is a place in a game of hidden cards.
type Card struct {
	Label string `json:"label"`
	Face  string `json:"face,omitzero"` // Its picture, while it is turned up.
	Tap   *Tap   `json:"tap,omitzero"`  // Nil for one that is gone, or already turned.
}

// cards is how many lie face down at the start; 0 in a game without any. A card without a label hides nothing.
func (t *Table) cards() (count int) {
	for _, stock := range t.game.Profile.Stock {
		if t.game.Board == nil && t.game.Piece(stock.Kind).Form == catalog.Card && stock.Label != "" {
			count += stock.Count
		}
	}
	return count
}

// layOut is the places of the cards. Only those of the turn under way, or else of the last, show their faces.
func (t *Table) layOut() []Card {
	cards := make([]Card, t.cards())
	for i := range cards {
		cards[i].Label = strconv.Itoa(i + 1)
	}
	for _, a := range t.actions {
		if a.Verb == referee.Choosing && a.Number >= 1 && int(a.Number) <= len(cards) {
			cards[a.Number-1].Tap = &Tap{Do: Make, Steps: Steps{a.Weighing(0)}}
		}
	}
	turned := t.Steps
	if turned == nil {
		turned = t.Shown
	}
	faces := t.now.Position().Pieces
	for i, place := range turned.numbers(referee.Choosing) {
		if i < len(faces) && place >= 1 && place <= len(cards) {
			cards[place-1].Face = faces[i].Label
		}
	}
	return cards
}
