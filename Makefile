# Every task in Downhill. `make help` lists them. Written for GNU make 3.81 and later.

BUILD ?= build
FORMAT ?= svg
THEME ?= page

.PHONY: default all help setup figures notes test strict lint format clean
.DELETE_ON_ERROR:
.SECONDARY:
.SUFFIXES:
.SECONDEXPANSION:

# For a recipe that calls make: one job for each core, unless -j was given.
ALL_CORES = $(if $(filter -j% --jobserver%,$(MAKEFLAGS)),,-j$(shell \
  nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1))

## make                  build every chapter as build/NAME, on every core
default:
	@$(MAKE) --no-print-directory $(ALL_CORES) all

help:
	@sed -n 's/^## //p' $(MAKEFILE_LIST)

## make clean            remove everything that was built
clean:
	rm -rf $(BUILD)

# ---- Chapters are found, not listed. CHAPTER=adam, 12 or 12-adam picks one, and
# commas or spaces separate several.

FOLDERS := $(sort $(notdir $(wildcard chapters/[0-9][0-9]-*)))
number_of = $(firstword $(subst -, ,$1))
name_of = $(patsubst $(call number_of,$1)-%,%,$1)
source_of = chapters/$1/$(call name_of,$1).c
program_of = $(BUILD)/$(call name_of,$1)
folder_of = $(strip $(foreach f,$(FOLDERS),\
  $(if $(filter $1 $(addprefix 0,$1),$f $(call name_of,$f) $(call number_of,$f)),$f)))

NAMES := $(foreach f,$(FOLDERS),$(call name_of,$f))
PROGRAMS := $(NAMES:%=$(BUILD)/%)
comma := ,
WANTED := $(strip $(subst $(comma), ,$(CHAPTER)))
CHOSEN := $(if $(WANTED),$(call folder_of,$(WANTED)),$(FOLDERS))
$(foreach w,$(WANTED),$(if $(call folder_of,$w),,$(error CHAPTER=$w is not one of: $(NAMES))))

# ---- Tools

ifeq ($(shell uname),Darwin)
HOMEBREW := $(firstword $(wildcard /opt/homebrew) /usr/local)
CPPFLAGS += -I$(HOMEBREW)/include
LDFLAGS += -L$(HOMEBREW)/lib
endif

TOOLS = compiler gnuplot cunit zlib cmp xargs jq

## make setup            install whichever tools are missing (apt, dnf or Homebrew)
setup:
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' LDFLAGS='$(LDFLAGS)' sh tests/setup.sh $(TOOLS)
	@grep -qs ZLIB $(FOUND) || rm -f $(FOUND)

# In `make -j setup test`, nothing may be compiled until setup is done.
AFTER_SETUP := $(filter setup,$(MAKECMDGOALS))

# ---- Compiling

# The speed flags are tried once, and those that this compiler takes are kept in a file.
# TUNING is those that tie a program to this processor.
TUNING = -march=native -mprefer-vector-width=512
SPEED_FLAGS = $(TUNING) -fno-math-errno -fno-trapping-math \
  -fno-loop-unroll-and-jam -ffp-contract=fast -fopenmp
CFLAGS ?= $(OPTIMIZE)
WARNINGS = -Wall -Wextra
FOUND = $(BUILD)/flags
try_flags = echo 'int main(void) { return 0; }' | \
  $(CC) $(CPPFLAGS) -Werror -x c - -o $@.try $(LDFLAGS) $1 2>/dev/null

$(FOUND): Makefile $(AFTER_SETUP)
	@mkdir -p $(@D)
	@{ for flag in $(SPEED_FLAGS); do $(call try_flags,$$flag) && echo $$flag; done; \
	  $(call try_flags,-include zlib.h -lz) && echo -DDOWNHILL_ZLIB -lz; true; } >$@.new
	@$(if $(filter Makefile,$?),,cmp -s $@.new $@ ||) mv $@.new $@; rm -f $@.new $@.try*

# These chapters run as fast with -O1, which takes under half as long to compile.
LIGHT_CHAPTERS = neuron descent-lemma newton-vs-gd convergence adamw
OPTIMIZE = -O3
$(LIGHT_CHAPTERS:%=$(BUILD)/%): OPTIMIZE = -O1

# Any text as one word for the shell, and as a C string in one.
quoted = '$(subst ','\'',$1)'
c_string = $(call quoted,"$(subst ",\",$(subst \,\\,$1))")

# $(call compile,MORE_FLAGS) builds $@ from $<, and notes which headers it read.
DATA_FOLDER = $(CURDIR)/data
define compile
@mkdir -p $(@D)
@echo "cc $<"
@$(CC) -std=c11 $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -MF $@.d -MT $@ \
  -DDOWNHILL_DATA=$(call c_string,$(DATA_FOLDER)) $< -o $@ $(LDFLAGS) $$(cat $(FOUND)) $1 -lm
endef
-include $(shell find $(BUILD) -maxdepth 4 -name '*.d' -type f 2>/dev/null)

all: $(PROGRAMS)

$(PROGRAMS): $(BUILD)/%: $$(call source_of,$$(call folder_of,$$*)) $(FOUND)
	$(call compile)

# ---- The other tasks live beside what they work on.

include $(sort $(wildcard figures/*.mk notes/*.mk tests/*.mk tests/*/*.mk))
