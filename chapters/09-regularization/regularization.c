/*
# Regularization

Can a model fit its examples too well?

So far we have tried to get the cost as low as it will go. But the examples aren't what we
care about. We already know their answers. We care about the next example, about
generalization, and a model with enough freedom will spend it on the accidents of the ones that
it has seen. That is the overfitting of [chapter 6](06-knn.md). *Regularization* is anything
that we do to hold the model back.

To watch a model overfit, we'll take ten noisy points from a gentle wave, and fit them with a
polynomial of degree 8. That is still *linear regression*, $\hat y = w^\top x + b$, if we count
each power as a feature. Another thousand points stay out of the fit, to stand for the future.
*/
#include "../../common/lesson.h"
#include "cli.h"
#include "figures.h"

static double measure_wave(double x, Random *random) {
  return 1 + sin(2.5 * x) + 0.3 * random_normal(random);
}

static Dataset noisy_wave(void) {
  enum { SEEN = 10, UNSEEN = 1000 };
  Random *random = &(Random){settings.seed};
  Dataset data = generated_dataset(REGRESSION, SEEN + UNSEEN, 1);
  const Examples all = data.train;
  for (size_t j = 0; j < all.rows; j++) {
    all.values[j] = j < SEEN ? spaced(-1, 1, j, SEEN) : random_between(random, -1, 1);
    all.targets[j] = measure_wave(all.values[j], random);
  }
  data.train = rows_between(&all, 0, SEEN);
  data.test = rows_between(&all, SEEN, all.rows);
  return data;
}

/*
## A price on weights

To swerve after every point, a polynomial needs large weights that nearly cancel. So let's make
large weights expensive. We keep the old objective, which we'll now call the loss, and add a
*penalty*:

$$
f(θ) = \text{loss}(θ) + \frac{λ}{2N} \sum_i w_i^2,
\qquad
\text{loss}(θ) = \frac{1}{2N} \sum_j (\hat y_j - y_j)^2
$$

This loss is half the *mean squared error*, and minimizing it alone is the method of *least
squares*. For a classifier, the loss is the mean cross-entropy instead. Either way, $λ$ sets the
price. Dividing it by $N$ means that the more evidence we have, the less the penalty
counts.

The sum of squares is $\Vert w \Vert^2$. The Euclidean length is also called the L2 norm, so this
is the *L2 penalty*. Its cousin the *L1 penalty* charges for $\sum_i |w_i|$, and is the subject of
problem 4.

Two things keep the price fair. The bias goes free, since it only slides the curve up and
down: measuring $y$ in kelvin instead of Celsius shouldn't change the shape of the fit.
And we standardize the features first. Otherwise a length in millimetres, which needs only
a tiny weight, would get a discount over the same length in metres.

As in [chapter 7](07-logistic-regression.md), $θ = (b, w_1, w_2, \dots)$.
*/
// Exercise: return f, given the loss at θ. The bias is theta.at[0].
static double penalized_cost(double loss, Vector theta, double lambda, size_t N) {
  // BEGIN SOLUTION
  double squares = 0;
  for (size_t i = 1; i < theta.size; i++) squares += square(theta.at[i]);
  return loss + lambda / (2 * (double)N) * squares;
  // END SOLUTION
}

/*
@figure fits

On the left there is next to no penalty, and the curve chases the noise. On the right the
penalty is so dear that it can't afford the wave either. That is underfitting.

## The shrink step

The penalty's derivative is as simple as could be, which is what the 2 was for:

$$
\frac{∂f}{∂w_i} = \frac{∂\,\text{loss}}{∂w_i} + \frac{λ}{N}\, w_i,
\qquad
\frac{∂f}{∂b} = \frac{∂\,\text{loss}}{∂b}
$$
*/
// Exercise: return the gradient of f, given the loss's gradient g at θ.
static Vector penalized_gradient(Vector g, Vector theta, double lambda, size_t N) {
  // BEGIN SOLUTION
  for (size_t i = 1; i < theta.size; i++) g.at[i] += lambda / (double)N * theta.at[i];
  return g;
  // END SOLUTION
}

