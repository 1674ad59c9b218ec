#include "play.h"

#include "files/content_file.h"
#include "files/state_file.h"
#include "gun/gun.h"
#include "levels/level.h"
#include "levels/scoring.h"
#include "midway.h"

#include "boardwalk/base/integer.h"

static void begin(const void *loaded, void *blank, uint64_t seed, int32_t mode,
                  GameOptions options) {
    const GalleryContent *content = loaded;
    GalleryState *state = blank;
    const bool is_single = mode >= MODE_SINGLE && mode < MODE_CUSTOM;
    state->random.state = seed;
    state->mode = mode < MODE_SINGLE ? (Mode)mode : MODE_MIDWAY;
    // A replay could name a mode that its content does not serve.
    if (is_single || (mode == MODE_ENDLESS && !content->has_endless) ||
        (mode_is_party(mode) && !content->has_framings)) {
        state->mode = MODE_SINGLE;
        state->level = int_clamp(mode - MODE_SINGLE, 0, content->level_count - 1);
    }
    const Gallery gallery = gallery_with(content, state);
    state->shooter_count =
        gallery_is_party(gallery) ? MIN_PLAYERS + options.values[GALLERY_OPTION_PLAYERS] : 1;
    if (gallery_is_midway(gallery)) {
        state->difficulty = (Difficulty)options.values[GALLERY_OPTION_DIFFICULTY];
    }
    level_set_up((World){.content = content, .state = state}, 0);
}

static RunStage stage(const void *saved) {
    const GalleryState *state = saved;
    if (state->phase == LEVEL_LOST) {
        return state->mode == MODE_CLASSIC ? RUN_AT_BREAK : RUN_OVER;
    }
    if (state->phase == LEVEL_WON) {
        return RUN_OVER;
    }
    return state->phase == LEVEL_READY ? RUN_AT_BREAK : RUN_LIVE;
}

static void apply(const void *content, void *changing, const void *given, void *events,
                  void *scratch) {
    const World world = {content, changing, events, 0};
    const GalleryCommand *command = given;
    GalleryState *state = world.state;
    if (command->kind == COMMAND_RETRY && stage(state) != RUN_OVER &&
        !gallery_is_midway(world_read(world))) {
        // Other modes restart from zero, so there a retry does not count as assistance.
        state->retries += state->mode == MODE_CLASSIC;
        level_set_up(world, world_stats(world)->bonus_ticks);
        return;
    }
    if (state->phase == LEVEL_LOST || state->phase == LEVEL_WON) {
        return;
    }
    if (command->kind == COMMAND_TICK) {
        state->phase = state->phase == LEVEL_READY ? LEVEL_PLAYING : state->phase;
        state->assists = command->assists;
    }
    for (int32_t i = 0; i < state->shooter_count; i++) {
        state->shooters[i].aim = command->guns[i].aim;
        if (state->phase == LEVEL_PLAYING) {
            gun_operate(world_for(world, i), &command->guns[i]);
        }
    }
    if (command->kind == COMMAND_TICK) {
        level_tick(world, command, scratch);
    }
}

// A single level has always won at least bronze, and counts from there.
static int32_t lowest_medal(int32_t mode) {
    return mode >= MODE_SINGLE && mode < MODE_CUSTOM ? MEDAL_BRONZE : MEDAL_NONE;
}

// A record's stats come from a file, so they may be out of range.
Medal medal_of_record(const Record *record, int32_t mode) {
    const int32_t above = int_min(record->stats[GALLERY_STAT_PROGRESS], MEDAL_GOLD);
    return (Medal)int_min(lowest_medal(mode) + above, MEDAL_GOLD);
}

static int32_t count_medals(Gallery gallery) {
    int32_t count = 0;
    for (int32_t level = 0; level < scoring_levels_completed(gallery.state); level++) {
        count += scoring_medal(gallery, level) != MEDAL_NONE;
    }
    return count;
}

static int32_t progress(Gallery gallery) {
    const GalleryState *state = gallery.state;
    if (state->mode == MODE_ENDLESS) {
        return state->round.number;
    }
    if (state->mode == MODE_SINGLE || state->mode == MODE_MIDWAY) {
        return int_max(
            (int32_t)scoring_medal(gallery, state->level) - lowest_medal((int32_t)state->mode), 0);
    }
    if (state->mode == MODE_COOP) {
        return count_medals(gallery);
    }
    return int_max(scoring_levels_completed(state) - state->levels_lost, 0);
}

