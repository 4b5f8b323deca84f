// build/grade as an instructor runs it: from a bulk download to a gradebook.
#include "fixtures.h"

#define CANVAS_COMMAND "--points points.txt --junit all.xml submissions.zip"
#define CANVAS_OUT "grades/adam-submissions/"

static const char *uncorrected_adam(void) {
  return "state->t++;\n"
         "for (size_t i = 0; i < g.size; i++) {\n"
         "  double *m = &state->m.at[i], *v = &state->v.at[i];\n"
         "  *m += (1 - state->beta1) * (g.at[i] - *m);\n"
         "  *v += (1 - state->beta2) * (square(g.at[i]) - *v);\n"
         "  theta.at[i] -= state->rate * *m / (sqrt(*v) + state->delta);\n"
         "}\n" NO_STEP;
}

static const char *never_compiling(const char *body) {
  return adam_with((Bodies){body, body, body});
}

static void zip_the_download(void) {
  EXPECT(run_shell(phrase("cd '%s' && zip -qr ../submissions.zip .", open_path("canvas")))
             .status == 0);
}

static void every_submission_gets_a_row(void) {
  open_file("points.txt",
            "* 1\r\nadam/adam_step 2.5 after_due_date\r\n12/adagrad_step 4 hidden\r\n");
  open_file("canvas/núñezana_11_501_adam.c", "a draft");
  open_file("canvas/núñezana_11_502_adam-1.c", adam_with((Bodies){0}));
  open_file("canvas/bellbo_LATE_12_503_homework.c",
            adam_with((Bodies){.adagrad = NO_STEP, .adam = uncorrected_adam()}));
  open_file("canvas/=sum(a1)<&\"_13_504_adam.c",
            never_compiling("#error \xFF\x1B[2J <b>é&\"\n"));
  open_file("canvas/doedee_14_505_adam.pdf", "%PDF");
  zip_the_download();
  const Outcome outcome = grade(CANVAS_COMMAND);
  EXPECT(outcome.status == 0);
  EXPECT_CONTAINS(outcome.output, "1 told: This is Adam without bias correction.");
  const char *gradebook = written(CANVAS_OUT "gradebook.csv");
  EXPECT_CONTAINS(gradebook, "\nnúñezana,11,7.5,7.5,graded,,\"Graded adam-1.c, "
                             "one of 2 files for this chapter.\",1,4,2.5,");
  EXPECT_CONTAINS(gradebook,
                  "\nbellbo,12,1,7.5,graded,late,Graded homework.c as adam.c.,1,0,0,");
  EXPECT_CONTAINS(gradebook, "\n\"'=sum(a1)<&\"\"\",13,0,7.5,does not compile");
  EXPECT_CONTAINS(gradebook,
                  "\ndoedee,14,0,7.5,missing,,No adam.c was found. Handed in: adam.pdf.");
}

static void feedback_names_the_mistake_and_withholds_what_is_hidden(void) {
  const char *feedback = written(CANVAS_OUT "feedback/bellbo_12.txt");
  EXPECT_CONTAINS(feedback, "This is Adam without bias correction.");
  EXPECT_CONTAINS(feedback, "(adagrad_step): wrong\n   0/2.5");
  EXPECT_CONTAINS(feedback, "Total: 1 of 7.5 points.");
}

static void names_and_messages_stay_text_in_xml(void) {
  const char *xml = written("all.xml");
  EXPECT_CONTAINS(xml,
                  "name=\"=sum(a1)&lt;&amp;&quot;: adam\" tests=\"3\" failures=\"3\"");
  EXPECT_CONTAINS(xml, "name=\"núñezana: adam\" tests=\"3\" failures=\"0\"");
  EXPECT_CONTAINS(xml, "&lt;b&gt;");
  EXPECT(!strstr(xml, "<b>") && !strpbrk(xml, "\xFF\x1B"));
}

