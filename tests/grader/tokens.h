// C source as tokens. It takes any text, however broken: a quote ends with its line.
#ifndef DOWNHILL_GRADER_TOKENS_H
#define DOWNHILL_GRADER_TOKENS_H

#include "lines.h"

typedef struct Token Token;

typedef struct {
  Token *at;
  size_t count;
} Tokens;

// A preprocessing directive is one token, "#", whose `parts` are the rest of its line.
struct Token {
  const char *text;
  const char *start, *end; // in the source
  size_t line, column;
  bool starts_line;
  Tokens parts;
};

enum { MOST_TOKENS = 50000 };

// Whether `word` is in a list with spaces between its words.
static inline bool is_among(const char *word, const char *list) {
  const size_t length = strlen(word);
  for (const char *c = list; length && (c = strstr(c, word)); c++)
    if ((c == list || c[-1] == ' ') && (c[length] == ' ' || !c[length])) return true;
  return false;
}

static inline bool has_word(Words words, const char *word) {
  for (size_t i = 0; i < words.count; i++)
    if (same_text(words.at[i], word)) return true;
  return false;
}

// "" beyond either end, so that looking at a neighbour needs no test.
static inline const char *text_at(Tokens tokens, size_t i) {
  return i < tokens.count ? tokens.at[i].text : "";
}

static inline bool token_is(Tokens tokens, size_t i, const char *list) {
  return is_among(text_at(tokens, i), list);
}

static inline bool is_name_character(char character) {
  return isalnum((unsigned char)character) || character == '_' || character & 0x80;
}

static inline bool is_name(const char *text) {
  return is_name_character(*text) && !isdigit((unsigned char)*text);
}

static inline bool is_directive(const Token *token, const char *kinds) {
  return token_is(token->parts, 0, kinds);
}

static inline Tokens slice(Tokens tokens, size_t first, size_t end) {
  return (Tokens){tokens.at + first, end - first};
}

// Just past the bracket that closes the one at `open`, or the end.
static inline size_t after_brackets(Tokens tokens, size_t open) {
  size_t i = open, depth = 0;
  do {
    depth += token_is(tokens, i, "( [ {");
    depth -= token_is(tokens, i, ") ] }");
  } while (++i < tokens.count && depth > 0);
  return i;
}

// The text without a byte order mark, and with every line ending as "\n". It is copied
// only if it must change.
static inline const char *with_plain_line_ends(const char *source) {
  if (starts_with(source, "\xEF\xBB\xBF")) source += 3;
  if (!strchr(source, '\r')) return source;
  Text text = {0};
  for (const char *c = source; *c; c++)
    if (*c != '\r' || c[1] != '\n') append_bytes(&text, *c == '\r' ? "\n" : c, 1);
  return finished(&text);
}

// The end of the blank, line splice or comment at `c`, or `c` if there is none.
static inline const char *after_blank(const char *c) {
  if (starts_with(c, "\\\n")) return c + 2;
  if (starts_with(c, "/*")) {
    for (c += 2; *c && !starts_with(c, "*/");) c++;
    return *c ? c + 2 : c;
  }
  if (!starts_with(c, "//")) return c + (isspace((unsigned char)*c) != 0);
  while (*c && (*c != '\n' || c[-1] == '\\')) c++;
  return c;
}

static inline const char *after_token(const char *start) {
  const char *c = start + 1;
  if (*start == '"' || *start == '\'') {
    while (*c && *c != *start && *c != '\n') c += *c == '\\' && c[1] ? 2 : 1;
    return c + (*c == *start);
  }
  if (isdigit((unsigned char)start[*start == '.'])) {
    while (is_name_character(*c) || *c == '.' ||
           ((*c == '+' || *c == '-') && strchr("eEpP", c[-1])))
      c++;
    return c;
  }
  if (is_name(start)) {
    while (is_name_character(*c)) c++;
    return c;
  }
  return c + is_among((char[]){*start, *c, '\0'},
                      "-> ++ -- += -= *= /= == != <= >= && || << >> ##");
}

// How deep inside `#if 0` the text after this token is.
static inline size_t disabled_after(const Token *token, size_t depth) {
  if (depth == 0)
    return is_directive(token, "if") && token->parts.count == 2 &&
           token_is(token->parts, 1, "0");
  if (is_directive(token, "if ifdef ifndef")) return depth + 1;
  return depth - is_directive(token, depth == 1 ? "else elif endif" : "endif");
}

static inline Tokens without_disabled_code(Tokens tokens) {
  Tokens kept = {0};
  for (size_t i = 0, depth = 0; i < tokens.count; i++) {
    const size_t before = depth;
    depth = disabled_after(&tokens.at[i], depth);
    if (before == 0 || depth == 0) PUSH(kept, tokens.at[i]);
  }
  return kept;
}

static inline void add_token(Tokens *tokens, Token token, bool in_directive) {
  if (!in_directive) {
    PUSH(*tokens, token);
    return;
  }
  Token *directive = &tokens->at[tokens->count - 1];
  PUSH(directive->parts, token);
  directive->end = token.end;
}

// False, with no tokens, if there are more than MOST_TOKENS.
static inline bool tokenize(const char *source, Tokens *result) {
  Tokens tokens = *result = (Tokens){0};
  const char *c = with_plain_line_ends(source), *line_start = c;
  bool starts_line = true, in_directive = false;
  for (size_t line = 1, count = 0; *c;) {
    const char *end = after_blank(c);
    if (*c == '\n') starts_line = true, in_directive = false;
    if (end == c) {
      if (++count > MOST_TOKENS) return false;
      end = after_token(c);
      const Token token = {
          copy_of(c, (size_t)(end - c)), c, end, line, (size_t)(c - line_start),
          .starts_line = starts_line};
      add_token(&tokens, token, in_directive);
      in_directive |= starts_line && *c == '#';
      starts_line = false;
    }
    for (; c < end; c++)
      if (*c == '\n') line++, line_start = c + 1;
  }
  *result = without_disabled_code(tokens);
  return true;
}

#endif
