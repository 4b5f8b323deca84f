// Reads a file into a Table: named columns of cells, each a string in the file's own text.
#ifndef DOWNHILL_TABLE_H
#define DOWNHILL_TABLE_H

#include "../input.h"
#include "header.h"

enum { MAX_TABLE_CELLS = 250000000 };

typedef enum { DECIMAL_AUTO, DECIMAL_POINT, DECIMAL_COMMA } DecimalChoice;

typedef struct {
  size_t skip;
  HeaderChoice header;
  DecimalChoice decimal;
} TableFormat;

typedef struct {
  uint32_t start, line, fields;
  bool left_out;
} TableRow;

typedef struct {
  Dialect dialect;
  Words header; // as the file has it, if it has one
  struct {
    TableRow *at;
    size_t count;
  } rows;
  size_t skipped; // lines of titles and comments
  char *text;
  uint32_t *cells; // rows × width: where each starts in `text`
  uint8_t *kinds;  // rows × width CellKinds
} Table;

static inline const char *cell_at(const Table *table, size_t j, size_t i) {
  return table->text + table->cells[j * table->dialect.width + i];
}

static inline bool is_used(const Table *table, size_t j) {
  return !table->rows.at[j].left_out;
}

static inline const char *place_of_row(const Table *table, size_t j) {
  return phrase("%s, line %zu", table->dialect.path, (size_t)table->rows.at[j].line);
}

static inline void check_cell_count(const char *path, size_t rows, size_t columns) {
  if (rows > MAX_TABLE_CELLS / larger(columns, 1))
    refuse("%s: %zu rows of %zu columns are over the limit of %d cells", path, rows,
           columns, MAX_TABLE_CELLS);
}

// ---- What is not a table

static inline char *read_text(const char *path) {
  const Input input = load_input(path);
  char *text = keep(input.bytes.chars);
  check_input(&input);
  if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF"))
    refuse("%s is UTF-16 text; save it as CSV UTF-8", path);
  if (starts_with(text, "PK\3\4") || starts_with(text, "\xD0\xCF\x11"))
    refuse("%s is a workbook or a zip archive; save the table as CSV", path);
  if (strlen(text) < input.bytes.length)
    refuse("%s is not text: byte %zu is zero (NUL); for IDX images, name their folder",
           path, strlen(text) + 1);
  return text;
}

static inline void refuse_sparse_formats(const Dialect *dialect, RowSample rows) {
  for (const SampledRow *row = rows.at; row < rows.at + rows.count; row++) {
    const Words fields = row->fields;
    size_t pairs = 0;
    for (size_t i = 1; i < fields.count; i++) {
      const char *colon = after_digits(fields.at[i]);
      pairs += *colon == ':' && is_number(colon + 1, '.');
    }
    if (dialect->separator == ' ' && pairs > 1 && pairs + 2 >= fields.count)
      refuse("%s is in LIBSVM's index:value format; convert it to CSV", dialect->path);
    if (dialect->apostrophes && *row->position.at == '{')
      refuse("%s is sparse ARFF; convert it to CSV", dialect->path);
  }
}

// The sample ends in a run of rows of one width. If most rows above differ, they are prose.
static inline const char *advice_on_ragged_row(const Dialect *dialect, RowSample rows) {
  size_t first = rows.count - 1, alike = 0;
  const size_t width = rows.at[first].fields.count;
  while (first > 0 && rows.at[first - 1].fields.count == width) first--;
  for (size_t j = 0; j < first; j++) alike += rows.at[j].fields.count == width;
  const size_t line = rows.at[first].position.line;
  const char *commas = dialect->separator != ','
                           ? ""
                           : "; a decimal comma, a thousands mark or a comma in text "
                             "needs quotes round it";
  if (first == 0 || first + 1 == rows.count || 2 * alike > first) return commas;
  return phrase("%s; if the table starts on line %zu, add --skip %zu", commas, line,
                line - 1);
}

// ---- Cells

// Most cells are a bare number and then the separator, and one look settles those. Cuts
// the run of them that begins at column i, and returns the column after it.
static inline size_t cut_plain_numbers(const Table *table, size_t j, size_t i,
                                       CsvCursor *cursor) {
  const Dialect dialect = table->dialect;
  if (dialect.separator == ' ' || dialect.separator == dialect.mark) return i;
  char *text = table->text;
  uint32_t *cells = table->cells + j * dialect.width;
  uint8_t *kinds = table->kinds + j * dialect.width;
  const char *at = cursor->at;
  for (; i < dialect.width; i++) {
    const Numeral numeral = leading_numeral(at, dialect.mark);
    if (!numeral.end || numeral.is_long || *numeral.end != dialect.separator) break;
    cells[i] = (uint32_t)(at - text);
    kinds[i] = NUMBER_CELL;
    text[numeral.end - text] = '\0';
    at = numeral.end + 1;
  }
  cursor->at = at;
  return i;
}

