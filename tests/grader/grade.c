// Grades other people's submissions in a sandbox. notes/grading.md is its manual.
#include "adjustments.h"
#include "arguments.h"
#include "examine.h"
#include "gradescope.h"
#include "imports.h"
#include "junit.h"
#include "key.h"
#include "public.h"
#include "summary.h"
#include "uploads.h"

#ifndef DOWNHILL_ROOT
#define DOWNHILL_ROOT "."
#endif

enum { LARGEST_SEED = 999999999 };

static struct {
  const char *chapters, *out, *points, *roster, *assignment, *junit;
  size_t seed, seconds, jobs, confinement;
  bool json;
} settings;

static const char USAGE[] =
    "grade: mark submissions, and write a gradebook and feedback for each student\n\n"
    "  grade [OPTION]... PATH...\n\n"
    "A PATH is a file, one student's folder, a folder with a file or folder for each\n"
    "student, or a bulk download from Canvas or Moodle, zipped or not.\n\n"
    "Example:\n  grade --chapter adam submissions.zip";

static const Option OPTIONS[] = {
    {"chapter", NULL, "chapters, with commas between; otherwise those that most answered",
     .text = &settings.chapters},
    {"out", NULL, "the folder for the results; otherwise grades/CHAPTER-PATH",
     .text = &settings.out},
    {"points", NULL, "the course file; otherwise tests/grader/points.txt",
     .text = &settings.points},
    {"roster", NULL, "Canvas's gradebook or Moodle's worksheet: adds the files to import",
     .text = &settings.roster},
    {"assignment", NULL, "the title of the column in Canvas's gradebook",
     .text = &settings.assignment},
    {"json", NULL, "print one submission's result for Gradescope, and write no folder",
     .flag = &settings.json},
    {"junit", NULL, "write JUnit XML to this file too", .text = &settings.junit},
    {"seed", NULL, "repeat the inputs of an earlier run", .count = &settings.seed,
     .most = LARGEST_SEED},
    {"seconds", "2", "processor time for each exercise", .count = &settings.seconds,
     .least = 1, .most = 600},
    {"jobs", NULL, "submissions at a time; otherwise one for each core",
     .count = &settings.jobs, .least = 1, .most = 1024},
    {"sandbox", "bubblewrap", "user is for root, in a container used for one student",
     .choice = &settings.confinement, .words = "bubblewrap|user"},
    {0}};

typedef struct {
  const Unit *unit;
  Answers answers;
} Task;

typedef struct {
  Task *at;
  size_t count;
} Assignment;

static Assignment choose_chapters(const Course *course, const Students *students) {
  const Words names = settings.chapters ? split(settings.chapters, ", ")
                                        : chapters_answered(course, students);
  Assignment assignment = {0};
  for (size_t i = 0; i < course->count; i++) {
    bool named = false;
    for (size_t k = 0; k < names.count; k++)
      named |= find_unit(course, names.at[k], "--chapter") == &course->at[i];
    if (named) PUSH(assignment, (Task){.unit = &course->at[i]});
  }
  if (assignment.count == 0)
    refuse("cannot tell which chapter these files answer; name it with --chapter");
  return assignment;
}

static const char *results_folder(const Assignment *assignment, const char *path) {
  if (settings.out) return settings.out;
  Text name = {0};
  for (size_t i = 0; i < assignment->count; i++) {
    const Chapter *chapter = &assignment->at[i].unit->chapter;
    if (assignment->count <= 2) append(&name, "%s-", chapter->name);
    else append(&name, "%.2s-", chapter->folder);
  }
  return claim_folder(
      phrase("%s%s", finished(&name), as_file_name(stem_of(absolute(path)))),
      absolute(path));
}

// A run that carries on from another keeps its seed, so that the class is treated alike.
static const char *choose_seed(const char *folder) {
  if (option_given("seed")) return phrase("%zu", settings.seed);
  if (folder && access(seed_path(folder), F_OK) == 0)
    return phrase("%lu", strtoul(whole_file(seed_path(folder)), NULL, 10));
  return phrase("%u", (unsigned)(unpredictable_number() % LARGEST_SEED));
}

// Works out the answers, and returns a hash of them where marks are to be saved.
static uint64_t set_answers(Assignment *assignment, const Rules *rules,
                            const char *seed) {
  uint64_t hash = 0;
  for (size_t i = 0; i < assignment->count; i++) {
    Task *task = &assignment->at[i];
    if (settings.json)
      task->answers = answers_with_pairs_on_demand(task->unit->chapter, seed);
    else {
      const Key key = build_key(task->unit->chapter);
      char *recorded = record_answers(&key, seed);
      hash = hashed(hash, recorded);
      task->answers = parse_answers(recorded, "the key");
    }
    apply_rules(rules, &task->answers);
  }
  return hash;
}

