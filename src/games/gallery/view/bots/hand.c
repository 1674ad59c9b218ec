#include "hand.h"

#define FASTEST_RATE 300.0
// It has arrived when it is within this share of the target's radius.
#define NEAR_ENOUGH_SHARE 0.25
// A large target is aimed at no more loosely than one of this radius.
#define LOOSEST_DEGREES 5.0F

// What each device adds to the error of an aim, and to what counts as near enough, in degrees.
static const float CLUMSINESS[DEVICE_COUNT] = {
    [DEVICE_MOUSE] = 0.1F, [DEVICE_TOUCH] = 0.3F, [DEVICE_PAD] = 0.3F, [DEVICE_KEYBOARD] = 0.6F};

// By Newton's method, since the C library's atan2() differs between systems.
static double degrees_of(float y, float x) {
    const float length = fmaxf(sqrtf(x * x + y * y), FLT_MIN);
    double degrees = fabsf(x) > fabsf(y) ? (x > 0.0F ? 0.0 : 180.0) : copysign(90.0, y);
    for (int32_t step = 0; step < 2; step++) {
        const Angle angle = angle_from_degrees(degrees);
        degrees += DEGREES_PER_RADIAN * (y * angle_cos(angle) - x * angle_sin(angle)) / length;
    }
    return degrees;
}

Turn turn_along(vec3s offset) {
    return (Turn){degrees_of(offset.x, -offset.z),
                  degrees_of(offset.y, sqrtf(offset.x * offset.x + offset.z * offset.z))};
}

Turn turn_between(Turn from, Turn to) {
    return (Turn){angle_degrees(angle_from_degrees(to.yaw - from.yaw)), to.pitch - from.pitch};
}

// Three even draws add up to nearly a normal deviate.
static float deviate(Random *random) {
    float sum = 0.0F;
    for (int32_t i = 0; i < 3; i++) {
        sum += random_between(random, -1.0F, 1.0F);
    }
    return sum;
}

void hand_shake(Hand *hand) {
    hand->error.yaw = deviate(&hand->random);
    hand->error.pitch = deviate(&hand->random);
    hand->lead_share = hand->skill->lead_share + hand->skill->lead_error * deviate(&hand->random);
}

Reach hand_reach(const Hand *hand, Turn aim, Bearing bearing) {
    const Skill *skill = hand->skill;
    const float size = fminf(bearing.degrees, LOOSEST_DEGREES);
    const float clumsiness = CLUMSINESS[hand->device];
    const double spread = skill->error_degrees + skill->error_share * size + clumsiness / 2.0F;
    const Turn drift = turn_between(bearing.now, bearing.next);
    Turn gap = turn_between(aim, bearing.now);
    gap.yaw += hand->error.yaw * spread;
    gap.pitch += hand->error.pitch * spread;

    const Turn rate = {drift.yaw / FRAME_SECONDS + gap.yaw / skill->closing_seconds,
                       drift.pitch / FRAME_SECONDS + gap.pitch / skill->closing_seconds};
    const double scale =
        FASTEST_RATE / fmax(sqrt(rate.yaw * rate.yaw + rate.pitch * rate.pitch), FASTEST_RATE);
    return (Reach){
        .rate = {rate.yaw * scale, rate.pitch * scale},
        .has_arrived = sqrt(gap.yaw * gap.yaw + gap.pitch * gap.pitch) <=
                       NEAR_ENOUGH_SHARE * size + clumsiness,
    };
}
