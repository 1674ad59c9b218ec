#include "walk.h"

#include "../../rules/gun/bank_shot.h"
#include "../../rules/levels/player.h"
#include "../../rules/targets/pose.h"
#include "line.h"

#include "boardwalk/base/memory.h"

#define CELL_METRES 0.5F
#define PLAN_SECONDS 1.5F
#define ARRIVED_METRES 0.3F
// If it can, it gets this near to a target that it knows of.
#define EASY_RANGE 7.0F
// Wherever it stands is no good, however it may look from there.
#define SHORTEST_WALK 0.9F
// It heads off what moves, rather than chase it.
#define HEAD_OFF_SECONDS 1.5F
#define NEAR_SHARE 0.9F

enum {
    GRID_SIDE = 101,
    GRID_CELLS = GRID_SIDE * GRID_SIDE,
    START_CELL = GRID_CELLS / 2,
    MAX_LANDMARKS = 64,
    PATIENT_SECONDS = 8,
};

// Something to get a view of.
typedef struct Landmark {
    vec3s place;
    float range;
    bool is_known;
    int32_t banked; // The target, if it needs a bank shot. Otherwise -1.
} Landmark;

typedef struct Landmarks {
    Landmark list[MAX_LANDMARKS];
    int32_t count;
} Landmarks;

static bool has_view(Gallery gallery, vec3s eye, const Landmark *landmark) {
    if (landmark->banked >= 0) {
        return bank_shot_spot(gallery, landmark->banked, gallery.state->tick, eye, &(Disc){0});
    }
    return glms_vec3_distance(eye, landmark->place) <= landmark->range &&
           line_is_open(gallery, eye, landmark->place, 0.0F);
}

static void add(Landmarks *landmarks, Landmark landmark) {
    if (landmarks->count < MAX_LANDMARKS) {
        landmarks->list[landmarks->count++] = landmark;
    }
}

static Landmark landmark_at(Gallery gallery, const TargetSet *set, vec3s place) {
    const float range = line_range(&gallery_stage(gallery)->gun);
    return (Landmark){
        place, NEAR_SHARE * (set->timing.within > 0.0F ? fminf(set->timing.within, range) : range),
        .banked = -1};
}

static bool is_sought(const Sight *sight, Gallery gallery, int32_t index) {
    const Target *target = &gallery.state->targets[index];
    const bool lurks =
        target->presence == PRESENCE_DUE && gallery_set_of(gallery, index)->timing.within > 0.0F;
    return (lurks || target_is_standing(target)) && sight_is_game(gallery, index) &&
           (lurks || sight_wants(sight, gallery, index));
}

// Once it has looked everywhere, it begins again.
static void add_hiding_places(Walk *walk, Gallery gallery, int32_t index, Landmarks *landmarks) {
    const TargetSet *set = &gallery_stage(gallery)->sets[index];
    const int32_t count_before = landmarks->count;
    for (int32_t i = 0; i < set->formation.place_count; i++) {
        const Landmark landmark =
            landmark_at(gallery, set, glms_vec3_add(set->formation.at, set->formation.places[i]));
        walk->searched[index] |= has_view(gallery, gallery.state->eye, &landmark) ? 1U << i : 0;
        if ((walk->searched[index] >> i & 1U) == 0) {
            add(landmarks, landmark);
        }
    }
    if (landmarks->count == count_before) {
        walk->searched[index] = 0;
    }
}

// It waits for one that is going to come into view, and to stay there for a second.
static void add_target(Gallery gallery, int32_t target, Landmarks *landmarks) {
    const TargetSet *set = gallery_set_of(gallery, target);
    const int32_t now = gallery.state->tick;
    Landmark landmark = landmark_at(gallery, set, GLMS_VEC3_ZERO);
    const bool travels =
        !set_is_rigid(set) && !set_has_shield(set) &&
        glms_vec3_distance(target_centre(gallery, target, now),
                           target_centre(gallery, target, now + TICKS_PER_SECOND)) > CELL_METRES;
    bool had_view = false;
    for (int32_t second = 1; second <= PATIENT_SECONDS && travels; second++) {
        landmark.place = target_centre(gallery, target, now + second * TICKS_PER_SECOND);
        const bool will_have_view = has_view(gallery, gallery.state->eye, &landmark);
        if (had_view && will_have_view) {
            return;
        }
        had_view = will_have_view;
    }
    landmark.place = target_centre(gallery, target, now + ticks_in(HEAD_OFF_SECONDS));
    landmark.is_known = true;
    landmark.banked = set_has_shield(set) ? target : -1;
    add(landmarks, landmark);
}

