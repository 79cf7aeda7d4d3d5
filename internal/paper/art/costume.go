package art

import (
	"cmp"
	"slices"
	"strings"

	"coffret/internal/games/catalog"
	"coffret/internal/ground/spec"
)

// costume is the name of the drawing that a theme shows for a picture. One that a user drew stays as it is.
func (l *Look) costume(name string) string {
	id := strings.ToLower(name)
	worn, dressed := l.Theme.Costumes.Get(id)
	if !dressed || worn.Text == "" {
		return name
	}
	if node, err := l.source(id); err == nil && l.files.IsOwn(node.Pos) && !l.files.IsOwn(worn.Pos) {
		return name
	}
	return worn.Text
}

// Pawn names the character on a side's pawns: the theme's for its colour, or else its own; "" for none.
// A side keeps its picture in the game's own theme, if a user chose it, or if it may be named after it.
// Nor does it give way to the characters that every theme inherits, since the scene still shows the game's.
func (l *Look) Pawn(side catalog.Side) string {
	own, hue := side.Picture, cmp.Or(side.Colour.Text, side.Name)
	character, _ := l.Theme.Pawns.Get(strings.ToLower(hue))
	usual, _ := l.Theme.usualPawns.Get(strings.ToLower(hue))
	if own.Text != "" && (!l.guest || character.Text == usual.Text || l.files.IsOwn(own.Pos) || !strings.EqualFold(hue, side.Name)) {
		return own.Text
	}
	return cmp.Or(character.Text, own.Text)
}

// setting reads a scene as the theme has it: as it was drawn, in the theme's own version, or else borrowed.
func (l *Look) setting(node *spec.Node, gameTheme string) (set Setting, borrowed bool, err error) {
	if set, err = spec.Decode[Setting](node); err != nil {
		return set, false, err
	}
	for _, version := range set.Themes {
		if known := Themes(l.files); !slices.Contains(known, strings.ToLower(version.Key)) {
			return set, false, version.Unknown("art.no-theme", version.Key, known)
		}
	}
	if version, versioned := set.Themes.Get(l.Theme.Name); versioned && version.Kind != spec.Null {
		set, err = spec.Decode[Setting](spec.Merge(node, version))
		return set, false, err
	}
	if borrowed = !strings.EqualFold(l.Theme.Name, cmp.Or(set.Theme.Text, gameTheme, defaultTheme)); borrowed {
		l.borrow(&set)
	}
	return set, borrowed, nil
}

// borrow gives a scene the theme's props and costumes, and repaints its ground.
func (l *Look) borrow(set *Setting) {
	for i := range set.Tiles {
		swap(l.Theme.Repaints, &set.Tiles[i])
	}
	for i := range set.Along {
		swap(l.Theme.Props, &set.Along[i])
	}
	for i := range set.Paving.Plain {
		swap(l.Theme.Props, &set.Paving.Plain[i])
	}
	l.redress(set.Back)
	l.redress(set.Front)
}

// redress gives shapes that were drawn for another theme the props, costumes and repaints of this one.
func (l *Look) redress(shapes []Shape) {
	for i := range shapes {
		switch shape := &shapes[i]; {
		case shape.Fixed:
		case shape.Use.Text != "":
			swap(l.Theme.Props, &shape.Use)
			shape.Use.Text = l.costume(shape.Use.Text)
		default:
			swap(l.Theme.Repaints, &shape.Fill)
		}
	}
}

func swap(swaps spec.Map[spec.Word], word *spec.Word) {
	if other, ok := swaps.Get(strings.ToLower(word.Text)); ok {
		*word = other
	}
}

// Card names what a kit prints on the cards of a label. It is not for records, which name the pictures that were seen.
func (l *Look) Card(label string) string {
	if picture, dealt := l.deck[label]; dealt {
		return picture
	}
	return label
}

// CardScene names the picture that fills the cards of a subject, or is "". A subject that a user drew is not set in a built-in scene.
func (l *Look) CardScene(subject string) string {
	id := strings.ToLower(l.costume(subject))
	setting, drawn := l.own.Get(cardPrefix + id)
	if !drawn || setting.Kind == spec.Null {
		return ""
	}
	if node, err := l.source(id); err == nil && l.files.IsOwn(node.Pos) && !l.files.IsOwn(setting.Pos) {
		return ""
	}
	return cardPrefix + id
}

// cardPrefix begins the name of a game's picture that fills a card.
const cardPrefix = "card-"

// deal gives each pair of cards a picture of the theme, then those of the game that are left, so that no two pairs are alike.
// A user's game keeps the pictures that were chosen for it.
func (l *Look) deal(game *catalog.Game) {
	if len(l.Theme.Pairs) == 0 || game.Catalog.IsOwn(game.Original()) || l.files.IsOwn(game.Rules.At("pictures")) {
		return
	}
	var labels, pictures []string
	for _, stock := range game.Profile.Stock {
		if game.Piece(stock.Kind).Form == catalog.Card && stock.Count == 2 && stock.Label != "" {
			labels = append(labels, stock.Label)
		}
	}
	drawn := map[string]bool{}
	for _, name := range append(spec.Texts(l.Theme.Pairs), labels...) {
		if drawing := strings.ToLower(l.costume(name)); !drawn[drawing] {
			drawn[drawing], pictures = true, append(pictures, name)
		}
	}
	l.deck = map[string]string{}
	for i, label := range labels[:min(len(labels), len(pictures))] {
		l.deck[label] = pictures[i]
	}
}
