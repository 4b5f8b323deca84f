// Lifting answers out of a student's file, and building them into today's chapter.
//
// The chapter keeps only a prototype of each lifted exercise. The answers come last, after
// the probes, so that no macro or header of the student's can touch our code. Their helpers
// get a prefix, so that no name of ours can touch theirs, and #line keeps their lines.
#ifndef DOWNHILL_GRADER_LIFT_H
#define DOWNHILL_GRADER_LIFT_H

#include "dependencies.h"
#include "locals.h"

#define HELPER_PREFIX "student_own_"

typedef struct {
  const char *chapter; // for the probes to include, as CHAPTER_SOURCE
  const char *answers; // to follow the probes
  Locals unset;        // numbered from 1 for leave_unset(), in probe.h
} Program;

typedef struct {
  const StudentFile *file;
  Words helpers;
  Locals unset;
  Text text;
} Lifting;

static inline void append_between(Text *text, const char *start, const char *end) {
  append_bytes(text, start, (size_t)(end - start));
}

// As one more declarator, this fits wherever a declaration does.
static inline void append_filling(Lifting *lifting, const Token *last) {
  for (size_t i = 0; i < lifting->unset.count; i++) {
    if (lifting->unset.at[i].last != last) continue;
    const char *name = lifting->unset.at[i].name->text;
    if (has_word(lifting->helpers, name)) name = phrase(HELPER_PREFIX "%s", name);
    append(&lifting->text, ", *unset_%zu = leave_unset((void *)&%s, sizeof %s, %zu)",
           i + 1, name, name, i + 1);
  }
}

// Members of structures keep their names, since `.size` may be ours or theirs.
static inline void append_tokens(Lifting *lifting, Tokens tokens) {
  for (size_t i = 0, members_end = 0; i < tokens.count; i++) {
    const Token *token = &tokens.at[i];
    if (i > 0) append_between(&lifting->text, token[-1].end, token->start);
    if (i >= members_end && opens_body_of(tokens, i, "struct union"))
      members_end = after_brackets(tokens, i);
    const bool member =
        is_member(tokens, i) || (i < members_end && token_is(tokens, i + 1, "; , [ :"));
    if (is_directive(token, "include")) continue;
    if (!member && has_word(lifting->helpers, token->text))
      append(&lifting->text, HELPER_PREFIX);
    else if (!member && same_text(token->text, "malloc"))
      append(&lifting->text, "unset_");
    append(&lifting->text, "%s", token->text);
    append_tokens(lifting, token->parts);
    append_filling(lifting, token);
  }
}

static inline void append_place(Lifting *lifting, Tokens tokens) {
  append(&lifting->text, "\n#line %zu \"%s\"\n", tokens.at->line, lifting->file->name);
}

// The system's header that an #include names, or NULL. One in quotes is ours, or was not
// handed in, unless it is a standard one.
static inline const char *system_header(Tokens parts) {
  const char *start = parts.at[1].start + 1;
  const char *header = copy_of(start, strcspn(start, "\">\n"));
  const char *standard = "assert.h complex.h fenv.h inttypes.h limits.h tgmath.h time.h";
  return token_is(parts, 1, "<") || is_among(header, standard) ? header : NULL;
}

// A header that this system lacks costs only the answers that use what it declares.
static inline void append_include(Text *text, Tokens parts) {
  const char *header = system_header(parts);
  if (header)
    append(text, "\n#if __has_include(<%s>)\n#include <%s>\n#endif", header, header);
}

static inline bool returns_a_value(const Declaration *function) {
  return !token_is(function->tokens, declared_name(function->tokens, 0) - 1, "void");
}

// An answer that forgets to return would otherwise give whatever the compiler left about.
static inline void append_answer(Lifting *lifting, const Declaration *answer) {
  append_tokens(lifting, answer->tokens);
  if (!returns_a_value(answer) ||
      !token_is(answer->tokens, answer->tokens.count - 1, "}"))
    return;
  lifting->text.length--;
  append(&lifting->text, "{ stop_without_return(); } }");
}

static inline void append_declaration(Lifting *lifting, const Declaration *declaration) {
  const Tokens tokens = declaration->tokens;
  if (declaration->kind == MACRO)
    append(&lifting->text, "\n#undef %s", declaration->names.at[0]);
  append_place(lifting, tokens);
  if (declaration->fault)
    append(&lifting->text, "#error in what begins on this line, %s", declaration->fault);
  else if (is_directive(tokens.at, "include") && tokens.at->parts.count > 1)
    append_include(&lifting->text, tokens.at->parts);
  else if (declaration->kind == FUNCTION &&
           defines_any(declaration, lifting->file->exercises))
    append_answer(lifting, declaration);
  else if (declaration->kind != DIRECTIVE ||
           is_directive(tokens.at, "if ifdef ifndef elif else endif"))
    append_tokens(lifting, tokens);
}

// A helper may come after its first use.
static inline void append_prototypes(Lifting *lifting, Declarations needed, size_t user,
                                     bool *declared) {
  for (size_t i = user + 1; needed.at[user].kind == FUNCTION && i < needed.count; i++) {
    const Declaration *later = &needed.at[i];
    if (declared[i] || later->kind != FUNCTION || !defines_any(later, lifting->helpers) ||
        defines_any(later, needed.at[user].names) ||
        !refers_to(needed.at[user].tokens, later))
      continue;
    declared[i] = true;
    append_place(lifting, later->tokens);
    append_tokens(lifting, signature_of(later));
    append(&lifting->text, ";");
  }
}

static inline Words helper_names(const StudentFile *file, Declarations needed) {
  Words names = {0};
  for (size_t i = 0; i < needed.count; i++)
    if (needed.at[i].kind != MACRO && !defines_any(&needed.at[i], file->exercises))
      for (size_t k = 0; k < needed.at[i].names.count; k++)
        PUSH(names, needed.at[i].names.at[k]);
  return names;
}

// Today's chapter, with each exercise either awaiting its answer or blank.
static inline const char *chapter_around(const StudentFile *file, Declarations needed) {
  Text text = {0};
  const char *copied = file->lesson.at[0].tokens.at->start,
             *end = copied + strlen(copied);
  for (size_t i = 0; i < file->lesson.count; i++) {
    const Declaration *each = &file->lesson.at[i];
    if (each->kind != FUNCTION || !defines_any(each, file->exercises)) continue;
    append_between(&text, copied, each->tokens.at[each->body - 1].end);
    if (function_named(needed, each->names.at[0])) append(&text, ";");
    else append(&text, " { TO_DO(%s); }", each->names.at[0]);
    copied = each->tokens.at[each->tokens.count - 1].end;
  }
  append_between(&text, copied, end);
  return finished(&text);
}

// `needed` comes from needed_by().
static inline Program lift(const StudentFile *file, Declarations needed) {
  Lifting lifting = {file, .helpers = helper_names(file, needed)};
  bool *declared = lasting(needed.count, sizeof *declared);
  for (size_t i = 0; i < needed.count; i++) {
    if (needed.at[i].kind == FUNCTION) add_unset_locals(&lifting.unset, &needed.at[i]);
    append_prototypes(&lifting, needed, i, declared);
    append_declaration(&lifting, &needed.at[i]);
  }
  append(&lifting.text, "\n");
  return (Program){chapter_around(file, needed), finished(&lifting.text), lifting.unset};
}

#endif
