#include "boardwalk/render/renderer.h"

#include "boardwalk/core/memory.h"
#include "programs.h"
#include "still.h"
#include "surfaces.h"
#include "uploads.h"

#include <cglm/struct/cam.h>

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct Renderer {
    Quality quality;
    float scene_scale;
    GLint largest_surface; // In pixels, along a side.
    Programs programs;
    Uploads uploads;
    Surface shadow_map;
    Surface multisampled;
    Surface scaled;
    Still still;
    int32_t draw_calls;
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

static void release_quality(Renderer *renderer) {
    programs_free(&renderer->programs);
    surface_free(&renderer->shadow_map);
    surface_free(&renderer->multisampled);
    still_free(&renderer->still);
}

void renderer_destroy(Renderer *renderer) {
    release_quality(renderer);
    surface_free(&renderer->scaled);
    renderer_forget(renderer);
    free(renderer);
}

void renderer_forget(Renderer *renderer) {
    uploads_free(&renderer->uploads);
    still_free(&renderer->still);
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
    renderer->programs = programs;
    renderer->quality = quality;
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
    enum {
        RGBA = 4
    };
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
    return renderer->draw_calls;
}

void renderer_finish(void) {
    glFinish();
}

static const GLint *use_program(const Renderer *renderer, uint32_t kind, mat4s view) {
    const Program *program = &renderer->programs.kinds[kind];
    glUseProgram(program->id);
    glUniformMatrix4fv(program->uniforms[UNIFORM_VIEW], 1, GL_FALSE, view.raw[0]);
    return program->uniforms;
}

// How images are filtered where they are drawn smaller than they are.
static const GLint SCENE_FILTERS[QUALITY_COUNT] = {
    [QUALITY_LOW] = GL_NEAREST_MIPMAP_NEAREST,
    [QUALITY_MEDIUM] = GL_LINEAR_MIPMAP_LINEAR,
    [QUALITY_HIGH] = GL_LINEAR_MIPMAP_LINEAR,
};

static const GLint FLAT_FILTERS[QUALITY_COUNT] = {
    [QUALITY_LOW] = GL_LINEAR_MIPMAP_NEAREST,
    [QUALITY_MEDIUM] = GL_LINEAR_MIPMAP_LINEAR,
    [QUALITY_HIGH] = GL_LINEAR_MIPMAP_LINEAR,
};

static void use_image(Renderer *renderer, const Image *image, GLint filter) {
    uploads_bind_image(&renderer->uploads, image);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    image->level_count == 1 ? GL_LINEAR : filter);
}

static void draw_instances(Renderer *renderer, const Batch *batch) {
    uploads_bind_batch(&renderer->uploads, batch);
    glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)batch->model.mesh->index_count, GL_UNSIGNED_INT,
                            NULL, (GLsizei)batch->count);
    renderer->draw_calls++;
}

static mat4s shadow_view(const Lighting *lighting) {
    const float radius = lighting->shadow_radius;
    const vec3s lamp = vector_step(lighting->shadow_centre, lighting->towards_key, radius);
    return glms_mat4_mul(glms_ortho(-radius, radius, -radius, radius, 0.0F, 2.0F * radius),
                         glms_lookat(lamp, lighting->shadow_centre, GLMS_YUP));
}

static void draw_shadow_map(Renderer *renderer, const Scene *scene) {
    glActiveTexture(GL_TEXTURE0 + UNIT_SHADOW_MAP);
    glBindTexture(GL_TEXTURE_2D, 0);
    surface_bind_shadow_map(&renderer->shadow_map);
    glClear(GL_DEPTH_BUFFER_BIT);
    use_program(renderer, PROGRAM_SHADOW_CASTER, shadow_view(&scene->lighting));
    for (size_t i = 0; i < scene->batch_count; i++) {
        if (scene->batches[i].model.casts_shadow) {
            draw_instances(renderer, &scene->batches[i]);
        }
    }
    glBindTexture(GL_TEXTURE_2D, renderer->shadow_map.depth_texture);
    glActiveTexture(GL_TEXTURE0 + UNIT_PICTURE);
}

static void draw_batch(Renderer *renderer, const Scene *scene, const Batch *batch) {
    const Lighting *lighting = &scene->lighting;
    const GLint *uniforms =
        use_program(renderer, batch->model.material, camera_matrix(&scene->camera));
    if (renderer->quality == QUALITY_HIGH) {
        const mat4s shadow = shadow_view(lighting);
        glUniformMatrix4fv(uniforms[UNIFORM_SHADOW_VIEW], 1, GL_FALSE, shadow.raw[0]);
    }
    glUniform3fv(uniforms[UNIFORM_EYE], 1, scene->camera.eye.raw);
    glUniform3fv(uniforms[UNIFORM_TOWARDS_KEY], 1, lighting->towards_key.raw);
    glUniform3fv(uniforms[UNIFORM_KEY], 1, lighting->key.raw);
    glUniform3fv(uniforms[UNIFORM_SKY], 1, lighting->sky.raw);
    glUniform3fv(uniforms[UNIFORM_GROUND], 1, lighting->ground.raw);
    if (batch->model.image != NULL) {
        use_image(renderer, batch->model.image, SCENE_FILTERS[renderer->quality]);
    }
    draw_instances(renderer, batch);
}

