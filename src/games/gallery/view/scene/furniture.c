// The static parts of the targets' mounts, built once for each level.
#include "../view.h"

#include "../../rules/targets/pose.h"

#include "boardwalk/base/memory.h"

#define POND_BLUE COLOR_RGB(0x38C2F5)

enum {
    BARREL_STAVES = 10,
};

static void add_post(MeshPen pen, Rod rod) {
    const vec2s foot[] = {{{0.2F, 0.0F}}, {{ROD_RADIUS, 0.1F}}};
    const int32_t bands = (int32_t)(rod.to.y / 0.25F) + 1;
    mesh_lathe(pen_painted(pen_moved(pen, rod.from), paint_gloss(COLOR_BRASS)), foot,
               COUNT_OF(foot), 8);
    for (int32_t i = 0; i < bands; i++) {
        const Paint paint = paint_gloss(i % 2 == 0 ? COLOR_CANVAS : COLOR_STRIPE);
        const vec3s from = vector_between(rod.from, rod.to, (float)i / (float)bands);
        const vec3s to = vector_between(rod.from, rod.to, (float)(i + 1) / (float)bands);
        mesh_tube(pen_painted(pen, paint), from, to, ROD_RADIUS, 4);
    }
    mesh_sphere(pen_painted(pen_moved(pen, rod.to), paint_gloss(COLOR_BRASS)), 1.7F * ROD_RADIUS,
                6);
}

static float barrel_radius(float share_of_height) {
    return BARREL_RADIUS * (0.93F + 0.16F * sinf(GLM_PIf * share_of_height));
}

// Staves and hoops by turns, from the floor up, and the dark inside.
static void add_barrel(MeshPen pen, vec3s top) {
    const float joints[] = {0.0F, 0.16F, 0.24F, 0.5F, 0.56F, 0.8F, 0.87F, 1.0F};
    const Paint staves = paint_wood(color_shade(COLOR_WOOD, 1.35F));
    const Paint hoop = paint_gloss(color_mix(COLOR_NIGHT, COLOR_MIST, 0.2F));
    const MeshPen foot = pen_moved(pen, vector(top.x, 0.0F, top.z));
    for (size_t i = 0; i + 1 < COUNT_OF(joints); i++) {
        const vec2s band[] = {{{barrel_radius(joints[i]), top.y * joints[i]}},
                              {{barrel_radius(joints[i + 1]), top.y * joints[i + 1]}}};
        mesh_lathe(pen_painted(foot, i % 2 == 0 ? staves : hoop), band, COUNT_OF(band),
                   BARREL_STAVES);
    }
    const vec2s inside[] = {{{barrel_radius(1.0F), top.y}}, {{0.0F, top.y}}};
    mesh_lathe(pen_painted(foot, paint_matte(COLOR_NIGHT)), inside, COUNT_OF(inside),
               BARREL_STAVES);
}

void furniture_build(const Venue *venue, Gallery gallery, Mesh *mesh) {
    const Stage *stage = gallery_stage(gallery);
    mesh_free(mesh);
    mesh->extra_cuts = (int32_t)venue->quality;
    const MeshPen pen = pen_for(mesh);
    for (const PropDef *prop = stage->props; prop < stage->props + stage->prop_count; prop++) {
        const Block block = prop->block;
        if (prop->kind == PROP_KIND_POST) {
            add_post(pen, (Rod){prop->from, prop->to});
        } else if (prop->kind == PROP_KIND_BARREL) {
            add_barrel(pen, prop->to);
        } else if (prop_is_block(prop)) {
            const vec3s foot = vector((block.low.x + block.high.x) / 2, block.low.y, block.high.z);
            venue_add_waves(pen_painted(pen_moved(pen, foot), paint_matte(POND_BLUE)),
                            block.high.x - block.low.x, block.high.y - block.low.y + 0.1F, 14);
        }
    }
    venue_bake(venue, mesh);
}
