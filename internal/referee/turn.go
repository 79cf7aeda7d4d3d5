package referee

import (
	"regexp"
	"strconv"
	"strings"

	"coffret/internal/lang"
)

// Anyone is the seat of a turn that names no player.
const Anyone = -1

// Pass is the text of a turn in which nothing is done.
const Pass = "pass"

// Turn is one written turn.
type Turn struct {
	// Text is the turn in plain form, without its claim: lower case, English keywords, single spaces,
	// none round + - or /, one before @ and none after. A capture sign is x.
	Text    string
	Written string // As it stands in the record.
	Seat    int    // The player named, or Anyone. Play always gets a real seat.
	Line    int
	Claim   []int
}

var (
	signs      = strings.NewReplacer("×", "x", ":", "x", "–", "-", "—", "-", "−", "-", "‐", "-", "‑", "-", "@", " @")
	looseSigns = regexp.MustCompile(` ?([-+/]) ?|(@) `)
	looseCross = regexp.MustCompile(`(\d) ?x ([a-z]?\d)|(\d) x([a-z]\d)|\b(\d+) x(\d)`)
	words      = regexp.MustCompile(`\pL{2,}`)
	moveNumber = regexp.MustCompile(`(^|\s)\d+ ?(\.+|…)( ?\.\.\.)?`)
	claimPart  = regexp.MustCompile(`=\s*([-−–+]? ?\d{1,9}(?:\s*[,;]\s*[-−–+]? ?\d{1,9})*)\s*$`)
)

// Plain writes a turn in the form of Turn.Text.
func Plain(text string) string {
	if isPlain(text) {
		return text
	}
	text = strings.Join(strings.Fields(signs.Replace(strings.ToLower(text))), " ")
	text = looseSigns.ReplaceAllString(text, "$1$2")
	return words.ReplaceAllStringFunc(text, func(word string) string {
		if keyword, ok := lang.Keyword(word); ok {
			return keyword
		}
		return word
	})
}

// isPlain spots the turns that need no work, which are nearly all of a large file.
func isPlain(text string) bool {
	digit := func(i int) bool { return i >= 0 && i < len(text) && text[i]-'0' < 10 }
	for i := range len(text) {
		switch c := text[i]; {
		case digit(i), c == '-', c == '+':
		case c >= 'a' && c <= 'z' && (digit(i+1) || c == 'x' && digit(i-1)):
		case c == ' ' && digit(i-1) && digit(i+1):
		default:
			return false
		}
	}
	return true
}

// ReadLine appends the turns of one line, whose name and comment are already gone.
// The seat goes to the first turn and the claim to the last.
func ReadLine(turns []Turn, text string, seat, line int, manyPerLine bool) []Turn {
	if strings.ContainsAny(text, ".…") {
		text = moveNumber.ReplaceAllString(text, " ")
	}
	written := strings.TrimSpace(text)
	body, claim := cutClaim(written)
	if body = Plain(body); written == "" {
		return turns
	}
	if manyPerLine && strings.Contains(body, " ") {
		// Twice, because two signs in a row share the cell between them.
		for range 2 {
			body = looseCross.ReplaceAllString(body, "$1$3${5}x$2$4$6")
		}
		if moves := strings.Fields(strings.NewReplacer(",", " ", ";", " ").Replace(body)); len(moves) > 1 {
			for _, move := range moves {
				turns, seat = append(turns, Turn{Text: move, Written: move, Seat: seat, Line: line}), Anyone
			}
			turns[len(turns)-1].Claim = claim
			return turns
		}
	}
	return append(turns, Turn{Text: body, Written: written, Seat: seat, Line: line, Claim: claim})
}

func cutClaim(text string) (body string, claim []int) {
	if !strings.Contains(text, "=") {
		return text, nil
	}
	match := claimPart.FindStringSubmatchIndex(text)
	if match == nil {
		return text, nil
	}
	numbers := strings.NewReplacer(";", ",", " ", "", "\t", "").Replace(signs.Replace(text[match[2]:match[3]]))
	for number := range strings.SplitSeq(numbers, ",") {
		value, _ := strconv.Atoi(number) // The pattern admits only numbers.
		claim = append(claim, value)
	}
	return strings.TrimSpace(text[:match[0]]), claim
}

// Spell writes a turn's keywords in a language.
func Spell(text string, l *lang.Language) string {
	if isPlain(text) {
		return text
	}
	return words.ReplaceAllStringFunc(text, l.Spell)
}
