#include "hud.h"

#include "../../../rules/levels/scoring.h"
#include "../../flash.h"

#include "boardwalk/scene/ease.h"

#define DARKNESS_SECONDS 0.6F
#define LESSON_EASE_SECONDS 0.2F

static const float FLASH_SECONDS[FLASH_COUNT] = {
    [FLASH_HIT] = 0.25F,      [FLASH_STREAK_LOST] = 0.5F, [FLASH_TIME_WON] = 0.5F,
    [FLASH_TIME_LOST] = 0.5F, [FLASH_LIFE_LOST] = 0.6F,   [FLASH_AMMO] = 0.4F,
    [FLASH_MEDAL] = 0.6F,
};

Hud hud_at(Gallery gallery) {
    return (Hud){.dark = gallery.state->messages.dark,
                 .best_medal = scoring_medal(gallery, gallery.state->level)};
}

void hud_react(Hud *hud, Gallery gallery, const GalleryEvent *event) {
    const Medal medal = scoring_medal(gallery, gallery.state->level);
    const bool starts[FLASH_COUNT] = {
        [FLASH_HIT] = event->kind == GALLERY_EVENT_HIT || event->kind == GALLERY_EVENT_SELECT,
        [FLASH_STREAK_LOST] = event->kind == GALLERY_EVENT_STREAK_LOST,
        [FLASH_TIME_WON] = event->ticks_gained > 0,
        [FLASH_TIME_LOST] = (event->ticks_gained < 0),
        [FLASH_LIFE_LOST] = (event->lives_gained < 0),
        [FLASH_AMMO] = event->ammo_gained > 0 || event->kind == GALLERY_EVENT_EMPTY,
        [FLASH_MEDAL] = medal > hud->best_medal,
    };
    for (size_t i = 0; i < FLASH_COUNT; i++) {
        hud->flashes[i] =
            starts[i] && flash_begins(&hud->flash_wait_seconds[i]) ? 1.0F : hud->flashes[i];
    }
    if (starts[FLASH_HIT] && flash_begins(&hud->hit_wait_seconds[event->shooter])) {
        hud->hit_flashes[event->shooter] = 1.0F;
    }
    hud->best_medal = starts[FLASH_MEDAL] ? medal : hud->best_medal;
    popups_add(hud->popups, gallery, event);
}

bool hud_advance(Hud *hud, Gallery gallery, float seconds) {
    const Messages *messages = &gallery.state->messages;
    bool moving = ease_toward(&hud->dark, messages->dark, seconds / DARKNESS_SECONDS);
    hud->lesson = hud->lesson_shown > 0.0F ? hud->lesson : messages->lesson;
    const bool teaches = hud->lesson == messages->lesson && hud->lesson > LESSON_NOTHING &&
                         gallery.state->phase == LEVEL_PLAYING;
    moving |= ease_toward(&hud->lesson_shown, teaches ? 1.0F : 0.0F, seconds / LESSON_EASE_SECONDS);
    for (size_t i = 0; i < FLASH_COUNT; i++) {
        moving |= ease_toward(&hud->flashes[i], 0.0F, seconds / FLASH_SECONDS[i]);
        ease_toward(&hud->flash_wait_seconds[i], 0.0F, seconds);
    }
    for (size_t i = 0; i < MAX_PLAYERS; i++) {
        moving |= ease_toward(&hud->hit_flashes[i], 0.0F, seconds / FLASH_SECONDS[FLASH_HIT]);
        ease_toward(&hud->hit_wait_seconds[i], 0.0F, seconds);
    }
    for (size_t i = 0; i < MAX_POPUPS; i++) {
        moving |= ease_toward(&hud->popups[i].seconds_left, 0.0F, seconds);
    }
    return moving;
}
