// An optimizer in a line of text: statements such as "m = 0.9*m + g", which run in order
// on each coordinate.
#ifndef DOWNHILL_ADAM_RULE_H
#define DOWNHILL_ADAM_RULE_H

#include "../../common/problem.h"

// Where the given names stand among a rule's variables.
enum { RULE_THETA, RULE_G, RULE_T, RULE_GIVEN };

typedef struct {
  size_t target;
  const Formula *value;
} Statement;

typedef struct {
  Variables variables; // the given ones, and then the memories
  size_t given;
  struct {
    Statement *at;
    size_t count;
  } statements;
} Rule;

static inline void read_statement(Rule *rule, const char *whole, const char *text) {
  Parser p = {.next = text, .variables = &rule->variables};
  const Variable name = scan_variable(&p.next);
  const int length = (int)(p.next - text);
  if (!alphabet_place(text) || !take(&p, "="))
    parse_error(&p, p.next, "a statement has the form NAME = FORMULA, and ends with ;");
  const size_t target = enter_variable(&p, &name);
  if (target == RULE_T || constant_named(&p, &name) > 0 || same_text(name.stem, "loss") ||
      function_named(text, (size_t)length) != OP_VARIABLE)
    parse_error(&p, text, "'%.*s' is taken; choose another name", length, text);
  if (p.error.at) refuse_formula("rule", whole, &p.error);
  PUSH(rule->statements,
       (Statement){target, read_part("rule", whole, p.next, false, &rule->variables)});
}

static inline bool assigns(const Rule *rule, size_t variable) {
  for (size_t s = 0; s < rule->statements.count; s++)
    if (rule->statements.at[s].target == variable) return true;
  return false;
}

// A variable's name as it was typed.
static inline const char *typed_name(const Variable *v) {
  const char *end = v->at;
  scan_variable(&end);
  return phrase("%.*s", (int)(end - v->at), v->at);
}

// Reads the statements at `text`, which is a part of `whole`. Besides θ, g and t, the rule
// is given the names in `constants`.
static inline const Rule *read_rule(const char *whole, const char *text,
                                    const char *constants) {
  Rule *rule = lasting(1, sizeof *rule);
  Variables *all = &rule->variables;
  const Words given = split(phrase("θ g t %s", constants), " ");
  all->long_names = true;
  for (size_t i = 0; i < given.count; i++) all->at[i] = scan_variable(&given.at[i]);
  rule->given = all->count = given.count;

  if (width_of(text) > MAX_FORMULA_LENGTH)
    refuse("--rule may have %d characters at most", MAX_FORMULA_LENGTH);
  while (*(text = after_spaces(text))) {
    if (*text != ';') read_statement(rule, whole, text);
    text += *text == ';' ? 1 : strcspn(text, ";");
  }
  for (size_t i = rule->given; i < all->count; i++) {
    Parser p = {.next = ""};
    parse_error(&p, all->at[i].at,
                "'%s' is never assigned; only theta, g and t are given",
                typed_name(&all->at[i]));
    if (!assigns(rule, i)) refuse_formula("rule", whole, &p.error);
  }
  if (!assigns(rule, RULE_THETA))
    refuse("--rule '%s' never assigns theta, so it would never move", printable(whole));
  return rule;
}

// Runs the statements on coordinate i of every variable.
static inline void apply_rule(const Rule *rule, Vector *variables, size_t i) {
  const size_t count = rule->variables.count;
  double values[MAX_DIMENSION];
  for (size_t v = 0; v < count; v++) values[v] = variables[v].at[i];
  for (size_t s = 0; s < rule->statements.count; s++) {
    const Statement statement = rule->statements.at[s];
    values[statement.target] = plain_value(statement.value, values);
  }
  for (size_t v = 0; v < count; v++) variables[v].at[i] = values[v];
}

#endif
