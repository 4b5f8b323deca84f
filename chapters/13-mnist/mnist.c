/*
# Five rules and sixty thousand digits

Does any of this work on a real problem?

The lecture's last slide says that it does. It shows five update rules teaching one
neural network to read handwritten digits, and Adam ends lowest. The picture comes from
Kingma and Ba's paper. The network has 1.8 million parameters, and each rule gets 200
passes over the 60,000 images of the MNIST collection.

We don't have to take their word for it. We already own nearly every part:
[softmax](08-softmax.md), [mini-batches](10-batching.md),
[ReLU and backpropagation](11-relu.md), and [Adam](12-adam.md). In this chapter we add
dropout and three more rules, bolt everything together, and run the experiment ourselves.
*/
#include "../../common/lesson.h"
#include "checkpoint.h"
#include "cli.h"
#include "figures.h"
#include "recorded_run.h"
#include "thread_count.h"

/*
## Five rules

With millions of parameters, a rule can afford to remember only a number or two about
each. So all five treat each coordinate by itself. A rule takes one parameter $θ$, its
memories, and its gradient $g$, which now comes from a mini-batch. It hands back the new
parameter and memories. Our code has two slots for those, named after Adam's, and both start at zero:

| Rule | `x.m` holds | `x.v` holds |
|---|---|---|
| Nesterov | $z$, a fading sum of gradients | |
| AdaGrad | | $v$, the sum of $g^2$ |
| RMSprop | | $v$, an average of $g^2$ |
| AdaDelta | $u$, an average of squared steps | $v$, an average of $g^2$ |
| Adam | $m$, an average of $g$ | $v$, an average of $g^2$ |

We work in `float`, which takes half the memory of `double`. Its rounding is far
below the noise of a mini-batch.
*/
typedef struct {
  float theta, m, v;
} Coordinate;

typedef struct {
  float rate, beta1, beta2, delta;
  float unbias1, unbias2; // at update t, these are 1 / (1 − β₁ᵗ) and 1 / (1 − β₂ᵗ)
} Step;

typedef Coordinate Rule(Coordinate x, float g, Step s);

/*
### Nesterov momentum

Plain momentum measures the slope where it stands, and then leaps. But part of that leap
is settled already: whatever the slope, the old sum $z$ will carry us from our position $φ$ to
$φ - ηβ_1 z$. *Nesterov's accelerated gradient* (NAG) measures the slope at that *lookahead*
point, and so starts braking before we hit the far wall:

$$
z_{k+1} = β_1 z_k + ∇f(φ_k - ηβ_1 z_k), \qquad φ_{k+1} = φ_k - η\,z_{k+1}
$$

It's a nuisance to keep the weights in one place and evaluate them in another. So let's
store the lookahead point itself, $θ_k = φ_k - ηβ_1 z_k$, with $g_k = ∇f(θ_k)$. The next one is

$$
θ_{k+1} = φ_{k+1} - ηβ_1 z_{k+1} = (θ_k + ηβ_1 z_k) - η\,z_{k+1} - ηβ_1 z_{k+1}
$$

Since $z_{k+1} - β_1 z_k = g_k$, this leaves a rule with no $φ$ in it. It is the form that PyTorch
uses, as are all five of ours:

$$
z ← β_1 z + g, \qquad θ ← θ - η\,(g + β_1 z)
$$
*/
// Exercise: update x.m, which is z, and then x.theta as in the last line above. Return x.
static inline Coordinate nesterov(Coordinate x, float g, Step s) {
  // BEGIN SOLUTION
  x.m = s.beta1 * x.m + g;
  x.theta -= s.rate * (g + s.beta1 * x.m);
  return x;
  // END SOLUTION
}

/*
### AdaGrad and RMSprop

Keep only the diagonal of chapter 12's matrix $G$, and AdaGrad becomes two short lines. By
custom, $δ$ moves outside the root:

$$
v ← v + g^2, \qquad θ ← θ - η\,\frac{g}{\sqrt v + δ}
$$
*/
static inline Coordinate adagrad(Coordinate x, float g, Step s) {
  x.v += g * g;
  x.theta -= s.rate * g / (sqrtf(x.v) + s.delta);
  return x;
}

