#include "../support/suite.h"

#include "../../common/fit_report.h"

// Normal features, and targets that depend on the first two with plenty of noise.
static Dataset noisy(Task task, size_t classes, size_t rows, size_t columns) {
  Dataset data = generated_dataset(task, rows, columns);
  data.class_count = classes;
  Random random = {rows + columns};
  for (size_t j = 0; j < rows; j++) {
    double *x = data.train.values + j * columns;
    for (size_t i = 0; i < columns; i++) x[i] = random_normal(&random);
    const double signal = x[0] - x[1] / 2 + 1.5 * random_normal(&random);
    if (task == REGRESSION) data.train.targets[j] = signal;
    else if (j < classes) set_class(&data.train, j, j);
    else set_class(&data.train, j, (size_t)(sigmoid(signal) * (double)classes));
  }
  return data;
}

static Dataset noisy_for(Task task, size_t rows, size_t columns) {
  return noisy(task, task == MANY_CLASSES ? 4 : 2, rows, columns);
}

static Dataset one_feature(Vector x, Vector y) {
  Dataset data = generated_dataset(TWO_CLASSES, x.size, 1);
  for (size_t j = 0; j < x.size; j++) {
    data.train.values[j] = x.at[j];
    set_class(&data.train, j, (size_t)y.at[j]);
  }
  return data;
}

// The largest entry of N times the gradient, from the definition. A convex cost is least
// where it is 0.
static double steepest_slope(const Examples *examples, const Fit *fit) {
  const double *y_hat = forecast_examples(fit, examples, true).numbers;
  double steepest = 0;
  for (size_t c = 0; c < fit->outputs; c++)
    for (size_t i = 0; i <= fit->columns; i++) {
      const bool bias = i == fit->columns;
      double slope = bias ? 0 : fit->lambda * fit->weights[c * fit->columns + i];
      for (size_t j = 0; j < examples->rows; j++) {
        const double y =
            fit->outputs > 1 ? examples->classes[j] == c : examples->targets[j];
        slope +=
            (y_hat[j * fit->outputs + c] - y) * (bias ? 1 : feature_at(examples, j, i));
      }
      if (!(fabs(slope) <= steepest)) steepest = fabs(slope);
    }
  return steepest;
}

static void expect_minimum(const Dataset *data, double lambda, double tolerance) {
  const Fit *fit = fit_model(data, lambda);
  const double slope = steepest_slope(&data->train, fit);
  EXPECT_THAT(fit->status == FIT_CONVERGED && slope <= tolerance,
              "task %d, %zu by %zu, λ = %g: status %d, slope %g", data->task,
              data->train.rows, data->train.columns, lambda, fit->status, slope);
}

static void the_gradient_vanishes_for_every_shape(void) {
  static const size_t shapes[][2] = {{60, 2}, {129, 7}, {12, 30}, {20, 300}, {300, 40}};
  for (Task task = REGRESSION; task <= MANY_CLASSES; task++)
    for (size_t s = 0; s < COUNT_OF(shapes); s++) {
      const Dataset data = noisy_for(task, shapes[s][0], shapes[s][1]);
      expect_minimum(&data, 0.01, 1e-7);
      expect_minimum(&data, 30, 1e-7);
      if (s < 2) expect_minimum(&data, 0, 1e-7);
    }
}

static void large_fits_converge_on_sketched_curvature(void) {
  const Dataset tall = noisy(TWO_CLASSES, 2, 3000, 150),
                many = noisy(MANY_CLASSES, 19, 1500, 5);
  expect_minimum(&tall, 0, 1e-6);
  expect_minimum(&many, 1, 1e-6);
}

// With one 0/1 feature, the bias is a log-odds and the weight a log-odds ratio.
static void a_two_by_two_table_gives_its_odds_ratio(void) {
  const Dataset data =
      one_feature(VECTOR(0, 0, 0, 0, 1, 1, 1, 1, 1), VECTOR(0, 0, 0, 1, 0, 0, 1, 1, 1));
  EXPECT_VECTOR(theta_of(fit_model(&data, 0), 0), VECTOR(log(1.0 / 3), log(4.5)), 1e-13);
}

