#include "../view.h"

#include "../../rules/play.h"

const char *modes_medal_name(Medal prize) {
    static const char *const NAMES[MEDAL_COUNT] = {"No", "Bronze", "Silver", "Gold"};
    return NAMES[prize];
}

static const char *prize_of(const Record *record) {
    return modes_medal_name(medal_of_record(record, MODE_SINGLE));
}

static ModeText describe_single(const Run *run, const Scoreboard *board, int32_t level) {
    const Records *records = scoreboard_of_mode(board, run, MODE_SINGLE + level);
    ModeText text = {
        .name = phrase("Level %d", level + 1),
        .blurb = phrase("Play it alone, for its prize."),
        .locked = level > board->furthest,
    };
    if (text.locked) {
        text.blurb = phrase("Reach level %d in the Classic Tour to open it.", level + 1);
    } else if (records->count > 0) {
        text.blurb = phrase("%s prize won.", prize_of(&records->entries[0]));
    }
    return text;
}

ModeText modes_describe(const Run *run, const Scoreboard *board, int32_t mode) {
    if (mode < MODE_CLASSIC || mode == MODE_CUSTOM) {
        return (ModeText){.name = phrase("%s", run->rules->mode_ids[mode])};
    }
    if (mode == MODE_CLASSIC) {
        return (ModeText){phrase("Classic Tour"),
                          phrase("Six levels in a row. Spare time carries over."), false};
    }
    if (mode == MODE_ENDLESS) {
        return (ModeText){phrase("Endless"),
                          phrase("Ever faster and smaller. Every hit buys time."), false};
    }
    return describe_single(run, board, mode - MODE_SINGLE);
}

Phrase modes_retries(const Record *record) {
    return phrase_counted(record->stats[GALLERY_STAT_RETRIES], "retry", "retries");
}

Phrase modes_describe_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    const int32_t progress = record->stats[GALLERY_STAT_PROGRESS];
    if (mode == MODE_ENDLESS) {
        return phrase("Round %d", progress);
    }
    if (mode >= MODE_SINGLE) {
        return phrase("%s prize", prize_of(record));
    }
    const Phrase levels = phrase_counted(progress, "level", "levels");
    return record->assisted ? phrase("%s, %s", levels.text, modes_retries(record).text) : levels;
}
