// The search for a fit's minimum: damped Newton, after L-BFGS where the problem is large.
#ifndef DOWNHILL_FIT_SEARCH_H
#define DOWNHILL_FIT_SEARCH_H

#include "../core/progress.h"
#include "degeneracy.h"

typedef enum {
  FIT_CONVERGED,
  FIT_COLLINEAR,       // at a minimum, but one of many
  FIT_SEPARABLE,       // no minimum: every example can be classified rightly
  FIT_QUASI_SEPARABLE, // no minimum: some can, at no cost to the rest
  FIT_UNFINISHED
} FitStatus;

typedef struct {
  double *at;
  size_t count;
} Costs;

typedef struct {
  double *theta;
  size_t steps; // that led there
} Waypoint;

// A lesson's own code for a fit. It returns the mean cost at θ, and writes its gradient.
// Both have a vector (b, w₁, w₂, ...) for each output, in the units of the examples.
typedef double LessonObjective(const FitProblem *problem, const Vector *theta, Vector *g);

typedef struct {
  const FitProblem *problem;
  LessonObjective *objective; // if set, it has the last word on the cost and gradient
  Trial now, next;
  double *step; // before damping; under FIT_QUASI_SEPARABLE, the direction that separates
  double decrement;  // −g·step: near the minimum, twice the cost still to be shed
  Triangle hessian;  // Newton's latest
  Costs costs;       // the mean cost, at the start and after each step
  Waypoint approach; // Newton's last θ from which the cost still clearly fell
  Progress progress;
} Search;

static inline bool may_have_no_minimum(const FitProblem *problem) {
  return problem->lambda == 0 && problem->task != REGRESSION;
}

static inline void ask_lesson(const FitProblem *problem, LessonObjective *objective,
                              Trial *trial) {
  const size_t width = problem->width;
  Vector theta[MAX_DIMENSION], g[MAX_DIMENSION];
  for (size_t c = 0; c < problem->outputs; c++) {
    theta[c] = g[c] = zeros(width);
    theta[c].at[0] = read_weights(problem, trial->theta + c * width, theta[c].at + 1);
  }
  const double N = (double)problem->rows;
  trial->cost = N * objective(problem, theta, g);
  for (size_t c = 0; c < problem->outputs; c++)
    for (size_t i = 0; i < width; i++)
      trial->gradient[c * width + i] =
          N * (g[c].at[i] - problem->centre[i] * g[c].at[0]) * problem->factor[i];
}

static inline void try_next(Search *search) {
  sweep(search->problem, &search->next);
  if (search->objective) ask_lesson(search->problem, search->objective, &search->next);
}

// Moves on to `next`, which gets the trial that we leave. Progress is in digits of the
// cost.
static inline void accept_next(Search *search) {
  const Trial left = search->now;
  search->now = search->next;
  search->next = left;
  PUSH(search->costs, search->now.cost / (double)search->problem->rows);
  const double digits = log10(search->now.cost / search->decrement);
  show_progress(&search->progress,
                isfinite(digits) ? (size_t)fmin(fmax(digits, 1), 19) : 0);
}

// The caller frees `step` and the Hessian.
static inline Search new_search(const FitProblem *problem) {
  const size_t n = problem->count;
  double *step = allocate(6 * n, sizeof *step);
  return (Search){.problem = problem,
                  .now = {step + n, .gradient = step + 2 * n},
                  .next = {step + 3 * n, .gradient = step + 4 * n},
                  .step = step,
                  .approach = {step + 5 * n, 0},
                  .progress = begin_progress("Fitting, in digits", 20)};
}

// Starts from the θ in `next`, which is 0 unless the caller has set it.
static inline void start_search(Search *search) {
  try_next(search);
  accept_next(search);
}

// Backtracking: halves the step until the cost falls enough, and takes it. Near the
// minimum, rounding hides the fall long before it hides the slope, so there the slope
// decides. Returns the share of the step that was taken, which is 0 if none would do.
static inline double take_damped_step(Search *search) {
  enum { MOST_HALVINGS = 60 };
  const size_t n = search->problem->count;
  const double cost = search->now.cost, decrement = search->decrement;
  for (int halvings = 0; halvings < MOST_HALVINGS && isfinite(decrement); halvings++) {
    const double rate = ldexp(1, -halvings);
    memcpy(search->next.theta, search->now.theta, n * sizeof(double));
    array_add(n, search->next.theta, rate, search->step);
    try_next(search);
    const double fall = cost - search->next.cost;
    const double slope = quick_dot(n, search->next.gradient, search->step);
    if (fabs(fall) <= 1e-9 * cost ? slope <= 0.8 * decrement + 1e-24 * cost
                                  : fall > 1e-4 * rate * decrement) {
      accept_next(search);
      return rate;
    }
  }
  return 0;
}

// ---- Newton's method

