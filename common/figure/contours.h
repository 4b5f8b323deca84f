// Contour lines of a field, by marching squares.
#ifndef DOWNHILL_CONTOURS_H
#define DOWNHILL_CONTOURS_H

#include "../figure.h"
#include "../numerics.h"
#include "axis.h"

// Fills in the grid's values, with its outermost points on the edges of its view.
static inline Grid sample_field(Grid grid, Field *field, const void *context) {
  grid.values = lasting(grid.rows * grid.columns, sizeof *grid.values);
  for (size_t r = 0; r < grid.rows; r++)
    for (size_t c = 0; c < grid.columns; c++)
      grid.values[r * grid.columns + c] =
          field(context, spaced(grid.view.left, grid.view.right, c, grid.columns),
                spaced(grid.view.bottom, grid.view.top, r, grid.rows));
  return grid;
}

// Edge 2i runs right from grid point i, and edge 2i + 1 runs up from it.
static inline Point crossing(const Grid *grid, size_t edge, double level) {
  const size_t i = edge / 2, r = i / grid->columns, c = i % grid->columns, up = edge % 2;
  const double a = grid->values[i], b = grid->values[i + (up ? grid->columns : 1)];
  const double t = (level - a) / (b - a);
  const double across = ((double)c + (up ? 0 : t)) / (double)(grid->columns - 1);
  const double upward = ((double)r + (up ? t : 0)) / (double)(grid->rows - 1);
  const View v = grid->view;
  return (Point){v.left + across * (v.right - v.left),
                 v.bottom + upward * (v.top - v.bottom)};
}

// The pieces of one contour, with a bit for each edge in `leaves` and `enters`.
typedef struct {
  uint32_t *next; // for an edge that the contour leaves, the edge that it goes on to
  uint32_t *leaves, *enters;
} Links;

static inline uint32_t edge_bit(size_t edge) { return 1U << edge % 32; }

// Going round a cell, a contour comes in where the field climbs past the level, and
// leaves where it next drops below. Neighbouring cells then agree on the direction.
static inline void link_cell(const Grid *grid, size_t i, double level, Links links) {
  const size_t above = i + grid->columns;
  const size_t corners[] = {i, i + 1, above + 1, above};
  const size_t edges[] = {2 * i, 2 * (i + 1) + 1, 2 * above, 2 * i + 1};
  bool high[4];
  for (size_t k = 0; k < 4; k++) high[k] = grid->values[corners[k]] > level;
  if ((high[0] + high[1] + high[2] + high[3]) % 4 == 0) return;
  for (size_t k = 0; k < 4; k++)
    if (!isfinite(grid->values[corners[k]])) return;
  for (size_t k = 0; k < 4; k++) {
    if (high[k] || !high[(k + 1) % 4]) continue;
    size_t out = (k + 1) % 4;
    while (high[(out + 1) % 4]) out = (out + 1) % 4;
    links.next[edges[k]] = (uint32_t)edges[out];
    links.leaves[edges[k] / 32] |= edge_bit(edges[k]);
    links.enters[edges[out] / 32] |= edge_bit(edges[out]);
  }
}

static inline void follow_links(const Grid *grid, size_t edge, double level, Links links,
                                Series *lines) {
  for (;; edge = links.next[edge]) {
    const Point point = crossing(grid, edge, level);
    add_point(lines, point.x, point.y);
    if (!(links.leaves[edge / 32] & edge_bit(edge))) break;
    links.leaves[edge / 32] &= ~edge_bit(edge);
  }
  add_gap(lines);
}

enum { SPAN = 8 };

// A grid, with the range of values round each SPAN cells. A contour misses most spans.
typedef struct {
  Grid grid;
  size_t cells;
  Extent *spans;
} Relief;

static inline Relief relief_of(Grid grid) {
  const size_t cells = (grid.rows - 1) * grid.columns - 1;
  const Relief relief = {grid, cells, lasting(cells / SPAN + 1, sizeof(Extent))};
  for (size_t first = 0; first < cells; first += SPAN) {
    Extent span = NO_EXTENT;
    for (size_t i = first; i <= smaller(first + SPAN, cells); i++)
      for (size_t up = 0; up <= 1; up++) {
        const double value = grid.values[i + up * grid.columns];
        span.low = value < span.low ? value : span.low;
        span.high = value > span.high ? value : span.high;
      }
    relief.spans[first / SPAN] = span;
  }
  return relief;
}

