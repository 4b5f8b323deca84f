// The figures of regularization.c.
#ifndef DOWNHILL_REGULARIZATION_FIGURES_H
#define DOWNHILL_REGULARIZATION_FIGURES_H

#include "cli.h"
#include "lambda_sweep.h"

// ---- One model at three values of λ

// The score of a model of the expanded features, as a function of one or two raw ones.
typedef struct {
  const Expansion *expansion;
  const Fit *fit;
  double *terms;
} Curved;

static inline double curved_field(const void *context, double x, double y) {
  const Curved *model = context;
  const Dataset *seen = &model->expansion->seen;
  expand_row(model->expansion->polynomial, (double[]){x, y}, model->terms);
  for (size_t t = 0; t < seen->train.columns; t++)
    model->terms[t] = (model->terms[t] - seen->mean[t]) / seen->scale[t];
  return model->fit->biases[0] +
         quick_dot(seen->train.columns, model->fit->weights, model->terms);
}

static inline void add_curved_panel(Figure *figure, const Plane *plane,
                                    const Expansion *expansion, const Fit *fit,
                                    const char *title) {
  Curved *model = lasting(1, sizeof *model);
  *model = (Curved){expansion, fit, lasting(fit->columns, sizeof(double))};
  Panel *panel = add_plane_panel(figure, plane, title);
  add_prediction(panel, plane, curved_field, model);
  add_examples(panel, plane, &plane->data->train);
}

// A linear model of several features has no curve, so we set its predictions against the
// truth.
static inline void add_prediction_panel(Figure *figure, const Dataset *data,
                                        const Examples *sample, const Fit *fit,
                                        const char *title) {
  const double *y_hat = forecast_examples(fit, sample, false).numbers;
  Series marks = {0};
  Extent extent = NO_EXTENT;
  for (size_t j = 0; j < sample->rows; j += sample->rows / MOST_DRAWN + 1) {
    add_point(&marks, sample->targets[j], y_hat[j]);
    stretch(&extent, sample->targets[j]);
  }
  Panel *panel = add_panel(
      figure,
      (Axes){title, {.label = data->target_name}, .y = {.label = "prediction ŷ"}});
  add_segment(panel, (Point){extent.low, extent.low}, (Point){extent.high, extent.high},
              LOOK_GUIDE, "a perfect prediction");
  add_marks(panel, marks, class_look(0, sample->rows), NULL);
}

// Adds the panel that suits the model, and returns what the figure's note should say of
// it.
static inline const char *add_model_panel(Figure *figure, const Expansion *e,
                                          const Examples *sample, const Fit *fit,
                                          const char *title) {
  const size_t features = e->raw.train.columns;
  const char *degree = phrase("degree %zu", e->degree);
  if (fit->task == REGRESSION && features > 1) {
    add_prediction_panel(figure, &e->raw, sample, fit, title);
    return phrase("%s, in %zu features", degree, features);
  }
  const bool curved = e->degree > 1 && features <= 2;
  const Plane *plane = curved ? plane_of(&e->raw) : fit_plane(&e->seen, fit);
  if (curved) add_curved_panel(figure, plane, e, fit, title);
  else add_fit_panel(figure, plane, fit, title);
  return plane_note(plane, degree);
}

