// A fitted model, what it says of a set of examples, and how often it is right.
#ifndef DOWNHILL_FIT_MODEL_H
#define DOWNHILL_FIT_MODEL_H

#include "search.h"

typedef enum { BY_NEWTON, BY_LBFGS, BY_LESSON } Solver;

// The arrays last until the program ends.
typedef struct Fit {
  Task task;
  size_t outputs, columns; // one output, or under MANY_CLASSES one for each class
  double *biases;          // outputs
  double *weights;         // outputs × columns
  double lambda, cost;

  FitStatus status;
  Solver solver;
  Costs costs;
  Waypoint approach; // where the search's last stretch began
  size_t
      runaway; // under FIT_QUASI_SEPARABLE, a column whose weight grows, if one is known
  FitProblem problem;          // a factor of 0 marks a column that was held at weight 0
  Triangle hessian;            // at the minimum, where Newton's method found it
  const struct Fit *reference; // under BY_LESSON, the library's own fit
} Fit;

static inline Fit blank_fit(Task task, size_t outputs, size_t columns, double lambda) {
  return (Fit){.task = task,
               .outputs = outputs,
               .columns = columns,
               .biases = lasting(outputs, sizeof(double)),
               .weights = lasting(outputs * columns, sizeof(double)),
               .lambda = lambda,
               .runaway = columns};
}

static inline bool is_at_minimum(const Fit *fit) {
  return fit->status == FIT_CONVERGED || fit->status == FIT_COLLINEAR;
}

static inline bool is_held(const Fit *fit, size_t column) {
  return fit->problem.factor && fit->problem.factor[column + 1] == 0;
}

// Writes the `outputs` numbers w·x + b for one example.
static inline void fit_scores(const Fit *fit, const double *x, double *scores) {
  for (size_t c = 0; c < fit->outputs; c++)
    scores[c] =
        fit->biases[c] + quick_dot(fit->columns, fit->weights + c * fit->columns, x);
}

// One entry for each example. The arrays last until the program ends.
typedef struct {
  size_t *classes; // for a classifier: the likeliest class
  double
      *numbers; // for a linear model ŷ; otherwise `outputs` probabilities, if asked for
  double score; // the accuracy, or the mean squared error; NaN without targets
} Forecast;

// The highest score's class. A tie goes to the earlier class.
static inline size_t likeliest_class(const Fit *fit, const double *scores) {
  size_t best = fit->outputs == 1 && scores[0] > 0;
  for (size_t c = 1; c < fit->outputs; c++)
    if (scores[c] > scores[best]) best = c;
  return best;
}

// Turns scores into what the model predicts, in place.
static inline void finish_scores(const Fit *fit, double *scores) {
  if (fit->task == TWO_CLASSES) scores[0] = sigmoid(scores[0]);
  if (fit->task != MANY_CLASSES) return;
  double pooled = scores[0];
  for (size_t c = 1; c < fit->outputs; c++)
    pooled = fmax(pooled, scores[c]) + softplus(-fabs(pooled - scores[c]));
  for (size_t c = 0; c < fit->outputs; c++) scores[c] = exp(scores[c] - pooled);
}

static inline void forecast_rows(const Fit *fit, const Examples *examples, size_t first,
                                 size_t end, const Forecast *forecast) {
  double *scores = allocate(fit->outputs + fit->columns, sizeof *scores);
  for (size_t j = first; j < end; j++) {
    fit_scores(fit, example_row(examples, j, scores + fit->outputs), scores);
    if (forecast->classes) forecast->classes[j] = likeliest_class(fit, scores);
    if (!forecast->numbers) continue;
    finish_scores(fit, scores);
    memcpy(forecast->numbers + j * fit->outputs, scores, fit->outputs * sizeof *scores);
  }
  free(scores);
}

static inline Forecast forecast_examples(const Fit *fit, const Examples *examples,
                                         bool with_probabilities) {
  const size_t rows = examples->rows;
  Forecast forecast = {0};
  if (fit->task != REGRESSION) forecast.classes = lasting(rows, sizeof(size_t));
  if (fit->task == REGRESSION || with_probabilities)
    forecast.numbers = lasting(rows * fit->outputs, sizeof(double));
  OMP(parallel for if (parts_for(rows * fit->columns * fit->outputs) > 1))
  for (size_t p = 0; p < MOST_PARTS; p++)
    forecast_rows(fit, examples, rows * p / MOST_PARTS, rows * (p + 1) / MOST_PARTS,
                  &forecast);
  for (size_t j = 0; examples->targets && j < rows; j++)
    forecast.score += forecast.classes
                          ? forecast.classes[j] == examples->classes[j]
                          : square(forecast.numbers[j] - examples->targets[j]);
  forecast.score = examples->targets ? forecast.score / (double)rows : (double)NAN;
  return forecast;
}

#endif
