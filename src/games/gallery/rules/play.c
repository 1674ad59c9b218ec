#include "play.h"

#include "gun/gun.h"
#include "levels/rounds.h"
#include "levels/scoring.h"
#include "physics/physics.h"
#include "room.h"

#define OUTRO_SECONDS 1.0F
#define SHORT_SECONDS 5.0F

static void begin(const void *content, void *blank, uint64_t seed, int32_t mode,
                  GameOptions options) {
    (void)options;
    GalleryState *state = blank;
    state->random.state = seed;
    state->mode = mode < MODE_SINGLE ? (Mode)mode : MODE_SINGLE;
    state->level = mode < MODE_SINGLE ? 0 : mode - MODE_SINGLE;
    level_set_up(content, state, 0);
}

static void walk(World world, const GalleryCommand *command) {
    GalleryState *state = world.state;
    const AimAxes level = aim_axes((Aim){.yaw = state->aim.yaw});
    const vec3s move = vector_step(glms_vec3_scale(level.right, command->move_right), level.forward,
                                   command->move_forward);
    const float stride = world.content->tuning.walk_speed * TICK_SECONDS;
    const vec3s reached =
        vector_step(state->eye, move, stride / fmaxf(glms_vec3_norm(move), INT8_MAX));
    state->previous_eye = state->eye;
    state->eye.x =
        glm_clamp(reached.x, WALL_CLEARANCE - ROOM_HALF_WIDTH, ROOM_HALF_WIDTH - WALL_CLEARANCE);
    state->eye.z =
        glm_clamp(reached.z, COUNTER_NEAR_Z + RAIL_CLEARANCE, ROOM_HALF_LENGTH - WALL_CLEARANCE);
}

static void expire_timers(World world) {
    GalleryState *state = world.state;
    const Tuning *tuning = &world.content->tuning;
    for (Ball *ball = state->balls; ball < state->balls + MAX_BALLS; ball++) {
        if (ball->status == BALL_BOUNCED &&
            state->tick - ball->bounced_tick >= ticks_in(tuning->ricochet_seconds)) {
            scoring_count_miss(world, ball);
        }
    }
    if (gallery_level(world_read(world))->goal != GOAL_SCORE) {
        return;
    }
    for (Target *target = state->targets; target < state->targets + MAX_TARGETS; target++) {
        target->down =
            target->down && state->tick - target->hit_tick < ticks_in(tuning->rearm_seconds);
    }
}

bool gallery_clock_is_running(Gallery gallery) {
    const bool waits =
        gallery_level(gallery)->clock_waits_for_hit && gallery_stats(gallery)->hits == 0;
    return !waits && rounds_is_open(gallery);
}

bool gallery_time_is_short(Gallery gallery) {
    return gallery_stats(gallery)->ticks_left <= ticks_in(SHORT_SECONDS);
}

static void stop_clock(World world, bool cleared) {
    world.state->stage = cleared ? STAGE_CLEARED : STAGE_EXPIRED;
    world.state->outro_tick = world.state->tick;
    world_emit(world,
               (GalleryEvent){.kind = cleared ? GALLERY_EVENT_CLEARED : GALLERY_EVENT_EXPIRED});
}

static void run_clock(World world) {
    const Gallery gallery = world_read(world);
    const bool for_score = gallery_level(gallery)->goal == GOAL_SCORE;
    LevelStats *stats = &world.state->level_stats[world.state->level];
    if (world.state->mode != MODE_ENDLESS && !for_score && rounds_targets_left(gallery) == 0) {
        stop_clock(world, true);
        return;
    }
    if (!gallery_clock_is_running(gallery)) {
        return;
    }
    stats->ticks_left -= stats->ticks_left > 0;
    if (stats->ticks_left == 0) {
        stop_clock(world, for_score);
    } else if (stats->ticks_left % TICKS_PER_SECOND == 0) {
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_SECOND_LEFT});
    }
}

static void end_level(World world) {
    GalleryState *state = world.state;
    if (state->stage == STAGE_EXPIRED) {
        state->stage = STAGE_TIME_UP;
        return;
    }
    if (state->mode == MODE_SINGLE || state->level + 1 == world.content->level_count) {
        state->stage = STAGE_WON;
    } else {
        const int32_t time_left = state->level_stats[state->level++].ticks_left;
        level_set_up(world.content, state, time_left);
    }
    world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_LEVEL_COMPLETE});
}

static void tick(World world, const GalleryCommand *command) {
    GalleryState *state = world.state;
    walk(world, command);
    physics_advance(world);
    state->tick += state->tick < MAX_TICKS;
    expire_timers(world);
    if (state->stage == STAGE_PLAYING) {
        run_clock(world);
    } else if (state->tick - state->outro_tick >= ticks_in(OUTRO_SECONDS)) {
        end_level(world);
    }
    if (state->mode == MODE_ENDLESS && state->stage == STAGE_PLAYING) {
        rounds_advance(world);
    }
}

static RunStage stage(const void *saved) {
    const GalleryState *state = saved;
    if (state->stage == STAGE_TIME_UP) {
        return state->mode == MODE_CLASSIC ? RUN_AT_BREAK : RUN_OVER;
    }
    if (state->stage == STAGE_WON) {
        return RUN_OVER;
    }
    return state->stage == STAGE_READY ? RUN_AT_BREAK : RUN_LIVE;
}

