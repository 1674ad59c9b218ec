#include "scratch.h"
#include "testing.h"

#include "boardwalk/save/crop_list.h"

static void a_full_list_forgets_its_oldest_and_outlasts_damage_to_one_copy(void **state) {
    Scratch *scratch = *state;
    const Crop first = {-CROP_SPAN / 2, 7, CROP_MAX_ZOOM};
    CropList list = {0};
    for (uint64_t photo = 0; photo < MAX_PHOTO_CROPS; photo++) {
        crop_list_set(&list, (PhotoCrop){photo, {.zoom = 1}});
    }
    crop_list_set(&list, (PhotoCrop){0, first});
    crop_list_set(&list, (PhotoCrop){UINT64_MAX, {.zoom = 2}});
    assert_true(crop_list_store(&list, &scratch->folder, &(Error){0}));
    scratch_write(scratch, "saves/crops.json.gz", "?", 1);

    CropList loaded = {0};
    crop_list_load(&loaded, &scratch->folder, scratch_warnings(scratch));
    assert_contains(scratch->warnings, "crops.json.gz");
    assert_int_equal(loaded.count, MAX_PHOTO_CROPS);
    assert_true(crops_match(crop_list_find(&loaded, 0), first));
    assert_int_equal(crop_list_find(&loaded, 1).zoom, 0);
    assert_int_equal(crop_list_find(&loaded, 2).zoom, 1);
    assert_int_equal(crop_list_find(&loaded, UINT64_MAX).zoom, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_full_list_forgets_its_oldest_and_outlasts_damage_to_one_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
