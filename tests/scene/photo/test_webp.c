// The fixtures are 64x64. Their quarters are green, red, blue and white, unless a test says not.

#include "photo_rig.h"

#include "boardwalk/sim/random.h"

#define RED COLOR_RGB(0xFF0000)

static const char *const FILES[] = {"lossy.webp", "lossless.webp", "alpha.webp", "animated.webp",
                                    "turned-adobe-rgb.webp"};

static Image decode(const char *name) {
    Bytes file = read_photo(name);
    Image image;
    assert_true(image_decode(&image, file.data, file.size, &(Error){0}));
    bytes_free(&file);
    return image;
}

static void lossy_and_lossless_pictures_decode(void **state) {
    (void)state;
    expect_top_right(read_photo("lossy.webp"), RED, 3);
    expect_top_right(read_photo("lossless.webp"), RED, 0);
}

static void alpha_is_kept_and_premultiplied(void **state) {
    (void)state;
    Image image = decode("alpha.webp"); // Blue at half strength, and then nothing.
    expect_color(&image, 8, 8, (Color){0, 0, 127, 127}, 2);
    expect_color(&image, 56, 8, (Color){0}, 0);
    image_free(&image);
}

static void an_animation_gives_its_first_frame_in_its_place(void **state) {
    (void)state;
    Image image = decode("animated.webp"); // That frame is red, and only the last quarter.
    assert_int_equal(image.width, 64);
    expect_color(&image, 31, 63, (Color){0}, 0);
    expect_color(&image, 63, 31, (Color){0}, 0);
    expect_color(&image, 32, 32, RED, 0);
    expect_color(&image, 63, 63, RED, 0);
    image_free(&image);
}

static void its_orientation_and_profile_are_followed(void **state) {
    (void)state;
    expect_top_right(read_photo("turned-adobe-rgb.webp"), (Color){34, 195, 34, 255}, 2);
}

static void one_that_is_cut_short_or_too_large_is_refused(void **state) {
    (void)state;
    static const char LARGE[] = "RIFF\x12\0\0\0WEBPVP8L\5\0\0\0\x2F\0\xE0\xFF\7\0";
    Image image;
    Error error;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        Bytes file = read_photo(FILES[i]);
        for (size_t size = 12; size < file.size; size++) {
            assert_false(image_decode(&image, file.data, size, &error));
            assert_contains(error.message, "the picture is damaged");
        }
        bytes_free(&file);
    }
    assert_false(image_decode(&image, (const uint8_t *)LARGE, sizeof LARGE - 1, &error));
    assert_contains(error.message, "a WebP of 8193x8192 is past the limit of 67,108,864");
}

static void a_damaged_one_is_decoded_or_refused(void **state) {
    (void)state;
    Random random = {5};
    for (size_t trial = 0; trial < 200; trial++) {
        Bytes file = read_photo(FILES[trial % COUNT_OF(FILES)]);
        file.data[random_below(&random, (int32_t)file.size)] ^= 1;
        Image square;
        Error error = {0};
        if (photo_decode_square(&square, file.data, file.size, (Crop){0}, 16, &error)) {
            image_free(&square);
        } else {
            assert_string_not_equal(error.message, "");
        }
        bytes_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lossy_and_lossless_pictures_decode),
        cmocka_unit_test(alpha_is_kept_and_premultiplied),
        cmocka_unit_test(an_animation_gives_its_first_frame_in_its_place),
        cmocka_unit_test(its_orientation_and_profile_are_followed),
        cmocka_unit_test(one_that_is_cut_short_or_too_large_is_refused),
        cmocka_unit_test(a_damaged_one_is_decoded_or_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
