// Cropping a photo for Picture Slide, through the whole shell.

#include "headless/driver.h"
#include "saving.h"

#include "boardwalk/save/bundle.h"
#include "boardwalk/save/replay.h"
#include "boardwalk/screens/pages.h"
#include "games/slide/rules/state.h"

enum {
    WIDTH = 240,
    HEIGHT = 200,
};

static const Game *slide(void) {
    return registry_find("slide");
}

// Each pixel's red and green are its column and its row.
static Path write_photo(const Scratch *scratch, const char *name, uint8_t blue) {
    Image image = image_create(IMAGE_COLOR, WIDTH, HEIGHT);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        ((Color *)image.pixels)[i] =
            (Color){(uint8_t)(i % WIDTH), (uint8_t)(i / WIDTH), blue, UINT8_MAX};
    }
    Bytes png = {0};
    assert_true(image_encode_png(&image, &png, &(Error){0}));
    scratch_write(scratch, name, png.data, png.size);
    bytes_free(&png);
    image_free(&image);
    return scratch_path(scratch, name);
}

static void start_on_photo(const Scratch *scratch, const char *name) {
    static Path photo;
    photo = write_photo(scratch, name, 0);
    start(scratch, (ShellOptions){.game = slide(), .file = photo.text});
}

static void open_crop(void) {
    choose("Crop");
    run_for(SECOND);
    assert_true(widget("Picture")->focused);
}

static void expect_shown(int32_t side, int32_t left, int32_t top) {
    assert_string_equal(
        widget("Picture")->value.text,
        phrase("In pixels: %d wide, %d from the left and %d from the top", side, left, top).text);
}

static void expect_saved(Scratch *scratch, int32_t side, int32_t left, int32_t top) {
    run_for(2 * SECOND);
    SaveGame save = load_save(scratch, &scratch->folder, slide()->rules);
    Bundle copy = {0};
    Bytes png = {0};
    Image square;
    Error error;
    assert_true(bundle_load(&copy, &scratch->folder, save.run.custom.hash, &error));
    const Source source = bundle_source(&copy);
    assert_true(source.read(source.context, source.path, &png, &error));
    assert_true(image_decode(&square, png.data, png.size, &error));
    assert_int_equal(square.width, side);
    assert_int_equal(square.pixels[0], left);
    assert_int_equal(square.pixels[1], top);
    image_free(&square);
    bytes_free(&png);
    bundle_free(&copy);
    save_game_destroy(&save);
}

static void zoom_to_double(void (*zoom_in)(const char *label)) {
    for (int32_t i = 0; i < CROP_STEPS_TO_DOUBLE; i++) {
        zoom_in("Zoom in");
    }
}

static void a_photo_starts_at_its_centre_and_keys_crop_it(void **state) {
    Scratch *scratch = *state;
    start_on_photo(scratch, "photo.png");
    assert_true(widget("Start")->focused);
    expect_saved(scratch, 200, 20, 0);
    open_crop();
    press(KEY_LEFT);
    press(KEY_UP);
    expect_shown(200, 10, 0);
    press(KEY_ESCAPE);
    expect_saved(scratch, 200, 20, 0);

    open_crop();
    for (int32_t i = 0; i < CROP_STEPS_TO_DOUBLE; i++) {
        press(KEY_E);
    }
    press(KEY_RIGHT);
    press(KEY_DOWN);
    expect_shown(100, 75, 55);
    press(KEY_ENTER);
    expect_saved(scratch, 100, 75, 55);
    assert_true(shows("Start"));
    quit();
}

static void a_pad_crops_it(void **state) {
    Scratch *scratch = *state;
    start_on_photo(scratch, "photo.png");
    open_crop();
    push_button(PAD_RIGHT_SHOULDER);
    expect_shown(183, 28, 8);
    push_button(PAD_X);
    push_button(PAD_RIGHT);
    push_button(PAD_A);
    expect_saved(scratch, 200, 30, 0);
    quit();
}

static void a_mouse_crops_it(void **state) {
    Scratch *scratch = *state;
    start_on_photo(scratch, "photo.png");
    open_crop();
    send((Event){.kind = EVENT_WHEEL, .value = -7.5F});
    send((Event){.kind = EVENT_WHEEL, .value = -0.5F});
    expect_shown(100, 70, 50);
    const vec2s from =
        glms_vec2_scale(middle_of(widget("Picture")->rect), headless.viewport.pixels_per_unit);
    send((Event){
        .kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true, .x = from.x, .y = from.y});
    send((Event){.kind = EVENT_MOUSE_MOTION, .x = from.x + 400.0F, .y = 0.0F, .counts_x = 400});
    expect_shown(100, 0, 100);
    send((Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .x = from.x + 400.0F, .y = 0.0F});
    send((Event){.kind = EVENT_MOUSE_MOTION, .x = from.x, .y = from.y, .counts_x = -400});
    click("Picture");
    expect_shown(100, 0, 100);
    click("Done");
    expect_saved(scratch, 100, 0, 100);
    quit();
}

static void a_finger_crops_it(void **state) {
    Scratch *scratch = *state;
    start_on_photo(scratch, "photo.png");
    open_crop();
    zoom_to_double(tap);
    swipe(widget("Picture")->rect, -400.0F);
    tap("Move up");
    tap("Done");
    expect_saved(scratch, 100, 140, 45);
    quit();
}

// That is all that one switch can do.
static void stepping_through_the_buttons_crops_it(void **state) {
    Scratch *scratch = *state;
    start_on_photo(scratch, "photo.png");
    open_crop();
    choose("Move right");
    choose("Reset");
    zoom_to_double(choose);
    choose("Move left");
    choose("Move down");
    choose("Done");
    expect_saved(scratch, 100, 65, 55);
    quit();
}