// In versus, the best shooter's.
static Standing total_of(Gallery gallery) {
    const LevelStats total = scoring_total(gallery);
    if (gallery.state->mode != MODE_VERSUS) {
        return (Standing){total.points, total.hits, total.shots};
    }
    Standing best = scoring_standing(gallery);
    for (int32_t i = 1; i < gallery.state->shooter_count; i++) {
        const Standing other = scoring_standing(gallery_for(gallery, i));
        best = other.score > best.score ? other : best;
    }
    return best;
}

static bool result(const void *content, const void *saved, Record *record) {
    const GalleryState *state = saved;
    const Gallery gallery = gallery_with(content, state);
    const Standing total = total_of(gallery);
    record->score = total.score;
    record->assisted = state->retries > 0;
    record->stats[GALLERY_STAT_PROGRESS] = progress(gallery);
    record->stats[GALLERY_STAT_HITS] = total.hits;
    record->stats[GALLERY_STAT_SHOTS] = total.shots;
    record->stats[GALLERY_STAT_RETRIES] = state->retries;
    if (state->mode == MODE_SINGLE || gallery_is_party(gallery)) {
        return state->phase == LEVEL_WON;
    }
    return total.score > 0 && (state->mode != MODE_MIDWAY || scoring_levels_completed(state) > 0);
}

static uint32_t feats(const void *content, const void *saved) {
    const GalleryState *state = saved;
    const Gallery gallery = gallery_with(content, state);
    if (state->mode != MODE_CLASSIC && state->mode != MODE_MIDWAY) {
        return 0;
    }
    uint32_t won = gallery_stats(gallery)->found_secret ? FEAT_SECRET : 0;
    for (int32_t level = 0; level < int_min(scoring_levels_completed(state), TOUR_LEVELS);
         level++) {
        const Medal medal = scoring_medal(gallery, level);
        won |= medal != MEDAL_NONE ? feat_of_medal(level, medal) : 0;
    }
    return won;
}

static void report_midway(Archive *archive, Gallery gallery) {
    const GalleryState *state = gallery.state;
    archive_choice(archive, "difficulty", state->difficulty, DIFFICULTY_IDS);
    bool found_secret = gallery_stats(gallery)->found_secret;
    archive_bool(archive, "secret", &found_secret);
    if (gallery_stage(gallery)->ammo > 0) {
        archive_report(archive, "ammo", gallery_shooter(gallery)->ammo, 0);
    }
    if (state->mode == MODE_MIX) {
        archive_report(archive, "lives", gallery.content->tuning.mix_lives - state->levels_lost, 0);
    }
    if (stage(state) == RUN_OVER && state->mode != MODE_VERSUS) {
        archive_choice(archive, "medal", scoring_medal(gallery, state->level), MEDAL_IDS);
    }
}

static void report(Archive *archive, const void *content, const void *saved) {
    const GalleryState *state = saved;
    const Gallery gallery = gallery_with(content, state);
    const LevelStats total = scoring_total(gallery);
    Phrase id = phrase("%s", gallery_stage(gallery)->id);
    if (gallery_is_midway(gallery)) {
        archive_text(archive, "stage", id.text, sizeof id.text);
        report_midway(archive, gallery);
    }
    archive_report(archive, "level", state->level + 1, 0);
    if (state->mode == MODE_ENDLESS) {
        archive_report(archive, "round", state->round.number, 0);
    }
    archive_report(archive, "score", total.points, 0);
    archive_report(archive, "hits", total.hits, 0);
    archive_report(archive, "shots", total.shots, 0);
    archive_report(archive, "streak", gallery_shooter(gallery)->streak, 0);
    archive_report(archive, "retries", state->retries, 0);
    archive_report(archive, "seconds_left", seconds_in(gallery_stats(gallery)->ticks_left), 3);
    archive_report(archive, "yaw_degrees", angle_degrees(gallery_shooter(gallery)->aim.yaw), 4);
    archive_report(archive, "pitch_degrees", angle_degrees(gallery_shooter(gallery)->aim.pitch), 4);
    archive_report(archive, "x", state->eye.x, 3);
    archive_report(archive, "z", state->eye.z, 3);

    int32_t count = 0;
    archive_open_list(archive, "balls", &count, 0, MAX_BALLS_IN_PLAY);
    for (const Ball *ball = state->balls; ball < state->balls + MAX_BALLS_IN_PLAY; ball++) {
        if (ball->status != BALL_UNUSED) {
            archive_open(archive, NULL);
            archive_report(archive, "x", ball->position.x, 3);
            archive_report(archive, "y", ball->position.y, 3);
            archive_report(archive, "z", ball->position.z, 3);
            archive_close(archive);
        }
    }
    archive_close(archive);
}

