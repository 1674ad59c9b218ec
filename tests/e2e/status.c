#include "status.h"

#include "testing.h"

#include <cJSON.h>

static double figure(const cJSON *object, const char *name) {
    return cJSON_GetNumberValue(cJSON_GetObjectItem(object, name));
}

Status status_read(const char *data_folder) {
    const Outcome outcome =
        process_run("-u DISPLAY ./boardwalk status --data-dir '%s'", data_folder);
    assert_string_equal(outcome.err.text, "");
    assert_int_equal(outcome.exit_status, 0);
    cJSON *root = cJSON_Parse(outcome.out.text);
    const cJSON *gallery = cJSON_GetObjectItem(cJSON_GetObjectItem(root, "games"), "gallery");
    assert_non_null(gallery);
    const Status status = {
        .in_progress = cJSON_IsTrue(cJSON_GetObjectItem(gallery, "in_progress")),
        .played_seconds = figure(gallery, "played_seconds"),
        .seconds_left = figure(gallery, "seconds_left"),
        .score = figure(gallery, "score"),
        .hits = figure(gallery, "hits"),
        .shots = figure(gallery, "shots"),
        .retries = figure(gallery, "retries"),
        .yaw_degrees = figure(gallery, "yaw_degrees"),
        .pitch_degrees = figure(gallery, "pitch_degrees"),
        .x = figure(gallery, "x"),
        .z = figure(gallery, "z"),
        .cm_per_360 = figure(cJSON_GetObjectItem(root, "settings"), "cm_per_360"),
        .ball_count = cJSON_GetArraySize(cJSON_GetObjectItem(gallery, "balls")),
        .printed = outcome.out,
    };
    cJSON_Delete(root);
    return status;
}
