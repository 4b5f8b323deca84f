// Progress and time left, on a terminal's standard error, for work of over a second.
#ifndef DOWNHILL_PROGRESS_H
#define DOWNHILL_PROGRESS_H

#include "base.h"

#include <sys/time.h>
#include <unistd.h>

static inline double seconds_now(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  return (double)now.tv_sec + 1e-6 * (double)now.tv_usec;
}

typedef struct {
  const char *task;
  size_t total;
  double began, shown;
} Progress;

static inline Progress begin_progress(const char *task, size_t total) {
  return (Progress){.task = task, .total = total, .began = seconds_now()};
}

// Call from one thread at a time, as often as is convenient.
static inline void show_progress(Progress *progress, size_t done) {
  const double now = seconds_now(), spent = now - progress->began;
  if (done == 0 || spent < 1 || now - progress->shown < 0.2) return;
  progress->shown = now;
  if (!isatty(STDERR_FILENO)) return;
  const long left = lround(spent * ((double)progress->total / (double)done - 1));
  fprintf(stderr, "\r\033[K%s: %zu of %zu, %ld:%02ld left", progress->task, done,
          progress->total, left / 60, left % 60);
}

// Wipes the line. Call it before printing anything else; the work may go on afterwards.
static inline void end_progress(const Progress *progress) {
  if (progress->shown > 0 && isatty(STDERR_FILENO)) fputs("\r\033[K", stderr);
}

#endif
