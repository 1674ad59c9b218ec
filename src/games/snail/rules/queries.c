#include "queries.h"

enum {
    // The chaser hurries for the last of this many shares of the pearls.
    HURRY_SHARES = 8,
};

bool snail_has_pearl(SnailGame game, Square square) {
    const int32_t pearl = maze_pearl_at(snail_maze(game), square);
    return pearl != MAZE_NONE && !bits_test(game.state->pearls_taken, pearl);
}

bool snail_has_starfish(SnailGame game, Square square) {
    const int32_t starfish = maze_starfish_at(snail_maze(game), square);
    return starfish != MAZE_NONE && !bits_test(game.state->starfish_taken, starfish);
}

static float coordinate(int32_t square, int32_t offset, int32_t moved, float tick_fraction) {
    const float units = (float)offset - (1.0F - tick_fraction) * (float)moved;
    return (float)square + 0.5F + units / (float)SQUARE_UNITS;
}

static Pose pose_of(const Mover *mover, Square swerve, float tick_fraction) {
    const Square offset = square_toward(swerve, mover->facing, mover->progress);
    return (Pose){
        .x = coordinate(mover->square.x, offset.x, mover->moved_x, tick_fraction),
        .y = coordinate(mover->square.y, offset.y, mover->moved_y, tick_fraction),
        .facing = mover->facing,
        .moving = mover->moved_x != 0 || mover->moved_y != 0,
    };
}

Pose snail_pose(SnailGame game, float tick_fraction) {
    const Snail *snail = &game.state->snail;
    return pose_of(&snail->mover, (Square){snail->swerve_x, snail->swerve_y}, tick_fraction);
}

Pose snail_squid_pose(SnailGame game, int32_t squid, float tick_fraction) {
    return pose_of(&game.state->squids[squid].mover, (Square){0}, tick_fraction);
}

bool snail_squid_is_blinking(SnailGame game, int32_t squid) {
    return game.state->squids[squid].mode == SQUID_FRIGHTENED &&
           game.state->fright_ticks <= SQUID_BLINK_TICKS;
}

bool snail_squid_is_stirring(SnailGame game, int32_t squid) {
    const Squid *buried = &game.state->squids[squid];
    return buried->mode == SQUID_BURIED && buried->buried_ticks < SQUID_STIR_TICKS;
}

bool snail_chaser_hurries(SnailGame game) {
    return game.state->pearls_left <= snail_maze(game).layout->pearl_count / HURRY_SHARES;
}

int32_t snail_stage_length(SnailStage stage) {
    static const int32_t LENGTHS[SNAIL_OVER + 1] = {
        [SNAIL_READY] = SNAIL_READY_TICKS,
        [SNAIL_COMPLETE] = SNAIL_COMPLETE_TICKS,
        [SNAIL_FAILED] = SNAIL_FAILED_TICKS,
    };
    return LENGTHS[stage];
}

float snail_fright_share(SnailGame game) {
    return (float)game.state->fright_ticks /
           (float)(snail_difficulty(game)->fright_seconds * TICKS_PER_SECOND);
}
