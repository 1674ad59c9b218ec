#include "first_release.h"

#include "stage_links.h"
#include "tuning_file.h"

#include <stdlib.h>

// What that release had fixed in its code. Sums are left as sums, so that they round as they did.
#define OLD_LIMIT 12.0F
#define WHEEL_HUB vector(0.0F, 1.2F, -0.3F)
#define WHEEL_RADIUS 0.85F
#define DUCKS_Z (-0.55F)
#define DUCKS_REACH 3.7F
#define WAVES_HEIGHT 0.68F
#define WAVES_GAP 0.34F
#define BOARD_THICKNESS 0.08F

enum {
    MAX_LAYOUTS = 8,
    MAX_PILLARS = 5,
    MAX_OLD_LEVELS = 8,
    MAX_OLD_PLACES = 16,
    MAX_OLD_PATH = 8,
};

typedef enum Mount {
    MOUNT_POST,
    MOUNT_CORDS,
    MOUNT_WHEEL,
    MOUNT_WAVES,
    MOUNT_BARREL,
    MOUNT_SHIELD,
    MOUNT_COUNT,
} Mount;

static const char *const MOUNTS[MOUNT_COUNT + 1] = {"post",   "cords",  "wheel", "waves",
                                                    "barrel", "shield", NULL};

static const Room HALL = {
    .bounds = {{{-4.0F, 0.0F, -6.0F}}, {{4.0F, 6.0F, 6.0F}}},
    .has_walls = true,
    .has_floor = true,
    .start = {{0.0F, 1.7F, 4.4F}},
    .solids = {{{{-4.0F, 0.0F, 1.7F}}, {{4.0F, 0.85F, 2.2F}}}},
    .solid_count = 1,
};

typedef struct OldContent {
    GunDef gun;
    float rearm_seconds;
    float wheel_seconds;
    Stage layouts[MAX_LAYOUTS]; // Only their names, sets and props.
    int32_t layout_count;
    PropDef pillars[MAX_PILLARS];
    int32_t pillar_count;
} OldContent;

static void add_prop(Stage *stage, PropDef prop) {
    if (stage->prop_count < MAX_PROPS) {
        stage->props[stage->prop_count++] = prop;
    }
}

static PropDef waves(float half_width, float height, float far_z, float near_z) {
    return (PropDef){
        .kind = PROP_KIND_WAVES,
        .block = {vector(-half_width, 0.0F, far_z), vector(half_width, height, near_z)}};
}

static void read_lap(Archive *archive, Motion *motion, MotionKind kind) {
    motion->kind = kind;
    archive_float(archive, "lap_seconds", &motion->seconds, 3.0F, 60.0F);
}

// One point is where it stands, and more are a loop.
static void read_path(Archive *archive, TargetSet *set, int32_t most) {
    Motion loop = {0};
    archive_float(archive, "facing_degrees", &set->facing_degrees, -60.0F, 60.0F);
    archive_open_list(archive, "path", &loop.path_length, 1, most);
    for (int32_t i = 0; i < loop.path_length; i++) {
        archive_vector(archive, NULL, &loop.path[i], OLD_LIMIT);
    }
    archive_close(archive);
    if (loop.path_length > 1) {
        set->motion = loop;
        read_lap(archive, &set->motion, MOTION_LOOP);
    } else {
        set->formation.at = loop.path[0];
    }
}

static void read_shield(Archive *archive, TargetSet *set) {
    archive_open(archive, "shield");
    archive_vector(archive, "centre", &set->shield.centre, OLD_LIMIT);
    archive_float(archive, "radius", &set->shield.radius, 0.15F, 1.5F);
    archive_float(archive, "facing_degrees", &set->shield.facing_degrees, -60.0F, 0.0F);
    archive_close(archive);
    set->formation.either_side = true;
    set->is_optional = true;
}

