// A fit in the solver's own coordinates, and the sweep over its examples that gives the
// cost and its gradient. Each column is shifted and scaled to lie between −1 and 1,
// whatever its units. The penalty is rescaled to match, so the minimum is the same.
#ifndef DOWNHILL_FIT_PROBLEM_H
#define DOWNHILL_FIT_PROBLEM_H

#include "../numerics.h"
#include "columns.h"

// θ has a run of `width` numbers for each output: the bias, then the weights. `centre`,
// `factor` and `penalty` are one such run each. Column i is (x − centre[i]) · factor[i],
// where x is 1 for the bias. A factor of 0 holds that parameter at 0. Pixels have the
// centre 0.
typedef struct {
  const Examples *examples;
  Task task;
  double lambda;
  size_t rows, width, outputs, count; // count = width · outputs
  double *centre, *factor, *penalty;
  double *residuals; // ŷ − y at the latest sweep, rows × outputs; the caller frees it

  // Most of a picture is dark. Row j's other coordinates, with the bias at full brightness,
  // are lit[lit_before[j]] onward, each as position · 256 + level.
  uint32_t *lit;
  size_t *lit_before;
} FitProblem;

static inline void list_lit_pixels(FitProblem *problem) {
  const size_t columns = problem->width - 1;
  const uint8_t *pixel = problem->examples->pixels;
  size_t count = problem->rows + 1;
  for (size_t at = 0; at < problem->rows * columns; at++) count += pixel[at] != 0;
  uint32_t *lit = problem->lit = lasting(count, sizeof *lit);
  problem->lit_before = lasting(problem->rows + 1, sizeof(size_t));
  for (size_t j = 0; j < problem->rows; j++) {
    *lit++ = 255;
    for (uint32_t i = 1; i <= columns; i++, lit += *pixel++ != 0) *lit = i << 8 | *pixel;
    problem->lit_before[j + 1] = (size_t)(lit - problem->lit);
  }
}

static inline FitProblem pose_problem(const Examples *examples, Task task, size_t outputs,
                                      double lambda) {
  const size_t width = examples->columns + 1;
  double *runs = lasting(3 * width, sizeof *runs);
  FitProblem problem = {.examples = examples,
                        .task = task,
                        .lambda = lambda,
                        .rows = examples->rows,
                        .width = width,
                        .outputs = outputs,
                        .count = width * outputs,
                        .centre = runs,
                        .factor = runs + width,
                        .penalty = runs + 2 * width,
                        .residuals = allocate(examples->rows * outputs, sizeof *runs)};
  const Ranges ranges = column_ranges(examples, 1);
  problem.factor[0] = 1;
  for (size_t i = 1; i < width; i++) {
    const double low = ranges.low[i - 1], high = ranges.high[i - 1];
    if (examples->values) problem.centre[i] = nearest_to_zero(low, high);
    if (is_only_rounding(low, high - low)) continue;
    const double reach = fmax(high - problem.centre[i], problem.centre[i] - low);
    problem.factor[i] = 1 / fmax(hypot(reach, sqrt(lambda)), DBL_MIN);
    problem.penalty[i] = square(sqrt(lambda) * problem.factor[i]);
  }
  free(ranges.low);
  if (examples->pixels && outputs > 1) list_lit_pixels(&problem);
  return problem;
}

// Writes example j's `width` coordinates.
static inline void load_example(const FitProblem *problem, size_t j, double *restrict x) {
  const size_t columns = problem->width - 1;
  const double *centre = problem->centre + 1, *factor = problem->factor + 1;
  const Examples *examples = problem->examples;
  *x++ = 1;
  if (examples->values)
    for (size_t i = 0; i < columns; i++)
      x[i] = (examples->values[j * columns + i] - centre[i]) * factor[i];
  else
    for (size_t i = 0; i < columns; i++)
      x[i] = examples->pixels[j * columns + i] * (1.0 / 255) * factor[i];
}

