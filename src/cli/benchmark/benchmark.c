#include "../commands.h"
#include "boardwalk/shell/display.h"
#include "measurements.h"
#include "pyramid.h"
#include "workload.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/games/registry.h"
#include "boardwalk/platform/events.h"
#include "boardwalk/platform/process.h"
#include "boardwalk/settings/settings_table.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    // The floor is the cheapest frame that can be drawn. Each round measures it and then the game,
    // so that a busy machine slows both. The rounds are spread evenly over the replay.
    ROUNDS = 20,
    FRAMES_PER_ROUND = MEASURED_FRAMES / ROUNDS,
};

typedef struct Benchmark {
    Settings settings;
    Quality quality;
    Path folder;
    Display display;
    Workload workload;
    Measurements measurements;
    Nanoseconds first_median; // Of the present game. Zero until it is measured.
    const char *stopped_by;   // NULL while it goes on.
} Benchmark;

static void present(Benchmark *benchmark) {
    window_present(benchmark->display.window);
    renderer_finish();
    Event event;
    while (events_next(benchmark->display.window, &event)) {
        if (event.kind == EVENT_QUIT) {
            benchmark->stopped_by = "the benchmark was cancelled";
        }
    }
}

static Nanoseconds show_floor(Benchmark *benchmark) {
    const Nanoseconds start = clock_now();
    renderer_draw_floor(benchmark->display.renderer, benchmark->display.viewport);
    present(benchmark);
    return clock_now() - start;
}

static void build_frame(Benchmark *benchmark) {
    display_begin(&benchmark->display);
    workload_draw(&benchmark->workload, &benchmark->display.scene, &benchmark->display.canvas);
}

static void show_game(Benchmark *benchmark) {
    build_frame(benchmark);
    if (!display_draw(&benchmark->display)) {
        benchmark->stopped_by = "the graphics driver has no room for this size and quality";
    }
    present(benchmark);
}

// The frame that loads a level is not counted: in the game, it is drawn behind the level's card.
static void measure_frame(Benchmark *benchmark) {
    Measurements *measurements = &benchmark->measurements;
    const uint64_t allocations = memory_allocation_count();
    const Nanoseconds start = clock_now();
    const bool is_steady = workload_advance(&benchmark->workload);
    const Nanoseconds ticked = clock_now();
    workload_save(&benchmark->workload);
    show_game(benchmark);
    if (is_steady) {
        timings_add(&measurements->frames, clock_now() - start);
        timings_add(&measurements->ticks, ticked - start);
        measurements->allocations += memory_allocation_count() - allocations;
        const int32_t calls = renderer_draw_call_count(benchmark->display.renderer);
        measurements->most_draw_calls = int_max(calls, measurements->most_draw_calls);
    }
}

// The view sees every frame, so that what it animates is as a player would find it.
static void skip_frames(Benchmark *benchmark, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        workload_advance(&benchmark->workload);
        build_frame(benchmark);
    }
    show_game(benchmark);
}

static void measure_round(Benchmark *benchmark) {
    Measurements *measurements = &benchmark->measurements;
    show_floor(benchmark);
    for (int32_t i = 0; i < FRAMES_PER_ROUND; i++) {
        timings_add(&measurements->floor, show_floor(benchmark));
    }
    skip_frames(benchmark, workload_frame_count(&benchmark->workload) / ROUNDS - FRAMES_PER_ROUND);
    while (measurements->frames.count < measurements->floor.count &&
           benchmark->stopped_by == NULL) {
        measure_frame(benchmark);
    }
    const size_t resident = process_resident_bytes();
    if (resident > measurements->most_resident_bytes) {
        measurements->most_resident_bytes = resident;
    }
}

static bool measure(Benchmark *benchmark, const Asset *replay, Error *error) {
    benchmark->measurements = (Measurements){0};
    if (!workload_open(&benchmark->workload, replay, &benchmark->folder, &benchmark->settings,
                       benchmark->quality, error)) {
        return false;
    }
    for (int32_t i = 0; i < ROUNDS && benchmark->stopped_by == NULL; i++) {
        measure_round(benchmark);
    }
    renderer_free_uploads(benchmark->display.renderer);
    if (!workload_close(&benchmark->workload, error)) {
        return false;
    }
    if (benchmark->stopped_by != NULL) {
        return error_set(error, "%s", benchmark->stopped_by);
    }
    if (benchmark->first_median == 0) {
        benchmark->first_median = timings_percentile(&benchmark->measurements.frames, 50);
    }
    measurements_print(workload_name(replay).text, &benchmark->measurements,
                       benchmark->first_median);
    return true;
}

// The replay that bears the game's bare id comes first, and the others are compared with it.
static bool measure_game(Benchmark *benchmark, const Game *game, Error *error) {
    const Asset *first = workload_first_of(game);
    benchmark->first_median = 0;
    bool succeeded = measure(benchmark, first, error);
    for (const Asset *const *asset = EMBEDDED_ASSETS; succeeded && *asset != NULL; asset++) {
        succeeded =
            *asset == first || !workload_is_for(*asset, game) || measure(benchmark, *asset, error);
    }
    return succeeded;
}

static bool measure_all(Benchmark *benchmark, const Arguments *arguments, Error *error) {
    const Viewport viewport = benchmark->display.viewport;
    benchmark->quality =
        arguments->shell.has_quality ? arguments->shell.quality : renderer_suggested_quality();
    bool succeeded = renderer_set_quality(benchmark->display.renderer, benchmark->quality, error);
    if (succeeded) {
        printf("%s, %dx%d, %s quality, %d frames of each replay\n", renderer_name(),
               viewport.width_pixels, viewport.height_pixels, QUALITY_NAMES[benchmark->quality],
               MEASURED_FRAMES);
        show_floor(benchmark);
        measurements_print_heading(process_resident_bytes());
    }
    for (const Game *const *game = GAMES; succeeded && *game != NULL; game++) {
        const bool is_wanted = arguments->shell.game == NULL || arguments->shell.game == *game;
        succeeded = !is_wanted || measure_game(benchmark, *game, error);
    }
    return succeeded;
}

// The benchmark saves into a folder of its own, on the same disk as the game's saves.
static bool create_folder(const Arguments *arguments, Path *folder, Error *error) {
    Path data_folder;
    if (!folder_for_data(arguments->shell.data_folder, &data_folder, error)) {
        return false;
    }
    *folder = path_join(&data_folder, phrase("benchmark-%lld", (long long)clock_calendar()).text);
    return folder_create(folder, error);
}

bool command_benchmark(const Arguments *arguments, Error *error) {
    if (arguments->measures_physics) {
        return pyramid_report(error);
    }
    WindowRequest request = arguments->shell.window;
    request.vsync = false;
    if (request.width == 0) {
        request.width = WIDTH;
        request.height = HEIGHT;
    }
    Benchmark benchmark = {.settings = settings_defaults()};
    if (!create_folder(arguments, &benchmark.folder, error)) {
        return false;
    }
    const bool succeeded = display_open(&benchmark.display, &request, error) &&
                           measure_all(&benchmark, arguments, error);
    display_close(&benchmark.display);
    folder_remove(&benchmark.folder);
    return succeeded && (arguments->shell.game != NULL || pyramid_report(error));
}
