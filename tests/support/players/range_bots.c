#include "range_bots.h"

#include "gallery_bots.h"

#include "games/range/rules/fire.h"
#include "games/range/rules/world/targets.h"
#include "games/range/rules/world/walker.h"
#include "games/range/rules/yaw_pitch.h"

#include "boardwalk/games/range.h"

#include <math.h>

#define BEAT_SECONDS ((float)TICKS_PER_BEAT * TICK_SECONDS)
// In each beat, the share of the gap between belief and sight that is closed.
#define PURSUIT_GAIN 0.3F
// And the share of the tremor that is left.
#define TREMOR_MEMORY 0.9F
// A hand that moves this many degrees a second shakes twice as much as one at rest.
#define UNSTEADYING_SPEED 25.0F
#define STEP_SECONDS 0.33
#define LOOK_SECONDS 0.1
#define CONFIDENT_RADII 0.8F
// A sensitivity that is off by a factor of e makes a hand this much worse again.
#define MISMATCH_COST 1.0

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

typedef struct Sighting {
    vec2s place;
    vec2s velocity;
    int32_t born_tick;
    bool is_visible;
} Sighting;

typedef struct Bot {
    GameRig *rig;
    Marksman own_hand;
    Marksman hand; // At the present sensitivity.
    Random random;
    int32_t beat;
    Sighting seen[REMEMBERED_BEATS][DRILL_MAX_TARGETS]; // By beat.

    int32_t target;
    int32_t born_tick;
    vec2s belief; // Where the target is.
    // The stroke runs between these two offsets from there.
    vec2s from;
    vec2s to;
    int32_t stroke_begins;
    int32_t stroke_ends;
    vec2s tremor;
    vec2s pull;       // Against recoil.
    float pull_gain;  // For this spray.
    int32_t key_down; // To the left or the right, as -1 or 1.
    int32_t way;      // In which it is searching, or zero.
    int32_t steps_until;
    int32_t looks_until;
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

// A higher level starts with a better bot, and ends with one.
double marksman_skill_for(int32_t level, int32_t rank) {
    const double lowest = 0.25 * (level - 2);
    const double highest = 0.55 + 0.15 * level;
    return lowest + (highest - lowest) * rank / 5.0;
}

Marksman marksman_steady(void) {
    Marksman steady = MARKSMAN_NOISY;
    steady.scatter = 0.0;
    steady.tremor_degrees = 0.0;
    return steady;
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

static const RangeState *state_of(const Bot *bot) {
    return range_state(run_of(bot));
}

static const Sighting *as_seen(const Bot *bot, int32_t target) {
    const int32_t then = bot->beat - beats_in(bot->hand.reaction_seconds);
    return &bot->seen[(then > 0 ? then : 0) % REMEMBERED_BEATS][target];
}

static void look(Bot *bot) {
    const RangeState *state = state_of(bot);
    for (int32_t i = 0; i < state->drill.target_count; i++) {
        const RangeTarget *target = &state->targets[i];
        bot->seen[bot->beat % REMEMBERED_BEATS][i] =
            (Sighting){point(target->yaw.position, target->pitch.position),
                       point(target->yaw.velocity, target->pitch.velocity), target->born_tick,
                       range_target_is_visible(state, target)};
    }
}

// Where it would now be, if it had kept going as it was last seen to. The bot knows its own steps.
static vec2s expected_place(const Bot *bot, int32_t target) {
    const Sighting *seen = as_seen(bot, target);
    const YawPitch parallax = state_of(bot)->targets[target].parallax;
    return glms_vec2_sub(
        glms_vec2_muladds(seen->velocity, (float)bot->hand.reaction_seconds, seen->place),
        point(parallax.yaw, parallax.pitch));
}

static void begin_stroke(Bot *bot, vec2s from, double gain, double delay_seconds) {
    const float length = glms_vec2_norm(from);
    const double difficulty = log2(2.0 + length / (2.0 * range_radius(state_of(bot)))) / 2.0;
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
        if (as_seen(bot, i)->is_visible &&
            as_seen(bot, i)->born_tick == state->targets[i].born_tick && distance < least) {
            least = distance;
            bot->target = i;
        }
    }
    if (bot->target != NO_TARGET) {
        bot->born_tick = state->targets[bot->target].born_tick;
        bot->belief = expected_place(bot, bot->target);
        begin_stroke(
            bot,
            glms_vec2_sub(glms_vec2_sub(aim_of(bot), glms_vec2_add(bot->tremor, bot->pull)),
                          bot->belief),
            bot->hand.gain, bot->hand.reaction_seconds / 2.0);
        // One that has appeared under its crosshair needs no stroke.
        if (state->drill.life_seconds > 0.0F && least < CONFIDENT_RADII * range_radius(state)) {
            bot->to = bot->from;
            bot->stroke_begins = bot->stroke_ends = bot->beat;
        }
    }
}

// It knows the pattern, and in each spray pulls a little too much or too little.
static void pull_against_recoil(Bot *bot) {
    const RangeState *state = state_of(bot);
    if (state->drill.family != FAMILY_SPRAY || bot->hand.ignores_recoil) {
        return;
    }
    if (state->gun.shots == 0) {
        bot->pull_gain = (float)(1.0 + bot->hand.scatter * bot_normal(&bot->random));
    }
    const YawPitch recoil = fire_recoil(&state->drill.gun, state->gun.shots);
    bot->pull = glms_vec2_scale(point(recoil.yaw, recoil.pitch), -bot->pull_gain);
}

static void move_hand(Bot *bot) {
    const vec2s velocity = as_seen(bot, bot->target)->velocity;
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
    pull_against_recoil(bot);
    const vec2s turn =
        glms_vec2_sub(glms_vec2_add(place, glms_vec2_add(bot->tremor, bot->pull)), aim_of(bot));
    const double factor = finder_factor(&state_of(bot)->finder, state_of(bot)->tick);
    game_rig_move_mouse(bot->rig, (Turn){turn.x / factor, turn.y / factor});
}

// After a stroke it takes a moment to see where that ended. It feels only half of its tremor.
static void fire_or_correct(Bot *bot) {
    const Drill *drill = range_drill(run_of(bot));
    if (bot->beat < bot->stroke_ends + beats_in(bot->hand.reaction_seconds / 3.0)) {
        return;
    }
    const float error = glms_vec2_norm(glms_vec2_muladds(bot->tremor, 0.5F, bot->to));
    if (error > CONFIDENT_RADII * range_radius(state_of(bot))) {
        begin_stroke(bot, bot->to, 1.0, 0.0);
    } else if (drill_is_clicking(drill) && bot->hand.trigger == TRIGGER_AIMED &&
               bot->beat % BEATS_PER_CLICK == 0 &&
               (bot->hand.never_stops || walker_spread(state_of(bot)) == 0.0F)) {
        game_rig_click(bot->rig);
        begin_stroke(bot, bot->to, 1.0, bot->hand.reaction_seconds / 2.0);
    }
}

static void hold_key(Bot *bot, int32_t way) {
    for (int32_t side = -1; side <= 1; side += 2) {
        const Action action = side < 0 ? ACTION_LEFT : ACTION_RIGHT;
        const uint32_t code = bot->rig->settings.bindings[DEVICE_KEYBOARD][action].codes[0];
        if ((bot->key_down == side) != (way == side)) {
            game_rig_send(bot->rig, (Event){.kind = EVENT_KEY, .code = code, .down = way == side});
        }
    }
    bot->key_down = way;
}

// It takes a step towards the middle of the pen, counter-strafes, and looks. Where there are no
// screens, it keeps going until it sees the figure.
static void walk(Bot *bot) {
    const RangeState *state = state_of(bot);
    const Walker *walker = &state->walker;
    const bool sees = bot->target != NO_TARGET && !bot->hand.never_stops;
    const bool looks_first = state->drill.screen_count > 0 && !bot->hand.never_stops;
    const bool is_at_edge = (float)bot->way * walker->position.x >= walker_reach(&state->drill).x;
    if (sees) {
        bot->way = 0;
    } else if (bot->way == 0 || (looks_first ? bot->beat >= bot->looks_until : is_at_edge)) {
        const int32_t inward = walker->position.x > 0.0F ? -1 : 1;
        bot->way = bot->way == 0 || is_at_edge ? inward : bot->way;
        bot->steps_until = bot->beat + beats_in(STEP_SECONDS);
        bot->looks_until = bot->steps_until + beats_in(bot->hand.reaction_seconds + LOOK_SECONDS);
    }
    const bool steps = bot->way != 0 && (bot->beat < bot->steps_until || !looks_first);
    const int32_t against = walker->velocity.x > 0.0F ? -1 : 1;
    const int32_t braking = walker_spread(state) > 0.0F ? against : 0;
    hold_key(bot, steps ? bot->way : braking);
}

static void suit_hand(Bot *bot) {
    const double factor = finder_factor(&state_of(bot)->finder, state_of(bot)->tick);
    const double off =
        bot->own_hand.best_factor > 0.0 ? log(factor / bot->own_hand.best_factor) : 0.0;
    const double cost = 1.0 + MISMATCH_COST * off * off;
    bot->hand = bot->own_hand;
    bot->hand.stroke_seconds *= cost;
    bot->hand.scatter *= cost;
    bot->hand.tremor_degrees *= cost;
}

static void take_beat(Bot *bot) {
    const RangeState *state = state_of(bot);
    suit_hand(bot);
    look(bot);
    if (bot->target == NO_TARGET || state->targets[bot->target].born_tick != bot->born_tick ||
        !as_seen(bot, bot->target)->is_visible) {
        choose_target(bot);
    }
    if (drill_walks(&state->drill) && !bot->hand.keeps_still) {
        walk(bot);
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
    Bot bot = {.rig = rig, .own_hand = marksman, .random = {~run->seed}, .target = NO_TARGET};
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

ScoreSpread marksman_measure(GameRig *rig, int32_t mode, Marksman marksman, int32_t seeds) {
    double sum = 0.0;
    double squares = 0.0;
    for (int32_t seed = 1; seed <= seeds; seed++) {
        game_rig_new_mode(rig, (uint64_t)seed, mode);
        const double score = marksman_play(rig, marksman, 60);
        sum += score;
        squares += score * score;
    }
    const double mean = sum / seeds;
    return (ScoreSpread){mean, sqrt((squares - sum * mean) / (seeds - 1)) / mean};
}
