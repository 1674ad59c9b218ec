// The running program. shell.c carries out the lifecycle's effects, loading.c loads, cards.c runs
// a game's overlays, menus.c the pages, table.c a puzzle's play, restarting.c starts a game again,
// preferences.c applies and keeps what the player chose, data_folder.c holds the folder, paint.c
// draws a frame, and loop.c decides when.

#ifndef BOARDWALK_SHELL_SHELL_H
#define BOARDWALK_SHELL_SHELL_H

#include "../cli/options.h"
#include "audio_output.h"
#include "boardwalk/art/pier.h"
#include "boardwalk/session/playback.h"
#include "boardwalk/session/search_job.h"
#include "boardwalk/session/session_list.h"
#include "boardwalk/shell/display.h"
#include "input_guard.h"
#include "menus.h"
#include "motion_link.h"
#include "notices.h"
#include "screenshot.h"

#include "boardwalk/input/input.h"
#include "boardwalk/lifecycle/lifecycle.h"
#include "boardwalk/platform/events.h"
#include "boardwalk/save/resume_info.h"
#include "boardwalk/ui/frame_graph.h"

#define COUNTDOWN_BEAT (500 * MILLISECOND)
// Whatever is pressed this soon after play has ended was meant for the game.
#define DEAF_AFTER_PLAY (400 * MILLISECOND)

typedef enum LoadKind {
    LOAD_PIER,
    LOAD_ENTRY,       // Into a game, from the pier or the command line.
    LOAD_FILE,        // The same, on a file of the player's.
    LOAD_LISTED_FILE, // From the page of them, which stays if the file is refused.
    LOAD_GAME,        // The view of the run as it stands.
    LOAD_RETRY,       // The same, after STEP_RETRY.
    LOAD_NEW_GAME,
    LOAD_REPLAY,
} LoadKind;

// Until it is done, the stalls, the pier and the playback belong to the load alone.
typedef struct Load {
    Job *job;
    bool succeeded;
    LoadKind kind;
    bool is_first;
    bool enters_first_stall;
    NewGameRequest new_game; // For a new game, or one on a file.
    int32_t stall_left;      // For the pier, which opens on it.
    Path file;               // A replay, or the player's own.
    CustomRun offered;       // Begun on that.
    bool was_refused;
    bool asks_to_replace;
    uint64_t told_gone; // The hash of the last file that was said to have gone.
    Nanoseconds started;
    Notices notices;
} Load;

typedef struct Viewing {
    Playback playback;
    bool paused;
    int32_t doublings; // Of its speed.
} Viewing;

typedef struct Table {
    SearchJob search_job;
    const Tool *pointed_at;
    const Tool *held;
    int32_t tick_to_show; // Of Run.played_ticks, or 0. A frame is due when it is reached.
} Table;

// What is kept from one run of the program to the next, beside the games.
typedef struct Preferences {
    Settings stored;      // As the file has them, but for --motion.
    bool changed;         // Since they were last applied.
    Nanoseconds retry_at; // NEVER, unless storing them failed.
    Error failure;
    // What the graphics driver has refused is not asked of it again until the player chooses anew.
    Quality best_quality;
    bool scale_is_refused;
    ResumeInfo place;
    bool keeps_place;  // Otherwise the file is not ours to write.
    bool keeps_window; // Otherwise options placed it, and they hold for one run.
    bool on_trial;     // A new screen style waits to be confirmed.
    Placement before_trial;
} Preferences;

struct Shell {
    Options options;
    Path data_folder;
    bool holds_lock;
    Settings settings;
    Preferences preferences;
    Quality quality;

    Display display;
    Input *input;
    MotionLink motion;
    Nanoseconds motion_told_at; // When the player was last told that it is silent.
    AudioOutput audio;
    Notices notices;
    Screenshot screenshot;
    SessionEndHandler session_end;

    Lifecycle lifecycle;
    Load load;
    Stalls stalls;
    Stall *stall;             // The one that the player is in. NULL on the pier.
    const Stall *first_stall; // The one that --seed is for. NULL until one has been entered.
    Pier *pier;               // NULL inside a stall.
    Table table;
    Viewing viewing;
    Menus menus;
    Ui overlay;
    Nanoseconds overlay_deaf_until;
    InputGuard guard;
    // The press that led to the present screen.
    Nanoseconds arrival_pressed_at;
    vec2s arrival_press;
    Nanoseconds countdown_left;
    Nanoseconds since_save;

