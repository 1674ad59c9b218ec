// Charts: the tile that one sits on, and values plotted between two axes.

#ifndef BOARDWALK_ART_CHART_H
#define BOARDWALK_ART_CHART_H

#include "boardwalk/canvas/canvas.h"

// Draws a sunken tile with a title, and a note on the right, which may be NULL. Neither is spoken.
// Returns the area below them.
Rect chart_tile(Canvas *canvas, Rect rect, const char *title, const char *note);

typedef struct Chart {
    Canvas *canvas;
    Rect area;
    vec2s min; // The values at its lower left corner.
    vec2s max;
} Chart;

// Where a pair of values lies on the canvas. Any beyond an axis are clamped to it.
vec2s chart_point(const Chart *chart, float x, float y);

// A faint line across the chart at each of a few round values of y, labelled on the left.
void chart_grid(const Chart *chart);

// A dashed line across the chart.
void chart_threshold(const Chart *chart, float y, Color color);

// A fading fill under one segment of a curve.
void chart_fill_under(const Chart *chart, vec2s from, vec2s to, Color color);

// A bar that grows from the left of `track`, or from its right if `share` is below zero.
void chart_bar(Canvas *canvas, Rect track, float share, Color color);

#endif
