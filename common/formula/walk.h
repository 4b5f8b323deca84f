// A careful walk downhill or uphill that keeps to the constraints. Searches and figures
// use it; the methods that the chapters teach never do.
#ifndef DOWNHILL_WALK_H
#define DOWNHILL_WALK_H

#include "path.h"
#include "stationary.h"

// Moves θ onto the constraints, if they are close enough to look nearly straight.
static inline bool project(const Map *c, Vector *theta) {
  Vector point = *theta;
  TangentSpace space;
  for (double before = HUGE_VAL; c->count > 0;) {
    set_jacobian(&space.J, c, point, NULL);
    complete_space(&space);
    const Vector step = step_across(&space, image_of(c, point));
    if (!(norm(step) < 0.6 * before) || norm(step) == 0) break;
    point = plus(point, step);
    before = norm(step);
  }
  for (size_t j = 0; j < c->count; j++)
    if (!is_rounded_zero(c->parts[j], point)) return false;
  *theta = point;
  return true;
}

// Shortens the step until it gains something, and takes it. False if it never does.
static inline bool step_along(const Map *c, Path *path, Aim aim, Vector step) {
  const Vector here = last_point(path);
  for (int cuts = 0; cuts < 25; cuts++, step = times(0.25, step)) {
    Vector trial = plus(here, step);
    if (distance(trial, here) == 0) break;
    if (!project(c, &trial)) continue;
    const double rise = value_at(path->f, trial) - last_loss(path);
    if (aim == UPHILL ? rise > 0 : rise < 0) return step_to(path, trial);
    if (fabs(rise) <= 4 * DBL_EPSILON * fabs(last_loss(path)) && cuts > 1) break;
  }
  return false;
}

// From a point on the constraints, by Newton's steps within a trust radius.
static inline Path walk(const ConstrainedProblem *problem, Vector start, Aim aim) {
  Path path = begin_path(problem->f, start);
  double radius = fmax(norm(start), 1);
  LocalModel m = {.problem = *problem};
  while (steps_of(&path) < 200) {
    move_model(&m, last_point(&path));
    if (!step_along(&problem->c, &path, aim, model_step(&m, aim, radius))) break;
    radius = 4 * norm(step_of(&path, steps_of(&path) - 1));
  }
  return path;
}

#endif
