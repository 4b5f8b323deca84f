// Writes a figure as SVG, laid out for a given width. It stands alone, and each ink is also
// a class that a page's CSS can recolour. notes/book.md lists its data- attributes.
// Its unit is a hundredth of an em, so that whole numbers are exact enough.
#ifndef DOWNHILL_SVG_H
#define DOWNHILL_SVG_H

#include "../random.h"
#include "sampling.h"

#define SVG_EM 100.0
#define SVG_AREA "fill='currentColor' fill-opacity='.25'"
#define SVG_BAND "data-band='' fill='black' fill-opacity="
#define SVG_STROKE "stroke='currentColor' stroke-width='%.1f' "

static inline const char *svg_escape(char c) {
  return c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : one_line_escape(c);
}

static inline const char *svg_ink(Ink ink) {
  return phrase("class='%s' color='%s'", INKS[ink].name, INKS[ink].full);
}

// `size` is in ems, and `style` is further attributes.
static inline void svg_text(Text *svg, Point at, double size, const char *style,
                            const char *text) {
  append(svg, "<text x='%ld' y='%ld' font-size='%ld' fill='currentColor' %s>",
         lround(at.x), lround(at.y + 35 * size), lround(SVG_EM * size), style);
  append_escaped(svg, text, svg_escape);
  append(svg, "</text>\n");
}

static inline Point svg_place(View box, Point share) {
  return (Point){box.left + share.x * (box.right - box.left),
                 box.bottom + share.y * (box.top - box.bottom)};
}

// A path has thousands of numbers, and printf() would take most of a redraw's time.
static inline void svg_coordinate(Text *svg, char before, double x) {
  char text[24], *const end = text + sizeof text, *first = end;
  const long whole = lround(x);
  for (long rest = whole; rest || first == end; rest /= 10)
    *--first = (char)('0' + labs(rest % 10));
  if (whole < 0) *--first = '-';
  *--first = before;
  append_bytes(svg, first, (size_t)(end - first));
}

// A line through the vertices; or, with an outline, a copy of that at each one in the box.
static inline void svg_path(Text *svg, View box, const Element *element, double scale,
                            const char *outline, const char *style) {
  append(svg, "<path %s %s d='", svg_ink(element->layer.look.ink), style);
  bool pen_down = false;
  for (size_t i = 0; i < element->vertices.count; i++) {
    const Point share = element->vertices.at[i].share, p = svg_place(box, share);
    const bool shown = *outline ? is_in_panel(share) : is_drawable(share);
    if (shown) {
      svg_coordinate(svg, pen_down ? ' ' : 'M', p.x / scale);
      svg_coordinate(svg, ' ', p.y / scale);
      append_bytes(svg, outline, strlen(outline));
    }
    pen_down = shown && !*outline;
  }
  append(svg, "'/>\n");
}

static inline void svg_marks(Text *svg, View box, const Element *element) {
  static const char *const outlines[] = {
      [PLUS] = "m-24 0h48m-24-24v48",
      [CROSS] = "m-20-20l40 40m0-40l-40 40",
      [STAR] = "m-24 0h48m-24-24v48m-18-42l36 36m0-36l-36 36",
      [SQUARE] = "m-18-18h36v36h-36z",
      [DOT] = "m-20 0a20 20 0 0 0 40 0a20 20 0 0 0-40 0",
      [TRIANGLE] = "m0-26l24 40h-48z",
      [WEDGE] = "m0 26l24-40h-48z",
      [DIAMOND] = "m0-25l25 25l-25 25l-25-25z"};
  const Marker marker = element->layer.look.marker ? element->layer.look.marker : DOT;
  const bool open = !outlines[marker]; // Its filled form comes next.
  const double size = weight_of(element->layer.look),
               pen = open || marker <= STAR ? 11 : 5;
  svg_path(svg, box, element, size, outlines[marker + open],
           phrase(SVG_STROKE "transform='scale(%g)' fill='%s'", pen / size, size,
                  open ? "none" : "currentColor"));
}

