#include "fireworks.h"

#include "boardwalk/scene/ease.h"
#include "boardwalk/sim/random.h"

#define EVERY_SECONDS 0.4F
#define RISING_SECONDS 0.6F
#define BURNING_SECONDS 1.8F
#define TRAIL_SECONDS 0.22F
#define FALL 9.0F

enum {
    SPARKS = 36,
};

typedef struct Firework {
    vec2s centre;
    float radius;
    Color color;
    float age_seconds; // Since it burst.
} Firework;

// Every other spark flies less far, which fills the ring.
static vec2s spark_at(const Firework *firework, int32_t spark, float seconds) {
    const float angle = 2 * GLM_PIf * (float)spark / (float)SPARKS + firework->radius;
    const float reach =
        firework->radius * (spark % 2 == 0 ? 1.0F : 0.62F) * ease_out(seconds / BURNING_SECONDS);
    return point(firework->centre.x + reach * cosf(angle),
                 firework->centre.y + reach * sinf(angle) + FALL * seconds * seconds);
}

static void draw_burst(Canvas *canvas, const Firework *firework) {
    const float age = firework->age_seconds;
    const float brightness = 1.0F - ease_in(age / BURNING_SECONDS);
    const float glow = 2.5F * firework->radius;
    canvas_sprite(canvas, SPRITE_SOFT_SPOT,
                  rect_around(firework->centre.x, firework->centre.y, glow, glow),
                  color_fade(firework->color, 0.35F * brightness * ease_out(age / TRAIL_SECONDS)));
    for (int32_t spark = 0; spark < SPARKS; spark++) {
        const vec2s head = spark_at(firework, spark, age);
        canvas_stroke(canvas, spark_at(firework, spark, 0.6F * age), head, 2.0F,
                      color_fade(firework->color, brightness));
        canvas_dot(canvas, head, 2.2F, color_fade(COLOR_CANVAS, brightness));
    }
}

static void draw_rocket(Canvas *canvas, const Firework *firework, float ground) {
    const float share = 1.0F + firework->age_seconds / RISING_SECONDS;
    const float x = firework->centre.x;
    canvas_stroke(canvas, point(x, glm_lerp(ground, firework->centre.y, ease_out(share - 0.2F))),
                  point(x, glm_lerp(ground, firework->centre.y, ease_out(share)) - 1.0F), 2.0F,
                  color_fade(COLOR_BULB, share));
}

int32_t fireworks_count(float seconds) {
    return (int32_t)(fmaxf(seconds - RISING_SECONDS + EVERY_SECONDS, 0.0F) / EVERY_SECONDS);
}

void fireworks_draw(Canvas *canvas, Rect sky, float seconds) {
    const Color colors[] = {COLOR_BULB, COLOR_RGB(0xF58AA8), COLOR_SUCCESS, COLOR_STRIPE,
                            COLOR_RGB(0x8FD4FF)};
    Random random = {14};
    for (size_t i = 0; (float)i * EVERY_SECONDS <= seconds; i++) {
        // They go to the left and the right by turns, and leave the middle to the buildings.
        const float across = (i % 2 == 0 ? 1.0F : -1.0F) * random_between(&random, 0.12F, 0.46F);
        const float down = random_between(&random, 0.16F, 0.5F);
        const Firework firework = {
            .centre = point(middle_of(sky).x + across * sky.width, sky.y + down * sky.height),
            .radius = random_between(&random, 56.0F, 104.0F),
            .color = colors[i % COUNT_OF(colors)],
            .age_seconds = seconds - (float)i * EVERY_SECONDS - RISING_SECONDS,
        };
        if (firework.age_seconds < 0.0F) {
            draw_rocket(canvas, &firework, sky.y + sky.height);
        } else if (firework.age_seconds < BURNING_SECONDS) {
            draw_burst(canvas, &firework);
        }
    }
}
