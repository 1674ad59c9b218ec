// A target as it is seen in one frame.
#ifndef BOARDWALK_GALLERY_VIEW_TARGETS_FIGURE_H
#define BOARDWALK_GALLERY_VIEW_TARGETS_FIGURE_H

#include "looks.h"

typedef struct Figure {
    int32_t index;
    const Target *target;
    const TargetSet *set;
    const TargetLook *look;
    Disc disc;        // Where its supports hold it.
    mat4s placement;  // From its own frame, which faces +z, with its middle at the origin.
    vec3s half_size;  // In that frame.
    float visibility; // Scales it as it comes and goes. At 0 there is nothing to draw.
    float opacity;    // Only a flat has any.
    float flash;      // From 0 to 1.
    Color tint;
    LookFrame frame;
    int32_t number;
    int32_t dents;
} Figure;

#endif
