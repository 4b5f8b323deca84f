// From the text of one file to its marks. Whoever calls this supplies the means to compile
// and to run, so that the same steps serve wherever there is a compiler.
#ifndef DOWNHILL_GRADER_ASSESS_H
#define DOWNHILL_GRADER_ASSESS_H

#include "diagnostics.h"
#include "hints.h"
#include "offered.h"
#include "submission.h"

typedef struct {
  const void *context;
  Run (*compile)(const void *context, const Program *program);
  Run (*run)(const void *context, Words arguments); // the program compiled last
  bool (*passes)(const Answer *answer, const Run *run);
} Toolchain;

typedef struct {
  const Toolchain *tools;
  Submission *submission;
  StudentFile file;
  Program program;
  Diagnostics diagnostics; // from compiling `program`
  Diagnostics warnings;    // about answers that are correct
} Assessment;

enum { FILLS = 2, MOST_SUSPECTS = 12 };

static inline Words one_word(const char *word) {
  Words words = {0};
  PUSH(words, word);
  return words;
}

static inline bool compile_answers(Assessment *work, Words exercises) {
  work->program = lift(&work->file, needed_by(&work->file, exercises));
  const Run run = work->tools->compile(work->tools->context, &work->program);
  work->diagnostics = parse_diagnostics(run.errors, work->file.name);
  if (run.stop != BY_ITSELF)
    PUSH(work->diagnostics,
         (Diagnostic){0, true, "The compiler took too much time, memory or output."});
  const Diagnostics errors = errors_among(work->diagnostics);
  return succeeded(&run) && diagnostics_within(errors, work->file.own).count == 0;
}

// ---- Variables that are used before they are set. See leave_unset(), in probe.h.

static inline Run run_probe(const Assessment *work, const Answer *answer, size_t fill,
                            const char *zeroed) {
  Words arguments = {0};
  ADD_WORDS(&arguments, answer->function, work->submission->answers->seed,
            phrase("%zu", fill), zeroed);
  return work->tools->run(work->tools->context, arguments);
}

static inline const char *crash_of(const Run *run) {
  const char *cause = cause_of_crash(run, sanitizer_report(run->errors));
  return cause ? cause : "";
}

static inline bool same_outcome(const Run *a, const Run *b) {
  return a->stop == b->stop && a->status == b->status &&
         same_text(a->output, b->output) && same_text(crash_of(a), crash_of(b));
}

static inline bool uses_malloc(Declarations needed) {
  for (size_t i = 0; i < needed.count; i++)
    if (mentions(needed.at[i].tokens, "malloc", FUNCTION)) return true;
  return false;
}

// The numbers of the variables that this code leaves unset at first. 0 is malloc's memory.
static inline Words suspects_in(const Assessment *work, Declarations needed) {
  Words numbers = {0};
  for (size_t i = 0; i < work->program.unset.count; i++)
    if (covers_line(needed, work->program.unset.at[i].name->line))
      PUSH(numbers, phrase("%zu", i + 1));
  if (uses_malloc(needed)) PUSH(numbers, "0");
  return numbers;
}

static inline const char *explain_unset(const Assessment *work, size_t number) {
  if (number == 0)
    return "Your code reads memory from malloc() before setting it. Set it first, or use "
           "calloc(), which gives zeros.";
  const Token *name = work->program.unset.at[number - 1].name;
  return phrase("Your code uses %s (%s:%zu), or a part of it, before setting it. A local "
                "variable does not start at zero: give it a value where you declare it.",
                name->text, work->file.name, name->line);
}

// A variable is to blame if starting it at zero changes a run that is otherwise repeatable.
static inline const char *blame_unset(const Assessment *work, const Answer *answer,
                                      Words suspects, size_t fill, const Run *failed) {
  for (size_t i = 0; i < smaller(suspects.count, MOST_SUSPECTS); i++) {
    const Run zeroed = run_probe(work, answer, fill, suspects.at[i]);
    if (same_outcome(&zeroed, failed)) continue;
    const Run again = run_probe(work, answer, fill, NULL);
    if (!same_outcome(&again, failed)) break;
    return explain_unset(work, strtoul(suspects.at[i], NULL, 10));
  }
  return NULL;
}

// ---- One exercise

static inline const char *shown(const Assessment *work, Diagnostics diagnostics) {
  return show_diagnostics(diagnostics, work->file.name, work->submission->source);
}

static inline Mark mark_failure(const Assessment *work, const Answer *answer,
                                Declarations needed, size_t fill, const Run *run) {
  const Words hints = source_hints(&work->file, needed, answer->function, answer->inputs);
  Evidence evidence = {work->file.name, .hints = &hints};
  evidence.suspicion =
      suspicion_of(&work->file, needed, answer->function, answer->inputs);
  if (!ran_out_of_time(run))
    evidence.unset = blame_unset(work, answer, suspects_in(work, needed), fill, run);
  evidence.warnings = shown(work, diagnostics_within(work->diagnostics, needed));
  return mark_with(answer, run, &evidence);
}

static inline bool has_diagnostic(Diagnostics all, Diagnostic wanted) {
  for (size_t i = 0; i < all.count; i++)
    if (all.at[i].line == wanted.line && same_text(all.at[i].message, wanted.message))
      return true;
  return false;
}

