// Weaves a chapter's source into Markdown: its block comments become the text, and the
// rest becomes listings. notes/adding-a-chapter.md describes the directives.
// Usage: weave SOURCE OUTPUT PAGE.md, where OUTPUT is what the chapter printed. Any
// appendix goes to PAGE-appendix.md.
#include "../common/core/files.h"

typedef struct {
  const char *output;
  const char *folder, *chapter; // "chapters/12-adam" and "12-adam"
  Text page, listing;
  const char *fold;    // the summary under which the next listing is hidden
  const char *answers; // the text of answers.md, or NULL where there is none
  bool in_solution;
  Words appendix; // the headers that @appendix named
} Weaver;

typedef struct {
  const char *path;
  size_t line;
  bool in_prose, in_math, in_fence;
} Place;

typedef struct {
  const char *line;
  char file[80], title[200];
} Picture;

static char *contents(const char *path) {
  Text text = {0};
  if (!read_file(path, &text)) fail("cannot read %s: %s", path, strerror(errno));
  return keep(text.chars);
}

static void begin_paragraph(Text *page) {
  if (page->length >= 2 && !same_text(page->chars + page->length - 2, "\n\n"))
    append(page, "\n");
}

static void append_fenced(Text *page, const char *language, const char *text,
                          size_t length) {
  while (length > 0 && text[length - 1] == '\n') length--;
  append(page, "```%s\n%.*s\n```\n", language, (int)length, text);
}

static void flush_listing(Weaver *weaver) {
  if (weaver->listing.length == 0) return;
  Text *page = &weaver->page;
  begin_paragraph(page);
  if (weaver->fold) append(page, "<details>\n<summary>%s</summary>\n\n", weaver->fold);
  append_fenced(page, "c", weaver->listing.chars, weaver->listing.length);
  append(page, weaver->fold ? "\n</details>\n\n" : "\n");
  weaver->listing.length = 0;
  weaver->fold = NULL;
}

static void weave_output(Weaver *weaver, const Place *place, const char *title) {
  const char *heading = phrase("\n== %s\n", title),
             *start = strstr(weaver->output, heading);
  if (!start)
    fail("%s:%zu: the chapter printed no section '%s'", place->path, place->line, title);
  start += strlen(heading);
  const char *end = strstr(start, "\n== ");
  append(&weaver->page, "<!-- output %s -->\n", title); // for the book
  append_fenced(&weaver->page, "text", start,
                end ? (size_t)(end - start) : strlen(start));
}

// The next picture in the list that ends a chapter's output. Start with {0}.
static bool next_picture(const Weaver *weaver, Picture *picture) {
  const char *line = picture->line ? picture->line : strstr(weaver->output, "\nWrote ");
  picture->line = line ? strchr(line + 1, '\n') : NULL;
  return picture->line && starts_with(picture->line, "\n  ") &&
         sscanf(picture->line, " %79s %199[^\n]", picture->file, picture->title) == 2;
}

static void weave_figure(Weaver *weaver, const Place *place, const char *name) {
  for (Picture picture = {0}; next_picture(weaver, &picture);) {
    if (!starts_with(picture.file, phrase("%s.", name))) continue;
    append(&weaver->page, "![%s](../figures/%s/%s)\n", picture.title, weaver->chapter,
           picture.file);
    return;
  }
  fail("%s:%zu: the chapter drew no figure '%s'", place->path, place->line, name);
}

static void weave_prose(Weaver *weaver, Place *place, const char *line);

// An answer runs from its "## NAME" to the next. Its directives are for the tests.
static void weave_answer(Weaver *weaver, const Place *question, const char *name) {
  if (!weaver->answers) return;
  const char *start = strstr(weaver->answers, phrase("\n## %s\n", name));
  if (!start)
    fail("%s:%zu: answers.md has no '## %s'", question->path, question->line, name);
  Place place = {phrase("%s/answers.md", weaver->folder), .line = 1};
  for (const char *c = weaver->answers + 1; c <= start; c++) place.line += *c == '\n';
  begin_paragraph(&weaver->page);
  append(&weaver->page, "<details>\n<summary>Answer</summary>\n\n");
  for (const char *line = strchr(start + 1, '\n'); line && !starts_with(line, "\n## ");
       line = strchr(line + 1, '\n')) {
    place.line++;
    if (line[1] != '@')
      weave_prose(weaver, &place, phrase("%.*s", (int)strcspn(line + 1, "\n"), line + 1));
  }
  begin_paragraph(&weaver->page);
  append(&weaver->page, "</details>\n\n");
}

