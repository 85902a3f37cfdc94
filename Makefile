GOLANGCI_VERSION := v2.15.0
GOLANGCI := build/tools/golangci-lint-$(GOLANGCI_VERSION)
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF := build/tools/apidiff-$(APIDIFF_VERSION)
WASM := GOOS=js GOARCH=wasm

.PHONY: test blogs browsers lint lint-scripts lint-python lint-dist api api-record verify verify-twin verify-table verify-classic bench bench-page bench-photo train screenshots dist

# internal/cli builds the wasm while the other packages run, and web finds it cached.
# A browser test spends half its time waiting, so more run at once than there are cores.
test:
	go test ./internal/cli $$(go list ./... | grep -v '/web$$')
	@.ci/with-browser go test -parallel 4 -timeout 30m ./web

# The main journey in Firefox and WebKitGTK. Screenshots are left in build/browsers.
browsers:
	rm -rf build/browsers && mkdir -p build/browsers
	@.ci/with-other-browsers go test -tags browsers -run '^TestJourneyIn' -count 1 -timeout 20m -v -artifacts -outputdir "$(abspath build/browsers)" ./web

# The snippets of docs/hosting.md, built by Hugo and Jekyll. Screenshots are left in build/blogs.
blogs:
	command -v hugo >/dev/null && command -v jekyll >/dev/null || bash -c '. .ci/debian.sh && install_debian hugo jekyll'
	rm -rf build/blogs && mkdir -p build/blogs
	@.ci/with-browser go test -short -tags blogs -run '^TestBlogs' -count 1 -v -artifacts -outputdir "$(abspath build/blogs)" ./web

lint: lint-scripts lint-python $(GOLANGCI)
	go vet -tags verify,browsers,blogs ./...
	$(WASM) go vet -tags verify ./... ./web/testdata/empty
	$(GOLANGCI) run ./...
	$(WASM) $(GOLANGCI) run ./... ./web/testdata/empty

lint-scripts:
	.ci/lint-scripts

lint-python:
	.ci/lint-python

# The one file behind the dist tag compiles only once there is an export to embed.
lint-dist: dist $(GOLANGCI)
	go vet -tags dist ./web
	$(GOLANGCI) run --build-tags dist ./web

$(GOLANGCI):
	GOBIN="$(abspath $(@D))" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)
	mv $(@D)/golangci-lint $@

api: $(APIDIFF)
	@.ci/check-api $(APIDIFF)

# After a release: make api-record RELEASE=<its commit>
api-record: $(APIDIFF)
	@.ci/record-api $(APIDIFF) "$(RELEASE)"

$(APIDIFF):
	GOBIN="$(abspath $(@D))" go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)
	mv $(@D)/apidiff $@

# The exhaustive checks that are too slow for every push. Each part can be run alone.
# Their heaps are tiny, so at the usual GOGC the collector would never rest.
VERIFY := GOGC=1000 go test -tags verify -timeout 1h
verify: verify-twin verify-table verify-classic

verify-twin:
	$(VERIFY) -skip '^TestFastPath' ./engine

verify-table:
	$(VERIFY) -run '^TestFastPath' ./engine

verify-classic:
	$(VERIFY) ./engine/classic

# The wasm half needs Node.js.
bench:
	go test -run '^$$' -bench . ./engine
	PATH="$$PATH:$$(go env GOROOT)/lib/wasm" $(WASM) go test -run '^$$' -bench . ./engine

bench-page:
	@.ci/with-browser go test -run '^$$' -bench 'Page$$' -benchtime 5x -timeout 30m -v ./web
	@.ci/with-browser go test -run '^$$' -bench PageMemory -benchtime 1x -v ./web

bench-photo:
	@.ci/with-browser go test -run '^$$' -bench 'Photo$$' -benchtime 5x -v ./web
	@.ci/with-browser go test -run '^$$' -bench PhotoMemory -benchtime 1x -v ./web

# The second test is of the weights from before training met two of the makers.
train:
	static/train/run
	go test -count 1 -v ./internal/photo
	go test -count 1 -v ./internal/photo -run OtherMakers -weights "$(abspath build/training/first-stage.bin)"

screenshots:
	@.ci/with-browser go test ./web -run TestScreenshots -screenshots

# The export runs on this machine even when GOOS and GOARCH name another.
dist:
	rm -rf web/dist
	GOOS= GOARCH= go run . export web/dist
	CGO_ENABLED=0 go build -tags dist -trimpath -ldflags='-s -w' -o build/tingpai$$(go env GOEXE) .
