// Prints the level of x86-64 that it was compiled for. It stands in for a chapter in the tests.
#include <stdio.h>

int main(int argc, char **argv) {
#if defined(__AVX512F__)
  puts("avx512");
#elif defined(__AVX2__) && defined(__FMA__)
  puts("avx2");
#else
  puts("sse2");
#endif
  return argc != 1 || !argv[0];
}
