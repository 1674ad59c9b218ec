// Reads the photos of tests/fixtures, and checks their pixels.
#ifndef BOARDWALK_TESTS_SCENE_PHOTO_PHOTO_RIG_H
#define BOARDWALK_TESTS_SCENE_PHOTO_PHOTO_RIG_H

#include "testing.h"

#include "boardwalk/platform/files.h"
#include "boardwalk/scene/color.h"
#include "boardwalk/scene/photo.h"

static inline Bytes read_photo(const char *name) {
    const Path path = path_join(&(Path){FIXTURES "/photos"}, name);
    Bytes file = {0};
    assert_int_equal(file_read(&path, SIZE_MAX, &file, &(Error){0}), FILE_READ);
    return file;
}

static inline void expect_color(const Image *image, int32_t x, int32_t y, Color expected,
                                int32_t tolerance) {
    const Color actual = ((const Color *)image->pixels)[y * image->width + x];
    assert_near(actual.red, expected.red, tolerance);
    assert_near(actual.green, expected.green, tolerance);
    assert_near(actual.blue, expected.blue, tolerance);
    assert_int_equal(actual.alpha, expected.alpha);
}

// In the middle of the top right quarter of its square. Frees the file.
static inline void expect_top_right(Bytes file, Color expected, int32_t tolerance) {
    Image square;
    assert_true(photo_decode_square(&square, file.data, file.size, (Crop){0}, 300, &(Error){0}));
    expect_color(&square, 3 * square.width / 4, square.height / 4, expected, tolerance);
    image_free(&square);
    bytes_free(&file);
}

#endif
