// Converged fits of linear, logistic and softmax models. Each minimizes
//
//     mean loss + λ/(2N) · Σ w²
//
// where the loss is (ŷ − y)²/2 or the cross-entropy, and biases are not penalized.
#ifndef DOWNHILL_FIT_H
#define DOWNHILL_FIT_H

#include "data/subsets.h"
#include "fit/model.h"

// ---- Choosing the method

// The multiplications in one of Newton's steps, or infinity if its Hessian is too big to
// keep.
static inline double newton_work(const FitProblem *problem) {
  const size_t size = free_outputs(problem) * problem->width;
  if (triangle_entries(size) > MOST_TRIANGLE_ENTRIES) return INFINITY;
  return (double)(problem->rows * problem->outputs) * square((double)size);
}

// Whether some weight's penalty is lost in rounding, so that the data alone must settle
// it.
static inline bool has_free_weight(const FitProblem *problem) {
  for (size_t i = 1; i < problem->width; i++)
    if (problem->factor[i] > 0 && problem->penalty[i] < 1e-16) return true;
  return problem->lambda == 0;
}

// A tall table's search starts from the fit to a sample of its rows. Returns whether it
// does.
static inline bool start_from_sample(Search *search) {
  const FitProblem *whole = search->problem;
  if (whole->task == REGRESSION || whole->rows < 5000 * whole->count) return false;
  const Examples rows = dealt_rows(whole->examples, whole->rows / 32);
  FitProblem sample = *whole;
  sample.examples = &rows;
  sample.rows = rows.rows;
  Search first = new_search(&sample);
  start_search(&first);
  const bool found =
      run_newton(&first) == FIT_CONVERGED &&
      array_peak(sample.count, first.now.theta) < 100; // so no margin is wild
  if (found) memcpy(search->next.theta, first.now.theta, sample.count * sizeof(double));
  free(first.step);
  free(first.hessian.packed);
  return found;
}

// A classifier's search starts from a `like` fit, with a greater penalty, if there is one.
static inline bool start_from_fit(Search *search, const Fit *like) {
  const FitProblem *problem = search->problem;
  if (!like || problem->task != TWO_CLASSES || like->status != FIT_CONVERGED ||
      like->lambda < problem->lambda || has_free_weight(problem))
    return false;
  double *theta = search->next.theta;
  theta[0] =
      like->biases[0] + array_dot(like->columns, like->weights, problem->centre + 1);
  for (size_t i = 1; i < problem->width; i++)
    if (problem->factor[i] > 0) theta[i] = like->weights[i - 1] / problem->factor[i];
  return true;
}

// L-BFGS does most of a large fit. With a free weight only Newton's method can prove that
// the minimum is reached, so it has the last word, unless it would take minutes for each
// step.
static inline FitStatus find_minimum(Search *search, const Fit *like, Solver *solver) {
  const FitProblem *problem = search->problem;
  const bool affordable = newton_work(problem) < 1e12,
             free_weight = has_free_weight(problem);
  const bool collinear = free_weight && affordable && hold_dependent_columns(problem);
  const bool warm = start_from_fit(search, like) || start_from_sample(search);
  start_search(search);
  FitStatus status = FIT_UNFINISHED;
  if (!affordable || (problem->task != REGRESSION && newton_work(problem) > 1e8)) {
    const double tolerance = problem->examples->pixels ? 1e-9
                             : free_weight             ? 1e-13
                                                       : 1e-20;
    *solver = BY_LBFGS;
    status = run_lbfgs(search, warm ? 0 : 4, free_weight ? 100 : 3000, tolerance);
    if (status == FIT_CONVERGED && free_weight) status = FIT_UNFINISHED;
  }
  if (status == FIT_UNFINISHED && affordable) status = run_newton(search);
  end_progress(&search->progress);
  return status == FIT_CONVERGED && collinear ? FIT_COLLINEAR : status;
}

// The column whose weight grows fastest along a direction.
static inline size_t fastest_column(const FitProblem *problem, const double *direction) {
  size_t fastest = 1;
  for (size_t at = 1; at < problem->count; at++)
    if (at % problem->width > 0 && fabs(direction[at]) > fabs(direction[fastest]))
      fastest = at;
  return fastest % problem->width - 1;
}

static inline void end_search(const Search *search, Fit *fit) {
  for (size_t c = 0; c < fit->outputs; c++)
    fit->biases[c] =
        read_weights(search->problem, search->now.theta + c * search->problem->width,
                     fit->weights + c * fit->columns);
  const size_t bytes = search->problem->count * sizeof(double);
  fit->approach = (Waypoint){memcpy(lasting(1, bytes), search->approach.theta, bytes),
                             search->approach.steps};
  fit->costs = search->costs;
  fit->cost = fit->costs.at[fit->costs.count - 1];
  free(search->step);
  free(search->problem->residuals);
}

