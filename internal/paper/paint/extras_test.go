package paint

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"coffret/internal/builtin"
	"coffret/internal/games/catalog"
	"coffret/internal/ground/lang"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

func TestExtrasFitThePaperAndStayLegible(t *testing.T) {
	eachGame(t, func(t *testing.T, p *Painter) {
		if err := p.CheckExtras(); err != nil {
			t.Error(err)
		}
		for _, room := range [][2]float64{{197, 270}, {135, 183}} {
			for _, extra := range p.Extras(room[0], room[1]) {
				if s := extra.Scene; min(s.W, s.H) > room[0] || max(s.W, s.H) > room[1] {
					t.Errorf("%s is %.0f by %.0f, in a room of %v", extra.Title, s.W, s.H, room)
				}
				for _, w := range flatten(extra.Scene).words {
					if w.size < scene.SmallestType-tolerance {
						t.Errorf("%q is set in %.1f points", w.text, w.size)
					}
				}
			}
		}
	})
}

// printedWords counts each text over all the copies that a kit must hold.
func printedWords(t *testing.T, id string, choice catalog.Choice) map[string]int {
	game, err := builtin.Catalog().Open(id, choice)
	if err != nil {
		t.Fatal(err)
	}
	text, _ := game.Text(lang.English())
	look, _ := art.ForGame(game, "", "")
	counts := map[string]int{}
	for _, extra := range New(game, text, look).Extras(197, 270) {
		for _, w := range flatten(extra.Scene).words {
			counts[w.text] += extra.Copies
		}
	}
	return counts
}

func TestExtrasFollowTheRulesAndThePlayers(t *testing.T) {
	long := printedWords(t, "plucked-sparrow", catalog.Choice{Players: 12, Options: []catalog.Setting{{Name: "rounds", Value: "40"}}})
	if long["Round 1"] != 2 || long["Round 40"] != 2 || long["Round 41"] != 0 || long["Total"] != 2 {
		t.Errorf("twelve players and forty rounds give %v", long)
	}
	if tickets := printedWords(t, "lottery", catalog.Choice{Players: 3}); tickets["56"] != 6 {
		t.Errorf("three tickets hold %v", tickets)
	}
}

func TestRowsThatOverflowASceneGoOnToAPlainSheet(t *testing.T) {
	const own = "extends: chicago\nextras: {scores: null, own: {sheet: {rows: {repeat: 20}, " +
		"scene: {picture: sun, size: [190, 100], title: [0, 0, 90, 12], table: [5, 20, 180, 75]}}}}"
	c, _ := builtin.With(fstest.MapFS{"own.yaml": {Data: []byte(own)}}, "games")
	sheets, rounds := painterIn(t, c, "own", art.Colour).Extras(197, 270), 0
	for _, sheet := range sheets {
		for _, w := range flatten(sheet.Scene).words {
			rounds += strings.Count(w.text, "Round ")
		}
	}
	if first := sheets[0].Scene; len(sheets) != 2 || first.W != 190 || first.H != 100 || rounds != 20 {
		t.Errorf("%d sheets, the first %.0f by %.0f, hold %d rounds", len(sheets), first.W, first.H, rounds)
	}
}

func TestOnlyAMatWithSideDiffersByPlayer(t *testing.T) {
	for hue, same := range map[string]bool{"side": false, "red": true} {
		own := "extends: cows-tail\nextras: {tail: {mat: {scene: null, parts: {at: [0, 0, 30, 30], panel: box, hue: " + hue + "}}}}"
		c, _ := builtin.With(fstest.MapFS{"own.yaml": {Data: []byte(own)}}, "games")
		cards := painterIn(t, c, "own", art.Colour).Extras(197, 270)[0].Prints(20)
		if len(cards) != 20 || reflect.DeepEqual(cards[0], cards[1]) != same {
			t.Errorf("hue %s: %d cards; the first two should be alike: %v", hue, len(cards), same)
		}
	}
}

func TestFaultyExtrasAreReported(t *testing.T) {
	for extra, want := range map[string]string{
		`{}`:                                  "either",
		`{mat: {size: [90, 60]}}`:             "parts",
		`{sheet: {rows: "{nothing}"}}`:        "nothing",
		`{sheet: {rows: {picture: no-such}}}`: "no-such",
		`{sheet: {rows: a, scene: {picture: sun, size: [90, 90], title: [0, 0, 50, 9], table: [50, 9, 60, 60]}}}`:    "within the scene",
		`{sheet: {rows: a, scene: {picture: nowhere, size: [90, 90], title: [0, 0, 50, 9], table: [9, 9, 60, 60]}}}`: "nowhere",
		`{sheet: {rows: {repeat: many}}}`:                                       "many",
		`{mat: {size: [50, 50], parts: {at: [0, 0, 9, 9], squares: 1..99999}}}`: "at most",
	} {
		c, _ := builtin.With(fstest.MapFS{"own.yaml": {Data: []byte("extends: seesaw\nextras:\n  own: " + extra)}}, "games")
		if err := painterIn(t, c, "own", art.Colour).CheckExtras(); err == nil || !strings.Contains(err.Error(), "own.yaml:3:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", extra, err)
		}
	}
}
