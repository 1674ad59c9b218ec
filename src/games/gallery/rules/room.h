// The hall's fixed dimensions, which the physics and the scenery share.
#ifndef BOARDWALK_GAMES_GALLERY_RULES_ROOM_H
#define BOARDWALK_GAMES_GALLERY_RULES_ROOM_H

#define ROOM_HALF_WIDTH 4.0F
#define ROOM_HEIGHT 6.0F
#define ROOM_HALF_LENGTH 6.0F

// The counter and its rail run from wall to wall, between the player and the targets.
#define COUNTER_FAR_Z 1.7F
#define COUNTER_NEAR_Z 2.2F
#define COUNTER_HEIGHT 0.85F

#define EYE_HEIGHT 1.7F
#define PLAYER_START_Z 4.4F
// How close the player comes to the rail, and to a wall. The muzzle reaches less far than either.
#define RAIL_CLEARANCE 0.4F
#define WALL_CLEARANCE 0.8F

// The wheel's targets dip behind a low board.
#define WHEEL_HUB_Y 1.2F
#define WHEEL_Z (-0.3F)
#define WHEEL_RADIUS 0.85F
#define WHEEL_BOARD_HALF_WIDTH 1.2F
#define WHEEL_BOARD_HEIGHT 0.55F
#define WHEEL_BOARD_Z 0.1F // Far enough from the wheel that a ball cannot jam between them.
#define WHEEL_BOARD_THICKNESS 0.08F

// Endless's ducks swim between two boards of waves, which run from wall to wall.
#define DUCKS_Z (-0.55F)
#define DUCKS_HALF_RUN 3.7F
#define WAVES_HEIGHT 0.68F
#define WAVES_GAP 0.34F // From the ducks to each board, so that a ball cannot jam between them.
#define WAVES_THICKNESS 0.08F

#define BARREL_RADIUS 0.48F

#define BALL_RADIUS 0.1F
#define TARGET_HALF_THICKNESS 0.04F
// Posts and spokes, which stand this far behind the middle of their target.
#define ROD_RADIUS 0.035F
#define ROD_SETBACK 0.08F

// The rings' outer edges, as shares of a target's radius. The painted face uses the same.
#define BULL_SHARE 0.36F
#define MIDDLE_SHARE 0.68F

#endif
