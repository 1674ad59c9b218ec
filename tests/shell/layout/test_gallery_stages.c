// Each of the Midway's stages has its own words: on the map, on its cards and in play.
#include "gallery_driver.h"
#include "games/gallery/view/map/catalogue.h"

static void say(int32_t trigger) {
    GalleryState *shown = &present_view()->latest;
    shown->messages = (Messages){.has_said = true, .trigger = trigger, .tick = shown->tick - 20};
}

// They all wrap in the same plate, so in each language the longest stands for the rest.
static void check_sayings(const Stage *stage) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        size_t most = 0;
        language_set(language);
        for (int32_t i = 0; i < stage->trigger_count; i++) {
            const size_t length = strlen(tr_in("said in a stage", stage->triggers[i].say));
            if (length > most) {
                most = length;
                say(i);
            }
        }
        language_set(LANGUAGE_ENGLISH);
        layout_check_in(language, stage->id);
    }
}

// A sum or a tune that has been begun, and a gun that has run out.
static void check_progress(const Stage *stage) {
    GalleryState *shown = &present_view()->latest;
    bool has_changed = stage->ammo > 0;
    shown->shooters[0].ammo = 0;
    for (int32_t i = 0; i < stage->set_count; i++) {
        if (stage->sets[i].effect.kind == EFFECT_SUM || stage->sets[i].effect.kind == EFFECT_ECHO) {
            shown->sets[i] = (SetState){.goal = 24, .step = 10, .step_tick = -MAX_TICKS};
            has_changed = true;
        }
    }
    if (has_changed) {
        layout_check(stage->id);
    }
}

// It runs out of lives or of shots if it has them, and otherwise of time or targets by turns.
static void end_stage(int32_t stage) {
    const World world = present_world();
    world.state->lives_lost = world_stage(world)->lives;
    world_shooter(world)->ammo = 0;
    world_stats(world)->ticks_left = stage % 4 == 2 ? 0 : world_stats(world)->ticks_left;
    stop_clock(stage * 500, stage % 2 == 0);
    if (stage <= STAGES_PER_VENUE) {
        layout_check("banner");
    }
    wait_for_card();
}

static void each_stages_words_fit(void **state) {
    start_with_medals(*state, MIDWAY_STAGES, (StartOptions){0});
    for (int32_t stage = 0; stage < MIDWAY_STAGES; stage += SWEEP_STEP) {
        choose("Midway");
        focus(catalogue_stage(stage)->name);
        layout_check("map");
        press(KEY_ENTER);
        layout_check(MIDWAY_STAGE_IDS[stage]);
        begin_play("Start");
        check_sayings(world_stage(present_world()));
        check_progress(world_stage(present_world()));
        end_stage(stage);
        layout_check(MIDWAY_STAGE_IDS[stage]);
    }
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(each_stages_words_fit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
