#include "original.h"

#include <dlfcn.h>
#include <string.h>

// ISO C has no cast from a data pointer to a function pointer.
void find_original(const char *name, void *function) {
    void *address = dlsym(RTLD_NEXT, name);
    memcpy(function, &address, sizeof address);
}
