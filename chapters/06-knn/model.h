// The bookkeeping of knn.c: the features' weights, samples of rows, and values of K.
#ifndef DOWNHILL_KNN_MODEL_H
#define DOWNHILL_KNN_MODEL_H

#include "../../common/data.h"
#include "search.h"

// All that a lazy learner keeps: the examples, and how to measure between them.
typedef struct {
  const Dataset *data;
  const double *weights; // one for each feature
  const Index *index;    // for the fast search; NULL for the plain scan
} Model;

// Row j in the file's own numbers. Pixels stay whole, so that equal distances are equal;
// they need `spare`, which has room for a row.
static inline const double *features_of(const Examples *examples, size_t j,
                                        double *spare) {
  if (!examples->pixels) return examples->values + j * examples->columns;
  const uint8_t *pixels = examples->pixels + j * examples->columns;
  for (size_t i = 0; i < examples->columns; i++) spare[i] = pixels[i];
  return spare;
}

// ---- Weights

// Raises `reach` to each column's largest distance from `origin`.
static inline void extend_reach(const Examples *examples, const double *origin,
                                double *reach) {
  for (size_t j = 0; j < examples->rows; j++)
    for (size_t i = 0; i < examples->columns; i++) {
      const double gap = fabs(examples->values[j * examples->columns + i] - origin[i]);
      reach[i] = gap > reach[i] ? gap : reach[i];
    }
}

// Multiplying every weight by a power of two changes no comparison. With features like
// 1e30 or 1e-200, it keeps their squares from overflowing or vanishing. Past the limit,
// making room for one stray value would squeeze all the others into a tie.
static inline void keep_in_range(const Dataset *data, double *reach, double *weights) {
  const size_t d = data->train.columns;
  extend_reach(&data->test, data->train.values, reach);
  for (size_t i = 0; i < d; i++) {
    reach[i] *= weights[i];
    if (!(reach[i] <= 1e100))
      refuse("feature %zu has values too far apart to measure: over 1e100, after any "
             "scaling",
             i + 1);
  }
  const double widest = array_peak(d, reach);
  if (widest == 0 || (widest > 0x1p-10 && widest < 0x1p30)) return;
  const double factor = fmin(exp2(30 - ceil(log2(widest))), 0x1p1000);
  for (size_t i = 0; i < d; i++) weights[i] *= factor;
}

// 1/σ or 1 for each feature. One that never varies can't tell rows apart, and gets 0.
static inline double *feature_weights(const Dataset *data, Scaling scaling) {
  const size_t d = data->train.columns;
  double *weights = lasting(d, sizeof *weights);
  for (size_t i = 0; i < d; i++) weights[i] = 1;
  if (data->train.pixels) return weights;
  double *mean = lasting(3 * d, sizeof *mean), *reach = mean + d;
  double *deviation = reach + d;
  find_column_means(&data->train, mean, reach);
  if (scaling == SCALE_STANDARD)
    find_column_deviations(&data->train, mean, reach, deviation);
  for (size_t i = 0; i < d; i++)
    weights[i] = reach[i] == 0 ? 0 : scaling == SCALE_STANDARD ? 1 / deviation[i] : 1;
  keep_in_range(data, reach, weights);
  return weights;
}

static inline Model plain_model(const Dataset *data, Scaling scaling) {
  return (Model){data, feature_weights(data, scaling), NULL};
}

// The same model with the fast search, for any K up to `most`, one row left out or not.
static inline Model with_index(Model model, size_t most) {
  Index *index = lasting(1, sizeof *index);
  *index = build_index(&model.data->train, model.weights, most + 1);
  model.index = index;
  return model;
}

// ---- Samples

// A copy of some of an array's rows, each of `bytes` bytes; or NULL where there is no array.
static inline void *gather(const void *array, size_t bytes, size_t count,
                           const size_t *rows) {
  char *copy = array ? lasting(count, bytes) : NULL;
  for (size_t j = 0; array && j < count; j++)
    memcpy(copy + j * bytes, (const char *)array + rows[j] * bytes, bytes);
  return copy;
}

static inline Examples copy_of_rows(const Examples *all, size_t count,
                                    const size_t *rows) {
  return (Examples){count,
                    all->columns,
                    .values =
                        gather(all->values, all->columns * sizeof(double), count, rows),
                    .pixels = gather(all->pixels, all->columns, count, rows),
                    .targets = gather(all->targets, sizeof(double), count, rows),
                    .classes = gather(all->classes, sizeof(size_t), count, rows)};
}

// Example j of a sample is example rows[j] of the whole.
typedef struct {
  Examples examples;
  size_t *rows;
} Sample;

// At most `most` rows, in their own order, and the same ones on every run. Every set of
// that size is as likely as any other, however the file is sorted.
static inline Sample sample_of(const Examples *all, size_t most) {
  const size_t count = smaller(all->rows, most);
  size_t *rows = lasting(count, sizeof *rows);
  Random random = {1};
  for (size_t j = 0, taken = 0; taken < count; j++)
    if (random_below(&random, all->rows - j) < count - taken) rows[taken++] = j;
  return (Sample){count == all->rows ? *all : copy_of_rows(all, count, rows), rows};
}

static inline Sample all_of(const Examples *all) { return sample_of(all, all->rows); }

// ---- Error against K

enum { MAX_K_VALUES = 100 };

typedef struct {
  size_t count, k[MAX_K_VALUES];
  double training[MAX_K_VALUES], left_out[MAX_K_VALUES]; // the errors at each K
  size_t best;   // where the left-out error is least
  Sample sample; // the training rows that were asked
  size_t most;
  Neighbour *nearest; // most + 1 for each of them; the first `most` are other rows
} ErrorByK;

// Every K to 20, then odd ones a fifth apart, to `most`, taking in `own` on the way.
static inline ErrorByK k_values_to(size_t most, size_t own) {
  ErrorByK by_k = {.most = most};
  for (size_t k = 1; k < most;) {
    by_k.k[by_k.count++] = k;
    const size_t next = k < 20 ? k + 1 : (k + k / 5) | 1;
    k = k < own ? smaller(next, own) : next;
  }
  by_k.k[by_k.count++] = most;
  return by_k;
}

static inline size_t best_k(const ErrorByK *by_k) { return by_k->k[by_k->best]; }

static inline const Neighbour *nearest_of(const ErrorByK *by_k, size_t q) {
  return by_k->nearest + q * (by_k->most + 1);
}

#endif
