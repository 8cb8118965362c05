.PHONY: import generate

# Replaces openapi/classes with the facts in Cisco's OpenAPI document.
import:
	$(if $(SPEC),,$(error usage: make import SPEC=file [KEEP_PROSE=1] [ACCEPT_BREAKING=1]))
	@go run ./codegen import -keep-prose=$(or $(KEEP_PROSE),0) -accept-breaking=$(or $(ACCEPT_BREAKING),0) "$(SPEC)"

# Writes the client's models and operations, and the provider's tables, from openapi/.
generate:
	go run ./codegen generate
