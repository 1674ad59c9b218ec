#include "players/gallery_bots.h"
#include "testing.h"

#include "games/gallery/rules/midway.h"
#include "games/gallery/view/scene/sprite_queue.h"
#include "games/gallery/view/targets/reactions.h"
#include "games/gallery/view/view.h"

#include "boardwalk/base/assets.h"

#include <cJSON.h>

#include <stdlib.h>
#include <string.h>

#define PICTURES "assets/gallery/looks/"

static cJSON *read_looks(void) {
    cJSON *looks = cJSON_Parse((const char *)asset_find("assets/gallery/looks.json")->data);
    assert_true(cJSON_GetArraySize(looks) > 0);
    return looks;
}

static void check_look(const char *name, Triangles *icon) {
    TargetLook look = {0};
    look_load(&look, name, QUALITY_LOW);
    const int32_t columns = look.frame_count + look.variant_count;
    const int32_t rows = look.has_colour_blind_row ? 2 : 1;
    if (look.picture.width * rows != look.picture.height * columns) {
        fail_msg("%s.png is not %d by %d square cells", name, columns, rows);
    }
    assert_int_equal(look.mesh.index_count == 0, look.model == LOOK_FLAT);
    triangles_clear(icon);
    look_draw_icon(&look, false, point(0.0F, 0.0F), 1.0F, COLOR_WHITE, icon);
    assert_true(icon->corner_count > 0);
    look_free(&look);
}

static void every_look_loads_with_a_cell_for_each_frame(void **state) {
    (void)state;
    cJSON *looks = read_looks();
    Triangles icon = {0};
    for (const cJSON *look = looks->child; look != NULL; look = look->next) {
        check_look(look->string, &icon);
        if (look->next != NULL && strcmp(look->string, look->next->string) >= 0) {
            fail_msg("%s is out of alphabetical order", look->next->string);
        }
    }
    triangles_free(&icon);
    cJSON_Delete(looks);
}

static void every_picture_belongs_to_a_look(void **state) {
    (void)state;
    cJSON *looks = read_looks();
    for (const Asset *const *asset = EMBEDDED_ASSETS; *asset != NULL; asset++) {
        if (strncmp((*asset)->path, PICTURES, strlen(PICTURES)) == 0) {
            const char *file = (*asset)->path + strlen(PICTURES);
            if (!cJSON_HasObjectItem(looks, phrase_clipped(file, strcspn(file, ".")).text)) {
                fail_msg("%s has no look", (*asset)->path);
            }
        }
    }
    cJSON_Delete(looks);
}

static long column_of(const TargetLook *look, LookFrame frame, int32_t number, int32_t index) {
    const Rect area = look_sprite(look, frame, number, index, false).area;
    return lroundf(area.x / area.width);
}

static void a_number_chooses_a_variant_unless_the_look_has_the_frame(void **state) {
    (void)state;
    TargetLook card = {0};
    TargetLook bullseye = {0};
    look_load(&card, "card", QUALITY_LOW);
    look_load(&bullseye, "bullseye", QUALITY_LOW);
    assert_int_equal(column_of(&card, LOOK_SHUT, 4, 0), 0);
    assert_int_equal(column_of(&card, LOOK_STANDING, 4, 0), 4);
    assert_int_equal(column_of(&card, LOOK_HIT, 4, 0), 4);
    assert_int_equal(column_of(&card, LOOK_STANDING, 0, 10), 2);
    assert_int_equal(column_of(&bullseye, LOOK_STANDING, 0, 10), 0);
    assert_int_equal(column_of(&bullseye, LOOK_HIT, 9, 0), 1);
    assert_int_equal(column_of(&bullseye, LOOK_STANDING, 9, 0), 10);
    look_free(&card);
    look_free(&bullseye);
}

static void a_stage_keeps_the_looks_that_it_shares_with_the_last(void **state) {
    (void)state;
    Looks *looks = memory_new(sizeof *looks);
    Stage *stage = memory_new(sizeof *stage);
    stage->set_count = 2;
    stage->sets[0] = (TargetSet){.look = "duck"};
    stage->sets[1] = (TargetSet){.look = "crab"};
    looks_prepare(looks, stage, QUALITY_LOW);
    const TargetLook *duck = looks->of_set[0];
    const uint32_t revision = looks->of_set[1]->picture.revision;
    stage->set_count = 1;
    stage->sets[0] = stage->sets[1];
    looks_prepare(looks, stage, QUALITY_LOW);
    assert_int_equal(looks->of_set[0]->picture.revision, revision);
    assert_null(duck->picture.pixels);

    stage->sets[0] = (TargetSet){.look = "removed_since"};
    looks_prepare(looks, stage, QUALITY_LOW);
    assert_int_equal(looks->of_set[0]->model, LOOK_PLATE);
    looks_free(looks);
    free(looks);
    free(stage);
}

