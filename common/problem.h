// From the command line to a problem: formulas by text or by name, and a point that fits.
#ifndef DOWNHILL_PROBLEM_H
#define DOWNHILL_PROBLEM_H

#include "formula/parser.h"
#include "formula/trace.h"
#include "options.h"
#include "report.h"

// Several formulas in the same variables: a vector function, or a set of constraints.
typedef struct {
  size_t count, dimension;
  const Formula *parts[MAX_DIMENSION];
} Map;

typedef struct {
  const Formula *f;
  Vector start;
} Problem;

// Shows the text around an error, with a mark under the place.
static inline _Noreturn void refuse_formula(const char *option, const char *text,
                                            const FormulaError *error) {
  const size_t place = characters_in(text, (size_t)(error->at - text));
  const size_t hidden = place > 50 ? place - 40 : 0;
  size_t from = 0;
  while (characters_in(text, from + 1) <= hidden && hidden > 0) from++;
  refuse("--%s, column %zu: %s\n  %s\n  %*s^", option, place + 1,
         one_line(error->message), shortened(one_line(text + from), 72),
         (int)(place - hidden), "");
}

// One formula of those in `text`, which was typed after --option.
static inline const Formula *read_part(const char *option, const char *text,
                                       const char *part, bool equation,
                                       Variables *variables) {
  Formula *f = lasting(1, sizeof *f);
  const FormulaError error = parse_formula(part, equation, variables, f);
  keep(f->code);
  if (error.at) refuse_formula(option, text, &error);
  f->text = phrase("%.*s", (int)strcspn(f->text, ";"), f->text);
  return f;
}

// A copy of f for which θ holds these variables.
static inline const Formula *in_variables(const Formula *f, const Variables *variables) {
  Formula *copy = lasting(1, sizeof *copy);
  *copy = (Formula){f->text,
                    variables->count,
                    f->length,
                    variables,
                    lasting(f->length, sizeof *f->code),
                    NULL};
  for (size_t k = 0; k < f->length; k++) {
    copy->code[k] = f->code[k];
    if (f->code[k].op != OP_VARIABLE) continue;
    const Variable *v = &f->variables->at[(size_t)f->code[k].number];
    copy->code[k].number = (double)find_variable(variables, v);
  }
  return copy;
}

// x2 + y2 is what is left of x² + y² after pasting.
static inline void check_subscripts(const char *option, const Variables *variables) {
  for (const Variable *v = variables->at; v < variables->at + variables->count; v++) {
    Variable before = *v;
    if (before.subscript-- > 1 && !variables->declared &&
        find_variable(variables, &before) == variables->count)
      refuse("--%s has %s%d but no %s%d; a power is written %s^%d", option, v->stem,
             v->subscript, v->stem, before.subscript, v->stem, v->subscript);
  }
}

// Reads formulas separated by semicolons, which were typed after --option. Where there
// is an objective, it is replaced by a copy that has the same variables as they do.
static inline Map read_map_with(const Formula **objective, const char *option,
                                const char *text, bool equations) {
  Variables typed = objective ? *(*objective)->variables : (Variables){0};
  Map map = {0};
  const char *part = text;
  do {
    if (map.count == MAX_DIMENSION)
      refuse("--%s may have at most %d parts", option, MAX_DIMENSION);
    map.parts[map.count++] =
        read_part(option, text, after_spaces(part), equations, &typed);
    part += strcspn(part, ";");
  } while (*part && *after_spaces(++part));

  Variables *variables = lasting(1, sizeof *variables);
  *variables = in_order(&typed);
  map.dimension = variables->count;
  if (map.dimension == 0) refuse("--%s has no variable in it; use x, y, z", option);
  check_subscripts(option, variables);
  for (size_t i = 0; i < map.count; i++)
    map.parts[i] = in_variables(map.parts[i], variables);
  if (objective) *objective = in_variables(*objective, variables);
  return map;
}

static inline Map read_map(const char *option, const char *text, bool equations) {
  return read_map_with(NULL, option, text, equations);
}

static inline const Formula *read_formula(const char *option, const char *text,
                                          bool equation) {
  const Map map = read_map(option, text, equation);
  if (map.count > 1) refuse("--%s takes one formula, with no semicolon", option);
  return map.parts[0];
}

// A formula that is written in a chapter's source.
static inline const Formula *formula(const char *text) {
  return read_formula("formula", text, false);
}

