#include "testing.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/scene/crop.h"
#include "boardwalk/sim/random.h"

static ImageSize any_size(Random *random) {
    return (ImageSize){1 + random_below(random, IMAGE_MAX_SIDE >> random_below(random, 15)),
                       1 + random_below(random, IMAGE_MAX_SIDE >> random_below(random, 15))};
}

static float any_move(Random *random) {
    return (float)(random_below(random, 2001) - 1000) / 300.0F;
}

static void expect_inside(Crop crop, ImageSize size) {
    const PixelBox box = crop_box(crop, size);
    assert_int_equal(box.width, box.height);
    assert_between(box.width, 1, int_min(size.width, size.height));
    assert_between(box.x, 0, size.width - box.width);
    assert_between(box.y, 0, size.height - box.height);
    // These are the ranges that may be saved.
    assert_between(crop.across, -CROP_SPAN / 2, CROP_SPAN / 2);
    assert_between(crop.down, -CROP_SPAN / 2, CROP_SPAN / 2);
    assert_between(crop.zoom, 0, CROP_MAX_ZOOM);
}

static void a_crop_always_stays_inside_its_photo_and_any_other(void **state) {
    (void)state;
    Random random = {3};
    for (int32_t trial = 0; trial < 2000; trial++) {
        const ImageSize size = any_size(&random);
        Crop crop = {0};
        for (int32_t step = 0; step < 20; step++) {
            const float across = any_move(&random);
            crop = step % 2 == 0 ? crop_zoomed(crop, size, random_below(&random, 21) - 10)
                                 : crop_moved(crop, size, across, any_move(&random));
            expect_inside(crop, size);
            expect_inside(crop, any_size(&random));
        }
    }
}

static void the_default_is_the_centre_and_every_corner_can_be_reached(void **state) {
    (void)state;
    Random random = {4};
    for (int32_t trial = 0; trial < 2000; trial++) {
        const ImageSize size = any_size(&random);
        const int32_t side = int_min(size.width, size.height);
        const PixelBox centre = {(size.width - side) / 2, (size.height - side) / 2, side, side};
        const PixelBox usual = crop_box((Crop){0}, size);
        assert_memory_equal(&usual, &centre, sizeof centre);

        const Crop crop = {.zoom = random_below(&random, CROP_MAX_ZOOM + 1)};
        const PixelBox box = crop_box(crop_moved(crop, size, -1e6F, 1e6F), size);
        assert_int_equal(box.x, 0);
        assert_int_equal(box.y + box.height, size.height);
    }
}

static void zooming_keeps_the_centre_and_a_move_goes_by_the_square(void **state) {
    (void)state;
    const ImageSize size = {4000, 3000};
    const Crop moved = crop_moved((Crop){0}, size, 0.1F, 0.1F);
    const PixelBox box = crop_box(crop_zoomed(moved, size, CROP_STEPS_TO_DOUBLE), size);
    assert_memory_equal(&box, (&(PixelBox){1550, 750, 1500, 1500}), sizeof box);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crop_always_stays_inside_its_photo_and_any_other),
        cmocka_unit_test(the_default_is_the_centre_and_every_corner_can_be_reached),
        cmocka_unit_test(zooming_keeps_the_centre_and_a_move_goes_by_the_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
