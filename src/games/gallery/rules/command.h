// A gallery command, as a run's log keeps it.

#ifndef BOARDWALK_GAMES_GALLERY_RULES_COMMAND_H
#define BOARDWALK_GAMES_GALLERY_RULES_COMMAND_H

#include "state.h"

void command_sync(Packer *packer, void *given);
bool command_is_tick(const void *command);

#endif