// Writes −H⁻¹g to `step`, and returns the decrement g·H⁻¹g.
static inline double divide_by_hessian(const Search *search, const double *g,
                                       double *step) {
  const Triangle *r = &search->hessian;
  const size_t first = first_free(search->problem);
  memset(step, 0, search->problem->count * sizeof *step);
  array_add(r->size, step + first, -1, g + first);
  solve_transposed(r, step + first);
  const double decrement = quick_dot(r->size, step + first, step + first);
  solve_triangle(r, r->size, step + first);
  centre_classes(search->problem, step);
  return decrement;
}

// The gradient, with the error that rounding may have left in it.
static inline void blur_gradient(const Search *search, double *g) {
  const FitProblem *problem = search->problem;
  const Triangle *r = &search->hessian;
  memcpy(g, search->now.gradient, problem->count * sizeof *g);
  Random random = {1};
  for (size_t k = 0; k < r->size; k++) {
    double length = 0;
    for (size_t i = 0; i <= k; i++) length = hypot(length, triangle_row(r, i)[k]);
    g[first_free(problem) + k] +=
        random_normal(&random) * DBL_EPSILON * sqrt(search->now.cost) * length;
  }
}

// How much Newton's step, or the rounding in it, could change the model's answers. For a
// classifier that is the largest change to a margin that still has a cost, or to θ as a
// share of itself. If this is under 1, a minimum exists. A small gradient proves no such
// thing: a sentinel can hide the slope of all the other examples.
static inline double size_of_step(const Search *search) {
  const FitProblem *problem = search->problem;
  double *g = search->next.gradient, *step = search->next.theta;
  blur_gradient(search, g);
  const double decrement = divide_by_hessian(search, g, step);
  if (problem->task == REGRESSION) // an exact fit's cost is itself only rounding
    return sqrt(decrement /
                (search->now.cost + 1e-12 * search->costs.at[0] * (double)problem->rows +
                 DBL_MIN));
  const size_t count = problem->rows * problem->outputs;
  double *changes = margins_along(problem, step);
  for (size_t at = 0; at < count; at++)
    if (problem->residuals[at] == 0) changes[at] = 0;
  const double size = array_peak(count, changes);
  free(changes);
  const double theta = fmax(1, array_peak(problem->count, search->now.theta));
  return isnan(size) ? size : fmax(size, array_peak(problem->count, step) / theta);
}

// Where there is no minimum, the margins that separate grow by about 1 with every step.
// So the step is nearly a direction that separates, and in the end so is θ. Leaves one in
// `step`.
static inline bool find_separation(Search *search, double size) {
  const FitProblem *problem = search->problem;
  const size_t bytes = problem->count * sizeof(double);
  const double wide_margin = 15, small_residual = exp(-wide_margin);
  bool some_sure = false;
  for (size_t at = 0; at < problem->rows * problem->outputs; at++)
    some_sure |= fabs(problem->residuals[at]) <= small_residual;
  double *v = search->next.theta;
  const bool found =
      (size > 0.5 && mend_to_separate(problem, 0.5, memcpy(v, search->step, bytes))) ||
      (some_sure &&
       mend_to_separate(problem, wide_margin, memcpy(v, search->now.theta, bytes)));
  if (found) memcpy(search->step, v, bytes);
  return found;
}

// A small step proves nothing if rounding has swamped some direction of the Hessian.
static inline bool has_full_rank(const Search *search) {
  size_t moving = 0;
  for (size_t i = 0; i < search->problem->width; i++)
    moving += search->problem->factor[i] > 0;
  return drop_dependent_columns(&search->hessian, 1e-14) ==
         moving * free_outputs(search->problem);
}

static inline void mark_approach(Search *search) {
  memcpy(search->approach.theta, search->now.theta,
         search->problem->count * sizeof(double));
  search->approach.steps = search->costs.count - 1;
}

// Steps shrink quadratically, until they are negligible or are only rounding error.
static inline FitStatus run_newton(Search *search) {
  enum { MOST_STEPS = 300 };
  const FitProblem *problem = search->problem;
  const bool linear = problem->task == REGRESSION;
  double last_size = INFINITY;
  for (size_t k = 0; k < MOST_STEPS; k++) {
    if (may_have_no_minimum(problem) && search->now.mistakes == 0) return FIT_SEPARABLE;
    if (k == 0 || !linear) {
      free(search->hessian.packed);
      search->hessian = factor_rows(problem, (RowChoice){0});
    }
    search->decrement = divide_by_hessian(search, search->now.gradient, search->step);
    const bool level = search->decrement <= 1e-9 * search->now.cost;
    if (!level) mark_approach(search);
    const double size = level || linear ? size_of_step(search) : (double)INFINITY;
    if (level && may_have_no_minimum(problem) && find_separation(search, size))
      return FIT_QUASI_SEPARABLE;
    const bool stuck = take_damped_step(search) == 0;
    if (size <= (stuck || size >= last_size ? 1e-4 : 1e-6))
      return has_full_rank(search) ? FIT_CONVERGED : FIT_UNFINISHED;
    if (stuck) break;
    last_size = size;
  }
  return FIT_UNFINISHED;
}

