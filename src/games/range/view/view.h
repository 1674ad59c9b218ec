// The state of the range's view, and the functions that draw it.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_VIEW_H
#define BOARDWALK_GAMES_RANGE_VIEW_VIEW_H

#include "../rules/play.h"
#include "room.h"

#include "boardwalk/aiming/confetti.h"
#include "boardwalk/aiming/controls.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/games/game_view.h"

typedef struct RangeView {
    RangeRoom room;
    Image grain;
    Mesh ball;
    int32_t contact_ticks; // For how long the fire has been on a target without a break.
    AimControls controls;
    Confetti confetti;
    // Of the last two ticks, for a replay.
    Aim previous_aim;
    Aim latest_aim;
} RangeView;

// Where in the room a target is drawn.
vec3s range_world_position(YawPitch direction);

void range_scene_draw(const RangeView *view, const ViewContext *context, const Frame *frame);

// After the scene, whose camera it uses.
void range_hud_draw(const ViewContext *context, const Frame *frame);

void range_cards_describe(const void *view, const ViewContext *context, Card *card);
ModeText range_describe_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase range_describe_record(const Run *run, int32_t mode, const Record *record);

// Each outcome has its own sound, so that the player can follow a run by ear while looking at the
// next target.
typedef enum RangeSound {
    RANGE_SOUND_HIT, // Of a click.
    RANGE_SOUND_MISS,
    RANGE_SOUND_CONTACT, // Held fire, on a target.
    RANGE_SOUND_AIR,     // And off it.
    RANGE_SOUND_KILL,    // Of a target that has been worn down.
    RANGE_SOUND_CLOCK,
    RANGE_SOUND_BELL,
    RANGE_SOUND_COUNT,
} RangeSound;

extern const SoundList RANGE_SOUNDS;

// After each command.
void range_sounds_react(const Sound *sounds, int32_t *contact_ticks, const Run *run,
                        Feedback *feedback);

#endif
