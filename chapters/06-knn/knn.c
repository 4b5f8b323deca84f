/*
# K nearest neighbours

Can a program make good predictions without learning anything?

Every other model in this book has parameters, and we work hard to find them. This one has
none. It keeps its $N$ examples, the *training set*, and does nothing at all until it is asked a
question, or *query*. Then it looks up the $K$ examples that are most like the query, and answers
as they did. An
estate agent prices a house this way: what did the three most similar ones fetch?

Such a method is called *lazy*. Training is free, and the whole bill comes with each
query. We'll build it from four small functions, and then face the two choices that it
leaves to us: how many neighbours to ask, and what "near" should mean.
*/
#include "../../common/lesson.h"
#include "cli.h"
#include "figures.h"

/*
## Near

An example is a row of $d$ numbers, its *features*, and so a point in $d$ dimensions. Two
examples are alike if they are close. The straight-line, or *Euclidean*, distance is the square
root of the sum below. We only ever compare distances, so we can skip the root:

$$
D(a, b) = \sum_{i=1}^{d} \big(w_i\,(a_i - b_i)\big)^2
$$

The weight $w_i$ says how much a unit of feature $i$ counts. Think of each as 1 for now.

It is tempting to multiply out the square, as $\|a\|^2 + \|b\|^2 - 2\,a^\top b$. Don't.
The clock times 1700000001 and 1700000004 are 3 apart, but their squares have nineteen
digits, and a `double` keeps sixteen. The 9 that we want is rounded away. Subtract first.
*/
// Exercise: return D(a, b). Each of the three arrays holds d numbers.
static double squared_distance(size_t d, const double *a, const double *b,
                               const double *weights) {
  // BEGIN SOLUTION
  double sum = 0;
  for (size_t i = 0; i < d; i++) sum += square(weights[i] * (a[i] - b[i]));
  return sum;
  // END SOLUTION
}

/*
## Nearest

A `Neighbour` is the number of a `row` and its squared `distance` from the query. Out of
many, we want the $K$ nearest. There is no need to sort them all. Do as you would with a
hand of cards: hold the best $K$ so far in order, and slide each new one in from the far
end until it meets a better one. Most are turned away at once.

Real data is full of ties, and we'd like the same answer every time. So of two rows at the
same distance, the one that is *earlier in the file* counts as nearer.
*/
// Exercise: rearrange `list` so that it starts with its k nearest, nearest first. What
// follows them doesn't matter. The list may come in any order, and 1 ≤ k ≤ count.
static void k_nearest(size_t count, Neighbour *list, size_t k) {
  // BEGIN SOLUTION
  for (size_t j = 1; j < count; j++) {
    const Neighbour next = list[j];
    size_t place = smaller(j, k);
    for (; place > 0; place--) {
      const Neighbour held = list[place - 1];
      if (held.distance < next.distance) break;
      if (held.distance == next.distance && held.row < next.row) break;
      list[place] = held;
    }
    list[place] = next;
  }
  // END SOLUTION
}

/*
## The answer

To predict a class, which is called *classification*, the neighbours vote, and the class with the most votes wins. If
several classes tie, we listen to the neighbour that is most like the query: the winner is
the tied class with the nearest member.
*/
// Exercise: return the winning class. `nearest` is in order, nearest first, and the class
// of row j is classes[j], which is below MAX_CLASS_COUNT.
static size_t vote(size_t k, const Neighbour *nearest, const size_t *classes) {
  // BEGIN SOLUTION
  unsigned votes[MAX_CLASS_COUNT]; // Only the classes that turn up need clearing.
  for (size_t n = 0; n < k; n++) votes[classes[nearest[n].row]] = 0;
  for (size_t n = 0; n < k; n++) votes[classes[nearest[n].row]]++;

  size_t winner = classes[nearest[0].row];
  for (size_t n = 1; n < k; n++)
    if (votes[classes[nearest[n].row]] > votes[winner]) winner = classes[nearest[n].row];
  return winner;
  // END SOLUTION
}

