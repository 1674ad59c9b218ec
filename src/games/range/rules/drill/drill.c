#include "drill.h"

#define AT(field) offsetof(Drill, field)

enum {
    FOR_ALL = (1 << FAMILY_COUNT) - 1,
    FOR_MOVING = FOR_ALL - (1 << FAMILY_STATIC),
    FOR_SWITCHING = 1 << FAMILY_SWITCHING,
    FOR_SEVERAL = FOR_ALL - (1 << FAMILY_SMOOTH) - (1 << FAMILY_REACTIVE),
};

const char *const FAMILY_IDS[] = {"static", "dynamic", "smooth", "reactive", "switching", NULL};

const char *const FAMILY_NAMES[FAMILY_COUNT] = {
    "Static clicking",   "Dynamic clicking", "Smooth tracking",
    "Reactive tracking", "Target switching",
};

const DrillKey DRILL_KEYS[DRILL_KEY_COUNT] = {
    {"targets", "radius", AT(radius), 0.1F, 6.0F, FOR_ALL, false},
    {"targets", "count", AT(target_count), 1.0F, DRILL_MAX_TARGETS, FOR_SEVERAL, true},
    {"targets", "spacing", AT(spacing), 0.5F, 60.0F, FOR_SEVERAL, false},
    {"targets", "health", AT(health_seconds), 0.05F, DRILL_MAX_SECONDS, FOR_SWITCHING, false},
    {"field", "width", AT(width), 0.0F, DRILL_MAX_WIDTH, FOR_ALL, false},
    {"field", "height", AT(height), 0.0F, DRILL_MAX_HEIGHT, FOR_ALL, false},
    {"motion", "speed", AT(speed), 0.0F, DRILL_MAX_SPEED, FOR_MOVING, false},
    {"motion", "climb", AT(climb), 0.0F, DRILL_MAX_SPEED, FOR_MOVING, false},
    {"motion", "shortest_leg", AT(shortest_leg_seconds), 0.1F, DRILL_MAX_SECONDS, FOR_MOVING,
     false},
    {"motion", "longest_leg", AT(longest_leg_seconds), 0.1F, DRILL_MAX_SECONDS, FOR_MOVING, false},
    {"motion", "turn", AT(turn_seconds), 0.0F, 3.0F, FOR_MOVING, false},
};

int32_t drill_ranks_earned(const Drill *drill, int32_t score) {
    int32_t count = 0;
    while (count < drill->rank_count && score >= drill->ranks[count].score) {
        count++;
    }
    return count;
}

const char *drill_rank_name(const Drill *drill, int32_t score) {
    const int32_t count = drill_ranks_earned(drill, score);
    return count > 0 ? drill->ranks[count - 1].name : "Unranked";
}

static void sync_key(Archive *archive, const DrillKey *key, void *field) {
    if (key->is_int) {
        archive_int(archive, key->name, field, (int32_t)key->min, (int32_t)key->max);
    } else {
        archive_float(archive, key->name, field, key->min, key->max);
    }
}

static void sync_gameplay(Archive *archive, void *context) {
    Drill *drill = context;
    drill->family = (Family)archive_choice(archive, "family", drill->family, FAMILY_IDS);
    for (const DrillKey *key = DRILL_KEYS; key < DRILL_KEYS + DRILL_KEY_COUNT; key++) {
        if (drill_key_applies(key, drill->family)) {
            sync_key(archive, key, drill_key_field(key, drill));
        }
    }
    if (drill_is_tracking(drill)) {
        drill->target_count = 1;
    }
}

uint64_t drill_hash(const Drill *drill) {
    Drill copy = *drill;
    return archive_fingerprint(sync_gameplay, &copy);
}

// A save that is read over another drill must leave nothing of that one behind.
void drill_sync(Archive *archive, const char *name, Drill *drill) {
    if (archive->mode == ARCHIVE_READ) {
        *drill = (Drill){0};
    }
    archive_open(archive, name);
    archive_text(archive, "name", drill->name, sizeof drill->name);
    archive_text(archive, "about", drill->about, sizeof drill->about);
    archive_int(archive, "level", &drill->level, 1, DRILL_LEVELS);
    sync_gameplay(archive, drill);
    archive_open_list(archive, "ranks", &drill->rank_count, 0, DRILL_MAX_RANKS);
    for (Rank *rank = drill->ranks; rank < drill->ranks + drill->rank_count; rank++) {
        archive_open(archive, NULL);
        archive_text(archive, "name", rank->name, sizeof rank->name);
        archive_int(archive, "score", &rank->score, 1, DRILL_MAX_SCORE);
        archive_close(archive);
    }
    archive_close(archive);
    archive_close(archive);
}
