#include "state.h"

#include "boardwalk/base/integer.h"

enum {
    MAX_TIMER_TICKS = MAX_TIMER_SECONDS * TICKS_PER_SECOND,
};

const char *const SNAIL_MODE_IDS[] = {"tour", "endless", "own", NULL};
const char *const SNAIL_STAGE_NAMES[] = {"break",        "get_ready", "playing", "level_complete",
                                         "level_failed", "game_over", NULL};
const char *const SNAIL_HEADING_NAMES[] = {"none", "up", "left", "down", "right", NULL};

static bool maze_is_generated(SnailGame game) {
    const SnailState *state = game.state;
    return state->mode == SNAIL_ENDLESS ||
           (state->mode == SNAIL_TOUR && state->level >= game.content->map_count);
}

const SnailMap *snail_map(SnailGame game) {
    const int32_t index = game.state->mode == SNAIL_CUSTOM ? 0 : game.state->level;
    return maze_is_generated(game) ? NULL : &game.content->maps[index];
}

Maze snail_maze(SnailGame game) {
    if (maze_is_generated(game)) {
        return (Maze){&game.state->generated.layout, game.state->generated.floor};
    }
    const SnailMap *map = snail_map(game);
    return (Maze){&map->layout, game.content->floors + map->floor_offset};
}

const SnailDifficulty *snail_difficulty(SnailGame game) {
    const int32_t last = game.content->difficulty_count - 1;
    return &game.content->difficulties[int_min(game.state->level, last)];
}

void snail_emit(SnailWorld world, SnailEvent event) {
    if (world.events->count < SNAIL_MAX_EVENTS) {
        world.events->list[world.events->count++] = event;
    }
}

static void sync_stats(Archive *archive, const char *name, SnailLevelStats *stats, int32_t score) {
    archive_open(archive, name);
    archive_int(archive, "ticks", &stats->ticks, 0, SNAIL_MAX_COUNT);
    archive_int(archive, "points", &stats->points, 0, score);
    archive_int(archive, "bonus", &stats->bonus, 0, SNAIL_MAX_SCORE);
    archive_int(archive, "squids_eaten", &stats->squids_eaten, 0, SNAIL_MAX_COUNT);
    archive_int(archive, "lives_lost", &stats->lives_lost, 0, SNAIL_MAX_COUNT);
    archive_close(archive);
}

static void sync_progress(Archive *archive, SnailState *state) {
    state->mode = (SnailMode)archive_choice(archive, "mode", state->mode, SNAIL_MODE_IDS);
    state->stage = (SnailStage)archive_choice(archive, "stage", state->stage, SNAIL_STAGE_NAMES);
    archive_int(archive, "stage_ticks", &state->stage_ticks, 0, SNAIL_MAX_COUNT);
    archive_u64(archive, "random", &state->random.state);
    archive_int(archive, "level", &state->level, 0, SNAIL_MAX_LEVEL);
    archive_int(archive, "score", &state->score, 0, SNAIL_MAX_SCORE);
    const bool may_have_none = state->stage == SNAIL_FAILED || state->stage == SNAIL_OVER;
    archive_int(archive, "lives", &state->lives, may_have_none ? 0 : 1, SNAIL_MAX_LIVES);
    archive_int(archive, "pearls_eaten", &state->pearls_eaten, 0, SNAIL_MAX_COUNT);
    archive_int(archive, "squids_eaten", &state->squids_eaten, 0, SNAIL_MAX_COUNT);
    sync_stats(archive, "tally", &state->stats, state->score);
    sync_stats(archive, "previous_tally", &state->previous_stats, state->score);
}

static void sync_food(Archive *archive, const MazeLayout *layout, SnailState *state) {
    archive_bytes(archive, "pearls_taken", state->pearls_taken, bits_size(layout->pearl_count));
    archive_bytes(archive, "starfish_taken", state->starfish_taken,
                  bits_size(layout->starfish_count));
    if (archive->mode == ARCHIVE_READ) {
        state->pearls_left = 0;
        for (int32_t i = 0; i < layout->pearl_count; i++) {
            state->pearls_left += !bits_test(state->pearls_taken, i);
        }
    }
}

