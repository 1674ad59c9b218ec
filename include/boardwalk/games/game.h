// All that the shell knows of a game: one const table, and the plain values that pass through it.
//
// The rules own the run. The view owns whatever may be forgotten: meshes, sounds, particles, and
// the aim between two ticks. A view is the game's own type, behind a void pointer.
#ifndef BOARDWALK_GAMES_GAME_H
#define BOARDWALK_GAMES_GAME_H

#include "boardwalk/audio/sound.h"
#include "boardwalk/core/actions.h"
#include "boardwalk/core/journal.h"
#include "boardwalk/core/progress.h"
#include "boardwalk/core/scoreboard.h"
#include "boardwalk/core/settings.h"
#include "boardwalk/hud/overlay.h"
#include "boardwalk/scene/scene.h"

#include <math.h>
#include <stdatomic.h>
#include <stdbool.h>

// Why the shell is asking for a command.
typedef enum Step {
    STEP_TICK,
    STEP_HALT, // Play is stopping: pass on any input still in hand, without letting time pass.
    STEP_RETRY,
    STEP_MOVE, // A tabletop game has just answered REPLY_MOVE. No time passes.
    STEP_UNDO, // From an overlay of a run that is over, which must then be live again.
} Step;

// What a choice on an overlay asks for.
typedef enum Intent {
    INTENT_PLAY,
    INTENT_NEXT_LEVEL,
    INTENT_UNDO,
    INTENT_RETRY,
    INTENT_NEW_GAME,
    INTENT_ASK_RESTART,
    INTENT_AGAIN, // The same mode on a new seed, with no question and no card.
    INTENT_MODES,
    INTENT_CHOOSE_MODE,
    INTENT_HISTORY,
    INTENT_WATCH,
    INTENT_SETTINGS,
    INTENT_PIER,
    INTENT_BACK,
    INTENT_QUIT,
} Intent;

// An overlay, and what its choices mean.
typedef struct Card {
    Overlay overlay;
    Intent intents[OVERLAY_MAX_CHOICES];
    int32_t mode;        // For INTENT_CHOOSE_MODE.
    bool shows_controls; // The shell writes the footnote, from the player's bindings.
    bool is_ending;      // Nothing is left to play, though the run is not yet over.
} Card;

// Past OVERLAY_MAX_CHOICES, a choice is left out. The shell adds four to those of a game.
static inline void card_offer(Card *card, const char *label, Intent intent) {
    if (card->overlay.choice_count < OVERLAY_MAX_CHOICES) {
        card->intents[card->overlay.choice_count] = intent;
        card->overlay.choices[card->overlay.choice_count++] = label;
    }
}

enum {
    FEEDBACK_MAX_CUES = 16,
};

// What the player should hear and feel this frame.
typedef struct Feedback {
    Cue cues[FEEDBACK_MAX_CUES];
    size_t cue_count;
    float rumble;      // From 0 to 1.
    bool worth_saving; // A tabletop game is saved when it says so, rather than twice a second.
} Feedback;

static inline void feedback_play(Feedback *feedback, Cue cue) {
    if (feedback->cue_count < FEEDBACK_MAX_CUES) {
        feedback->cues[feedback->cue_count++] = cue;
    }
}

// The strongest of a frame is the one that is felt.
static inline void feedback_rumble(Feedback *feedback, float strength) {
    feedback->rumble = fmaxf(feedback->rumble, strength);
}

// What a view is given to read.
typedef struct Situation {
    const Run *run;
    const Scoreboard *board;
    const Settings *settings;
    Device device;
    bool watching;          // A replay gives the commands, so `steer` and `command` are not called.
    const Journal *journal; // With the run's own entry, once it is over. Empty in a replay.
} Situation;

// Those of the mode that is being played.
static inline const Records *situation_records(const Situation *situation) {
    return scoreboard_find(situation->board, table_key_of_run(situation->run));
}

static inline const Record *situation_best(const Situation *situation) {
    return records_best(situation_records(situation), situation->run->rules->ranking);
}

// One way to play a game, as a menu offers it.
typedef struct ModeText {
    Phrase name;
    Phrase blurb; // One short line: what it is, or how to open it.
    bool locked;
} ModeText;

typedef struct Frame {
    Scene *scene;
    Canvas *canvas;
    float seconds;       // Since the previous frame. Zero while everything must stand still.
    float tick_fraction; // How far the picture is from the previous tick to the latest.
    bool in_play;        // No overlay is up.
    bool shows_gauges;
    float covered_below; // How much of the window's foot the shell will draw over, in units.
} Frame;

// One thing that the player does, for the prompts. It is told by what its actions are bound to,
// unless a device has its own words for it.
typedef struct Control {
    const char *verb;
    Action first_action;
    int32_t action_count;
    const char *words[DEVICE_COUNT];
} Control;

// The files of the player's own that a game can be played on. Zeroed is none.
typedef struct OwnFiles {
    const char *noun;              // "map" gives the flag --map and the folder maps/.
    const char *const *extensions; // With their dots. Ends with NULL.
    const char *const *starter;    // Any assets to begin from, the file first. Ends with NULL.
    Reducer reduce;   // Optional. The rules, the view and the saved copy get only its result.
    bool takes_names; // The flag also takes the name of a mode, or of a file in that folder.
} OwnFiles;

