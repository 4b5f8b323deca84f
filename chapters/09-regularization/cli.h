// The command line of regularization.c.
#ifndef DOWNHILL_REGULARIZATION_CLI_H
#define DOWNHILL_REGULARIZATION_CLI_H

#include "../../common/lesson.h"
#include "polynomial.h"

static struct {
  size_t logistic, degree, seed;
  double lambda;
} settings;

static inline void read_command_line(int argc, char **argv,
                                     const Experiment *experiments) {
  static const Option options[] = {
      {"model", "linear", "the model to fit", .choice = &settings.logistic,
       .words = "linear|logistic"},
      {"lambda", "1", "the penalty λ on the weights", .nonnegative = &settings.lambda,
       .slider = {1e-6, 1000}},
      {"degree", "8", "use products of up to N features; 6 for the disc, 1 for --data",
       .count = &settings.degree, .least = 1, .most = 50, .slider = {1, 15}},
      {"seed", "1", "for the lesson's noisy points", .count = &settings.seed,
       .slider = {1, 100}},
      {0}};
  add_data_options(TWO_CLASSES, SCALE_STANDARD);
  begin_lesson(argc, argv,
               (Lesson){"regularization", "linear and logistic models with a penalty",
                        "--data chips.csv --model logistic --degree 6 --lambda 1",
                        options, experiments});
  if (!option_given("degree") && settings.logistic) settings.degree = 6;
  if (!option_given("degree") && data_options.data) settings.degree = 1;
}

static inline const char *has_own_data(void) {
  return data_options.data ? "it has no use for --data" : NULL;
}

// Makes the first half of a generated table's unseen rows its validation set.
static inline void set_aside_validation(Expansion *e) {
  const Examples unseen = e->seen.test;
  e->validation = rows_between(&unseen, 0, unseen.rows / 2);
  e->seen.test = rows_between(&unseen, unseen.rows / 2, unseen.rows);
}

// The user's table, or else one of the lesson's, expanded and scaled as the options say.
static inline Expansion chosen_examples(Dataset (*linear)(void),
                                        Dataset (*logistic)(void)) {
  const Task task = settings.logistic ? TWO_CLASSES : REGRESSION;
  Expansion e = expand(data_options.data   ? read_dataset(task, NULL)
                       : settings.logistic ? logistic()
                                           : linear(),
                       settings.degree);
  scale_for_fit(&e.seen, settings.lambda);
  if (!data_options.data && !settings.logistic) set_aside_validation(&e);
  if (e.degree == 1) e.raw = e.seen; // they share their values
  return e;
}

#endif
