#include "layout.h"

void gallery_hud_draw(Hud *hud, const DrawContext *context, const ViewContext *view_context,
                      const Frame *frame) {
    HudLayout layout = layout_begin(hud, context, view_context->device, frame);
    darkness_draw(context->canvas, hud->dark);
    // The Midway's pause card would overlap the gauges, and gives the score and the time itself.
    if (gallery_is_midway(context->gallery) ? frame->in_play : frame->shows_gauges) {
        gauges_draw(&layout);
    }
    if (!frame->in_play) {
        return;
    }
    tasks_draw(&layout);
    if (!view_context->watching) {
        lesson_draw(&layout);
    }
    prompts_draw(&layout);
    arrows_draw(&layout);
    reticle_draw(&layout);
    popups_draw(&layout);
}
