// Players for the gallery. Each plays one level, or all of Endless, from its start until play ends.
#ifndef BOARDWALK_TESTS_SUPPORT_PLAYERS_GALLERY_BOTS_H
#define BOARDWALK_TESTS_SUPPORT_PLAYERS_GALLERY_BOTS_H

#include "game_rig.h"

// A normal deviate, whose standard deviation is 1.
double bot_normal(Random *random);

// Where a target will be when a ball that is fired now gets there.
vec3s bot_lead(Gallery gallery, int32_t target);

// Whether the target will be out by then, with nothing in the way.
bool bot_has_clear_line(Gallery gallery, int32_t target);

// The game's own expert, with the mouse.
void bot_ace(GameRig *rig);

// With the mouse: holds fire, and sweeps to and fro over the stage without looking.
void bot_sweeper(GameRig *rig);

// With a pad: takes 400 ms to react to each result, and aims with a normal error of 3 degrees on
// each axis.
void bot_novice(GameRig *rig);

// Plays level after level until the game is won or the time is up. Returns the score.
int32_t bot_play_tour(GameRig *rig, uint64_t seed, void (*bot)(GameRig *rig));

// A command such as a restless player might give, mostly towards the stage.
GalleryCommand bot_random_command(Random *random, const GalleryState *state);

#endif