static Mount read_target(Archive *archive, const OldContent *old, TargetSet *set) {
    static const Support SUPPORTS[MOUNT_COUNT] = {SUPPORT_POST,  SUPPORT_CORD,  SUPPORT_SPOKE,
                                                  SUPPORT_STICK, SUPPORT_STICK, SUPPORT_CORD};
    static const char *const LOOKS[MOUNT_COUNT] = {"bullseye", "bullseye",   "bullseye",
                                                   "duck",     "pufferfish", "gold"};
    archive_open(archive, NULL);
    const Mount mount = (Mount)archive_choice(archive, "mount", 0, MOUNTS);
    *set = (TargetSet){.has_facing = true,
                       .support = SUPPORTS[mount],
                       .count = 1,
                       .sway_seconds = 3.0F,
                       .effect = {.hits = 1, .release_count = 1},
                       .decoy_look = "bomb"};
    text_format(set->look, sizeof set->look, "%s", LOOKS[mount]);
    archive_float(archive, "radius", &set->radius, 0.15F, 1.5F);
    if (mount == MOUNT_WHEEL) {
        set->formation.at = WHEEL_HUB;
        set->motion = (Motion){MOTION_ORBIT, .seconds = old->wheel_seconds, .reach = WHEEL_RADIUS};
        archive_float(archive, "wheel_degrees", &set->motion.degrees, 0.0F, 360.0F);
    } else if (mount == MOUNT_WAVES) {
        set->formation.at = vector(0.0F, WAVES_HEIGHT + BALL_RADIUS, DUCKS_Z);
        set->motion.reach = DUCKS_REACH;
        archive_float(archive, "lap_share", &set->motion.phase, 0.0F, 1.0F);
        read_lap(archive, &set->motion, MOTION_SWIM);
    } else {
        read_path(archive, set, mount == MOUNT_CORDS ? MAX_OLD_PATH : 1);
    }
    if (mount == MOUNT_BARREL) {
        read_lap(archive, &set->motion, MOTION_POP_UP);
    } else if (mount == MOUNT_SHIELD) {
        read_shield(archive, set);
    }
    archive_close(archive);
    return mount;
}

// Each target's group is named after its mount.
static void read_targets(Archive *archive, const char *name, const OldContent *old, Stage *stage,
                         int32_t most) {
    bool has_mount[MOUNT_COUNT] = {false};
    archive_open_list(archive, name, &stage->set_count, 1, most);
    for (TargetSet *set = stage->sets; set < stage->sets + stage->set_count; set++) {
        const Mount mount = read_target(archive, old, set);
        text_format(set->group.name, sizeof set->group.name, "%s", MOUNTS[mount]);
        has_mount[mount] = true;
        if (mount == MOUNT_BARREL) {
            add_prop(stage, (PropDef){.kind = PROP_KIND_BARREL, .to = set->formation.at});
        }
    }
    archive_close(archive);
    if (has_mount[MOUNT_WHEEL]) {
        const vec3s hub = vector_step(WHEEL_HUB, GLMS_ZUP, -ROD_SETBACK);
        add_prop(stage, (PropDef){PROP_KIND_POST, .from = vector(0.0F, 0.0F, hub.z), .to = hub});
        add_prop(stage, waves(1.2F, 0.55F, 0.1F - BOARD_THICKNESS, 0.1F));
    }
    if (has_mount[MOUNT_WAVES]) {
        const float near_z = DUCKS_Z + WAVES_GAP;
        const float far_z = DUCKS_Z - WAVES_GAP - BOARD_THICKNESS;
        add_prop(stage, waves(HALL.bounds.high.x, WAVES_HEIGHT, near_z, near_z + BOARD_THICKNESS));
        add_prop(stage, waves(HALL.bounds.high.x, WAVES_HEIGHT, far_z, far_z + BOARD_THICKNESS));
    }
}

static void read_tuning(Archive *archive, OldContent *old, Tuning *tuning) {
    archive_open(archive, "tuning");
    tuning_sync(archive, tuning);
    old->gun = (GunDef){.ball_count = 10, .ball_mass = 0.25F, .overheat_seconds = 2.0F};
    gun_def_sync_basics(archive, &old->gun);
    archive_float(archive, "rearm_seconds", &old->rearm_seconds, 0.1F, 10.0F);
    archive_float(archive, "wheel_lap_seconds", &old->wheel_seconds, 3.0F, 60.0F);
    archive_close(archive);
}

static void read_layouts_and_pillars(Archive *archive, OldContent *old) {
    archive_open_list(archive, "layouts", &old->layout_count, 1, MAX_LAYOUTS);
    for (Stage *layout = old->layouts; layout < old->layouts + old->layout_count; layout++) {
        archive_open(archive, NULL);
        archive_text(archive, "name", layout->name, sizeof layout->name);
        read_targets(archive, "targets", old, layout, MAX_NUMBER);
        archive_close(archive);
    }
    archive_close(archive);
    archive_open_list(archive, "pillars", &old->pillar_count, 0, MAX_PILLARS);
    for (PropDef *pillar = old->pillars; pillar < old->pillars + old->pillar_count; pillar++) {
        pillar->kind = PROP_KIND_PILLAR;
        archive_open(archive, NULL);
        archive_float(archive, "radius", &pillar->radius, 0.1F, 1.0F);
        archive_vector(archive, "from", &pillar->from, OLD_LIMIT);
        archive_vector(archive, "to", &pillar->to, OLD_LIMIT);
        archive_float(archive, "sets_off_seconds", &pillar->start_seconds, 0.0F, 60.0F);
        archive_float(archive, "travel_seconds", &pillar->travel_seconds, 2.0F, 60.0F);
        archive_close(archive);
    }
    archive_close(archive);
}

