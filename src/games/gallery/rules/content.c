#include "content.h"

#include "boardwalk/sim/rules.h"

#define PLACE_LIMIT 12.0F

enum {
    MAX_PRIZE_POINTS = 1000000,
};

static const char *const MOUNT_NAMES[MOUNT_COUNT + 1] = {"post",   "cords",  "wheel", "waves",
                                                         "barrel", "shield", NULL};

int32_t ticks_in(float seconds) {
    return (int32_t)(seconds * (float)TICKS_PER_SECOND + 0.5F);
}

static void sync_tuning(Archive *archive, Tuning *tuning) {
    archive_open(archive, "tuning");
    archive_float(archive, "walk_speed", &tuning->walk_speed, 0.1F, 10.0F);
    // Any faster, and a ball could cross a target within one step of the physics.
    archive_float(archive, "launch_speed", &tuning->launch_speed, 10.0F, 24.0F);
    archive_float(archive, "gravity", &tuning->gravity, 0.0F, 10.0F);
    archive_float(archive, "air_drag", &tuning->air_drag, 0.0F, 0.5F);
    archive_float(archive, "rolling_drag", &tuning->rolling_drag, 0.0F, 20.0F);
    archive_float(archive, "room_restitution", &tuning->room_restitution, 0.0F, 0.9F);
    archive_float(archive, "prop_restitution", &tuning->prop_restitution, 0.0F, 0.9F);
    archive_float(archive, "bounce_grip", &tuning->bounce_grip, 0.0F, 1.0F);
    archive_float(archive, "click_gap_seconds", &tuning->click_gap_seconds, 0.05F, 2.0F);
    archive_float(archive, "repeat_delay_seconds", &tuning->repeat_delay_seconds, 0.05F, 2.0F);
    archive_float(archive, "repeat_gap_seconds", &tuning->repeat_gap_seconds, 0.05F, 2.0F);
    archive_float(archive, "ricochet_seconds", &tuning->ricochet_seconds, 0.0F, 2.0F);
    archive_float(archive, "rearm_seconds", &tuning->rearm_seconds, 0.1F, 10.0F);
    archive_float(archive, "wheel_lap_seconds", &tuning->wheel_lap_seconds, 3.0F, 60.0F);
    archive_int(archive, "outer_points", &tuning->ring_points[RING_OUTER], 0, 1000);
    archive_int(archive, "middle_points", &tuning->ring_points[RING_MIDDLE], 0, 1000);
    archive_int(archive, "bull_points", &tuning->ring_points[RING_BULL], 0, 1000);
    archive_int(archive, "hits_per_multiplier", &tuning->hits_per_multiplier, 1, 8);
    archive_int(archive, "max_multiplier", &tuning->max_multiplier, 1, 9);
    archive_int(archive, "accuracy_points", &tuning->accuracy_points, 0, 10000);
    archive_close(archive);
}

static void sync_path(Archive *archive, TargetPlan *target) {
    archive_float(archive, "facing_degrees", &target->facing_degrees, -60.0F, 60.0F);
    archive_open_list(archive, "path", &target->path_length, 1,
                      target->mount == MOUNT_CORDS ? MAX_PATH_POINTS : 1);
    for (int32_t i = 0; i < target->path_length; i++) {
        archive_vector(archive, NULL, &target->path[i], PLACE_LIMIT);
    }
    archive_close(archive);
}

static void sync_shield(Archive *archive, ShieldPlan *shield) {
    archive_open(archive, "shield");
    archive_vector(archive, "centre", &shield->centre, PLACE_LIMIT);
    archive_float(archive, "radius", &shield->radius, 0.15F, 1.5F);
    archive_float(archive, "facing_degrees", &shield->facing_degrees, -60.0F, 0.0F);
    archive_close(archive);
}

static void sync_target(Archive *archive, TargetPlan *target) {
    archive_open(archive, NULL);
    target->mount = (Mount)archive_choice(archive, "mount", target->mount, MOUNT_NAMES);
    archive_float(archive, "radius", &target->radius, 0.15F, 1.5F);
    if (target->mount == MOUNT_WHEEL) {
        archive_float(archive, "wheel_degrees", &target->wheel_degrees, 0.0F, 360.0F);
    } else if (target->mount == MOUNT_WAVES) {
        archive_float(archive, "lap_share", &target->lap_share, 0.0F, 1.0F);
    } else {
        sync_path(archive, target);
    }
    if (target->path_length > 1 || target->mount == MOUNT_WAVES || target->mount == MOUNT_BARREL) {
        archive_float(archive, "lap_seconds", &target->lap_seconds, 3.0F, 60.0F);
    }
    if (target->mount == MOUNT_SHIELD) {
        sync_shield(archive, &target->shield);
    }
    archive_close(archive);
}

static void sync_targets(Archive *archive, const char *name, Layout *layout, int32_t most) {
    archive_open_list(archive, name, &layout->target_count, 1, most);
    for (int32_t i = 0; i < layout->target_count; i++) {
        sync_target(archive, &layout->targets[i]);
    }
    archive_close(archive);
}

int32_t layout_count(const Layout *layout, Mount mount) {
    int32_t count = 0;
    for (int32_t i = 0; i < layout->target_count; i++) {
        count += layout->targets[i].mount == mount;
    }
    return count;
}

static void sync_layout(Archive *archive, Layout *layout) {
    archive_open(archive, NULL);
    archive_text(archive, "name", layout->name, sizeof layout->name);
    sync_targets(archive, "targets", layout, MAX_NUMBER);
    for (int32_t i = 0; i < layout->target_count; i++) {
        archive_require(archive, layout->targets[i].mount <= MOUNT_WHEEL,
                        "has a mount that only Endless may use");
    }
    archive_close(archive);
}

