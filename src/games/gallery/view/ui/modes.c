#include "../view.h"

#include "../../rules/play.h"
#include "../../rules/progress.h"
#include "../map/catalogue.h"

#include <string.h>

Phrase modes_describe_best(const Scoreboard *board, int32_t mode, GameOptions options) {
    const Records *records = scoreboard_find(board, table_key(&GALLERY_RULES, mode, options, 0));
    return records->count > 0 ? tr_format("Best {score}", arg_int(records->entries[0].score))
                              : (Phrase){0};
}

const char *modes_name_stage(int32_t stage) {
    return shown_stage_name(catalogue_stage(stage)->name);
}

Phrase modes_describe_progress(const Scoreboard *board) {
    const int32_t medals = progress_of_midway(board).medal_count;
    return medals > 0
               ? tr_format("{won} of {total} medals", arg_int(medals), arg_int(MIDWAY_STAGES))
               : (Phrase){0};
}

// The Classic tour gives prizes where the Midway gives medals.
static Phrase name_prize(Medal prize) {
    static const char *const NAMES[MEDAL_COUNT] = {TR_NOOP("No prize"), TR_NOOP("Bronze prize"),
                                                   TR_NOOP("Silver prize"), TR_NOOP("Gold prize")};
    return tr_phrase(NAMES[prize]);
}

static ModeText describe_single(const Scoreboard *board, int32_t level) {
    const Medal prize = progress_of_level(board, level);
    ModeText text = {
        .name = phrase("%d. %s", level + 1, shown_stage_name(catalogue_tour_level(level)->name)),
        .blurb = tr_phrase("Play just this level, for its prize."),
        .locked = level > board->furthest,
    };
    if (text.locked) {
        text.blurb =
            tr_format("Reach level {level} in the Classic Tour to open it.", arg_int(level + 1));
    } else if (prize != MEDAL_NONE) {
        text.blurb = name_prize(prize);
    }
    return text;
}

ModeText modes_describe(const Run *run, const Scoreboard *board, int32_t mode) {
    static const char *const TEXTS[][2] = {
        // Translators: a fair's avenue of sideshows, and the gallery's main game.
        [MODE_MIDWAY] = {TR_NOOP("The Midway"), TR_NOOP("48 stages in six venues.")},
        [MODE_MIX] = {MIX_NAME, MIX_BLURB},
        [MODE_VERSUS] = {TR_NOOP("Versus"), TR_NOOP("Every target goes to whoever hits it first.")},
        [MODE_COOP] = {TR_NOOP("Co-op"), TR_NOOP("One score and one goal, scaled to the group.")},
        [MODE_CLASSIC] = {TR_NOOP("Classic Tour"),
                          TR_NOOP("Six levels in a row. Spare time carries over.")},
        [MODE_ENDLESS] = {TR_NOOP("Endless"),
                          TR_NOOP("Ever faster and smaller. Every hit buys time.")},
        [MODE_CUSTOM] = {TR_NOOP("Your Stages"), TR_NOOP("Write one, or play a friend’s.")},
    };
    (void)run;
    if (mode >= MODE_SINGLE && mode < MODE_CUSTOM) {
        return describe_single(board, mode - MODE_SINGLE);
    }
    const bool locked = mode == MODE_MIX && !progress_of_midway(board).is_finished;
    return (ModeText){tr_phrase(TEXTS[mode][0]),
                      locked ? tr_phrase("Win a medal on the Midway’s last stage to open it.")
                             : tr_phrase(TEXTS[mode][1]),
                      locked};
}

Phrase modes_retries(const Record *record) {
    return tr_plural("{count} retry", "{count} retries",
                     arg_int(record->stats[GALLERY_STAT_RETRIES]));
}

Phrase modes_describe_record(const Run *run, int32_t mode, const Record *record) {
    (void)run;
    const int32_t progress = record->stats[GALLERY_STAT_PROGRESS];
    if (mode == MODE_ENDLESS) {
        return tr_format("Round {round}", arg_int(progress));
    }
    if (mode == MODE_MIX) {
        return tr_format("{won} of {total} stages", arg_int(progress), arg_int(MIX_LEVELS));
    }
    if (mode_is_party(mode)) {
        return mode == MODE_COOP
                   ? tr_plural("{count} medal", "{count} medals", arg_int(progress))
                   : tr_plural("The best score over {count} stage",
                               "The best score over {count} stages", arg_int(progress));
    }
    if (mode != MODE_CLASSIC) {
        const Medal medal = medal_of_record(record, mode);
        return mode == MODE_MIDWAY || mode == MODE_CUSTOM ? phrase("%s", medal_title(medal))
                                                          : name_prize(medal);
    }
    const Phrase levels = tr_plural("{count} level", "{count} levels", arg_int(progress));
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