static void units_and_offsets_change_only_the_coefficients(void) {
  const Vector units = VECTOR(1e-150, 1e150, 1), offsets = VECTOR(0, 0, 1.7e9);
  for (Task task = REGRESSION; task <= MANY_CLASSES; task++) {
    const Dataset data = noisy_for(task, 100, 3);
    const Fit *before = fit_model(&data, 0);
    for (size_t at = 0; at < 300; at++)
      data.train.values[at] =
          data.train.values[at] * units.at[at % 3] + offsets.at[at % 3];
    const Fit *after = fit_model(&data, 0);
    EXPECT(after->status == FIT_CONVERGED);
    for (size_t i = 0; i < 3; i++)
      EXPECT_NEAR(after->weights[i] * units.at[i], before->weights[i], 1e-6);
  }
}

// y = 1 + x + ... + x⁷ on x = 0 to 20, after Wampler.
static void an_ill_conditioned_polynomial_is_recovered(void) {
  const Dataset data = generated_dataset(REGRESSION, 21, 7);
  for (size_t j = 0; j < 21; j++) {
    data.train.targets[j] = 1;
    for (size_t i = 0; i < 7; i++)
      data.train.targets[j] += data.train.values[7 * j + i] =
          pow((double)j, (double)i + 1);
  }
  const Fit *fit = fit_model(&data, 0);
  EXPECT(fit->status == FIT_CONVERGED);
  EXPECT_VECTOR(theta_of(fit, 0), VECTOR(1, 1, 1, 1, 1, 1, 1, 1), 1e-5);
}

static void a_repeated_or_constant_column_is_held_at_zero(void) {
  for (Task task = REGRESSION; task <= MANY_CLASSES; task++) {
    const Dataset data = noisy_for(task, 100, 5);
    for (double *x = data.train.values; x < data.train.values + 500; x += 5) {
      x[2] = 0.1;
      x[3] = 3 * x[0] - x[1] + 7;
    }
    const Fit *fit = fit_model(&data, 0);
    EXPECT(fit->status == FIT_COLLINEAR && fit->weights[2] == 0 && fit->weights[3] == 0);
    for (size_t i = 0; i < 5; i++) EXPECT(is_held(fit, i) == (i == 2 || i == 3));
    EXPECT_NEAR(steepest_slope(&data.train, fit), 0, 1e-8);
    expect_minimum(&data, 1, 1e-8);
  }
}

// The two rows differ by v = (1, 2, 2), and their targets by 9: the shortest w is v.
static void more_columns_than_rows_give_the_shortest_weights(void) {
  const Dataset data = {.train = {2, 3, .values = (double[]){5, 0, 1, 6, 2, 3},
                                  .targets = (double[]){1, 10}}};
  const Fit *fit = fit_model(&data, 0);
  EXPECT(fit->status == FIT_COLLINEAR);
  EXPECT_VECTOR(theta_of(fit, 0), VECTOR(-6, 1, 2, 2), 1e-12);
}

static FitStatus status_of(Vector x, Vector y) {
  const Dataset data = one_feature(x, y);
  return fit_model(&data, 0)->status;
}

static void separation_is_told_from_a_narrow_overlap(void) {
  EXPECT(status_of(VECTOR(0, 1, 1 + 1e-9, 3), VECTOR(0, 0, 1, 1)) == FIT_SEPARABLE);
  EXPECT(status_of(VECTOR(0, 1, 1, 3), VECTOR(0, 0, 1, 1)) == FIT_QUASI_SEPARABLE);
  EXPECT(status_of(VECTOR(0, 1, 1 + 1e-6, 3), VECTOR(0, 1, 0, 1)) == FIT_CONVERGED);
  EXPECT(status_of(VECTOR(0, 1, 2, 3, 999999999), VECTOR(0, 1, 0, 1, 1)) ==
         FIT_CONVERGED);
}

