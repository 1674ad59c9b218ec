#include "hall.h"

#include "../rules/course.h"

#include "boardwalk/core/memory.h"

#define TRACK_WIDTH 0.1F

static void add_post(Pen pen, Rod rod) {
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
static void add_track(Pen pen, const TargetPlan *plan) {
    vec3s low = plan->path[0];
    vec3s high = plan->path[0];
    for (int32_t i = 1; i < plan->path_length; i++) {
        low = glms_vec3_minv(low, plan->path[i]);
        high = glms_vec3_maxv(high, plan->path[i]);
    }
    const Pen overhead = pen_turned(
        pen_moved(pen, vector((low.x + high.x) / 2, ROOM_HEIGHT, low.z)), 90.0F, GLMS_XUP);
    const float length = high.x - low.x + 0.3F;
    hall_add_board(pen_painted(overhead, paint_matte(color_shade(COLOR_WOOD, 0.6F))),
                   (Rect){-length / 2, -TRACK_WIDTH / 2, length, TRACK_WIDTH}, 1, 1);
}

static void add_wheel_stand(Pen pen) {
    const float half = WHEEL_BOARD_HALF_WIDTH;
    const Pen front = pen_moved(pen, vector(0.0F, 0.0F, WHEEL_BOARD_Z));
    hall_add_waves(pen_painted(front, paint_matte(color_shade(COLOR_SEA, 1.35F))), 2.0F * half,
                   WHEEL_BOARD_HEIGHT + 0.05F, 5);

    add_post(pen, course_wheel_stand());
}

void hall_build_rigging(const Hall *hall, const Layout *layout, Mesh *mesh) {
    mesh_free(mesh);
    mesh->extra_cuts = hall->fittings.extra_cuts;
    const Pen pen = pen_for(mesh);
    for (const TargetPlan *plan = layout->targets; plan < layout->targets + layout->target_count;
         plan++) {
        if (plan->mount == MOUNT_POST) {
            add_post(pen, course_support(plan, course_disc(plan, plan->path[0])));
        } else if (plan->mount == MOUNT_CORDS) {
            add_track(pen, plan);
        }
    }
    if (course_has_wheel(layout)) {
        add_wheel_stand(pen);
    }
    hall_bake(hall, mesh);
}
