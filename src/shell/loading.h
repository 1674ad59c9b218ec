// Leaves the present screen for a load, and shows that load's result.
#ifndef BOARDWALK_SHELL_LOADING_H
#define BOARDWALK_SHELL_LOADING_H

#include "state.h"

// The first load, in the loading phase that the program starts in.
void loading_start(Shell *shell, LoadRequest request);

// Any later one.
void loading_begin(Shell *shell, LoadRequest request);

// Opens the dropped file, if there is one and the player is there.
void loading_begin_dropped(Shell *shell);

// Waits for the loader if need be.
void loading_finish(Shell *shell);

// A view suits one quality only. This waits for the new one, so that no press on the page is lost.
void loading_follow_quality(Shell *shell);

#endif