/*
We know its weakness: the sum only grows, so the scaling only shrinks. *RMSprop* swaps the sum
for a moving average. Then $\sqrt v$ is the *root mean square* of the recent gradients,
which gives the rule its name:

$$
v ← β_2 v + (1 - β_2)\,g^2, \qquad θ ← θ - η\,\frac{g}{\sqrt v + δ}
$$
*/
// Exercise: update x.v and then x.theta, and return x. There is no bias correction.
static inline Coordinate rmsprop(Coordinate x, float g, Step s) {
  // BEGIN SOLUTION
  x.v = s.beta2 * x.v + (1 - s.beta2) * g * g;
  x.theta -= s.rate * g / (sqrtf(x.v) + s.delta);
  return x;
  // END SOLUTION
}

/*
### AdaDelta

The ratio $g/\sqrt v$ has no units, so in RMSprop it falls to $η$ to say how long a step
should be. *AdaDelta* asks the past instead: about as long as the recent steps were. It
keeps a moving average $u$ of the squared steps $p$:

$$
v ← β_2 v + (1 - β_2)\,g^2, \qquad
p = -g\,\sqrt{\frac{u + δ}{v + δ}}, \qquad
u ← β_2 u + (1 - β_2)\,p^2, \qquad
θ ← θ + ηp
$$

Here $δ$ is more than a guard. At the start $u$ is zero, and without the $δ$ on top we
would never take a first step.
*/
// Exercise: make the four updates in the order above, and return x. Both averages use
// s.beta2. x.m is u, and averages p² before the rate is applied.
static inline Coordinate adadelta(Coordinate x, float g, Step s) {
  // BEGIN SOLUTION
  x.v = s.beta2 * x.v + (1 - s.beta2) * g * g;
  const float p = -g * sqrtf((x.m + s.delta) / (x.v + s.delta));
  x.m = s.beta2 * x.m + (1 - s.beta2) * p * p;
  x.theta += s.rate * p;
  return x;
  // END SOLUTION
}

/*
### Adam again

You can now read Adam as RMSprop with an averaged gradient on top, and bias correction.
The two corrections are the same for every coordinate, so we compute them once for each
update. We also let the rate decay. In epoch $n$ it is $η/\sqrt n$, which lowers the
noise floor that we met in chapter 10. AdaGrad is excused, since it slows down by itself.
*/
// Exercise: Adam from chapter 12, for one coordinate. Update x.m and x.v, which stay
// uncorrected. Multiply them by s.unbias1 and s.unbias2 for the step, and return x.
static inline Coordinate adam(Coordinate x, float g, Step s) {
  // BEGIN SOLUTION
  x.m = s.beta1 * x.m + (1 - s.beta1) * g;
  x.v = s.beta2 * x.v + (1 - s.beta2) * g * g;
  x.theta -= s.rate * (s.unbias1 * x.m) / (sqrtf(s.unbias2 * x.v) + s.delta);
  return x;
  // END SOLUTION
}

static Rule *const RULES[METHODS] = {nesterov, adagrad, rmsprop, adadelta, adam};

static Step step_for(Tuning tuning, size_t epoch, size_t t) {
  const float beta1 = (float)tuning.beta1, beta2 = (float)tuning.beta2;
  return (Step){.rate = (float)(tuning.rate / pow((double)epoch, tuning.decay)),
                .beta1 = beta1,
                .beta2 = beta2,
                .delta = (float)tuning.delta,
                .unbias1 = (float)(1 / (1 - pow((double)beta1, (double)t))),
                .unbias2 = (float)(1 / (1 - pow((double)beta2, (double)t)))};
}

/*
## Near a saddle

Before we lose sight of them in two million dimensions, let's watch the rules in two. A
network's cost has many saddle points, so we'll start almost exactly on a ridge that
leads down to one. The way off the ridge is in $y$, where the slope is tiny.
*/
enum { SADDLE_STEPS = 120 };

static Path follow(Method method, Problem problem, double rate) {
  Coordinate x[] = {{.theta = (float)problem.start.at[0]},
                    {.theta = (float)problem.start.at[1]}};
  Tuning tuning = settings.of[method];
  tuning.rate = rate;
  Path path = begin_path(problem.f, problem.start);
  for (size_t t = 1; t <= SADDLE_STEPS; t++) {
    const Vector g = gradient_at(problem.f, last_point(&path));
    for (size_t i = 0; i < 2; i++)
      x[i] = RULES[method](x[i], (float)g.at[i], step_for(tuning, 1, t));
    step_to(&path, VECTOR(x[0].theta, x[1].theta));
  }
  return path;
}

