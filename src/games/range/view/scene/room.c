#include "room.h"

#include "../../rules/world/figure.h"
#include "../../rules/world/walker.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/scene/bake.h"

#include <string.h>

#define DECK_EYE_HEIGHT 4.6F
#define FIGURES_TO_WALL 2.5F
#define CORNER_REACH 2.2F
#define CORNER_SHADE 0.4F
#define LAMP_POWER 3.5F
#define LAMP_LIGHT vector(0.4F, 0.33F, 0.2F)
#define ROOM_LIGHT vector(0.7F, 0.72F, 0.78F)
#define LAMP_GLOW COLOR_RGB(0xFFE0A0)

enum {
    FEWEST_END_BAYS = 4,
    // A side wall has windows only where the built-in drills' balls do not cross it.
    PLAIN_SIDE_BAYS = 2,
};

static RoomPlan plan_for(const Drill *drill, Color wall) {
    if (!drill_has_figures(drill)) {
        return (RoomPlan){wall,
                          DECK_EYE_HEIGHT,
                          .height = 11.0F,
                          .front_z = -13.0F,
                          .end_bays = FEWEST_END_BAYS,
                          .side_bays = 5};
    }
    const float distance = drill->figure.distance;
    // Behind screens, a figure may stand outside its field.
    const float degrees = drill->width / 2.0F + (drill->screen_count > 0 ? 25.0F : 0.0F);
    const float reach = distance * sinf(glm_rad(degrees)) + FIGURES_TO_WALL;
    const float depth = distance + FIGURES_TO_WALL;
    return (RoomPlan){wall,
                      EYE_HEIGHT,
                      .height = 7.4F,
                      .front_z = -depth,
                      .end_bays = int_max((int32_t)ceilf(2.0F * reach / BAY), FEWEST_END_BAYS),
                      .side_bays = (int32_t)ceilf(depth / BAY) + 1,
                      .figure_distance = distance,
                      .pen = drill_walks(drill) ? walker_reach(drill) : GLMS_VEC3_ZERO};
}

vec3s range_room_origin(const Drill *drill) {
    return vector(0.0F, drill_has_figures(drill) ? EYE_HEIGHT : DECK_EYE_HEIGHT, 0.0F);
}

static float half_width(const RoomPlan *plan) {
    return BAY * (float)plan->end_bays / 2.0F;
}

static float rear_z(const RoomPlan *plan) {
    return plan->front_z + BAY * (float)plan->side_bays;
}

static MeshPen floor_pen(MeshPen pen, float height) {
    return pen_turned(pen_moved(pen, vector(0.0F, height, 0.0F)), -90.0F, GLMS_XUP);
}

static void add_floor_and_ceiling(const RoomPlan *plan, MeshPen pen) {
    const float half = half_width(plan);
    const float depth = rear_z(plan) - plan->front_z;
    const Color timber = color_shade(color_mix(plan->wall, COLOR_WOOD, 0.72F), 0.8F);
    const MeshPen ceiling =
        pen_turned(pen_moved(pen, vector(0.0F, plan->height, 0.0F)), 90.0F, GLMS_XUP);
    mesh_board(pen_painted(floor_pen(pen, 0.0F), paint_planks(timber)),
               (Rect){-half, -rear_z(plan), 2.0F * half, depth}, plan->end_bays, plan->side_bays);
    mesh_board(pen_painted(ceiling, paint_planks(color_shade(plan->wall, 0.55F))),
               (Rect){-half, plan->front_z, 2.0F * half, depth}, plan->end_bays, plan->side_bays);
    for (int32_t beam = 1; beam < plan->side_bays; beam++) {
        mesh_board(pen_painted(ceiling, paint_matte(color_shade(timber, 0.9F))),
                   (Rect){-half, plan->front_z + (float)beam * BAY - 0.25F, 2.0F * half, 0.5F},
                   plan->end_bays, 1);
    }
}

