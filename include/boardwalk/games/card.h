// A card is the overlay that waits for a press before, after or in the middle of play.
#ifndef BOARDWALK_GAMES_CARD_H
#define BOARDWALK_GAMES_CARD_H

#include "boardwalk/sim/game_options.h"
#include "boardwalk/ui/overlay.h"

// What a choice on a card, or on a game's own page, asks for.
typedef enum Intent {
    INTENT_NONE,
    INTENT_PLAY,
    INTENT_NEXT_LEVEL,
    INTENT_UNDO,
    INTENT_RETRY,
    INTENT_NEW_GAME,
    INTENT_ASK_RESTART,
    INTENT_AGAIN, // The same mode on a new seed, with no question and no card.
    INTENT_MODES,
    INTENT_CHOOSE_MODE,
    INTENT_CROP,
    INTENT_START, // A GameStart. It asks first only if the present run has progress to lose.
    INTENT_VARY,  // The same mode or file, with the variant of a GameStart.
    INTENT_VARIANTS,
    INTENT_ROUTINES,
    INTENT_START_ROUTINE,
    INTENT_NEXT_STEP,
    INTENT_PAGE,
    INTENT_MAP,
    INTENT_ENDING,
    INTENT_HISTORY,
    INTENT_WATCH,
    INTENT_RACE,
    INTENT_STOP_RACING,
    INTENT_RECORDS,
    INTENT_COPY_RESULT,
    INTENT_COPY_LINK,
    INTENT_CALENDAR,
    INTENT_PARTY,
    INTENT_NEXT_TURN,
    INTENT_SETTINGS,
    INTENT_PIER,
    INTENT_BACK,
    INTENT_QUIT,
} Intent;

// A new game, other than the present one again.
typedef struct GameStart {
    int32_t mode;
    GameOptions options;
    bool skips_card; // Play begins as soon as it is loaded.
} GameStart;

struct GamePageContext;

typedef struct Card {
    Overlay overlay;
    Intent intents[OVERLAY_MAX_CHOICES];
    GameStart starts[OVERLAY_MAX_CHOICES]; // For INTENT_START and INTENT_VARY.
    int32_t mode;                          // For INTENT_CHOOSE_MODE.
    bool shows_controls;                   // The footnote then lists the player's bindings.
    bool is_ending; // Nothing is left to play, though the run is not yet over.
    // Optional. Draws the overlay's picture, of which the game gives only the height.
    void (*illustrate)(const struct GamePageContext *page, Rect area);

    // Optional, in place of that height: for a picture with words, which reflows.
    float (*measure)(const struct GamePageContext *page, float width);
} Card;

// Past OVERLAY_MAX_CHOICES, a choice is left out. Every card gets up to ten more after a game's
// own.
static inline void card_add_choice(Card *card, const char *label, Intent intent) {
    if (card->overlay.choice_count < OVERLAY_MAX_CHOICES) {
        card->intents[card->overlay.choice_count] = intent;
        card->overlay.choices[card->overlay.choice_count++] = label;
    }
}

static inline void card_add_start(Card *card, const char *label, GameStart start) {
    if (card->overlay.choice_count < OVERLAY_MAX_CHOICES) {
        card->starts[card->overlay.choice_count] = start;
        card_add_choice(card, label, INTENT_START);
    }
}

#endif
