/*
## Searching the tree with a batch of queries

Queries that are close to each other want the same boxes, so they go down the tree as a
*batch*, one in each lane. Every query has a *reach*: a point of the tree that is farther
than that can't get onto its shortlist. The batch opens a box if it is within the reach
of any query, and of two boxes it opens first the one that most of them prefer, so that
the reaches shrink early.

With 30 unrelated features nearly every box is opened. Nothing is excused then, but
nothing is lost either: the walk has become one long, quick multiplication of matrices.
*/
#ifndef DOWNHILL_KNN_SEARCH_H
#define DOWNHILL_KNN_SEARCH_H

#include "../../common/lesson.h"
#include "index.h"
#include "shortlist.h"

typedef struct {
  const Index *index;
  void *memory;    // for the next two, which start on a cache line
  WideLanes *at;   // the queries' points
  Lanes *offsets;  // the same, less the centre of the leaf in hand
  WideLanes reach; // squared; −∞ in a lane with no query
  Shortlist lists[LANES];
  int8_t *pixels; // these two are for images only
  int64_t square_sums[LANES];
} QueryBatch;

static inline QueryBatch new_query_batch(const Index *index, size_t k) {
  const size_t width = index->tree.points.width;
  char *memory = allocate(width + 1, sizeof(WideLanes) + sizeof(Lanes));
  WideLanes *at = (void *)(memory + CACHE_LINE - (uintptr_t)memory % CACHE_LINE);
  QueryBatch batch = {.index = index,
                      .memory = memory,
                      .at = at,
                      .offsets = (void *)(at + width),
                      .pixels = allocate(LANES, index->directions.width)};
  // A stale cutoff costs more where it means looking at more images.
  const size_t extra = index->rows->pixels ? 1 + k / 8 : 8 + k;
  for (size_t l = 0; l < LANES; l++) batch.lists[l] = new_shortlist(k, extra);
  return batch;
}

static inline void free_query_batch(QueryBatch *batch) {
  for (size_t l = 0; l < LANES; l++) free_shortlist(&batch->lists[l]);
  free(batch->memory);
  free(batch->pixels);
}

static inline void load_query(QueryBatch *batch, size_t l, const Examples *queries,
                              const Points *points, size_t q) {
  for (size_t i = 0; i < points->width; i++) batch->at[i].lane[l] = point(points, q)[i];
  batch->reach.lane[l] = INFINITY;
  reset_shortlist(&batch->lists[l]);
  if (!queries->pixels) return;
  const size_t width = queries->columns;
  const uint8_t *pixels = queries->pixels + q * width;
  int8_t *lowered = batch->pixels + l * width;
  for (size_t i = 0; i < width; i++) lowered[i] = (int8_t)(pixels[i] - 128);
  batch->square_sums[l] = pixel_square_sum(width, pixels, 0);
}

/*
Within a leaf we estimate squared distances by $\|x\|^2 + \|q\|^2 - 2\,x \cdot q$, in
floats, with $x$ and $q$ measured from the leaf's centre. This is the very formula that
the chapter warns against, for its terms can cancel and leave only rounding. But we know
how much: in $m$ dimensions, less than $(m + 8)\,ε\,(\|x\|^2 + \|q\|^2)$. The
estimate less that much is a floor, and the estimate plus that much is a ceiling. Where
rounding is bad the shortlist grows longer, and the answer stays the same.
*/

static inline double rounding_of(const KdTree *tree) {
  return (double)(tree->points.width + 8) * FLT_EPSILON;
}

// Fills in the batch's offsets, and returns their squared lengths.
OPTIMIZED static inline WideLanes move_to_leaf(QueryBatch *batch, size_t n) {
  const Points points = batch->index->tree.points;
  const double *centre = batch->index->tree.centre + n * points.width;
  WideLanes norms = {{0}};
  for (size_t i = 0; i < points.width; i++)
    for (size_t l = 0; l < LANES; l++) {
      const double offset = (batch->at[i].lane[l] - centre[i]) * points.weights[i];
      batch->offsets[i].lane[l] = (float)offset;
      norms.lane[l] += offset * offset;
    }
  return norms;
}

static inline void examine_image(QueryBatch *batch, size_t l, size_t row) {
  const Index *index = batch->index;
  const size_t width = index->rows->columns;
  const int64_t shared =
      pixel_dot(width, index->rows->pixels + row * width, batch->pixels + l * width);
  const double exact =
      (double)(index->square_sums[row] + batch->square_sums[l] - 2 * shared);
  if (exact > batch->lists[l].cutoff) return;
  add_candidate(&batch->lists[l], row, exact, exact);
  batch->reach.lane[l] = projected_reach(width, batch->lists[l].cutoff);
}

