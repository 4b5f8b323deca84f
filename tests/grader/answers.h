// A chapter's recorded numbers for one seed: the reference's, and each known mistake's.
// They are text, so that a handout can carry them. Fields are separated by tabs:
//   downhill-answers 1 / chapter FOLDER / seed N, then for each exercise
//   exercise FUNCTION TITLE, and its probe's output; uses INPUTS;
//   mistake ADVICE, and its output; ...; pair ADVICE, and its output; ...
#ifndef DOWNHILL_GRADER_ANSWERS_H
#define DOWNHILL_GRADER_ANSWERS_H

#include "transcript.h"

enum { ANSWERS_FORMAT = 1 };

typedef struct {
  const char *advice;
  Transcript transcript;
  double credit; // the share of the points that it earns
} Mistake;

typedef struct {
  Mistake *at;
  size_t count;
} Mistakes;

// A way to work out an exercise's pairs, where they were too many to record for one file.
typedef struct {
  Mistakes (*find)(const void *context, const char *function);
  const void *context;
} PairFinder;

typedef struct {
  const char *function, *title;
  Transcript reference;
  Mistakes mistakes, pairs; // a pair is two mistakes made together
  PairFinder finder;
  Words inputs; // what correct answers use: see describe_right_answers()
  double points;
  double edge_credit; // the share of them for failing edge cases alone
  const char *visibility;
} Answer;

typedef struct {
  const char *folder, *seed;
  Answer *at;
  size_t count;
} Answers;

static inline Transcript take_transcript(char **rest, const char *origin) {
  const char *start = *rest;
  char *end = strstr(*rest, "\n@end");
  if (!end) fail("%s is cut short", origin);
  *rest = end + strlen("\n@end");
  return parse_transcript(copy_of(start, (size_t)(*rest - start)));
}

static inline Answers parse_answers(char *rest, const char *origin) {
  char *fields = next_line(&rest);
  if (!same_text(next_tab_field(&fields), "downhill-answers"))
    fail("%s does not hold recorded answers", origin);
  if (strtol(fields, NULL, 10) != ANSWERS_FORMAT)
    fail("%s has format %s, and this grader reads format %d", origin, fields,
         ANSWERS_FORMAT);
  Answers answers = {0};
  while (*rest) {
    fields = next_line(&rest);
    const char *kind = next_tab_field(&fields), *first = next_tab_field(&fields);
    if (same_text(kind, "chapter")) answers.folder = first;
    if (same_text(kind, "seed")) answers.seed = first;
    if (same_text(kind, "exercise"))
      PUSH(answers, (Answer){first, fields, .reference = take_transcript(&rest, origin)});
    if (answers.count == 0) continue;
    Answer *answer = &answers.at[answers.count - 1];
    if (same_text(kind, "uses")) answer->inputs = split(first, " ");
    if (same_text(kind, "mistake"))
      PUSH(answer->mistakes,
           (Mistake){first, .transcript = take_transcript(&rest, origin)});
    if (same_text(kind, "pair"))
      PUSH(answer->pairs, (Mistake){first, .transcript = take_transcript(&rest, origin)});
  }
  if (!answers.folder || !answers.seed || !answers.count) fail("%s is cut short", origin);
  return answers;
}

static inline Mistakes mistakes_giving(Mistakes known, const Transcript *got) {
  Mistakes found = {0};
  for (size_t i = 0; i < known.count; i++)
    if (same_transcript(&known.at[i].transcript, got) &&
        (found.count == 0 || !same_text(found.at[0].advice, known.at[i].advice)))
      PUSH(found, known.at[i]);
  return found;
}

#endif
