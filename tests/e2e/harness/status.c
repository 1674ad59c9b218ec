#include "status.h"

#include "testing.h"

#include <cJSON.h>

static double number_at(const cJSON *object, const char *name) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, name));
}

Status status_read(const char *data_folder, const char *game_id) {
    const RunResult result =
        process_run("-u DISPLAY ./boardwalk status --data-dir '%s'", data_folder);
    assert_string_equal(result.err.text, "");
    assert_int_equal(result.exit_status, 0);
    cJSON *root = cJSON_Parse(result.out.text);
    const cJSON *game = cJSON_GetObjectItem(cJSON_GetObjectItem(root, "games"), game_id);
    assert_non_null(game);
    Status status = {
        .in_progress = cJSON_IsTrue(cJSON_GetObjectItem(game, "in_progress")),
        .played_seconds = number_at(game, "played_seconds"),
        .seconds_left = number_at(game, "seconds_left"),
        .score = number_at(game, "score"),
        .moves = number_at(game, "moves"),
        .hits = number_at(game, "hits"),
        .shots = number_at(game, "shots"),
        .retries = number_at(game, "retries"),
        .yaw_degrees = number_at(game, "yaw_degrees"),
        .pitch_degrees = number_at(game, "pitch_degrees"),
        .x = number_at(game, "x"),
        .y = number_at(game, "y"),
        .z = number_at(game, "z"),
        .cm_per_360 = number_at(cJSON_GetObjectItem(root, "settings"), "cm_per_360"),
        .ball_count = cJSON_GetArraySize(cJSON_GetObjectItem(game, "balls")),
        .printed = result.out,
    };
    const cJSON *players = cJSON_GetObjectItem(game, "players");
    for (int i = 0; i < cJSON_GetArraySize(players); i++) {
        const cJSON *player = cJSON_GetArrayItem(players, i);
        status.players[i] =
            (PlayerStatus){phrase("%s", cJSON_GetStringValue(cJSON_GetObjectItem(player, "name"))),
                           number_at(player, "score"), number_at(player, "shots")};
    }
    cJSON_Delete(root);
    return status;
}
