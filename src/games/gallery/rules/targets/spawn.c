#include "spawn.h"

#include "../motions/motions.h"
#include "bodies.h"
#include "pose.h"

#include "boardwalk/base/integer.h"

// Between the bodies of a pyramid: side by side, and one on another.
#define STACK_GAP 0.03F
#define REST_GAP 0.002F
// A place stays taken for this long after its target is down, while that is still to be seen.
#define VACATE_SECONDS 0.6F

bool spawn_sample(Random *random, int32_t *wanted, int32_t *candidates) {
    const bool taken = random_below(random, *candidates) < *wanted;
    *wanted -= taken;
    *candidates -= 1;
    return taken;
}

static vec3s outer_size(const TargetSet *set) {
    return set->shape >= SHAPE_CYLINDER ? set->size : glms_vec3_fill(2.0F * set->radius);
}

static vec3s in_pyramid(const TargetSet *set, int32_t ordinal) {
    int32_t row = 0;
    for (; ordinal >= set->formation.pyramid - row; row++) {
        ordinal -= set->formation.pyramid - row;
    }
    const vec3s size = outer_size(set);
    const float across = (float)ordinal - (float)(set->formation.pyramid - row - 1) / 2.0F;
    return vector(across * (size.x + STACK_GAP), (float)row * (size.y + REST_GAP), 0.0F);
}

static vec3s in_formation(const TargetSet *set, int32_t ordinal) {
    const Formation *formation = &set->formation;
    if (formation->pyramid > 0) {
        return in_pyramid(set, ordinal);
    }
    if (formation->place_count > 0) {
        const int32_t lap = ordinal / formation->place_count;
        return vector_step(formation->places[ordinal % formation->place_count], formation->step,
                           (float)lap);
    }
    const int32_t columns = formation->columns > 0 ? formation->columns : set->count;
    const int32_t row = ordinal / columns;
    return vector_step(glms_vec3_scale(formation->step, (float)(ordinal % columns)),
                       formation->row_step, (float)row);
}

// A rigid body is placed by its foot.
vec3s spawn_place(const TargetSet *set, int32_t ordinal) {
    const vec3s place = glms_vec3_add(set->formation.at, in_formation(set, ordinal));
    return set_is_rigid(set) ? vector_step(place, GLMS_YUP, outer_size(set).y / 2.0F + REST_GAP)
                             : place;
}

static bool is_in_sight(const GalleryState *state, const Target *target) {
    return target_is_standing(target) ||
           (target->presence != PRESENCE_WAITING && target->presence != PRESENCE_DUE &&
            target->role != ROLE_EMPTY &&
            state->tick - target->hit_tick < ticks_in(VACATE_SECONDS));
}

static bool is_taken(Gallery gallery, vec3s place, float reach) {
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        const Target *target = &gallery.state->targets[i];
        if (is_in_sight(gallery.state, target) && gallery_set_of(gallery, i)->formation.shuffles &&
            glms_vec3_distance(target->origin, place) < reach) {
            return true;
        }
    }
    return false;
}

// -1 if there is none.
static int32_t free_place(World world, const TargetSet *set) {
    int32_t free[MAX_PLACES];
    int32_t count = 0;
    for (int32_t i = 0; i < set->formation.place_count; i++) {
        if (!is_taken(world_read(world), spawn_place(set, i), set->radius)) {
            free[count++] = i;
        }
    }
    return count > 0 ? free[random_below(&world.state->random, count)] : -1;
}

static vec3s varied(Random *random, vec3s usual, vec3s most) {
    for (size_t axis = 0; axis < 3; axis++) {
        if (most.raw[axis] != 0.0F) {
            usual.raw[axis] += most.raw[axis] * random_between(random, -1.0F, 1.0F);
        }
    }
    return usual;
}

// It draws random numbers only for what its set leaves to the seed.
static void appear_at(World world, int32_t index, vec3s place, bool may_be_mirrored) {
    const TargetSet *set = gallery_set_of(world_read(world), index);
    Random *random = &world.state->random;
    Target *target = &world.state->targets[index];
    bodies_remove(world, index);
    *target = (Target){.role = target->role,
                       .number = target->number,
                       .lap_start = target->lap_start,
                       .reversed = target->reversed,
                       .start_tick = world.state->tick};
    target->origin = clamped_to_state(varied(random, place, set->formation.scatter));
    target->velocity = varied(random, set->motion.velocity, set->motion.spread);
    if (set->timing.random_phase) {
        target->lap_start = random_between(random, 0.0F, 1.0F);
    }
    if (set->formation.either_side) {
        target->reversed = may_be_mirrored && random_below(random, 2) == 1;
    }
    if (set_is_rigid(set)) {
        bodies_add(world, index);
    }
    world_emit(world, (GalleryEvent){.kind = GALLERY_EVENT_APPEAR,
                                     .position =
                                         target_centre(world_read(world), index, world.state->tick),
                                     .target = index});
}

