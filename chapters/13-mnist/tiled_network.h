/*
## The tiled network

A thread works on whole tiles or blocks of a layer. No sum is ever split by thread, so the
results are the same to the last bit on any number of them. The biases are stored as one
more row of weights, as though they led from a unit that is always 1.
*/
#ifndef DOWNHILL_MNIST_TILED_NETWORK_H
#define DOWNHILL_MNIST_TILED_NETWORK_H

#include "../../common/data.h"
#include "sparse_kernels.h"

// A layer, joined to every unit of the one below. The lowest layer is the pixels.
typedef struct TiledLayer {
  struct TiledLayer *below, *above; // NULL at the ends
  size_t units, tiles;
  size_t examples, capacity;         // in the latest batch, and at most
  float drop;                        // the chance that dropout silences a unit
  Row *values;                       // for each tile, a row for each example
  SparseBlock *by_example, *by_unit; // for each tile, a list for each block
  Row *w, *m, *v; // for each tile, a row for each unit below, and then the biases
} TiledLayer;

typedef struct {
  TiledLayer *input, *output;
  size_t weights; // biases included
} TiledNetwork;

// Some of the examples, and the seed of their dropout masks.
typedef struct {
  const Examples *examples;
  const size_t *rows;
  size_t size;
  bool training;
  uint64_t seed;
} Batch;

// Waking other threads costs more than a small layer's work does. Updating the weights
// takes about as long as 32 more examples would.
static inline bool is_worth_threads(const TiledLayer *layer) {
  const size_t sources = layer->below ? layer->below->tiles : 1;
  return sources * layer->tiles * (layer->examples + 32) > 500;
}

static inline size_t units_in(const TiledLayer *layer, size_t tile) {
  return smaller(TILE, layer->units - tile * TILE);
}

static inline size_t examples_in(const TiledLayer *layer, size_t block) {
  return smaller(TILE, layer->examples - block * TILE);
}

// Where a block's lists are, in by_example and by_unit.
static inline size_t block_index(const TiledLayer *layer, size_t tile, size_t block) {
  return tile * tiles_for(layer->capacity) + block;
}

static inline Row *values_of(const TiledLayer *layer, size_t tile, size_t block) {
  return layer->values + block_index(layer, tile, block) * TILE;
}

// The value of unit i in example j.
static inline float *unit_at(const TiledLayer *layer, size_t j, size_t i) {
  return &values_of(layer, i / TILE, 0)[j][i % TILE];
}

// Which row of w, m and v leads from unit i below to this tile.
static inline size_t row_from(const TiledLayer *layer, size_t i, size_t tile) {
  return tile * (layer->below->units + 1) + i;
}

/*
### Building it
*/
static inline void add_values(TiledLayer *layer) {
  const size_t blocks = block_index(layer, layer->tiles, 0);
  layer->values = new_rows(blocks * TILE);
  layer->by_example = lasting(blocks, sizeof(SparseBlock));
  layer->by_unit = lasting(blocks, sizeof(SparseBlock));
}

static inline void add_weights(TiledLayer *layer) {
  const size_t rows = row_from(layer, 0, layer->tiles);
  layer->w = new_rows(rows);
  layer->m = new_rows(rows);
  layer->v = new_rows(rows);
}

// `widths` runs from the pixels to the classes. A batch has at most `capacity` examples.
static inline TiledNetwork new_network(size_t depth, const size_t *widths,
                                       size_t capacity, float pixel_drop,
                                       float hidden_drop) {
  TiledLayer *layers = lasting(depth, sizeof *layers);
  TiledNetwork net = {layers, layers + depth - 1, 0};
  for (size_t l = 0; l < depth; l++) {
    TiledLayer *layer = &layers[l];
    *layer = (TiledLayer){.below = l > 0 ? layer - 1 : NULL,
                          .above = l + 1 < depth ? layer + 1 : NULL,
                          .units = widths[l],
                          .tiles = tiles_for(widths[l]),
                          .examples = capacity,
                          .capacity = capacity,
                          .drop = l == 0 ? pixel_drop : hidden_drop};
    add_values(layer);
    if (l == 0) continue;
    add_weights(layer);
    net.weights += (widths[l - 1] + 1) * widths[l];
  }
  return net;
}

// The weight from unit i below to unit c, or what a rule remembers of it, as `rows` is
// layer->w, m or v.
static inline float *weight_at(const TiledLayer *layer, Row *rows, size_t i, size_t c) {
  return &rows[row_from(layer, i, c / TILE)][c % TILE];
}

