#include "tuning_file.h"

#include "stage_links.h"

const char *const DIFFICULTY_IDS[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", NULL};

static void sync_factors(Archive *archive, Handicap *handicap) {
    archive_optional_float(archive, "speed", &handicap->speed, 1.0F, 0.25F, 4.0F);
    archive_optional_float(archive, "size", &handicap->size, 1.0F, 0.25F, 4.0F);
    archive_optional_float(archive, "ammo", &handicap->ammo, 1.0F, 0.25F, 4.0F);
}

static void sync_handicap(Archive *archive, const char *name, Handicap *handicap) {
    archive_open_optional(archive, name);
    sync_factors(archive, handicap);
    archive_close_optional(archive);
}

void tuning_sync_groups(Archive *archive, Tuning *tuning) {
    int32_t count = MAX_PLAYERS - MIN_PLAYERS + 1;
    archive_open_list(archive, "groups", &count, count, count);
    for (int32_t players = MIN_PLAYERS; players <= MAX_PLAYERS; players++) {
        archive_open(archive, NULL);
        sync_factors(archive, &tuning->groups[players].handicap);
        archive_float(archive, "goal", &tuning->groups[players].goal, 0.25F, 4.0F);
        archive_close(archive);
    }
    archive_close(archive);
}

void framing_sync(Archive *archive, Framing *framing) {
    archive_optional_float(archive, "yaw", &framing->yaw, 0.0F, -180.0F, 180.0F);
    archive_float(archive, "pitch", &framing->pitch, -45.0F, 45.0F);
    archive_float(archive, "width", &framing->width, 10.0F, 120.0F);
    archive_float(archive, "height", &framing->height, 10.0F, 80.0F);
}

void tuning_sync(Archive *archive, Tuning *tuning) {
    archive_float(archive, "walk_speed", &tuning->walk_speed, 0.1F, 10.0F);
    archive_int(archive, "outer_points", &tuning->ring_points[RING_OUTER], 0, 1000);
    archive_int(archive, "middle_points", &tuning->ring_points[RING_MIDDLE], 0, 1000);
    archive_int(archive, "bull_points", &tuning->ring_points[RING_BULL], 0, 1000);
    archive_int(archive, "max_multiplier", &tuning->max_multiplier, 1, 9);
    archive_optional_int(archive, "quick_percent", &tuning->quick_percent, 0, 0, 100);
    archive_optional_float(archive, "quick_seconds", &tuning->quick_seconds, 2.0F, 0.1F, 60.0F);
    archive_optional_int(archive, "accuracy_points", &tuning->accuracy_points, 0, 0, 10000);
    archive_optional_int(archive, "accuracy_percent", &tuning->accuracy_percent, 0, 0, 100);
    archive_optional_int(archive, "second_points", &tuning->second_points, 0, 0, 1000);
    archive_optional_int(archive, "ammo_points", &tuning->ammo_points, 0, 0, 1000);
    archive_optional_int(archive, "life_points", &tuning->life_points, 0, 0, 10000);
    archive_optional_int(archive, "mix_lives", &tuning->mix_lives, 1, 1, MAX_LIVES);
    for (size_t i = 0; i < DIFFICULTY_COUNT; i++) {
        sync_handicap(archive, DIFFICULTY_IDS[i], &tuning->handicaps[i]);
    }
}

void endless_sync_ramp(Archive *archive, Endless *endless) {
    archive_int(archive, "last_round", &endless->last_round, 2, 100);
    archive_float(archive, "first_pace", &endless->speed.first, 0.25F, 4.0F);
    archive_float(archive, "last_pace", &endless->speed.last, 0.25F, 4.0F);
    archive_float(archive, "first_size", &endless->size.first, 0.4F, 1.0F);
    archive_float(archive, "last_size", &endless->size.last, 0.4F, 1.0F);
    archive_int(archive, "silver_round", &endless->silver_round, 1, MAX_ROUND);
    archive_int(archive, "gold_round", &endless->gold_round, endless->silver_round, MAX_ROUND);
}

// A pool may be empty. It draws random numbers all the same, so its place in the list matters.
void endless_sync_pools(Archive *archive, Endless *endless) {
    archive_open_list(archive, "pools", &endless->pool_count, 1, MAX_POOLS);
    for (Pool *pool = endless->pools; pool < endless->pools + endless->pool_count; pool++) {
        archive_open(archive, NULL);
        archive_text(archive, "group", pool->group.name, sizeof pool->group.name);
        archive_optional_bool(archive, "moves_together", &pool->moves_together);
        pool->group.sets = stage_sets_named(&endless->stage, pool->group.name);
        archive_close(archive);
    }
    archive_close(archive);
}

static void sync_round_def(Archive *archive, const Endless *endless, RoundDef *def) {
    int32_t required = 0;
    archive_open(archive, NULL);
    archive_text(archive, "name", def->name, sizeof def->name);
    archive_optional_text(archive, "hint", def->hint, sizeof def->hint);
    for (int32_t i = 0; i < endless->pool_count; i++) {
        const Group *group = &endless->pools[i].group;
        archive_optional_int(archive, group->name, &def->counts[i], 0, 0,
                             stage_count_targets(&endless->stage, group));
        if (group->sets != 0 && !endless->stage.sets[group_first(group)].is_optional) {
            required += def->counts[i];
        }
    }
    archive_optional_int(archive, "bombs", &def->bombs, 0, 0, MAX_TARGETS);
    archive_require(archive, def->bombs < required, "leaves nothing that must be hit");
    archive_close(archive);
}

void endless_sync_rounds(Archive *archive, Endless *endless) {
    archive_open_list(archive, "rounds", &endless->round_def_count, 2, MAX_ROUND_DEFS);
    for (int32_t i = 0; i < endless->round_def_count; i++) {
        sync_round_def(archive, endless, &endless->round_defs[i]);
    }
    archive_close(archive);
    archive_int(archive, "shuffled_rounds", &endless->shuffled_count, 2, endless->round_def_count);
}
