package lang

import (
	"strings"
	"sync"

	"coffret/internal/input"
)

// Each line of keywords.yaml lists a keyword's spellings; the first is the one to print.
const keywordArea = "keywords"

var keywords = sync.OnceValue(func() Templates {
	english := Templates{}
	for _, l := range All() {
		for keyword, spellings := range l.Area(keywordArea) {
			for spelling := range strings.SplitSeq(spellings, ",") {
				english[input.Fold(strings.TrimSpace(spelling))] = keyword
			}
		}
	}
	return english
})

// Keyword is the English keyword that word spells in any language, whatever its case and accents.
func Keyword(word string) (string, bool) {
	keyword, ok := keywords()[input.Fold(word)]
	return keyword, ok
}

// Spell is this language's word for an English keyword. Any other word stays as it is.
func (l *Language) Spell(keyword string) string {
	spellings, ok := l.Area(keywordArea)[keyword]
	if !ok {
		return keyword
	}
	first, _, _ := strings.Cut(spellings, ",")
	return first
}
