// The reasons given for made-up numbers, whose relation to the right ones is known.
#include "../support/program.h"
#include "hints.h"
#include "marking.h"

enum { CASES = 12, SIZE = 3 };

// A model of an exercise: entry i of its result, in a case whose inputs are x and c.
typedef double Model(double x, double c, size_t i);

static double right(double x, double c, size_t i) { return (void)i, x + c * exp(x / 7); }
static double opposite(double x, double c, size_t i) { return -right(x, c, i); }
static double halved(double x, double c, size_t i) { return right(x, c, i) / 2; }
static double untouched(double x, double c, size_t i) { return (void)c, (void)i, x; }
static double backwards(double x, double c, size_t i) { return right(x, -c, i); }
static double without_c(double x, double c, size_t i) { return (void)c, right(x, 1, i); }
static double in_float(double x, double c, size_t i) { return (float)right(x, c, i); }
static double first_only(double x, double c, size_t i) {
  return right(x, c, i) + (i ? sin(x) : 0);
}
static double unsigned_c(double x, double c, size_t i) {
  return right(x, c, i) + (c < 0 ? sin(x) : 0);
}
static double extra_term(double x, double c, size_t i) {
  return right(x, c, i) + x * x / c / 2;
}
static double whole(double x, double c, size_t i) { return round(right(x, c, i) * 3); }
static double on_the_edge(double x, double c, size_t i) {
  return c > 9 ? (double)NAN : right(x, c, i);
}
static double unrelated(double x, double c, size_t i) { return (void)i, 40 * sin(x * c); }

static char *output_of(Model *model) {
  Text text = {0};
  for (size_t k = 1; k <= CASES; k++) {
    const double c = (k % 3 ? 0.75 : -0.5) * (double)k + (k == CASES ? 200 : 0);
    const double x[SIZE] = {(double)k + 0.5, 2.25, -1.5 * (double)k};
    append(&text, "@%s\tx = (%g, %g, %g), c = %g\n@got\tthe new x\t1e-9\t0\t",
           k == CASES ? "edge" : "given", x[0], x[1], x[2], c);
    for (size_t i = 0; i < SIZE; i++)
      append(&text, "%.17g%s", model(x[i], c, i), i + 1 < SIZE ? " " : "\n");
  }
  append(&text, "@end\n");
  return finished(&text);
}

static Mistake mistake_of(const char *advice, Model *model) {
  return (Mistake){advice, .transcript = parse_transcript(output_of(model))};
}

// On one line.
static const char *feedback_for(Answer answer, Model *model) {
  answer.function = "model";
  answer.reference = parse_transcript(output_of(right));
  const Run run = {.output = output_of(model), .errors = phrase("%s", "")};
  return one_line(mark_run(&answer, &run, "model.c").feedback);
}

static void each_relation_is_put_into_words(void) {
  const struct {
    Model *model;
    const char *words;
  } rows[] = {
      {opposite, "the new x has the right size and the opposite sign"},
      {halved, "is 0.5 times what it should be"},
      {untouched, "it comes out as it went in"},
      {backwards, "What you add to x has the right size and the opposite sign"},
      {without_c, "What you add to x would be right if it were multiplied by c"},
      {in_float, "only to the precision of a float"},
      {first_only, "is right in its first entry"},
      {unsigned_c, "just those cases where c holds a negative number"},
      {extra_term, "would be right if you took away 0.5·x²/c"},
      {whole, "is always a whole number"},
      {on_the_edge, "only an edge case fails. What is unusual there is that c reaches"}};
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    EXPECT_CONTAINS(feedback_for((Answer){0}, rows[i].model), rows[i].words);
}

static void numbers_with_no_pattern_get_no_guess(void) {
  EXPECT(starts_with(feedback_for((Answer){0}, unrelated), "Given "));
}

static void a_mistake_is_named_only_if_no_other_gives_its_numbers(void) {
  Answer answer = {0};
  PUSH(answer.pairs, mistake_of("Both.", unrelated));
  EXPECT(starts_with(feedback_for(answer, unrelated), "Both."));
  PUSH(answer.mistakes, mistake_of("One.", unrelated));
  EXPECT(starts_with(feedback_for(answer, unrelated), "One."));
  PUSH(answer.mistakes, mistake_of("Another.", unrelated));
  EXPECT(starts_with(feedback_for(answer, unrelated), "Given "));
}

// One result, right and wrong. Without `given`, it belongs to the call before.
typedef struct {
  const char *given, *name, *wanted, *got;
} Call;

static const char *observed_in(size_t count, const Call *calls) {
  Text wanted = {0}, got = {0};
  for (const Call *call = calls; call < calls + count; call++) {
    const char *start =
        phrase("%s@got\t%s\t1e-9\t0\t",
               call->given ? phrase("@given\t%s\n", call->given) : "", call->name);
    append(&wanted, "%s%s\n", start, call->wanted);
    append(&got, "%s%s\n", start, call->got);
  }
  const Transcript a = parse_transcript(finished(&wanted)),
                   b = parse_transcript(finished(&got));
  return join_words(observe(&a, &b).sentences, " ");
}

static void confused_kinds_are_named(void) {
  const char *name = "the kind (0 low, 1 high, 2 flat)";
  const Call calls[] = {{"x = 1", name, "0", "0"},
                        {"x = 2", name, "1", "0"},
                        {"x = 3", name, "1", "1"},
                        {"x = 4", name, "2", "1"}};
  EXPECT_TEXT(
      observed_in(COUNT_OF(calls), calls),
      "Where the answer is “high”, you sometimes say “low”. You never answer “flat”.");
}

