// What a GameRig's player sees: the gallery's HUD and its cards, by their widgets.
#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_SCREEN_RIG_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_SCREEN_RIG_H

#include "game_rig.h"

#include "boardwalk/screens/page.h"

typedef struct ScreenRig {
    GameRig *game;
    SessionList sessions; // Of a player with no records.
    Device device;
    Viewport viewport;
    Scene scene;
    Canvas canvas;
    Ui ui;
    Feedback feedback; // Of the latest frame of a card.
} ScreenRig;

// A cmocka setup and teardown.
int screen_rig_set_up(void **state);
int screen_rig_tear_down(void **state);

#define screen_rig_test(test) \
    cmocka_unit_test_setup_teardown(test, screen_rig_set_up, screen_rig_tear_down)

// Begins a player's stage, with a name and medals at 1,000, 2,000 and 3,000 points. `keys` are the
// rest of its JSON, with single quotes for double.
void screen_rig_begin(ScreenRig *rig, const char *keys);

// Plays for that long, and draws a frame.
void screen_rig_play(ScreenRig *rig, double seconds);

// Draws a frame of the card, that long after the last. The first after play is of a new card.
void screen_rig_show_card(ScreenRig *rig, float seconds);

// The value of the first widget with this label. The test fails if there is none.
const char *screen_rig_read(const ScreenRig *rig, const char *label);
int32_t screen_rig_count(const ScreenRig *rig, const char *label);

#endif
