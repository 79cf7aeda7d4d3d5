package kit

import (
	"regexp"
	"strings"
	"testing"
)

func TestASheetThatOnlyHelpsGoesByItsName(t *testing.T) {
	wrong := regexp.MustCompile(`(?i)\b(mats?|cards|the card)\b`)
	for id, name := range map[string]string{"ur": "Bonus race", "tic-tac-toe": "Pencil grids"} {
		words := strings.Join(texts(must(mustKit(t, id, Order{}).All()).Pages...), " ")
		if other := wrong.FindString(words); other != "" || !strings.Contains(words, name) {
			t.Errorf("%s should say %q, and says %q", id, name, other)
		}
	}
}
