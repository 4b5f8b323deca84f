// An axis's range and tics, and where a value falls on it.
#ifndef DOWNHILL_AXIS_H
#define DOWNHILL_AXIS_H

#include "../figure.h"

// A value on the axis's own scale, on which equal steps are equally long.
static inline double on_scale(const Axis *axis, double value) {
  return axis->log ? log10(axis->floor > 0 && value < axis->floor ? axis->floor : value)
                   : value;
}

static inline double end_on_scale(const Axis *axis, double end) {
  return axis->log ? log10(end) : end;
}

static inline double off_scale(const Axis *axis, double scaled) {
  return axis->log ? pow(10, fmax(-300, fmin(300, scaled))) : scaled;
}

// 0 at the axis's low end and 1 at its high end.
static inline double share_of(const Axis *axis, double value) {
  if (fabs(value) == DBL_MAX) return value > 0;
  if (!axis->log) return (value - axis->low) / (axis->high - axis->low);
  const double low = log10(axis->low), high = log10(axis->high);
  return (on_scale(axis, value) - low) / (high - low);
}

// The inverse of share_of(), rounded far below a pixel so that scripts stay short.
static inline double value_of_share(const Axis *axis, double share) {
  const double low = end_on_scale(axis, axis->low), high = end_on_scale(axis, axis->high);
  const double value = off_scale(axis, low + share * (high - low));
  const double size = axis->log ? value : fabs(high - low);
  const double grain = pow(10, floor(log10(size) - 3.699));
  return round(value / grain + 1e-4) * grain + 0; // Ties go up on every machine.
}

// The least and greatest of some values, on an axis's scale.
typedef struct {
  double low, high;
} Extent;

#define NO_EXTENT ((Extent){HUGE_VAL, -HUGE_VAL})

static inline void stretch(Extent *extent, double value) {
  if (!(fabs(value) < 1e300)) return;
  extent->low = fmin(extent->low, value);
  extent->high = fmax(extent->high, value);
}

static inline Extent padded(Extent extent, double share) {
  if (extent.low > extent.high) return (Extent){0, 1};
  const double size = fmax(fabs(extent.low), fabs(extent.high));
  const double span = extent.high - extent.low;
  const double pad = span > 1e-11 * size + 1e-280 ? share * span
                     : size > 1e-280              ? size / 2
                                                  : 1;
  return (Extent){extent.low - pad, extent.high + pad};
}

static inline void set_range(Axis *axis, Extent extent) {
  axis->low = off_scale(axis, extent.low);
  axis->high = off_scale(axis, extent.high);
}

// Makes any range one that can be written down and drawn. Over a very short range a log
// scale is as good as linear, and becomes so.
static inline void settle_range(Axis *axis) {
  if (!isfinite(axis->high - axis->low)) set_range(axis, padded(NO_EXTENT, 0));
  if (axis->log && axis->high < 1.05 * axis->low) axis->log = false;
  const double size = fmax(fabs(axis->low), fabs(axis->high));
  if (fabs(axis->high - axis->low) > 1e-9 * size + 1e-280) return;
  const double pad = size > 1e-270 ? 1e-9 * size : 1;
  axis->low -= pad;
  axis->high += pad;
}

// Widens a linear axis about its middle.
static inline void widen(Axis *axis, double factor) {
  const double extra = (axis->high - axis->low) * (fmax(factor, 1) - 1) / 2;
  axis->low -= extra;
  axis->high += extra;
}

// 1, 2 or 5 times a power of ten, which gives at most about `most` intervals.
static inline double tic_step(double span, double most) {
  const double rough = 0.999 * fabs(span) / most, power = pow(10, floor(log10(rough)));
  const double lead = rough / power;
  return power * (lead <= 1 ? 1 : lead <= 2 ? 2 : lead <= 5 ? 5 : 10);
}

// "10⁻⁸", with the powers from 0.01 to 1000 written out.
static inline const char *power_of_ten(int exponent) {
  if (exponent >= -2 && exponent <= 3) return phrase("%g", pow(10, exponent));
  const char *text = "10";
  for (const char *c = phrase("%d", exponent); *c; c++)
    text = phrase("%s%s", text, *c == '-' ? "⁻" : raised_digit(*c));
  return text;
}

enum { MAX_TICS = 40 };

typedef struct {
  size_t count, width; // the widest label, in characters
  double places[MAX_TICS];
  const char *labels[MAX_TICS];
} Tics;

static inline void add_tic(Tics *tics, const Axis *axis, double place,
                           const char *label) {
  const double share = share_of(axis, place);
  if (tics->count == MAX_TICS || !(share > -1e-9 && share < 1 + 1e-9)) return;
  tics->places[tics->count] = place;
  tics->labels[tics->count++] = label;
  tics->width = larger(tics->width, width_of(label));
}

static inline void add_linear_tics(Tics *tics, const Axis *axis, double most) {
  const double step = fmax(tic_step(axis->high - axis->low, most), axis->whole);
  const double size = fmax(fabs(axis->low), fabs(axis->high));
  const int digits = (int)fmax(6, ceil(log10(size / step)) + 1);
  const double first = floor(fmin(axis->low, axis->high) / step);
  for (int k = 0; k < most + 3; k++) {
    const double place = (first + k) * step + 0;
    add_tic(tics, axis, place,
            phrase("%s%.*g", place < 0 ? "−" : "", digits, fabs(place)));
  }
}

static inline void add_log_tics(Tics *tics, const Axis *axis, double most) {
  const double low = log10(axis->low), high = log10(axis->high);
  const int stride = (int)ceil((high - low) / (most + 1));
  for (int exponent = (int)floor(low); exponent <= high + 1; exponent++) {
    const double power = pow(10, exponent);
    if (exponent % stride == 0) add_tic(tics, axis, power, power_of_ten(exponent));
    if (3 * (high - low) > most + 1) continue;
    add_tic(tics, axis, 2 * power, phrase("%g", 2 * power));
    add_tic(tics, axis, 5 * power, phrase("%g", 5 * power));
  }
}

static inline Tics tics_of(const Axis *axis, double most) {
  Tics tics = {0};
  const size_t stride = axis->name_count / MAX_TICS + 1;
  for (size_t i = 0; i < axis->name_count; i += stride)
    add_tic(&tics, axis, (double)i, shortened(axis->names[i], 14));
  if (axis->names) return tics;
  if (axis->log && axis->high > 8 * axis->low) add_log_tics(&tics, axis, most);
  else add_linear_tics(&tics, axis, most);
  return tics;
}

#endif
