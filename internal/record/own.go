package record

import (
	"slices"
	"strings"

	"coffret/internal/input"
	"coffret/internal/lang"
	"coffret/internal/referee"
)

// Separator is the line between two games in the project's own format.
const Separator = "---\n"

// own is the project's format, and a bare list of moves is one without headers.
// Only the headers that have a keyword are read here: the rest depends on the game, and waits for ReadTurns.
var own = format{resume: "x", read: func(text string, g *Game) (length int, found bool) {
	o := &ownText{line: g.Line}
	number, inHeaders := g.Line-1, true
	for raw := range strings.Lines(text) {
		number++
		length += len(raw)
		if !inHeaders && isAlphanumeric(raw[0]) {
			o.text = text[:length]
			continue
		}
		line := bare(raw)
		if isSeparator(line) {
			break
		}
		if o.text = text[:length]; line == "" || !inHeaders {
			continue
		}
		if !found {
			found, g.Line = true, number
		}
		inHeaders = o.header(g, line, number)
	}
	g.own = o
	return length, found
}}

// ownText is what is left to read of a game in the project's format.
type ownText struct {
	text            string
	line            int   // The number of its first line.
	known           []int // The lines of the headers that have a keyword.
	players, result Header
}

func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }

// isSeparator also takes the long dash that word processors make of three short ones.
func isSeparator(line string) bool {
	return len(line) >= 3 && !isAlphanumeric(line[0]) && strings.Trim(line, "-–— ") == ""
}

// cutName cuts a line at the colon after a name. The colon in c3:e5 is a capture.
func cutName(line string) (name, rest string, ok bool) {
	colon := indexUnquoted(line, ":")
	if colon < 0 {
		return "", line, false
	}
	name, rest = strings.TrimSpace(line[:colon]), strings.TrimSpace(line[colon+1:])
	isCapture := opensMove(name) && isDigit(name[len(name)-1]) && (rest == "" || opensMove(rest))
	return unquote(name), rest, name != "" && !isCapture
}

func headerKeyword(name string) string {
	if name == "" || len(name) > 40 {
		return ""
	}
	switch keyword, _ := lang.Keyword(name); keyword {
	case "game", "players", "options", "position", "result":
		return keyword
	}
	return ""
}

// mostHeaders bounds the lines over which options may be spread.
const mostHeaders = 32

// header reads a line if it is a header with a keyword, and reports whether more of them may follow.
func (o *ownText) header(g *Game, line string, number int) bool {
	name, value, named := cutName(line)
	if !named {
		return len(o.known) == 0 // It may be a title.
	}
	if seatOf(g.Players, name) != referee.Anyone {
		return false
	}
	var field *Header
	switch headerKeyword(name) {
	case "game":
		field = &g.Name
	case "players":
		field, g.Players = &o.players, splitNames(value)
		g.PlayersLine = number
		checkNames(g, number)
	case "options":
		if !strings.Contains(value, "=") {
			value = strings.ReplaceAll(value, ":", "=")
		}
		if field = &g.Options; field.Value != "" && len(o.known) < mostHeaders {
			value, *field = field.Value+", "+value, Header{}
		}
	case "position":
		field = &g.Position
	case "result":
		field = &o.result
	default:
		return true
	}
	if field.Line != 0 {
		g.fail(number, "record.header-twice", lang.Str("name", name))
	}
	if field != &o.result {
		value = unquote(value)
	}
	*field, o.known = Header{name, value, number}, append(o.known, number)
	return g.Fault == nil
}

// splitNames reads a list of names. It stops at one too many.
func splitNames(list string) (names []string) {
	for list != "" && len(names) <= referee.MaxPlayers {
		end := indexUnquoted(list, ",;")
		if end < 0 {
			end = len(list)
		}
		if name := OneLine(unquote(strings.TrimSpace(list[:end]))); name != "" {
			names = append(names, name)
		}
		list = list[min(end+1, len(list)):]
	}
	return names
}

// OneLine makes single spaces of all white space.
func OneLine(text string) string {
	if !strings.ContainsAny(text, "\t\n\v\f") && !strings.Contains(text, "  ") {
		return strings.TrimSpace(text)
	}
	return strings.Join(strings.Fields(text), " ")
}

func checkNames(g *Game, line int) {
	if len(g.Players) > referee.MaxPlayers {
		g.fail(line, "record.too-many-players", lang.Int("limit", referee.MaxPlayers))
	}
	for seat, name := range g.Players {
		if slices.ContainsFunc(g.Players[:seat], func(other string) bool { return strings.EqualFold(name, other) }) {
			g.fail(line, "record.same-name", lang.Str("name", Excerpt(name)))
		}
	}
}

// seatOf finds a name whatever its case, and whatever its accents unless only they tell two players apart.
func seatOf(players []string, name string) int {
	if seat := slices.IndexFunc(players, func(player string) bool { return strings.EqualFold(player, name) }); seat >= 0 || players == nil {
		return seat
	}
	name = input.Fold(OneLine(name))
	return slices.IndexFunc(players, func(player string) bool { return input.Fold(player) == name })
}
