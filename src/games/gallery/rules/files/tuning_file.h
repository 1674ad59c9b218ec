// The keys of the scoring's values, and of Endless's rounds.
#ifndef BOARDWALK_GALLERY_RULES_FILES_TUNING_FILE_H
#define BOARDWALK_GALLERY_RULES_FILES_TUNING_FILE_H

#include "../content.h"

// Each syncs fields of the open object.
void tuning_sync(Archive *archive, Tuning *tuning);

// How hard it gets, and its medals.
void endless_sync_ramp(Archive *archive, Endless *endless);

// In this order, and after its stage.
void endless_sync_pools(Archive *archive, Endless *endless);
void endless_sync_rounds(Archive *archive, Endless *endless);

// These two are only for a party.
void tuning_sync_groups(Archive *archive, Tuning *tuning);
void framing_sync(Archive *archive, Framing *framing);

#endif
