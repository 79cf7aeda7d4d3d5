package kit

import (
	"slices"
	"strconv"
	"strings"
)

// contents is what a kit's pages hold.
type contents struct {
	parts    []string
	pages    map[string][]int // The pages of each part, from 1.
	twoSided []int
	sheets   int
	other    *Offer

	firstSet, perSet int // The page on which the material starts, and how many one set takes.
}

// contentsOf numbers the pages of a kit whose rules take so many.
func (k *Kit) contentsOf(a arrangement, front frontPage, rulePages int) contents {
	c := contents{sheets: rulePages + k.sets*len(a.sheets) + front.answers, other: front.other}
	last := k.Binding.Before
	nextSheet := func(twoSided bool) (page int) {
		page, last = last+1, last+1
		if twoSided || k.Binding.TwoSided {
			last++
		}
		return page
	}
	if k.hasCover() {
		c.sheets++
		c.add(nextSheet(false), k.say("kit.cover"))
	}
	for range rulePages {
		c.add(nextSheet(false), k.say("kit.rules"))
	}
	if a.strip != nil {
		c.add(k.Binding.Before+1, a.strip.Parts("")...)
	}
	beforeSets := last
	for _, s := range a.sheets {
		page := nextSheet(s.TwoSided())
		c.add(page, s.Parts(k.boardName())...)
		c.addSpares(page, s.Spares())
		if s.TwoSided() {
			c.twoSided = append(c.twoSided, page, page+1)
			c.add(page+1, s.Parts("")...)
		}
	}
	c.firstSet, c.perSet = beforeSets+1, last-beforeSets
	last = beforeSets + k.sets*c.perSet
	for range front.answers {
		c.add(nextSheet(false), k.say("kit.answers"))
	}
	return c
}

func (c *contents) add(page int, parts ...string) {
	if c.pages == nil {
		c.pages = map[string][]int{}
	}
	for _, part := range parts {
		if c.pages[part] == nil {
			c.parts = append(c.parts, part)
		}
		c.pages[part] = append(c.pages[part], page)
	}
}

// addSpares adds a page to the parts that are listed already.
func (c *contents) addSpares(page int, parts []string) {
	for _, part := range parts {
		if pages := c.pages[part]; pages != nil && !slices.Contains(pages, page) {
			c.add(page, part)
		}
	}
}

// Runs writes rising numbers as "2–4, 7".
func Runs(numbers []int) string {
	var texts []string
	for i := 0; i < len(numbers); i++ {
		first := numbers[i]
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		text := strconv.Itoa(first)
		if numbers[i] > first {
			text += "–" + strconv.Itoa(numbers[i])
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", ")
}