/*
To predict a number, which is called *regression*, we average the neighbours' own
numbers $y_j$, their *targets*:

$$
\hat y = \frac{1}{K} \sum_{j\ \text{among the nearest}} y_j
$$
*/
// Exercise: return ŷ for the first k of `nearest`. The target of row j is targets[j].
static double mean_target(size_t k, const Neighbour *nearest, const double *targets) {
  // BEGIN SOLUTION
  double sum = 0;
  for (size_t n = 0; n < k; n++) sum += targets[nearest[n].row];
  return sum / (double)k;
  // END SOLUTION
}

static double answer(const Examples *train, size_t k, const Neighbour *nearest) {
  return train->classes ? (double)vote(k, nearest, train->classes)
                        : mean_target(k, nearest, train->targets);
}

/*
## The plain scan

That is the whole method. Let's do it once by hand, for a query at $(0, 0)$:

| Row | Features | Class | $D$ |
|---|---|---|---|
| 0 | $(2, 0)$ | blue | 4 |
| 1 | $(0, 1)$ | red | 1 |
| 2 | $(3, 3)$ | red | 18 |
| 3 | $(1, -1)$ | blue | 2 |

The order is 1, 3, 0, 2. One neighbour says red. Two are tied, and the nearer says red. Three say
blue.

In code, a `Model` is just the training set and the weights. We measure from query number `q` to
each row on a list, and bring the nearest to the front. With every row on the list, this is the
*plain scan*, or *brute-force search*.
*/
static void find_nearest(const Model *model, const Examples *queries, size_t q,
                         size_t count, Neighbour *list, size_t k) {
  const Examples *train = &model->data->train;
  const size_t d = train->columns;
  double *spare = resize(NULL, 2 * d, sizeof *spare); // for pixels, as doubles
  const double *query = features_of(queries, q, spare + d);
  for (size_t j = 0; j < count; j++) {
    const double *x = features_of(train, list[j].row, spare);
    list[j].distance = squared_distance(d, query, x, model->weights);
  }
  free(spare);
  k_nearest(count, list, k);
}

/*
Each query costs about $Nd$ operations. The MNIST collection of handwritten digits has
10,000 queries and 60,000 examples, of 784 pixels each, and so needs half a trillion. The
[appendix](06-knn-appendix.md) uses a *k-d tree*, among other devices, to hand `find_nearest`
a far shorter list with the same neighbours on it. Nothing in this chapter depends on how.

## An honest test

How will we know if the answers are any good? What we want is *generalization*: good answers about
examples that the model has never seen. Asking about a training row is no test of that, since it
finds *itself* at distance zero. So we look for one neighbour more than we need, and throw the row
itself away. Doing this for each row in turn is *leave-one-out cross-validation*. Most models
would have to be trained $N$ times over, once without each row. A lazy one gets it for nothing.

Well, for $N$ queries. At $Nd$ operations each, ten times the rows can mean a hundred times the
work. So on a large table we do as a pollster does, and ask a random sample of the rows. Each
still looks for its neighbours among all the others.
*/
// Turns the k + 1 nearest into the k nearest other than row `own`.
static void leave_out(size_t own, size_t k, Neighbour *nearest) {
  size_t n = 0;
  while (n < k && nearest[n].row != own) n++;
  memmove(nearest + n, nearest + n + 1, (k - n) * sizeof *nearest);
}

/*
The rest is loops over the queries. `predict` returns an answer for each, `predict_left_out` does the
same for training rows, and `neighbours` returns the $K$ nearest rows for each.

@fold Asking many queries
*/
typedef struct {
  const Model *model;
  const Examples *queries;
  size_t k;
  const size_t *own;   // each query's own training row, which it may not ask, or NULL
  Neighbour *nearest;  // where to keep k neighbours for each query, or NULL
  double *predictions; // where to keep an answer for each query, or NULL
} Job;

static size_t wanted_by(const Job *job) { return job->own ? job->k + 1 : job->k; }

static void decide(const void *context, size_t q, size_t count, Neighbour *list) {
  const Job *job = context;
  find_nearest(job->model, job->queries, q, count, list, wanted_by(job));
  if (job->own) leave_out(job->own[q], job->k, list);
  if (job->nearest) memcpy(job->nearest + q * job->k, list, job->k * sizeof *list);
  if (job->predictions)
    job->predictions[q] = answer(&job->model->data->train, job->k, list);
}

