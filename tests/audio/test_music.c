#include "testing.h"

#include "boardwalk/audio/music.h"
#include "boardwalk/audio/tune_cache.h"
#include "boardwalk/base/assets.h"
#include "boardwalk/base/integer.h"

#include <cJSON.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SHANTY "assets/gallery/venues/sea/tune.json"

enum {
    LONGEST_BLOCK = SAMPLE_RATE / 4,
    RING_OUT_FRAMES = 3 * SAMPLE_RATE,
};

typedef struct Player {
    Music music;
    Mixer mixer;
} Player;

typedef struct Levels {
    double energy;
    float peak;
    int32_t most_voices;
} Levels;

static TuneCache tunes;

static int tear_down(void **state) {
    (void)state;
    tune_cache_free(&tunes);
    return 0;
}

static Player player_of(const char *asset) {
    return (Player){.music = {.tune = tune_cache_get(&tunes, asset), .gain = 1.0F}};
}

static int32_t busy_voices(const Mixer *mixer) {
    int32_t count = 0;
    for (size_t i = 0; i < MIXER_VOICES; i++) {
        count += mixer->voices[i].sound != NULL;
    }
    return count;
}

static Levels play(Player *player, size_t frames, size_t block_frames) {
    static float samples[2 * LONGEST_BLOCK];
    Levels levels = {0};
    for (size_t done = 0; done < frames; done += block_frames) {
        const size_t count = frames - done < block_frames ? frames - done : block_frames;
        music_mix(&player->music, &player->mixer, samples, count);
        for (size_t i = 0; i < 2 * count; i++) {
            levels.energy += samples[i] * samples[i];
            levels.peak = fabsf(samples[i]) > levels.peak ? fabsf(samples[i]) : levels.peak;
        }
        levels.most_voices = int_max(levels.most_voices, busy_voices(&player->mixer));
    }
    return levels;
}

// Returns its mean power.
static double check_tune(const char *asset) {
    Player player = player_of(asset);
    const Tune *tune = player.music.tune;
    assert_true(tune->step_count >= 32 * tune->steps_per_bar);
    const size_t frames = (size_t)tune->step_count * tune->frames_per_step;
    const Levels levels = play(&player, frames, 1056);
    assert_near(levels.peak, 0.25, 0.15);
    assert_true(levels.most_voices <= MIXER_VOICES / 2);

    // It has just taken its first step again.
    assert_int_equal(player.music.step, 1);
    assert_int_equal(player.music.frames_to_step, tune->frames_per_step);
    player.music.gain = 0.0F;
    play(&player, RING_OUT_FRAMES, LONGEST_BLOCK);
    assert_true(mixer_is_silent(&player.mixer));
    assert_int_equal(player.music.step, 1);
    return levels.energy / (double)frames;
}

static void every_tune_loops_rings_out_and_is_as_quiet_as_the_waltz(void **state) {
    (void)state;
    const double waltz_power = check_tune(DEFAULT_TUNE);
    int32_t others = 0;
    for (const Asset *const *asset = EMBEDDED_ASSETS; *asset != NULL; asset++) {
        const char *path = (*asset)->path;
        if (strstr(path, "/tune.json") != NULL && strcmp(path, DEFAULT_TUNE) != 0) {
            assert_near(10.0 * log10(check_tune(path) / waltz_power), 0.0, 3.0);
            others++;
        }
    }
    assert_true(others >= 5);
}

static void a_tune_keeps_time_in_any_block(void **state) {
    (void)state;
    Player first = player_of(SHANTY);
    Player second = first;
    assert_near(play(&first, RING_OUT_FRAMES, 1056).energy,
                play(&second, RING_OUT_FRAMES, LONGEST_BLOCK).energy, 1e-6);
}

// A click would be a difference from the same notes left to ring out.
static void a_new_tune_starts_from_its_beginning_and_cuts_off_no_note(void **state) {
    (void)state;
    Player changed = player_of(SHANTY);
    play(&changed, SAMPLE_RATE, LONGEST_BLOCK);
    Player paused = changed;
    paused.music.gain = 0.0F;
    music_set_tune(&changed.music, tune_cache_get(&tunes, DEFAULT_TUNE));
    const double energy = play(&changed, LONGEST_BLOCK, LONGEST_BLOCK).energy;
    assert_true(energy > 0.0);
    assert_near(energy, play(&paused, LONGEST_BLOCK, LONGEST_BLOCK).energy, 0.0);
    assert_int_equal(changed.music.step, 0);
    play(&changed, SAMPLE_RATE, LONGEST_BLOCK);
    assert_true(changed.music.step > 0);
}

