package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// progress is a bar on the last line of a terminal. Anywhere else it shows nothing.
type progress struct {
	out         io.Writer
	done, total int
}

func (c *cli) newProgress(total int) *progress {
	p := &progress{out: io.Discard, total: total}
	if file, ok := c.stderr.(*os.File); ok && total > 1 && term.IsTerminal(int(file.Fd())) {
		p.out = file
	}
	p.draw()
	return p
}

const progressWidth = 30

func (p *progress) draw() {
	if p.done < p.total {
		filled := progressWidth * p.done / p.total
		fmt.Fprintf(p.out, "\r[%s%s] %d/%d", strings.Repeat("#", filled), strings.Repeat("-", progressWidth-filled), p.done, p.total)
	}
}

func (p *progress) advance() {
	p.done++
	p.draw()
}

// clear frees the line for other output.
func (p *progress) clear() { fmt.Fprintf(p.out, "\r%*s\r", progressWidth+16, "") }
