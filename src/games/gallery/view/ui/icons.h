// The small pictures of the HUD and the cards.
#ifndef BOARDWALK_GALLERY_VIEW_UI_ICONS_H
#define BOARDWALK_GALLERY_VIEW_UI_ICONS_H

#include "../view.h"

// The cells of icons.png.
typedef enum Icon {
    ICON_LIFE,
    ICON_LIFE_LOST,
    ICON_SECRET,
    ICON_DO,
    ICON_DO_NOT,
    ICON_MOUSE,
    ICON_MOUSE_LEFT,
    ICON_MOUSE_RIGHT,
    ICON_STICK,
    ICON_FINGER,
    ICON_FIRST_GUN, // Then the rest, in the order of GunId.
} Icon;

void icon_draw(Canvas *canvas, const GalleryView *view, Icon icon, vec2s centre, float size);

// A row of hearts, `pitch` apart, of which those that are lost are hollow.
void icon_draw_lives(Canvas *canvas, const GalleryView *view, int32_t left, int32_t lives,
                     vec2s centre, float pitch);

// Not for MEDAL_NONE.
Sprite icon_of_medal(const GalleryView *view, Medal medal);

// One that is not yet won is a dark shape.
void icon_draw_medal(Canvas *canvas, const GalleryView *view, Medal medal, bool is_won,
                     vec2s centre, float size);

#endif
