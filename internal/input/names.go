package input

import (
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold is the form in which names are compared: lower case, without accents.
func Fold(name string) string {
	folded := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Mn, r):
			return -1
		case r == '’':
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	if strings.ContainsAny(folded, "ßœ") {
		return strings.NewReplacer("ß", "ss", "œ", "oe").Replace(folded)
	}
	return folded
}

// Nearest is the known name that a mistyped one most likely means, or "" if none is close.
func Nearest(name string, known []string) string {
	const longest = 80
	if len(name) > longest {
		return ""
	}
	name = Fold(name)
	best, bound := "", 2+len(name)/4
	for _, candidate := range known {
		if distance := levenshtein.ComputeDistance(name, Fold(candidate)); distance < bound {
			best, bound = candidate, distance
		}
	}
	return best
}

// Printable replaces control characters, so that a user's text cannot drive a terminal. Line ends stay.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			return '?'
		}
		return r
	}, text)
}