static void sync_mover(Archive *archive, Maze maze, Mover *mover) {
    archive_int(archive, "x", &mover->square.x, 0, maze.layout->width - 1);
    archive_int(archive, "y", &mover->square.y, 0, maze.layout->height - 1);
    mover->facing =
        (Heading)(HEADING_UP + archive_choice(archive, "facing", mover->facing - HEADING_UP,
                                              SNAIL_HEADING_NAMES + HEADING_UP));
    archive_int(archive, "progress", &mover->progress, 0, SQUARE_UNITS - 1);
    archive_int(archive, "moved_x", &mover->moved_x, -SQUARE_UNITS, SQUARE_UNITS);
    archive_int(archive, "moved_y", &mover->moved_y, -SQUARE_UNITS, SQUARE_UNITS);
    archive_require(archive,
                    maze_is_floor(maze, mover->square) &&
                        (mover->progress == 0 || maze_is_open(maze, mover->square, mover->facing)),
                    "is in a wall");
}

static void sync_snail(Archive *archive, Maze maze, Snail *snail) {
    archive_open(archive, "snail");
    sync_mover(archive, maze, &snail->mover);
    archive_bool(archive, "crawling", &snail->crawling);
    snail->queued_turn =
        (Heading)archive_choice(archive, "wish", snail->queued_turn, SNAIL_HEADING_NAMES);
    archive_int(archive, "swerve_x", &snail->swerve_x, -LATE_TURN_UNITS, LATE_TURN_UNITS);
    archive_int(archive, "swerve_y", &snail->swerve_y, -LATE_TURN_UNITS, LATE_TURN_UNITS);
    archive_close(archive);
}

static void sync_squid(Archive *archive, Maze maze, Squid *squid) {
    static const char *const MODES[] = {"buried", "hunting", "frightened", "eaten", NULL};
    archive_open(archive, NULL);
    sync_mover(archive, maze, &squid->mover);
    squid->mode = (SquidMode)archive_choice(archive, "mood", squid->mode, MODES);
    archive_int(archive, "buried_ticks", &squid->buried_ticks, 0, SQUID_MAX_BURIED_TICKS);
    archive_bool(archive, "turns_back", &squid->turns_back);
    archive_close(archive);
}

static void sync_squids(Archive *archive, SnailGame game, SnailState *state) {
    const Maze maze = snail_maze(game);
    int32_t count = maze.layout->squid_count;
    archive_open_list(archive, "squids", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        sync_squid(archive, maze, &state->squids[i]);
    }
    archive_close(archive);
    archive_bool(archive, "chasing", &state->chasing);
    archive_int(archive, "wave_ticks", &state->wave_ticks, 1, MAX_TIMER_TICKS);
    archive_int(archive, "fright_ticks", &state->fright_ticks, 0,
                snail_difficulty(game)->fright_seconds * TICKS_PER_SECOND);
    archive_int(archive, "feast", &state->squid_combo, 0, MAZE_MAX_SQUIDS);
    archive_int(archive, "gulp_ticks", &state->freeze_ticks, 0, SNAIL_FREEZE_TICKS);
}

void snail_state_sync(Archive *archive, const void *content, void *saved) {
    SnailState *state = saved;
    const SnailGame game = {content, state};
    sync_progress(archive, state);
    if (maze_is_generated(game)) {
        archive_open(archive, "maze");
        maze_sync(archive, &state->generated.layout, state->generated.floor,
                  sizeof state->generated.floor);
        archive_close(archive);
    }
    sync_food(archive, snail_maze(game).layout, state);
    sync_snail(archive, snail_maze(game), &state->snail);
    sync_squids(archive, game, state);
}
