// Fits one data set at many values of λ, for regularization.c and its figures.
#ifndef DOWNHILL_LAMBDA_SWEEP_H
#define DOWNHILL_LAMBDA_SWEEP_H

#include "polynomial.h"

enum { MOST_LAMBDAS = 49 };
enum { MOST_REFITTED_ROWS = 500 }; // past this, the exercises make only the reported fit

// Makes one of the library's fits again, with the lesson's own code.
typedef Fit Refit(const Fit *reference);

typedef struct {
  Examples sample, training, validation;
  const char *note;        // how the rows were chosen
  size_t count, by_lesson; // the fits, and how many of them the exercises made
  size_t best;             // where the validation error is least
  double lambdas[MOST_LAMBDAS], training_error[MOST_LAMBDAS],
      validation_error[MOST_LAMBDAS];
  Fit *fits;
} LambdaSweep;

// The mean squared error, or the mean cross-entropy.
static inline double error_of(const Fit *fit, const Examples *examples) {
  const Forecast forecast = forecast_examples(fit, examples, true);
  if (fit->task == REGRESSION) return forecast.score;
  double sum = 0;
  for (size_t j = 0; j < examples->rows; j++)
    sum -= log(
        fmax(fabs(1 - fmin(examples->targets[j], 1) - forecast.numbers[j]), DBL_EPSILON));
  return sum / (double)examples->rows;
}

// So many that the whole sweep takes a moment, or about as long as one fit to every row.
static inline size_t rows_to_sweep(const Examples *examples) {
  const size_t cheap = 4000000 / (examples->columns * examples->columns + 300);
  return smaller(examples->rows, larger(larger(cheap, 500), examples->rows / 40));
}

static inline bool targets_vary(const Examples *examples) {
  for (size_t j = 1; j < examples->rows; j++)
    if (examples->targets[j] != examples->targets[0]) return true;
  return false;
}

// Validates on the rows set aside for that, or else on every fifth. Never on test rows.
static inline LambdaSweep choose_rows(const Expansion *data) {
  const Examples *train = &data->seen.train;
  const bool set_aside = data->validation.rows > 0;
  const size_t count = rows_to_sweep(train), kept = set_aside ? count : count - count / 5;
  LambdaSweep tried = {.sample = dealt_rows(train, count)};
  tried.training = rows_between(&tried.sample, 0, kept);
  tried.validation =
      set_aside ? data->validation : rows_between(&tried.sample, kept, count);
  tried.note = phrase("fitted to %zu%s rows, and validated on %zu others", kept,
                      count < train->rows ? phrase(" of the %zu", train->rows) : "",
                      tried.validation.rows);
  return tried;
}

static inline const char *obstacle_to_sweep(const LambdaSweep *tried) {
  if (tried->validation.rows == 0)
    return "there are too few rows to keep any for validation";
  return targets_vary(&tried->training) ? NULL : "the rows to fit all have one target";
}

// Powers of ten from where the penalty hardly matters to where it leaves little else.
// That happens near the sum of squares of a feature, which for a standardized one is N.
static inline void choose_lambdas(LambdaSweep *tried, double chosen) {
  const Examples *table = &tried->training;
  double *mean = lasting(2 * table->columns, sizeof *mean),
         *spread = mean + table->columns;
  measure_columns(table, mean, spread);
  const double widest = array_peak(table->columns, spread);
  const double top = (widest > 0 ? 2 * log10(widest) : 0) + log10((double)table->rows);
  const double own = chosen > 0 ? log10(chosen) : 0;
  const double low = fmax(-300, floor(fmin(top - 7, own - 1)));
  const double high = fmin(300, ceil(fmax(top + 2, own + 1)));
  tried->count = table->rows * table->columns <= 20000 ? MOST_LAMBDAS : 13;
  for (size_t k = 0; k < tried->count; k++)
    tried->lambdas[k] =
        pow(10, low + (high - low) * (double)k / (double)(tried->count - 1));
}

static inline void sweep_lambda(LambdaSweep *tried, Task task, double chosen,
                                Refit *refit) {
  choose_lambdas(tried, chosen);
  tried->fits = fit_path(&tried->training, task, 2, tried->count, tried->lambdas);
  for (size_t k = 0; k < tried->count; k++) {
    if (tried->training.rows <= MOST_REFITTED_ROWS)
      tried->fits[k] = refit(&tried->fits[k]);
    tried->by_lesson += tried->fits[k].solver == BY_LESSON;
    tried->training_error[k] = error_of(&tried->fits[k], &tried->training);
    tried->validation_error[k] = error_of(&tried->fits[k], &tried->validation);
    if (tried->validation_error[k] < tried->validation_error[tried->best])
      tried->best = k;
  }
}

#endif
