// Everything about a gallery run that changes, and the commands and events around it.
#ifndef BOARDWALK_GALLERY_RULES_STATE_H
#define BOARDWALK_GALLERY_RULES_STATE_H

#include "boardwalk/physics/rigid.h"
#include "boardwalk/sim/random.h"
#include "boardwalk/sim/run.h"
#include "content.h"

enum {
    MAX_EVENTS = 64,
    MAX_LEVEL_POINTS = 99999999,
    MAX_COUNT = 100000000,
    // Tick counts stop here, some months into one level, rather than overflow.
    MAX_TICKS = 1000000000,
    // Every level's whole clock, carried forward.
    MAX_CLOCK_TICKS = 8 * 600 * TICKS_PER_SECOND,
    MAX_SEQUENCE = 64,
    MAX_BALLS_IN_PLAY = MAX_PLAYERS * MAX_BALLS,
    MAX_GROWTH_PERCENT = 100,
};

// Nothing in a state is further from zero, or faster.
#define STATE_LIMIT (2.0F * POSITION_LIMIT)
#define MAX_TURNS_PER_SECOND 2.0F

typedef enum LevelPhase {
    LEVEL_READY, // The level is set up, and the next tick starts it.
    LEVEL_PLAYING,
    // The clock has stopped. Play runs on briefly, so that the last hit or the bell is seen and
    // heard.
    LEVEL_CLEARED,
    LEVEL_EXPIRED, // Out of time, ammunition or lives.
    LEVEL_LOST,    // The tour waits for a retry. Any other mode is over.
    LEVEL_WON,
} LevelPhase;

// A ball counts once at most, as a hit or as a miss.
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
    int32_t pierced; // Targets that it has gone through.
} Ball;

typedef enum Role {
    ROLE_TARGET,
    ROLE_DECOY,
    ROLE_EMPTY, // A place that a round of Endless leaves unfilled.
} Role;

typedef enum Presence {
    PRESENCE_HERE,    // Standing, or down.
    PRESENCE_WAITING, // For a trigger or a release.
    PRESENCE_DUE,     // It appears at `start_tick`.
    PRESENCE_GONE,    // It escaped or was hidden at `hit_tick`.
} Presence;

typedef struct Target {
    Role role;
    Presence presence;
    bool down;
    int32_t number;  // What its face shows. Zero is nothing.
    bool is_marked;  // Chosen for a pair, used in a sum, or sounding its note.
    float lap_start; // Where on its path it begins, from 0 to 1.
    bool reversed;   // It goes round the other way, or in a set for either side, is on the left.
    vec3s origin;    // Its motion is measured from here.
    vec3s velocity;  // Of a toss, at `start_tick`.
    int32_t start_tick;
    int32_t hit_tick;
    int32_t hits;
    int32_t blast_tick; // If not zero, when an explosion will reach it.
    int32_t credit;     // The shooter who scores if it goes down without a ball.
    bool has_body;
    int32_t body; // In GalleryState.bodies.
} Target;

// Zeroed is a set that has run since the level began.
typedef struct SetState {
    int32_t start_tick;
    bool is_hidden;
    bool needs_deal; // Its effect has yet to number its targets.
    // Since a trigger last showed it.
    int32_t hits;
    int32_t downs;
    int32_t escapes;
    // What its effect keeps count of.
    int32_t rounds;
    int32_t goal;
    int32_t step;
    int32_t step_tick;
    uint64_t sequence;
    // Of a free wheel.
    float turns;
    float turns_per_second;
} SetState;

typedef enum TriggerStatus {
    TRIGGER_ARMED,
    TRIGGER_DUE, // Its condition has been met, and it acts at `tick`.
    TRIGGER_DONE,
} TriggerStatus;

typedef struct TriggerState {
    TriggerStatus status;
    int32_t tick;
} TriggerState;

typedef struct LevelStats {
    int32_t points;      // From hits.
    int32_t lost_points; // What penalties and escapes have taken from those.
    int32_t hits;
    int32_t shots;
    int32_t bulls;
    int32_t best_streak;
    int32_t bonus_ticks; // Carried into the level.
    int32_t ticks_left;
    // For what was left when it was cleared.
    int32_t time_points;
    int32_t ammo_points;
    int32_t life_points;
    bool found_secret;
    Standing shares[MAX_PLAYERS]; // Each shooter's own, in a party.
} LevelStats;

