// Draws the headless shell's present screen in other languages and sizes, and finds what is wrong
// with its text: cut short, off the window or its plate, over other text, without a glyph, too
// faint under high contrast, or in English on a Russian screen.
#ifndef TESTS_SHELL_HEADLESS_LAYOUT_H
#define TESTS_SHELL_HEADLESS_LAYOUT_H

#include "boardwalk/base/language.h"

// At each window size and interface size. No time passes in the game. Faults are printed, under the
// name of the `screen`, and counted.
void layout_check(const char *screen);

// In one language only, for a page that keeps the text that it was opened with.
void layout_check_in(Language language, const char *screen);

// Words that the test itself has put on the screen, such as the name of a file, and which are in
// no catalogue. The text must last. NULL allows any, as for a licence.
void layout_allow(const char *words);

// Fails the test if any check since the previous call has found a fault.
void layout_assert_sound(void);

#endif
