# Handouts and the grader. notes/grading.md is their manual.

POINTS ?= tests/grader/points.txt
TOOLS += zip unzip $(if $(filter Linux,$(shell uname)),bwrap prlimit)

GRADE = $(BUILD)/grade
$(GRADE): tests/grader/grade.c $(FOUND)
	$(call compile,-O0 -DDOWNHILL_ROOT=$(call c_string,$(CURDIR)) -lcunit)

# Without CUnit or POSIX, plain `make` still builds the chapters.
CAN_GRADE := $(or $(AFTER_SETUP),$(wildcard $(GRADE)),$(shell \
  echo 'int main(void) { return 0; }' | $(CC) $(CPPFLAGS) -include CUnit/CUnit.h \
  -include sys/wait.h -x c - -o /dev/null $(LDFLAGS) -lcunit 2>/dev/null && echo yes))
.PHONY: without-grader handout gradescope
all: $(if $(CAN_GRADE),$(GRADE),without-grader)
without-grader:
	@echo '$(GRADE) was not built, since it needs CUnit: make setup installs it'

PREPARE = $(BUILD)/tools/prepare
$(PREPARE): tests/grader/prepare.c $(FOUND)
	$(call compile,-O0 -lcunit)

$(BUILD)/answers/%.txt: $(PREPARE) tests/%/probes.c tests/%/variants.txt \
  tests/support/probe.h tests/support/inputs.h \
  $$(wildcard chapters/$$*/* common/*.h common/*/*.h common/*/*/*.h)
	@mkdir -p $(@D)
	@CC='$(CC)' $(PREPARE) answers $* >$@

test: $(GRADE) $(CHECK) $(PREPARE) $(ANSWERS)

# This suite forks thousands of times, which is slow under AddressSanitizer. The other
# suites run the same code under it.
$(BUILD)/tests/chapters/exercises_test: LDFLAGS += -fno-sanitize=address

PACK = BUILD='$(BUILD)' POINTS=$(call quoted,$(POINTS)) sh

## make handout          write build/handout and its zip, without solutions; CHAPTER=adam
##                         ANSWER_KEY=no also leaves out the answers to the problems
handout: HANDOUT = $(BUILD)/handout
handout handout-for-book: $(PREPARE) $(WEAVE) $(ANSWERS) $(CHOSEN:%=$(BUILD)/runs/%/output.txt)
	@$(call claims_hold,$(CHOSEN))
	$(if $(filter-out yes no,$(ANSWER_KEY)),$(error ANSWER_KEY must be yes or no))
	@ANSWER_KEY=$(ANSWER_KEY) $(PACK) tests/grader/handout.sh $(BUILD)/runs $(HANDOUT) $(CHOSEN)

## make gradescope       write the autograder for CHAPTER=adam or adam,relu, as a zip
GRADESCOPE = $(BUILD)/gradescope$(subst $() ,,$(foreach f,$(CHOSEN),-$(call name_of,$f)))
gradescope: $(if $(CHAPTER),$(PREPARE) $(ANSWERS))
	$(if $(CHAPTER),,$(error make gradescope needs a chapter, such as CHAPTER=adam))
	@$(PACK) tests/grader/gradescope.sh $(GRADESCOPE) $(CHOSEN)
