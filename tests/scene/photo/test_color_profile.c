// The expected colours are worked out from the published matrices and curves, not by Little CMS.

#include "photo_rig.h"

#include "boardwalk/sim/random.h"
#include "scene/photo/color_profile.h"

#include <lcms2.h>
#include <stb_image_write.h>
#include <zlib.h>

enum {
    SIDE = 8,
    AFTER_JFIF = 20,
    AFTER_PNG_HEADER = 33,
};

static const Color ORANGE = {200, 100, 50, 255};
static const Color ORANGE_FROM_P3 = {215, 93, 31, 255};
static const Color GREY = {128, 128, 128, 255};

static Bytes close_to_bytes(cmsHPROFILE profile) {
    uint8_t block[2048];
    cmsUInt32Number size = 0;
    Bytes bytes = {0};
    assert_true(cmsSaveProfileToMem(profile, NULL, &size) && size <= sizeof block);
    assert_true(cmsSaveProfileToMem(profile, block, &size));
    bytes_append(&bytes, block, size);
    cmsCloseProfile(profile);
    return bytes;
}

static Bytes rgb_profile(cmsCIExyYTRIPLE primaries) {
    const double srgb_curve[] = {2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045};
    cmsToneCurve *curve = cmsBuildParametricToneCurve(NULL, 4, srgb_curve);
    cmsHPROFILE profile = cmsCreateRGBProfile(&(cmsCIExyY){0.3127, 0.3290, 1.0}, &primaries,
                                              (cmsToneCurve *[]){curve, curve, curve});
    cmsFreeToneCurve(curve);
    return close_to_bytes(profile);
}

static Bytes display_p3(void) {
    return rgb_profile((cmsCIExyYTRIPLE){{0.68, 0.32, 1}, {0.265, 0.69, 1}, {0.15, 0.06, 1}});
}

static Bytes linear_grey(void) {
    cmsToneCurve *curve = cmsBuildGamma(NULL, 1.0);
    cmsHPROFILE profile = cmsCreateGrayProfile(cmsD50_xyY(), curve);
    cmsFreeToneCurve(curve);
    return close_to_bytes(profile);
}

static Image plain_image(Color color) {
    const Image image = image_create(IMAGE_COLOR, SIDE, SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        ((Color *)image.pixels)[i] = color;
    }
    return image;
}

static void append(void *file, void *data, int size) {
    bytes_append(file, data, (size_t)size);
}

// Frees both.
static Bytes inserted(Bytes file, size_t at, Bytes part) {
    Bytes joined = {0};
    bytes_append(&joined, file.data, at);
    bytes_append(&joined, part.data, part.size);
    bytes_append(&joined, file.data + at, file.size - at);
    bytes_free(&file);
    bytes_free(&part);
    return joined;
}

static void append_size(Bytes *bytes, size_t size) {
    bytes_append(bytes, (const uint8_t[]){(uint8_t)(size >> 8), (uint8_t)size}, 2);
}

// Frees the profile, as the next does.
static Bytes png_with(Color color, Bytes profile) {
    uint8_t packed[2048];
    uLongf size = sizeof packed;
    assert_int_equal(compress(packed, &size, profile.data, (uLong)profile.size), Z_OK);
    Bytes chunk = {0};
    append_size(&chunk, 0);
    append_size(&chunk, size + 4);
    bytes_append(&chunk, "iCCPP3\0", 8);
    bytes_append(&chunk, packed, size);
    bytes_append_text(&chunk, "sum.");

    Image image = plain_image(color);
    Bytes file = {0};
    assert_true(image_encode_png(&image, &file, &(Error){0}));
    image_free(&image);
    bytes_free(&profile);
    return inserted(file, AFTER_PNG_HEADER, chunk);
}

// The profile is cut in three, and `order` names the parts that are written.
static Bytes jpeg_with(Color color, Bytes profile, const char *order) {
    Bytes segments = {0};
    for (const char *digit = order; *digit != '\0'; digit++) {
        const uint8_t number = (uint8_t)(*digit - '0');
        const size_t start = profile.size * (number - 1U) / 3;
        const size_t size = profile.size * number / 3 - start;
        bytes_append_text(&segments, "\xFF\xE2");
        append_size(&segments, size + 16);
        bytes_append(&segments, "ICC_PROFILE", 12);
        bytes_append(&segments, (const uint8_t[]){number, 3}, 2);
        bytes_append(&segments, profile.data + start, size);
    }
    Image image = plain_image(color);
    Bytes file = {0};
    stbi_write_jpg_to_func(append, &file, SIDE, SIDE, RGBA_SIZE, image.pixels, 100);
    image_free(&image);
    bytes_free(&profile);
    return inserted(file, AFTER_JFIF, segments);
}

