# The source archive, and installing. notes/installing.md is their manual.

VERSION = 2.1.0
PREFIX ?= /usr/local

.PHONY: dist install uninstall chapters installable

## make dist             write the sources to build/downhill-VERSION.tar.gz
dist:
	@sh tests/package/dist.sh $(BUILD) downhill-$(VERSION)

CHOSEN_NAMES = $(foreach f,$(CHOSEN),$(call name_of,$f))
chapters: $(CHOSEN_NAMES:%=$(BUILD)/%)

# ---- Programs for any processor, as $(BUILD)/bin/NAME

# With no TUNING, a chapter that gains by it is compiled for each level of x86-64, and dispatch.c
# picks one as the program starts. Where the compiler has no such levels, there is one build.
VECTOR_CHAPTERS = lagrange knn logistic-regression softmax regularization batching adam mnist
LEVELS = sse2 avx2 avx512
avx2_FLAGS = -mavx2 -mfma -mbmi -mbmi2
avx512_FLAGS = $(avx2_FLAGS) -mavx512f -mavx512vl -mavx512bw -mavx512dq -mprefer-vector-width=512
HAS_LEVELS := $(if $(TUNING),,$(shell \
  echo 'int main(void) { return __builtin_cpu_supports("avx512vl"); }' | \
  $(CC) $(CFLAGS) $(avx512_FLAGS) -x c - -o /dev/null $(LDFLAGS) 2>/dev/null && echo yes))
DISPATCHED = $(if $(HAS_LEVELS),$(filter $(VECTOR_CHAPTERS),$(NAMES)))

$(BUILD)/levels/%.o: $$(call source_of,$$(call folder_of,$$(*D))) $(FOUND)
	$(call compile,-c -Dmain=main_$(*F) $($(*F)_FLAGS) -Wno-unused-command-line-argument)

$(DISPATCHED:%=$(BUILD)/bin/%): $(BUILD)/bin/%: tests/package/dispatch.c \
  $(foreach level,$(LEVELS),$(BUILD)/levels/%/$(level).o)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $^ -o $@ $(LDFLAGS) $$(cat $(FOUND)) -lm

$(BUILD)/bin/%: $(BUILD)/%
	@mkdir -p $(@D) && cp $< $@

installable: $(CHOSEN_NAMES:%=$(BUILD)/bin/%)

# ---- Installing

# The programs must know where their data will be, so the prefix is made absolute.
HOME_PREFIX = $(if $(filter ~/%,$(firstword $(PREFIX))),$(subst ^~,$(HOME),^$(PREFIX)),$(PREFIX))
FULL_PREFIX = $(if $(filter-out /%,$(firstword $(HOME_PREFIX))),$(CURDIR)/)$(HOME_PREFIX)
INSTALLED_DATA = $(FULL_PREFIX)/share/downhill
BIN = $(call quoted,$(DESTDIR)$(FULL_PREFIX)/bin)
SHARE = $(call quoted,$(DESTDIR)$(INSTALLED_DATA))
SHARED_FILES = LICENSE $(wildcard data/*.csv data/*.md)

# Installed programs are built afresh, for any processor unless TUNING is given. The build
# is then removed, so that `sudo make install` leaves nothing of root's among the sources.
## make install          install each chapter as downhill-NAME; PREFIX=/usr/local  DESTDIR=
install: $(AFTER_SETUP)
	@mkdir -p $(BUILD) && trap 'rm -rf $(BUILD)/install; rmdir $(BUILD) 2>/dev/null || :' EXIT && \
	  rm -rf $(BUILD)/install && \
	  $(MAKE) --no-print-directory $(ALL_CORES) place-programs BUILD=$(BUILD)/install \
	    $(if $(filter file,$(origin TUNING)),TUNING=) 'DATA_FOLDER=$$(INSTALLED_DATA)'

.PHONY: place-programs
place-programs: installable
	@umask 022 && mkdir -p $(BIN) $(SHARE)
	@install -m 644 $(SHARED_FILES) $(SHARE)
	@for name in $(CHOSEN_NAMES); do \
	  install -m 755 $(BUILD)/bin/$$name $(BIN)/downhill-$$name || exit; done
	@printf 'Installed in %s, with data in %s.\n' $(BIN) $(SHARE)

## make uninstall        remove what make install put under the same PREFIX
uninstall:
	@rm -f $(foreach n,$(CHOSEN_NAMES),$(BIN)/downhill-$n)
	@for name in $(NAMES); do [ ! -e $(BIN)/downhill-$$name ] || exit 0; done; \
	  rm -f $(foreach f,$(notdir $(SHARED_FILES)),$(SHARE)/$f) && \
	  { rmdir $(SHARE) 2>/dev/null || :; }