static Sandbox prepare_sandbox(const Assignment *assignment, uint64_t *conditions) {
  const char *package = private_folder("public");
  for (size_t i = 0; i < assignment->count; i++)
    *conditions = hashed(*conditions, publish(&assignment->at[i].unit->chapter, package));
  const Sandbox sandbox =
      open_sandbox((Confinement)settings.confinement, package, settings.seconds);
  if (sandbox.confinement == OTHER_USER)
    require_closed(&sandbox, assignment->at[0].unit->chapter.root);
  *conditions = hashed(*conditions, phrase("%s %s %zu", usual_compiler(), sandbox.checks,
                                           sandbox.seconds));
  return sandbox;
}

static Class collect_submissions(Students students, const Assignment *assignment) {
  Class class = {students, .chapters = assignment->count};
  for (size_t i = 0; i < students.count; i++)
    for (size_t k = 0; k < assignment->count; k++)
      PUSH(class.submissions, collect_submission(&students.at[i], assignment->at[k].unit,
                                                 &assignment->at[k].answers));
  return class;
}

static void refuse_to_overwrite_roster(const char *path) {
  if (settings.roster && kind_of(path) &&
      same_text(absolute(path), absolute(settings.roster)))
    refuse("%s would be written over; move it, or choose another --out", settings.roster);
}

static void grade_into(Records records, const Sandbox *sandbox, const char *seed,
                       const Roster *roster) {
  const Class *class = records.class;
  refuse_to_overwrite_roster(gradebook_path(&records));
  refuse_to_overwrite_roster(import_path(records.folder));
  remove_imports(records.folder);
  choose_imported(class);
  const size_t kept = open_records(&records, seed);
  examine_all(sandbox, class->submissions, settings.jobs, record_submission, &records);
  close_records(&records);
  if (class->students.count == 1) printf("%s", feedback_on(class->submissions, SHOW_ALL));
  else print_summary(class);
  if (kept > 0)
    printf("Kept the marks of %zu unchanged files from an earlier run.\n", kept);
  printf("The seed was %s. Wrote %s and %s/feedback.\n", seed, gradebook_path(&records),
         records.folder);
  if (roster->platform) write_imports(records.folder, class, roster);
}

static Students read_students(const Course *course, const Roster *roster, Words paths) {
  const Grouping grouping = settings.confinement == OTHER_USER ? ALWAYS_ONE
                            : settings.json                    ? ONE_UNLESS_A_DOWNLOAD
                                                               : AS_IT_LOOKS;
  const Students students = find_students(course, roster, paths, grouping);
  if (students.count == 0) refuse("found no submission in %s", paths.at[0]);
  if (grouping != AS_IT_LOOKS && students.count > 1)
    refuse("%s takes one submission, and here are %zu",
           settings.json ? "--json" : "--sandbox user", students.count);
  recognize_all(course, students);
  return roster->platform ? match_roster(roster, students) : students;
}

static void check_settings(void) {
  if (settings.json && (settings.out || settings.roster))
    refuse("--json writes no folder, so it takes no %s",
           settings.out ? "--out" : "--roster");
  if (settings.assignment && !settings.roster) refuse("--assignment needs --roster");
}

int main(int argc, char **argv) {
  program_name = "grade";
  settings.jobs = processor_count();
  const Words paths = read_arguments(argc, argv, OPTIONS, USAGE);
  check_settings();
  const char *root = is_folder(DOWNHILL_ROOT) ? absolute(DOWNHILL_ROOT) : DOWNHILL_ROOT;
  const Course course = read_course(root);
  const Rules rules = read_course_rules(
      settings.points ? settings.points : phrase("%s/tests/grader/points.txt", root),
      &course);
  const Roster roster =
      settings.roster ? read_roster(settings.roster, settings.assignment) : (Roster){0};
  Students students = read_students(&course, &roster, paths);
  const Words strays = remove_strays(&students);
  Assignment assignment = choose_chapters(&course, &students);

  Records records = {0};
  const Sandbox sandbox = prepare_sandbox(&assignment, &records.conditions);
  records.folder = settings.json ? NULL : results_folder(&assignment, paths.at[0]);
  const char *seed = choose_seed(records.folder);
  records.conditions ^= set_answers(&assignment, &rules, seed);
  Class class = collect_submissions(students, &assignment);
  adjust_scores(&rules, &class, &roster);
  records.class = &class;
  if (settings.json) {
    examine_all(&sandbox, class.submissions, settings.jobs, NULL, NULL);
    print_gradescope(class.submissions);
  } else grade_into(records, &sandbox, seed, &roster);
  for (size_t i = 0; i < strays.count; i++)
    printf("Not graded, since its name fits no student: %s\n", strays.at[i]);
  if (settings.junit) write_junit(settings.junit, class.submissions);
  return finish_output(all_scored(class.submissions));
}
