#include "testing.h"

#include "boardwalk/scene/color.h"
#include "boardwalk/scene/photo.h"
#include "boardwalk/sim/random.h"
#include "scene/photo/exif.h"

#include <stb_image.h>
#include <stb_image_write.h>

#include <stdlib.h>
#include <string.h>

enum {
    PHOTO_WIDTH = 96,
    PHOTO_HEIGHT = 32,
    SQUARE_SIDE = 16,
};

static const Color QUARTERS[] = {
    {255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}};

static void an_encoded_picture_decodes_to_the_same_pixels(void **state) {
    (void)state;
    enum {
        WIDTH = 37,
        HEIGHT = 5,
        RGBA = 4,
        SIZE = WIDTH * HEIGHT * RGBA
    };
    Image image = image_create(IMAGE_COLOR, WIDTH, HEIGHT);
    Random random = {1};
    for (size_t i = 0; i < SIZE; i++) {
        image.pixels[i] = i % RGBA == RGBA - 1 ? UINT8_MAX : (uint8_t)random_next(&random);
    }
    Bytes png = {0};
    Error error;
    assert_true(image_encode_png(&image, &png, &error));

    int width = 0;
    int height = 0;
    uint8_t *decoded = stbi_load_from_memory(png.data, (int)png.size, &width, &height, NULL, RGBA);
    assert_int_equal(width, WIDTH);
    assert_int_equal(height, HEIGHT);
    assert_memory_equal(decoded, image.pixels, SIZE);
    stbi_image_free(decoded);
    bytes_free(&png);
    image_free(&image);
}

static void append(void *file, void *data, int size) {
    bytes_append(file, data, (size_t)size);
}

// The four quarters fill the central square, between black margins.
static Image paint_photo(void) {
    const Image image = image_create(IMAGE_COLOR, PHOTO_WIDTH, PHOTO_HEIGHT);
    for (int32_t i = 0; i < PHOTO_WIDTH * PHOTO_HEIGHT; i++) {
        const int32_t x = i % PHOTO_WIDTH - PHOTO_HEIGHT;
        const int32_t quarter = i / PHOTO_WIDTH / SQUARE_SIDE * 2 + x / SQUARE_SIDE;
        ((Color *)image.pixels)[i] = x >= 0 && x < PHOTO_HEIGHT ? QUARTERS[quarter] : COLOR_BLACK;
    }
    return image;
}

typedef enum Format {
    FORMAT_JPEG,
    FORMAT_PNG,
    FORMAT_BMP,
    FORMAT_COUNT,
} Format;

static Bytes write_photo(Format format) {
    Image image = paint_photo();
    Bytes file = {0};
    if (format == FORMAT_JPEG) {
        stbi_write_jpg_to_func(append, &file, image.width, image.height, 4, image.pixels, 95);
    } else if (format == FORMAT_PNG) {
        stbi_write_png_to_func(append, &file, image.width, image.height, 4, image.pixels, 0);
    } else {
        stbi_write_bmp_to_func(append, &file, image.width, image.height, 4, image.pixels);
    }
    image_free(&image);
    return file;
}

// The orientation is the second of two tags. A JPEG gets Intel's byte order, and a PNG Motorola's.
static Bytes write_turned_photo(Format format, uint8_t orientation) {
    uint8_t segment[] = "\xFF\xE1\0\x2A"
                        "Exif\0\0II*\0\x08\0\0\0\2\0"
                        "\0\1\3\0\1\0\0\0\6\0\0\0\x12\1\3\0\1\0\0\0?\0\0";
    uint8_t chunk[] = "\0\0\0\x22"
                      "eXIfMM\0*\0\0\0\x08\0\2"
                      "\1\0\0\3\0\0\0\1\0\6\0\0\1\x12\0\3\0\0\0\1\0?\0\0sum";
    const bool jpeg = format == FORMAT_JPEG;
    uint8_t *notes = jpeg ? segment : chunk;
    const size_t size = jpeg ? sizeof segment : sizeof chunk;
    const size_t after_first_part = jpeg ? 20 : 33;
    *(uint8_t *)memchr(notes, '?', size) = orientation;

    Bytes plain = write_photo(format);
    Bytes file = {0};
    bytes_append(&file, plain.data, after_first_part);
    bytes_append(&file, notes, size);
    bytes_append(&file, plain.data + after_first_part, plain.size - after_first_part);
    bytes_free(&plain);
    return file;
}

