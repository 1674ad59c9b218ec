// How a player did in one game's daily challenge.
#ifndef BOARDWALK_SCREENS_DAILIES_DAILY_RESULTS_H
#define BOARDWALK_SCREENS_DAILIES_DAILY_RESULTS_H

#include "boardwalk/screens/page.h"

typedef struct DailyResult {
    const DailyTry *attempt; // NULL if it has not been tried.
    Medal medal;
    bool is_under_way;
    Phrase words; // The score, or why there is none. Empty if it has not been tried.
} DailyResult;

DailyResult daily_result(const GameSession *session, Day day);

// The stage, the drill or the mode of that day.
Phrase daily_name(const GameSession *session, Day day);

// To send to a friend.
Phrase daily_result_line(const GameSession *session, Day day);

// Enters the game, on that day's challenge.
Request daily_request_play(const GameSession *session, Day day);

// A challenge that has been tried. `tab` is the game's place in the registry, and it has a `day`.
extern const PageKind DAILY_RESULT_PAGE;

#endif