static inline Fit solve_fit(const Examples *examples, Task task, size_t outputs,
                            double lambda, const Fit *like) {
  Fit fit = blank_fit(task, outputs, examples->columns, lambda);
  fit.problem = pose_problem(examples, task, outputs, lambda);
  Search search = new_search(&fit.problem);
  fit.status = find_minimum(&search, like, &fit.solver);
  // Beside a sentinel, margins that are tied to 12 digits may not be tied at all.
  if (fit.status == FIT_QUASI_SEPARABLE && find_far_value(examples, FAR_RATIO).found)
    fit.status = FIT_UNFINISHED;
  if (fit.status == FIT_QUASI_SEPARABLE)
    fit.runaway = fastest_column(&fit.problem, search.step);
  if (fit.status == FIT_UNFINISHED && may_have_no_minimum(&fit.problem))
    fit.runaway = separating_column(&fit.problem);
  if (fit.runaway < fit.columns) fit.status = FIT_QUASI_SEPARABLE;
  fit.hessian = search.hessian;
  keep(fit.hessian.packed);
  end_search(&search, &fit);
  return fit;
}

// ---- More columns than rows
//
// Let the rows of X be the examples less the first. The best weights lie in their span:
// any other part adds penalty and changes no difference of scores. If Xᵀ = QR, the rows
// of Rᵀ are the examples' coordinates in that span, and w = Qu has the length of u. So
// the fit needs only as many columns as there are rows, and it finds the shortest of
// equally good weights.

static inline const double *column_less_first(const Examples *examples, size_t i,
                                              double *column) {
  for (size_t j = 0; j < examples->rows; j++)
    column[j] = feature_at(examples, j, i) - feature_at(examples, 0, i);
  return column;
}

// w = Qu = XᵀR⁻¹u
static inline Fit lift_fit(const Examples *examples, const Triangle *r, Fit fit) {
  double *u = fit.weights, *column = allocate(r->size, sizeof *column);
  fit.columns = fit.runaway = examples->columns;
  fit.weights = lasting(fit.outputs * fit.columns, sizeof(double));
  fit.problem = (FitProblem){0};
  fit.hessian = (Triangle){0};
  for (size_t c = 0; c < fit.outputs; c++) solve_triangle(r, r->size, u + c * r->size);
  for (size_t i = 0; i < fit.columns; i++) {
    column_less_first(examples, i, column);
    for (size_t c = 0; c < fit.outputs; c++) {
      const double w = quick_dot(r->size, column, u + c * r->size);
      fit.weights[c * fit.columns + i] = w;
      fit.biases[c] -= w * feature_at(examples, 0, i);
    }
  }
  free(column);
  return fit;
}

// Factors Xᵀ into r, and returns the examples in the span's coordinates.
static inline Examples span_of(const Examples *examples, Triangle *r) {
  const size_t rows = examples->rows;
  Examples span = *examples;
  span.columns = rows;
  span.values = lasting(rows * rows, sizeof(double));
  double *column = lasting(rows, sizeof *column);
  *r = new_triangle(rows);
  for (size_t i = 0; i < examples->columns; i++)
    add_row(r, column_less_first(examples, i, column));
  finish_triangle(r);
  drop_dependent_columns(r, 1e-14);
  for (size_t k = 0; k < rows; k++)
    for (size_t j = k; j < rows; j++) span.values[j * rows + k] = triangle_row(r, k)[j];
  return span;
}

// ---- Fitting

enum { MOST_PARAMETERS = 2000000, MOST_SCORES = 250000000, MOST_SPAN_ROWS = 2048 };

// A fit for each of `count` penalties, soonest if they rise. `classes` matters only under
// MANY_CLASSES.
static inline Fit *fit_path(const Examples *examples, Task task, size_t classes,
                            size_t count, const double *lambdas) {
  const size_t rows = examples->rows, columns = examples->columns;
  const size_t outputs = task == MANY_CLASSES ? classes : 1;
  if (outputs * (columns + 1) > MOST_PARAMETERS || outputs * rows > MOST_SCORES)
    refuse(
        "%zu classes, %zu features and %zu rows pass the limit of %d coefficients or %d "
        "scores",
        outputs, columns, rows, MOST_PARAMETERS, MOST_SCORES);
  // The span mixes the columns, so there a file's sentinel would swamp them all.
  const bool wide = columns > rows && rows <= MOST_SPAN_ROWS &&
                    (lambdas[0] == 0 || columns >= MAX_DIMENSION) &&
                    !(examples->lines && find_far_value(examples, FAR_RATIO).found);
  Triangle r = {0};
  const Examples span = wide ? span_of(examples, &r) : (Examples){0};
  Fit *fits = lasting(count, sizeof *fits);
  for (size_t k = count; k-- > 0;)
    fits[k] = solve_fit(wide ? &span : examples, task, outputs, lambdas[k],
                        k + 1 < count ? &fits[k + 1] : NULL);
  for (size_t k = 0; wide && k < count; k++) fits[k] = lift_fit(examples, &r, fits[k]);
  free(r.packed);
  return fits;
}

static inline void refuse_far_value(const Dataset *data, const char *column, size_t row,
                                    double value) {
  refuse(
      "%s, line %zu: %s is %.15g, so far from the rest of its column that too few digits "
      "are left to fit them. If it stands for a missing value, write NA",
      data->train.path, line_of_row(&data->train, row), printable(column), value);
}