// He's start, as in chapter 11: weights of variance 2 / inputs, and all else zero.
static inline void initialize(const TiledNetwork *net, uint64_t seed) {
  Random random = {seed};
  for (const TiledLayer *layer = net->input->above; layer; layer = layer->above) {
    const size_t bytes = row_from(layer, 0, layer->tiles) * sizeof(Row);
    memset(layer->w, 0, bytes);
    memset(layer->m, 0, bytes);
    memset(layer->v, 0, bytes);
    const double reach = sqrt(6 / (double)layer->below->units);
    for (size_t i = 0; i < layer->below->units; i++)
      for (size_t c = 0; c < layer->units; c++)
        *weight_at(layer, layer->w, i, c) = (float)random_between(&random, -reach, reach);
  }
}

/*
### Random numbers in any order

A generator that carries a state must be called in a fixed order. Dropout's numbers come
from a hash instead, so any thread can compute any of them, a vector at a time. An epoch's
numbers depend only on the seed and the epoch, which is why a run can be resumed exactly.
*/
// The n-th seed that descends from `seed`.
static inline uint64_t child_seed(uint64_t seed, size_t n) {
  Random parent = {seed};
  Random child = {random_bits(&parent) + n};
  return random_bits(&child);
}

static inline uint32_t mask_key(const Batch *batch, const TiledLayer *layer,
                                size_t tile) {
  uint64_t seed = child_seed(batch->seed, tile);
  for (; layer->below; layer = layer->below) seed = child_seed(seed, 0);
  return (uint32_t)seed;
}

// The key of the same sequence, without its first i numbers.
static inline uint32_t skip_ahead(uint32_t key, size_t i) {
  return key + (uint32_t)i * 0x9E3779B9U;
}

// The i-th number of the sequence that `key` names: uniform from 0 up to 1. The
// multipliers are those of Appleby's MurmurHash3.
static inline float chance(uint32_t key, size_t i) {
  uint32_t x = skip_ahead(key, i);
  x = (x ^ x >> 16) * 0x85EBCA6BU;
  x = (x ^ x >> 13) * 0xC2B2AE35U;
  return (float)(int32_t)(x >> 8) * 0x1p-24F;
}

/*
### Up

This is the chapter's `forward`, a block at a time. Each block ends by listing its active
units for the layer above. While we multiply by one block of weights, we ask for the next.
*/
typedef void Dropout(size_t n, float *a, float p, uint32_t key);

static inline void copy_pixels(const TiledLayer *layer, size_t tile, size_t block,
                               const Batch *batch) {
  const size_t units = units_in(layer, tile), *rows = batch->rows + block * TILE;
  for (size_t j = 0; j < examples_in(layer, block); j++) {
    const uint8_t *restrict pixels =
        batch->examples->pixels + rows[j] * layer->units + tile * TILE;
    float *restrict x = values_of(layer, tile, block)[j];
    for (size_t i = 0; i < units; i++) x[i] = (float)pixels[i] * (1.0F / 255);
  }
}

// Z = AW + b
NOT_INLINED void multiply(const TiledLayer *layer, size_t tile, size_t block) {
  const TiledLayer *below = layer->below;
  const size_t examples = examples_in(layer, block);
  Row *z = values_of(layer, tile, block), *w = layer->w + row_from(layer, 0, tile);
  const float *biases = w[below->units];
  for (size_t source = 0; source < below->tiles; source++, w += TILE) {
    const SparseBlock *a = &below->by_example[block_index(below, source, block)];
    for (size_t j = 0; j < examples; j++) {
      prefetch_row(w[TILE + j]);
      add_product(a, j, w, source == 0 ? biases : z[j], z[j]);
    }
  }
}

// A = dropout(max(0, Z)), and its lists
static inline void activate(const TiledLayer *layer, size_t tile, size_t block,
                            const Batch *batch, Dropout *dropout) {
  const size_t examples = examples_in(layer, block), at = block_index(layer, tile, block);
  Row *rows = values_of(layer, tile, block);
  float *a = (float *)rows;
  for (size_t i = 0; i < examples * TILE; i++) a[i] = a[i] < 0 ? 0 : a[i];
  if (batch->training) {
    const uint32_t key = skip_ahead(mask_key(batch, layer, tile), block * TILE * TILE);
    dropout(examples * TILE, a, layer->drop, key);
    list_by_unit(&layer->by_unit[at], examples, rows);
  }
  list_by_example(&layer->by_example[at], examples, rows);
}

static inline void tiled_forward(const TiledNetwork *net, const Batch *batch,
                                 Dropout *dropout) {
  const size_t blocks = tiles_for(batch->size);
  for (TiledLayer *layer = net->input; layer; layer = layer->above) {
    layer->examples = batch->size;
    OMP(parallel for collapse(2) if (is_worth_threads(layer)))
    for (size_t tile = 0; tile < layer->tiles; tile++)
      for (size_t block = 0; block < blocks; block++) {
        if (layer->below) multiply(layer, tile, block);
        else copy_pixels(layer, tile, block, batch);
        if (layer->above) activate(layer, tile, block, batch, dropout);
      }
  }
}

