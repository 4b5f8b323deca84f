// From a panel's layers to what a writer draws: fields are sampled over the view, and
// series are thinned to the points that can be seen.
#ifndef DOWNHILL_SAMPLING_H
#define DOWNHILL_SAMPLING_H

#include "colours.h"
#include "contours.h"
#include "layout.h"

// A point as shares of the panel: (0, 0) is its bottom left and (1, 1) its top right.
typedef struct {
  Point share; // not drawable at a gap
  size_t step;
} Vertex;

// One thing to draw. Its shape is neither TRACK nor CONTOURS, and an image holds shades.
typedef struct {
  Layer layer;
  struct {
    Vertex *at;
    size_t count;
  } vertices;
} Element;

typedef struct {
  Element *at;
  size_t count;
} Elements;

// A point far outside is pulled in along its bearing, to where gnuplot can clip it.
static inline Point shares_of(const Axes *axes, Point point) {
  const Point p = {share_of(&axes->x, point.x), share_of(&axes->y, point.y)};
  const double shrink = fmin(1, 30 / fmax(fabs(p.x - 0.5), fabs(p.y - 0.5)));
  return (Point){0.5 + shrink * (p.x - 0.5), 0.5 + shrink * (p.y - 0.5)};
}

static inline bool is_drawable(Point point) {
  return isfinite(point.x) && isfinite(point.y);
}

static inline bool is_in_panel(Point share) {
  return fabs(share.x - 0.5) <= 0.501 && fabs(share.y - 0.5) <= 0.501;
}

// Whether leaving out b would move the line from a to c by under a quarter of a pixel.
static inline bool is_in_line(Point a, Point b, Point c) {
  const double area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const double onward = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
  const double chord = sqrt(square(c.x - a.x) + square(c.y - a.y));
  return onward >= 0 && chord < 0.0151 && fabs(area) <= 1e-4 * chord;
}

enum { MOST_POINTS = 2000, FIRST_POINTS = 300 };

// Of a long series we keep the start, where a path moves most, and a sample of the rest.
// The stride is odd, so that a zigzag remains one.
static inline bool is_sampled(const Layer *layer, size_t i) {
  const size_t count = layer->series.count, stride = count / MOST_POINTS | 1;
  if (layer->complete || i + 1 == count || i % stride == 0) return true;
  return layer->shape != MARKS && (i < FIRST_POINTS || !is_drawable(layer->series.at[i]));
}

// The points of a track that get a marker. Against iterations they are evenly spaced.
static inline Layer markers_of(const Axes *axes, Layer track, size_t full_count) {
  const Series points = track.series;
  track.shape = MARKS;
  track.series = (Series){0};
  Point last = {-1, -1};
  for (size_t i = 0; i < points.count; i++) {
    const Point point = points.at[i], share = shares_of(axes, point);
    const double across = fabs(share.x - last.x), apart = hypot(across, share.y - last.y);
    const bool room = full_count <= 30 ? apart > 0.0101
                      : axes->x.whole  ? across > 0.0701
                                       : apart > 0.0301;
    const bool newest = i + 1 == points.count && points.count < full_count;
    if (room || newest) add_point(&track.series, point.x, point.y);
    else if (track.animated) add_gap(&track.series);
    if (room) last = share;
  }
  return track;
}

// Adds the layer's visible points, if it has any.
static inline void add_element(Elements *elements, const Axes *axes, Layer layer) {
  const Series series = layer.series;
  const bool plain = layer.shape != MARKS && !layer.animated;
  Element element = {.layer = layer};
  Point previous = {NAN, NAN};
  for (size_t i = 0; i < series.count; i++) {
    if (!is_sampled(&layer, i)) continue;
    const Point share = shares_of(axes, series.at[i]);
    if (plain && i + 1 < series.count &&
        is_in_line(previous, share, shares_of(axes, series.at[i + 1])))
      continue;
    if (is_drawable(share) || is_drawable(previous))
      PUSH(element.vertices, (Vertex){share, i});
    previous = share;
  }
  if (element.vertices.count > 0) PUSH(*elements, element);
}