// Zeroed outside Endless.
typedef struct Round {
    int32_t number;    // From 1.
    int32_t def_index; // In Endless.round_defs.
    int32_t spawn_tick;
    bool cleared;
    int32_t cleared_tick;
} Round;

// What the triggers have told the player.
typedef struct Messages {
    bool has_said;
    int32_t trigger; // Whose text was said last.
    int32_t tick;
    Lesson lesson;
    float dark;
} Messages;

// The assists that change the rules. Zeroed is none.
typedef struct RuleAssists {
    int32_t growth_percent; // Added to the size of targets.
    bool allows_overtime;
} RuleAssists;

// Play after the clock has run out. Zeroed is none.
typedef struct Overtime {
    int32_t start_tick;
    int32_t busy_tick; // The latest at which there was something to hit.
} Overtime;

// One player's gun and streak.
typedef struct Shooter {
    Aim aim;
    int32_t streak;
    int32_t ammo; // Left, in a stage that limits it.
    float heat;
    bool is_overheated;
    int32_t next_click_tick;
    int32_t next_repeat_tick;
    int32_t next_ball; // Among its own.
} Shooter;

typedef struct GalleryState {
    Mode mode; // MODE_SINGLE for any single level, and MODE_MIDWAY for a player's stage too.
    Difficulty difficulty;
    int32_t shooter_count;
    LevelPhase phase;
    Random random;
    int32_t level; // From 0.
    int32_t retries;
    int32_t levels_lost;                // In the mix.
    LevelStats level_stats[MAX_LEVELS]; // Up to and including the present level.

    RuleAssists assists; // As the latest tick had them.

    // The rest is set afresh for each level.
    Round round;
    int32_t bank_shots;
    vec3s eye;
    vec3s previous_eye; // A tick ago.
    Shooter shooters[MAX_PLAYERS];

    int32_t tick;
    Overtime overtime;
    int32_t outro_tick;  // When the clock stopped.
    int32_t scored_tick; // Of the latest hit.
    int32_t scorer;      // Its shooter, who gets the points of any trigger.
    bool has_erred;      // There has been a miss or a penalty.
    // Of targets that are not optional.
    int32_t required_hits;
    int32_t required_escapes;
    int32_t lives_lost;
    Ball balls[MAX_BALLS_IN_PLAY]; // Each shooter's in turn.

    Target targets[MAX_TARGETS];
    SetState sets[MAX_SETS];
    TriggerState triggers[MAX_TRIGGERS];
    Messages messages;
    RigidWorld bodies;
} GalleryState;

typedef enum CommandKind {
    COMMAND_TICK,
    COMMAND_HALT, // Aims and clicks, and no time passes.
    COMMAND_RETRY,
} CommandKind;

typedef struct GunCommand {
    Aim aim;
    bool fire_held;
    bool clicked;
    Click click;
    Aim held_turn; // What aim assist adds to `aim`, for a shot of held fire.
} GunCommand;

typedef struct GalleryCommand {
    CommandKind kind;
    int8_t move_right; // Of 127.
    int8_t move_forward;
    GunCommand guns[MAX_PLAYERS];
    RuleAssists assists; // Only a tick has them.
} GalleryCommand;

typedef enum GalleryEventKind {
    GALLERY_EVENT_SHOT,
    GALLERY_EVENT_BOUNCE,
    GALLERY_EVENT_HIT, // The target has scored, whether or not that has knocked it down.
    GALLERY_EVENT_WRONG_TARGET,
    GALLERY_EVENT_PENALTY,
    GALLERY_EVENT_SHIELD,
    GALLERY_EVENT_ROUND_CLEARED,
    GALLERY_EVENT_ROUND_SPAWNED,
    GALLERY_EVENT_STREAK_LOST,
    GALLERY_EVENT_SECOND_LEFT, // Each whole second of the clock.
    GALLERY_EVENT_CLEARED,
    GALLERY_EVENT_EXPIRED,
    GALLERY_EVENT_LEVEL_COMPLETE,
    GALLERY_EVENT_EMPTY, // A click that the gun could not answer.
    GALLERY_EVENT_OVERHEAT,
    GALLERY_EVENT_SPLASH, // A ball has ended in water, or is water.
    GALLERY_EVENT_KNOCK,  // Of a target's rigid body.
    GALLERY_EVENT_APPEAR,
    GALLERY_EVENT_ESCAPE,
    GALLERY_EVENT_SELECT, // A hit that scores nothing yet.
    GALLERY_EVENT_NOTE,   // A target sounds its number.
    GALLERY_EVENT_BLAST,
    GALLERY_EVENT_BONUS, // From a trigger.
    GALLERY_EVENT_SECRET,
    GALLERY_EVENT_KIND_COUNT,
} GalleryEventKind;