// Nesterov's method as we first wrote it. How far do its lookahead points get from a path?
static double gap_from_lookahead(const Path *path, double rate, double beta) {
  Vector phi = point_of(path, 0), m = zeros(2);
  double *gaps = lasting(path->count, sizeof *gaps);
  for (size_t k = 0; k < path->count; k++) {
    const Vector ahead = along(phi, -rate * beta, m);
    gaps[k] = distance(ahead, point_of(path, k));
    m = plus(times(beta, m), gradient_at(path->f, ahead));
    phi = along(phi, -rate, m);
  }
  return array_peak(path->count, gaps);
}

static void leave_a_saddle(void) {
  const Problem problem = {formula("x^2/2 - y^2/2 + y^4/4"), VECTOR(-1.5, 0.0001)};
  const double rates[METHODS] = {0.02, 0.2, 0.01, 5, 0.03};
  Path paths[METHODS];
  for (Method method = 0; method < METHODS; method++)
    paths[method] = follow(method, problem, rates[method]);
  report_saddle(paths, rates);
  draw_saddle(problem, paths);

  if (skip_claims()) return;
  const double gap =
      gap_from_lookahead(&paths[NESTEROV], rates[NESTEROV], settings.of[NESTEROV].beta1);
  claim(gap < 1e-5, "Our Nesterov rule visits the lookahead points of the original.",
        "Over %d updates, the two differ by up to %.5f.", SADDLE_STEPS, gap);
}

/*
@output Near a saddle

@figure saddle

Nesterov's steps are in proportion to the gradient, so it slides down the ridge and rocks
about the saddle while $y$ slowly multiplies: the straight line on the right. The other
four divide each coordinate's gradient by its recent size. Unless $δ$ swamps it, a tiny slope is as
good to them as a steep one, and they soon leave the ridge. We chose these rates to
suit the picture, so trust its shapes more than its counts.

## Dropout

A network with thirty parameters for each image can learn its images by heart. *Dropout*
makes that hard. For each training example we silence each unit with probability $p$, so
that no unit can lean on any other being there. The choice of units is called a *mask*.

At test time we want every unit, and the next layer shouldn't suddenly get more input
than it is used to. So during training we scale up the survivors:

$$
a_i ← \begin{cases} 0 & \text{with probability } p \\ a_i/(1 - p) & \text{otherwise} \end{cases}
$$

The expected value is $p · 0 + (1 - p) · a_i/(1 - p) = a_i$, as though nothing had
happened. We'll drop a fifth of the pixels and half the hidden units, and see
[later](#does-dropout-help) whether it helps. Don't test your code with a half, though: confuse
$p$ with $1 - p$ and you'd never know.
*/
// Exercise: for each i below n, set a[i] to 0 if chance(key, i) < p, and otherwise scale
// it as above. chance(key, i) is a random number from 0 up to 1.
static void dropout(size_t n, float *a, float p, uint32_t key) {
  // BEGIN SOLUTION
  const float scale = 1 / (1 - p);
  for (size_t i = 0; i < n; i++) a[i] = chance(key, i) < p ? 0 : scale * a[i];
  // END SOLUTION
}

static void try_dropout(void) {
  enum { TRIALS = 100000 };
  Vector mean = zeros(3);
  for (uint32_t key = 0; key < TRIALS; key++) {
    float a[] = {1, 2, 3};
    dropout(3, a, 0.2F, key);
    mean = along(mean, 1.0 / TRIALS, VECTOR(a[0], a[1], a[2]));
  }
  section("Dropout");
  claim(distance(mean, VECTOR(1, 2, 3)) < 0.02,
        "Dropout keeps each unit's expected value.",
        "Over %d masks with p = 0.2, the units (1, 2, 3) average (%.2f, %.2f, %.2f).",
        TRIALS, mean.at[0], mean.at[1], mean.at[2]);
}

/*
@output Dropout

## Forward

We push a whole batch of $B$ examples through at once. Let $A$ hold the values of one
layer, with a row $j$ for each example and a column for each unit. The lowest layer is just
the pixels, after dropout. Each layer above takes weighted sums $Z$ of the one below, and
all but the last go on to apply ReLU and dropout. The biases $b$ are added to every row:

$$
Z = A_\text{below}\,W + b, \qquad A = \text{dropout}(\max(0, Z))
$$

We'll write the network first in plain loops, small enough to check by brute force. In
them, $i$ counts the units below and $c$ this layer's own.
*/
enum { FEW = 4, WIDEST = 64 }; // B, and the most units in a layer

typedef struct {
  size_t units;
  float drop;                         // dropout's p for this layer's values
  uint32_t key;                       // and the key of its mask
  float W[WIDEST][WIDEST], b[WIDEST]; // units below × units, and a bias for each unit
  float A[FEW][WIDEST];               // B × units: first Z, and then A
  float E[FEW][WIDEST];               // B × units: ∂f/∂Z
  float g_W[WIDEST][WIDEST], g_b[WIDEST];
} Dense;

