// The chapter as a tool. Expected values are worked by hand, or come from scikit-learn.
#include "../support/program.h"

static const char *results_of(const char *options) {
  const Outcome outcome = run_chapter(phrase("knn --json %s", options));
  EXPECT_THAT(outcome.status == 0, "knn %s: %s", options, outcome.errors);
  return outcome.output;
}

static const char *with_files(const char *train, const char *test, const char *options) {
  return phrase("--data %s %s %s", scratch_file("train.csv", train),
                test ? phrase("--test %s", scratch_file("test.csv", test)) : "", options);
}

// The predictions file, less its header. Both searches must write the same one.
static const char *predicted(const char *train, const char *test, const char *options) {
  const char *path = scratch_path("predictions.csv");
  const char *command =
      phrase("%s --predictions %s", with_files(train, test, options), path);
  results_of(phrase("%s --search plain", command));
  const char *plain = contents_of(path);
  results_of(command);
  EXPECT_TEXT(contents_of(path), plain);
  return plain + smaller(strcspn(plain, "\n") + 1, strlen(plain));
}

// KNeighborsClassifier(k).fit(X, y).predict(None), which leaves each row out.
static void accuracy_matches_scikit_learn(void) {
  static const struct {
    const char *options;
    double right, rows;
  } cases[] = {{"breast-cancer.csv --k 1", 541, 569},
               {"breast-cancer.csv --k 15", 549, 569},
               {"breast-cancer.csv --scale none", 531, 569},
               {"iris.csv --k 15", 145, 150},
               {"digits.csv --k 1 --scale none --most-k 3", 1776, 1797}};
  for (size_t i = 0; i < COUNT_OF(cases); i++)
    EXPECT_NEAR(
        json_number(results_of(phrase("--data data/%s", cases[i].options)), "accuracy"),
        cases[i].right / cases[i].rows, 0);
}

// KNeighborsRegressor, likewise, at K = 1, 5 and 15.
static void squared_errors_match_scikit_learn(void) {
  const char *json =
      results_of("--data data/breast-cancer.csv --regression --target 4 --features 1-3");
  EXPECT_NEAR(json_number(json, "mse"), 1809.5392225, 1e-7);
  const Vector errors = json_vector(json, "by_k.error");
  EXPECT_VECTOR(VECTOR(errors.at[0], errors.at[4], errors.at[14]),
                VECTOR(2109.84467487, 1809.5392225, 3798.06514353), 1e-7);
  expect_clean_figures();
}

static void a_tied_distance_goes_to_the_earlier_row(void) {
  const char *queries = "x\n2\n5\n";
  EXPECT_TEXT(predicted("x,y\n1,a\n3,b\n7,c\n", queries, "--k 1"), "1,a\n2,b\n");
  EXPECT_TEXT(predicted("x,y\n7,c\n3,b\n1,a\n", queries, "--k 1"), "1,b\n2,c\n");
}

static void a_tied_vote_goes_to_the_nearest_member(void) {
  const char *train = "x,y\n0,a\n1,z\n2,m\n3,m\n4,z\n";
  EXPECT_TEXT(predicted(train, "x\n0\n2.4\n", "--k 5"), "1,z\n2,m\n");
}

// The third row's twins both come before it, so it isn't among its own nearest two.
static void a_row_left_out_never_asks_itself(void) {
  EXPECT_TEXT(predicted("x,y\n5,10\n5,20\n5,30\n,35\n9,40\n", NULL, "--regression --k 1"),
              "1,20\n2,10\n3,10\n4,\n5,10\n");
}

static void near_values_are_told_apart_at_any_magnitude(void) {
  static const char *const prefixes[][2] = {
      {"90071992547409", ""}, {"", "e90"}, {"", "e-290"}};
  for (size_t i = 0; i < 2 * COUNT_OF(prefixes); i++) {
    const char *a = prefixes[i / 2][0], *z = prefixes[i / 2][1];
    EXPECT_TEXT(predicted(phrase("t,y\n%s11%s,a\n%s14%s,b\n%s19%s,c\n", a, z, a, z, a, z),
                          phrase("t\n%s17%s\n%s13%s\n", a, z, a, z),
                          i % 2 ? "--k 1" : "--k 1 --scale none"),
                "1,c\n2,b\n");
  }
}

static void the_training_rows_alone_set_the_scale(void) {
  const char *train = "cm,kg,y\n0,0,a\n100,1,b\n", *test = "cm,kg\n40,1\n40,-500\n";
  EXPECT_TEXT(predicted(train, test, "--k 1"), "1,b\n2,a\n");
  EXPECT_TEXT(predicted(train, test, "--k 1 --scale none"), "1,a\n2,a\n");
}

static void a_constant_feature_has_no_say(void) {
  EXPECT_TEXT(predicted("c,x,y\n1,0,a\n1,1,b\n", "c,x\n1e12,0.9\n", "--k 1"), "1,b\n");
}

static void k_is_held_to_the_rows(void) {
  const char *train = "x,y\n0,1\n1,2\n2,6\n";
  EXPECT_TEXT(predicted(train, "x\n7\n", "--regression --k 3"), "1,3\n");
  expect_refusal(phrase("knn %s", with_files(train, "x\n7\n", "--k 4")), "has 3 rows");
  expect_refusal(phrase("knn %s", with_files(train, NULL, "--k 3")), "leaves one out");
  const char *json = results_of(with_files(train, NULL, "--regression"));
  EXPECT_NEAR(json_number(json, "k"), 2, 0);
  EXPECT_CONTAINS(json, "too few rows");
}

