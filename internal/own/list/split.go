package list

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"coffret/internal/ground/lang"
	"coffret/internal/ground/spec"
)

// record is a row as the file has it, with any number of cells. The last is never empty.
type record struct {
	spec.Pos
	cells []string
}

var (
	declaration = regexp.MustCompile(`^"?(?i:sep)=([^"\n\x{80}-\x{10ffff}])"?[,;\t ]*\n`)
	fence       = regexp.MustCompile("(?m)^```[a-z]*$") // Round a list that was copied from a web page.
	quotedCell  = regexp.MustCompile(`(?m)(^|[,;\t]) *"(?:[^"]|"")*"`)
	decimals    = regexp.MustCompile(`^(?:\s*-?\d+(?:,\d+)?\s*(?:\n|$))+$`)
)

// oneColumn is a separator that no text holds.
const oneColumn = '\x1f'

// separator is the sign that parts the cells. A tab or a semicolon is seldom there by chance, so each comes before a comma.
func (l *List) separator(file spec.Pos, text string) rune {
	bare := quotedCell.ReplaceAllString(text, "${1}x")
	lines, parted := 0, map[rune]int{}
	for line := range strings.Lines(bare) {
		if strings.Trim(line, ",;\t \n") == "" {
			continue
		}
		lines++
		for _, sign := range "\t;," {
			if strings.ContainsRune(strings.TrimSpace(line), sign) {
				parted[sign]++
			}
		}
	}
	for _, sign := range "\t;," {
		switch {
		case 2*parted[sign] <= max(parted['\t'], parted[';'], parted[',']):
			continue
		case sign != '\t' && 2*parted[sign] < lines && strings.Count(bare, string(sign)) == strings.Count(bare, string(sign)+" "):
			l.note(file, lang.M("list.one-column", lang.Str("sign", string(sign))))
			return oneColumn
		case sign == ',' && decimals.MatchString(bare):
			l.note(file, lang.M("list.decimals"))
		}
		return sign
	}
	return '\t'
}

// split parts a text into its records, and leaves out the empty ones.
func (l *List) split(file spec.Pos, text string) (records []record, err error) {
	var sign rune
	text = fence.ReplaceAllString(text, "")
	before := 0 // Lines above the text that is left.
	if found := declaration.FindStringSubmatch(text); found != nil {
		sign, text, before = rune(found[1][0]), text[len(found[0]):], 1
	} else {
		sign = l.separator(file, text)
	}
	for reader := newReader(text, sign); ; {
		cells, err := reader.Read()
		at := file
		switch stray := new(csv.ParseError); {
		case errors.As(err, &stray):
			lines := strings.SplitN(text+"\n", "\n", stray.StartLine+1)
			cells, text = splitStray(lines[stray.StartLine-1], sign), strings.TrimSuffix(lines[stray.StartLine], "\n")
			before += stray.StartLine
			at.Line, reader = before, newReader(text, sign)
		case errors.Is(err, io.EOF):
			return records, nil
		case err != nil:
			return nil, file.Wrap(err)
		default:
			at.Line, _ = reader.FieldPos(0)
			at.Line += before
		}
		if cells = tidy(cells); len(cells) == 0 {
			continue
		}
		if records = append(records, record{at, cells}); len(records) > MaxRows {
			return nil, at.Fail("list.rows", lang.Int("max", MaxRows))
		}
	}
}

func newReader(text string, sign rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = sign, -1, sign != '\t'
	return reader
}

// splitStray reads a line whose quotation marks are part of its text. Left to itself, an open one would swallow the next rows.
func splitStray(line string, sign rune) []string {
	reader := newReader(line, sign)
	reader.LazyQuotes = true
	lazy, _ := reader.Read()
	if plain := strings.Split(line, string(sign)); len(lazy) < 2 || len(plain) == len(lazy) {
		return plain
	}
	return lazy
}

// tidy drops needless spaces, empty lines within cells, and the empty cells that end a row.
func tidy(cells []string) []string {
	for i, cell := range cells {
		lines := strings.Split(cell, "\n")
		for j, line := range lines {
			lines[j] = strings.Join(strings.Fields(line), " ")
		}
		cells[i] = strings.Join(slices.DeleteFunc(lines, isEmpty), "\n")
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

func isEmpty(text string) bool { return text == "" }
