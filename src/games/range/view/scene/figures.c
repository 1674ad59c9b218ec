#include "figures.h"

#include "../../rules/world/cover.h"

#include <cglm/struct/affine.h>

#define LIMB_COLOR COLOR_RGB(0xE2BE8A)
#define GABLE_HEIGHT 0.55F
#define EAVES 0.14F

enum {
    SEGMENTS = 14,
    STRIPES = 5,
    HUT_BOARDS = 7,
};

static MeshPen matte(MeshPen pen, Color color) {
    return pen_painted(pen, paint_matte(color));
}

// Each layer lies a little before the last.
static MeshPen layer(MeshPen pen, int32_t depth, Color color) {
    return matte(pen_moved(pen, vector(0.0F, 0.0F, 0.012F * (float)depth)), color);
}

static void add_roof(MeshPen pen) {
    const float half = SCREEN_WIDTH / 2.0F;
    const MeshPen top = pen_moved(pen, vector(0.0F, SCREEN_HEIGHT, 0.0F));
    mesh_triangle(layer(top, 0, COLOR_NIGHT), point(-half - EAVES, 0.0F), point(half + EAVES, 0.0F),
                  point(0.0F, GABLE_HEIGHT + EAVES));
    mesh_triangle(layer(top, 1, color_shade(COLOR_CANVAS, 0.8F)), point(-half + 0.12F, 0.07F),
                  point(half - 0.12F, 0.07F), point(0.0F, GABLE_HEIGHT - 0.02F));
    mesh_disc(layer(pen_moved(top, vector(0.0F, 0.25F, 0.0F)), 2, COLOR_BRASS), 0.1F, 16);
}

// Only its roof, which is above any figure, reaches past the board that stops shots.
static void build_hut(MeshPen pen) {
    const float half = SCREEN_WIDTH / 2.0F;
    const float board = SCREEN_WIDTH / (float)HUT_BOARDS;
    const Color stripes[] = {color_shade(COLOR_SEA, 0.85F), color_shade(COLOR_CANVAS, 0.72F)};
    for (int32_t i = 0; i < HUT_BOARDS; i++) {
        mesh_board(matte(pen, stripes[i % 2]),
                   (Rect){(float)i * board - half, 0.0F, board, SCREEN_HEIGHT}, 1, 1);
    }
    const Rect door = {-0.4F, 0.14F, 0.8F, 2.0F};
    mesh_board(layer(pen, 2, COLOR_NIGHT), (Rect){-half, 0.0F, SCREEN_WIDTH, door.y}, 1, 1);
    mesh_board(layer(pen, 1, color_shade(COLOR_CANVAS, 0.85F)), rect_inset(door, -0.06F), 1, 1);
    mesh_board(layer(pen, 2, color_mix(COLOR_NIGHT, COLOR_DUSK_HIGH, 0.45F)), door, 1, 1);
    for (int32_t slat = 0; slat < 5; slat++) {
        mesh_board(layer(pen, 3, COLOR_NIGHT),
                   (Rect){-0.26F, 1.5F + 0.1F * (float)slat, 0.52F, 0.04F}, 1, 1);
    }
    mesh_disc(layer(pen_moved(pen, vector(0.28F, 1.1F, 0.0F)), 3, COLOR_BRASS), 0.045F, 12);
    add_roof(pen);
}

void figure_meshes_build(FigureMeshes *meshes, int32_t extra_cuts) {
    *meshes = (FigureMeshes){.joint.extra_cuts = extra_cuts,
                             .limb.extra_cuts = extra_cuts,
                             .trunk.extra_cuts = extra_cuts};
    mesh_sphere(matte(pen_for(&meshes->joint), COLOR_WHITE), 1.0F, SEGMENTS);
    mesh_tube(matte(pen_for(&meshes->limb), COLOR_WHITE), GLMS_VEC3_ZERO, GLMS_YUP, 1.0F, SEGMENTS);
    for (int32_t i = 0; i < STRIPES; i++) {
        mesh_tube(matte(pen_for(&meshes->trunk), i % 2 == 0 ? COLOR_NIGHT : COLOR_CANVAS),
                  vector(0.0F, (float)i / (float)STRIPES, 0.0F),
                  vector(0.0F, (float)(i + 1) / (float)STRIPES, 0.0F), 1.0F, SEGMENTS);
    }
    build_hut(pen_for(&meshes->hut));
}

