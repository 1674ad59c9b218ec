#include "boardwalk/art/ghost.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"

#include <stdlib.h>

#define RADIUS 15.0F

enum {
    DASHES = 8,
};

static void draw_dashes(Canvas *canvas, vec2s centre, float thickness, Color color) {
    const float step = 2 * GLM_PIf / (float)DASHES;
    for (int32_t dash = 0; dash < DASHES; dash++) {
        const vec2s from = glms_vec2_rotate(point(RADIUS, 0.0F), ((float)dash - 0.2F) * step);
        canvas_stroke(canvas, glms_vec2_add(centre, from),
                      glms_vec2_add(centre, glms_vec2_rotate(from, 0.4F * step)), thickness, color);
    }
    canvas_dot(canvas, centre, 0.7F * thickness, color);
}

static void draw_icon(Canvas *canvas, vec2s centre) {
    canvas_dot(canvas, point(centre.x, centre.y - 2.0F), 8.0F, COLOR_GHOST);
    canvas_fill(canvas, rect_around(centre.x, centre.y + 2.5F, 16.0F, 9.0F), 0.5F, COLOR_GHOST);
    for (int32_t i = -1; i <= 1; i++) {
        canvas_dot(canvas, point(centre.x + 5.3F * (float)i, centre.y + 7.0F), 2.7F, COLOR_GHOST);
        if (i != 0) {
            canvas_dot(canvas, point(centre.x + 3.0F * (float)i, centre.y - 2.0F), 1.8F,
                       COLOR_NIGHT);
        }
    }
}

void ghost_draw_crosshair(Canvas *canvas, vec2s centre) {
    draw_dashes(canvas, centre, 6.5F, color_fade(COLOR_NIGHT, 0.7F));
    draw_dashes(canvas, centre, 3.5F, COLOR_GHOST);
    draw_icon(canvas, point(centre.x + RADIUS + 8.0F, centre.y - RADIUS - 6.0F));
    widget_list_add(&canvas->widgets, ROLE_TEXT,
                    rect_around(centre.x, centre.y, 2 * RADIUS, 2 * RADIUS),
                    tr("Ghost’s crosshair"));
}

void ghost_draw_lead(Canvas *canvas, Rect plate, int32_t lead, bool colour_blind) {
    const SignalColors signals = color_signals(colour_blind);
    const Phrase words =
        lead == 0 ? tr_phrase("Neck and neck")
                  : tr_format(lead > 0 ? TR_NOOP("{points} ahead") : TR_NOOP("{points} behind"),
                              arg_int(abs(lead)));
    const Color signal = color_mix(lead > 0 ? signals.success : signals.danger, COLOR_WHITE, 0.3F);
    const vec2s middle = middle_of(plate);
    panel_badge(canvas, plate);
    draw_icon(canvas, point(plate.x + 20.0F, middle.y));
    text_draw_fitted(canvas, words.text, point(middle.x + 12.0F, middle.y), plate.width - 40.0F,
                     text_centred(FONT_SMALL, lead == 0 ? COLOR_CANVAS : signal));
    widget_list_add(&canvas->widgets, ROLE_TEXT, plate, tr("Ghost"))->value = words;
}