// False if a target is in sight, which the bot has yet to try.
static bool list_landmarks(Walk *walk, const Sight *sight, Gallery gallery, Landmarks *landmarks) {
    const Stage *stage = gallery_stage(gallery);
    bool is_stuck = true;
    for (int32_t index = 0; index < stage->set_count; index++) {
        const TargetSet *set = &stage->sets[index];
        bool is_hiding = false;
        for (int32_t i = set->first; i < set->first + set->count; i++) {
            const Sighting *seen = &sight->targets[i];
            if (!is_sought(sight, gallery, i)) {
                continue;
            }
            is_stuck &= !seen->is_in_reach || seen->blocked_tick > gallery.state->tick;
            if (set->formation.shuffles && !seen->was_in_reach) {
                is_hiding = true;
                continue;
            }
            add_target(gallery, i, landmarks);
        }
        if (is_hiding) {
            add_hiding_places(walk, gallery, index, landmarks);
        }
    }
    return is_stuck;
}

// The grid is centred on the eye.
static vec3s cell_place(vec3s eye, int32_t cell) {
    const int32_t across = cell % GRID_SIDE - GRID_SIDE / 2;
    const int32_t along = cell / GRID_SIDE - GRID_SIDE / 2;
    return vector_step(eye, vector((float)across, 0.0F, (float)along), CELL_METRES);
}

static bool is_goal(Gallery gallery, vec3s place, const Landmarks *landmarks, float range) {
    bool sees = false;
    for (int32_t i = 0; i < landmarks->count && !sees; i++) {
        const Landmark *landmark = &landmarks->list[i];
        sees = (!landmark->is_known || glms_vec3_distance(place, landmark->place) <= range) &&
               has_view(gallery, place, landmark);
    }
    return sees && glms_vec3_distance(place, gallery.state->eye) >= SHORTEST_WALK;
}

static bool can_walk_straight(Gallery gallery, vec3s to) {
    const vec3s eye = gallery.state->eye;
    const int32_t steps = 1 + (int32_t)(2.0F * glms_vec3_distance(eye, to) / CELL_METRES);
    bool fits = true;
    for (int32_t i = 1; i < steps && fits; i++) {
        fits =
            player_fits(gallery_stage(gallery), vector_between(eye, to, (float)i / (float)steps));
    }
    return fits;
}

// A breadth-first search. The waypoint is the furthest cell of the route that is a straight walk.
static bool find_waypoint(Gallery gallery, const Landmarks *landmarks, float range,
                          vec3s *waypoint) {
    static const int32_t STEPS[] = {-GRID_SIDE, 1, -1, GRID_SIDE};
    const vec3s eye = gallery.state->eye;
    int16_t came_from[GRID_CELLS] = {[START_CELL] = START_CELL}; // Zero is not yet reached.
    int16_t queue[GRID_CELLS] = {START_CELL};
    int32_t queued = 1;
    for (int32_t head = 0; head < queued; head++) {
        int32_t cell = queue[head];
        if (is_goal(gallery, cell_place(eye, cell), landmarks, range)) {
            while (came_from[cell] != START_CELL &&
                   !can_walk_straight(gallery, cell_place(eye, cell))) {
                cell = came_from[cell];
            }
            *waypoint = cell_place(eye, cell);
            return true;
        }
        for (size_t i = 0; i < COUNT_OF(STEPS); i++) {
            const int32_t next = cell + STEPS[i];
            if (next > 0 && next < GRID_CELLS && next % GRID_SIDE != 0 && came_from[next] == 0 &&
                player_fits(gallery_stage(gallery), cell_place(eye, next))) {
                came_from[next] = (int16_t)cell;
                queue[queued++] = (int16_t)next;
            }
        }
    }
    return false;
}

void walk_plan(Walk *walk, const Sight *sight, Gallery gallery, bool has_shot) {
    const int32_t now = gallery.state->tick;
    const bool has_arrived =
        walk->has_waypoint &&
        glms_vec3_distance(gallery.state->eye, walk->waypoint) < ARRIVED_METRES;
    Landmarks landmarks = {0};
    if (!list_landmarks(walk, sight, gallery, &landmarks) || has_shot || landmarks.count == 0) {
        walk->has_waypoint = false;
        walk->next_plan_tick = now;
    } else if (now >= walk->next_plan_tick || has_arrived) {
        walk->has_waypoint = find_waypoint(gallery, &landmarks, EASY_RANGE, &walk->waypoint) ||
                             find_waypoint(gallery, &landmarks, INFINITY, &walk->waypoint);
        walk->next_plan_tick = now + ticks_in(PLAN_SECONDS);
    }
}