static void relu_and_dropout(Dense *layer) {
  for (size_t j = 0; j < FEW; j++)
    for (size_t c = 0; c < layer->units; c++) layer->A[j][c] = fmaxf(0, layer->A[j][c]);
  dropout((size_t)FEW * WIDEST, (float *)layer->A, layer->drop, layer->key);
}

static void forward(const Dense *below, Dense *layer) {
  for (size_t j = 0; j < FEW; j++)
    for (size_t c = 0; c < layer->units; c++) {
      float z = layer->b[c];
      for (size_t i = 0; i < below->units; i++) z += below->A[j][i] * layer->W[i][c];
      layer->A[j][c] = z;
    }
}

/*
## Backward

We'll call $∂f/∂Z_{jc}$ a unit's *error*, $E_{jc}$. Write $A$ for the layer below, so that
$Z_{jc} = b_c + \sum_i A_{ji} W_{ic}$. These are then chapter 11's three rules, with the shared
biases and weights collecting from every example:

$$
\frac{∂f}{∂b_c} = \sum_j E_{jc}, \qquad
\frac{∂f}{∂W_{ic}} = \sum_j A_{ji} E_{jc}, \qquad
\frac{∂f}{∂A_{ji}} = \sum_c E_{jc} W_{ic}
$$

The last two are the matrix products $A^\top E$ and $EW^\top$. It remains to go back through the
lower layer's dropout and ReLU. A unit that either of them set to 0 had no say in the result, so its
error is 0. Any other passed through ReLU with slope 1 and dropout with slope $1/(1 - p)$, so its error is
$∂f/∂A_{ji}$ divided by $1 - p$.
*/
static void backward(Dense *below, Dense *layer) {
  for (size_t c = 0; c < layer->units; c++) {
    layer->g_b[c] = 0;
    for (size_t j = 0; j < FEW; j++) layer->g_b[c] += layer->E[j][c];
  }
  for (size_t i = 0; i < below->units; i++)
    for (size_t c = 0; c < layer->units; c++) {
      layer->g_W[i][c] = 0;
      for (size_t j = 0; j < FEW; j++)
        layer->g_W[i][c] += below->A[j][i] * layer->E[j][c];
    }
  for (size_t j = 0; j < FEW; j++)
    for (size_t i = 0; i < below->units; i++) {
      float sum = 0;
      for (size_t c = 0; c < layer->units; c++) sum += layer->E[j][c] * layer->W[i][c];
      below->E[j][i] = below->A[j][i] > 0 ? sum / (1 - below->drop) : 0;
    }
}

/*
The first errors come from the last layer, which has one sum $z_c$ for each class. Softmax
turns them into probabilities $ŷ_c$, an example's loss is $-\log ŷ$ for its true class, and
the cost $f$ is the mean loss of the batch. Chapter 8 found the loss's slopes, $ŷ_c - y_c$ for a
one-hot $y$. The mean divides them by $B$, so an example's row of $E$ is

$$
e_c = (ŷ_c - y_c)/B
$$
*/
// Floats below 1e-38 are "denormal", and slow on many processors. Round such crumbs to 0.
static inline float flushed(float x) { return fabsf(x) < 1e-30F ? 0 : x; }

// For one example: z holds a sum for each class, and e gets an error for each.
static Classification classify(size_t classes, const float *z, size_t label, size_t B,
                               float *e) {
  size_t best = 0;
  float sum = 0;
  for (size_t c = 0; c < classes; c++)
    if (z[c] > z[best]) best = c;
  for (size_t c = 0; c < classes; c++) sum += e[c] = expf(z[c] - z[best]);
  for (size_t c = 0; c < classes; c++)
    e[c] = flushed((e[c] / sum - (float)(c == label)) / (float)B);
  return (Classification){best, logf(sum) + (z[best] - z[label])};
}

/*
So one batch is a trip up the layers, and a trip down.
*/
enum { TOP = 3 }; // Layer 0 is the pixels, 1 and 2 are hidden, and 3 is the output.

// Runs on the first FEW images, and leaves the top layer's errors in its E.
static double plain_cost(Dense *layers, const Examples *images) {
  for (size_t j = 0; j < FEW; j++)
    for (size_t i = 0; i < layers[0].units; i++)
      layers[0].A[j][i] = (float)feature_at(images, j, i);
  for (size_t l = 1; l <= TOP; l++) {
    relu_and_dropout(&layers[l - 1]);
    forward(&layers[l - 1], &layers[l]);
  }
  Dense *top = &layers[TOP];
  double sum = 0;
  for (size_t j = 0; j < FEW; j++)
    sum += classify(top->units, top->A[j], images->classes[j], FEW, top->E[j]).loss;
  return sum / FEW;
}

