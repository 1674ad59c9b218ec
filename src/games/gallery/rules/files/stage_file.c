#include "stage_file.h"

#include "set_file.h"
#include "stage_links.h"

#include <string.h>

#define USUAL_PITCH_DEGREES 6.0F

enum {
    USUAL_SECONDS = 30,
    USUAL_PENALTY = 100,
};

const char *const LESSON_IDS[] = {"unchanged", "nothing", "aim", "fire", "walk", NULL};

static void limit_length(Archive *archive, const char *key, const char *text, int32_t most) {
    archive_require(archive, text_length(text) <= (size_t)most,
                    phrase("has a \"%s\" of more than %d characters", key, most).text);
}

static void sync_prop(Archive *archive, PropDef *prop) {
    static const char *const KINDS[] = {"shelf",  "table", "wall",   "waves", "glass",
                                        "barrel", "post",  "pillar", NULL};
    archive_open(archive, NULL);
    prop->kind = (PropKind)archive_choice(archive, "kind", prop->kind, KINDS);
    if (prop->kind == PROP_KIND_BARREL) {
        archive_vector(archive, "top", &prop->to, POSITION_LIMIT);
    } else if (prop_is_block(prop)) {
        block_sync(archive, &prop->block);
    } else {
        archive_vector(archive, "from", &prop->from, POSITION_LIMIT);
        archive_vector(archive, "to", &prop->to, POSITION_LIMIT);
    }
    if (prop->kind == PROP_KIND_PILLAR) {
        archive_float(archive, "radius", &prop->radius, 0.1F, 2.0F);
        archive_optional_float(archive, "start", &prop->start_seconds, 0.0F, 0.0F,
                               MAX_STAGE_SECONDS);
        archive_float(archive, "seconds", &prop->travel_seconds, 2.0F, MAX_STAGE_SECONDS);
    }
    archive_close_strictly(archive);
}

static void sync_group(Archive *archive, const Stage *stage, const char *key, Group *group) {
    archive_optional_text(archive, key, group->name, sizeof group->name);
    stage_link_group(archive, stage, key, group);
}

static bool can_meet(const TargetSet *set, const Trigger *trigger) {
    if (trigger->when == WHEN_HIT) {
        return set->effect.kind != EFFECT_NONE;
    }
    // An obstacle can be crushed or can leave, but none has to.
    if (trigger->when == WHEN_ESCAPED || (trigger->when == WHEN_DOWN && trigger->count > 0)) {
        return set->effect.kind != EFFECT_PENALTY;
    }
    return trigger->when == WHEN_AIMED || set_scores(set);
}

static bool can_hold(const Stage *stage, const Trigger *trigger) {
    bool can = trigger->group.sets == 0;
    for (int32_t i = 0; i < stage->set_count; i++) {
        can |= group_has(&trigger->group, i) && can_meet(&stage->sets[i], trigger);
    }
    return can;
}

static void sync_condition(Archive *archive, const Stage *stage, Trigger *trigger) {
    static const char *const CONDITIONS[] = {"time",  "hit",    "down",  "cleared", "escaped",
                                             "aimed", "streak", "score", NULL};
    trigger->when =
        (Condition)archive_optional_choice(archive, "when", trigger->when, WHEN_TIME, CONDITIONS);
    sync_group(archive, stage, "group", &trigger->group);
    const bool needs_group = trigger->when >= WHEN_HIT && trigger->when <= WHEN_AIMED;
    archive_require(archive, needs_group == (trigger->group.sets != 0),
                    needs_group ? "needs a \"group\""
                                : "has a \"group\" that its \"when\" ignores");
    archive_optional_int(archive, "count", &trigger->count, 0, 1, MAX_MEDAL_POINTS);
    const bool counts =
        trigger->when != WHEN_TIME && trigger->when != WHEN_CLEARED && trigger->when != WHEN_AIMED;
    archive_require(archive, counts || trigger->count == 0,
                    "has a \"count\" that its \"when\" ignores");
    archive_require(archive, can_hold(stage, trigger), "needs a \"group\" of targets that score");
    archive_optional_float(archive, "before", &trigger->before_seconds, 0.0F, 0.0F,
                           MAX_STAGE_SECONDS);
    archive_optional_bool(archive, "flawless", &trigger->flawless);
    archive_optional_float(archive, "after", &trigger->after_seconds, 0.0F, 0.0F,
                           MAX_STAGE_SECONDS);
    archive_optional_bool(archive, "repeats", &trigger->repeats);
}

