// Parts of the headless shell's state, for a test whose game has names that clash with its
// header's.
#ifndef TESTS_SHELL_HEADLESS_INSIDE_H
#define TESTS_SHELL_HEADLESS_INSIDE_H

#include "boardwalk/session/game_session.h"

// NULL on the pier.
GameSession *inside_session(void);
Settings *inside_settings(void);

// Past any countdown.
bool inside_is_in_play(void);

#endif
