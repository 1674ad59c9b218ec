#include "layout.h"

#include "boardwalk/art/badges.h"

#define PLATE_GAP 8.0F
#define BOTTOM_MARGIN 16.0F
#define CAPTIONS_HEIGHT 76.0F // Two lines. A third is rare, and brief.
#define WIDEST_PLATE 560.0F
// The square that a touch control takes in each lower corner, and the pause button's.
#define TOUCH_CORNER 224.0F
#define PAUSE_CORNER 160.0F
#define NARROWEST_PLATE 320.0F
// A plate begins to fade when a target is this near.
#define FADE_REACH 24.0F

HudLayout layout_begin(Hud *hud, const DrawContext *context, Device device, const Frame *frame) {
    const Rect window = viewport_rect(context->canvas->viewport);
    HudLayout layout = {.context = context,
                        .canvas = context->canvas,
                        .hud = hud,
                        .device = device,
                        .seconds = frame->seconds,
                        .centre = middle_of(window),
                        .foot = window.height - frame->covered_below};
    layout.foot -= context->settings->access.shows_captions ? CAPTIONS_HEIGHT : 0.0F;
    layout_take(&layout, (Rect){0.0F, layout.foot - BOTTOM_MARGIN, window.width, window.height});
    if (device == DEVICE_TOUCH && !gallery_is_party(context->gallery)) {
        layout_take(&layout, rect_around(0.0F, window.height, 2 * TOUCH_CORNER, 2 * TOUCH_CORNER));
        layout_take(&layout,
                    rect_around(window.width, window.height, 2 * TOUCH_CORNER, 2 * TOUCH_CORNER));
        layout_take(&layout, rect_around(window.width, 0.0F, PAUSE_CORNER, 2 * PAUSE_CORNER));
    }
    return layout;
}

void layout_take(HudLayout *layout, Rect area) {
    if (layout->taken_count < MAX_TAKEN_AREAS) {
        layout->taken[layout->taken_count++] = area;
    }
}

// Negative where they overlap.
static float gap_between(Rect first, Rect second) {
    const vec2s apart = glms_vec2_sub(middle_of(first), middle_of(second));
    return fmaxf(fabsf(apart.x) - (first.width + second.width) / 2,
                 fabsf(apart.y) - (first.height + second.height) / 2);
}

bool layout_is_free(const HudLayout *layout, Rect area) {
    for (size_t i = 0; i < layout->taken_count; i++) {
        if (gap_between(area, layout->taken[i]) < 0.0F) {
            return false;
        }
    }
    return true;
}

void layout_name(HudLayout *layout, Rect area, const char *label, Phrase value) {
    layout_take(layout, area);
    widget_list_add(&layout->canvas->widgets, ROLE_TEXT, area, label)->value = value;
}

// From `y` towards the middle of the window, and no further.
static Rect find_from(const HudLayout *layout, vec2s size, float y) {
    const float distance = layout->centre.y - y;
    Rect plate = {0};
    for (int32_t i = 0; i <= (int32_t)(fabsf(distance) / PLATE_GAP); i++) {
        plate = rect_around(layout->centre.x, y + copysignf((float)i * PLATE_GAP, distance), size.x,
                            size.y);
        if (layout_is_free(layout, rect_inset(plate, -PLATE_GAP / 2))) {
            break;
        }
    }
    return plate;
}

Rect layout_find_high(const HudLayout *layout, vec2s size) {
    return find_from(layout, size, BADGE_MARGIN + BADGE_HEIGHT + size.y / 2);
}

Rect layout_find_low(const HudLayout *layout, vec2s size) {
    return find_from(layout, size, layout->canvas->viewport.height - size.y / 2);
}

// Where the controls leave too little between them, plates go above them.
float layout_low_width(const HudLayout *layout) {
    const float between = layout->canvas->viewport.width - 2 * (TOUCH_CORNER + PLATE_GAP);
    return layout->device == DEVICE_TOUCH && between >= NARROWEST_PLATE
               ? fminf(between, WIDEST_PLATE)
               : WIDEST_PLATE;
}

float layout_opacity(const HudLayout *layout, Rect area, float least) {
    const DrawContext *context = layout->context;
    const Camera *camera = &context->scene->camera;
    const Viewport viewport = layout->canvas->viewport;
    float gap = FADE_REACH;
    for (int32_t i = 0; i < context->colliders.target_count; i++) {
        const TargetDisc *target = &context->colliders.targets[i];
        const vec3s rim = vector_step(target->disc.centre, camera->axes.up, target->disc.radius);
        vec2s middle;
        vec2s top;
        if (!context->gallery.state->targets[target->target].down &&
            gallery_set_of(context->gallery, target->target)->effect.kind != EFFECT_NONE &&
            camera_project(camera, viewport, target->disc.centre, &middle) &&
            camera_project(camera, viewport, rim, &top)) {
            const float size = 2 * glms_vec2_distance(middle, top);
            gap = fminf(gap, gap_between(area, rect_around(middle.x, middle.y, size, size)));
        }
    }
    return glm_lerpc(least, 1.0F, gap / FADE_REACH);
}

bool layout_find_on_screen(const HudLayout *layout, vec3s position, vec2s *place) {
    const Viewport viewport = layout->canvas->viewport;
    return camera_project(&layout->context->scene->camera, viewport, position, place) &&
           rect_contains(viewport_rect(viewport), place->x, place->y);
}