void figure_meshes_free(FigureMeshes *meshes) {
    mesh_free(&meshes->joint);
    mesh_free(&meshes->limb);
    mesh_free(&meshes->trunk);
    mesh_free(&meshes->hut);
}

static void add_part(Scene *scene, const Mesh *mesh, mat4s transform, Color tint) {
    Instance instance = instance_at(transform);
    instance.tint = tint;
    scene_add(scene, (Model){mesh, MATERIAL_LIT, NULL, false}, instance);
}

static void add_ball(const FigureMeshes *meshes, vec3s centre, float radius, Color tint,
                     Scene *scene) {
    add_part(scene, &meshes->joint, glms_scale_uni(glms_translate_make(centre), radius), tint);
}

// A figure is flat, so every capsule lies square to its `forward`.
static mat4s tube_transform(const Capsule *capsule, AimAxes axes, vec3s origin) {
    const vec3s along = glms_vec3_sub(capsule->to, capsule->from);
    const vec3s front = glms_vec3_scale(axes.forward, -capsule->radius);
    const vec3s across = glms_vec3_scale_as(glms_vec3_cross(along, front), capsule->radius);
    return transform_from_axes(glms_vec3_add(origin, capsule->from), across, along, front);
}

static void add_face(const FigureMeshes *meshes, const FigurePose *pose, vec3s head, Scene *scene) {
    const float radius = pose->capsules[0].radius;
    const vec3s front = vector_step(head, pose->axes.forward, -0.82F * radius);
    for (int32_t side = -1; side <= 1; side += 2) {
        const vec3s eye = vector_step(front, pose->axes.right, 0.36F * (float)side * radius);
        add_ball(meshes, vector_step(eye, pose->axes.up, 0.12F * radius), 0.15F * radius,
                 COLOR_NIGHT, scene);
    }
}

void figure_draw(const FigureMeshes *meshes, const FigurePose *pose, vec3s origin, Color color,
                 Scene *scene) {
    const vec3s head = glms_vec3_add(origin, pose->capsules[0].from);
    add_ball(meshes, head, pose->capsules[0].radius, color, scene);
    add_face(meshes, pose, head, scene);
    for (size_t i = 1; i < FIGURE_CAPSULES; i++) {
        const Capsule *capsule = &pose->capsules[i];
        const bool is_trunk = i == 1;
        const Color tint = is_trunk ? COLOR_CANVAS : LIMB_COLOR;
        add_part(scene, is_trunk ? &meshes->trunk : &meshes->limb,
                 tube_transform(capsule, pose->axes, origin), is_trunk ? COLOR_WHITE : tint);
        add_ball(meshes, glms_vec3_add(origin, capsule->from), capsule->radius, tint, scene);
        add_ball(meshes, glms_vec3_add(origin, capsule->to), capsule->radius, tint, scene);
    }
}

void figure_draw_screens(const FigureMeshes *meshes, const Drill *drill, Scene *scene) {
    for (int32_t i = 0; i < drill->screen_count; i++) {
        const Screen screen = cover_screen(drill, i);
        const AimAxes axes = screen.axes;
        scene_add(scene, (Model){&meshes->hut, MATERIAL_LIT, NULL, false},
                  instance_at(transform_from_axes(screen.centre, axes.right, axes.up,
                                                  glms_vec3_negate(axes.forward))));
        triangles_add_sprite(&scene->blended, SPRITE_SOFT_SPOT, BLEND_OVER,
                             vector(screen.centre.x, 0.01F, screen.centre.z),
                             glms_vec3_scale(axes.right, 0.9F * SCREEN_WIDTH),
                             glms_vec3_scale(axes.forward, -0.6F), color_fade(COLOR_BLACK, 0.6F));
    }
}
