#include "players/gallery_bots.h"
#include "testing.h"

#include "games/gallery/view/view.h"

#include <stdlib.h>

typedef struct Rendering {
    Scene scene;
    Canvas canvas;
} Rendering;

static void draw(Rendering *rendering, const GameRig *rig, bool watching, float tick_fraction) {
    ViewContext context = session_view_context(&rig->session, DEVICE_MOUSE);
    context.watching = watching;
    scene_clear(&rendering->scene);
    canvas_begin(&rendering->canvas, viewport_make(1280, 720, 1.0F));
    rig->session.game->view->draw(
        rig->session.view, &context,
        &(Frame){&rendering->scene, &rendering->canvas, 0.0F, tick_fraction, true, true, 0.0F});
}

static void rendering_free(Rendering *rendering) {
    scene_free(&rendering->scene);
    canvas_destroy(&rendering->canvas);
}

static const GalleryView *view_of(const GameRig *rig) {
    return rig->session.view;
}

static const Instance *drawn(const Rendering *rendering, const Mesh *mesh) {
    const Batch *batch = rendering->scene.batches;
    while (batch->model.mesh != mesh) {
        batch++;
    }
    return batch->instances;
}

// Where a point of the gun is in the window.
static vec2s gun_place(const Rendering *rendering, const GameRig *rig, vec3s on_gun) {
    const vec3s position = glms_mat4_mulv3(
        drawn(rendering, &view_of(rig)->gun.parts[GUN_PART_BODY])->transform, on_gun, 1.0F);
    vec2s place;
    assert_true(
        camera_project(&rendering->scene.camera, rendering->canvas.viewport, position, &place));
    return place;
}

static void watch_turn_to(GameRig *rig, double yaw_degrees) {
    run_apply(&rig->session.save.run,
              &(GalleryCommand){.guns[0].aim.yaw = angle_from_degrees(yaw_degrees)});
    rig->session.game->view->react(rig->session.view, &rig->session.save.run, rig->session.sounds,
                                   &rig->feedback);
}

static void a_replay_turns_the_camera_the_short_way_between_ticks(void **state) {
    Rendering rendering = {.canvas = canvas_create()};
    game_rig_new_game(*state, 1, 0);
    watch_turn_to(*state, 170.0);
    watch_turn_to(*state, -150.0);
    draw(&rendering, *state, true, 0.25F);
    assert_near(rendering.scene.camera.axes.forward.z, 1.0, 1e-5);
    rendering_free(&rendering);
}

static void the_gun_looks_the_same_in_any_field_of_view(void **state) {
    GameRig *rig = *state;
    Rendering rendering = {.canvas = canvas_create()};
    const vec3s on_barrel = vector(5.0F, 0.0F, 40.0F);
    game_rig_new_game(rig, 1, 0);
    draw(&rendering, rig, false, 0.0F);
    const vec2s usual = gun_place(&rendering, rig, on_barrel);
    for (int32_t degrees = 40; degrees <= 100; degrees += 30) {
        rig->settings.view.field_of_view = degrees;
        draw(&rendering, rig, false, 0.0F);
        assert_near(rendering.scene.camera.vertical_degrees, degrees, 1e-3);
        assert_near(glms_vec2_distance(gun_place(&rendering, rig, on_barrel), usual), 0.0, 0.5);
    }
    rendering_free(&rendering);
}

static void reduced_motion_has_no_recoil_and_no_confetti(void **state) {
    GameRig *rig = *state;
    Rendering rendering = {.canvas = canvas_create()};
    game_rig_new_game(rig, 1, 0);
    draw(&rendering, rig, false, 0.0F);
    const vec2s at_rest = gun_place(&rendering, rig, GLMS_VEC3_ZERO);
    game_rig_move_mouse(rig, game_rig_turn_to(rig, bot_lead(game_rig_gallery(rig), 0)));
    game_rig_click(rig);
    game_rig_play(rig, 0.7);

    draw(&rendering, rig, false, 0.0F);
    const size_t with_confetti = rendering.scene.blended.corner_count;
    assert_true(glms_vec2_distance(gun_place(&rendering, rig, GLMS_VEC3_ZERO), at_rest) > 2.0F);
    rig->settings.view.reduced_motion = true;
    draw(&rendering, rig, false, 0.0F);
    assert_true(rendering.scene.blended.corner_count + 100 < with_confetti);
    assert_near(glms_vec2_distance(gun_place(&rendering, rig, GLMS_VEC3_ZERO), at_rest), 0.0, 0.1);
    rendering_free(&rendering);
}

// Whether the first target's outer ring has more blue in it than red.
static bool ring_is_blue(const Rendering *rendering, const GameRig *rig) {
    const TargetLook *look = view_of(rig)->looks.of_set[0];
    const Image *faces = &look->picture;
    const Rect area = drawn(rendering, &look->mesh)->area;
    const size_t x = (size_t)((area.x + 0.5F * area.width) * (float)faces->width);
    const size_t y = (size_t)((area.y + 0.145F * area.height) * (float)faces->height);
    const uint8_t *pixel = faces->pixels + 4 * (y * (size_t)faces->width + x);
    return pixel[2] > pixel[0];
}

