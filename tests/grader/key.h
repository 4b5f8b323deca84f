// The key: one program that holds a chapter's reference, its variants and its blanks.
// KEY_VARIANT=n picks the nth variant, and the pairs of mistakes follow those.
// KEY_WRITTEN=function blanks every other function.
#ifndef DOWNHILL_GRADER_KEY_H
#define DOWNHILL_GRADER_KEY_H

#include "answers.h"
#include "compiler.h"
#include "hints.h"
#include "process.h"
#include "variants.h"
#include "workspace.h"

enum { REFERENCE = 0, KEY_SECONDS = 2 };

typedef struct {
  Chapter chapter;
  Solutions solutions;
  Variants variants, pairs;
  const char *program, *listing;
} Key;

static const char KEY_PROLOGUE[] =
    "static int key_variant;\n"
    "static const char *key_written;\n"
    "__attribute__((constructor)) static void read_key_settings(void) {\n"
    "  key_variant = getenv(\"KEY_VARIANT\") ? atoi(getenv(\"KEY_VARIANT\")) : 0;\n"
    "  key_written = getenv(\"KEY_WRITTEN\");\n"
    "}\n";

static inline const char *pair_label(size_t pair) { return phrase("(pair %zu)", pair); }

static inline void append_choices(Text *text, const Key *key, const Solution *solution) {
  const char *function = solution->function, *path = lesson_path(&key->chapter);
  append(text, "if (key_written && !same_text(key_written, \"%s\")) TO_DO(%s);\n",
         function, function);
  for (size_t i = 0; i < key->variants.count; i++) {
    const Variant *variant = &key->variants.at[i];
    if (same_text(variant->function, function))
      append(text,
             "if (key_variant == %zu) {\n#line 1 \"variants.txt:%zu, body\"\n%s\n} else ",
             i + 1, variant->line, variant->body);
  }
  for (size_t i = 0; i < key->pairs.count; i++)
    if (same_text(key->pairs.at[i].function, function))
      append(text, "if (key_variant == %zu) {\n#line 1 \"%s\"\n%s\n} else ",
             key->variants.count + i + 1, pair_label(i), key->pairs.at[i].body);
  append(text, "{\n#line %zu \"%s\"\n%s}\n", solution->first_line, last_part(path),
         solution->body);
}

static inline const char *key_source(const Key *key) {
  Text text = {0};
  append(&text, "%s#line 1 \"%s\"\n", KEY_PROLOGUE, key->chapter.file);
  for (size_t i = 0; i < key->solutions.count; i++) {
    append(&text, "%s", key->solutions.at[i].before);
    append_choices(&text, key, &key->solutions.at[i]);
  }
  append(&text, "%s", key->solutions.ending);
  return finished(&text);
}

// Two edits may each compile, and not together. Returns whether any pair was at fault.
static inline bool drop_broken_pairs(Key *key, const char *errors) {
  const Variants tried = key->pairs;
  key->pairs = (Variants){0};
  for (size_t i = 0; i < tried.count; i++)
    if (!strstr(errors, pair_label(i))) PUSH(key->pairs, tried.at[i]);
  return key->pairs.count < tried.count;
}

static inline void compile_key(Key *key, const char *source) {
  const Job job = {probe_command(usual_compiler(), &key->chapter, source, key->program),
                   .seconds = 60};
  Run run;
  do {
    save_text(source, key_source(key));
    run = run_job(job);
  } while (!succeeded(&run) && drop_broken_pairs(key, run.errors));
  if (!succeeded(&run))
    fail("%s failed:\n%s", job.command.at[0], first_lines(run.errors, 40));
}

// A key with no pairs, and no program yet.
static inline Key read_key(Chapter chapter) {
  Key key = {chapter, .solutions = read_solutions(lesson_path(&chapter))};
  key.variants = read_variants(test_path(&chapter, "variants.txt"), &key.solutions);
  return key;
}

static inline Key with_program(Key key) {
  private_folder("keys");
  const char *folder = private_folder(phrase("keys/of/%s", key.chapter.folder));
  const char *source = phrase("%s/key.c", folder);
  key.program = phrase("%s/key", folder);
  compile_key(&key, source);
  Words list = {0};
  PUSH(list, key.program);
  key.listing = run_tool(list);
  return key;
}

static inline Key build_key(Chapter chapter) {
  Key key = read_key(chapter);
  key.pairs = pairs_of(key.variants);
  return with_program(key);
}

static inline Run run_key(const Key *key, const char *setting, const char *function,
                          const char *seed) {
  Job job = {.seconds = KEY_SECONDS};
  ADD_WORDS(&job.command, "env", setting, key->program, function, seed);
  return run_job(job);
}

