// Turns a training table, and perhaps a test table, into a Dataset. The stages before this
// are cells, dialect, header, table, names, columns, faults and selection.
#ifndef DOWNHILL_TABLE_EXAMPLES_H
#define DOWNHILL_TABLE_EXAMPLES_H

#include "selection.h"

// ---- Cells to numbers

// The index of row j's level, or the count of levels for one that training never saw.
static inline size_t level_of_row(const Column *column, size_t j) {
  size_t n = 0;
  return find_row_level(column->levels, column, j, &n) ? n : column->levels.count;
}

// A feature with levels becomes a 0/1 column for each but the first.
static inline void encode_row(const Selection *chosen, Examples *examples, size_t to) {
  const size_t j = examples->input_row[to];
  const char *text = chosen->table->text, mark = chosen->table->dialect.mark;
  const uint32_t *cells = chosen->table->cells + j * chosen->table->dialect.width;
  double *out = examples->values + to * examples->columns;
  for (size_t i = 0; i < chosen->features.count; i++) {
    const Column *column = &chosen->features.at[i];
    const size_t level = column->levels.count ? level_of_row(column, j) : 0;
    if (column->levels.count == 0) *out++ = number_in(text + cells[column->place], mark);
    for (size_t n = 1; n < column->levels.count; n++) *out++ = n == level;
  }
  if (examples->classes) set_class(examples, to, level_of_row(&chosen->target, j));
  else if (examples->targets) examples->targets[to] = number_at(&chosen->target, j);
  examples->lines[to] = chosen->table->rows.at[j].line;
}

static inline const char *lasting_copy(const char *cell) {
  return memcpy(lasting(strlen(cell) + 1, 1), cell, strlen(cell));
}

// The first column that is named as an identifier is copied to the predictions.
static inline void keep_identifiers(const Selection *chosen, Examples *examples) {
  const Table *table = chosen->table;
  for (size_t i = 0; i < table->dialect.width && !examples->ids; i++) {
    if (i == chosen->target.place || !is_named_as_identifier(table, i)) continue;
    examples->id_name =
        is_nameless(header_field(table, i)) ? "id" : header_field(table, i);
    examples->ids = lasting(table->rows.count, sizeof *examples->ids);
    for (size_t j = 0; j < table->rows.count; j++)
      examples->ids[j] = lasting_copy(cell_at(table, j, i));
  }
}

// Uses the table up from its end, a slice at a time, so that its text and the numbers are
// never both held whole. Only its header and dialect are left.
static inline void encode_rows(const Selection *chosen, Examples *examples) {
  const size_t slice = larger(examples->rows / 16, 1 + 500000 / examples->columns);
  for (size_t end = examples->rows; end > 0; end -= smaller(end, slice)) {
    const size_t first = end - smaller(end, slice);
    OMP(parallel for schedule(guided) if ((end - first) * examples->columns > 10000))
    for (size_t to = first; to < end; to++) encode_row(chosen, examples, to);
    drop_rows_from(chosen->table, examples->input_row[first]);
  }
}

static inline Examples encode_examples(const Selection *chosen, size_t columns) {
  const Table *table = chosen->table;
  const size_t rows = chosen->rows;
  check_cell_count(table->dialect.path, rows, columns);
  Examples examples = {.rows = rows,
                       .columns = columns,
                       .values = lasting(rows * columns, sizeof(double)),
                       .left_out = table->rows.count - rows,
                       .input_row = lasting(rows, sizeof(size_t)),
                       .lines = lasting(rows, sizeof(size_t)),
                       .path = table->dialect.path};
  if (chosen->target.present > 0) examples.targets = lasting(rows, sizeof(double));
  if (examples.targets && chosen->target.levels.count > 0)
    examples.classes = lasting(rows, sizeof(size_t));
  for (size_t j = 0, to = 0; j < table->rows.count; j++)
    if (is_used(chosen->table, j)) examples.input_row[to++] = j;
  keep_identifiers(chosen, &examples);
  encode_rows(chosen, &examples);
  return examples;
}

// ---- The two files

static inline Table *read_noted_table(Dataset *data, const char *path,
                                      TableFormat format) {
  Table *table = lasting(1, sizeof *table);
  *table = read_table(path, format);
  refuse_totals(table);
  if (table->skipped > 0)
    add_note(data, phrase("Skipped %zu line%s of titles or comments in %s.",
                          table->skipped, plural_s(table->skipped), path));
  if (table->dialect.mark == ',')
    add_note(data, phrase("Numbers in %s have decimal commas.", path));
  return table;
}

static inline void refuse_any_faults(Faults faults, const TableRequest *request) {
  if (faults.causes.count > 0)
    refuse(
        "%s%s%s", joined(faults.causes, "\n"),
        way_past("take each value as a level", "--text", request->text, faults.to_text),
        way_past("do without", "--drop", request->drop, faults.to_drop));
}

// A target that nobody named must at least look like one.
static inline void check_target(const Column *target, const TableRequest *request) {
  const Table *table = target->table;
  const bool guessed = !request->target && !names_a_target(target->shown);
  const bool empty = 2 * target->present < (guessed ? table->rows.count : 1);
  if (empty || (guessed && is_named_as_identifier(table, target->place)))
    refuse("%s: the target, '%s', %s; name the column to predict with --target",
           request->path, target->shown,
           empty ? "is mostly empty" : "looks like an identifier");
}