static void what_cannot_be_done_is_refused(void) {
  expect_refusal("knn --k 0", "--k");
  expect_refusal("knn --test data/iris.csv", "needs --data");
  expect_refusal("knn --data data/iris.csv --seed 2", "made-up");
  expect_refusal(phrase("knn %s", with_files("x,y\n1,a\n2,a\n", NULL, "--k 1")),
                 "one class");
  expect_refusal(phrase("knn %s", with_files("x,y\n1,2\n", NULL, "--regression")),
                 "one row");
  expect_refusal(
      phrase("knn %s", with_files("x,y\n1,a\n2,b\n", "x\n2\n1e200\n", "--k 1")),
      "too far apart");
}

static void a_test_file_without_targets_has_no_score(void) {
  const char *json = results_of(with_files("x,y\n0,a\n1,b\n", "x\n0.2\n", "--k 1"));
  EXPECT(starts_with(json_at(json, "accuracy"), "null"));
}

static void every_kind_of_table_is_drawn(void) {
  static const char *const cases[][2] = {
      {"x,y\n0,a\n1,b\n", "--k 1"},
      {"u,v,y\n1,1,a\n1,1,b\n1,1,a\n", "--k 2"},
      {"u,v,w,y\n1,1,1,0\n1,1,1,1\n", "--k 1"},
      {"u,v,w,y\n1,5,2,`a`\n2,3,1,@b\n3,0,7,c\n4,1,1,c\n", "--k 3"},
      {"x,y\n3,4\n3,4\n", "--regression"},
      {"u,v,y\n1,2,3\n2,1,5\n7,7,7\n", "--regression"}};
  for (size_t i = 0; i < COUNT_OF(cases); i++) {
    results_of(with_files(cases[i][0], NULL, cases[i][1]));
    expect_clean_figures();
  }
}

// The projection has two columns, and the test file still has thirty.
static void a_wide_table_is_drawn_beside_its_test_file(void) {
  const char *json =
      results_of("--data data/breast-cancer.csv --test data/breast-cancer.csv --k 1");
  EXPECT_NEAR(json_number(json, "accuracy"), 1, 0);
  expect_clean_figures();
}

// The rows are evenly spaced on a line. The first three quarters share a class, and one
// neighbour gets them right. The rest alternate, and it gets them wrong.
static void a_large_sorted_table_is_sampled_fairly(void) {
  enum { ROWS = 80000, SAMPLE = 25000 };
  Text table = {0};
  append(&table, "x,s,t,u,v,y\n");
  for (size_t j = 0; j < ROWS; j++)
    append(&table, "%zu,0,0,0,0,%c\n", j, 4 * j < 3 * (size_t)ROWS || j % 2 ? 'a' : 'b');
  const char *options = with_files(keep(table.chars), NULL, "--k 1 --only score");
  const char *json = results_of(options);
  const double error = sqrt(0.75 * 0.25 / SAMPLE * (1 - (double)SAMPLE / ROWS));
  EXPECT_NEAR(json_number(json, "scored_rows"), SAMPLE, 0);
  EXPECT(agree(json_number(json, "sampling_error"), error, 0.02));
  EXPECT(fabs(json_number(json, "accuracy") - 0.75) < 3 * error);
  EXPECT_CONTAINS(run_chapter(phrase("knn %s", options)).output, "random sample");

  const char *asking_for_all[] = {"--score all",
                                  phrase("--predictions %s", scratch_path("all.csv"))};
  for (size_t i = 0; i < COUNT_OF(asking_for_all); i++) {
    json = results_of(phrase("%s %s", options, asking_for_all[i]));
    EXPECT_NEAR(json_number(json, "scored_rows"), ROWS, 0);
    EXPECT_NEAR(json_number(json, "sampling_error"), 0, 0);
    EXPECT_NEAR(json_number(json, "accuracy"), 0.75, 0);
  }
}

static void threads_change_nothing(void) {
  const char *command = "\"$BUILD\"/knn --rows 5000 --json --out \"$SCRATCH/plots\"";
  const Outcome alone = run_shell(phrase("OMP_NUM_THREADS=1 %s", command));
  EXPECT_CONTAINS(alone.output, "accuracy");
  EXPECT_TEXT(run_shell(phrase("OMP_NUM_THREADS=3 %s", command)).output, alone.output);
}

RUN_TESTS(TEST(accuracy_matches_scikit_learn), TEST(squared_errors_match_scikit_learn),
          TEST(a_tied_distance_goes_to_the_earlier_row),
          TEST(a_tied_vote_goes_to_the_nearest_member),
          TEST(a_row_left_out_never_asks_itself),
          TEST(near_values_are_told_apart_at_any_magnitude),
          TEST(the_training_rows_alone_set_the_scale),
          TEST(a_constant_feature_has_no_say), TEST(k_is_held_to_the_rows),
          TEST(what_cannot_be_done_is_refused),
          TEST(a_test_file_without_targets_has_no_score),
          TEST(every_kind_of_table_is_drawn),
          TEST(a_wide_table_is_drawn_beside_its_test_file),
          TEST(a_large_sorted_table_is_sampled_fairly), TEST(threads_change_nothing))
