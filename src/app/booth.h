// One game being played: its saved slot, its view, and the fixed ticks that join them. It knows no
// window or clock, so tests and the benchmark drive it just as the shell does.
#ifndef BOARDWALK_APP_BOOTH_H
#define BOARDWALK_APP_BOOTH_H

#include "boardwalk/core/deal.h"
#include "boardwalk/games/game.h"
#include "boardwalk/platform/clock.h"
#include "boardwalk/save/bundle.h"
#include "boardwalk/save/slot.h"

typedef struct Booth {
    const Game *game;
    const Settings *settings;
    Quality quality;
    Slot slot;
    Bundle copy; // Of the run's own file, if it has the same hash.
    Journal journal;
    bool has_read_journal;
    void *view;        // NULL until booth_prepare().
    void *former_view; // Of another quality, until the next has inherited from it.
    uint64_t adopted;  // The hash of the player's file that the view has.
    void *command;
    int64_t time_in_hand; // Towards the next tick, which costs SECOND.
} Booth;

// `settings` must outlive the booth.
Booth booth_create(const Game *game, const Settings *settings, Quality quality);
void booth_destroy(Booth *booth);

// Gets the view ready for the run's present level, loading it first if need be. Slow enough to
// belong on a worker thread.
void booth_prepare(Booth *booth, Progress progress);

// Reads the copy of the run's own file from the data folder, unless the booth has it.
bool booth_load_copy(Booth *booth, const Path *data_folder, Error *error);

// booth_prepare(), with the pictures of the run's own file, from its copy. Without them it only
// warns.
void booth_prepare_own(Booth *booth, const Path *data_folder, Warnings warnings, Progress progress);

// Reads the journal from the disk, the first time. It belongs on a worker thread.
void booth_read_journal(Booth *booth, const Path *data_folder, Warnings warnings);

// Frees the view. The next one is made for `quality`.
void booth_unload(Booth *booth, Quality quality);

// Plays as many ticks as `elapsed` pays for. Returns false once the run has reached a break or
// its end, after filing its result.
bool booth_advance(Booth *booth, const Actions *actions, Nanoseconds elapsed, Feedback *feedback);

// Stops between two ticks, with the last `actions` taken into the run.
void booth_halt(Booth *booth, const Actions *actions);

// Enters the run as it stands in the records, so that giving it up loses no score.
void booth_file_result(Booth *booth);

// For a tabletop game: one input, and at once the move that it makes, if any.
Reply booth_handle(Booth *booth, Device device, Viewport viewport, Gesture gesture,
                   Feedback *feedback);
void booth_undo(Booth *booth);
bool booth_has_tool(const Booth *booth, Action action);
// A tool that the game does not have is spent.
ToolState booth_tool_state(const Booth *booth, Action action);

// Whether a new game would throw away anything that the player has done. The view must be loaded.
bool booth_has_stakes(const Booth *booth);

// Whose records to show first: those of a puzzle's present size or of the file in play, or else
// the highest.
Deal booth_featured(const Booth *booth);
const Records *booth_featured_records(const Booth *booth);

// booth_prepare() must follow.
void booth_retry(Booth *booth);

// How far the picture should be from the previous tick to the latest.
float booth_tick_fraction(const Booth *booth);

Situation booth_situation(const Booth *booth, Device device);

#endif