    // When the present frame began, by both clocks.
    Nanoseconds now;
    Nanoseconds calendar;
    Nanoseconds last_input_at;
    Nanoseconds painted_at;
    Nanoseconds next_frame_at; // By the frame cap.
    bool needs_paint;
    bool animating;
    bool wants_screenshot;
    bool shows_frame_graph;
    FrameGraph frame_graph;
    Path dropped; // A file that waits for the player to come back to the window.

    bool exiting;
    bool failed;
    Error failure;
};

// Feeds the lifecycle, and does what it asks.
void shell_notify(Shell *shell, LifecycleEvent event);
void shell_handle_event(Shell *shell, const Event *event);
void shell_handle_ui_input(Shell *shell, UiInput ui_input);
void shell_save(Shell *shell);
void shell_measure_window(Shell *shell);
void shell_read_clocks(Shell *shell);
void shell_print_phase(const Shell *shell);

// Whatever waits for the player in the present phase, which must not be a running one.
Ui *shell_ui(Shell *shell);
void shell_run_screen(Ui *ui, void *context);

// Leaves the present screen for a load. The first is begun by loading_start().
void loading_begin(Shell *shell, LoadKind kind);
void loading_begin_new_game(Shell *shell, NewGameRequest new_game);
// The game that is open, as the command line would have it if that was for this game.
NewGameRequest loading_usual_order(const Shell *shell);
// Opens the dropped file, if there is one and the player is there.
void loading_begin_dropped(Shell *shell);
void loading_start(Shell *shell);
void loading_finish(Shell *shell);

// A view suits one quality only. This waits for the new one, so that no press on the page is lost.
void loading_follow_quality(Shell *shell);

// The overlay of the loading and the waiting phase.
void cards_run(Shell *shell, Ui *ui);
// Back or Pause continues a paused game. From any other card, Back leads to the pier.
void cards_go_back(Shell *shell, UiInput ui_input);

// Adds the prompt, shows the card, and does what is chosen.
void cards_offer(Shell *shell, Ui *ui, Card *card, NewGameRequest new_game);

// Does what was chosen on a page of the game's own, if anything was.
void cards_grant(Shell *shell, GameRequest request);

// Plays, after a countdown if one is due.
void cards_play(Shell *shell);

// For a new game like the one that is open.
NewGameRequest restarting_order(const Shell *shell);
// Offers a new game in place of this one. A puzzle that has not been touched is simply replaced.
void restarting_ask(Shell *shell);
// Plays a new game, with no question and no card.
void restarting_at_once(Shell *shell);
// Whether the level or the board can be played again, in the same run.
bool restarting_can_retry(const GameSession *session);
void restarting_retry(Shell *shell);
// ACTION_RETRY, in play or on a card. It asks only if there is something to lose.
void restarting_by_shortcut(Shell *shell);

// Whether a tabletop game is being played. The rest of these are for one that is.
bool table_is_in_play(const Shell *shell);
void table_handle(Shell *shell, UiInput ui_input);
void table_draw(Shell *shell);
void table_leave(Shell *shell);
// Sees to the clock and the Thinker. Returns when to call it next, which may be NEVER.
Nanoseconds table_update(Shell *shell);

// Takes the folder's lock. False if another copy of the program has it.
bool data_folder_claim(Shell *shell, Error *error);
// These two write again whatever was removed from the folder, and say so. Neither may be called
// during a load. The first may wait for the disk. The second acts on what the savers have found.
void data_folder_check(Shell *shell);
void data_folder_take_news(Shell *shell);

// Reads the settings and the place, before the window opens.
void preferences_load(Shell *shell);
bool preferences_apply(Shell *shell, Error *error);
// After a frame that the driver had no room for: asks less of it, and says so. False if it cannot.
bool preferences_step_down(Shell *shell, Error *error);
// Applies and stores what has changed on the Settings page.
void preferences_update(Shell *shell);
void preferences_store(Shell *shell);
// False if the latest try failed.
bool preferences_are_stored(const Shell *shell, Error *error);
// Tries again after a failure to store. Returns when to call it next, which may be NEVER.
Nanoseconds preferences_retry(Shell *shell);
// Between two frames. Zero if there is no cap.
Nanoseconds preferences_frame_interval(const Shell *shell);

// Takes in the motion that has arrived, in a game that uses it or on the Motion page.
void sensing_run(Shell *shell);
// Before a wait outside play. Returns when to run next, which is NEVER but for that page.
Nanoseconds sensing_update(Shell *shell);

void paint_frame(Shell *shell);

// Draws a game once, unseen. That uploads what was loaded, and lets the driver compile its
// shaders now: in play, the stall would pause the game.
void paint_warm_up(Shell *shell, const GameSession *session);

// Until the lifecycle says to exit.
void loop_run(Shell *shell);

#endif
