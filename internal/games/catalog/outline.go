package catalog

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"coffret/internal/games/referee"
	"coffret/internal/ground/spec"
)

// Outline puts a game's paragraphs in teaching order. It is laid over its family's, which is laid over the common one.
// An item is one printed paragraph: ids that read on from one another. An id with + before it is one of the text's tells.
type Outline struct {
	Aim      []spec.Word `yaml:"aim" doc:"What players try to do."`
	SetUp    []spec.Word `yaml:"setup" doc:"Setting up, then who starts."`
	Turn     []spec.Word `yaml:"turn" doc:"What comes before the steps of a turn."`
	Steps    []spec.Word `yaml:"steps" doc:"A turn, as numbered steps."`
	Special  []spec.Word `yaml:"special" doc:"What follows the steps: special cases, and the rules of play that no list names."`
	End      []spec.Word `yaml:"end" doc:"How the game is won."`
	Verdicts []spec.Word `yaml:"verdicts" doc:"The rules that only a verdict needs, which stay off the family's page. It adds to the inherited list."`

	Reminder []spec.Word `yaml:"reminder" doc:"The rules that a sheet of puzzles recalls, as far as they are in force and have room. A full stop after an id takes only its first sentence. It replaces the inherited list."`

	GoesWith spec.Map[[]string] `yaml:"goes-with" doc:"By tell, the rules that it completes; by default, those of its printed paragraph. A game that rewords one of them does not inherit a built-in tell."`
}

// Place is where a paragraph stands on a game's page.
type Place int

// The places, in reading order. The last two are for the referee.
const (
	InAim Place = iota
	InSetUp
	InTurn
	InSteps
	InSpecial
	InEnd
	InVerdicts
	InNotation
	places
)

// usualPlaces are those of the rules that no outline names.
var usualPlaces = map[referee.Section]Place{
	referee.Aim: InAim, referee.SetUp: InSetUp, referee.Play: InSpecial, referee.End: InEnd, referee.Notation: InNotation,
}

// The paragraphs that every page may have, which diagrams can stand beside like rules.
const (
	TipID      = "tip"
	VariantsID = "variants"
	DiffersID  = "differs"
)

// TellSign stands before the id of a tell in an outline.
const TellSign = "+"

// sentenceSign follows the id of a rule whose first sentence is enough for a reminder.
const sentenceSign = "."

// items is outlines laid over one another.
type items struct {
	passages [places][][]spec.Word // The ids of each printed paragraph, by place.
	goesWith spec.Map[[]string]    // The latest first.
	reminder []spec.Word
}

// FamilyOutline is the name of the file that orders what a family's games say alike.
func FamilyOutline(family string) string { return "catalog/families/" + family + "/page.yaml" }

func (g *Game) outline() (all items, err error) {
	layers := []*spec.Node{}
	for _, family := range []string{"common", g.Family} {
		node, fault := g.Catalog.Files.Load(FamilyOutline(family))
		if !errors.Is(fault, fs.ErrNotExist) {
			layers, err = append(layers, node), errors.Join(err, fault)
		}
	}
	for _, id := range g.layers {
		name, _ := g.Catalog.Files.GameFile(id)
		description, _ := g.Catalog.Files.Load(name) // The game has been opened.
		layers = append(layers, present(description.Get("page")))
	}
	for _, layer := range layers {
		outline, fault := spec.Decode[Outline](layer)
		all.overlay(outline)
		err = errors.Join(err, fault)
	}
	return all, err
}

// overlay replaces the lists that an outline has, and takes the ids that it names out of the others.
func (all *items) overlay(o Outline) {
	var laid items
	all.goesWith = slices.Concat(o.GoesWith, all.goesWith)
	if o.Reminder != nil {
		all.reminder = o.Reminder
	}
	lists := [...][]spec.Word{o.Aim, o.SetUp, o.Turn, o.Steps, o.Special, o.End, o.Verdicts}
	for place, list := range lists {
		for _, item := range list {
			var ids []spec.Word
			for id := range strings.FieldsSeq(strings.ToLower(item.Text)) {
				ids = append(ids, spec.Word{Pos: item.Pos, Text: id})
			}
			laid.passages[place] = append(laid.passages[place], ids)
		}
	}
	for place, list := range lists {
		if list != nil && Place(place) != InVerdicts {
			all.passages[place] = nil
		}
		for i, ids := range all.passages[place] {
			all.passages[place][i] = slices.DeleteFunc(ids, func(id spec.Word) bool { return laid.has(id.Text) })
		}
		all.passages[place] = append(all.passages[place], laid.passages[place]...)
	}
}

func (all *items) has(id string) bool {
	return slices.ContainsFunc(all.ids(), func(word spec.Word) bool { return word.Text == id })
}

func (all *items) ids() (ids []spec.Word) {
	for _, place := range all.passages {
		ids = append(ids, slices.Concat(place...)...)
	}
	return ids
}

// Tells reports whether the page has a paragraph with this id that is no rule.
func (g *Game) Tells(id string) bool {
	all, _ := g.outline() // Its faults show when the page is worded.
	return id == TipID || id == VariantsID || id == DiffersID || all.has(TellSign+id)
}

// Recalled lists the rules that the Reminder names.
func (o Outline) Recalled() (ids []spec.Word) {
	for _, word := range o.Reminder {
		ids = append(ids, spec.Word{Pos: word.Pos, Text: strings.ToLower(strings.TrimSuffix(word.Text, sentenceSign))})
	}
	return ids
}

// IDs lists the rules and the tells that an outline names, each with its place in the file.
func (o Outline) IDs() []spec.Word {
	var all items
	all.overlay(o)
	return all.ids()
}