// The other two fits are to a sample of the rows, with λ scaled so that λ/N is as stated.
static inline void draw_three_fits(const char *name, const Expansion *e, const Fit *fit,
                                   const Examples *sample, Refit *refit) {
  const double lambda = fit->lambda,
               share = (double)sample->rows / (double)e->raw.train.rows;
  const double lower = lambda > 0 ? fmax(lambda / 1e6, DBL_MIN) : 1;
  const double telling = fmax(100, pow(10, floor(log10((double)e->raw.train.rows))));
  const double higher = fmin(fmax(100 * lambda, telling), DBL_MAX);
  Fit *others =
      fit_path(sample, fit->task, 2, 2, (double[]){share * lower, share * higher});
  for (size_t k = 0; k < 2 && sample->rows <= MOST_REFITTED_ROWS; k++)
    others[k] = refit(&others[k]);
  const Fit *fits[] = {lambda > 0 ? others : fit, lambda > 0 ? fit : others, others + 1};
  const double shown[] = {fmin(lambda, lower), fmax(lambda, lower), higher};
  Figure *figure = new_figure(name, "A larger penalty gives a tamer model", NULL);
  for (size_t k = 0; k < COUNT_OF(fits); k++) {
    const bool sampled = share < 1 && fits[k] != fit;
    const char *title =
        phrase("λ = %s%s", shown[k] == 1e-6 ? power_of_ten(-6) : phrase("%g", shown[k]),
               sampled ? ", on a sample" : "");
    figure->note = add_model_panel(figure, e, sample, fits[k], title);
    // The lesson's two features share a unit, and its circle should look like one.
    figure->panels[k].axes.equal |= !e->raw.train.path && fit->task != REGRESSION;
  }
  save_figure(figure);
}

// ---- The sweep

static inline void draw_errors(const LambdaSweep *tried) {
  Series training = {0}, validation = {0};
  for (size_t k = 0; k < tried->count; k++) {
    add_point(&training, tried->lambdas[k], tried->training_error[k]);
    add_point(&validation, tried->lambdas[k], tried->validation_error[k]);
  }
  const double top = array_peak(tried->count, tried->training_error);
  const char *error =
      tried->fits->task == REGRESSION ? "mean squared error" : "mean cross-entropy";
  Figure *figure = new_figure("errors", "Only unseen examples can choose λ", tried->note);
  Panel *panel =
      add_panel(figure, (Axes){.x = {"penalty λ", .log = true},
                               .y = {error, .log = true, .floor = 1e-5 * top}});
  add_line(panel, training, (Look){BLUE, DASHED, NO_MARKER, 1.3}, "training");
  add_line(panel, validation, (Look){RED, SOLID, NO_MARKER, 1.3}, "validation");
  add_mark(panel,
           (Point){tried->lambdas[tried->best], tried->validation_error[tried->best]},
           LOOK_GOAL, phrase("least, at λ = %.2g", tried->lambdas[tried->best]));
  save_figure(figure);
}

// Whether weight i is among the `count` largest at the sweep's best λ.
static inline bool is_prominent(const LambdaSweep *tried, size_t i, size_t count) {
  const Fit *fit = &tried->fits[tried->best];
  size_t ahead = 0;
  for (size_t other = 0; other < fit->columns && ahead < count; other++)
    ahead += fabs(fit->weights[other]) > fabs(fit->weights[i]) ||
             (fit->weights[other] == fit->weights[i] && other < i);
  return ahead < count;
}

static inline void draw_paths(const Dataset *data, const LambdaSweep *tried) {
  enum { MOST_PATHS = 8 };
  const size_t columns = data->train.columns;
  Figure *figure = new_figure(
      "paths", "A larger penalty pulls the weights towards zero",
      phrase("%s%s",
             columns > MOST_PATHS ? phrase("%d of %zu weights; ", MOST_PATHS, columns)
                                  : "",
             tried->note));
  const char *label =
      data->scaling == SCALE_STANDARD ? "weight of standardized feature" : "weight";
  Panel *panel =
      add_panel(figure, (Axes){.x = {"penalty λ", .log = true}, .y = {.label = label}});
  add_horizontal(panel, 0, (Look){PALE, SOLID, NO_MARKER, 0.5}, NULL);
  for (size_t i = 0, drawn = 0; i < columns && drawn < MOST_PATHS; i++) {
    if (!is_prominent(tried, i, MOST_PATHS)) continue;
    Series path = {0};
    for (size_t k = 0; k < tried->count; k++)
      add_point(&path, tried->lambdas[k], tried->fits[k].weights[i]);
    add_track(panel, path, nth_look(drawn++), shortened(data->feature_names[i], 24));
  }
  save_figure(figure);
}

#endif
