// A chapter's file as the book's editors hold it: one piece for each exercise, between
// stretches of lesson that nobody edits.
#ifndef DOWNHILL_GRADER_PAGE_PIECES_H
#define DOWNHILL_GRADER_PAGE_PIECES_H

#include "../lift.h"

typedef struct {
  const char *function;
  const char *before, *text; // the lesson since the last piece, and the function itself
} Piece;

typedef struct {
  Piece *at;
  size_t count;
  const char *ending; // the lesson after the last piece
} Pieces;

static inline const char *start_of(const Declaration *declaration) {
  return declaration->tokens.at[0].start;
}

static inline const char *end_of(const Declaration *declaration) {
  return declaration->tokens.at[declaration->tokens.count - 1].end;
}

static inline const char *text_between(const char *start, const char *end) {
  return copy_of(start, (size_t)(end - start));
}

static inline bool is_unwritten(const Declaration *declaration) {
  return declaration->kind == FUNCTION && mentions(declaration->tokens, "TO_DO", MACRO);
}

// `blank` is a chapter as it is handed out.
static inline Pieces pieces_of(const char *blank) {
  const char *rest = with_plain_line_ends(blank);
  Declarations all;
  parse_declarations(rest, &all);
  Pieces pieces = {0};
  for (size_t i = 0; i < all.count; i++) {
    const Declaration *each = &all.at[i];
    if (!is_unwritten(each)) continue;
    PUSH(pieces, (Piece){each->names.at[0], text_between(rest, start_of(each)),
                         text_between(start_of(each), end_of(each))});
    rest = end_of(each);
  }
  pieces.ending = rest;
  return pieces;
}

// The student's file with the reference in place of each unwritten exercise. Their own
// lines keep their numbers, under the file's bare `name`.
static inline const char *with_stand_ins(const char *source, const char *name,
                                         const char *solved) {
  const char *rest = with_plain_line_ends(source);
  Declarations own, reference;
  parse_declarations(rest, &own);
  parse_declarations(solved, &reference);
  Text text = {0};
  append(&text, "#line 1 \"%s\"\n", name);
  for (size_t i = 0; i < own.count; i++) {
    const Declaration *each = &own.at[i];
    const Declaration *answer =
        is_unwritten(each) ? function_named(reference, each->names.at[0]) : NULL;
    if (!answer) continue;
    append_between(&text, rest, start_of(each));
    append_between(&text, start_of(answer), end_of(answer));
    append(&text, "\n#line %zu\n", each->tokens.at[each->tokens.count - 1].line);
    rest = end_of(each);
  }
  append(&text, "%s", rest);
  return finished(&text);
}

#endif