static Figure fallen(const TargetLook *look, float seconds, float motion_scale) {
    static const TargetSet SET = {0};
    Figure figure = {.set = &SET,
                     .look = look,
                     .placement = glms_mat4_identity(),
                     .half_size = GLMS_VEC3_ONE,
                     .visibility = 1.0F};
    reaction_move(&figure, seconds, motion_scale);
    return figure;
}

static bool has_moved(Figure figure) {
    const vec3s edge = glms_mat4_mulv3(figure.placement, GLMS_XUP, 1.0F);
    return glms_vec3_distance(edge, GLMS_XUP) > 0.001F;
}

static void every_material_breaks_or_moves_and_is_gone_within_a_second(void **state) {
    (void)state;
    for (Substance substance = SUBSTANCE_WOOD; substance < SUBSTANCE_COUNT; substance++) {
        const TargetLook look = {.substance = substance};
        const Figure early = fallen(&look, 0.1F, 1.0F);
        assert_true(early.visibility == 0.0F || has_moved(early));
        assert_false(has_moved(fallen(&look, 0.1F, 0.0F)));
        assert_near(fallen(&look, 1.0F, 1.0F).visibility, 0.0, 0.0);
    }
}

static void sprites_are_drawn_far_to_near_and_in_turn_at_one_depth(void **state) {
    (void)state;
    SpriteQueue *queue = memory_new(sizeof *queue);
    Random random = {1};
    for (int32_t i = 0; i < MAX_QUEUED_SPRITES + 1; i++) {
        sprite_queue_add(
            queue, (QueuedSprite){.centre.x = (float)i, .depth = (float)random_below(&random, 20)});
    }
    assert_int_equal(queue->count, MAX_QUEUED_SPRITES);
    for (const QueuedSprite *at = queue->list + 1; at < queue->list + queue->count; at++) {
        assert_true(at[-1].depth > at->depth ||
                    (at[-1].depth == at->depth && at[-1].centre.x < at->centre.x));
    }
    free(queue);
}

// Fires at each target in turn, and draws a frame after each shot.
static void play_and_draw(GameRig *rig, Scene *scene, double seconds) {
    Canvas canvas = canvas_create();
    const double frame_seconds = 0.25;
    const Stage *stage = gallery_stage(game_rig_gallery(rig));
    for (int32_t frame = 0; frame < (int32_t)(seconds / frame_seconds); frame++) {
        const vec3s mark = bot_lead(game_rig_gallery(rig), frame % stage->target_count);
        game_rig_move_mouse(rig, game_rig_turn_to(rig, mark));
        game_rig_click(rig);
        game_rig_play(rig, frame_seconds);
        const ViewContext context = session_view_context(&rig->session, DEVICE_MOUSE);
        scene_clear(scene);
        canvas_begin(&canvas, viewport_make(1280, 720, 1.0F));
        const uint64_t allocations = memory_allocation_count();
        rig->session.game->view->draw(rig->session.view, &context,
                                      &(Frame){.scene = scene,
                                               .canvas = &canvas,
                                               .seconds = (float)frame_seconds,
                                               .tick_fraction = 0.5F});
        if (frame > 0 && memory_allocation_count() != allocations) {
            fail_msg("a frame of %s allocates", stage->id);
        }
        for (size_t i = 0; i < scene->blended.corner_count; i++) {
            assert_true(glms_vec3_isvalid(scene->blended.corners[i].position));
        }
    }
    canvas_destroy(&canvas);
}

// Quality changes the meshes alone, so only the lowest is played for long.
static void every_stage_draws_at_each_quality_without_allocating(void **state) {
    GameRig *rig = *state;
    Scene scene = {0};
    for (Quality quality = QUALITY_LOW; quality < QUALITY_COUNT; quality++) {
        session_unload(&rig->session, quality);
        for (int32_t stage = 0; stage < MIDWAY_STAGES; stage += SWEEP_STEP) {
            rig->session.save.run.options = midway_options(stage, DIFFICULTY_NORMAL);
            game_rig_new_mode(rig, 1, MODE_MIDWAY);
            play_and_draw(rig, &scene, quality == QUALITY_LOW ? 8.0 : 0.5);
            assert_true(scene.batch_count > GUN_PART_COUNT);
        }
    }
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_look_loads_with_a_cell_for_each_frame),
        cmocka_unit_test(every_picture_belongs_to_a_look),
        cmocka_unit_test(a_number_chooses_a_variant_unless_the_look_has_the_frame),
        cmocka_unit_test(a_stage_keeps_the_looks_that_it_shares_with_the_last),
        cmocka_unit_test(every_material_breaks_or_moves_and_is_gone_within_a_second),
        cmocka_unit_test(sprites_are_drawn_far_to_near_and_in_turn_at_one_depth),
        game_rig_test(every_stage_draws_at_each_quality_without_allocating),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
