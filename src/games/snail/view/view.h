// The state of Snail Run's view, which its drawing, its HUD and its cards all read.

#ifndef BOARDWALK_GAMES_SNAIL_VIEW_VIEW_H
#define BOARDWALK_GAMES_SNAIL_VIEW_VIEW_H

#include "art.h"
#include "custom_map/custom_map.h"
#include "steering.h"
#include "world/effects.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/games/game_view.h"
#include "boardwalk/games/play_style.h"
#include "boardwalk/scene/sprite_batch.h"

typedef struct SnailView {
    Art art;
    CustomMap custom;
    Steering steering;
    SnailEffects effects;
    SpriteBatch batch;
    vec2s focus;  // Trails the snail. The camera is on it, as far as the maze's edges allow.
    bool focused; // Until then it jumps there.
    vec2s snail_in_window;
    double seconds; // Of play that has been shown, for whatever sways or swims.
} SnailView;

void snail_cards_describe(const void *opaque, const ViewContext *context, Card *card);
ModeText snail_cards_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase snail_cards_record(const Run *run, int32_t mode, const Record *record);
extern const SoundList SNAIL_SOUNDS;
// Adds the sound and the rumble of one event, as the snail would hear it.
void snail_sounds_react(const Sound *sounds, SnailGame game, const SnailEvent *event,
                        Feedback *feedback);

#endif
