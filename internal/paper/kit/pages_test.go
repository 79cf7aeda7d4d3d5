package kit

import (
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestSheetsBearTheirPageNumbers(t *testing.T) {
	for _, order := range []Order{{}, {Copies: 3}, {Copies: 2, Binding: Binding{Before: 10}}} {
		front := 1
		if order.Copies == 0 {
			front++ // The cover.
		}
		for i, page := range must(mustKit(t, "pachisi", order).All()).Pages[front:] {
			all, want := everyText(page), strconv.Itoa(order.Binding.Before+front+i+1)
			if at := slices.Index(all, "page"); at < 0 || all[at+1] != want {
				t.Errorf("%+v: page %s says %q", order, want, all)
			}
		}
	}
}

func TestStepsStayBesideTheirPieces(t *testing.T) {
	for _, id := range []string{"alquerque", "hats", "ur"} {
		for i, page := range must(mustKit(t, id, Order{}).All()).Pages[1:] {
			says := prose(page)
			if strings.Contains(says, "Cut ") && !strings.Contains(says, "Pieces") && !strings.Contains(says, "1 die") {
				t.Errorf("%s: page %d has a step and no pieces: %s", id, i+2, says)
			}
		}
	}
}

func TestTheBoxCountsAsAStep(t *testing.T) {
	if first := prose(must(mustKit(t, "memory", Order{}).All()).Pages[0]); strings.Contains(first, "To assemble") {
		t.Errorf("the first of two steps has no number: %s", first)
	}
}

func TestAStepSpeaksOfOneDieOnlyWhereThereIsOne(t *testing.T) {
	k := mustKit(t, "snakes", Order{})
	alone, shared := k.instruction(foldCube, k.strips[foldCube]), k.instruction(foldCube, k.strips[foldCube]+1)
	if !strings.Contains(alone, "the die") || !strings.Contains(shared, "each die") {
		t.Errorf("a kit says %q, and a box with more dice %q", alone, shared)
	}
}
