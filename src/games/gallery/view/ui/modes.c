#include "../view.h"

#include "../../rules/play.h"
#include "../../rules/progress.h"
#include "../map/catalogue.h"

#include <string.h>

Phrase modes_describe_best(const Scoreboard *board, int32_t mode, GameOptions options) {
    const Records *records = scoreboard_find(board, table_key(&GALLERY_RULES, mode, options, 0));
    return records->count > 0 ? phrase("Best %s", phrase_grouped(records->entries[0].score).text)
                              : (Phrase){0};
}

const char *modes_name_stage(int32_t stage) {
    return catalogue_stage(stage)->name;
}

Phrase modes_describe_progress(const Scoreboard *board) {
    const int32_t medals = progress_of_midway(board).medal_count;
    return medals > 0 ? phrase("%d of %d medals", medals, MIDWAY_STAGES) : (Phrase){0};
}

static ModeText describe_single(const Scoreboard *board, int32_t level) {
    const Medal prize = progress_of_level(board, level);
    ModeText text = {
        .name = phrase("%d. %s", level + 1, catalogue_tour_level(level)->name),
        .blurb = phrase("Play it alone, for its prize."),
        .locked = level > board->furthest,
    };
    if (text.locked) {
        text.blurb = phrase("Reach level %d in the Classic Tour to open it.", level + 1);
    } else if (prize != MEDAL_NONE) {
        text.blurb = phrase("%s prize won.", medal_name(prize));
    }
    return text;
}

ModeText modes_describe(const Run *run, const Scoreboard *board, int32_t mode) {
    static const char *const TEXTS[][2] = {
        [MODE_MIDWAY] = {"The Midway", "48 stages in six venues."},
        [MODE_MIX] = {MIX_NAME, MIX_BLURB},
        [MODE_VERSUS] = {"Versus", "Every target goes to whoever hits it first."},
        [MODE_COOP] = {"Co-op", "One score and one goal, scaled to the group."},
        [MODE_CLASSIC] = {"Classic Tour", "Six levels in a row. Spare time carries over."},
        [MODE_ENDLESS] = {"Endless", "Ever faster and smaller. Every hit buys time."},
        [MODE_CUSTOM] = {"Your Stages", "Write one, or play a friend’s."},
    };
    (void)run;
    if (mode >= MODE_SINGLE && mode < MODE_CUSTOM) {
        return describe_single(board, mode - MODE_SINGLE);
    }
    const bool locked = mode == MODE_MIX && !progress_of_midway(board).is_finished;
    return (ModeText){phrase("%s", TEXTS[mode][0]),
                      phrase("%s", locked ? "Win a medal on the Midway’s last stage to open it."
                                          : TEXTS[mode][1]),
                      locked};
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
    if (mode == MODE_MIX) {
        return phrase("%d of %d stages", progress, MIX_LEVELS);
    }
    if (mode_is_party(mode)) {
        return mode == MODE_COOP ? phrase_counted(progress, "medal", "medals")
                                 : phrase("The best score over %d stages", progress);
    }
    if (mode != MODE_CLASSIC) {
        return phrase("%s %s", medal_name(medal_of_record(record, mode)),
                      mode == MODE_MIDWAY || mode == MODE_CUSTOM ? "medal" : "prize");
    }
    const Phrase levels = phrase_counted(progress, "level", "levels");
    return record->assisted ? phrase("%s, %s", levels.text, modes_retries(record).text) : levels;
}

// The tour's are counted from the feats, below.
Medal modes_medal_of(const Run *run, const TableKey *key, const Record *record) {
    (void)run;
    if (strcmp(key->mode, GALLERY_RULES.mode_ids[MODE_MIDWAY]) == 0) {
        return medal_of_record(record, MODE_MIDWAY);
    }
    return strcmp(key->mode, GALLERY_RULES.mode_ids[MODE_ENDLESS]) == 0
               ? catalogue_endless_medal(record->stats[GALLERY_STAT_PROGRESS])
               : MEDAL_NONE;
}

void modes_count_winnings(const Scoreboard *board, Winnings *winnings) {
    const MidwayProgress progress = progress_of_midway(board);
    for (int32_t stage = 0; stage < MIDWAY_STAGES; stage++) {
        const Medal medal = progress.stages[stage].best_medal;
        winnings_add_medal(winnings, medal);
        winnings_add(winnings, VENUE_IDS[stage / STAGES_PER_VENUE], medal != MEDAL_NONE);
    }
    winnings_add(winnings, "midway", progress.medal_count);
    winnings_add(winnings, "secrets", progress.secret_count);
    for (int32_t level = 0; level < TOUR_LEVELS; level++) {
        winnings_add_medal(winnings, progress_of_level(board, level));
    }
}