static inline void examine(QueryBatch *batch, size_t l, size_t slot, double query_norm,
                           double product) {
  const Index *index = batch->index;
  Shortlist *list = &batch->lists[l];
  const double norms = index->tree.norms[slot] + query_norm;
  const double estimate = norms - 2 * product;
  const double error = rounding_of(&index->tree) * norms + FLT_MIN;
  if (estimate - error > batch->reach.lane[l] || index->duplicates[slot] >= list->k)
    return;
  if (index->rows->pixels) {
    examine_image(batch, l, index->tree.rows[slot]);
  } else {
    add_candidate(list, index->tree.rows[slot], estimate - error, estimate + error);
    batch->reach.lane[l] = list->cutoff;
  }
}

/*
Very few pairs deserve even that. A first sieve, twice as generous and run on all lanes at
once, picks them out of a strip of rows as bits.
*/

typedef struct {
  uint32_t rows[LANES]; // bit r: row r of the strip may be within this lane's reach
  uint32_t any_row;
  uint64_t lanes; // bit l: lane l has some
} Hits;

OPTIMIZED static inline Hits filter_strip(const QueryBatch *batch, size_t first,
                                          size_t count, const WideLanes *norms,
                                          const Lanes *dots) {
  const double shrink = 1 - 2 * rounding_of(&batch->index->tree);
  Hits hits = {{0}, 0, 0};
  Lanes bar;
  for (size_t l = 0; l < LANES; l++)
    bar.lane[l] = (float)(batch->reach.lane[l] - shrink * norms->lane[l] + FLT_MIN);
  for (uint32_t r = 0; r < count; r++) {
    const float norm = (float)shrink * batch->index->tree.norms[first + r];
    for (size_t l = 0; l < LANES; l++)
      hits.rows[l] |= (uint32_t)(norm - 2 * dots[r].lane[l] <= bar.lane[l]) << r;
  }
  for (size_t l = 0; l < LANES; l++) hits.any_row |= hits.rows[l];
  for (size_t l = 0; l < LANES; l++) hits.lanes |= (uint64_t)(hits.rows[l] != 0) << l;
  return hits;
}

static inline size_t lowest_bit(uint64_t bits) { return (size_t)__builtin_ctzll(bits); }

// Memory is slow to answer, so we send for all of a strip's images before reading any.
static inline void prefetch_images(const Index *index, size_t first, uint32_t bits) {
  const size_t width = index->rows->columns;
  for (; bits; bits &= bits - 1) {
    const size_t row = index->tree.rows[first + lowest_bit(bits)];
    for (size_t i = 0; i < width; i += CACHE_LINE)
      __builtin_prefetch(index->rows->pixels + row * width + i);
    __builtin_prefetch(index->rows->pixels + row * width + width - 1);
    __builtin_prefetch(index->square_sums + row);
  }
}

static inline void scan_strip(QueryBatch *batch, size_t first, size_t count,
                              const WideLanes *norms) {
  const KdTree *tree = &batch->index->tree;
  const size_t width = tree->points.width;
  Lanes dots[STRIP];
  multiply(count, width, tree->offsets + first * width, batch->offsets, dots);
  const Hits hits = filter_strip(batch, first, count, norms, dots);
  if (batch->index->rows->pixels) prefetch_images(batch->index, first, hits.any_row);
  for (uint64_t lanes = hits.lanes; lanes; lanes &= lanes - 1) {
    const size_t l = lowest_bit(lanes);
    for (uint32_t rows = hits.rows[l]; rows; rows &= rows - 1) {
      const size_t r = lowest_bit(rows);
      examine(batch, l, first + r, norms->lane[l], dots[r].lane[l]);
    }
  }
}

static inline void scan_leaf(QueryBatch *batch, size_t n) {
  const Node leaf = batch->index->tree.nodes[n];
  const WideLanes norms = move_to_leaf(batch, n);
  for (size_t j = 0; j < leaf.count; j += STRIP)
    scan_strip(batch, leaf.first + j, smaller(STRIP, leaf.count - j), &norms);
}