static inline void svg_line(Text *svg, View box, const Element *element) {
  static const char *const dashes[] = {"none", "none", "50 55", "1 35", "70 40 1 40"};
  const Layer *layer = &element->layer;
  const bool result = (layer->text || layer->look.marker) && !layer->field;
  svg_path(svg, box, element, 1, "",
           phrase(SVG_STROKE "stroke-dasharray='%s'%s", 13 * weight_of(layer->look),
                  dashes[layer->look.dash], result ? " data-result=''" : ""));
}

static inline void svg_arrowhead(Text *svg, View box, const Element *element) {
  const Vertex *first = element->vertices.at, *last = first + element->vertices.count - 1;
  const Point a = svg_place(box, first->share), b = svg_place(box, last->share);
  if (!(hypot(b.x - a.x, b.y - a.y) > 0)) return;
  append(svg, "<path %s fill='currentColor' d='M14 0l-75 28v-56z' ",
         svg_ink(element->layer.look.ink));
  append(svg, "transform='translate(%g %g) rotate(%g)'/>\n", b.x, b.y,
         atan2(b.y - a.y, b.x - a.x) * 180 / PI);
}

static inline void svg_label(Text *svg, View box, const Layer *layer, Point share) {
  static const Point offsets[] = {{60, 0}, {-60, 0}, {0, -90}, {0, 100}, {0, 0}};
  static const char *const anchors[] = {"start", "end", "middle", "middle", "middle"};
  const Point p = svg_place(box, share), d = offsets[layer->side];
  const Ink ink = layer->look.ink;
  const char *colour = ink == PALE ? "class='paper' color='white'" : svg_ink(ink);
  if (!is_in_panel(share)) return;
  svg_text(svg, (Point){p.x + d.x, p.y + d.y}, 0.9 * weight_of(layer->look),
           phrase("text-anchor='%s' %s", anchors[layer->side], colour), layer->text);
}

// One path for each shade, in which neighbouring cells of a row are joined.
static inline void svg_image(Text *svg, View box, const Axes *axes, const Layer *layer) {
  const size_t wide = layer->grid.columns, high = layer->grid.rows;
  const double *shades = layer->grid.values;
  Text cells[SHADES + 1] = {{0}};
  for (size_t i = 0, n = 1; i < high * wide; i += n) {
    for (n = 1; (i + n) % wide && shades[i + n] == shades[i];) n++;
    if (shades[i] < 0) continue;
    append(&cells[(size_t)shades[i]], "M%zu %zuh%zuv1h-%zuz", i % wide, i / wide, n, n);
  }
  const View v = layer->grid.view;
  const Point a = svg_place(box, shares_of(axes, (Point){v.left, v.bottom}));
  const Point b = svg_place(box, shares_of(axes, (Point){v.right, v.top}));
  append(svg, "<g shape-rendering='crispEdges' transform='matrix(%g 0 0 %g %g %g)'>\n",
         (b.x - a.x) / (double)wide, (b.y - a.y) / (double)high, a.x, a.y);
  for (size_t shade = 0; shade <= SHADES; shade++) {
    const Look wash = wash_of(layer->palette, shade);
    if (!keep(cells[shade].chars)) continue;
    append(svg, "<path %s fill='currentColor' fill-opacity='%.2f' d='%s'/>\n",
           svg_ink(wash.ink), wash.weight, cells[shade].chars);
  }
  append(svg, "</g>\n");
}

// Marks and labels may overhang the panel, so they go in `front`, which is not clipped.
static inline void svg_element(Text *back, Text *front, View box, const Axes *axes,
                               const Element *element) {
  const Layer *layer = &element->layer;
  if (layer->shape == IMAGE) svg_image(back, box, axes, layer);
  if (layer->shape == MARKS) svg_marks(front, box, element);
  if (layer->shape == LABEL) svg_label(front, box, layer, element->vertices.at->share);
  if (layer->shape == LINE || layer->shape == ARROW) svg_line(back, box, element);
  if (layer->shape == ARROW) svg_arrowhead(back, box, element);
  if (layer->shape == AREA) svg_path(back, box, element, 1, "", SVG_AREA);
  if (layer->shape == BAND) svg_path(back, box, element, 1, "", SVG_BAND "'.01'");
  if (layer->option)
    append(front, "<g data-option='%s' data-at='%.17g %.17g'/>\n", layer->option,
           layer->series.at->x, layer->series.at->y);
}

