#include "boardwalk/games/gallery.h"
#include "boardwalk/games/stage_checker.h"

#include "../../rules/targets/pose.h"
#include "../map/catalogue.h"
#include "bot.h"

_Static_assert((int)STAGE_BOTS == (int)BOT_KIND_COUNT, "each bot has a score");

static StageSummary describe(int32_t index) {
    const CatalogueEntry *stage = catalogue_stage(index);
    return (StageSummary){
        .id = MIDWAY_STAGE_IDS[index],
        .name = stage->name,
        .venue = VENUE_IDS[stage->venue],
        .mechanic = stage->mechanic,
        .medals = &stage->medal_points[MEDAL_BRONZE],
    };
}

// A player who rides or walks may simply not have come to a target, and one who plays for the score
// need not hit them all.
static bool is_playable(Gallery gallery, BotResult expert, Error *reason) {
    const Stage *stage = gallery_stage(gallery);
    const bool needs_all = stage->goal == GOAL_CLEAR && !stage->walks && !stage->has_ride;
    if (expert.unreached >= 0 && (needs_all || expert.medal == MEDAL_NONE)) {
        const vec3s place = target_centre(gallery, expert.unreached, gallery.state->tick);
        return error_set(reason,
                         "A target of targets[%d], at [%.1f, %.1f, %.1f], could never be reached: "
                         "it is behind something, outside the venue, or too far for the gun.",
                         stage->set_of_target[expert.unreached], place.x, place.y, place.z);
    }
    return expert.medal != MEDAL_NONE ||
           error_set(reason, "The expert won no medal: it scored %d, and bronze takes %d.",
                     expert.score, stage->medal_points[MEDAL_BRONZE]);
}

// Of a level that is played for medals by the score, as the tour's are not.
static bool wins_itself(Run *run) {
    run_rewind(run);
    return gallery_is_midway(gallery_of(run)) && bot_stand_idle(run).medal != MEDAL_NONE;
}

static bool check(Run *run, StageVerdict *verdict, Error *error) {
    if (run->mode != MODE_MIDWAY && run->mode < MODE_SINGLE) {
        return error_set(error, "%s is a mode, and not one stage", run->rules->mode_ids[run->mode]);
    }
    BotResult result = {0};
    for (BotKind kind = BOT_SPRAY; kind <= BOT_EXPERT; kind++) {
        run_rewind(run);
        result = bot_play(run, kind, DEVICE_MOUSE);
        verdict->scores[kind] = result.score;
    }
    verdict->is_playable = is_playable(gallery_of(run), result, &verdict->reason);
    if (verdict->is_playable && wins_itself(run)) {
        verdict->is_playable = error_set(
            &verdict->reason, "A medal is won without a shot. Does a stack lack its table?");
    }
    return true;
}

const StageChecker GALLERY_CHECKER = {
    .game = &GALLERY_GAME,
    .mode = MODE_MIDWAY,
    .stage_option = GALLERY_OPTION_STAGE,
    .difficulty_option = GALLERY_OPTION_DIFFICULTY,
    .stage_count = MIDWAY_STAGES,
    .bot_names = BOT_NAMES,
    .describe = describe,
    .check = check,
};
