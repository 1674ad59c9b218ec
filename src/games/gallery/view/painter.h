// One frame of the gallery while it is being drawn, for the files that draw it.

#ifndef BOARDWALK_GAMES_GALLERY_VIEW_PAINTER_H
#define BOARDWALK_GAMES_GALLERY_VIEW_PAINTER_H

#include "../rules/course.h"
#include "view.h"

typedef struct Painter {
    const GalleryView *view;
    Gallery gallery;
    Course course;
    double tick; // Between the two latest.
    float fraction;
    const ViewSettings *settings;
    // Every movement that is only ornament is multiplied by this: 1, or 0 for reduced motion.
    float liveliness;
    Signals signals;
    Scene *scene;
    Canvas *canvas;
} Painter;

// Sets the frame's camera.
Painter painter_begin(const GalleryView *view, const ViewContext *context, const Frame *frame);

// Never negative.
float painter_seconds_since(const Painter *painter, int32_t tick);

// From -1 to 1, at `rate` radians a second. Always 0 for reduced motion.
float painter_sway(const Painter *painter, float rate, float phase);

void painter_add_shape(const Painter *painter, Shape shape, Instance instance);
void painter_add_rod(const Painter *painter, vec3s from, vec3s to, float radius, Color color);
void painter_add_floor_shadow(const Painter *painter, vec3s above, float radius, float depth);

// The scene, and the HUD.
void picture_draw(const Painter *painter);
void gauges_draw(const Painter *painter, bool in_play);

// The rest is shared by the files that draw those two.

// A target as it is seen: arriving, standing, struck or leaving.
typedef struct Pose {
    Disc disc;
    float presence; // From 0, for one that is not to be seen, to 1.
} Pose;

Pose targets_pose(const Painter *painter, int32_t index);
void targets_add_solids(const Painter *painter);
void targets_add_shadows(const Painter *painter);

// Endless's ducks, pop-ups, bombs and shield. They are blended, in the order of their places.
bool flats_shows(Gallery gallery, int32_t index);
void flats_add(const Painter *painter);

// Whatever tells the player what to do next, or what has just ended.
void prompts_draw(const Painter *painter);

#endif