typedef struct GalleryEvent {
    GalleryEventKind kind;
    int32_t shooter;
    vec3s position;
    int32_t ball;
    int32_t target;
    Ring ring;
    // Each is negative for a penalty or an escape.
    int32_t points;
    int32_t ticks_gained;
    int32_t lives_gained;
    int32_t ammo_gained;
    float speed;
} GalleryEvent;

typedef struct GalleryEvents {
    GalleryEvent list[MAX_EVENTS];
    int32_t count;
} GalleryEvents;

// A run's content and state, read-only, from the side of one shooter. Alone, that is the first.
typedef struct Gallery {
    const GalleryContent *content;
    const GalleryState *state;
    int32_t shooter;
} Gallery;

// The same, writable, with the events of the command that is being applied.
typedef struct World {
    const GalleryContent *content;
    GalleryState *state;
    GalleryEvents *events;
    int32_t shooter;
} World;

static inline Gallery gallery_with(const GalleryContent *content, const GalleryState *state) {
    return (Gallery){content, state, 0};
}

static inline Gallery gallery_of(const Run *run) {
    return gallery_with(run->content, run->state);
}

static inline Gallery world_read(World world) {
    return (Gallery){world.content, world.state, world.shooter};
}

static inline Gallery gallery_for(Gallery gallery, int32_t shooter) {
    gallery.shooter = shooter;
    return gallery;
}

static inline World world_for(World world, int32_t shooter) {
    world.shooter = shooter;
    return world;
}

static inline const Shooter *gallery_shooter(Gallery gallery) {
    return &gallery.state->shooters[gallery.shooter];
}

static inline Shooter *world_shooter(World world) {
    return &world.state->shooters[world.shooter];
}

static inline bool gallery_is_party(Gallery gallery) {
    return mode_is_party((int32_t)gallery.state->mode);
}

// Whether the run is of the Midway's stages, whose medals go by the score alone.
static inline bool gallery_is_midway(Gallery gallery) {
    return gallery.state->mode < MODE_CLASSIC;
}

// These are of the present level.
static inline const Stage *gallery_stage(Gallery gallery) {
    return gallery.state->mode == MODE_ENDLESS ? &gallery.content->endless.stage
                                               : &gallery.content->levels[gallery.state->level];
}

static inline const Stage *world_stage(World world) {
    return gallery_stage(world_read(world));
}

// How many of GalleryState.balls are in use.
static inline int32_t gallery_ball_count(Gallery gallery) {
    return gallery.state->shooter_count * gallery_stage(gallery)->gun.ball_count;
}

static inline int32_t gallery_ball_owner(Gallery gallery, int32_t ball) {
    return ball / gallery_stage(gallery)->gun.ball_count;
}

static inline const LevelStats *gallery_stats(Gallery gallery) {
    return &gallery.state->level_stats[gallery.state->level];
}

static inline LevelStats *world_stats(World world) {
    return &world.state->level_stats[world.state->level];
}

// The set that a target belongs to.
static inline const TargetSet *gallery_set_of(Gallery gallery, int32_t target) {
    const Stage *stage = gallery_stage(gallery);
    return &stage->sets[stage->set_of_target[target]];
}

static inline const SetState *gallery_set_state_of(Gallery gallery, int32_t target) {
    return &gallery.state->sets[gallery_stage(gallery)->set_of_target[target]];
}

static inline SetState *world_set_state_of(World world, int32_t target) {
    return &world.state->sets[world_stage(world)->set_of_target[target]];
}

static inline bool gallery_is_in_overtime(Gallery gallery) {
    return gallery.state->overtime.start_tick > 0;
}

static inline bool target_is_standing(const Target *target) {
    return target->presence == PRESENCE_HERE && !target->down && target->role != ROLE_EMPTY;
}

// Events past MAX_EVENTS in one tick are dropped.
static inline void world_emit(World world, GalleryEvent event) {
    event.shooter = world.shooter;
    if (world.events->count < MAX_EVENTS) {
        world.events->list[world.events->count++] = event;
    }
}

#endif
