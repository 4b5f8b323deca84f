// A probe calls one exercise on seeded inputs and edge cases, and writes down what came
// back. It passes no verdict: the grader compares its numbers with the reference's.
//
// tests/NN-name/probes.c includes this header, which includes the chapter under test, and
// ends with PROBES(EXERCISE(function, "title"), ...). The probe of `function` is called
// probe_function. Run as `probe FUNCTION SEED`; with no arguments it lists the exercises.
#ifndef DOWNHILL_PROBE_H
#define DOWNHILL_PROBE_H

#include "../../common/numerics.h"
#include "../../common/core/text.h"

// Standard output is kept for the numbers. What the chapter prints goes to standard error.
static FILE *numbers_stream;

typedef struct {
  const char *function, *title;
  void (*probe)(Random *random);
} Exercise;

#define EXERCISE(function, title) \
  { #function, title, probe_##function }

#define PROBES(...)                                                \
  int main(int argc, char **argv) {                                \
    const Exercise exercises[] = {__VA_ARGS__};                    \
    return run_probes(argc, argv, exercises, COUNT_OF(exercises)); \
  }

PRINTF_LIKE(2) static inline void begin_case(const char *kind, const char *format, ...) {
  va_list values;
  va_start(values, format);
  fprintf(numbers_stream, "\n@%s\t", kind);
  vfprintf(numbers_stream, format, values);
  va_end(values);
  fputc('\n', numbers_stream);
  fflush(numbers_stream);
}

// Each starts a case. Say, on one line, all that a student needs to repeat the call.
// An edge case is one that an answer with the right idea may still get wrong.
#define given(...) begin_case("given", __VA_ARGS__)
#define given_edge(...) begin_case("edge", __VA_ARGS__)

// How far a number may be from the reference's: absolute + relative · |reference|.
typedef struct {
  double relative, absolute;
} Slack;

#define EXACTLY ((Slack){0, 0})
#define CLOSELY ((Slack){1e-9, 1e-12})

static inline void got_array(const char *name, size_t count, const double *numbers,
                             Slack slack) {
  fprintf(numbers_stream, "@got\t%s\t%g\t%g\t", name, slack.relative, slack.absolute);
  for (size_t i = 0; i < count; i++)
    fprintf(numbers_stream, "%s%.17g", i ? " " : "", numbers[i]);
  fputc('\n', numbers_stream);
  fflush(numbers_stream);
}

static inline void got(const char *name, double number, Slack slack) {
  got_array(name, 1, &number, slack);
}

// The size is the student's, and may be more than a vector can hold.
static inline void got_row(const char *name, size_t size, const double *at, Slack slack) {
  got_array(name, size > MAX_DIMENSION ? 0 : size, at, slack);
  if (size > MAX_DIMENSION) fprintf(numbers_stream, "@oversize\t%zu\n", size);
}

static inline void got_vector(const char *name, Vector v, Slack slack) {
  got_row(name, v.size, v.at, slack);
}

static inline void got_matrix(const char *name, const Matrix *a, Slack slack) {
  got(phrase("the number of rows in %s", name), (double)a->rows, EXACTLY);
  for (size_t i = 0; i < smaller(a->rows, MAX_DIMENSION); i++)
    got_row(phrase("row %zu of %s", i, name), a->columns, a->at[i], slack);
}

// A multiple of 0.01, so that the input which a student is shown is the exact one.
static inline double draw_number(Random *random, double low, double high) {
  return round(100 * random_between(random, low, high)) / 100;
}

static inline Vector draw_vector(Random *random, size_t size, double low, double high) {
  Vector v = zeros(size);
  for (size_t i = 0; i < size; i++) v.at[i] = draw_number(random, low, high);
  return v;
}

// Takes the place of the message in common/core/exercise.h.
#define TO_DO(function) stop_at_blank(#function)
static inline _Noreturn void stop_at_blank(const char *function) {
  fprintf(numbers_stream, "@blank\t%s\n", function);
  exit(EXIT_FAILURE);
}

// ---- What tests/grader/lift.h adds to a student's code

static inline _Noreturn void stop_without_return(void) {
  fputs("@unreturned\n", numbers_stream);
  exit(EXIT_FAILURE);
}

// From the command line: `probe FUNCTION SEED FILL ZEROED`.
static struct {
  bool negative;
  size_t zeroed; // the one variable that starts at zero
} unset_fill = {.zeroed = SIZE_MAX};

// Fills a variable that was declared without a value, in the same way under any compiler.
// As integers, floats or doubles, its items are all different and huge. An answer is run
// with each sign, since a search for the largest item may survive one of them.
static inline void *leave_unset(void *variable, size_t size, size_t number) {
  unsigned char *bytes = variable;
  const uint32_t top = unset_fill.negative ? 0xFE000000U : 0x7E000000U;
  for (size_t i = 0; i < size; i += sizeof top) {
    const uint32_t low = (uint32_t)((i + number + 1) * 0x9E3779U) & 0xFFFFFFU;
    const uint32_t word = number == unset_fill.zeroed ? 0 : top | low | 2;
    memcpy(bytes + i, &word, smaller(sizeof word, size - i));
  }
  return variable;
}

static inline void *unset_malloc(size_t size) {
  void *memory = malloc(size);
  return memory ? leave_unset(memory, smaller(size, 1 << 20), 0) : NULL;
}

// ---- Running a probe

#ifdef __wasi__
static inline void begin_probing(void); // in tests/grader/page/runtime.h
#else
#include <signal.h>
#include <unistd.h>

static int numbers_channel;

// Aborts, so that a sanitizer says which line was running.
static inline void stop_when_slow(int signal_number) {
  (void)signal_number;
  static const char note[] = "\n@slow\n";
  if (write(numbers_channel, note, sizeof note - 1) < 0) _Exit(EXIT_FAILURE);
  abort();
}

static inline void begin_probing(void) {
  numbers_channel = dup(STDOUT_FILENO);
  numbers_stream = fdopen(numbers_channel, "w");
  if (!numbers_stream) fail("cannot open the output: %s", strerror(errno));
  dup2(STDERR_FILENO, STDOUT_FILENO);
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  signal(SIGXCPU, stop_when_slow);
}
#endif

static inline int run_probes(int argc, char **argv, const Exercise *exercises,
                             size_t count) {
  for (size_t i = 0; i < count; i++) {
    if (argc == 1) printf("%s\t%s\n", exercises[i].function, exercises[i].title);
    if (argc < 3 || !same_text(argv[1], exercises[i].function)) continue;
    Random random = {strtoull(argv[2], NULL, 10)};
    unset_fill.negative = argc > 3 && same_text(argv[3], "1");
    if (argc > 4) unset_fill.zeroed = strtoul(argv[4], NULL, 10);
    begin_probing();
    exercises[i].probe(&random);
    fputs("@end\n", numbers_stream);
    return EXIT_SUCCESS;
  }
  if (argc != 1) refuse("usage: probe [FUNCTION SEED [FILL [ZEROED]]]");
  return EXIT_SUCCESS;
}

// The grader names the chapter: the reference, its variants, or a submission. Its main
// becomes static, so that the compiler spends no time on what the probes never call.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wold-style-declaration"
#endif
#define main static __attribute__((unused)) chapter_main
#include CHAPTER_SOURCE
#undef main

#endif
