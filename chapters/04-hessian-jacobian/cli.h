// The command line and reports of hessian-jacobian.c.
#ifndef DOWNHILL_HESSIAN_JACOBIAN_CLI_H
#define DOWNHILL_HESSIAN_JACOBIAN_CLI_H

#include "../../common/lesson.h"
#include "../../common/plot_paths.h"
#include "../../common/verdict.h"

#define OUR_F "x^2*y + y^2/x"
#define POLAR "x*cos(y); x*sin(y)"

static struct {
  const Formula *f; // NULL where only the map is examined
  Map F;            // empty where only f is
  Vector theta;
  double h;
  size_t digits;
} settings;

// The lesson's own formula is left out where the point doesn't suit it.
static inline bool suits(const char *option, const Formula *f, Vector theta) {
  if (option_changed(option)) require_defined(f, "at", theta);
  return isfinite(value_at(f, theta)) && isfinite(norm(gradient_at(f, theta)));
}

static inline void read_formulas(const char *objective, const char *map, Vector at) {
  if (option_given("objective") || !option_changed("map")) {
    const Problem problem = read_objective(objective, "at", at);
    settings.f = problem.f;
    at = problem.start;
  }
  if (option_given("map") || !option_changed("objective"))
    settings.F = read_map_with(settings.f ? &settings.f : NULL, "map", map, false);
  at = fitting_point("at", at, settings.f ? settings.f->dimension : settings.F.dimension);
  settings.theta = at;
  if (settings.f && !suits("objective", settings.f, at)) settings.f = NULL;
  for (size_t i = 0; i < settings.F.count; i++)
    if (!suits("map", settings.F.parts[i], at)) settings.F.count = 0;
}

static inline void read_command_line(int argc, char **argv,
                                     const Experiment *experiments) {
  static const char *objective, *map;
  static Vector at;
  static const Option options[] = {
      {"objective", OUR_F, OBJECTIVE_HELP, .formula = &objective},
      {"map", POLAR, "F: formulas with ; between them", .formula = &map},
      {"at", "2,0.5", "the point to examine", .vector = &at},
      {"step", "1e-5", "h, for the differences", .positive = &settings.h,
       .slider = {1e-15, 0.1}},
      {"digits", "7", "significant digits of --at to trust", .count = &settings.digits,
       .least = 2, .most = 15, .slider = {2, 15}},
      {0}};
  add_view_options();
  begin_lesson(argc, argv,
               (Lesson){"hessian-jacobian", "derivatives at a point, and what they tell",
                        "--objective 'x^3 - 3*x + y^2' --at -1,0", options, experiments});
  read_formulas(objective, map, at);
}

static inline const char *without_objective(void) {
  return settings.f ? NULL : "there is no --objective for this point";
}

static inline const char *without_map(void) {
  return settings.F.count > 0 ? NULL : "there is no --map for this point";
}

// Half a unit in the last trusted digit. A coordinate near 0 gets a share of the others'.
static inline Tolerance trusting(size_t digits, Vector theta) {
  return (Tolerance){5 * pow(10, -(double)digits), fmin(1, norm(theta)) / 100};
}

static inline void print_numbers(const char *name, Vector v) {
  const char *line = phrase("%-16s", name);
  for (size_t i = 0; i < v.size; i++)
    line = isfinite(v.at[i]) ? phrase("%s %14.8g", line, v.at[i] + 0)
                             : phrase("%s %14s", line, "undefined");
  row("%s", line);
}

static inline void print_beside_measured(const char *name, const Matrix *exact,
                                         const Matrix *measured) {
  for (size_t i = 0; i < exact->rows; i++) print_numbers(i ? "" : name, row_of(exact, i));
  for (size_t i = 0; i < measured->rows; i++)
    print_numbers(i ? "" : "  by differences", row_of(measured, i));
}