static inline const char *variant_setting(size_t number) {
  return phrase("KEY_VARIANT=%zu", number);
}

// A mistake's numbers are only ever compared, so the descriptions of its cases are left out.
static inline void record_mistake(Text *text, const char *heading, const Run *run) {
  if (!succeeded(run) || !strstr(run->output, "@end")) return;
  append(text, "%s\n", heading);
  for (char *rest = run->output; *rest;) {
    const char *line = next_line(&rest);
    if (*line && !starts_with(line, "@given") && !starts_with(line, "@edge"))
      append(text, "%s\n", line);
  }
}

static inline void record_mistakes(Text *text, const Key *key, const char *function,
                                   const char *seed) {
  const size_t singles = key->variants.count;
  for (size_t i = 0; i < singles + key->pairs.count; i++) {
    const Variant *variant =
        i < singles ? &key->variants.at[i] : &key->pairs.at[i - singles];
    if (variant->correct || !same_text(variant->function, function)) continue;
    const Run run = run_key(key, variant_setting(i + 1), function, seed);
    record_mistake(
        text, phrase("%s\t%s", i < singles ? "mistake" : "pair", variant->advice), &run);
  }
}

static inline Tokens tokens_of(const char *body) {
  Tokens code;
  tokenize(phrase("{%s}", body), &code);
  return code;
}

static inline Bodies right_answers(const Key *key, const char *function) {
  Bodies right = {0};
  PUSH(right, tokens_of(solution_of(&key->solutions, function)->body));
  for (size_t k = 0; k < key->variants.count; k++) {
    const Variant *other = &key->variants.at[k];
    if (other->correct && same_text(other->function, function))
      PUSH(right, tokens_of(other->body));
  }
  return right;
}

// Those that the reference uses, and no other correct answer does without.
static inline Words required_inputs(Words parameters, Bodies right) {
  const Words used = inputs_used(parameters, right.at[0]);
  Words required = {0};
  for (size_t i = 0; i < used.count; i++) {
    const char *input = used.at[i], *member = member_in(input);
    bool needed = !has_word(required, input) &&
                  is_name_character(input[strlen(input) - 1]) &&
                  !is_among(member, "at size");
    for (size_t k = 1; needed && k < right.count; k++)
      needed = uses_input(inputs_used(parameters, right.at[k]), input);
    if (needed) PUSH(required, input);
  }
  return required;
}

static inline Words known_uses(const Key *key, const char *function) {
  Declarations lesson;
  parse_declarations(whole_file(lesson_path(&key->chapter)), &lesson);
  const Words parameters = parameters_of(function_named(lesson, function));
  const Bodies right = right_answers(key, function);
  return describe_right_answers(right, required_inputs(parameters, right));
}

// The text that answers.h reads.
static inline char *record_answers(const Key *key, const char *seed) {
  Text text = {0};
  append(&text, "downhill-answers\t%d\nchapter\t%s\nseed\t%s\n", ANSWERS_FORMAT,
         key->chapter.folder, seed);
  for (char *rest = phrase("%s", key->listing); *rest;) {
    char *title = next_line(&rest);
    const char *function = next_tab_field(&title);
    const Run run = run_key(key, variant_setting(REFERENCE), function, seed);
    if (!succeeded(&run))
      fail("the reference for %s does not finish its probe on seed %s\n%s", function,
           seed, first_lines(run.errors, 10));
    append(&text, "exercise\t%s\t%s\n%s", function, title, run.output);
    append(&text, "uses\t%s\n", join_words(known_uses(key, function), " "));
    record_mistakes(&text, key, function, seed);
  }
  return finished(&text);
}

// ---- Pairs are most of the work, and most answers need none.

typedef struct {
  Key key;
  const char *seed;
} PairSource;

static inline Mistakes find_pairs(const void *context, const char *function) {
  const PairSource *source = context;
  Key key = source->key;
  Variants own = {0};
  for (size_t i = 0; i < key.variants.count; i++)
    if (same_text(key.variants.at[i].function, function)) PUSH(own, key.variants.at[i]);
  key.pairs = pairs_of(own);
  key.variants = (Variants){0};
  key = with_program(key);
  key.listing = function;
  return parse_answers(record_answers(&key, source->seed), "the key").at->pairs;
}

// For one submission alone, since finding pairs writes over the key's program.
static inline Answers answers_with_pairs_on_demand(Chapter chapter, const char *seed) {
  PairSource *source = lasting(1, sizeof *source);
  *source = (PairSource){with_program(read_key(chapter)), seed};
  const Answers answers = parse_answers(record_answers(&source->key, seed), "the key");
  for (size_t i = 0; i < answers.count; i++)
    answers.at[i].finder = (PairFinder){find_pairs, source};
  return answers;
}

#endif