static void expect_pixel(const Image *image, int32_t x, int32_t y, Color expected) {
    const Color actual = ((const Color *)image->pixels)[y * image->width + x];
    assert_near(actual.red, expected.red, 8);
    assert_near(actual.green, expected.green, 8);
    assert_near(actual.blue, expected.blue, 8);
    assert_int_equal(actual.alpha, UINT8_MAX);
}

static Image square_of(Bytes file, int32_t longest_side) {
    Image square;
    Error error;
    assert_true(
        photo_decode_square(&square, file.data, file.size, (Crop){0}, longest_side, &error));
    bytes_free(&file);
    return square;
}

// For each orientation, the stored quarters in the order in which they must be seen.
static const char *const SEEN[] = {"0123", "0123", "1032", "3210", "2301",
                                   "0213", "2031", "3120", "1302", "0123"};

static void a_photo_is_cropped_to_its_centre_and_stood_upright(void **state) {
    (void)state;
    for (size_t i = 0; i < 2 * COUNT_OF(SEEN); i++) {
        Image square =
            square_of(write_turned_photo((Format)(i % 2), (uint8_t)(i / 2)), SQUARE_SIDE);
        assert_int_equal(square.width, SQUARE_SIDE);
        for (int32_t corner = 0; corner < 4; corner++) {
            expect_pixel(&square, corner % 2 * (SQUARE_SIDE - 1), corner / 2 * (SQUARE_SIDE - 1),
                         QUARTERS[SEEN[i / 2][corner] - '0']);
        }
        image_free(&square);
    }
}

static void a_crop_is_of_the_upright_photo_as_its_preview_shows_it(void **state) {
    (void)state;
    for (size_t orientation = 0; orientation < COUNT_OF(SEEN); orientation++) {
        Bytes file = write_turned_photo(FORMAT_PNG, (uint8_t)orientation);
        Image preview;
        ImageSize size;
        assert_true(photo_decode_preview(&preview, &size, file.data, file.size, &(Error){0}));
        assert_int_equal(size.width,
                         orientation >= 5 && orientation <= 8 ? PHOTO_HEIGHT : PHOTO_WIDTH);
        for (int32_t corner = 0; corner < 4; corner++) {
            const Crop crop = crop_moved((Crop){.zoom = CROP_STEPS_TO_DOUBLE}, size,
                                         corner % 2 == 0 ? -0.5F : 0.5F, corner < 2 ? -0.5F : 0.5F);
            const PixelBox box = crop_box(crop, size);
            const int32_t scale = preview.width / size.width;
            const Color quarter = QUARTERS[SEEN[orientation][corner] - '0'];
            Image square;
            assert_true(
                photo_decode_square(&square, file.data, file.size, crop, SQUARE_SIDE, &(Error){0}));
            expect_pixel(&square, 0, 0, quarter);
            expect_pixel(&square, SQUARE_SIDE - 1, SQUARE_SIDE - 1, quarter);
            expect_pixel(&preview, scale * box.x, scale * box.y, quarter);
            image_free(&square);
        }
        image_free(&preview);
        bytes_free(&file);
    }
}

// The sanitizers judge the reading, for which each file has a block of its exact size.
static void damaged_exif_is_never_read_past_its_end(void **state) {
    (void)state;
    Random random = {7};
    Bytes files[] = {write_turned_photo(FORMAT_JPEG, 6), write_turned_photo(FORMAT_PNG, 6)};
    int32_t turned = 0;
    for (int32_t i = 0; i < 20000; i++) {
        const int32_t size = 1 + random_below(&random, 100);
        uint8_t *file = memory_new((size_t)size);
        memcpy(file, files[i % 2].data, (size_t)size);
        for (int32_t blow = random_below(&random, 6); blow > 0; blow--) {
            const uint8_t value = blow % 2 == 0 ? UINT8_MAX : (uint8_t)random_next(&random);
            file[random_below(&random, size)] = value;
        }
        turned += exif_orientation(file, (size_t)size).transposed;
        free(file);
    }
    assert_between(turned, 1000, 10000);
    bytes_free(&files[0]);
    bytes_free(&files[1]);
}

static Bytes png_of(const Color *pixels, int32_t side) {
    Bytes file = {0};
    stbi_write_png_to_func(append, &file, side, side, 4, pixels, 0);
    return file;
}

static void fine_detail_is_averaged_and_pixel_art_is_enlarged_crisply(void **state) {
    (void)state;
    const Color checks[] = {COLOR_WHITE, COLOR_BLACK, COLOR_BLACK, COLOR_WHITE};
    Image small = square_of(png_of(checks, 2), 1);
    Image large = square_of(png_of(checks, 2), 101);
    expect_pixel(&small, 0, 0, COLOR_RGB(0x808080));
    assert_int_equal(large.width, 100);
    expect_pixel(&large, 49, 49, COLOR_WHITE);
    expect_pixel(&large, 50, 49, COLOR_BLACK);
    image_free(&small);
    image_free(&large);
}