static void apply(const void *content, void *changing, const void *given, void *events,
                  void *scratch) {
    (void)scratch;
    const World world = {content, changing, events};
    const GalleryCommand *command = given;
    GalleryState *state = world.state;
    if (command->kind == COMMAND_RETRY && stage(state) != RUN_OVER) {
        // Other modes restart from zero, so there a retry does not count as assistance.
        state->retries += state->mode == MODE_CLASSIC;
        level_set_up(content, state, state->level_stats[state->level].bonus_ticks);
        return;
    }
    if (state->stage == STAGE_TIME_UP || state->stage == STAGE_WON) {
        return;
    }
    if (state->stage == STAGE_READY && command->kind == COMMAND_TICK) {
        state->stage = STAGE_PLAYING;
    }
    state->aim = command->aim;
    if (state->stage == STAGE_PLAYING) {
        gun_operate(world, command);
    }
    if (command->kind == COMMAND_TICK) {
        tick(world, command);
    }
}

static bool result(const void *content, const void *state, Record *record) {
    const Gallery gallery = {content, state};
    const LevelStats total = scoring_total(gallery);
    record->score = total.points;
    record->assisted = gallery.state->retries > 0;
    record->stats[GALLERY_STAT_HITS] = total.hits;
    record->stats[GALLERY_STAT_SHOTS] = total.shots;
    record->stats[GALLERY_STAT_RETRIES] = gallery.state->retries;
    if (gallery.state->mode == MODE_SINGLE) {
        record->stats[GALLERY_STAT_PROGRESS] =
            (int32_t)scoring_prize(gallery, gallery.state->level);
        return gallery.state->stage == STAGE_WON;
    }
    record->stats[GALLERY_STAT_PROGRESS] = gallery.state->mode == MODE_ENDLESS
                                               ? gallery.state->round.number
                                               : scoring_levels_completed(gallery.state);
    return total.points > 0;
}

static void report(Archive *archive, const void *content, const void *saved) {
    const GalleryState *state = saved;
    const LevelStats total = scoring_total((Gallery){content, state});
    archive_report(archive, "level", state->level + 1, 0);
    if (state->mode == MODE_ENDLESS) {
        archive_report(archive, "round", state->round.number, 0);
    }
    archive_report(archive, "score", total.points, 0);
    archive_report(archive, "hits", total.hits, 0);
    archive_report(archive, "shots", total.shots, 0);
    archive_report(archive, "streak", state->streak, 0);
    archive_report(archive, "retries", state->retries, 0);
    archive_report(archive, "seconds_left", seconds_in(state->level_stats[state->level].ticks_left),
                   3);
    archive_report(archive, "yaw_degrees", angle_degrees(state->aim.yaw), 4);
    archive_report(archive, "pitch_degrees", angle_degrees(state->aim.pitch), 4);
    archive_report(archive, "x", state->eye.x, 3);
    archive_report(archive, "z", state->eye.z, 3);

    int32_t count = 0;
    archive_open_list(archive, "balls", &count, 0, MAX_BALLS);
    for (const Ball *ball = state->balls; ball < state->balls + MAX_BALLS; ball++) {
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

// The fields that change most often come first, where the log encodes them in the fewest bits.
static void sync_command(Packer *packer, void *given) {
    GalleryCommand *command = given;
    command->aim = packer_aim(packer, command->aim);
    command->move_right = (int8_t)packer_int(packer, command->move_right, INT8_MIN, INT8_MAX);
    command->move_forward = (int8_t)packer_int(packer, command->move_forward, INT8_MIN, INT8_MAX);
    command->kind =
        (CommandKind)packer_int(packer, (int32_t)command->kind, COMMAND_TICK, COMMAND_RETRY);
    command->fire_held = packer_bool(packer, command->fire_held);
    command->clicked = packer_bool(packer, command->clicked);
    if (command->clicked) {
        command->click = packer_click(packer, command->click);
    }
}

static bool is_tick(const void *command) {
    return ((const GalleryCommand *)command)->kind == COMMAND_TICK;
}

static bool load_content(void *content, const Source *custom, Error *error) {
    (void)custom;
    return archive_read_asset("assets/gallery/tour.json", gallery_content_sync, content, error);
}

const Rules GALLERY_RULES = {
    .id = "gallery",
    .version = 1,
    .mode_ids = (const char *const[]){"classic", "endless", "level-1", "level-2", "level-3",
                                      "level-4", "level-5", "level-6", NULL},
    .content_size = sizeof(GalleryContent),
    .state_size = sizeof(GalleryState),
    .command_size = sizeof(GalleryCommand),
    .events_size = sizeof(GalleryEvents),
    .load_content = load_content,
    .sync_content = gallery_content_sync,
    .sync_state = gallery_state_sync,
    .sync_command = sync_command,
    .is_tick = is_tick,
    .begin = begin,
    .apply = apply,
    .stage = stage,
    .result = result,
    .reach = reach,
    .report = report,
};
