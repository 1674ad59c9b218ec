#include "testing.h"

#include "boardwalk/scene/photo.h"
#include "boardwalk/scene/resample.h"
#include "boardwalk/sim/random.h"
#include "scene/decoder.h"

#include <stb_image_quarter.h>
#include <stb_image_write.h>

#include <stdlib.h>
#include <string.h>

enum {
    BASELINE = 0xC0,
    PROGRESSIVE = 0xC2,
    PHONE_WIDTH = 16320,
    PHONE_HEIGHT = 12240,
};

static void append(void *file, void *data, int size) {
    bytes_append(file, data, (size_t)size);
}

static int take(void *context, char *data, int wanted) {
    Bytes *rest = context;
    const size_t count = (size_t)wanted < rest->size ? (size_t)wanted : rest->size;
    memcpy(data, rest->data, count);
    rest->data += count;
    rest->size -= count;
    return (int)count;
}

// Noise in its brightness, and slopes of colour, which a JPEG keeps less finely.
static Bytes write_photo(Random *random, int32_t width, int32_t height, int quality) {
    Image image = image_create(IMAGE_COLOR, width, height);
    for (int32_t i = 0; i < width * height; i++) {
        const int32_t light = random_below(random, 128);
        const uint8_t pixel[] = {(uint8_t)(light + i % width), (uint8_t)light,
                                 (uint8_t)(light + i / width), UINT8_MAX};
        memcpy(image.pixels + (size_t)i * sizeof pixel, pixel, sizeof pixel);
    }
    Bytes file = {0};
    stbi_write_jpg_to_func(append, &file, width, height, 4, image.pixels, quality);
    image_free(&image);
    return file;
}

static void each_pixel_is_the_mean_of_those_that_it_stands_for(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t trial = 0; trial < 40; trial++) {
        const int32_t width = 4 + random_below(&random, 120);
        const int32_t height = 4 + random_below(&random, 120);
        // Up to a quality of 90, colour is stored at half the width and height.
        Bytes file = write_photo(&random, width, height, trial % 2 == 0 ? 90 : 95);
        Image whole;
        assert_true(image_decode(&whole, file.data, file.size, &(Error){0}));
        Image means = image_create(IMAGE_COLOR, width / 4, height / 4);
        resample(&whole, (PixelBox){0, 0, 4 * means.width, 4 * means.height}, &means,
                 (PixelBox){0, 0, means.width, means.height}, 0);

        Bytes rest = file;
        Image small;
        small.pixels = stbi_quarter_load(&(stbi_io_callbacks){.read = take}, &rest, &small.width,
                                         &small.height);
        assert_int_equal(small.width, (width + 3) / 4);
        assert_int_equal(small.height, (height + 3) / 4);
        for (int32_t y = 0; y < means.height; y++) {
            for (int32_t x = 0; x < 4 * means.width; x++) {
                assert_near(small.pixels[4 * y * small.width + x],
                            means.pixels[4 * y * means.width + x], 6);
            }
        }
        free(small.pixels);
        image_free(&means);
        image_free(&whole);
        bytes_free(&file);
    }
}

static void a_part_has_the_pixels_of_the_whole(void **state) {
    (void)state;
    Random random = {2};
    for (int32_t trial = 0; trial < 200; trial++) {
        const int32_t width = 4 + random_below(&random, 120);
        const int32_t height = 4 + random_below(&random, 120);
        PixelBox part = {.x = random_below(&random, width), .y = random_below(&random, height)};
        part.width = 1 + random_below(&random, width - part.x);
        part.height = 1 + random_below(&random, height - part.y);
        Bytes file = write_photo(&random, width, height, trial % 2 == 0 ? 90 : 95);
        Image whole;
        Image cut;
        assert_true(image_decode(&whole, file.data, file.size, &(Error){0}));
        assert_true(decoder_read_part(&cut, file.data, file.size, part, &(Error){0}));
        for (int32_t y = 0; y < part.height; y++) {
            for (int32_t x = 0; x < 4 * part.width; x++) {
                assert_near(cut.pixels[4 * y * part.width + x],
                            whole.pixels[4 * ((part.y + y) * width + part.x) + x], 6);
            }
        }
        image_free(&cut);
        image_free(&whole);
        bytes_free(&file);
    }
}