// Writes the weights that one run of θ stands for, and returns the bias.
static inline double read_weights(const FitProblem *problem, const double *theta,
                                  double *w) {
  for (size_t i = 1; i < problem->width; i++) w[i - 1] = theta[i] * problem->factor[i];
  return theta[0] - array_dot(problem->width - 1, w, problem->centre + 1);
}

// Adding one number to every class's score changes nothing. Of all the θ that differ only
// so, we keep to the one that sums to 0 over the classes: it has the least penalty.
static inline void centre_classes(const FitProblem *problem, double *theta) {
  for (size_t i = 0; problem->outputs > 1 && i < problem->width; i++) {
    double sum = 0;
    for (size_t at = i; at < problem->count; at += problem->width) sum += theta[at];
    for (size_t at = i; at < problem->count; at += problem->width)
      theta[at] -= sum / (double)problem->outputs;
  }
}

// ---- One example's loss

// A θ that has been tried.
typedef struct {
  double *theta, *gradient;
  double cost;     // N times the cost that chapters report
  size_t mistakes; // examples whose own class does not lead the rest by a margin of 1
  double unbooked; // during a sweep, the cost is short by log(1 + this)
} Trial;

// Books the loss of an example whose own class leads by `margin`. Returns the probability
// left for the other classes, to every digit even where that is tiny. Logarithms are
// slow, so we multiply many of the (1 + odds) together, and take one of the product.
static inline double add_cross_entropy(Trial *trial, double margin) {
  const double odds = exp(-fabs(margin));
  trial->cost += (fabs(margin) - margin) / 2;
  trial->unbooked += odds * (1 + trial->unbooked);
  if (trial->unbooked > 1e100) {
    trial->cost += log1p(trial->unbooked);
    trial->unbooked = 0;
  }
  trial->mistakes += margin < 1;
  return (odds + (margin < 0) * (1 - odds)) / (1 + odds);
}

// Sets the example's own class against all its rivals together, who then share the rest.
static inline void add_softmax_loss(Trial *trial, size_t classes, size_t own, double *z) {
  const double own_score = z[own];
  double best = z[own] = -INFINITY, rivals = 0;
  for (size_t c = 0; c < classes; c++) best = z[c] > best ? z[c] : best;
  for (size_t c = 0; c < classes; c++) rivals += z[c] = c == own ? 0 : exp(z[c] - best);
  const double rest = add_cross_entropy(trial, own_score - best - log(rivals));
  for (size_t c = 0; c < classes; c++) z[c] *= rest / rivals;
  z[own] = -rest;
}

// Books example j's loss, and turns its scores z into its residuals ŷ − y.
static inline void add_loss(const FitProblem *problem, Trial *trial, size_t j,
                            double *z) {
  const double y = problem->examples->targets[j], side = 2 * y - 1;
  if (problem->task == REGRESSION) trial->cost += square(*z -= y) / 2;
  else if (problem->outputs == 1) *z = -side * add_cross_entropy(trial, side * *z);
  else add_softmax_loss(trial, problem->outputs, problem->examples->classes[j], z);
}

// ---- The sweep

// Work is cut into parts by its size alone, so sums are the same at any thread count.
enum { MOST_PARTS = 8 };

static inline size_t parts_for(size_t multiplications) {
  return multiplications > 250000 ? MOST_PARTS : 1;
}

// Each row goes through one stage before any goes through the next, so that their work
// overlaps.
static inline Trial sweep_one_output(const FitProblem *problem, Trial part, size_t first,
                                     size_t end) {
  enum { BATCH = 16 };
  const size_t width = problem->width;
  double *x = allocate(BATCH * width, sizeof *x);
  for (size_t j = first; j < end; j += BATCH) {
    const size_t rows = smaller(BATCH, end - j);
    double *z = problem->residuals + j;
    for (size_t r = 0; r < rows; r++) load_example(problem, j + r, x + r * width);
    for (size_t r = 0; r < rows; r++) z[r] = quick_dot(width, x + r * width, part.theta);
    for (size_t r = 0; r < rows; r++) add_loss(problem, &part, j + r, z + r);
    for (size_t r = 0; r < rows; r++)
      array_add(width, part.gradient, z[r], x + r * width);
  }
  free(x);
  return part;
}

