# Each chapter as two zips that build by themselves, with and without solutions. See book.md.

DOWNLOADS = $(foreach n,$(NAMES),$(BUILD)/zips/$n-solved.zip $(BUILD)/zips/$n-exercises.zip)
PACKED = notes/book/download.sh LICENSE $(wildcard data/*.* common/*.h common/*/*.h common/*/*/*.h)
files_of = $(wildcard chapters/$(call folder_of,$1)/*.[ch])

book: $(DOWNLOADS)

$(BUILD)/zips/%-solved.zip: $$(call files_of,$$*) $(PACKED) | book-tools
	@CC='$(CC)' sh notes/book/download.sh . $(call source_of,$(call folder_of,$*)) $@

$(BUILD)/zips/%-exercises.zip: $$(call files_of,$$*) $(PACKED) $$(PREPARE) | book-tools
	@rm -rf $@.blank && $(PREPARE) blank $(call folder_of,$*) $@.blank
	@CC='$(CC)' sh notes/book/download.sh $@.blank $(call source_of,$(call folder_of,$*)) $@
	@rm -rf $@.blank
