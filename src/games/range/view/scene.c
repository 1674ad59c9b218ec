#include "view.h"

#include "../rules/yaw_pitch.h"

#include <cglm/struct/affine.h>

// A new target is drawn at its true size from the first frame, so it arrives with a flash instead.
#define ARRIVAL_TICKS 14.0F

vec3s range_world_position(YawPitch direction) {
    return vector_step(RANGE_EYE, yaw_pitch_direction(direction), RANGE_TARGET_DISTANCE);
}

static void add_shadow(Scene *scene, vec3s above, float radius) {
    const float spread = 1.2F * radius + 0.08F * above.y;
    triangles_add_sprite(&scene->blended, SPRITE_SOFT_SPOT, BLEND_OVER,
                         vector(above.x, 0.01F, above.z), vector(spread, 0.0F, 0.0F),
                         vector(0.0F, 0.0F, spread),
                         color_fade(COLOR_BLACK, 0.7F / (1.0F + 0.2F * above.y)));
}

// How much whiter than its colour a target is drawn.
static float brightening(const Run *run, const RangeTarget *target) {
    const RangeEvents *events = run->events;
    const float age = (float)(range_state(run)->tick - target->born_tick) / ARRIVAL_TICKS;
    if (events->touching && drill_is_tracking(range_drill(run))) {
        return 0.3F;
    }
    return target->born_tick > 0 ? 0.4F * fmaxf(1.0F - age, 0.0F) : 0.0F;
}

static void add_targets(const RangeView *view, const ViewContext *context, const Frame *frame) {
    const Drill *drill = range_drill(context->run);
    const float radius = RANGE_TARGET_DISTANCE * sinf(glm_rad(drill->radius));
    const Color color = color_of_rgb(context->settings->practice.target_color);
    for (int32_t i = 0; i < drill->target_count; i++) {
        const RangeTarget *target = &range_state(context->run)->targets[i];
        const vec3s place = range_world_position(yaw_pitch_of_target(target, frame->tick_fraction));
        Instance instance = instance_at(glms_scale_uni(glms_translate_make(place), radius));
        instance.tint = color_mix(color, COLOR_WHITE, brightening(context->run, target));
        scene_add(frame->scene, (Model){&view->ball, MATERIAL_LIT, NULL, false}, instance);
        add_shadow(frame->scene, place, radius);
    }
}

void range_scene_draw(const RangeView *view, const ViewContext *context, const Frame *frame) {
    const ViewSettings *settings = &context->settings->view;
    const Aim aim = context->watching
                        ? aim_between(view->previous_aim, view->latest_aim, frame->tick_fraction)
                        : aim_controls_on_screen(&view->controls, frame->tick_fraction);
    Scene *scene = frame->scene;
    scene->camera =
        camera_make(RANGE_EYE, aim, (float)settings->field_of_view, frame->canvas->viewport);
    // Mostly even light, so that the whole of a target's outline shows against any wall.
    scene->lighting = (Lighting){
        .towards_key = glms_vec3_normalize(vector(-0.3F, 0.6F, 0.75F)),
        .key = vector(0.55F, 0.52F, 0.46F),
        .sky = vector(0.6F, 0.6F, 0.64F),
        .ground = vector(0.46F, 0.43F, 0.43F),
        .shadow_centre = RANGE_EYE,
        .shadow_radius = RANGE_TARGET_DISTANCE,
    };
    range_room_draw(&view->room, &view->grain, scene);
    add_targets(view, context, frame);
    if (!settings->reduced_motion) {
        confetti_draw(&view->confetti, scene);
    }
}
