// The static parts of the targets' mounts, built once for each level.
#include "../view.h"

#include "../../rules/room.h"
#include "../../rules/targets/motion.h"

#include "boardwalk/base/memory.h"

#define TRACK_WIDTH 0.1F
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

// A rail on the ceiling, as long as the target's travel, for its cords to hang from.
static void add_track(MeshPen pen, const TargetDef *def) {
    vec3s low = def->path[0];
    vec3s high = def->path[0];
    for (int32_t i = 1; i < def->path_length; i++) {
        low = glms_vec3_minv(low, def->path[i]);
        high = glms_vec3_maxv(high, def->path[i]);
    }
    const MeshPen overhead = pen_turned(
        pen_moved(pen, vector((low.x + high.x) / 2, ROOM_HEIGHT, low.z)), 90.0F, GLMS_XUP);
    const float length = high.x - low.x + 0.3F;
    mesh_board(pen_painted(overhead, paint_matte(color_shade(COLOR_WOOD, 0.6F))),
               (Rect){-length / 2, -TRACK_WIDTH / 2, length, TRACK_WIDTH}, 1, 1);
}

static void add_wheel_stand(MeshPen pen) {
    const float half = WHEEL_BOARD_HALF_WIDTH;
    const MeshPen front = pen_moved(pen, vector(0.0F, 0.0F, WHEEL_BOARD_Z));
    venue_add_waves(pen_painted(front, paint_matte(color_shade(COLOR_SEA, 1.35F))), 2.0F * half,
                    WHEEL_BOARD_HEIGHT + 0.05F, 5);
    add_post(pen, wheel_stand());
}

static void add_duck_pond(MeshPen pen) {
    const float width = 2.0F * ROOM_HALF_WIDTH + 0.28F;
    const MeshPen near = pen_moved(pen, vector(0.0F, 0.0F, DUCKS_Z + WAVES_GAP + WAVES_THICKNESS));
    const MeshPen far = pen_moved(pen, vector(0.0F, 0.0F, DUCKS_Z - WAVES_GAP));
    venue_add_waves(pen_painted(near, paint_matte(POND_BLUE)), width, WAVES_HEIGHT + 0.1F, 14);
    venue_add_waves(pen_painted(far, paint_matte(color_shade(POND_BLUE, 0.8F))), width,
                    WAVES_HEIGHT + 0.12F, 15);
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
    const Layout *layout = gallery_layout(gallery);
    mesh_free(mesh);
    mesh->extra_cuts = (int32_t)venue->quality;
    const MeshPen pen = pen_for(mesh);
    for (int32_t i = 0; i < layout->target_count; i++) {
        const TargetDef *def = &layout->targets[i];
        if (def->mount == MOUNT_POST) {
            add_post(pen, target_support(def, target_disc(gallery, i, 0.0)));
        } else if (def->mount == MOUNT_CORDS && venue->quality != QUALITY_LOW) {
            add_track(pen, def);
        } else if (def->mount == MOUNT_BARREL) {
            add_barrel(pen, def->path[0]);
        }
    }
    if (layout_count(layout, MOUNT_WAVES) > 0) {
        add_duck_pond(pen);
    }
    if (layout_count(layout, MOUNT_WHEEL) > 0) {
        add_wheel_stand(pen);
    }
    venue_bake(venue, mesh);
}