static void plain_scan(const Job *job) {
  const size_t count = job->model->data->train.rows;
  Neighbour *list = allocate(count, sizeof *list);
  Progress progress = begin_progress("Scanning", job->queries->rows);
  for (size_t q = 0; q < job->queries->rows; q++) {
    for (size_t j = 0; j < count; j++) list[j].row = j;
    decide(job, q, count, list);
    show_progress(&progress, q + 1);
  }
  end_progress(&progress);
  free(list);
}

static void run(Job job) {
  if (!job.model->index) plain_scan(&job);
  else search(job.model->index, job.queries, wanted_by(&job), decide, &job);
}

static double *predict(const Model *model, const Examples *queries, size_t k) {
  double *predictions = lasting(queries->rows, sizeof *predictions);
  run((Job){model, queries, k, .predictions = predictions});
  return predictions;
}

static double *predict_left_out(const Model *model, Sample asked, size_t k) {
  double *predictions = lasting(asked.examples.rows, sizeof *predictions);
  run((Job){model, &asked.examples, k, asked.rows, .predictions = predictions});
  return predictions;
}

static Neighbour *neighbours(const Model *model, const Examples *queries, size_t k) {
  Neighbour *nearest = lasting(queries->rows * k, sizeof *nearest);
  run((Job){model, queries, k, .nearest = nearest});
  return nearest;
}

/*
## Choosing K

A setting such as $K$, which we choose and the method doesn't learn, is a *hyperparameter*. The
learning rate was another. To choose it we need a score. The *error* is the share of classes that
we get wrong or, for regression, the mean of $(\hat y - y)^2$. (*Accuracy* is the share that we get
right.)
*/
static double example_error(const Examples *examples, size_t j, double prediction) {
  const double y = examples->targets[j];
  return examples->classes ? (prediction == y ? 0 : 1) : square(prediction - y);
}

static double error_of(const Examples *examples, const double *predictions) {
  double sum = 0;
  for (size_t j = 0; j < examples->rows; j++)
    sum += example_error(examples, j, predictions[j]);
  return sum / (double)examples->rows;
}

/*
`cross_validate` finds the error at many values of $K$, both ways: with each row allowed to find
itself, which is the *training error*, and with it left out. One search serves for every $K$, since
the 5 nearest are the first 5 of the 50 nearest.

@fold Both errors at every K
*/
static void fill_errors(const ErrorByK *by_k, const Examples *train, double *errors) {
  const Examples *asked = &by_k->sample.examples;
  for (size_t n = 0; n < by_k->count; n++) {
    for (size_t q = 0; q < asked->rows; q++)
      errors[n] +=
          example_error(asked, q, answer(train, by_k->k[n], nearest_of(by_k, q)));
    errors[n] /= (double)asked->rows;
  }
}

// Tries each of the values of K, on at most `rows` of the training rows.
static ErrorByK cross_validate(const Model *model, ErrorByK by_k, size_t rows) {
  const Examples *train = &model->data->train;
  const size_t most = by_k.most;
  by_k.sample = sample_of(train, rows);
  by_k.nearest = neighbours(model, &by_k.sample.examples, most + 1);
  fill_errors(&by_k, train, by_k.training);
  for (size_t q = 0; q < by_k.sample.examples.rows; q++)
    leave_out(by_k.sample.rows[q], most, by_k.nearest + q * (most + 1));
  fill_errors(&by_k, train, by_k.left_out);
  for (size_t n = 0; n < by_k.count; n++)
    if (by_k.left_out[n] < by_k.left_out[by_k.best]) by_k.best = n;
  return by_k;
}

/*
Our examples will be two interlocking crescents, shaken hard enough that they overlap.
*/
static Dataset crescents(Random random, size_t rows, double noise) {
  Dataset data = generated_dataset(MANY_CLASSES, rows, 2);
  for (size_t j = 0; j < rows; j++) {
    const double angle = random_between(&random, 0, PI), side = j % 2 ? -1 : 1;
    double *x = data.train.values + 2 * j;
    x[0] = side * (sin(angle) - 0.25) + noise * random_normal(&random);
    x[1] = side * (cos(angle) - 0.5) + noise * random_normal(&random);
    set_class(&data.train, j, j % 2);
  }
  return data;
}

