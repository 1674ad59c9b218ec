#include "pictures.h"

#include "../icons.h"

#include "boardwalk/canvas/text.h"

#define BAR_HEIGHT 10.0F
#define END_MARGIN 32.0F

void ladder_draw_price(Canvas *canvas, Medal medal, int32_t points, vec2s place, TextStyle style) {
    const Phrase price = phrase_grouped(points);
    style.role = TEXT_UNSPOKEN;
    text_draw(canvas, price.text, place, style);
    canvas_narrate(canvas, phrase("%s: %s", medal_name(medal), price.text).text);
    widget_list_add(&canvas->widgets, ROLE_TEXT, (Rect){place.x, place.y, 0.0F, 0.0F},
                    medal_name(medal))
        ->value = price;
}

void ladder_draw(const GamePageContext *page, Rect area, int32_t level, int32_t points) {
    const Gallery gallery = gallery_of(page->context->run);
    Canvas *canvas = page->ui->canvas;
    const Rect bar = {area.x, area.y + 10.0F, area.width - END_MARGIN, BAR_HEIGHT};
    Rect filled = bar;
    filled.width *= scoring_share_of_medals(gallery, level, points);
    canvas_fill(canvas, bar, BAR_HEIGHT, canvas->has_high_contrast ? COLOR_SEA : COLOR_TROUGH);
    if (points > 0) {
        canvas_plate(canvas, filled, BAR_HEIGHT, COLOR_BULB, COLOR_DUSK_LOW);
    }
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const int32_t needed = scoring_points_for_medal(gallery, level, medal);
        const bool is_won = points >= needed;
        const float x = bar.x + bar.width * (float)medal / (float)MEDAL_GOLD;

        icon_draw_medal(canvas, page->view, medal, is_won, point(x, area.y + 19.0F),
                        is_won ? 40.0F : 34.0F);
        ladder_draw_price(canvas, medal, needed, point(x, area.y + 48.0F),
                          text_centred(FONT_SMALL, is_won ? COLOR_BULB : COLOR_CANVAS));
    }
}