static void adobe_rgb_is_converted(void **state) {
    (void)state;
    expect_top_right(read_photo("adobe-rgb.jpg"), (Color){34, 195, 34, 255}, 2);
}

static void display_p3_is_converted_from_a_png_and_from_parts_of_a_jpeg(void **state) {
    (void)state;
    expect_top_right(png_with(ORANGE, display_p3()), ORANGE_FROM_P3, 1);
    expect_top_right(png_with(GREY, display_p3()), GREY, 0);
    expect_top_right(png_with(COLOR_RGB(0xFF0000), display_p3()), COLOR_RGB(0xFF0000), 0);
    expect_top_right(jpeg_with(ORANGE, display_p3(), "123"), ORANGE_FROM_P3, 3);
    expect_top_right(jpeg_with(ORANGE, display_p3(), "312"), ORANGE_FROM_P3, 3);
}

static void a_grey_profile_is_only_for_a_grey_picture(void **state) {
    (void)state;
    expect_top_right(png_with(GREY, linear_grey()), (Color){188, 188, 188, 255}, 1);
    expect_top_right(png_with(ORANGE, linear_grey()), ORANGE, 0);
}

static void transparency_does_not_tint_the_conversion(void **state) {
    (void)state;
    Bytes profile = linear_grey();
    Image image = plain_image((Color){64, 64, 64, 128});
    color_profile_apply(&image, &profile);
    expect_color(&image, 0, 0, (Color){94, 94, 94, 128}, 1);
    image_free(&image);
    bytes_free(&profile);

    profile = display_p3();
    image = plain_image((Color){100, 50, 25, 128});
    color_profile_apply(&image, &profile);
    expect_color(&image, 0, 0, (Color){108, 47, 16, 128}, 1);
    image_free(&image);
    bytes_free(&profile);
}

static void a_profile_that_is_nearly_srgb_changes_nothing(void **state) {
    (void)state;
    const cmsCIExyYTRIPLE rounded = {{0.64, 0.33, 1}, {0.3002, 0.6, 1}, {0.15, 0.06, 1}};
    const Color green = {0, 255, 0, 255};
    expect_top_right(png_with(green, rgb_profile(rounded)), green, 0);
}

static void a_profile_that_is_damaged_or_unusable_leaves_the_plain_pixels(void **state) {
    (void)state;
    Bytes cut = display_p3();
    cut.size /= 2;
    Bytes unpackable = png_with(ORANGE, display_p3());
    unpackable.data[AFTER_PNG_HEADER + 40] ^= UINT8_MAX;
    expect_top_right(png_with(ORANGE, cut), ORANGE, 0);
    expect_top_right(unpackable, ORANGE, 0);
    expect_top_right(png_with(ORANGE, close_to_bytes(cmsCreateLab4Profile(NULL))), ORANGE, 0);
    expect_top_right(jpeg_with(ORANGE, display_p3(), "13"), ORANGE, 2);
}

static void no_damage_to_a_profile_refuses_its_picture(void **state) {
    (void)state;
    Random random = {6};
    for (int32_t trial = 0; trial < 300; trial++) {
        Bytes profile = trial % 2 == 0 ? display_p3() : linear_grey();
        const int32_t place = random_below(&random, (int32_t)profile.size);
        profile.data[place] = (uint8_t)random_next(&random);
        expect_top_right(png_with(GREY, profile), GREY, UINT8_MAX);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adobe_rgb_is_converted),
        cmocka_unit_test(display_p3_is_converted_from_a_png_and_from_parts_of_a_jpeg),
        cmocka_unit_test(a_grey_profile_is_only_for_a_grey_picture),
        cmocka_unit_test(transparency_does_not_tint_the_conversion),
        cmocka_unit_test(a_profile_that_is_nearly_srgb_changes_nothing),
        cmocka_unit_test(a_profile_that_is_damaged_or_unusable_leaves_the_plain_pixels),
        cmocka_unit_test(no_damage_to_a_profile_refuses_its_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