static void scatter_and_move(void) {
    choose("Start");
    press(KEY_SPACE);
    press(KEY_RIGHT);
    press(KEY_ESCAPE);
    run_for(2 * SECOND);
}

static void crop_to_the_left(void) {
    open_crop();
    press(KEY_LEFT);
    press(KEY_ENTER);
    run_for(SECOND);
}

static void expect_replay_of(const Scratch *scratch, const Run *saved) {
    const Path path = replay_latest_path(&scratch->folder, saved->rules);
    Run recording;
    assert_true(replay_read_of_game(&recording, &path, saved->rules, &(Error){0}));
    assert_int_equal(recording.custom.hash, saved->custom.hash);
    saving_expect_to_replay(&recording);
    run_destroy(&recording);
}

static void a_game_goes_on_under_a_new_crop_which_it_keeps(void **state) {
    Scratch *scratch = *state;
    start_on_photo(scratch, "photo.png");
    scatter_and_move();
    SaveGame before = load_save(scratch, &scratch->folder, slide()->rules);
    crop_to_the_left();
    expect_saved(scratch, 200, 10, 0);
    quit_for_now(scratch);

    // The same photo under another name is the same game, with no question.
    start_on_photo(scratch, "renamed.png");
    assert_true(widget("Continue")->focused);
    SaveGame after = load_save(scratch, &scratch->folder, slide()->rules);
    assert_int_equal(after.run.id, before.run.id);
    assert_int_equal(((const SlideState *)after.run.state)->moves, 1);
    expect_replay_of(scratch, &after.run);
    open_crop();
    expect_shown(200, 10, 0);
    click("Back");
    choose("New game");
    choose("New game");
    expect_saved(scratch, 200, 10, 0);
    save_game_destroy(&before);
    save_game_destroy(&after);
    quit();
}

static void each_photo_has_its_own_crop(void **state) {
    Scratch *scratch = *state;
    const Path first = scratch_path(scratch, "photo.png");
    const Path second = write_photo(scratch, "other.png", 1);
    start_on_photo(scratch, "photo.png");
    crop_to_the_left();
    scatter_and_move();
    send((Event){.kind = EVENT_FILE_DROPPED, .path = second.text});
    choose("New game");
    expect_saved(scratch, 200, 20, 0);
    assert_true(shows("Crop"));
    send((Event){.kind = EVENT_FILE_DROPPED, .path = first.text});
    expect_saved(scratch, 200, 10, 0);
    quit();
}

static void cropping_a_solved_picture_begins_a_new_game(void **state) {
    Scratch *scratch = *state;
    start_on_photo(scratch, "photo.png");
    choose("Start");
    press(KEY_SPACE);
    click("Show me");
    for (int32_t seconds = 0; !shows("Try again"); seconds++) {
        assert_true(seconds < 120);
        run_for(SECOND);
    }
    run_for(3 * SECOND);
    crop_to_the_left();
    assert_true(shows("Start"));
    expect_saved(scratch, 200, 10, 0);
    quit();
}

static void a_photo_that_is_gone_cannot_be_cropped_and_is_played_as_it_was(void **state) {
    Scratch *scratch = *state;
    const Path photo = scratch_path(scratch, "photo.png");
    start_on_photo(scratch, "photo.png");
    assert_true(file_remove(&photo, &(Error){0}));
    choose("Crop");
    expect_saved(scratch, 200, 20, 0);
    assert_true(shows("Start") && !shows("Done"));
    quit();
}

static void run_page(Ui *ui, void *state) {
    Page *page = state;
    page->kind->run(ui, page, &(PageContext){0});
}

static void a_window_only_320_units_high_has_room_for_everything(void **state) {
    Canvas *canvas = *state;
    Viewport viewport = canvas->viewport;
    viewport.width = 640.0F;
    viewport.height = 320.0F;
    Page page = crop_page_for(&(PhotoPreview){.image = image_create(IMAGE_COLOR, WIDTH, HEIGHT),
                                              .size = {WIDTH, HEIGHT}});
    canvas_begin(canvas, viewport);
    ui_draw(&(Ui){0}, canvas, 0.0F, run_page, &page);

    const WidgetList *list = &canvas->widgets;
    const Rect picture = find_widget(list, "Picture")->rect;
    assert_true(picture.width >= 160.0F && picture.height >= 160.0F);
    for (const Widget *each = find_widget(list, "Move left"); each < list->widgets + list->count;
         each++) {
        assert_true(each->rect.x >= picture.x + picture.width && each->rect.width >= 48.0F);
        assert_true(rect_contains(viewport_rect(viewport), each->rect.x + each->rect.width,
                                  each->rect.y + each->rect.height));
    }
    page.kind->free_images(&page);
    bytes_free(&page.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_photo_starts_at_its_centre_and_keys_crop_it),
        scratch_test(a_pad_crops_it),
        scratch_test(a_mouse_crops_it),
        scratch_test(a_finger_crops_it),
        scratch_test(stepping_through_the_buttons_crops_it),
        scratch_test(a_game_goes_on_under_a_new_crop_which_it_keeps),
        scratch_test(each_photo_has_its_own_crop),
        scratch_test(cropping_a_solved_picture_begins_a_new_game),
        scratch_test(a_photo_that_is_gone_cannot_be_cropped_and_is_played_as_it_was),
        cmocka_unit_test_setup_teardown(a_window_only_320_units_high_has_room_for_everything,
                                        canvas_set_up, canvas_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
