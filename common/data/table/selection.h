// Which of a table's columns and rows become examples.
#ifndef DOWNHILL_TABLE_SELECTION_H
#define DOWNHILL_TABLE_SELECTION_H

#include "../dataset.h"
#include "faults.h"

typedef struct {
  Task task;
  const char *path, *test_path;
  const char *target, *features, *drop, *text; // as the user typed them, or NULL
  TableFormat format;
} TableRequest;

typedef struct {
  Table *table;
  Column target; // none of its cells is present where a test table has no target
  struct {
    Column *at;
    size_t count;
  } features;
  size_t rows; // that are used
} Selection;

static inline Column column_of(const Table *table, size_t i, const bool *literal) {
  return (Column){table, i, printable(column_name(table, i)), typed_name(table, i),
                  .is_literal = literal[i]};
}

// ---- Columns

static inline bool *marked_columns(const Table *table, const char *typed) {
  const ColumnList list = columns_typed(table, typed);
  bool *marked = lasting(table->dialect.width, sizeof *marked);
  for (size_t n = 0; n < list.count; n++) marked[list.at[n]] = true;
  return marked;
}

static inline Selection select_columns(Table *table, const TableRequest *request) {
  if (table->dialect.width == 1)
    refuse("%s has one column; a feature and a target are needed, separated by commas, "
           "semicolons, tabs or spaces. Pass any text above them with --skip",
           request->path);
  bool *passed_over = marked_columns(table, request->drop);
  const bool *literal = marked_columns(table, request->text);
  const size_t target = find_target(table, request->target, passed_over);
  ColumnList places = columns_typed(table, request->features);
  for (size_t i = 0; !request->features && i < table->dialect.width; i++) PUSH(places, i);
  Selection chosen = {table, .target = column_of(table, target, literal)};
  chosen.target.is_target = true;
  for (size_t n = 0; n < places.count; n++) {
    const size_t i = places.at[n];
    if (i == target && request->features && !request->target)
      refuse("%s: '%s' is the target, so it can't be a feature; see --target",
             request->path, chosen.target.shown);
    if (i != target && !passed_over[i])
      PUSH(chosen.features, column_of(table, i, literal));
    passed_over[i] = true;
  }
  return chosen;
}

// A test table's columns go by name or, without two headers, by position.
static inline Selection match_columns(Table *test, const Selection *train) {
  const size_t width = train->table->dialect.width, own = test->dialect.width;
  const bool by_name = test->header.count > 0 && train->table->header.count > 0;
  if (!by_name && own != width &&
      (own + 1 != width || is_named_as_identifier(train->table, 0)))
    refuse("%s has %zu column%s and %s has %zu; to match them by name, both need headers",
           test->dialect.path, own, plural_s(own), train->table->dialect.path, width);
  Selection chosen = {.table = test};
  Words unknown = {0};
  for (size_t n = 0, next = 0; n <= train->features.count; n++) {
    Column column = n < train->features.count ? train->features.at[n] : train->target;
    size_t i = column.place;
    if (by_name) i = column_named(test, header_field(train->table, i), next);
    else if (own < width)
      i = column.is_target ? NOT_FOUND : i - (i > train->target.place);
    column.table = test;
    column.place = i;
    column.present = column.words = 0;
    if (column.is_target) chosen.target = column;
    else if (i == NOT_FOUND) PUSH(unknown, column.shown);
    else PUSH(chosen.features, column);
    next = i + 1;
  }
  if (unknown.count > 0) refuse_unknown_columns(test, unknown);
  return chosen;
}

static inline void set_columns_aside(Dataset *data, Selection *chosen) {
  Words aside = {0};
  const size_t count = chosen->features.count;
  chosen->features.count = 0;
  for (size_t i = 0; i < count; i++) {
    const Column *column = &chosen->features.at[i];
    const char *reason = reason_to_set_aside(column, chosen->target.place, chosen->rows);
    if (reason) PUSH(aside, phrase("%s (%s)", column->shown, reason));
    else chosen->features.at[chosen->features.count++] = *column;
  }
  if (aside.count > 0)
    add_note(data,
             phrase("Set aside, unless --features names them: %s.", joined(aside, ", ")));
}

// ---- Rows

static inline void leave_row_out(Selection *chosen, size_t j) {
  chosen->rows -= is_used(chosen->table, j);
  chosen->table->rows.at[j].left_out = true;
}

static inline void count_cell(Column *column, size_t j) {
  column->present += has_value(column, j);
  column->words += kind_in(column, j) == WORD_CELL;
}

// Starts with the rows that have a target, and counts each column's cells in those.
static inline void use_rows_with_target(Selection *chosen) {
  const size_t rows = chosen->rows = chosen->table->rows.count;
  for (size_t j = 0; chosen->target.place != NOT_FOUND && j < rows; j++)
    count_cell(&chosen->target, j);
  for (size_t j = 0; j < rows; j++) {
    if (chosen->target.present > 0 && !has_value(&chosen->target, j))
      leave_row_out(chosen, j);
    for (size_t i = 0; is_used(chosen->table, j) && i < chosen->features.count; i++)
      count_cell(&chosen->features.at[i], j);
  }
}

// Leaves out each row that lacks a value, and refuses to go on with under `least` rows.
// The columns that it then names are enough that, without them, half are sure to remain.
static inline void leave_out_gaps(Dataset *data, Selection *chosen, size_t least,
                                  const char *drop) {
  const size_t rows = chosen->rows, all = chosen->table->rows.count;
  Words gaps = {0}, worst = {0};
  if (rows < all) PUSH(gaps, phrase("%s (%zu)", chosen->target.shown, all - rows));
  const Column *features = chosen->features.at;
  for (size_t i = 0; i < chosen->features.count; i++) {
    const Column *column = &features[i];
    if (column->present == rows) continue;
    PUSH(gaps, phrase("%s (%zu)", column->shown, rows - column->present));
    for (size_t j = 0; j < all; j++)
      if (!has_value(column, j)) leave_row_out(chosen, j);
  }
  if (gaps.count == 0) return;
  const char *note = phrase("Values are missing from %s in: %s.",
                            chosen->table->dialect.path, joined(gaps, ", "));
  add_note(data, note);
  if (chosen->rows >= least) return;
  for (size_t i = 0; i < chosen->features.count; i++)
    if (2 * gaps.count * (rows - features[i].present) > rows)
      PUSH(worst, features[i].typed);
  refuse("only %zu of %zu rows are complete. %s%s\nWhere NA is a level, name the column "
         "in --text.%s",
         chosen->rows, all, note, way_past("keep more rows", "--drop", drop, worst),
         chosen->rows ? " To go on with so few, name the columns in --features." : "");
}

#endif
