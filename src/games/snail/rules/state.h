// Everything about a run of Snail Run that changes, and the commands and events around it.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_STATE_H
#define BOARDWALK_GAMES_SNAIL_RULES_STATE_H

#include "content.h"

#include "boardwalk/sim/random.h"
#include "boardwalk/sim/run.h"

enum {
    SNAIL_FIRST_LIVES = 3,
    SNAIL_MAX_LIVES = 5,
    SNAIL_MAX_SCORE = 999999999,
    SNAIL_MAX_LEVEL = 99999,
    // Counts stop here rather than overflow.
    SNAIL_MAX_COUNT = 1000000000,
    SNAIL_MAX_EVENTS = 24,
    GENERATED_MAX_CELLS = 2048,

    SNAIL_READY_TICKS = 3 * TICKS_PER_SECOND / 2,
    SNAIL_COMPLETE_TICKS = 2 * TICKS_PER_SECOND,
    SNAIL_FAILED_TICKS = 3 * TICKS_PER_SECOND / 2,
    SNAIL_FREEZE_TICKS = TICKS_PER_SECOND / 3,
    SQUID_BLINK_TICKS = 2 * TICKS_PER_SECOND,
    SQUID_STIR_TICKS = TICKS_PER_SECOND,
    SQUID_MAX_BURIED_TICKS = (MAZE_MAX_SQUIDS + 1) * MAX_TIMER_SECONDS * TICKS_PER_SECOND,
    // How far past an opening the snail may be, and still turn into it.
    LATE_TURN_UNITS = SQUARE_UNITS * 2 / 5,
};

// In the order of Rules.mode_ids.
typedef enum SnailMode {
    SNAIL_TOUR,
    SNAIL_ENDLESS,
    SNAIL_CUSTOM,
} SnailMode;

typedef enum SnailStage {
    SNAIL_AT_BREAK, // The level is set up, and the next tick starts getting ready.
    SNAIL_READY,
    SNAIL_PLAYING,
    SNAIL_COMPLETE, // Leads to the next level's break.
    SNAIL_FAILED,   // The life is already lost. Leads to getting ready, or to the end.
    SNAIL_OVER,
} SnailStage;

// A creature on its way from the middle of one square to the middle of the next.
typedef struct Mover {
    Square square;
    Heading facing;   // One of the four ways.
    int32_t progress; // In units. The next square is floor, unless this is zero.
    int32_t moved_x;  // In the latest tick, for drawing between ticks.
    int32_t moved_y;
} Mover;

typedef struct Snail {
    Mover mover;
    bool crawling;
    Heading queued_turn; // Taken at the next opening. HEADING_NONE if there is none.
    // After a late turn it cuts the corner: it is this many units off its line, and closing.
    int32_t swerve_x;
    int32_t swerve_y;
} Snail;

// A squid's index is its character.
typedef enum SquidCharacter {
    SQUID_CHASER,   // Heads for the snail, and hurries when few pearls are left.
    SQUID_AMBUSHER, // Heads for where the snail is going.
    SQUID_FLANKER,  // Heads for the side of the snail that is away from the chaser.
    SQUID_SHY,      // Heads for the snail, but loses its nerve when it comes close.
} SquidCharacter;

typedef enum SquidMode {
    SQUID_BURIED, // In the sand, and harmless. It stays there while the snail is close.
    SQUID_HUNTING,
    SQUID_FRIGHTENED,
    SQUID_EATEN, // Harmless, and on its way home.
} SquidMode;

typedef struct Squid {
    Mover mover;
    SquidMode mode;
    int32_t buried_ticks; // Left.
    bool turns_back;      // At the next square.
} Squid;

// The stats of one level.
typedef struct SnailLevelStats {
    int32_t ticks; // Of play.
    int32_t points;
    int32_t bonus; // The part of the points that was for finishing.
    int32_t squids_eaten;
    int32_t lives_lost;
} SnailLevelStats;

// A maze from the seed.
typedef struct GeneratedMaze {
    MazeLayout layout;
    uint8_t floor[GENERATED_MAX_CELLS / 8];
} GeneratedMaze;

