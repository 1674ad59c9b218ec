// What the menus and the command line know of a game. None of it needs a loaded view. Its text for
// the screen is messages, and its functions return theirs translated.
#ifndef BOARDWALK_GAMES_GAME_INFO_H
#define BOARDWALK_GAMES_GAME_INFO_H

#include "boardwalk/games/game_view.h"

// One way to play a game, as a menu lists it.
typedef struct ModeText {
    Phrase name;
    Phrase blurb; // One short line: what it is, or how to unlock it.
    bool locked;
} ModeText;

// One line of the list of controls. It names the bindings of its actions, unless `words` has a
// text for the device.
typedef struct Control {
    const char *verb;
    Action first_action;
    int32_t action_count;
    const char *words[DEVICE_COUNT];
} Control;

// What a list shows of a player's file.
typedef struct FileSummary {
    Phrase name;
    uint64_t table_hash; // See CustomFile.
    int32_t seconds;     // Of a run, in a game that has routines.
} FileSummary;

enum {
    FILE_DRAFT_SIZE = 2048,
};

// For changing a player's file in the game. A draft is the game's own type, of up to that size.
typedef struct FileEditor {
    // Begins a draft from the run's mode or file.
    void (*open)(const Run *run, void *draft);
    // Its name, which the player may replace with up to FILE_NAME_LENGTH characters.
    char *(*name)(void *draft);
    void (*run_rows)(Ui *ui, void *draft);
    // Why it cannot be played. Empty if it can.
    Phrase (*find_fault)(const void *draft);
    void (*write)(const void *draft, Bytes *text);
} FileEditor;

// Whole sentences about one kind of file, since no language can glue a noun into any other.
typedef struct FileWords {
    const char *one;         // "Map"
    const char *title;       // "Your Maps"
    const char *choose;      // "Choose a map"
    const char *others;      // "Other maps"
    const char *starter;     // "The starter map", if there is one.
    const char *in_folder;   // Where to put one, ending in {folder}.
    const char *in_browser;  // How to pick one.
    const char *only_a_part; // Of a {file} that is one of `parts`, if there are any.
} FileWords;

// The kind of player's file that a game can be played on. Zeroed is none.
typedef struct CustomFiles {
    const char *noun; // "map" gives the flag --map and the folder maps/.
    FileWords words;
    const char *const *extensions; // With their dots. Ends with NULL.
    const char *const *starter;    // Any assets to begin from, the file first. Ends with NULL.
    // Optional. Where games share an extension, a file that holds this text is this game's.
    const char *signature;
    // Optional, and together. The extensions of the other files that one may name, and what to say
    // of them in a browser, which sees only the files that it is given.
    const char *const *parts;
    const char *advice;
    // If not zero, the files are photos. The rules, the view and the saved copy get only the square
    // that the player has chosen, as a PNG of at most so many pixels across.
    int32_t photo_side;
    // Optional. Without it, a list shows only the files' own names.
    bool (*summarise)(const Source *source, FileSummary *summary, Error *error);
    const FileEditor *editor; // Optional.
    bool takes_names; // The flag also takes the name of a mode, or of a file in that folder.
} CustomFiles;

// For a game that has routines, and with them variants.
typedef struct RoutineInfo {
    const char *const *ids; // Of the files in assets/GAME/routines/. Ends with NULL.
    // From what the history shows before that day.
    void (*make_daily)(const RunHistory *history, Day day, Routine *routine);
    int32_t mode_count; // The first so many may be steps, as may the player's files.
    // These two are of such a mode. Its name is in English, with the context "drill".
    const char *(*name_of)(int32_t mode);
    int32_t (*seconds_of)(int32_t mode);
} RoutineInfo;

struct GamePageContext;

// What was chosen on a game's own page. Zeroed is nothing.
typedef struct GameRequest {
    Intent intent;
    int32_t mode;    // For INTENT_CHOOSE_MODE, and for the page that an intent opens.
    GameStart start; // For INTENT_START and INTENT_VARY.
    // For INTENT_WATCH, where zero is the present run; or a past run for INTENT_PAGE to show.
    uint64_t run_id;
    // For INTENT_PAGE.
    struct GameRequest (*page)(const struct GamePageContext *page);
    // For INTENT_START_ROUTINE: a built-in one's id, or NULL for the run's own.
    const char *routine;
} GameRequest;

enum {
    MAX_RESULT_CHOICES = 6,
};

// What every game's result has to say and to offer, beside its own figures.
typedef struct ResultNotes {
    OverlayNote lines[OVERLAY_MAX_NOTES];
    size_t line_count;
    const char *labels[MAX_RESULT_CHOICES];
    Intent intents[MAX_RESULT_CHOICES];
    size_t choice_count;
} ResultNotes;

typedef struct GamePageContext {
    Ui *ui;
    const ViewContext *context;
    void *view;         // The game's own, which is loaded.
    int32_t *mode;      // The mode that the page shows, which it may change.
    int32_t *tab;       // The page's own, which is zero when it opens.
    Settings *settings; // A copy, which it may edit.
    Day today;
    const HistoryDetail *detail; // Of the past run that it shows, if that was kept. Otherwise NULL.
    Phrase restart_key;          // Empty if the device in use has none.
    Phrase advice;               // If not empty, it replaces the page's prompt.
    const Sound *sounds;         // Those of the view.
    const ResultNotes *notes;    // Only for GamePages.results.
    Feedback *feedback;          // It is heard only if this pass draws a frame.
} GamePageContext;

// Draws the page and handles its input, as ui/ui.h describes.
typedef GameRequest (*GamePage)(const GamePageContext *page);

// Each is optional.
typedef struct GamePages {
    GamePage results; // Replaces the card of a run that is over.
    GamePage modes;   // Replaces the standard list of modes.
    GamePage history;
    GamePage map; // Of its stages. Every card leads to it.
    GamePage ending;
} GamePages;

typedef struct GameInfo {
    const char *title;
    const char *short_title; // For a tab.
    const char *picture;     // The asset that shows its booth on the pier.
    const char *instructions;
    const Control *controls; // Ends with one that has no verb.
    CustomFiles custom_files;
    const RoutineInfo *routines; // Optional.
    GamePages pages;
    bool matches_other_games;  // Its first visit asks for the player's game and sensitivity.
    const char *restart_label; // On the pause card. By default "Restart".
    const char *modes_label;   // On every card. By default "Modes".
    const char *map_label;     // On every card, if it has a map.

    // These two read only the run's content.
    ModeText (*describe_mode)(const Run *run, const Scoreboard *board, int32_t mode);
    // A record's stats, and whether it was assisted, in a few words.
    Phrase (*describe_record)(const Run *run, int32_t mode, const Record *record);
    // For a game with an option that has no labels, because its values are stages.
    const char *(*name_stage)(int32_t stage);
    // Optional. For its booth on the pier, in place of its best score unless it is empty.
    Phrase (*describe_progress)(const Scoreboard *board);

    // These pay its tickets. The first judges a record, and each table's best ever is counted. The
    // second adds whatever else there is, and the medals of stages, which have several tables each.
    Medal (*medal_of)(const Run *run, const TableKey *key, const Record *record);
    void (*count_winnings)(const Scoreboard *board, Winnings *winnings);
} GameInfo;

#endif