/*
Put that into a step of gradient descent, and collect the terms in $w$:

$$
w ← \Big(1 - \frac{ηλ}{N}\Big)\, w - η\, ∇_w\,\text{loss},
\qquad
b ← b - η\, \frac{∂\,\text{loss}}{∂b}
$$

Every weight shrinks a little at every step, and then takes its usual step downhill. A
weight survives only if the data keeps pushing it back up. Shrinking like this is called *weight
decay*, and people often use that name for the penalty too. But we derived it from plain gradient
descent. A method that rescales the gradient, as [chapter 12](12-adam.md)'s Adam does, rescales
the penalty's share as well, and then the two differ.
[Chapter 15](15-adamw.md#two-ways-to-shrink-a-weight) shows how much.

(The glossary writes $α$ for $η$ and $m$ for $N$, so its factor reads $1 - αλ/m$.)
*/
// Exercise: return θ after one such step, given the loss's gradient g at θ. Don't call
// penalized_gradient().
static Vector shrink_step(Vector theta, Vector g, double rate, double lambda, size_t N) {
  // BEGIN SOLUTION
  const double shrink = 1 - rate * lambda / (double)N;
  for (size_t i = 1; i < theta.size; i++) theta.at[i] *= shrink;
  return along(theta, -rate, g);
  // END SOLUTION
}

/*
That is all we need to fit a model, given the loss.

@fold The loss and its gradient, as in chapter 7
*/
static double loss_and_gradient(const FitProblem *problem, Vector theta, Vector *g) {
  const double N = (double)problem->rows;
  const bool linear = problem->task == REGRESSION;
  double sum = 0;
  *g = zeros(theta.size);
  for (size_t j = 0; j < problem->rows; j++) {
    const Vector x = one_and_features(problem->examples, j);
    const double z = dot(theta, x), y = problem->examples->targets[j];
    sum += linear ? square(z - y) / 2 : softplus(z) - y * z;
    array_add(x.size, g->at, ((linear ? z : sigmoid(z)) - y) / N, x.at);
  }
  return sum / N;
}

// No curvature of f is greater than this, so 1/L is a safe rate.
static double lipschitz_bound(const FitProblem *problem) {
  double squares = 0;
  for (size_t j = 0; j < problem->rows; j++) {
    const Vector x = one_and_features(problem->examples, j);
    squares += dot(x, x);
  }
  return (squares + problem->lambda) / (double)problem->rows;
}

/*
We add the penalty to the loss and to its gradient, and [`fit_by_lesson`](fitting.md) takes
Newton's steps on the sum, as in chapter 7. Then we take a few shrink steps. At a minimum,
the shrinking and the push of the data cancel, so they ought to leave $θ$ just where it is. (The
report converts the weights back to suit the unstandardized powers of $x$. It tests on half of
our spare points, and we'll soon have a use for the rest.)
*/
static double cost_and_gradient(const FitProblem *problem, const Vector *theta,
                                Vector *g) {
  const double loss = loss_and_gradient(problem, *theta, g);
  *g = penalized_gradient(*g, *theta, problem->lambda, problem->rows);
  return penalized_cost(loss, *theta, problem->lambda, problem->rows);
}

static Fit fit_with_penalty(const Fit *reference) {
  const Fit fit = fit_by_lesson(reference, cost_and_gradient);
  if (fit.solver != BY_LESSON) return fit;
  const double rate = 1 / lipschitz_bound(&fit.problem);
  Vector theta = theta_of(&fit, 0), g;
  for (size_t k = 0; k < 3; k++) {
    loss_and_gradient(&fit.problem, theta, &g);
    theta = shrink_step(theta, g, rate, fit.lambda, fit.problem.rows);
  }
  fit.biases[0] = theta.at[0];
  memcpy(fit.weights, theta.at + 1, fit.columns * sizeof(double));
  return fit;
}

