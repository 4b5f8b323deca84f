// The mark for one exercise, from the numbers that its probe wrote down.
#ifndef DOWNHILL_GRADER_MARKING_H
#define DOWNHILL_GRADER_MARKING_H

#include "answers.h"
#include "explain.h"
#include "observations.h"

typedef enum {
  CORRECT,
  BLANK,
  KNOWN_MISTAKE,
  WRONG,
  STOPPED,
  NOT_RUN,
  NOT_COMPILED
} Grade;

typedef struct {
  Grade grade;
  const char *feedback;
  const char *mistake;  // the advice of the known mistake that was named, or NULL
  bool only_edge_cases; // whether it lost its points on edge cases alone
} Mark;

#define NOT_WRITTEN "Not written yet: it still reaches its TO_DO line."

// What is known of a failed answer, besides its numbers. All but `file` may be NULL.
typedef struct {
  const char *file;      // the name under which it was compiled
  const char *unset;     // why its numbers mean nothing: they came from an unset variable
  const char *warnings;  // the compiler's
  const Words *hints;    // from its text, if that was seen
  const char *suspicion; // also from its text, but less sure
} Evidence;

static inline bool is_correct(const Answer *answer, const Run *run) {
  const Transcript got = parse_transcript(run->output);
  return succeeded(run) && got.count > 0 && same_transcript(&answer->reference, &got);
}

// Many different answers give nothing but 0, or nothing but NaN.
static inline bool is_featureless(const Transcript *got) {
  for (size_t i = 0; i < got->count; i++)
    for (size_t k = 0; k < got->at[i].count; k++)
      if (got->at[i].at[k] != 0 && !isnan(got->at[i].at[k])) return false;
  return true;
}

// The one known mistake, or else the one pair of them, that gives these numbers.
static inline Mark name_mistake(const Answer *answer, const Transcript *got) {
  const Mistakes singles = mistakes_giving(answer->mistakes, got);
  if (singles.count == 1)
    return (Mark){KNOWN_MISTAKE, singles.at->advice, .mistake = singles.at->advice};
  if (singles.count > 1) return (Mark){.grade = WRONG};
  const PairFinder finder = answer->finder;
  const Mistakes pairs = mistakes_giving(
      finder.find ? finder.find(finder.context, answer->function) : answer->pairs, got);
  return (Mark){WRONG, .feedback = pairs.count == 1 ? pairs.at->advice : NULL};
}

static inline void append_paragraphs(Text *text, Words paragraphs) {
  for (size_t i = 0; i < paragraphs.count; i++)
    append(text, "%s\n", wrapped(paragraphs.at[i], 0));
}

// A suspicion is voiced only where nothing surer points to the fault.
static inline Words hints_beside(Findings found, const Evidence *evidence) {
  Words hints = evidence->hints ? *evidence->hints : (Words){0};
  const bool warned = evidence->warnings && *evidence->warnings;
  if (hints.count == 0 && !found.exact && !warned && evidence->suspicion)
    PUSH(hints, evidence->suspicion);
  return hints;
}

// The reasons come first, the surest at the top, and then the first call that went wrong.
static inline Mark mark_fault(const Answer *answer, const Run *run, const Transcript *got,
                              const Evidence *evidence) {
  if (evidence->unset) return (Mark){WRONG, .feedback = wrapped(evidence->unset, 0)};
  const Transcript *wanted = &answer->reference;
  const size_t at = first_wrong_reading(wanted, got);
  const bool differs = at < smaller(wanted->count, got->count);
  Mark mark = {.grade = differs && got->ended ? WRONG : STOPPED};
  if (mark.grade == WRONG && !(evidence->hints && is_featureless(got)))
    mark = name_mistake(answer, got);
  Text text = {0};
  if (mark.feedback) append(&text, "%s\n", wrapped(mark.feedback, 0));
  if (mark.grade == STOPPED)
    append(&text, "%s\n", wrapped(explain_stop(run, got, evidence->file), 0));
  const Findings found = !mark.feedback && differs ? observe(wanted, got) : (Findings){0};
  if (!mark.feedback) append_paragraphs(&text, hints_beside(found, evidence));
  if (evidence->warnings && *evidence->warnings)
    append(&text, "The compiler warns:\n%s\n", indented(evidence->warnings, "  "));
  if (mark.grade == STOPPED && differs)
    append(&text, "Before it stopped, an answer was wrong.\n");
  append_paragraphs(&text, found.sentences);
  append(&text, "%s",
         differs ? explain_reading(&wanted->at[at], &got->at[at])
                 : explain_last_call(wanted, got));
  if (text.chars[text.length - 1] == '\n') text.chars[--text.length] = '\0';
  mark.feedback = finished(&text);
  return mark;
}

// The mark for a run that is not correct.
static inline Mark mark_with(const Answer *answer, const Run *run,
                             const Evidence *evidence) {
  const Transcript got = parse_transcript(run->output);
  if (got.blank && same_text(got.blank, answer->function))
    return (Mark){BLANK, .feedback = NOT_WRITTEN};
  if (got.blank)
    return (Mark){BLANK, .feedback = phrase("It calls %s, which is not written yet.",
                                            shortened(got.blank, 60))};
  Mark mark = mark_fault(answer, run, &got, evidence);
  mark.feedback = phrase("%s%s", mark.feedback, explain_printing(run));
  mark.only_edge_cases = ordinary_cases_agree(&answer->reference, &got);
  return mark;
}

// The mark from the numbers alone.
static inline Mark mark_run(const Answer *answer, const Run *run, const char *file) {
  if (is_correct(answer, run)) return (Mark){CORRECT, .feedback = ""};
  return mark_with(answer, run, &(Evidence){.file = file});
}

#endif
