#include "sprite_queue.h"

void sprite_queue_add(SpriteQueue *queue, QueuedSprite sprite) {
    if (queue->count == MAX_QUEUED_SPRITES) {
        return;
    }
    size_t place = queue->count++;
    for (; place > 0 && queue->list[place - 1].depth < sprite.depth; place--) {
        queue->list[place] = queue->list[place - 1];
    }
    queue->list[place] = sprite;
}

QueuedSprite sprite_queue_billboard(const Camera *camera, Sprite sprite, vec3s centre,
                                    float radius) {
    return (QueuedSprite){
        .sprite = sprite,
        .centre = centre,
        .right = glms_vec3_scale(camera->axes.right, radius),
        .up = glms_vec3_scale(camera->axes.up, radius),
        .color = COLOR_WHITE,
        .depth = sprite_queue_depth(camera, centre),
    };
}

// Stages are layered along z, so that alone orders whatever is ahead. The true distance would put
// a badge behind the wide flat that wears it.
float sprite_queue_depth(const Camera *camera, vec3s point) {
    const vec3s offset = glms_vec3_abs(glms_vec3_sub(point, camera->eye));
    return fmaxf(offset.z, offset.x / 2);
}

void sprite_queue_draw(const SpriteQueue *queue, Scene *scene) {
    for (const QueuedSprite *at = queue->list; at < queue->list + queue->count; at++) {
        triangles_add_sprite(&scene->blended, at->sprite, at->blend, at->centre, at->right, at->up,
                             at->color);
    }
}