static Dataset noisy_disc(void); // for --model logistic; we meet it below

static const Expansion *the_data(void) {
  static Expansion examples;
  if (examples.degree == 0) examples = chosen_examples(noisy_wave, noisy_disc);
  return &examples;
}

static const Fit *the_fit(void) {
  static Fit fit;
  if (!fit.weights) fit = fit_with_penalty(fit_model(&the_data()->seen, settings.lambda));
  return &fit;
}

static void show_the_fit(void) {
  const Dataset *data = &the_data()->seen;
  const Fit *fit = the_fit();
  report_dataset(data);
  report_fit(data, fit);
  const LambdaSweep rows = choose_rows(the_data());
  draw_three_fits("fits", the_data(), fit, &rows.sample, fit_with_penalty);
}

/*
@output The data

@output The fit

## The closed form

For a linear model we can check gradient descent against algebra. An example's loss,
$(\hat y - y)^2/2$, has the slope $\hat y - y$ in $\hat y$. So with a 1 at the front of each
$x$, the loss's gradient is the mean of $(\hat y - y)\,x$, as in chapter 7. But now
$\hat y = x^\top θ$, so each term is $x x^\top θ - yx$, and the gradient is $Aθ - c$, where

$$
A = \frac1N \sum_j x_j x_j^\top, \qquad c = \frac1N \sum_j y_j x_j
$$

The penalty adds $λ/N$ to the diagonal of $A$, except in the bias's corner. Write $D$ for the
identity matrix with a 0 in that corner. Set the gradient to zero, and one linear system gives the
minimizer:

$$
\Big(A + \frac{λ}{N} D\Big)\, θ = c
$$

At $λ = 0$ these are the *normal equations* of least squares. With the penalty, statisticians call
it *ridge regression*.
*/
typedef struct {
  Matrix A;
  Vector c;
} Moments;

static Moments moments_of(const Examples *examples) {
  const size_t d = examples->columns + 1;
  const double N = (double)examples->rows;
  Moments m = {zero_matrix(d, d), zeros(d)};
  for (size_t j = 0; j < examples->rows; j++) {
    const Vector x = one_and_features(examples, j);
    for (size_t i = 0; i < d; i++) array_add(d, m.A.at[i], x.at[i] / N, x.at);
    m.c = along(m.c, examples->targets[j] / N, x);
  }
  return m;
}

static Vector closed_form(Moments m, double lambda, size_t N) {
  for (size_t i = 1; i < m.c.size; i++) m.A.at[i][i] += lambda / (double)N;
  Vector theta;
  if (!cholesky_solve(m.A, m.c, &theta)) fail("the ridge system has no single solution");
  return theta;
}

static double squared_error(Vector theta, const Examples *examples) {
  double sum = 0;
  for (size_t j = 0; j < examples->rows; j++)
    sum += square(dot(theta, one_and_features(examples, j)) - examples->targets[j]);
  return sum / (double)examples->rows;
}

static void descend(void) {
  if (skip_claims()) return;
  enum { STEPS = 2000 };
  const Examples *examples = &the_data()->seen.train;
  const Fit *fit = the_fit();
  const size_t N = examples->rows;
  const double lambda = fit->lambda, rate = 0.2;
  const Moments m = moments_of(examples);
  Vector theta = zeros(m.c.size);
  double gap = 0;
  for (size_t k = 0; k < STEPS; k++) {
    const Vector g = minus(apply(&m.A, theta), m.c);
    const Vector plain = along(theta, -rate, penalized_gradient(g, theta, lambda, N));
    theta = shrink_step(theta, g, rate, lambda, N);
    gap += distance(theta, plain);
  }
  section("Going downhill");
  claim(gap < 1e-10,
        "A step of gradient descent on f is a shrink, then a step on the loss.",
        "With η = %g, λ = %g and N = %zu, the factor is %.4f. Over %d steps, the two "
        "differ by %.10f in all.",
        rate, lambda, N, 1 - rate * lambda / (double)N, STEPS, gap);

  const double f = penalized_cost(squared_error(theta, examples) / 2, theta, lambda, N);
  const double miss = distance(theta, closed_form(m, lambda, N));
  claim(miss < 1e-9 && agree(f, fit->cost, 1e-9),
        "Gradient descent meets the closed form.",
        "They differ by %.9f. There f is %.9g, and the reported cost is %.9g.", miss, f,
        fit->cost);
}

