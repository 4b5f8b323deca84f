// What a probe lacks in a web page: a second output, and a limit on its time. It is
// compiled after tests/support/probe.h.
#ifndef DOWNHILL_GRADER_PAGE_RUNTIME_H
#define DOWNHILL_GRADER_PAGE_RUNTIME_H

#include "../../../common/core/progress.h"

static double probing_began;

static inline void begin_probing(void) {
  numbers_stream = fdopen(NUMBERS_CHANNEL, "w");
  if (!numbers_stream) fail("cannot open the output: %s", strerror(errno));
  setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
  probing_began = seconds_now();
}

// No signal can interrupt WebAssembly, so the compiler calls this at every branch.
__attribute__((no_sanitize("coverage"))) void __sanitizer_cov_trace_pc(void) {
  static unsigned branches;
  if (++branches % 4096 != 0 || !numbers_stream) return;
  if (seconds_now() - probing_began < PROBE_SECONDS) return;
  fputs("\n@slow\n", numbers_stream);
  fflush(numbers_stream);
  abort();
}

#endif
