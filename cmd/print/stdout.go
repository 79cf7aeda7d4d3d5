package main

import (
	"io"

	"coffret/internal/app"
)

// watched is standard output. It words its first error and keeps it, so that no command can lose its output unnoticed.
type watched struct {
	io.Writer
	name string
	err  error
}

func (w *watched) Write(p []byte) (n int, err error) {
	if w.err == nil {
		n, err = w.Writer.Write(p)
		w.err = app.FileError(w.name, err)
	}
	return n, w.err
}