/*
@output Going downhill

The penalty helps the optimizer too. High powers of $x$ look much alike, so the loss is
almost flat in some directions. Adding $λ/N$ to the curvature of every weight turns those
flats into gentle bowls, and lowers the condition number. (A huge $λ$ raises it again, by
leaving the bias's curvature far behind.)

## Choosing λ

Like chapter 6's $K$, $λ$ is a hyperparameter: the fit can't choose it for us. Both $f$ and the
training error are least at $λ = 0$. We have to ask examples that the fit has never seen, called
a *validation set*.

But whichever $λ$ wins was picked partly for its luck on those very examples, so its score there
tends to flatter it. For an honest figure we need a test set, which has had no say in anything.
So we split our thousand spare points in half. The ten training points choose $θ$, the
validation points choose $λ$, and the test points only mark the result. (With a file of your
own, every fifth row validates, and `--test` gives the test set.)
*/
static const LambdaSweep *the_sweep(void) {
  static LambdaSweep tried;
  if (tried.fits) return &tried;
  tried = choose_rows(the_data());
  sweep_lambda(&tried, the_data()->seen.task, settings.lambda, fit_with_penalty);
  return &tried;
}

static void choose_lambda(void) {
  const LambdaSweep *tried = the_sweep();
  const size_t last = tried->count - 1, best = tried->best;
  draw_errors(tried);
  section("Many values of λ");
  say("The model was %s. Of %zu values, λ = %.2g did best.%s", tried->note, tried->count,
      tried->lambdas[best],
      tried->by_lesson == tried->count
          ? ""
          : phrase(" The library's solver made %zu of the fits.",
                   tried->count - tried->by_lesson));
  result_number("best_lambda", tried->lambdas[best]);
  const Examples *test = &the_data()->seen.test;
  if (test->targets)
    say("Its error is %.3g on the validation rows, and %.3g on the %zu test rows.",
        tried->validation_error[best], error_of(&tried->fits[best], test), test->rows);

  if (skip_claims()) return;
  const double *error = tried->training_error;
  bool rises = true;
  for (size_t k = 1; k <= last; k++) rises &= error[k] > error[k - 1];
  claim(rises, "The training error only ever rises with λ.",
        "It goes from %.3g at λ = %g to %.3g at λ = %g.", error[0], tried->lambdas[0],
        error[last], tried->lambdas[last]);
}

/*
@output Many values of λ

@figure errors

The validation error falls first, while the penalty is removing noise, and rises once it starts
on the wave. No $λ$ could take it much below $0.3^2 = 0.09$, the noise in the validation points
themselves. At the right, where the fit is nearly level, the training error is the higher of the
two. That is only because our ten $y$'s happen to be more spread out than most.
*/
static double length_of_weights(const Fit *fit) {
  return array_norm(fit->columns, fit->weights);
}

static void follow_the_weights(void) {
  const LambdaSweep *tried = the_sweep();
  const Fit *fits = tried->fits;
  const size_t last = tried->count - 1, best = tried->best;
  draw_paths(&the_data()->seen, tried);

  if (skip_claims()) return;
  section("The weights");
  bool falls = true;
  for (size_t k = 1; k <= last; k++)
    falls &= length_of_weights(&fits[k]) < length_of_weights(&fits[k - 1]);
  claim(falls, "‖w‖ falls as λ grows.",
        "It is %.3g at the least λ, %.3g at the best and %.3g at the greatest.",
        length_of_weights(&fits[0]), length_of_weights(&fits[best]),
        length_of_weights(&fits[last]));
}