static inline const char *explain_kind(Kind kind, bool smooth) {
  if (!smooth)
    return "The chain rule could not compute H here, because a part of f has a corner or "
           "overflows. H may exist even so: compare the differences.";
  switch (kind) {
  case A_MINIMUM: return "The gradient vanishes, and f curves up in every direction.";
  case A_MAXIMUM: return "The gradient vanishes, and f curves down in every direction.";
  case A_SADDLE:
    return "The gradient vanishes, and f curves up one way and down another.";
  case INCONCLUSIVE:
    return "The gradient vanishes, but so does an eigenvalue, as far as the arithmetic "
           "can tell. Higher derivatives decide.";
  default: return "The gradient is not zero, so the eigenvalues describe only curvature.";
  }
}

// For someone who typed 0.577 and meant 1/√3.
static inline void suggest_nearby(const Formula *f, Vector theta) {
  const LocalModel m = polished(unconstrained_model(f, theta));
  if (!is_short(minus(m.theta, theta), theta, trusting(2, theta)) ||
      !is_stationary(&m, trusting(12, m.theta)))
    return;
  const char *typed = "";
  for (size_t i = 0; i < theta.size; i++)
    typed = phrase("%s%s%.15g", typed, i ? "," : "", m.theta.at[i] + 0);
  say("A stationary point is close by: try --at %s", typed);
  result_vector("nearby", m.theta);
}

static inline void report_objective(Vector measured_gradient,
                                    const Matrix *measured_hessian, Kind kind) {
  const Formula *f = settings.f;
  const Vector theta = settings.theta;
  const Matrix H = hessian_at(f, theta);
  const bool smooth = isfinite(largest_entry(&H));
  const Vector mu = smooth ? eigen(H).values : times(NAN, theta);
  section("The objective");
  say("f = %s at %s%s", typeset(f), coordinates_of(f), show(theta));
  print_numbers("value", VECTOR(value_at(f, theta)));
  print_numbers("gradient", gradient_at(f, theta));
  print_numbers("  by differences", measured_gradient);
  print_beside_measured("Hessian", &H, measured_hessian);
  print_numbers("eigenvalues", mu);
  say("Kind: %s. %s", kind_word(kind), explain_kind(kind, smooth));

  result_number("value", value_at(f, theta));
  result_vector("gradient", gradient_at(f, theta));
  result_vector("difference_gradient", measured_gradient);
  result_matrix("hessian", &H);
  result_matrix("difference_hessian", measured_hessian);
  result_vector("eigenvalues", mu);
  result_text("kind", kind_word(kind));
  result_text("explanation", explain_kind(kind, smooth));
  if (kind == NOT_STATIONARY) suggest_nearby(f, theta);
}

// Whether rounding alone could account for the determinant.
static inline bool is_singular(const Map *F, Vector theta) {
  const Vector det = VECTOR(determinant(jacobian_at(F, theta)));
  Vector bound = zeros(1);
  Random noise = {4};
  Matrix copy = {0};
  for (size_t k = 0; k < PERTURBED_COPIES; k++) {
    set_jacobian(&copy, F, theta, &noise);
    raise_bound(&bound, det, VECTOR(determinant(copy)));
  }
  return norm(det) <= norm(bound);
}

static inline const char *explain_determinant(const Map *F, Vector theta) {
  if (F->count != theta.size) return "J is not square, so it has no determinant.";
  if (is_singular(F, theta))
    return "det J is zero, as far as the arithmetic can tell, so the inverse function "
           "theorem does not apply.";
  return "det J is not zero: if F is smooth here, it has a local inverse.";
}

static inline void report_map(const Matrix *measured) {
  const Map *F = &settings.F;
  const Vector theta = settings.theta;
  const Matrix J = jacobian_at(F, theta);
  const double det = J.rows == J.columns ? determinant(J) : (double)NAN;
  section("The map");
  say("F = (%s) at %s%s", typeset_map(F), coordinates_of(F->parts[0]), show(theta));
  print_numbers("value", image_of(F, theta));
  print_beside_measured("Jacobian", &J, measured);
  if (J.rows == J.columns) print_numbers("determinant", VECTOR(det));
  say("%s", explain_determinant(F, theta));

  result_vector("image", image_of(F, theta));
  result_matrix("jacobian", &J);
  result_matrix("difference_jacobian", measured);
  result_number("determinant", det);
}

#endif