static void backpropagate(Dense *layers) {
  for (size_t l = TOP; l > 0; l--) backward(&layers[l - 1], &layers[l]);
}

/*
A network with a wrong gradient often learns anyway, just worse, so we must check. We nudge each
weight and bias of a small random network, as in [chapter 4](04-hessian-jacobian.md). The masks
stay fixed, or we'd be measuring the change of mask.
*/
static Dense *small_network(void) {
  const size_t units[] = {64, 12, 12, 10};
  Dense *layers = lasting(TOP + 1, sizeof *layers);
  Random random = {1};
  for (size_t l = 0; l <= TOP; l++) {
    layers[l] = (Dense){units[l], 0.3F, .key = (uint32_t)random_bits(&random)};
    for (size_t i = 0; l > 0 && i < units[l - 1]; i++)
      for (size_t c = 0; c < units[l]; c++)
        layers[l].W[i][c] =
            (float)(random_normal(&random) * sqrt(2 / (double)units[l - 1]));
  }
  return layers;
}

static double slope_by_nudging(Dense *layers, const Examples *images, float *weight) {
  const float original = *weight, h = 0.001F;
  *weight = original + h;
  const double above = plain_cost(layers, images);
  *weight = original - h;
  const double below = plain_cost(layers, images);
  *weight = original;
  return (above - below) / (2 * (double)h);
}

static void check_the_gradient(void) {
  const Examples *digits = &chosen_images()->train;
  Dense *layers = small_network();
  plain_cost(layers, digits);
  backpropagate(layers);

  double squares = 0, gaps = 0;
  for (Dense *layer = layers + 1; layer <= layers + TOP; layer++) {
    const size_t inputs = layer[-1].units;
    for (size_t i = 0; i <= inputs; i++) // The extra row is the biases.
      for (size_t c = 0; c < layer->units; c++) {
        const double g = i < inputs ? layer->g_W[i][c] : layer->g_b[c];
        float *weight = i < inputs ? &layer->W[i][c] : &layer->b[c];
        squares += square(g);
        gaps += square(g - slope_by_nudging(layers, digits, weight));
      }
  }
  section("The gradient check");
  claim(sqrt(gaps) < 0.001 * sqrt(squares), "Backpropagation passes a gradient check.",
        "The gradient has length %.2f, and is %.2f from the differences.", sqrt(squares),
        sqrt(gaps));
}

/*
@output The gradient check

## Training

That is the whole network. Our plain loops would take days over MNIST, so we train with a faster
copy of them, which skips the zeros as chapter 11 did. The [appendix](13-mnist-appendix.md) builds
it, and the tests check its gradient too. You need only know three calls, which use our own `dropout`,
`classify` and rules:

- `batch_cost` is the trip up, and returns the batch's mean loss.
- `descend` is the trip down, and hands each weight and its gradient to a rule.
- `test_accuracy` switches dropout off, and returns the share of images read correctly.

@fold Lending our functions to the fast network
*/
static Classification classify_row(const TiledNetwork *net, const Batch *batch,
                                   size_t j) {
  const size_t classes = net->output->units;
  float z[MAX_CLASSES + 1] = {0}, e[MAX_CLASSES];
  for (size_t c = 0; c < classes; c++) z[c] = *unit_at(net->output, j, c);
  const Classification result =
      classify(classes, z, batch->examples->classes[batch->rows[j]], batch->size, e);
  for (size_t c = 0; c < classes; c++) *unit_at(net->output, j, c) = e[c];
  return result;
}

static double batch_cost(const TiledNetwork *net, const Batch *batch) {
  tiled_forward(net, batch, dropout);
  double sum = 0;
  for (size_t j = 0; j < batch->size; j++) sum += classify_row(net, batch, j).loss;
  return sum / (double)batch->size;
}

INLINED void apply_rule(Rule *rule, Step s, Slice slice) {
  float *w = slice.w, *m = slice.m, *v = slice.v;
  OMP(simd)
  for (size_t i = 0; i < slice.count; i++) {
    const Coordinate x = rule((Coordinate){w[i], m[i], v[i]}, slice.g[i], s);
    w[i] = x.theta;
    m[i] = flushed(x.m);
    v[i] = flushed(x.v);
  }
}

