// What the names in a map mean. Only letters count, in either case: "Squid 2" is "squid".

#ifndef BOARDWALK_MAPS_WORDS_H
#define BOARDWALK_MAPS_WORDS_H

#include "boardwalk/maps/tile_map.h"

// Plurals count too.
Mark word_mark(const char *name);

// "Collision", "solid" and the like.
bool word_means_solid(const char *name);

// "Walkable" and the like.
bool word_means_open(const char *name);

// A property such as "type", whose value may be a mark.
bool word_means_kind(const char *name);

// A looser test, for the layers of a map that was not made for this game: "Outer wall tiles".
bool word_hints_at_walls(const char *name);

#endif
