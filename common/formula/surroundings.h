// What f does where its derivatives can't tell: all round a point, and far along a ray.
#ifndef DOWNHILL_SURROUNDINGS_H
#define DOWNHILL_SURROUNDINGS_H

#include "path.h"
#include "stationary.h"

// Slides a point down the much steeper axes, so that it follows a curved valley.
static inline Vector valley_floor(const LocalModel *m, Vector point, size_t axis) {
  const Formula *f = m->problem.f;
  const double *curvature = m->curvatures.at;
  const double steep = fmax(100 * fabs(curvature[axis]), 1e-6 * norm(m->curvatures));
  for (size_t round = 0; round < 8; round++)
    for (size_t j = axis + 1; j < point.size; j++) {
      if (curvature[j] <= steep) continue;
      const Vector u = row_of(&m->axes, j);
      const Vector next = along(point, -dot(gradient_at(f, point), u) / curvature[j], u);
      if (value_at(f, next) <= value_at(f, point)) point = next;
    }
  return point;
}

// Looks at the slope `radius` away, both ways along each axis and in random directions.
static inline Status status_at_radius(const LocalModel *m, double radius) {
  const size_t d = m->theta.size;
  Random random = {1};
  bool rises = false, falls = false;
  for (size_t k = 0; k < 2 * d + 32; k++) {
    const Vector u = k < 2 * d ? times(k % 2 ? -1 : 1, row_of(&m->axes, k / 2))
                               : random_direction(&random, d);
    Vector point = along(m->theta, radius, u);
    if (k < 2 * d) point = valley_floor(m, point, k / 2);
    Matrix outwards = zero_matrix(1, d);
    set_row(&outwards, 0, u);
    const double slope = significant_slopes(&m->problem, point, &outwards).at[0];
    rises |= slope > 0;
    falls |= slope < 0;
  }
  return falls ? (rises ? SADDLE : MAXIMUM) : rises ? CONVERGED : FLAT;
}

// The curvatures decide if they can. Otherwise f must rise all round at some radius.
static inline Status stationary_status(const LocalModel *m, Tolerance near) {
  const double size = near.share * fmax(norm(m->theta), near.least_size);
  const Vector mu = m->curvatures, error = error_bounds(m, size).curvatures;
  size_t rising = 0, falling = 0;
  for (size_t i = 0; i < mu.size; i++) {
    rising += mu.at[i] > error.at[i];
    falling += mu.at[i] < -error.at[i];
  }
  if (rising == mu.size) return CONVERGED;
  if (falling > 0) return falling == mu.size ? MAXIMUM : SADDLE;
  Status status = FLAT;
  double radius = fmax(8 * norm(model_step(m, DOWNHILL, size)), 1e-4 * size);
  while (radius <= 100 * size && status != CONVERGED) {
    const Status here = status_at_radius(m, radius);
    if (here == CONVERGED || status == FLAT) status = here;
    radius *= 4;
  }
  return status;
}

typedef enum { TURNS_UP, LEVELS_OFF, FALLS_FOR_EVER } Trend;

// Follows f along u by doublings. It falls for ever if its drops don't fade, as those of
// −log x don't and those of 1/x do. The edge of f's domain counts as a rise.
static inline Trend trend_along(const Formula *f, Vector theta, Vector u) {
  enum { DOUBLINGS = 200, RECENT = 4, EARLIER = 2 * RECENT, ENOUGH = 8 * RECENT };
  const double stride = 1e-6 * fmax(norm(theta), 1e-20) / norm(u);
  double lowest[DOUBLINGS] = {value_at(f, theta)};
  size_t n = 0; // the last doubling that lowered f
  for (size_t k = 1; k < DOUBLINGS; k++) {
    const Vector point = along(theta, ldexp(stride, (int)k), u);
    const double value = value_at(f, point), drop = lowest[k - 1] - value;
    const double error = error_up_to(f, &point, value, fabs(drop));
    if (drop > 1e100 * fmax(fabs(lowest[0]), 1e-50)) return FALLS_FOR_EVER;
    if (!isfinite(drop) && n > 0 && n + 1 < k) break; // overflow, after levelling off
    if (!isfinite(drop) || drop < -error) return TURNS_UP;
    if (drop > error) n = k;
    lowest[k] = drop > error ? value : lowest[k - 1];
  }
  const bool steady = n >= ENOUGH && 2 * (lowest[n - RECENT] - lowest[n]) >=
                                         lowest[n - EARLIER] - lowest[n - RECENT];
  const bool lasting =
      lowest[n / 2] - lowest[n] >= 0.75 * (lowest[n / 4] - lowest[n / 2]);
  return steady && lasting ? FALLS_FOR_EVER : LEVELS_OFF;
}

// Along Newton's step, or else straight downhill.
static inline Trend trend_ahead(const LocalModel *m) {
  const Formula *f = m->problem.f;
  const Trend ahead = trend_along(f, m->theta, model_step(m, DOWNHILL, 1e100));
  const Trend down = trend_along(f, m->theta, times(-1, gradient_at(f, m->theta)));
  return ahead > down ? ahead : down;
}

#endif
