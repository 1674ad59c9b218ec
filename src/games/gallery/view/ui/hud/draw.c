#include "layout.h"

#include "boardwalk/art/ghost.h"

// A ghost that stands elsewhere is shown by what it points at, this far from it.
#define GHOST_RANGE 12.0F

static void draw_ghost(HudLayout *layout, const ViewContext *view_context) {
    const DrawContext *context = layout->context;
    const GhostPose pose = ghost_pose(view_context->ghost, view_context->run);
    const Aim aim = aim_between(pose.before.aim, pose.now.aim, context->fraction);
    const vec3s eye = vector_between(pose.before.position, pose.now.position, context->fraction);
    const Rect plate = layout_find_high(layout, GHOST_LEAD_SIZE);
    vec2s place;
    if (pose.is_here && layout_find_on_screen(
                            layout, vector_step(eye, aim_axes(aim).forward, GHOST_RANGE), &place)) {
        ghost_draw_crosshair(layout->canvas, place);
    }
    layout_take(layout, plate);
    layout->canvas->opacity = layout_opacity(layout, plate, 0.4F);
    ghost_draw_lead(layout->canvas, plate, pose.lead, context->settings->view.colour_blind);
    layout->canvas->opacity = 1.0F;
}

void gallery_hud_draw(Hud *hud, const DrawContext *context, const ViewContext *view_context,
                      const Frame *frame) {
    HudLayout layout = layout_begin(hud, context, view_context->device, frame);
    const bool is_party = gallery_is_party(context->gallery);
    // One torch cannot follow four crosshairs.
    darkness_draw(context->canvas, is_party ? 0.0F : hud->dark);
    // The Midway's pause card would overlap the gauges, and gives the score and the time itself.
    if (gallery_is_midway(context->gallery) ? frame->in_play : frame->shows_gauges) {
        gauges_draw(&layout);
    }
    if (!frame->in_play) {
        return;
    }
    if (is_party) {
        players_draw_plates(&layout, view_context->run);
    }
    if (!is_party) {
        reticle_draw(&layout);
    }
    tasks_draw(&layout);
    if (view_context->ghost != NULL) {
        draw_ghost(&layout, view_context);
    }
    if (!view_context->watching && !is_party) {
        lesson_draw(&layout);
    }
    prompts_draw(&layout);
    arrows_draw(&layout);
    popups_draw(&layout);
    if (is_party) {
        players_draw_crosshairs(&layout, &view_context->run->party);
    }
}
