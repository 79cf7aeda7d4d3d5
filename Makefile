GOLANGCI_LINT = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: build test lint

build:
	go build -o bin/coffret ./cmd/print

test:
	go test ./...

lint:
	go run $(GOLANGCI_LINT) run ./...
