// What the puppet's files share. puppet.c says what it is for.
#ifndef BOARDWALK_TESTS_E2E_PUPPET_H
#define BOARDWALK_TESTS_E2E_PUPPET_H

// Stores the address of the function that the puppet has taken the place of.
void find_original(const char *name, void *function);

#endif
