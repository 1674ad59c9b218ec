// The sprites of one frame. They are blended, so they are gathered and then drawn far to near.
#ifndef BOARDWALK_GALLERY_VIEW_SCENE_SPRITE_QUEUE_H
#define BOARDWALK_GALLERY_VIEW_SCENE_SPRITE_QUEUE_H

#include "../../rules/stage/stage.h"

#include "boardwalk/scene/scene.h"

// Sprites of one image that are this much nearer or further than a row of targets take one draw
// call, where they would otherwise alternate with the targets.
#define SPRITE_LAYER_GAP 0.02F

enum {
    // A target may have a face, a flash, a number, a ring, a blast and three dents.
    MAX_QUEUED_SPRITES = 10 * MAX_TARGETS,
};

typedef struct QueuedSprite {
    Sprite sprite;
    vec3s centre;
    vec3s right; // Half its width and height.
    vec3s up;
    Color color;
    Blend blend;
    float depth;
} QueuedSprite;

typedef struct SpriteQueue {
    QueuedSprite list[MAX_QUEUED_SPRITES]; // The furthest first.
    size_t count;
} SpriteQueue;

// Of two at one depth, the later covers the earlier. A full queue takes no more.
void sprite_queue_add(SpriteQueue *queue, QueuedSprite sprite);

// A square that faces the camera.
QueuedSprite sprite_queue_billboard(const Camera *camera, Sprite sprite, vec3s centre,
                                    float radius);

float sprite_queue_depth(const Camera *camera, vec3s point);

void sprite_queue_draw(const SpriteQueue *queue, Scene *scene);

#endif
