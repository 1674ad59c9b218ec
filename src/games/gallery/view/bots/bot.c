#include "bot.h"

#include "../../rules/gun/gun.h"
#include "../../rules/levels/goal.h"
#include "../../rules/levels/level.h"
#include "../../rules/levels/player.h"
#include "../../rules/levels/scoring.h"
#include "../../rules/targets/pose.h"
#include "../commands.h"
#include "../party_view.h"
#include "choice.h"
#include "device.h"
#include "hand.h"
#include "walk.h"

#include <stdlib.h>

// A level may win time without end, or wait for a hit that never comes.
#define LONGEST_PLAY_SECONDS (2.0F * MAX_STAGE_SECONDS)
#define LONGEST_WAIT_SECONDS 30.0F
#define OUT_OF_REACH_SECONDS 3.0F
// How long a jet of water keeps one error.
#define JET_SECONDS 0.3F
// A bank shot is aimed as at a target of this radius.
#define BANK_DEGREES 0.7F
// It sets off once it is facing this nearly the right way.
#define WALKING_DEGREES 35.0
#define SWEEP_YAW_SECONDS 3.0
#define SWEEP_PITCH_SECONDS 8.2
#define SWEEP_MARGIN_DEGREES 4.0

const char *const BOT_NAMES[BOT_KIND_COUNT] = {"spray", "novice", "expert"};

static const Skill EXPERT = {
    .reaction_seconds = 0.2F,
    .thought_seconds = 0.35F,
    .longest_tune = 9,
    .shot_gap_seconds = 0.33F,
    .closing_seconds = 0.11F,
    .error_degrees = 0.1F,
    .error_share = 0.2F,
    .lead_share = 1.0F,
    .lead_error = 0.1F,
    .plans = true,
};

static const Skill NOVICE = {
    .reaction_seconds = 0.45F,
    .thought_seconds = 0.8F,
    .longest_tune = 4,
    .shot_gap_seconds = 0.7F,
    .closing_seconds = 0.22F,
    .error_degrees = 0.7F,
    .error_share = 0.42F,
    .lead_share = 0.75F,
    .lead_error = 0.3F,
};

// The middle of where the targets are, and how far they reach to either side of it.
typedef struct Sweep {
    Turn middle;
    Turn reach;
} Sweep;

typedef struct Bot {
    BotKind kind;
    Sight sight;
    Choice choice;
    Walk walk;
    Sweep sweep;
    Hand hand;
    int32_t shaken_tick;
    int32_t next_shot_tick;
    BotDevice device;
    AimControls controls;
    const Camera *view; // NULL unless it is fixed.
} Bot;

static void find_sweep(Bot *bot, Gallery gallery) {
    Turn low = {INFINITY, INFINITY};
    Turn high = {-INFINITY, -INFINITY};
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        if (bot->sight.targets[i].is_in_reach) {
            const vec3s offset = glms_vec3_sub(bot->sight.targets[i].centre, gallery.state->eye);
            const Turn turn = turn_between((Turn){0}, turn_along(offset));
            low = (Turn){fmin(low.yaw, turn.yaw), fmin(low.pitch, turn.pitch)};
            high = (Turn){fmax(high.yaw, turn.yaw), fmax(high.pitch, turn.pitch)};
        }
    }
    if (low.yaw <= high.yaw) {
        bot->sweep = (Sweep){{(low.yaw + high.yaw) / 2.0, (low.pitch + high.pitch) / 2.0},
                             {(high.yaw - low.yaw) / 2.0, (high.pitch - low.pitch) / 2.0}};
    }
}

static Turn rate_towards(const Bot *bot, Turn turn) {
    return hand_reach(&bot->hand, bot->controls.aim, (Bearing){turn, turn, 0.0F}).rate;
}

static Intent spray(const Bot *bot, Gallery gallery) {
    const double seconds = gallery.state->tick * (double)TICK_SECONDS + bot->hand.error.yaw;
    const Sweep *sweep = &bot->sweep;
    const Turn turn = {
        sweep->middle.yaw + (sweep->reach.yaw + 3.0 * SWEEP_MARGIN_DEGREES) *
                                angle_sin(angle_from_turns(seconds / SWEEP_YAW_SECONDS)),
        sweep->middle.pitch + (sweep->reach.pitch + SWEEP_MARGIN_DEGREES) *
                                  angle_sin(angle_from_turns(seconds / SWEEP_PITCH_SECONDS)),
    };
    return (Intent){.rate = rate_towards(bot, turn), .fires = true};
}