static void weave_directive(Weaver *weaver, const Place *place, const char *line) {
  const char *argument = line + strcspn(line, " ");
  argument += strspn(argument, " ");
  if (starts_with(line, "@output ")) weave_output(weaver, place, argument);
  else if (starts_with(line, "@figure ")) weave_figure(weaver, place, argument);
  else if (starts_with(line, "@answer ")) weave_answer(weaver, place, argument);
  else if (starts_with(line, "@fold ")) weaver->fold = argument;
  else if (starts_with(line, "@appendix ")) PUSH(weaver->appendix, argument);
  else fail("%s:%zu: unknown directive '%s'", place->path, place->line, line);
}

// GitHub reads $x_1$ as Markdown first, and mangles it. It leaves $`x_1`$ alone.
static void weave_sentence(Text *page, const Place *place, const char *line) {
  bool in_code = false, in_math = false;
  for (const char *c = line; *c; c++) {
    in_code ^= *c == '`';
    if (*c == '$' && !in_code) append(page, (in_math = !in_math) ? "$`" : "`$");
    else append_bytes(page, c, 1);
  }
  if (in_math) fail("%s:%zu: a $ is not closed on its line", place->path, place->line);
  append(page, "\n");
}

// ⟦ and ⟧ mark what the tests compare with the program's output.
static const char *unmarked(const char *line) {
  char *plain = phrase("%s", line), *end = plain;
  for (const char *c = line; *c;)
    if (starts_with(c, "⟦") || starts_with(c, "⟧")) c += strlen("⟦");
    else *end++ = *c++;
  *end = '\0';
  return plain;
}

static void weave_prose(Weaver *weaver, Place *place, const char *line) {
  Text *page = &weaver->page;
  line = unmarked(line);
  place->in_fence ^= starts_with(line, "```");
  if (same_text(line, "$$"))
    append(page, (place->in_math = !place->in_math) ? "```math\n" : "```\n");
  else if (place->in_math || place->in_fence) append(page, "%s\n", line);
  else if (line[0] == '@') weave_directive(weaver, place, line);
  else if (line[0] == '\0') begin_paragraph(page);
  else weave_sentence(page, place, line);
}

// Ends the listing at an exercise's signature, which it then repeats at the head of the
// next: a folded solution, or a handout's blank. A comment names it for the book.
static void begin_exercise(Weaver *weaver, const Place *place, bool solved) {
  Text *listing = &weaver->listing;
  const char *signature = NULL;
  for (const char *c = listing->chars; c && (c = strstr(c, "\nstatic ")); c++)
    signature = c + 1;
  if (!signature)
    fail("%s:%zu: an exercise needs a comment and a signature", place->path, place->line);
  signature = phrase("%s", signature);
  const char *end = strchr(signature, '('), *name = end;
  while (isalnum((unsigned char)name[-1]) || name[-1] == '_') name--;
  listing->length -= strlen(" {\n");
  append(listing, ";\n");
  flush_listing(weaver);
  append(&weaver->page, "<!-- exercise %.*s -->\n", (int)(end - name), name);
  append(listing, "%s", signature);
  weaver->fold = solved ? "Solution" : "Your part";
  weaver->in_solution = true;
}

static void weave_code(Weaver *weaver, const Place *place, const char *line) {
  const char *words = line + strspn(line, " ");
  const bool begins = same_text(words, "// BEGIN SOLUTION");
  const bool marker = begins || same_text(words, "// END SOLUTION") ||
                      starts_with(words, "// clang-format");
  if (begins || starts_with(words, "TO_DO(")) begin_exercise(weaver, place, begins);
  if (!marker && (weaver->listing.length > 0 || *words))
    append(&weaver->listing, "%s\n", line);
  if (weaver->in_solution && same_text(line, "}")) {
    flush_listing(weaver);
    weaver->in_solution = false;
  }
}

