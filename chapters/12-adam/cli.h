// The command line and reports of adam.c.
#ifndef DOWNHILL_ADAM_CLI_H
#define DOWNHILL_ADAM_CLI_H

#include "../../common/plot_paths.h"
#include "runs.h"

static struct {
  Problem problem;
  size_t steps;
  double gd_rate, newton_rate, adagrad_rate, momentum_rate, adam_rate;
  double beta, beta1, beta2, delta, decay, floor;
  const Method *methods; // those that the lesson writes in C
  Words choices;         // each --method and --rule, after a letter that says which
  Runs entrants;
} settings;

// ---- Choosing the runs

// A run that has the chapter's settings. The method is NULL where there is no such name.
static inline Run usual_run(const char *name) {
  const KnownMethod known = known_method(name);
  const char *option = known.rate_option;
  Run run = {.rate = option ? *known_options.rows[option_index(option)].positive : 1,
             .beta = settings.beta,
             .beta1 = settings.beta1,
             .beta2 = settings.beta2,
             .delta = settings.delta,
             .decay = settings.decay,
             .steps = settings.steps};
  for (const Method *method = settings.methods; method->name; method++)
    if (strcasecmp(method->name, name) == 0) run.method = *method;
  if (!run.method.name && known.rule) {
    run.method = (Method){known.name, run_rule};
    run.rule = read_rule(known.rule, known.rule, SETTING_NAMES);
  }
  run.label = phrase("%s, η = %g", run.method.name ? run.method.name : "", run.rate);
  return run;
}

static inline _Noreturn void refuse_method(const char *name) {
  Words names = {0};
  for (const Method *method = settings.methods; method->name; method++)
    PUSH(names, method->name);
  refuse("--method needs one of %s, Nesterov, RMSprop, AdaDelta or AdamW, not '%s'. "
         "Write any other as a --rule",
         listed_names(names.count, names.at, names.count), printable(name));
}

// Reads "rate=0.1" into the run. Returns what the key should say of it, besides the rate.
static inline const char *read_setting(Run *run, const char *text) {
  static const char *const symbols[] = {"η", "β", "β₁", "β₂", "δ", "λ"};
  const Words all = split(SETTING_NAMES, " "), parts = split(text, "= ");
  const Words own = split(known_method(run->method.name).settings, " ");
  const size_t i = parts.count == 2 ? word_index(all, parts.at[0]) : all.count;
  if (i == all.count || word_index(own, all.at[i]) == own.count)
    refuse("--method: %s takes %s, as in rate=0.1, not '%s'", run->method.name,
           listed_names(own.count, own.at, own.count), printable(text));
  double *value = setting_of(run, i);
  Option option = {.name = phrase("method %s:%s", run->method.name, all.at[i])};
  *(starts_with(all.at[i], "beta") ? &option.fraction
    : i == 0                       ? &option.positive
                                   : &option.nonnegative) = value;
  set_option(&option, parts.at[1]);
  return i == 0 ? "" : phrase(", %s = %g", symbols[i], *value);
}

// Reads "adam:rate=0.1,beta2=0.999".
static inline Run read_method(const char *text) {
  const Words parts = split(text, ":,"),
              name = split(parts.count ? parts.at[0] : "", " ");
  Run run = usual_run(name.count == 1 ? name.at[0] : text);
  if (!run.method.name) refuse_method(name.count == 1 ? name.at[0] : text);
  const char *others = "";
  for (size_t i = 1; i < parts.count; i++)
    others = phrase("%s%s", others, read_setting(&run, parts.at[i]));
  run.label = phrase("%s, η = %g%s", run.method.name, run.rate, others);
  return run;
}

// Reads "Lion: c = ...". A statement such as "rate = 0.02" gives the key its rate.
static inline Run read_named_rule(const char *text) {
  const char *colon = strchr(text, ':'), *first = after_spaces(text);
  const char *name = colon > first
                         ? printable(phrase("%.*s", (int)(colon - first), first))
                         : phrase("Rule %zu", settings.entrants.count + 1);
  Run run = {{name, run_rule},
             name,
             read_rule(text, colon ? colon + 1 : text, ""),
             .rate = NAN,
             .steps = settings.steps};
  for (size_t s = 0; s < run.rule->statements.count; s++) {
    const Statement statement = run.rule->statements.at[s];
    const char *target = run.rule->variables.at[statement.target].stem;
    if (word_index(split("rate lr η", " "), target) < 3 && statement.value->length == 1 &&
        statement.value->code->op == OP_NUMBER)
      run.label = phrase("%s, η = %g", name, run.rate = statement.value->code->number);
  }
  return run;
}

static inline void choose_method(const char *text) {
  PUSH(settings.choices, phrase("m%s", text));
}
static inline void choose_rule(const char *text) {
  PUSH(settings.choices, phrase("r%s", text));
}

