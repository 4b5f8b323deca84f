// Figures, JSON and output files, as every chapter uses them.
#include "../../common/lesson.h"
#include "../support/program.h"

static const char *const AWKWARD = "`touch ran` @x \"q\" \\ 5%d a_b^c <&>\nEOD\n\x01\xFF";

static Outcome draw(const Figure *figure, const char *settings) {
  lesson.out = scratch_path("a folder");
  save_figure(figure);
  return run_shell(phrase("cd \"$SCRATCH\" && gnuplot -d -e '%s' 'a folder/%s.gp'",
                          settings, figure->name));
}

static void users_text_stays_text_in_a_figure(void) {
  Figure *figure = new_figure("text", AWKWARD, AWKWARD);
  const char *const names[] = {"5%d`x`"};
  Panel *panel = add_panel(figure, (Axes){AWKWARD,
                                          {AWKWARD, .names = names, .name_count = 1},
                                          .y = {.label = AWKWARD}});
  add_mark(panel, (Point){0, 0}, LOOK_GD, AWKWARD);
  add_label(panel, (Point){0, 0}, ABOVE, BLACK, AWKWARD);
  EXPECT_TEXT(draw(figure, "theme=\"page\"").errors, "");
  const char *svg = contents_of(scratch_path("a folder/text.svg"));
  EXPECT_CONTAINS(
      svg, "`touch ran` @x \"q\" \\ 5%d a_b^c &lt;&amp;> EOD \xEF\xBF\xBD\xEF\xBF\xBD");
  EXPECT_CONTAINS(svg, "5%d`x`");
  EXPECT(access(scratch_path("ran"), F_OK) != 0);
}

static void users_text_stays_text_in_json(void) {
  Text json = {0};
  append_json_text(&json, "θ\"\\\n\x01\xC0\x80");
  EXPECT_TEXT(json.chars, "\"θ\\\"\\\\\\n\xEF\xBF\xBD\xEF\xBF\xBD\xEF\xBF\xBD\"");
  free(json.chars);
  result_array("a", 3, (const double[]){0.1, NAN, -HUGE_VAL});
  EXPECT_TEXT(report.json.chars, "\"a\": [0.1, null, null]");
}

static void hopeless_numbers_still_draw_in_every_format(void) {
  const double values[] = {NAN, HUGE_VAL, 0, -1, 1e308, 1e-320, 1};
  Figure *figure = new_figure("numbers", "Numbers", NULL);
  figure->columns = 4;
  for (size_t i = 0; i < 2 * COUNT_OF(values); i++) {
    Panel *panel = add_panel(figure, (Axes){.y = {.log = i % 2}});
    add_track(
        panel,
        two_points((Point){0, values[i / 2]}, (Point){values[i / 2], values[i / 2]}),
        LOOK_GD, "GD");
  }
  const char *const formats[] = {"svg", "png", "pdf", "text"};
  for (size_t i = 0; i < COUNT_OF(formats); i++) {
    const Outcome outcome = draw(figure, phrase("format=\"%s\"", formats[i]));
    EXPECT_TEXT(outcome.errors, "");
    EXPECT(*outcome.output ||
           *contents_of(scratch_path(phrase("a folder/numbers.%s", formats[i]))));
  }
  EXPECT(draw(figure, "format=\"bmp\"").status != 0);
}

static void a_nearly_level_line_gets_a_range(void) {
  Figure *figure = new_figure("level", "Level", NULL);
  for (size_t i = 0; i < 4; i++) {
    const double high = 1e9 + (i < 2 ? 1 : 1e-6);
    const Axis y = {.low = 1e9, .high = high, .log = i % 2};
    add_segment(add_panel(figure, (Axes){.y = y}), (Point){0, 1e9}, (Point){1, high},
                LOOK_GD, NULL);
  }
  EXPECT_TEXT(draw(figure, "format=\"svg\"").errors, "");
}

static double squared_radius(const void *unused, double x, double y) {
  (void)unused;
  return x * x + y * y;
}

static void a_circles_contour_is_one_closed_round_line(void) {
  const Grid grid = contour_grid(squared_radius, NULL, (View){-2, 2, -2, 2});
  const Relief relief = relief_of(grid);
  const Series line = contour_lines(&relief, 1);
  double length = 0;
  for (size_t i = 1; i + 1 < line.count; i++) {
    EXPECT_NEAR(hypot(line.at[i].x, line.at[i].y), 1, 1e-3);
    length += hypot(line.at[i].x - line.at[i - 1].x, line.at[i].y - line.at[i - 1].y);
  }
  EXPECT_NEAR(length, 2 * PI, 1e-2);
}

static void selection_agrees_with_sorting(void) {
  Random random = {1};
  for (size_t count = 1; count <= 60; count++) {
    double values[60], sorted[60];
    for (size_t i = 0; i < count; i++)
      values[i] = sorted[i] = (double)random_below(&random, 1 + count % 7 * 9);
    qsort(sorted, count, sizeof *sorted, compare_doubles);
    for (size_t k = 0; k < count; k++) {
      double copy[60];
      memcpy(copy, values, count * sizeof *copy);
      EXPECT_NEAR(kth_smallest(count, copy, k), sorted[k], 0);
    }
  }
}

static void a_million_points_make_a_small_script(void) {
  Series series = {0};
  Random random = {1};
  for (size_t i = 0; i < 1000000; i++)
    add_point(&series, (double)i, random_normal(&random));
  Figure *figure = new_figure("long", "Long", NULL);
  add_track(add_panel(figure, (Axes){.title = "Noise"}), series, LOOK_GD, NULL);
  const Text script = gnuplot_script(figure);
  EXPECT(script.length < 200000);
  free(script.chars);
}

static void an_unwritable_folder_is_an_error_and_leaves_nothing(void) {
  const Outcome blocked =
      run_shell("cd \"$SCRATCH\" && touch file && \"$BUILD\"/adam --out file/plots");
  EXPECT(blocked.status == EXIT_FAILURE);
  EXPECT_CONTAINS(blocked.errors, "cannot make the folder file");
  const Outcome full = run_shell("cd \"$SCRATCH\" && trap '' XFSZ && ulimit -f 8 && "
                                 "\"$BUILD\"/adam --json --out full");
  EXPECT(full.status == EXIT_FAILURE);
  EXPECT_CONTAINS(full.errors, "cannot write full/figure-2.gp");
  EXPECT_TEXT(run_shell("ls -A \"$SCRATCH/full\"").output, "");
}

static void a_false_claim_is_a_failure(void) {
  report.as_json = true;
  claim(false, "This test's own false claim.", "%s", "");
  EXPECT(end_lesson() == EXIT_FAILURE);
}

RUN_TESTS(TEST(users_text_stays_text_in_a_figure), TEST(users_text_stays_text_in_json),
          TEST(hopeless_numbers_still_draw_in_every_format),
          TEST(a_nearly_level_line_gets_a_range),
          TEST(a_circles_contour_is_one_closed_round_line),
          TEST(selection_agrees_with_sorting), TEST(a_million_points_make_a_small_script),
          TEST(an_unwritable_folder_is_an_error_and_leaves_nothing),
          TEST(a_false_claim_is_a_failure))