// Each of its two tables has one code, a 0, so that two bits make a block of plain grey.
static Bytes write_grey_photo(uint8_t kind) {
    static const uint8_t START[] = {0xFF, 0xD8, 0xFF, 0xDB, 0, 67, [70] = 0};
    const uint8_t frame[] = {0xFF,
                             kind,
                             0,
                             11,
                             8,
                             PHONE_HEIGHT / 256,
                             PHONE_HEIGHT % 256,
                             PHONE_WIDTH / 256,
                             PHONE_WIDTH % 256,
                             1,
                             1,
                             0x11,
                             0};
    static const uint8_t CODES[] = {0xFF, 0xC4, 0, 38, 0, 1, [22] = 0x10, 1, [39] = 0};
    static const uint8_t SCAN[] = {0xFF, 0xDA, 0, 8, 1, 1, 0, 0, 63, 0};
    Bytes file = {0};
    bytes_append(&file, START, sizeof START);
    bytes_append(&file, frame, sizeof frame);
    bytes_append(&file, CODES, sizeof CODES);
    bytes_append(&file, SCAN, sizeof SCAN);
    for (int32_t block = 0; block < PHONE_WIDTH * PHONE_HEIGHT / 64; block += 4) {
        bytes_append(&file, "", 1);
    }
    bytes_append(&file, "\xFF\xD9", 2);
    return file;
}

static void the_largest_photo_of_a_phone_comes_at_a_quarter_of_its_size(void **state) {
    (void)state;
    Bytes file = write_grey_photo(BASELINE);
    Image image;
    Error error;
    assert_true(image_decode(&image, file.data, file.size, &error));
    assert_int_equal(image.width, PHONE_WIDTH / 4);
    assert_int_equal(image.height, PHONE_HEIGHT / 4);
    assert_memory_equal(image.pixels + (size_t)(image.width * image.height - 1) * 4,
                        "\x80\x80\x80\xFF", 4);
    image_free(&image);

    assert_false(image_decode(&image, file.data, file.size / 2, &error));
    assert_contains(error.message, "cut short");
    bytes_free(&file);
}

static void a_zoomed_square_of_it_comes_from_its_full_size(void **state) {
    (void)state;
    Bytes file = write_grey_photo(BASELINE);
    const Crop corner = {CROP_SPAN / 2, CROP_SPAN / 2, CROP_MAX_ZOOM};
    Image square;
    assert_true(photo_decode_square(&square, file.data, file.size, corner, 1200, &(Error){0}));
    assert_int_equal(square.width, 1200);
    assert_memory_equal(square.pixels + (size_t)(1200 * 1200 - 1) * 4, "\x80\x80\x80\xFF", 4);
    image_free(&square);
    bytes_free(&file);
}

static void one_as_large_that_cannot_be_shrunk_is_refused_by_its_header(void **state) {
    (void)state;
    static const char PNG[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x20\1\0\0\x20\0\x08\2\0\0\0sum."
                              "\0\0\0\0IDAT";
    Bytes file = write_grey_photo(PROGRESSIVE);
    Image image;
    Error error;
    assert_false(image_decode(&image, file.data, file.size, &error));
    assert_contains(error.message, "a JPEG of 16320x12240 is past the limit of 67,108,864");
    assert_false(image_decode(&image, (const uint8_t *)PNG, sizeof PNG, &error));
    assert_contains(error.message, "a PNG of 8193x8192 is past the limit");
    bytes_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pixel_is_the_mean_of_those_that_it_stands_for),
        cmocka_unit_test(a_part_has_the_pixels_of_the_whole),
        cmocka_unit_test(the_largest_photo_of_a_phone_comes_at_a_quarter_of_its_size),
        cmocka_unit_test(a_zoomed_square_of_it_comes_from_its_full_size),
        cmocka_unit_test(one_as_large_that_cannot_be_shrunk_is_refused_by_its_header),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
