// The screen on which a number or a text is typed, pasted, or tapped out on a keypad.

#ifndef BOARDWALK_UI_ENTRY_H
#define BOARDWALK_UI_ENTRY_H

#include "boardwalk/ui/ui.h"

typedef enum EntryKind {
    ENTRY_TEXT,
    ENTRY_NUMBER,
    ENTRY_ID,      // Digits and a dash.
    ENTRY_ADDRESS, // Its keypad has digits, a dot and a colon. Anything may be typed.
    ENTRY_COLOR,   // Its keypad has hexadecimal digits. Anything may be typed.
} EntryKind;

typedef struct Entry {
    Phrase title;
    Phrase advice; // What is accepted.
    LongText value;
    Phrase composition; // Follows the value, until the input method has settled on it.
    Rect caret;         // Where that is drawn.
    size_t longest;     // In characters.
    EntryKind kind;
    bool edited;  // Until it is, the value is selected, and typing replaces it.
    bool refused; // The advice is then shown as an error.
} Entry;

typedef enum EntryResult {
    ENTRY_OPEN,
    ENTRY_WANTS_PASTE, // The caller has the clipboard, and hands it to entry_insert().
    ENTRY_DONE,
    ENTRY_CANCELLED,
} EntryResult;

EntryResult entry_run(Ui *ui, Entry *entry);

// Takes whole characters while they fit, up to the first line's end. A number or an id takes no
// letters.
void entry_insert(Entry *entry, const char *text);

#endif