static void the_colour_blind_palette_rings_the_targets_in_blue(void **state) {
    GameRig *rig = *state;
    Rendering rendering = {.canvas = canvas_create()};
    game_rig_new_game(rig, 1, 0);
    draw(&rendering, rig, false, 0.0F);
    assert_false(ring_is_blue(&rendering, rig));
    rig->settings.view.colour_blind = true;
    draw(&rendering, rig, false, 0.0F);
    assert_true(ring_is_blue(&rendering, rig));
    rendering_free(&rendering);
}

// The pixel of `sprites` that a quad shows on its ring, if it has one.
static const uint8_t *pixel_on_ring(const Image *sprites, const Corner *quad) {
    // The first corner and the third are opposite.
    const float x = glm_lerp(quad[0].uv.x, quad[2].uv.x, 0.555F) * (float)sprites->width;
    const float y = glm_lerp(quad[0].uv.y, quad[2].uv.y, 0.5F) * (float)sprites->height;
    return sprites->pixels + 4 * ((size_t)y * (size_t)sprites->width + (size_t)x);
}

// The picture has a palette of its own, whose colours are only nearly those that were drawn.
static bool is_near(const uint8_t *pixel, Color color) {
    return abs(pixel[0] - color.red) + abs(pixel[1] - color.green) + abs(pixel[2] - color.blue) <
           12;
}

static bool is_a_flat(const GameRig *rig, const Image *image) {
    bool found = false;
    for (size_t i = 0; i < MAX_LOOKS; i++) {
        found |= image == &view_of(rig)->looks.list[i].picture;
    }
    return found;
}

static int32_t count_sprites_ringed(const Rendering *rendering, const GameRig *rig, Color ring) {
    const Triangles *triangles = &rendering->scene.blended;
    int32_t count = 0;
    for (size_t i = 0; i < triangles->run_count; i++) {
        const TriangleRun *run = &triangles->runs[i];
        for (size_t corner = 0; is_a_flat(rig, run->image) && corner < run->count; corner += 6) {
            const uint8_t *pixel =
                pixel_on_ring(run->image, triangles->corners + run->first + corner);
            count += is_near(pixel, ring);
        }
    }
    return count;
}

static void the_colour_blind_palette_rings_every_duck_and_fish_in_blue(void **state) {
    GameRig *rig = *state;
    Rendering rendering = {.canvas = canvas_create()};
    // The second round has ducks, and the third has fish.
    for (int32_t round = 2; round <= 3; round++) {
        game_rig_open_round(rig, 1, round);
        game_rig_play(rig, 2.0);
        rig->settings.view.colour_blind = false;
        draw(&rendering, rig, false, 0.0F);
        const int32_t red = count_sprites_ringed(&rendering, rig, COLOR_STRIPE);
        assert_true(red > 0);
        rig->settings.view.colour_blind = true;
        draw(&rendering, rig, false, 0.0F);
        assert_int_equal(count_sprites_ringed(&rendering, rig, COLOR_STRIPE), 0);
        assert_int_equal(count_sprites_ringed(&rendering, rig, COLOR_RGB(0x2F8BFF)), red);
    }
    rendering_free(&rendering);
}

static void a_change_of_quality_keeps_the_prize_card(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    bot_ace(rig);
    session_unload(&rig->session, QUALITY_MEDIUM);
    game_rig_prepare(rig);
    assert_string_equal(game_rig_card(rig).overlay.kicker.text, "LEVEL 1 COMPLETE");
    game_rig_prepare(rig);
    assert_string_equal(game_rig_card(rig).overlay.kicker.text, "LEVEL 2 OF 6");
}

static void every_sound_is_rendered_and_plays_after_a_change_of_quality(void **state) {
    GameRig *rig = *state;
    game_rig_new_game(rig, 1, 0);
    const Sound *sounds = rig->session.sounds;
    for (size_t i = 0; i < GALLERY_SOUNDS.count; i++) {
        assert_true(sounds[i].count > SAMPLE_RATE / 100);
    }
    session_unload(&rig->session, QUALITY_MEDIUM);
    game_rig_prepare(rig);
    game_rig_click(rig);
    game_rig_play(rig, 0.02);
    assert_int_equal(rig->feedback.cue_count, 1);
    assert_ptr_equal(rig->feedback.cues[0].sound, &rig->session.sounds[GALLERY_EVENT_SHOT]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        game_rig_test(a_replay_turns_the_camera_the_short_way_between_ticks),
        game_rig_test(the_gun_looks_the_same_in_any_field_of_view),
        game_rig_test(reduced_motion_has_no_recoil_and_no_confetti),
        game_rig_test(the_colour_blind_palette_rings_the_targets_in_blue),
        game_rig_test(the_colour_blind_palette_rings_every_duck_and_fish_in_blue),
        game_rig_test(a_change_of_quality_keeps_the_prize_card),
        game_rig_test(every_sound_is_rendered_and_plays_after_a_change_of_quality),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
