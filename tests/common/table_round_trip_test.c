// Random tables, written in random styles, must come back exactly.
#include "tables.h"

static const char *const labels[] = {"a,b", "line\r\nbreak", "plain", "say \"so\"",
                                     "x;y"};

typedef struct {
  char separator;
  const char *line_end;
  bool header, quote_all, decimal_comma;
} Style;

static Style random_style(Random *random) {
  static const char *const line_ends[] = {"\n", "\r\n", "\r"};
  Style style = {",;\t "[random_below(random, 4)], line_ends[random_below(random, 3)],
                 random_below(random, 2), random_below(random, 2), false};
  style.decimal_comma = style.separator == ';' && random_below(random, 2);
  return style;
}

static void write_field(Text *text, Style style, const char *field, bool last) {
  const bool quoted =
      style.quote_all || strpbrk(field, "\" ;\n") || strchr(field, style.separator);
  append_bytes(text, "\"", quoted);
  for (; *field; field++)
    append_bytes(text, *field == '"' ? "\"\"" : field, 1 + (*field == '"'));
  append_bytes(text, "\"", quoted);
  append(text, "%s", last ? style.line_end : (char[]){style.separator, '\0'});
}

static void write_number(Text *text, Style style, double number) {
  char digits[32] = "NA";
  if (!isnan(number)) snprintf(digits, sizeof digits, "%.17g", number);
  char *point = strchr(digits, '.');
  if (point && style.decimal_comma) *point = ',';
  write_field(text, style, digits, false);
}

static const char *written_table(Random *random, const Examples *table) {
  const Style style = random_style(random);
  Text text = {0};
  for (size_t i = 0; style.header && i <= table->columns; i++)
    write_field(&text, style, phrase("v%zu", i), i == table->columns);
  for (size_t j = 0; j < table->rows; j++) {
    for (size_t i = 0; i < table->columns; i++)
      write_number(&text, style, feature_at(table, j, i));
    write_field(&text, style, labels[table->classes[j]], true);
    if (random_below(random, 30) == 0) append(&text, "%s", style.line_end);
  }
  return keep(text.chars);
}

// Every seventh row lacks its first value.
static void check_round_trip(Random *random, size_t rows, size_t columns) {
  Examples table = generated_dataset(MANY_CLASSES, rows, columns).train;
  for (size_t at = 0; at < rows * columns; at++)
    table.values[at] =
        at % (7 * columns) == 6 * columns
            ? (double)NAN
            : random_normal(random) * pow(10, random_between(random, -9, 9));
  for (size_t j = 0; j < rows; j++) table.classes[j] = j % COUNT_OF(labels);
  const Reading reading = read_texts(written_table(random, &table), NULL,
                                     (TableRequest){.task = MANY_CLASSES});
  const Examples *read = &reading.data.train;
  EXPECT_THAT(!reading.refusal, "%s", reading.refusal);
  EXPECT(read->left_out == rows / 7 && read->rows == rows - rows / 7 &&
         read->columns == columns);
  bool same = read->columns == columns;
  for (size_t j = 0; same && j < read->rows; j++) {
    const size_t from = input_row_of(read, j);
    same = from == j + j / 6 && same_text(reading.data.class_names[read->classes[j]],
                                          labels[table.classes[from]]);
    for (size_t i = 0; i < columns; i++)
      same &= feature_at(read, j, i) == feature_at(&table, from, i);
  }
  EXPECT(same);
}

static void tables_come_back_exactly(void) {
  Random random = {4};
  for (size_t trial = 0; trial < 100; trial++)
    check_round_trip(&random, 10 + random_below(&random, 600),
                     1 + random_below(&random, 5));
}

static void rows_read_in_parallel_come_back_exactly(void) {
  check_round_trip(&(Random){5}, 300, 400);
}

// Its text is given back a slice at a time, and what is named in it must outlast that.
static void a_long_table_keeps_its_levels_and_identifiers(void) {
  enum { ROWS = 6000, LEVELS = 200 };
  Text text = {0};
  append(&text, "id,x,town,y\n");
  for (size_t j = 0; j < ROWS; j++)
    append(&text, "r%zu,%zu,t%03zu,%s\n", j, j, j % LEVELS,
           j + 9 < ROWS ? "early" : "late");
  const Dataset data = read_texts(keep(text.chars), "id,x,town,y\nq,1,t199,late\n",
                                  (TableRequest){.task = MANY_CLASSES})
                           .data;
  bool same = data.train.rows == ROWS && data.train.columns == LEVELS;
  for (size_t j = 0; same && j < ROWS; j++)
    same = same_text(data.train.ids[j], phrase("r%zu", j)) &&
           feature_at(&data.train, j, 0) == (double)j &&
           (j % LEVELS == 0 || feature_at(&data.train, j, j % LEVELS) == 1);
  EXPECT(same && feature_at(&data.test, 0, LEVELS - 1) == 1 &&
         same_text(data.class_names[data.test.classes[0]], "late"));
}

static void too_many_cells_are_refused(void) {
  const char *wide = phrase("%s\n", repeated("1,", 50000));
  EXPECT_CONTAINS(
      READ(phrase("%s%s", repeated(wide, 10), repeated("1\n", 5000)), REGRESSION),
      "limit of 250000000 cells");
}

RUN_TESTS(TEST(tables_come_back_exactly), TEST(rows_read_in_parallel_come_back_exactly),
          TEST(a_long_table_keeps_its_levels_and_identifiers),
          TEST(too_many_cells_are_refused))
