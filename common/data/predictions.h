// Predictions as a CSV file, with one row for each row of the input.
#ifndef DOWNHILL_PREDICTIONS_H
#define DOWNHILL_PREDICTIONS_H

#include "../core/files.h"
#include "../report.h"
#include "csv.h"
#include "dataset.h"

// One entry for each of scored_examples(). Set `classes` or `numbers`.
typedef struct {
  const size_t *classes;
  const double *numbers;
  // Optional: one for each class, or for TWO_CLASSES only that of the positive one.
  const double *probabilities;
} Predictions;

static inline void append_csv_field(Text *line, const char *text) {
  append_bytes(line, ",", 1);
  append_csv_text(line, text);
}

static inline void append_csv_number(Text *line, double number) {
  append_bytes(line, ",", 1);
  if (isfinite(number)) append_json_number(line, number + 0);
}

static inline size_t probability_columns(const Dataset *data, Predictions predictions) {
  if (!predictions.probabilities) return 0;
  return data->task == TWO_CLASSES ? 1 : data->class_count;
}

static inline void append_predictions_header(Text *line, const Dataset *data,
                                             Predictions predictions) {
  const size_t count = probability_columns(data, predictions);
  append(line, "row");
  const char *id = scored_examples(data)->id_name;
  if (id) append_csv_field(line, same_text(id, "row") ? "id" : id);
  append(line, ",prediction");
  for (size_t c = data->class_count - count; c < data->class_count; c++)
    append_csv_field(line, phrase("P(%s)", data->class_names[c]));
}

static inline void append_prediction(Text *line, const Dataset *data,
                                     Predictions predictions, size_t j) {
  const size_t count = probability_columns(data, predictions);
  if (predictions.classes)
    append_csv_field(line, data->class_names[predictions.classes[j]]);
  else append_csv_number(line, predictions.numbers[j]);
  for (size_t c = 0; predictions.probabilities && c < count; c++)
    append_csv_number(line, predictions.probabilities[j * count + c]);
}

// A row that was left out keeps its place, with nothing predicted.
static inline void save_predictions(const char *path, const Dataset *data,
                                    Predictions predictions) {
  const Examples *examples = scored_examples(data);
  if (!predictions.classes && !predictions.numbers)
    fail("there are no predictions to write");
  const Draft draft = begin_draft(path);
  Text line = {0};
  append_predictions_header(&line, data, predictions);
  fprintf(draft.stream, "%s\n", line.chars);
  for (size_t input = 0, j = 0; input < examples->rows + examples->left_out; input++) {
    line.length = 0;
    append(&line, "%zu", input + 1);
    if (examples->ids) append_csv_field(&line, examples->ids[input]);
    if (j < examples->rows && input_row_of(examples, j) == input)
      append_prediction(&line, data, predictions, j++);
    else
      for (size_t c = 0; c <= probability_columns(data, predictions); c++)
        append_csv_field(&line, "");
    fprintf(draft.stream, "%s\n", line.chars);
  }
  free(line.chars);
  finish_draft(&draft);
}

#endif
