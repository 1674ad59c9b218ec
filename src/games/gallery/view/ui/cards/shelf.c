#include "pictures.h"

#include "../icons.h"
#include "ceremony.h"

#include "boardwalk/canvas/text.h"

#define SHELF_HEIGHT 96.0F
// Where there are two shelves.
#define LOW_SHELF_HEIGHT 72.0F
#define PLANK_HEIGHT 22.0F
#define FIRST_SECONDS 0.45F
#define NEXT_SECONDS 0.14F

enum {
    PRIZES_PER_SHELF = 6,
};

static int32_t shelf_count(Gallery gallery) {
    return (gallery.content->level_count + PRIZES_PER_SHELF - 1) / PRIZES_PER_SHELF;
}

static float moment_of(int32_t level) {
    return FIRST_SECONDS + NEXT_SECONDS * (float)level;
}

// A level that won nothing shows the life that it cost, and one that was not reached an empty
// place.
static void draw_place(const GamePageContext *page, int32_t level, Rect place) {
    const Gallery gallery = gallery_of(page->context->run);
    Canvas *canvas = page->ui->canvas;
    const float size = place.height - PLANK_HEIGHT - 4.0F;
    const vec2s centre = point(middle_of(place).x, place.y + size / 2);
    const Phrase name = gallery_is_midway(gallery)
                            ? tr_format("Stage {number}", arg_int(level + 1))
                            : tr_format("Level {number}", arg_int(level + 1));
    text_draw_fitted(canvas, name.text,
                     point(centre.x, place.y + place.height - PLANK_HEIGHT / 2 - 2.0F),
                     place.width - 4.0F,
                     (TextStyle){FONT_SMALL, COLOR_CANVAS, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
    if (level >= scoring_levels_completed(gallery.state)) {
        return;
    }
    const Medal medal = scoring_medal(gallery, level);
    widget_list_add(&canvas->widgets, ROLE_TEXT, place, name.text)->value =
        phrase("%s", medal_name(medal));
    canvas_narrate(canvas, phrase("%s: %s", name.text, medal_title(medal)).text);
    if (medal == MEDAL_NONE) {
        icon_draw(canvas, page->view, ICON_LIFE_LOST, centre, 0.7F * size);
    } else {
        ceremony_draw_medal(page, medal, moment_of(level), centre, size);
    }
}

static void illustrate(const GamePageContext *page, Rect area) {
    const Gallery gallery = gallery_of(page->context->run);
    const int32_t played = scoring_levels_completed(gallery.state);
    const float width = area.width / (float)PRIZES_PER_SHELF;
    const float height = area.height / (float)shelf_count(gallery);
    for (int32_t shelf = 1; shelf <= shelf_count(gallery); shelf++) {
        const Rect plank = {area.x, area.y + (float)shelf * height - PLANK_HEIGHT - 2.0F,
                            area.width, PLANK_HEIGHT};
        canvas_plate(page->ui->canvas, plank, 4.0F, COLOR_WOOD, color_shade(COLOR_WOOD, 0.6F));
    }
    Medal best = MEDAL_NONE;
    for (int32_t level = 0; level < gallery.content->level_count; level++) {
        const int32_t shelf = level / PRIZES_PER_SHELF;
        draw_place(page, level,
                   (Rect){area.x + (float)(level % PRIZES_PER_SHELF) * width,
                          area.y + (float)shelf * height, width, height});
        if (level < played && scoring_medal(gallery, level) > best) {
            best = scoring_medal(gallery, level);
        }
    }
    ceremony_count(page, moment_of(0), moment_of(played - 1) - moment_of(0));
    if (gallery.state->phase == LEVEL_WON) {
        ceremony_celebrate(page, best, moment_of(played - 1), middle_of(area));
    }
}

void shelf_add(Card *card, Gallery gallery) {
    const int32_t shelves = shelf_count(gallery);
    card->illustrate = illustrate;
    card->overlay.picture.height = shelves > 1 ? (float)shelves * LOW_SHELF_HEIGHT : SHELF_HEIGHT;
}
