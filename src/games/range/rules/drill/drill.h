// A drill: what its INI file says, as plain values. Angles are in degrees, as the player sees them.
#ifndef BOARDWALK_RANGE_RULES_DRILL_DRILL_H
#define BOARDWALK_RANGE_RULES_DRILL_DRILL_H

#include "boardwalk/base/source.h"
#include "boardwalk/sim/variant.h"

#define DRILL_MAX_WIDTH 120.0F
#define DRILL_MAX_HEIGHT 40.0F
#define DRILL_MAX_SPEED 200.0F
#define DRILL_MAX_SECONDS 10.0F
#define FIGURE_NEAREST 5.0F      // In metres, as are a figure's other sizes.
#define FIGURE_HEAD_RADIUS 0.14F // At a girth of 1.

enum {
    DRILL_USUAL_SECONDS = 60,
    DRILL_LEVELS = 3,
    DRILL_MAX_TARGETS = 8,
    DRILL_MAX_SCREENS = 5,
    DRILL_MAX_ROUNDS = 60,
    DRILL_MAX_RANKS = 8,
    DRILL_MAX_SCORE = 1000000,
    DRILL_NAME_LENGTH = 63,
    DRILL_ABOUT_LENGTH = 95,
    RANK_NAME_LENGTH = 23,
    DRILL_NAME_SIZE = TEXT_SIZE(DRILL_NAME_LENGTH),
    DRILL_ABOUT_SIZE = TEXT_SIZE(DRILL_ABOUT_LENGTH),
    RANK_NAME_SIZE = TEXT_SIZE(RANK_NAME_LENGTH),
};

// How a drill is played and scored.
typedef enum Family {
    FAMILY_STATIC,
    FAMILY_DYNAMIC,
    FAMILY_SMOOTH,
    FAMILY_REACTIVE,
    FAMILY_SWITCHING,
    FAMILY_SPRAY,
    FAMILY_COUNT,
} Family;

// By Family, ending with NULL: "static", as a file spells it.
extern const char *const FAMILY_IDS[];
// By Family: the message "Static clicking", which a file may also spell.
extern const char *const FAMILY_NAMES[FAMILY_COUNT];

// What a drill trains: three kinds each of clicking, tracking and switching.
typedef enum Skill {
    SKILL_STATIC,
    SKILL_DYNAMIC,
    SKILL_LINEAR,
    SKILL_PRECISE,
    SKILL_REACTIVE,
    SKILL_CONTROL,
    SKILL_SPEED,
    SKILL_EVASIVE,
    SKILL_STABILITY,
    SKILL_COUNT,
} Skill;

// The same two, by Skill.
extern const char *const SKILL_IDS[];
extern const char *const SKILL_NAMES[SKILL_COUNT];

typedef struct Rank {
    char name[RANK_NAME_SIZE];
    int32_t score; // The least that earns it.
} Rank;

typedef struct FigureRules {
    float distance; // In metres. Zero if the targets are balls.
    float girth;
    float body_worth; // Of a hit, where one on the head is 1.
    // The shares of its turns at which it does each.
    float crouch_share;
    float jump_share;
} FigureRules;

typedef struct WalkRules {
    float speed;  // In metres a second. Zero if the player stands still.
    float spread; // How far a shot strays at that speed.
    float stride; // The metres to go sideways after a kill, before the next figure appears.
} WalkRules;

typedef struct GunRules {
    float rate; // In shots a second.
    int32_t rounds;
    float rise; // A spray climbs this far, and then swings `sway` to each side.
    float sway;
    int32_t swing_shots; // There and back.
} GunRules;

typedef struct Drill {
    char name[DRILL_NAME_SIZE];
    char about[DRILL_ABOUT_SIZE]; // One line, or empty.
    Family family;
    Skill skill;
    int32_t level; // From 1.
    int32_t seconds;
    int32_t adaptive_percent; // The success rate that the targets' size is steered to, or zero.

    int32_t target_count;
    float radius;         // Of a ball. See drill_radius().
    float health_seconds; // Of unbroken fire, to kill a target that takes more than a click.
    float life_seconds;   // Before a target escapes. Zero is never.
    float shortest_wait_seconds;
    float longest_wait_seconds;

    // The targets' centres keep to this field, which lies straight ahead.
    float width;
    float height;
    float spacing; // Between a new target and its nearest neighbour.
    int32_t screen_count;

    float speed; // Sideways, in degrees a second.
    float climb; // Up and down.
    float shortest_leg_seconds;
    float longest_leg_seconds;
    float turn_seconds; // From full speed one way to full speed the other.
    float stop_seconds; // Between two legs sideways.

    FigureRules figure;
    WalkRules walk;
    GunRules gun;

    Rank ranks[DRILL_MAX_RANKS]; // Lowest first.
    int32_t rank_count;
} Drill;

// Each click is a shot. In the other families, fire is held.
static inline bool drill_is_clicking(const Drill *drill) {
    return drill->family == FAMILY_STATIC || drill->family == FAMILY_DYNAMIC;
}

// There is one target, which cannot be killed.
static inline bool drill_is_tracking(const Drill *drill) {
    return drill->family == FAMILY_SMOOTH || drill->family == FAMILY_REACTIVE;
}

static inline bool drill_has_figures(const Drill *drill) {
    return drill->figure.distance > 0.0F;
}

static inline bool drill_walks(const Drill *drill) {
    return drill->walk.speed > 0.0F;
}

// Its figures step out from behind screens. Where the player walks, they stay behind them instead.
static inline bool drill_has_peeks(const Drill *drill) {
    return drill->screen_count > 0 && !drill_walks(drill);
}

// Of a ball, or of a figure's head.
float drill_radius(const Drill *drill);

// The skill of a drill that names none.
Skill drill_usual_skill(Family family);

// A drill that the variant changes has no ranks.
Drill drill_varied(const Drill *drill, Variant variant);

// A failure names the file, and the line if one is at fault.
bool drill_load(Drill *drill, const Source *source, Error *error);

// Appends the text of a file that loads as this drill.
void drill_write(const Drill *drill, Bytes *text);

// A hash of everything that affects a score. Comments, layout, names, the level and ranks do not.
uint64_t drill_hash(const Drill *drill);

// How many ranks a score earns: 0 for none, and otherwise it holds `ranks[count - 1]`.
int32_t drill_ranks_earned(const Drill *drill, int32_t score);

// The highest rank that a score earns, or "Unranked": in English, with the context "rank".
const char *drill_rank_name(const Drill *drill, int32_t score);

void drill_sync(Archive *archive, const char *name, Drill *drill);

#endif
