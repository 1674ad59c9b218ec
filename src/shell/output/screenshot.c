#include "screenshot.h"

static Nanoseconds write_png(void *context) {
    Screenshot *shot = context;
    Error *error = &shot->error;
    shot->name = phrase("boardwalk-%s.png", shot->date.text);
    Path path = path_join(&shot->folder, shot->name.text);
    for (int32_t number = 2; file_exists(&path); number++) {
        shot->name = phrase("boardwalk-%s-%d.png", shot->date.text, number);
        path = path_join(&shot->folder, shot->name.text);
    }

    Bytes png = {0};
    shot->written = image_encode_png(&shot->picture, &png, error) &&
                    folder_create(&shot->folder, error) &&
                    file_write(&path, png.data, png.size, error);
    bytes_free(&png);
    return JOB_DONE;
}

void screenshot_start(Screenshot *shot, Image picture, const Path *data_folder) {
    shot->picture = picture;
    shot->folder = path_join(data_folder, "screenshots");
    shot->date = clock_date((uint64_t)(clock_calendar() / SECOND), DATE_TO_SORT);
    shot->job = job_start("screenshot", write_png, shot);
}

void screenshot_finish(Screenshot *shot, Notices *notices) {
    job_wait(shot->job);
    job_stop(shot->job);
    shot->job = NULL;
    image_free(&shot->picture);
    if (shot->written) {
        const Path path = path_join(&shot->folder, shot->name.text);
        notices_hand_over(notices, &path);
    } else {
        warn_of(notices_warnings(notices), &shot->error);
    }
}
