#include "draw_context.h"

#include "party_view.h"

static void place_camera_and_guns(DrawContext *context, bool is_watched) {
    const GalleryView *view = context->view;
    const int32_t count = view->latest.shooter_count;
    const float fraction = context->fraction;
    const Viewport viewport = context->canvas->viewport;
    const vec3s eye = vector_between(view->previous.eye, view->latest.eye, fraction);
    Camera *camera = &context->scene->camera;
    for (int32_t i = 0; i < count; i++) {
        context->aims[i] = is_watched ? aim_between(view->previous.shooters[i].aim,
                                                    view->latest.shooters[i].aim, fraction)
                                      : aim_controls_on_screen(&view->controls[i], fraction);
    }
    if (!gallery_is_party(context->gallery)) {
        const float degrees = (float)context->settings->view.field_of_view;
        *camera = camera_make(eye, context->aims[0], degrees, viewport);
        context->guns[0] = gun_model_hold(camera, degrees);
        return;
    }
    *camera = party_view(context->gallery, eye, viewport.width / viewport.height);
    for (int32_t i = 0; i < count; i++) {
        context->guns[i] =
            gun_model_mount(camera, ((float)i + 0.5F) / (float)count, context->aims[i]);
    }
}

DrawContext draw_context_begin(const GalleryView *view, const ViewContext *view_context,
                               const Frame *frame) {
    const ViewSettings *settings = &view_context->settings->view;
    const Gallery gallery = gallery_with(view_context->run->content, &view->latest);
    const float fraction = frame->tick_fraction;
    const double tick =
        view->previous.tick + (double)(view->latest.tick - view->previous.tick) * fraction;
    DrawContext context = {
        .view = view,
        .gallery = gallery,
        .tick = tick,
        .fraction = fraction,
        .settings = view_context->settings,
        .motion_scale = settings->reduced_motion ? 0.0F : 1.0F,
        .signals = color_signals(settings->colour_blind),
        .scene = frame->scene,
        .canvas = frame->canvas,
    };
    place_camera_and_guns(&context, view_context->watching);
    colliders_at(gallery, tick, &context.colliders);
    return context;
}

float draw_seconds_since(const DrawContext *context, int32_t tick) {
    return (float)fmax(context->tick - tick, 0.0) * TICK_SECONDS;
}

float draw_sway(const DrawContext *context, float rate, float phase) {
    return context->motion_scale * sinf(rate * draw_seconds_since(context, 0) + phase);
}

void draw_prop(const DrawContext *context, PropMesh mesh_id, Instance instance) {
    scene_add(context->scene,
              (Model){&context->view->props.meshes[mesh_id], MATERIAL_LIT, NULL, true}, instance);
}

void draw_rod(const DrawContext *context, Rod rod, float radius, Color color) {
    const vec3s along = glms_vec3_sub(rod.to, rod.from);
    const vec3s across = glms_vec3_normalize(glms_vec3_cross(along, GLMS_ZUP));
    const mat4s transform =
        transform_from_axes(rod.from, glms_vec3_scale(across, radius), along,
                            glms_vec3_scale(glms_vec3_crossn(across, along), radius));
    Instance instance = instance_at(transform);
    instance.tint = color;
    draw_prop(context, PROP_ROD, instance);
}

Color draw_ring_color(int32_t index) {
    const Color colors[] = {COLOR_BULB, COLOR_STRIPE, COLOR_CANVAS, COLOR_SUCCESS};
    return colors[(size_t)index % COUNT_OF(colors)];
}

void draw_ring(const DrawContext *context, mat4s transform, Color color) {
    Instance instance = instance_at(transform);
    instance.tint = color;
    instance.flash = color_shade(instance.tint, 0.2F);
    draw_prop(context, PROP_RING, instance);
}

void draw_floor_shadow(const DrawContext *context, vec3s above, float radius, float depth) {
    const Stage *stage = gallery_stage(context->gallery);
    float ground = venue_ground_height(&context->view->venue, above);
    for (const PropDef *prop = stage->props; prop < stage->props + stage->prop_count; prop++) {
        const Block block = prop->block;
        const bool has_top = prop->kind == PROP_KIND_SHELF || prop->kind == PROP_KIND_TABLE;
        if (has_top && block.high.y > ground && above.y > block.high.y &&
            block_contains(block, vector(above.x, (block.low.y + block.high.y) / 2, above.z))) {
            ground = block.high.y;
            depth = fminf(depth, fminf(above.z - block.low.z, block.high.z - above.z));
        }
    }
    const float height = fmaxf(above.y - ground, 0.0F);
    const float spread = 1.1F + 0.05F * height;
    triangles_add_sprite(&context->scene->blended, SPRITE_SOFT_SPOT, BLEND_OVER,
                         vector(above.x, ground + 0.012F, above.z),
                         vector(radius * spread, 0.0F, 0.0F), vector(0.0F, 0.0F, depth * spread),
                         color_fade(COLOR_BLACK, 0.5F / (1.0F + 0.25F * height)));
}
