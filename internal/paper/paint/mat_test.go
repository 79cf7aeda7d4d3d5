package paint

import (
	"reflect"
	"strings"
	"testing"
	"testing/fstest"

	"coffret/internal/builtin"
	"coffret/internal/games/catalog"
	"coffret/internal/paper/art"
	"coffret/internal/paper/scene"
)

func matPainter(t *testing.T, keys string) *Painter {
	own := "extends: seesaw\nextras: {own: {mat: {size: [90, 60], parts: {at: [0, 0, 9, 9]}, " + keys + "}}}"
	c, _ := builtin.With(fstest.MapFS{"own.yaml": {Data: []byte(own)}}, "games")
	return painterIn(t, c, "own", art.Colour)
}

func TestScenesFillThePlayersMatsInTurn(t *testing.T) {
	extras := matPainter(t, "per-player: true, scene: [cow, pig]").Extras(197, 270)
	mats := extras[len(extras)-1].Prints(2)
	if mats[0].W != 90 || mats[0].H != 60 || reflect.DeepEqual(mats[0], mats[1]) {
		t.Errorf("want two different mats of 90 by 60; the first is %v by %v", mats[0].W, mats[0].H)
	}
	if err := matPainter(t, "scene: [cow, no-such]").CheckExtras(); err == nil || !strings.Contains(err.Error(), "no-such") {
		t.Errorf("an unknown scene gives %v", err)
	}
}

func TestSquaresLieEvenlyAlongAWay(t *testing.T) {
	part := catalog.MatPart{At: [4]float64{0, 0, 10, 10}, Way: [][2]float64{{0, 0}, {0, 0}, {30, 0}, {30, 10}}}
	box := scene.Box{X: 100, W: 10, H: 10}
	want := []scene.Box{{X: 95, Y: -5, W: 10, H: 10}, {X: 115, Y: -5, W: 10, H: 10}, {X: 125, Y: 5, W: 10, H: 10}}
	for i, cell := range alongWay(part, box, 3) {
		if cell.Centre().Sub(want[i].Centre()).Len() > tolerance || cell.W != want[i].W {
			t.Errorf("square %d is %v, want %v", i, cell, want[i])
		}
	}
	if crowded := alongWay(part, box, 9); crowded[0].W != 5 {
		t.Errorf("nine squares on 40 mm are %v wide, want 5", crowded[0].W)
	}
}

func TestMorePlayersGetMoreMats(t *testing.T) {
	for players, want := range map[int]int{2: 1, 6: 1, 7: 2, 12: 2} {
		if got := printedWords(t, "windows", catalog.Choice{Players: players})["Castle"]; got != want {
			t.Errorf("%d players get %d villages, want %d", players, got, want)
		}
	}
}

func TestADiagramShowsItsAreaOfAMat(t *testing.T) {
	figures := func(area string) (*Painter, []catalog.Figure, error) {
		own := "extends: cows-tail\ndiagrams: {card: {area: " + area + "}}"
		c, _ := builtin.With(fstest.MapFS{"own.yaml": {Data: []byte(own)}}, "games")
		p := painterIn(t, c, "own", art.Colour)
		all, err := p.game.Figures()
		return p, all, err
	}
	p, all, err := figures("[10, 10, 100, 25]")
	if err != nil {
		t.Fatal(err)
	}
	if s := p.Figure(all[0], 80); s.W != 80 || s.H != 20 {
		t.Errorf("an area four times as wide as high is drawn %v by %v", s.W, s.H)
	}
	if _, _, err := figures("[10, 10, 0, 25]"); err == nil || !strings.Contains(err.Error(), "20 mm") {
		t.Errorf("an area without a width gives %v", err)
	}
}

func TestAUsersGameShowsItsOwnPositionsInPlaceOfPictures(t *testing.T) {
	c, _ := builtin.With(fstest.MapFS{
		"renamed.yaml": {Data: []byte("extends: ur")},
		"own.yaml":     {Data: []byte("extends: ur\nrules: {pieces: 6}")},
	}, "games")
	for id, pictured := range map[string]bool{"ur": true, "renamed": true, "own": false} {
		figures, err := painterIn(t, c, id, art.Colour).game.Figures()
		if err != nil || len(figures) == 0 {
			t.Fatal(id, err)
		}
		for _, f := range figures {
			if f.Pictured() != pictured {
				t.Errorf("%s: the diagram %s should be a picture: %v", id, f.ID, pictured)
			}
		}
	}
}

func TestAnotherThemeDressesAMatsScene(t *testing.T) {
	game, _ := builtin.Catalog().Open("cows-tail", catalog.Choice{})
	for theme, dressed := range map[string]bool{"garden": false, "christmas": true} {
		look, err := art.ForGame(game, theme, "")
		if err != nil {
			t.Fatal(err)
		}
		if same := reflect.DeepEqual(look.Backdrop("tail-mat-farm", "", 1), look.Penned("tail-mat-farm", "", 1)); same == dressed {
			t.Errorf("%s: the scene should be dressed: %v", theme, dressed)
		}
	}
}