/*
@fold Scoring and drawing these examples, or those that --data names
*/
// The standard error of a sample's score: how far it typically is from that of all `rows`.
static double sampling_error(const Examples *sample, const double *predictions,
                             size_t rows) {
  if (sample->rows == rows) return 0;
  const double n = (double)sample->rows, mean = error_of(sample, predictions);
  double squares = 0;
  for (size_t j = 0; j < sample->rows; j++)
    squares += square(example_error(sample, j, predictions[j]) - mean);
  return sqrt(squares / (n - 1) / n * (1 - n / (double)rows));
}

static void score_test_rows(const Model *model) {
  const Examples *test = &model->data->test;
  const double *predictions = predict(model, test, settings.k);
  const double error = test->targets ? error_of(test, predictions) : (double)NAN;
  report_knn_score(test->rows, error, 0);
  write_predictions(model->data, as_predictions(predictions));
}

static void score_left_out_rows(const Model *model) {
  const size_t N = model->data->train.rows;
  const Sample sample = sample_of(&model->data->train, rows_to_leave_out());
  const Examples *asked = &sample.examples;
  const double *predictions = predict_left_out(model, sample, settings.k);
  report_knn_score(asked->rows, error_of(asked, predictions),
                   sampling_error(asked, predictions, N));
  if (asked->rows == N) write_predictions(model->data, as_predictions(predictions));
}

static void score(void) {
  const Model *model = chosen_model();
  if (model->data->test.rows > 0) score_test_rows(model);
  else score_left_out_rows(model);
}

// Several experiments use this, so it is found once.
static const ErrorByK *chosen_errors(void) {
  static ErrorByK by_k;
  if (by_k.count == 0)
    by_k = cross_validate(chosen_model(), k_values_to(settings.most, settings.k),
                          settings.asked);
  return &by_k;
}

static void show_regions(void) {
  const size_t k = has_own_k() ? settings.k : best_k(chosen_errors());
  draw_regions(chosen_model(), predict, k, settings.most);
}

/*
Two hundred examples are few, and the errors of one set owe a lot to luck. We'll plot one set, but
rest our claims on the mean of twenty.
*/
static ErrorByK mean_errors(void) {
  enum { SETS = 20 };
  Random seeds = {settings.seed};
  const ErrorByK blank = k_values_to(settings.most, 1);
  ErrorByK mean = blank;
  for (size_t set = 0; set < SETS; set++) {
    const Dataset data =
        crescents((Random){random_bits(&seeds)}, settings.rows, settings.noise);
    const Model model = plain_model(&data, SCALE_NONE);
    const ErrorByK one = cross_validate(&model, blank, settings.rows);
    array_add(mean.count, mean.training, 1.0 / SETS, one.training);
    array_add(mean.count, mean.left_out, 1.0 / SETS, one.left_out);
  }
  return mean;
}

static void choose_k(void) {
  report_errors(chosen_errors());
  draw_errors(&settings.data, chosen_errors());

  if (skip_claims()) return;
  const ErrorByK mean = mean_errors();
  const size_t middle = mean.count / 2, last = mean.count - 1;
  const double good = mean.left_out[middle];
  claim(mean.training[0] == 0 && mean.left_out[0] > 1.1 * good, "K = 1 fits the noise.",
        "Over twenty sets its training error is %.3f, but its cross-validated error is "
        "%.3f, against %.3f at K = %zu.",
        mean.training[0], mean.left_out[0], good, mean.k[middle]);
  claim(fmin(mean.training[last], mean.left_out[last]) > 1.5 * good,
        "A large K underfits: it is wrong even about the rows that it has seen.",
        "At K = %zu, the two errors average %.3f and %.3f.", mean.most,
        mean.training[last], mean.left_out[last]);
}

