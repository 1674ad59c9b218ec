// What `boardwalk status` says of one game. A figure that it leaves out is NaN.
#ifndef BOARDWALK_TESTS_E2E_HARNESS_STATUS_H
#define BOARDWALK_TESTS_E2E_HARNESS_STATUS_H

#include "process.h"

#include "boardwalk/sim/party.h"

typedef struct PlayerStatus {
    Phrase name;
    double score;
    double shots;
} PlayerStatus;

typedef struct Status {
    bool in_progress;
    double played_seconds;
    double seconds_left;
    double score;
    double moves;
    double hits;
    double shots;
    double retries;
    double yaw_degrees;
    double pitch_degrees;
    double x;
    double y;
    double z;
    double cm_per_360;
    int ball_count;
    PlayerStatus players[MAX_PLAYERS];
    Text printed;
} Status;

Status status_read(const char *data_folder, const char *game_id);

#endif
