// The menu phase: a stack of pages, of which the top one is seen. Each is a file in pages/.

#ifndef BOARDWALK_SHELL_MENUS_H
#define BOARDWALK_SHELL_MENUS_H

#include "boardwalk/session/game_session.h"
#include "boardwalk/session/new_game.h"

#include "boardwalk/platform/clock.h"
#include "boardwalk/platform/displays.h"
#include "boardwalk/settings/settings_table.h"
#include "boardwalk/ui/entry.h"

typedef struct Shell Shell;
typedef struct Page Page;

typedef enum PageInput {
    PAGE_NAVIGATES,
    PAGE_TYPES,
    PAGE_LISTENS, // To the device of its setting.
} PageInput;

typedef struct PageKind {
    void (*enter)(const Shell *shell, Page *page); // May be NULL.
    // Whatever changes the page or the phase comes last, after all that the page reads.
    void (*run)(Shell *shell, Page *page);
    // Also when its time runs out, or the player goes back. May be NULL.
    void (*leave)(Shell *shell);
    PageInput input;
    int32_t seconds_open; // Zero for as long as the player likes.
} PageKind;

struct Page {
    const PageKind *kind;
    Ui ui;
    Nanoseconds closes_at;
    int32_t seconds_shown;
    // Each kind of page uses what it needs of these.
    int32_t tab;
    int32_t choice;
    const Setting *setting;
    NewGameRequest new_game;
    GamePage screen;
};

enum {
    MAX_PAGES = 6,
};

typedef struct Menus {
    Page pages[MAX_PAGES];
    size_t depth;
    Entry entry;
    Displays displays;
    Bytes reading;    // A licence.
    Bytes file_names; // Of the player's own: a sorted array of FileName.
} Menus;

extern const PageKind PIER_PAGE;
extern const PageKind MODES_PAGE;
extern const PageKind SETUP_PAGE; // In its place, for a game that has picks.
extern const PageKind RECORDS_PAGE;
extern const PageKind REPLAY_PAGE;
extern const PageKind HELP_PAGE;
extern const PageKind ABOUT_PAGE;
extern const PageKind SETTINGS_PAGE;
extern const PageKind RESTART_PAGE;
extern const PageKind REPLACE_PAGE; // Its order is for what would replace the run.

// `opened` has its kind, and whatever that kind starts from. Past MAX_PAGES, nothing opens.
void menus_open(Shell *shell, Page opened);

// Closing the last page returns to the game's overlay. The pier stays, and a lone replay quits.
void menus_close(Shell *shell);
void menus_clear(Shell *shell);

// NULL outside the menu phase.
Page *menus_top(Shell *shell);
bool menus_show(const Shell *shell, const PageKind *kind);

// Runs Menus.entry as a page. Returns whether OK was chosen, which leaves the page open.
bool menus_run_entry(Shell *shell, Page *page);

// Of the top page, rounded up.
int32_t menus_seconds_left(Shell *shell);

// Closes a page whose time is up. Returns when to call it next, which may be NEVER.
Nanoseconds menus_update(Shell *shell);

// The list of the player's own files, for the game that is open.
void files_page_open(Shell *shell, NewGameRequest new_game);

// A page that the open game supplies, about one of its modes.
void game_page_open(Shell *shell, GamePage screen, int32_t mode);
void game_page_run(Shell *shell, Ui *ui, GamePage screen, int32_t *mode);

// Goes on with the present run if it is of this mode, and otherwise places an order.
void modes_choose(Shell *shell, int32_t mode);

// Begins that game, after asking if the one in progress would be missed.
void modes_place_order(Shell *shell, NewGameRequest new_game);

// A row for the mode and for each pick, or for those that choose a table of records.
void setup_rows(Ui *ui, const GameSession *session, GameSetup *setup, bool ranked_only);

// Rows of the Settings page that have files of their own.
void display_rows(Shell *shell, Page *page);
void aim_rows(Shell *shell, Page *page);
void binding_rows(Shell *shell, Page *page);
void motion_rows(Shell *shell, Page *page);
bool settings_page_shows_motion(const Shell *shell);

// What those rows are made of.
void settings_row(Shell *shell, Ui *ui, const Setting *setting);
void settings_section_rows(Shell *shell, Ui *ui, Section section);
void settings_fill_entry(Shell *shell, const Setting *setting);
// Closes the entry's page, unless the setting refuses what was typed. Returns whether it did.
bool settings_take_entry(Shell *shell, const Setting *setting);

// The pier's picture, from the stalls' records. Returns whether it is still moving.
void pier_page_load(Shell *shell);
bool pier_page_draw(Shell *shell, float seconds);

// Plays as much of the replay as `elapsed` pays for, if one is rolling.
void replay_page_advance(Shell *shell, Nanoseconds elapsed);
bool replay_page_is_rolling(const Shell *shell);
double replay_page_speed(const Shell *shell);
// How much of the window's foot its bar takes, in units.
float replay_page_bar_room(void);

#endif