typedef struct {
  Method method;
  Step step;
} Update;

static void update_slice(const void *context, Slice slice) {
  const Update *update = context;
  switch (update->method) { // Naming the rule lets the compiler build it into the loop.
  case NESTEROV: apply_rule(nesterov, update->step, slice); break;
  case ADAGRAD: apply_rule(adagrad, update->step, slice); break;
  case RMSPROP: apply_rule(rmsprop, update->step, slice); break;
  case ADADELTA: apply_rule(adadelta, update->step, slice); break;
  default: apply_rule(adam, update->step, slice);
  }
}

static void descend(const TiledNetwork *net, Method method, Step s) {
  tiled_backward(net, (Updater){update_slice, &(Update){method, s}});
}

static double test_accuracy(const TiledNetwork *net, const Examples *test,
                            Classification *results) {
  size_t *order = rows_in_order(test->rows), right = 0;
  for (size_t first = 0; first < test->rows; first += TEST_BATCH) {
    const Batch batch = {test, order + first,
                         .size = smaller(TEST_BATCH, test->rows - first)};
    tiled_forward(net, &batch, dropout);
    for (size_t j = 0; j < batch.size; j++) {
      results[first + j] = classify_row(net, &batch, j);
      right += results[first + j].guess == test->classes[first + j];
    }
  }
  free(order);
  return (double)right / (double)test->rows;
}

/*
An epoch shuffles the examples and takes one step for each batch. Its *training cost* is the mean
of the losses that it met on the way, with dropout on. After it, we find the accuracy on the test
images, which never train the network.
*/
static double train_epoch(Training *x, Method method, size_t epoch) {
  const Examples *train = &x->data->train;
  const size_t N = train->rows, B = settings.batch;
  size_t *order = rows_in_order(N), t = (epoch - 1) * batches_in(train);
  Random random = {child_seed(settings.seed, epoch)};
  shuffle(&random, N, order);

  double sum = 0;
  for (size_t j = 0; j < N && isfinite(sum); j += B) {
    const Batch batch = {train, order + j, smaller(B, N - j), true, random_bits(&random)};
    sum += batch_cost(&x->net, &batch) * (double)batch.size;
    descend(&x->net, method, step_for(settings.of[method], epoch, ++t));
    choose_thread_count(j == 0);
    show_progress(&x->progress, ++x->batches_done);
  }
  free(order);
  return sum / (double)N;
}

/*
To be fair to the rules, each gets the same first weights, the same batches and the same
masks. A long run also saves itself after every epoch, and can go on from there.

@fold Training with each rule in turn
*/
static const Run *train(Training *x, Run *run) {
  if (run->results) return run; // An earlier experiment has trained it.
  run->results = lasting(x->data->test.rows, sizeof *run->results);
  const Checkpoint checkpoint = resume_or_initialize(x, run);
  if (is_over(run)) test_accuracy(&x->net, &x->data->test, run->results);
  while (!is_over(run)) {
    const double cost = train_epoch(x, run->method, run->epochs + 1);
    const double accuracy = test_accuracy(&x->net, &x->data->test, run->results);
    run->scores[run->epochs++] = (Score){cost, accuracy};
    save_checkpoint(checkpoint, run, &x->net);
    announce_epoch(x, run);
  }
  return run;
}

static void compare_the_rules(void) {
  Training *x = prepared_training();
  announce_training(x);
  for (size_t r = 0; r < x->count; r++) train(x, &x->runs[r]);
  report_runs(x);
  draw_learning_curves(x);

  if (skip_claims()) return;
  double worst = 0;
  for (const Run *run = x->runs; run < x->runs + x->count; run++)
    worst = fmax(worst, has_diverged(run) ? HUGE_VAL
                                          : last_score(run).cost / run->scores[0].cost);
  claim(worst < 0.8, "Every rule lowers the cost.",
        "The least successful ends at %.2f of its first epoch's cost.", worst);
}

// Shows the mistakes of the last rule that didn't diverge.
static void show_the_mistakes(void) {
  Training *x = prepared_training();
  size_t r = x->count - 1;
  while (has_diverged(train(x, &x->runs[r])) && r > 0) r--;
  end_progress(&x->progress);
  draw_misread(x->data, &x->runs[r]);
}

