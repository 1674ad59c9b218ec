#include "painter.h"

#include "../rules/room.h"

static Aim aim_on_screen(const GalleryView *view, bool watching, float fraction) {
    return watching ? aim_between(view->previous.aim, view->latest.aim, fraction)
                    : aim_controls_on_screen(&view->controls, fraction);
}

Painter painter_begin(const GalleryView *view, const ViewContext *context, const Frame *frame) {
    const ViewSettings *settings = &context->settings->view;
    const Gallery gallery = {context->run->content, &view->latest};
    const float fraction = frame->tick_fraction;
    const double tick =
        view->previous.tick + (double)(view->latest.tick - view->previous.tick) * fraction;
    frame->scene->camera =
        camera_make(vector_between(view->previous.eye, view->latest.eye, fraction),
                    aim_on_screen(view, context->watching, fraction),
                    (float)settings->field_of_view, frame->canvas->viewport);
    return (Painter){
        .view = view,
        .gallery = gallery,
        .course = course_at(gallery, tick),
        .tick = tick,
        .fraction = fraction,
        .settings = settings,
        .liveliness = settings->reduced_motion ? 0.0F : 1.0F,
        .signals = color_signals(settings->colour_blind),
        .scene = frame->scene,
        .canvas = frame->canvas,
    };
}

float painter_seconds_since(const Painter *painter, int32_t tick) {
    return (float)fmax(painter->tick - tick, 0.0) * TICK_SECONDS;
}

float painter_sway(const Painter *painter, float rate, float phase) {
    return painter->liveliness * sinf(rate * painter_seconds_since(painter, 0) + phase);
}

void painter_add_shape(const Painter *painter, Shape shape, Instance instance) {
    scene_add(painter->scene, props_model(&painter->view->props, shape), instance);
}

void painter_add_rod(const Painter *painter, vec3s from, vec3s to, float radius, Color color) {
    const vec3s along = glms_vec3_sub(to, from);
    const vec3s across = glms_vec3_normalize(glms_vec3_cross(along, GLMS_ZUP));
    const mat4s transform = transform_from_axes(from, glms_vec3_scale(across, radius), along,
                                                vector(0.0F, 0.0F, radius));
    Instance instance = instance_at(transform);
    instance.tint = color;
    painter_add_shape(painter, SHAPE_ROD, instance);
}

void painter_add_floor_shadow(const Painter *painter, vec3s above, float radius, float depth) {
    const bool over_counter = above.z > COUNTER_FAR_Z && above.z < COUNTER_NEAR_Z;
    const float ground = over_counter ? COUNTER_HEIGHT : 0.0F;
    const float height = fmaxf(above.y - ground, 0.0F);
    const float spread = 1.1F + 0.05F * height;
    const bool behind_counter =
        above.z < COUNTER_FAR_Z &&
        above.z - depth * spread > hall_floor_edge(painter->scene->camera.eye);
    if (behind_counter) {
        return;
    }
    triangles_add_sprite(&painter->scene->blended, SPRITE_SOFT_SPOT, BLEND_OVER,
                         vector(above.x, ground + 0.012F, above.z),
                         vector(radius * spread, 0.0F, 0.0F), vector(0.0F, 0.0F, depth * spread),
                         color_fade(COLOR_BLACK, 0.5F / (1.0F + 0.25F * height)));
}
