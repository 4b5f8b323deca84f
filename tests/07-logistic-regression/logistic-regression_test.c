#include "../support/program.h"

#define main chapter_main
int main(int argc, char **argv);
#include "../../chapters/07-logistic-regression/logistic-regression.c"
#undef main

static const char *fit_table(const char *table, const char *options) {
  return run_chapter(phrase("logistic-regression --json --data %s %s",
                            scratch_file("table.csv", table), options))
      .output;
}

// With θ = (0, log 3), x = 1 and x = −1 get ŷ = ¾ and ¼.
static void the_exercises_match_a_hand_calculation(void) {
  const Examples two = {2, 1, .values = (double[]){1, -1}, .targets = (double[]){1, 1}};
  const Vector theta = VECTOR(0, log(3));
  double y_hat[2];
  predict(theta, &two, y_hat);
  EXPECT_VECTOR(VECTOR(y_hat[0], y_hat[1]), VECTOR(0.75, 0.25), 1e-15);
  EXPECT_NEAR(cost(theta, &two), -log(0.75 * 0.25) / 2, 1e-15);
  EXPECT_VECTOR(gradient(&two, y_hat), VECTOR(-0.5, 0.25), 1e-15);
  EXPECT_NEAR(hessian(&two, y_hat).at[1][1], 3.0 / 16, 1e-15);
  EXPECT_NEAR(cost(VECTOR(0, 1000), &two), 500, 0);
}

// From scikit-learn's LogisticRegression(C=inf, solver="newton-cholesky", tol=1e-13).
static void coefficients_match_scikit_learn_at_either_scale(void) {
  const Vector weights =
      VECTOR(-9.428737949398, 0.237609640952, 1.150655854362, 0.032770118261);
  for (size_t scaled = 0; scaled <= 1; scaled++) {
    const char *json =
        run_chapter(phrase("logistic-regression --features 1-4 --json --scale %s",
                           scaled ? "standard" : "none"))
            .output;
    EXPECT_TEXT(json_word(json, "status"), "converged");
    EXPECT_NEAR(json_number(json, "bias"), 1.772907025232, 1e-9);
    EXPECT_VECTOR(json_vector(json, "weights"), weights, 1e-9);
    EXPECT_NEAR(json_number(json, "cost"), 0.18573525251621928, 1e-13);
    EXPECT_NEAR(json_number(json, "accuracy"), 523.0 / 569, 1e-15);
    expect_clean_figures();
  }
}

#define DOSES "dose,sick\n0,no\n0,no\n0,no\n0,yes\n1,no\n1,yes\n"

static void predictions_line_up_with_a_test_file(void) {
  const char *test = scratch_file("test.csv", "dose,sick\n2,yes\nNA,no\n0,yes\n");
  const char *json = fit_table(
      DOSES, phrase("--test %s --predictions %s", test, scratch_path("out.csv")));
  EXPECT_NEAR(json_number(json, "test_accuracy"), 0.5, 0);
  const char *written = contents_of(scratch_path("out.csv"));
  const char *head = "row,prediction,P(yes)\n1,yes,";
  EXPECT_CONTAINS(written, "\n2,,\n3,no,0.2");
  EXPECT(starts_with(written, head) &&
         agree(strtod(written + strlen(head), NULL), 0.75, 1e-12));
  expect_clean_figures();
}

// In a two-by-two table, a log-odds has the variance Σ 1/count over its cells.
static void standard_errors_match_a_two_by_two_table(void) {
  const double deviance = -2 * (3 * log(0.75) + log(0.25) + 2 * log(0.5));
  const double error = sqrt(1.0 / 3 + 3);
  for (size_t scaled = 0; scaled <= 1; scaled++) {
    const char *json = fit_table(DOSES, scaled ? "--scale standard" : "");
    EXPECT_TEXT(json_word(json, "solver"), "lesson");
    EXPECT_NEAR(json_number(json, "bias_error"), sqrt(1.0 / 3 + 1), 1e-6);
    EXPECT_NEAR(json_number(json, "weight_errors"), error, 1e-6);
    EXPECT_NEAR(json_number(json, "weight_p_values"), erfc(log(3) / error / sqrt(2)),
                1e-6);
    EXPECT_NEAR(json_number(json, "deviance"), deviance, 1e-12);
    EXPECT_NEAR(json_number(json, "aic"), deviance + 4, 1e-12);
  }
}

// On its own side a sentinel costs nothing, so the fit is that of the other rows.
static void a_sentinel_gives_the_right_weights_or_is_named(void) {
  const char *json = fit_table(DOSES "1e20,yes\n", "--scale standard");
  EXPECT_TEXT(json_word(json, "status"), "converged");
  EXPECT_NEAR(json_number(json, "weights"), log(3), 1e-10);
  expect_clean_figures();
  expect_refusal(phrase("logistic-regression --data %s",
                        scratch_file("far.csv", DOSES "1e200,yes\n")),
                 "line 8: dose is 1e+200");
}

