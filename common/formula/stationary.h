// The test of stationarity, with or without constraints, and error bounds for the
// second-derivative test. Multiplying a formula by 10¹² moves no stationary point, so
// nothing here compares a slope or a curvature with a fixed number.
#ifndef DOWNHILL_STATIONARY_H
#define DOWNHILL_STATIONARY_H

#include "map.h"

typedef enum { A_MINIMUM, A_MAXIMUM, A_SADDLE, INCONCLUSIVE, NOT_STATIONARY } Kind;

static inline const char *kind_word(Kind kind) {
  static const char *const words[] = {"minimum", "maximum", "saddle", "inconclusive",
                                      "not stationary"};
  return words[kind];
}

typedef struct {
  const Formula *f;
  Map c; // constraint j is c.parts[j], and there are c.count of them
} ConstrainedProblem;

// f near θ, as one parabola along each axis of curvature that the constraints allow.
typedef struct {
  ConstrainedProblem problem;
  Vector theta, c;
  TangentSpace space;
  Matrix axes; // rows, by rising curvature
  Vector slopes, curvatures;
  bool smooth; // if not, the chain rule gave no Hessian, and the curvatures are zero
} LocalModel;

// The part of ∇f that lies along the constraints.
static inline Vector projected_gradient(const ConstrainedProblem *problem, Vector theta,
                                        Random *noise) {
  Vector g = gradient_at(perturbed(problem->f, noise), theta);
  double normals[MAX_DIMENSION * MAX_DIMENSION];
  for (size_t j = 0; j < problem->c.count; j++) {
    Vector u = gradient_at(perturbed(problem->c.parts[j], noise), theta);
    array_orthonormalize(u.size, u.at, j, normals);
    memcpy(normals + j * u.size, u.at, u.size * sizeof *normals);
    g = along(g, -dot(u, g), u);
  }
  return g;
}

// The slope along each of some axes, or zero where it may be only rounding.
static inline Vector significant_slopes(const ConstrainedProblem *problem, Vector theta,
                                        const Matrix *axes) {
  const Vector g = gradient_at(problem->f, theta);
  Vector slopes = apply(axes, g), bound = zeros(axes->rows);
  Random noise = {1};
  for (size_t k = 0; k < PERTURBED_COPIES; k++)
    raise_bound(&bound, slopes, apply(axes, projected_gradient(problem, theta, &noise)));
  for (size_t i = 0; i < slopes.size; i++) {
    for (size_t j = 0; j < g.size; j++)
      bound.at[i] += 16 * DBL_EPSILON * fabs(axes->at[i][j] * g.at[j]);
    if (fabs(slopes.at[i]) <= bound.at[i]) slopes.at[i] = 0;
  }
  return slopes;
}

// Makes `m` a model of its own problem at θ.
static inline void perturb_model(LocalModel *m, Vector theta, Random *noise) {
  const ConstrainedProblem *problem = &m->problem;
  m->theta = theta;
  m->c = zeros(problem->c.count);
  set_jacobian(&m->space.J, &problem->c, theta, noise);
  complete_space(&m->space);
  const Matrix *Z = &m->space.tangents;
  const Vector g = gradient_at(perturbed(problem->f, noise), theta);
  const Vector lambda = multipliers_for(&m->space, g);
  const Matrix H = hessian_at(perturbed(problem->f, noise), theta);
  Matrix sum = restricted(&H, Z);
  for (size_t j = 0; j < m->c.size; j++) {
    const Formula *c = perturbed(problem->c.parts[j], noise);
    m->c.at[j] = value_at(c, theta);
    const Matrix bend = hessian_at(c, theta);
    add_restricted(&sum, -lambda.at[j], &bend, Z);
  }
  m->smooth = isfinite(largest_entry(&sum));
  if (!m->smooth) sum = zero_matrix(Z->rows, Z->rows);
  const Eigen e = eigen(sum);
  m->axes.rows = Z->rows;
  m->axes.columns = Z->columns;
  for (size_t i = 0; i < Z->rows; i++)
    set_row(&m->axes, i, combine_rows(Z, row_of(&e.vectors, i)));
  m->slopes = apply(&m->axes, g);
  m->curvatures = e.values;
}

// Slopes and values of c that may be only rounding are zero in the moved model.
static inline void move_model(LocalModel *m, Vector theta) {
  perturb_model(m, theta, NULL);
  m->slopes = significant_slopes(&m->problem, theta, &m->axes);
  for (size_t j = 0; j < m->c.size; j++)
    if (is_rounded_zero(m->problem.c.parts[j], theta)) m->c.at[j] = 0;
}

static inline LocalModel local_model(const ConstrainedProblem *problem, Vector theta) {
  LocalModel m = {.problem = *problem};
  move_model(&m, theta);
  return m;
}

static inline LocalModel unconstrained_model(const Formula *f, Vector theta) {
  return local_model(&(ConstrainedProblem){.f = f}, theta);
}

