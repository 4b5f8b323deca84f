// Formulas typed by users, with exact first and second derivatives.
//
// parser.h turns text into a list of steps for a stack machine: "x*y+1" becomes
// x y * 1 +. The machine carries each value's gradient and Hessian along with it, by the
// chain rule. That is forward-mode automatic differentiation.
#ifndef DOWNHILL_FORMULA_H
#define DOWNHILL_FORMULA_H

#include "../numerics.h"
#include "variables.h"

enum { MAX_FORMULA_LENGTH = 4000, MAX_NESTING = 100 };

// ---- The operations, each with its own derivatives

// An operation's result, and its partial derivatives in its operands a and b.
typedef struct {
  double value, a, aa, b, ab, bb;
} Partials;

static inline Partials unary(double value, double slope, double curvature) {
  return (Partials){.value = value, .a = slope, .aa = curvature};
}

// The exponent rule n·aⁿ⁻¹ must give 0 when n is 0, even where aⁿ⁻¹ is infinite.
static inline double scaled_power(double factor, double a, double exponent) {
  if (factor == 0 || exponent == 0) return factor;
  return factor * (exponent == 1 ? a : exponent == 2 ? a * a : pow(a, exponent));
}

static inline Partials fixed_power(double a, double b) {
  return unary(scaled_power(1, a, b), scaled_power(b, a, b - 1),
               scaled_power(b * (b - 1), a, b - 2));
}

static inline Partials power(double a, double b) {
  Partials p = fixed_power(a, b);
  const double log_a = a == 0 && b > 1 ? 0 : log(a);
  p.b = p.value * log_a;
  p.bb = p.b * log_a;
  p.ab = scaled_power(1 + b * log_a, a, b - 1);
  return p;
}

// At a corner we take the mean of the two slopes, and there is no curvature to report.
static inline Partials larger_of(double a, double b, double sign) {
  if (isnan(a) || isnan(b)) return (Partials){NAN, NAN, NAN, NAN, NAN, NAN};
  if (a == b) return (Partials){a, 0.5, NAN, 0.5, NAN, NAN};
  return sign * a > sign * b ? (Partials){.value = a, .a = 1}
                             : (Partials){.value = b, .b = 1};
}

static inline Partials angle_of(double a, double b) {
  const double r2 = a * a + b * b, second = 2 * a * b / r2 / r2;
  return (Partials){atan2(a, b), b / r2, -second, -a / r2, (a * a - b * b) / r2 / r2,
                    second};
}

static inline Partials logarithm(double a, double base_log) {
  return unary(log(a) / base_log, 1 / (a * base_log), -1 / (a * a * base_log));
}

// clang-format off
typedef enum {
  OP_SIN, OP_COS, OP_TAN, OP_ASIN, OP_ACOS, OP_ATAN, OP_SINH, OP_COSH, OP_TANH, OP_EXP,
  OP_LOG, OP_LN, OP_LOG2, OP_LOG10, OP_SQRT, OP_CBRT, OP_ABS, OP_SIGN, OP_SIGMOID, OP_SOFTPLUS,
  OP_POW, OP_MIN, OP_MAX, OP_ATAN2, // These, and the next four, take two operands.
  OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIVIDE,
  OP_NEGATE, OP_NUMBER, OP_VARIABLE
} Operation;

static const char *const FUNCTION_NAMES[] = {
  "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp",
  "log", "ln", "log2", "log10", "sqrt", "cbrt", "abs", "sign", "sigmoid", "softplus",
  "pow", "min", "max", "atan2"};
// clang-format on

static inline size_t operand_count(Operation op) {
  return op >= OP_NUMBER ? 0 : op >= OP_POW && op != OP_NEGATE ? 2 : 1;
}

