// Recipes and pitches as the assets write them.
#ifndef BOARDWALK_AUDIO_RECIPE_H
#define BOARDWALK_AUDIO_RECIPE_H

#include "boardwalk/audio/sound.h"
#include "boardwalk/sim/archive.h"

// The hertz of a note with its octave, such as "C5" or "F#4", or of a whole number.
float pitch_parse(Archive *archive, const char *text);

// The same, from a field.
float pitch_read(Archive *archive, const char *name);

// From a list of strikes.
Recipe recipe_read(Archive *archive, const char *name);

#endif