/*
@output Choosing K

@figure regions

Each colour is the region in which a query would get that class, and the *decision boundary* runs
between them. With one neighbour, every stray point gets an island of its own. The picture is perfect
about these examples, accidents and all, and a new example that lands on an island will
probably be called wrongly. This is *overfitting*. With half the data voting, the islands
are gone, but so are the tips of the crescents: they are outvoted from far away. This is
*underfitting*.

@figure error-by-k

Trust the training error and you would always choose $K = 1$. The cross-validated error
knows better: it falls, and then it rises. The bottom is wide and bumpy, so don't make
much of the exact winner. And because we chose that $K$ for its low error, the error
flatters it a little. For a figure to report, keep some rows apart as a *test set*, which
plays no part in any choice, and give them to `--test`.

## Odd and even

You may have heard that $K$ should be odd. Two classes can only tie by getting $K/2$ votes each,
which an odd $K$ does rule out. But three neighbours can vote three ways. Let's count how often they
do on ten classes, the handwritten digits that we'll meet below.

Ties also explain the flat start of the curves above. When two neighbours disagree, the nearer one
wins, so $K = 2$ always answers as $K = 1$ does.
*/
static void count_tied_votes(void) {
  if (skip_claims()) return;
  const Model *model = digits_or_own_model();
  const Examples *digits = &model->data->train;
  const ErrorByK by_k = cross_validate(model, k_values_to(3, 3), digits->rows);
  size_t ties = 0, wrong = 0;
  for (size_t q = 0; q < digits->rows; q++) {
    const Neighbour *three = nearest_of(&by_k, q);
    const size_t a = digits->classes[three[0].row], b = digits->classes[three[1].row],
                 c = digits->classes[three[2].row];
    if (a == b || b == c || a == c) continue;
    ties++;
    wrong += vote(3, three, digits->classes) != digits->classes[q];
  }
  section("Tied votes");
  claim(ties > 0, "With more than two classes, an odd K can tie.",
        "At K = 3, %zu of %zu votes are tied, and we get %zu of those wrong.", ties,
        digits->rows, wrong);
}

/*
@output Tied votes

It is rare, but `vote` must have an answer ready.

## Regression

Averaging faces the same choice as voting. Here are noisy readings of a sine wave.
*/
static Dataset wave(Random random, size_t rows, double noise) {
  Dataset data = generated_dataset(REGRESSION, rows, 1);
  for (size_t j = 0; j < rows; j++) {
    const double x = data.train.values[j] = random_between(&random, 0, 2 * PI);
    data.train.targets[j] = sin(x) + noise * random_normal(&random);
  }
  return data;
}

static void show_fits(void) {
  if (settings.regression) { // Then the chosen examples have numbers for targets.
    draw_fits(chosen_model(), predict, answer, chosen_errors());
    return;
  }
  const Dataset data = wave((Random){settings.seed}, 60, settings.noise);
  const Model model = plain_model(&data, SCALE_NONE);
  const ErrorByK by_k = cross_validate(&model, k_values_to(30, 1), data.train.rows);
  draw_fits(&model, predict, answer, &by_k);
}

/*
@figure fits

Each fit is a staircase, since the answer changes only when the set of neighbours does.
Look at the ends, too. Near the edge of the data, all the neighbours lie on one side, and
the fit goes flat. An average can never be outside the targets that it was given.

## Bias and variance

For regression we can say exactly what $K$ trades. Let each target be a true value $t(x_j)$ plus
noise. The noise averages 0, and its mean square, or *variance*, is $σ^2$. (This $σ$ is no sigmoid.
It is the variance's square root, the *standard deviation*.) Now imagine taking all the readings again and again, at the same
places, and write $E$ for an average over those repeats. At a query $x$, with $j$ running
over its $K$ nearest, our miss has two parts:

$$
\hat y - t(x) = \Big(\frac{1}{K}\sum_j t(x_j) - t(x)\Big) + \frac{1}{K}\sum_j \text{noise}_j
$$

The first part is the same every time. It is the *bias*, and comes of asking neighbours who aren't
quite at $x$. The second averages 0. Now square their sum. The bias times a noise averages 0.
So does one noise times another, as long as they are *independent*: whatever the first was, the second
still averages 0. That leaves the squared bias, and $K$ squared noises worth $σ^2/K^2$ each:

$$
E\big[(\hat y - t(x))^2\big] = \text{bias}^2 + \frac{σ^2}{K}
$$

The last term is the variance of $\hat y$. More neighbours lower it, but they come from further away,
which tends to raise the bias. This is the *bias–variance trade-off*. Let's measure it at the crest
of the wave, where $t = 1$, with readings a tenth apart.
*/
enum { READINGS = 31 };

