// What each material does when a target of it is hit.
#ifndef BOARDWALK_GALLERY_VIEW_TARGETS_REACTIONS_H
#define BOARDWALK_GALLERY_VIEW_TARGETS_REACTIONS_H

#include "../scene/particles.h"
#include "figure.h"

// Moves a figure that was knocked down `seconds` ago.
void reaction_move(Figure *figure, float seconds, float motion_scale);

// The shards, sparks, splashes and smoke of an event, if it has any.
void reaction_throw(Particles *particles, const Looks *looks, Gallery gallery,
                    const GalleryEvent *event);

#endif
