// Bots that play a level as a person would: they send a device's events to the input module, take
// time to react and to aim, and miss. The same run always gets the same play.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_BOT_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_BOT_H

#include "../../rules/state.h"

#include "boardwalk/settings/settings.h"

typedef enum BotKind {
    BOT_SPRAY, // Holds fire, and sweeps blindly over where the targets are.
    BOT_NOVICE,
    BOT_EXPERT,
    BOT_KIND_COUNT,
} BotKind;

extern const char *const BOT_NAMES[BOT_KIND_COUNT];

typedef struct BotResult {
    int32_t score;
    Medal medal;
    int32_t unreached; // A target that had to be hit, and was never within reach. -1 if none.
} BotResult;

// Plays the run's present level to its end. A bot gives up on a level that does not end. In a
// party, there is one in each seat.
BotResult bot_play(Run *run, BotKind kind, Device device);

// The same, with every assist but the game's speed, which a bot would not notice.
BotResult bot_play_assisted(Run *run, BotKind kind, Device device, Assists assists);

// The same, for a player who does nothing.
BotResult bot_stand_idle(Run *run);

#endif
