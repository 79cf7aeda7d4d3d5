package pdf

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
)

// ref is the number of an object. It prints as a reference to it.
type ref int

func (r ref) String() string { return strconv.Itoa(int(r)) + " 0 R" }

// gofpdf gives these objects the same numbers in every file.
const resourcesRef ref = 2

func pageRef(page int) ref    { return ref(3 + 2*page) }
func contentRef(page int) ref { return pageRef(page) + 1 }

// objects is a file that gofpdf wrote, taken apart so that objects can be changed and added.
type objects struct {
	bodies        [][]byte // By number. There is no object 0.
	info, catalog ref
}

var errTable = errors.New("gofpdf wrote a cross-reference table of an unknown form")

func takeApart(file []byte) (*objects, error) {
	table := bytes.LastIndex(file, []byte("\nxref\n")) + 1
	var starts []int
	for line := range bytes.Lines(file[table:]) {
		if digits, inUse := bytes.CutSuffix(line, []byte(" 00000 n \n")); inUse {
			start, err := strconv.Atoi(string(digits))
			if err != nil || start >= table {
				return nil, errTable
			}
			starts = append(starts, start)
		}
	}
	if len(starts) < int(contentRef(0)) {
		return nil, errTable
	}
	o := &objects{bodies: [][]byte{nil}, info: ref(len(starts) - 1), catalog: ref(len(starts))}
	bounds := append(slices.Sorted(slices.Values(starts)), table)
	for _, start := range starts {
		i, _ := slices.BinarySearch(bounds, start)
		_, body, _ := bytes.Cut(file[start:bounds[i+1]], []byte(" 0 obj\n"))
		o.add(bytes.TrimSuffix(body, []byte("\nendobj\n")))
	}
	return o, nil
}

func (o *objects) add(body []byte) ref {
	o.bodies = append(o.bodies, body)
	return ref(len(o.bodies) - 1)
}

func (o *objects) addf(format string, args ...any) ref {
	return o.add(fmt.Appendf(nil, format, args...))
}

// insert puts keys in an object, after the first place where it has some text.
func (o *objects) insert(r ref, after, keys string) {
	o.bodies[r] = bytes.Replace(o.bodies[r], []byte(after), []byte(after+"\n"+keys), 1)
}

func (o *objects) write(w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10)  // It keeps the first error for Flush.
	at, _ := out.WriteString("%PDF-1.7\n") // The version that brought Duplex.
	table := fmt.Appendf(nil, "xref\n0 %d\n0000000000 65535 f \n", len(o.bodies))
	for i, body := range o.bodies[1:] {
		table = fmt.Appendf(table, "%010d 00000 n \n", at)
		n, _ := fmt.Fprintf(out, "%d 0 obj\n%s\nendobj\n", i+1, body)
		at += n
	}
	_, _ = fmt.Fprintf(out, "%strailer\n<<\n/Size %d\n/Root %v\n/Info %v\n>>\nstartxref\n%d\n%%%%EOF\n", table, len(o.bodies), o.catalog, o.info, at)
	return out.Flush()
}
