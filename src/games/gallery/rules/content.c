#include "content.h"

#include "boardwalk/core/rules.h"

#define PLACE_LIMIT 12.0F

enum {
    MAX_PRIZE_POINTS = 1000000,
};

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

static void sync_target(Archive *archive, TargetPlan *target) {
    static const char *const MOUNTS[] = {"post", "cords", "wheel", NULL};
    archive_open(archive, NULL);
    target->mount = (Mount)archive_choice(archive, "mount", target->mount, MOUNTS);
    archive_float(archive, "radius", &target->radius, 0.15F, 1.5F);
    if (target->mount == MOUNT_WHEEL) {
        archive_float(archive, "wheel_degrees", &target->wheel_degrees, 0.0F, 360.0F);
    } else {
        archive_float(archive, "facing_degrees", &target->facing_degrees, -60.0F, 60.0F);
        archive_open_list(archive, "path", &target->path_length, 1,
                          target->mount == MOUNT_POST ? 1 : MAX_PATH_POINTS);
        for (int32_t i = 0; i < target->path_length; i++) {
            archive_vector(archive, NULL, &target->path[i], PLACE_LIMIT);
        }
        archive_close(archive);
    }
    if (target->path_length > 1) {
        archive_float(archive, "lap_seconds", &target->lap_seconds, 3.0F, 60.0F);
    }
    archive_close(archive);
}

static void sync_layout(Archive *archive, Layout *layout) {
    archive_open(archive, NULL);
    archive_text(archive, "name", layout->name, sizeof layout->name);
    archive_open_list(archive, "targets", &layout->target_count, 1, MAX_TARGETS);
    for (int32_t i = 0; i < layout->target_count; i++) {
        sync_target(archive, &layout->targets[i]);
    }
    archive_close(archive);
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

static void sync_level(Archive *archive, const GalleryContent *content, Level *level) {
    static const char *const GOALS[] = {"any_order", "in_order", "score", NULL};
    const char *layouts[MAX_LAYOUTS + 1] = {NULL};
    for (int32_t i = 0; i < content->layout_count; i++) {
        layouts[i] = content->layouts[i].name;
    }
    archive_open(archive, NULL);
    archive_text(archive, "name", level->name, sizeof level->name);
    archive_text(archive, "objective", level->objective, sizeof level->objective);
    level->layout = (int32_t)archive_choice(archive, "layout", (uint32_t)level->layout, layouts);
    level->goal = (Goal)archive_choice(archive, "goal", level->goal, GOALS);
    archive_bool(archive, "pillars", &level->pillars);
    archive_bool(archive, "clock_waits_for_hit", &level->clock_waits_for_hit);
    archive_int(archive, "seconds", &level->seconds, 1, 600);
    archive_int(archive, "silver_points", &level->silver_points, 1, MAX_PRIZE_POINTS);
    archive_int(archive, "gold_points", &level->gold_points, level->silver_points,
                MAX_PRIZE_POINTS);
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
}