bool spawn_target(World world, int32_t target) {
    const TargetSet *set = gallery_set_of(world_read(world), target);
    const int32_t place = set->formation.shuffles ? free_place(world, set) : target - set->first;
    if (place >= 0) {
        appear_at(world, target, spawn_place(set, place), true);
    }
    return place >= 0;
}

static Role role_of(const TargetSet *set, bool is_drawn_as_decoy) {
    return is_drawn_as_decoy || set->effect.kind == EFFECT_PENALTY ? ROLE_DECOY : ROLE_TARGET;
}

// For one target alone, with the set's share of decoys as the chance.
static Role draw_role(Random *random, const TargetSet *set) {
    return role_of(set, set->decoys > 0 && random_below(random, set->count) < set->decoys);
}

void spawn_recall(World world, int32_t target) {
    Target *recalled = &world.state->targets[target];
    const TargetSet *set = gallery_set_of(world_read(world), target);
    bodies_remove(world, target);
    // Decoys that never leave would take over the set, if each hit could make another.
    if (set->timing.stay > 0.0F || set->cycle.once || MOTIONS[set->motion.kind]->has_left != NULL) {
        recalled->role = draw_role(&world.state->random, set);
    }
    recalled->presence = PRESENCE_DUE;
    recalled->down = false;
    recalled->start_tick = world.state->tick;
}

void spawn_start_set(World world, int32_t set) {
    GalleryState *state = world.state;
    const TargetSet *def = &world_stage(world)->sets[set];
    const int32_t start_tick = int_min(state->tick + ticks_in(def->timing.start), MAX_TICKS);
    int32_t decoys = def->decoys;
    int32_t candidates = def->count;
    state->sets[set] = (SetState){.start_tick = start_tick, .needs_deal = true};
    for (int32_t i = 0; i < def->count; i++) {
        bodies_remove(world, def->first + i);
        state->targets[def->first + i] = (Target){
            .role = role_of(def, decoys > 0 && spawn_sample(&state->random, &decoys, &candidates)),
            .presence = PRESENCE_DUE,
            .origin = clamped_to_state(spawn_place(def, i)),
            .start_tick = int_min(start_tick + ticks_in(def->timing.every * (float)i), MAX_TICKS),
        };
    }
}

void spawn_prepare_set(World world, int32_t set) {
    const TargetSet *def = &world_stage(world)->sets[set];
    if (!def->timing.waits) {
        spawn_start_set(world, set);
        return;
    }
    // Which are decoys is drawn later. Until then, these keep the count of targets right.
    for (int32_t i = 0; i < def->count; i++) {
        world.state->targets[def->first + i] =
            (Target){.role = role_of(def, i < def->decoys), .presence = PRESENCE_WAITING};
    }
}

void spawn_dismiss(World world, int32_t target) {
    bodies_remove(world, target);
    world.state->targets[target].presence = PRESENCE_GONE;
    world.state->targets[target].hit_tick = world.state->tick;
}

void spawn_hide_set(World world, int32_t set) {
    const TargetSet *def = &world_stage(world)->sets[set];
    world.state->sets[set].is_hidden = true;
    for (int32_t i = def->first; i < def->first + def->count; i++) {
        Target *target = &world.state->targets[i];
        if (target->presence == PRESENCE_WAITING || target->presence == PRESENCE_DUE) {
            *target = (Target){.role = ROLE_EMPTY, .presence = PRESENCE_GONE};
        } else if (target_is_standing(target) ||
                   target_is_solid(world_read(world), i, world.state->tick)) {
            spawn_dismiss(world, i);
        }
    }
}

// An optional target can be released again once it is out of sight.
static bool can_release(Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    return target->presence == PRESENCE_WAITING ||
           (gallery_set_of(gallery, index)->is_optional && target->presence != PRESENCE_DUE &&
            !gallery_set_state_of(gallery, index)->is_hidden &&
            !is_in_sight(gallery.state, target));
}

void spawn_release(World world, const Group *group, int32_t count, vec3s position) {
    const Stage *stage = world_stage(world);
    for (int32_t i = 0; i < stage->target_count && count > 0; i++) {
        if (group_has(group, stage->set_of_target[i]) && can_release(world_read(world), i)) {
            const TargetSet *set = gallery_set_of(world_read(world), i);
            world.state->targets[i].role = draw_role(&world.state->random, set);
            appear_at(world, i, position, false);
            count--;
        }
    }
}

void spawn_deal_numbers(World world, int32_t set, int32_t copies) {
    const TargetSet *def = &world_stage(world)->sets[set];
    Target *targets = &world.state->targets[def->first];
    for (int32_t i = 0; i < def->count; i++) {
        Target *partner = &targets[random_below(&world.state->random, i + 1)];
        targets[i].number = partner->number;
        partner->number = i / copies + 1;
    }
}
