GOLANGCI_LINT = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX ?= $(HOME)/.local

.PHONY: build test lint bench install dist

build:
	go build -trimpath -ldflags '-X main.version=$(VERSION)' -o bin/coffret ./cmd/print

test:
	go test ./...

lint:
	go run $(GOLANGCI_LINT) run ./...

# One package at a time and on one core, so that nothing competes.
bench:
	go test -p 1 -run '^$$' -bench . -cpu 1 ./...

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/coffret "$(DESTDIR)$(PREFIX)/bin/coffret"

dist:
	go run ./tools/dist $(VERSION) dist
