// The range's names and numbers, as the screen has them. Files and the history keep the English.
#ifndef BOARDWALK_GAMES_RANGE_VIEW_WORDS_H
#define BOARDWALK_GAMES_RANGE_VIEW_WORDS_H

#include "progress/series.h"

#include "boardwalk/base/translate.h"

// What stands for a number that is not known.
#define NO_NUMBER "–"

// The name of a player's own drill is never translated.
const char *words_drill(int32_t mode);
const char *words_drill_of_run(const Run *run);
const char *words_about(const Drill *drill);

// With any variant.
Phrase words_series(const Series *series);
Phrase words_row_drill(const RangeHistoryRow *row);

const char *words_rank(const char *name);
const char *words_rank_for(const Drill *drill, int32_t score);
Phrase words_against_bots(const char *rank);

// "1,230", or "13.33".
Phrase words_row_score(const RangeHistoryRow *row);

// A date that a spreadsheet has rewritten stays as it is.
Phrase words_row_day(const RangeHistoryRow *row);
Phrase words_row_moment(const RangeHistoryRow *row);

// Each adds to a list of facts: "assisted", if it was; or which assists, and "paused".
void words_add_assisted(Phrase *list, AssistSet assists);
void words_add_marks(Phrase *list, const RangeHistoryRow *row);
const char *words_paused(void);

// "Best", or "Best (assisted)".
const char *words_best_label(const RangeHistoryRow *best);

// Of a share from 0 to 1.
Phrase words_percent(double share, int32_t decimals);
Phrase words_seconds(double seconds, int32_t decimals);
Phrase words_milliseconds(double seconds);

// "Accuracy: 93%".
Phrase words_labelled(const char *label, const char *value);

#endif