static void sync_pillar(Archive *archive, PillarPlan *pillar) {
    archive_open(archive, NULL);
    archive_float(archive, "radius", &pillar->radius, 0.1F, 1.0F);
    archive_vector(archive, "from", &pillar->from, PLACE_LIMIT);
    archive_vector(archive, "to", &pillar->to, PLACE_LIMIT);
    archive_float(archive, "sets_off_seconds", &pillar->sets_off_seconds, 0.0F, 60.0F);
    archive_float(archive, "travel_seconds", &pillar->travel_seconds, 2.0F, 60.0F);
    archive_close(archive);
}

static void sync_heading(Archive *archive, Level *level) {
    archive_text(archive, "name", level->name, sizeof level->name);
    archive_text(archive, "objective", level->objective, sizeof level->objective);
    archive_int(archive, "seconds", &level->seconds, 1, 600);
}

static void sync_level(Archive *archive, const GalleryContent *content, Level *level) {
    static const char *const GOALS[] = {"any_order", "in_order", "score", NULL};
    const char *layouts[MAX_LAYOUTS + 1] = {NULL};
    for (int32_t i = 0; i < content->layout_count; i++) {
        layouts[i] = content->layouts[i].name;
    }
    archive_open(archive, NULL);
    sync_heading(archive, level);
    level->layout = (int32_t)archive_choice(archive, "layout", (uint32_t)level->layout, layouts);
    level->goal = (Goal)archive_choice(archive, "goal", level->goal, GOALS);
    archive_bool(archive, "pillars", &level->pillars);
    archive_bool(archive, "clock_waits_for_hit", &level->clock_waits_for_hit);
    archive_int(archive, "silver_points", &level->silver_points, 1, MAX_PRIZE_POINTS);
    archive_int(archive, "gold_points", &level->gold_points, level->silver_points,
                MAX_PRIZE_POINTS);
    archive_close(archive);
}

static void sync_round_plan(Archive *archive, const Layout *places, RoundPlan *plan) {
    int32_t targets = 0;
    archive_open(archive, NULL);
    archive_text(archive, "name", plan->name, sizeof plan->name);
    archive_text(archive, "hint", plan->hint, sizeof plan->hint);
    for (Mount mount = 0; mount < MOUNT_COUNT; mount++) {
        const int32_t most = layout_count(places, mount);
        if (most > 0) {
            archive_int(archive, MOUNT_NAMES[mount], &plan->counts[mount], 0, most);
        }
        targets += mount == MOUNT_SHIELD ? 0 : plan->counts[mount];
    }
    archive_int(archive, "bombs", &plan->bombs, 0, MAX_TARGETS);
    archive_require(archive, plan->bombs < targets, "leaves nothing that must be hit");
    archive_close(archive);
}

static void sync_endless(Archive *archive, Endless *endless) {
    archive_open(archive, "endless");
    sync_heading(archive, &endless->level);
    archive_int(archive, "last_round", &endless->last_round, 2, 100);
    archive_float(archive, "first_pace", &endless->pace.first, 0.25F, 4.0F);
    archive_float(archive, "last_pace", &endless->pace.last, 0.25F, 4.0F);
    archive_float(archive, "first_size", &endless->size.first, 0.4F, 1.0F);
    archive_float(archive, "last_size", &endless->size.last, 0.4F, 1.0F);
    archive_float(archive, "hit_seconds", &endless->hit_seconds, 0.0F, 10.0F);
    archive_float(archive, "gold_seconds", &endless->gold_seconds, 0.0F, 10.0F);
    archive_float(archive, "bomb_seconds", &endless->bomb_seconds, 0.0F, 10.0F);
    archive_int(archive, "gold_points", &endless->gold_points, 0, 10000);
    archive_int(archive, "silver_round", &endless->silver_round, 1, MAX_ROUND);
    archive_int(archive, "gold_round", &endless->gold_round, endless->silver_round, MAX_ROUND);

    sync_targets(archive, "places", &endless->places, MAX_TARGETS);
    archive_require(archive, layout_count(&endless->places, MOUNT_SHIELD) <= 1,
                    "has more than one shield");
    archive_open_list(archive, "rounds", &endless->plan_count, 2, MAX_ROUND_PLANS);
    for (int32_t i = 0; i < endless->plan_count; i++) {
        sync_round_plan(archive, &endless->places, &endless->plans[i]);
    }
    archive_close(archive);
    archive_int(archive, "shuffled_rounds", &endless->shuffled_plans, 2, endless->plan_count);
    archive_close(archive);
}

void content_sync(Archive *archive, GalleryContent *content) {
    sync_tuning(archive, &content->tuning);

    archive_open_list(archive, "layouts", &content->layout_count, 1, MAX_LAYOUTS);
    for (int32_t i = 0; i < content->layout_count; i++) {
        sync_layout(archive, &content->layouts[i]);
    }
    archive_close(archive);

    archive_open_list(archive, "pillars", &content->pillar_count, 0, MAX_PILLARS);
    for (int32_t i = 0; i < content->pillar_count; i++) {
        sync_pillar(archive, &content->pillars[i]);
    }
    archive_close(archive);

    archive_open_list(archive, "levels", &content->level_count, MIN_LEVELS, MAX_LEVELS);
    for (int32_t i = 0; i < content->level_count; i++) {
        sync_level(archive, content, &content->levels[i]);
    }
    archive_close(archive);

    sync_endless(archive, &content->endless);
}
