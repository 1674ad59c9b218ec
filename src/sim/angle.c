#include "boardwalk/sim/angle.h"

#include <math.h>

#define WHOLE_TURN 0x1p32
#define QUARTER_TURN 0x40000000U
#define HALF_TURN 0x80000000U
#define FINEST_BIT 0x400U // About a ten-thousandth of a degree.
#define RADIANS_PER_TURN 6.283185307179586

Angle angle_from_turns(double turns) {
    return (Angle)(uint64_t)floor((turns - floor(turns)) * WHOLE_TURN + 0.5);
}

Angle angle_from_degrees(double degrees) {
    return angle_from_turns(degrees / 360.0);
}

double angle_degrees(Angle angle) {
    const double degrees = (double)angle / WHOLE_TURN * 360.0;
    return angle >= HALF_TURN ? degrees - 360.0 : degrees;
}

float angle_sin(Angle angle) {
    const Angle within_half = angle % HALF_TURN;
    const Angle folded = within_half > QUARTER_TURN ? HALF_TURN - within_half : within_half;
    const double x = (double)folded / WHOLE_TURN * RADIANS_PER_TURN;

    // The Taylor series up to x^13 is exact to a float over a quarter turn.
    double series = 1.0;
    for (int power = 13; power > 1; power -= 2) {
        series = 1.0 - series * x * x / (double)(power * (power - 1));
    }
    return (float)(angle >= HALF_TURN ? -x * series : x * series);
}

float angle_cos(Angle angle) {
    return angle_sin(angle + QUARTER_TURN);
}

// By bisection: each bit is kept if the point still lies at or beyond the angle.
Angle angle_of_slope(float sine, float cosine) {
    Angle angle = sine < 0.0F ? HALF_TURN : 0;
    for (Angle bit = QUARTER_TURN; bit >= FINEST_BIT; bit /= 2) {
        const Angle tried = angle + bit;
        angle = sine * angle_cos(tried) >= cosine * angle_sin(tried) ? tried : angle;
    }
    return angle;
}

AimAxes aim_axes(Aim aim) {
    const float yaw_sin = angle_sin(aim.yaw);
    const float yaw_cos = angle_cos(aim.yaw);
    const float pitch_sin = angle_sin(aim.pitch);
    const float pitch_cos = angle_cos(aim.pitch);
    return (AimAxes){
        .forward = vector(yaw_sin * pitch_cos, pitch_sin, -yaw_cos * pitch_cos),
        .right = vector(yaw_cos, 0.0F, yaw_sin),
        .up = vector(-yaw_sin * pitch_sin, pitch_cos, yaw_cos * pitch_sin),
    };
}
