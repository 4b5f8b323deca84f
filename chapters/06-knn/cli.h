// The command line and reports of knn.c.
#ifndef DOWNHILL_KNN_CLI_H
#define DOWNHILL_KNN_CLI_H

#include "../../common/lesson.h"
#include "../../common/plot_data.h"
#include "model.h"

static struct {
  size_t typed_k, k; // the second is held to what the examples allow
  size_t most, asked, score_all, plain, rows, seed;
  double noise;
  bool regression;
  Dataset data;
} settings;

static inline void read_command_line(int argc, char **argv,
                                     const Experiment *experiments) {
  static const Option options[] = {
      {"k", "5", "how many neighbours to ask", .count = &settings.typed_k, .least = 1,
       .slider = {1, 99}},
      {"regression", NULL, "predict a number, not a class", .flag = &settings.regression},
      {"most-k", "101", "cross-validate up to this K: 50 for a table, 25 for IDX",
       .count = &settings.most, .least = 1, .slider = {2, 199}},
      {"cv-rows", "2000", "on at most this many rows: 500 for IDX",
       .count = &settings.asked, .least = 1, .slider = {10, 2000}},
      {"score", "auto", "which rows to leave out: auto samples a large table",
       .choice = &settings.score_all, .words = "auto|all"},
      {"search", "fast", "how to find the neighbours, which are the same either way",
       .choice = &settings.plain, .words = "fast|plain"},
      {"rows", "200", "examples to make up, without --data", .count = &settings.rows,
       .least = 2, .slider = {100, 1000}},
      {"noise", "0.3", "how hard to shake them", .nonnegative = &settings.noise,
       .slider = {0, 1}},
      {"seed", "1", "for their random numbers", .count = &settings.seed,
       .slider = {1, 20}},
      {0}};
  add_data_options(MANY_CLASSES, SCALE_AUTO);
  begin_lesson(argc, argv,
               (Lesson){"knn", "classify or predict by the K nearest examples",
                        "--data data/iris.csv --k 7", options, experiments});
}

// ---- The examples, and the settings that depend on them

static inline void settle_k(Dataset *data) {
  const size_t rows = data->train.rows, others = rows - (data->test.rows == 0);
  if (others == 0)
    refuse("one row is too few to cross-validate; add more, or give --test");
  settings.k = smaller(settings.typed_k, others);
  if (settings.k == settings.typed_k) return;
  if (option_changed("k"))
    refuse("--k %zu is more neighbours than there are: the training set has %zu row%s%s",
           settings.typed_k, rows, plural_s(rows),
           others < rows ? ", and cross-validation leaves one out" : "");
  add_note(data, phrase("There are too few rows for the usual K, so K is %zu.", others));
}

static inline void settle_cross_validation(const Examples *train) {
  enum { MOST_KEPT = 1 << 22 }; // neighbours held at once for the curve, unless told more
  if (data_options.data && !option_given("most-k"))
    settings.most = train->pixels ? 25 : 50;
  settings.most = smaller(larger(settings.most, settings.k), train->rows - 1);
  const size_t room = 1 + MOST_KEPT / larger(settings.most, 1);
  if (train->pixels && !option_given("cv-rows")) settings.asked = 500;
  if (!option_changed("cv-rows")) settings.asked = smaller(settings.asked, room);
  if (smaller(settings.asked, train->rows) > 16 * room)
    refuse("--cv-rows can be at most %zu when K goes up to %zu", 16 * room,
           settings.most);
}

// A file's values stay as it has them: `scaling` is carried out by the model's weights.
static inline void choose_data(Dataset make(Random random, size_t rows, double noise)) {
  Dataset *data = &settings.data;
  if (data_options.data) {
    if (option_changed("rows") || option_changed("noise") || option_changed("seed"))
      refuse("--rows, --noise and --seed are for made-up examples, not for --data");
    *data = read_dataset(settings.regression ? REGRESSION : MANY_CLASSES, NULL);
    set_unit_scale(data);
    data->scaling = chosen_scaling(data);
  } else {
    if (settings.noise > 1e6) refuse("--noise must be at most a million");
    *data = make((Random){settings.seed}, settings.rows, settings.noise);
    scale_dataset(data);
  }
  settle_k(data);
  settle_cross_validation(&data->train);
}

// The first call reports the examples, and indexes them.
static inline const Model *chosen_model(void) {
  static Model model;
  if (model.data) return &model;
  model = plain_model(&settings.data, settings.data.scaling);
  report_dataset(&settings.data);
  if (!settings.plain) model = with_index(model, larger(settings.k, settings.most));
  return &model;
}

static inline size_t digits_or_own_k(void) {
  enum { OTHER_DIGITS = 1796 };
  return data_options.data ? settings.k : smaller(settings.typed_k, OTHER_DIGITS);
}

static inline const Model *digits_or_own_model(void) {
  static Dataset digits;
  static Model model;
  if (data_options.data) return chosen_model();
  if (model.data) return &model;
  digits = read_bundled("digits.csv", MANY_CLASSES);
  model = plain_model(&digits, SCALE_NONE);
  if (!settings.plain) model = with_index(model, digits_or_own_k());
  return &model;
}