static inline void link_cells(const Relief *relief, double level, Links links) {
  for (size_t first = 0; first < relief->cells; first += SPAN) {
    const Extent span = relief->spans[first / SPAN];
    if (span.low > level || span.high <= level) continue;
    for (size_t i = first; i < smaller(first + SPAN, relief->cells); i++)
      if ((i + 1) % relief->grid.columns) link_cell(&relief->grid, i, level, links);
  }
}

static inline void trace_level(const Relief *relief, double level, Series *lines) {
  const Grid *grid = &relief->grid;
  const size_t words = 2 * grid->rows * grid->columns / 32 + 1, size = sizeof(uint32_t);
  const Links links = {resize(NULL, 32 * words, size), allocate(words, size),
                       allocate(words, size)};
  link_cells(relief, level, links);
  for (int loops = 0; loops <= 1; loops++) // Open lines first, from their beginnings.
    for (size_t w = 0; w < words; w++)
      for (uint32_t starts;
           (starts = links.leaves[w] & (loops ? ~0U : ~links.enters[w]));)
        follow_links(grid, 32 * w + (size_t)__builtin_ctz(starts), level, links, lines);
  free(links.next);
  free(links.leaves);
  free(links.enters);
}

// A grid over the view and one cell beyond it all round.
static inline Grid contour_grid(Field *field, const void *context, View view) {
  enum { COLUMNS = 162, ROWS = 122 };
  const double dx = (view.right - view.left) / (COLUMNS - 3);
  const double dy = (view.top - view.bottom) / (ROWS - 3);
  const View wider = {view.left - dx, view.right + dx, view.bottom - dy, view.top + dy};
  return sample_field((Grid){COLUMNS, ROWS, wider, NULL}, field, context);
}

static inline Series contour_lines(const Relief *relief, double level) {
  Series lines = {0};
  trace_level(relief, level, &lines);
  return lines;
}

enum { LEVELS = 13 };

// Hoare's selection: rearranges the values so that value k is in its sorted place.
static inline double kth_smallest(size_t count, double *values, size_t k) {
  for (size_t low = 0, high = count; high - low > 1;) {
    const double pivot = values[low + (high - low - 1) / 2];
    size_t i = low, j = high - 1;
    for (;; swap_doubles(&values[i++], &values[j--])) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i >= j) break;
    }
    if (k <= j) high = j + 1;
    else low = j + 1;
  }
  return values[k];
}

// Levels are quantiles of the field, so that any function fills the view with lines.
static inline void choose_levels(const Grid *grid, double levels[LEVELS]) {
  enum { STRIDE = 7 };
  double *sample = allocate(grid->rows * grid->columns / STRIDE + 1, sizeof *sample);
  size_t count = 0;
  for (size_t i = 0; i < grid->rows * grid->columns; i += STRIDE)
    if (isfinite(grid->values[i])) sample[count++] = grid->values[i];
  const double least = kth_smallest(count, sample, 0);
  for (size_t k = 0; k < LEVELS; k++) {
    const double share = pow(((double)k + 1) / (LEVELS + 0.4), 1.7);
    const double level = kth_smallest(count, sample, (size_t)(share * (double)count));
    levels[k] = level + 1e-6 * (level - least); // off the grid's points
  }
  free(sample);
}

// A copy in which the border, and wherever the field has no value, is the lowest ground.
// All of its contours are closed.
static inline Grid with_low_border(Grid grid) {
  const double *values = grid.values;
  grid.values = lasting(grid.rows * grid.columns, sizeof *grid.values);
  for (size_t i = 0; i < grid.rows * grid.columns; i++) {
    const size_t r = i / grid.columns, c = i % grid.columns;
    const bool border = r == 0 || c == 0 || r + 1 == grid.rows || c + 1 == grid.columns;
    grid.values[i] =
        border || isnan(values[i]) ? -1e300 : fmax(-1e300, fmin(values[i], 1e300));
  }
  return grid;
}

#endif
