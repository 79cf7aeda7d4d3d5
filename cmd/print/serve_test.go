package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestServeAnswersWhereItSaysAndStops(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	said, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		status <- run(ctx, []string{"serve", "--addr", ":0"}, nil, stdout, io.Discard)
		stdout.Close()
	}()
	line, _ := bufio.NewReader(said).ReadString('\n')
	address := regexp.MustCompile(`http://(127\.0\.0\.1:\d+)/`).FindStringSubmatch(line)
	if address == nil {
		t.Fatalf("it said %q", line)
	}
	page, err := http.Get(address[0])
	if err != nil || page.StatusCode != http.StatusOK {
		t.Fatal(page, err)
	}
	page.Body.Close()

	var complaint strings.Builder
	if got := run(ctx, []string{"serve", "--lang", "en", "--addr", address[1]}, nil, io.Discard, &complaint); got != exitTrouble || !strings.Contains(complaint.String(), "another program") {
		t.Errorf("a second server ends with %d and %q", got, &complaint)
	}
	interrupt()
	if got := <-status; got != 0 {
		t.Errorf("the exit status is %d", got)
	}
}
