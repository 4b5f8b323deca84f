// Finding what belongs in each of the book's editors, in a file that a student brings.
#ifndef DOWNHILL_GRADER_PAGE_LOADING_H
#define DOWNHILL_GRADER_PAGE_LOADING_H

#include "pieces.h"

// Where the lesson is untouched, the pieces are exactly what lies between its stretches.
// Gives none otherwise.
static inline Words pieces_between(const Pieces *blank, const char *source) {
  Words found = {0};
  if (blank->count == 0 || !starts_with(source, blank->at[0].before)) return found;
  for (size_t i = 0; i < blank->count; i++) {
    const char *start = source + strlen(blank->at[i].before);
    source =
        strstr(start, i + 1 < blank->count ? blank->at[i + 1].before : blank->ending);
    if (!source) return (Words){0};
    PUSH(found, text_between(start, source));
  }
  return same_text(source, blank->ending) ? found : (Words){0};
}

// ---- A file that was changed elsewhere too, or that comes from another edition

static inline bool same_tokens(Tokens a, Tokens b) {
  for (size_t i = 0; i < a.count && a.count == b.count; i++)
    if (!same_text(a.at[i].text, b.at[i].text) ||
        !same_tokens(a.at[i].parts, b.at[i].parts))
      return false;
  return a.count == b.count;
}

static inline bool is_in_lesson(const StudentFile *file, const Declaration *declaration) {
  const Token *first = declaration->tokens.at;
  if (is_directive(first, "include") && first->parts.count > 1 &&
      !system_header(first->parts))
    return true;
  for (size_t i = 0; i < file->lesson.count; i++)
    if (same_tokens(file->lesson.at[i].tokens, declaration->tokens)) return true;
  return false;
}

static inline bool lesson_defines(const StudentFile *file, const char *name) {
  for (size_t i = 0; i < file->lesson.count; i++)
    if (has_word(file->lesson.at[i].names, name)) return true;
  return false;
}

typedef struct {
  const StudentFile *file;
  const char *source;
  Declarations taken;
  Words clashing; // helpers' names that today's lesson has for something else
} Loading;

// Whether it has been taken, by itself or as part of a function.
static inline bool is_taken(const Loading *loading, const Declaration *declaration) {
  for (size_t i = 0; i < loading->taken.count; i++)
    if (start_of(&loading->taken.at[i]) <= start_of(declaration) &&
        start_of(declaration) < end_of(&loading->taken.at[i]))
      return true;
  return false;
}

// Where the // comment just above `start` begins, or `start` if there is none.
static inline const char *comment_above(const char *source, const char *start) {
  while (start > source && start[-1] == '\n') {
    const char *line = start - 1;
    while (line > source && line[-1] != '\n') line--;
    if (!starts_with(line, "//")) break;
    start = line;
  }
  return start;
}

static inline void append_renamed(Text *text, Tokens tokens, Words clashing) {
  for (size_t i = 0; i < tokens.count; i++) {
    const Token *token = &tokens.at[i];
    const bool clashes = !is_member(tokens, i) && has_word(clashing, token->text);
    if (i > 0) append_between(text, token[-1].end, token->start);
    append(text, "%s%s", clashes ? "my_" : "", token->text);
    append_renamed(text, token->parts, clashing);
  }
}

static inline bool is_helper(const StudentFile *file, const Declaration *declaration) {
  return !defines_any(declaration, file->exercises) && !is_in_lesson(file, declaration);
}

static inline bool is_bare_blank(const Declaration *function) {
  enum { BLANK_TOKENS = 7 }; // { TO_DO ( name ) ; }
  return is_unwritten(function) &&
         function->tokens.count == function->body + BLANK_TOKENS;
}

// An answer after the helpers that it needs, but for those that an earlier one took.
static inline const char *lift_piece(Loading *loading, const char *exercise) {
  const StudentFile *file = loading->file;
  const Declaration *answer = function_named(file->own, exercise);
  if (!answer || is_bare_blank(answer)) return "";
  const Declarations needed = needed_by(file, (Words){&exercise, 1});
  Text text = {0};
  PUSH(loading->taken, *answer);
  for (size_t i = 0; i < needed.count; i++) {
    const Declaration *each = &needed.at[i];
    if (!is_helper(file, each) || is_taken(loading, each)) continue;
    PUSH(loading->taken, *each);
    append_between(&text, comment_above(loading->source, start_of(each)), start_of(each));
    append_renamed(&text, each->tokens, loading->clashing);
    append(&text, "\n\n");
  }
  append_renamed(&text, answer->tokens, loading->clashing);
  return finished(&text);
}

static inline Words lift_pieces(const StudentFile *file, const char *source) {
  Loading loading = {file, .source = source};
  const Declarations needed = needed_by(file, file->exercises);
  for (size_t i = 0; i < needed.count; i++)
    for (size_t k = 0; k < needed.at[i].names.count; k++)
      if (is_helper(file, &needed.at[i]) &&
          lesson_defines(file, needed.at[i].names.at[k]))
        PUSH(loading.clashing, needed.at[i].names.at[k]);
  Words pieces = {0};
  for (size_t i = 0; i < file->exercises.count; i++)
    PUSH(pieces, lift_piece(&loading, file->exercises.at[i]));
  return pieces;
}

#endif
