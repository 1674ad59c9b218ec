#include "catalogue.h"

#include "../../rules/files/stage_file.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>
#include <string.h>

static void add_look(StageSummary *summary, const char *look) {
    for (int32_t i = 0; i < summary->look_count; i++) {
        if (strcmp(summary->looks[i], look) == 0) {
            return;
        }
    }
    text_format(summary->looks[summary->look_count++], NAME_SIZE, "%s", look);
}

static void summarise(StageSummary *summary, const Stage *stage) {
    text_format(summary->name, sizeof summary->name, "%s", stage->name);
    text_format(summary->hint, sizeof summary->hint, "%s", stage->hint);
    text_format(summary->mechanic, sizeof summary->mechanic, "%s", stage->mechanic);
    text_format(summary->clue, sizeof summary->clue, "%s", stage->secret);
    summary->venue = stage->venue;
    summary->seconds = stage->seconds;
    memcpy(summary->medal_points, stage->medal_points, sizeof summary->medal_points);
    for (int32_t i = 0; i < stage->set_count && summary->look_count < SUMMARY_LOOKS; i++) {
        const EffectKind effect = stage->sets[i].effect.kind;
        if (effect != EFFECT_NONE && effect != EFFECT_PENALTY) {
            add_look(summary, stage->sets[i].look);
        }
    }
}

static const StageSummary *read_once(StageSummary *summary, const char *folder, const char *id) {
    if (summary->seconds == 0) {
        Stage *stage = memory_new(sizeof *stage);
        Error error;
        if (!stage_load_asset(stage, folder, id, &error)) {
            fatal("%s", error.message);
        }
        summarise(summary, stage);
        free(stage);
    }
    return summary;
}

// The assets never change, so one copy serves the pier's pages and every view.
const StageSummary *catalogue_stage(int32_t stage) {
    static StageSummary summaries[MIDWAY_STAGES];
    return read_once(&summaries[stage], "stages", MIDWAY_STAGE_IDS[stage]);
}

const StageSummary *catalogue_tour_level(int32_t level) {
    static StageSummary summaries[TOUR_LEVELS];
    return read_once(&summaries[level], "tour", phrase("level-%d", level + 1).text);
}

const char *catalogue_venue_name(VenueId venue) {
    static const char *const NAMES[VENUE_COUNT] = {"The Hall",     "The Saloon",  "The Ghost Train",
                                                   "The Open Sea", "The Big Top", "The Roof"};
    return NAMES[venue];
}
