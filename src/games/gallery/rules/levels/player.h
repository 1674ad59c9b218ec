// Where the player is: standing, walking, or on a ride.
#ifndef BOARDWALK_GALLERY_RULES_LEVELS_PLAYER_H
#define BOARDWALK_GALLERY_RULES_LEVELS_PLAYER_H

#include "../state.h"

// Where the eye is at `tick`, which may lie ahead. Only a ride's is known in advance.
vec3s player_eye_at(Gallery gallery, double tick);

// Where the camera looks: in a party, at the middle of the fixed view.
Aim player_view(Gallery gallery);

// Puts the player at the stage's start.
void player_place(World world);

// Once a tick.
void player_move(World world, const GalleryCommand *command);

// Whether a walking player's eye can be there.
bool player_fits(const Stage *stage, vec3s eye);

#endif
