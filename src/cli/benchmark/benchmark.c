#include "../commands.h"
#include "boardwalk/shell/display.h"
#include "readings.h"
#include "trial.h"

#include "boardwalk/platform/events.h"
#include "boardwalk/platform/process.h"
#include "boardwalk/settings/settings_file.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    // The floor and the game take turns, so that a busy spell on the machine slows both. The game's
    // turns are spread evenly over its replay.
    TURNS = 20,
    FRAMES_PER_TURN = READINGS_FRAMES / TURNS,
};

typedef struct Bench {
    Settings settings;
    Quality quality;
    Path folder;
    Display display;
    Trial trial;
    Readings readings;
    const char *stopped_by; // NULL while it goes on.
} Bench;

static void present(Bench *bench) {
    window_present(bench->display.window);
    renderer_finish();
    Event event;
    while (events_next(bench->display.window, &event)) {
        if (event.kind == EVENT_QUIT) {
            bench->stopped_by = "the benchmark was cancelled";
        }
    }
}

static Nanoseconds show_floor(Bench *bench) {
    const Nanoseconds start = clock_now();
    renderer_draw_floor(bench->display.renderer, bench->display.viewport);
    present(bench);
    return clock_now() - start;
}

static void build_frame(Bench *bench) {
    display_begin(&bench->display);
    trial_draw(&bench->trial, &bench->display.scene, &bench->display.canvas);
}

static void show_game(Bench *bench) {
    build_frame(bench);
    if (!display_draw(&bench->display)) {
        bench->stopped_by = "the graphics driver has no room for this size and quality";
    }
    present(bench);
}

// The frame that loads a level is not counted: in the game, it is drawn behind the level's card.
static void measure_frame(Bench *bench) {
    Readings *readings = &bench->readings;
    const uint64_t allocations = memory_allocation_count();
    const Nanoseconds start = clock_now();
    const bool is_steady = trial_advance(&bench->trial);
    const Nanoseconds ticked = clock_now();
    trial_save(&bench->trial);
    show_game(bench);
    if (is_steady) {
        timings_add(&readings->frames, clock_now() - start);
        timings_add(&readings->ticks, ticked - start);
        readings->allocations += memory_allocation_count() - allocations;
        const int32_t calls = renderer_draw_call_count(bench->display.renderer);
        readings->most_draw_calls =
            calls > readings->most_draw_calls ? calls : readings->most_draw_calls;
    }
}

// The view sees every frame, so that what it animates is as a player would find it.
static void skip_frames(Bench *bench, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        trial_advance(&bench->trial);
        build_frame(bench);
    }
    show_game(bench);
}

static void take_turn(Bench *bench) {
    Readings *readings = &bench->readings;
    show_floor(bench);
    for (int32_t i = 0; i < FRAMES_PER_TURN; i++) {
        timings_add(&readings->floor, show_floor(bench));
    }
    skip_frames(bench, trial_frame_count(&bench->trial) / TURNS - FRAMES_PER_TURN);
    while (readings->frames.count < readings->floor.count && bench->stopped_by == NULL) {
        measure_frame(bench);
    }
    const size_t resident = process_resident_bytes();
    if (resident > readings->most_resident_bytes) {
        readings->most_resident_bytes = resident;
    }
}

static bool measure(Bench *bench, const Asset *replay, Error *error) {
    bench->readings = (Readings){0};
    const bool opened =
        trial_open(&bench->trial, replay, &bench->folder, &bench->settings, bench->quality, error);
    for (int32_t turn = 0; opened && turn < TURNS && bench->stopped_by == NULL; turn++) {
        take_turn(bench);
    }
    renderer_forget(bench->display.renderer);
    if (!trial_close(&bench->trial, error) || !opened) {
        return false;
    }
    if (bench->stopped_by != NULL) {
        return error_set(error, "%s", bench->stopped_by);
    }
    readings_print(trial_name(replay).text, &bench->readings);
    return true;
}

static bool measure_all(Bench *bench, const Options *options, Error *error) {
    const Viewport viewport = bench->display.viewport;
    bench->quality = options->has_quality ? options->quality : renderer_suggested_quality();
    bool succeeded = renderer_set_quality(bench->display.renderer, bench->quality, error);
    if (succeeded) {
        printf("%s, %dx%d, %s quality, %d frames of each replay\n", renderer_name(),
               viewport.width_pixels, viewport.height_pixels, QUALITY_NAMES[bench->quality],
               READINGS_FRAMES);
        show_floor(bench);
        readings_print_heading(process_resident_bytes());
    }
    for (const Asset *const *asset = EMBEDDED_ASSETS; succeeded && *asset != NULL; asset++) {
        succeeded = !trial_is_of(*asset, options->game) || measure(bench, *asset, error);
    }
    return succeeded;
}

// It saves to the disk that the game does, in a folder of its own.
static bool create_folder(const Options *options, Path *folder, Error *error) {
    Path data_folder;
    if (!folder_for_data(options->data_folder, &data_folder, error)) {
        return false;
    }
    *folder = path_join(&data_folder, phrase("benchmark-%lld", (long long)clock_calendar()).text);
    return folder_create(folder, error);
}

bool command_benchmark(const Options *options, Error *error) {
    WindowRequest request = options->window;
    request.vsync = false;
    if (request.width == 0) {
        request.width = WIDTH;
        request.height = HEIGHT;
    }
    Bench bench = {.settings = settings_defaults()};
    if (!create_folder(options, &bench.folder, error)) {
        return false;
    }
    const bool succeeded =
        display_open(&bench.display, &request, error) && measure_all(&bench, options, error);
    display_close(&bench.display);
    folder_remove(&bench.folder);
    return succeeded;
}
