// The state of the range's view, and the functions that draw it.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_VIEW_H
#define BOARDWALK_GAMES_RANGE_VIEW_VIEW_H

#include "../rules/play.h"
#include "lights.h"
#include "progress/summary.h"
#include "scene/figures.h"
#include "scene/room.h"

#include "boardwalk/aiming/confetti.h"
#include "boardwalk/aiming/controls.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/games/game_view.h"

enum {
    MAX_IMPACTS = 32,
    IMPACT_TICKS = TICKS_PER_SECOND,
};

// Where a shot went that left the crosshair.
typedef struct Impact {
    vec3s position;
    int32_t gone_at_tick;
    bool hit;
} Impact;

typedef struct RangeView {
    RangeRoom room;
    Image grain;
    Mesh ball;
    FigureMeshes figures;
    int32_t contact_ticks; // For how long the fire has been on a target without a break.
    AimControls controls;
    double turn_factor; // The finder's, for the present trial.
    Lights lights;
    Confetti confetti;
    Impact impacts[MAX_IMPACTS];
    size_t impact_count; // Of all so far. The newest replaces the oldest.
    // Of the last two ticks, for a replay.
    Aim previous_aim;
    Aim latest_aim;
    Summary summary;
} RangeView;

// Where in the room something is drawn that lies at the targets' distance, from `eye`.
vec3s range_world_position(const Drill *drill, vec3s eye, YawPitch direction);

// `state` is the run's, as it is to be shown.
void range_scene_draw(const RangeView *view, const ViewContext *context, const RangeState *state,
                      const Frame *frame);

// After the scene, whose camera they use.
void range_hud_draw(const ViewContext *context, const Frame *frame);
void range_guides_draw(const RangeView *view, const ViewContext *context, const RangeState *state,
                       const Frame *frame);

// So many units under the crosshair; or fewer in a low window, to keep clear of the captions.
vec2s range_below_crosshair(Viewport viewport, float drop);

// Those that bear on the run.
AssistSet range_assists_of(const Run *run);

void range_cards_describe(const void *view, const ViewContext *context, Card *card);
ModeText range_describe_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase range_describe_record(const Run *run, int32_t mode, const Record *record);

// A variant that is one press away from the run's own.
typedef struct VariantChoice {
    const char *label;
    GameStart start;
} VariantChoice;

enum {
    VARIANT_CHOICES = 4,
};

// Whether the run may be swapped for a variant, or for today's drill.
bool range_is_free_practice(const ViewContext *context);

// At the last step it stays there, so that no button moves under the pointer.
VariantChoice range_variant_choice(const Run *run, size_t index);

extern const FileEditor RANGE_EDITOR;

// Each outcome has its own sound, so that the player can follow a run by ear while looking at the
// next target.
typedef enum RangeSound {
    RANGE_SOUND_HIT, // Of a click.
    RANGE_SOUND_MISS,
    RANGE_SOUND_CONTACT, // Held fire, on a target.
    RANGE_SOUND_AIR,     // And off it.
    RANGE_SOUND_KILL,    // Of a target that has been worn down.
    RANGE_SOUND_WOUND,
    RANGE_SOUND_ESCAPE,
    RANGE_SOUND_RELOAD,
    RANGE_SOUND_CLOCK,
    RANGE_SOUND_BELL,
    RANGE_SOUND_COUNT,
} RangeSound;

extern const SoundList RANGE_SOUNDS;

// After each command.
void range_sounds_react(const Sound *sounds, int32_t *contact_ticks, const Run *run,
                        Feedback *feedback);

#endif
