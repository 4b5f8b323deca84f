# The book: the woven notes and the manual as web pages. See book.md.

BOOK = $(BUILD)/book
NODE_MODULES = notes/book/node_modules
NPM_BIN = $(NODE_MODULES)/.bin
SCRIPTS := $(wildcard notes/book/*/main.ts)
TYPESCRIPT := $(wildcard notes/book/*.ts notes/book/*/*.ts tests/*/*.ts) \
  $(filter-out %.config.mjs,$(wildcard notes/book/*.mjs))

.PHONY: setup-book book-tools book handout-for-book handout-book serve book-test book-lint book-format

## make setup-book       install the book's tools: pandoc, clang for WebAssembly, npm libraries
setup-book:
	@sh tests/setup.sh pandoc wasi npm ctags cunit zip luacheck
	@cmp -s notes/book/package-lock.json $(NODE_MODULES)/.installed || \
	  { cd notes/book && npm ci && cp package-lock.json node_modules/.installed; }

book-tools: $(AFTER_SETUP) $(filter setup-book,$(MAKECMDGOALS))
	@command -v pandoc >/dev/null && command -v ctags >/dev/null && \
	  cmp -s notes/book/package-lock.json $(NODE_MODULES)/.installed || \
	  { echo "The book's tools are missing or out of date: run make setup-book" >&2; exit 1; }

# ---- Each chapter as WebAssembly. With MODULES= the book has still pictures only.

WASM_CC ?= clang
WASM_FLAGS = --target=wasm32-wasi -std=c11 -O2 -msimd128 -mbulk-memory -ftls-model=local-exec \
  -s -Wl,-z,stack-size=8388608
MODULES ?= $(foreach f,$(CHOSEN),$(BUILD)/wasm/$(call name_of,$f).wasm)

$(BUILD)/wasm/%.wasm: $$(call source_of,$$(call folder_of,$$*)) | book-tools
	@mkdir -p $(@D)
	@echo "$(WASM_CC) $<"
	@$(WASM_CC) $(WASM_FLAGS) -MMD -MP -MF $@.d -MT $@ $< -o $@

# ---- What checks the exercises in the page. With COMPILER=no the editors only save them.

COMPILER ?= yes
$(if $(filter-out yes no,$(COMPILER)),$(error COMPILER must be yes or no))
MARKER = $(if $(MODULES),$(BUILD)/wasm/marker.wasm)
CHECKED = $(if $(and $(MARKER),$(filter yes,$(COMPILER))),$(CHOSEN))

$(BUILD)/wasm/marker.wasm: tests/grader/page/marker.c | book-tools
	@mkdir -p $(@D)
	@echo "$(WASM_CC) $<"
	@$(WASM_CC) $(WASM_FLAGS) -Wl,--allow-undefined -MMD -MP -MF $@.d -MT $@ $< -o $@

$(BUILD)/compiler/llvm.bin: notes/book/compiler.sh notes/book/package-lock.json | book-tools
	@sh notes/book/compiler.sh $(NODE_MODULES)/@yowasp/clang/gen $(@D)

# ---- The book

PARTS = $(MARKER) $(if $(CHECKED),$(BUILD)/compiler/llvm.bin) $(CHECKED:%=$(BUILD)/answers/%.txt) \
  $$(PREPARE)

# $(call assemble,FOLDER,ROOT,CHAPTERS,MODULES,DOWNLOADS) makes FOLDER from the pages in ROOT.
define assemble
@rm -rf $1.part && mkdir -p $1.part
@cp -R notes/book/*.css $5 $(if $(CHECKED),$(BUILD)/compiler) $1.part
@node notes/book/bundle.mjs $1.part $(SCRIPTS)
@node notes/book/pack.mjs $1.part $4 $(MARKER) $(wildcard data/*.csv)
@CC='$(CC)' CHECKED='$(CHECKED)' $(PACK) notes/book/exercises.sh $2 $1.part $3
@folder=$$(cd $1.part && pwd) && cd $2 && pandoc --lua-filter notes/book/book.lua \
  --metadata folder="$$folder" --from commonmark --to plain --output /dev/null /dev/null
@rm -rf $1 && mv $1.part $1
@echo 'Wrote $1/index.html.'
endef

## make book             write build/book/index.html; CHAPTER=adam makes only that one live
##                         COMPILER=no leaves out what checks the exercises
book: book-tools $(MODULES) $(PARTS)
	$(call assemble,$(BOOK),.,$(FOLDERS),$(MODULES),$(DOWNLOADS))

# Its pages and modules are made from a handout, so no solution can get into them. That is
# not build/handout, where someone may be working.
HANDOUT_BOOK = $(BUILD)/handout-book
BLANK_ROOT = $(BUILD)/blank/handout
BLANK_MODULES = $(if $(MODULES),$(CHOSEN_NAMES:%=$(BUILD)/blank/%.wasm))
BLANK_ZIPS = $(CHOSEN_NAMES:%=$(BUILD)/zips/%-exercises.zip)
handout-for-book: HANDOUT = $(BLANK_ROOT)

$(BUILD)/blank/%.wasm: handout-for-book | book-tools
	@echo "$(WASM_CC) $*.c, blank"
	@(cd $(BLANK_ROOT) && $(WASM_CC) $(WASM_FLAGS) -w $(call source_of,$(call folder_of,$*)) -o -) >$@

## make handout-book     write build/handout-book, a book with no solutions; CHAPTER=adam
handout-book: book-tools handout-for-book $$(BLANK_MODULES) $$(BLANK_ZIPS) $(PARTS)
	@mkdir $(BLANK_ROOT)/notes/book
	@cp notes/book/*.lua notes/book/page.html notes/book/handout-cover.md $(BLANK_ROOT)/notes/book
	@cp notes/exercises-in-the-book.md $(BLANK_ROOT)/notes
	$(call assemble,$(HANDOUT_BOOK),$(BLANK_ROOT),$(CHOSEN),$(BLANK_MODULES),$(BLANK_ZIPS))

# Saved work belongs to an address, so a busy port is an error, and no other is tried.
FOLDER ?= $(BOOK)
PORT ?= 8642

## make serve            serve the book to this machine; PORT=8642  FOLDER=build/handout-book
serve: book-tools $(if $(filter $(BOOK),$(FOLDER)),\
  $(if $(wildcard $(BOOK)/index.html),$(filter book,$(MAKECMDGOALS)),book)) \
  $(filter handout-book,$(MAKECMDGOALS))
	@node notes/book/serve.mjs $(call quoted,$(FOLDER)) $(call quoted,$(PORT))

# ---- Checks

BROWSERS ?= chromium firefox
SUITE ?= *
BOOK_SUITES = $(wildcard tests/book/$(SUITE)_browser.ts tests/book/$(SUITE)_browser.sh)
export NODE_PATH := $(CURDIR)/$(NODE_MODULES)

# A TypeScript file under tests/, as a program.
$(BUILD)/tests/%: tests/%.ts book-tools
	@$(NPM_BIN)/esbuild $< --bundle --platform=node --packages=external --log-level=warning \
	  --banner:js='#!/usr/bin/env node' --outfile=$@ && chmod +x $@

## make book-test        try the book in Chromium and Firefox
##                         SUITE=live  ONLY=word  BROWSERS=chromium
book-test: book $$(GRADE) $(foreach f,$(CHOSEN),$(call program_of,$f)) $(patsubst %.ts,$(BUILD)/%,$(BOOK_SUITES))
	$(if $(findstring /handout_,$(BOOK_SUITES)),@$(MAKE) --no-print-directory handout-book \
	  CHAPTER=adam HANDOUT_BOOK=$(BUILD)/tests/handout-book)
	@BUILD='$(BUILD)' CHAPTERS='$(CHOSEN)' BROWSERS='$(BROWSERS)' ONLY='$(ONLY)' \
	  sh tests/run.sh $(patsubst %.ts,$(BUILD)/%,$(BOOK_SUITES))

# `make bench` times the sliders and the checks too, wherever the book's tools are installed.
BOOK_JOBS = $(filter $(or $(JOB),%),sliders checks)
ifneq ($(and $(wildcard $(NODE_MODULES)/.installed),$(BOOK_JOBS)),)
bench: book $(BOOK_JOBS:%=$(BUILD)/tests/bench/%) $$(CHECK)
endif

## make book-lint        check the TypeScript with tsc, ESLint and Prettier, and the Lua with luacheck
book-lint: book-tools
	@luacheck --quiet --config notes/book/.luacheckrc notes/book/*.lua
	@$(NPM_BIN)/tsc --project notes/book
	@$(NPM_BIN)/eslint --config notes/book/eslint.config.mjs $(TYPESCRIPT)
	@$(NPM_BIN)/prettier --config notes/book/package.json --log-level warn --check $(TYPESCRIPT)

## make book-format      lay out the TypeScript with Prettier
book-format: book-tools
	@$(NPM_BIN)/prettier --config notes/book/package.json --log-level warn --write $(TYPESCRIPT)
