// The command line and reports of mnist.c.
#ifndef DOWNHILL_MNIST_CLI_H
#define DOWNHILL_MNIST_CLI_H

#include "../../common/lesson.h"
#include "../../common/verdict.h"
#include "runs.h"

enum { MAX_BATCH = 4096, MAX_WIDTH = 16384, MAX_CLASSES = 256, MAX_GIGABYTES = 8 };
enum { TEST_BATCH = 128 };

static struct {
  const char *data;
  size_t optimizer, epochs, batch, seed;
  Vector widths;
  double pixel_dropout, dropout, rate, decay, delta;
  Tuning of[METHODS];
  bool resume, restart;
} settings = {.of = {[ADAGRAD].delta = 1e-10,
                     [RMSPROP].delta = 1e-8,
                     [ADADELTA].delta = 1e-6,
                     [ADAM].delta = 1e-8}};

static const Option OPTIONS[] = {
    {"data", NULL, "a folder of IDX images (default: the bundled digits)",
     .file = &settings.data},
    {"optimizer", "all", "the rule to train with", .choice = &settings.optimizer,
     .words = "nesterov|adagrad|rmsprop|adadelta|adam|all"},
    {"epochs", "10", "passes over the data: 200 with --data", .count = &settings.epochs,
     .least = 1, .most = 100000, .slider = {1, 50}},
    {"widths", "64", "units in each hidden layer: 1000,1000 with --data",
     .vector = &settings.widths},
    {"batch", "16", "B, examples in a batch: 128 with --data", .count = &settings.batch,
     .least = 1, .most = MAX_BATCH, .slider = {1, 256}},
    {"dropout", "0.5", "the chance that a hidden unit is dropped",
     .fraction = &settings.dropout, .slider = {0, 0.9}},
    {"pixel-dropout", "0.2", "the chance that a pixel is dropped",
     .fraction = &settings.pixel_dropout, .slider = {0, 0.9}},
    {"nesterov-rate", "0.1", "Nesterov's η", .positive = &settings.of[NESTEROV].rate,
     .slider = {0.001, 1}},
    {"adagrad-rate", "0.01", "AdaGrad's η", .positive = &settings.of[ADAGRAD].rate,
     .slider = {0.001, 1}},
    {"rmsprop-rate", "0.001", "RMSprop's η", .positive = &settings.of[RMSPROP].rate,
     .slider = {1e-4, 0.1}},
    {"adadelta-rate", "1", "AdaDelta's η", .positive = &settings.of[ADADELTA].rate,
     .slider = {0.1, 10}},
    {"adam-rate", "0.001", "Adam's η", .positive = &settings.of[ADAM].rate,
     .slider = {1e-4, 0.1}},
    {"rate", NULL, "η for each rule whose own rate isn't given",
     .positive = &settings.rate, .slider = {1e-4, 1}},
    {"decay", "0.5", "epoch n uses η / n^X, except under AdaGrad",
     .nonnegative = &settings.decay, .slider = {0, 2}},
    {"beta", "0.9", "Nesterov's β", .fraction = &settings.of[NESTEROV].beta1,
     .slider = {0, 0.99}},
    {"rmsprop-beta", "0.99", "RMSprop's β₂", .fraction = &settings.of[RMSPROP].beta2,
     .slider = {0, 0.999}},
    {"adadelta-beta", "0.9", "AdaDelta's β₂", .fraction = &settings.of[ADADELTA].beta2,
     .slider = {0, 0.999}},
    {"beta1", "0.9", "Adam's β₁", .fraction = &settings.of[ADAM].beta1,
     .slider = {0, 0.99}},
    {"beta2", "0.999", "Adam's β₂", .fraction = &settings.of[ADAM].beta2,
     .slider = {0, 0.9999}},
    {"delta", NULL, "δ (default: AdaGrad 1e-10, AdaDelta 1e-6, the others 1e-8)",
     .positive = &settings.delta, .slider = {1e-12, 0.01}},
    {"seed", "1", "for the first weights, the shuffles and dropout",
     .count = &settings.seed, .most = UINT32_MAX, .slider = {1, 20}},
    {"resume", NULL, "go on from the checkpoints in --out", .flag = &settings.resume,
     .cosmetic = true},
    {"restart", NULL, "replace the checkpoints in --out", .flag = &settings.restart,
     .cosmetic = true},
    {0}};

