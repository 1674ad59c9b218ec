#include "set_file.h"

#include "../effects/effects.h"
#include "../motions/motions.h"

#include "boardwalk/base/integer.h"

#include <ctype.h>

#define USUAL_RADIUS 0.4F
#define LEAST_SIZE 0.05F
#define MAX_SIZE 8.0F
#define USUAL_DECOY "bomb"

enum {
    MAX_PYRAMID = 11,
};

static const char *const SHAPES[] = {"disc", "sphere", "peg", "cylinder", "box", NULL};
static const char *const USUAL_LOOKS[] = {"bullseye", "balloon", "peg", "can", "crate"};
static const char *const SUPPORTS[] = {"none", "post", "cord", "spoke", "stick", NULL};
static const char *const SHUT_KINDS[] = {"blocks", "vanishes", "penalty", NULL};

void cost_sync(Archive *archive, const char *name, Cost *cost, int32_t usual_points) {
    archive_open_optional(archive, name);
    archive_optional_int(archive, "points", &cost->points, usual_points, 0, MAX_TARGET_POINTS);
    archive_optional_float(archive, "seconds", &cost->seconds, 0.0F, 0.0F, 60.0F);
    archive_optional_int(archive, "lives", &cost->lives, 0, 0, MAX_LIVES);
    archive_close_optional(archive);
}

static void sync_look(Archive *archive, const char *name, char look[NAME_SIZE], const char *usual) {
    if (archive_has(archive, name, text_matches(look, usual))) {
        archive_text(archive, name, look, NAME_SIZE);
        text_format(look, NAME_SIZE, "%s", phrase_trimmed(look, TEXT_BLANKS).text);
        // Every look's name is in lower case, whatever a file has.
        for (char *letter = look; *letter != '\0'; letter++) {
            *letter = (char)tolower((unsigned char)*letter);
        }
    } else {
        text_format(look, NAME_SIZE, "%s", usual);
    }
}

static void sync_seconds(Archive *archive, const char *name, float *seconds) {
    archive_optional_float(archive, name, seconds, 0.0F, 0.0F, MAX_STAGE_SECONDS);
}

static void sync_size(Archive *archive, TargetSet *set) {
    if (set->shape < SHAPE_CYLINDER) {
        archive_optional_float(archive, "radius", &set->radius, USUAL_RADIUS, LEAST_SIZE, MAX_SIZE);
        return;
    }
    archive_vector(archive, "size", &set->size, MAX_SIZE);
    archive_require(archive, glms_vec3_min(set->size) >= LEAST_SIZE,
                    "has a size of less than 0.05 on some axis");
    archive_require(archive, set->shape != SHAPE_CYLINDER || set->size.x == set->size.z,
                    "is a cylinder, so its size must be as deep as it is wide");
    set->radius = fminf(set->size.x, set->size.y) / 2.0F;
}

static void sync_shield(Archive *archive, Shield *shield) {
    archive_open_optional(archive, "shield");
    archive_optional_vector(archive, "at", &shield->centre, POSITION_LIMIT);
    archive_optional_float(archive, "radius", &shield->radius, 0.0F, 0.15F, MAX_SIZE);
    archive_optional_float(archive, "facing_degrees", &shield->facing_degrees, 0.0F, -90.0F, 90.0F);
    archive_require(archive, shield->radius > 0.0F || glms_vec3_eq(shield->centre, 0.0F),
                    "needs a \"radius\"");
    archive_close_optional(archive);
}

static void sync_shape(Archive *archive, TargetSet *set) {
    set->shape = (Shape)archive_optional_choice(archive, "shape", set->shape, SHAPE_DISC, SHAPES);
    sync_look(archive, "look", set->look, USUAL_LOOKS[set->shape]);
    sync_size(archive, set);
    if (archive_is_given(archive, "facing_degrees", &set->has_facing)) {
        archive_float(archive, "facing_degrees", &set->facing_degrees, -180.0F, 180.0F);
    }
    set->support =
        (Support)archive_optional_choice(archive, "support", set->support, SUPPORT_NONE, SUPPORTS);
    sync_shield(archive, &set->shield);
}

