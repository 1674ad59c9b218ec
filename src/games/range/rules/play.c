#include "play.h"

#include "fire.h"
#include "flick.h"
#include "history_row.h"
#include "world/targets.h"
#include "world/walker.h"
#include "yaw_pitch.h"

#include "boardwalk/base/integer.h"

#include <math.h>

static bool load_content(void *blank, GameSetup setup, const Source *custom, Error *error) {
    RangeContent *content = blank;
    content->drill_count = 1;
    if (custom != NULL) {
        return drill_load(&content->drills[0], custom, error);
    }
    // Only a damaged file asks for the custom drill without one.
    content->drills[0] = *catalogue_drill(setup.mode != RANGE_CUSTOM_MODE ? setup.mode : 0);
    return true;
}

static void sync_content(Archive *archive, void *saved) {
    RangeContent *content = saved;
    archive_open_list(archive, "drills", &content->drill_count, 1, COUNT_OF(content->drills));
    for (int32_t slot = 0; slot < content->drill_count; slot++) {
        drill_sync(archive, NULL, &content->drills[slot]);
    }
    archive_close(archive);
}

static int32_t slot_of(const RangeContent *content, int32_t mode) {
    return int_min(mode, content->drill_count - 1);
}

static void sync_built_in(Archive *archive, void *saved, int32_t mode) {
    RangeContent *content = saved;
    if (mode != RANGE_CUSTOM_MODE) {
        drill_sync(archive, NULL, &content->drills[slot_of(content, mode)]);
    }
}

static uint64_t hash_file(void *saved) {
    const RangeContent *content = saved;
    return drill_hash(&content->drills[slot_of(content, RANGE_CUSTOM_MODE)]);
}

// A command with every click has no word to spare, so these two share one.
static void sync_halt_and_assists(Packer *packer, RangeCommand *command) {
    const int32_t word =
        packer_int(packer, command->halts + 2 * range_assists_encode(command->assists), 0,
                   2 * RANGE_ASSIST_CODES - 1);
    command->halts = word % 2 == 1;
    command->assists = range_assists_decode(word / 2);
}

// The fields that change most often come first, where the log encodes them in the fewest bits.
static void sync_command(Packer *packer, void *given) {
    RangeCommand *command = given;
    command->aim = packer_aim(packer, command->aim);
    command->fire_held = packer_bool(packer, command->fire_held);
    sync_halt_and_assists(packer, command);
    command->click_count = packer_int(packer, command->click_count, 0, RANGE_MAX_CLICKS);
    for (int32_t i = 0; i < command->click_count; i++) {
        command->clicks[i] = packer_click(packer, command->clicks[i]);
    }
    command->move_right = packer_int(packer, command->move_right, -FULL_MOVE, FULL_MOVE);
    command->move_forward = packer_int(packer, command->move_forward, -FULL_MOVE, FULL_MOVE);
    command->sensitivity = packer_int(packer, command->sensitivity, 0, INT32_MAX);
}

static bool is_tick(const void *command) {
    return !((const RangeCommand *)command)->halts;
}

static void begin(const void *loaded, void *blank, uint64_t seed, int32_t mode,
                  GameOptions options) {
    const RangeContent *content = loaded;
    RangeState *state = blank;
    state->slot = slot_of(content, mode);
    state->random.state = seed;
    state->scale = 1.0F;
    if (mode == RANGE_FINDER_MODE) {
        finder_begin(&state->finder, &state->random);
    } else {
        state->variant = options.variant;
    }
    state->drill = drill_varied(&content->drills[state->slot], state->variant);
    range_targets_spawn(state);
}

static RunStage stage(const void *saved) {
    const RangeState *state = saved;
    if (state->tick == 0) {
        return RUN_AT_BREAK;
    }
    return range_ticks_left(state) > 0 ? RUN_LIVE : RUN_OVER;
}

// Returns a bit for each target that is gone, beside those that were `killed` before it.
static uint32_t tick(RangeState *state, const RangeCommand *command, uint32_t killed,
                     RangeEvents *events) {
    const Drill *drill = &state->drill;
    RangeStats *stats = &state->stats;
    events->ticked = true;
    state->tick++;
    if (drill_walks(drill)) {
        walker_move(state, command);
    }
    uint32_t gone = range_targets_advance(state) & ~killed;
    for (uint32_t rest = gone; rest != 0; rest &= rest - 1) {
        fire_count_escape(state, events);
    }
    flick_follow(state);
    if (!drill_is_clicking(drill)) {
        gone |= fire_held(state, command->fire_held || command->click_count > 0, events);
    }
    if (state->tick % range_pace_ticks(drill) == 0) {
        stats->pace[stats->pace_count++] = range_score(stats, drill);
    }
    return gone;
}

