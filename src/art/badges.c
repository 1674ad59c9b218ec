#include "boardwalk/art/badges.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/sim/rules.h"

Rect badge_rect(Viewport viewport, int32_t index) {
    const float pitch = (viewport.width - BADGE_WIDTH) / 2 - BADGE_MARGIN;
    return (Rect){BADGE_MARGIN + (float)index * pitch, BADGE_MARGIN, BADGE_WIDTH, BADGE_HEIGHT};
}

void badges_draw(Canvas *canvas) {
    for (int32_t i = 0; i < 3; i++) {
        panel_badge(canvas, badge_rect(canvas->viewport, i));
    }
}

void badge_label(Canvas *canvas, float x, const char *label) {
    text_draw_fitted(canvas, label, point(x, BADGE_LABEL_Y), BADGE_WIDTH - BADGE_MARGIN,
                     text_centred(FONT_SMALL, COLOR_MIST));
}

void badge_value(Canvas *canvas, float x, Phrase value, Color color, float extra_scale) {
    const TextStyle style = {FONT_LARGE, color, ALIGN_CENTRE, .extra_scale = extra_scale};
    text_draw(canvas, value.text, point(x, BADGE_VALUE_Y), style);
}

Phrase badge_clock(int32_t ticks_left) {
    const int32_t tenths = (ticks_left * 10 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    return phrase_decimal(tenths / 10.0, 1);
}
