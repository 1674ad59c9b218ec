#include "testing.h"

#include "boardwalk/core/random.h"
#include "boardwalk/scene/image.h"

#include <stb_image.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_encoded_picture_decodes_to_the_same_pixels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