// One column's numbers for several classes, side by side so that they are handled at
// once.
enum { TILE_CLASSES = 12 };
typedef struct {
  double at[TILE_CLASSES];
} ClassTile;

static inline void add_tile(ClassTile *restrict sum, double amount,
                            const ClassTile *restrict tile) {
  OMP(simd)
  for (size_t k = 0; k < TILE_CLASSES; k++) sum->at[k] += amount * tile->at[k];
}

// Lists the coordinates of example j that count, and their values x. Returns how many.
static inline size_t list_terms(const FitProblem *problem, size_t j,
                                size_t *restrict used, double *restrict x) {
  if (!problem->lit) {
    for (size_t i = 0; i < problem->width; i++) used[i] = i;
    load_example(problem, j, x);
    return problem->width;
  }
  const size_t start = problem->lit_before[j], count = problem->lit_before[j + 1] - start;
  for (size_t u = 0; u < count; u++) {
    used[u] = problem->lit[start + u] >> 8;
    x[u] = (problem->lit[start + u] & 255) * (1.0 / 255) * problem->factor[used[u]];
  }
  return count;
}

static inline Trial sweep_classes(const FitProblem *problem, Trial part, size_t first,
                                  size_t end) {
  const size_t width = problem->width, classes = problem->outputs;
  const size_t tiles = (classes + TILE_CLASSES - 1) / TILE_CLASSES;
  ClassTile *weights = allocate(tiles * (2 * width + 1), sizeof *weights);
  ClassTile *sums = weights + tiles * width, *z = sums + tiles * width;
  double *x = allocate(width, sizeof *x);
  size_t *used = allocate(width, sizeof *used);
  for (size_t c = 0; c < classes; c++)
    for (size_t i = 0; i < width; i++)
      weights[c / TILE_CLASSES * width + i].at[c % TILE_CLASSES] =
          part.theta[c * width + i];
  for (size_t j = first; j < end; j++) {
    const size_t count = list_terms(problem, j, used, x);
    for (size_t t = 0; t < tiles; t++) {
      ClassTile score = {0};
      for (size_t u = 0; u < count; u++)
        add_tile(&score, x[u], &weights[t * width + used[u]]);
      z[t] = score;
    }
    double *residuals = memcpy(problem->residuals + j * classes, z, classes * sizeof *x);
    add_loss(problem, &part, j, residuals);
    memcpy(z, residuals, classes * sizeof *x);
    for (size_t t = 0; t < tiles; t++) {
      const ClassTile residual = z[t];
      for (size_t u = 0; u < count; u++)
        add_tile(&sums[t * width + used[u]], x[u], &residual);
    }
  }
  for (size_t c = 0; c < classes; c++)
    for (size_t i = 0; i < width; i++)
      part.gradient[c * width + i] =
          sums[c / TILE_CLASSES * width + i].at[c % TILE_CLASSES];
  free(weights);
  free(x);
  free(used);
  return part;
}

// Fills in the rest of a trial from its θ.
static inline void sweep(const FitProblem *problem, Trial *trial) {
  const size_t n = problem->count, parts = parts_for(problem->rows * n);
  Trial shares[MOST_PARTS];
  OMP(parallel for schedule(dynamic) if (parts > 1))
  for (size_t p = 0; p < parts; p++)
    shares[p] = (problem->outputs == 1 ? sweep_one_output : sweep_classes)(
        problem, (Trial){trial->theta, .gradient = allocate(n, sizeof(double))},
        problem->rows * p / parts, problem->rows * (p + 1) / parts);
  for (size_t at = 0; at < n; at++)
    trial->gradient[at] = problem->penalty[at % problem->width] * trial->theta[at];
  trial->cost = quick_dot(n, trial->gradient, trial->theta) / 2;
  trial->mistakes = 0;
  for (const Trial *share = shares; share < shares + parts; share++) {
    array_add(n, trial->gradient, 1, share->gradient);
    trial->cost += share->cost + log1p(share->unbooked);
    trial->mistakes += share->mistakes;
    free(share->gradient);
  }
}

#endif
