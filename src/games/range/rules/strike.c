#include "strike.h"

#include "world/cover.h"
#include "world/walker.h"
#include "yaw_pitch.h"

static bool can_be_hit(const RangeState *state, int32_t target, uint32_t killed) {
    return (killed >> target & 1U) == 0 && range_target_is_up(&state->targets[target]);
}

int32_t strike_nearest(const RangeState *state, Click sight, uint32_t killed) {
    int32_t nearest = NO_TARGET;
    float least = INFINITY;
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        const float distance = yaw_pitch_length(yaw_pitch_aim_error(&state->targets[i], sight));
        if (can_be_hit(state, i, killed) && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

static Part part_in_line(const Drill *drill, const FigurePose *pose, vec3s eye, vec3s direction) {
    return cover_blocks(drill, eye, direction) ? PART_NONE : figure_part_hit(pose, eye, direction);
}

// The best part that a turn of up to `slack` degrees brings under the sight.
static Part part_hit(const RangeState *state, const RangeTarget *target, Click sight, float slack) {
    const float fraction = click_fraction(sight);
    if (!drill_has_figures(&state->drill)) {
        const YawPitch centre = yaw_pitch_of_target(target, fraction);
        return yaw_pitch_is_hit(centre, range_radius(state) + slack, sight.aim) ? PART_HEAD
                                                                                : PART_NONE;
    }
    const vec3s eye = walker_eye(&state->walker, fraction);
    const vec3s direction = aim_axes(sight.aim).forward;
    const FigurePose pose = figure_pose(state, target, fraction);
    Part best = part_in_line(&state->drill, &pose, eye, direction);
    for (size_t i = 0; slack > 0.0F && i < FIGURE_CAPSULES; i++) {
        const vec3s turned = figure_turn_towards(&pose.capsules[i], eye, direction, slack);
        const Part part = part_in_line(&state->drill, &pose, eye, turned);
        best = part < best ? part : best;
    }
    return best;
}

// Where targets cross, a click on balls takes the nearest. Any other shot takes the best part, and
// then stays with the target that it has hurt most.
static Strike find_direct(const RangeState *state, Click sight, uint32_t killed) {
    const Drill *drill = &state->drill;
    const bool takes_nearest = drill_is_clicking(drill) && !drill_has_figures(drill);
    const int32_t nearest = takes_nearest ? strike_nearest(state, sight, killed) : NO_TARGET;
    Strike best = {NO_TARGET, PART_NONE};
    for (int32_t i = 0; i < drill->target_count; i++) {
        const RangeTarget *target = &state->targets[i];
        const bool is_tried = takes_nearest ? i == nearest : can_be_hit(state, i, killed);
        const Part part = is_tried ? part_hit(state, target, sight, 0.0F) : PART_NONE;
        if (part < best.part || (part == best.part && best.target != NO_TARGET &&
                                 target->damage > state->targets[best.target].damage)) {
            best = (Strike){i, part};
        }
    }
    return best;
}

// A shot that is on a target stays with it. Any other goes to the nearest that is within reach.
static Strike find_assisted(const RangeState *state, Click sight, uint32_t killed, Strike direct) {
    const float slack = (float)state->assists.aim_tenths / 10.0F;
    Strike best = direct;
    float least = INFINITY;
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        const RangeTarget *target = &state->targets[i];
        const bool is_tried =
            direct.target != NO_TARGET ? i == direct.target : can_be_hit(state, i, killed);
        const Part part = is_tried ? part_hit(state, target, sight, slack) : PART_NONE;
        const float distance = yaw_pitch_length(yaw_pitch_aim_error(target, sight));
        if (part != PART_NONE && distance < least) {
            least = distance;
            best = (Strike){i, part};
        }
    }
    return best;
}

Strike strike_find(const RangeState *state, Click sight, uint32_t killed) {
    const Strike direct = find_direct(state, sight, killed);
    return state->assists.aim_tenths > 0 ? find_assisted(state, sight, killed, direct) : direct;
}
