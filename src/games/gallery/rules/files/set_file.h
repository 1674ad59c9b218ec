// The keys of one set of targets in a stage file.
#ifndef BOARDWALK_GALLERY_RULES_FILES_SET_FILE_H
#define BOARDWALK_GALLERY_RULES_FILES_SET_FILE_H

#include "../stage/stage.h"

// An item of the open list. Its groups are left for stage_link() to find.
void target_set_sync(Archive *archive, TargetSet *set);

void cost_sync(Archive *archive, const char *name, Cost *cost, int32_t usual_points);

#endif
