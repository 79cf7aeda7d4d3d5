package record

import (
	"strings"

	"coffret/internal/lang"
	"coffret/internal/referee"
)

// pdn also reads Othello's PGN style, which differs only in its moves and its score.
var pdn = format{resume: "1-5 ", read: func(text string, g *Game) (int, bool) {
	p := pdnReader{Game: g, text: text, line: g.Line}
	p.run()
	if p.checkClosed(); !g.skimming {
		p.finish()
	}
	return p.i, p.begun
}}

type pdnReader struct {
	*Game
	text       string
	i, line    int
	begun      bool // There is a tag, a move or a result.
	moved      bool // The tags are over.
	depth      int  // Of variations.
	opened     int  // The line where the outermost open variation began.
	placements bool // Its moves are single squares.
	result     Header
	closing    Header
}

func (p *pdnReader) run() {
	for p.i < len(p.text) && p.closing.Value == "" {
		switch c := p.text[p.i]; c {
		case '\n':
			p.line++
			p.i++
		case ' ', '\t', '\v', '\f', endOfFile, '.', ',', ';', '!', '?', '+', '=':
			p.i++
		case '%', '#':
			p.i = lineEnd(p.text, p.i)
		case '$':
			p.i = skip(p.text, p.i+1, isDigit)
		case '{':
			if !p.comment() {
				return
			}
		case '(', ')':
			p.variation(c)
		case '[':
			if p.moved && opensTag(p.text[p.i:]) || !p.tag() {
				return
			}
		default:
			if !p.moved || p.depth > 0 || !p.plainWords() {
				p.word()
			}
		}
	}
}

func (p *pdnReader) begin() {
	if !p.begun {
		p.begun, p.Line = true, p.line
	}
}

func (p *pdnReader) jump(to int) {
	p.line += strings.Count(p.text[p.i:to], "\n")
	p.i = to
}

// comment skips a comment. One that is not closed ends the game, at the next line that begins with a tag.
func (p *pdnReader) comment() (closed bool) {
	for from := p.i + 1; ; {
		end := len(p.text)
		if n := strings.IndexAny(p.text[from:], "{}"); n >= 0 {
			end = from + n
		}
		if at(p.text, end) == '}' {
			p.jump(end + 1)
			return true
		}
		if tag := nextTagLine(p.text[from:end]); from+tag < end || end == len(p.text) {
			p.begin()
			p.fail(p.line, "record.open-comment")
			p.jump(from + tag)
			return false
		}
		from = end + 1
	}
}

func (p *pdnReader) variation(bracket byte) {
	p.i++
	switch {
	case bracket == '(':
		if p.depth++; p.depth == 1 {
			p.opened = p.line
		} else if p.depth > MaxDepth {
			p.fail(p.line, "record.too-deep", lang.Int("limit", MaxDepth))
		}
	case p.depth > 0:
		p.depth--
	default:
		p.begin()
		p.fail(p.line, "record.stray-bracket")
	}
}

// word reads a move number, a move, a result, or what stands in their place.
func (p *pdnReader) word() {
	text, start := p.text, p.i
	if end := skip(text, start, isDigit); end > start && at(text, end) == '.' {
		p.i = end + 1
		return
	}
	move := scanMove(text, start)
	if move.cells == 0 || !endsWord(text, move.end) || move.cells == 1 && isDigit(text[start]) {
		p.otherWord()
		return
	}
	p.begin()
	written, line := text[start:move.end], p.line
	if p.i = move.end; move.untidy {
		p.line += strings.Count(written, "\n")
	}
	if at(text, p.i) == '*' { // The old mark of a forced move.
		p.i++
	}
	if p.depth > 0 {
		p.moved = true
		return
	}
	if !p.moved {
		p.moved, p.placements = true, isLetter(written[0]) && (move.cells == 1 || isTranscript(written) && move.cells > 3)
	}
	plain := written
	if move.untidy && (!p.skimming || p.placements || isDigit(written[0]) && written[0] < '3') { // It may be a result.
		plain = tidyMove(written)
	}
	switch {
	case len(plain) == 3 && !strings.HasPrefix(written, "01") && isPDNResult(plain), p.placements && isDigit(plain[0]):
		p.closing = Header{Value: plain, Line: line}
	case p.placements && move.cells > 1:
		addSquares(p.Game, written, line)
	default:
		p.add(plain, written, line)
	}
}

func (p *pdnReader) otherWord() {
	start := p.i
	for p.i++; !endsWord(p.text, p.i); {
		p.i++
	}
	word := p.text[start:p.i]
	if strings.Trim(word, "…-–—/±∓") == "" { // Evaluations, and the dots that stand for a move.
		return
	}
	if next := skip(p.text, p.i, isBlank); skip(word, 0, isDigit) == len(word) && at(p.text, next) == '.' {
		return
	}
	if number, _, dotted := strings.Cut(word, "…"); dotted && skip(number, 0, isDigit) == len(number) {
		p.i = start + len(number) + len("…")
		return
	}
	if end := lineEnd(p.text[:min(len(p.text), start+len("1/2 – 1/2"))], start); word == "1/2" && isPDNResult(p.text[start:end]) {
		word, p.i = p.text[start:end], end
	}
	p.begin()
	p.moved = true
	switch {
	case p.depth > 0:
	case isPDNResult(word):
		p.closing = Header{Value: word, Line: p.line}
	case referee.Plain(word) == referee.Pass:
		p.add(referee.Pass, word, p.line)
	case strings.EqualFold(word, "/FEN"):
		p.fail(p.line, "record.late-fen")
	default:
		p.failTurn(p.line, word, "record.not-a-move")
		p.add(word, word, p.line)
	}
}

func endsWord(text string, i int) bool {
	if i >= len(text) {
		return true
	}
	return isSpace(text[i]) || strings.IndexByte("{}()[!?$%#*,;.+=", text[i]) >= 0
}

func (p *pdnReader) checkClosed() {
	if p.depth > 0 {
		p.begin()
		p.fail(p.opened, "record.open-variation")
	}
}

func (p *pdnReader) finish() {
	if score, ok := scoreResult(p.result.Value); ok && len(p.Turns) == 0 && score.Tally[0]+score.Tally[1] == discs {
		p.placements = true
	}
	for _, stated := range [...]Header{p.result, p.closing} {
		result, ok := pdnResult(stated.Value)
		if !ok && p.placements {
			result, _ = scoreResult(stated.Value)
		}
		if result != nil {
			result.Line = stated.Line
			p.Results = append(p.Results, *result)
		}
	}
	switch {
	case p.placements && p.Fault != nil:
		p.Kind, p.Fault.Ply = KindPGN, 0 // Chess begins with squares too, so the moves before prove nothing.
	case p.placements:
		p.Kind = KindPGN
	case p.GameType.Value == "":
		p.Kind = guessBoard(p.Game)
	}
}