static void a_second_run_regrades_only_what_changed(void) {
  const char *seed = written(CANVAS_OUT ".downhill-grades/seed");
  open_file("canvas/bellbo_LATE_12_503_homework.c", "");
  open_file("points.txt", "* 2\n");
  zip_the_download();
  const Outcome outcome = grade(CANVAS_COMMAND);
  EXPECT_CONTAINS(outcome.output, "Kept the marks of 2 unchanged");
  EXPECT_CONTAINS(outcome.output, phrase("The seed was %s.", seed));
  EXPECT_CONTAINS(written(CANVAS_OUT "gradebook.csv"), "núñezana,11,6,6,");
  EXPECT_CONTAINS(written(CANVAS_OUT "gradebook.csv"), "bellbo,12,0,6,does not");
  EXPECT_CONTAINS(written(CANVAS_OUT "feedback/bellbo_12.txt"), "defines none of the");
}

static void another_download_of_the_same_name_overwrites_nothing(void) {
  open_file("evening/submissions/eve/essay.pdf", "");
  EXPECT(grade("--chapter adam evening/submissions").status == 0);
  EXPECT_CONTAINS(written("grades/adam-submissions-2/gradebook.csv"), "eve,,0,30,");
  EXPECT_CONTAINS(written(CANVAS_OUT "gradebook.csv"), "bellbo");
}

static void an_interrupted_run_keeps_what_it_graded(void) {
  open_file("slow/early/adam.c", adam_with((Bodies){0}));
  open_file("slow/late/adam.c", adam_with((Bodies){.momentum = "sleep(15);" NO_STEP}));
  run_shell(phrase("cd '%s'; " GRADE " --jobs 1 --out stopped slow & "
                   "until grep -qs '30,30' stopped/gradebook.csv || ! kill -0 $!; do "
                   "sleep 0.05; done; "
                   "kill $!; wait",
                   open_path("")));
  EXPECT_CONTAINS(written("stopped/gradebook.csv"), "late,,,30,not graded yet");
  EXPECT_CONTAINS(written("stopped/feedback/early.txt"), "Total: 30 of 30");
  open_file("slow/late/adam.c", "int broken(");
  EXPECT_CONTAINS(grade("--out stopped slow").output, "Kept the marks of 1 unchanged");
}

static void json_lists_every_exercise_of_a_file_that_does_not_compile(void) {
  open_file("one/adam.c", never_compiling("#error \"\xFF\\ \x1B\"\n"));
  open_file("points.txt", "adam/adam_step 5 hidden\n");
  const Outcome outcome = grade("one --json --seed 7 --points points.txt");
  EXPECT(outcome.status == 0 && json_number(outcome.output, "score") == 0);
  EXPECT_TEXT(json_word(outcome.output, "extra_data.seed"), "7");
  EXPECT_TEXT(json_word(outcome.output, "output_format"), "text");
  EXPECT_CONTAINS(
      outcome.output,
      "\"number\": \"12.3\", \"score\": 0, \"max_score\": 5, \"status\": \"failed\"");
  EXPECT_CONTAINS(outcome.output, "\"visibility\": \"hidden\"}]}\n");
  EXPECT_CONTAINS(outcome.output, "#error \\\"");
  EXPECT(!strpbrk(outcome.output, "\xFF\x1B"));
}

// With --json, the pairs of mistakes are worked out only once an answer needs them.
static void json_names_two_mistakes_made_together(void) {
  open_file(
      "two/adam.c",
      adam_with((Bodies){.momentum = "state->z = plus(times(0.9, state->z), g);"
                                     "return along(theta, state->rate, state->z);"}));
  const Outcome outcome = grade("two --json");
  EXPECT(outcome.status == 0 && json_number(outcome.output, "score") == 20);
  EXPECT_CONTAINS(outcome.output, "There are two mistakes. (1) Your step goes uphill.");
  EXPECT_CONTAINS(outcome.output, "is always 0.9.");
}

RUN_SANDBOX_TESTS(TEST(every_submission_gets_a_row),
                  TEST(feedback_names_the_mistake_and_withholds_what_is_hidden),
                  TEST(names_and_messages_stay_text_in_xml),
                  TEST(a_second_run_regrades_only_what_changed),
                  TEST(another_download_of_the_same_name_overwrites_nothing),
                  TEST(an_interrupted_run_keeps_what_it_graded),
                  TEST(json_lists_every_exercise_of_a_file_that_does_not_compile),
                  TEST(json_names_two_mistakes_made_together))
