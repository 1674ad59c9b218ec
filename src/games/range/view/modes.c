#include "modes.h"

#include "../rules/practice.h"

ModeText range_describe_mode(const Run *run, const Scoreboard *board, int32_t mode) {
    (void)board;
    if (mode == RANGE_CUSTOM_MODE) {
        return (ModeText){phrase("Your own drill"), phrase("Play a drill from an INI file."),
                          false};
    }
    const Drill *drill = &range_content(run)->drills[mode];
    return (ModeText){phrase("%s", drill->name), phrase("%s", drill->about), false};
}

Phrase range_describe_record(const Run *run, int32_t mode, const Record *record) {
    Phrase text = phrase("%.0f%%%s", record->stats[RANGE_FIGURE_ACCURACY] / 10.0,
                         record->assisted ? ", paused" : "");
    const Drill *drill = &range_content(run)->drills[mode];
    if (mode != RANGE_CUSTOM_MODE) {
        text = phrase("%s, %s", drill_rank_name(drill, record->score), text.text);
    }
    return text;
}
