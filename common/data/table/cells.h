// What one cell of a table holds: nothing, a mark for a missing value, a number or a word.
#ifndef DOWNHILL_TABLE_CELLS_H
#define DOWNHILL_TABLE_CELLS_H

#include "../../core/text.h"

// Beyond this, sums of a column could overflow.
#define LARGEST_CELL 1e299
#define NOT_FOUND SIZE_MAX
#define DIGITS "0123456789"

enum { MAX_NUMBER_BYTES = 400 };

typedef enum { EMPTY_CELL, MISSING_CELL, NUMBER_CELL, WORD_CELL } CellKind;

static inline int folded_letter(char c) {
  return c == '_' || c == '.' ? ' ' : tolower((unsigned char)c);
}

// Whether `text` is the first `length` bytes of `name`, where "bill_length", "Bill Length"
// and R's "bill.length" are alike.
static inline bool same_name(const char *text, const char *name, size_t length) {
  size_t i = 0;
  while (i < length && folded_letter(text[i]) == folded_letter(name[i])) i++;
  return i == length && !text[i];
}

// The names are written as "|this|that|".
static inline bool is_one_of(const char *text, const char *names) {
  for (const char *bar = names; bar[1]; bar = strchr(bar + 1, '|'))
    if (same_name(text, bar + 1, strcspn(bar + 1, "|"))) return true;
  return false;
}

// A minus pasted from a document is a true one, or an en dash.
static inline bool has_typeset_minus(const char *cell) {
  return starts_with(cell, "−") || starts_with(cell, "–");
}

static inline const char *after_sign(const char *cell) {
  if (*cell == *"−") return cell + has_typeset_minus(cell) * strlen("−");
  return cell + ((*cell == '+') | (*cell == '-'));
}

static inline const char *after_digits(const char *at) {
  while (*at >= '0' && *at <= '9') at++;
  return at;
}

static inline double unsigned_with_comma(const char *digits) {
  char copy[MAX_NUMBER_BYTES + 1];
  char *comma = strchr(memcpy(copy, digits, strlen(digits) + 1), ',');
  if (comma) *comma = '.';
  return strtod(copy, NULL);
}

// The value of a cell that is a number, with a decimal point or a decimal comma.
static inline double number_in(const char *cell, char mark) {
  const char *digits = after_sign(cell);
  const double sign = 1 - 2 * ((digits > cell) & (*cell != '+'));
  return sign * (mark == ',' ? unsigned_with_comma(digits) : strtod(digits, NULL));
}

typedef struct {
  const char *end; // or NULL, where the text starts with no number
  bool is_long;    // only a long number can be too large
} Numeral;

// strtod alone would also take "inf" and "0x10".
static inline Numeral leading_numeral(const char *text, char mark) {
  const char *digits = after_sign(text), *end = after_digits(digits);
  const bool has_mark = *end == mark;
  if (has_mark) end = after_digits(end + 1);
  if (end - digits == has_mark) return (Numeral){0};
  const char *exponent = end;
  if (*end == 'e' || *end == 'E') {
    exponent = end + 1 + (end[1] == '+' || end[1] == '-');
    end = after_digits(exponent);
    if (end == exponent) return (Numeral){0};
  }
  return (Numeral){end, end - exponent >= 3 || end - text >= 200};
}

static inline bool is_number(const char *cell, char mark) {
  const Numeral numeral = leading_numeral(cell, mark);
  if (!numeral.end || *numeral.end || numeral.end - cell > MAX_NUMBER_BYTES) return false;
  return !numeral.is_long || fabs(number_in(cell, mark)) <= LARGEST_CELL;
}

static inline CellKind kind_of_cell(const char *cell, char mark) {
  if (is_number(cell, mark)) return NUMBER_CELL;
  if (!*cell) return EMPTY_CELL;
  static const char *const marks[] = {"NA",  "?",   "NaN",  "nan", "NAN",
                                      "N/A", "n/a", "#N/A", "<NA>"};
  for (size_t i = 0; i < COUNT_OF(marks); i++)
    if (same_text(cell, marks[i])) return MISSING_CELL;
  return WORD_CELL;
}

// These three are for use before the decimal mark is known.
static inline bool is_numeric(const char *cell) {
  return is_number(cell, '.') || is_number(cell, ',');
}

static inline bool is_word(const char *cell) {
  return kind_of_cell(cell, '.') == WORD_CELL && !is_number(cell, ',');
}

static inline bool is_whole(const char *cell) { return *cell && !*after_digits(cell); }

// What follows a number such as "$1,200", "1 200" or "45%"; NULL where there is none.
static inline const char *unit_of(const char *word) {
  const char *start = after_sign(word), *digit = strpbrk(start, DIGITS);
  const char *end = start + strspn(start, DIGITS ".,' %$()€£¥₹’\xC2\xA0\xE2\x80\xAF");
  return digit && digit < end ? end : NULL;
}

#endif
