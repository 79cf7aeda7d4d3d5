package kit

import (
	"slices"
	"sort"

	"coffret/internal/ground/lang"
	"coffret/internal/paper/paint"
	"coffret/internal/paper/scene"
	"coffret/internal/paper/sheet"
)

// paintExtras paints the score sheets, mats and cards, and the move sheet if it was asked for.
// In a game without a board, a mat that all players share takes the board's place.
func (k *Kit) paintExtras() error {
	if err := k.painter.CheckExtras(); err != nil {
		return err
	}
	room := k.Printer.Room().Inset(1) // A tile needs that much for its bleed.
	k.extras = k.painter.Scaled(k.matScale()).Extras(room.W, room.H)
	for _, extra := range k.extras {
		for _, card := range extra.Deck { // Decks get mixed up in a class.
			k.number(card, paint.SetPlace(card))
		}
	}
	if k.MoveSheet {
		k.extras = append(k.extras, paint.Extra{Title: k.say("kit.moves"), Scene: k.moveSheet(room.W, room.H), Copies: 1})
	}
	i := slices.IndexFunc(k.extras, sharedMat)
	if k.game.Board != nil || i < 0 {
		return nil
	}
	mat := k.extras[i].Scene
	if k.extras[i].Aid {
		k.aidName = k.extras[i].Title
	}
	if k.extras[i] = k.extras[i].WithoutFirst(); k.extras[i].Copies == 0 { // Those for more players stay among the extras.
		k.extras = slices.Delete(k.extras, i, i+1)
	}
	if k.Size > 0 {
		if err := k.checkMatSize(mat); err != nil {
			return err
		}
		sized := k.painter.Extras(k.Size, k.Size)
		mat = enlarged(sized[slices.IndexFunc(sized, sharedMat)].Scene, k.Size)
	}
	k.board = tiled{k.matTiling(mat), mat}
	return nil
}

func sharedMat(extra paint.Extra) bool { return extra.Mat && !extra.Card }

func (k *Kit) matTiling(mat *scene.Scene) sheet.Tiling {
	return sheet.Tile(mat.W, mat.H, nil, nil, k.Printer.Sheet())
}

// enlarged is a scene scaled so that its longer side has a length.
func enlarged(s *scene.Scene, side float64) *scene.Scene {
	factor := side / max(s.W, s.H)
	large := scene.New(s.W*factor, s.H*factor)
	large.Fit(s, large.Box())
	return large
}

func (k *Kit) checkMatSize(mat *scene.Scene) error {
	const least, bound = 12, 2000 // In centimetres.
	most := sort.Search(bound, func(cm int) bool {
		return k.matTiling(enlarged(mat, 10*float64(cm+1))).Count()*k.games() > sheet.MaxSheets*0.9
	})
	if k.Size < 10*least || k.Size > 10*bound || k.matTiling(enlarged(mat, k.Size)).Count()*k.games() > sheet.MaxSheets {
		return &MatSizeError{lang.M("kit.mat-size", k.game.Titled(), lang.Int("min", least), lang.Int("max", most)), least, most}
	}
	return nil
}

// batchesOf gives each extra a batch of the copies that are needed, and one of those that are welcome.
func (k *Kit) batchesOf(extras []paint.Extra) (batches []*sheet.Batch) {
	for _, extra := range extras {
		if extra.Deck != nil {
			batches = append(batches, &sheet.Batch{Part: extra.Title, Fronts: slices.Repeat(extra.Deck, k.Copies), Panels: []sheet.Panel{{H: extra.Scene.H}}})
		} else if extra.Copies > 0 {
			batches = append(batches, &sheet.Batch{Part: extra.Title, Fronts: slices.Repeat(extra.Prints(extra.Copies), k.Copies)})
		}
		if extra.Spares > 0 {
			batches = append(batches, &sheet.Batch{Part: extra.Title, Optional: true, Fronts: extra.Prints(extra.Copies + extra.Spares)[extra.Copies:]})
		}
	}
	return batches
}
