// The main function of an installed chapter that was compiled once for each level of x86-64.
// It asks for exactly the features that package.mk lets each level's compiler use.
#include <stdbool.h>

int main_sse2(int argc, char **argv);
int main_avx2(int argc, char **argv);
int main_avx512(int argc, char **argv);

#ifdef __x86_64__
#define HAS(feature) __builtin_cpu_supports(feature)
#else
#define HAS(feature) false
#endif

int main(int argc, char **argv) {
  const bool avx2 = HAS("avx2") && HAS("fma") && HAS("bmi") && HAS("bmi2");
  const bool avx512 =
      HAS("avx512f") && HAS("avx512vl") && HAS("avx512bw") && HAS("avx512dq");
  if (!avx2) return main_sse2(argc, argv);
  return avx512 ? main_avx512(argc, argv) : main_avx2(argc, argv);
}