// The mat or the deck under the player's feet, which shows how far they may walk.
static void add_stand(const RoomPlan *plan, MeshPen pen) {
    const MeshPen level = floor_pen(pen, plan->eye_height - EYE_HEIGHT);
    const MeshPen rim = pen_painted(level, paint_matte(color_shade(COLOR_BRASS, 0.8F)));
    const MeshPen mat = pen_painted(level, paint_matte(plan->wall));
    if (plan->pen.x == 0.0F) {
        mesh_disc(rim, 1.1F, 48);
        mesh_disc(mat, 1.04F, 48);
        return;
    }
    const Rect area = rect_around(0.0F, 0.0F, 2.0F * plan->pen.x + 0.8F, 2.0F * plan->pen.z + 4.0F);
    mesh_board(rim, rect_inset(area, -0.06F), 2, 2);
    mesh_board(mat, area, 2, 2);
}

static float openness(const RoomPlan *plan, const Vertex *vertex) {
    const vec3s at = vertex->position;
    const vec3s gaps = vector(half_width(plan) - fabsf(at.x), fminf(at.y, plan->height - at.y),
                              fminf(at.z - plan->front_z, rear_z(plan) - at.z));
    const float open = bake_openness(vertex->normal, gaps, CORNER_REACH, CORNER_SHADE);
    // The side walls are dimmer, which draws the corners and leads the eye to the front.
    return open * (1.0F - 0.3F * fabsf(vertex->normal.x));
}

// It levels off at 1, so that a pale wall does not burn out.
static float lamplight(const RangeRoom *room, vec3s place) {
    float sum = 0.0F;
    for (size_t i = 0; i < room->lamp_count; i++) {
        sum += LAMP_POWER / (1.0F + glms_vec3_distance2(room->lamps[i], place));
    }
    return 1.0F - expf(-sum);
}

static Exposure exposure_of(const void *context, const Vertex *vertex) {
    const RangeRoom *room = context;
    return (Exposure){vector_step(ROOM_LIGHT, LAMP_LIGHT, lamplight(room, vertex->position)),
                      openness(&room->plan, vertex)};
}

static MeshPen wall_pen(MeshPen pen, float x, float z, float degrees) {
    return pen_turned(pen_moved(pen, vector(x, 0.0F, z)), degrees, GLMS_YUP);
}

static void build(RangeRoom *room) {
    const RoomPlan *plan = &room->plan;
    const MeshPen pen = pen_for(&room->mesh);
    const float middle_z = (plan->front_z + rear_z(plan)) / 2.0F;
    const float half = half_width(plan);
    const int32_t ends = plan->end_bays;
    const int32_t sides = plan->side_bays;
    // Windows are above the heads of figures.
    const bool is_all_windows = plan->figure_distance > 0.0F;
    const int32_t plain = is_all_windows ? 0 : PLAIN_SIDE_BAYS;
    add_floor_and_ceiling(plan, pen);
    range_room_add_wall(room, wall_pen(pen, -half, middle_z, 90.0F), sides, 0, sides - plain);
    range_room_add_wall(room, wall_pen(pen, half, middle_z, -90.0F), sides, plain, sides);
    range_room_add_wall(room, wall_pen(pen, 0.0F, rear_z(plan), 180.0F), ends, 0, ends);
    range_room_add_wall(room, wall_pen(pen, 0.0F, plan->front_z, 0.0F), ends, 0,
                        is_all_windows ? ends : 0);
    add_stand(plan, pen);
    bake_light(&room->mesh, exposure_of, room);
}

static bool plans_match(const RoomPlan *first, const RoomPlan *second) {
    return memcmp(&first->wall, &second->wall, sizeof(Color)) == 0 &&
           first->end_bays == second->end_bays &&
           first->figure_distance == second->figure_distance && first->pen.x == second->pen.x;
}

void range_room_update(RangeRoom *room, const Drill *drill, Color wall) {
    const RoomPlan plan = plan_for(drill, wall);
    if (!plans_match(&plan, &room->plan)) {
        const int32_t extra_cuts = room->mesh.extra_cuts;
        mesh_free(&room->mesh);
        *room = (RangeRoom){.mesh.extra_cuts = extra_cuts, .plan = plan};
        build(room);
    }
}

void range_room_draw(const RangeRoom *room, const Image *grain, Scene *scene) {
    scene->background = room->plan.wall;
    scene->surround = (Model){&room->mesh, MATERIAL_BAKED, grain, false};
    for (size_t i = 0; i < room->lamp_count; i++) {
        scene_add_billboard(scene, SPRITE_SOFT_SPOT, BLEND_ADD, room->lamps[i], 0.45F,
                            color_fade(LAMP_GLOW, 0.6F));
    }
}