static double mean_square_miss(size_t k, const Neighbour *nearest, const double *truth,
                               double sigma, Random *random) {
  enum { REPEATS = 4000 };
  double targets[READINGS], sum = 0;
  for (size_t repeat = 0; repeat < REPEATS; repeat++) {
    for (size_t j = 0; j < READINGS; j++)
      targets[j] = truth[j] + sigma * random_normal(random);
    sum += square(mean_target(k, nearest, targets) - 1);
  }
  return sum / REPEATS;
}

static void split_the_error(void) {
  Neighbour list[READINGS];
  double truth[READINGS], worst = 0;
  for (size_t j = 0; j < READINGS; j++) {
    const double offset = 0.1 * ((double)j - (READINGS - 1) / 2.0);
    truth[j] = sin(PI / 2 + offset);
    list[j] = (Neighbour){.row = j, .distance = square(offset)};
  }
  k_nearest(READINGS, list, READINGS);

  const double sigma = 0.3;
  Random random = {settings.seed};
  section("Bias and variance");
  row("%7s %9s %9s %9s", "K", "bias²", "σ²/K", "measured");
  for (size_t k = 1; k <= READINGS; k += 6) {
    const double bias = mean_target(k, list, truth) - 1,
                 variance = square(sigma) / (double)k;
    const double measured = mean_square_miss(k, list, truth, sigma, &random);
    row("%7zu %8.4f %8.4f %9.4f", k, square(bias), variance, measured);
    worst = fmax(worst, fabs(measured / (square(bias) + variance) - 1));
  }
  claim(worst < 0.12, "The mean squared miss is bias² + σ²/K.",
        "With σ = %g, the measurements are within %.0f%% of that.", sigma, 100 * worst);
}

/*
@output Bias and variance

Overfitting is too much variance, and underfitting too much bias. Against a fresh noisy reading, the
error is larger by a further $σ^2$, which no $K$ can remove.

## What "near" means

Now for the weights. Wolberg, Street and Mangasarian measured cell nuclei from 569 breast
tumours in 30 ways. One feature is an area, in the hundreds. Another is a smoothness, near
0.1. With every $w_i = 1$, area does nearly all the talking, and only because of the units
that it was written down in.

The usual cure is to *standardize*: set $w_i = 1/σ_i$, where $σ_i$ is the
standard deviation of feature $i$ over the training rows: the root of its mean squared
distance from its own mean. Then a typical difference counts
the same in every feature. Standardizing subtracts the mean as well, but that cancels in
$a - b$. (We find $σ_i$ once, and not again for each row that is left out.)
*/
static void change_the_units(void) {
  if (skip_claims()) return;
  const size_t k = settings.typed_k;
  const Dataset data = read_bundled("breast-cancer.csv", MANY_CLASSES);
  const Model raw = plain_model(&data, SCALE_NONE);
  const Model scaled = plain_model(&data, SCALE_STANDARD);
  const double *before = predict_left_out(&raw, all_of(&data.train), k);
  const double *after = predict_left_out(&scaled, all_of(&data.train), k);
  size_t changed = 0;
  for (size_t j = 0; j < data.train.rows; j++) changed += before[j] != after[j];

  section("Scaling");
  claim(changed > 0, "Scaling the features changes the answer.",
        "With K = %zu it changes %zu of %zu diagnoses, and the error goes from %.3f to "
        "%.3f.",
        k, changed, data.train.rows, error_of(&data.train, before),
        error_of(&data.train, after));
}

/*
@output Scaling

This is the default for tables, and `--scale none` turns it off. It is no law of nature. A
feature that is pure noise gets an equal say too, and pixels, which already share a unit,
are best left alone.

## The curse of dimensionality

Why not throw in every feature that we can think of? Scatter examples evenly in a cube of side 1. A
smaller cube that holds 1% of them has side $0.01^{1/d}$. That is 0.1 in two dimensions, and 0.95 in
a hundred: the nearest 1% are hardly near at all. To expect even one example in a cube of side 0.1,
we need $N = 10^d$. This is the *curse of dimensionality*. Let's bring it down on our crescents,
by adding features that are pure noise.
*/
static Dataset padded_crescents(size_t d) {
  enum { ROWS = 400 };
  Random random = {settings.seed};
  const Dataset plane = crescents((Random){random_bits(&random)}, ROWS, 0.3);
  Dataset data = generated_dataset(MANY_CLASSES, ROWS, d);
  for (size_t j = 0; j < ROWS; j++) {
    for (size_t i = 0; i < d; i++)
      data.train.values[j * d + i] =
          i < 2 ? plane.train.values[2 * j + i] : random_normal(&random);
    set_class(&data.train, j, plane.train.classes[j]);
  }
  return data;
}

