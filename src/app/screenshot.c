#include "screenshot.h"

static bool write_png(void *context, Progress progress, Error *error) {
    Screenshot *shot = context;
    shot->name = phrase("boardwalk-%s.png", shot->date.text);
    Path path = path_join(&shot->folder, shot->name.text);
    for (int32_t number = 2; file_exists(&path); number++) {
        shot->name = phrase("boardwalk-%s-%d.png", shot->date.text, number);
        path = path_join(&shot->folder, shot->name.text);
    }

    Bytes png = {0};
    const bool written = image_encode_png(&shot->picture, &png, error) &&
                         folder_create(&shot->folder, error) &&
                         file_write(&path, png.data, png.size, error);
    bytes_free(&png);
    progress_report(progress, 1.0F);
    return written;
}

void screenshot_start(Screenshot *shot, Image picture, const Path *data_folder) {
    shot->picture = picture;
    shot->folder = path_join(data_folder, "screenshots");
    shot->date = clock_date((uint64_t)(clock_calendar() / SECOND), DATE_TO_SORT);
    job_start(&shot->job, write_png, shot);
}

bool screenshot_is_under_way(const Screenshot *shot) {
    return shot->picture.pixels != NULL;
}

bool screenshot_finish(Screenshot *shot, Error *error) {
    const bool written = job_finish(&shot->job, error);
    image_free(&shot->picture);
    return written;
}