// Returns the levels' names. A misspelt label is a level of its own, and gets a note.
static inline Words settle_levels(Dataset *data, Column *column,
                                  const Selection *chosen) {
  Words names = {0}, lone = {0};
  column->levels = levels_in(column);
  for (size_t n = 0; n < column->levels.count; n++) {
    column->levels.at[n].name = lasting_copy(column->levels.at[n].name);
    PUSH(names, column->levels.at[n].name);
    if (column->levels.at[n].uses == 1) PUSH(lone, names.at[n]);
  }
  if (lone.count > 0 && chosen->rows >= 20 * names.count)
    add_note(data, phrase("Only one row has '%s' for %s; check its spelling.",
                          printable(lone.at[0]), column->shown));
  return names;
}

static inline Words settle_features(Dataset *data, Selection *chosen) {
  Words names = {0};
  for (size_t i = 0; i < chosen->features.count; i++) {
    Column *column = &chosen->features.at[i];
    const char *name = column_name(chosen->table, column->place);
    const Words levels = column->words || column->is_literal
                             ? settle_levels(data, column, chosen)
                             : (Words){0};
    if (levels.count == 0) PUSH(names, name);
    for (size_t n = 1; n < levels.count; n++)
      PUSH(names, phrase("%s=%s", name, levels.at[n]));
    if (names.count > MAX_TABLE_COLUMNS)
      refuse("%s: its text makes more features than the limit of %d",
             chosen->table->dialect.path, MAX_TABLE_COLUMNS);
  }
  if (names.count == 0)
    refuse("%s has no feature to learn from. %s", chosen->table->dialect.path,
           joined(data->notes, " "));
  return names;
}

static inline Selection read_training_table(Dataset *data, const TableRequest *request) {
  Selection chosen =
      select_columns(read_noted_table(data, request->path, request->format), request);
  use_rows_with_target(&chosen);
  check_target(&chosen.target, request);
  if (!request->features) set_columns_aside(data, &chosen);
  Faults faults = {0};
  for (size_t i = 0; i < chosen.features.count; i++) {
    const Column *column = &chosen.features.at[i];
    if (column->words || column->is_literal) check_levels(&faults, column);
  }
  if (data->task == REGRESSION) require_numbers(&faults, &chosen.target, false);
  else check_levels(&faults, &chosen.target);
  refuse_any_faults(faults, request);
  leave_out_gaps(data, &chosen, request->features ? 1 : (chosen.rows + 1) / 2,
                 request->drop);

  const Words features = settle_features(data, &chosen);
  const Words classes = data->task == REGRESSION
                            ? (Words){0}
                            : settle_levels(data, &chosen.target, &chosen);
  data->feature_names = features.at;
  data->target_name = column_name(chosen.table, chosen.target.place);
  data->class_names = classes.at;
  data->class_count = classes.count;
  data->train = encode_examples(&chosen, features.count);
  return chosen;
}

static inline void leave_out_unseen_levels(Dataset *data, Selection *chosen,
                                           const Column *column) {
  const size_t before = chosen->rows;
  size_t last = 0;
  for (size_t j = 0; column->levels.count > 0 && j < chosen->table->rows.count; j++)
    if (is_used(chosen->table, j) && level_of_row(column, j) == column->levels.count)
      leave_row_out(chosen, last = j);
  if (chosen->rows == before) return;
  const char *note = phrase(
      "No training row has '%s' for %s (%s). Test rows left out for such levels: %zu.",
      printable(level_at(column, last).name), column->shown,
      place_of_row(chosen->table, last), before - chosen->rows);
  if (chosen->rows == 0)
    refuse("no test row is left. %s Use --drop to do without the column.", note);
  add_note(data, note);
}

static inline void read_test_table(Dataset *data, const TableRequest *request,
                                   const Selection *train) {
  Table *table = read_noted_table(data, request->test_path, request->format);
  if (request->format.skip > 0 && train->table->header.count > 0 &&
      table->header.count == 0)
    refuse("%s has no header after --skip, which applies to both tables",
           request->test_path);
  Selection chosen = match_columns(table, train);
  const Column *target = &chosen.target;
  use_rows_with_target(&chosen);
  Faults faults = {0};
  for (size_t i = 0; i < chosen.features.count; i++)
    if (chosen.features.at[i].levels.count == 0)
      require_numbers(&faults, &chosen.features.at[i], false);
  if (data->task == REGRESSION) require_numbers(&faults, target, false);
  else if (target->present > 0)
    require_one_case(&faults, target, levels_in(target), target->levels);
  refuse_any_faults(faults, request);
  leave_out_gaps(data, &chosen, 1, request->drop);
  for (size_t i = 0; i < chosen.features.count; i++)
    leave_out_unseen_levels(data, &chosen, &chosen.features.at[i]);
  data->test = encode_examples(&chosen, data->train.columns);
}

// A table holds images if its features are whole numbers to 255 that fill a square, and
// are named as pixels or, with no header, are 8 by 8 or 28 by 28.
static inline void recognize_images(Dataset *data, bool has_header) {
  const size_t columns = data->train.columns, side = (size_t)sqrt((double)columns);
  const char *name = data->feature_names[0];
  const bool named = strncasecmp(name, "pixel", 5) == 0 || same_text(name, "1x1");
  if (side < 4 || side * side != columns ||
      !(has_header ? named : side == 8 || side == 28))
    return;
  for (size_t at = 0; at < data->train.rows * columns; at++) {
    const double value = data->train.values[at];
    if (value < 0 || value > 255 || value != floor(value)) return;
  }
  data->image_height = data->image_width = side;
}

// The features are as the file has them, unscaled.
static inline Dataset read_tables(const TableRequest *request) {
  Dataset data = {.task = request->task};
  const Selection train = read_training_table(&data, request);
  if (request->test_path) read_test_table(&data, request, &train);
  recognize_images(&data, train.table->header.count > 0);
  set_unit_scale(&data);
  return data;
}

#endif
