// What the HUD remembers from one frame to the next. It does not affect the rules, and is not
// saved.
#ifndef BOARDWALK_GALLERY_VIEW_UI_HUD_HUD_H
#define BOARDWALK_GALLERY_VIEW_UI_HUD_HUD_H

#include "../../../rules/state.h"

enum {
    MAX_POPUPS = 8,
    ARROW_SECTORS = 8,
};

typedef enum PopupKind {
    POPUP_HIT,
    POPUP_PENALTY,
    POPUP_ESCAPE,
    // These two have no place in the venue.
    POPUP_BONUS,
    POPUP_SECRET,
} PopupKind;

// The sum of like events that came close together.
typedef struct Popup {
    PopupKind kind;
    int32_t shooter;
    vec3s position;
    const char *word; // A message, or NULL.
    int32_t count;
    int32_t points;
    int32_t ticks;
    int32_t lives;
    int32_t ammo;
    float seconds_left;
    size_t spot; // Which of the places around `position` it has taken.
} Popup;

// It points to the targets that are out of view in one sector of directions.
typedef struct EdgeArrow {
    vec2s heading;
    float shown;
} EdgeArrow;

// Each fades from 1 to 0 after its event.
typedef enum Flash {
    FLASH_HIT,
    FLASH_STREAK_LOST,
    FLASH_TIME_WON,
    FLASH_TIME_LOST,
    FLASH_LIFE_LOST,
    FLASH_AMMO,
    FLASH_MEDAL,
    FLASH_COUNT,
} Flash;

typedef struct Hud {
    Popup popups[MAX_POPUPS];
    EdgeArrow arrows[ARROW_SECTORS];
    float flashes[FLASH_COUNT];
    float hit_flashes[MAX_PLAYERS]; // FLASH_HIT, for each shooter.
    float flash_wait_seconds[FLASH_COUNT];
    float hit_wait_seconds[MAX_PLAYERS];
    Medal best_medal; // That the score has reached in this level.
    float dark;
    bool caption_is_high;
    Lesson lesson; // The one on screen, which fades out before the next comes.
    float lesson_shown;
} Hud;

// For a level that is about to start or to go on.
Hud hud_at(Gallery gallery);

void hud_react(Hud *hud, Gallery gallery, const GalleryEvent *event);

// Returns whether anything is still moving.
bool hud_advance(Hud *hud, Gallery gallery, float seconds);

void popups_add(Popup popups[MAX_POPUPS], Gallery gallery, const GalleryEvent *event);

#endif
