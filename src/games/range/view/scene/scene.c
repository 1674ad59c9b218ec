#include "../view.h"

#include "../../rules/world/walker.h"
#include "../../rules/yaw_pitch.h"

#include <cglm/struct/affine.h>

#define STRETCHED_ASPECT (4.0F / 3.0F)

vec3s range_world_position(const Drill *drill, vec3s eye, YawPitch direction) {
    return vector_step(glms_vec3_add(range_room_origin(drill), eye), yaw_pitch_direction(direction),
                       drill_has_figures(drill) ? drill->figure.distance : BALL_DISTANCE);
}

static void add_shadow(Scene *scene, vec3s above, float radius) {
    const float spread = 1.2F * radius + 0.08F * above.y;
    triangles_add_sprite(&scene->blended, SPRITE_SOFT_SPOT, BLEND_OVER,
                         vector(above.x, 0.01F, above.z), vector(spread, 0.0F, 0.0F),
                         vector(0.0F, 0.0F, spread),
                         color_fade(COLOR_BLACK, 0.7F / (1.0F + 0.2F * above.y)));
}

static void add_target(const RangeView *view, const ViewContext *context, const RangeState *state,
                       const Frame *frame, const RangeTarget *target) {
    const Drill *drill = &state->drill;
    const Color color = color_mix(color_of_rgb(context->settings->practice.target_color),
                                  COLOR_WHITE, lights_brightening(&view->lights, state, target));
    const vec3s place = range_world_position(drill, GLMS_VEC3_ZERO,
                                             yaw_pitch_of_target(target, frame->tick_fraction));
    if (drill_has_figures(drill)) {
        const FigurePose pose = figure_pose(state, target, frame->tick_fraction);
        figure_draw(&view->figures, &pose, range_room_origin(drill), color, frame->scene);
        add_shadow(frame->scene, place, 3.0F * pose.capsules[0].radius);
        return;
    }
    const float radius = BALL_DISTANCE * sinf(glm_rad(range_radius(state)));
    Instance instance = instance_at(glms_scale_uni(glms_translate_make(place), radius));
    instance.tint = color;
    scene_add(frame->scene, (Model){&view->ball, MATERIAL_LIT, NULL, false}, instance);
    add_shadow(frame->scene, place, radius);
}

void range_scene_draw(const RangeView *view, const ViewContext *context, const RangeState *state,
                      const Frame *frame) {
    const ViewSettings *settings = &context->settings->view;
    const Aim aim = context->watching
                        ? aim_between(view->previous_aim, view->latest_aim, frame->tick_fraction)
                        : aim_controls_on_screen(&view->controls, frame->tick_fraction);
    Scene *scene = frame->scene;
    const vec3s origin = range_room_origin(&state->drill);
    const vec3s eye = glms_vec3_add(origin, walker_eye(&state->walker, frame->tick_fraction));
    scene->camera = camera_make(eye, aim, (float)settings->field_of_view, frame->canvas->viewport);
    if (context->settings->practice.is_stretched) {
        scene->camera.aspect = fminf(scene->camera.aspect, STRETCHED_ASPECT);
    }
    // Mostly even light, so that the whole of a target's outline shows against any wall.
    scene->lighting = (Lighting){
        .towards_key = glms_vec3_normalize(vector(-0.3F, 0.6F, 0.75F)),
        .key = vector(0.55F, 0.52F, 0.46F),
        .sky = vector(0.6F, 0.6F, 0.64F),
        .ground = vector(0.46F, 0.43F, 0.43F),
        .shadow_centre = origin,
        .shadow_radius = BALL_DISTANCE,
    };
    range_room_draw(&view->room, &view->grain, scene);
    figure_draw_screens(&view->figures, &state->drill, scene);
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        if (range_target_is_up(&state->targets[i])) {
            add_target(view, context, state, frame, &state->targets[i]);
        }
    }
    if (!settings->reduced_motion) {
        confetti_draw(&view->confetti, scene);
    }
}
