#include "boardwalk/scene/sprite_batch.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#include <stdlib.h>

// In this time a camera that follows covers half of the way that is left.
#define FOLLOW_HALF_LIFE_SECONDS 0.06F
#define NEAR_ENOUGH_UNITS 0.1F

enum {
    // More than a window shows of one layer, so that no frame of play allocates.
    RESERVED_QUADS = 2048,
};

typedef struct QueuedQuad {
    const Image *image;
    Blend blend;
    Corner corners[4];
} QueuedQuad;

Rect camera_2d_view(Camera2d camera) {
    return rect_around(camera.centre.x, camera.centre.y, camera.window.x / camera.zoom,
                       camera.window.y / camera.zoom);
}

vec2s camera_2d_project(Camera2d camera, vec2s place) {
    const vec2s offset = glms_vec2_scale(glms_vec2_sub(place, camera.centre), camera.zoom);
    return glms_vec2_add(glms_vec2_scale(camera.window, 0.5F), offset);
}

Rect camera_2d_project_rect(Camera2d camera, Rect rect) {
    const vec2s corner = camera_2d_project(camera, (vec2s){{rect.x, rect.y}});
    return (Rect){corner.x, corner.y, rect.width * camera.zoom, rect.height * camera.zoom};
}

static float clamp_span(float centre, float length, float start, float room) {
    const float middle = start + room / 2;
    const float slack = fmaxf(room - length, 0.0F) / 2;
    return glm_clamp(centre, middle - slack, middle + slack);
}

Camera2d camera_2d_clamp(Camera2d camera, Rect bounds) {
    const Rect view = camera_2d_view(camera);
    camera.centre.x = clamp_span(camera.centre.x, view.width, bounds.x, bounds.width);
    camera.centre.y = clamp_span(camera.centre.y, view.height, bounds.y, bounds.height);
    return camera;
}

bool camera_2d_follow(Camera2d *camera, vec2s target, float seconds) {
    const vec2s left = glms_vec2_scale(glms_vec2_sub(camera->centre, target),
                                       exp2f(-seconds / FOLLOW_HALF_LIFE_SECONDS));
    const bool on_the_way = glms_vec2_norm(left) * camera->zoom > NEAR_ENOUGH_UNITS;
    camera->centre = on_the_way ? glms_vec2_add(target, left) : target;
    return on_the_way;
}

Sprite flipbook_frame(Flipbook flipbook, double seconds) {
    const double index = fmod(floor(seconds * flipbook.frames_per_second), flipbook.frame_count);
    Sprite frame = flipbook.strip;
    frame.area.width /= (float)flipbook.frame_count;
    frame.area.x += (float)index * frame.area.width;
    return frame;
}

void sprite_batch_free(SpriteBatch *batch) {
    for (size_t i = 0; i < SPRITE_LAYER_COUNT; i++) {
        free(batch->layers[i].quads);
    }
    *batch = (SpriteBatch){0};
}

static void add_quad(SpriteBatch *batch, size_t index, QueuedQuad queued) {
    if (index >= SPRITE_LAYER_COUNT) {
        fatal("a sprite batch has no layer %zu", index);
    }
    SpriteLayer *layer = &batch->layers[index];
    MEMORY_APPEND(layer->quads, layer->count, layer->capacity, queued);
}

void sprite_batch_add_shaded(SpriteBatch *batch, size_t layer, SpriteQuad quad,
                             const Color colors[4]) {
    const vec2s pivot = glms_vec2_add(middle_of(quad.rect), quad.pivot);
    QueuedQuad queued = {.image = quad.sprite.image, .blend = quad.blend};
    for (size_t i = 0; i < 4; i++) {
        vec2s place = corner_of(quad.rect, i);
        // Tiles meet exactly only if their corners are spared the rounding.
        if (quad.turn_radians != 0.0F) {
            place = glms_vec2_add(pivot,
                                  glms_vec2_rotate(glms_vec2_sub(place, pivot), quad.turn_radians));
        }
        const vec2s uv = corner_of(quad.sprite.area, quad.transposed ? (4 - i) % 4 : i);
        queued.corners[i] = (Corner){vector(place.x, place.y, 0.0F), uv, .color = colors[i]};
    }
    add_quad(batch, layer, queued);
}

void sprite_batch_add(SpriteBatch *batch, size_t layer, SpriteQuad quad) {
    const Color colors[4] = {quad.color, quad.color, quad.color, quad.color};
    sprite_batch_add_shaded(batch, layer, quad, colors);
}

static void append_if_visible(Camera2d camera, QueuedQuad queued, Triangles *triangles) {
    vec2s least = {{INFINITY, INFINITY}};
    vec2s most = {{-INFINITY, -INFINITY}};
    for (size_t i = 0; i < 4; i++) {
        vec3s *position = &queued.corners[i].position;
        const vec2s place = camera_2d_project(camera, (vec2s){{position->x, position->y}});
        *position = vector(place.x, place.y, 0.0F);
        least = glms_vec2_minv(least, place);
        most = glms_vec2_maxv(most, place);
    }
    if (most.x > 0.0F && most.y > 0.0F && least.x < camera.window.x && least.y < camera.window.y) {
        triangles_add_quad(triangles, queued.image, queued.blend, queued.corners);
    }
}

// Takes out the first quad, and all others that share its image.
static void flush_batch(Camera2d camera, SpriteLayer *layer, Triangles *triangles) {
    const Image *image = layer->quads[0].image;
    size_t kept = 0;
    for (size_t i = 0; i < layer->count; i++) {
        if (layer->quads[i].image == image) {
            append_if_visible(camera, layer->quads[i], triangles);
        } else {
            layer->quads[kept++] = layer->quads[i];
        }
    }
    layer->count = kept;
}

void sprite_batch_flush(SpriteBatch *batch, Triangles *triangles) {
    for (SpriteLayer *layer = batch->layers; layer < batch->layers + SPRITE_LAYER_COUNT; layer++) {
        while (layer->count > 0) {
            flush_batch(batch->camera, layer, triangles);
        }
        layer->quads =
            memory_reserve(layer->quads, &layer->capacity, RESERVED_QUADS, sizeof(QueuedQuad));
    }
}
