#include "play.h"

#include "stages.h"

static void sync_built_in(Archive *archive, void *content, int32_t mode) {
    if (mode == SNAIL_CUSTOM) {
        snail_tuning_sync(archive, content);
    } else {
        snail_content_sync(archive, content);
    }
}

static void sync_command(Packer *packer, void *given) {
    SnailCommand *command = given;
    command->heading =
        (Heading)packer_int(packer, (int32_t)command->heading, HEADING_NONE, HEADING_STOP);
    command->kind =
        (SnailCommandKind)packer_int(packer, (int32_t)command->kind, SNAIL_TICK, SNAIL_HALT);
}

static bool is_tick(const void *command) {
    return ((const SnailCommand *)command)->kind == SNAIL_TICK;
}

static void begin(const void *content, void *blank, uint64_t seed, int32_t mode,
                  GameOptions options) {
    (void)options;
    SnailState *state = blank;
    state->mode = (SnailMode)mode;
    state->random.state = seed;
    state->lives = SNAIL_FIRST_LIVES;
    stages_set_up_level(content, state, 0);
}

static void apply(const void *content, void *state, const void *given, void *events,
                  void *scratch) {
    const SnailWorld world = {content, state, events};
    const SnailCommand *command = given;
    stages_steer(world, command->heading);
    if (command->kind == SNAIL_TICK) {
        stages_tick(world, scratch);
    }
}

static RunStage stage(const void *state) {
    const SnailStage now = ((const SnailState *)state)->stage;
    if (now == SNAIL_OVER) {
        return RUN_OVER;
    }
    return now == SNAIL_AT_BREAK ? RUN_AT_BREAK : RUN_LIVE;
}

static bool result(const void *content, const void *saved, Record *record) {
    (void)content;
    const SnailState *state = saved;
    record->score = state->score;
    record->stats[SNAIL_STAT_LEVEL] = state->level + 1;
    record->stats[SNAIL_STAT_PEARLS] = state->pearls_eaten;
    record->stats[SNAIL_STAT_SQUIDS] = state->squids_eaten;
    return state->score > 0;
}

static int32_t reach(const void *saved) {
    const SnailState *state = saved;
    return state->mode == SNAIL_TOUR ? state->level : 0;
}

// The seed makes the mazes.
static GameSetup daily(Day day) {
    (void)day;
    return (GameSetup){.mode = SNAIL_ENDLESS};
}

static Trace trace(const void *content, const void *saved) {
    const SnailState *state = saved;
    const Pose pose = snail_pose((SnailGame){content, state}, 1.0F);
    return (Trace){.level = state->level,
                   .tick = state->stats.ticks,
                   .score = state->score,
                   .position = vector(pose.x, pose.y, 0.0F),
                   .facing = pose.facing};
}

static void report(Archive *archive, const void *content, const void *saved) {
    const SnailState *state = saved;
    const Pose pose = snail_pose((SnailGame){content, state}, 1.0F);
    archive_report(archive, "level", state->level + 1, 0);
    archive_report(archive, "score", state->score, 0);
    archive_report(archive, "lives", state->lives, 0);
    archive_report(archive, "pearls_left", state->pearls_left, 0);
    archive_choice(archive, "stage", state->stage, SNAIL_STAGE_NAMES);
    // A square's middle is a whole number here, as a map editor counts them.
    archive_report(archive, "x", pose.x - 0.5F, 3);
    archive_report(archive, "y", pose.y - 0.5F, 3);
    archive_choice(archive, "heading", state->snail.crawling ? pose.facing : HEADING_NONE,
                   SNAIL_HEADING_NAMES);
}

const Rules SNAIL_RULES = {
    .id = "snail",
    .version = 1,
    .mode_ids = SNAIL_MODE_IDS,
    .custom_mode = SNAIL_CUSTOM,
    .content_size = sizeof(SnailContent),
    .state_size = sizeof(SnailState),
    .command_size = sizeof(SnailCommand),
    .events_size = sizeof(SnailEvents),
    .scratch_size = sizeof(SquidScratch),
    .load_content = snail_content_load,
    .sync_content = snail_content_sync,
    .sync_built_in = sync_built_in,
    .hash_file = snail_content_hash_maze,
    .sync_state = snail_state_sync,
    .sync_command = sync_command,
    .is_tick = is_tick,
    .begin = begin,
    .apply = apply,
    .stage = stage,
    .result = result,
    .reach = reach,
    .daily = daily,
    .trace = trace,
    .report = report,
};