// Cuts row j into strings where it lies. Returns how many fields it has, less any empty
// ones past the table's width, or 0 if it is misquoted.
static inline size_t cut_row(const Table *table, size_t j) {
  const Dialect *dialect = &table->dialect;
  CsvCursor cursor = cursor_at(dialect, table->text + table->rows.at[j].start);
  size_t count = 0;
  for (size_t i = 0; !cursor.row_ended; i++) {
    if (i < dialect->width) count = i = cut_plain_numbers(table, j, i, &cursor);
    const CsvField field = next_csv_field(&cursor);
    if (i < dialect->width || field.end > field.start) count = i + 1;
    if (i >= dialect->width) continue;
    char *cell = table->text + (field.start - table->text);
    if (field.quote) unquote_field(field, dialect->separator, cell);
    else cell[field.end - field.start] = '\0';
    table->cells[j * dialect->width + i] = (uint32_t)(cell - table->text);
    table->kinds[j * dialect->width + i] = (uint8_t)kind_of_cell(cell, dialect->mark);
  }
  return cursor.misquoted ? 0 : count;
}

static inline void read_cells(Table *table, FilePosition position, const char *advice) {
  const Dialect *dialect = &table->dialect;
  for (; seek_row(dialect, &position); pass_row(dialect, &position)) {
    PUSH(table->rows, (TableRow){(uint32_t)(position.at - table->text),
                                 .line = (uint32_t)position.line});
    check_cell_count(dialect->path, table->rows.count, dialect->width);
  }
  const size_t rows = table->rows.count, width = dialect->width;
  table->skipped = position.comments;
  table->cells = lasting(rows * width, sizeof *table->cells);
  table->kinds = lasting(rows * width, sizeof *table->kinds);
  OMP(parallel for schedule(guided) if (rows * width > 50000))
  for (size_t j = 0; j < rows; j++)
    table->rows.at[j].fields = (uint32_t)cut_row(table, j);
  for (size_t j = 0; j < rows; j++) {
    const size_t fields = table->rows.at[j].fields;
    if (fields == 0)
      refuse("%s: a quote is left open, or closed inside a field",
             place_of_row(table, j));
    if (fields != width)
      refuse("%s: %zu column%s, where the table has %zu%s", place_of_row(table, j),
             fields, plural_s(fields), width, advice);
  }
}

static inline void *shrink_lasting(void *memory, size_t count, size_t size) {
  void **block = lasting_memory.blocks + lasting_memory.count - 1;
  while (*block != memory) block--;
  return *block = resize(memory, count, size);
}

// Gives back the memory of row j and all those after it. Earlier cells may move.
static inline void drop_rows_from(Table *table, size_t j) {
  const size_t cells = j * table->dialect.width;
  table->text = shrink_lasting(table->text, table->rows.at[j].start, 1);
  table->cells = shrink_lasting(table->cells, cells, sizeof *table->cells);
  table->kinds = shrink_lasting(table->kinds, cells, sizeof *table->kinds);
  table->rows.count = j;
}

static inline Table read_table(const char *path, TableFormat format) {
  Table table = {.dialect = {.path = path}, .text = read_text(path)};
  Dialect *dialect = &table.dialect;
  FilePosition start = {.at = table.text, .line = 1};
  if (starts_with(start.at, "\xEF\xBB\xBF")) start.at += 3;
  while (start.line <= format.skip && *start.at) pass_line(&start);
  table.header = take_arff_names(&start);
  dialect->apostrophes = table.header.count > 0;
  find_separator_and_width(dialect, start);
  dialect->width = larger(dialect->apostrophes ? table.header.count : dialect->width, 1);
  const RowSample sample = sample_rows(dialect, start);
  if (sample.count == 0)
    refuse("%s is empty%s", path, format.skip ? " after --skip" : "");
  refuse_sparse_formats(dialect, sample);

  RowSample rows = sample;
  if (table.header.count == 0) table.header = take_header(dialect, &rows, format.header);
  if (rows.count == 0) refuse("%s has a header and no rows of data", path);
  const bool header_line = table.header.count > 0 && !dialect->apostrophes;
  dialect->mark = format.decimal == DECIMAL_COMMA ? ',' : '.';
  if (format.decimal == DECIMAL_AUTO) dialect->mark = find_decimal_mark(dialect, rows);
  read_cells(&table, rows.at[0].position, advice_on_ragged_row(dialect, sample));
  table.skipped += format.skip + (sample.count - rows.count) - header_line;
  return table;
}

#endif
