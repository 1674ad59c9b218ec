#include "triggers.h"

#include "../gun/gun.h"
#include "../targets/pose.h"
#include "../targets/spawn.h"
#include "goal.h"
#include "scoring.h"

#include "boardwalk/base/integer.h"

// The counts of its sets, added up.
static SetState tally(Gallery gallery, const Group *group) {
    SetState sum = {0};
    for (int32_t i = 0; i < gallery_stage(gallery)->set_count; i++) {
        if (group_has(group, i)) {
            sum.hits = int_min(sum.hits + gallery.state->sets[i].hits, MAX_COUNT);
            sum.downs = int_min(sum.downs + gallery.state->sets[i].downs, MAX_COUNT);
            sum.escapes = int_min(sum.escapes + gallery.state->sets[i].escapes, MAX_COUNT);
        }
    }
    return sum;
}

static int32_t count_without_decoys(const Stage *stage, const Group *group) {
    int32_t count = 0;
    for (int32_t i = 0; i < stage->set_count; i++) {
        const TargetSet *set = &stage->sets[i];
        count += group_has(group, i) && set_scores(set) ? set->count - set->decoys : 0;
    }
    return count;
}

static bool is_cleared(Gallery gallery, const Group *group) {
    const Stage *stage = gallery_stage(gallery);
    for (int32_t i = 0; i < stage->target_count; i++) {
        if (group_has(group, stage->set_of_target[i]) && target_remains(gallery, i)) {
            return false;
        }
    }
    return true;
}

static bool is_aimed_at(Gallery gallery, const Group *group) {
    const GalleryState *state = gallery.state;
    const GunTarget aimed =
        gun_find_target(gallery, state->eye, gallery_shooter(gallery)->aim, state->tick);
    return aimed.target >= 0 && aimed.miss <= 0.0F &&
           group_has(group, gallery_stage(gallery)->set_of_target[aimed.target]);
}

static bool holds_for_shooter(Gallery gallery, const Trigger *trigger) {
    const int32_t count = int_max(trigger->count, 1);
    switch (trigger->when) {
    case WHEN_TIME:
        break;
    case WHEN_HIT:
        return tally(gallery, &trigger->group).hits >= count;
    case WHEN_DOWN:
        return tally(gallery, &trigger->group).downs >=
               (trigger->count > 0 ? count
                                   : count_without_decoys(gallery_stage(gallery), &trigger->group));
    case WHEN_CLEARED:
        return is_cleared(gallery, &trigger->group);
    case WHEN_ESCAPED:
        return tally(gallery, &trigger->group).escapes >= count;
    case WHEN_AIMED:
        return is_aimed_at(gallery, &trigger->group);
    case WHEN_STREAK:
        return gallery_shooter(gallery)->streak >= count;
    case WHEN_SCORE:
        return gallery_stats(gallery)->points >= count;
    }
    return true;
}

static bool holds(Gallery gallery, const Trigger *trigger) {
    for (int32_t i = 0; i < gallery.state->shooter_count; i++) {
        if (holds_for_shooter(gallery_for(gallery, i), trigger)) {
            return true;
        }
    }
    return false;
}

static bool has_lapsed(const GalleryState *state, const Trigger *trigger) {
    return (trigger->flawless && state->has_erred) ||
           (trigger->before_seconds > 0.0F && state->tick >= ticks_in(trigger->before_seconds));
}

static void tell(GalleryState *state, const Trigger *trigger, int32_t index) {
    Messages *messages = &state->messages;
    if (trigger->say[0] != '\0') {
        messages->has_said = true;
        messages->trigger = index;
        messages->tick = state->tick;
    }
    messages->lesson = trigger->teach != LESSON_UNCHANGED ? trigger->teach : messages->lesson;
    messages->dark = trigger->dark >= 0.0F ? trigger->dark : messages->dark;
}

// The points go to whoever scored last, and the shots to everyone.
static void reward(World world, const Trigger *trigger) {
    for (int32_t i = 0; i < world.state->shooter_count; i++) {
        scoring_add_ammo(world_for(world, i), i != world.shooter ? trigger->ammo : 0);
    }
    const GalleryEvent bonus = {.kind = GALLERY_EVENT_BONUS,
                                .points = trigger->points,
                                .ticks_gained = ticks_in(trigger->seconds),
                                .ammo_gained = scoring_add_ammo(world, trigger->ammo)};
    scoring_add_points(world, bonus.points);
    scoring_add_ticks(world, bonus.ticks_gained);
    if (bonus.points != 0 || bonus.ticks_gained != 0 || bonus.ammo_gained != 0) {
        world_emit(world, bonus);
    }
    if (trigger->finds_secret && !world_stats(world)->found_secret) {
        world_stats(world)->found_secret = true;
        world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_SECRET});
    }
}

static void act(World world, int32_t index) {
    const Stage *stage = world_stage(world);
    const Trigger *trigger = &stage->triggers[index];
    for (int32_t i = 0; i < stage->set_count; i++) {
        if (group_has(&trigger->show, i)) {
            spawn_start_set(world, i);
        } else if (group_has(&trigger->hide, i)) {
            spawn_hide_set(world, i);
        }
    }
    tell(world.state, trigger, index);
    reward(world_for(world, world.state->scorer), trigger);
    if (trigger->wins && world.state->phase == LEVEL_PLAYING) {
        goal_stop_clock(world, true);
    }
}

// All are judged before any acts, so that several can answer the same moment.
void triggers_advance(World world) {
    const Gallery gallery = world_read(world);
    const Stage *stage = gallery_stage(gallery);
    const int32_t now = gallery.state->tick;
    TriggerState *states = world.state->triggers;
    for (int32_t i = 0; i < stage->trigger_count; i++) {
        const Trigger *trigger = &stage->triggers[i];
        if (states[i].status == TRIGGER_DONE && trigger->repeats &&
            (trigger->when == WHEN_TIME || !holds(gallery, trigger))) {
            states[i].status = TRIGGER_ARMED;
        }
        if (states[i].status == TRIGGER_ARMED && !has_lapsed(gallery.state, trigger) &&
            holds(gallery, trigger)) {
            states[i] = (TriggerState){TRIGGER_DUE, now + ticks_in(trigger->after_seconds)};
        }
    }
    for (int32_t i = 0; i < stage->trigger_count; i++) {
        if (states[i].status == TRIGGER_DUE && now >= states[i].tick) {
            states[i].status = TRIGGER_DONE;
            if (!has_lapsed(gallery.state, &stage->triggers[i])) {
                act(world, i);
            }
        }
    }
}

bool triggers_are_pending(Gallery gallery) {
    const Stage *stage = gallery_stage(gallery);
    for (int32_t i = 0; i < stage->trigger_count; i++) {
        if (gallery.state->triggers[i].status == TRIGGER_DUE &&
            stage->triggers[i].when != WHEN_TIME) {
            return true;
        }
    }
    return false;
}
