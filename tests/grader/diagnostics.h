// The compiler's errors and warnings, as they bear on a student's own lines.
#ifndef DOWNHILL_GRADER_DIAGNOSTICS_H
#define DOWNHILL_GRADER_DIAGNOSTICS_H

#include "lift.h"

typedef struct {
  size_t line; // in the student's file, or 0
  bool is_error;
  const char *message;
} Diagnostic;

typedef struct {
  Diagnostic *at;
  size_t count;
} Diagnostics;

enum { MOST_DIAGNOSTICS = 200, SHOWN_DIAGNOSTICS = 3 };

// What is not C11, and only some compilers let pass with a warning. Here it is an error
// under all, so that marks don't depend on the compiler.
static const char *const NOT_PORTABLE[] = {"implicit declaration of function",
                                           "[-Wimplicit-int]",
                                           "[-Wint-conversion]",
                                           "[-Wincompatible-pointer-types]",
                                           "[-Wincompatible-function-pointer-types]",
                                           "'return' with a value",
                                           "'return' with no value",
                                           "a label can only be part of a statement",
                                           "label followed by a declaration",
                                           "label at end of compound statement",
                                           "initializer element is not a constant expr",
                                           "variable length array folded to constant"};

// Extensions that gcc and clang both have, rounding to float, and hiding a name of ours.
static const char *const HARMLESS[] = {"[-Wpedantic]",          "[-Wgnu-",
                                       "[-Wlanguage-extension", "[-Wc2",
                                       "[-Wnewline-eof]",       "[-Wstrict-prototypes]",
                                       "[-Wextra-semi",         " to 'float'",
                                       "shadows a global",      "in the global scope"};

static inline bool holds_any(const char *text, const char *const *parts, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (strstr(text, parts[i])) return true;
  return false;
}

static inline const char *without_prefixes(const char *text) {
  Text kept = {0};
  for (const char *found; (found = strstr(text, HELPER_PREFIX));
       text = found + strlen(HELPER_PREFIX))
    append_between(&kept, text, found);
  append(&kept, "%s", text);
  return finished(&kept);
}

static inline size_t line_named_by(const char *message, const char *file) {
  const bool names_file = starts_with(message, file) && message[strlen(file)] == ':';
  return names_file ? strtoul(message + strlen(file) + 1, NULL, 10) : 0;
}

static inline const char *text_after(const char *text, const char *label) {
  const char *found = strstr(text, label);
  return found ? found + strlen(label) : NULL;
}

// A fault inside one of our macros gets its line from the note on where that was used.
static inline Diagnostics parse_diagnostics(const char *output, const char *file) {
  Diagnostics all = {0};
  for (char *rest = phrase("%s", without_prefixes(output));
       *rest && all.count < MOST_DIAGNOSTICS;) {
    const char *text = next_line(&rest);
    const size_t line = line_named_by(text, file);
    const char *error = text_after(text, "error: ");
    const char *warning = text_after(text, ": warning: ");
    if (*text == ' ') continue;
    if (warning) error = NULL;
    if (strstr(text, "undefined reference")) error = strstr(text, "undefined reference");
    if (warning && line && holds_any(warning, NOT_PORTABLE, COUNT_OF(NOT_PORTABLE)))
      error = warning;
    if (error) PUSH(all, (Diagnostic){line, true, error});
    else if (warning && line && !holds_any(warning, HARMLESS, COUNT_OF(HARMLESS)))
      PUSH(all, (Diagnostic){line, false, warning});
    else if (all.count > 0 && !all.at[all.count - 1].line &&
             strstr(text, "in expansion of"))
      all.at[all.count - 1].line = line;
  }
  return all;
}

static inline Diagnostics errors_among(Diagnostics all) {
  Diagnostics errors = {0};
  for (size_t i = 0; i < all.count; i++)
    if (all.at[i].is_error) PUSH(errors, all.at[i]);
  return errors;
}

static inline bool covers_line(Declarations declarations, size_t line) {
  for (size_t i = 0; i < declarations.count; i++) {
    const Tokens tokens = declarations.at[i].tokens;
    if (tokens.at[0].line <= line && line <= tokens.at[tokens.count - 1].line)
      return true;
  }
  return false;
}

static inline Diagnostics diagnostics_within(Diagnostics all, Declarations declarations) {
  Diagnostics within = {0};
  for (size_t i = 0; i < all.count; i++)
    if (covers_line(declarations, all.at[i].line)) PUSH(within, all.at[i]);
  return within;
}

static inline const char *source_line(const char *source, size_t line) {
  char *rest = phrase("%s", with_plain_line_ends(source));
  while (--line > 0 && *rest) next_line(&rest);
  return next_line(&(char *){rest + strspn(rest, " \t")});
}

// What a message means, where a beginner may not see it.
static inline const char *advice_on(const char *message, const char *code) {
  if (strstr(message, "invalid operands to binary") && strchr(code, '^'))
    return "\n  In C, ^ is not a power. Use pow() or square().";
  static const char *const ADVICE[][2] = {
      {"[-Wabsolute-value]",
       "abs() is for integers, and drops the fraction. Use fabs()."},
      {"[-Wsizeof-pointer", "That is the size of the pointer, not of the array."},
      {"[-Wshadow]", "This makes a new variable, and leaves the outer one as it was."},
      {"[-Wfloat-conversion]", "An integer cannot hold a fraction. Use a double."},
      {"as truth value", "One = assigns. To compare, write ==."},
      {"[-Wempty-body]", "A stray semicolon ends the statement early."},
      {"[-Wmisleading-indentation]", "Only one statement is governed. Add braces."},
      {"expected ';'", "Look at the end of this line, and of the one before."},
      {"or ';' before", "Look at the end of this line, and of the one before."}};
  for (size_t i = 0; i < COUNT_OF(ADVICE); i++)
    if (strstr(message, ADVICE[i][0])) return phrase("\n  %s", ADVICE[i][1]);
  return "";
}

// The first few, one to a line of the file, each above the line that it is about.
static inline const char *show_diagnostics(Diagnostics all, const char *file,
                                           const char *source) {
  Text text = {0};
  for (size_t i = 0, count = 0; i < all.count && count < SHOWN_DIAGNOSTICS; i++) {
    const Diagnostic *each = &all.at[i];
    if (i > 0 && each->line && each->line == each[-1].line) continue;
    count++;
    const char *message = each->message;
    if (starts_with(message, "#error ")) message += strlen("#error ");
    if (i > 0) append(&text, "\n");
    const char *code = each->line ? source_line(source, each->line) : NULL;
    if (!code) append(&text, "%s", shortened(message, 200));
    else
      append(&text, "%s:%zu: %s\n    %s%s", file, each->line, shortened(message, 200),
             shortened(code, 100), advice_on(message, code));
  }
  return finished(&text);
}

#endif
