// One game being played: its saved slot, its view, and the fixed ticks that join them. It knows no
// window or clock, so tests and the benchmark drive it just as the shell does.
#ifndef BOARDWALK_SESSION_GAME_SESSION_H
#define BOARDWALK_SESSION_GAME_SESSION_H

#include "boardwalk/games/game.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/games/game_view.h"
#include "boardwalk/games/play_style.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/save/bundle.h"
#include "boardwalk/save/save_game.h"
#include "boardwalk/sim/game_setup.h"

typedef struct GameSession {
    const Game *game;
    const Settings *settings;
    Quality quality;
    SaveGame save;
    Bundle copy; // Of the run's own file, if it has the same hash.
    RunHistory history;
    bool has_loaded_history;
    void *view;        // NULL until session_prepare().
    void *former_view; // Of another quality, until the next has inherited from it.
    uint64_t adopted;  // The hash of the player's file that the view has.
    void *command;
    int64_t time_in_hand; // Towards the next tick, which costs SECOND.
} GameSession;

// `settings` must outlive the booth.
GameSession session_create(const Game *game, const Settings *settings, Quality quality);
void session_destroy(GameSession *session);

// Gets the view ready for the run's present level, loading it first if need be. Slow enough to
// belong on a worker thread.
void session_prepare(GameSession *session);

// Reads the copy of the run's own file from the data folder, unless the booth has it.
bool session_load_copy(GameSession *session, const Path *data_folder, Error *error);

// session_prepare(), with the pictures of the run's own file, from its copy. Without them it only
// warns.
void session_prepare_custom(GameSession *session, const Path *data_folder, Warnings warnings);

// Reads the journal from the disk, the first time. It belongs on a worker thread.
void session_load_history(GameSession *session, const Path *data_folder, Warnings warnings);

// Frees the view. The next one is made for `quality`.
void session_unload(GameSession *session, Quality quality);

// Plays as many ticks as `elapsed` pays for. Returns false once the run has reached a break or
// its end, after filing its result.
bool session_advance(GameSession *session, const Actions *actions, Nanoseconds elapsed,
                     Feedback *feedback);

// Stops between two ticks, with the last `actions` taken into the run.
void session_halt(GameSession *session, const Actions *actions);

// Enters the run as it stands in the records, so that giving it up loses no score.
void session_submit_result(GameSession *session);

// For a tabletop game: one input, and at once the move that it makes, if any.
Reply session_handle(GameSession *session, Device device, Viewport viewport, UiInput input,
                     Feedback *feedback);
void session_undo(GameSession *session);
bool session_has_tool(const GameSession *session, Action action);
// A tool that the game does not have is spent.
ToolState session_tool_state(const GameSession *session, Action action);

// Whether a new game would throw away anything that the player has done. The view must be loaded.
bool session_has_progress(const GameSession *session);

// Whose records to show first: those of a puzzle's present size or of the file in play, or else
// the highest.
GameSetup session_featured(const GameSession *session);
const Records *session_featured_records(const GameSession *session);

// session_prepare() must follow.
void session_retry(GameSession *session);

// How far the picture should be from the previous tick to the latest.
float session_tick_fraction(const GameSession *session);

ViewContext session_view_context(const GameSession *session, Device device);

#endif