static inline bool only_rounding_is_left(const LocalModel *m) {
  return norm(m->slopes) == 0 && norm(m->c) == 0;
}

typedef enum { TO_STATIONARY, DOWNHILL, UPHILL } Aim;

// Newton's step, going at most `longest` along any axis. Aimed downhill or uphill, it
// ignores the signs of the curvatures.
static inline Vector model_step(const LocalModel *m, Aim aim, double longest) {
  Vector lengths = zeros(m->slopes.size);
  for (size_t i = 0; i < lengths.size; i++) {
    const double slope = m->slopes.at[i], curvature = m->curvatures.at[i];
    const bool climbs = aim == TO_STATIONARY ? curvature < 0 : aim == UPHILL;
    if (slope == 0) continue;
    lengths.at[i] =
        (climbs ? slope : -slope) / fmax(fabs(curvature), fabs(slope) / longest);
  }
  return plus(step_across(&m->space, m->c), combine_rows(&m->axes, lengths));
}

// A coordinate may be off by `share` of its size, which counts as at least `least_size`.
typedef struct {
  double share, least_size;
} Tolerance;

static inline bool is_short(Vector step, Vector theta, Tolerance tolerance) {
  for (size_t i = 0; i < step.size; i++) {
    const double size = fmax(fabs(theta.at[i]), tolerance.least_size);
    if (!(fabs(step.at[i]) <= tolerance.share * size)) return false;
  }
  return true;
}

// Whether the slope along an axis keeps growing on both sides, out to `reach` of Newton's
// steps. It doesn't by a pole, on a tail, or halfway up a ripple.
static inline bool slope_keeps_growing(const LocalModel *m, size_t axis, double reach) {
  const Vector u = row_of(&m->axes, axis);
  const double step = m->slopes.at[axis] / m->curvatures.at[axis];
  for (int side = -1; side <= 1; side += 2) {
    double before = 0;
    for (int k = 4; ldexp(1, k) <= reach; k++) {
      const Vector point = along(m->theta, side * ldexp(step, k), u);
      const double slope = fabs(dot(u, projected_gradient(&m->problem, point, NULL)));
      if (slope <= 1.1 * before) return false;
      before = slope;
    }
  }
  return true;
}

// Newton's step is short beside θ, and short beside the distance over which f changes.
static inline bool is_stationary(const LocalModel *m, Tolerance tolerance) {
  if (!is_short(model_step(m, TO_STATIONARY, HUGE_VAL), m->theta, tolerance))
    return false;
  const double reach = fmin(10 / sqrt(tolerance.share), 1024);
  for (size_t i = 0; i < m->slopes.size; i++)
    if (m->slopes.at[i] != 0 && !slope_keeps_growing(m, i, reach)) return false;
  return true;
}

// Takes Newton's steps until only rounding is left, or 100 of them.
static inline LocalModel polished(LocalModel m) {
  for (size_t k = 0; k < 100 && !only_rounding_is_left(&m); k++) {
    const Vector next = plus(m.theta, model_step(&m, TO_STATIONARY, HUGE_VAL));
    if (!isfinite(norm(next)) || !isfinite(value_at(m.problem.f, next))) break;
    move_model(&m, next);
  }
  return m;
}

typedef struct {
  Vector curvatures, heights;
  double position;
} ErrorBounds;

// Besides its own rounding, a curvature was measured not quite at the stationary point:
// just right of 0, x³ would pass for a minimum. So each perturbed copy takes four times
// its own Newton step, forwards or back, and we see what changes. Where that step would
// be over `longest`, rounding hides the point, and the curvature tells us nothing.
static inline ErrorBounds error_bounds(const LocalModel *m, double longest) {
  ErrorBounds bounds = {zeros(m->slopes.size), zeros(m->c.size), 0};
  LocalModel copy = *m, moved = {.problem = m->problem};
  Random noise = {2};
  for (size_t k = 0; k < PERTURBED_COPIES; k++) {
    copy.slopes = apply(&m->axes, projected_gradient(&m->problem, m->theta, &noise));
    for (size_t j = 0; j < copy.c.size; j++)
      copy.c.at[j] =
          value_at(perturbed(m->problem.c.parts[j], &noise), m->theta) + DBL_MIN;
    for (size_t i = 0; i < m->slopes.size; i++)
      if (fabs(copy.slopes.at[i]) > fabs(m->curvatures.at[i]) * longest)
        bounds.curvatures.at[i] = HUGE_VAL;
    const Vector step = model_step(&copy, TO_STATIONARY, longest);
    perturb_model(&moved, along(m->theta, k % 2 ? 4 : -4, step), &noise);
    raise_bound(&bounds.curvatures, m->curvatures, moved.curvatures);
    raise_bound(&bounds.heights, m->space.heights, moved.space.heights);
    bounds.position = fmax(bounds.position, 16 * norm(step));
  }
  for (size_t i = 0; i < m->slopes.size; i++) bounds.curvatures.at[i] += DBL_MIN;
  return bounds;
}

#endif
