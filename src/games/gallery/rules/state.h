// Everything about a gallery run that changes, and the commands and events around it.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_STATE_H
#define BOARDWALK_GAMES_GALLERY_RULES_STATE_H

#include "content.h"

#include "boardwalk/sim/random.h"
#include "boardwalk/sim/run.h"

enum {
    MAX_BALLS = 10,
    MAX_EVENTS = 24,
    MAX_LEVEL_POINTS = 99999999,
    // Tick counts stop here, some months into one level, rather than overflow.
    MAX_TICKS = 1000000000,
    // Every level's whole clock, carried forward.
    MAX_CLOCK_TICKS = MAX_LEVELS * 600 * TICKS_PER_SECOND,
};

#define MAX_BALL_SPEED 30.0F

// In Rules.mode_ids, each level that is played alone has a number, from MODE_SINGLE up.
typedef enum Mode {
    MODE_CLASSIC,
    MODE_ENDLESS,
    MODE_SINGLE,
} Mode;

typedef enum Stage {
    STAGE_READY, // The level is set up, and the next tick starts it.
    STAGE_PLAYING,
    // The clock has stopped. Play runs on briefly, so that the last hit or the bell is seen and
    // heard.
    STAGE_CLEARED,
    STAGE_EXPIRED,
    STAGE_TIME_UP, // The tour waits for a retry. Any other mode is over.
    STAGE_WON,
} Stage;

// A ball scores at most once, and counts as a miss at most once.
typedef enum BallStatus {
    BALL_UNUSED,
    BALL_FLYING,
    BALL_BOUNCED, // It may yet ricochet into a target without breaking the streak.
    BALL_MISSED,  // The streak is broken, though it can still score while it is fast.
    BALL_SCORED,
} BallStatus;

typedef struct Ball {
    BallStatus status;
    vec3s position;
    vec3s velocity;
    int32_t fired_tick;
    int32_t bounced_tick;
} Ball;

// What Endless spawned at a position of its layout. In the tour it is always a target.
typedef enum Role {
    ROLE_TARGET,
    ROLE_BOMB,
    ROLE_EMPTY,
} Role;

typedef struct Target {
    Role role;
    int32_t number;  // None in Endless.
    float lap_start; // Where on its path it begins, from 0 to 1.
    bool reversed;   // For the gold target, it means on the left.
    bool down;
    int32_t hit_tick;
} Target;

typedef struct LevelStats {
    int32_t points; // From hits.
    int32_t hits;
    int32_t shots;
    int32_t bulls;
    int32_t best_streak;
    int32_t bonus_ticks; // Carried into the level.
    int32_t ticks_left;
} LevelStats;

// Zeroed outside Endless.
typedef struct Round {
    int32_t number;    // From 1.
    int32_t def_index; // In Endless.round_defs.
    int32_t spawn_tick;
    bool cleared;
    int32_t cleared_tick;
} Round;

typedef struct GalleryState {
    Mode mode;
    Stage stage;
    Random random;
    int32_t level; // From 0.
    int32_t retries;
    Round round;
    int32_t gold_hits;
    LevelStats level_stats[MAX_LEVELS]; // Up to and including the present level.

    vec3s eye;
    vec3s previous_eye; // A tick ago.
    Aim aim;

    int32_t tick;       // Since the level began.
    int32_t outro_tick; // When the clock stopped.
    int32_t streak;
    int32_t next_click_tick;
    int32_t next_repeat_tick;
    int32_t next_ball;
    Ball balls[MAX_BALLS];
    Target targets[MAX_TARGETS];
} GalleryState;

typedef enum CommandKind {
    COMMAND_TICK,
    COMMAND_HALT, // Aims and clicks, and no time passes.
    COMMAND_RETRY,
} CommandKind;

typedef struct GalleryCommand {
    CommandKind kind;
    Aim aim;
    int8_t move_right; // Of 127.
    int8_t move_forward;
    bool fire_held;
    bool clicked;
    Click click;
} GalleryCommand;

typedef enum GalleryEventKind {
    GALLERY_EVENT_SHOT,
    GALLERY_EVENT_BOUNCE,
    GALLERY_EVENT_HIT,
    GALLERY_EVENT_WRONG_TARGET,
    GALLERY_EVENT_BOMB,
    GALLERY_EVENT_SHIELD,
    GALLERY_EVENT_ROUND_CLEARED,
    GALLERY_EVENT_ROUND_SPAWNED,
    GALLERY_EVENT_STREAK_LOST,
    GALLERY_EVENT_SECOND_LEFT, // Each whole second of the clock.
    GALLERY_EVENT_CLEARED,
    GALLERY_EVENT_EXPIRED,
    GALLERY_EVENT_LEVEL_COMPLETE,
    GALLERY_EVENT_KIND_COUNT,
} GalleryEventKind;

typedef struct GalleryEvent {
    GalleryEventKind kind;
    vec3s position;
    int32_t ball;
    int32_t target;
    Ring ring;
    int32_t points;
    int32_t ticks_gained; // Negative for a bomb.
    float speed;
} GalleryEvent;

typedef struct GalleryEvents {
    GalleryEvent list[MAX_EVENTS];
    int32_t count;
} GalleryEvents;

// A run's content and state, read-only.
typedef struct Gallery {
    const GalleryContent *content;
    const GalleryState *state;
} Gallery;

// The same, writable, with the events of the command that is being applied.
typedef struct World {
    const GalleryContent *content;
    GalleryState *state;
    GalleryEvents *events;
} World;

static inline Gallery gallery_of(const Run *run) {
    return (Gallery){run->content, run->state};
}

static inline Gallery world_read(World world) {
    return (Gallery){world.content, world.state};
}

static inline const Level *gallery_level(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? &gallery.content->endless.level
                                               : &gallery.content->levels[gallery.state->level];
}

static inline const Layout *gallery_layout(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS
               ? &gallery.content->endless.layout
               : &gallery.content->layouts[gallery_level(gallery)->layout];
}

// Of the present level.
static inline const LevelStats *gallery_stats(Gallery gallery) {
    return &gallery.state->level_stats[gallery.state->level];
}

static inline const TargetDef *gallery_target_def(Gallery gallery, int32_t target) {
    return &gallery_layout(gallery)->targets[target];
}

// Events past MAX_EVENTS in one tick are dropped.
void world_emit(World world, GalleryEvent event);

// For the Rules table: they are a GalleryContent and a GalleryState.
void gallery_state_sync(Archive *archive, const void *loaded, void *saved);

// Sets up `state->level`, with `bonus_ticks` carried over from the level before.
void level_set_up(const GalleryContent *content, GalleryState *state, int32_t bonus_ticks);

#endif
