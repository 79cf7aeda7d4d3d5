package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkStartToExit checks one short game with the real program.
func BenchmarkStartToExit(b *testing.B) {
	program := filepath.Join(b.TempDir(), "coffret")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	for b.Loop() {
		check := exec.Command(program, "check", "-")
		check.Stdin = strings.NewReader("[GameType \"20\"]\n1. 32-28 19-23 2. 28x19 14x23 *\n")
		if err := check.Run(); err != nil {
			b.Fatal(err)
		}
	}
}
