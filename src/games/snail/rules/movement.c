#include "movement.h"

#include "boardwalk/base/integer.h"

enum {
    TOUCH_UNITS = SQUARE_UNITS * 3 / 5,
    // Creatures whose squares are further apart than this are not worth measuring.
    TOUCH_SQUARES = 3,
};

int32_t mover_advance(Mover *mover, int32_t units) {
    const int32_t room = SQUARE_UNITS - mover->progress;
    const int32_t stride = int_min(units, room);
    const Square moved =
        square_toward((Square){mover->moved_x, mover->moved_y}, mover->facing, stride);
    mover->moved_x = moved.x;
    mover->moved_y = moved.y;
    mover->progress += stride;
    if (mover->progress == SQUARE_UNITS) {
        mover->square = square_toward(mover->square, mover->facing, 1);
        mover->progress = 0;
    }
    return units - stride;
}

Square mover_nearest(const Mover *mover) {
    return square_toward(mover->square, mover->facing, mover->progress > SQUARE_UNITS / 2);
}

bool snail_touches(const Snail *snail, const Mover *other) {
    const Mover *mover = &snail->mover;
    if (square_distance(mover->square, other->square) > TOUCH_SQUARES) {
        return false;
    }
    // Both in units, from the middle of the snail's square.
    const Square swerve = {snail->swerve_x, snail->swerve_y};
    const Square apart = {(other->square.x - mover->square.x) * SQUARE_UNITS,
                          (other->square.y - mover->square.y) * SQUARE_UNITS};
    return square_distance(square_toward(swerve, mover->facing, mover->progress),
                           square_toward(apart, other->facing, other->progress)) < TOUCH_UNITS;
}

// Only between squares.
static void reverse(Mover *mover) {
    mover->square = square_toward(mover->square, mover->facing, 1);
    mover->facing = heading_opposite(mover->facing);
    mover->progress = SQUARE_UNITS - mover->progress;
}

static void take_queued_turn(Snail *snail) {
    snail->mover.facing = snail->queued_turn;
    snail->queued_turn = HEADING_NONE;
    snail->crawling = true;
}

// Takes the opening that the snail is at, or has only just passed.
static void try_turn(Snail *snail, Maze maze) {
    Mover *mover = &snail->mover;
    if (snail->queued_turn == HEADING_NONE ||
        !maze_is_open(maze, mover->square, snail->queued_turn)) {
        return;
    }
    const Square swerve =
        square_toward((Square){snail->swerve_x, snail->swerve_y}, mover->facing, mover->progress);
    if (abs(swerve.x) <= LATE_TURN_UNITS && abs(swerve.y) <= LATE_TURN_UNITS) {
        snail->swerve_x = swerve.x;
        snail->swerve_y = swerve.y;
        mover->progress = 0;
        take_queued_turn(snail);
    }
}

// A snail that was stopped between two squares makes for the nearer one that has the opening.
static void set_off_sideways(Snail *snail, Maze maze) {
    Mover *mover = &snail->mover;
    const bool behind = maze_is_open(maze, mover->square, snail->queued_turn);
    const bool ahead =
        maze_is_open(maze, square_toward(mover->square, mover->facing, 1), snail->queued_turn);
    if (behind && (!ahead || mover->progress <= SQUARE_UNITS / 2)) {
        reverse(mover);
    }
    snail->crawling = behind || ahead;
}

void snail_steer(Snail *snail, Maze maze, Heading heading) {
    Mover *mover = &snail->mover;
    if (heading == HEADING_NONE) {
        return;
    }
    if (heading == HEADING_STOP) {
        snail->crawling = false;
        snail->queued_turn = HEADING_NONE;
        return;
    }
    snail->queued_turn = heading;
    if (mover->progress > 0 && heading == heading_opposite(mover->facing)) {
        reverse(mover);
    }
    if (mover->progress > 0 && heading == mover->facing) {
        take_queued_turn(snail);
    }
    try_turn(snail, maze);
    if (!snail->crawling && mover->progress > 0) {
        set_off_sideways(snail, maze);
    }
    if (!snail->crawling) {
        snail->queued_turn = HEADING_NONE;
    }
}

static void straighten(int32_t *swerve, int32_t *moved, int32_t speed) {
    const int32_t size = int_min(abs(*swerve), speed);
    const int32_t change = *swerve > 0 ? -size : size;
    *swerve += change;
    *moved += change;
}

bool snail_move(Snail *snail, Maze maze, int32_t speed) {
    Mover *mover = &snail->mover;
    straighten(&snail->swerve_x, &mover->moved_x, speed);
    straighten(&snail->swerve_y, &mover->moved_y, speed);
    for (int32_t units = speed; units > 0 && snail->crawling;) {
        try_turn(snail, maze);
        if (!maze_is_open(maze, mover->square, mover->facing)) {
            snail->crawling = false;
            snail->queued_turn = HEADING_NONE;
            return false;
        }
        units = mover_advance(mover, units);
    }
    return true;
}
