#include "layout.h"

void gallery_hud_draw(Hud *hud, const DrawContext *context, const ViewContext *view_context,
                      const Frame *frame) {
    HudLayout layout = layout_begin(hud, context, view_context->device, frame);
    darkness_draw(context->canvas, hud->dark);
    if (frame->shows_gauges) {
        gauges_draw(&layout, frame->in_play);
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
