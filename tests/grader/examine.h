// Compiling submissions, running their probes and marking them, several at a time.
#ifndef DOWNHILL_GRADER_EXAMINE_H
#define DOWNHILL_GRADER_EXAMINE_H

#include "assess.h"
#include "cunit_verdict.h"
#include "sandbox.h"

typedef struct {
  const Sandbox *sandbox;
  const char *scratch;
  Chapter chapter;
} Builder;

// In a handout the chapter is the student's file, so a copy is kept beside its probes.
static inline const char *untouched_lesson_path(const Chapter *chapter) {
  const char *copy = blank_lesson_path(chapter);
  return access(copy, F_OK) == 0 ? copy : lesson_path(chapter);
}

static inline Run compile_confined(const void *context, const Program *program) {
  const Builder *builder = context;
  put_in_scratch(builder->scratch, "chapter.c", program->chapter);
  put_in_scratch(builder->scratch, "answers.c", program->answers);
  const char *compiler = phrase("%s %s " ANSWER_FLAGS " -iquote .", usual_compiler(),
                                builder->sandbox->checks);
  return run_confined(builder->sandbox, builder->scratch, TO_COMPILE,
                      answers_command(compiler, &builder->chapter));
}

// Each run is a process of its own, so that a crash costs no other exercise.
static inline Run probe_confined(const void *context, Words arguments) {
  const Builder *builder = context;
  Words command = one_word("./probe");
  for (size_t i = 0; i < arguments.count; i++) PUSH(command, arguments.at[i]);
  return run_confined(builder->sandbox, builder->scratch, TO_RUN, command);
}

static inline void examine(const Sandbox *sandbox, const char *scratch,
                           Submission *submission) {
  const Builder builder = {sandbox, scratch, chapter_of(submission, sandbox->package)};
  const Toolchain tools = {&builder, compile_confined, probe_confined,
                           passes_under_cunit};
  assess(&tools, whole_file(untouched_lesson_path(&builder.chapter)), (Words){0},
         submission);
}

static inline const char *marks_in_transit(size_t submission) {
  return phrase("%s/%zu", private_folder("marks"), submission);
}

static inline pid_t start_worker(const Sandbox *sandbox, Submissions submissions,
                                 size_t i) {
  fflush(NULL);
  const pid_t worker = fork();
  if (worker < 0) fail("cannot start a process: %s", strerror(errno));
  if (worker > 0) return worker;
  end_with_parent();
  const char *scratch = new_scratch(sandbox, phrase("%zu", i)),
             *marks = marks_in_transit(i);
  examine(sandbox, scratch, &submissions.at[i]);
  save_marks(&submissions.at[i], marks, "");
  remove_folder(scratch);
  _Exit(EXIT_SUCCESS);
}

typedef void WhenMarked(void *context, size_t submission);

// Marks every pending submission, and calls `when_marked`, if any, as each is finished.
static inline void examine_all(const Sandbox *sandbox, Submissions submissions,
                               size_t at_once, WhenMarked *when_marked, void *context) {
  pid_t *workers = lasting(submissions.count, sizeof *workers);
  for (size_t next = 0, running = 0;;) {
    for (; next < submissions.count && running < at_once; next++)
      if (submissions.at[next].status == PENDING)
        workers[next] = start_worker(sandbox, submissions, next), running++;
    if (running == 0) return;
    const pid_t ended = wait(NULL);
    if (ended < 0) fail("lost track of a process: %s", strerror(errno));
    for (size_t i = 0; i < next; i++) {
      if (workers[i] != ended) continue;
      workers[i] = 0, running--;
      if (!load_marks(&submissions.at[i], marks_in_transit(i), ""))
        submissions.at[i].status = GRADER_FAILED;
      if (when_marked) when_marked(context, i);
    }
  }
}

static inline size_t processor_count(void) {
  const long count = sysconf(_SC_NPROCESSORS_ONLN);
  return count > 0 ? (size_t)count : 1;
}

#endif
