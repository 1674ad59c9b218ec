// Leaves the present screen for a load, and shows that load's result.
#ifndef BOARDWALK_SHELL_LOADING_H
#define BOARDWALK_SHELL_LOADING_H

#include "state.h"

// Starts the loader. The phase must already be PHASE_LOADING, as it is when the program starts.
void loading_start(Shell *shell, LoadRequest request);

// Saves, frees what the load replaces, enters the loading phase, and starts the loader.
void loading_begin(Shell *shell, LoadRequest request);

// On the pier: closes every save, and opens those of the player at that place in the list. The
// present player must have nothing left unsaved. With `removes`, they leave the list.
void loading_switch_player(Shell *shell, int32_t place, bool removes);

// Waits for the loader if need be, and shows its result.
void loading_finish(Shell *shell);

// Reloads the view if the quality has changed. It blocks, so that no press on the page is lost.
void loading_follow_quality(Shell *shell);

#endif
