// The grader in a web page, as WebAssembly. It runs in a folder laid out like a handout,
// and prints JSON. notes/book.md describes its place in the book.
//   marker check CHAPTER [FUNCTION]...  marks these exercises, or all
//   marker build CHAPTER FLAG...        compiles the lesson, as the file built/lesson
//   marker load CHAPTER                 says what in the file belongs in each editor
#include "../../../common/report.h"
#include "../feedback.h"
#include "../points.h"
#include "loading.h"
#include "toolchain.h"

enum { LESSON_MEGABYTES = 4096 };

static Submission own_submission(const Chapter *chapter, const Answers *answers) {
  Submission submission = new_submission("", answers);
  read_submission(&submission, lesson_path(chapter));
  if (submission.status == UNREADABLE) refuse("%s", submission.note);
  submission.source = with_plain_line_ends(submission.source);
  return submission;
}

static void report_marks(const Submission *submission) {
  begin_list("marks");
  for (size_t i = 0; i < submission->answers->count; i++) {
    const Answer *answer = &submission->answers->at[i];
    const Mark *mark = &submission->marks[i];
    if (mark->grade == NOT_RUN) continue;
    begin_group(NULL);
    result_text("name", answer->function);
    result_text("verdict", grade_name(mark->grade));
    result_number("points", points_for(submission, i));
    result_number("possible", answer->points);
    result_text("feedback", mark->feedback);
    end_group();
  }
  end_list();
  const bool warns = submission->status == GRADED;
  result_text("remarks", warns ? remarks_on(submission) : submission->messages);
}

static void check(const Chapter *chapter, Words wanted) {
  const char *path = test_path(chapter, "answers.txt");
  Answers answers = parse_answers(whole_file(path), path);
  const Rules rules = read_rules("tests/grader/points.txt");
  apply_rules(&rules, &answers);
  Submission submission = own_submission(chapter, &answers);
  const Toolchain tools = page_toolchain(chapter);
  assess(&tools, whole_file(blank_lesson_path(chapter)), wanted, &submission);
  report_marks(&submission);
}

// A book for graded work has no solved.c, and so no stand-ins.
static void build(const Chapter *chapter, Words flags) {
  const char *source = whole_file(lesson_path(chapter));
  Text solved = {0};
  read_file(test_path(chapter, "solved.c"), &solved);
  const char *lesson = save_in_scratch(
      "lesson.c", with_stand_ins(source, chapter->file, finished(&solved)));
  ADD_WORDS(&flags, "-std=gnu11", "-w", "-iquote", lesson_folder(chapter), lesson);
  const Run run = build_module(flags, LESSON_MEGABYTES, "built/lesson");
  if (succeeded(&run)) return;
  const Diagnostics errors = errors_among(parse_diagnostics(run.errors, chapter->file));
  refuse("The lesson does not compile with your answers in it.\n%s",
         plain_text(show_diagnostics(errors, chapter->file, source)));
}

static void load(const Chapter *chapter) {
  const char *blank = whole_file(blank_lesson_path(chapter));
  const Pieces pieces = pieces_of(blank);
  Answers exercises = {.folder = chapter->folder};
  for (size_t i = 0; i < pieces.count; i++)
    PUSH(exercises, (Answer){.function = pieces.at[i].function});
  const Submission submission = own_submission(chapter, &exercises);
  Words found = pieces_between(&pieces, submission.source);
  result_json("whole", found.count > 0 ? "true" : "false");
  if (found.count == 0) {
    StudentFile file;
    const char *obstacle = read_student_file(&file, &submission, blank);
    if (obstacle) refuse("%s", obstacle);
    found = lift_pieces(&file, submission.source);
  }
  result_words("pieces", found);
}

int main(int argc, char **argv) {
  program_name = "marker";
  const char *task = argc >= 3 ? argv[1] : "";
  const Chapter chapter = chapter_at(".", argc >= 3 ? argv[2] : "");
  make_folder(SCRATCH);
  make_folder("built");
  Words rest = {0};
  for (int i = 3; i < argc; i++) PUSH(rest, argv[i]);
  if (same_text(task, "check")) check(&chapter, rest);
  else if (same_text(task, "build")) build(&chapter, rest);
  else if (same_text(task, "load")) load(&chapter);
  else refuse("the head of tests/grader/page/marker.c says how to run this");
  printf("{%s}\n", report.json.chars ? report.json.chars : "");
  return EXIT_SUCCESS;
}
