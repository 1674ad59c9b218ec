#include "stage_links.h"

#include "../targets/growth.h"

#include "../effects/effects.h"

#include "boardwalk/base/integer.h"

uint64_t stage_sets_named(const Stage *stage, const char *name) {
    uint64_t sets = 0;
    for (int32_t i = 0; i < stage->set_count; i++) {
        sets |= (uint64_t)text_resembles(stage->sets[i].group.name, name) << i;
    }
    return sets;
}

void stage_link_group(Archive *archive, const Stage *stage, const char *key, Group *group) {
    const bool is_named = group->name[0] != '\0';
    group->sets = is_named ? stage_sets_named(stage, group->name) : 0;
    if (is_named && group->sets == 0) {
        archive_require(archive, false,
                        phrase("%s: no group is called \"%s\"", key, group->name).text);
    }
}

static void number_targets(Archive *archive, Stage *stage) {
    int32_t count = 0;
    stage->rigid_count = 0;
    for (int32_t i = 0; i < stage->set_count; i++) {
        TargetSet *set = &stage->sets[i];
        set->first = count;
        count += set->count;
        stage->rigid_count += set_is_rigid(set) ? set->count : 0;
        for (int32_t target = set->first; target < int_min(count, MAX_TARGETS); target++) {
            stage->set_of_target[target] = (uint8_t)i;
        }
    }
    stage->target_count = int_min(count, MAX_TARGETS);
    archive_require(archive, count <= MAX_TARGETS,
                    phrase("has %d targets, and the limit is %d", count, MAX_TARGETS).text);
    archive_require(
        archive, stage->rigid_count <= MAX_RIGID_TARGETS,
        phrase("has %d rigid targets, and the limit is %d", stage->rigid_count, MAX_RIGID_TARGETS)
            .text);
}

void stage_link(Archive *archive, Stage *stage) {
    number_targets(archive, stage);
    for (int32_t i = 0; i < stage->set_count; i++) {
        TargetSet *set = &stage->sets[i];
        set->group.sets = stage_sets_named(stage, set->group.name);
        stage_link_group(archive, stage, phrase("targets[%d].effect.releases", i).text,
                         &set->effect.releases);
        stage_link_group(archive, stage, phrase("targets[%d].carrier", i).text, &set->carrier);
        archive_require(archive, set->carrier.sets == 0 || group_first(&set->carrier) < i,
                        phrase("targets[%d].carrier must come earlier in the list", i).text);
    }
    for (int32_t i = 0; i < stage->set_count && archive->mode == ARCHIVE_READ && !archive->failed;
         i++) {
        stage->sets[i].largest_radius = growth_limit(stage, &stage->sets[i]);
    }
}

static void check_sets(Archive *archive, const Stage *stage) {
    Group shown = {0};
    Group released = {0};
    for (int32_t i = 0; i < stage->trigger_count; i++) {
        shown.sets |= stage->triggers[i].show.sets;
    }
    for (int32_t i = 0; i < stage->set_count; i++) {
        released.sets |= stage->sets[i].effect.releases.sets;
    }
    for (int32_t i = 0; i < stage->set_count; i++) {
        const TargetSet *set = &stage->sets[i];
        archive_require(archive,
                        !set->timing.waits || group_has(&shown, i) || group_has(&released, i),
                        phrase("targets[%d] waits, and nothing shows or releases it", i).text);
        archive_require(archive, !effect_deals(set) || !group_has(&released, i),
                        phrase("targets[%d] is a puzzle, so it cannot be released", i).text);
        archive_require(archive,
                        !effect_deals(set) || !stage->shuffles || set->effect.kind == EFFECT_ORDER,
                        phrase("targets[%d] is a puzzle, which shuffle would spoil", i).text);
    }
}

static void check_totals(Archive *archive, const Stage *stage) {
    bool has_required = false;
    int32_t shields = 0;
    for (const TargetSet *set = stage->sets; set < stage->sets + stage->set_count; set++) {
        has_required |= set_is_required(set);
        shields += set_has_shield(set) ? set->count : 0;
    }
    archive_require(archive, has_required || stage->goal == GOAL_SCORE,
                    "has no target that must be hit, so its goal must be \"score\"");
    archive_require(archive, shields <= MAX_SHIELDS,
                    phrase("has %d shields, and the limit is %d", shields, MAX_SHIELDS).text);
}

void stage_check(Archive *archive, const Stage *stage) {
    check_sets(archive, stage);
    check_totals(archive, stage);
    archive_require(archive, !stage->shuffles || stage->target_count <= MAX_NUMBER,
                    "shuffle numbers the targets, so there may be only 9");
    archive_require(archive, !stage->has_ride || stage->room.track_length > 0,
                    "ride needs a venue that has a track");
    archive_require(archive, !stage->has_ride || (!stage->walks && !stage->has_start),
                    "ride goes with neither \"walks\" nor \"start\"");
    archive_require(archive, !stage->has_start || block_contains(stage->room.bounds, stage->start),
                    "start is outside the venue");
}
