// Reaching the functions that the preloaded library overrides.
#ifndef BOARDWALK_TESTS_E2E_PRELOAD_ORIGINAL_H
#define BOARDWALK_TESTS_E2E_PRELOAD_ORIGINAL_H

// Stores the address of the next library's function of that name.
void find_original(const char *name, void *function);

#endif
