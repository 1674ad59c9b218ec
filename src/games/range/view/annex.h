// The room: plain walls in the player's own colour, with the light baked in.
//
// The eye never moves and no target leaves the room, so all of it is painted in order, from the
// back to the front, without a depth test.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_ANNEX_H
#define BOARDWALK_GAMES_RANGE_VIEW_ANNEX_H

#include "boardwalk/scene/scene.h"

// The player stands on a raised deck, level with the middle of the targets' field.
#define ANNEX_EYE vector(0.0F, 4.6F, 0.0F)
#define ANNEX_TARGET_DISTANCE 9.0F

enum {
    ANNEX_MAX_LAMPS = 24,
};

typedef struct Annex {
    Mesh mesh;
    Color wall;
    vec3s lamps[ANNEX_MAX_LAMPS];
    size_t lamp_count;
} Annex;

// Replaces whatever `annex` held, and keeps its mesh's extra cuts.
void annex_build(Annex *annex, Color wall);

void annex_draw(const Annex *annex, const Image *grain, Scene *scene);

#endif
