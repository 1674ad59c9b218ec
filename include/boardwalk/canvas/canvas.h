// One frame's 2D picture: smooth-edged shapes, sprites and text, in units from the top left.
#ifndef BOARDWALK_CANVAS_CANVAS_H
#define BOARDWALK_CANVAS_CANVAS_H

#include "boardwalk/base/viewport.h"
#include "boardwalk/canvas/widget_list.h"
#include "boardwalk/scene/picture_cache.h"
#include "boardwalk/scene/triangles.h"

#include <stddef.h>

typedef struct Canvas {
    Viewport viewport;
    Triangles triangles;
    WidgetList widgets;
    struct Glyphs *glyphs;
    float opacity; // Applies to everything drawn while it is set.
} Canvas;

Canvas canvas_create(void);
void canvas_destroy(Canvas *canvas);

// Starts a frame.
void canvas_begin(Canvas *canvas, Viewport viewport);

// The whole window, shaded from top to bottom.
void canvas_backdrop(Canvas *canvas, Color top, Color bottom);

// A rounded rectangle, shaded from top to bottom.
void canvas_plate(Canvas *canvas, Rect rect, float radius, Color top, Color bottom);

// The same in one colour.
static inline void canvas_fill(Canvas *canvas, Rect rect, float radius, Color color) {
    canvas_plate(canvas, rect, radius, color, color);
}

// With hard edges, so that it joins its neighbour without a seam, and fills whole pixels exactly.
void canvas_quad(Canvas *canvas, const vec2s places[4], Color color);

// A line just inside the edge of a rounded rectangle.
void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Color color);

void canvas_dot(Canvas *canvas, vec2s centre, float radius, Color color);
void canvas_ring(Canvas *canvas, vec2s centre, float radius, float thickness, Color color);
void canvas_line(Canvas *canvas, vec2s from, vec2s to, float thickness, Color color);

// A line whose round ends lie beyond its two points, so that one joins the next without a notch.
void canvas_stroke(Canvas *canvas, vec2s from, vec2s to, float thickness, Color color);

void canvas_sprite(Canvas *canvas, Sprite sprite, Rect rect, Color color);

// The whole of an embedded picture.
void canvas_picture(Canvas *canvas, PictureCache *cache, const char *asset, Rect rect, Color color);

#endif
