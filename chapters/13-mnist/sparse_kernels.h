/*
## Sparse matrix products

A layer multiplies three times for each batch, and each product has the same sparse
factor: the values $a_{ji}$ of the units below, where $j$ is the example and $i$ the unit.
After ReLU and dropout most are zero, so we list the others once, and run down the list.

A processor does arithmetic much faster than it fetches numbers from memory. So we cut
every matrix into *tiles*, 64 columns wide, and store each tile in one piece, row after
row. We then work on one *block* of 64 rows at a time. A block takes 16 KB, which fits
the fastest cache however large the batch is.
*/
#ifndef DOWNHILL_MNIST_SPARSE_KERNELS_H
#define DOWNHILL_MNIST_SPARSE_KERNELS_H

#include "../../common/arrays.h"

enum { TILE = 64, CACHE_LINE = 64 };

typedef float Row[TILE];

// For a function that is quick only once it is copied into its caller; for one that is
// quicker with the processor's registers to itself; and for a loop to write out in full.
#define INLINED static inline __attribute__((always_inline))
#define NOT_INLINED static __attribute__((noinline))
#define UNROLLED _Pragma("GCC unroll 16")

// How many tiles hold so many columns, or how many blocks hold so many rows.
static inline size_t tiles_for(size_t count) { return (count + TILE - 1) / TILE; }

static inline void *next_cache_line(char *memory) {
  return memory + -(uintptr_t)memory % CACHE_LINE;
}

// Zeroed rows that start on a cache line, with two spare blocks for prefetch_row().
static inline Row *new_rows(size_t count) {
  return next_cache_line(lasting(count + 2 * (size_t)TILE + 1, sizeof(Row)));
}

// A hint to the processor, which changes no result: we will soon want this row.
INLINED void prefetch_row(const float *row) {
  UNROLLED
  for (size_t byte = 0; byte < sizeof(Row); byte += CACHE_LINE)
    __builtin_prefetch((const char *)row + byte, 0, 2);
}

/*
### The lists

We list each block's non-zero values twice: example by example for the trip up, and unit
by unit for the trip down. This is the *compressed sparse row* form of the block and of its
transpose. To make a list, we first note each value in one bit, which vectorizes, and then
visit only the bits that are set. `__builtin_ctzll` gives the position of the lowest one.
*/
typedef struct {
  uint32_t column;
  float value;
} Entry;

typedef struct {
  uint32_t start[TILE + 1]; // row r has the entries from start[r] up to start[r + 1]
  Entry entries[TILE * TILE];
} SparseBlock;

// Row r gets the value a[c * stride] for each bit c that is set.
INLINED void list_row(SparseBlock *list, size_t r, uint64_t bits, const float *a,
                      size_t stride) {
  uint32_t count = list->start[r];
  for (; bits; bits &= bits - 1) {
    const uint32_t c = (uint32_t)__builtin_ctzll(bits);
    list->entries[count++] = (Entry){c, a[c * stride]};
  }
  list->start[r + 1] = count;
}

NOT_INLINED void list_by_example(SparseBlock *list, size_t examples, Row *a) {
  uint64_t bits[TILE] = {0};
  for (size_t j = 0; j < examples; j++)
    for (size_t i = 0; i < TILE; i++) bits[j] |= (uint64_t)(a[j][i] != 0) << i;
  for (size_t j = 0; j < examples; j++) list_row(list, j, bits[j], a[j], 1);
}

NOT_INLINED void list_by_unit(SparseBlock *list, size_t examples, Row *a) {
  uint64_t bits[TILE] = {0};
  for (size_t j = 0; j < examples; j++)
    for (size_t i = 0; i < TILE; i++) bits[i] |= (uint64_t)(a[j][i] != 0) << j;
  for (size_t i = 0; i < TILE; i++) list_row(list, i, bits[i], (float *)a + i, TILE);
}

/*
### The three products

One instruction can work on a *vector* of 4, 8 or 16 floats, depending on the processor.
GCC and Clang let us declare such a type, and do arithmetic on all its *lanes* at once. A
row is only a few vectors, so it can stay in the processor's registers while we add to it.
*/
#if defined(__AVX512F__)
enum { LANES = 16 };
#elif defined(__AVX__)
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
enum { ROW_VECTORS = TILE / LANES };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), may_alias));

INLINED void copy_row(void *to, const void *from) {
  UNROLLED
  for (size_t k = 0; k < ROW_VECTORS; k++) ((Lanes *)to)[k] = ((const Lanes *)from)[k];
}

/*
Going forward, an example adds up the rows of weights that lead from its active units.
For the weights' gradient, a unit adds up the rows of errors of the examples in which it
was active. Those are the same loop, on different lists.
*/
// to ← from + Σ value · x[column], over the entries of row r
INLINED void add_product(const SparseBlock *a, size_t r, Row *x, const float *from,
                         float *to) {
  Lanes sum[ROW_VECTORS];
  copy_row(sum, from);
  for (size_t n = a->start[r]; n < a->start[r + 1]; n++) {
    const Lanes *row = (Lanes *)x[a->entries[n].column];
    UNROLLED
    for (size_t k = 0; k < ROW_VECTORS; k++) sum[k] += a->entries[n].value * row[k];
  }
  copy_row(to, sum);
}

/*
To send errors down, each entry needs the dot product of its unit's weights with its
example's errors. The gradient fetches that very row of errors, so we do both jobs on one
fetch; `volatile` stops the compiler from making it two. Adding up the numbers *within* a
vector is slow, so each dot product stays a vector of partial sums until every tile has
added to it.
*/
// As add_product(), and also dots[n] ← dots[n] + w · x[column] for each entry n.
INLINED void add_product_and_dots(const SparseBlock *a, size_t r, Row *x,
                                  const float *from, float *to, const float *w,
                                  Lanes *dots) {
  Lanes sum[ROW_VECTORS], weights[ROW_VECTORS];
  copy_row(sum, from);
  copy_row(weights, w);
  for (size_t n = a->start[r], end = a->start[r + 1]; n < end; n++) {
    const volatile Lanes *row = (Lanes *)x[a->entries[n].column];
    const float value = a->entries[n].value;
    Lanes halves[2] = {dots[n]}; // so that an addition needn't wait for the one before
    UNROLLED
    for (size_t k = 0; k < ROW_VECTORS; k++) {
      const Lanes errors = row[k];
      sum[k] += value * errors;
      halves[k % 2] += weights[k] * errors;
    }
    dots[n] = halves[0] + halves[1];
  }
  copy_row(to, sum);
}

INLINED float sum_of_lanes(const Lanes *x) {
  float sum = 0;
  OMP(simd reduction(+ : sum))
  for (size_t lane = 0; lane < LANES; lane++) sum += ((const float *)x)[lane];
  return sum;
}

#endif
