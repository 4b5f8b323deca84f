// A formula as a field, a curve or a slice, and the parabolas that model it.
#ifndef DOWNHILL_CURVES_H
#define DOWNHILL_CURVES_H

#include "../figure/axis.h"
#include "../problem.h"

// For a formula of two variables.
static inline double formula_field(const void *f, double x, double y) {
  return plain_value(f, (const double[]){x, y});
}

static inline Series formula_curve(const Formula *f, double left, double right) {
  enum { SAMPLES = 401 };
  Series curve = {0};
  for (size_t i = 0; i < SAMPLES; i++) {
    const double x = spaced(left, right, i, SAMPLES), y = value_at(f, VECTOR(x));
    if (i > 0) { // Lift the pen over a pole: the curve jumps against its slope there.
      const Point last = curve.at[curve.count - 1];
      if (gradient_at(f, VECTOR(x)).at[0] * (y - last.y) < 0 &&
          gradient_at(f, VECTOR(last.x)).at[0] * (y - last.y) < 0)
        add_gap(&curve);
    }
    add_point(&curve, x, y);
  }
  return curve;
}

// f(start + tp) for t from `low` to `high`.
static inline Series slice_of(Problem problem, Vector p, double low, double high) {
  Series slice = {0};
  for (size_t i = 0; i <= 300; i++) {
    const double t = spaced(low, high, i, 301);
    add_point(&slice, t, value_at(problem.f, along(problem.start, t, p)));
  }
  return slice;
}

// The parabola with this height, slope and curvature at 0, over the same range as a slice.
static inline Series model_of(Series slice, double height, double slope,
                              double curvature) {
  Series model = {0};
  for (const Point *p = slice.at; p < slice.at + slice.count; p++)
    add_point(&model, p->x, height + (slope + curvature * p->x / 2) * p->x);
  return model;
}

// The heights of most of a curve: a pole or a steep wall is left to run off the panel.
static inline Extent usual_heights(Series curve) {
  double *heights = lasting(curve.count, sizeof *heights);
  size_t count = 0;
  for (size_t i = 0; i < curve.count; i++)
    if (fabs(curve.at[i].y) < 1e300) heights[count++] = curve.at[i].y;
  if (count == 0) return NO_EXTENT;
  qsort(heights, count, sizeof *heights, compare_doubles);
  const double low = heights[count / 8], high = heights[count - 1 - count / 8];
  return (Extent){fmax(heights[0], low - (high - low)),
                  fmin(heights[count - 1], high + (high - low))};
}

// −g at the start, or the first axis where g is zero, with length 1.
static inline Vector downhill_from(Problem problem) {
  const Vector g = gradient_at(problem.f, problem.start);
  return norm(g) > 0 ? times(-1 / norm(g), g) : unit(g.size, 0);
}

#endif
