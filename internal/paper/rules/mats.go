package rules

import (
	"math"
	"slices"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/typeset"
)

// matSide is the longer side of a mat as it is shown, in millimetres.
const matSide = 80.0

// addExtras names the game's mats, cards and score sheets.
func (r *Rules) addExtras(list *needs) {
	cards := 0
	for _, extra := range r.Game.Extras {
		if mat := extra.Value.Mat; mat != nil && mat.Card && !mat.PerPlayer && !mat.IsAid() {
			cards++
		}
	}
	for _, extra := range r.Game.Extras {
		name, things := r.say("rules.score-sheet"), &list.shared
		if mat := extra.Value.Mat; mat != nil {
			if mat.IsAid() {
				continue
			}
			name = r.say("rules.mat", lang.Bool("card", mat.Card), lang.Bool("each", mat.PerPlayer))
			if mat.PerPlayer {
				things = &list.perPlayer
			} else if mat.Card && cards > 1 {
				name = r.say("rules.cards")
			}
		}
		if !slices.Contains(*things, name) {
			*things = append(*things, name)
		}
	}
	if deck := r.Game.Profile.Deck; deck != nil {
		list.shared = append(list.shared, r.say("questions.need-cards", lang.Int("n", len(deck.Questions))), r.say("questions.need-sheet"))
	}
	if r.Game.Profile.Puzzles != nil {
		list.shared = append(list.shared, r.say("rules.puzzle-cards"))
	}
}

// mats shows the mats and cards that can still be read when they are small, unless a diagram of the rules does.
func (r *Rules) mats(figures []catalog.Figure) (parts []Part) {
	if slices.ContainsFunc(figures, func(f catalog.Figure) bool { return f.Mat.Text != "" }) {
		return nil
	}
	for _, extra := range r.Game.Extras {
		mat := extra.Value.Mat
		if mat == nil {
			continue
		}
		tallest := matSide
		if mat.Card {
			tallest *= 0.7
		}
		if s := r.Painter.Mat(*mat, min(matSide, tallest*mat.Size[0]/mat.Size[1])); legible(s) {
			name := r.say("rules.mat", lang.Bool("card", mat.Card), lang.Bool("each", false))
			if mat.IsAid() {
				name = r.Painter.MatName(*mat)
			}
			figure := Figure{Caption: typeset.Parse(lang.Capital(name)), Width: math.Ceil(s.W), Draw: func(float64) *scene.Scene { return s }}
			parts = append(parts, Part{Figures: []Figure{figure}, InKit: true})
		}
	}
	return parts
}

// legible reports whether all of a scene's text is large enough to print.
func legible(s *scene.Scene) bool {
	for text, m := range s.Texts() {
		if text.Type.Size*m.Factor() < scene.SmallestType {
			return false
		}
	}
	return true
}
