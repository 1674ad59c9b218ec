#include "tour.h"

#include "command.h"
#include "gun.h"
#include "level.h"
#include "physics.h"
#include "room.h"
#include "rounds.h"
#include "scoring.h"

#define OUTRO_SECONDS 1.0F
#define SHORT_SECONDS 5.0F

Gallery gallery_of(const Run *run) {
    return (Gallery){run->content, run->state};
}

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
    const vec3s wish = vector_step(glms_vec3_scale(level.right, command->move_right), level.forward,
                                   command->move_forward);
    const float stride = world.content->tuning.walk_speed * TICK_SECONDS;
    const vec3s reached =
        vector_step(state->eye, wish, stride / fmaxf(glms_vec3_norm(wish), INT8_MAX));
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
        if (ball->verdict == VERDICT_BOUNCED &&
            state->tick - ball->bounced_tick >= ticks_in(tuning->ricochet_seconds)) {
            scoring_give_up_on(world, ball);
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

bool tour_clock_is_running(Gallery gallery) {
    const GalleryState *state = gallery.state;
    const bool waits =
        gallery_level(gallery)->clock_waits_for_hit && state->tallies[state->level].hits == 0;
    return !waits && rounds_is_open(gallery);
}

bool tour_time_is_short(Gallery gallery) {
    return gallery.state->tallies[gallery.state->level].ticks_left <= ticks_in(SHORT_SECONDS);
}

static void stop_clock(World world, bool cleared) {
    world.state->stage = cleared ? STAGE_CLEARED : STAGE_EXPIRED;
    world.state->outro_tick = world.state->tick;
    world_announce(world,
                   (GalleryEvent){.kind = cleared ? GALLERY_EVENT_CLEARED : GALLERY_EVENT_EXPIRED});
}

static void run_clock(World world) {
    const Gallery gallery = world_read(world);
    const bool for_score = gallery_level(gallery)->goal == GOAL_SCORE;
    Tally *tally = &world.state->tallies[world.state->level];
    if (world.state->mode != MODE_ENDLESS && !for_score && rounds_targets_left(gallery) == 0) {
        stop_clock(world, true);
        return;
    }
    if (!tour_clock_is_running(gallery)) {
        return;
    }
    tally->ticks_left -= tally->ticks_left > 0;
    if (tally->ticks_left == 0) {
        stop_clock(world, for_score);
    } else if (tally->ticks_left % TICKS_PER_SECOND == 0) {
        world_announce(world, (GalleryEvent){.kind = GALLERY_EVENT_SECOND_LEFT});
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
        const int32_t time_left = state->tallies[state->level++].ticks_left;
        level_set_up(world.content, state, time_left);
    }
    world_announce(world, (GalleryEvent){.kind = GALLERY_EVENT_TALLIED});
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
        // Any other mode starts from nothing again, which is no help.
        state->retries += state->mode == MODE_CLASSIC;
        level_set_up(content, state, state->tallies[state->level].bonus_ticks);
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

static void sync_content(Archive *archive, void *content) {
    content_sync(archive, content);
}

static bool load_content(void *content, const Source *own, Error *error) {
    (void)own;
    return archive_read_asset("assets/gallery/tour.json", sync_content, content, error);
}

static void sync_state(Archive *archive, const void *content, void *state) {
    state_sync(archive, content, state);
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
    .sync_content = sync_content,
    .sync_state = sync_state,
    .sync_command = command_sync,
    .is_tick = command_is_tick,
    .begin = begin,
    .apply = apply,
    .stage = stage,
    .result = results_record,
    .reach = results_reach,
    .report = results_report,
};
