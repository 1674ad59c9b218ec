// What is worked out from a stage once its sets are known.
#ifndef BOARDWALK_GALLERY_RULES_FILES_STAGE_LINKS_H
#define BOARDWALK_GALLERY_RULES_FILES_STAGE_LINKS_H

#include "../stage/stage.h"

// Numbers the targets, finds the sets of each group that a set names, and how large each may grow.
void stage_link(Archive *archive, Stage *stage);

// As Group.sets.
uint64_t stage_sets_named(const Stage *stage, const char *name);

// Finds the sets that bear the group's name, and fails if it has a name and there are none. `key`
// is where it was given.
void stage_link_group(Archive *archive, const Stage *stage, const char *key, Group *group);

// Fails if the stage, with its triggers and its room, could not be played as it is meant.
void stage_check(Archive *archive, const Stage *stage);

#endif
