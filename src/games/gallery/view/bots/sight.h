// What a bot has seen of the targets, and remembers.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_SIGHT_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_SIGHT_H

#include "skill.h"

typedef struct Sighting {
    vec3s centre;
    bool is_in_reach; // Out, within range, and not behind scenery.
    bool was_in_reach;
    float seconds_out_of_reach;
    float seconds_watched; // Since it appeared or changed.
    int32_t face;          // Zero if the bot does not know it.
    // Until `busy_tick` a ball is on its way to it, after which it should have had `hits_due`.
    int32_t busy_tick;
    int32_t hits_due;
    int32_t shots;
    int32_t blocked_tick; // Until then, there is no point in trying it again.
} Sighting;

typedef struct Sight {
    const Skill *skill;
    Sighting targets[MAX_TARGETS];
    int32_t memorised_tick;
} Sight;

// Once a glance.
void sight_glance(Sight *sight, Gallery gallery);

void sight_follow_event(Sight *sight, Gallery gallery, const GalleryEvent *event);
void sight_note_shot(Sight *sight, Gallery gallery, int32_t target, double arrival_tick);

// Whether it is a target at all, and no part of the secret, which bots leave alone.
bool sight_is_game(Gallery gallery, int32_t target);

// Whether the bot has had time to react to it.
bool sight_has_noticed(const Sight *sight, Gallery gallery, int32_t target);

// Whether, for all the bot knows, it is right to shoot it next and no ball will see to it.
bool sight_wants(const Sight *sight, Gallery gallery, int32_t target);

#endif
