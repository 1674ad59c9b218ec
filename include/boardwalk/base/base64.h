// Bytes as text that JSON can hold: RFC 4648's base64.

#ifndef BOARDWALK_BASE_BASE64_H
#define BOARDWALK_BASE_BASE64_H

#include "boardwalk/base/memory.h"

#include <stdbool.h>

#define BASE64_LENGTH(size) (((size_t)(size) + 2) / 3 * 4)

// `text` has room for BASE64_LENGTH(size) characters and a NUL.
void base64_encode(const uint8_t *data, size_t size, char *text);

// Appends to `bytes`. False if the text is not base64.
bool base64_decode(const char *text, Bytes *bytes);

#endif
