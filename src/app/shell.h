// The running program. shell.c carries out the lifecycle's effects, loading.c loads, screens.c
// runs the overlays, paint.c draws a frame, and loop.c decides when.
#ifndef BOARDWALK_APP_SHELL_H
#define BOARDWALK_APP_SHELL_H

#include "booth.h"
#include "display.h"
#include "job.h"
#include "notices.h"
#include "options.h"
#include "speaker.h"

#include "boardwalk/input/input.h"
#include "boardwalk/lifecycle/lifecycle.h"
#include "boardwalk/platform/events.h"
#include "boardwalk/save/saver.h"

enum {
    COUNTDOWN_BEATS = 3,
};

#define COUNTDOWN_BEAT (500 * MILLISECOND)

// What the shell itself asks, in the menu phase, before it throws progress away.
typedef enum Question {
    QUESTION_RESTART,
    QUESTION_REPLACE_RUN, // --seed names another run than the one in progress.
} Question;

typedef enum LoadKind {
    LOAD_SAVE,
    LOAD_NEW_GAME,
    LOAD_LEVEL,
} LoadKind;

// A load's own data, which the main thread leaves alone until the load is done.
typedef struct Load {
    Job job;
    LoadKind kind;
    Nanoseconds started;
    SlotLoad found;
    Notices notices;
    Sound beat;
} Load;

typedef struct Shell {
    Options options;
    Path data_folder;
    Settings settings;
    Display display;
    Input *input;
    Speaker speaker;
    Notices notices;
    SessionEndHandler session_end;

    Lifecycle lifecycle;
    Load load;
    Booth booth;  // The load's, in the loading phase.
    Saver *saver; // NULL before the first load, and if the save must be left alone.

    Question question;
    OverlayState overlay;
    Nanoseconds overlay_deaf_until;
    Nanoseconds countdown_left;
    Nanoseconds since_save;

    // When the present frame began, by both clocks.
    Nanoseconds now;
    Nanoseconds calendar;
    Nanoseconds painted_at;
    bool needs_paint;
    bool animating;

    bool exiting;
    bool failed;
    Error failure;
} Shell;

// Feeds the lifecycle, and does what it asks.
void shell_notify(Shell *shell, LifecycleEvent event);
void shell_handle_event(Shell *shell, const Event *event);
void shell_save(Shell *shell);
void shell_measure_window(Shell *shell);
void shell_read_clocks(Shell *shell);
void shell_print_phase(const Shell *shell);

// Starts the load that `shell->load.kind` names, and takes in its result.
void loading_start(Shell *shell);
void loading_finish(Shell *shell);

// The overlay for the present phase, which must not be a running one.
Card screens_card(const Shell *shell);
void screens_handle(Shell *shell, Gesture gesture);

void paint_frame(Shell *shell);

// Draws the game once, unseen. That uploads what was loaded, and lets the driver compile its
// shaders now: in play, the stall would pause the game.
void paint_warm_up(Shell *shell);

// Until the lifecycle says to exit.
void loop_run(Shell *shell);

#endif
