/*
## Many dot products at once: SIMD

A processor multiplies a row of floats as quickly as it multiplies one, and fetching a
number takes it longer than using it. So we put many vectors side by side, one in each
*lane*, and multiply all of them by a block of a few rows in a single pass. The sums stay
in registers, and every number fetched is used again and again. The loops are plain C,
shaped so that a compiler can see this.
*/
#ifndef DOWNHILL_KNN_SIMD_DOT_H
#define DOWNHILL_KNN_SIMD_DOT_H

#include "../../common/arrays.h"

// The registers hold the sums of BLOCK rows with PANEL lanes. No answer depends on these numbers.
#ifdef __AVX512F__
enum { LANES = 64, PANEL = 64 };
#elif defined(__AVX__)
enum { LANES = 32, PANEL = 16 };
#else
enum { LANES = 32, PANEL = 8 };
#endif
enum { BLOCK = 6 };
enum { STRIP = 30 };      // whole blocks, and no more rows than 32 bits can mark
enum { CACHE_LINE = 64 }; // bytes; a fetch that straddles two lines costs double

#define UNROLLED _Pragma("GCC unroll 6")

// GCC would unroll a short loop whole, and then fail to see the vectors in it.
#ifdef __clang__
#define VECTORIZED
#else
#define VECTORIZED _Pragma("GCC unroll 4")
#endif

// A bare `cc` doesn't optimize. GCC can be asked to for the few loops that take the time.
#if defined(__OPTIMIZE__) || defined(__clang__)
#define OPTIMIZED
#else
#define OPTIMIZED __attribute__((optimize("O3", "no-loop-unroll-and-jam")))
#endif

// One coordinate of every vector.
typedef struct {
  float lane[LANES];
} Lanes;

typedef struct {
  double lane[LANES];
} WideLanes;

OPTIMIZED static inline void multiply_block(size_t width, const float *restrict rows,
                                            const Lanes *restrict vectors, size_t first,
                                            Lanes *restrict dots) {
  float sums[BLOCK][PANEL];
  UNROLLED for (size_t r = 0; r < BLOCK; r++) {
    VECTORIZED for (size_t l = 0; l < PANEL; l++) {
      sums[r][l] = rows[r * width] * vectors[0].lane[first + l];
    }
  }
  for (size_t i = 1; i < width; i++) {
    UNROLLED for (size_t r = 0; r < BLOCK; r++) {
      const float x = rows[r * width + i];
      VECTORIZED for (size_t l = 0; l < PANEL; l++) {
        sums[r][l] += x * vectors[i].lane[first + l];
      }
    }
  }
  UNROLLED for (size_t r = 0; r < BLOCK; r++) {
    VECTORIZED for (size_t l = 0; l < PANEL; l++) {
      dots[r].lane[first + l] = sums[r][l];
    }
  }
}

// Sets dots[r].lane[l] to row r · vector l. Both `rows` and `dots` need room for `count`
// rounded up to whole blocks.
static inline void multiply(size_t count, size_t width, const float *rows,
                            const Lanes *vectors, Lanes *dots) {
  for (size_t r = 0; r < count; r += BLOCK)
    for (size_t first = 0; first < LANES; first += PANEL)
      multiply_block(width, rows + r * width, vectors, first, dots + r);
}

#endif
