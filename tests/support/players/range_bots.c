#include "range_bots.h"

#include "gallery_bots.h"

#include "games/range/rules/yaw_pitch.h"

#include "boardwalk/games/range.h"

#include <math.h>
#include <string.h>

#define BEAT_SECONDS ((float)TICKS_PER_BEAT * TICK_SECONDS)
// In each beat, the share of the gap between belief and sight that is closed.
#define PURSUIT_GAIN 0.3F
// And the share of the tremor that is left.
#define TREMOR_MEMORY 0.9F
// A hand that moves this many degrees a second shakes twice as much as one at rest.
#define UNSTEADYING_SPEED 25.0F
#define CONFIDENT_RADII 0.8F

enum {
    // The hand moves sixty times a second, and clicks on every third of those beats: the instants
    // that frames of a sixtieth and of a thousandth of a second have in common.
    TICKS_PER_BEAT = 2,
    BEATS_PER_CLICK = 3,
    REMEMBERED_BEATS = 32,
    NO_TARGET = -1,
};

const Marksman MARKSMAN_PERFECT = {.gain = 1.0};
const Marksman MARKSMAN_NOISY = {.reaction_seconds = 0.2,
                                 .stroke_seconds = 0.18,
                                 .gain = 1.0,
                                 .scatter = 0.09,
                                 .tremor_degrees = 0.45};
const Marksman MARKSMAN_IDLE = {.keeps_still = true, .trigger = TRIGGER_NEVER};
const Marksman MARKSMAN_OVERSHOOTING = {.reaction_seconds = 0.18,
                                        .stroke_seconds = 0.16,
                                        .gain = 1.3,
                                        .scatter = 0.03,
                                        .tremor_degrees = 0.1};
const Marksman MARKSMAN_UNDERSHOOTING = {.reaction_seconds = 0.18,
                                         .stroke_seconds = 0.16,
                                         .gain = 0.7,
                                         .scatter = 0.03,
                                         .tremor_degrees = 0.1};

typedef struct Bot {
    GameRig *rig;
    Marksman hand;
    Random random;
    int32_t beat;
    RangeTarget seen[REMEMBERED_BEATS][DRILL_MAX_TARGETS]; // By beat.

    int32_t target;
    int32_t born_tick;
    vec2s belief; // Where the target is.
    // The stroke runs between these two offsets from there.
    vec2s from;
    vec2s to;
    int32_t stroke_begins;
    int32_t stroke_ends;
    vec2s tremor;
} Bot;

int range_rig_set_up(void **state) {
    game_rig_set_up(state);
    GameRig *rig = *state;
    session_destroy(&rig->session);
    rig->session = session_create(&RANGE_GAME, &rig->settings, QUALITY_LOW);
    return 0;
}

Marksman marksman_of_skill(double skill) {
    return (Marksman){
        .reaction_seconds = 0.28 * pow(0.12 / 0.28, skill),
        .stroke_seconds = 0.28 * pow(0.11 / 0.28, skill),
        .gain = 1.0,
        .scatter = 0.14 * pow(0.05 / 0.14, skill),
        .tremor_degrees = 1.0 * pow(0.25, skill),
    };
}

static const Run *run_of(const Bot *bot) {
    return &bot->rig->session.save.run;
}

static int32_t beats_in(double seconds) {
    return (int32_t)lround(seconds / BEAT_SECONDS);
}

static vec2s noise(Bot *bot, double deviation) {
    const float x = (float)(deviation * bot_normal(&bot->random));
    return point(x, (float)(deviation * bot_normal(&bot->random)));
}

static vec2s aim_of(const Bot *bot) {
    const YawPitch aim = yaw_pitch_of_aim(range_state(run_of(bot))->aim);
    return point(aim.yaw, aim.pitch);
}

static const RangeTarget *as_seen(const Bot *bot, int32_t target) {
    const int32_t then = bot->beat - beats_in(bot->hand.reaction_seconds);
    return &bot->seen[(then > 0 ? then : 0) % REMEMBERED_BEATS][target];
}

static vec2s velocity_of(const RangeTarget *target) {
    return point(target->yaw.velocity, target->pitch.velocity);
}

// Where it would now be, if it had kept going as it was last seen to.
static vec2s expected_place(const Bot *bot, int32_t target) {
    const RangeTarget *seen = as_seen(bot, target);
    return glms_vec2_muladds(velocity_of(seen), (float)bot->hand.reaction_seconds,
                             point(seen->yaw.position, seen->pitch.position));
}

static void begin_stroke(Bot *bot, vec2s from, double gain, double delay_seconds) {
    const float length = glms_vec2_norm(from);
    const double difficulty = log2(2.0 + length / (2.0 * range_drill(run_of(bot))->radius)) / 2.0;
    const double haste = 1.0 + 0.15 * bot_normal(&bot->random);
    bot->from = from;
    bot->to = glms_vec2_muladds(from, (float)(1.0 - gain), noise(bot, bot->hand.scatter * length));
    bot->stroke_begins = bot->beat + beats_in(delay_seconds);
    bot->stroke_ends = bot->stroke_begins + beats_in(bot->hand.stroke_seconds * difficulty * haste);
}

