#include "content.h"

#include "boardwalk/sim/rules.h"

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

static void sync_layout(Archive *archive, Layout *layout) {
    archive_open(archive, NULL);
    archive_text(archive, "name", layout->name, sizeof layout->name);
    layout_sync_targets(archive, "targets", layout, MAX_NUMBER);
    for (int32_t i = 0; i < layout->target_count; i++) {
        const Mount mount = layout->targets[i].mount;
        archive_require(archive, !mount_pops_up(mount) && mount != MOUNT_SHIELD,
                        "has a mount that only Endless may use");
    }
    archive_close(archive);
}

static void sync_pillar(Archive *archive, PillarDef *pillar) {
    archive_open(archive, NULL);
    archive_float(archive, "radius", &pillar->radius, 0.1F, 1.0F);
    archive_vector(archive, "from", &pillar->from, POSITION_LIMIT);
    archive_vector(archive, "to", &pillar->to, POSITION_LIMIT);
    archive_float(archive, "sets_off_seconds", &pillar->sets_off_seconds, 0.0F, 60.0F);
    archive_float(archive, "travel_seconds", &pillar->travel_seconds, 2.0F, 60.0F);
    archive_close(archive);
}

static void sync_level_header(Archive *archive, Level *level) {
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
    sync_level_header(archive, level);
    level->layout = (int32_t)archive_choice(archive, "layout", (uint32_t)level->layout, layouts);
    level->goal = (Goal)archive_choice(archive, "goal", level->goal, GOALS);
    archive_bool(archive, "pillars", &level->pillars);
    archive_bool(archive, "clock_waits_for_hit", &level->clock_waits_for_hit);
    archive_int(archive, "silver_points", &level->silver_points, 1, MAX_PRIZE_POINTS);
    archive_int(archive, "gold_points", &level->gold_points, level->silver_points,
                MAX_PRIZE_POINTS);
    archive_close(archive);
}

static void sync_round_def(Archive *archive, const Layout *layout, RoundDef *def) {
    int32_t targets = 0;
    archive_open(archive, NULL);
    archive_text(archive, "name", def->name, sizeof def->name);
    archive_text(archive, "hint", def->hint, sizeof def->hint);
    for (Mount mount = 0; mount < MOUNT_COUNT; mount++) {
        const int32_t most = layout_count(layout, mount);
        if (most > 0) {
            archive_int(archive, MOUNT_NAMES[mount], &def->counts[mount], 0, most);
        }
        targets += mount == MOUNT_SHIELD ? 0 : def->counts[mount];
    }
    archive_int(archive, "bombs", &def->bombs, 0, MAX_TARGETS);
    archive_require(archive, def->bombs < targets, "leaves nothing that must be hit");
    archive_close(archive);
}

static void sync_endless(Archive *archive, Endless *endless) {
    archive_open(archive, "endless");
    sync_level_header(archive, &endless->level);
    archive_int(archive, "last_round", &endless->last_round, 2, 100);
    archive_float(archive, "first_pace", &endless->speed.first, 0.25F, 4.0F);
    archive_float(archive, "last_pace", &endless->speed.last, 0.25F, 4.0F);
    archive_float(archive, "first_size", &endless->size.first, 0.4F, 1.0F);
    archive_float(archive, "last_size", &endless->size.last, 0.4F, 1.0F);
    archive_float(archive, "hit_seconds", &endless->hit_seconds, 0.0F, 10.0F);
    archive_float(archive, "gold_seconds", &endless->gold_seconds, 0.0F, 10.0F);
    archive_float(archive, "bomb_seconds", &endless->bomb_seconds, 0.0F, 10.0F);
    archive_int(archive, "gold_points", &endless->gold_points, 0, 10000);
    archive_int(archive, "silver_round", &endless->silver_round, 1, MAX_ROUND);
    archive_int(archive, "gold_round", &endless->gold_round, endless->silver_round, MAX_ROUND);

    layout_sync_targets(archive, "places", &endless->layout, MAX_TARGETS);
    archive_require(archive, layout_count(&endless->layout, MOUNT_SHIELD) <= 1,
                    "has more than one shield");
    archive_open_list(archive, "rounds", &endless->round_def_count, 2, MAX_ROUND_DEFS);
    for (int32_t i = 0; i < endless->round_def_count; i++) {
        sync_round_def(archive, &endless->layout, &endless->round_defs[i]);
    }
    archive_close(archive);
    archive_int(archive, "shuffled_rounds", &endless->shuffled_count, 2, endless->round_def_count);
    archive_close(archive);
}

void gallery_content_sync(Archive *archive, void *saved) {
    GalleryContent *content = saved;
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