// Code that leaves a variable unset must be right whatever that starts as.
static inline Mark mark_compiled(Assessment *work, const Answer *answer) {
  const Declarations needed = needed_by(&work->file, one_word(answer->function));
  const size_t fills = suspects_in(work, needed).count > 0 ? FILLS : 1;
  for (size_t fill = 0; fill < fills; fill++) {
    const Run run = run_probe(work, answer, fill, NULL);
    if (!work->tools->passes(answer, &run))
      return mark_failure(work, answer, needed, fill, &run);
  }
  const Diagnostics warnings = diagnostics_within(work->diagnostics, needed);
  for (size_t i = 0; i < warnings.count; i++)
    if (!has_diagnostic(work->warnings, warnings.at[i]))
      PUSH(work->warnings, warnings.at[i]);
  return (Mark){CORRECT, .feedback = ""};
}

static inline Mark mark_uncompiled(const Assessment *work, const Answer *answer) {
  const Diagnostics errors = errors_among(work->diagnostics);
  const Tokens wanted = signature_of(function_named(work->file.lesson, answer->function));
  Text text = {0};
  append(&text, "%s", errors.count ? shown(work, errors) : "The compiler failed.");
  if (strstr(text.chars, phrase("conflicting types for '%s'", answer->function))) {
    append(&text, "\nThe function must begin as it did in the handout:\n    ");
    append_between(&text, wanted.at[0].start, wanted.at[wanted.count - 1].end);
  }
  return (Mark){NOT_COMPILED, .feedback = finished(&text)};
}

// The answers are compiled together. Only if that fails is each compiled alone.
static inline Mark mark_exercise(Assessment *work, const Answer *answer, bool compiled) {
  if (!function_named(work->file.own, answer->function))
    return (Mark){BLANK,
                  .feedback = phrase("There is no function called %s in your file.",
                                     answer->function)};
  if (compiled || compile_answers(work, one_word(answer->function)))
    return mark_compiled(work, answer);
  return mark_uncompiled(work, answer);
}

// A wrong answer may owe it to another that it calls. The numbers can't tell which.
static inline void point_to_callees(const Assessment *work, size_t exercise) {
  const Words names = work->file.exercises;
  Mark *marks = work->submission->marks, *mark = &marks[exercise];
  if (mark->grade == CORRECT || mark->grade == BLANK || mark->grade == NOT_RUN) return;
  const Declarations needed = needed_by(&work->file, one_word(names.at[exercise]));
  for (size_t i = 0; i < names.count; i++)
    if (i != exercise && marks[i].grade != CORRECT && marks[i].grade != BLANK &&
        function_named(needed, names.at[i])) {
      *mark = (Mark){
          mark->grade == KNOWN_MISTAKE ? WRONG : mark->grade,
          phrase("It calls %s, which is not correct yet. Fix that first.", names.at[i]),
          .only_edge_cases = mark->only_edge_cases};
      return;
    }
}

// ---- The whole file

// Returns why the file can't be marked at all, or NULL.
static inline const char *
read_student_file(StudentFile *file, const Submission *submission, const char *lesson) {
  const Chapter chapter = chapter_of(submission, "");
  *file = (StudentFile){chapter.file, .provided = offered_by(chapter.name)};
  parse_declarations(lesson, &file->lesson);
  if (!parse_declarations(submission->source, &file->own))
    return phrase("The file has over %d tokens or %d declarations, which is the limit.",
                  MOST_TOKENS, MOST_NAMES);
  bool has_answer = false;
  for (size_t i = 0; i < submission->answers->count; i++) {
    const char *function = submission->answers->at[i].function;
    PUSH(file->exercises, function);
    has_answer |= function_named(file->own, function) != NULL;
  }
  if (!has_answer)
    return phrase("The file defines none of the exercises, such as %s.",
                  submission->answers->at[0].function);
  for (size_t i = 0; i < file->exercises.count; i++)
    if (!function_named(file->lesson, file->exercises.at[i]))
      return phrase("The chapter has lost its function %s. Put it back.",
                    file->exercises.at[i]);
  provide_signature_types(file);
  return NULL;
}

// Those that are wanted and any that they call, or all where none is wanted.
static inline Words exercises_to_mark(const StudentFile *file, Words wanted) {
  if (wanted.count == 0) return file->exercises;
  const Declarations needed = needed_by(file, wanted);
  Words chosen = {0};
  for (size_t i = 0; i < file->exercises.count; i++) {
    const char *name = file->exercises.at[i];
    if (has_word(wanted, name) || function_named(needed, name)) PUSH(chosen, name);
  }
  return chosen;
}

// `lesson` is the text of today's chapter. Its own exercises' bodies are not used.
static inline void assess(const Toolchain *tools, const char *lesson, Words wanted,
                          Submission *submission) {
  Assessment work = {tools, .submission = submission};
  const char *obstacle = read_student_file(&work.file, submission, lesson);
  submission->status = NOT_COMPILING;
  if (obstacle) {
    submission->messages = obstacle;
    return;
  }
  const Words chosen = exercises_to_mark(&work.file, wanted);
  const bool compiled = chosen.count > 1 && compile_answers(&work, chosen);
  for (size_t i = 0; i < submission->answers->count; i++) {
    if (!has_word(chosen, submission->answers->at[i].function)) continue;
    Mark *mark = &submission->marks[i];
    *mark = mark_exercise(&work, &submission->answers->at[i], compiled);
    mark->feedback = plain_text(without_prefixes(mark->feedback));
    if (mark->grade != NOT_COMPILED) submission->status = GRADED;
  }
  for (size_t i = 0; i < work.file.exercises.count; i++) point_to_callees(&work, i);
  submission->messages = plain_text(shown(&work, work.warnings));
}

#endif
