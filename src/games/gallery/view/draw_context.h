// What the gallery's drawing functions share during one frame.

#ifndef BOARDWALK_GALLERY_VIEW_DRAW_CONTEXT_H
#define BOARDWALK_GALLERY_VIEW_DRAW_CONTEXT_H

#include "../rules/balls/colliders.h"
#include "../rules/effects/effects.h"
#include "../rules/targets/pose.h"
#include "scene/sprite_queue.h"
#include "view.h"

// Cords and pillars go this far above the room's bounds, to meet its ceiling.
#define HEADROOM 0.6F

typedef struct DrawContext {
    // For each shooter: GunPose.rest, and the aim in this frame.
    mat4s guns[MAX_PLAYERS];
    Aim aims[MAX_PLAYERS];
    const GalleryView *view;
    Gallery gallery;
    Colliders colliders;
    double tick; // Between the two latest.
    float fraction;
    const Settings *settings;
    // Multiplies all decorative movement: 1, or 0 with reduced motion.
    float motion_scale;
    SignalColors signals;
    Scene *scene;
    Canvas *canvas;
} DrawContext;

// Sets the frame's camera.
DrawContext draw_context_begin(const GalleryView *view, const ViewContext *view_context,
                               const Frame *frame);

// Never negative.
float draw_seconds_since(const DrawContext *context, int32_t tick);

// From -1 to 1, at `rate` radians a second. Always 0 for reduced motion.
float draw_sway(const DrawContext *context, float rate, float phase);

void draw_prop(const DrawContext *context, PropMesh mesh_id, Instance instance);
void draw_rod(const DrawContext *context, Rod rod, float radius, Color color);

// One of those that the ring gun throws.
void draw_ring(const DrawContext *context, mat4s transform, Color color);
Color draw_ring_color(int32_t index);

// On the ground, or on the furniture under a point.
void draw_floor_shadow(const DrawContext *context, vec3s above, float radius, float depth);

// The scene, and the HUD.
void gallery_scene_draw(const DrawContext *context);
void gallery_hud_draw(Hud *hud, const DrawContext *context, const ViewContext *view_context,
                      const Frame *frame);

// The rest is shared by the files that draw the scene.

void furniture_draw(const DrawContext *context, SpriteQueue *sprites);
void targets_draw(const DrawContext *context, SpriteQueue *sprites);
void balls_draw(const DrawContext *context, SpriteQueue *sprites);

#endif