static inline const char *variable_name(const Formula *f, size_t i) {
  return i < f->variables->count ? name_of_variable(&f->variables->at[i]) : "";
}

// "(b, w) = ", to stand before a point, or "" where the order goes without saying.
static inline const char *coordinates_of(const Formula *f) {
  Words names = {0};
  bool standard = true;
  for (size_t i = 0; i < f->dimension; i++) {
    const Variable *v = &f->variables->at[i];
    standard &= standard_place(v, v->subscript >= 0) == i + 1;
    PUSH(names, variable_name(f, i));
  }
  return standard || names.count < 2
             ? ""
             : phrase("(%s) = ", listed_names(names.count, names.at, 6));
}

// The point typed after --option, or else the preset where it fits, or else all ones.
static inline Vector fitting_point(const char *option, Vector point, size_t dimension) {
  if (point.size == dimension) return point;
  if (option_given(option))
    refuse("--%s has %zu number%s, but there %s %zu variable%s; give one for each, "
           "separated by commas",
           option, point.size, point.size == 1 ? "" : "s", dimension == 1 ? "is" : "are",
           dimension, dimension == 1 ? "" : "s");
  Vector ones = zeros(dimension);
  for (size_t i = 0; i < dimension; i++) ones.at[i] = 1;
  return ones;
}

static inline void require_defined(const Formula *f, const char *option, Vector point) {
  const bool finite = isfinite(value_at(f, point));
  if (finite && isfinite(norm(gradient_at(f, point)))) return;
  refuse("%s has no finite %s at %s; choose another point with --%s",
         shortened(f->text, 60), finite ? "derivative" : "value", show(point), option);
}

#define OBJECTIVE_HELP "f: a formula, or rosenbrock, beale, himmelblau or saddle"

// Reads --objective, which may name a classic test function, and the point that goes with
// it. A classic brings its own starting point.
static inline Problem read_objective(const char *text, const char *option, Vector point) {
  static const struct {
    const char *name, *text;
    double x, y;
  } classics[] = {
      {"rosenbrock", "100*(y-x^2)^2 + (1-x)^2", -1.2, 1},
      {"beale", "(1.5-x+x*y)^2 + (2.25-x+x*y^2)^2 + (2.625-x+x*y^3)^2", 1, 0},
      {"himmelblau", "(x^2+y-11)^2 + (x+y^2-7)^2", 1, 1},
      {"saddle", "x^2 - y^2", 1, 0.01},
  };
  Guess guess = {.word = text};
  for (size_t i = 0; i < COUNT_OF(classics); i++) {
    consider(&guess, classics[i].name);
    if (strcasecmp(text, classics[i].name) != 0) continue;
    if (!option_given(option)) point = VECTOR(classics[i].x, classics[i].y);
    return (Problem){formula(classics[i].text), point};
  }
  if (guess.best) refuse("--objective '%s': did you mean %s?", text, guess.best);
  return (Problem){read_formula("objective", text, false), point};
}

// The same, with the point checked against the formula.
static inline Problem read_problem(const char *text, const char *option, Vector point) {
  Problem problem = read_objective(text, option, point);
  problem.start = fitting_point(option, problem.start, problem.f->dimension);
  require_defined(problem.f, option, problem.start);
  *known_options.rows[option_index(option)].vector = problem.start; // for --describe
  return problem;
}

// A formula as it would be printed: "10*y^2" becomes "10·y²". It reads back the same.
static inline const char *typeset(const Formula *f) {
  Text text = {0};
  for (const char *c = f->text; *c; c++) {
    const bool raised = c[0] == '^' && isdigit((unsigned char)c[1]) &&
                        !isalnum((unsigned char)c[2]) && c[2] != '.' &&
                        !(*after_spaces(c + 2) & 0x80) &&
                        !symbol_length(after_spaces(c + 2), "^");
    const bool starred = c[0] == '*' && c[1] != '*' && c[-1] != '*';
    if (raised) append(&text, "%s", raised_digit(*++c));
    else if (starred || *c == '-') append(&text, "%s", starred ? "·" : "−");
    else append_bytes(&text, isspace((unsigned char)*c) ? " " : c, 1);
  }
  return shortened(keep(text.chars), 60);
}

// "f = x² from 1", for headings and captions.
static inline const char *describe(Problem problem) {
  return phrase("f = %s from %s%s", typeset(problem.f), coordinates_of(problem.f),
                shortened(show(problem.start), 24));
}

#endif
