// What tells a party's players apart: a colour, a shape and a mascot for each seat.
#ifndef BOARDWALK_ART_PARTY_H
#define BOARDWALK_ART_PARTY_H

#include "boardwalk/canvas/canvas.h"
#include "boardwalk/sim/run.h"

#define PARTY_TABLE_ROW 36.0F

Color party_color(int32_t seat);

// A circle, a diamond, a triangle or a square, with a dark edge.
void party_draw_shape(Canvas *canvas, int32_t seat, vec2s centre, float radius, float thickness);

// `area` is square, and it stands on the bottom of that.
void party_draw_mascot(Canvas *canvas, PictureCache *pictures, int32_t seat, bool cheers, Rect area,
                       Color tint);

// A row for each player of the run's party, the best first. `gains` may be NULL, and otherwise has
// what each has just added.
void party_draw_table(Canvas *canvas, const Run *run, const int32_t *gains, Rect area);

// The final standings. They rise as `shown` goes from 0 to 1. Its size goes by the area's height.
void party_draw_podium(Canvas *canvas, PictureCache *pictures, const Run *run, Rect area,
                       float shown);

// For a party that takes turns: whose it is and the score to beat, in words and on a plate.
Phrase party_describe_turn(const Run *run);
void party_draw_turn(Canvas *canvas, const Run *run, vec2s bottom_left);

#endif
