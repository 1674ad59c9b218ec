// One booth, as the title screen shows it.
#ifndef BOARDWALK_ART_TITLE_ENTRY_H
#define BOARDWALK_ART_TITLE_ENTRY_H

#include "boardwalk/base/text.h"

typedef struct TitleEntry {
    const char *title;
    Phrase best;      // Such as "Best 12,400". May be empty.
    const char *verb; // On its plate, such as "Play".
    bool continues;   // A game is in progress.
    float highlight;  // From 0 to 1 as it takes the focus.
} TitleEntry;

#endif
