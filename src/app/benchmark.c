#include "booth.h"
#include "commands.h"
#include "display.h"
#include "registry.h"

#include "boardwalk/platform/events.h"
#include "boardwalk/save/settings_file.h"

#include <stdlib.h>

enum {
    FRAMES_PER_SECOND = 60, // Of game time, however long the frames really take.
    WIDTH = 1280,
    HEIGHT = 720,
    // Long enough for whatever arrives during a level to be there.
    SETTLING_SECONDS = 7,
    WARM_UP_FRAMES = 30,
    FRAMES_PER_TURN = 25,
    // The floor and the game take turns, so that a busy spell on the machine slows both.
    ROUNDS = 6,
    FRAMES_PER_ROUND = 20,
    SAMPLES = ROUNDS * FRAMES_PER_ROUND,
};

typedef struct Bench {
    Settings settings;
    Display display;
    Booth booth;
    int32_t frame;
    Nanoseconds time_in_rules;
    Nanoseconds longest_in_rules; // In one frame.
    bool cancelled;
} Bench;

static void draw_floor(Bench *bench) {
    renderer_draw_floor(bench->display.renderer, bench->display.viewport);
    window_present(bench->display.window);
}

// The player sweeps from side to side with fire held, or turns every way in turn.
static void play_frame(Bench *bench) {
    const int32_t frame = bench->frame++;
    const Actions actions = {
        .stick_rate.yaw = 30.0 * cos(frame / 40.0),
        .fire_held = true,
        .heading_held = (Heading)(HEADING_UP + frame / FRAMES_PER_TURN % 4),
    };
    const Nanoseconds start = clock_now();
    booth_advance(&bench->booth, &actions, SECOND / FRAMES_PER_SECOND, &(Feedback){0});
    const Nanoseconds taken = clock_now() - start;
    bench->time_in_rules += taken;
    bench->longest_in_rules = taken > bench->longest_in_rules ? taken : bench->longest_in_rules;
}

static void draw_game(Bench *bench) {
    const Booth *booth = &bench->booth;
    play_frame(bench);

    const Situation situation = booth_situation(booth, DEVICE_KEYBOARD);
    const Frame frame = {
        .scene = &bench->display.scene,
        .canvas = &bench->display.canvas,
        .seconds = 1.0F / (float)FRAMES_PER_SECOND,
        .tick_fraction = booth_tick_fraction(booth),
        .in_play = true,
        .shows_gauges = true,
    };
    display_begin(&bench->display);
    booth->game->draw(booth->view, &situation, &frame);
    display_draw(&bench->display);
    window_present(bench->display.window);
}

static void time_frames(Bench *bench, void (*draw)(Bench *), Nanoseconds *times, size_t count) {
    for (size_t i = 0; i < count && !bench->cancelled; i++) {
        const Nanoseconds start = clock_now();
        Event event;
        while (events_next(bench->display.window, &event)) {
            bench->cancelled |= event.kind == EVENT_QUIT;
        }
        draw(bench);
        renderer_finish();
        times[i] = clock_now() - start;
    }
}

static int compare_times(const void *first, const void *second) {
    const Nanoseconds difference = *(const Nanoseconds *)first - *(const Nanoseconds *)second;
    return (difference > 0) - (difference < 0);
}

static double percentile_ms(Nanoseconds *times, size_t percent) {
    qsort(times, SAMPLES, sizeof *times, compare_times);
    const size_t index = (SAMPLES - 1) * percent / 100;
    return (double)times[index] / (double)MILLISECOND;
}

static bool measure_level(Bench *bench, int32_t level, Error *error) {
    Booth *booth = &bench->booth;
    if (!booth_prepare(booth, (Progress){0}, error)) {
        return false;
    }
    booth_advance(booth, &(Actions){0}, SETTLING_SECONDS * SECOND, &(Feedback){0});
    Nanoseconds floor_times[SAMPLES];
    Nanoseconds game_times[SAMPLES];
    bench->frame = 0;
    bench->time_in_rules = 0;
    bench->longest_in_rules = 0;
    time_frames(bench, draw_floor, floor_times, WARM_UP_FRAMES);
    time_frames(bench, draw_game, game_times, WARM_UP_FRAMES);
    for (size_t first = 0; first < SAMPLES; first += FRAMES_PER_ROUND) {
        time_frames(bench, draw_floor, floor_times + first, FRAMES_PER_ROUND);
        time_frames(bench, draw_game, game_times + first, FRAMES_PER_ROUND);
    }
    if (bench->cancelled) {
        return error_set(error, "the benchmark was cancelled");
    }
    const double median = percentile_ms(game_times, 50);
    const double floor_median = percentile_ms(floor_times, 50);
    printf("%-8s %5d  %-7s %10.2f %8.2f %9.2f %9.2f %7.2f %9.3f %12.3f\n", booth->game->rules->id,
           level + 1, QUALITY_NAMES[booth->quality], median, percentile_ms(game_times, 99),
           percentile_ms(game_times, 100), floor_median, median / floor_median,
           (double)bench->time_in_rules / (double)MILLISECOND / bench->frame,
           (double)bench->longest_in_rules / (double)MILLISECOND);
    fflush(stdout);
    return true;
}

static bool measure(Bench *bench, const Game *game, Quality quality, Error *error) {
    bench->booth = booth_create(game, &bench->settings, quality);
    Run *run = &bench->booth.slot.run;
    bool succeeded = renderer_set_quality(bench->display.renderer, quality, error) &&
                     run_begin(run, 1, 1, 0, error);
    for (int32_t level = 0; succeeded && game->skip_to(run, level); level++) {
        succeeded = measure_level(bench, level, error);
    }
    booth_destroy(&bench->booth);
    renderer_forget(bench->display.renderer);
    return succeeded;
}

bool command_benchmark(const Options *options, Error *error) {
    WindowRequest request = options->window;
    request.vsync = false;
    if (request.width == 0) {
        request.width = WIDTH;
        request.height = HEIGHT;
    }
    Bench bench = {.settings = settings_defaults()};
    if (!display_open(&bench.display, &request, error)) {
        return false;
    }

    printf("%s, %dx%d, %d frames each\n\n", renderer_name(), bench.display.viewport.width_pixels,
           bench.display.viewport.height_pixels, SAMPLES);
    puts("game     trial  quality  median ms  99th ms  worst ms  floor ms  floors  ticks ms  worst "
         "ticks");
    bool succeeded = true;
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        for (Quality quality = 0; succeeded && (*game)->skip_to != NULL && quality < QUALITY_COUNT;
             quality++) {
            if (!options->has_quality || quality == options->quality) {
                succeeded = measure(&bench, *game, quality, error);
            }
        }
    }

    display_close(&bench.display);
    return succeeded;
}
