#include "state.h"

#include "room.h"

enum {
    MAX_COUNT = 100000000,
};

void world_emit(World world, GalleryEvent event) {
    if (world.events->count < MAX_EVENTS) {
        world.events->list[world.events->count++] = event;
    }
}

static void sync_stats(Archive *archive, LevelStats *stats) {
    archive_open(archive, NULL);
    archive_int(archive, "points", &stats->points, 0, MAX_LEVEL_POINTS);
    archive_int(archive, "shots", &stats->shots, 0, MAX_COUNT);
    archive_int(archive, "hits", &stats->hits, 0, stats->shots);
    archive_int(archive, "bulls", &stats->bulls, 0, stats->hits);
    archive_int(archive, "best_streak", &stats->best_streak, 0, stats->hits);
    archive_int(archive, "bonus_ticks", &stats->bonus_ticks, 0, MAX_CLOCK_TICKS);
    archive_int(archive, "ticks_left", &stats->ticks_left, 0, MAX_CLOCK_TICKS);
    archive_close(archive);
}

static void sync_ball(Archive *archive, Ball *ball) {
    static const char *const STATUSES[] = {"unused", "flying", "bounced", "missed", "scored", NULL};
    archive_open(archive, NULL);
    ball->status = (BallStatus)archive_choice(archive, "verdict", ball->status, STATUSES);
    if (ball->status != BALL_UNUSED) {
        archive_vector(archive, "position", &ball->position, ROOM_HALF_LENGTH);
        archive_vector(archive, "velocity", &ball->velocity, 2.0F * MAX_BALL_SPEED);
        archive_int(archive, "fired_tick", &ball->fired_tick, 0, MAX_TICKS);
        archive_int(archive, "bounced_tick", &ball->bounced_tick, 0, MAX_TICKS);
    }
    archive_close(archive);
}

static void sync_target(Archive *archive, Mode mode, Target *target) {
    static const char *const ROLES[] = {"target", "bomb", "empty", NULL};
    archive_open(archive, NULL);
    if (mode == MODE_ENDLESS) {
        target->role = (Role)archive_choice(archive, "role", target->role, ROLES);
    } else {
        archive_int(archive, "number", &target->number, 1, MAX_NUMBER);
    }
    archive_float(archive, "lap_start", &target->lap_start, 0.0F, 1.0F);
    archive_bool(archive, "reversed", &target->reversed);
    archive_bool(archive, "down", &target->down);
    archive_int(archive, "hit_tick", &target->hit_tick, 0, MAX_TICKS);
    archive_close(archive);
}

static void sync_round(Archive *archive, const Endless *endless, GalleryState *state) {
    Round *round = &state->round;
    archive_int(archive, "golds_banked", &state->gold_hits, 0, MAX_COUNT);
    archive_open(archive, "round");
    archive_int(archive, "number", &round->number, 1, MAX_ROUND);
    archive_int(archive, "plan", &round->def_index, 0, endless->round_def_count - 1);
    archive_int(archive, "dealt_tick", &round->spawn_tick, 0, state->tick);
    archive_bool(archive, "cleared", &round->cleared);
    archive_int(archive, "cleared_tick", &round->cleared_tick, 0, state->tick);
    archive_close(archive);
}

static void sync_player(Archive *archive, GalleryState *state) {
    archive_vector(archive, "eye", &state->eye, ROOM_HALF_LENGTH);
    archive_vector(archive, "previous_eye", &state->previous_eye, ROOM_HALF_LENGTH);
    archive_aim(archive, &state->aim);
    archive_int(archive, "streak", &state->streak, 0, MAX_COUNT);
    archive_int(archive, "next_click_tick", &state->next_click_tick, 0, INT32_MAX);
    archive_int(archive, "next_repeat_tick", &state->next_repeat_tick, 0, INT32_MAX);
    archive_int(archive, "next_ball", &state->next_ball, 0, MAX_BALLS - 1);
}

void gallery_state_sync(Archive *archive, const void *loaded, void *saved) {
    static const char *const STAGES[] = {"ready",   "playing", "cleared", "expired",
                                         "time_up", "won",     NULL};
    static const char *const MODES[] = {"classic", "endless", "single", NULL};
    const GalleryContent *content = loaded;
    GalleryState *state = saved;
    state->mode = (Mode)archive_choice(archive, "mode", state->mode, MODES);
    state->stage = (Stage)archive_choice(archive, "stage", state->stage, STAGES);
    archive_u64(archive, "random", &state->random.state);
    archive_int(archive, "level", &state->level, 0, content->level_count - 1);
    archive_int(archive, "retries", &state->retries, 0, MAX_COUNT);
    archive_int(archive, "tick", &state->tick, 0, MAX_TICKS);
    archive_int(archive, "outro_tick", &state->outro_tick, 0, state->tick);
    sync_player(archive, state);
    if (state->mode == MODE_ENDLESS) {
        sync_round(archive, &content->endless, state);
    }

    int32_t count = state->level + 1;
    archive_open_list(archive, "tallies", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        sync_stats(archive, &state->level_stats[i]);
    }
    archive_close(archive);

    count = MAX_BALLS;
    archive_open_list(archive, "balls", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        sync_ball(archive, &state->balls[i]);
    }
    archive_close(archive);

    count = gallery_layout((Gallery){content, state})->target_count;
    archive_open_list(archive, "targets", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        sync_target(archive, state->mode, &state->targets[i]);
    }
    archive_close(archive);
}