/*
### Down

We never store the whole gradient. For one block of weights, we add up the gradient over
all the batch's blocks, and hand it to the rule while it is still in the cache. The order
matters: the weights must send their errors down *before* they change.
*/
// Some weights, the rule's memories of them, and their gradients.
typedef struct {
  size_t count;
  float *w, *m, *v;
  const float *g;
} Slice;

typedef struct {
  void (*apply)(const void *context, Slice slice);
  const void *context;
} Updater;

static inline void update_rows(const TiledLayer *layer, size_t first, size_t rows, Row *g,
                               Updater updater) {
  updater.apply(updater.context, (Slice){rows * TILE, (float *)(layer->w + first),
                                         (float *)(layer->m + first),
                                         (float *)(layer->v + first), (float *)g});
}

static inline void update_biases(const TiledLayer *layer, size_t tile, Updater updater) {
  Row g = {0}, *e = values_of(layer, tile, 0);
  for (size_t j = 0; j < layer->examples; j++)
    for (size_t c = 0; c < TILE; c++) g[c] += e[j][c];
  update_rows(layer, row_from(layer, layer->below->units, tile), 1, &g, updater);
}

// Updates the weights that lead from tile `source` below to this tile, by AᵀE. Unless
// `dots` is NULL, it gains their terms of EWᵀ, for each entry of the source's lists.
NOT_INLINED void update_weights(const TiledLayer *layer, size_t source, size_t tile,
                                Lanes *dots, Updater updater) {
  const TiledLayer *below = layer->below;
  const size_t units = units_in(below, source);
  const size_t first = row_from(layer, source * TILE, tile);
  const size_t blocks = tiles_for(layer->examples);
  if (units == 0 || blocks == 0) return;
  _Alignas(CACHE_LINE) Row g[TILE], zeros = {0};
  for (size_t block = 0; block < blocks; block++) {
    const SparseBlock *a = &below->by_unit[block_index(below, source, block)];
    Row *e = values_of(layer, tile, block);
    for (size_t i = 0; i < units; i++) {
      const float *so_far = block == 0 ? zeros : g[i];
      prefetch_row(e[TILE + i]);
      if (dots) add_product_and_dots(a, i, e, so_far, g[i], layer->w[first + i], dots);
      else add_product(a, i, e, so_far, g[i]);
    }
    if (dots) dots += a->start[TILE];
  }
  update_rows(layer, first, units, g, updater);
}

/*
A hidden tile collects its errors from every tile above, and writes them over the values
that they belong to. A unit that wasn't active has the value 0, which is its error too.
*/
static inline void store_errors(const TiledLayer *layer, size_t tile, const Lanes *dots) {
  const float slope = 1 / (1 - layer->drop);
  for (size_t block = 0; block < tiles_for(layer->examples); block++) {
    const SparseBlock *a = &layer->by_unit[block_index(layer, tile, block)];
    Row *e = values_of(layer, tile, block);
    for (size_t i = 0; i < TILE; i++)
      for (size_t n = a->start[i]; n < a->start[i + 1]; n++)
        e[a->entries[n].column][i] = slope * sum_of_lanes(dots++);
  }
}

// Also updates the weights that lead up from this tile.
static inline void collect_errors(const TiledLayer *layer, size_t tile, Updater updater) {
  size_t entries = 0;
  for (size_t block = 0; block < tiles_for(layer->examples); block++)
    entries += layer->by_unit[block_index(layer, tile, block)].start[TILE];
  char *memory = allocate(entries * sizeof(Lanes) + CACHE_LINE, 1);
  Lanes *dots = next_cache_line(memory);
  for (size_t above = 0; above < layer->above->tiles; above++)
    update_weights(layer->above, tile, above, dots, updater);
  store_errors(layer, tile, dots);
  free(memory);
}

static inline void tiled_backward(const TiledNetwork *net, Updater updater) {
  for (size_t tile = 0; tile < net->output->tiles; tile++)
    update_biases(net->output, tile, updater);
  const TiledLayer *lowest = net->input->above;
  for (const TiledLayer *layer = net->output->below; layer->below; layer = layer->below) {
    OMP(parallel for if (is_worth_threads(layer->above)))
    for (size_t tile = 0; tile < layer->tiles; tile++) {
      collect_errors(layer, tile, updater);
      update_biases(layer, tile, updater);
    }
  }
  OMP(parallel for collapse(2) if (is_worth_threads(lowest)))
  for (size_t tile = 0; tile < lowest->tiles; tile++)
    for (size_t source = 0; source < net->input->tiles; source++)
      update_weights(lowest, source, tile, NULL, updater); // Pixels need no errors.
}

#endif