// ---- L-BFGS: Newton's step with a rough Hessian, corrected by what the last steps showed

enum { REMEMBERED_STEPS = 20 };

typedef struct {
  Triangle *blocks; // the rough Hessian: one for each output, or NULL for the identity
  double scale;     // of its inverse
  size_t count;     // of steps seen; step k is kept in row k % REMEMBERED_STEPS
  double *s, *y;    // the changes in θ and in the gradient
} History;

static inline void forget_blocks(const FitProblem *problem, const History *history) {
  for (size_t c = 0; history->blocks && c < problem->outputs; c++)
    free(history->blocks[c].packed);
  free(history->blocks);
}

// A loss is nearly straight where its prediction is sure, and a step may then be far too
// long. So the blocks are damped, in proportion to the cost that is still to be shed.
static inline void renew_blocks(const Search *search, History *history) {
  const FitProblem *problem = search->problem;
  if (problem->outputs * triangle_entries(problem->width) > MOST_TRIANGLE_ENTRIES) return;
  const double damping =
      0.001 * fmin(search->decrement, search->now.cost) / (double)problem->rows;
  forget_blocks(problem, history);
  history->blocks = allocate(problem->outputs, sizeof(Triangle));
  history->scale = 1;
  OMP(parallel for schedule(dynamic))
  for (size_t c = 0; c < problem->outputs; c++)
    history->blocks[c] = sketch_block(problem, c, damping);
}

static inline void divide_by_blocks(const FitProblem *problem, const History *history,
                                    double *v) {
  for (size_t c = 0; history->blocks && c < problem->outputs; c++) {
    solve_transposed(&history->blocks[c], v + c * problem->width);
    solve_triangle(&history->blocks[c], problem->width, v + c * problem->width);
  }
  centre_classes(problem, v);
}

// Nocedal's two loops: back through the steps, and forward again.
static inline void find_lbfgs_step(Search *search, const History *history) {
  const size_t n = search->problem->count,
               kept = smaller(history->count, REMEMBERED_STEPS);
  double *p = search->step, amounts[REMEMBERED_STEPS];
  for (size_t at = 0; at < n; at++) p[at] = -search->now.gradient[at];
  for (size_t age = 0; age < kept; age++) {
    const size_t row = (history->count - 1 - age) % REMEMBERED_STEPS * n;
    amounts[age] = quick_dot(n, history->s + row, p);
    array_add(n, p, -amounts[age], history->y + row);
  }
  divide_by_blocks(search->problem, history, p);
  for (size_t at = 0; at < n; at++) p[at] *= history->scale;
  for (size_t age = kept; age-- > 0;) {
    const size_t row = (history->count - 1 - age) % REMEMBERED_STEPS * n;
    array_add(n, p, amounts[age] - quick_dot(n, history->y + row, p), history->s + row);
  }
  search->decrement = -quick_dot(n, search->now.gradient, p);
}

// Keeps the latest step, scaled so that s·y = 1, and matches the rough Hessian's size to
// it.
static inline void remember_step(Search *search, History *history, double rate) {
  const size_t n = search->problem->count, row = history->count % REMEMBERED_STEPS * n;
  double *s = history->s + row, *y = history->y + row, *change = search->next.gradient;
  for (size_t at = 0; at < n; at++) change[at] = search->now.gradient[at] - change[at];
  const double product = rate * quick_dot(n, search->step, change);
  if (!(product > 0)) return;
  for (size_t at = 0; at < n; at++) {
    s[at] = rate * search->step[at] / sqrt(product);
    change[at] = y[at] = change[at] / sqrt(product);
  }
  divide_by_blocks(search->problem, history, change);
  history->scale = 1 / quick_dot(n, y, change);
  history->count++;
}

// Stops when the decrement is `tolerance` times the cost. The curvature changes less and
// less, so the blocks are renewed ever more rarely.
static inline FitStatus run_lbfgs(Search *search, size_t first_renewal, size_t most_steps,
                                  double tolerance) {
  const FitProblem *problem = search->problem;
  const size_t room = REMEMBERED_STEPS * problem->count;
  double *rows = allocate(2 * room, sizeof *rows);
  History history = {.scale = 1 / (double)problem->rows, .s = rows, .y = rows + room};
  FitStatus status = FIT_UNFINISHED;
  for (size_t k = 0, renewal = first_renewal; k < most_steps && status == FIT_UNFINISHED;
       k++) {
    if (k == renewal) renew_blocks(search, &history);
    if (k == renewal) renewal = 4 * larger(k, 4);
    find_lbfgs_step(search, &history);
    const double rate = take_damped_step(search);
    if (may_have_no_minimum(problem) && search->now.mistakes == 0) status = FIT_SEPARABLE;
    else if (k >= first_renewal && search->decrement <= tolerance * search->now.cost)
      status = FIT_CONVERGED;
    if (rate == 0) break;
    remember_step(search, &history, rate);
  }
  forget_blocks(problem, &history);
  free(rows);
  return status;
}

#endif