static inline void enter_the_runs(void) {
  if (settings.choices.count > MAX_ROUTES)
    refuse("at most %d methods and rules can race", MAX_ROUTES);
  for (size_t i = 0; i < settings.choices.count; i++) {
    const char *choice = settings.choices.at[i];
    const Run run =
        *choice == 'm' ? read_method(choice + 1) : read_named_rule(choice + 1);
    PUSH(settings.entrants, run);
  }
  for (const Method *method = settings.methods; method->name && !settings.choices.count;
       method++)
    PUSH(settings.entrants, usual_run(method->name));
}

// ---- The command line

static const char *objective_text;
static Vector typed_start;

static const Option OPTIONS[] = {
    {"objective", "x^2/4 + x^4/40 + 10*y^2", OBJECTIVE_HELP, .formula = &objective_text},
    {"start", "-4,1", "the first point", .vector = &typed_start},
    {"steps", "80", "updates for each method", .count = &settings.steps,
     .slider = {1, 300}},
    {"method", NULL, "race this, such as nesterov:rate=0.01,beta=0.9; repeatable",
     .each = choose_method},
    {"rule", NULL, "race this, such as 'Sign: theta = theta - 0.1*sign(g)'; repeatable",
     .each = choose_rule},
    {"gd-rate", "0.09", "η for gradient descent", .positive = &settings.gd_rate,
     .slider = {0.001, 0.2}},
    {"newton-rate", "1", "η for Newton's method", .positive = &settings.newton_rate,
     .slider = {0.05, 2}},
    {"adagrad-rate", "0.7", "η for AdaGrad", .positive = &settings.adagrad_rate,
     .slider = {0.01, 5}},
    {"momentum-rate", "0.06", "η for momentum and Nesterov",
     .positive = &settings.momentum_rate, .slider = {0.001, 0.2}},
    {"adam-rate", "0.15", "η for Adam, AdamW and RMSprop",
     .positive = &settings.adam_rate, .slider = {0.005, 2}},
    {"beta", "0.8", "β for momentum, Nesterov, RMSprop and AdaDelta",
     .fraction = &settings.beta, .slider = {0, 0.99}},
    {"beta1", "0.9", "Adam's β₁", .fraction = &settings.beta1, .slider = {0, 0.99}},
    {"beta2", "0.99", "Adam's β₂", .fraction = &settings.beta2, .slider = {0, 0.999}},
    {"delta", "1e-8", "the stabilizer δ", .positive = &settings.delta,
     .slider = {1e-10, 1}},
    {"floor", "1e-12", "the lowest loss on the log plot", .positive = &settings.floor,
     .slider = {1e-16, 1e-2}, .cosmetic = true},
    {0}};

static inline void read_command_line(int argc, char **argv, const Method *methods,
                                     const Experiment *experiments) {
  add_path_options();
  add_trace_options();
  begin_lesson(argc, argv,
               (Lesson){"adam", "momentum, AdaGrad and Adam race GD and Newton",
                        "--objective rosenbrock --steps 400 --method gd:rate=0.001 "
                        "--method momentum:rate=0.001,beta=0.9 --method adam",
                        OPTIONS, experiments});
  settings.problem = read_problem(objective_text, "start", typed_start);
  settings.methods = methods;
  settings.decay = 0.01;
  enter_the_runs();
  for (size_t i = 0; i < lesson.frames.count; i++)
    if (lesson.frames.at[i] > settings.steps)
      refuse("--frames asks for step %zu, but --steps is %zu", lesson.frames.at[i],
             settings.steps);
}

// ---- Reports

static inline void result_run(const char *key, const Run *run) {
  if (!report.as_json) return;
  begin_group(key);
  if (!key) result_text("name", run->method.name);
  if (!key) result_number("rate", run->rate);
  result_path(&run->path, USUAL_TOLERANCE);
  if (!key) result_trace(&run->trace);
  end_group();
}

// Gradient descent's limit, from chapter 2, is a guide to any rate that was too large.
static inline void suggest_a_rate(void) {
  const Matrix H = hessian_at(settings.problem.f, settings.problem.start);
  const double L = array_peak(H.rows, eigen(H).values.at);
  if (L > 0 && isfinite(L))
    say("At the start, f has a curvature of %.3g, so GD needs a rate below about %.2g.",
        L, 2 / L);
}

static inline void report_race(Runs runs) {
  const char **names = lasting(runs.count, sizeof *names);
  Path *paths = lasting(runs.count, sizeof *paths);
  bool too_fast = false;
  begin_list("runs");
  for (size_t i = 0; i < runs.count; i++) {
    const Run *run = &runs.at[i];
    names[i] = settings.choices.count ? run->label : run->method.name;
    paths[i] = run->path;
    too_fast |= same_text(run->method.name, "GD") &&
                judge(&run->path, USUAL_TOLERANCE) == DIVERGED;
    result_run(NULL, run);
  }
  end_list();
  for (size_t i = 0; i < runs.count && !settings.choices.count; i++)
    result_run(lower_case(names[i]), &runs.at[i]);
  section("The race");
  say("%s", describe(settings.problem));
  print_paths(runs.count, names, paths, USUAL_TOLERANCE);
  if (too_fast) suggest_a_rate();
  for (size_t i = 0; i < runs.count; i++)
    print_trace(runs.at[i].label, &runs.at[i].trace);
}

#endif