// One centred line, shrunk to fit its room and then cut.
static inline void svg_caption(Text *svg, Point at, double room, const char *style,
                               const char *text) {
  if (!text) return;
  text = shortened(text, (size_t)fmax(2.5 * room, 2));
  svg_text(svg, at, fmin(1, room / (0.9 * ems_of(text))), style, text);
}

static inline void svg_axes(Text *svg, View box, const Frame *frame) {
  const Axes *axes = &frame->axes;
  const Point middle = svg_place(box, (Point){0.5, 0.5});
  const double room = frame->cell_width - frame->margins.left;
  svg_caption(svg, (Point){middle.x, box.top - 80}, room, "", axes->title);
  append(svg, "<g %s><path " SVG_STROKE "d='M%g %gV%gH%g%s'/>\n", svg_ink(GREY),
         axes->borderless ? 0 : 6.0, box.left, box.top, box.bottom, box.right,
         axes->bare ? phrase("V%gz", box.top) : "");
  for (int up = 0; up <= 1 && !axes->bare; up++) {
    const Tics *tics = up ? &frame->y_tics : &frame->x_tics;
    for (size_t i = 0; i < tics->count; i++) {
      const double along = share_of(up ? &axes->y : &axes->x, tics->places[i]);
      const Point p = svg_place(box, up ? (Point){0, along} : (Point){along, 0});
      append(svg, "<path " SVG_STROKE "d='M%g %g%s'/>", 6.0, p.x, p.y,
             up ? "h-25" : "v25");
      svg_text(svg, up ? (Point){p.x - 50, p.y} : (Point){p.x, p.y + 95}, 0.85,
               up ? "text-anchor='end'" : "", tics->labels[i]);
    }
  }
  append(svg, "</g>\n");
  if (axes->bare) return;
  svg_caption(svg, (Point){middle.x, box.bottom + 220}, room, "", axes->x.label);
  svg_caption(svg, (Point){-middle.y, box.left - SVG_EM * (frame->margins.left - 0.9)},
              (box.bottom - box.top) / SVG_EM + 2, "transform='rotate(-90)'",
              axes->y.label);
}

// Opens a panel's group, whose matrix takes the axes' own scales to the file's units.
static inline void svg_open_panel(Text *svg, View box, const Axis *x, const Axis *y) {
  const double w = box.right - box.left, h = box.bottom - box.top;
  const double x0 = end_on_scale(x, x->low), across = w / (end_on_scale(x, x->high) - x0);
  const double y0 = end_on_scale(y, y->low), down = h / (y0 - end_on_scale(y, y->high));
  append(svg, "<g data-matrix='%.17g 0 0 %.17g %.17g %.17g' data-log='%d %d'>\n", across,
         down, box.left - across * x0, box.bottom - down * y0, x->log, y->log);
  append(svg, "<svg x='%g' y='%g' width='%g' height='%g' viewBox='%g %g %g %g'><g>\n",
         box.left, box.top, w, h, box.left, box.top, w, h);
}

