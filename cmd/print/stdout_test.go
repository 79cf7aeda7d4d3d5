package main

import (
	"strings"
	"syscall"
	"testing"
)

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestLostOutputIsReported(t *testing.T) {
	for _, command := range []string{"check -", "convert -", "list", "rules goose", "moves draughts", "perft draughts 1", "simulate goose -n 1", "--help"} {
		var stderr strings.Builder
		status := run(t.Context(), strings.Fields(command+" --lang en"), strings.NewReader("32-28"), fullDisk{}, &stderr)
		if status != exitTrouble || stderr.String() != "standard output: the disk is full.\n" {
			t.Errorf("%s: status %d, %q", command, status, stderr.String())
		}
	}
}