static void sync_formation(Archive *archive, TargetSet *set) {
    Formation *formation = &set->formation;
    archive_optional_vector(archive, "at", &formation->at, POSITION_LIMIT);
    archive_optional_vector(archive, "step", &formation->step, POSITION_LIMIT);
    archive_optional_int(archive, "columns", &formation->columns, 0, 1, MAX_TARGETS);
    archive_optional_vector(archive, "row_step", &formation->row_step, POSITION_LIMIT);
    archive_optional_int(archive, "pyramid", &formation->pyramid, 0, 1, MAX_PYRAMID);
    if (archive_open_optional_list(archive, "places", &formation->place_count, MAX_PLACES)) {
        for (int32_t i = 0; i < formation->place_count; i++) {
            archive_vector(archive, NULL, &formation->places[i], POSITION_LIMIT);
        }
        archive_close(archive);
    }
    archive_optional_bool(archive, "shuffle", &formation->shuffles);
    archive_optional_vector(archive, "scatter", &formation->scatter, POSITION_LIMIT);
    archive_optional_bool(archive, "either_side", &formation->either_side);
    const int32_t stacked = formation->pyramid * (formation->pyramid + 1) / 2;
    archive_optional_int(archive, "count", &set->count,
                         stacked > 0 ? stacked : int_max(formation->place_count, 1), 1,
                         stacked > 0 ? stacked : MAX_TARGETS);
    archive_require(archive, !formation->shuffles || formation->place_count > 0,
                    "has no \"places\" to shuffle");
}

static void sync_timing(Archive *archive, Timing *timing) {
    archive_optional_bool(archive, "waits", &timing->waits);
    sync_seconds(archive, "start", &timing->start);
    sync_seconds(archive, "every", &timing->every);
    archive_optional_float(archive, "within", &timing->within, 0.0F, 0.0F, POSITION_LIMIT);
    sync_seconds(archive, "stay", &timing->stay);
    sync_seconds(archive, "again", &timing->again);
    sync_seconds(archive, "rearm", &timing->rearm);
    archive_optional_bool(archive, "random_phase", &timing->random_phase);
}

static void sync_movement(Archive *archive, TargetSet *set) {
    motion_sync(archive, &set->motion, set->shape >= SHAPE_CYLINDER ? MOTION_RIGID : MOTION_STILL);
    archive_optional_vector(archive, "sway", &set->sway, MAX_SIZE);
    archive_optional_float(archive, "sway_seconds", &set->sway_seconds, 3.0F, 0.2F, 60.0F);
    archive_optional_text(archive, "carrier", set->carrier.name, NAME_SIZE);
    archive_optional_bool(archive, "rides", &set->rides);
    const bool is_free = glms_vec3_eq(set->sway, 0.0F) && set->carrier.name[0] == '\0' &&
                         !set->rides && !set->formation.either_side && set->timing.rearm == 0.0F;
    archive_require(archive, set->shape < SHAPE_CYLINDER || set_is_rigid(set),
                    "is a cylinder or a box, so its motion must be \"rigid\"");
    archive_require(
        archive, !set_is_rigid(set) || set->shape >= SHAPE_CYLINDER || set->shape == SHAPE_SPHERE,
        "is rigid, so its shape must be a sphere, a cylinder or a box");
    archive_require(archive, !set_is_rigid(set) || is_free,
                    "is rigid, so it takes no sway, carrier, rides, either_side or rearm");
}

static void sync_cycle(Archive *archive, Cycle *cycle) {
    archive_open_optional(archive, "cycle");
    sync_seconds(archive, "shut", &cycle->shut_seconds);
    sync_seconds(archive, "open", &cycle->open_seconds);
    cycle->shut_kind = (ShutKind)archive_optional_choice(archive, "when_shut", cycle->shut_kind,
                                                         SHUT_BLOCKS, SHUT_KINDS);
    archive_optional_bool(archive, "once", &cycle->once);
    archive_require(archive, (cycle->shut_seconds > 0.0F) == (cycle->open_seconds > 0.0F),
                    "needs both \"shut\" and \"open\"");
    archive_close_optional(archive);
}

// Keys that would otherwise do nothing.
static void check_combinations(Archive *archive, const TargetSet *set) {
    const bool is_carried = set->carrier.name[0] != '\0';
    archive_require(archive, !is_carried || !set->rides, "has a carrier, so it takes no rides");
    archive_require(archive, set->timing.within == 0.0F || !(is_carried || set->rides),
                    "is carried or rides, so it takes no within");
    archive_require(archive, !set_is_rigid(set) || set->cycle.shut_kind != SHUT_VANISHES,
                    "is rigid, so it cannot vanish");
    archive_require(archive,
                    set->effect.shrink == 0.0F || !(set_is_rigid(set) || set_has_shield(set)),
                    "is rigid or has a shield, so it cannot shrink");
}

void target_set_sync(Archive *archive, TargetSet *set) {
    archive_open(archive, NULL);
    archive_optional_text(archive, "group", set->group.name, NAME_SIZE);
    sync_shape(archive, set);
    sync_formation(archive, set);
    sync_timing(archive, &set->timing);
    sync_movement(archive, set);
    archive_optional_int(archive, "decoys", &set->decoys, 0, 0, set->count);
    sync_look(archive, "decoy_look", set->decoy_look, USUAL_DECOY);
    effect_sync(archive, set);
    sync_cycle(archive, &set->cycle);
    archive_optional_bool(archive, "optional", &set->is_optional);
    cost_sync(archive, "escape", &set->escape, 0);
    check_combinations(archive, set);
    archive_close_strictly(archive);
}
