package kit

import (
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
)

func (k *Kit) needs() []string { return append(k.tools(), k.ownNeeds()...) }

// tools are what making the kit takes.
func (k *Kit) tools() (things []string) {
	if k.steps != nil {
		things = append(things, k.say("kit.scissors"))
	}
	if k.takes(joinTiles) || len(k.pieces) > 0 { // What keeps the pieces is glued, even if they are not.
		things = append(things, k.say("kit.glue"))
	}
	if k.takes(wrapCard) {
		things = append(things, k.say("kit.cardboard"))
	}
	if k.takes(pierceSpinner) {
		things = append(things, k.say("kit.toothpick"))
	}
	return things
}

// ownNeeds are what players bring to the table.
func (k *Kit) ownNeeds() (things []string) {
	if brought := k.brought(); brought != "" {
		things = append(things, brought)
	}
	if k.OwnDice {
		dice, _ := k.realDice()
		things = append(things, dice...)
	}
	for _, l := range k.lots {
		if l.Form == catalog.Bean {
			things = append(things, k.say("sowing.beans", lang.Int("n", len(l.labels))))
		}
	}
	for _, need := range k.game.Needs {
		things = append(things, k.text.Say(lang.M(need.Text)))
	}
	return things
}

// warnings follow from how the pieces are made.
func (k *Kit) warnings() (warnings []string) {
	if len(k.lots) > 0 {
		warnings = append(warnings, k.say("kit.warning-small"))
	}
	if k.takes(wrapBand, pierceSpinner) {
		warnings = append(warnings, k.say("kit.warning-skewers", lang.Bool("skewers", k.takes(wrapBand))))
	}
	if k.takes(cutMatches) {
		warnings = append(warnings, k.say("kit.warning-matches"))
	}
	return warnings
}