// Whether a figure's middle panel has the user's K, and not the cross-validated best.
static inline bool has_own_k(void) { return data_options.data || option_changed("k"); }

// Leaving out every row takes time that grows as the square of their number. So unless
// each answer is wanted, the score gets a fixed budget, but never a small sample.
static inline size_t rows_to_leave_out(void) {
  const Examples *all = &settings.data.train;
  if (settings.score_all || data_options.predictions) return all->rows;
  const double budget = 1e10, query = (double)all->rows * (double)all->columns;
  return (size_t)fmin(fmax(budget / query, 10000), (double)all->rows);
}

// How many queries the plain scan can repeat without being noticed.
static inline size_t affordable_checks(void) {
  const Examples *train = &settings.data.train;
  return smaller(4000000 / train->rows / (train->columns + settings.k), 100);
}

// ---- What rules an experiment out

static inline const char *has_own_data(void) {
  return data_options.data ? "it has no use for --data" : NULL;
}

static inline const char *why_no_errors(void) {
  return settings.most == 0 ? "there is only one training row" : NULL;
}

static inline const char *why_no_regions(void) {
  if (settings.regression) return "the target is a number";
  return has_pictures(&settings.data) ? "the rows are images" : why_no_errors();
}

static inline const char *why_no_fits(void) {
  return data_options.data && !settings.regression ? "the target is a class"
                                                   : why_no_errors();
}

static inline const char *why_no_pictures(void) {
  const bool suits = !settings.regression && has_pictures(&settings.data);
  return data_options.data && !suits ? "the rows are not images with classes"
                                     : why_no_errors();
}

static inline const char *why_no_comparison(void) {
  if (settings.plain) return "the fast search is off";
  return data_options.data && affordable_checks() == 0 ? "the plain scan would be slow"
                                                       : NULL;
}

// ---- The report

static inline void report_knn_score(size_t rows, double error, double sampling_error) {
  const Dataset *data = &settings.data;
  const size_t k = settings.k, all = scored_examples(data)->rows;
  const char *how = data->test.rows > 0 ? "test rows" : "rows, each left out in turn";
  section("The score");
  result_count("k", k);
  result_text("scored_by", data->test.rows > 0 ? "test" : "leave-one-out");
  result_count("scored_rows", rows);
  result_number("sampling_error", sampling_error);
  if (data->task == REGRESSION) result_number("mse", error);
  else result_number("accuracy", round((1 - error) * (double)rows) / (double)rows);
  if (!scored_examples(data)->targets)
    say("With K = %zu, %zu rows are predicted%s.", k, rows,
        data_options.predictions ? "" : "; --predictions FILE would keep the answers");
  else if (data->task == REGRESSION)
    say("With K = %zu, the mean squared error is %.6g (its root is %.6g), on %zu %s.", k,
        error, sqrt(error), rows, how);
  else
    say("With K = %zu, the accuracy is %.4f: wrong on %.0f of %zu %s.", k, 1 - error,
        error * (double)rows, rows, how);
  if (rows < all)
    say("Those are a random sample of the %zu rows, the same on every run, so the score "
        "is an estimate, with a standard error of %.2g. Each found its neighbours among "
        "all the rows. --score all leaves out every row, which takes longer.",
        all, sampling_error);
  if (data->task != REGRESSION && k > 1 && (k % 2 == 0 || data->class_count > 2))
    say("A tied vote goes to the class with the nearest member. scikit-learn gives it to "
        "the first class in order, so the two can differ on such rows.");
}

static inline Predictions as_predictions(const double *answers) {
  if (settings.regression) return (Predictions){.numbers = answers};
  const size_t rows = scored_examples(&settings.data)->rows;
  size_t *classes = lasting(rows, sizeof *classes);
  for (size_t j = 0; j < rows; j++) classes[j] = (size_t)answers[j];
  return (Predictions){.classes = classes};
}

static inline void record_errors(const ErrorByK *by_k) {
  begin_group("by_k");
  result_count("rows_asked", by_k->sample.examples.rows);
  begin_list("k");
  for (size_t n = 0; n < by_k->count; n++) result_count(NULL, by_k->k[n]);
  end_list();
  result_array("training_error", by_k->count, by_k->training);
  result_array("error", by_k->count, by_k->left_out);
  end_group();
  result_count("best_k", best_k(by_k));
}

static inline void report_errors(const ErrorByK *by_k) {
  const size_t asked = by_k->sample.examples.rows;
  record_errors(by_k);
  section("Choosing K");
  if (asked < settings.data.train.rows)
    say("These errors are for a sample of %zu training rows; --cv-rows sets how many.",
        asked);
  row("%7s %16s %17s", "K", "training error", "cross-validated");
  for (size_t n = 0; n < by_k->count; n++) {
    const size_t k = by_k->k[n];
    const bool telling = n == by_k->best || k == by_k->most || n % 4 == 0;
    if (telling || !on_lecture_settings())
      row(settings.regression ? "%7zu %16.6g %17.6g%s" : "%7zu %16.4f %17.4f%s", k,
          by_k->training[n], by_k->left_out[n], n == by_k->best ? "  least" : "");
  }
}

#endif
