#include "overtime.h"

#include "goal.h"
#include "scoring.h"
#include "triggers.h"

#include "boardwalk/base/integer.h"

// With nothing to hit for this long, no more is coming.
#define LULL_SECONDS 8.0F

// A last target that cannot be hit must not keep a player from a medal that is won.
#define PATIENCE_SECONDS 30.0F

// A level of the tour is won only by clearing it.
static Medal medal_in_hand(Gallery gallery) {
    const GalleryState *state = gallery.state;
    if (state->mode == MODE_ENDLESS) {
        return scoring_endless_medal(&gallery.content->endless, state->round.number);
    }
    return gallery_is_midway(gallery) ? scoring_medal(gallery, state->level) : MEDAL_NONE;
}

// Endless has no last round, and a stage for the score no last target, so a medal ends those.
bool overtime_would_follow(Gallery gallery) {
    const GalleryState *state = gallery.state;
    if (!state->assists.allows_overtime) {
        return false;
    }
    if (state->mode == MODE_ENDLESS) {
        return medal_in_hand(gallery) != MEDAL_GOLD;
    }
    const bool needs_medal = gallery_is_midway(gallery) && state->mode != MODE_VERSUS;
    return gallery_stage(gallery)->goal == GOAL_CLEAR ||
           (needs_medal && medal_in_hand(gallery) == MEDAL_NONE);
}

static bool has_something_to_hit(Gallery gallery) {
    const Stage *stage = gallery_stage(gallery);
    bool has = triggers_are_pending(gallery);
    for (int32_t i = 0; i < stage->target_count && !has; i++) {
        const Presence presence = gallery.state->targets[i].presence;
        const bool can_appear = gallery_set_of(gallery, i)->timing.within == 0.0F || stage->walks;
        has = goal_requires(gallery, i) &&
              (presence == PRESENCE_HERE || (presence == PRESENCE_DUE && can_appear));
    }
    return has;
}

bool overtime_advance(World world) {
    const Gallery gallery = world_read(world);
    const int32_t now = world.state->tick;
    Overtime *overtime = &world.state->overtime;
    if (!overtime_would_follow(gallery)) {
        return false;
    }
    if (!gallery_is_in_overtime(gallery)) {
        *overtime = (Overtime){now, now};
    }
    overtime->busy_tick = has_something_to_hit(gallery) ? now : overtime->busy_tick;

    const int32_t since_hit = now - int_max(world.state->scored_tick, overtime->start_tick);
    return now - overtime->busy_tick < ticks_in(LULL_SECONDS) &&
           (medal_in_hand(gallery) == MEDAL_NONE || since_hit < ticks_in(PATIENCE_SECONDS));
}