// With one feature, classes separate just where their ranges don't overlap.
static bool ranges_are_apart(const Examples *examples) {
  double low[] = {INFINITY, INFINITY}, high[] = {-INFINITY, -INFINITY};
  for (size_t j = 0; j < examples->rows; j++) {
    const size_t c = examples->classes[j];
    low[c] = fmin(low[c], examples->values[j]);
    high[c] = fmax(high[c], examples->values[j]);
  }
  return high[0] <= low[1] || high[1] <= low[0];
}

// The two equations of a minimum, each as a share of the size of its terms.
static double imbalance(const Examples *examples, const Fit *fit) {
  double sums[2] = {0}, sizes[2] = {0};
  for (size_t j = 0; j < examples->rows; j++) {
    const double x = examples->values[j], side = 2 * examples->targets[j] - 1;
    const double miss = sigmoid(-side * (fit->biases[0] + fit->weights[0] * x));
    for (size_t i = 0; i < 2; i++) {
      sums[i] += side * miss * (i ? x : 1);
      sizes[i] += miss * (i ? fabs(x) : 1);
    }
  }
  return fmax(fabs(sums[0]) / sizes[0], fabs(sums[1]) / sizes[1]);
}

// A few whole numbers in any unit, of which up to two may be a sentinel.
static Dataset draw_one_feature(Random *random, double sentinel) {
  Dataset data = generated_dataset(TWO_CLASSES, 4 + random_below(random, 12), 1);
  const double unit = pow(10, random_between(random, -40, 40));
  const double noise = random_between(random, 0, 4);
  for (size_t j = 0; j < data.train.rows; j++) {
    const double x = j < 2 ? 2 + 3 * (double)j : (double)random_below(random, 8);
    data.train.values[j] = unit * x;
    set_class(&data.train, j, j < 2 ? j : x + noise * random_normal(random) > 3.5);
  }
  for (size_t j = 2; sentinel != 0 && j < 3 + random_below(random, 2); j++)
    data.train.values[j] = unit * sentinel;
  return data;
}

// Up to 10⁹ a fit must be decided. Beyond, it may be unfinished if the sentinel is named.
static void statuses_match_exact_separation_in_one_feature(void) {
  static const double sentinels[] = {0, 0, -999, 99999, -1e9, 1e12, 1e20, -3.4e38, 1e200};
  Random random = {13};
  size_t separable = 0, converged = 0;
  for (size_t trial = 0; trial < 900; trial++) {
    const double sentinel = sentinels[trial % COUNT_OF(sentinels)];
    const Dataset data = draw_one_feature(&random, sentinel);
    const Fit *fit = fit_model(&data, 0);
    const bool runs_away =
        fit->status == FIT_SEPARABLE || fit->status == FIT_QUASI_SEPARABLE;
    separable += runs_away;
    converged += fit->status == FIT_CONVERGED;
    const FarValue far = find_far_value(&data.train, FAR_RATIO);
    const bool right =
        ranges_are_apart(&data.train) ? runs_away
        : fit->status == FIT_UNFINISHED
            ? fabs(sentinel) > 1e9 && far.found && far.row == 2
            : fit->status == FIT_CONVERGED && imbalance(&data.train, fit) < 1e-6;
    EXPECT_THAT(right, "trial %zu, sentinel %g: status %d", trial, sentinel, fit->status);
  }
  EXPECT(separable > 150 && converged > 150);
}

// No column separates alone. The sign of x₁ + x₂ tells the last class from the rest, but
// for the rows on the line, which are of every class. One row on the wrong side spoils
// that.
static void quasi_separation_is_found_across_columns(void) {
  for (Task task = TWO_CLASSES; task <= MANY_CLASSES; task++) {
    Dataset data = noisy_for(task, 200, 3);
    const size_t last = data.class_count - 1;
    for (size_t j = 0; j < 200; j++) {
      double *x = data.train.values + 3 * j;
      const double side = j % 2 ? 0 : data.train.classes[j] == last ? 1 : -1;
      x[0] = round(8 * x[0]);
      x[1] = side * (double)(1 + j % 3) - x[0];
    }
    EXPECT(fit_model(&data, 0)->status == FIT_QUASI_SEPARABLE);
    data.train.values[1] = 1 - data.train.values[0];
    expect_minimum(&data, 0, 1e-7);
  }
}

