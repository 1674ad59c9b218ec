// The range's view: what its picture, its gauges and its cards all read.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_VIEW_H
#define BOARDWALK_GAMES_RANGE_VIEW_VIEW_H

#include "../rules/practice.h"
#include "annex.h"
#include "sounds.h"

#include "boardwalk/aiming/confetti.h"
#include "boardwalk/aiming/controls.h"

typedef struct RangeView {
    Annex annex;
    Image grain;
    Mesh ball;
    RangeSounds sounds;
    AimControls controls;
    Confetti confetti;
    // Of the last two ticks, for a replay.
    Aim previous_aim;
    Aim latest_aim;
} RangeView;

// Where in the room a target is drawn.
vec3s range_place_of(Bearing bearing);

void range_picture_draw(const RangeView *view, const ViewContext *context, const Frame *frame);

// After the picture, whose camera it uses.
void range_gauges_draw(const ViewContext *context, const Frame *frame);

void range_cards_describe(const ViewContext *context, Card *card);

#endif