static Intent walk_on(const Bot *bot, Gallery gallery) {
    const Turn turn = turn_along(glms_vec3_sub(bot->walk.waypoint, gallery.state->eye));
    return (Intent){.rate = rate_towards(bot, turn),
                    .walks = fabs(turn_between(bot->controls.aim, turn).yaw) < WALKING_DEGREES};
}

static Bearing bearing_of_choice(const Bot *bot, Gallery gallery) {
    const int32_t now = gallery.state->tick;
    const int32_t target = bot->choice.target;
    vec3s offsets[2];
    for (int32_t frame = 0; frame < 2; frame++) {
        const int32_t tick = now + frame * TICKS_PER_FRAME;
        const Shot shot = choice_shot(gallery, bot->choice, tick, bot->hand.lead_share);
        offsets[frame] = glms_vec3_sub(shot.mark, player_eye_at(gallery, tick));
    }
    // What is left of it to aim at.
    const float radius =
        fmaxf(target_disc(gallery, target, now).radius - glms_vec3_norm(bot->choice.offset), 0.0F);
    const float degrees = DEGREES_PER_RADIAN * radius / fmaxf(glms_vec3_norm(offsets[0]), 1.0F);
    return (Bearing){turn_along(offsets[0]), turn_along(offsets[1]),
                     set_has_shield(gallery_set_of(gallery, target)) ? BANK_DEGREES : degrees};
}

// A jet is held on its target. Any other gun is clicked.
static Intent shoot(const Bot *bot, Gallery gallery) {
    const GalleryState *state = gallery.state;
    const GunDef *gun = &gallery_stage(gallery)->gun;
    const Skill *skill = bot->sight.skill;
    const Reach reach = hand_reach(&bot->hand, bot->controls.aim, bearing_of_choice(bot, gallery));
    const bool is_ready =
        gun->splashes || (state->tick >= bot->next_shot_tick && gun_is_ready(gallery));
    const bool is_cool = !skill->plans || gallery_shooter(gallery)->heat + gun->shot_heat < 1.0F;
    return (Intent){.rate = reach.rate,
                    .fires = bot->choice.is_ripe && reach.has_arrived && is_ready && is_cool &&
                             gun_can_fire(gallery) && choice_is_ripe(skill, gallery, bot->choice)};
}

static void glance(Bot *bot, Gallery gallery) {
    sight_glance(&bot->sight, gallery);
    if (bot->kind == BOT_SPRAY && gallery.state->tick % TICKS_PER_SECOND == 0) {
        find_sweep(bot, gallery);
    }
    if (bot->kind == BOT_SPRAY) {
        return;
    }
    bot->choice = choice_make(&bot->sight, gallery, bot->choice.target);
    if (gallery_stage(gallery)->walks) {
        walk_plan(&bot->walk, &bot->sight, gallery, bot->choice.is_ripe);
    }
}

static Intent decide(Bot *bot, Gallery gallery) {
    if (gallery.state->tick % TICKS_PER_GLANCE < TICKS_PER_FRAME) {
        glance(bot, gallery);
    }
    if (bot->kind == BOT_SPRAY) {
        return spray(bot, gallery);
    }
    if (bot->walk.has_waypoint) {
        return walk_on(bot, gallery);
    }
    return bot->choice.target >= 0 ? shoot(bot, gallery) : (Intent){0};
}

static void note_shot(Bot *bot, Gallery gallery) {
    const int32_t now = gallery.state->tick;
    const int32_t target = bot->choice.target;
    sight_note_shot(&bot->sight, gallery, target,
                    choice_shot(gallery, bot->choice, now, 1.0F).arrival_tick);
    bot->choice.is_ripe = sight_wants(&bot->sight, gallery, target);
    bot->next_shot_tick = now + ticks_in(bot->sight.skill->shot_gap_seconds);
    if (now - bot->shaken_tick >= ticks_in(JET_SECONDS)) {
        hand_shake(&bot->hand);
        bot->shaken_tick = now;
    }
}

