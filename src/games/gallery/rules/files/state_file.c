// The fields of the first release come first, in its order, since its replays hold their hashes.

#include "state_file.h"

#include "../targets/spawn.h"
#include "stage_file.h"

#define MAX_LATER_TICK (MAX_TICKS + (int32_t)MAX_STAGE_SECONDS * TICKS_PER_SECOND)

static bool has_midway_fields(Archive *archive) {
    return archive_has_field(archive, 2, true);
}

static void sync_count(Archive *archive, const char *name, int32_t *value) {
    archive_optional_int(archive, name, value, 0, 0, MAX_COUNT);
}

static void sync_tick(Archive *archive, const char *name, int32_t *value) {
    archive_optional_int(archive, name, value, 0, 0, MAX_LATER_TICK);
}

static void open_list_of(Archive *archive, const char *name, int32_t count) {
    archive_open_list(archive, name, &count, count, count);
}

static void sync_shares(Archive *archive, LevelStats *stats, int32_t count) {
    open_list_of(archive, "shares", count);
    for (Standing *share = stats->shares; share < stats->shares + count; share++) {
        archive_open(archive, NULL);
        archive_int(archive, "points", &share->score, 0, MAX_LEVEL_POINTS);
        archive_int(archive, "shots", &share->shots, 0, MAX_COUNT);
        archive_int(archive, "hits", &share->hits, 0, share->shots);
        archive_close(archive);
    }
    archive_close(archive);
}

static void sync_stats(Archive *archive, LevelStats *stats, int32_t shooter_count) {
    archive_open(archive, NULL);
    archive_int(archive, "points", &stats->points, 0, MAX_LEVEL_POINTS);
    archive_int(archive, "shots", &stats->shots, 0, MAX_COUNT);
    archive_int(archive, "hits", &stats->hits, 0, stats->shots);
    archive_int(archive, "bulls", &stats->bulls, 0, stats->hits);
    archive_int(archive, "best_streak", &stats->best_streak, 0, stats->hits);
    archive_int(archive, "bonus_ticks", &stats->bonus_ticks, 0, MAX_CLOCK_TICKS);
    archive_int(archive, "ticks_left", &stats->ticks_left, 0, MAX_CLOCK_TICKS);
    if (has_midway_fields(archive)) {
        archive_optional_int(archive, "lost_points", &stats->lost_points, 0, 0, MAX_LEVEL_POINTS);
        sync_count(archive, "time_points", &stats->time_points);
        sync_count(archive, "ammo_points", &stats->ammo_points);
        sync_count(archive, "life_points", &stats->life_points);
        archive_optional_bool(archive, "found_secret", &stats->found_secret);
    }
    if (shooter_count > 1) {
        sync_shares(archive, stats, shooter_count);
    }
    archive_close(archive);
}

static void sync_ball(Archive *archive, Ball *ball) {
    static const char *const STATUSES[] = {"unused", "flying", "bounced", "missed", "scored", NULL};
    archive_open(archive, NULL);
    ball->status = (BallStatus)archive_choice(archive, "verdict", ball->status, STATUSES);
    if (ball->status != BALL_UNUSED) {
        archive_vector(archive, "position", &ball->position, STATE_LIMIT);
        archive_vector(archive, "velocity", &ball->velocity, STATE_LIMIT);
        archive_int(archive, "fired_tick", &ball->fired_tick, 0, MAX_TICKS);
        archive_int(archive, "bounced_tick", &ball->bounced_tick, 0, MAX_TICKS);
        if (has_midway_fields(archive)) {
            archive_optional_int(archive, "pierced", &ball->pierced, 0, 0, MAX_TARGETS);
        }
    }
    archive_close(archive);
}

static const char *const ROLES[] = {"target", "bomb", "empty", NULL};

