package kit

import (
	"slices"
	"strconv"
	"strings"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
)

// DiceChoices say where the dice come from: the kit, or the players.
var DiceChoices = []string{"paper", "none"}

// ParseDice reads one of DiceChoices, and reports whether the players have their own.
func ParseDice(text string) (own bool, err error) {
	if !slices.Contains(DiceChoices, strings.ToLower(text)) {
		return false, lang.M("kit.dice-choice", lang.Str("text", text))
	}
	return strings.EqualFold(text, "none"), nil
}

// TakesDice reports whether a game has dice that real ones can replace.
func TakesDice(game *catalog.Game) bool { return slices.ContainsFunc(lots(game), replaceable) }

// replaceable reports whether a lot is dice whose faces those of a real die can stand for, with the same odds.
func replaceable(l lot) bool {
	_, cube := cubeFaces(l.Faces)
	return l.Form == catalog.Die && cube
}

// realDice names the dice that replace the paper ones. They are plain unless their colours or their faces matter.
func (k *Kit) realDice() (dice []string, plain bool) {
	for _, l := range k.lots {
		if !replaceable(l) || l.isPyramid() && !k.OwnDice { // Its own step names what replaces it.
			continue
		}
		name, reading := k.text.Count(l.kind, len(l.labels)), k.reading(l.Faces)
		if l.isPyramid() {
			name, reading = k.say("kit.coins", lang.Int("n", len(l.labels))), k.say("kit.coins-reading")
		}
		if plain = dice == nil && reading == ""; reading != "" {
			name += " (" + reading + ")"
		}
		dice = append(dice, name)
	}
	return dice, plain
}

// reading says which face each throw of a real die stands for; it is empty if they are the same.
func (k *Kit) reading(faces []int) string {
	cube, _ := cubeFaces(faces)
	var readings []string
	for _, face := range slices.Compact(slices.Clone(cube)) {
		var throws []int
		for i, shown := range cube {
			if shown == face {
				throws = append(throws, i+1)
			}
		}
		if Runs(throws) != strconv.Itoa(face) {
			readings = append(readings, k.say("kit.dice-reading", lang.Str("throws", Runs(throws)), lang.Int("face", face)))
		}
	}
	return strings.Join(readings, ", ")
}
