GOLANGCI_LINT = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX ?= $(HOME)/.local

.PHONY: build test lint lint-scripts bench install dist pictures engine site reference gallery gallery-diff

build:
	go build -trimpath -ldflags '-X main.version=$(VERSION)' -o bin/coffret ./cmd/print

test:
	go test -timeout 20m ./...

lint:
	go run $(GOLANGCI_LINT) run ./...
	go run -exec 'env GOOS=js GOARCH=wasm' $(GOLANGCI_LINT) run ./cmd/engine

# ESLint and TypeScript's checker on the web page's scripts. Needs Node.js 20 and npm.
lint-scripts: node_modules/.package-lock.json
	npm run --silent lint

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

# One package at a time and on one core, so that nothing competes.
bench:
	go test -p 1 -run '^$$' -bench . -cpu 1 ./...

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/coffret "$(DESTDIR)$(PREFIX)/bin/coffret"

dist:
	go run ./tools/dist $(VERSION) dist

# The README's pictures. Needs pdftoppm, from poppler, and rsvg-convert.
PICTURE = pdftoppm -png -singlefile
pictures: build
	mkdir -p docs/images
	bin/coffret kit draughts-christmas --lang en --paper a4 -o out/readme/kit.pdf
	$(PICTURE) -scale-to 640 -f 1 out/readme/kit.pdf docs/images/christmas-1
	$(PICTURE) -scale-to 640 -f 6 out/readme/kit.pdf docs/images/christmas-3
	for game in draughts-christmas goose snakes pachisi barricade ur; do \
		bin/coffret board $$game --lang en -o out/readme/$$game.svg || exit 1; \
	done
	rsvg-convert -b white -h 640 out/readme/draughts-christmas.svg -o docs/images/christmas-2.png
	for game in goose snakes pachisi barricade ur; do \
		rsvg-convert -b white -h 360 out/readme/$$game.svg -o docs/images/$$game.png || exit 1; \
	done
	bin/coffret kit goose --lang en --paper a4 --title "Summer at the lake" --names "Léonie,Papi,Gran,Sam" \
		--cards examples/questions.csv -o out/readme/personal.pdf
	$(PICTURE) -scale-to 800 -f 1 out/readme/personal.pdf docs/images/personal
	bin/coffret puzzles four-in-a-row draughts matchsticks --level easy --seed 1 --lang en --paper a4 -o out/readme/puzzles.pdf
	$(PICTURE) -scale-to 640 -f 1 out/readme/puzzles.pdf docs/images/puzzles
	$(PICTURE) -scale-to 640 -f 2 out/readme/puzzles.pdf docs/images/solutions

# bin/coffret with the engine inside, which its sites need to run in a browser.
engine:
	go run ./tools/engine $(VERSION) bin/coffret

# All of Coffret as static files, for any web host.
site: engine
	rm -rf site
	bin/coffret site -o site

# Rewrites docs/reference.md from the Go types.
reference:
	go test ./internal/own/schema -run Reference -update

# Accepts every kit, book and verdict as it is now.
gallery:
	go run ./tools/gallery renew

# Draws the pages that differ from the accepted ones into out/gallery. Needs git and pdftoppm.
gallery-diff:
	go run ./tools/gallery diff
