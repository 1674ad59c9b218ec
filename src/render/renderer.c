#include "boardwalk/render/renderer.h"

#include "boardwalk/core/memory.h"
#include "passes.h"
#include "still.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    RGBA = 4,
};

struct Renderer {
    Passes passes;
    float scene_scale;
    GLint largest_surface; // In pixels, along a side.
    Surface multisampled;
    Surface scaled;
    Surface still_copy;
    Still still;
};

Renderer *renderer_create(RendererLookup lookup, Error *error) {
    if (gladLoadGL(lookup) < GLAD_MAKE_VERSION(3, 3)) {
        error_set(error, "this game needs OpenGL 3.3, which the graphics driver does not offer");
        return NULL;
    }
    Renderer *renderer = memory_new(sizeof *renderer);
    renderer->scene_scale = 1.0F;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &renderer->largest_surface);
    return renderer;
}

static void forget_still(Renderer *renderer) {
    surface_free(&renderer->still_copy);
    still_free(&renderer->still);
}

static void release_quality(Renderer *renderer) {
    programs_free(&renderer->passes.programs);
    surface_free(&renderer->passes.shadow_map);
    surface_free(&renderer->multisampled);
    forget_still(renderer);
}

void renderer_destroy(Renderer *renderer) {
    release_quality(renderer);
    surface_free(&renderer->scaled);
    renderer_forget(renderer);
    free(renderer);
}

void renderer_forget(Renderer *renderer) {
    uploads_free(&renderer->passes.uploads);
    forget_still(renderer);
}

const char *renderer_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

Quality renderer_suggested_quality(void) {
    static const char *const SOFTWARE[] = {"llvmpipe",    "softpipe", "SWR",
                                           "SwiftShader", "Software", "Basic Render"};
    for (size_t i = 0; i < COUNT_OF(SOFTWARE); i++) {
        if (strstr(renderer_name(), SOFTWARE[i]) != NULL) {
            return QUALITY_LOW;
        }
    }
    return QUALITY_HIGH;
}

bool renderer_set_quality(Renderer *renderer, Quality quality, Error *error) {
    Programs programs;
    if (!programs_build(&programs, quality, error)) {
        return false;
    }
    release_quality(renderer);
    renderer->passes.programs = programs;
    renderer->passes.quality = quality;
    return true;
}

void renderer_set_scene_scale(Renderer *renderer, float scale) {
    assert(scale >= 0.25F && scale <= 2.0F);
    if (scale != renderer->scene_scale) {
        renderer->scene_scale = scale;
        surface_free(&renderer->scaled);
    }
}

Image renderer_read_picture(Viewport viewport) {
    const Image picture = image_create(IMAGE_COLOR, viewport.width_pixels, viewport.height_pixels);
    uint8_t *pixel = picture.pixels;
    for (int32_t row = picture.height - 1; row >= 0; row--) {
        glReadPixels(0, row, picture.width, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel);
        for (int32_t column = 0; column < picture.width; column++, pixel += RGBA) {
            pixel[RGBA - 1] = UINT8_MAX;
        }
    }
    return picture;
}

int32_t renderer_draw_call_count(const Renderer *renderer) {
    return renderer->passes.draw_calls;
}

void renderer_finish(void) {
    glFinish();
}

// `target` is bound, and is left so.
static void draw_scene(Renderer *renderer, const Scene *scene, const Surface *target) {
    glEnable(GL_DEPTH_TEST);
    if (renderer->passes.quality == QUALITY_HIGH) {
        passes_draw_shadow_map(&renderer->passes, scene);
        surface_bind_multisampled(&renderer->multisampled, target->extent);
        passes_draw_world(&renderer->passes, scene);
        surface_copy(&renderer->multisampled, target);
    } else {
        passes_draw_world(&renderer->passes, scene);
    }
    glDisable(GL_DEPTH_TEST);
}

static int32_t scaled_side(const Renderer *renderer, int32_t pixels) {
    return (int32_t)fminf(ceilf((float)pixels * renderer->scene_scale),
                          (float)renderer->largest_surface);
}

static void draw_scaled_scene(Renderer *renderer, const Scene *scene, const Surface *window) {
    surface_bind_plain(&renderer->scaled, (Extent){scaled_side(renderer, window->extent.width),
                                                   scaled_side(renderer, window->extent.height)});
    draw_scene(renderer, scene, &renderer->scaled);
    surface_copy(&renderer->scaled, window);
}

void renderer_draw_floor(Renderer *renderer, Viewport viewport) {
    glViewport(0, 0, viewport.width_pixels, viewport.height_pixels);
    passes_draw_floor(&renderer->passes);
}

static void draw_still(Renderer *renderer, Viewport viewport, const Triangles *flat,
                       const Surface *window) {
    surface_bind_plain(&renderer->still_copy, window->extent);
    if (still_has_changed(&renderer->still, flat, viewport)) {
        passes_clear(COLOR_NIGHT);
        passes_draw_flat(&renderer->passes, viewport, *flat, 0, flat->still_runs);
    }
    surface_copy(&renderer->still_copy, window);
}

void renderer_draw(Renderer *renderer, Viewport viewport, const Scene *scene,
                   const Triangles *flat) {
    const Surface window =
        surface_of_window((Extent){viewport.width_pixels, viewport.height_pixels});
    surface_bind(&window);
    renderer->passes.draw_calls = 0;
    if (flat->still_runs > 0) {
        draw_still(renderer, viewport, flat, &window);
    } else if (scene->batch_count == 0) {
        passes_clear(COLOR_NIGHT);
    } else if (renderer->scene_scale == 1.0F) {
        draw_scene(renderer, scene, &window);
    } else {
        draw_scaled_scene(renderer, scene, &window);
    }
    passes_draw_flat(&renderer->passes, viewport, *flat, flat->still_runs, flat->run_count);
}
