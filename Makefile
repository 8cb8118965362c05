.PHONY: build test testacc record lint simulator demo bench compare install uninstall dist import generate

# Everything compiles as the provider ships, so that one build cache serves all targets.
export CGO_ENABLED := 0
export GOFLAGS := $(sort $(shell go env GOFLAGS) -trimpath)

# $(call option,name,VARIABLE) is -name=value if the variable is set.
option = $(if $(value $2),-$1='$(value $2)')
release := go run ./internal/release/cmd/release

# Writes bin/terraform-provider-intersight. [VERSION=]
build:
	@$(release) build $(call option,version,VERSION)

# The race detector needs cgo; the builds that tests start do not. [RACE=1]
test:
	$(if $(RACE),CGO_ENABLED=1 go test -race -exec 'env CGO_ENABLED=0',go test) -timeout 20m ./...

# Creates and deletes objects in the account that the environment names.
testacc:
	TF_ACC=1 go test -count=1 -p 1 -timeout 2h -run '^TestAcc' ./...

# Records the cassettes again, from the account that the environment names, or else from the simulator.
record:
	INTERSIGHT_RECORD=1 go test -count=1 -p 1 -run '^TestCassette' ./...

lint:
	golangci-lint run
	go vet ./...

# Serves a local Intersight until Ctrl-C. [ARGS=-help]
simulator:
	@go run ./internal/simulator/cmd/simulator $(ARGS)

# Applies, changes and destroys examples/demo on the simulator.
demo:
	@go run ./internal/demo

# Times the provider, beside upstream's binary if PEER names it. [PEER=] [WORKLOADS=] [RUNS=] [HUGE=1]
bench:
	@go run ./internal/bench time $(call option,peer,PEER) $(call option,workloads,WORKLOADS) $(call option,runs,RUNS) $(call option,huge,HUGE)

# Shows upstream's faults on the simulator, and hands the examples over and back. PEER= [ONLY=regexp]
compare:
	@go run ./internal/bench compare $(call option,peer,PEER) $(call option,only,ONLY)

# Puts the provider where `terraform init -upgrade` finds it. [VERSION=]
install:
	@$(release) install $(call option,version,VERSION)

uninstall:
	@$(release) uninstall

# Writes a provider mirror. [VERSION=] [PLATFORMS=linux_amd64,darwin_arm64] [DIST=dist]
dist:
	@$(release) dist $(call option,version,VERSION) $(call option,platforms,PLATFORMS) $(call option,out,DIST)

# Replaces openapi/classes with the facts in Cisco's OpenAPI document.
import:
	$(if $(SPEC),,$(error usage: make import SPEC=file [KEEP_PROSE=1] [ACCEPT_BREAKING=1]))
	@go run ./codegen import -keep-prose=$(or $(KEEP_PROSE),0) -accept-breaking=$(or $(ACCEPT_BREAKING),0) "$(SPEC)"

# Writes the client's models and operations, the provider's tables and the reference pages, from openapi/.
generate:
	go run ./codegen generate
	go run ./codegen/manual
	go test ./provider/overlay -run TestOverlaysNameExistingThings
