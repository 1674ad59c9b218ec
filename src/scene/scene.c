#include "boardwalk/scene/scene.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

#include <cglm/struct/cam.h>

#include <stdlib.h>

#define NEAR_PLANE 0.08F
#define FAR_PLANE 200.0F

enum {
    // More than play needs of any model, so that no frame of it allocates.
    RESERVED_INSTANCES = 256,
};

Camera camera_make(vec3s eye, Aim aim, float vertical_degrees, Viewport viewport) {
    const float aspect = viewport.width / viewport.height;
    const float half_height = tanf(glm_rad(vertical_degrees) / 2.0F) / fminf(aspect, 1.0F);
    return (Camera){eye, aim_axes(aim), glm_deg(2.0F * atanf(half_height)), aspect};
}

mat4s camera_matrix(const Camera *camera) {
    const mat4s projection =
        glms_perspective(glm_rad(camera->vertical_degrees), camera->aspect, NEAR_PLANE, FAR_PLANE);
    return glms_mat4_mul(projection, glms_look(camera->eye, camera->axes.forward, camera->axes.up));
}

bool camera_project(const Camera *camera, Viewport viewport, vec3s point, vec2s *place) {
    const vec4s clip =
        glms_mat4_mulv(camera_matrix(camera), (vec4s){{point.x, point.y, point.z, 1.0F}});
    if (clip.w < NEAR_PLANE) {
        return false;
    }
    place->x = (1.0F + clip.x / clip.w) * viewport.width / 2.0F;
    place->y = (1.0F - clip.y / clip.w) * viewport.height / 2.0F;
    return true;
}

mat4s transform_from_axes(vec3s place, vec3s x, vec3s y, vec3s z) {
    return (mat4s){.col = {glms_vec4(x, 0.0F), glms_vec4(y, 0.0F), glms_vec4(z, 0.0F),
                           glms_vec4(place, 1.0F)}};
}

Instance instance_at(mat4s transform) {
    return (Instance){transform, {0.0F, 0.0F, 1.0F, 1.0F}, COLOR_WHITE, COLOR_BLACK};
}

void scene_clear(Scene *scene) {
    for (Batch *batch = scene->batches; batch < scene->batches + SCENE_MAX_BATCHES; batch++) {
        batch->instances = memory_reserve(batch->instances, &batch->capacity, RESERVED_INSTANCES,
                                          sizeof(Instance));
    }
    scene->batch_count = 0;
    scene->sky = (Model){0};
    scene->surround = (Model){0};
    triangles_clear(&scene->blended);
}

bool scene_is_empty(const Scene *scene) {
    return scene->batch_count == 0 && scene->sky.mesh == NULL && scene->surround.mesh == NULL;
}

void scene_free(Scene *scene) {
    for (size_t i = 0; i < SCENE_MAX_BATCHES; i++) {
        free(scene->batches[i].instances);
    }
    triangles_free(&scene->blended);
    *scene = (Scene){0};
}

static Batch *batch_for(Scene *scene, Model model) {
    for (size_t i = 0; i < scene->batch_count; i++) {
        if (scene->batches[i].model.mesh == model.mesh) {
            return &scene->batches[i];
        }
    }
    if (scene->batch_count == SCENE_MAX_BATCHES) {
        fatal("a scene has more than %d meshes", SCENE_MAX_BATCHES);
    }
    Batch *batch = &scene->batches[scene->batch_count++];
    batch->model = model;
    batch->count = 0;
    return batch;
}

void scene_add(Scene *scene, Model model, Instance instance) {
    Batch *batch = batch_for(scene, model);
    MEMORY_APPEND(batch->instances, batch->count, batch->capacity, instance);
}

void scene_add_billboard(Scene *scene, Sprite sprite, Blend blend, vec3s centre, float radius,
                         Color color) {
    const AimAxes *axes = &scene->camera.axes;
    triangles_add_sprite(&scene->blended, sprite, blend, centre,
                         glms_vec3_scale(axes->right, radius), glms_vec3_scale(axes->up, radius),
                         color);
}