static void asking_for_the_same_tune_neither_loads_nor_restarts_it(void **state) {
    (void)state;
    Player player = player_of(SHANTY);
    play(&player, SAMPLE_RATE, LONGEST_BLOCK);
    const Music before = player.music;
    assert_ptr_not_equal(tune_cache_get(&tunes, DEFAULT_TUNE), before.tune);
    music_set_tune(&player.music, tune_cache_get(&tunes, SHANTY));
    assert_ptr_equal(player.music.tune, before.tune);
    assert_int_equal(player.music.step, before.step);
}

// Two voices, in bars of four steps. The second has two bars. The caller frees the result.
static Tune *read_tune(const char *form, const char *bars, Error *error) {
    static const char RECIPE[] = "\"pan\": 0, \"damped\": true, \"recipe\": [{\"timbre\": \"pipe\","
                                 "\"start\": 0, \"pitch\": \"A4\", \"gain\": 1, \"ring\": 0.01}]";
    char text[1024];
    text_format(text, sizeof text,
                "{\"tempo\": 120, \"beats_per_bar\": 2, \"steps_per_beat\": 2, \"voices\": ["
                "{%s, \"form\": \"%s\", \"phrases\": {\"a\": \"%s\"}},"
                "{%s, \"form\": \"aa\", \"phrases\": {\"a\": \". . . .\"}}]}",
                RECIPE, form, bars, RECIPE);
    cJSON *root = archive_parse(text, strlen(text), error);
    assert_non_null(root);
    Archive reader = archive_reader(root, error);
    Tune *tune = memory_new(sizeof *tune);
    tune_read(&reader, tune);
    cJSON_Delete(root);
    return tune;
}

static void notes_have_their_written_pitch_and_length(void **state) {
    (void)state;
    Error error = {0};
    Tune *tune = read_tune("a", "A5 . A3+C#5 - | - . 660 .", &error);
    assert_string_equal(error.message, "");
    assert_int_equal(tune->frames_per_step, SAMPLE_RATE / 4);
    const Chord *chords = tune->voices[0].chords;
    assert_near(chords[0].pitches[0], 2.0, 1e-4);
    assert_int_equal(chords[0].length_steps, 1);
    assert_int_equal(chords[1].note_count, 0);
    assert_near(chords[2].pitches[0], 0.5, 1e-4);
    assert_near(chords[2].pitches[1], exp2(4.0 / 12.0), 1e-4);
    assert_int_equal(chords[2].length_steps, 3);
    assert_near(chords[6].pitches[0], 1.5, 1e-4);
    tune_free(tune);
    free(tune);
}

static void a_mistake_in_a_tune_is_named(void **state) {
    (void)state;
    static const struct {
        const char *form;
        const char *bars;
        const char *complaint;
    } MISTAKES[] = {
        {"a", "C4 . . . | C4 . .", "bar 2 must have 4 steps"},
        {"a", "C4 . . . . | C4 . .", "bar 1 must have 4 steps"},
        {"aa", "H4 . . .", "\"H4\" is not a note"},
        {"aa", "C99 . . .", "\"C99\" is not a note"},
        {"aa", "C4 . - .", "a dash must follow a note"},
        {"aa", "C4+E4+G4+C5 . . .", "too many notes"},
        {"aaa", "C4 . . .", "the same number of bars"},
        {"", "C4 . . .", "at least one"},
        {"ab", "C4 . . .", "phrases.b"},
        {"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", ". . . .|. . . .|. . . .|. . . .|. . . .",
         "too long"},
    };
    for (size_t i = 0; i < COUNT_OF(MISTAKES); i++) {
        Error error = {0};
        Tune *tune = read_tune(MISTAKES[i].form, MISTAKES[i].bars, &error);
        tune_free(tune);
        free(tune);
        if (strstr(error.message, MISTAKES[i].complaint) == NULL) {
            fail_msg("\"%s\" does not say \"%s\"", error.message, MISTAKES[i].complaint);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tune_loops_rings_out_and_is_as_quiet_as_the_waltz),
        cmocka_unit_test(a_tune_keeps_time_in_any_block),
        cmocka_unit_test(a_new_tune_starts_from_its_beginning_and_cuts_off_no_note),
        cmocka_unit_test(asking_for_the_same_tune_neither_loads_nor_restarts_it),
        cmocka_unit_test(notes_have_their_written_pitch_and_length),
        cmocka_unit_test(a_mistake_in_a_tune_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