// The squared distance from each query to the nearest point of a node's box. It is in
// doubles, whose rounding is far inside the margin of any ceiling.
OPTIMIZED static inline WideLanes gaps_to_box(const QueryBatch *batch, size_t n) {
  const KdTree *tree = &batch->index->tree;
  const size_t width = tree->points.width;
  WideLanes gaps = {{0}};
  for (size_t i = 0; i < width; i++) {
    const double low = tree->low[n * width + i], high = tree->high[n * width + i];
    for (size_t l = 0; l < LANES; l++) {
      const double x = batch->at[i].lane[l], raised = x < low ? low : x;
      const double gap = (x - (raised > high ? high : raised)) * tree->points.weights[i];
      gaps.lane[l] += gap * gap;
    }
  }
  return gaps;
}

static inline size_t lanes_reaching(const QueryBatch *batch, const WideLanes *gaps) {
  size_t count = 0;
  for (size_t l = 0; l < LANES; l++) count += gaps->lane[l] <= batch->reach.lane[l];
  return count;
}

static inline size_t lanes_preferring(const QueryBatch *batch, const WideLanes *one,
                                      const WideLanes *other) {
  size_t count = 0;
  for (size_t l = 0; l < LANES; l++)
    count +=
        (size_t)(one->lane[l] < other->lane[l]) & (one->lane[l] <= batch->reach.lane[l]);
  return count;
}

static inline void walk(QueryBatch *batch, size_t n) {
  const size_t children = batch->index->tree.nodes[n].children;
  if (!children) {
    scan_leaf(batch, n);
    return;
  }
  const WideLanes gaps[] = {gaps_to_box(batch, children),
                            gaps_to_box(batch, children + 1)};
  const size_t first = lanes_preferring(batch, &gaps[1], &gaps[0]) >
                       lanes_preferring(batch, &gaps[0], &gaps[1]);
  if (lanes_reaching(batch, &gaps[first])) walk(batch, children + first);
  if (lanes_reaching(batch, &gaps[1 - first])) walk(batch, children + 1 - first);
}

/*
It remains to put the queries in batches, neighbour beside neighbour, and to share the
batches among the processor's cores. Each query's shortlist goes to the caller. It holds
the $K$ nearest rows, any that tie with the last of them, and seldom more.
*/
// Called once for each query, from several threads at a time. It may change the list.
typedef void Decide(const void *job, size_t query, size_t count, Neighbour *shortlist);

// The queries in the order of their leaves. The caller frees the list.
static inline size_t *order_by_leaf(const KdTree *tree, const Points *queries) {
  const size_t count = queries->rows, slots = tree->nodes[0].count;
  size_t *leaves = allocate(count, sizeof *leaves),
         *order = allocate(count, sizeof *order);
  size_t *starts = allocate(slots + 1, sizeof *starts);
  OMP(parallel for if (count > 4096))
  for (size_t q = 0; q < count; q++) leaves[q] = leaf_of(tree, point(queries, q));
  for (size_t q = 0; q < count; q++) starts[leaves[q] + 1]++;
  for (size_t slot = 0; slot < slots; slot++) starts[slot + 1] += starts[slot];
  for (size_t q = 0; q < count; q++) order[starts[leaves[q]]++] = q;
  free(leaves);
  free(starts);
  return order;
}

static inline void search_batch(QueryBatch *batch, const Examples *queries,
                                const Points *points, size_t count, const size_t *order) {
  for (size_t l = 0; l < count; l++) load_query(batch, l, queries, points, order[l]);
  for (size_t l = count; l < LANES; l++) batch->reach.lane[l] = -INFINITY;
  walk(batch, 0);
  for (size_t l = 0; l < count; l++) finish_shortlist(&batch->lists[l]);
}

// K is from 1 to the index's `most`, and no more than its rows.
static inline void search(const Index *index, const Examples *queries, size_t k,
                          Decide *decide, const void *job) {
  const Points points = points_of(index, queries, index->tree.points.weights);
  size_t *order = order_by_leaf(&index->tree, &points), done = 0;
  Progress progress = begin_progress("Finding neighbours", points.rows);
  OMP(parallel if (points.rows > LANES)) {
    QueryBatch batch = new_query_batch(index, k);
    OMP(for schedule(dynamic))
    for (size_t first = 0; first < points.rows; first += LANES) {
      const size_t count = smaller(LANES, points.rows - first);
      search_batch(&batch, queries, &points, count, order + first);
      for (size_t l = 0; l < count; l++)
        decide(job, order[first + l], length_of(&batch.lists[l]),
               rows_on(&batch.lists[l]));
      OMP(critical)
      show_progress(&progress, done += count);
    }
    free_query_batch(&batch);
  }
  end_progress(&progress);
  free(order);
}

#endif
