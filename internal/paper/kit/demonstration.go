package kit

import (
	"slices"

	"coffret/internal/games/board"
	"coffret/internal/games/catalog"
	"coffret/internal/paper/craft"
	"coffret/internal/paper/scene"
)

// demonstration is a step in large pictures, which show the kit's own pieces where they can.
func (k *Kit) demonstration(of step) *scene.Scene {
	bench := craft.Bench{Glue: k.look.Picture("glue", ""), Scissors: k.look.Picture("scissors", "")}
	switch of {
	case foldStand:
		return bench.Stands(k.made[of])
	case wrapCard:
		return bench.Slabs(k.made[of])
	case foldLeaf:
		return bench.Cards(k.made[of])
	case rollCone:
		return k.demonstrateHats(bench)
	case cutCards, cutMats:
		return craft.Comic(bench.Scissors, k.playersCards())
	case foldCube:
		return k.demonstrateDice()
	case joinTiles:
		suffix := ""
		if k.board.Stacked() {
			suffix = "-down"
		}
		return craft.Comic(k.stage("fold-join-1"+suffix), k.stage("fold-join-2"+suffix), k.board.Assembled(k.board.scene, craft.Height))
	case cutBoard:
		return craft.Comic(k.stage("fold-board-1"), k.stage("fold-board-2"), k.board.Assembled(k.board.scene, craft.Height))
	}
	var pictures []*scene.Scene
	for _, name := range stages[of] {
		pictures = append(pictures, k.stage(name))
	}
	return craft.Comic(pictures...)
}

func (k *Kit) demonstrateHats(bench craft.Bench) *scene.Scene {
	const size, radius, stacked = 20, 48, 3
	var quarter *scene.Scene
	var standing []*scene.Scene
	for _, l := range k.printedLots() {
		if l.Form != catalog.Hat || len(standing) == stacked {
			continue
		}
		if quarter == nil {
			quarter = scene.New(radius, radius)
			quarter.Place(k.hat(l, l.labels[0], radius, 0), scene.Identity)
			quarter.Stroke(sector(radius*coneTip, radius, 0, 90), scene.Ink, 0.6)
		}
		standing = append(standing, k.painter.Prop(board.Stock{Kind: l.kind, Side: l.side, Label: l.labels[0]}, 0, size))
	}
	return bench.Hats(k.made[rollCone][0].Fronts[0], quarter, coneAngle/2.0, standing)
}

// playersCards are the first players' cards or mats side by side, as many as make a wide picture.
func (k *Kit) playersCards() *scene.Scene {
	const widest, pitch = 2.4, 1.06
	extra := k.extras[slices.IndexFunc(k.extras, isPlayersCard)]
	w, h := extra.Scene.W, extra.Scene.H
	cards := extra.Prints(max(1, min(extra.Copies, int(widest*h/(w*pitch)))))
	row := scene.New(w+w*pitch*float64(len(cards)-1), h)
	for i, card := range cards {
		row.Place(card.Depicted(), scene.Translate(w*pitch*float64(i), 0))
	}
	return row
}

// showStep is the demonstration for a cover, where the box ends with its real lid.
func (k *Kit) showStep(of step) *scene.Scene {
	if of != foldCasket {
		return k.demonstration(of)
	}
	const lidWidth = 70
	return craft.Comic(k.stage("fold-casket-1"), k.stage("fold-casket-2"), craft.Box(k.painter.Poster(lidWidth).Depicted(), k.painter.Livery()))
}

func (k *Kit) stage(name string) *scene.Scene {
	const pen = 0.55
	return k.look.Penned(name, k.painter.Livery(), pen)
}

// demonstrateDice ends with the three faces that meet at a corner of the first die that is a cube.
func (k *Kit) demonstrateDice() *scene.Scene {
	const size = 18
	for _, l := range k.printedLots() {
		if cube, ok := cubeFaces(l.Faces); ok && l.Form == catalog.Die && !l.isPyramid() {
			var faces [3]*scene.Scene
			for i, square := range []int{2, 4, 5} {
				faces[i] = k.painter.Die(cube[square], k.painter.Hue(l.kind, l.side), size).Depicted()
			}
			return craft.Comic(k.made[foldCube][0].Fronts[0].Depicted(), k.stage("fold-cube-2"), craft.Cube(faces))
		}
	}
	return k.comic(stages[foldCube])
}