static double doubled_weights(const FitProblem *problem, const Vector *theta, Vector *g) {
  const Vector doubled = times(2, *theta);
  return cost_and_gradient(problem, &doubled, g);
}

static void the_lessons_own_code_decides_the_fit(void) {
  Dataset data = generated_dataset(TWO_CLASSES, 3, 1);
  memcpy(data.train.values, (double[]){-1, 0, 1}, 3 * sizeof(double));
  set_class(&data.train, 1, 1);
  const Fit right = fit_by_lesson(fit_model(&data, 0), cost_and_gradient);
  const Fit wrong = fit_by_lesson(fit_model(&data, 0), doubled_weights);
  EXPECT_NEAR(right.biases[0], log(0.5), 1e-12);
  EXPECT_NEAR(wrong.biases[0], log(0.5) / 2, 0.05);
  EXPECT_TEXT(fit_status_word(&right), "converged");
  EXPECT_TEXT(fit_status_word(&wrong), "unfinished");
}

static double no_slope(const FitProblem *problem, const Vector *theta, Vector *g) {
  *g = zeros(theta->size);
  return cost(*theta, problem->examples);
}

// One in three is positive at x = 0, and two in three at x = 1.
static void with_many_rows_it_still_takes_the_last_steps(void) {
  Dataset data = generated_dataset(TWO_CLASSES, 3000, 1);
  for (size_t j = 0; j < data.train.rows; j++) {
    data.train.values[j] = (double)(j % 2);
    set_class(&data.train, j, j % 3 <= j % 2);
  }
  const Fit *reference = fit_model(&data, 0);
  const Fit right = fit_by_lesson(reference, cost_and_gradient);
  EXPECT(right.solver == BY_LESSON && right.costs.count == reference->costs.count);
  EXPECT_VECTOR(theta_of(&right, 0), VECTOR(log(0.5), log(4)), 1e-10);
  LessonObjective *const mistakes[] = {doubled_weights, no_slope};
  for (size_t i = 0; i < COUNT_OF(mistakes); i++) {
    const Fit wrong = fit_by_lesson(reference, mistakes[i]);
    EXPECT_TEXT(fit_status_word(&wrong), "unfinished");
  }
}

static void the_positive_class_sets_the_sign(void) {
  EXPECT_NEAR(json_number(fit_table(DOSES, ""), "weights"), log(3), 1e-12);
  EXPECT_NEAR(json_number(fit_table(DOSES, "--positive no"), "weights"), -log(3), 1e-12);
}

static void a_fit_with_no_single_minimum_says_why(void) {
  const char *json = run_chapter("logistic-regression --features 1-30 --json").output;
  EXPECT_TEXT(json_word(json, "status"), "separable");
  EXPECT_NEAR(json_number(json, "accuracy"), 1, 0);
  expect_clean_figures();
  json = fit_table("age,rash,y\n1,0,0\n2,0,1\n3,0,0\n4,0,1\n2,1,1\n", "");
  EXPECT_TEXT(json_word(json, "status"), "separable");
  EXPECT_CONTAINS(json_word(json, "explanation"), "that of rash");
  json = fit_table("m,cm,one,y\n1,100,1,0\n2,200,1,1\n3,300,1,0\n4,400,1,1\n", "");
  EXPECT_TEXT(json_word(json, "status"), "collinear");
  EXPECT_CONTAINS(json_word(json, "explanation"), "cm, one");
  expect_clean_figures();
}

static void output_is_the_same_at_any_thread_count(void) {
  Text table = {0};
  Random random = {7};
  for (size_t j = 0; j < 30000; j++) {
    const double x = random_normal(&random), other = random_normal(&random);
    append(&table, "%.3f,%.3f,%d\n", x, other, x + random_normal(&random) > 0);
  }
  setenv("OMP_NUM_THREADS", "1", 1);
  const char *alone = fit_table(keep(table.chars), "");
  setenv("OMP_NUM_THREADS", "3", 1);
  EXPECT_TEXT(fit_table(table.chars, ""), alone);
  EXPECT_TEXT(json_word(alone, "status"), "converged");
  expect_clean_figures();
}

static void unsuitable_targets_are_refused(void) {
  expect_refusal(
      phrase("logistic-regression --data %s", scratch_file("one.csv", "x,y\n1,a\n2,a\n")),
      "only one class");
  expect_refusal("logistic-regression --data data/iris.csv", "--positive");
}

RUN_TESTS(TEST(the_exercises_match_a_hand_calculation),
          TEST(coefficients_match_scikit_learn_at_either_scale),
          TEST(predictions_line_up_with_a_test_file),
          TEST(standard_errors_match_a_two_by_two_table),
          TEST(a_sentinel_gives_the_right_weights_or_is_named),
          TEST(the_lessons_own_code_decides_the_fit),
          TEST(with_many_rows_it_still_takes_the_last_steps),
          TEST(the_positive_class_sets_the_sign),
          TEST(a_fit_with_no_single_minimum_says_why),
          TEST(output_is_the_same_at_any_thread_count),
          TEST(unsuitable_targets_are_refused))
