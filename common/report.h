// What a chapter tells its user: text and claims for a person, or JSON for a program.
#ifndef DOWNHILL_REPORT_H
#define DOWNHILL_REPORT_H

#include "numerics.h"
#include "core/text.h"

enum { REPORT_WIDTH = 80 };

static struct {
  bool as_json, as_latex, quiet, begun, needs_comma;
  size_t claims, failed_claims;
  Text json;
} report;

// ---- Text. Under --json or --latex, or while the report is quiet, none of it is printed.

// Prints one line as it stands: a row of a table.
PRINTF_LIKE(1) static inline void row(const char *format, ...) {
  if (report.as_json || report.as_latex || report.quiet) return;
  va_list values;
  va_start(values, format);
  vprintf(format, values);
  va_end(values);
  putchar('\n');
  report.begun = true;
}

static inline void blank_row(void) { row("%s", ""); }

// Starts a part of the output. A chapter's text quotes it with "@output TITLE".
static inline void section(const char *title) {
  if (report.begun) blank_row();
  row("== %s", title);
}

static inline void print_wrapped(const char *first_indent, const char *text) {
  const size_t room = REPORT_WIDTH - strlen(first_indent);
  for (const char *indent = first_indent; *text; indent = "") {
    size_t length = strcspn(text, " ");
    while (text[length]) {
      const size_t longer = length + 1 + strcspn(text + length + 1, " ");
      if (characters_in(text, longer) > room) break;
      length = longer;
    }
    row("%-*s%.*s", (int)strlen(first_indent), indent, (int)length, text);
    text += length + strspn(text + length, " ");
  }
}

// Prints a paragraph, wrapped to the page.
PRINTF_LIKE(1) static inline void say(const char *format, ...) {
  Text text = {0};
  va_list values;
  va_start(values, format);
  append_list(&text, format, values);
  va_end(values);
  print_wrapped("", text.chars);
  free(text.chars);
}

// Prints a statement, whether it holds, and what was measured, in words that are true
// either way. One that does not hold makes the program exit with 1.
PRINTF_LIKE(3)
static inline void claim(bool holds, const char *statement, const char *evidence, ...) {
  Text text = {0};
  va_list values;
  va_start(values, evidence);
  append_list(&text, evidence, values);
  va_end(values);
  report.quiet &= holds;
  print_wrapped(holds ? "[holds] " : "[FAILS] ", statement);
  print_wrapped("        ", text.chars);
  if (!holds && (report.as_json || report.as_latex))
    fprintf(stderr, "%s: a claim fails: %s %s\n", program_name, statement, text.chars);
  report.claims++;
  report.failed_claims += !holds;
  free(text.chars);
}

// "(-4, 1)", or the bare number in one dimension.
static inline const char *show(Vector v) {
  Text text = {0};
  append(&text, "%s", v.size == 1 ? "" : "(");
  for (size_t i = 0; i < v.size; i++) append(&text, "%s%.6g", i ? ", " : "", v.at[i] + 0);
  append(&text, "%s", v.size == 1 ? "" : ")");
  return keep(text.chars);
}

// ---- Results. Under --json they are printed at the end, as one object.

static inline const char *json_escape(char character) {
  switch (character) {
  case '"': return "\\\"";
  case '\\': return "\\\\";
  case '\n': return "\\n";
  case '\r': return "\\r";
  case '\t': return "\\t";
  default: return NULL;
  }
}

static inline void append_json_text(Text *json, const char *text) {
  append(json, "\"");
  append_escaped(json, text, json_escape);
  append(json, "\"");
}

static inline const char *json_of_text(const char *text) {
  Text json = {0};
  append_json_text(&json, text);
  return keep(json.chars);
}

// A double is within 12 in the seventeenth digit of any number that rounds to it. So most
// of them show, by their last two digits, that fifteen won't do.
static inline bool needs_seventeen_digits(const char *digits) {
  const char *first = digits + strspn(digits, "-0."), *end = first + strcspn(first, "e");
  const int last_two = end - first < 17 ? 0 : 10 * (end[-2] - '0') + end[-1] - '0';
  return end - first - (strchr(first, '.') != NULL) == 17 && last_two > 12 &&
         last_two < 88;
}

// Fifteen digits where they give the number back, as they do for 0.1, and else seventeen.
static inline void append_json_number(Text *json, double number) {
  char full[32], brief[32];
  snprintf(full, sizeof full, "%.17g", number + 0);
  const char *digits = isfinite(number) ? full : "null";
  if (isfinite(number) && !needs_seventeen_digits(full)) {
    snprintf(brief, sizeof brief, "%.15g", number + 0);
    if (strtod(brief, NULL) == number) digits = brief;
  }
  append_bytes(json, digits, strlen(digits));
}

static inline const char *json_of_number(double number) {
  Text json = {0};
  append_json_number(&json, number);
  return keep(json.chars);
}

// Inside a list, results have no names: pass NULL.
static inline void begin_result(const char *name) {
  append(&report.json, "%s", report.needs_comma ? ", " : "");
  report.needs_comma = true;
  if (!name) return;
  append_json_text(&report.json, name);
  append(&report.json, ": ");
}

static inline void open_results(const char *name, char bracket) {
  begin_result(name);
  append(&report.json, "%c", bracket);
  report.needs_comma = false;
}

static inline void close_results(char bracket) {
  append(&report.json, "%c", bracket);
  report.needs_comma = true;
}

static inline void begin_group(const char *name) { open_results(name, '{'); }
static inline void end_group(void) { close_results('}'); }
static inline void begin_list(const char *name) { open_results(name, '['); }
static inline void end_list(void) { close_results(']'); }

// A value that is JSON already, such as "true".
static inline void result_json(const char *name, const char *json) {
  begin_result(name);
  append(&report.json, "%s", json);
}

static inline void result_text(const char *name, const char *text) {
  begin_result(name);
  append_json_text(&report.json, text);
}

static inline void result_words(const char *name, Words words) {
  begin_list(name);
  for (size_t i = 0; i < words.count; i++) result_text(NULL, words.at[i]);
  end_list();
}

static inline void result_count(const char *name, size_t count) {
  begin_result(name);
  append(&report.json, "%zu", count);
}

static inline void result_number(const char *name, double number) {
  begin_result(name);
  append_json_number(&report.json, number);
}

static inline void result_array(const char *name, size_t count, const double *numbers) {
  begin_list(name);
  for (size_t i = 0; i < count; i++) result_number(NULL, numbers[i]);
  end_list();
}

static inline void result_vector(const char *name, Vector v) {
  result_array(name, v.size, v.at);
}

static inline void result_matrix(const char *name, const Matrix *a) {
  begin_list(name);
  for (size_t i = 0; i < a->rows; i++) result_array(NULL, a->columns, a->at[i]);
  end_list();
}

#endif
