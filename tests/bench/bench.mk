# Benchmarks. A driver is any tests/bench/NAME_bench.py; harness.py says how to write one.

PYTHON ?= python3
MNIST ?= data/mnist
FASHION ?= /usr/share/datasets/fashion-mnist

# The programs that `make install` would place, kept from one run to the next.
INSTALLED ?= $(BUILD)/portable/bin

## make bench            time us beside the peers; JOB=mnist picks a driver, ONLY=word rows
##                       (PYTHON=... has the peers; MNIST=FOLDER FASHION=FOLDER the images;
##                       INSTALLED= leaves out the installed programs)
.PHONY: bench
bench: all
	@$(if $(INSTALLED),$(MAKE) -s $(ALL_CORES) installable BUILD=$(BUILD)/portable TUNING=)
	@BUILD='$(BUILD)' INSTALLED='$(INSTALLED)' MNIST='$(MNIST)' FASHION='$(FASHION)' \
	  ONLY='$(ONLY)' REPEATS='$(REPEATS)' '$(PYTHON)' -B tests/bench/harness.py $(JOB)

## make snippets         run each chapter's PyTorch or scikit-learn, and check what it prints
.PHONY: snippets
snippets:
	@'$(PYTHON)' -B tests/bench/snippets.py $(CHOSEN:%=notes/%.md)
