package rules

import (
	"slices"
	"strconv"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/typeset"
)

// Topic is what a section is about. Its title is the message of that name.
type Topic string

// The topics of the family's page, in reading order, then the referee's.
const (
	Differs  Topic = "rules.differs"
	Aim      Topic = "rules.aim"
	Material Topic = "rules.material"
	SetUp    Topic = "rules.setup"
	Play     Topic = "rules.play"
	End      Topic = "rules.end"
	Rulings  Topic = "rules.rulings"
	Variants Topic = "rules.variants"
	Tip      Topic = "rules.tip"
	Story    Topic = "rules.story"
	Puzzles  Topic = "puzzles.section"

	Verdicts Topic = "rules.verdicts"
	Notation Topic = "rules.notation"
	Codes    Topic = "rules.codes"
)

// gather fills in the facts and the sections.
func gather(r *Rules) *Rules {
	r.Facts = r.facts()
	page, _ := r.Text.Page()       // It is for lint to report what is wrong,
	figures, _ := r.Game.Figures() // and the diagrams that do not hold.
	parts := func(place catalog.Place) (parts []Part) {
		for _, passage := range page.Passages[place] {
			parts = append(parts, r.passage(passage, figures))
		}
		return parts
	}
	r.add(Aim, append(parts(catalog.InAim), r.people()...))
	r.add(Material, append(r.material(), r.shades()...))
	r.add(SetUp, append(parts(catalog.InSetUp), r.mats(figures)...))
	r.add(Play, slices.Concat(parts(catalog.InTurn), numbered(parts(catalog.InSteps)), parts(catalog.InSpecial)))
	r.add(End, parts(catalog.InEnd))
	r.add(Rulings, r.rulings())
	r.add(Variants, r.variants(page.Variants, figures))
	r.addTip(page, figures)
	r.addPuzzles()
	r.addDifferences(page.Differs, figures)

	r.addAside(Verdicts, parts(catalog.InVerdicts))
	r.addAside(Notation, parts(catalog.InNotation))
	r.addAside(Codes, r.codes())
	return r
}

func (r *Rules) add(topic Topic, parts []Part) {
	if len(parts) > 0 {
		r.Sections = append(r.Sections, Section{Topic: topic, Title: r.say(string(topic)), Parts: parts})
	}
}

func (r *Rules) addAside(topic Topic, parts []Part) {
	if len(parts) > 0 {
		r.Asides = append(r.Asides, Section{Topic: topic, Title: r.say(string(topic)), Parts: parts, Aside: true})
	}
}

func (r *Rules) passage(passage catalog.Passage, figures []catalog.Figure) Part {
	part := Part{Lead: passage.Lead}
	for _, paragraph := range passage.Paragraphs {
		clause := Clause{Text: typeset.Parse(paragraph.Text)}
		if paragraph.Section != "" {
			clause.Rule, clause.Anchors = paragraph.ID, []string{Anchor(r.Game.ID, paragraph.ID)}
		}
		part.Clauses, part.Own = append(part.Clauses, clause), part.Own || paragraph.Own
		part.ids = append(part.ids, paragraph.ID)
		r.illustrate(&part, paragraph.ID, figures)
	}
	return part
}

// addTip puts the story under the tip, or in its place.
func (r *Rules) addTip(page *catalog.Page, figures []catalog.Figure) {
	tip, story := Says(typeset.Parse(page.Tip)), Says(typeset.Parse(page.Story))
	r.illustrate(&tip, catalog.TipID, figures)
	switch {
	case page.Tip != "" && page.Story != "":
		story.Lead = r.say("rules.lead", lang.Str("name", r.say(string(Story))))
		story.Spare = true
		r.add(Tip, []Part{tip, story})
	case page.Tip != "":
		r.add(Tip, []Part{tip})
	case page.Story != "":
		r.add(Story, []Part{story})
	}
}

// numbered makes steps of parts, unless there is only one.
func numbered(parts []Part) []Part {
	for i := range parts {
		if len(parts) > 1 {
			parts[i].Marker = strconv.Itoa(i+1) + "."
		}
	}
	return parts
}

func item(lead string, text typeset.Text) Part {
	part := Says(text)
	part.Lead, part.Marker = lead, typeset.Bullet
	return part
}

func (r *Rules) rulings() (parts []Part) {
	for _, note := range r.Text.Notes {
		part := item("", typeset.Parse(note.Text))
		part.ids = []string{note.ID}
		parts = append(parts, part)
	}
	return parts
}

// variants are what was chosen for these rules, the other ways to play, then the games that extend this one.
func (r *Rules) variants(variants []catalog.Variant, figures []catalog.Figure) (parts []Part) {
	var chosen []string
	for _, setting := range r.Game.Chosen {
		chosen = append(chosen, r.say("rules.choice", lang.Str("option", r.Text.OptionLabel(setting.Name)), lang.Str("value", r.Text.ValueLabel(setting))))
	}
	if chosen != nil {
		parts = append(parts, Says(typeset.Literal(r.say("rules.chosen", lang.Int("n", len(chosen)), lang.And("choices", chosen)), typeset.Plain)))
	}
	for _, variant := range variants {
		parts = append(parts, item(r.say("rules.lead", lang.Str("name", variant.Name)), typeset.Parse(variant.Text)))
	}
	if len(variants) > 0 {
		r.illustrate(&parts[len(parts)-1], catalog.VariantsID, figures)
	}

	var heirs []Related
	var titles []string
	for _, id := range r.Game.Relatives() {
		if names := r.Game.Catalog.Names(id, r.Text.Lang); names != nil && !slices.Contains(r.Game.Lineage, id) {
			heirs, titles = append(heirs, Related{id, names[0]}), append(titles, names[0])
		}
	}
	if heirs != nil {
		part := Says(typeset.Literal(r.say("rules.see-also", lang.And("games", titles)), typeset.Plain))
		part.Games = heirs
		parts = append(parts, part)
	}
	return parts
}

// codes are the options as commands and records write them, each with the value that these rules are written for.
func (r *Rules) codes() (parts []Part) {
	for i, option := range r.Text.Options {
		code, choices := r.Game.Settings[i].String(), r.Game.Options[i].Value.Choices.Keys()
		if r.Game.Settings[i].Value == "" {
			code = option.ID
		}
		text := slices.Concat(typeset.Literal(code, typeset.Notation), typeset.Parse("\u00a0– "+option.Text))
		var values []string
		for _, value := range choices {
			values = append(values, "`"+value+"` ("+r.Text.ValueLabel(catalog.Setting{Name: option.ID, Value: value})+")")
		}
		if values != nil {
			text = append(text, typeset.Parse(" "+r.say("rules.values", lang.Or("values", values)))...)
		}
		parts = append(parts, item("", text))
	}
	return parts
}

// forKit is the sections without the pictures of what the kit itself holds, or the games that it does not.
// Unless notation is wanted, it has only those of the referee's paragraphs that a user wrote.
func (r *Rules) forKit() []Section {
	sections := slices.Concat(r.standingAlone(), r.Asides)
	for i, section := range sections {
		sections[i].Parts = slices.DeleteFunc(slices.Clone(section.Parts), func(part Part) bool {
			return part.InKit || part.Games != nil || section.Aside && !r.notation && (section.Topic != Notation || !part.Own)
		})
	}
	return slices.DeleteFunc(sections, func(section Section) bool { return len(section.Parts) == 0 })
}
