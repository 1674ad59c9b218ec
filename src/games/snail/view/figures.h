// What drawing the snail, the squids and the treasure have in common.
#ifndef BOARDWALK_GAMES_SNAIL_VIEW_FIGURES_H
#define BOARDWALK_GAMES_SNAIL_VIEW_FIGURES_H

#include "drawing.h"

// The first frame of a figure, as drawing_piece() places it.
SpriteQuad figure_at(const Drawing *drawing, Figure figure, vec2s place, float size, Color color);

// One square that way.
vec2s figure_way(Heading heading);

void figure_add_shadow(const Drawing *drawing, vec2s place, float width, float drop);
void figure_add_glow(const Drawing *drawing, vec2s place, float size, float strength);

// From 0 to 1 as the creatures take their places.
float figure_arrival(const Drawing *drawing);

void squid_figures_add(const Drawing *drawing);

#endif
