// Files from format-1 handouts, as students really leave them, marked by today's chapters.
#include "../support/program.h"
#include "examine.h"
#include "folders.h"
#include "key.h"

#define FIXTURES "tests/grader/format-1/"

static const Answers *answers_for(const char *folder) {
  static Answers known;
  if (known.folder && same_text(known.folder, folder)) return &known;
  const Key key = build_key(chapter_at(".", folder));
  known = parse_answers(record_answers(&key, "1"), "the key");
  return &known;
}

static const Sandbox *sandbox(void) {
  static Sandbox opened;
  if (!opened.package) opened = open_sandbox(UNCONFINED, absolute("."), 2);
  return &opened;
}

static Submission marked_in(const Sandbox *where, const char *folder,
                            const char *source) {
  static size_t count;
  Submission submission = new_submission("", answers_for(folder));
  submission.source = source;
  const Builder builder = {where, new_scratch(where, phrase("%zu", count++)),
                           chapter_at(where->package, folder)};
  const Toolchain tools = {&builder, compile_confined, probe_confined, is_correct};
  assess(&tools, whole_file(lesson_path(&builder.chapter)), (Words){0}, &submission);
  return submission;
}

static Submission marked(const char *folder, const char *source) {
  return marked_in(sandbox(), folder, source);
}

static const char *grades_of(Submission submission) {
  Words names = {0};
  for (size_t i = 0; i < submission.answers->count; i++) {
    const Grade grade = submission.marks[i].grade;
    PUSH(names, grade == CORRECT ? "right" : grade == NOT_COMPILED ? "broken" : "wrong");
  }
  return join_words(names, " ");
}

static const char *edited(const char *source, const char *old, const char *new) {
  EXPECT(apply_edit(&source, (Edit){old, new}) == 1);
  return source;
}

static const char *adam(void) { return whole_file(FIXTURES "adam.txt"); }
static const char *softmax(void) { return whole_file(FIXTURES "softmax.txt"); }

static const char *place_of(const char *source, const char *code) {
  const char *found = strstr(source, code);
  size_t line = 1;
  for (const char *c = source; found && c < found; c++) line += *c == '\n';
  return phrase("adam.c:%zu", line);
}

static void helpers_of_every_kind_come_along(void) {
  const Submission submission = marked("12-adam", adam());
  EXPECT_TEXT(grades_of(submission), "right right right");
  EXPECT_TEXT(submission.messages, "");
}

static void a_helper_may_have_any_name_of_ours_and_come_last(void) {
  const char *source =
      edited(adam(), "static double root(double, double);",
             "#define root(mu, d) got(mu, d)\n"
             "typedef double Slack;\n"
             "static Slack got(Slack mu, Slack d) { return square(mu, d); }");
  source =
      edited(source, "static double root(double mu,", "static double square(double mu,");
  EXPECT_TEXT(grades_of(marked("12-adam", source)), "right right right");
}

// No comments, no indentation, a byte order mark and Windows' line ends.
static void a_reformatted_file_gets_the_same_marks(void) {
  Tokens tokens;
  tokenize(adam(), &tokens);
  Text text = {0};
  append(&text, "\xEF\xBB\xBF");
  for (const Token *token = tokens.at; token < tokens.at + tokens.count; token++) {
    const char *gap = token->parts.count ? "\r\n" : "";
    append(&text, "%s%.*s %s", token > tokens.at ? gap : "",
           (int)(token->end - token->start), token->start, gap);
  }
  EXPECT_TEXT(grades_of(marked("12-adam", finished(&text))), "right right right");
}

static void a_syntax_error_costs_one_exercise_and_gives_its_line(void) {
  const char *source =
      edited(adam(), "u = row_of(&e.vectors, i);", "u = row_of(&e, i) @");
  const Submission submission = marked("12-adam", source);
  EXPECT_TEXT(grades_of(submission), "right broken right");
  EXPECT_CONTAINS(submission.marks[1].feedback, place_of(source, "u = row_of(&e, i)"));
}

static void an_unbalanced_brace_costs_one_exercise(void) {
  const char *const edits[][3] = {
      {"state->delta), u); }", "state->delta), u);", "a closing brace is missing"},
      {"EACH(i, g) { Vector u;", "EACH(i, g) Vector u;", "a closing brace too many"},
      {"(AdaGrad *state, Vector theta, Vector g) {",
       "(AdaGrad *state, Vector theta, Vector g)", "an opening one is missing"}};
  for (size_t i = 0; i < COUNT_OF(edits); i++) {
    const Submission submission =
        marked("12-adam", edited(adam(), edits[i][0], edits[i][1]));
    EXPECT_TEXT(grades_of(submission), "right broken right");
    EXPECT_CONTAINS(submission.marks[1].feedback, edits[i][2]);
  }
}