static void read_common(Archive *archive, const OldContent *old, Stage *stage) {
    archive_text(archive, "name", stage->name, sizeof stage->name);
    archive_text(archive, "objective", stage->hint, sizeof stage->hint);
    archive_int(archive, "seconds", &stage->seconds, 1, (int32_t)MAX_STAGE_SECONDS);
    stage->room = HALL;
    stage->gun_id = GUN_CLASSIC;
    stage->gun = old->gun;
    stage->pitch_degrees = 6.0F;
    stage->walks = true;
}

static void read_level(Archive *archive, const OldContent *old, Stage *stage) {
    enum {
        ANY_ORDER,
        IN_ORDER,
        FOR_SCORE
    };
    static const char *const GOALS[] = {"any_order", "in_order", "score", NULL};
    const char *layouts[MAX_LAYOUTS + 1] = {NULL};
    for (int32_t i = 0; i < old->layout_count; i++) {
        layouts[i] = old->layouts[i].name;
    }
    bool has_pillars = false;
    archive_open(archive, NULL);
    *stage = old->layouts[archive_choice(archive, "layout", 0, layouts)];
    read_common(archive, old, stage);
    const uint32_t goal = archive_choice(archive, "goal", 0, GOALS);
    archive_bool(archive, "pillars", &has_pillars);
    archive_bool(archive, "clock_waits_for_hit", &stage->clock_waits_for_hit);
    int32_t *medals = stage->medal_points;
    archive_int(archive, "silver_points", &medals[MEDAL_SILVER], 1, MAX_MEDAL_POINTS);
    archive_int(archive, "gold_points", &medals[MEDAL_GOLD], medals[MEDAL_SILVER],
                MAX_MEDAL_POINTS);
    stage->goal = goal == FOR_SCORE ? GOAL_SCORE : GOAL_CLEAR;
    stage->penalty.points = 100;
    stage->shuffles = true;
    for (TargetSet *set = stage->sets; set < stage->sets + stage->set_count; set++) {
        set->group = (Group){0};
        set->effect.kind = goal == IN_ORDER ? EFFECT_ORDER : EFFECT_SCORE;
        set->timing.rearm = goal == FOR_SCORE ? old->rearm_seconds : 0.0F;
    }
    for (int32_t i = 0; i < old->pillar_count && has_pillars; i++) {
        add_prop(stage, old->pillars[i]);
    }
    stage_link(archive, stage);
    archive_close(archive);
}

static void read_endless(Archive *archive, const OldContent *old, Endless *endless) {
    Stage *stage = &endless->stage;
    Effect plain = {.hits = 1, .release_count = 1};
    Effect gold = plain;
    archive_open(archive, "endless");
    text_format(stage->id, sizeof stage->id, "endless");
    read_common(archive, old, stage);
    endless_sync_ramp(archive, endless);
    archive_float(archive, "hit_seconds", &plain.seconds, 0.0F, 10.0F);
    archive_float(archive, "gold_seconds", &gold.seconds, 0.0F, 10.0F);
    archive_float(archive, "bomb_seconds", &stage->penalty.seconds, 0.0F, 10.0F);
    archive_int(archive, "gold_points", &gold.points, 0, MAX_TARGET_POINTS);
    read_targets(archive, "places", old, stage, MAX_OLD_PLACES);
    for (TargetSet *set = stage->sets; set < stage->sets + stage->set_count; set++) {
        set->effect = set_has_shield(set) ? gold : plain;
    }
    stage_link(archive, stage);
    endless->pool_count = MOUNT_COUNT;
    for (Mount mount = 0; mount < MOUNT_COUNT; mount++) {
        Pool *pool = &endless->pools[mount];
        text_format(pool->group.name, sizeof pool->group.name, "%s", MOUNTS[mount]);
        pool->group.sets = stage_sets_named(stage, MOUNTS[mount]);
        pool->moves_together = mount == MOUNT_WHEEL || mount == MOUNT_WAVES;
    }
    endless_sync_rounds(archive, endless);
    archive_close(archive);
}

void first_release_read_content(Archive *archive, GalleryContent *content) {
    OldContent *old = memory_new(sizeof *old);
    read_tuning(archive, old, &content->tuning);
    read_layouts_and_pillars(archive, old);
    archive_open_list(archive, "levels", &content->level_count, TOUR_LEVELS, MAX_OLD_LEVELS);
    for (int32_t i = 0; i < content->level_count; i++) {
        read_level(archive, old, &content->levels[i]);
        text_format(content->levels[i].id, sizeof content->levels[i].id, "level-%d", i + 1);
    }
    archive_close(archive);
    content->has_endless = true;
    read_endless(archive, old, &content->endless);
    free(old);
}