/*
We'll rehearse on something small: a narrow network, and the 8 by 8 digits that come with
Downhill, with every fifth one held out for the test.

@output Training

@figure learning-curves

Guessing among ten classes costs $\log 10 ≈ 2.3$, and every rule gets well below that. The
costs stay high for such good accuracy because they are measured with half the units gone.
Notice, too, who comes last. These rates were picked for the big network, and here they
put Adam behind all the others.

@figure misread

Would you have done better on these? Sixty-four pixels aren't many.

## Does dropout help?

Not in that rehearsal. So small a network has little room to overfit, and reads a little better
without it (see the things to try). Dropout is a regularizer, and needs something to cure. So let's
keep only 300 images, give every third one a random label, and train for long enough to learn
those by heart. The test labels stay true.
*/
static Vector accuracies_after_training(const Dataset *data, float pixel_p, float p) {
  enum { EPOCHS = 100 };
  Training x = {data, .net = new_network(3, (size_t[]){64, 128, 10},
                                         larger(settings.batch, TEST_BATCH), pixel_p, p)};
  Classification *results = lasting(data->test.rows, sizeof *results);
  initialize(&x.net, settings.seed);
  x.progress = begin_progress("Wrong labels", EPOCHS * batches_in(&data->train));
  for (size_t epoch = 1; epoch <= EPOCHS; epoch++) train_epoch(&x, NESTEROV, epoch);
  end_progress(&x.progress);
  return VECTOR(test_accuracy(&x.net, &data->train, results),
                test_accuracy(&x.net, &data->test, results));
}

static void train_on_wrong_labels(void) {
  if (skip_claims()) return;
  Dataset data = bundled_digits();
  Random random = {settings.seed};
  data.train.rows = 300;
  for (size_t j = 0; j < data.train.rows; j += 3)
    data.train.classes[j] = random_below(&random, 10);
  const Vector without = accuracies_after_training(&data, 0, 0);
  const Vector with = accuracies_after_training(&data, 0.2F, 0.5F);
  section("Wrong labels");
  claim(with.at[0] < without.at[0] && with.at[1] > without.at[1] + 0.05,
        "Where a network overfits, dropout fits the training set worse and new images "
        "better.",
        "It takes the training accuracy from %.2f to %.2f, and the test accuracy from "
        "%.2f to %.2f.",
        without.at[0], with.at[0], without.at[1], with.at[1]);
}

