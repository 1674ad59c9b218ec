// Turns motion samples into aiming and steering.

#include "boardwalk/input/motion.h"

#include "devices.h"

#define FASTEST_DEGREES_PER_SECOND 4000.0F
#define STRONGEST_G 64.0F
#define WEAKEST_GRAVITY_G 0.3F
// Lost samples are bridged up to this. What happened in a longer gap is not guessed.
#define LONGEST_GAP_SECONDS 0.25
#define LONGEST_ESTIMATE_SECONDS 0.05
#define SILENT_SECONDS 0.5
#define GRAVITY_LAG_SECONDS 0.08
#define SMOOTHING_LAG_SECONDS 0.06
// One plus the cosine of 120 degrees. Further over than that, roll counts for less and less.
#define FURTHEST_LEAN 0.5F

// False for NaN too.
static bool is_within(vec3s values, float limit) {
    return fabsf(values.x) <= limit && fabsf(values.y) <= limit && fabsf(values.z) <= limit;
}

// How long the sample lasted: by the device's clock if that is running, and otherwise by ours. Some
// clocks tick only every few samples, so the time estimated in between is subtracted.
static double take_duration(Motion *motion, const MotionSample *sample, double seconds) {
    const double ticked = (double)(sample->time_us - motion->latest.time_us) / 1e6;
    const double due = ticked - motion->estimated_seconds;
    if (ticked > 0.0 && due <= LONGEST_GAP_SECONDS) {
        motion->estimated_seconds = fmin(fmax(-due, 0.0), LONGEST_ESTIMATE_SECONDS);
        return fmax(due, 0.0);
    }
    const double waited = seconds - motion->latest_seconds;
    motion->estimated_seconds = ticked > 0.0 ? 0.0 : motion->estimated_seconds + waited;
    return waited <= LONGEST_GAP_SECONDS ? waited : 0.0;
}

static double share_after(double seconds, double lag_seconds) {
    return 1.0 - exp(-seconds / lag_seconds);
}

// The gyroscope is quick but drifts, and the accelerometer does not drift but is noisy.
static void follow_gravity(Motion *motion, double seconds) {
    const MotionSample *sample = &motion->latest;
    const vec3s swing = glms_vec3_cross(motion->up, sample->spin);
    motion->up = glms_vec3_normalize(vector_step(motion->up, swing, glm_rad((float)seconds)));
    if (glms_vec3_norm(sample->acceleration) < WEAKEST_GRAVITY_G) {
        return;
    }
    // Until the accelerometer first reports, both `up` and `level` are guesses.
    const double share = motion->has_gravity ? share_after(seconds, GRAVITY_LAG_SECONDS) : 1.0;
    motion->has_level &= motion->has_gravity;
    motion->has_gravity = true;
    motion->up = glms_vec3_normalize(
        vector_between(motion->up, glms_vec3_normalize(sample->acceleration), (float)share));
}

// Roll counts by the tangent of half the device's lean. That is the one weight at which a turn
// about the vertical and a turn about the device's own y are both one for one.
static Turn turn_rate(const Motion *motion) {
    const vec3s up = motion->up;
    const vec3s spin = motion->latest.spin;
    const float roll_weight = up.z / fmaxf(hypotf(up.y, up.z) + up.y, FURTHEST_LEAN);
    return (Turn){-(spin.y + roll_weight * spin.z), spin.x};
}

// Slow turning is buffered and applied gradually, so tremor cancels and nothing is lost.
static Turn smooth(Turn *pending, Turn rate, double threshold, double seconds) {
    const double speed = hypot(rate.yaw, rate.pitch);
    const double held_back = speed < threshold ? fmin(2.0 - 2.0 * speed / threshold, 1.0) : 0.0;
    const double kept = 1.0 - share_after(seconds, SMOOTHING_LAG_SECONDS);
    const Turn before = *pending;
    *pending = (Turn){(before.yaw + rate.yaw * seconds * held_back) * kept,
                      (before.pitch + rate.pitch * seconds * held_back) * kept};
    return (Turn){rate.yaw * seconds + before.yaw - pending->yaw,
                  rate.pitch * seconds + before.pitch - pending->pitch};
}

static bool is_held_off(const Input *input) {
    return input->held.actions[ACTION_MOTION_OFF] != 0;
}

static void aim(Input *input, double seconds) {
    const GyroSettings *gyro = &input->settings->motion.gyro;
    Motion *motion = &input->motion;
    if (is_held_off(input)) {
        motion->pending = (Turn){0};
        return;
    }
    const Turn turn = smooth(&motion->pending, turn_rate(motion), gyro->smoothed_below, seconds);
    Turn *look = &input->gathered.look.exact;
    look->yaw += turn.yaw * gyro->sensitivity;
    look->pitch += turn.pitch * (gyro->invert ? -gyro->sensitivity : gyro->sensitivity);
}

// The heading is the way that a marble on the device would roll.
static void steer(Input *input) {
    Motion *motion = &input->motion;
    if (!motion->has_level || is_held_off(input)) {
        motion->level = motion->up;
        motion->has_level = true;
    }
    const vec2s downhill = {
        {motion->level.x - motion->up.x, glms_vec3_cross(motion->up, motion->level).x}};
    const float needed = sinf(glm_rad((float)input->settings->motion.tilt.degrees));
    four_way_follow_tilt(input, glms_vec2_divs(downhill, needed));
}

static MotionSample cleaned(MotionSample sample, const GyroSettings *gyro) {
    for (size_t axis = 0; axis < 3; axis++) {
        sample.spin.raw[axis] -= (float)gyro->drift[axis];
    }
    if (!is_within(sample.acceleration, STRONGEST_G)) {
        sample.acceleration = glms_vec3_zero();
    }
    return sample;
}

// A device that comes back after a silence keeps its level.
static void switch_device(Motion *motion, const MotionSample *sample, double seconds) {
    if (!motion->has_level || sample->device != motion->latest.device) {
        *motion = (Motion){.up = vector(0.0F, 1.0F, 0.0F)};
    }
    motion->is_live = true;
    motion->latest = *sample;
    motion->latest_seconds = seconds;
}

bool motion_handle(Input *input, MotionSample sample, double seconds) {
    if (!is_within(sample.spin, FASTEST_DEGREES_PER_SECOND)) {
        return false;
    }
    const MotionSettings *settings = &input->settings->motion;
    Motion *motion = &input->motion;
    sample = cleaned(sample, &settings->gyro);
    if (!motion->is_live || sample.device != motion->latest.device) {
        switch_device(motion, &sample, seconds);
    }
    const double duration = take_duration(motion, &sample, seconds);
    motion->latest = sample;
    motion->latest_seconds = seconds;
    follow_gravity(motion, duration);

    const bool aims =
        input_points(input) || (input->playing && input->scheme == SCHEME_FIRST_PERSON);
    if (aims && settings->gyro.aims) {
        aim(input, duration);
    } else if (four_way_is_on(input) && settings->tilt.steers) {
        steer(input);
    }
    return true;
}

void motion_update(Input *input, double seconds) {
    if (seconds - input->motion.latest_seconds > SILENT_SECONDS) {
        input->motion.is_live = false;
        input->held.tilt_heading = HEADING_NONE;
    }
}

bool motion_reading(const Input *input, MotionSample *reading) {
    *reading = input->motion.is_live ? input->motion.latest : (MotionSample){0};
    return input->motion.is_live;
}