/*
@output The weights

@figure paths

At the left are the large, cancelling weights that we set out to remove. It is only their
total length that must fall. A single weight can grow for a while, or change sign, as it
takes over the work of others.

## Bias and variance

Did we learn which $λ$ suits this wave, or only which suits these ten points? Since we own the
wave, we can find out. We'll measure it again at the same ten places, 200 times over, and fit
every sample with $λ$ at each power of ten.

That also lets us take the error apart, as [chapter 6](06-knn.md) did. At one validation point,
let $\bar y$ be the mean of the 200 predictions. Write $\hat y - y$ as
$(\hat y - \bar y) + (\bar y - y)$, square it, and take the mean. The cross term vanishes,
because $\hat y - \bar y$ averages to zero:

$$
\text{mean of } (\hat y - y)^2 = \text{mean of } (\hat y - \bar y)^2 + (\bar y - y)^2
$$

The first part is the variance: how much the fit depends on its sample. The second is the error
of the average fit. Over many validation points it comes to the noise in $y$, plus the square of
the bias, which is how far the average fit lies from the true wave. (That is bias in the
statistician's sense, and no relation of $b$.) Our predictions are linear in $θ$, so the average
fit is just the one with the average $θ$.
*/
enum { SAMPLES = 200, POWERS = 10 };

typedef struct {
  double lambda, error; // the error is a mean over the samples, and so is θ
  Vector theta;
  size_t wins;
} Candidate;

static void fit_another_sample(Expansion *wave, Random *random, Candidate *candidates) {
  Examples *train = &wave->seen.train;
  for (size_t j = 0; j < train->rows; j++)
    train->targets[j] = measure_wave(wave->raw.train.values[j], random);
  const Moments m = moments_of(train);
  Candidate *winner = candidates;
  double least = HUGE_VAL;
  for (Candidate *c = candidates; c < candidates + POWERS; c++) {
    const Vector theta = closed_form(m, c->lambda, train->rows);
    const double error = squared_error(theta, &wave->validation);
    c->error += error / SAMPLES;
    c->theta = along(c->theta, 1.0 / SAMPLES, theta);
    if (error < least) winner = c;
    least = fmin(least, error);
  }
  winner->wins++;
}

static void resample_the_wave(void) {
  Expansion wave = expand(noisy_wave(), 8);
  standardize_dataset(&wave.seen);
  set_aside_validation(&wave);
  Candidate candidates[POWERS];
  for (int k = 0; k < POWERS; k++)
    candidates[k] = (Candidate){pow(10, k - 6), .theta = zeros(wave.degree + 1)};
  Random random = {~(uint64_t)settings.seed}; // not the stream that made the wave
  for (size_t s = 0; s < SAMPLES; s++) fit_another_sample(&wave, &random, candidates);

  section("Many samples");
  row("%9s %12s %10s %16s %6s", "λ", "mean error", "variance", "noise + bias²", "wins");
  double least = HUGE_VAL;
  for (const Candidate *c = candidates; c < candidates + POWERS; c++) {
    const double steady = squared_error(c->theta, &wave.validation);
    row("%8g %12.3f %10.3f %15.3f %6zu", c->lambda, c->error, c->error - steady, steady,
        c->wins);
    least = fmin(least, c->error);
  }
  const double first = candidates[0].error, last = candidates[POWERS - 1].error;
  claim(least < 0.9 * fmin(first, last),
        "On average, the validation error is least at some λ above 0.",
        "It is %.3f at best, against %.3f and %.3f at the two ends.", least, first, last);
}

