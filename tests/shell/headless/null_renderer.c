#include "headless.h"

#include "boardwalk/render/renderer.h"

struct Renderer {
    float scene_scale;
};

Renderer *renderer_create(Error *error) {
    static Renderer renderer;
    (void)error;
    return &renderer;
}

void renderer_destroy(Renderer *renderer) {
    (void)renderer;
}

void renderer_release(Renderer *renderer) {
    (void)renderer;
    headless.quality = QUALITY_COUNT;
}

const char *renderer_name(void) {
    return "nothing";
}

Quality renderer_suggested_quality(void) {
    return QUALITY_LOW;
}

bool renderer_set_quality(Renderer *renderer, Quality quality, Error *error) {
    (void)renderer;
    (void)error;
    headless.quality = quality;
    return true;
}

void renderer_set_scene_scale(Renderer *renderer, float scale) {
    renderer->scene_scale = scale;
}

bool renderer_draw(Renderer *renderer, Viewport viewport, const Scene *scene,
                   const Triangles *flat) {
    (void)renderer;
    (void)viewport;
    (void)scene;
    (void)flat;
    return true;
}

Image renderer_read_picture(Viewport viewport) {
    (void)viewport;
    return image_create(IMAGE_COLOR, 1, 1);
}

void renderer_free_uploads(Renderer *renderer) {
    (void)renderer;
}

void renderer_finish(void) {
}