// The first example's distance from its nearest neighbour, over that from its furthest.
static double near_over_far(const Model *model) {
  const Examples first = rows_between(&model->data->train, 0, 1);
  const size_t N = model->data->train.rows;
  const Neighbour *all = neighbours(model, &first, N);
  return sqrt(all[1].distance / all[N - 1].distance);
}

static void add_useless_features(void) {
  const size_t dimensions[] = {2, 10, 100};
  double errors[3], ratios[3];
  section("Useless features");
  row("%7s %14s %20s", "d", "error, K = 5", "nearest / furthest");
  for (size_t n = 0; n < 3; n++) {
    const Dataset data = padded_crescents(dimensions[n]);
    const Model model = plain_model(&data, SCALE_STANDARD);
    errors[n] = error_of(&data.train, predict_left_out(&model, all_of(&data.train), 5));
    ratios[n] = near_over_far(&model);
    row("%7zu %14.3f %20.2f", dimensions[n], errors[n], ratios[n]);
  }
  claim(errors[2] > errors[0] + 0.1 && ratios[2] > 0.5,
        "Useless features make all examples about equally far, and spoil the vote.",
        "The error grows %.1f times.", errors[2] / errors[0]);
}

/*
@output Useless features

The two good features are still there, but they are 2 terms of $D$ in 100.

## Pictures

An image of 8 by 8 pixels is a point in 64 dimensions, so our code can read handwriting as
it stands. The curse is mild here, because digits don't fill their cube: neighbouring pixels go
together, and there are only so many ways to write a 3. On MNIST, one neighbour misreads 3.09% of the
test set. Keep that in mind for [chapter 13](13-mnist.md), which has to train.

@fold Drawing the neighbours, and checking the appendix's search against the plain scan
*/
static void show_neighbours(void) {
  const Model *model = digits_or_own_model();
  const size_t k = digits_or_own_k();
  const ErrorByK by_k = data_options.data ? *chosen_errors()
                                          : cross_validate(model, k_values_to(k, k),
                                                           model->data->train.rows);
  draw_neighbours(model, answer, &by_k, k);
}

static void compare_searches(void) {
  const Model *fast = digits_or_own_model();
  const size_t k = digits_or_own_k(),
               count = data_options.data ? affordable_checks() : 200;
  const Model plain = {fast->data, fast->weights, NULL};
  const Examples queries = sample_of(scored_examples(fast->data), count).examples;
  const Neighbour *wanted = neighbours(&plain, &queries, k);
  const Neighbour *found = neighbours(fast, &queries, k);
  size_t same = 0;
  for (size_t n = 0; n < queries.rows * k; n++) same += found[n].row == wanted[n].row;

  section("The fast search");
  claim(same == queries.rows * k, "The fast search returns the plain scan's neighbours.",
        "On %zu of the queries, they agree about %zu of %zu.", queries.rows, same,
        queries.rows * k);
}