static void sync_target(Archive *archive, Target *target, int32_t shooter_count) {
    static const char *const PRESENCES[] = {"here", "waiting", "due", "gone", NULL};
    target->role = (Role)archive_optional_choice(archive, "role", target->role, ROLE_TARGET, ROLES);
    target->presence = (Presence)archive_optional_choice(archive, "presence", target->presence,
                                                         PRESENCE_HERE, PRESENCES);
    archive_optional_bool(archive, "down", &target->down);
    archive_optional_int(archive, "number", &target->number, 0, 0, MAX_NUMBER);
    archive_optional_bool(archive, "marked", &target->is_marked);
    archive_optional_float(archive, "lap_start", &target->lap_start, 0.0F, 0.0F, 1.0F);
    archive_optional_bool(archive, "reversed", &target->reversed);
    archive_optional_vector(archive, "origin", &target->origin, STATE_LIMIT);
    archive_optional_vector(archive, "velocity", &target->velocity, STATE_LIMIT);
    sync_tick(archive, "start_tick", &target->start_tick);
    sync_tick(archive, "hit_tick", &target->hit_tick);
    sync_tick(archive, "blast_tick", &target->blast_tick);
    archive_optional_int(archive, "hits", &target->hits, 0, 0, MAX_TARGET_HITS);
    archive_optional_int(archive, "credit", &target->credit, 0, 0, shooter_count - 1);
    if (archive_is_given(archive, "body", &target->has_body)) {
        archive_int(archive, "body", &target->body, 0, RIGID_MAX_BODIES - 1);
    }
}

// There, every target stood at its place from the start of its level or its round.
static void sync_first_release_target(Archive *archive, World world, int32_t index) {
    GalleryState *state = world.state;
    Target *target = &state->targets[index];
    if (state->mode == MODE_ENDLESS) {
        target->role = (Role)archive_choice(archive, "role", target->role, ROLES);
    } else {
        archive_int(archive, "number", &target->number, 1, MAX_NUMBER);
    }
    archive_float(archive, "lap_start", &target->lap_start, 0.0F, 1.0F);
    archive_bool(archive, "reversed", &target->reversed);
    archive_bool(archive, "down", &target->down);
    archive_int(archive, "hit_tick", &target->hit_tick, 0, MAX_TICKS);
    if (archive->mode == ARCHIVE_READ) {
        target->origin = spawn_place(gallery_set_of(world_read(world), index), 0);
        target->start_tick = state->round.spawn_tick;
        world_set_state_of(world, index)->start_tick = state->round.spawn_tick;
    }
}

static void sync_set(Archive *archive, SetState *set) {
    archive_open(archive, NULL);
    sync_tick(archive, "start_tick", &set->start_tick);
    archive_optional_bool(archive, "hidden", &set->is_hidden);
    archive_optional_bool(archive, "needs_deal", &set->needs_deal);
    sync_count(archive, "hits", &set->hits);
    sync_count(archive, "downs", &set->downs);
    sync_count(archive, "escapes", &set->escapes);
    sync_count(archive, "rounds", &set->rounds);
    archive_optional_int(archive, "goal", &set->goal, 0, 0, MAX_SEQUENCE);
    archive_optional_int(archive, "step", &set->step, 0, 0, MAX_SEQUENCE);
    sync_tick(archive, "step_tick", &set->step_tick);
    if (archive_has(archive, "sequence", set->sequence == 0)) {
        archive_u64(archive, "sequence", &set->sequence);
    }
    archive_optional_float(archive, "turns", &set->turns, 0.0F, 0.0F, 1.0F);
    archive_optional_float(archive, "turns_per_second", &set->turns_per_second, 0.0F,
                           -MAX_TURNS_PER_SECOND, MAX_TURNS_PER_SECOND);
    archive_close(archive);
}

static void sync_triggers(Archive *archive, const Stage *stage, GalleryState *state) {
    static const char *const STATUSES[] = {"armed", "due", "done", NULL};
    open_list_of(archive, "triggers", stage->trigger_count);
    for (TriggerState *trigger = state->triggers; trigger < state->triggers + stage->trigger_count;
         trigger++) {
        archive_open(archive, NULL);
        trigger->status =
            (TriggerStatus)archive_choice(archive, "status", trigger->status, STATUSES);
        sync_tick(archive, "tick", &trigger->tick);
        archive_close(archive);
    }
    archive_close(archive);
    Messages *messages = &state->messages;
    archive_open_optional(archive, "messages");
    if (archive_is_given(archive, "trigger", &messages->has_said)) {
        archive_int(archive, "trigger", &messages->trigger, 0, stage->trigger_count - 1);
    }
    sync_tick(archive, "tick", &messages->tick);
    messages->lesson = (Lesson)archive_optional_choice(archive, "lesson", messages->lesson,
                                                       LESSON_UNCHANGED, LESSON_IDS);
    archive_optional_float(archive, "dark", &messages->dark, 0.0F, 0.0F, 1.0F);
    archive_close_optional(archive);
}