static void sync_trigger(Archive *archive, const Stage *stage, Trigger *trigger) {
    archive_open(archive, NULL);
    sync_condition(archive, stage, trigger);
    sync_group(archive, stage, "show", &trigger->show);
    sync_group(archive, stage, "hide", &trigger->hide);
    archive_optional_text(archive, "say", trigger->say, sizeof trigger->say);
    limit_length(archive, "say", trigger->say, SAYING_LENGTH);
    trigger->teach = (Lesson)archive_optional_choice(archive, "teach", trigger->teach,
                                                     LESSON_UNCHANGED, LESSON_IDS);
    archive_optional_int(archive, "points", &trigger->points, 0, 0, MAX_TARGET_POINTS);
    archive_optional_float(archive, "seconds", &trigger->seconds, 0.0F, 0.0F, 60.0F);
    archive_optional_int(archive, "ammo", &trigger->ammo, 0, 0, MAX_AMMO);
    archive_optional_float(archive, "dark", &trigger->dark, -1.0F, 0.0F, 1.0F);
    archive_optional_bool(archive, "secret", &trigger->finds_secret);
    archive_optional_bool(archive, "win", &trigger->wins);
    archive_close_strictly(archive);
}

static void sync_goal(Archive *archive, Stage *stage) {
    static const char *const GOALS[] = {"clear", "score", NULL};
    stage->goal = (Goal)archive_optional_choice(archive, "goal", stage->goal, GOAL_CLEAR, GOALS);
    archive_optional_int(archive, "seconds", &stage->seconds, USUAL_SECONDS, 1,
                         (int32_t)MAX_STAGE_SECONDS);
    archive_optional_bool(archive, "clock_waits_for_hit", &stage->clock_waits_for_hit);
    int32_t count = MEDAL_COUNT - 1;
    archive_open_list(archive, "medals", &count, count, count);
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        archive_int(archive, NULL, &stage->medal_points[medal], stage->medal_points[medal - 1],
                    MAX_MEDAL_POINTS);
    }
    archive_close(archive);
    archive_optional_int(archive, "ammo", &stage->ammo, 0, 1, MAX_AMMO);
    archive_optional_int(archive, "lives", &stage->lives, 0, 1, MAX_LIVES);
    cost_sync(archive, "penalty", &stage->penalty, USUAL_PENALTY);
}

static void sync_player(Archive *archive, Stage *stage) {
    stage->gun_id =
        (GunId)archive_optional_choice(archive, "gun", stage->gun_id, GUN_CORK, GUN_IDS);
    if (archive_is_given(archive, "start", &stage->has_start)) {
        archive_vector(archive, "start", &stage->start, POSITION_LIMIT);
    }
    archive_optional_float(archive, "pitch_degrees", &stage->pitch_degrees, USUAL_PITCH_DEGREES,
                           -60.0F, 60.0F);
    archive_optional_bool(archive, "walks", &stage->walks);
    if (archive_is_given(archive, "ride", &stage->has_ride)) {
        archive_open(archive, "ride");
        archive_float(archive, "from_z", &stage->ride_from_z, -POSITION_LIMIT, POSITION_LIMIT);
        archive_float(archive, "to_z", &stage->ride_to_z, -POSITION_LIMIT, POSITION_LIMIT);
        archive_close_strictly(archive);
    }
}

void stage_sync_play(Archive *archive, void *context) {
    Stage *stage = context;
    stage->venue =
        (VenueId)archive_optional_choice(archive, "venue", stage->venue, VENUE_HALL, VENUE_IDS);
    sync_goal(archive, stage);
    sync_player(archive, stage);
    archive_optional_bool(archive, "shuffle", &stage->shuffles);
    archive_optional_float(archive, "dark", &stage->dark, 0.0F, 0.0F, 1.0F);
    archive_open_list(archive, "targets", &stage->set_count, 1, MAX_SETS);
    for (int32_t i = 0; i < stage->set_count; i++) {
        target_set_sync(archive, &stage->sets[i]);
    }
    archive_close(archive);
    stage_link(archive, stage);
    if (archive_open_optional_list(archive, "props", &stage->prop_count, MAX_PROPS)) {
        for (int32_t i = 0; i < stage->prop_count; i++) {
            sync_prop(archive, &stage->props[i]);
        }
        archive_close(archive);
    }
    if (archive_open_optional_list(archive, "triggers", &stage->trigger_count, MAX_TRIGGERS)) {
        for (int32_t i = 0; i < stage->trigger_count; i++) {
            sync_trigger(archive, stage, &stage->triggers[i]);
        }
        archive_close(archive);
    }
}

