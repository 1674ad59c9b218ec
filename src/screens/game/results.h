// What the cards of every game say of medals, tickets, races, daily challenges and replays.
#ifndef BOARDWALK_SCREENS_GAME_RESULTS_H
#define BOARDWALK_SCREENS_GAME_RESULTS_H

#include "boardwalk/screens/page.h"

// For a run that has ended.
ResultNotes result_notes(const PageContext *context);

// For one that has not. It offers no choices.
ResultNotes result_notes_before(const GameSession *session);

// The replay that its Race button leads to: the day's counted try, or else the best record.
Path result_ghost_path(const PageContext *context);

#endif