static bool has_own_bodies(const Stage *stage, const GalleryState *state) {
    bool is_owned[RIGID_MAX_BODIES] = {false};
    for (const Target *target = state->targets; target < state->targets + stage->target_count;
         target++) {
        const RigidBody *body = &state->bodies.bodies[target->body];
        if (target->has_body && (!body->used || body->mass == 0.0F || is_owned[target->body])) {
            return false;
        }
        is_owned[target->body] |= target->has_body;
    }
    return true;
}

static void sync_gun(Archive *archive, const Stage *stage, Shooter *shooter) {
    archive_aim(archive, &shooter->aim);
    archive_int(archive, "streak", &shooter->streak, 0, MAX_COUNT);
    archive_int(archive, "next_click_tick", &shooter->next_click_tick, 0, MAX_LATER_TICK);
    archive_int(archive, "next_repeat_tick", &shooter->next_repeat_tick, 0, MAX_LATER_TICK);
    archive_int(archive, "next_ball", &shooter->next_ball, 0, stage->gun.ball_count - 1);
    if (has_midway_fields(archive)) {
        archive_optional_int(archive, "ammo", &shooter->ammo, 0, 0, MAX_AMMO);
        archive_optional_float(archive, "heat", &shooter->heat, 0.0F, 0.0F, 1.0F);
        archive_optional_bool(archive, "overheated", &shooter->is_overheated);
    }
}

static void sync_other_shooters(Archive *archive, const Stage *stage, GalleryState *state) {
    archive_int(archive, "scorer", &state->scorer, 0, state->shooter_count - 1);
    open_list_of(archive, "others", state->shooter_count - 1);
    for (int32_t i = 1; i < state->shooter_count; i++) {
        archive_open(archive, NULL);
        sync_gun(archive, stage, &state->shooters[i]);
        archive_close(archive);
    }
    archive_close(archive);
}

// A state without them has the hash that it had before there were assists.
static void sync_assists(Archive *archive, GalleryState *state) {
    RuleAssists *assists = &state->assists;
    if (archive->mode == ARCHIVE_HASH && assists->growth_percent == 0 &&
        !assists->allows_overtime && state->overtime.start_tick == 0) {
        return;
    }
    archive_open_optional(archive, "assists");
    archive_optional_int(archive, "growth_percent", &assists->growth_percent, 0, 0,
                         MAX_GROWTH_PERCENT);
    archive_optional_bool(archive, "allows_overtime", &assists->allows_overtime);
    sync_tick(archive, "overtime_tick", &state->overtime.start_tick);
    sync_tick(archive, "busy_tick", &state->overtime.busy_tick);
    archive_close_optional(archive);
}

static void sync_midway_fields(Archive *archive, const Stage *stage, GalleryState *state) {
    state->difficulty =
        (Difficulty)archive_choice(archive, "difficulty", state->difficulty, DIFFICULTY_IDS);
    archive_optional_int(archive, "levels_lost", &state->levels_lost, 0, 0, MAX_LEVELS);
    sync_count(archive, "bank_shots", &state->bank_shots);
    sync_tick(archive, "scored_tick", &state->scored_tick);
    archive_optional_bool(archive, "erred", &state->has_erred);
    sync_count(archive, "required_hits", &state->required_hits);
    sync_count(archive, "required_escapes", &state->required_escapes);
    archive_optional_int(archive, "lives_lost", &state->lives_lost, 0, 0, MAX_LIVES);
    open_list_of(archive, "sets", stage->set_count);
    for (int32_t i = 0; i < stage->set_count; i++) {
        sync_set(archive, &state->sets[i]);
    }
    archive_close(archive);
    sync_triggers(archive, stage, state);
    sync_assists(archive, state);
    rigid_sync(archive, "bodies", &state->bodies);
    archive_require(archive, has_own_bodies(stage, state), "has a target with no body of its own");
}

