# Generators and the linters are pinned here, outside the product's go.mod.
TEMPL    := bin/templ-v0.3.1118/templ
SQLC     := bin/sqlc-v1.31.1/sqlc
GOLANGCI := bin/golangci-lint-v2.15.0/golangci-lint
DEADCODE := bin/deadcode-v0.54.0/deadcode
TSC      := bin/typescript-7.1.2/node_modules/.bin/tsc
BIOME    := bin/biome-2.6.11/node_modules/.bin/biome

KERNEL := engine/eval/internal/kernel

BINARY := bin/tavla
STAMP  = -X main.commit=$(shell git describe --always --dirty --abbrev=40 --exclude '*' 2>/dev/null)

.PHONY: run build quick test race race-build test-and-race tools lint generate fresh bench dist

# Flags for the server go in ARGS, as in: make run ARGS="--addr :9000"
run: build
	$(BINARY) serve $(ARGS)

build:
	go build -ldflags '$(STAMP)' -o $(BINARY) ./cmd/tavla

# On a busy machine the browser tests can take over the 10 minutes that go test allows.
TESTFLAGS := -timeout 30m

# One more test at a time than there are cores, since many wait for a browser, a timer or the disk.
PARALLEL := $(shell echo $$(($$(getconf _NPROCESSORS_ONLN) + 1)))
GOTEST = GOGC=300 go test -parallel $(PARALLEL) $(TESTFLAGS)

# The tests that take seconds each, by a part of their names.
SLOW := ThePuzzlesAgree ALosingTurnInStrongPlay EveryKnownBearOff AfterTheKnownWins PlainMinimax \
	ACoLeaderWithABye ASwissOfAnySize AMinedPuzzle TheTruthsHold EachRouteAnswers EachKnownGameEnds \
	DownloadOfManyGames OverAHundredGames NoKillLoses OutlastsBeingKilled ALockedDatabase \
	UnderAnEmulator TwentyFiveSpare APuzzleIs AnalyseHasALine EachLevelBeats TheGeneratorA AStudyReports \
	EachKindOfWork RacingActions AreLimited EveryLinkAndAsset NobodyIsOffered EachKindOfEnd EachFormatReaches \
	TheGameThatEarnsARank

# With -short, the tests that need a browser or another program are skipped too.
quick:
	@$(GOTEST) -short -skip "$$(echo $(SLOW) | tr ' ' '|')" ./...

test:
	@$(GOTEST) $(SKIP) ./...
	@go test -count=1 -v -run '^TestEachBrowserRuns$$' ./cmd/tavla | grep -o 'The tests in .* were skipped.*' || true

