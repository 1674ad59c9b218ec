// What never changes during a run of Snail Run: the tuning, and the mazes that came from maps.

#ifndef BOARDWALK_GAMES_SNAIL_RULES_CONTENT_H
#define BOARDWALK_GAMES_SNAIL_RULES_CONTENT_H

#include "maze/maze.h"

#include "boardwalk/base/source.h"
#include "boardwalk/sim/game_options.h"

enum {
    SNAIL_MAX_MAPS = 8,
    SNAIL_MAX_DIFFICULTIES = 16,
    SNAIL_NAME_SIZE = 32,
    SNAIL_HINT_SIZE = 96,
    // From the middle of a square to the next. A speed of one unit a tick is a tenth of a square a
    // second.
    SQUARE_UNITS = 1200,
    MIN_SPEED = 24,
    MAX_SPEED = 120,
    MAX_TIMER_SECONDS = 60,
};

// How hard a level is. Speeds are in units a tick.
typedef struct SnailDifficulty {
    int32_t snail_speed;
    int32_t squid_speed;
    int32_t frightened_speed;
    int32_t fright_seconds;
    int32_t scatter_seconds;
    int32_t chase_seconds;
    int32_t release_seconds; // Between one squid's coming out and the next's.
} SnailDifficulty;

typedef struct SnailPoints {
    int32_t pearl;
    int32_t starfish;
    int32_t first_squid; // Each further one on the same starfish is worth double.
    int32_t level;
    int32_t flawless; // For a level in which no life was lost.
    int32_t extra_life_every;
} SnailPoints;

typedef struct SnailMap {
    char name[SNAIL_NAME_SIZE]; // Empty, like the hint, for a player's own.
    char hint[SNAIL_HINT_SIZE];
    MazeLayout layout;
    size_t floor_offset;
} SnailMap;

typedef struct SnailContent {
    SnailPoints points;
    SnailDifficulty difficulties[SNAIL_MAX_DIFFICULTIES]; // One for each level. The last serves for
                                                          // all that follow.
    int32_t difficulty_count;
    SnailMap maps[SNAIL_MAX_MAPS]; // The tour's, or the player's one.
    int32_t map_count;
    // Each map's floor in turn, with a spare byte for each so that none has a capacity of zero.
    uint8_t floors[MAZE_MAX_CELLS / 8 + SNAIL_MAX_MAPS];
} SnailContent;

// All but the maps.
void snail_tuning_sync(Archive *archive, SnailContent *content);

// The rest are for the Rules table, and take a SnailContent.

// Reads the tour, or with `custom` the player's map.
bool snail_content_load(void *blank, GameSetup setup, const Source *custom, Error *error);
void snail_content_sync(Archive *archive, void *saved);
// Of the first map, which is the only one when it is the player's.
uint64_t snail_content_hash_maze(void *content);

#endif
