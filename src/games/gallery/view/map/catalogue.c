#include "catalogue.h"

#include "../../rules/files/stage_file.h"
#include "../../rules/files/tuning_file.h"
#include "../../rules/levels/scoring.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>
#include <string.h>

#define GIANT_RADIUS 1.0F

static void add_look(CatalogueEntry *entry, const char *look) {
    for (int32_t i = 0; i < entry->look_count; i++) {
        if (strcmp(entry->looks[i], look) == 0) {
            return;
        }
    }
    text_format(entry->looks[entry->look_count++], NAME_SIZE, "%s", look);
}

// Optional targets are left out, since one of them may be the secret.
static void add_looks(CatalogueEntry *entry, const Stage *stage) {
    const TargetSet *end = stage->sets + stage->set_count;
    const TargetSet *giant = NULL;
    for (const TargetSet *set = stage->sets; set < end; set++) {
        const bool is_larger = set->radius > (giant != NULL ? giant->radius : GIANT_RADIUS);
        giant = is_larger && !set->is_optional && set->effect.kind != EFFECT_PENALTY ? set : giant;
    }
    if (giant != NULL) {
        add_look(entry, giant->look);
    }
    for (const TargetSet *set = stage->sets; set < end && entry->look_count < ENTRY_LOOKS; set++) {
        if (set_is_required(set)) {
            add_look(entry, set->look);
        }
    }
}

static void summarise(CatalogueEntry *entry, const Stage *stage) {
    text_format(entry->name, sizeof entry->name, "%s", stage->name);
    text_format(entry->hint, sizeof entry->hint, "%s", stage->hint);
    text_format(entry->mechanic, sizeof entry->mechanic, "%s", stage->mechanic);
    text_format(entry->clue, sizeof entry->clue, "%s", stage->secret);
    entry->venue = stage->venue;
    entry->seconds = stage->seconds;
    memcpy(entry->medal_points, stage->medal_points, sizeof entry->medal_points);
    add_looks(entry, stage);
}

static const CatalogueEntry *read_once(CatalogueEntry *entry, const char *folder, const char *id) {
    if (entry->seconds == 0) {
        Stage *stage = memory_new(sizeof *stage);
        Error error;
        if (!stage_load_asset(stage, folder, id, &error)) {
            fatal("%s", error.message);
        }
        summarise(entry, stage);
        free(stage);
    }
    return entry;
}

// The assets never change, so one copy serves the pier's pages and every view.
const CatalogueEntry *catalogue_stage(int32_t stage) {
    static CatalogueEntry entries[MIDWAY_STAGES];
    return read_once(&entries[stage], "stages", MIDWAY_STAGE_IDS[stage]);
}

const CatalogueEntry *catalogue_tour_level(int32_t level) {
    static CatalogueEntry entries[TOUR_LEVELS];
    return read_once(&entries[level], "tour", phrase("level-%d", level + 1).text);
}

static void read_ramp(Archive *archive, void *endless) {
    archive_open(archive, "endless");
    endless_sync_ramp(archive, endless);
    archive_close(archive);
}

Medal catalogue_endless_medal(int32_t round) {
    static Endless endless;
    Error error;
    if (endless.last_round == 0 &&
        !archive_read_asset("assets/gallery/tour.json", read_ramp, &endless, &error)) {
        fatal("%s", error.message);
    }
    return scoring_endless_medal(&endless, round);
}

const char *catalogue_venue_name(VenueId venue) {
    static const char *const NAMES[VENUE_COUNT] = {
        TR_NOOP("The Hall"),     TR_NOOP("The Saloon"),  TR_NOOP("The Ghost Train"),
        TR_NOOP("The Open Sea"), TR_NOOP("The Big Top"), TR_NOOP("The Roof")};
    return tr(NAMES[venue]);
}

const char *catalogue_difficulty_name(Difficulty difficulty) {
    return tr(GALLERY_OPTIONS[GALLERY_OPTION_DIFFICULTY].labels[difficulty]);
}