// The clicks come first, since they were made before the targets moved on.
static void apply(const void *content, void *changing, const void *given, void *events,
                  void *scratch) {
    (void)content;
    (void)scratch;
    RangeState *state = changing;
    const RangeCommand *command = given;
    if (stage(state) == RUN_OVER) {
        return;
    }
    state->aim = command->aim;
    state->assists = command->halts ? state->assists : command->assists;
    uint32_t gone = drill_is_clicking(&state->drill) ? fire_clicks(state, command, events) : 0;
    if (command->halts) {
        state->stats.paused |= stage(state) == RUN_LIVE;
    } else {
        state->finder.sensitivity = state->finder.is_on ? command->sensitivity : 0;
        gone |= tick(state, command, gone, events);
    }
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        if ((gone >> i & 1U) != 0) {
            range_targets_respawn(state, i);
        }
    }
}

static int32_t score_of(const RangeState *state) {
    return range_score(&state->stats, &state->drill);
}

static bool result(const void *content, const void *saved, Record *record) {
    (void)content;
    const RangeState *state = saved;
    const RangeStats *stats = &state->stats;
    record->score = score_of(state);
    record->assisted = stats->paused;
    record->stats[RANGE_STAT_ACCURACY] = (int32_t)lround(1000.0 * range_accuracy(stats));
    record->stats[RANGE_STAT_KILLS] = stats->kills;
    return stage(state) == RUN_OVER && variant_is_usual(state->variant) && !state->finder.is_on;
}

// Each of the classic families in turn, at its middle level.
static GameSetup daily(Day day) {
    return (GameSetup){.mode = day % CLASSIC_FAMILIES * DRILL_LEVELS + DRILL_LEVELS / 2};
}

static Standing standing(const void *content, const void *saved, int32_t player) {
    (void)content;
    (void)player;
    const RangeState *state = saved;
    return (Standing){score_of(state), state->stats.hits, state->stats.shots};
}

static Trace trace(const void *content, const void *saved) {
    (void)content;
    const RangeState *state = saved;
    return (Trace){.tick = state->tick,
                   .score = score_of(state),
                   .position = state->walker.position,
                   .aim = state->aim};
}

static void report(Archive *archive, const void *content, const void *saved) {
    (void)content;
    const RangeState *state = saved;
    Phrase title = variant_title(state->drill.name, state->variant);
    bool paused = state->stats.paused;
    archive_text(archive, "drill", title.text, sizeof title.text);
    archive_report(archive, "score", score_of(state), 0);
    archive_report(archive, "shots", state->stats.shots, 0);
    archive_report(archive, "hits", state->stats.hits, 0);
    archive_report(archive, "kills", state->stats.kills, 0);
    archive_bool(archive, "paused", &paused);
    archive_report(archive, "seconds_left", seconds_in(range_ticks_left(state)), 3);
    archive_report(archive, "yaw_degrees", angle_degrees(state->aim.yaw), 4);
    archive_report(archive, "pitch_degrees", angle_degrees(state->aim.pitch), 4);

    int32_t count = 0;
    archive_open_list(archive, "targets", &count, 0, DRILL_MAX_TARGETS);
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        const YawPitch seen = yaw_pitch_seen(&state->targets[i], 1.0F);
        archive_open(archive, NULL);
        archive_report(archive, "yaw_degrees", seen.yaw, 3);
        archive_report(archive, "pitch_degrees", seen.pitch, 3);
        archive_close(archive);
    }
    archive_close(archive);
}

const Rules RANGE_RULES = {
    .id = "range",
    .version = 2,
    .mode_ids = RANGE_MODE_IDS,
    .custom_mode = RANGE_CUSTOM_MODE,
    .history = &RANGE_HISTORY_FORMAT,
    .content_size = sizeof(RangeContent),
    .state_size = sizeof(RangeState),
    .command_size = sizeof(RangeCommand),
    .events_size = sizeof(RangeEvents),
    .load_content = load_content,
    .sync_content = sync_content,
    .sync_built_in = sync_built_in,
    .hash_file = hash_file,
    .sync_state = range_state_sync,
    .sync_command = sync_command,
    .is_tick = is_tick,
    .begin = begin,
    .apply = apply,
    .stage = stage,
    .result = result,
    .daily = daily,
    .standing = standing,
    .trace = trace,
    .report = report,
};