// Returns the panel's ranges, in the form that hold_ranges() takes.
static inline const char *svg_panel(Text *svg, const Figure *figure, Page page,
                                    size_t i) {
  const Frame frame = frame_of(&figure->panels[i], page, i);
  const Axis *x = &frame.axes.x, *y = &frame.axes.y;
  const View box = box_of(&frame, page, i, SVG_EM);
  const Elements elements = elements_of(figure, &figure->panels[i], &frame.axes);
  Text front = {0};
  svg_open_panel(svg, box, x, y);
  svg_axes(&front, box, &frame);
  for (size_t e = 0; e < elements.count; e++)
    svg_element(svg, &front, box, &frame.axes, &elements.at[e]);
  append(svg, "</g></svg>\n%s</g>\n", (char *)keep(front.chars));
  if (frame.axes.bare) return "0 0 0 0 0 0 ";
  return phrase("%.17g %.17g %d %.17g %.17g %d ", x->low, x->high, x->log, y->low,
                y->high, y->log);
}

static inline void svg_key_entry(Text *svg, const Key *key, size_t i, Page page) {
  const Layer *layer = key->entries[i].layer;
  const double x = SVG_EM * (page.width / 2 + key->entries[i].left);
  const double y = SVG_EM * (page.height + 0.9 + 1.4 * (double)key->entries[i].row);
  const View box = {x, x + SVG_EM * sample_width(layer), y, y};
  const Element line = {{.look = layer->look}, {(Vertex[]){{{0, 0}, 0}, {{1, 0}, 0}}, 2}};
  Element mark = {line.layer, {&(Vertex){{0.5, 0}, 0}, 1}};
  const char *fill = layer->shape == AREA ? SVG_AREA : SVG_BAND "'.13'";
  if (layer->shape == MARKS) mark.layer.look.weight = fmax(layer->look.weight, 1.2);
  else if (is_filled(layer)) svg_path(svg, box, &mark, 1, "m-40-40h80v80h-80z", fill);
  else svg_line(svg, box, &line);
  if (layer->shape == MARKS || layer->shape == TRACK) svg_marks(svg, box, &mark);
  svg_text(svg, (Point){box.right + 35, y}, 0.9, "text-anchor='start'",
           key->entries[i].text);
}

// The title shrinks until its lines fit above the panels.
static inline void svg_title(Text *svg, const char *title, Page page) {
  double size = 1.2;
  Words lines = lines_of(title, 0.85 * page.width / size);
  while (1.25 * size * (double)lines.count > page.head - 0.4)
    lines = lines_of(title, 0.85 * page.width / (size *= 0.95));
  const double first = (page.head - 1.25 * size * ((double)lines.count - 1)) / 2;
  Point at = {SVG_EM * page.width / 2, SVG_EM * first};
  for (size_t i = 0; i < lines.count; i++, at.y += SVG_EM * 1.25 * size)
    svg_text(svg, at, size, "data-title='' font-weight='600'", lines.at[i]);
}

// The width is in ems. The caller frees the text.
static inline Text svg_of(const Figure *figure, double width) {
  const Key key = key_of(figure, width - 1);
  const Page page = page_across(figure, width);
  const Words note = lines_of(figure->note ? figure->note : "", width / 0.85);
  const char *ranges = "";
  Text body = {0}, svg = {0};
  append(&body, "<rect class='paper' fill='white' width='100%%' height='100%%'/>\n");
  svg_title(&body, figure->title, page);
  for (size_t i = 0; i < figure->count; i++)
    ranges = phrase("%s%s", ranges, svg_panel(&body, figure, page, i));
  for (size_t i = 0; i < key.count; i++) svg_key_entry(&body, &key, i, page);
  Point end = {SVG_EM * width / 2, SVG_EM * (page.height + 0.9 + 1.4 * (double)key.rows)};
  for (size_t i = 0; i < note.count; i++, end.y += 120)
    svg_text(&body, end, 0.85, svg_ink(GREY), note.at[i]);
  append(&svg,
         "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %g %g' %s fill='none' "
         "font-family='sans-serif' text-anchor='middle' stroke-linecap='round' "
         "stroke-linejoin='round' data-ranges='%s' data-steps='%zu'%s>\n%s</svg>\n",
         SVG_EM * width, end.y - 20, svg_ink(BLACK), ranges, last_step_of(figure),
         figure->animation_steps ? " data-animation=''" : "", (char *)keep(body.chars));
  return svg;
}

#endif
