#include "cover.h"

#include "../yaw_pitch.h"
#include "figure.h"

// A figure that peeks stands just behind its screen. One that a walker looks round is near them.
#define PEEK_GAP 0.7F
#define CLEARING_DISTANCE 4.0F

Screen cover_screen(const Drill *drill, int32_t index) {
    const float share = ((float)index + 0.5F) / (float)drill->screen_count - 0.5F;
    const AimAxes axes = aim_axes((Aim){.yaw = angle_from_degrees(share * drill->width)});
    const float distance =
        drill_walks(drill) ? CLEARING_DISTANCE : drill->figure.distance - PEEK_GAP;
    return (Screen){glms_vec3_scale(axes.forward, distance), axes};
}

static bool blocks(Screen screen, vec3s eye, vec3s direction) {
    const float approach = glms_vec3_dot(direction, screen.axes.forward);
    const float gap = glms_vec3_dot(glms_vec3_sub(screen.centre, eye), screen.axes.forward);
    if (approach <= 0.0F || gap <= 0.0F) {
        return false;
    }
    const vec3s point = glms_vec3_sub(vector_step(eye, direction, gap / approach), screen.centre);
    return fabsf(glms_vec3_dot(point, screen.axes.right)) <= SCREEN_WIDTH / 2.0F &&
           point.y <= SCREEN_HEIGHT - EYE_HEIGHT;
}

bool cover_blocks(const Drill *drill, vec3s eye, vec3s direction) {
    for (int32_t i = 0; i < drill->screen_count; i++) {
        if (blocks(cover_screen(drill, i), eye, direction)) {
            return true;
        }
    }
    return false;
}

// Where the line of sight meets the circle that the figures stand on.
float cover_yaw_behind(const Drill *drill, int32_t index, vec3s eye, float right) {
    const Screen screen = cover_screen(drill, index);
    const vec3s line = glms_vec3_sub(vector_step(screen.centre, screen.axes.right, right), eye);
    const vec3s sight = glms_vec3_scale(line, 1.0F / fmaxf(sqrtf(glms_vec3_dot(line, line)), 0.1F));
    const float along = glms_vec3_dot(eye, sight);
    const float radius = drill->figure.distance;
    const float square = along * along + radius * radius - glms_vec3_dot(eye, eye);
    const float yaw =
        yaw_pitch_of_vector(vector_step(eye, sight, sqrtf(fmaxf(square, 0.0F)) - along)).yaw;
    return glm_clamp(yaw, -DRILL_MAX_WIDTH, DRILL_MAX_WIDTH);
}
