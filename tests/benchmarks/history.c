// Times the range's history at two sizes: opening it, from the file to the first frame of each
// page that sums it up; and finishing a run, beside writing the whole file. With a folder as its
// argument, it leaves a history of 2,000 runs there instead.

#include "players/range_bots.h"

#include "games/range/view/pages/pages.h"
#include "games/range/view/view.h"

#include "boardwalk/stats/history_file.h"

#define RUNS_SPAN (SECOND * 86400 * 100)

enum {
    REPEATS = 5,
    SAMPLE_RUNS = 2000,
};

typedef struct Visit {
    GameRig *rig;
    GamePage page;
} Visit;

static void require(bool holds, const Error *error) {
    if (!holds) {
        fatal("%s", error->message);
    }
}

// Real runs of each drill, repeated with rising scores over the last hundred days.
static RunHistory make_history(const RunHistory *played, int32_t count) {
    RunHistory history = run_history_create(played->format);
    Random random = {1};
    for (int32_t i = 0; i < count; i++) {
        RangeHistoryRow row = *range_history_row(played, (size_t)i % played->count);
        const Nanoseconds when = clock_calendar() - RUNS_SPAN / count * (count - i);
        row.header.run_id = (uint64_t)when;
        row.score =
            round(row.score * (0.5 + 0.5 * i / count) * random_between(&random, 0.9F, 1.1F));
        text_format(row.header.date, sizeof row.header.date, "%s",
                    clock_date((uint64_t)(when / SECOND), DATE_ISO).text);
        run_history_append(&history, &row);
    }
    return history;
}

static void run_page(Ui *ui, void *context) {
    const Visit *visit = context;
    const ViewContext view = session_view_context(&visit->rig->session, DEVICE_KEYBOARD);
    visit->page(&(GamePageContext){.ui = ui,
                                   .context = &view,
                                   .view = visit->rig->session.view,
                                   .mode = &(int32_t){NO_ROW},
                                   .tab = &(int32_t){0},
                                   .today = clock_today()});
}

static double milliseconds_since(Nanoseconds start) {
    return 1000.0 * clock_seconds(clock_now() - start);
}

static double time_pages(GameRig *rig) {
    const GamePage pages[] = {range_history_page, range_series_page, range_benchmark_page};
    Canvas canvas = canvas_create();
    ((RangeView *)rig->session.view)->summary.is_made = false;
    const Nanoseconds start = clock_now();
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        canvas_begin(&canvas, viewport_make(1280, 800, 1.0F));
        ui_draw(&(Ui){0}, &canvas, 1.0F, run_page, &(Visit){rig, pages[i]});
    }
    canvas_destroy(&canvas);
    return milliseconds_since(start);
}

static void measure(GameRig *rig, const Path *folder, const RunHistory *played, int32_t count) {
    RunHistory *history = &rig->session.history;
    RunHistory rows = make_history(played, count);
    Error error;
    Nanoseconds start = clock_now();
    require(history_file_store(&rows, folder, &RANGE_RULES, &error), &error);
    const double writing = milliseconds_since(start);
    double reading = 0.0;
    double drawing = 0.0;
    double adding = 0.0;
    for (int32_t i = 0; i < REPEATS; i++) {
        run_history_clear(history);
        start = clock_now();
        history_file_load(history, folder, &RANGE_RULES, warnings_to_stderr());
        reading += milliseconds_since(start) / (double)REPEATS;
        drawing += time_pages(rig) / (double)REPEATS;
        rows = make_history(played, 1);
        start = clock_now();
        require(history_file_store(&rows, folder, &RANGE_RULES, &error), &error);
        adding += milliseconds_since(start) / (double)REPEATS;
    }
    printf("%7d %8.0f %8.0f %8.0f %8.0f %8.0f\n", count, reading, drawing, reading + drawing,
           adding, writing);
    folder_remove(folder);
}

int main(int argc, char **argv) {
    void *state = NULL;
    range_rig_set_up(&state);
    GameRig *rig = state;
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        game_rig_new_mode(rig, (uint64_t)mode + 1, mode);
        marksman_play(rig, MARKSMAN_NOISY, 60);
    }
    RunHistory played = run_history_create(&RANGE_HISTORY_FORMAT);
    run_history_append_all(&played, &rig->session.history);
    Path folder;
    Error error;
    require(path_from_text(argc > 1 ? argv[1] : "benchmark-history", &folder, &error), &error);
    if (argc > 1) {
        RunHistory rows = make_history(&played, SAMPLE_RUNS);
        require(history_file_store(&rows, &folder, &RANGE_RULES, &error), &error);
    } else {
        puts("   runs     read    pages     open  add one write all   (ms)");
        measure(rig, &folder, &played, 10000);
        measure(rig, &folder, &played, 100000);
    }
    run_history_clear(&played);
    return game_rig_tear_down(&state);
}
