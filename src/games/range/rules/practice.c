#include "practice.h"

#include "entry.h"
#include "field.h"
#include "fire.h"
#include "flick.h"

#include <math.h>

static const char *const MODE_IDS[] = {
    "static-1",    "static-2",    "static-3",    "dynamic-1",  "dynamic-2",  "dynamic-3",
    "smooth-1",    "smooth-2",    "smooth-3",    "reactive-1", "reactive-2", "reactive-3",
    "switching-1", "switching-2", "switching-3", "own",        NULL,
};

static const Drill *drill_of(const RangeContent *content, const RangeState *state) {
    return &content->drills[state->mode];
}

static bool load_content(void *blank, const Source *custom, Error *error) {
    RangeContent *content = blank;
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        const Phrase path = phrase("assets/range/drills/%s.ini", MODE_IDS[mode]);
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

static void sync_state(Archive *archive, const void *content, void *state) {
    range_state_sync(archive, content, state);
}

// What changes most often comes first, where the log spends the least on naming it.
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

// Only a damaged replay asks for the player's own drill without bringing one.
static void begin(const void *loaded, void *blank, uint64_t seed, int32_t mode,
                  GameOptions options) {
    (void)options;
    const RangeContent *content = loaded;
    RangeState *state = blank;
    state->mode = mode < content->drill_count ? mode : 0;
    state->random.state = seed;
    field_set_up(drill_of(content, state), state);
    flick_begin(drill_of(content, state), state, state->aim);
}

static RunStage stage(const void *state) {
    const int32_t tick = ((const RangeState *)state)->tick;
    if (tick == 0) {
        return RUN_AT_BREAK;
    }
    return tick < DRILL_TICKS ? RUN_LIVE : RUN_OVER;
}

// Returns the targets that it has downed.
static uint32_t tick(const Drill *drill, RangeState *state, bool firing, RangeEvents *events) {
    RangeTally *tally = &state->tally;
    events->ticked = true;
    state->tick++;
    field_move(drill, state);
    flick_follow(drill, state);
    const uint32_t downed = drill_is_clicking(drill) ? 0 : fire_beam(drill, state, firing, events);
    if (state->tick % TICKS_PER_SECOND == 0) {
        tally->pace[tally->seconds++] = tally_score(tally, drill);
    }
    return downed;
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
    uint32_t downed = drill_is_clicking(drill) ? fire_clicks(drill, state, command, events) : 0;
    if (command->halts) {
        state->tally.paused |= stage(state) == RUN_LIVE;
    } else {
        downed |= tick(drill, state, command->fire_held || command->click_count > 0, events);
    }
    for (int32_t i = 0; i < drill->target_count; i++) {
        if ((downed >> i & 1U) != 0) {
            field_replace(drill, state, i);
            flick_notice(&state->targets[i], state->aim);
        }
    }
}

static bool result(const void *content, const void *state, Record *record) {
    const Drill *drill = drill_of(content, state);
    const RangeTally *tally = &((const RangeState *)state)->tally;
    record->score = tally_score(tally, drill);
    record->assisted = tally->paused;
    record->stats[RANGE_FIGURE_ACCURACY] = (int32_t)lround(1000.0 * tally_accuracy(tally));
    record->stats[RANGE_FIGURE_KILLS] = tally->kills;
    return stage(state) == RUN_OVER;
}

static void report(Archive *archive, const void *content, const void *saved) {
    const RangeState *state = saved;
    Drill drill = *drill_of(content, state);
    bool paused = state->tally.paused;
    archive_text(archive, "drill", drill.name, sizeof drill.name);
    archive_report(archive, "score", tally_score(&state->tally, &drill), 0);
    archive_report(archive, "shots", state->tally.shots, 0);
    archive_report(archive, "hits", state->tally.hits, 0);
    archive_report(archive, "kills", state->tally.kills, 0);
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
    .mode_ids = MODE_IDS,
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
    .sync_state = sync_state,
    .sync_command = sync_command,
    .is_tick = is_tick,
    .begin = begin,
    .apply = apply,
    .stage = stage,
    .result = result,
    .report = report,
};