// Closed contours as one polygon inside the view. Each is joined to the first point by a
// seam of no width.
static inline Series as_polygon(Series rings, View view) {
  Series polygon = {0};
  for (size_t i = 0; i < rings.count; i++) {
    const Point p = is_drawable(rings.at[i]) ? rings.at[i] : rings.at[0];
    const Point inside = {fmax(view.left, fmin(p.x, view.right)),
                          fmax(view.bottom, fmin(p.y, view.top))};
    const Point *last = polygon.count >= 2 ? &polygon.at[polygon.count - 1] : NULL;
    if (last && ((last[-1].x == last->x && last->x == inside.x) ||
                 (last[-1].y == last->y && last->y == inside.y)))
      polygon.count--; // It runs along the panel's edge.
    add_point(&polygon, inside.x, inside.y);
  }
  return polygon;
}

static inline void add_contour_elements(Elements *elements, const Axes *axes,
                                        Layer layer) {
  const Grid grid = contour_grid(layer.field, layer.context, view_of(axes));
  double levels[LEVELS] = {layer.low};
  const size_t count = is_filled(&layer) ? LEVELS : 1;
  if (is_filled(&layer)) {
    choose_levels(&grid, levels);
    const Relief closed = relief_of(with_low_border(grid));
    for (size_t k = 0; k < LEVELS; k++)
      add_element(elements, axes,
                  (Layer){BAND, .complete = true, .high = ((double)k + 1) / LEVELS,
                          .series = as_polygon(contour_lines(&closed, levels[k]),
                                               view_of(axes))});
    layer.text = NULL;
  }
  layer.shape = LINE;
  layer.complete = true;
  const Relief relief = relief_of(grid);
  for (size_t k = 0; k < count; k++) trace_level(&relief, levels[k], &layer.series);
  add_element(elements, axes, layer);
}

// The middles of the outermost cells of an image.
static inline View cell_centres(const Grid *grid) {
  const View v = grid->view;
  const double dx = (v.right - v.left) / (double)grid->columns / 2;
  const double dy = (v.top - v.bottom) / (double)grid->rows / 2;
  return (View){v.left + dx, v.right - dx, v.bottom + dy, v.top - dy};
}

static inline Element image_element(const Axes *axes, Layer layer) {
  Grid grid = layer.grid;
  if (layer.field) {
    layer.grid.view = view_of(axes);
    grid.view = cell_centres(&layer.grid);
    grid = sample_field(grid, layer.field, layer.context);
  }
  layer.grid.values = lasting(grid.rows * grid.columns, sizeof *grid.values);
  for (size_t i = 0; i < grid.rows * grid.columns; i++)
    layer.grid.values[i] = shade_of(&layer, grid.values[i]);
  return (Element){.layer = layer};
}

static inline size_t last_step_of(const Figure *figure) {
  size_t points = 1;
  for (size_t i = 0; i < figure->count; i++)
    for (const Layer *layer = figure->panels[i].first; layer; layer = layer->next)
      if (layer->animated) points = larger(points, layer->series.count);
  return points - 1;
}

// What to draw in a panel whose axes are settled, from the back to the front.
static inline Elements elements_of(const Figure *figure, const Panel *panel,
                                   const Axes *axes) {
  Elements elements = {0};
  for (const Layer *planned = panel->first; planned; planned = planned->next) {
    Layer layer = *planned;
    if (layer.animated && figure->shown_points > 0)
      layer.series.count = smaller(layer.series.count, figure->shown_points);
    layer.animated &= figure->animation_steps > 0;
    if (layer.shape == TRACK) layer.shape = LINE;

    if (layer.shape == IMAGE) PUSH(elements, image_element(axes, layer));
    else if (layer.shape == CONTOURS) add_contour_elements(&elements, axes, layer);
    else add_element(&elements, axes, layer);
    if (planned->shape == TRACK)
      add_element(&elements, axes, markers_of(axes, layer, planned->series.count));
  }
  return elements;
}

#endif