static void sync_words(Archive *archive, Stage *stage) {
    archive_text(archive, "name", stage->name, sizeof stage->name);
    archive_optional_text(archive, "hint", stage->hint, sizeof stage->hint);
    archive_optional_text(archive, "mechanic", stage->mechanic, sizeof stage->mechanic);
    archive_optional_text(archive, "secret", stage->secret, sizeof stage->secret);
    limit_length(archive, "name", stage->name, STAGE_NAME_LENGTH);
    limit_length(archive, "hint", stage->hint, HINT_LENGTH);
    limit_length(archive, "secret", stage->secret, CLUE_LENGTH);
}

void stage_sync(Archive *archive, const char *name, Stage *stage) {
    archive_open(archive, name);
    archive_text(archive, "id", stage->id, sizeof stage->id);
    sync_words(archive, stage);
    stage_sync_play(archive, stage);
    gun_def_sync(archive, "gun_def", &stage->gun);
    archive_open(archive, "room");
    room_sync(archive, &stage->room);
    archive_close(archive);
    stage_check(archive, stage);
    archive_close(archive);
}

typedef struct LookCheck {
    const Stage *stage;
    Archive *stage_file;
} LookCheck;

static void check_looks(Archive *looks, void *context) {
    const LookCheck *check = context;
    for (int32_t i = 0; i < check->stage->set_count; i++) {
        const TargetSet *set = &check->stage->sets[i];
        const bool has_look = archive_has(looks, set->look, false);
        archive_require(check->stage_file, has_look && archive_has(looks, set->decoy_look, false),
                        phrase("targets[%d]: there is no look called \"%s\"", i,
                               has_look ? set->decoy_look : set->look)
                            .text);
    }
}

static void read_stage(Archive *archive, void *context) {
    Stage *stage = context;
    char schema[256] = "";
    archive_optional_text(archive, "$schema", schema, sizeof schema);
    sync_words(archive, stage);
    stage_sync_play(archive, stage);
    archive_refuse_other_keys(archive);
    archive->failed = archive->failed || !room_load(&stage->room, stage->venue, archive->error) ||
                      !gun_def_load(&stage->gun, stage->gun_id, archive->error) ||
                      !archive_read_asset("assets/gallery/looks.json", check_looks,
                                          &(LookCheck){stage, archive}, archive->error) ||
                      archive->failed;
    stage_check(archive, stage);
}

static void name_after_file(Stage *stage, const char *path) {
    const char *name = path;
    for (const char *at = path; *at != '\0'; at++) {
        name = *at == '/' || *at == '\\' ? at + 1 : name;
    }
    const char *dot = strrchr(name, '.');
    const size_t length = dot != NULL ? (size_t)(dot - name) : strlen(name);
    text_format(stage->id, sizeof stage->id, "%s", phrase_clipped(name, length).text);
    text_make_valid(stage->id);
}

bool stage_load(Stage *stage, const Source *source, Error *error) {
    name_after_file(stage, source->path);
    Bytes file = {0};
    bool loaded = source->read(source->context, source->path, &file, error);
    if (loaded) {
        loaded =
            file.size <= STAGE_MAX_FILE_BYTES
                ? archive_read_text((const char *)file.data, file.size, read_stage, stage, error)
                : error_set(error, "a stage may be at most %d KB", STAGE_MAX_FILE_BYTES >> 10);
        loaded = loaded || error_prefix(error, source->path);
    }
    bytes_free(&file);
    return loaded;
}

bool stage_load_asset(Stage *stage, const char *folder, const char *id, Error *error) {
    const Phrase path = phrase("assets/gallery/%s/%s.json", folder, id);
    const Source source = source_of_asset(path.text);
    return stage_load(stage, &source, error);
}
