// The shell's state. Only the files of this folder see it.
#ifndef BOARDWALK_SHELL_STATE_H
#define BOARDWALK_SHELL_STATE_H

#include "access/captions.h"
#include "boardwalk/input/seats.h"
#include "boardwalk/lifecycle/lifecycle.h"
#include "boardwalk/platform/events.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/screens/puzzle_toolbar.h"
#include "boardwalk/session/search_job.h"
#include "boardwalk/shell/shell_options.h"
#include "boardwalk/ui/frame_graph.h"
#include "input_guard.h"
#include "output/audio_output.h"
#include "output/graphics.h"
#include "output/notices.h"
#include "output/screenshot.h"
#include "play/puzzle_scanner_state.h"
#include "storage/preferences.h"

#define COUNTDOWN_BEAT (500 * MILLISECOND)
#define SECONDS_TO_SETTLE 10.0F // No animation takes longer.

typedef struct Loading {
    Loader loader;
    Notices notices; // The loader's warnings, which are shown once it is done.
    bool is_first;
    Nanoseconds started_at;
    int32_t game_left;         // The index of the game that was left, on which the pier opens.
    Path dropped;              // A file that waits for the player to come back to the window.
    StatsImport dropped_stats; // So do these.
} Loading;

typedef struct OpenPage {
    Page page;
    Ui ui;
    Nanoseconds closes_at;
    int32_t seconds_shown;
} OpenPage;

typedef struct Menus {
    OpenPage stack[MAX_PAGES]; // Its top is shown in the menu phase.
    size_t depth;
    OpenPage overlay; // Shown in the loading and waiting phases.
    Displays displays;
    bool tries_display;
    Placement before_trial;
    bool settings_changed; // Since they were last applied.
    PictureCache pictures;
    NewGameRequest party; // The one that PARTY_PAGE is gathering.
    Draft draft;
    Controller controller; // Of the latest input.
    Winnings winnings_before;

    InputGuard guard;
    Nanoseconds ignores_input_until;
    // The click that led to the present page.
    Nanoseconds clicked_at;
    vec2s click;
} Menus;

typedef struct Play {
    Nanoseconds countdown_left;
    Nanoseconds since_save;
    Nanoseconds motion_reported_at; // When the player was last told that no motion arrives.
    Settings turn_settings;         // Of the player whose turn it is, in a party that takes turns.
    // The rest is for a puzzle.
    PuzzleToolbar toolbar;
    PuzzleScanner scanner;
    SearchJob search;
    int32_t tick_to_show;        // Of Run.played_ticks, or 0. A frame is due when it is reached.
    Nanoseconds caption_ends_at; // Of the next to go, or 0. A frame is due then too.
} Play;

typedef struct SpeechState {
    bool has_spoken;        // In this frame, so what follows must wait its turn.
    bool is_missing;        // The system has no speech, and the player has been told.
    Nanoseconds busy_until; // By a guess at the voice's pace.
} SpeechState;

// Zeroed has said nothing.
typedef struct Narrator {
    bool is_due;      // The page may have changed.
    bool starts_over; // It is another page, or the player has asked to hear it again.
    Transcript transcript;
    Bytes lines; // What the page said, the last time that it was read.
    Widget focus;
    Phrase hint;
} Narrator;

// Zeroed begins at the next frame.
typedef struct Scanning {
    Nanoseconds step_at;
    Nanoseconds rests_at;   // With nobody there it stops, and then the switch only wakes it.
    Nanoseconds held_since; // In a game against a clock. Zero while the switch is up.
} Scanning;

typedef struct FrameState {
    Nanoseconds now; // When this frame began, by the steady clock and by the calendar.
    Nanoseconds calendar;
    Nanoseconds last_input_at;
    Nanoseconds drawn_at;
    Nanoseconds next_draw_at; // The earliest that the frame cap allows.
    bool needs_redraw;
    bool animating;
    bool wants_screenshot;
    bool shows_graph;
    FrameGraph graph;
} FrameState;

typedef struct Shell {
    ShellOptions options;
    Lifecycle lifecycle;
    FrameState frame;
    Loading loading;
    Menus menus;
    Play play;

    SessionList sessions;
    GameSession *session; // The game that is open. NULL on the pier.
    Playback *playback;   // NULL unless REPLAY_PAGE is open.
    Pier *pier;           // NULL in a game.
    Preferences preferences;
    bool holds_lock; // On the data folder.

    Viewport page_viewport; // The display has this one, or in play a smaller scale of it.
    Display display;
    Graphics graphics;
    AudioOutput audio;
    Notices notices;
    Screenshot screenshot;
    SpeechState speech;
    Narrator narrator;
    Scanning scanning;
    Captions captions;
    Input *input;
    Seats *seats;
    MotionLink motion;
    SessionEndHandler log_off;

    bool quits;
    Error failure; // Empty unless the shell quits because of an error.
} Shell;

static inline Warnings shell_warnings(Shell *shell) {
    return notices_warnings(&shell->notices);
}

static inline bool shell_is_interrupted(const Shell *shell) {
    return shell->lifecycle.interruptions != 0;
}

static inline bool shell_plays_puzzle(const Shell *shell) {
    return shell->lifecycle.phase == PHASE_PLAYING && session_is_puzzle(shell->session);
}

// A game that is not a puzzle, or its countdown. Frames then follow one another without a pause.
static inline bool shell_plays_in_real_time(const Shell *shell) {
    return lifecycle_is_running(shell->lifecycle) && !shell_plays_puzzle(shell);
}

// Whether the open game is a party whose players all play at once. Not during a load.
static inline bool shell_plays_together(const Shell *shell) {
    return shell->session != NULL && party_plays_together(&shell->session->save.run.party);
}

// The page on screen, while no game is running.
static inline OpenPage *shell_page(Shell *shell) {
    Menus *menus = &shell->menus;
    return shell->lifecycle.phase == PHASE_MENU ? &menus->stack[menus->depth - 1] : &menus->overlay;
}

#endif
