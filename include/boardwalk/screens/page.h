// A page is one screen of the menus: a function that draws its widgets from a PageContext, and
// returns a Request for the shell to carry out. It runs for each frame and for each input.
#ifndef BOARDWALK_SCREENS_PAGE_H
#define BOARDWALK_SCREENS_PAGE_H

#include "boardwalk/games/game_info.h"
#include "boardwalk/input/motion_link.h"
#include "boardwalk/platform/displays.h"
#include "boardwalk/session/loader.h"
#include "boardwalk/settings/profiles.h"
#include "boardwalk/settings/settings_table.h"
#include "boardwalk/ui/entry.h"

enum {
    MAX_PAGES = 8,
};

// What the pages that change a routine, a variant or a file are working on.
typedef struct Draft {
    Routine routine; // A variant is that of its current step.
    Path file;       // That it is kept in. Empty until it is first stored.
    bool is_stored;  // At each change.
    int32_t stores;  // Counts them, so that a list can tell when it is out of date.
    union {
        max_align_t alignment;
        uint8_t bytes[FILE_DRAFT_SIZE];
    } content, stored_content; // Of a FileEditor.
} Draft;

typedef struct PageContext {
    const SessionList *sessions; // Not to be read during a load.
    const GameSession *session;  // The game that is open. NULL on the pier.
    const Playback *playback;    // NULL unless a replay is open.
    const Path *replay_file;     // Its file.
    Pier *pier;                  // NULL unless the pier is open.
    Settings *settings;          // A copy, which the page may edit. The shell applies the changes.
    Warnings warnings;
    Feedback *feedback; // For the sounds of a page's animation.
    PictureCache *pictures;

    const Profiles *profiles;
    int32_t player;                  // The place in that list of the one who is playing.
    const Winnings *winnings_before; // Theirs, when the present run was loaded.
    NewGameRequest *party;           // The one that is being gathered, which pages may edit.
    Draft *draft;
    Day today;

    double screen_aspect;
    Device device;            // The one that was used last.
    Controller controller;    // Which of its kind.
    bool is_interrupted;      // The window is unfocused, hidden or too small.
    const char *guard_advice; // NULL unless presses are being ignored after play.
    Nanoseconds idle_time;    // Since the last input.
    int32_t seconds_left;     // For a page with a time limit.
    float load_progress;

    const char *renderer_name;
    const char *mouse_caveat; // Why the mouse may not turn exactly, or NULL.
    const Displays *displays; // These two are only for a page that `shows_displays`.
    Placement placement;
    const MotionLink *motion;
    bool has_motion_reading;
    MotionSample motion_reading;
} PageContext;

typedef struct Page Page;
typedef struct Request Request;

typedef enum PageInput {
    PAGE_NAVIGATES,
    PAGE_TYPES,
    PAGE_CAPTURES_BUTTON, // On the device of its setting.
} PageInput;

typedef struct PageKind {
    Request (*run)(Ui *ui, Page *page, const PageContext *context);
    // Optional. Once, when it opens.
    void (*enter)(Page *page, const PageContext *context);
    // Optional. For the Back and Pause inputs, which otherwise close it.
    Request (*back)(const PageContext *context, UiInputKind input);
    // Optional. Once, when it closes, for a page that has images of its own.
    void (*free_images)(Page *page);
    PageInput input;
    int32_t time_limit; // In seconds, after which it closes. Zero for none.
} PageKind;

// An open page's own state. Each kind uses the fields that it needs: see pages.h.
struct Page {
    const PageKind *kind;
    const char *title;
    int32_t tab;
    int32_t choice;
    Day day;
    const Setting *setting;
    NewGameRequest new_game;
    GamePage game_page;
    uint64_t run_id; // On GAME_PAGE: the past run whose HistoryDetail is wanted in `data`.
    Entry entry;
    // For ENTRY_PAGE. A request that closes no page refuses what was typed.
    Request (*accept)(const Page *page, const PageContext *context);
    bool shows_displays; // While this is set, the shell lists the displays for each run.
    bool reads_motion;   // While this is set, the shell keeps the motion link running.
    bool removes;        // On FILES_PAGE: a file that is chosen is removed, and not played.
    Bytes data;          // Freed when it closes.
};

typedef enum RequestKind {
    REQUEST_NONE,
    REQUEST_OPEN_PAGE,
    REQUEST_LOAD,
    REQUEST_PLAY,
    REQUEST_UNDO,
    REQUEST_CONTROL_REPLAY,
    REQUEST_SEEK_REPLAY,
    REQUEST_TRY_DISPLAY,
    REQUEST_KEEP_DISPLAY,
    REQUEST_CALIBRATE,
    REQUEST_PASTE,
    REQUEST_COPY_GAME_ID,
    REQUEST_COPY_TEXT,
    REQUEST_COPY_LINK, // To this page, with `text` as its query.
    REQUEST_PICK_FILES,
    REQUEST_DOWNLOAD,
    REQUEST_TOGGLE_FULLSCREEN,
    REQUEST_CHOOSE_PRIZE,
    REQUEST_ADD_PLAYER, // Named by `text`. On the pier, they also take over.
    REQUEST_SWITCH_PLAYER,
    REQUEST_REMOVE_PLAYER, // The one who is playing.
    REQUEST_QUIT,
} RequestKind;

// Zeroed asks for nothing.
struct Request {
    RequestKind kind;
    int32_t pages_to_close; // They are closed before `kind` is carried out.
    union {
        Page page;
        LoadRequest load; // Without a game, it is for the one that is open.
        PlaybackControl control;
        double seconds;
        Placement placement;
        Phrase text;
        Path file;
        const Prize *prize;
        int32_t player; // A place in the list of profiles.
    };
};

static inline Request request_open(Page page) {
    return (Request){.kind = REQUEST_OPEN_PAGE, .page = page};
}

static inline Request request_close(void) {
    return (Request){.pages_to_close = 1};
}

static inline Request request_load(LoadRequest load) {
    return (Request){.kind = REQUEST_LOAD, .load = load};
}

static inline Request request_watch(Path replay) {
    return request_load((LoadRequest){.kind = LOAD_REPLAY, .file = replay});
}

#endif
