// A drill in a save, and its hash.

#include "keys.h"

// Every optional key came with version 2.
static void sync_key(Archive *archive, const DrillKey *key, Drill *drill) {
    float value = drill_key_get(key, drill);
    int32_t whole = (int32_t)value;
    if (key->is_optional && !(archive_has_field(archive, 2, value == key->usual) &&
                              archive_has(archive, key->name, value == key->usual))) {
        value = archive->mode == ARCHIVE_READ ? key->usual : value;
    } else if (key->type == KEY_TYPE_INT) {
        archive_int(archive, key->name, &whole, (int32_t)key->min, (int32_t)key->max);
        value = (float)whole;
    } else if (archive->mode == ARCHIVE_HASH) {
        // A variant may go past what a file can say.
        archive_float(archive, key->name, &value, -INFINITY, INFINITY);
    } else {
        archive_float(archive, key->name, &value, key->min, key->max);
    }
    drill_key_set(key, drill, value);
}

static void sync_gameplay(Archive *archive, void *context) {
    Drill *drill = context;
    drill->family = (Family)archive_choice(archive, "family", drill->family, FAMILY_IDS);
    for (const DrillKey *key = DRILL_KEYS; key < DRILL_KEYS + DRILL_KEY_COUNT; key++) {
        if (drill_key_applies(key, drill)) {
            sync_key(archive, key, drill);
        }
    }
    drill_clear_unused(drill);
}

uint64_t drill_hash(const Drill *drill) {
    Drill copy = *drill;
    return archive_fingerprint(sync_gameplay, &copy);
}

static void sync_ranks(Archive *archive, Drill *drill) {
    archive_open_list(archive, "ranks", &drill->rank_count, 0, DRILL_MAX_RANKS);
    for (Rank *rank = drill->ranks; rank < drill->ranks + drill->rank_count; rank++) {
        archive_open(archive, NULL);
        archive_text(archive, "name", rank->name, sizeof rank->name);
        archive_int(archive, "score", &rank->score, 1, DRILL_MAX_SCORE);
        archive_close(archive);
    }
    archive_close(archive);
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
    if (ARCHIVE_SINCE(archive, 2, drill->skill, drill_usual_skill(drill->family))) {
        drill->skill = (Skill)archive_choice(archive, "skill", drill->skill, SKILL_IDS);
    }
    sync_ranks(archive, drill);
    archive_require(archive, drill_find_fault(drill).key == NULL,
                    "has keys that do not go together");
    archive_close(archive);
}
