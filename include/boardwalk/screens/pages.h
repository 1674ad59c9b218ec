// The pages that are opened from outside their own file.
#ifndef BOARDWALK_SCREENS_PAGES_H
#define BOARDWALK_SCREENS_PAGES_H

#include "boardwalk/screens/page.h"

extern const PageKind LOADING_PAGE;  // Its `title` is a message.
extern const PageKind PIER_PAGE;     // `choice` is a booth: the games in order, and then the shelf.
extern const PageKind RECORDS_PAGE;  // `tab` is a game's place in the registry.
extern const PageKind HELP_PAGE;     // So is `tab`.
extern const PageKind CALENDAR_PAGE; // With `day`.
extern const PageKind SHELF_PAGE;
extern const PageKind PLAYERS_PAGE;
extern const PageKind DATA_PAGE;
extern const PageKind ABOUT_PAGE;
extern const PageKind REPLAY_PAGE;
extern const PageKind ENTRY_PAGE; // With `entry` and `accept`.

extern const PageKind SETTINGS_PAGE;
extern const PageKind ACCESS_PAGE;
extern const PageKind KEEP_DISPLAY_PAGE; // The shell undoes the new display when this closes.

// These are about the game that is open. From SETUP_PAGE to PARTY_PAGE, they have a `new_game`.
extern const PageKind CARD_PAGE; // The card of a paused game, a break or an ending.
extern const PageKind GAME_PAGE; // With `game_page`. `choice` is a mode.
extern const PageKind MODES_PAGE;
extern const PageKind SETUP_PAGE; // Replaces that for a game with options.
extern const PageKind FILES_PAGE;
extern const PageKind RESTART_PAGE;
extern const PageKind REPLACE_PAGE;
extern const PageKind PARTY_PAGE;

extern const PageKind VARIANTS_PAGE;
extern const PageKind ROUTINES_PAGE;

// What to ask a player who enters the game: about an import's aim, or on a first visit about their
// own. It has no kind if there is nothing to ask.
Page aim_page_for(const GameSession *session, const Path *player_folder, const Settings *settings);

// PARTY_PAGE, for the party that `start` asks for, or else one like the session's last.
Page party_page_for(const GameSession *session, const StartOptions *start);

// For choosing the square of the run's photo. It must be opened, since it now owns the image.
Page crop_page_for(const PhotoPreview *preview);

// The pier's picture, behind whichever page is on top. Returns whether it is still moving.
bool pier_page_draw_scene(const Ui *ui, const Page *page, const PageContext *context,
                          Canvas *canvas, float seconds, bool is_on_top);

// The height of the replay's bar with its margin, in units.
#define REPLAY_BAR_ROOM 132.0F

#endif