static inline Partials operate(Operation op, double a, double b) {
  const double rest = (1 - a) * (1 + a);
  switch (op) {
  case OP_SIN: return unary(sin(a), cos(a), -sin(a));
  case OP_COS: return unary(cos(a), -sin(a), -cos(a));
  case OP_TAN: return unary(tan(a), 1 / square(cos(a)), 2 * tan(a) / square(cos(a)));
  case OP_ASIN: return unary(asin(a), 1 / sqrt(rest), a / (rest * sqrt(rest)));
  case OP_ACOS: return unary(acos(a), -1 / sqrt(rest), -a / (rest * sqrt(rest)));
  case OP_ATAN: return unary(atan(a), 1 / (1 + a * a), -2 * a / square(1 + a * a));
  case OP_SINH: return unary(sinh(a), cosh(a), sinh(a));
  case OP_COSH: return unary(cosh(a), sinh(a), cosh(a));
  case OP_TANH: return unary(tanh(a), pow(cosh(a), -2), -2 * tanh(a) * pow(cosh(a), -2));
  case OP_EXP: return unary(exp(a), exp(a), exp(a));
  case OP_LOG:
  case OP_LN: return logarithm(a, 1);
  case OP_LOG2: return logarithm(a, log(2));
  case OP_LOG10: return logarithm(a, log(10));
  case OP_SQRT: return unary(sqrt(a), 0.5 / sqrt(a), -0.25 / (a * sqrt(a)));
  case OP_CBRT: return unary(cbrt(a), pow(cbrt(a), -2) / 3, -2 * pow(cbrt(a), -5) / 9);
  case OP_ABS: return unary(fabs(a), (a > 0) - (a < 0), a == 0 ? NAN : 0);
  case OP_SIGN:
    return a == 0 ? unary(0, NAN, NAN) : unary(isnan(a) ? a : copysign(1, a), 0, 0);
  case OP_SIGMOID:
    return unary(sigmoid(a), sigmoid(a) * sigmoid(-a),
                 -tanh(a / 2) * sigmoid(a) * sigmoid(-a));
  case OP_SOFTPLUS: return unary(softplus(a), sigmoid(a), sigmoid(a) * sigmoid(-a));
  case OP_POW: return power(a, b);
  case OP_MIN: return larger_of(a, b, -1);
  case OP_MAX: return larger_of(a, b, 1);
  case OP_ATAN2: return angle_of(a, b);
  case OP_ADD: return (Partials){.value = a + b, .a = 1, .b = 1};
  case OP_SUBTRACT: return (Partials){.value = a - b, .a = 1, .b = -1};
  case OP_MULTIPLY: return (Partials){.value = a * b, .a = b, .b = a, .ab = 1};
  case OP_DIVIDE:
    return (Partials){a / b, 1 / b, 0, -a / b / b, -1 / b / b, 2 * a / b / b / b};
  default: return unary(-a, -1, 0);
  }
}

// ---- The machine

typedef struct {
  Operation op;
  double number; // the constant, or which variable
} Instruction;

typedef struct {
  const char *text;
  size_t dimension, length;
  const Variables *variables;
  Instruction *code;
  const double *factors; // if set, each step's result is multiplied by its own
} Formula;

// Each level of nesting leaves at most a sum, a product and an argument waiting.
enum { MAX_DEPTH = 3 * MAX_NESTING + 4 };

// With every call inlined, the compiler drops the derivatives that we don't use.
__attribute__((flatten)) static inline double plain_value(const Formula *f,
                                                          const double *theta) {
  static double stack[MAX_DEPTH];
  size_t depth = 0;
  double top = 0;
  for (size_t k = 0; k < f->length; k++) {
    const Instruction step = f->code[k];
    if (operand_count(step.op) == 0) {
      stack[depth++] = top;
      top = step.op == OP_NUMBER ? step.number : theta[(size_t)step.number];
    } else {
      const double first = operand_count(step.op) == 2 ? stack[--depth] : top;
      top = operate(step.op, first, top).value;
    }
    if (f->factors) top *= f->factors[k];
  }
  return top;
}

// A value with its derivatives in the variables that it depends on, whose bits are set in
// `uses`. Other entries are never read, so that ∞ × 0 can't spoil an unrelated one.
typedef struct {
  uint32_t uses;
  double value, first[MAX_DIMENSION], second[MAX_DIMENSION][MAX_DIMENSION];
} Jet;

static inline bool uses(const Jet *jet, size_t i) { return jet->uses >> i & 1; }

// One operand's share of the second derivative (i, j).
static inline double own_term(const Jet *u, double slope, double curvature, size_t i,
                              size_t j) {
  if (!uses(u, i) || !uses(u, j)) return 0;
  return slope * u->second[i][j] + curvature * u->first[i] * u->first[j];
}

