// benchmark_seeking FOLDER: times seeks in long replays, beside playing each from its start.

#include "players/gallery_bots.h"
#include "players/snail_bot.h"

#include "games/gallery/rules/midway.h"
#include "games/gallery/view/bots/bot.h"
#include "games/snail/rules/play.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/session/playback.h"
#include "boardwalk/settings/settings_table.h"

#include <stdlib.h>

enum {
    TEN_MINUTES = 10 * 60 * TICKS_PER_SECOND,
    SEEKS = 200,
};

static bool record_tour(Run *run, Error *error) {
    Random random = {1};
    const bool begun = run_begin(run, 1, 1, MODE_CLASSIC, error);
    while (begun && run->played_ticks < TEN_MINUTES) {
        const GalleryCommand command = bot_random_command(&random, run->state);
        run_apply(run, &command);
    }
    return begun;
}

// The longest party, with four guns and a change of venue at most stages.
static bool record_party(Run *run, Error *error) {
    run->options.values[GALLERY_OPTION_PLAYERS] = MAX_PLAYERS - MIN_PLAYERS;
    run->options.values[GALLERY_OPTION_LENGTH] = 2;
    const bool begun = run_begin(run, 1, 1, MODE_VERSUS, error);
    game_rig_seat_party(run);
    while (begun && run_stage(run) != RUN_OVER) {
        bot_play(run, BOT_SPRAY, DEVICE_MOUSE);
    }
    return begun;
}

static bool record_maze(Run *run, Error *error) {
    const bool begun = run_begin(run, 1, 1, SNAIL_TOUR, error);
    for (int32_t level = 0; begun && level < SNAIL_MAX_MAPS; level++) {
        snail_bot_play(run, SNAIL_BOT_HUMAN, TEN_MINUTES);
    }
    return begun;
}

static double milliseconds_since(Nanoseconds start) {
    return 1000.0 * clock_seconds(clock_now() - start);
}

static void time_seeks(Playback *playback, const char *name) {
    Nanoseconds start = clock_now();
    while (playback_index(playback) < 1.0F) {
    }
    const double whole = milliseconds_since(start);
    session_prepare(&playback->session);
    Random random = {1};
    double total = 0.0;
    double worst = 0.0;
    for (int32_t i = 0; i < SEEKS; i++) {
        start = clock_now();
        playback_seek(playback, playback_length_seconds(playback) * random_between(&random, 0, 1));
        while (playback->is_seeking) {
            playback_catch_up(playback);
        }
        total += milliseconds_since(start);
        worst = fmax(worst, milliseconds_since(start));
    }
    printf("%-6s %6s %9.1f ms %7.1f ms %7.1f ms %12.3f\n", name,
           phrase_minutes((int32_t)playback_length_seconds(playback)).text, whole,
           total / (double)SEEKS, worst, worst / whole);
}

static bool measure(const Path *folder, const Rules *rules, bool (*record)(Run *, Error *),
                    const char *name, Error *error) {
    const Settings settings = settings_defaults();
    const Path file = path_join(folder, phrase("%s.replay", name).text);
    Run run = run_create(rules);
    Bytes packed = {0};
    run.options = game_options_default(rules->options);
    const bool stored = record(&run, error) && replay_encode(&run, &packed, error) &&
                        file_write(&file, packed.data, packed.size, error);
    Playback *playback = stored ? playback_open(&file, &settings, QUALITY_HIGH, error) : NULL;
    const bool opened = playback != NULL;
    if (opened) {
        time_seeks(playback, name);
    }
    playback_close(playback);
    bytes_free(&packed);
    run_destroy(&run);
    return opened;
}

int main(int argc, char **argv) {
    Path folder;
    Error error = {.message = "usage: benchmark_seeking FOLDER"};
    const bool measured =
        argc == 2 && path_from_text(argv[1], &folder, &error) &&
        puts("replay length  from start  mean seek worst seek  worst/start") >= 0 &&
        measure(&folder, &GALLERY_RULES, record_tour, "tour", &error) &&
        measure(&folder, &GALLERY_RULES, record_party, "party", &error) &&
        measure(&folder, &SNAIL_RULES, record_maze, "maze", &error);
    if (!measured) {
        warn(warnings_to_stderr(), "%s", error.message);
    }
    return measured ? EXIT_SUCCESS : EXIT_FAILURE;
}
