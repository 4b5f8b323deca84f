// What a column holds, taken as a whole: numbers, levels, or nothing to learn from.
#ifndef DOWNHILL_TABLE_COLUMNS_H
#define DOWNHILL_TABLE_COLUMNS_H

#include "names.h"

enum { MAX_TEXT_LEVELS = 1000, MAX_CLASS_COUNT = 10000, ROWS_TO_JUDGE = 20 };

typedef struct {
  const char *name;
  double number; // NaN for a word
  size_t first_row, uses;
} Level;

// Sorted by compare_levels().
typedef struct {
  Level *at;
  size_t count;
} Levels;

typedef struct {
  const Table *table;
  size_t place;
  const char *shown, *typed;  // its name in a message, and in an option
  bool is_target, is_literal; // the second, if --text names it
  size_t present, words;      // cells, in the rows that have a target
  Levels levels;              // none for numbers
} Column;

static inline CellKind kind_in(const Column *column, size_t j) {
  const Table *table = column->table;
  const CellKind kind = table->kinds[j * table->dialect.width + column->place];
  return kind == MISSING_CELL && column->is_literal ? WORD_CELL : kind;
}

static inline bool has_value(const Column *column, size_t j) {
  return kind_in(column, j) >= NUMBER_CELL;
}

static inline double number_at(const Column *column, size_t j) {
  if (kind_in(column, j) != NUMBER_CELL) return NAN;
  return number_in(cell_at(column->table, j, column->place), column->table->dialect.mark);
}

// ---- Levels

static inline Level level_at(const Column *column, size_t j) {
  return (Level){cell_at(column->table, j, column->place), number_at(column, j), j, 0};
}

// UCI's test files end each label in a full stop.
static inline size_t length_of_label(const char *name) {
  const size_t length = strlen(name);
  return length - (length > 1 && name[length - 1] == '.');
}

// Numbers come first, by value; then text, and numbers too long for a double, by bytes.
static inline int compare_levels(Level a, Level b) {
  if (isnan(a.number) != isnan(b.number)) return isnan(a.number) ? 1 : -1;
  if (a.number < b.number || a.number > b.number) return a.number < b.number ? -1 : 1;
  if (fabs(a.number) < 0x1p53) return 0;
  const size_t left = length_of_label(a.name), right = length_of_label(b.name);
  const int order = memcmp(a.name, b.name, smaller(left, right));
  return order ? order : (left > right) - (left < right);
}

// Binary search. Sets `place` to where the level is, or belongs.
static inline bool find_level(Levels levels, Level level, size_t *place) {
  size_t low = 0, high = levels.count;
  while (low < high) {
    const int order = compare_levels(level, levels.at[ *place = (low + high) / 2]);
    if (order == 0) return true;
    if (order < 0) high = *place;
    else low = *place + 1;
  }
  *place = low;
  return false;
}

// The same for row j's level. Among a few, one that is spelt alike spares us its number.
static inline bool find_row_level(Levels levels, const Column *column, size_t j,
                                  size_t *place) {
  const char *cell = cell_at(column->table, j, column->place);
  for (*place = 0; levels.count <= 10 && *place < levels.count; ++*place)
    if (same_text(cell, levels.at[*place].name)) return true;
  return find_level(levels, level_at(column, j), place);
}

// The column's different values in the rows that are used, stopping one past the limit.
static inline Levels levels_in(const Column *column) {
  const size_t most = column->is_target ? MAX_CLASS_COUNT : MAX_TEXT_LEVELS;
  Levels levels = {lasting(1, sizeof(Level)), 0};
  for (size_t j = 0, n = 0; j < column->table->rows.count && levels.count <= most; j++) {
    if (!is_used(column->table, j) || !has_value(column, j)) continue;
    if (!find_row_level(levels, column, j, &n)) {
      const Level level = level_at(column, j);
      PUSH(levels, level);
      memmove(levels.at + n + 1, levels.at + n, (levels.count - 1 - n) * sizeof level);
      levels.at[n] = level;
    }
    levels.at[n].uses++;
  }
  return levels;
}

// A column's levels, by what they look like.
typedef struct {
  size_t all, words, fractions;
  size_t dressed; // words that are numbers with signs or marks, or all with one unit
} Variety;

static inline Variety variety_of(Levels levels) {
  Variety variety = {.all = levels.count};
  size_t sharing = 0;
  for (size_t n = 0; n < levels.count; n++) {
    const Level *level = &levels.at[n];
    variety.fractions += level->number > floor(level->number);
    if (!isnan(level->number)) continue;
    const char *unit = unit_of(level->name),
               *last = unit_of(levels.at[levels.count - 1].name);
    variety.words++;
    variety.dressed += unit && !*unit;
    sharing += unit && last && same_text(unit, last);
  }
  if (sharing > 2 && sharing == variety.words) variety.dressed = sharing;
  return variety;
}

static inline bool too_varied(size_t levels, size_t rows) {
  return levels > 20 && 2 * levels > rows;
}

// Most values differ, and too many are words for those to be slips among numbers.
static inline bool is_free_text(Variety variety, size_t rows) {
  return variety.words > 3 && 10 * variety.words >= variety.all &&
         2 * variety.dressed < variety.words &&
         (variety.all > MAX_TEXT_LEVELS || too_varied(variety.all, rows) ||
          4 * variety.all > 3 * rows);
}

// ---- Columns that can't be features

// Unnamed, or R's X, and counting the rows. Or, as UCI lays them out with no header,
// different whole numbers just before the target.
static inline bool numbers_the_rows(const Column *column, size_t target) {
  const Table *table = column->table;
  const size_t rows = table->rows.count;
  const char *name = header_field(table, column->place);
  const bool from_r = same_text(name, "X") && !same_text(header_field(table, 1), "Y");
  if (table->dialect.width < 4 || rows < ROWS_TO_JUDGE ||
      (column->place == 0 ? *name && !from_r
                          : !table->header.count || !is_nameless(name)))
    return false;
  if (table->header.count == 0 && target == 1) {
    const Variety variety = variety_of(levels_in(column));
    return variety.words + variety.fractions == 0 &&
           variety.all >= smaller(rows, MAX_TEXT_LEVELS + 1);
  }
  const double first = number_at(column, 0);
  for (size_t j = 1; j < rows; j++)
    if (number_at(column, j) != first + (double)j) return false;
  return first == 0 || first == 1;
}

// Why a column can't be a feature, or NULL. `rows` have a target.
static inline const char *reason_to_set_aside(const Column *column, size_t target,
                                              size_t rows) {
  if (2 * column->present < rows) return column->present ? "mostly empty" : "empty";
  if (column->is_literal) return NULL;
  if (is_named_as_identifier(column->table, column->place) ||
      numbers_the_rows(column, target))
    return "a row identifier";
  if (column->words == 0) return NULL;
  const Variety variety = variety_of(levels_in(column));
  if (variety.all == 1) return "always the same word";
  return is_free_text(variety, column->present) ? "free text" : NULL;
}

#endif
