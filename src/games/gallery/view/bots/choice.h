// Which target a bot shoots next, and where on it.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_BOTS_CHOICE_H
#define BOARDWALK_GAMES_GALLERY_VIEW_BOTS_CHOICE_H

#include "line.h"
#include "sight.h"

typedef struct Choice {
    int32_t target; // -1 if there is none.
    vec3s offset;   // From its centre.
    bool is_ripe;   // Otherwise the bot only follows it, until there is a shot.
} Choice;

// It leans towards the `former` target.
Choice choice_make(Sight *sight, Gallery gallery, int32_t former);

// The shot, if it were fired at `tick` with that share of the right lead.
Shot choice_shot(Gallery gallery, Choice choice, double tick, float lead_share);

// Whether a ball that is fired now would find the target out and open, with nothing in the way.
bool choice_is_ripe(const Skill *skill, Gallery gallery, Choice choice);

#endif