/*
@output Many samples

Read down the table, and you can watch the penalty trade variance for bias. The sum is least near
$λ = 0.1$, so our first sample's favourite was partly luck. The last column counts the samples
on which each $λ$ did best. The winner moves about by factors of ten, and now and then a sample
is so kind that it wants next to no penalty. Happily the bottom of the curve is broad. That is
why people try $λ$ in powers of ten, and don't fuss over its digits.

## Classifiers

The same penalty tames a decision boundary. Here are two classes, one mostly inside a
circle and one mostly outside, and a logistic model whose features are all the products of
powers of $x_1$ and $x_2$, up to degree 6.
*/
static Dataset noisy_disc(void) {
  Random *random = &(Random){settings.seed};
  const Dataset data = generated_dataset(TWO_CLASSES, 100, 2);
  Examples examples = data.train;
  for (size_t j = 0; j < examples.rows; j++) {
    const double x1 = examples.values[2 * j] = random_between(random, -1, 1);
    const double x2 = examples.values[2 * j + 1] = random_between(random, -1, 1);
    set_class(&examples, j, hypot(x1, x2) + 0.15 * random_normal(random) < 0.7);
  }
  return data;
}

static void tame_a_boundary(void) {
  Expansion disc = expand(noisy_disc(), 6);
  standardize_dataset(&disc.seen);
  const Fit fit = fit_with_penalty(fit_model(&disc.seen, settings.lambda));
  draw_three_fits("boundaries", &disc, &fit, &disc.seen.train, fit_with_penalty);
}

/*
@figure boundaries

On the left the model is sure of itself everywhere, and bends its boundary round single
points. In the middle it finds the circle. On the right it has become timid.

The penalty also cures chapter 7's runaway weights. Doubling $w$ now quadruples the penalty,
while the loss can never fall below 0. So with any $λ > 0$ there is a minimum, however cleanly
the two classes separate.

What is left when $λ$ is enormous? The weights go to zero, and the bias, which is free,
does the best that it can alone. That is the mean of $y$ for a linear model, and the
logarithm of the overall odds for a logistic one.
*/
static double mean_target(const Examples *examples) {
  double sum = 0;
  for (size_t j = 0; j < examples->rows; j++) sum += examples->targets[j];
  return sum / (double)examples->rows;
}

static void crush_the_weights(void) {
  const Dataset wave = noisy_wave(), disc = noisy_disc();
  const double mean = mean_target(&wave.train), share = mean_target(&disc.train);
  const double log_odds = log(share / (1 - share));
  const double linear = fit_with_penalty(fit_model(&wave, 1e12)).biases[0];
  const double logistic = fit_with_penalty(fit_model(&disc, 1e12)).biases[0];
  section("An enormous λ");
  claim(fabs(linear - mean) < 1e-9 && fabs(logistic - log_odds) < 1e-9,
        "As λ grows without limit, the bias goes to the mean or to the log-odds.",
        "At λ = 10¹² the wave's is %.6f, with a mean y of %.6f. The disc's is %.6f, with "
        "log-odds of %.6f.",
        linear, mean, logistic, log_odds);
}