static void what_must_be_left_alone_is_no_result(void) {
  const char *alone = "H, which must be left alone";
  const Call kept[] = {{"x = 1", "p", "2", "3"}, {NULL, alone, "5", "5"}};
  EXPECT_TEXT(observed_in(COUNT_OF(kept), kept), "");
  const Call changed[] = {{"x = 1", "p", "2", "2"}, {NULL, alone, "5", "6"}};
  EXPECT_TEXT(observed_in(COUNT_OF(changed), changed), "Your code changes H.");
}

static void old_contents_are_seen_to_show_through(void) {
  const Call calls[] = {{"B = 2, g = 100", "g", "1 2", "51 52"},
                        {"B = 3, g = -9", "g", "4 7", "1 4"},
                        {"B = 5, g = 100", "g", "3 1", "23 21"}};
  EXPECT_CONTAINS(observed_in(COUNT_OF(calls), calls),
                  "took away g/B. That is the g from before");
  EXPECT(!strstr(observed_in(2, calls), "g/B")); // two numbers would fit many products
}

static StudentFile file_with(const char *body) {
  StudentFile file = {.name = "f.c"};
  parse_declarations(phrase("double f(State *s, size_t n) { %s }", body), &file.own);
  if (!file.own.at) fail("no function was found round %s", body);
  return file;
}

static const char *hints_for(const char *body, const char *known) {
  const StudentFile file = file_with(body);
  return join_words(source_hints(&file, file.own, "f", split(known, " ")), " ");
}

static void the_text_of_an_answer_gives_hints(void) {
  const char *known = "s s->rate n";
  EXPECT_CONTAINS(hints_for("return s->beta * n;", known), "never uses s->rate,");
  EXPECT_CONTAINS(hints_for("return 1 / n * s->rate;", known),
                  "1 / n divides one integer");
  EXPECT_TEXT(hints_for("return helper(s) * 1 / n + 1.0 / n;", known), "");
}

#define EACH "for (size_t i = 0; i < n; i++) "

static void slips_are_told_from_code_that_is_like_them(void) {
  const struct {
    const char *slip, *words, *sound;
  } rows[] = {{"double t = 0; " EACH "t = a[i];", "overwrites t",
               "double t = 0; " EACH "t = t + a[i];"},
              {"double t = 0; " EACH "{ t += a[i]; a[i] /= t; }", "still adding",
               "double t = 0; " EACH "t += a[i]; " EACH "a[i] /= t;"},
              {"double d = h(x); " EACH "x -= d;", "keeps the d",
               "double d = h(x); " EACH "{ x -= d; d = h(x); }"},
              {EACH "{ t += a[i]; return t; }", "first pass", EACH "if (a[i]) return t;"},
              {"for (int i = 0; i < 2; i++) t++;", "ends at 2",
               "for (int i = 0; i < 2 * n; i++) t++;"},
              {"for (int i = 1; i < n; i++) t++;", "starts at 1",
               "t = a[0]; for (int i = 1; i < n; i++) t++;"},
              {"for (int i = 0; i < n - 1; i++) t++;", "last index",
               "for (int i = 0; i <= n - 1; i++) t++;"},
              {EACH "t += s->a[0];", "s->a[0]", EACH "t += s->a[i] - s->a[0];"},
              {"along(a, 1, b);", "thrown away", "a = along(a, 1, b);"},
              {"memset(a, 0, n);", "counts bytes", "memset(a, 0, n * sizeof *a);"},
              {"return 0.9 * n;", "number 0.9", "return 0.5 * n;"},
              {"return log2(n);", "log2()", "return log(n);"}};
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    EXPECT_CONTAINS(hints_for(rows[i].slip, ""), rows[i].words);
    EXPECT_TEXT(hints_for(rows[i].sound, ""), "");
  }
}

static const char *compared_with(const char *reference, const char *body) {
  const StudentFile model = file_with(reference), file = file_with(body);
  Bodies bodies = {0};
  PUSH(bodies, body_of(model.own.at));
  const Words known = describe_right_answers(bodies, split("s->rate n", " "));
  const char *suspicion = suspicion_of(&file, file.own, "f", known);
  return phrase("%s%s", hints_for(body, join_words(known, " ")),
                suspicion ? suspicion : "");
}

static void an_answer_is_compared_with_the_right_ones(void) {
  const char *model = "return sqrt(s->rate * n) / (2 * n) + tanh(0.3);";
  EXPECT_TEXT(compared_with(model, model), "");
  EXPECT_TEXT(compared_with(model, "double z = n; z *= s->rate; return sqrt(z);"), "");
  EXPECT_CONTAINS(compared_with(model, "return s->rate * n;"), "takes no square root");
  EXPECT_CONTAINS(compared_with(model, "return sqrt(s->rate) * n;"),
                  "sqrt() depends on n");
  EXPECT_CONTAINS(compared_with(model, "return sqrt(s->rate * n) / 2 * n;"),
                  "in brackets");
}

RUN_TESTS(TEST(each_relation_is_put_into_words),
          TEST(numbers_with_no_pattern_get_no_guess),
          TEST(a_mistake_is_named_only_if_no_other_gives_its_numbers),
          TEST(confused_kinds_are_named), TEST(what_must_be_left_alone_is_no_result),
          TEST(old_contents_are_seen_to_show_through),
          TEST(the_text_of_an_answer_gives_hints),
          TEST(slips_are_told_from_code_that_is_like_them),
          TEST(an_answer_is_compared_with_the_right_ones))