static void weave_file(Weaver *weaver, const char *path) {
  Place place = {.path = path};
  for (char *line = contents(path), *next = NULL; *line; line = next) {
    next = line + strcspn(line, "\n");
    if (*next) *next++ = '\0';
    place.line++;
    if (same_text(line, "/*")) flush_listing(weaver);
    if (same_text(line, "/*") || same_text(line, "*/")) {
      if (place.in_math) fail("%s:%zu: a $$ is not closed", path, place.line);
      place.in_prose = line[0] == '/';
      begin_paragraph(&weaver->page);
    } else if (place.in_prose) weave_prose(weaver, &place, line);
    else weave_code(weaver, &place, line);
  }
  flush_listing(weaver);
}

static void require_every_figure(const Weaver *weaver) {
  for (Picture picture = {0}; next_picture(weaver, &picture);)
    if (!strstr(weaver->page.chars, phrase("/%s)", picture.file)))
      fail("%s draws %s, but has no @figure for it", weaver->folder, picture.file);
}

// A chapter that has no appendix loses the page that it may have had.
static void weave_appendix(const Weaver *chapter, const char *path) {
  if (chapter->appendix.count == 0) {
    remove(path);
    return;
  }
  const char *heading = strstr(chapter->page.chars, "\n# ");
  if (!heading) fail("%s has an appendix, and so needs a title", chapter->folder);
  const char *title = heading + strlen("\n# ");
  Weaver weaver = {chapter->output, chapter->folder, .chapter = chapter->chapter};
  append(&weaver.page,
         "<!-- Woven from the headers in chapters/%s by `make notes`. Edit those. -->\n\n"
         "# %.*s: appendix\n\n"
         "The machinery behind [the chapter](%s.md).\n",
         weaver.chapter, (int)strcspn(title, "\n"), title, weaver.chapter);
  for (size_t i = 0; i < chapter->appendix.count; i++)
    weave_file(&weaver, phrase("%s/%s", weaver.folder, chapter->appendix.at[i]));
  write_file(path, &weaver.page);
  free(weaver.page.chars);
  free(weaver.listing.chars);
}

int main(int argc, char **argv) {
  program_name = "weave";
  const char *file = argc == 4 ? strrchr(argv[1], '/') : NULL;
  const char *suffix = file ? strrchr(argv[3], '.') : NULL;
  if (!suffix) refuse("usage: weave chapters/NN-name/name.c OUTPUT PAGE.md");
  Weaver weaver = {.output = phrase("\n%s", contents(argv[2])),
                   .folder = phrase("%.*s", (int)(file - argv[1]), argv[1])};
  Text answers = {0};
  append(&answers, "\n");
  if (read_file(phrase("%s/answers.md", weaver.folder), &answers))
    weaver.answers = answers.chars;
  keep(answers.chars);
  const char *slash = strrchr(weaver.folder, '/');
  weaver.chapter = slash ? slash + 1 : weaver.folder;
  const char *source = phrase("chapters/%s%s", weaver.chapter, file);

  append(&weaver.page, "<!-- Woven from %s by `make notes`. Edit that file. -->\n\n",
         source);
  weave_file(&weaver, argv[1]);
  begin_paragraph(&weaver.page);
  append(&weaver.page,
         "This chapter is the program [%s](../%s). Run it with\n"
         "`cc %s -lm && ./a.out`.\n",
         file + 1, source, source);
  if (weaver.appendix.count > 0)
    append(&weaver.page, "Its [appendix](%s-appendix.md) has a page of its own.\n",
           weaver.chapter);
  require_every_figure(&weaver);
  weave_appendix(&weaver, phrase("%.*s-appendix.md", (int)(suffix - argv[3]), argv[3]));
  write_file(argv[3], &weaver.page);
  free(weaver.page.chars);
  free(weaver.listing.chars);
  return EXIT_SUCCESS;
}