typedef struct SnailState {
    SnailMode mode;
    SnailStage stage;
    int32_t stage_ticks; // Since the stage began.
    Random random;       // For mazes alone, so that a seed's mazes do not depend on the play.
    int32_t level;       // From 0.
    int32_t score;
    int32_t lives;        // The one in play included.
    int32_t pearls_eaten; // In the whole run.
    int32_t squids_eaten;
    SnailLevelStats stats;
    SnailLevelStats previous_stats; // Of the level before.

    GeneratedMaze generated;                   // Unused in a level that has a map.
    uint8_t pearls_taken[MAZE_MAX_PEARLS / 8]; // A bit for each in the layout's list.
    uint8_t starfish_taken[MAZE_MAX_STARFISH / 8];
    int32_t pearls_left;

    Snail snail;
    Squid squids[MAZE_MAX_SQUIDS]; // As many as the layout has.
    bool chasing;                  // The wave: otherwise they scatter.
    int32_t wave_ticks;            // Left. It stops while the squids are frightened.
    int32_t fright_ticks;          // Left.
    int32_t squid_combo;           // Squids eaten on the latest starfish.
    int32_t freeze_ticks;          // Left of the freeze that follows eating a squid.
} SnailState;

typedef enum SnailCommandKind {
    SNAIL_TICK,
    SNAIL_HALT, // Steers, and no time passes.
} SnailCommandKind;

// A heading is queued until it can be followed, or until the next one. So the snail's present
// heading cancels a queued turn, and a key that is merely still held must not be sent while
// `Snail.queued_turn` is set.
typedef struct SnailCommand {
    SnailCommandKind kind;
    Heading heading;
} SnailCommand;

typedef enum SnailEventKind {
    SNAIL_EVENT_READY, // Getting ready has begun.
    SNAIL_EVENT_GO,
    SNAIL_EVENT_PEARL,
    SNAIL_EVENT_STARFISH,
    SNAIL_EVENT_BUMP, // The snail has stopped at a wall.
    SNAIL_EVENT_WAVE,
    SNAIL_EVENT_FRIGHT_ENDING, // The blinking has begun.
    SNAIL_EVENT_FRIGHT_OVER,
    SNAIL_EVENT_SQUID_EATEN,
    SNAIL_EVENT_SQUID_EMERGED,
    SNAIL_EVENT_EXTRA_LIFE,
    SNAIL_EVENT_CAUGHT,
    SNAIL_EVENT_COMPLETE,
    SNAIL_EVENT_NEW_LEVEL, // The next maze is set up, and the run is at its break.
    SNAIL_EVENT_OVER,
    SNAIL_EVENT_KIND_COUNT,
} SnailEventKind;

typedef struct SnailEvent {
    SnailEventKind kind;
    Square square; // Of a pearl, a starfish or a squid.
    int32_t points;
} SnailEvent;

typedef struct SnailEvents {
    SnailEvent list[SNAIL_MAX_EVENTS];
    int32_t count;
} SnailEvents;

// As saves and reports spell them. Each list ends with NULL.
extern const char *const SNAIL_MODE_IDS[];
extern const char *const SNAIL_STAGE_NAMES[];
extern const char *const SNAIL_HEADING_NAMES[]; // Up to HEADING_RIGHT.

// A run's content and state, read-only.
typedef struct SnailGame {
    const SnailContent *content;
    const SnailState *state;
} SnailGame;

// The same, writable, with the events of the command that is being applied.
typedef struct SnailWorld {
    const SnailContent *content;
    SnailState *state;
    SnailEvents *events;
} SnailWorld;

static inline SnailGame snail_read(SnailWorld world) {
    return (SnailGame){world.content, world.state};
}

static inline void snail_count_up(int32_t *count) {
    *count += *count < SNAIL_MAX_COUNT;
}

static inline SnailGame snail_game_of(const Run *run) {
    return (SnailGame){run->content, run->state};
}

// The present level's. NULL if its maze is from the seed.
const SnailMap *snail_map(SnailGame game);
Maze snail_maze(SnailGame game);
const SnailDifficulty *snail_difficulty(SnailGame game);

// Events past SNAIL_MAX_EVENTS in one tick are dropped.
void snail_emit(SnailWorld world, SnailEvent event);

// For the Rules table: they are a SnailContent and a SnailState.
void snail_state_sync(Archive *archive, const void *content, void *saved);

#endif
