// Compiling and running in a web page, with the clang that the book carries.
#ifndef DOWNHILL_GRADER_PAGE_TOOLCHAIN_H
#define DOWNHILL_GRADER_PAGE_TOOLCHAIN_H

#include "../assess.h"
#include "../compiler.h"
#include "traps.h"

// The probe's runtime.h is told both.
enum { NUMBERS_CHANNEL = 3, PROBE_SECONDS = 2 };

// As deep as a chapter's folder, since no include may climb out of a page's files.
#define SCRATCH "build/scratch"

// Returns the file's path.
static inline const char *save_in_scratch(const char *file, const char *text) {
  const char *path = phrase(SCRATCH "/%s", file);
  save_text(path, text);
  return path;
}

// With the stack lowest in memory, overflowing it traps.
static inline Run link_module(const char *object, size_t most_megabytes,
                              const char *module) {
  Words arguments = split("-z stack-size=8388608 --stack-first -o - "
                          "-Llib/wasm32-wasip1 -Llib/wasm32-unknown-wasip1 "
                          "lib/wasm32-wasip1/crt1-command.o",
                          " ");
  ADD_WORDS(&arguments, object, "-lc-printscan-long-double", "-lc", "-lclang_rt.builtins",
            phrase("--max-memory=%llu", (unsigned long long)most_megabytes << 20));
  return run_llvm("wasm-ld", arguments, module);
}

// The object goes to standard output, since a page's files are slow to grow.
static inline Run build_module(Words arguments, size_t most_megabytes,
                               const char *module) {
  ADD_WORDS(&arguments, "-isystem", "include", "-isystem", "include/wasm32-wasip1", "-c",
            "-o", "-");
  const Run compiled = run_llvm("clang", arguments, "answers.o");
  if (!succeeded(&compiled)) return compiled;
  Run linked = link_module("answers.o", most_megabytes, module);
  linked.errors = phrase("%s%s", compiled.errors, linked.errors);
  return linked;
}

// AddressSanitizer has no library for WASI. UBSan needs none if it only traps.
static inline Run compile_in_page(const void *context, const Program *program) {
  const Chapter *chapter = context;
  save_in_scratch("chapter.c", program->chapter);
  Words arguments =
      split("-gline-tables-only -fsanitize=undefined -fsanitize-trap=undefined "
            "-fno-sanitize-merge -fstrict-flex-arrays=3 "
            "-fsanitize-coverage=trace-pc,no-prune " ANSWER_FLAGS,
            " ");
  add_probe_flags(&arguments, chapter, "chapter.c");
  ADD_WORDS(&arguments, "-iquote", SCRATCH,
            phrase("-DNUMBERS_CHANNEL=%d", NUMBERS_CHANNEL),
            phrase("-DPROBE_SECONDS=%d", PROBE_SECONDS), "-include",
            test_path(chapter, "probes.c"), "-include", "tests/grader/page/runtime.h",
            save_in_scratch("answers.c", program->answers));
  return build_module(arguments, MEMORY_MEGABYTES, "probe");
}

static inline Run probe_in_page(const void *context, Words arguments) {
  (void)context;
  Words command = one_word("probe");
  for (size_t i = 0; i < arguments.count; i++) PUSH(command, arguments.at[i]);
  const int status = run_in_page(command, NUMBERS_CHANNEL);
  Run run = {status == FLOODED ? OUT_OF_OUTPUT : BY_ITSELF, status, whole_file("output"),
             .errors = whole_file("errors")};
  if (status != TRAPPED) return run;
  const bool at_line_start = !*run.errors || run.errors[strlen(run.errors) - 1] == '\n';
  run.errors =
      phrase("%s%s%s", run.errors, at_line_start ? "" : "\n", report_of_trap("probe"));
  return run;
}

static inline Toolchain page_toolchain(const Chapter *chapter) {
  return (Toolchain){chapter, compile_in_page, probe_in_page, is_correct};
}

#endif