static void sync_round(Archive *archive, const Endless *endless, GalleryState *state) {
    Round *round = &state->round;
    if (!has_midway_fields(archive)) {
        archive_int(archive, "golds_banked", &state->bank_shots, 0, MAX_COUNT);
    }
    archive_open(archive, "round");
    archive_int(archive, "number", &round->number, 1, MAX_ROUND);
    archive_int(archive, "plan", &round->def_index, 0, endless->round_def_count - 1);
    archive_int(archive, "dealt_tick", &round->spawn_tick, 0, state->tick);
    archive_bool(archive, "cleared", &round->cleared);
    archive_int(archive, "cleared_tick", &round->cleared_tick, 0, state->tick);
    archive_close(archive);
}

static void sync_player(Archive *archive, const Stage *stage, GalleryState *state) {
    archive_vector(archive, "eye", &state->eye, STATE_LIMIT);
    archive_vector(archive, "previous_eye", &state->previous_eye, STATE_LIMIT);
    sync_gun(archive, stage, &state->shooters[0]);
    if (state->shooter_count > 1) {
        sync_other_shooters(archive, stage, state);
    }
}

// Only a party has more than one.
static void sync_shooter_count(Archive *archive, World world) {
    if (gallery_is_party(world_read(world))) {
        archive_int(archive, "players", &world.state->shooter_count, MIN_PLAYERS, MAX_PLAYERS);
        archive_require(archive, world.content->has_framings,
                        "is of a party, and its content is not");
    } else {
        world.state->shooter_count = 1;
    }
}

static void sync_lists(Archive *archive, World world) {
    GalleryState *state = world.state;
    const Stage *stage = world_stage(world);
    open_list_of(archive, "tallies", state->level + 1);
    for (int32_t i = 0; i <= state->level; i++) {
        sync_stats(archive, &state->level_stats[i], state->shooter_count);
    }
    archive_close(archive);

    open_list_of(archive, "balls", gallery_ball_count(world_read(world)));
    for (int32_t i = 0; i < gallery_ball_count(world_read(world)); i++) {
        sync_ball(archive, &state->balls[i]);
    }
    archive_close(archive);

    open_list_of(archive, "targets", stage->target_count);
    for (int32_t i = 0; i < stage->target_count; i++) {
        archive_open(archive, NULL);
        if (has_midway_fields(archive)) {
            sync_target(archive, &state->targets[i], state->shooter_count);
        } else {
            sync_first_release_target(archive, world, i);
        }
        archive_close(archive);
    }
    archive_close(archive);
}

void gallery_state_sync(Archive *archive, const void *loaded, void *saved) {
    static const char *const PHASES[] = {"ready",   "playing", "cleared", "expired",
                                         "time_up", "won",     NULL};
    static const char *const MODES[] = {"midway",  "mix",     "versus", "co-op",
                                        "classic", "endless", "single", NULL};
    const World world = {.content = loaded, .state = saved};
    GalleryState *state = saved;
    state->mode = (Mode)archive_choice(archive, "mode", state->mode, MODES);
    archive_require(archive, state->mode != MODE_ENDLESS || world.content->has_endless,
                    "is of Endless, and its content is not");
    sync_shooter_count(archive, world);
    state->phase = (LevelPhase)archive_choice(archive, "stage", state->phase, PHASES);
    archive_u64(archive, "random", &state->random.state);
    archive_int(archive, "level", &state->level, 0, world.content->level_count - 1);
    archive_int(archive, "retries", &state->retries, 0, MAX_COUNT);
    archive_int(archive, "tick", &state->tick, 0, MAX_TICKS);
    archive_int(archive, "outro_tick", &state->outro_tick, 0, state->tick);
    sync_player(archive, world_stage(world), state);
    if (state->mode == MODE_ENDLESS) {
        sync_round(archive, &world.content->endless, state);
    }
    sync_lists(archive, world);
    if (has_midway_fields(archive)) {
        sync_midway_fields(archive, world_stage(world), state);
    }
}
