// Makes the pieces of a handout and of a Gradescope zip. It runs in the package's folder.
//   prepare answers CHAPTER           prints the recorded numbers for the public seed
//   prepare blank CHAPTER FOLDER      copies the chapter's public part, without solutions
//   prepare pieces FILE               prints a blanked chapter, cut up for the book
//   prepare points POINTS ANSWERS...  prints the points file for just these chapters
//   prepare failure POINTS ANSWERS... prints Gradescope's result for when the grader fails
#include "arguments.h"
#include "gradescope.h"
#include "key.h"
#include "page/pieces.h"
#include "points.h"
#include "public.h"

#define PUBLIC_SEED "1"

static Rules course_rules(const char *path) {
  const Course course = read_course(".");
  return read_course_rules(path, &course);
}

static void print_failure(Rules rules, char **paths) {
  Submissions submissions = {0};
  for (; *paths; paths++) {
    Answers *answers = lasting(1, sizeof *answers);
    *answers = parse_answers(whole_file(*paths), *paths);
    apply_rules(&rules, answers);
    PUSH(submissions, new_submission("", answers));
    submissions.at[submissions.count - 1].status = GRADER_FAILED;
  }
  print_gradescope(submissions);
}

static void print_points(Rules rules, char **paths) {
  for (; *paths; paths++)
    print_public_rules(&rules, parse_answers(whole_file(*paths), *paths));
}

static void print_pieces(const char *blank_path) {
  const Pieces pieces = pieces_of(whole_file(blank_path));
  begin_list("pieces");
  for (size_t i = 0; i < pieces.count; i++) {
    begin_group(NULL);
    result_text("name", pieces.at[i].function);
    result_text("before", pieces.at[i].before);
    result_text("blank", pieces.at[i].text);
    end_group();
  }
  end_list();
  result_text("ending", pieces.ending);
  printf("{%s}\n", report.json.chars);
}

int main(int argc, char **argv) {
  program_name = "prepare";
  const char *task = argc >= 3 ? argv[1] : "";
  const Chapter chapter = chapter_at(".", argc >= 3 ? argv[2] : "");
  if (same_text(task, "answers")) {
    const Key key = build_key(chapter);
    printf("%s", record_answers(&key, PUBLIC_SEED));
  } else if (same_text(task, "blank") && argc == 4) publish(&chapter, argv[3]);
  else if (same_text(task, "pieces")) print_pieces(argv[2]);
  else if (same_text(task, "points")) print_points(course_rules(argv[2]), argv + 3);
  else if (same_text(task, "failure") && argc >= 4)
    print_failure(course_rules(argv[2]), argv + 3);
  else refuse("the head of tests/grader/prepare.c says how to run this");
  return finish_output(true);
}
