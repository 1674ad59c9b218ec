// film STAGE BOT FOLDER [SECONDS...]: has a bot play a stage, prints what happens, and writes
// FOLDER/replays/gallery-latest.replay. FOLDER/SECONDS is a data folder with the game saved at that
// moment, for scripts/picture-stage.sh.

#include "players/stage_trial.h"
#include "saving.h"

#include "games/gallery/rules/targets/pose.h"

#include <stdlib.h>
#include <string.h>

static const char *const TOLD[GALLERY_EVENT_KIND_COUNT] = {
    [GALLERY_EVENT_HIT] = "hit",         [GALLERY_EVENT_WRONG_TARGET] = "wrong",
    [GALLERY_EVENT_PENALTY] = "penalty", [GALLERY_EVENT_ESCAPE] = "escape",
    [GALLERY_EVENT_SELECT] = "select",
};

static void tell(Gallery gallery, const GalleryEvent *event) {
    const double seconds = gallery.state->tick * (double)TICK_SECONDS;
    if (TOLD[event->kind] != NULL) {
        printf("%6.2f %-7s targets[%d] %s %+d\n", seconds, TOLD[event->kind],
               gallery_stage(gallery)->set_of_target[event->target],
               target_look(gallery, event->target), event->points);
    } else if (event->kind == GALLERY_EVENT_SHOT) {
        printf("%6.2f shot\n", seconds);
    } else if (event->kind == GALLERY_EVENT_SECRET) {
        printf("%6.2f secret\n", seconds);
    }
}

static void tell_all(Run *run, const Run *whole) {
    const GalleryEvents *events = run->events;
    run_rewind(run);
    while (!run_has_caught_up(run, whole) && run_follow(run, whole)) {
        for (int32_t i = 0; i < events->count; i++) {
            tell(gallery_of(run), &events->list[i]);
        }
    }
}

static bool make_folder(Scratch *scratch, const char *name, Error *error) {
    return path_from_text(name, &scratch->folder, error) && folder_create(&scratch->folder, error);
}

static bool pose(const Run *whole, const char *folder, const char *seconds, Error *error) {
    Scratch scratch = {0};
    SaveGame save = save_game_create(whole->rules);
    run_copy(&save.run, whole);
    saving_go_back(&save.run, ticks_in(fmaxf(strtof(seconds, NULL), 0.0F)));
    const bool made = make_folder(&scratch, folder, error);
    scratch.folder = path_join(&scratch.folder, seconds);
    const bool posed = made && folder_create(&scratch.folder, error);
    if (posed) {
        saving_store(&scratch, &save);
    }
    save_game_destroy(&save);
    return posed;
}

static bool film(Run *whole, BotKind kind, int argc, char **argv, Error *error) {
    Scratch scratch = {0};
    bool filmed = trial_begin(whole, argv[1], error) && make_folder(&scratch, argv[3], error);
    if (filmed) {
        const BotResult result = bot_play(whole, kind, DEVICE_MOUSE);
        Run run = run_create(whole->rules);
        run_copy(&run, whole);
        tell_all(&run, whole);
        run_destroy(&run);
        printf("%d points: %s\n", result.score, saving_write_replay(&scratch, whole).text);
    }
    for (int i = 4; i < argc && filmed; i++) {
        filmed = pose(whole, argv[3], argv[i], error);
    }
    return filmed;
}

int main(int argc, char **argv) {
    Error error = {.message = "usage: film STAGE spray|novice|expert FOLDER [SECONDS...]"};
    bool filmed = false;
    for (BotKind kind = 0; argc >= 4 && kind < BOT_KIND_COUNT; kind++) {
        if (strcmp(argv[2], BOT_NAMES[kind]) == 0) {
            Run whole;
            filmed = film(&whole, kind, argc, argv, &error);
            run_destroy(&whole);
        }
    }
    if (!filmed) {
        fprintf(stderr, "%s\n", error.message);
    }
    return filmed ? EXIT_SUCCESS : EXIT_FAILURE;
}