// The network works in float, where 0.99999999 is 1 and 1e-50 is 0.
static inline void check_float_range(void) {
  for (size_t i = 0; OPTIONS[i].name; i++) {
    const Option *o = &OPTIONS[i];
    if (o->fraction && (float)*o->fraction == 1)
      refuse("--%s is too near 1 for a float; the most is 0.9999999", o->name);
    if (o->positive && *o->positive > 0 && fabs(log10(*o->positive)) > 30)
      refuse("--%s needs a number from 1e-30 to 1e30, to suit a float", o->name);
  }
}

static inline void read_command_line(int argc, char **argv,
                                     const Experiment *experiments) {
  begin_lesson(argc, argv,
               (Lesson){"mnist", "five update rules train a network to read digits",
                        "--data data/mnist --optimizer adam --epochs 10", OPTIONS,
                        experiments});
  if (settings.resume && settings.restart) refuse("choose one of --resume and --restart");
  check_float_range();
  if (settings.data && !option_given("epochs")) settings.epochs = 200;
  if (settings.data && !option_given("batch")) settings.batch = 128;
  if (settings.data && !option_given("widths")) settings.widths = VECTOR(1000, 1000);
  for (size_t l = 0; l < settings.widths.size; l++) {
    const double width = settings.widths.at[l];
    if (width < 1 || width > MAX_WIDTH || width != floor(width))
      refuse("--widths needs whole numbers from 1 to %d, not %g", MAX_WIDTH, width);
  }
  for (Method method = 0; method < METHODS; method++) {
    Tuning *tuning = &settings.of[method];
    if (settings.rate > 0 && !option_given(phrase("%s-rate", METHOD_KEYS[method])))
      tuning->rate = settings.rate;
    if (settings.delta > 0 && method != NESTEROV) tuning->delta = settings.delta;
    if (method != ADAGRAD) tuning->decay = settings.decay;
  }
}

static inline const char *has_own_data(void) {
  return settings.data ? "it has no use for --data" : NULL;
}

static inline bool is_long_run(void) {
  return settings.data || settings.epochs > 100 || settings.resume || settings.restart;
}

// ---- The data and the network

// The bundled digits have ink from 0 to 16. This rescales it to bytes, as MNIST's is.
static inline Examples as_images(Examples table) {
  table.pixels = lasting(table.rows, table.columns);
  for (size_t at = 0; at < table.rows * table.columns; at++)
    table.pixels[at] = (uint8_t)lround(table.values[at] * 255 / 16);
  table.values = NULL;
  return table;
}

// Every fifth image is held out for the test.
static inline Dataset bundled_digits(void) {
  Dataset data = read_bundled("digits.csv", MANY_CLASSES);
  const size_t rows = data.train.rows, kept = rows - rows / 5;
  const Examples dealt = dealt_rows(&data.train, rows);
  data.train = as_images(rows_between(&dealt, 0, kept));
  data.test = as_images(rows_between(&dealt, kept, rows));
  if (!data.train.classes) fail("digits.csv has no labels");
  return data;
}

static inline const Dataset *chosen_images(void) {
  static Dataset data;
  if (data.train.rows > 0) return &data;
  data = settings.data ? load_images(settings.data) : bundled_digits();
  settle_classes(&data, NULL);
  return &data;
}

// Weights with the rules' memory, twice over for the checkpoint, and a batch's workspace.
static inline void check_memory(size_t depth, const size_t *widths, size_t capacity) {
  double floats = 0;
  for (size_t l = 1; l < depth; l++) {
    const double tiles = (double)tiles_for(widths[l]), inputs = (double)widths[l - 1];
    floats += inputs * (6 * TILE * tiles + 5 * (double)capacity);
  }
  const double gigabytes = floats * sizeof(float) / 1e9;
  if (gigabytes > MAX_GIGABYTES)
    refuse("this network could need %.1f GB, and the limit is %d; lower --widths or "
           "--batch",
           gigabytes, MAX_GIGABYTES);
}

static inline TiledNetwork chosen_network(const Dataset *data) {
  size_t widths[MAX_DIMENSION + 2] = {data->train.columns}, depth = 1;
  for (size_t l = 0; l < settings.widths.size; l++)
    widths[depth++] = (size_t)settings.widths.at[l];
  widths[depth++] = data->class_count;
  const size_t capacity = larger(settings.batch, TEST_BATCH);
  check_memory(depth, widths, capacity);
  return new_network(depth, widths, capacity, (float)settings.pixel_dropout,
                     (float)settings.dropout);
}

// "784-1000-1000-10"
static inline const char *shape_of(const TiledNetwork *net) {
  const char *shape = phrase("%zu", net->input->units);
  for (const TiledLayer *layer = net->input->above; layer; layer = layer->above)
    shape = phrase("%s-%zu", shape, layer->units);
  return shape;
}