// The fit to a data set's training examples. Refuses a file where a sentinel defeats it.
static inline Fit *fit_model(const Dataset *data, double lambda) {
  const Examples *train = &data->train;
  const Examples targets = {.rows = train->rows, .columns = 1, .values = train->targets};
  FarValue far = find_far_value(&targets, 1e12);
  Fit *fit = fit_path(train, data->task, data->class_count, 1, &lambda);
  if (train->lines && far.found && fit->cost < square(1e-8 * train->targets[far.row]))
    refuse_far_value(data, data->target_name, far.row, train->targets[far.row]);
  if (train->lines && fit->status == FIT_UNFINISHED &&
      (far = find_far_value(train, FAR_RATIO)).found)
    refuse_far_value(
        data, data->feature_names[far.column], far.row,
        in_file_units(data, far.column, feature_at(train, far.row, far.column)));
  if (!isfinite(fit->cost)) refuse("the targets are too large: their squares overflow");
  return fit;
}

// ---- For lessons, whose vectors hold under MAX_DIMENSION features

// (1, x₁, x₂, ...) for example j.
static inline Vector one_and_features(const Examples *examples, size_t j) {
  Vector x = {examples->columns + 1, {1}};
  for (size_t i = 0; i < examples->columns; i++) x.at[i + 1] = feature_at(examples, j, i);
  return x;
}

// (b, w₁, w₂, ...) for one of a fit's outputs.
static inline Vector theta_of(const Fit *fit, size_t output) {
  Vector theta = {fit->columns + 1, {fit->biases[output]}};
  memcpy(theta.at + 1, fit->weights + output * fit->columns,
         fit->columns * sizeof(double));
  return theta;
}

// The most that a fit's terms can add up to in any score, or else their differences from
// another fit's.
static inline double largest_score(const Fit *fit, const Fit *other) {
  const FitProblem *problem = &fit->problem;
  double sum = 0;
  for (size_t c = 0; c < fit->outputs; c++) {
    const Vector theta =
        other ? minus(theta_of(fit, c), theta_of(other, c)) : theta_of(fit, c);
    for (size_t i = 0; i < theta.size; i++)
      if (problem->factor[i] > 0)
        sum += fabs(theta.at[i]) * (fabs(problem->centre[i]) + 1 / problem->factor[i]);
  }
  return sum;
}

// A lesson's plain formulas need a small table with a clear minimum: one whose scores
// don't round away the cost, and whose Hessian has no direction that is nearly flat.
static inline bool suits_lesson(const Fit *fit) {
  const FitProblem *problem = &fit->problem;
  if (!is_at_minimum(fit) || !fit->hessian.packed || fit->solver != BY_NEWTON ||
      fit->columns >= MAX_DIMENSION || fit->outputs > MAX_DIMENSION ||
      problem->rows > 100000)
    return false;
  bool clear = largest_score(fit, NULL) <
               1e5 * (fit->task == REGRESSION ? sqrt(fit->cost) : fit->cost);
  for (size_t k = 0; k < fit->hessian.size; k++) {
    const size_t i = k % problem->width;
    const double offset = 1 + fabs(problem->centre[i] * problem->factor[i]);
    clear &= problem->factor[i] == 0 ||
             square(triangle_row(&fit->hessian, k)[k]) > 1e-8 * offset;
  }
  return clear;
}

// Has a search go on from where a fit's last stretch began.
static inline void resume_approach(Search *search, const Fit *fit) {
  memcpy(search->next.theta, fit->approach.theta, fit->problem.count * sizeof(double));
  for (size_t k = 0; k < fit->approach.steps; k++) PUSH(search->costs, fit->costs.at[k]);
}

// Fits again, by Newton's method on a lesson's own cost and gradient: from θ = 0 or, with
// many rows, for the last stretch. Where the table doesn't suit a lesson, the result is
// the library's fit as it was.
static inline Fit fit_by_lesson(const Fit *reference, LessonObjective *objective) {
  Fit fit = *reference;
  if (!suits_lesson(reference)) return fit;
  fit.solver = BY_LESSON;
  fit.reference = memcpy(lasting(1, sizeof fit), reference, sizeof fit);
  fit.biases = lasting(fit.outputs, sizeof(double));
  fit.weights = lasting(fit.outputs * fit.columns, sizeof(double));
  fit.problem.residuals = allocate(fit.problem.rows * fit.outputs, sizeof(double));
  Search search = new_search(&fit.problem);
  search.objective = objective;
  if (fit.problem.rows > 1000) resume_approach(&search, reference);
  start_search(&search);
  run_newton(&search);
  free(search.hessian.packed);
  end_search(&search, &fit);
  return fit;
}

// How far a lesson's fit is from the library's: in its scores, plus in its cost, as
// shares.
static inline double lesson_error(const Fit *fit) {
  const Fit *reference = fit->reference;
  return largest_score(fit, reference) /
             (largest_score(reference, NULL) + sqrt(reference->cost)) +
         fabs(fit->cost / reference->cost - 1);
}

#endif
