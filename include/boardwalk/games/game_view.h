// How a game is drawn and heard. A view is the game's own type, behind a void pointer. It holds
// only what need not be saved: meshes, particles, and the aim between two ticks.
#ifndef BOARDWALK_GAMES_GAME_VIEW_H
#define BOARDWALK_GAMES_GAME_VIEW_H

#include "boardwalk/audio/sound_list.h"
#include "boardwalk/games/card.h"
#include "boardwalk/games/view_context.h"
#include "boardwalk/prizes/catalogue.h"
#include "boardwalk/scene/scene.h"

#include <math.h>

enum {
    FEEDBACK_MAX_CUES = 16,
    VIEW_MAX_LOAD_STEPS = 4,
};

// What the player should hear and feel this frame.
typedef struct Feedback {
    Cue cues[FEEDBACK_MAX_CUES];
    size_t cue_count;
    float rumbles[MAX_PLAYERS]; // From 0 to 1, for each seat. Alone, the player has the first.
    bool worth_saving;          // A puzzle is saved when it says so, rather than twice a second.
} Feedback;

static inline void feedback_play(Feedback *feedback, Cue cue) {
    if (feedback->cue_count < FEEDBACK_MAX_CUES) {
        feedback->cues[feedback->cue_count++] = cue;
    }
}

// Only the strongest rumble of a frame is played.
static inline void feedback_rumble(Feedback *feedback, int32_t seat, float strength) {
    feedback->rumbles[seat] = fmaxf(feedback->rumbles[seat], strength);
}

typedef struct Frame {
    Scene *scene;
    Canvas *canvas;
    float seconds;       // Since the previous frame. Zero while everything must stand still.
    float tick_fraction; // How far the picture is from the previous tick to the latest.
    bool in_play;        // No overlay is up.
    bool shows_gauges;
    float covered_below; // The height of any toolbar at the bottom of the window, in units.
} Frame;

typedef void (*ViewLoadStep)(void *view, Quality quality);

typedef struct GameView {
    size_t size;             // The session allocates the view, zeroed, and frees it after `unload`.
    const SoundList *sounds; // The session renders them, after the load steps.

    // These four run in the loader's job, in this order. Each is a step of it, and should be
    // short. The first is optional, and takes the prizes that are in use.
    void (*dress)(void *view, const Outfit *outfit);
    ViewLoadStep load_steps[VIEW_MAX_LOAD_STEPS + 1]; // Ends with NULL.
    // Optional. Whenever the run's custom file has changed: its copy, or NULL. After a failure the
    // view must still be able to show the run.
    bool (*load_custom)(void *view, const Source *custom, Error *error);
    // Before each level.
    void (*prepare)(void *view, const Run *run);
    // Optional. After a change of quality, copies from the old view whatever is on screen and is
    // no longer in the run.
    void (*inherit)(void *view, const void *former, const Run *run);
    void (*unload)(void *view);

    // After each command, with its events in the run. `sounds` are in the order of their recipes.
    void (*react)(void *view, const Run *run, const Sound *sounds, Feedback *feedback);
    // Optional. The asset of the tune for this moment of the run. Asked in every frame of play.
    Phrase (*tune)(const Run *run);
    // Returns whether something is still moving that needs further frames.
    bool (*draw)(void *view, const ViewContext *context, const Frame *frame);
    // Fills in the card of a run that is at a break or over, or adds to that of a paused one.
    void (*describe)(const void *view, const ViewContext *context, Card *card);
    // Optional. Where the player looks in the latest frame, which the countdown keeps clear of. By
    // default, the middle of the window.
    vec2s (*locate_player)(const void *view);
} GameView;

#endif