/*
@output Wrong labels

Remembering one odd label takes a precise arrangement of units, which the masks keep breaking. What
most sevens have in common survives them.

## Slide 21

Now the real thing: 784 pixels, two hidden layers of 1000 units, and batches of 128. It
takes minutes, so this page shows a [recorded run](../data/mnist-curves.md). To make your
own, you need MNIST's files and the whole of Downhill; [Long runs](long-runs.md) has the steps.

The paper doesn't give its rates, and a race between a tuned rule and an untuned one would
prove nothing. So every rule gets the same audition, a *grid search*: five rates, ten epochs each. The
lowest training cost wins.

@output The grid of rates

Each winner has a worse rate on either side, so the grids are wide enough. Look along a
row, and you'll see that a rate ten times off costs more than any choice of rule. Here
are the winners, over all 200 epochs:

@figure slide-21

The "paper" columns below are read off the plot in Kingma and Ba's Figure 2a, so don't trust their
last digits.

@output Beside the paper

The slide's headline holds: Adam ends lowest. But we haven't made a copy. Our Adam keeps
pace with the paper's at first and ends about half as high again. RMSprop stays close to
the paper's all the way, and our AdaGrad ends a little lower than theirs. Nesterov and
AdaDelta are far off. They come second and third in the paper, with AdaGrad last, and here
they are the last two.

Without the paper's settings we can't say why. Our decay may be too harsh for those two,
and ten epochs are a short audition for a run of two hundred. A ranking belongs to one
experiment, with its own network, data and tuning. The small digits have already given us
another.

And a low training cost was never the goal. We wanted to read *new* digits:

@figure test-accuracy

The neat order has dissolved into a tangle. Adam and RMSprop get there sooner, but in the
end all five misread about 120 of the 10,000 test images, and the gaps between them are no
larger than one rule's wobble over a few epochs. Adam's training cost is less than half of
AdaDelta's, and it reads no better. An optimizer's job is to go downhill. Whether the
bottom is a good place to be is up to the model and the data.

## Summary

- Nesterov momentum takes the gradient at a lookahead point. RMSprop divides by a moving root mean
  square of the gradients, and AdaDelta also multiplies by that of its own steps.
- Dropout silences units at random while training, and scales up the rest. It helps a network that
  overfits.
- Backpropagation on a batch is two matrix products a layer.
- A ranking of rules belongs to one experiment, and training cost isn't test accuracy.

In `torch.optim` the rules are `SGD(nesterov=True)`, `Adagrad`, `RMSprop`, `Adadelta` and `Adam`. Our
$β_2$ is RMSprop's `alpha` and AdaDelta's `rho`, and $δ$ is `eps`. Here is slide 21's network, taking one step:

```python
import torch
from torch import nn

net = nn.Sequential(
    nn.Dropout(0.2), nn.Linear(784, 1000), nn.ReLU(),
    nn.Dropout(0.5), nn.Linear(1000, 1000), nn.ReLU(),
    nn.Dropout(0.5), nn.Linear(1000, 10))
optimizer = torch.optim.Adam(net.parameters(), lr=0.001)
images, labels = torch.rand(128, 784), torch.randint(10, (128,))  # stand-ins
nn.functional.cross_entropy(net(images), labels).backward()
optimizer.step()
net.eval()  # dropout off, for testing
print(sum(w.numel() for w in net.parameters()))  # 1796010
```

## Problems

1. Count the parameters of the 784-1000-1000-10 network.
@answer count
2. Take two steps of our Nesterov rule on $f = θ^2$ from 1, with $η = 0.25$ and $β_1 = 0.5$.
@answer two-steps
3. RMSprop meets the same gradient every time. With $δ = 0$, how long is step $t$? How long is the
   first, if $β_2 = 0.99$?
@answer first-step
4. Prove that dropout gives a unit of value $a$ the variance $a^2 p/(1 - p)$. Does keeping its expected
   value keep that of a ReLU above it?
@answer mask-variance

## Things to try

1. Try `--optimizer adam --rate 0.01`. Does Adam still come last? Is that a fair race?
@answer tune
2. Run with `--optimizer nesterov --epochs 100`, and then add `--dropout 0 --pixel-dropout 0`. Does so small a
   network need dropout?
@answer no-dropout
3. Predict what `--optimizer adadelta --delta 1e-12` will do, and then look.
@answer tiny-delta
4. In `backward`, leave out the division by $1 - p$. Which gradients go wrong, so that the check
   fails, and by what factor?
@answer no-division
5. Perhaps dropout only slows learning down. In the test with wrong labels, change `EPOCHS` to 5, and
   then to 300. Does its claim fail?
@answer early-stopping
6. Is our decay good for every rule? Try `--decay 0`.
@answer no-decay

## Sources

- Notes on Kai Wang's CSE 6740 Lecture 12, for slide 21.
- Stanford's CS231n notes, [part 2](https://cs231n.github.io/neural-networks-2/), for dropout as an average
  over many networks. Their $p$ is the chance of *keeping* a unit.
- [Part 3](https://cs231n.github.io/neural-networks-3/) of the same, for Nesterov's change of variables,
  and where RMSprop and AdaDelta come from.

@fold The table of experiments, and main
*/
static void show_slide_21(void) {
  const Run *runs = recorded_runs();
  print_rate_grid();
  print_beside_the_paper(runs);
  draw_recorded_costs(runs);
}

static void show_test_accuracy(void) { draw_recorded_accuracies(recorded_runs()); }

#define CONSTANTS "beta rmsprop-beta adadelta-beta beta1 beta2 delta"
#define TRAINING                                                              \
  "epochs dropout pixel-dropout rate optimizer widths batch decay seed data " \
  "nesterov-rate adagrad-rate rmsprop-rate adadelta-rate adam-rate resume "   \
  "restart " CONSTANTS

static const Experiment EXPERIMENTS[] = {
    {"saddle", leave_a_saddle, FIGURE, CONSTANTS, has_own_data},
    {"dropout", try_dropout, NO_FIGURE, "", has_own_data},
    {"gradient-check", check_the_gradient, NO_FIGURE, "", has_own_data},
    {"learning-curves", compare_the_rules, SLOW_FIGURE, TRAINING, NULL},
    {"misread", show_the_mistakes, SLOW_FIGURE, TRAINING, NULL},
    {"wrong-labels", train_on_wrong_labels, NO_FIGURE,
     "nesterov-rate rate batch decay beta seed", has_own_data},
    {"slide-21", show_slide_21, FIGURE, "", has_own_data},
    {"test-accuracy", show_test_accuracy, FIGURE, "", has_own_data},
    {0}};

int main(int argc, char **argv) {
  read_command_line(argc, argv, EXPERIMENTS);
  if (!lesson.only && !lesson.describe)
    prepared_training(); // so that refusals come first
  run_experiments();
  return end_lesson();
}

/*
@appendix sparse_kernels.h

@appendix tiled_network.h

@appendix thread_count.h

@appendix checkpoint.h
*/
