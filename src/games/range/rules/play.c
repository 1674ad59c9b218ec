#include "play.h"

#include "fire.h"
#include "flick.h"
#include "history_row.h"
#include "targets.h"

#include <math.h>

static const Drill *drill_of(const RangeContent *content, const RangeState *state) {
    return &content->drills[state->mode];
}

static bool load_content(void *blank, GameSetup setup, const Source *custom, Error *error) {
    (void)setup;
    RangeContent *content = blank;
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        const Phrase path = phrase("assets/range/drills/%s.ini", RANGE_MODE_IDS[mode]);
        const Source source = source_of_asset(path.text);
        if (!drill_load(&content->drills[mode], &source, error)) {
            return false;
        }
    }
    content->drill_count = BUILT_IN_DRILLS + (custom != NULL);
    return custom == NULL || drill_load(&content->drills[RANGE_CUSTOM_MODE], custom, error);
}

static void sync_content(Archive *archive, void *saved) {
    RangeContent *content = saved;
    archive_open_list(archive, "drills", &content->drill_count, BUILT_IN_DRILLS,
                      BUILT_IN_DRILLS + 1);
    for (int32_t mode = 0; mode < content->drill_count; mode++) {
        drill_sync(archive, NULL, &content->drills[mode]);
    }
    archive_close(archive);
}

static void sync_built_in(Archive *archive, void *saved, int32_t mode) {
    RangeContent *content = saved;
    if (mode != RANGE_CUSTOM_MODE) {
        drill_sync(archive, NULL, &content->drills[mode]);
    }
}

static uint64_t hash_file(void *saved) {
    const RangeContent *content = saved;
    return drill_hash(&content->drills[RANGE_CUSTOM_MODE]);
}

// The fields that change most often come first, where the log encodes them in the fewest bits.
static void sync_command(Packer *packer, void *given) {
    RangeCommand *command = given;
    command->aim = packer_aim(packer, command->aim);
    command->fire_held = packer_bool(packer, command->fire_held);
    command->halts = packer_bool(packer, command->halts);
    command->click_count = packer_int(packer, command->click_count, 0, RANGE_MAX_CLICKS);
    for (int32_t i = 0; i < command->click_count; i++) {
        command->clicks[i] = packer_click(packer, command->clicks[i]);
    }
}

static bool is_tick(const void *command) {
    return !((const RangeCommand *)command)->halts;
}

// Only a damaged replay asks for the custom drill without carrying one.
static void begin(const void *loaded, void *blank, uint64_t seed, int32_t mode,
                  GameOptions options) {
    (void)options;
    const RangeContent *content = loaded;
    RangeState *state = blank;
    state->mode = mode < content->drill_count ? mode : 0;
    state->random.state = seed;
    range_targets_spawn(drill_of(content, state), state);
    flick_begin(drill_of(content, state), state, state->aim);
}

static RunStage stage(const void *state) {
    const int32_t tick = ((const RangeState *)state)->tick;
    if (tick == 0) {
        return RUN_AT_BREAK;
    }
    return tick < DRILL_TICKS ? RUN_LIVE : RUN_OVER;
}

// Returns a bit for each target that it killed.
static uint32_t tick(const Drill *drill, RangeState *state, bool firing, RangeEvents *events) {
    RangeStats *stats = &state->stats;
    events->ticked = true;
    state->tick++;
    range_targets_move(drill, state);
    flick_follow(drill, state);
    const uint32_t killed = drill_is_clicking(drill) ? 0 : fire_beam(drill, state, firing, events);
    if (state->tick % TICKS_PER_SECOND == 0) {
        stats->pace[stats->seconds++] = range_score(stats, drill);
    }
    return killed;
}

// The clicks come first, since they were made before the targets moved on.
static void apply(const void *content, void *changing, const void *given, void *events,
                  void *scratch) {
    (void)scratch;
    RangeState *state = changing;
    const RangeCommand *command = given;
    const Drill *drill = drill_of(content, state);
    if (stage(state) == RUN_OVER) {
        return;
    }
    state->aim = command->aim;
    uint32_t killed = drill_is_clicking(drill) ? fire_clicks(drill, state, command, events) : 0;
    if (command->halts) {
        state->stats.paused |= stage(state) == RUN_LIVE;
    } else {
        killed |= tick(drill, state, command->fire_held || command->click_count > 0, events);
    }
    for (int32_t i = 0; i < drill->target_count; i++) {
        if ((killed >> i & 1U) != 0) {
            range_targets_respawn(drill, state, i);
            flick_begin_for(&state->targets[i], state->aim);
        }
    }
}

static bool result(const void *content, const void *state, Record *record) {
    const Drill *drill = drill_of(content, state);
    const RangeStats *stats = &((const RangeState *)state)->stats;
    record->score = range_score(stats, drill);
    record->assisted = stats->paused;
    record->stats[RANGE_STAT_ACCURACY] = (int32_t)lround(1000.0 * range_accuracy(stats));
    record->stats[RANGE_STAT_KILLS] = stats->kills;
    return stage(state) == RUN_OVER;
}

// Each family in turn, at its middle level.
static GameSetup daily(Day day) {
    return (GameSetup){.mode = day % FAMILY_COUNT * DRILL_LEVELS + DRILL_LEVELS / 2};
}

static Standing standing(const void *content, const void *state, int32_t player) {
    (void)player;
    const RangeStats *stats = &((const RangeState *)state)->stats;
    return (Standing){range_score(stats, drill_of(content, state)), stats->hits, stats->shots};
}

static Trace trace(const void *content, const void *saved) {
    const RangeState *state = saved;
    return (Trace){.tick = state->tick,
                   .score = range_score(&state->stats, drill_of(content, state)),
                   .aim = state->aim};
}

static void report(Archive *archive, const void *content, const void *saved) {
    const RangeState *state = saved;
    Drill drill = *drill_of(content, state);
    bool paused = state->stats.paused;
    archive_text(archive, "drill", drill.name, sizeof drill.name);
    archive_report(archive, "score", range_score(&state->stats, &drill), 0);
    archive_report(archive, "shots", state->stats.shots, 0);
    archive_report(archive, "hits", state->stats.hits, 0);
    archive_report(archive, "kills", state->stats.kills, 0);
    archive_bool(archive, "paused", &paused);
    archive_report(archive, "seconds_left", seconds_in(DRILL_TICKS - state->tick), 3);
    archive_report(archive, "yaw_degrees", angle_degrees(state->aim.yaw), 4);
    archive_report(archive, "pitch_degrees", angle_degrees(state->aim.pitch), 4);

    int32_t count = 0;
    archive_open_list(archive, "targets", &count, 0, DRILL_MAX_TARGETS);
    for (int32_t i = 0; i < drill.target_count; i++) {
        archive_open(archive, NULL);
        archive_report(archive, "yaw_degrees", state->targets[i].yaw.position, 3);
        archive_report(archive, "pitch_degrees", state->targets[i].pitch.position, 3);
        archive_close(archive);
    }
    archive_close(archive);
}

const Rules RANGE_RULES = {
    .id = "range",
    .version = 1,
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
