#include "status.h"

#include "testing.h"

#include <cJSON.h>

static double figure(const cJSON *object, const char *name) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, name));
}

Status status_read(const char *data_folder, const char *game_id) {
    const Outcome outcome =
        process_run("-u DISPLAY ./boardwalk status --data-dir '%s'", data_folder);
    assert_string_equal(outcome.err.text, "");
    assert_int_equal(outcome.exit_status, 0);
    cJSON *root = cJSON_Parse(outcome.out.text);
    const cJSON *game = cJSON_GetObjectItem(cJSON_GetObjectItem(root, "games"), game_id);
    assert_non_null(game);
    const Status status = {
        .in_progress = cJSON_IsTrue(cJSON_GetObjectItem(game, "in_progress")),
        .played_seconds = figure(game, "played_seconds"),
        .seconds_left = figure(game, "seconds_left"),
        .score = figure(game, "score"),
        .moves = figure(game, "moves"),
        .hits = figure(game, "hits"),
        .shots = figure(game, "shots"),
        .retries = figure(game, "retries"),
        .yaw_degrees = figure(game, "yaw_degrees"),
        .pitch_degrees = figure(game, "pitch_degrees"),
        .x = figure(game, "x"),
        .y = figure(game, "y"),
        .z = figure(game, "z"),
        .cm_per_360 = figure(cJSON_GetObjectItem(root, "settings"), "cm_per_360"),
        .ball_count = cJSON_GetArraySize(cJSON_GetObjectItem(game, "balls")),
        .printed = outcome.out,
    };
    cJSON_Delete(root);
    return status;
}
