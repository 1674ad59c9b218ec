// The shell's use of the data folder: locking it, saving to it, and refilling it.
#ifndef BOARDWALK_SHELL_STORAGE_SAVING_H
#define BOARDWALK_SHELL_STORAGE_SAVING_H

#include "../state.h"

// False if another copy of the program has it.
bool saving_claim_folder(Shell *shell, Error *error);

// Submits the open game to its saver. Outside play, it also stores the preferences.
void saving_save(Shell *shell);

void saving_store_preferences(Shell *shell);

// Acts on what the savers have found. Not during a load.
void saving_take_events(Shell *shell);

#endif