// The nearest that it has had time to see. It had an eye on that one already, so it sets off soon.
static void choose_target(Bot *bot) {
    const RangeState *state = range_state(run_of(bot));
    float least = INFINITY;
    bot->target = NO_TARGET;
    for (int32_t i = 0; i < range_drill(run_of(bot))->target_count; i++) {
        const float distance = glms_vec2_distance(expected_place(bot, i), aim_of(bot));
        if (as_seen(bot, i)->born_tick == state->targets[i].born_tick && distance < least) {
            least = distance;
            bot->target = i;
        }
    }
    if (bot->target != NO_TARGET) {
        bot->born_tick = state->targets[bot->target].born_tick;
        bot->belief = expected_place(bot, bot->target);
        begin_stroke(bot, glms_vec2_sub(glms_vec2_sub(aim_of(bot), bot->tremor), bot->belief),
                     bot->hand.gain, bot->hand.reaction_seconds / 2.0);
    }
}

static void move_hand(Bot *bot) {
    const vec2s velocity = velocity_of(as_seen(bot, bot->target));
    const vec2s carried = glms_vec2_muladds(velocity, BEAT_SECONDS, bot->belief);
    const float pursuit = bot->hand.reaction_seconds > 0.0 ? PURSUIT_GAIN : 1.0F;
    bot->belief = glms_vec2_lerp(carried, expected_place(bot, bot->target), pursuit);
    const float unsteadiness = 1.0F + glms_vec2_norm(velocity) / UNSTEADYING_SPEED;
    const float fresh_share = sqrtf(1.0F - TREMOR_MEMORY * TREMOR_MEMORY);
    bot->tremor =
        glms_vec2_muladds(bot->tremor, TREMOR_MEMORY,
                          noise(bot, bot->hand.tremor_degrees * unsteadiness * fresh_share));
    const float share =
        glm_smoothstep((float)bot->stroke_begins - 1.0F, (float)bot->stroke_ends, (float)bot->beat);
    const vec2s place = glms_vec2_add(bot->belief, glms_vec2_lerp(bot->from, bot->to, share));
    const vec2s turn = glms_vec2_sub(glms_vec2_add(place, bot->tremor), aim_of(bot));
    game_rig_move_mouse(bot->rig, (Turn){turn.x, turn.y});
}

// After a stroke it takes a moment to see where that ended. It feels only half of its tremor.
static void fire_or_correct(Bot *bot) {
    const Drill *drill = range_drill(run_of(bot));
    if (bot->beat < bot->stroke_ends + beats_in(bot->hand.reaction_seconds / 3.0)) {
        return;
    }
    const float error = glms_vec2_norm(glms_vec2_muladds(bot->tremor, 0.5F, bot->to));
    if (error > CONFIDENT_RADII * drill->radius) {
        begin_stroke(bot, bot->to, 1.0, 0.0);
    } else if (drill_is_clicking(drill) && bot->hand.trigger == TRIGGER_AIMED &&
               bot->beat % BEATS_PER_CLICK == 0) {
        game_rig_click(bot->rig);
        begin_stroke(bot, bot->to, 1.0, bot->hand.reaction_seconds / 2.0);
    }
}

static void take_beat(Bot *bot) {
    const RangeState *state = range_state(run_of(bot));
    memcpy(bot->seen[bot->beat % REMEMBERED_BEATS], state->targets, sizeof state->targets);
    if (bot->target == NO_TARGET || state->targets[bot->target].born_tick != bot->born_tick) {
        choose_target(bot);
    }
    if (bot->target != NO_TARGET && !bot->hand.keeps_still) {
        move_hand(bot);
        fire_or_correct(bot);
    }
    if (bot->hand.trigger == TRIGGER_WILD && drill_is_clicking(range_drill(run_of(bot))) &&
        bot->beat % BEATS_PER_CLICK == 0) {
        game_rig_click(bot->rig);
    }
    bot->beat++;
}

int32_t marksman_play(GameRig *rig, Marksman marksman, int32_t frames_per_second) {
    const Run *run = &rig->session.save.run;
    Bot bot = {.rig = rig, .hand = marksman, .random = {~run->seed}, .target = NO_TARGET};
    if (!drill_is_clicking(range_drill(run)) && marksman.trigger != TRIGGER_NEVER) {
        game_rig_send(rig, (Event){.kind = EVENT_MOUSE_BUTTON, .code = MOUSE_LEFT, .down = true});
    }
    const int32_t first_tick = range_state(run)->tick;
    do {
        if (range_state(run)->tick - first_tick >= bot.beat * TICKS_PER_BEAT) {
            take_beat(&bot);
        }
    } while (game_rig_frame(rig, (SECOND + frames_per_second - 1) / frames_per_second));
    return range_score(&range_state(run)->stats, range_drill(run));
}