// With 1 and 2 degrees of freedom there are closed forms. The last is from SciPy.
static void p_values_match_students_distribution(void) {
  static const double statistics[] = {0, 0.3, -2.9, 3.1, 40, 1e4};
  for (size_t i = 0; i < COUNT_OF(statistics); i++) {
    const double t = fabs(statistics[i]), root = sqrt(2 + t * t);
    EXPECT(agree(t_p_value(statistics[i], 1), 2 / PI * atan2(1, t), 1e-12));
    EXPECT(agree(t_p_value(statistics[i], 2), 2 / (root * (root + t)), 1e-12));
  }
  EXPECT(agree(t_p_value(12, 500), 2.4864512784618514e-29, 1e-10));
}

static void a_tall_table_is_fitted_from_a_sample(void) {
  const Dataset data = noisy(MANY_CLASSES, 3, 50000, 2);
  expect_minimum(&data, 0, 1e-6);
}

static void each_fit_on_a_path_is_at_its_own_minimum(void) {
  const double lambdas[] = {0, 1e-6, 3, 0.5, 100, 1e9};
  for (size_t rows = 300; rows < 100000; rows *= 200) {
    Dataset data = noisy_for(TWO_CLASSES, rows, 4);
    for (size_t j = 0; j < rows; j++) data.train.values[4 * j] += 50;
    const Fit *fits = fit_path(&data.train, TWO_CLASSES, 2, COUNT_OF(lambdas), lambdas);
    for (size_t k = 0; k < COUNT_OF(lambdas); k++)
      EXPECT(fits[k].status == FIT_CONVERGED && fits[k].lambda == lambdas[k] &&
             steepest_slope(&data.train, &fits[k]) < 1e-6);
  }
}

static void a_rare_feature_of_one_class_is_named(void) {
  for (Task task = TWO_CLASSES; task <= MANY_CLASSES; task++) {
    const Dataset data = noisy_for(task, 2000, 12);
    for (size_t j = 0; j < 2000; j++)
      data.train.values[12 * j + 5] = j < 12 && data.train.classes[j] == 1;
    const Fit *fit = fit_model(&data, 0);
    EXPECT(fit->status == FIT_QUASI_SEPARABLE && fit->runaway == 5);
  }
}

static void images_fit_as_their_table_would(void) {
  for (Task task = REGRESSION; task <= MANY_CLASSES; task++) {
    const Dataset table = noisy_for(task, 200, 9);
    Dataset images = table;
    images.train.values = NULL;
    images.train.pixels = lasting(1800, 1);
    for (size_t at = 0; at < 1800; at++) {
      images.train.pixels[at] = (uint8_t)fmin(255, fmax(0, 120 * table.train.values[at]));
      table.train.values[at] = images.train.pixels[at] / 255.0;
    }
    const Fit *wanted = fit_model(&table, 1), *got = fit_model(&images, 1);
    EXPECT_NEAR(got->cost, wanted->cost, 1e-12);
    EXPECT_VECTOR(theta_of(got, 0), theta_of(wanted, 0), 1e-8);
  }
}

RUN_TESTS(TEST(the_gradient_vanishes_for_every_shape),
          TEST(large_fits_converge_on_sketched_curvature),
          TEST(a_two_by_two_table_gives_its_odds_ratio),
          TEST(units_and_offsets_change_only_the_coefficients),
          TEST(an_ill_conditioned_polynomial_is_recovered),
          TEST(a_repeated_or_constant_column_is_held_at_zero),
          TEST(more_columns_than_rows_give_the_shortest_weights),
          TEST(separation_is_told_from_a_narrow_overlap),
          TEST(statuses_match_exact_separation_in_one_feature),
          TEST(quasi_separation_is_found_across_columns),
          TEST(p_values_match_students_distribution),
          TEST(a_tall_table_is_fitted_from_a_sample),
          TEST(each_fit_on_a_path_is_at_its_own_minimum),
          TEST(a_rare_feature_of_one_class_is_named),
          TEST(images_fit_as_their_table_would))