/*
@output An enormous λ

## Summary

- The L2 penalty adds $\frac{λ}{2N} \Vert w \Vert^2$ to the loss, and $\frac{λ}{N} w$ to its gradient.
  Standardize the features, and leave the bias free.
- Under plain gradient descent it is weight decay, by the factor $1 - ηλ/N$.
- As a rule, a larger $λ$ gives less variance and more bias.
- Fit on the training set, choose $λ$ on the validation set, and report on the test set.

In scikit-learn, `Ridge`'s `alpha` is our $λ$, and `LogisticRegression`'s `C` is $1/λ$. The
`weight_decay` of PyTorch's `SGD` is $λ/N$, given our loss, and it shrinks the biases too,
unless you keep them apart. This predicts an iris's petal width, as we do with
`--data data/iris.csv --target 4 --features 1-3 --lambda 10`:

```python
from sklearn.datasets import load_iris
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

iris = load_iris().data
scaler = StandardScaler()
model = Ridge(alpha=10).fit(scaler.fit_transform(iris[:, :3]), iris[:, 3])
print((model.coef_ / scaler.scale_).round(3))  # [0.08  0.001 0.359]
```

## Problems

1. Let $θ = (b, w_1, w_2) = (2, 3, -4)$, with $λ = 2$ and $N = 10$. The loss there is 1, and its
   gradient is $(1, 1, 1)$. Find $f$, and take one step with $η = 0.5$.
@answer one-step
2. With one feature whose mean is 0, show that ridge regression gives $b$ the mean of $y$, and
   $w = \sum x_j y_j / (\sum x_j^2 + λ)$. Fit the points $(x, y) = (-1, 1)$, $(0, 5)$ and
   $(1, 6)$, without standardizing, at $λ = 0$ and $λ = 3$.
@answer one-feature
3. A weight gets no push from the data. With $η = 0.1$, $λ = 1$ and $N = 10$, how many steps halve it?
   For which $λ$ would it grow instead?
@answer half-life
4. For $a, t > 0$, minimize $(w - a)^2/2 + t w^2/2$, and then $(w - a)^2/2 + t|w|$. Which penalty can
   make a weight exactly zero?
@answer lasso
5. Prove two of our claims: as $λ$ grows, the minimizer's $\Vert w \Vert$ never rises, and its loss
   never falls.
@answer monotone

## Things to try

1. Run with `--degree 9 --lambda 0`. The training error is zero, to rounding. Why? What is the
   test error?
@answer interpolate
2. Try `--seed 2`, `--seed 3` and `--seed 4`. How far does the best λ move? Is the test error always
   above the validation error?
@answer seeds
3. In `resample_the_wave`, lower the degree from 8 to 3. Does the penalty still help? If not, a
   claim will fail.
@answer cubic
4. Change `SEEN` to 100. Predict the top of the variance column first. Two claims will fail.
@answer more-data
5. Penalize the bias too, in all three exercises. Several claims will fail. Where does an enormous λ
   send the predictions now?
@answer penalized-bias

## Sources

- *Dive into Deep Learning*, [Weight Decay](https://d2l.ai/chapter_linear-regression/weight-decay.html),
  for the same penalty in PyTorch, on a problem with more features than examples.
- scikit-learn's guide to [linear models](https://scikit-learn.org/stable/modules/linear_model.html),
  for ridge regression, the lasso, and the penalty as a Gaussian prior on the weights.
- Its guide to [cross-validation](https://scikit-learn.org/stable/modules/cross_validation.html),
  for holding data out when there is little to spare.

@fold The table of experiments, and main
*/
static const char *too_few_rows(void) {
  const LambdaSweep rows = choose_rows(the_data());
  return obstacle_to_sweep(&rows);
}

#define THE_FIT "lambda degree seed model " DATA_OPTIONS " positive"

static const Experiment EXPERIMENTS[] = {
    {"fits", show_the_fit, FIGURE, .options = THE_FIT},
    {"descent", descend, NO_FIGURE, .options = THE_FIT},
    {"errors", choose_lambda, FIGURE, .options = THE_FIT, .obstacle = too_few_rows},
    {"paths", follow_the_weights, FIGURE, .options = THE_FIT, .obstacle = too_few_rows},
    {"samples", resample_the_wave, NO_FIGURE, .options = "seed",
     .obstacle = has_own_data},
    {"boundaries", tame_a_boundary, FIGURE, .options = "lambda seed"},
    {"enormous-lambda", crush_the_weights, NO_FIGURE, .options = "seed"},
    {0}};

int main(int argc, char **argv) {
  read_command_line(argc, argv, EXPERIMENTS);
  run_experiments();
  return end_lesson();
}

/*
@appendix polynomial.h
*/
