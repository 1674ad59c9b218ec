// benchmark_replays FOLDER: has bots play the games that `boardwalk benchmark` replays.

#include "players/gallery_bots.h"
#include "players/puzzle_player.h"
#include "players/range_bots.h"
#include "players/snail_bot.h"
#include "players/snail_rig.h"

#include "boardwalk/games/registry.h"
#include "games/gallery/rules/midway.h"
#include "games/gallery/view/bots/bot.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/settings/settings_file.h"

#include <stdlib.h>

enum {
    SEED = 1,
    SNAIL_TICKS = 30 * TICKS_PER_SECOND,
};

#define PAUSE_BETWEEN_MOVES (400 * MILLISECOND)

static bool store(const Run *run, const Path *folder, const char *name, Error *error) {
    const Path path = path_join(folder, phrase("%s.replay", name).text);
    Bytes packed = {0};
    const bool stored =
        replay_encode(run, &packed, error) && file_write(&path, packed.data, packed.size, error);
    bytes_free(&packed);
    return stored;
}

static bool record_gallery(const Path *folder, Error *error) {
    void *state = NULL;
    game_rig_set_up(&state);
    GameRig *rig = state;
    bot_play_tour(rig, SEED, bot_ace);
    const bool stored = store(&rig->session.save.run, folder, "gallery", error);
    game_rig_tear_down(&state);
    return stored;
}

// Each venue's last stage, which is its showpiece.
static bool record_venues(const Path *folder, Error *error) {
    Run run = run_create(&GALLERY_RULES);
    bool stored = true;
    for (VenueId venue = 0; venue < VENUE_COUNT && stored; venue++) {
        run.options =
            midway_options(((int32_t)venue + 1) * STAGES_PER_VENUE - 1, DIFFICULTY_NORMAL);
        stored = run_begin(&run, SEED, SEED, MODE_MIDWAY, error);
        if (stored) {
            bot_play(&run, BOT_EXPERT, DEVICE_MOUSE);
            stored = store(&run, folder, phrase("gallery-%s", VENUE_IDS[venue]).text, error);
        }
    }
    run_destroy(&run);
    return stored;
}

// The first stage of a draw, with every seat taken.
static bool record_party(const Path *folder, Error *error) {
    Run run = run_create(&GALLERY_RULES);
    run.options = game_options_default(GALLERY_OPTIONS);
    run.options.values[GALLERY_OPTION_PLAYERS] = MAX_PLAYERS - MIN_PLAYERS;
    bool stored = run_begin(&run, SEED, SEED, MODE_VERSUS, error);
    if (stored) {
        game_rig_seat_party(&run);
        bot_play(&run, BOT_EXPERT, DEVICE_MOUSE);
        stored = store(&run, folder, "gallery-party", error);
    }
    run_destroy(&run);
    return stored;
}

typedef struct DrillRecording {
    const char *name;
    const char *drill;
    Variant variant;
} DrillRecording;

// One of each kind of drill, so that builds can be compared on all the range's arithmetic.
static const DrillRecording DRILL_RECORDINGS[] = {
    {.name = "range", .drill = "switching-3"},
    {.name = "range-figures", .drill = "duel-1", .variant = {.seconds = 20, .is_adaptive = true}},
    {.name = "range-huts", .drill = "peek-2", .variant = {.seconds = 20}},
    {.name = "range-recoil", .drill = "recoil-3", .variant = {.size_steps = 1, .seconds = 20}},
    {.name = "range-walk", .drill = "clearing-2", .variant = {.seconds = 20}},
};

static bool record_range(const Path *folder, Error *error) {
    void *state = NULL;
    range_rig_set_up(&state);
    GameRig *rig = state;
    Run *run = &rig->session.save.run;
    bool stored = true;
    for (size_t i = 0; i < COUNT_OF(DRILL_RECORDINGS) && stored; i++) {
        const DrillRecording *recording = &DRILL_RECORDINGS[i];
        run->options.variant = recording->variant;
        game_rig_new_mode(rig, SEED, catalogue_find(recording->drill));
        marksman_play(rig, MARKSMAN_NOISY, 60);
        stored = store(run, folder, recording->name, error);
    }
    game_rig_tear_down(&state);
    return stored;
}

static bool record_snail(const Path *folder, Error *error) {
    Run run = run_create(&SNAIL_RULES);
    snail_rig_begin(&run, SEED, SNAIL_TOUR);
    snail_bot_play(&run, SNAIL_BOT_HUMAN, SNAIL_TICKS);
    bool stored = store(&run, folder, "snail", error);
    snail_rig_begin_vast(&run);
    snail_bot_play(&run, SNAIL_BOT_HUMAN, SNAIL_TICKS);
    stored = stored && store(&run, folder, "snail-vast", error);
    run_destroy(&run);
    return stored;
}

static bool record_puzzle(const Path *folder, const char *id, Error *error) {
    const Settings settings = settings_defaults();
    GameSession session = session_create(registry_find(id), &settings, QUALITY_LOW);
    Run *run = &session.save.run;
    const bool dealt = run_begin(run, SEED, SEED, 0, error);
    if (dealt) {
        session_prepare(&session);
    }
    while (dealt && run_stage(run) != RUN_OVER &&
           session_advance(&session, &(Actions){0}, PAUSE_BETWEEN_MOVES, &(Feedback){0})) {
        puzzle_player_follow_hints(&session, 1);
    }
    const bool stored = dealt && store(run, folder, id, error);
    session_destroy(&session);
    return stored;
}

int main(int argc, char **argv) {
    Path folder;
    Error error = {.message = "usage: benchmark_replays FOLDER"};
    const bool recorded =
        argc == 2 && path_from_text(argv[1], &folder, &error) && record_gallery(&folder, &error) &&
        record_venues(&folder, &error) && record_party(&folder, &error) &&
        record_range(&folder, &error) && record_snail(&folder, &error) &&
        record_puzzle(&folder, "bubbles", &error) && record_puzzle(&folder, "slide", &error);
    if (!recorded) {
        fprintf(stderr, "%s\n", error.message);
    }
    return recorded ? EXIT_SUCCESS : EXIT_FAILURE;
}
