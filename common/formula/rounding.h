// How much of a computed number is rounding. We find out by experiment: evaluate copies
// of the formula that round differently, and see how far the answers scatter.
#ifndef DOWNHILL_ROUNDING_H
#define DOWNHILL_ROUNDING_H

#include "formula.h"

enum { PERTURBED_COPIES = 8 };

// A copy of f in which each result is off by a few units in its last place, or f itself
// if `noise` is NULL. Constants stay as they are, so that whole exponents stay whole. The
// copy lasts until the next call.
static inline const Formula *perturbed(const Formula *f, Random *noise) {
  if (!noise) return f;
  static Formula copy;
  static double *factors;
  static bool varies[MAX_DEPTH];
  factors = resize(factors, f->length, sizeof *factors);
  for (size_t k = 0, depth = 0; k < f->length; k++) {
    bool variable = f->code[k].op == OP_VARIABLE;
    for (size_t i = 0; i < operand_count(f->code[k].op); i++) variable |= varies[--depth];
    varies[depth++] = variable;
    factors[k] = variable ? 1 + random_between(noise, -8, 8) * DBL_EPSILON : 1;
  }
  copy = *f;
  copy.factors = factors;
  return &copy;
}

// Raises each error bound to twice the gap between two answers, where that is a number.
static inline void raise_bound(Vector *bound, Vector a, Vector b) {
  for (size_t i = 0; i < bound->size; i++)
    bound->at[i] = fmax(bound->at[i], 2 * fabs(a.at[i] - b.at[i]));
}

// A bound on the rounding in f(θ), which is `value`. It may stop once that is `enough`.
static inline double error_up_to(const Formula *f, const Vector *theta, double value,
                                 double enough) {
  Random noise = {1};
  double bound = DBL_MIN;
  for (size_t k = 0; k < PERTURBED_COPIES && bound < enough; k++)
    bound = fmax(bound, 2 * fabs(plain_value(perturbed(f, &noise), theta->at) - value));
  return bound;
}

static inline double value_error(const Formula *f, Vector theta) {
  return error_up_to(f, &theta, value_at(f, theta), HUGE_VAL);
}

static inline bool is_rounded_zero(const Formula *f, Vector theta) {
  const double value = value_at(f, theta);
  return isfinite(value) && fabs(value) <= error_up_to(f, &theta, value, fabs(value));
}

#endif