// One bot for each shooter.
static void take_tick(Bot *bots, Run *run) {
    const Gallery gallery = gallery_of(run);
    const GalleryEvents *events = run->events;
    const int32_t count = gallery.state->shooter_count;
    GalleryCommand command = {0};
    for (int32_t i = 0; i < count; i++) {
        gallery_next_command(&bots[i].controls, gallery_for(gallery, i), bots[i].view, STEP_TICK,
                             &command);
    }
    run_apply(run, &command);
    for (const GalleryEvent *event = events->list;
         event < events->list + events->count && run_stage(run) == RUN_LIVE; event++) {
        for (int32_t i = 0; i < count; i++) {
            sight_follow_event(&bots[i].sight, gallery, event);
        }
        if (event->kind == GALLERY_EVENT_SHOT && bots[event->shooter].choice.target >= 0) {
            note_shot(&bots[event->shooter], gallery);
        }
    }
}

static bool has_patience(Gallery gallery) {
    const bool waits = gallery_stats(gallery)->hits == 0 && !level_clock_is_running(gallery);
    return gallery.state->tick < ticks_in(waits ? LONGEST_WAIT_SECONDS : LONGEST_PLAY_SECONDS);
}

// The hand makes up for the game's slowing of the aim over a target.
static void steer(Bot *bot, Gallery gallery) {
    Intent intent = decide(bot, gallery);
    if (bot->controls.slowed && bot->device.kind != DEVICE_MOUSE) {
        const double kept = 1.0 - bot->controls.held.slow_down;
        intent.rate = (Turn){intent.rate.yaw / kept, intent.rate.pitch / kept};
    }
    const Actions actions = device_operate(&bot->device, intent);
    aim_controls_steer(&bot->controls, &actions, 1.0F);
}

// Returns whether play goes on.
static bool play_frame(Bot *bots, Run *run) {
    for (int32_t i = 0; i < gallery_of(run).state->shooter_count; i++) {
        steer(&bots[i], gallery_for(gallery_of(run), i));
    }
    for (int32_t i = 0; i < TICKS_PER_FRAME; i++) {
        take_tick(bots, run);
        if (run_stage(run) != RUN_LIVE) {
            return false;
        }
    }
    return has_patience(gallery_of(run));
}

static int32_t find_unreached(const Sight *sight, Gallery gallery) {
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        const Sighting *seen = &sight->targets[i];
        if (!seen->was_in_reach && seen->seconds_out_of_reach >= OUT_OF_REACH_SECONDS &&
            goal_requires(gallery, i)) {
            return i;
        }
    }
    return -1;
}

static void begin(Bot *bot, const Run *run, Gallery gallery, BotKind kind, Device device) {
    const Skill *skill = kind == BOT_EXPERT ? &EXPERT : &NOVICE;
    const uint64_t seed =
        ~run->seed - (uint64_t)run->played_ticks - ((uint64_t)gallery.shooter << 32);
    bot->kind = kind;
    bot->sight.skill = skill;
    bot->choice.target = -1;
    bot->hand = (Hand){skill, device, .random = {seed}};
    bot->controls = aim_controls_at(gallery_shooter(gallery)->aim);
    bot->sweep.middle = bot->controls.aim;
    hand_shake(&bot->hand);
    device_open(&bot->device, device);
}

BotResult bot_play_assisted(Run *run, BotKind kind, Device device, Assists assists) {
    const Gallery gallery = gallery_of(run);
    const int32_t level = gallery.state->level;
    const int32_t count = gallery.state->shooter_count;
    const Camera view = party_view_tightest(gallery);
    Bot *bots = memory_new((size_t)count * sizeof *bots);
    for (int32_t i = 0; i < count; i++) {
        begin(&bots[i], run, gallery_for(gallery, i), kind, device);
        bots[i].device.settings.assists = assists;
        bots[i].view = gallery_is_party(gallery) ? &view : NULL;
    }
    while (play_frame(bots, run)) {
    }
    const BotResult result = {
        .score = scoring_level_points(gallery, level),
        .medal = scoring_medal(gallery, level),
        .unreached = gallery.state->level == level ? find_unreached(&bots->sight, gallery) : -1,
    };
    for (int32_t i = 0; i < count; i++) {
        device_close(&bots[i].device);
    }
    free(bots);
    return result;
}

BotResult bot_play(Run *run, BotKind kind, Device device) {
    return bot_play_assisted(run, kind, device, (Assists){0});
}

BotResult bot_stand_idle(Run *run) {
    const Gallery gallery = gallery_of(run);
    const GalleryCommand nothing = {.guns[0].aim = gallery_shooter(gallery)->aim};
    do {
        run_apply(run, &nothing);
    } while (run_stage(run) == RUN_LIVE && has_patience(gallery));
    return (BotResult){scoring_level_points(gallery, 0), scoring_medal(gallery, 0), -1};
}