static void an_unset_variable_is_named_without_the_compilers_help(void) {
  Sandbox plain = *sandbox();
  plain.checks = "";
  const char *source =
      edited(adam(), "state->t++;",
             "size_t one, extra; one = 1; state->t += one + (extra > 9);");
  const Submission submission = marked_in(&plain, "12-adam", source);
  EXPECT_TEXT(grades_of(submission), "right right wrong");
  EXPECT_CONTAINS(submission.marks[2].feedback,
                  phrase("uses extra (%s)", place_of(source, "one, extra")));
  EXPECT(!strstr(submission.marks[2].feedback, "Yours"));
}

static void what_only_some_compilers_take_fails_under_all(void) {
  const char *source = edited(adam(), "Eigen e = eigen", "again: Eigen e = eigen");
  source = edited(source, "Decay decay[]", "const int N = 2; Decay decay[N]");
  EXPECT_TEXT(grades_of(marked("12-adam", source)), "right broken broken");
}

static void the_files_copy_of_the_lesson_is_never_compiled(void) {
  const char *source = edited(softmax(), "static size_t position_of_largest(Vector v) {",
                              "static size_t position_of_largest(Vector v) { gone();");
  source = edited(source, "static void shift_the_logits(void) {",
                  "#include \"gone.h\"\nstatic void shift_the_logits(Gone gone) {");
  EXPECT_TEXT(grades_of(marked("08-softmax", source)), "right right right right");
}

// cross_entropy has a variable called softmax, and softmax_jacobian calls logit_gradient.
static void an_answer_depends_only_on_the_exercises_that_it_calls(void) {
  const char *source = edited(softmax(), "return times(1 / sum, z);", "return z");
  const Submission submission =
      marked("08-softmax", edited(source, "y_hat.at[t] -= 1;", ""));
  EXPECT_TEXT(grades_of(submission), "broken wrong right wrong");
  EXPECT_CONTAINS(submission.marks[1].feedback, "It calls logit_gradient");
}

static void an_enormous_file_is_refused(void) {
  Text text = {0};
  for (size_t i = 0; i <= MOST_TOKENS; i++) append(&text, "{");
  EXPECT_CONTAINS(marked("08-softmax", finished(&text)).messages, "which is the limit");
}

static void expect_to_compile(const char *folder, const char *source) {
  const Builder builder = {sandbox(), new_scratch(sandbox(), folder),
                           chapter_at(sandbox()->package, folder)};
  StudentFile file = {.name = folder};
  parse_declarations(whole_file(lesson_path(&builder.chapter)), &file.lesson);
  parse_declarations(source, &file.own);
  for (size_t i = 0; i < file.own.count; i++)
    PUSH(file.exercises, file.own.at[i].names.at[0]);
  const Program program = lift(&file, needed_by(&file, file.exercises));
  const Run run = compile_confined(&builder, &program);
  EXPECT_TEXT(show_diagnostics(errors_among(parse_diagnostics(run.errors, folder)),
                               folder, source),
              "");
  EXPECT(succeeded(&run));
}

static void every_name_that_format_1_offered_still_compiles(void) {
  size_t chapters = 0;
  for (char *rest = strstr(whole_file(FIXTURES "offered.txt"), "\n== "); rest;
       chapters++) {
    char *source = rest + strlen("\n== ");
    rest = strstr(source, "\n== ");
    if (rest) *rest = '\0';
    const char *folder = next_line(&source);
    expect_to_compile(folder, source);
  }
  EXPECT(chapters == 13);
}

RUN_TESTS(TEST(helpers_of_every_kind_come_along),
          TEST(a_helper_may_have_any_name_of_ours_and_come_last),
          TEST(a_reformatted_file_gets_the_same_marks),
          TEST(a_syntax_error_costs_one_exercise_and_gives_its_line),
          TEST(an_unbalanced_brace_costs_one_exercise),
          TEST(an_unset_variable_is_named_without_the_compilers_help),
          TEST(what_only_some_compilers_take_fails_under_all),
          TEST(the_files_copy_of_the_lesson_is_never_compiled),
          TEST(an_answer_depends_only_on_the_exercises_that_it_calls),
          TEST(an_enormous_file_is_refused),
          TEST(every_name_that_format_1_offered_still_compiles))
