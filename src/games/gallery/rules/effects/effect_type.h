// What each kind of effect provides. A new one is an EffectKind, an EffectType in a file of this
// folder, and a row of effects.c.
#ifndef BOARDWALK_GALLERY_RULES_EFFECTS_EFFECT_TYPE_H
#define BOARDWALK_GALLERY_RULES_EFFECTS_EFFECT_TYPE_H

#include "../targets/outcomes.h"

// What a strike makes of the ball.
typedef enum Verdict {
    VERDICT_HIT,
    VERDICT_NEUTRAL, // Neither a hit nor a miss.
    VERDICT_WRONG,   // As if it had struck a prop, so it may yet ricochet into something better.
    VERDICT_MISS,
} Verdict;

// All but the name are optional.
typedef struct EffectType {
    const char *name;
    int32_t fewest_targets; // In its set. Zeros are no limit.
    int32_t most_targets;
    bool takes_one_hit;
    // Its own keys of the "effect" object.
    void (*sync)(Archive *archive, TargetSet *set);
    // When the set begins.
    void (*deal)(World world, int32_t set);
    // Once a tick of play, for each set that has begun and is not hidden.
    void (*advance)(World world, int32_t set);
    // A ball has struck a target that stands open. Without this, it is a mere obstacle.
    Verdict (*strike)(World world, Hit hit);
    // Whether that would be right. By default it is.
    bool (*is_wanted)(Gallery gallery, int32_t target);
    bool (*hides_number)(Gallery gallery, int32_t target);
} EffectType;

extern const EffectType ORDER_EFFECT;
extern const EffectType PAIR_EFFECT;
extern const EffectType SUM_EFFECT;
extern const EffectType PICK_EFFECT;
extern const EffectType ECHO_EFFECT;
extern const EffectType FOLLOW_EFFECT;
extern const EffectType JUGGLE_EFFECT;
extern const EffectType EXPLODE_EFFECT;
extern const EffectType TOPPLE_EFFECT;
extern const EffectType CRUSH_EFFECT;

// Whether a set is still to finish its tune, so that the player must wait.
bool echo_is_playing(Gallery gallery, const SetState *tune);

// For a puzzle that is set again and again: its "rounds" key, and the end of a round that was
// solved. After the last, the set is hidden.
void effect_sync_rounds(Archive *archive, TargetSet *set);
void effect_end_round(World world, int32_t set);

#endif