typedef enum Reply {
    REPLY_NONE,
    REPLY_REDRAW,
    REPLY_MOVE, // `command` is called next, with STEP_MOVE.
} Reply;

// One of the buttons under a board. The shell draws them, and itself carries out ACTION_NEW_GAME.
typedef struct Tool {
    Action action;
    const char *label;
} Tool;

typedef enum ToolState {
    TOOL_SPENT, // There is nothing for it to do.
    TOOL_READY,
    TOOL_ON,
} ToolState;

// Slow work, such as a search, which the shell runs on a thread of its own during play. It is
// stopped whenever play is, and may then be planned again.
typedef struct Thinker {
    // Returns whether there is work, after copying all that it needs to a part of the view that
    // belongs to `think` until `finish`.
    bool (*plan)(void *view, const Run *run);
    // On the other thread. It returns within a few milliseconds of `stop` being set.
    void (*think)(void *view, const atomic_bool *stop);
    // Whether the work under way should be stopped, since the run has moved on.
    bool (*is_stale)(const void *view, const Run *run);
    // A frame follows, and soon a tick.
    void (*finish)(void *view, const Run *run, bool stopped);
} Thinker;

// What a game of SCHEME_TABLETOP has instead of `steer`. Moves drive it. It still gets every tick,
// but while `draw` reports nothing moving they come in bursts, up to a second late.
typedef struct Tabletop {
    const Tool *tools; // Ends with one that has no label.
    bool shows_clock;  // It is then drawn at each second of Run.played_ticks.
    // Of any of `tools` but ACTION_NEW_GAME.
    ToolState (*tool_state)(const void *view, const Run *run, Action action);
    // A direction, accept, back, the pointer, or a tool that is not spent.
    Reply (*handle)(void *view, const Situation *situation, Viewport viewport, Gesture gesture);
    Thinker thinker;
} Tabletop;

// What was chosen on a page of a game's own. Zeroed is nothing.
typedef struct Wish {
    bool made;
    Intent intent;
    int32_t mode;    // For INTENT_CHOOSE_MODE and INTENT_HISTORY.
    uint64_t run_id; // For INTENT_WATCH: one of the journal's latest.
} Wish;

typedef struct Visit {
    Ui *ui;
    const Situation *situation;
    int32_t *mode;      // The one that the page is about, which it may change.
    Phrase restart_key; // On the device in hand. Empty if that has none.
    Phrase advice;      // If not empty, it takes the place of the page's prompt.
} Visit;

// A screen, as hud/ui.h has them.
typedef Wish (*GamePage)(const Visit *visit);

// Each is optional.
typedef struct GamePages {
    GamePage results; // In place of the card of a run that is over.
    GamePage modes;   // In place of the shell's list.
    GamePage history;
} GamePages;

typedef struct Game {
    const Rules *rules;
    const char *title;
    const char *picture; // The asset that shows its booth on the pier.
    const char *instructions;
    const Control *controls; // Ends with one that has no verb.
    Scheme scheme;
    bool stands_still;        // A first-person game without walking.
    const Tabletop *tabletop; // For SCHEME_TABLETOP.
    OwnFiles own_files;
    GamePages pages;
    bool has_music;

    const char *restart_label; // On the pause card. Without one, "Restart".
    const char *modes_label;   // On every card. Without one, "Modes".
    bool restarts_at_once;     // Its runs are so short that a restart never asks first.
    bool skips_start_card;     // No clock runs against a new game, so it is played at once.

    // These two need no view, and read only the run's content.
    ModeText (*describe_mode)(const Run *run, const Scoreboard *board, int32_t mode);
    // A record's figures, and its mark, in a few words.
    Phrase (*describe_record)(const Run *run, int32_t mode, const Record *record);

    // On a worker thread. `prepare` follows `load`, and comes again before each level.
    void *(*load)(Quality quality, Progress progress);
    // Optional. Before `prepare`, whenever the run's own file has changed: its copy, or NULL.
    // Without it, or after a failure, the view must still be able to show the run.
    bool (*adopt)(void *view, const Source *own, Error *error);
    void (*prepare)(void *view, const Run *run);
    // Optional. After a change of quality, a prepared view takes from the one that it replaces
    // whatever is on show that the run no longer tells.
    void (*inherit)(void *view, const void *former, const Run *run);
    void (*unload)(void *view);

    // Once a frame of play. `tick_fraction` is that of the picture that the player was acting on.
    void (*steer)(void *view, const Actions *actions, float tick_fraction);
    // Fills in a zeroed command.
    void (*command)(void *view, const Run *run, Step step, void *command);
    // After each command, with its events in the run.
    void (*react)(void *view, const Run *run, Feedback *feedback);

    // Returns whether something is still moving that needs further frames.
    bool (*draw)(void *view, const Situation *situation, const Frame *frame);

    // What to show while the run is at a break or over. In a live run the shell shows its pause
    // overlay, and the game only adds its figures to it.
    void (*describe)(const void *view, const Situation *situation, Card *card);

    // Optional. Whether play will start against a clock, and so deserves a countdown.
    bool (*is_timed)(const Run *run);
    // Where the player looks in the frame just drawn, which the countdown keeps clear of. Without
    // it, that is the middle of the window.
    vec2s (*locate_player)(const void *view);

    // Optional. Whether the present level may be played again, with STEP_RETRY. A tabletop game's
    // board always may.
    bool (*can_retry)(const Run *run);
} Game;

#endif
