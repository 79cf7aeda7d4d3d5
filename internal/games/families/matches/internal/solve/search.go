package solve

import (
	"math/bits"
	"slices"

	"coffret/internal/games/families/matches/internal/figure"
	"coffret/internal/ground/lang"
)

// The limits of one search. Effort is counted in matches looked at, so the same puzzle always fares the same.
const (
	maxSolutions = 5000
	maxEffort    = 200_000_000
	judgeEffort  = 20_000
	leafEffort   = 4 // Of a full choice that is not worth judging.
)

// Solve finds every solution.
//
// No match may be loose, so a result is the union of its outlines: the search chooses outlines, and not matches.
func (p Puzzle) Solve() ([]Solution, error) {
	s := &search{Puzzle: p, places: slices.Clone(p.Start.Matches)}
	groups := s.candidates()
	s.prepare(slices.Concat(groups...))
	for _, group := range groups {
		s.choose(group, len(group), p.Number)
	}
	if s.exhausted() {
		return nil, lang.M("puzzles.too-hard")
	}
	return s.found, nil
}

// candidate is an outline, as indexes into the search's places.
type candidate struct {
	places []int
	set    placeSet
}

type search struct {
	Puzzle
	places     []figure.Match // Those of the start come first.
	all        []*candidate
	uses       []int        // How many chosen outlines each place is on.
	own, free  placeSet     // The places of the start, and those on no chosen outline.
	kept, laid int          // The places in use, within the start and outside it.
	coverable  placeSet     // See lastChance.
	stack      []*candidate // What each level of the search has left to choose from.
	effort     int
	found      []Solution
}

// prepare makes the sets, once all the places are known.
func (s *search) prepare(all []*candidate) {
	n := len(s.places)
	s.all, s.uses = all, make([]int, n)
	s.own, s.free, s.coverable = newPlaceSet(n), newPlaceSet(n), newPlaceSet(n)
	for place := range n {
		s.free.flip(place)
		if place < len(s.Start.Matches) {
			s.own.flip(place)
		}
	}
	for _, c := range all {
		c.set = newPlaceSet(n)
		for _, place := range c.places {
			c.set.flip(place)
		}
	}
}

func (s *search) exhausted() bool {
	return s.effort > maxEffort || len(s.found) > maxSolutions || s.Stop != nil && s.Stop()
}

// candidates lists the outlines within reach, in groups that may be mixed.
func (s *search) candidates() (groups [][]*candidate) {
	index := map[figure.Match]int{}
	for i, m := range s.places {
		index[m] = i
	}
	side := 0
	for _, outline := range s.Start.Outlines(s.Shape, s.Laid()) {
		if side == 0 || s.Equal && outline.Side != side {
			groups = append(groups, nil)
			side = outline.Side
		}
		c := &candidate{}
		for _, m := range outline.Matches {
			if _, known := index[m]; !known {
				index[m] = len(s.places)
				s.places = append(s.places, m)
			}
			c.places = append(c.places, index[m])
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	// Those nearest the start's first matches come first, so that passing them over soon shows as a loss.
	for _, group := range groups {
		slices.SortStableFunc(group, func(a, b *candidate) int { return slices.Min(a.places) - slices.Min(b.places) })
	}
	return groups
}

// choose tries every way to add so many of the candidates, beginning with one of the first few.
func (s *search) choose(candidates []*candidate, first, wanted int) {
	if wanted == 0 {
		s.judge()
		return
	}
	depth := len(s.stack)
	for i, c := range candidates[:first] {
		if len(candidates)-i < wanted || s.exhausted() {
			return
		}
		s.use(c, 1)
		if next, hopeful := s.affordable(candidates[i+1:], wanted-1); hopeful {
			s.choose(s.stack[depth:], next, wanted-1)
		}
		s.stack = s.stack[:depth]
		s.use(c, -1)
	}
}

// use adds an outline, or with -1 takes it back.
func (s *search) use(c *candidate, change int) {
	for _, place := range c.places {
		before := s.uses[place]
		s.uses[place] += change
		if before > 0 && s.uses[place] > 0 {
			continue
		}
		s.free.flip(place)
		if place < len(s.Start.Matches) {
			s.kept += change
		} else {
			s.laid += change
		}
	}
}

// affordable stacks the candidates that can still be added, and reports whether they can cover enough of the start.
// They can only if one of the first few is chosen.
func (s *search) affordable(candidates []*candidate, wanted int) (first int, hopeful bool) {
	toKeep, toLay := len(s.Start.Matches)-s.Count-s.kept, s.Laid()-s.laid
	if wanted == 0 {
		s.effort += leafEffort
		return 0, toKeep == 0 && toLay == 0
	}
	depth, most := len(s.stack), 0
	for _, c := range candidates {
		s.effort += len(c.places)
		kept, laid := 0, 0
		for i, word := range c.set {
			word &= s.free[i]
			kept += bits.OnesCount64(word & s.own[i])
			laid += bits.OnesCount64(word &^ s.own[i])
		}
		if kept > toKeep || laid > toLay {
			continue
		}
		s.stack = append(s.stack, c)
		most = max(most, kept)
	}
	if most*wanted < toKeep {
		return 0, false
	}
	first = s.lastChance(s.stack[depth:], toKeep) + 1
	return first, first > 0
}

// lastChance is the last index from which candidates still cover so many free places of the start, or -1.
func (s *search) lastChance(candidates []*candidate, toKeep int) int {
	clear(s.coverable)
	for at, c := range slices.Backward(candidates) {
		covered := 0
		for i, word := range c.set {
			s.coverable[i] |= word
			covered += bits.OnesCount64(s.coverable[i] & s.own[i] & s.free[i])
		}
		if covered >= toKeep {
			return at
		}
	}
	return -1
}

// overshoots reports whether the chosen outlines make others too, which is how most choices fail.
func (s *search) overshoots() bool {
	made := 0
	for _, c := range s.all {
		if !c.set.meets(s.free) {
			made++
		}
	}
	return made > s.Number
}

func (s *search) judge() {
	s.effort += judgeEffort
	if s.overshoots() {
		return
	}
	var solution Solution
	for place, m := range s.places {
		switch own := place < len(s.Start.Matches); {
		case own && s.uses[place] == 0:
			solution.Lift = append(solution.Lift, m)
		case !own && s.uses[place] > 0:
			solution.Lay = append(solution.Lay, m)
		}
	}
	slices.Sort(solution.Lay)
	if s.Judge(s.Start.Toggled(solution.Changes()...)).Flaw == None {
		s.found = append(s.found, solution)
	}
}