static void a_zoomed_crop_keeps_the_detail_that_the_whole_square_loses(void **state) {
    (void)state;
    enum {
        SIDE = 400,
    };
    Color *stripes = memory_new(sizeof(Color) * SIDE * SIDE);
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        stripes[i] = i % 2 == 0 ? COLOR_WHITE : COLOR_BLACK;
    }
    Bytes file = png_of(stripes, SIDE);
    Image zoomed;
    assert_true(photo_decode_square(&zoomed, file.data, file.size, (Crop){.zoom = CROP_MAX_ZOOM},
                                    SIDE / 2, &(Error){0}));
    Image whole = square_of(file, SIDE / 2);
    expect_pixel(&whole, 0, 0, COLOR_RGB(0x808080));
    // It is small enough to be pixel art, but is not enlarged as that would be.
    assert_int_equal(zoomed.width, SIDE / 4);
    expect_pixel(&zoomed, 0, 0, COLOR_WHITE);
    expect_pixel(&zoomed, 1, 0, COLOR_BLACK);
    image_free(&whole);
    image_free(&zoomed);
    free(stripes);
}

static void what_is_transparent_gets_a_contrasting_background(void **state) {
    (void)state;
    Image dark = square_of(png_of((Color[4]){COLOR_BLACK}, 2), 2);
    Image pale = square_of(png_of((Color[4]){COLOR_WHITE}, 2), 2);
    expect_pixel(&dark, 0, 0, COLOR_BLACK);
    expect_pixel(&dark, 1, 1, COLOR_CANVAS);
    expect_pixel(&pale, 1, 1, COLOR_SEA);
    image_free(&dark);
    image_free(&pale);
}

static void expect_refusal(const void *file, size_t size, const char *words) {
    Image image;
    Error error;
    assert_false(image_decode(&image, file, size, &error));
    assert_contains(error.message, words);
}

static void a_picture_that_is_cut_short_is_refused(void **state) {
    (void)state;
    static const char GIF[] =
        "GIF89a\1\0\1\0\x80\0\0\0\0\0\xFF\xFF\xFF,\0\0\0\0\1\0\1\0\0\2\2D\1\0;";
    for (Format format = 0; format < FORMAT_COUNT; format++) {
        Bytes file = write_photo(format);
        for (size_t size = 8; size < file.size; size += 1 + (file.size - size) / 8) {
            expect_refusal(file.data, size, "the picture is");
        }
        Image whole = square_of(file, SQUARE_SIDE);
        image_free(&whole);
    }
    expect_refusal(GIF, sizeof GIF - 5, "cut short");
}

static void a_format_that_cannot_be_read_is_named(void **state) {
    (void)state;
    static const struct {
        char heading[32];
        const char *words;
    } CASES[] = {
        {"\0\0\0\030ftypheic\0\0\0\0mif1heic", "cannot read HEIC pictures. Export it as JPEG"},
        {"\0\0\0\030ftypmif1\0\0\0\0mif1heic", "cannot read HEIC"},
        {"\0\0\0\034ftypavif\0\0\0\0avifmif1", "cannot read AVIF"},
        {"\0\0\0\034ftypmif1\0\0\0\0mif1avif", "cannot read AVIF"},
        {"II*\0\010", "cannot read TIFF"},
        {"MM\0*", "cannot read TIFF"},
        {"Dear diary", "not a PNG, JPEG, WebP, BMP or GIF"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        expect_refusal(CASES[i].heading, sizeof CASES[i].heading, CASES[i].words);
    }
    expect_refusal(NULL, 0, "not a PNG");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_encoded_picture_decodes_to_the_same_pixels),
        cmocka_unit_test(a_photo_is_cropped_to_its_centre_and_stood_upright),
        cmocka_unit_test(a_crop_is_of_the_upright_photo_as_its_preview_shows_it),
        cmocka_unit_test(damaged_exif_is_never_read_past_its_end),
        cmocka_unit_test(fine_detail_is_averaged_and_pixel_art_is_enlarged_crisply),
        cmocka_unit_test(a_zoomed_crop_keeps_the_detail_that_the_whole_square_loses),
        cmocka_unit_test(what_is_transparent_gets_a_contrasting_background),
        cmocka_unit_test(a_picture_that_is_cut_short_is_refused),
        cmocka_unit_test(a_format_that_cannot_be_read_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
