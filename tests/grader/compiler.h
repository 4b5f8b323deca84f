// The command that builds a chapter's probes around one version of its source.
#ifndef DOWNHILL_GRADER_COMPILER_H
#define DOWNHILL_GRADER_COMPILER_H

#include "chapter.h"

static inline const char *usual_compiler(void) {
  const char *named = getenv("CC");
  return named && *named ? named : "cc";
}

// For students' answers. -fno-sanitize drops checks in which gcc and clang differ.
// diagnostics.h sifts the warnings.
#define ANSWER_FLAGS                                                                 \
  "-fno-sanitize=float-cast-overflow,pointer-overflow -Wall -Wextra -Wpedantic "     \
  "-Wshadow -Wfloat-conversion -Wno-unused -Wno-unused-parameter -Wno-sign-compare " \
  "-Wno-missing-field-initializers -Wno-missing-braces"

// `lesson` finds its includes as if it were the chapter.
static inline void add_probe_flags(Words *command, const Chapter *chapter,
                                   const char *lesson) {
  ADD_WORDS(command, "-std=gnu11", "-ffp-contract=off", "-iquote", lesson_folder(chapter),
            phrase("-DCHAPTER_SOURCE=\"%s\"", lesson));
}

// -Og is the quickest level to compile, because it drops what the probes never call.
static inline Words build_command(const char *compiler, const Chapter *chapter,
                                  const char *lesson, const char *program) {
  Words command = split(compiler, " \t");
  add_probe_flags(&command, chapter, lesson);
  ADD_WORDS(&command, "-Og", "-pipe", "-o", program);
  return command;
}

// Builds `program` from the probes and one whole version of the chapter.
static inline Words probe_command(const char *compiler, const Chapter *chapter,
                                  const char *lesson, const char *program) {
  Words command = build_command(compiler, chapter, lesson, program);
  ADD_WORDS(&command, test_path(chapter, "probes.c"), "-lm");
  return command;
}

// Builds ./probe from the two parts of a Program, saved as chapter.c and answers.c.
static inline Words answers_command(const char *compiler, const Chapter *chapter) {
  Words command = build_command(compiler, chapter, "chapter.c", "probe");
  ADD_WORDS(&command, "-include", test_path(chapter, "probes.c"), "answers.c", "-lm");
  return command;
}

#endif
