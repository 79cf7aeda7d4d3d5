package kit

import (
	"slices"
	"strings"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/typeset"
)

// intro is the panel that opens a kit without a cover: what it takes, and how to assemble it.
func (k *Kit) intro(c contents, width float64) *scene.Scene {
	notes, steps := k.preparations(c), k.allSteps(c)
	for i, s := range steps {
		notes = append(notes, k.stepNote(s, i+1, len(steps), k.strips[s]))
	}
	return panel(notes, width, k.alternatives(c.other)...)
}

// preparations are what to print, what else is needed, and what to beware of.
func (k *Kit) preparations(c contents) []note {
	notes := []note{{k.look.Picture("printer", ""), k.toPrint(c), 6}}
	if k.sets > 1 && c.perSet > 0 {
		notes = append(notes, note{k.look.Picture("players", ""), k.whereSets(c), 6})
	}
	if needs := k.needs(); needs != nil {
		lead, rest := k.say("kit.needs"), k.text.Lang.And(needs)+"."
		if minutes := k.minutes(); minutes > 0 {
			lead, rest = k.say("kit.time", lang.Int("n", minutes), lang.Bool("each", k.games() > 1)), lead+" "+rest
		}
		notes = append(notes, note{k.look.Picture("pencil", ""), typeset.Led(lead, rest), 6})
	}
	if warnings := k.warnings(); warnings != nil {
		notes = append(notes, note{k.look.Picture("warning", ""), typeset.Led(k.say("kit.warning"), strings.Join(warnings, " ")), 6})
	}
	return notes
}

// allSteps make the board and the pieces, and then what keeps them.
func (k *Kit) allSteps(c contents) []step {
	steps := slices.Clip(k.steps)
	for _, keeper := range keeperSteps {
		if c.pages[k.say(keeper.name)] != nil {
			steps = append(steps, keeper.step)
		}
	}
	return steps
}

func (k *Kit) stepNote(s step, n, of, strips int) note {
	lead, size := k.say("kit.step", lang.Int("n", n), lang.Int("steps", of)), float64(sketchSize)
	picture := k.sketch(s)
	if !k.takes(s) { // A keeper, whose own sheet shows how.
		picture, size = k.look.Picture(stages[s][len(stages[s])-1], k.painter.Livery()), 5.5
	}
	return note{picture, typeset.Led(lead, k.instruction(s, strips)), size}
}

// alternatives are the other ways to print the kit: its other size, and parts for more players.
func (k *Kit) alternatives(other *Offer) (lines []string) {
	if other != nil {
		lines = append(lines, k.say("kit.other-size", lang.Str("size", string(other.Size)), lang.Int("n", other.Sheets),
			lang.Int("mm", int(other.Width)), lang.Bool("cards", k.game.Board == nil)))
	}
	if k.game.Players.More && k.game.Players.Max > 1 && k.game.Seats < k.game.Players.Limit() && !k.isOneDeck() {
		lines = append(lines, k.say("kit.more-players", lang.Int("n", k.game.Seats)))
	}
	return lines
}

// isOneDeck reports whether the kit holds only cards, which serve any number of players.
func (k *Kit) isOneDeck() bool {
	return len(k.extras) == 0 && !slices.ContainsFunc(k.lots, func(l lot) bool { return l.Form != catalog.Card })
}

func (k *Kit) toPrint(c contents) typeset.Text {
	var parts []string
	for rest := slices.Clone(c.parts); len(rest) > 0; {
		pages := c.pages[rest[0]]
		var together []string
		rest = slices.DeleteFunc(rest, func(part string) bool {
			same := slices.Equal(c.pages[part], pages)
			if same {
				together = append(together, part)
			}
			return same
		})
		parts = append(parts, k.say("kit.part-pages", lang.And("part", together), lang.Str("pages", Runs(pages))))
	}
	thick := k.steps != nil && !k.takes(wrapBand) // Thick paper will not go round a skewer.
	lead := k.say("kit.print", lang.Int("n", c.sheets), lang.Str("paper", k.Printer.Paper.Name))
	return typeset.Led(lead, k.say("kit.print-how", lang.Str("parts", strings.Join(parts, k.say("kit.between-parts"))), lang.Int("copies", k.Copies),
		lang.Bool("all", k.Binding.TwoSided), lang.Bool("duplex", c.twoSided != nil), lang.Str("pages", Runs(c.twoSided)), lang.Bool("thick", thick)))
}

func (k *Kit) takes(steps ...step) bool {
	return slices.ContainsFunc(k.steps, func(s step) bool { return slices.Contains(steps, s) })
}
