#include "boardwalk/aiming/pointer.h"

// So that a crosshair at the edge can still be seen.
#define MARGIN 0.015F
#define LEAST_DEPTH 0.01F

// Half the view's width and height, at a depth of one.
static vec2s reach_of(const Camera *camera) {
    const float up = tanf(glm_rad(camera->vertical_degrees) / 2.0F);
    return point(up * camera->aspect, up);
}

vec2s pointer_place(const Camera *camera, Aim aim) {
    const vec3s way = aim_axes(aim).forward;
    const vec2s reach = reach_of(camera);
    const float depth = fmaxf(glms_vec3_dot(way, camera->axes.forward), LEAST_DEPTH);
    return point(0.5F + glms_vec3_dot(way, camera->axes.right) / (2.0F * depth * reach.x),
                 0.5F - glms_vec3_dot(way, camera->axes.up) / (2.0F * depth * reach.y));
}

static Turn turn_to(const Camera *camera, vec2s place) {
    const vec2s reach = reach_of(camera);
    const vec3s across =
        vector_step(camera->axes.forward, camera->axes.right, (2.0F * place.x - 1.0F) * reach.x);
    const vec3s way = vector_step(across, camera->axes.up, (1.0F - 2.0F * place.y) * reach.y);
    return (Turn){glm_deg(atan2f(way.x, -way.z)), glm_deg(atan2f(way.y, hypotf(way.x, way.z)))};
}

static Look as_turning(const AimControls *controls, const Camera *camera, Look look) {
    if (look.is_placed) {
        const Turn goal = turn_to(camera, glms_vec2_clamp(look.place, 0.0F, 1.0F));
        look.exact = (Turn){goal.yaw - controls->aim.yaw, goal.pitch - controls->aim.pitch};
    }
    return look;
}

void pointer_steer(AimControls *controls, const Camera *camera, const Actions *actions,
                   float tick_fraction) {
    Actions turning = *actions;
    turning.look = as_turning(controls, camera, actions->look);
    for (int32_t i = 0; i < actions->click_count; i++) {
        turning.clicks[i] = as_turning(controls, camera, actions->clicks[i]);
    }
    aim_controls_steer(controls, &turning, tick_fraction);
    pointer_confine(controls, camera);
}

void pointer_confine(AimControls *controls, const Camera *camera) {
    const vec2s place = pointer_place(camera, aim_controls_aim(controls));
    const vec2s inside = glms_vec2_clamp(place, MARGIN, 1.0F - MARGIN);
    if (!glms_vec2_eqv(place, inside)) {
        controls->aim = turn_to(camera, inside);
        controls->last_turn = (Turn){0};
    }
}