static inline bool is_over(const Run *run) {
  return run->epochs >= settings.epochs || has_diverged(run);
}

static inline size_t batches_in(const Examples *examples) {
  return (examples->rows + settings.batch - 1) / settings.batch;
}

static inline Training chosen_training(void) {
  Training x = {chosen_images(), .net = chosen_network(chosen_images())};
  for (Method method = 0; method < METHODS; method++)
    if (settings.optimizer == method || settings.optimizer == METHODS)
      x.runs[x.count++] =
          (Run){method, .scores = lasting(settings.epochs, sizeof(Score))};
  return x;
}

// ---- Reports

static inline void report_saddle(const Path paths[METHODS], const double rates[METHODS]) {
  section("Near a saddle");
  row("%-9s %8s   %s", "", "η", "updates until y passes 0.5");
  for (Method method = 0; method < METHODS; method++) {
    const Path *path = &paths[method];
    size_t k = 0;
    while (k < path->count && !(point_of(path, k).at[1] >= 0.5)) k++;
    row("%-9s %7g %5s", METHOD_NAMES[method], rates[method],
        k < path->count ? phrase("%zu", k) : "never");
  }
  blank_row();
}

static inline const char *describe_training(const Training *x) {
  return phrase("%s network, batches of %zu, dropout %g on pixels and %g on units",
                shape_of(&x->net), settings.batch, settings.pixel_dropout,
                settings.dropout);
}

static inline void announce_training(const Training *x) {
  report_dataset(x->data);
  section("Training");
  say("%s", describe_training(x));
  if (is_long_run())
    say("Each epoch is saved in %s. If you stop the run, add --resume to go on.",
        lesson.out);
  fflush(stdout);
}

static inline void announce_epoch(const Training *x, const Run *run) {
  if (!settings.data) return;
  end_progress(&x->progress);
  row("%-9s epoch %3zu: cost %.5f, test accuracy %.4f", METHOD_NAMES[run->method],
      run->epochs, last_score(run).cost, last_score(run).accuracy);
  fflush(stdout);
}

static inline void record_run(const Run *run) {
  const Score last = has_diverged(run) ? (Score){NAN, NAN} : last_score(run);
  begin_group(METHOD_KEYS[run->method]);
  result_number("cost", last.cost);
  result_number("test_accuracy", last.accuracy);
  result_text("status", has_diverged(run) ? "diverged" : "finished");
  result_number("rate", settings.of[run->method].rate);
  result_count("epochs", run->epochs);
  begin_list("costs");
  for (size_t e = 0; e < usable_epochs(run); e++)
    result_number(NULL, run->scores[e].cost);
  end_list();
  begin_list("test_accuracies");
  for (size_t e = 0; e < usable_epochs(run); e++)
    result_number(NULL, run->scores[e].accuracy);
  end_list();
  end_group();
}

// In the lesson's own short run, further digits would depend on the machine's rounding.
static inline void print_run(const Run *run) {
  const int digits = on_lecture_settings() ? 2 : 4;
  const char *name = METHOD_NAMES[run->method];
  const double rate = settings.of[run->method].rate;
  if (has_diverged(run))
    row("%-9s %7g   diverged in epoch %zu; try a smaller --%s-rate", name, rate,
        run->epochs, METHOD_KEYS[run->method]);
  else
    row("%-9s %7g %12.*f %12.*f %15.*f", name, rate, digits, run->scores[0].cost, digits,
        last_score(run).cost, digits, last_score(run).accuracy);
}

static inline void save_curves(const Training *x) {
  Text csv = {0};
  append(&csv, "optimizer,epoch,cost,test_accuracy\n");
  for (const Run *run = x->runs; run < x->runs + x->count; run++)
    for (size_t e = 0; e < usable_epochs(run); e++)
      append(&csv, "%s,%zu,%.6g,%.6g\n", METHOD_KEYS[run->method], e + 1,
             run->scores[e].cost, run->scores[e].accuracy);
  keep(csv.chars);
  const char *path = output_path("mnist-curves.csv");
  write_file(path, &csv);
  say("The curves are in %s.", path);
}

static inline void report_runs(const Training *x) {
  end_progress(&x->progress);
  blank_row();
  row("%-9s %8s %12s %12s %15s", "", "η", "epoch 1", phrase("epoch %zu", settings.epochs),
      "test accuracy");
  for (const Run *run = x->runs; run < x->runs + x->count; run++) {
    record_run(run);
    print_run(run);
  }
  blank_row();
  if (is_long_run()) save_curves(x);
}

#endif