/*
@figure neighbours

Few models can explain themselves so well: *I called it that because of these*. When it is
wrong, you can usually see why. You can also see what it doesn't know. It compares ink
with ink, place by place, so a digit moved a little to the left is a stranger to it.

Whole-number pixels make for many ties, and so for a stern test of the appendix. It must return the
very same rows as the plain scan, in the same order.

@output The fast search

## Summary

- K nearest neighbours is lazy: no training, and $O(Nd)$ work for each query. The neighbours vote on a
  class, or average a number.
- A small $K$ overfits, with high variance. A large one underfits, with high bias. Choose it by
  cross-validation, never by the training error.
- An odd $K$ prevents ties only between two classes.
- Distance depends on the features' units, and useless features drown the useful ones.

In scikit-learn, $K$ is `n_neighbors`. This is our test on the tumours, before and after standardizing:

```python
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import scale

X, y = load_breast_cancer(return_X_y=True)
model = KNeighborsClassifier(n_neighbors=5)
raw = cross_val_score(model, X, y, cv=LeaveOneOut()).mean()
scaled = cross_val_score(model, scale(X), y, cv=LeaveOneOut()).mean()
print(f"{1 - raw:.3f} {1 - scaled:.3f}")  # 0.067 0.030
```

## Problems

1. Go back to our four rows and the query at $(0, 0)$. Measure the second feature in units ten times
   smaller, so that its numbers grow tenfold. Find each $D$, and the answer for $K = 1$.
@answer new-units
2. At $x = 0, 1, 3, 7$ the targets are $2, 4, 6, 12$. Find the training error and the leave-one-out error
   of regression with $K = 1$.
@answer four-points
3. The truth is $t(x) = x^2$, read at every whole number with noise of variance 4. Which of $K = 1$, 3 and 5 has
   the least mean squared miss for a query at 0?
@answer best-of-three
4. Prove that with $K = 1$ and only two examples $a ≠ b$ in the plane, of different classes, the decision
   boundary is a straight line. Take the weights to be 1.
@answer bisector
5. Everywhere, an example is red with probability $r$ and otherwise blue, independently of the
   others, where $0 < r < 1/2$. What is the least possible error? Show that $K = 1$ has less than twice that.
@answer twice-the-best

## Things to try

1. Run with `--noise 0.1`, and then with `--noise 0.6`. Which way will the best $K$ move?
@answer noise
2. Run with `--k 199`, so that all the other rows vote. The accuracy is not a half. Why?
@answer everyone
3. Run with `--data data/digits.csv`, with and without `--scale none`. The pixels at the
   edges are almost always blank. What does standardizing do to them?
@answer blank-pixels
4. Make `squared_distance` add up $|w_i(a_i - b_i)|$ instead, which is the *Manhattan distance*, and run with
   `--search plain`. Does it matter much? Why must you turn the fast search off?
@answer manhattan
5. Make `vote` give neighbour number $n$, counting from 0, about $1000/(n + 1)$ votes. Does a large $K$ still
   underfit, or does that claim fail?
@answer weighted

## Sources

- Erdem Önal's glossary, for the method and the advice on $K$.
- Stanford's CS231n notes, [Image Classification](https://cs231n.github.io/classification/), for validation
  sets, cross-validation in folds, and why distances between photographs mislead.
- The scikit-learn guide, [Nearest Neighbors](https://scikit-learn.org/stable/modules/neighbors.html), for
  weighted votes, and for when a k-d tree beats brute force.

@fold The table of experiments, and main
*/
#define THE_MODEL "k noise rows seed regression search " DATA_OPTIONS
#define THE_ERRORS THE_MODEL " most-k cv-rows"
#define THE_DIGITS "k " DATA_OPTIONS " search"

static const Experiment EXPERIMENTS[] = {
    {"score", score, NO_FIGURE, THE_MODEL " score", NULL},
    {"error-by-k", choose_k, FIGURE, THE_ERRORS, why_no_errors},
    {"regions", show_regions, FIGURE, THE_ERRORS, why_no_regions},
    {"tied-votes", count_tied_votes, NO_FIGURE, THE_DIGITS, NULL},
    {"fits", show_fits, FIGURE, THE_ERRORS, why_no_fits},
    {"bias-variance", split_the_error, NO_FIGURE, "seed", has_own_data},
    {"scaling", change_the_units, NO_FIGURE, "k data", NULL},
    {"useless-features", add_useless_features, NO_FIGURE, "seed", has_own_data},
    {"neighbours", show_neighbours, FIGURE, THE_DIGITS " most-k cv-rows",
     why_no_pictures},
    {"fast-search", compare_searches, NO_FIGURE, THE_DIGITS, why_no_comparison},
    {0}};

int main(int argc, char **argv) {
  read_command_line(argc, argv, EXPERIMENTS);
  choose_data(settings.regression ? wave : crescents);
  run_experiments();
  return end_lesson();
}

/*
@appendix shortlist.h

@appendix kd_tree.h

@appendix simd_dot.h

@appendix pca_bound.h

@appendix index.h

@appendix search.h
*/