// The level, from 0, that a Classic tour has reached.
static int32_t reach(const void *state) {
    const GalleryState *now = state;
    return now->mode == MODE_CLASSIC ? now->level : 0;
}

static Standing standing(const void *content, const void *state, int32_t player) {
    return scoring_standing(gallery_for(gallery_with(content, state), player));
}

static Trace trace(const void *content, const void *state) {
    const Gallery gallery = gallery_with(content, state);
    return (Trace){.level = gallery.state->level,
                   .tick = gallery.state->tick,
                   .score = scoring_total(gallery).points,
                   .position = gallery.state->eye,
                   .aim = gallery_shooter(gallery)->aim};
}

// Without a click its words are zeros, so that those of the next gun keep their places.
static void sync_trigger(Packer *packer, GunCommand *gun) {
    gun->fire_held = packer_bool(packer, gun->fire_held);
    gun->clicked = packer_bool(packer, gun->clicked);
    gun->click = packer_click(packer, gun->clicked ? gun->click : (Click){0});
}

static void sync_assists(Packer *packer, GalleryCommand *command) {
    RuleAssists *assists = &command->assists;
    assists->growth_percent = packer_int(packer, assists->growth_percent, 0, MAX_GROWTH_PERCENT);
    assists->allows_overtime = packer_bool(packer, assists->allows_overtime);
    for (GunCommand *gun = command->guns; gun < command->guns + MAX_PLAYERS; gun++) {
        gun->held_turn = packer_aim(packer, gun->held_turn);
    }
}

// The fields that change most often come first, where the log encodes them in the fewest bits.
static void sync_command(Packer *packer, void *given) {
    GalleryCommand *command = given;
    command->guns[0].aim = packer_aim(packer, command->guns[0].aim);
    command->move_right = (int8_t)packer_int(packer, command->move_right, INT8_MIN, INT8_MAX);
    command->move_forward = (int8_t)packer_int(packer, command->move_forward, INT8_MIN, INT8_MAX);
    command->kind =
        (CommandKind)packer_int(packer, (int32_t)command->kind, COMMAND_TICK, COMMAND_RETRY);
    sync_trigger(packer, &command->guns[0]);
    for (GunCommand *gun = command->guns + 1; gun < command->guns + MAX_PLAYERS; gun++) {
        gun->aim = packer_aim(packer, gun->aim);
        sync_trigger(packer, gun);
    }
    sync_assists(packer, command);
}

static bool is_tick(const void *command) {
    return ((const GalleryCommand *)command)->kind == COMMAND_TICK;
}

const Rules GALLERY_RULES = {
    .id = "gallery",
    .version = 2,
    .mode_ids = (const char *const[]){"midway", "mix", "versus", "co-op", "classic", "endless",
                                      "level-1", "level-2", "level-3", "level-4", "level-5",
                                      "level-6", "custom", NULL},
    .custom_mode = MODE_CUSTOM,
    .options = GALLERY_OPTIONS,
    .party_modes = &(const PartyModes){MODE_VERSUS, MODE_COOP, GALLERY_OPTION_PLAYERS},
    .content_size = sizeof(GalleryContent),
    .state_size = sizeof(GalleryState),
    .command_size = sizeof(GalleryCommand),
    .events_size = sizeof(GalleryEvents),
    .scratch_size = sizeof(RigidScratch),
    .load_content = gallery_content_load,
    .sync_content = gallery_content_sync,
    .sync_built_in = gallery_content_sync_built_in,
    .hash_file = gallery_content_hash_file,
    .sync_state = gallery_state_sync,
    .sync_command = sync_command,
    .is_tick = is_tick,
    .begin = begin,
    .apply = apply,
    .stage = stage,
    .result = result,
    .reach = reach,
    .feats = feats,
    .daily = midway_daily,
    .standing = standing,
    .trace = trace,
    .report = report,
};
