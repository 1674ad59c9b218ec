// What keys are called, and the typing of text.

#ifndef BOARDWALK_PLATFORM_KEYS_H
#define BOARDWALK_PLATFORM_KEYS_H

#include "boardwalk/base/text.h"
#include "boardwalk/base/viewport.h"

#include <stdbool.h>
#include <stdint.h>

// By its place on a US keyboard, whatever the layout. Empty if it has no name. Needs no window.
const char *key_name(uint32_t key);

// KEY_NONE if there is no such name.
uint32_t key_named(const char *name);

// What is printed on it, in the layout that is in use.
Phrase key_label(uint32_t key);

typedef enum Typing {
    TYPING_OFF,
    TYPING_FIGURES,
    TYPING_WORDS, // For these a phone shows its own keyboard.
} Typing;

// Only while this is on do keys make EVENT_TEXT, or an input method see them.
void keys_set_typing(Typing typing);

// An input method shows its candidates beside this, which is in shares of the window's size.
void keys_place_caret(Rect caret);

// As much of the clipboard as fits. A browser gives nothing, and types it a moment later.
LongText keys_clipboard(void);
void keys_set_clipboard(const char *text);

#endif