# The race detector slows a test several times over, so it gets those in which things happen at once: those
# whose own body starts a goroutine, opens a stream, or calls one of these helpers that do.
AT_ONCE := go func|synctest|Threads:|/events|[^A-Za-z](Go|Listen|Stream|Together|tapTwice|each|storm|runInBackground)[(]|[.]round[(]

CONCURRENT_TESTS = $(shell find . -name '*_test.go' -not -path './bin/*' | xargs awk \
	'/^func Test/ { split($$2, words, /[^A-Za-z0-9_]/); test = words[1] } /^}/ { test = "" } test && $$0 ~ "$(AT_ONCE)" { print test }' \
	| sort -u | paste -sd'|' -)
CONCURRENT_PACKAGES = $(sort $(dir $(shell grep -rlE --include='*_test.go' --exclude-dir=bin '^func ($(CONCURRENT_TESTS))\b' .)))

# SQLite is left uninstrumented. It would take most of the time, and database/sql gives a connection one user at a time.
# Its driver is instrumented, since it has a copy of sync.Map's generic code that the linker may give to every package.
# The detector would not see an uninstrumented copy synchronise, and would report races that are not there.
RACE := -race -gcflags='modernc.org/...=-race=false -d=checkptr=0' -gcflags='modernc.org/sqlite=-d=checkptr=0'

race:
	@$(GOTEST) $(RACE) -run '^($(CONCURRENT_TESTS))$$' $(CONCURRENT_PACKAGES)

# Compiles what race needs, so that .ci/run can do that while other tests wait.
race-build:
	go build $(RACE) $(CONCURRENT_PACKAGES)

# Runs each test once: those of race under the detector, and the others without it.
test-and-race: SKIP = -skip '^($(CONCURRENT_TESTS))$$'
test-and-race: test race

tools: $(TEMPL) $(SQLC) $(GOLANGCI) $(DEADCODE) $(TSC) $(BIOME)

# Every package but the tests' helpers, which are those that import testing.
PRODUCT = $(shell go list -f '{{if .GoFiles}}{{.ImportPath}} {{.Imports}}{{end}}' ./... | grep -vw testing | cut -d' ' -f1)

lint: $(GOLANGCI) $(DEADCODE) $(TEMPL) $(TSC) $(BIOME)
	@unformatted="$$(gofmt -l .)"; test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	$(TEMPL) fmt -fail views
	@! LC_ALL=C.UTF-8 grep -rnE --include='*.templ' '^.{121}' views || { echo "Those lines are over 120 columns."; exit 1; }
	go vet ./...
	GOARCH=arm64 go vet ./engine/eval/...
	$(GOLANGCI) run
	@dead="$$($(DEADCODE) $(PRODUCT))" && test -z "$$dead" || { echo "Neither binary reaches:"; echo "$$dead"; exit 1; }
	cd $(KERNEL)/gen && $(abspath $(GOLANGCI)) run
	cd static/gen && $(abspath $(GOLANGCI)) run
	cd cmd/dist && $(abspath $(GOLANGCI)) run
	$(TSC) --project static/jsconfig.json
	$(TSC) --project static/worker.jsconfig.json
	cd static && ../$(BIOME) ci --error-on-warnings

generate: $(TEMPL) $(SQLC)
	$(TEMPL) generate -path views
	$(SQLC) generate -f db/sqlc.yaml
	go -C $(KERNEL)/gen run . -out ../vector_amd64.s -stubs ../vector_amd64.go -pkg kernel
	go -C static/gen run .

# Fails if the committed generated code or go.mod is stale.
fresh: generate
	go mod tidy -diff
	go -C cmd/dist mod tidy -diff
	@stale="$$(git status --porcelain -- '*_templ.go' db/internal/query '$(KERNEL)/vector_*' static/dist)"; test -z "$$stale" || { echo "Stale generated code: $$stale"; exit 1; }

bench:
	go test -p 1 -run '^$$' -bench . -timeout 30m ./...

PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

# The packages' version is made from the time of the commit, or outside a clone from that of the build.
DIST_TIME = $(shell git log -1 --format=%ct 2>/dev/null || date +%s)

# Static binaries, with a Debian package and a container image of each one for Linux, and their checksums, in bin/dist.
dist:
	for platform in $(PLATFORMS); do \
		export GOOS=$${platform%-*} GOARCH=$${platform#*-}; \
		CGO_ENABLED=0 go build -trimpath -ldflags '-s -w $(STAMP)' -o bin/dist/tavla-$$platform$$(go env GOEXE) ./cmd/tavla || exit; \
	done
	go -C cmd/dist run . -folder '$(abspath bin/dist)' -time $(DIST_TIME) $(PLATFORMS)

bin/templ-%/templ:
	GOBIN=$(abspath $(@D)) go install github.com/a-h/templ/cmd/templ@$*

bin/sqlc-%/sqlc:
	CGO_ENABLED=0 GOBIN=$(abspath $(@D)) go install github.com/sqlc-dev/sqlc/cmd/sqlc@$*

bin/golangci-lint-%/golangci-lint:
	GOBIN=$(abspath $(@D)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$*

bin/deadcode-%/deadcode:
	GOBIN=$(abspath $(@D)) go install golang.org/x/tools/cmd/deadcode@$*

bin/typescript-%/node_modules/.bin/tsc:
	npm install --silent --no-save --prefix bin/typescript-$* typescript@$*

bin/biome-%/node_modules/.bin/biome:
	npm install --silent --no-save --prefix bin/biome-$* @biomejs/biome@$*