static void draw_blended(Renderer *renderer, const Triangles *triangles, ProgramKind imageless,
                         GLint filter, mat4s view) {
    glDisable(GL_CULL_FACE);
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    uploads_bind_triangles(&renderer->uploads, triangles);
    for (size_t i = 0; i < triangles->run_count; i++) {
        const TriangleRun *run = &triangles->runs[i];
        use_program(renderer, run->image == NULL ? imageless : PROGRAM_BLENDED_PICTURED, view);
        if (run->image != NULL) {
            use_image(renderer, run->image, filter);
        }
        glDrawArrays(GL_TRIANGLES, (GLint)run->first, (GLsizei)run->count);
        renderer->draw_calls++;
    }
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

static void clear(Color color) {
    glClearColor((float)color.red / 255.0F, (float)color.green / 255.0F, (float)color.blue / 255.0F,
                 1.0F);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

static void draw_surround(Renderer *renderer, const Scene *scene) {
    if (scene->surround.mesh != NULL) {
        Instance in_place = instance_at(glms_mat4_identity());
        glDisable(GL_DEPTH_TEST);
        draw_batch(renderer, scene,
                   &(Batch){.model = scene->surround, .instances = &in_place, .count = 1});
        glEnable(GL_DEPTH_TEST);
    }
}

static void draw_world(Renderer *renderer, const Scene *scene) {
    clear(scene->background);
    glEnable(GL_CULL_FACE);
    draw_surround(renderer, scene);
    for (size_t i = 0; i < scene->batch_count; i++) {
        draw_batch(renderer, scene, &scene->batches[i]);
    }
    draw_blended(renderer, &scene->blended, PROGRAM_BLENDED_SOFT, SCENE_FILTERS[renderer->quality],
                 camera_matrix(&scene->camera));
}

// `target` is bound, and is left so.
static void draw_scene(Renderer *renderer, const Scene *scene, const Surface *target) {
    glEnable(GL_DEPTH_TEST);
    if (renderer->quality == QUALITY_HIGH) {
        draw_shadow_map(renderer, scene);
        surface_bind_multisampled(&renderer->multisampled, target->extent);
        draw_world(renderer, scene);
        surface_copy(&renderer->multisampled, target);
    } else {
        draw_world(renderer, scene);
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
    Corner corners[] = {
        {.position = vector(-1.0F, -1.0F, 0.0F)},
        {.position = vector(3.0F, -1.0F, 0.0F)},
        {.position = vector(-1.0F, 3.0F, 0.0F)},
    };
    glViewport(0, 0, viewport.width_pixels, viewport.height_pixels);
    clear(COLOR_NIGHT);
    uploads_bind_triangles(&renderer->uploads,
                           &(Triangles){.corners = corners, .corner_count = COUNT_OF(corners)});
    use_program(renderer, PROGRAM_FLAT, glms_mat4_identity());
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)COUNT_OF(corners));
}

static void draw_flat(Renderer *renderer, Viewport viewport, Triangles flat, size_t first_run,
                      size_t end_run) {
    if (first_run == end_run) {
        return;
    }
    flat.runs += first_run;
    flat.run_count = end_run - first_run;
    draw_blended(renderer, &flat, PROGRAM_BLENDED_CUT, FLAT_FILTERS[renderer->quality],
                 glms_ortho(0.0F, viewport.width, viewport.height, 0.0F, -1.0F, 1.0F));
}

static void draw_still(Renderer *renderer, Viewport viewport, const Triangles *flat,
                       const Surface *window) {
    if (still_begin(&renderer->still, flat, viewport)) {
        clear(COLOR_NIGHT);
        draw_flat(renderer, viewport, *flat, 0, flat->still_runs);
    }
    surface_copy(&renderer->still.surface, window);
}

void renderer_draw(Renderer *renderer, Viewport viewport, const Scene *scene,
                   const Triangles *flat) {
    const Surface window =
        surface_of_window((Extent){viewport.width_pixels, viewport.height_pixels});
    surface_bind(&window);
    renderer->draw_calls = 0;
    if (flat->still_runs > 0) {
        draw_still(renderer, viewport, flat, &window);
    } else if (scene->batch_count == 0) {
        clear(COLOR_NIGHT);
    } else if (renderer->scene_scale == 1.0F) {
        draw_scene(renderer, scene, &window);
    } else {
        draw_scaled_scene(renderer, scene, &window);
    }
    draw_flat(renderer, viewport, *flat, flat->still_runs, flat->run_count);
}