static inline double cross_term(const Jet *a, const Jet *b, size_t i, size_t j) {
  return uses(a, i) && uses(b, j) ? a->first[i] * b->first[j] : 0;
}

static inline size_t first_in(uint32_t set) { return (size_t)__builtin_ctz(set); }

// The chain rule: replaces a by the operation's result, with derivatives up to `order`.
// Adding b to a long sum changes only the entries of b's variables, so we skip the rest.
static inline void chain(Jet *a, const Jet *b, Partials p, int order) {
  const uint32_t all = a->uses | b->uses;
  const uint32_t changed = p.a == 1 && p.aa == 0 && p.ab == 0 ? b->uses : all;
  for (uint32_t rows = order == 2 ? all : 0; rows; rows &= rows - 1) {
    const size_t i = first_in(rows);
    uint32_t columns = (changed >> i & 1 ? all : changed) & ((2U << i) - 1);
    for (; columns; columns &= columns - 1) {
      const size_t j = first_in(columns);
      a->second[i][j] =
          own_term(a, p.a, p.aa, i, j) + own_term(b, p.b, p.bb, i, j) +
          (p.ab == 0 ? 0 : p.ab * (cross_term(a, b, i, j) + cross_term(a, b, j, i)));
    }
  }
  for (uint32_t left = changed; left; left &= left - 1) {
    const size_t i = first_in(left);
    a->first[i] =
        (uses(a, i) ? p.a * a->first[i] : 0) + (uses(b, i) ? p.b * b->first[i] : 0);
  }
  a->uses = all;
  a->value = p.value;
}

static inline void load_jet(Jet *jet, Instruction step, const Vector *theta,
                            double factor) {
  jet->uses = 0;
  jet->value = step.number;
  if (step.op == OP_NUMBER) return;
  const size_t i = (size_t)step.number;
  jet->uses = 1U << i;
  jet->value = factor * theta->at[i];
  jet->first[i] = factor;
  jet->second[i][i] = 0;
}

static inline Partials scaled_partials(double t, Partials p) {
  return (Partials){t * p.value, t * p.a, t * p.aa, t * p.b, t * p.ab, t * p.bb};
}

// The order is 1 or 2. The result lasts until the next call. One thread at a time.
__attribute__((flatten)) static inline const Jet *
evaluate(const Formula *f, const Vector *theta, int order) {
  static Jet stack[MAX_DEPTH], no_operand;
  size_t depth = 0;
  for (size_t k = 0; k < f->length; k++) {
    const Instruction step = f->code[k];
    const double factor = f->factors ? f->factors[k] : 1;
    if (operand_count(step.op) == 0) {
      load_jet(&stack[depth++], step, theta, factor);
      continue;
    }
    const Jet *b = operand_count(step.op) == 2 ? &stack[--depth] : &no_operand;
    Jet *a = &stack[depth - 1];
    const bool fixed = step.op == OP_POW && !b->uses; // Then a may be negative.
    const Partials p =
        fixed ? fixed_power(a->value, b->value) : operate(step.op, a->value, b->value);
    chain(a, b, scaled_partials(factor, p), order);
  }
  return &stack[0];
}

// f(θ), which is NaN outside f's domain.
static inline double value_at(const Formula *f, Vector theta) {
  return plain_value(f, theta.at);
}

static inline Vector gradient_at(const Formula *f, Vector theta) {
  const Jet *jet = evaluate(f, &theta, 1);
  Vector g = zeros(theta.size);
  for (size_t i = 0; i < g.size; i++)
    g.at[i] = isnan(jet->value) ? NAN : uses(jet, i) ? jet->first[i] : 0;
  return g;
}

static inline Matrix hessian_at(const Formula *f, Vector theta) {
  const Jet *jet = evaluate(f, &theta, 2);
  Matrix h = zero_matrix(theta.size, theta.size);
  for (size_t i = 0; i < h.rows; i++)
    for (size_t j = 0; j <= i; j++)
      if (uses(jet, i) && uses(jet, j)) h.at[i][j] = h.at[j][i] = jet->second[i][j];
  return h;
}

#endif
