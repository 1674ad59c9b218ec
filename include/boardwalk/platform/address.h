// Where a motion server is, as a player types it: HOST, HOST:PORT or [IPv6]:PORT.
#ifndef BOARDWALK_PLATFORM_ADDRESS_H
#define BOARDWALK_PLATFORM_ADDRESS_H

#include "boardwalk/base/text.h"

#include <stdbool.h>
#include <stdint.h>

#define ADDRESS_FORMS "an address such as 192.168.1.20, phone.local:26760 or [::1]:26760"

enum {
    ADDRESS_TEXT_SIZE = 80,
    ADDRESS_DEFAULT_PORT = 26760,
};

typedef struct Address {
    Phrase host;
    uint16_t port;
} Address;

// Checks the form only, and looks nothing up. Spaces around the text do not count.
bool address_parse(const char *text, Address *address);

#endif
